import type { Marks } from 'minewise/board';
import { spokenLine, type ProofLine } from '../../explain/describe.ts';
import { useEffect, useRef } from 'react';
import type { Exercise } from './exercise.ts';
import { useLearn } from './LearnProvider.ts';

interface Shown {
  readonly exercise: Exercise;
  readonly title: string;
  readonly detail: string | undefined;
  readonly marks: Marks | undefined;
  readonly lines: readonly ProofLine[] | undefined;
  readonly locate: (cells: readonly number[]) => string;
}

/** Tells screen readers what a move did, then whichever of the exercise's words have changed. */
export function useExerciseAnnouncements(shown: Shown): void {
  const { t, announce } = useLearn();
  const { exercise, title, detail, marks = {}, lines, locate } = shown;
  const { position } = exercise;

  const previous = useRef(position.cells);
  useEffect(() => {
    const changed = position.cells.filter((value, cell) => value !== previous.current[cell]);
    previous.current = position.cells;
    // The last dig also places the flags that are left.
    const opened = changed.filter((value) => typeof value === 'number');
    if (opened.length > 0) announce(t('opened', { cells: opened.length }));
    const [value, ...more] = opened.length > 0 ? opened : changed;
    if (value === undefined || more.length > 0) return;
    const shows = { flag: t('cellFlag'), hidden: t('cellHidden'), 0: t('cellEmpty') };
    announce(
      t('labelled', {
        label: t('compass.here'),
        value: shows[value as keyof typeof shows] ?? String(value),
      }),
    );
  }, [position.cells, t, announce]);

  // "This 1" and "your move" need a place.
  const places = Object.entries(lines ? {} : marks).flatMap(([key, mark]) => {
    const cell = Number(key);
    if (mark === 'clue') return [`${t('markClue')} ${locate([cell])}`];
    return mark && cell === exercise.mistake?.played ? [locate([cell])] : [];
  });
  const place = t.list(places);
  const proof = lines?.map((line) => spokenLine(line, locate)).join(' ');
  useEffect(() => announce(title), [title, announce]);
  useEffect(() => [detail, place, proof].forEach(announce), [detail, place, proof, announce]);
}
