import { play } from 'minewise/core';
import { makeLink, makeSave, parseLink, parseSave, readFile, writeRawvf } from 'minewise/formats';
import { describe, expect, test } from 'vitest';
import { layoutOf, pictureOf } from '../pictures.ts';
import { LAYOUT, refusal, replayOf, REPLAYS, RESAVED, WIN } from './samples.ts';
import { avf, eventsOf, evf, oldMvf, rawvf } from './writers.ts';

const movesOf = ({ moves }) =>
  moves.map(({ type, cell, ms }) => `${type} ${cell} ${ms}`).join(', ');
const WINNING_MOVES = 'dig 4 0, flag 17 200, chord 11 600, flag 19 800, chord 13 1100';

const clicks = { left: 1, right: 2, chord: 2 };

describe.each(Object.keys(REPLAYS))('%s', (kind) => {
  const [format] = REPLAYS[kind];

  test.each([undefined, `GAME.${format.toUpperCase()}`, 'wrong.mbf', 'wrong.evf', 'wrong.mvr'])(
    'gives its layout, moves and player under the name %s',
    async (name) => {
      const { game, ...details } = await readFile(replayOf(kind), name);
      expect(details).toEqual({ kind: 'game', format, player: 'Ada', minesMoved: false, clicks });
      expect(game).toMatchObject({ ...LAYOUT, status: 'won' });
      expect(game.rules).toEqual({ firstDig: 'safe', win: 'clear', noGuess: false });
      expect(movesOf(game)).toBe(WINNING_MOVES);
    },
  );

  test('ends at the first mine, even on the first dig', async () => {
    const { game } = await readFile(replayOf(kind, 'lc 0, lr 0, lc 4, lr 4'));
    expect(pictureOf(game)).toBe('!.... ..... ..... ..*.*');
  });

  if (format === 'rawvf') return;
  test('when cut off says so, unless the game is all there', async () => {
    const whole = replayOf(kind);
    for (let length = 20; length < whole.length; length++) {
      const result = await readFile(whole.subarray(0, length), `a.${format}`).catch(
        (error) => error,
      );
      if (result.game) expect(movesOf(result.game)).toBe(WINNING_MOVES);
      else expect(result).toEqual(refusal('truncated', /cut off/));
    }
  });
});

test.each(['AVF', 'RMV 1', 'RMV 2', 'EVF 3', 'EVF 4', 'MVF 0.96', 'MVF 0.97', 'MVF 2007'])(
  '%s says whether question marks are on',
  async (kind) => {
    const script = 'lc 4, lr 4, rc 18, rr 18, rc 18, rr 18, lc 0, lr 0';
    const cell = async (marks) =>
      (await readFile(replayOf(kind, script, { marks }))).game.cells[18];
    expect([await cell(true), await cell(false)]).toEqual(['question', 'hidden']);
  },
);

describe.each(['RMV 2', 'EVF 3', 'EVF 4'])('%s', (kind) => {
  test('has its own cell size', async () => {
    const { game } = await readFile(replayOf(kind, WIN, { cellSize: 40 }));
    expect(movesOf(game)).toBe(WINNING_MOVES);
  });

  test('tells the modes that move mines, and refuses those with other rules', async () => {
    const read = (mode) => readFile(replayOf(kind, WIN, { mode }));
    const files = await Promise.all([5, 6, 10].map(read));
    expect(files.map((file) => file.minesMoved)).toEqual([false, true, true]);
    await expect(read(11)).rejects.toEqual(refusal('unsupported', /recursive/));
  });

  test('of a later version is unsupported', async () => {
    const file = replayOf(kind).with(kind === 'RMV 2' ? 5 : 0, 5);
    await expect(readFile(file, 'a.evf')).rejects.toEqual(refusal('unsupported', /version 5/));
  });
});

test('flags placed before the first dig stop its flood', async () => {
  const files = [
    replayOf('RMV 2', 'lc 4, lr 4', { flags: [2] }),
    replayOf('EVF 4', 'flag 2, lc 4, lr 4'),
    replayOf('AVF', 'rc 2, rr 2, lc 4, lr 4'),
  ];
  for (const file of files) {
    const { game } = await readFile(file);
    expect(movesOf(game)).toBe('flag 2 0, dig 4 0');
    expect(game.cells[2]).toBe('flag');
  }
});

