import { GameDialog } from 'minewise';
import type { ScreenshotGrid } from 'minewise/screenshot';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { readKey } from '../../board/keys.ts';
import { useTexts } from '../texts/index.ts';
import { DraftForm, type DraftFormProps } from './DraftForm.tsx';
import './editor.css';
import { GridForm } from './GridForm.tsx';

interface EditorDialogProps extends Omit<DraftFormProps, 'onAdjustGrid'> {
  readonly onRedo: () => void;
  readonly onRead: (file: Blob, grid: ScreenshotGrid) => void;
  readonly onClose: () => void;
}

/** "Stuck in another game?": a position from a screenshot, from a text or entered by hand. */
export function EditorDialog(props: EditorDialogProps): ReactNode {
  const { draft, onRedo, onRead, onClose, ...form } = props;
  const t = useTexts();
  const [isAdjusting, setAdjusting] = useState(false);
  const { picture } = draft;

  function onKeyDown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !isAdjusting && readKey(event.nativeEvent);
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) onRedo();
    else form.onUndo?.();
  }

  return (
    <GameDialog title={t('position')} className="page-dialog page-editor" onClose={onClose}>
      <div data-picture={picture ? '' : undefined} onKeyDownCapture={onKeyDown}>
        {picture && isAdjusting ? (
          <GridForm
            {...{ draft, picture }}
            onRead={(grid) => onRead(picture.file, grid)}
            onCancel={() => setAdjusting(false)}
          />
        ) : (
          <DraftForm {...form} draft={draft} onAdjustGrid={() => setAdjusting(true)} />
        )}
      </div>
    </GameDialog>
  );
}
