import { useMinesweeper } from 'minewise/parts';
import type { ReactNode } from 'react';
import { useTexts } from '../texts/index.ts';

interface StudyActionsProps {
  readonly onEdit: () => void;
  readonly onSend: () => void;
}

/** While a position is studied: the ways to change it and to send it on. */
export function StudyActions({ onEdit, onSend }: StudyActionsProps): ReactNode {
  const t = useTexts();
  const isStudy = useMinesweeper(({ screen }) => screen === 'study');
  if (!isStudy) return null;
  return (
    <p className="page-notice">
      <button type="button" className="page-link" onClick={onEdit}>
        {t('editPosition')}
      </button>
      {' · '}
      <button type="button" className="page-link" onClick={onSend}>
        {t('sendPosition')}
      </button>
    </p>
  );
}
