import { useMemo, type ReactNode } from 'react';
import { lazily } from '../lazily.tsx';
import type { View } from '../view.ts';
import { useSurroundings } from '../surroundings.ts';
import { Announcer } from './Announcer.tsx';
import { Lines } from './Lines.tsx';
import { wordsFor } from './words.ts';

const Explanation = lazily(async () => (await import('./Explanation.tsx')).Explanation);

/** The message at the top left, which screen readers hear whenever it changes. */
export function Message({ view }: { readonly view: View }): ReactNode {
  const { t } = useSurroundings();
  const words = useMemo(() => wordsFor(view, t), [view, t]);
  const { screen, advice, feedback, working, progress } = view;
  const asked = advice.hintShown !== 'none' || advice.oddsShown || feedback?.kind === 'looked';
  const usual = <Lines {...words} />;

  return (
    <>
      <div data-part="message" className="mw-message" role="status">
        {screen === 'review' || (asked && screen !== 'paused') ? (
          <Explanation view={view} usual={words} meanwhile={usual} failed={usual} />
        ) : (
          usual
        )}
      </div>
      {working && (
        <progress className="mw-progress" value={progress || undefined} aria-label={t.thinking} />
      )}
      <Announcer />
    </>
  );
}
