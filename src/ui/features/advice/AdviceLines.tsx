import type { ReactNode } from 'react';
import { ProofLines } from '../../../explain/ProofLines.tsx';
import { useScreen, useGame } from '../../game/context.ts';
import type { AdviceText } from '../../game/texts.ts';

interface AdviceLinesProps extends AdviceText {
  /** Says where a line's cells are. */
  readonly locate: (cells: readonly number[]) => string;
}

/** The words of a hint, of a "why?" or of a review. */
export function AdviceLines(props: AdviceLinesProps): ReactNode {
  const { technique, title, place, lines, detail, locate } = props;
  const { t } = useGame();
  const { onTechnique } = useScreen();
  // The key lets React replace the whole, since a browser that translates the page moves its text nodes.
  return (
    <div key={[technique?.name, place, Boolean(lines)].join()} className="mw-advice">
      <div className="mw-advice-head">
        {technique && onTechnique ? (
          <button
            type="button"
            className="mw-technique"
            title={t('openLesson')}
            onClick={() => onTechnique(technique.id, { reduced: technique.reduced })}
          >
            {technique.name}
          </button>
        ) : (
          technique && <p className="mw-technique">{technique.name}</p>
        )}{' '}
        <p className="mw-title">{title}</p>
      </div>{' '}
      {place && <p className="mw-unseen">{place}</p>}{' '}
      {lines && <ProofLines lines={lines} locate={locate} />}
      {detail && <p className="mw-detail">{detail}</p>}
    </div>
  );
}
