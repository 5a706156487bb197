import { Fragment, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { canBind, COMMANDS, givesUpKey, keyCap, type Command } from '../keys/keymap.ts';
import { readKey } from '../../board/keys.ts';
import { useLiveRegion } from '../../board/use-live-region.tsx';
import { dialogs } from '../../locales/en.json?dialogs';
import { useGameContext } from '../GameProvider.ts';
import { useTexts } from '../use-texts.ts';

/** These have a job at the result or in a review, where all but the four moves and pause also act. */
function isPromptKey(command: Command, key: string): boolean {
  if (['dig', 'flag', 'question', 'chord', 'pause'].includes(command)) return false;
  return /^(y|n|t|v|c|space|enter)$/.test(key) || (key === 'r' && command !== 'newBoard');
}

/** The field outlasts its focus by this much. If both go at once, Orca reads the whole dialog again. */
const LEAVING_MS = 1000;

const focusOnMount = (field: HTMLElement | null): void => field?.focus({ preventScroll: true });

/** Choose a command, then press its new key. */
export function KeyBindings(): ReactNode {
  const t = useTexts(dialogs);
  const { keymap, disabled, changeSettings } = useGameContext();
  const [listening, setListening] = useState<Command | null>(null);
  const [leaving, setLeaving] = useState<Command | null>(null);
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

  function take(command: Command, event: KeyboardEvent): void {
    const key = readKey(event.nativeEvent);
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    if (isBrowsers || ['tab', 'shift', 'capslock'].includes(key)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (key === 'escape') return stopListening();

    const owner = COMMANDS.find((other) => other !== command && keymap[other].includes(key));
    if (owner && !givesUpKey(owner))
      return report(t('keyTaken', { key: keyCap(key, t), command: t(owner) }));
    if (!canBind(key) || isPromptKey(command, key))
      return report(t('keyReserved', { key: canBind(key) ? keyCap(key, t) : event.key }));
    const freed = owner && { [owner]: keymap[owner].filter((other) => other !== key) };
    changeSettings({ keymap: { ...keymap, ...freed, [command]: [key] } });
    report(t('keyChanged', { key: keyCap(key, t), command: t(command) }));
    stopListening();
  }

  return (
    <>
      <h3>{t('keys')}</h3>
      <div className="mw-keys">
        {COMMANDS.filter((command) => !disabled.has(command)).map((command) => (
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