test('EVF has codes for a second button and for a button that changed', async () => {
  const script = 'left 4, left 4, rc 17, both 12, lr 12, rr 12';
  const { game } = await readFile(replayOf('EVF 4', script, { converted: true }));
  expect(movesOf(game)).toBe('dig 4 0, flag 17 100, chord 12 300');
});

test.each([
  ['EVF', evf, 60_000],
  ['AVF', avf, 255_500],
  ['MVF 0.96', oldMvf, 255_500],
])('%s keeps time past what one byte holds', async (_, write, pause) => {
  const events = eventsOf(LAYOUT, WIN).map((event, at) => ({
    ...event,
    ms: event.ms + (at > 1 ? pause : 0),
  }));
  const { game } = await readFile(write(LAYOUT, events));
  expect(game.moves.at(-1).ms).toBe(1100 + pause);
});

test('MVF 0.96 can end with a button still down', async () => {
  const { game } = await readFile(replayOf('MVF 0.96', 'lc 4, lr 4, lc 0'));
  expect(movesOf(game)).toBe('dig 4 0, dig 0 100');
});

test('MVF 0.75 has no name', async () => {
  const { game, player } = await readFile(replayOf('MVF 0.96', WIN, { release: 75 }));
  expect([movesOf(game), player]).toEqual([WINNING_MOVES, undefined]);
});

test.each([
  ['a click on an open cell', 'AVF', 'lc 4, lr 4, rc 4, rr 4', [2, 1, 0]],
  ['a chord that opens nothing', 'AVF', 'mc 11, mr 11', [1, 0, 1]],
  ['a release off the board', 'AVF', 'lc 16, lr 99', [2, 0, 0]],
  ['a flag that slides into a chord', 'AVF', 'rc 17, lc 11, lr 11, rr 11', [1, 1, 1]],
  ['a chord begun with the right button', 'AVF', 'rc 11, lc 11, lr 11, rr 11', [1, 0, 1]],
  ['the same chord in Clone', 'MVF 0.97', 'rc 11, lc 11, lr 11, rr 11', [1, 1, 1]],
  ['a click after the end', 'AVF', 'lc 0, lr 0, lc 4, lr 4', [2, 0, 0]],
])('%s is counted as its program would', async (_, kind, script, [left, right, chord]) => {
  const { clicks } = await readFile(replayOf(kind, `lc 4, lr 4, ${script}`));
  expect(clicks).toEqual({ left, right, chord });
});

test('a replay has at most 100,000 moves', async () => {
  const flags = (count) => `${rawvf(LAYOUT, [])}${'0 rc (5 5)\n'.repeat(count)}`;
  await expect(readFile(flags(100_001))).rejects.toEqual(refusal('too-large', /100,000 moves/));
  const { game } = await readFile(flags(100_000));
  expect(parseLink(makeLink(game, { kind: 'game' })).game.moves).toHaveLength(100_000);

  const playedOn = play(game, { type: 'dig', cell: 4, ms: 0 });
  const save = makeSave({ ...playedOn, id: '', cursor: 0, elapsedMs: 0, assisted: true });
  expect(parseSave(save).moves).toHaveLength(100_001);
  expect(() => makeLink(playedOn, { kind: 'game' })).toThrow(refusal('too-large'));
  expect(() => writeRawvf(playedOn)).toThrow(refusal('too-large'));
  expect(() => parseSave({ ...save, moves: 'f0@0 '.repeat(1_000_001) })).toThrow(
    refusal('too-large', /1,000,000 moves/),
  );
});

test('an AVF of a wide board can start far to the right', async () => {
  const wide = layoutOf('*' + '.'.repeat(59));
  const { game } = await readFile(avf(wide, eventsOf(wide, 'lc 59, lr 59')));
  expect(movesOf(game)).toBe('dig 59 0');
});

