import { useMemo, type ReactNode } from 'react';
import { lazily } from '../lazily.tsx';
import type { View } from '../screen.ts';
import { useSurroundings } from '../surroundings.ts';
import { Announcer } from './Announcer.tsx';
import { Lines } from './Lines.tsx';
import { wordsFor } from './words.ts';

const Verdict = lazily(async () => (await import('../review/Verdict.tsx')).Verdict);

/** The message at the top left, which screen readers hear whenever it changes. */
export function Message({ view }: { readonly view: View }): ReactNode {
  const { t } = useSurroundings();
  const words = useMemo(() => wordsFor(view, t), [view, t]);
  const { screen, review, feedback, progress } = view;
  const judging = screen === 'review' && !review && feedback?.kind !== 'solverFailed';

  return (
    <>
      <div data-part="message" className="mw-message" role="status">
        {review ? <Verdict view={view} failed={<Lines {...words} />} /> : <Lines {...words} />}
      </div>
      {(screen === 'dealing' || judging) && (
        <progress className="mw-progress" value={progress} aria-label={t.thinking} />
      )}
      <Announcer view={view} />
    </>
  );
}
