import { TECHNIQUES, type Level, type Technique } from 'minewise/solver';
import { techniquesAt } from '../../solver/proofs/proof.ts';

export type LessonId = 'basics' | Technique | 'reducing' | 'guessing';

/**
 * One board of a lesson. In `picture` a digit is an open cell and `F` a flagged mine. The rest are
 * covered: `m` a mine to flag, `s` a safe cell to dig, `*` any other mine, `.` any other safe cell.
 */
type LessonStep =
  /** Point at the numbers, settle the `m` and `s` cells, win with a coach, or choose a guess. */
  | {
      readonly goal: 'point' | 'settle' | 'win' | 'guess';
      readonly picture: string;
      readonly clue?: number;
    }
  /** A new easy no-guess Junior board, or a new puzzle of what the lesson teaches. */
  | { readonly goal: 'junior' | 'puzzle' };

const example = (picture: string, clue: number): LessonStep[] => [
  { goal: 'settle', picture, clue },
  { goal: 'puzzle' },
];

/** `clue` is the number that a step's words are about, or the cell that its proof is near. */
export const LESSONS: Readonly<Record<LessonId, readonly LessonStep[]>> = {
  basics: [
    { goal: 'point', picture: '001* 1111 *210 2*10', clue: 9 },
    { goal: 'settle', picture: '0000 0011 001m', clue: 6 },
    { goal: 'settle', picture: '0000 0111 01Fs', clue: 6 },
    { goal: 'settle', picture: '00000 12210 smm10', clue: 7 },
    { goal: 'settle', picture: '01Fs. 011s* 001s. 001*.', clue: 7 },
    { goal: 'win', picture: '0001m 11011 m2110 ..m10 m..10' },
    { goal: 'junior' },
  ],
  'all-mines': example('002m 002m', 2),
  'all-safe': example('01Fs. 011s* 001s. 001*.', 7),
  'no-mines-left': example('002Fs 002FF 00122', 4),
  '1-1': example('.*s.* 11111 00000', 5),
  '1-2': example('*.s*.m*. 11112221 00000000', 12),
  '1-2-1': example('smsms 11211 00000', 1),
  '1-2-2-1': example('*ssmmss* 11122111 00000000', 11),
  reducing: [
    { goal: 'settle', picture: '.*s.* 12221 01F10', clue: 6 },
    { goal: 'settle', picture: 'smsms 12321 01F10', clue: 1 },
    { goal: 'puzzle' },
  ],
  hole: example('0001.* 1112*. *.1*.. .sss.. .*..*.', 14),
  corner: example('01**. 12... *.s.. ....* .*.*.', 7),
  'three-numbers': example('..**.. .**.** .3223* *2112. s*.1*. .21111 *10000', 31),
  chain: example('.**.*.. .*3.*.. 111.11s 001111. 001*23* 001..*m', 26),
  'mine-count': example('1*s.1 ..s*.', 2),
  'what-if': example('**..1*. .*2.111 *.32210 .m2*F20 ..33F20 .*.2110 ..*1000', 22),
  guessing: [
    { goal: 'guess', picture: '1*... ....* .....' },
    { goal: 'guess', picture: '*.F2 13F2 0111' },
  ],
};

export const LESSONS_BY_LEVEL: Readonly<Record<Level, readonly LessonId[]>> = {
  1: ['basics', ...techniquesAt(1)],
  2: techniquesAt(2).flatMap((id): LessonId[] => (id === '1-2-1' ? [id, 'reducing'] : [id])),
  3: techniquesAt(3),
  4: [...techniquesAt(4), 'guessing'],
};

/** The lessons in the order in which they are offered. */
export const LESSON_IDS: readonly LessonId[] = Object.values(LESSONS_BY_LEVEL).flat();

/** Whether a lesson shows proofs and then asks a puzzle. The other two are courses in their own words. */
export const hasExamples = (lesson: LessonId): boolean =>
  lesson !== 'basics' && lesson !== 'guessing';

export const isTechnique = (lesson: LessonId): lesson is Technique =>
  TECHNIQUES.some(({ id }) => id === lesson);
