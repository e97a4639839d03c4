import type { ComponentType } from 'preact';
import type { Activity, Scene } from '@lib/stage';

export interface ViewProps<State, Shown extends Scene = Scene> {
  readonly scene: Shown;
  readonly state: State;
  /** For what is touched on the screen itself, or happens with time. */
  onChange(next: State): void;
  /** Opens one of the activity's panels, as a tool can. A mere preview has none to open. */
  onOpen?(panel: string): void;
}

export interface PanelProps<State> {
  /** As the tool that opened it gave it. */
  readonly name: string;
  readonly state: State;
  onChange(next: State): void;
  onClose(): void;
}

/** An activity with its views. They know nothing of keys, storage or the address. */
export interface Staged<State, Shown extends Scene = Scene> extends Activity<State, Shown> {
  /** Classes for the projector. The first is the activity's folder, which its styles keep to. */
  classOf(scene: Shown, state: State): string;
  readonly View: ComponentType<ViewProps<State, Shown>>;
  /** Draws the options of those menus that have `samples`. */
  readonly Sample?: ComponentType<{ name: string }>;
  /** Its dialogs, if its tools open any. */
  readonly Panel?: ComponentType<PanelProps<State>>;
}
