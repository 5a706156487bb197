import { useSelector } from '@xstate/react';
import { useCallback } from 'react';
import { isOver } from '../../core/game.ts';
import { gameOf } from '../../machine/context.ts';
import type { Request } from '../../machine/requests.ts';
import type { ButtonAction } from '../kit/Button.tsx';
import type { CommandContext, CommandEntry, Place } from './command-entry.ts';
import { ENTRIES, isEnabled, type BoundCommand, type Features } from './commands.ts';
import { keyCap, type Keymap } from './keymap.ts';
import type { HostCommand } from './props.ts';
import { selectIsAway, selectScreen, type GameActor, type Snapshot } from './selectors.ts';
import type { Texts } from './texts.ts';

/** A command as the present screen offers it: with its words, its keys and what it does. */
export interface Control extends ButtonAction {
  readonly keys: readonly string[];
  readonly place: Place;
  readonly detail?: string;
  readonly group?: string;
  /** What its key does. */
  readonly run: () => void;
  /** Whether that would do anything now. */
  readonly canRun: () => boolean;
}

/** What the controls depend on, besides the machine's state. */
export interface ControlOptions extends Omit<CommandContext, 'snapshot'> {
  readonly actor: GameActor;
  readonly keymap: Keymap;
  readonly features: Features;
  readonly focus: (options?: FocusOptions) => void;
}

const eventOf = ({ event }: CommandEntry, context: CommandContext): Request | undefined =>
  typeof event === 'function' ? event(context) : event;

function isAccepted(entry: CommandEntry, context: CommandContext): boolean {
  const event = eventOf(entry, context);
  return !event || context.snapshot.can({ ...event, at: 0 });
}

/** The table's entries that are on offer in this state, and the host's, as controls. */
export function controlsFor(
  snapshot: Snapshot,
  options: ControlOptions,
  hostCommands: readonly HostCommand[] = [],
): Control[] {
  const { t, actor, keymap, features, send, focus } = options;
  const context = { ...options, snapshot };
  // The menu pauses the game, and offers the commands of the game that it paused.
  const isBehindMenu = snapshot.context.dialog === 'menu' && selectIsAway(snapshot);
  const screen = isBehindMenu ? 'running' : selectScreen(snapshot);
  const isOffered = (entry: CommandEntry): boolean =>
    entry.screens.includes(screen) &&
    isEnabled(entry, features) &&
    (entry.when?.(context) ?? true) &&
    (!entry.ifAccepted || isAccepted(entry, context));

  const taken = new Set<string>();
  function toControl(entry: CommandEntry): Control {
    const { name, place, icon, buttonEvent } = entry;
    const bound = keymap[(entry.defaultKeys ? name : entry.keysOf) as BoundCommand] ?? [];
    const fixed = entry.keys ?? [];
    // The first key is the one on the button: the fixed one at a prompt, which names it.
    const wanted = screen === 'confirmRestart' ? [...fixed, ...bound] : [...bound, ...fixed];
    const keys = wanted.filter((key) => !taken.has(key));
    for (const key of keys) taken.add(key);
    const present = (): CommandContext => ({ ...options, snapshot: actor.getSnapshot() });
    const run = (): void => {
      entry.run?.(present());
      const event = eventOf(entry, present());
      if (event) send(event);
    };
    return {
      ...{ name, place, icon, keys, run },
      label: entry.label ? entry.label(context) : t(entry.name),
      detail: entry.detail?.(context),
      group: entry.group && t(entry.group),
      isOn: entry.isOn?.(context),
      keyCap: keys[0] && keyCap(keys[0], t),
      shortcut: keys[0] && ariaShortcut(keys[0]),
      canRun: () => isAccepted(entry, present()),
      // A button hands focus back to the board, so that the keys play on.
      press() {
        focus({ preventScroll: true });
        if (buttonEvent) send(buttonEvent);
        else run();
      },
    };
  }

  const isResult = screen === 'confirmRestart' && isOver(gameOf(snapshot.context));
  const hostControls = (): Control[] =>
    hostCommands.flatMap(({ label, detail, group, key, places, onSelect }) => {
      const at = (place: Place, keys: string[] = []): Control => {
        const entry = { name: `host ${label}`, screens: [], place, keys, label: () => label };
        return { ...toControl({ ...entry, run: () => onSelect() }), detail, group };
      };
      const isHome = screen === 'gradeSelect' && places.includes('gradeSelect');
      return [
        ...(isHome
          ? [at(detail === undefined ? 'main' : 'tile', key ? [key.toLowerCase()] : [])]
          : []),
        ...(isResult && places.includes('result') ? [at('tools')] : []),
        ...(places.includes('menu') ? [at('menu')] : []),
      ];
    });

  return ENTRIES.flatMap((entry) => [
    ...(isOffered(entry) ? [toControl(entry)] : []),
    ...(entry.name === 'settings' ? hostControls() : []),
  ]);
}

/** A key as `aria-keyshortcuts` names it: `F`, `Space`, `ArrowUp`, `Plus`. */
const ariaShortcut = (key: string): string =>
  key === '+' ? 'Plus' : key.replace(/^.|(?<=^arrow)./gu, (letter) => letter.toUpperCase());

/** The controls of the present screen. An ordinary move changes none, so they are not drawn again. */
export function useScreenControls(
  options: ControlOptions,
  hostCommands: readonly HostCommand[] | undefined,
): readonly Control[] {
  const select = useCallback(
    (snapshot: Snapshot) => {
      const controls = controlsFor(snapshot, options, hostCommands);
      const shown = controls.map(
        ({ label, place, keys, isOn }) => `${label}${place}${keys}${isOn}`,
      );
      return { controls, shown: shown.join(), options, hostCommands };
    },
    [options, hostCommands],
  );
  return useSelector(
    options.actor,
    select,
    (a, b) => a.shown === b.shown && a.options === b.options && a.hostCommands === b.hostCommands,
  ).controls;
}

/** Each control with its key, for a screen reader: "Yes: Y; No: N". */
export function listKeys(controls: readonly Control[], t: Texts): string {
  // Screen readers pass over punctuation in a sentence.
  const names = { '[': 'leftBracket', ']': 'rightBracket', '.': 'fullStop', ',': 'comma' } as const;
  const spoken = (key: string): string =>
    key in names ? t(`key.${names[key as keyof typeof names]}`) : keyCap(key, t);
  const withKeys = controls.filter(({ keys }) => keys.length > 0);
  return t.list(
    withKeys.map(({ label, keys }) => t('labelled', { label, value: spoken(keys[0]) })),
  );
}
