import { memo, useEffect, useRef } from 'react';
import { useSurroundings } from '../surroundings.ts';
import { feedbackText, isPlainToSee } from './feedback-text.ts';

/** Tells screen readers what a move did. Sighted players see that on the board. */
export const Announcer = memo(function Announcer() {
  const { t, actor } = useSurroundings();
  const region = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let told = actor.getSnapshot().context.feedback;
    return actor.subscribe(({ context: { feedback } }) => {
      if (feedback === told) return;
      told = feedback;
      // A new text node each time, so that "Opened 1 cell" twice running is heard twice.
      const text = feedback && isPlainToSee(feedback) ? feedbackText(feedback, t) : '';
      region.current?.replaceChildren(text);
    }).unsubscribe;
  }, [actor, t]);

  return <div ref={region} className="mw-unseen" aria-live="polite" data-part="announcement" />;
});
