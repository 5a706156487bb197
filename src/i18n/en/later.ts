import { count } from './first.ts';

/** The English texts that load with the hints, the review and the dialogs. */
export const later = {
  // Hints and odds
  hintClues: (clues: number): string =>
    `Hint: look at the outlined number${clues === 1 ? '' : 's'}`,
  hintStartAt: (clue: number, place: string): string => `Start with the ${clue} at ${place}.`,
  hintCountToo: 'The number of mines matters too.',
  hintAgain: 'Ask again for the answer.',
  hintSafe: (place: string): string => `Safe: ${place}`,
  hintMine: (place: string): string => `Mine: ${place}`,
  hintWrongFlag: (place: string): string => `Wrong flag: ${place}`,
  hintGuess: (place: string): string => `Best guess: ${place}`,
  becauseSatisfied: (clue: number): string =>
    clue === 0
      ? 'An empty cell has no mine around it, so the ticked cell is safe.'
      : `The outlined ${clue} already touches ${count(clue, 'proved mine')}, so the ticked cell is safe.`,
  becauseFull: (clue: number): string =>
    `The outlined ${clue} has only ${count(clue, 'cell')} left for its ${clue === 1 ? 'mine' : 'mines'}.`,
  becauseSharedSafe: (first: number, second: number, mines: number): string =>
    `The ${first} needs at least ${count(mines, 'mine')} in the dotted cells. That satisfies the ${first === second ? 'other ' : ''}${second}, so the ticked cell is safe.`,
  becauseSharedMine: (first: number, second: number, mines: number): string =>
    `The ${first} allows only ${count(mines, 'mine')} in the dotted cells, so the ${first === second ? 'other ' : ''}${second} needs a mine in the marked cell.`,
  becauseSeveral: (safe: boolean): string =>
    `Every way to satisfy the outlined numbers ${safe ? 'leaves the ticked cell safe' : 'puts a mine in the marked cell'}.`,
  becauseTotal: (safe: boolean, mines: number): string =>
    `The mine count decides it: with ${mines} in all, ${safe ? 'none is left for the ticked cell' : 'one must be in the marked cell'}.`,
  becauseNoProof: (risk: string): string =>
    `No cell can be proved safe. This one has a ${risk} risk.`,
  about: (figure: string): string => `roughly ${figure}`,
  oddsExact: 'Each cell’s chance of a mine, in per cent. Only 0 and 100 are certain.',
  oddsEstimated: 'Estimates (~), in per cent: this board is too tangled. 0 and 100 are proved.',

  // Review
  timeline: 'Timeline',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  moveOf: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  finalBoard: 'Final board',
  faultSafeCell: (place: string): string => `Avoidable: there was a safe cell at ${place}.`,
  faultMine: 'Avoidable: the numbers proved that this cell was a mine.',
  faultFlag: (place: string): string =>
    `Avoidable: you auto-opened beside a wrong flag at ${place}.`,
  faultNone: (risk: string, best: string): string =>
    `Bad luck: you had to guess. Your risk was ${risk}, and the lowest was ${best}.`,
  mistakes: (mistakes: number): string =>
    mistakes === 0 ? 'No mistakes in this game.' : `${count(mistakes, 'mistake')} in this game.`,
  minesMoved: 'This game’s program moves mines during play, so its guesses cannot be judged.',
  verdictSafe: 'Proved safe',
  verdictFirst: 'Protected first dig',
  verdictForced: (risk: string, best: string): string =>
    `Forced guess: ${risk} risk, lowest ${best}`,
  verdictNeedless: (risk: string): string => `Needless guess: ${risk} risk`,
  verdictMine: 'Provably a mine',
  efficiency: 'Efficiency',
  survival: 'Chance of surviving',

  // Dialogs
  start: 'Start',
  width: 'Width',
  height: 'Height',
  mines: 'Mines',
  density: (share: string): string => `${share} of the cells are mines.`,
  outOfRange: (min: number, max: number): string => `Enter a whole number from ${min} to ${max}.`,
  tooManyCells: (cells: number, most: number): string =>
    `That is ${cells} cells; the most is ${most}.`,
  tooFewCells: 'A board needs at least 2 cells.',
  language: 'Language',
  theme: 'Theme',
  auto: 'System',
  light: 'Light',
  dark: 'Dark',
  rulesNote: 'Rules apply from the next new board.',
  firstDig: 'First dig',
  opening: 'Opens an area',
  safe: 'Only safe',
  blind: 'Unprotected',
  win: 'Win by',
  flags: 'Flagging or clearing',
  clear: 'Clearing only',
  on: 'On',
  off: 'Off',
  keys: 'Keys',
  keysNote: 'Choose a command, then press its new key.',
  pressKey: 'Press a key…',
  keyTaken: (key: string, command: string): string => `${key} is already used for “${command}”.`,
  keyReserved: (key: string): string => `${key} has a fixed job and cannot be used.`,
  keyChanged: (key: string, command: string): string => `${key} is now “${command}”.`,
  resetKeys: 'Reset keys',
  helpRules:
    'A number counts the mines among its eight neighbours. Dig the safe cells and flag the mines. On a number that has all its flags, auto-open digs the rest.',
  helpRowEnds: 'Ends of the row',
  helpCorners: 'Corners',
  helpPage: 'Eight rows',
  helpCovered: 'Next covered cell',
  helpMouse:
    'Mouse: left digs and right flags. Click a number, or use the middle or both buttons, to auto-open.',
  helpTouch: 'Touch: tap to dig or auto-open, hold to flag, drag to pan, pinch to zoom.',
  helpAssisted: 'A hint, the odds or an undo makes the game assisted: it sets no record.',
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
  custom: 'Custom',
  list: (items: readonly string[]): string => items.join('; '),
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  compass: [
    'Above left',
    'Above',
    'Above right',
    'Left',
    'Here',
    'Right',
    'Below left',
    'Below',
    'Below right',
  ] as readonly string[],
  labelled: (label: string, value: string): string => `${label}: ${value}`,
};

export type LaterTexts = typeof later;
