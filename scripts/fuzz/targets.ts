import assert from 'node:assert/strict';
import { replay, type Game, type Position } from 'minewise/core';
import {
  makeBackup,
  makeLink,
  makePositionLink,
  makeSave,
  parseBackup,
  parseLink,
  parseSave,
  readInput,
  writeMbf,
  writeRawvf,
} from 'minewise/formats';
import type { Random } from '../../src/core/random.ts';
import { checkSize } from '../../src/core/size.ts';
import { decodeNumbers, encodeNumbers } from '../../src/formats/link-code.ts';
import {
  LAYOUT,
  LAYOUT_TEXTS,
  PICTURE,
  POSITION_TEXTS,
  replayOf,
  REPLAYS,
} from '../../tests/formats/samples.ts';
import { tathamId } from '../../tests/formats/writers.ts';
import { gameOf } from '../../tests/pictures.ts';
import { mutateBytes, mutateJson, mutateList, mutateText, pick } from './mutate.ts';

/** A reader under test: how to make a bad input, how to read it, and what a good result is. */
export interface Target<Input = unknown, Result = unknown> {
  name: string;
  mutate(random: Random): Input;
  read(input: Input): Result | Promise<Result>;
  check(result: Result): void;
}

const target = <Input, Result>(parts: Target<Input, Result>): Target => parts;

/** A valid game is the one that its own moves give, and it survives being saved. */
function checkGame(game: Game): void {
  assert.deepEqual({ ...game, ...replay(game, game.moves) }, game);
  const attempt = { id: '', cursor: 0, elapsedMs: 0, assisted: true, ...game };
  assert.deepEqual(parseSave(makeSave(attempt)).cells, game.cells);
}

function checkPosition(position: Position): void {
  checkSize({ mineCount: 0, ...position });
  assert.equal(position.cells.length, position.width * position.height);
  for (const cell of position.cells) assert.match(String(cell), /^([0-8]|hidden|flag|unseen)$/);
}

/** Mutations of one file, read under its own name or under none. */
export function fileTarget(name: string, bytes: Uint8Array): Target {
  return target({
    name,
    mutate: (random) => ({ bytes: mutateBytes(bytes, random), name: pick([name, ''], random) }),
    read: (file) => readInput(file.bytes, file.name),
    check(file) {
      if (file.kind === 'backup') return;
      if (file.kind === 'position') return checkPosition(file.position);
      checkGame(file.game);
      const times = file.game.moves.map(({ ms }) => ms);
      assert.deepEqual(
        times,
        times.toSorted((a, b) => a - b),
      );
      assert.deepEqual(parseLink(makeLink(file.game, { kind: 'game' })).game, file.game);
    },
  });
}

const game = gameOf(PICTURE, 'flag 0, dig 4, question 18, flag 17, chord 11');
const attempt = {
  ...game,
  ...{ id: 'a', cursor: 3, elapsedMs: 9, assisted: true },
  source: { kind: 'daily', date: '2026-03-14' },
  clicks: { left: 1, right: 3, chord: 2 },
} as const;
const save = makeSave(attempt);
const backup = makeBackup({
  games: [{ finishedAt: 1, save }],
  inProgress: [
    { ...save, savedAt: 2 },
    { ...save, mines: null, seed: 1, moves: 'f0@0' },
  ],
  settings: { theme: 'dark' },
  setAside: [1],
});

const links = (['board', 'game'] as const).flatMap((kind) => {
  const link = makeLink(attempt, { kind });
  const numbers = decodeNumbers(kind, link.slice(kind.length + 1));
  const edges = [0, 1, 100, 255, 256, 10_000, 2 ** 32, 2 ** 53, 1e300];
  const reading = { read: parseLink, check: (link: { game: Game }) => checkGame(link.game) };
  return [
    target({ name: `${kind} link`, mutate: (random) => mutateText(link, random), ...reading }),
    // The checksum stops nearly every change to the text, so this one changes what lies behind it.
    target({
      name: `${kind} link, resealed`,
      mutate: (random) => `${kind}=${encodeNumbers(kind, mutateList(numbers, random, edges))}`,
      ...reading,
    }),
  ];
});

export const TARGETS: Target[] = [
  ...Object.entries(REPLAYS).map(([kind, [format]]) =>
    fileTarget(`${kind}.${format}`, replayOf(kind)),
  ),
  fileTarget('board.mbf', writeMbf(LAYOUT)),
  fileTarget('hex.mbf', Buffer.from(Buffer.from(writeMbf(LAYOUT)).toString('hex'))),
  fileTarget('game ID', Buffer.from(tathamId(LAYOUT, 4))),
  fileTarget('position.mine', Buffer.from('4x2x3\n01F?\n01HH\n')),
  ...Object.entries({ ...LAYOUT_TEXTS, ...POSITION_TEXTS }).map(([name, text]) =>
    fileTarget(name, Buffer.from(text)),
  ),
  fileTarget('MVF 0.75.mvf', replayOf('MVF 0.96', undefined, { release: 75 })),
  fileTarget('exported.rawvf', Buffer.from(writeRawvf(attempt))),
  fileTarget('link.txt', Buffer.from(`Try #${makeLink(attempt, { kind: 'game' })}\n`)),
  fileTarget('position link.txt', Buffer.from(`#${makePositionLink({ position: attempt })}`)),
  ...links,
  target({
    name: 'save',
    mutate: (random) => mutateJson(save, random),
    read: parseSave,
    check: checkGame,
  }),
  target({
    name: 'backup',
    mutate: (random) =>
      random(2)
        ? mutateBytes(Buffer.from(backup), random)
        : JSON.stringify(mutateJson(JSON.parse(backup), random)),
    read: parseBackup,
    check(read) {
      for (const stored of [...read.games.map((entry) => entry.save), ...read.inProgress])
        checkGame(parseSave(stored));
      assert.deepEqual(parseBackup(makeBackup(read)).unreadable, []);
    },
  }),
];
