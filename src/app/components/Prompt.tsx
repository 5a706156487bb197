import { GameDialog } from 'minewise';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTexts } from '../texts/index.ts';

interface PromptProps {
  readonly title: string;
  readonly children: ReactNode;
  /** The label of the button that closes it and changes nothing. The default is "OK". */
  readonly closeLabel?: string;
  readonly onClose: () => void;
  /** The button that agrees. Without one, the prompt only informs. */
  readonly confirm?: {
    readonly label: string;
    readonly isDestructive?: boolean;
    readonly onClick: () => void;
  };
}

/** A message or a question in a dialog. */
export function Prompt({ title, children, closeLabel, onClose, confirm }: PromptProps): ReactNode {
  const t = useTexts();
  const textId = useId();
  const closeButton = useRef<HTMLButtonElement>(null);
  // A key meant for the game must not agree to anything.
  useEffect(() => closeButton.current?.focus(), []);
  return (
    <GameDialog title={title} className="page-prompt" aria-describedby={textId} onClose={onClose}>
      <p id={textId}>{children}</p>
      <div className="mw-dialog-foot">
        <button type="button" className="mw-button" ref={closeButton} onClick={onClose}>
          {closeLabel ?? t('ok')}
        </button>
        {confirm && (
          <button
            type="button"
            className="mw-button"
            data-primary={confirm.isDestructive ? undefined : ''}
            data-destructive={confirm.isDestructive ? '' : undefined}
            onClick={confirm.onClick}
          >
            {confirm.label}
          </button>
        )}
      </div>
    </GameDialog>
  );
}
