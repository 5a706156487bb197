import type { Rules } from '../../core/rules.ts';
import type { Size } from '../../core/size.ts';
import type { PlainKey } from '../../locales/translate.ts';
import type { Request } from '../../machine/requests.ts';
import type { IconName } from '../kit/Icon.tsx';
import type { Screen, Snapshot } from './selectors.ts';
import type { Texts } from './texts.ts';
import type { Zoom } from './use-zoom.ts';

/** What a command can read and do. */
export interface CommandContext {
  readonly snapshot: Snapshot;
  readonly t: Texts;
  readonly rules: Rules;
  readonly fixedRules: Partial<Rules>;
  readonly lastSize: Size | undefined;
  readonly languageName: string;
  readonly send: (request: Request) => void;
  readonly changeRules: (rules: Rules) => void;
  readonly zoomBy: Zoom['by'];
}

/** Where a command's button is. `main` and `tools` are the two rows under the board. */
export type Place = 'card' | 'tile' | 'main' | 'tools' | 'offer' | 'corner' | 'menu' | 'message';

export type From<Value> = (context: CommandContext) => Value;

/** A command's label is the text that has its name, unless it has a `label`. */
type Naming =
  | { readonly name: PlainKey<'game'>; readonly label?: undefined }
  | { readonly name: string; readonly label: From<string> };

/**
 * One thing that the player can do. It gives the key, the button, the help's line and `run(name)`.
 * A command that differs by screen has several entries.
 */
export type CommandEntry = Naming & {
  readonly screens: readonly Screen[];
  readonly place: Place;
  /** Keys that the player can change. */
  readonly defaultKeys?: readonly string[];
  /** Keys that cannot be changed. */
  readonly keys?: readonly string[];
  /** It also has the changeable keys of the command of this name. */
  readonly keysOf?: string;
  /** It is offered while any of these `features` is on. */
  readonly features?: readonly string[];
  readonly when?: From<boolean>;
  /** It is offered only while the machine would take its event. */
  readonly ifAccepted?: boolean;
  /** What it sends to the machine. */
  readonly event?: Request | From<Request>;
  /** What its button sends, if that is not `event`. */
  readonly buttonEvent?: Request;
  /** What it does outside the machine. */
  readonly run?: From<void>;
  readonly icon?: IconName;
  /** A tile's second line. */
  readonly detail?: From<string>;
  /** For a switch: whether it is on. */
  readonly isOn?: From<boolean>;
  /** Its heading in the menu. */
  readonly group?: 'menuBoard';
};
