import { GameDialog } from 'minewise';
import { useId, useState, type ReactNode } from 'react';
import { sharing } from '../../locales/en.json?sharing';
import { FileButton } from '../components/FileButton.tsx';
import { useTexts } from '../texts/index.ts';

interface OpenDialogProps {
  readonly onOpen: (content: File | string) => void;
  readonly onClose: () => void;
}

/** The file picker, and a field for those who cannot paste onto the page, as on a phone. */
export function OpenDialog({ onOpen, onClose }: OpenDialogProps): ReactNode {
  const t = useTexts(sharing);
  const fieldId = useId();
  const [text, setText] = useState('');

  return (
    <GameDialog title={t('openFile')} className="page-dialog" onClose={onClose}>
      <dl className="page-formats">
        {(['replay', 'board', 'position'] as const).map((purpose) => (
          <div key={purpose}>
            <dt>{t(`opens.${purpose}`)}</dt>
            <dd className="mw-note">{t(`formats.${purpose}`)}</dd>
          </div>
        ))}
      </dl>
      <div className="page-drop">
        <FileButton primary onFile={onOpen}>
          {t('chooseFile')}
        </FileButton>
        <p className="mw-note">{t('dropNote')}</p>
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onOpen(text);
        }}
      >
        <label htmlFor={fieldId}>{t('pasteLabel')}</label>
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
              if (pasted.trim().includes('\n')) onOpen(pasted);
            }}
          />
          <button className="mw-button">{t('openText')}</button>
        </div>
      </form>
    </GameDialog>
  );
}
