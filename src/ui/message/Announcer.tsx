import { useState, type ReactNode } from 'react';
import type { View } from '../screen.ts';
import { useSurroundings } from '../surroundings.ts';
import { feedbackText, isPlainToSee } from './feedback-text.ts';

/** Tells screen readers what a move did. Sighted players see that on the board. */
export function Announcer({ view }: { readonly view: View }): ReactNode {
  const { t } = useSurroundings();
  const { feedback } = view;
  // A new element each time, so that "Opened 1 cell" twice running is heard twice.
  const [heard, setHeard] = useState({ feedback, count: 0 });
  if (heard.feedback !== feedback) setHeard({ feedback, count: heard.count + 1 });

  return (
    <div className="mw-unseen" aria-live="polite" data-part="announcement">
      {feedback && isPlainToSee(feedback) && (
        <span key={heard.count}>{feedbackText(feedback, t)}</span>
      )}
    </div>
  );
}
