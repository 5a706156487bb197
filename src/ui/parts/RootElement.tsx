import { useState, type KeyboardEvent, type ReactNode, type Ref, type SyntheticEvent } from 'react';
import type { MinesweeperProps } from '../game/props.ts';
import { SETTING_NAMES } from '../game/settings.ts';
import { isClaimed, TEXT_FIELDS } from '../game/use-keys.ts';
import type { RootHandlers } from '../game/use-root.ts';
import type { Preferences } from '../game/use-settings.ts';

interface RootElementProps {
  readonly host: MinesweeperProps;
  readonly preferences: Preferences;
  readonly state: string;
  readonly element?: Ref<HTMLDivElement>;
  readonly handlers?: RootHandlers;
  readonly children: ReactNode;
}

/** A modifier held for a click, F2 and typing in a field are no signs of playing by keyboard. */
const playsByKeys = ({ key, target }: KeyboardEvent): boolean =>
  !['Shift', 'Control', 'Alt', 'Meta', 'F2'].includes(key) &&
  !(target as Element).matches(TEXT_FIELDS);

/** The outermost element, which takes whatever props of the host's are not the game's own. */
export function RootElement(props: RootElementProps): ReactNode {
  const { host, preferences, state, element, handlers = {}, children } = props;
  // prettier-ignore
  const {
    defaultGrade, defaultGame, fixedRules, features, language, messages, autoFocus, commands,
    home, resultNote, renderCell, machine, inspect, className, onGameChange, onGameEnd, onGameLeave,
    onExit, onScreenChange, onTechnique, onSettingsChange, ...divProps
  } = host;
  for (const name of SETTING_NAMES) Reflect.deleteProperty(divProps, name);

  const [keyboardUsed, setKeyboardUsed] = useState(false);

  // The host's handler goes first, so that its `preventDefault` can veto a key.
  const joined = Object.entries(handlers).map(([name, own]) => [
    name,
    (event: SyntheticEvent) => {
      if (isClaimed(event.nativeEvent)) event.defaultPrevented = false;
      host[name as keyof RootHandlers]?.(event as never);
      own(event as never);
      if (name.startsWith('onKey') && playsByKeys(event as KeyboardEvent)) setKeyboardUsed(true);
    },
  ]);

  return (
    <div
      role="group"
      aria-label={preferences.t('game')}
      lang={preferences.language.tag}
      dir={preferences.t.dir}
      tabIndex={-1}
      {...divProps}
      {...Object.fromEntries(joined)}
      ref={element}
      className={className ? `mw ${className}` : 'mw'}
      data-minewise=""
      data-state={state}
      data-skin={preferences.skin}
      data-keyboard={keyboardUsed ? '' : undefined}
      data-cursor-hidden={keyboardUsed || preferences.skin === 'classic' ? undefined : ''}
      data-theme={preferences.inheritsTheme ? 'inherit' : preferences.theme}
    >
      {children}
    </div>
  );
}