test.each([
  ['UTF-8', 'Zoë 扫雷', 'Zoë 扫雷'],
  ['GBK', [0xc9, 0xa8, 0xc0, 0xd7], undefined],
  ['Windows-1252', [0x4a, 0xfc, 0x72, 0x67], undefined],
  ['markup', '<b>Ada</b>\x07', '<b>Ada</b>'],
  ['spaces', '  ', undefined],
])('a name in %s comes back as plain text, or not at all', async (_, player, expected) => {
  expect((await readFile(replayOf('AVF', WIN, { player }))).player).toBe(expected);
});

describe('RAWVF', () => {
  const text = rawvf(LAYOUT, eventsOf(LAYOUT, WIN));

  test.each(
    Object.entries({
      ...RESAVED,
      capitals: (text) => text.toUpperCase(),
      tabs: (text) => text.replaceAll(' ', '\t'),
      'decimal commas': (text) => text.replaceAll('.', ','),
      'no Events or Mines line': (text) => text.replace(/(Events|Mines):.*/g, ''),
      'columns, rows and buttons': (text) => text.replace(/\(.*\)/g, '9 9 $& (lr)'),
      'what the program drew': (text) => text.replaceAll(')\n', ')\nnumber3 4 2\n0.1 sx 5\n'),
      'rule options that are off': (text) => `Lives: 0\nAutoflag: Off\n${text}`,
    }),
  )('with %s reads the same', async (_, resave) => {
    expect(movesOf((await readFile(resave(text))).game)).toBe(WINNING_MOVES);
  });

  test('in FreeSweeper’s lucky mode has moved mines', async () => {
    expect((await readFile(`Mode: Lucky\n${text}`)).minesMoved).toBe(true);
  });

  test('leaves out a name in a local code page', async () => {
    const file = Buffer.from(text.replace('Ada', '\xc9\xa8\xc0\xd7'), 'latin1');
    expect((await readFile(file)).player).toBeUndefined();
  });

  test('cut off among its events is an unfinished game', async () => {
    const { game } = await readFile(text.slice(0, text.indexOf('0.700 lr') + 13));
    expect(movesOf(game)).toBe('dig 4 0, flag 17 200');
  });

  test('counts from the first dig, and holds a clock that steps back', async () => {
    const times = [-900, -800, -50, 20, 500, 490, 480];
    const events = eventsOf(LAYOUT, 'rc 0, rr 0, lc 4, lr 4, rc 17, rr 17, rc 19');
    const { game } = await readFile(
      rawvf(
        LAYOUT,
        events.map((event, at) => ({ ...event, ms: times[at] })),
      ),
    );
    expect(movesOf(game)).toBe('flag 0 0, dig 4 0, flag 17 480, flag 19 480');
  });

  test.each([
    ['Width: 5', '', 'damaged', /no Width/],
    ['Width: 5', 'Width: five', 'damaged', /Width is "five"/],
    ['Width: 5', 'Width: 300', 'unsupported', /300×4/],
    ['Height: 4', 'Height: 3', 'damaged', /more than the stated 3 rows/],
    ['Mines: 3', 'Mines: 4', 'damaged', /states 4 mines/],
    ['*0000', '*000', 'damaged', /Row 1/],
    ['*0000', '*00x0', 'damaged', /"x" in row 1/],
    ['0.100 lr (69 5)', '0.100 lr (69)', 'damaged', /0.100 lr/],
    ['Board:', 'SquareSize: 0\nBoard:', 'damaged', /0 pixels/],
    ['Board:', 'Lives: 3\nBoard:', 'unsupported', /Lives/],
    ['Board:', 'nonomouse: ON\nBoard:', 'unsupported', /NonoMouse/],
    ['Board:', 'Level: Marathon\nBoard:', 'unsupported', /Marathon/],
    ['Board:', '', 'damaged', /no Board line/],
    [/Board:.*Events:/s, '', 'damaged', /no Board line/],
    [/Board:.*/s, '', 'truncated', /before its board/],
    [/0\*0\*.*/s, '', 'truncated', /row 4 of 4/],
  ])('with %j changed to %j is refused', async (from, to, code, cause) => {
    await expect(readFile(text.replace(from, to))).rejects.toEqual(refusal(code, cause));
  });
});
