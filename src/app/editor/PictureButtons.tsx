import { useState, type ReactNode } from 'react';
import { editor } from '../../locales/en.json?editor';
import { FileButton } from '../components/FileButton.tsx';
import { useTexts } from '../texts/index.ts';

interface PictureButtonsProps {
  /** They are the first thing to do, and not a way to start again. */
  readonly isFirst: boolean;
  readonly onOpen: (content: Blob | string) => void;
}

/** The ways to bring a screenshot in where there is no Ctrl+V, as on a phone. */
export function PictureButtons({ isFirst, onOpen }: PictureButtonsProps): ReactNode {
  const t = useTexts(editor);
  const [isEmpty, setEmpty] = useState(false);
  const paste = (): void => void readClipboard().then(onOpen, () => setEmpty(true));
  const note = isFirst ? t('screenshotNote') : '';
  return (
    <div className={isFirst ? 'page-drop' : 'page-editor-again'}>
      <div className="page-buttons">
        <FileButton primary={isFirst || undefined} accept="image/*" onFile={onOpen}>
          {t('chooseScreenshot')}
        </FileButton>
        <button type="button" className="mw-button" onClick={paste}>
          {t('paste')}
        </button>
      </div>
      <p className="mw-note" aria-live="polite">
        {isEmpty ? t('nothingToPaste') : note}
      </p>
    </div>
  );
}

/** Rejects if the browser refuses, or has neither a picture nor a text. */
async function readClipboard(): Promise<Blob | string> {
  const [item] = await navigator.clipboard.read();
  const type = item.types.find((name) => name.startsWith('image/'));
  return type ? item.getType(type) : (await item.getType('text/plain')).text();
}
