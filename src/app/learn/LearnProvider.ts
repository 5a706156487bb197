import type { Settings } from 'minewise';
import type { LiveRegion } from 'minewise/board';
import { createContext, useContext } from 'react';
import type { LearnActor } from './machine.ts';
import type { LearnTexts } from './texts.ts';

/** What every screen of Learn shares. */
export interface LearnEnvironment {
  readonly t: LearnTexts;
  readonly settings: Settings;
  readonly isTouch: boolean;
  /** Says a text to screen readers. */
  readonly announce: LiveRegion['announce'];
  readonly send: LearnActor['send'];
}

export const LearnProvider = createContext<LearnEnvironment | null>(null);

export function useLearn(): LearnEnvironment {
  const environment = useContext(LearnProvider);
  if (!environment) throw new Error('This component must be inside <LearnView>.');
  return environment;
}
