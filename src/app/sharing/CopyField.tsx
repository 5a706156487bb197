import { useId, useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { sharing } from '../../locales/en.json?sharing';
import { useTexts } from '../texts/index.ts';

interface CopyFieldProps {
  readonly label: string;
  readonly note: string;
  readonly text: string;
  /** Its lines are rows, which must not wrap. */
  readonly isGrid?: boolean;
}

/** A text with a button that copies it. Where the clipboard is refused, it is selected instead. */
export function CopyField({ label, note, text, isGrid }: CopyFieldProps): ReactNode {
  const t = useTexts(sharing);
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();
  const Field = text.includes('\n') ? 'textarea' : 'input';

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      field.current?.focus();
      field.current?.select();
      setOutcome('copyByHand');
    }
  };

  return (
    <div className="page-copy" role="group" aria-labelledby={`${id}label`}>
      <label id={`${id}label`} htmlFor={id}>
        {label}
      </label>
      <div className="page-row">
        <Field
          id={id}
          ref={field}
          className="mw-input"
          readOnly
          wrap={isGrid ? 'off' : undefined}
          value={text}
          onFocus={({ target }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>) =>
            target.select()
          }
        />
        <button type="button" className="mw-button" onClick={() => void copy()}>
          {t('copy')}
        </button>
      </div>
      <p className="mw-note" aria-live="polite" data-outcome={outcome}>
        {outcome ? t(outcome) : note}
      </p>
    </div>
  );
}
