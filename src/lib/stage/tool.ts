/** The parts of "More", in order. */
export const TOOL_GROUPS = ['now', 'lesson', 'what', 'picture', 'screen'] as const;

interface AnyTool {
  readonly label: string;
  /** Kept under "More", because this step has no need of it. */
  readonly folded?: boolean;
  /** By default a button is for `now`, and a menu says `what` is asked. */
  readonly group?: (typeof TOOL_GROUPS)[number];
  /** Among the choices that a clicker can reach. */
  readonly byClicker?: boolean;
}

interface AnyButton extends AnyTool {
  readonly pressed?: boolean;
  readonly off?: boolean;
}

export function groupOf(tool: AnyTool): (typeof TOOL_GROUPS)[number] {
  return tool.group ?? ('options' in tool ? 'what' : 'now');
}

export interface ButtonTool<Result = void> extends AnyButton {
  onPress(): Result;
}

export interface MenuTool<Result = void> extends AnyTool {
  readonly options: readonly string[];
  /** For each option, the heading that it comes under. */
  readonly sections?: readonly string[];
  /** For each option, the name by which the activity's `Sample` draws it. */
  readonly samples?: readonly string[];
  readonly chosen: number;
  onChoose(index: number): Result;
}

/** One of the teacher's controls on a projector, besides back and forward. */
export type Tool<Result = void> = ButtonTool<Result> | MenuTool<Result>;

/** An activity's tool gives the next state, or `opens` one of its panels by name. */
export type ActivityTool<State> = Tool<State> | (AnyButton & { readonly opens: string });

/** A menu of the values that `names` names, in its order. */
export function menuOf<Value extends string, Result>(
  label: string,
  names: Readonly<Record<Value, string>>,
  value: Value,
  choose: (value: Value) => Result,
): MenuTool<Result> {
  const values = Object.keys(names) as Value[];
  return {
    label,
    options: Object.values(names),
    chosen: values.indexOf(value),
    onChoose: (index) => choose(values[index]!),
  };
}

/** An activity's tools, for something that holds its state and can `put` another in its place. */
export function within<State, Whole>(
  tools: readonly ActivityTool<State>[],
  put: (state: State) => Whole,
): ActivityTool<Whole>[] {
  return tools.map((tool) => ('opens' in tool ? tool : thenTool(tool, put)));
}

/** The same tool, with what it gives passed on to `then`. */
export function thenTool<From, To>(tool: Tool<From>, then: (result: From) => To): Tool<To> {
  return 'onPress' in tool
    ? { ...tool, onPress: () => then(tool.onPress()) }
    : { ...tool, onChoose: (index) => then(tool.onChoose(index)) };
}
