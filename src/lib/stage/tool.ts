interface AnyTool {
  readonly label: string;
  /** Kept under "More", because this step has no need of it. */
  readonly folded?: boolean;
}

export interface ButtonTool extends AnyTool {
  readonly pressed?: boolean;
  readonly off?: boolean;
  /** Among the choices that a clicker can reach. */
  readonly byClicker?: boolean;
  onPress(): void;
}

export interface MenuTool extends AnyTool {
  readonly options: readonly string[];
  readonly chosen: number;
  onChoose(index: number): void;
}

/** One of the teacher's controls on a projector, besides back and forward. */
export type Tool = ButtonTool | MenuTool;

/** A menu of the values that `names` names, in its order. */
export function menuOf<Value extends string>(
  label: string,
  names: Readonly<Record<Value, string>>,
  value: Value,
  choose: (value: Value) => void,
): MenuTool {
  const values = Object.keys(names) as Value[];
  return {
    label,
    options: Object.values(names),
    chosen: values.indexOf(value),
    onChoose: (index) => choose(values[index]!),
  };
}
