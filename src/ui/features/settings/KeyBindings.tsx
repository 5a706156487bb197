import { Fragment, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { DIRECTIONS, readKey } from '../../../board/keys.ts';
import { useLiveRegion } from '../../../board/use-live-region.tsx';
import { dialogs } from '../../../locales/en.json?dialogs';
import { useGame, useTexts } from '../../game/context.ts';
import { focusOnMount } from '../../kit/hooks.ts';
import { boundCommands, canBind, isReserved, keyCap, type KeyAction } from '../../game/keymap.ts';

/** The field outlasts its focus by this much. If both go at once, Orca reads the whole dialog again. */
const LEAVING_MS = 1000;

/** Choose a command, then press its new key. */
export function KeyBindings(): ReactNode {
  const t = useTexts(dialogs);
  const { keymap, features, changeSettings } = useGame();
  const [listening, setListening] = useState<KeyAction | null>(null);
  const [leaving, setLeaving] = useState<KeyAction | null>(null);
  const [outcome, setOutcome] = useState('');
  const { region, announce } = useLiveRegion();
  const chosen = useRef<HTMLButtonElement>(null);

  function report(text: string): void {
    setOutcome(text);
    announce(text);
  }

  /** Draws the button's keys before it takes focus, so that it is read as it now is. */
  function stopListening(): void {
    flushSync(() => {
      setLeaving(listening);
      setListening(null);
    });
    setTimeout(setLeaving, LEAVING_MS, null);
    chosen.current?.focus();
  }

  function take(command: KeyAction, event: KeyboardEvent): void {
    const key = readKey(event.nativeEvent);
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    if (isBrowsers || ['tab', 'shift', 'capslock'].includes(key)) return;
    event.preventDefault();
    // Esc ends the wait for a key, and must not close the dialog as well.
    event.stopPropagation();
    if (event.repeat) return;
    if (key === 'escape') return stopListening();

    if (!canBind(key) || isReserved(command, key))
      return report(t('keyReserved', { key: canBind(key) ? keyCap(key, t) : event.key }));
    const actions = Object.keys(keymap) as KeyAction[];
    const owner = actions.find((other) => other !== command && keymap[other].includes(key));
    const freed = owner && { [owner]: keymap[owner].filter((other) => other !== key) };
    changeSettings({ keymap: { ...keymap, ...freed, [command]: [key] } });
    const values = { key: keyCap(key, t), command: t(command) };
    report(owner ? t('keyMoved', { ...values, other: t(owner) }) : t('keyChanged', values));
    stopListening();
  }

  return (
    <>
      <h3>{t('keys')}</h3>
      <div className="mw-keys">
        {[...boundCommands(features), ...DIRECTIONS].map((command) => (
          <Fragment key={command}>
            <button
              type="button"
              className="mw-item"
              onClick={({ currentTarget }) => {
                chosen.current = currentTarget;
                setListening(command);
                setOutcome('');
              }}
            >
              <span>{t(command)}</span>{' '}
              <span key={`${listening === command} ${keymap[command]}`}>
                {listening === command
                  ? t('pressKey')
                  : keymap[command].map((key) => (
                      <Fragment key={key}>
                        {' '}
                        <kbd className="mw-key">{keyCap(key, t)}</kbd>
                      </Fragment>
                    ))}
              </span>
            </button>
            {/* A screen reader keeps letters for itself on a button, and passes them on to a field. */}
            {(listening === command || leaving === command) && (
              <input
                tabIndex={-1}
                ref={listening === command ? focusOnMount : undefined}
                data-listening={listening === command ? '' : undefined}
                className="mw-unseen"
                aria-label={t('labelled', { label: t(command), value: t('pressKey') })}
                inputMode="none"
                autoComplete="off"
                onKeyDown={(event) => take(command, event)}
                onBlur={() => setListening(null)}
              />
            )}
          </Fragment>
        ))}
      </div>
      {region}
      <div className="mw-dialog-foot">
        <p className={outcome ? undefined : 'mw-note'}>{outcome || t('keysNote')}</p>
        <button
          type="button"
          className="mw-button"
          onClick={() => {
            changeSettings({ keymap: {} });
            report(t('keysReset'));
          }}
        >
          {t('resetKeys')}
        </button>
      </div>
    </>
  );
}
