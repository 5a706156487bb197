import fc from 'fast-check';
import { createGame, replay } from 'minewise/core';

const rules = fc.record({
  firstDig: fc.constantFrom('opening', 'safe', 'blind'),
  win: fc.constantFrom('flags', 'clear'),
  noGuess: fc.boolean(),
  logic: fc.constantFrom(undefined, 'easy', 'medium', 'hard'),
});
const side = fc.integer({ min: 1, max: 40 });

export const layouts = fc
  .tuple(side, side)
  .chain(([width, height]) =>
    fc
      .uniqueArray(fc.nat(width * height - 1), { maxLength: width * height - 1, size: 'medium' })
      .map((mines) => ({ width, height, mines: mines.sort((a, b) => a - b) })),
  );

/** Games on a fixed layout at any stage: unplayed, under way, won or lost. */
export const games = layouts.chain((layout) => {
  const cell = fc.nat(layout.width * layout.height - 1);
  const type = fc.constantFrom('dig', 'flag', 'question', 'chord');
  const steps = fc.array(fc.record({ type, cell, ms: fc.nat(10_000_000) }), { maxLength: 30 });
  return fc
    .tuple(rules, fc.option(cell, { nil: undefined }), steps)
    .map(([rules, firstCell, moves]) =>
      replay(
        { ...layout, rules, firstCell },
        moves.sort((a, b) => a.ms - b.ms),
      ),
    );
});

const undealt = fc
  .tuple(fc.maxSafeInteger(), rules)
  .map(([seed, rules]) => createGame({ width: 8, height: 8, mineCount: 10, seed, rules }))
  .map((game) => replay(game, [{ type: 'flag', cell: 5, ms: 0 }]));

export const clicks = fc
  .tuple(fc.nat(), fc.nat(), fc.nat())
  .map(([left, right, chord]) => ({ left, right, chord }));

const details = fc.record(
  {
    id: fc.string(),
    elapsedMs: fc.double({ min: 0, max: 1e12, noNaN: true }),
    assisted: fc.boolean(),
    minesMoved: fc.boolean(),
    source: fc.constantFrom(
      { kind: 'daily', date: '2026-03-14' },
      { kind: 'link' },
      { kind: 'file' },
    ),
    owner: fc.constant('other'),
    interrupted: fc.constantFrom('paused', 'quit'),
    clicks,
  },
  { requiredKeys: ['id', 'elapsedMs', 'assisted'] },
);

export const attempts = fc
  .tuple(fc.oneof(games, undealt), details, fc.nat())
  .map(([game, details, cursor]) => ({ ...game, ...details, cursor: cursor % game.cells.length }));

export const RUNS = { seed: 1, numRuns: 150 };
