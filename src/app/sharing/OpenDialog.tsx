import { GameDialog } from 'minewise';
import { useId, useState, type ReactNode } from 'react';
import type { DialogProps } from '../errands.tsx';
import { useTexts } from '../texts/index.ts';
import { FileButton } from './FileButton.tsx';

/** The file picker, and a field for those who cannot paste onto the page, as on a phone. */
export function OpenDialog({ site, onClose }: DialogProps): ReactNode {
  const t = useTexts();
  const fieldId = useId();
  const [text, setText] = useState('');
  const open = (given: File | string): void =>
    site.run((errands) => errands.openGiven(site, given));

  return (
    <GameDialog title={t.open} className="page-dialog" onClose={onClose}>
      <dl className="page-formats">
        {t.formats.map(([purpose, names]) => (
          <div key={purpose}>
            <dt>{purpose}</dt>
            <dd className="mw-note">{names}</dd>
          </div>
        ))}
      </dl>
      <div className="page-drop">
        <FileButton primary onFile={open}>
          {t.chooseFile}
        </FileButton>
        <p className="mw-note">{t.dropNote}</p>
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          open(text);
        }}
      >
        <label htmlFor={fieldId}>{t.pasteLabel}</label>
        <div className="page-row">
          <input
            id={fieldId}
            className="mw-input"
            required
            autoComplete="off"
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
            // A field of one line would join the lines of a position or a replay.
            onPaste={({ clipboardData }) => {
              const pasted = clipboardData.getData('text');
              if (pasted.trim().includes('\n')) open(pasted);
            }}
          />
          <button className="mw-button">{t.openText}</button>
        </div>
      </form>
    </GameDialog>
  );
}
