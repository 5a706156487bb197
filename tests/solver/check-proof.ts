// A checker that shares nothing with the solver. It knows only the rule of a count.
import assert from 'node:assert/strict';

/**
 * Throws unless every step of the proof follows by the rule, and its conclusions and level are those
 * of its steps. `isProvableMine` vouches for the mines that it starts from.
 */
export function checkProof(position, proof, isProvableMine) {
  for (const cell of proof.known) assert.ok(isProvableMine(cell), `${cell} is no provable mine`);
  const decided = new Map(proof.known.map((cell) => [cell, true]));
  assert.ok(proof.steps.length > 0, 'a proof has steps');
  follow(position, proof.steps, decided);
  for (const cell of proof.known) decided.delete(cell);
  const cellsThatAre = (mine) =>
    [...decided.keys()].filter(
      (cell) => decided.get(cell) === mine && position.cells[cell] !== 'unseen',
    );
  assertSameCells(proof.safe, cellsThatAre(false), 'the safe cells of the proof');
  assertSameCells(proof.mines, cellsThatAre(true), 'the mines of the proof');
  assert.equal(proof.level, Math.max(...proof.steps.map(levelOf)), 'the level');
}

function follow(position, steps, decided) {
  for (const step of steps) {
    if (step.kind === 'suppose') {
      assert.ok(isCovered(position, step.cell) && !decided.has(step.cell), 'supposes a free cell');
      const supposed = new Map(decided).set(step.cell, step.mine);
      follow(position, step.steps, supposed);
      const { need, room } = weigh(position, step.impossible, supposed);
      assert.ok(need > room, `a need of ${need} in a room of ${room} is not impossible`);
      decided.set(step.cell, !step.mine);
      continue;
    }
    const { need, room, safe, mines } = weigh(position, step, decided);
    assert.equal(need, room, 'need equals room');
    assert.ok(safe.length + mines.length > 0, 'a count settles something');
    assertSameCells(step.safe, safe, 'the safe cells of a count');
    assertSameCells(step.mines, mines, 'the mines of a count');
    for (const cell of safe) decided.set(cell, false);
    for (const cell of mines) decided.set(cell, true);
  }
}

function weigh(position, { plus, minus }, decided) {
  const weights = new Map();
  let need = 0;
  for (const [clues, sign] of [
    [plus, 1],
    [minus, -1],
  ]) {
    for (const clue of clues) {
      const shown = clue === 'total' ? position.mineCount : position.cells[clue];
      assert.equal(typeof shown, 'number', `clue ${clue} is open`);
      need += sign * shown;
      for (const cell of cellsOf(position, clue)) {
        if (!isCovered(position, cell)) continue;
        if (decided.get(cell)) need -= sign;
        if (!decided.has(cell)) weights.set(cell, (weights.get(cell) ?? 0) + sign);
      }
    }
  }
  const mines = [...weights.keys()].filter((cell) => weights.get(cell) > 0);
  const safe = [...weights.keys()].filter((cell) => weights.get(cell) < 0);
  return { need, room: mines.reduce((sum, cell) => sum + weights.get(cell), 0), safe, mines };
}

function levelOf({ kind, plus, minus }) {
  if (kind === 'suppose') return 4;
  const clues = [...plus, ...minus];
  if (!clues.includes('total')) return Math.min(clues.length, 3);
  return clues.length === 1 && plus.length === 0 ? 1 : 4;
}

const isCovered = ({ cells }, cell) => typeof cells[cell] === 'string';

function cellsOf({ width, cells }, clue) {
  if (clue === 'total') return cells.keys();
  const sideways = [-1, 0, 1].filter(
    (step) => (clue % width) + step >= 0 && (clue % width) + step < width,
  );
  return [-width, 0, width].flatMap((down) => sideways.map((step) => clue + down + step));
}

function assertSameCells(stated, actual, what) {
  const sorted = (cells) => [...cells].sort((a, b) => a - b);
  assert.deepEqual(sorted(stated), sorted(actual), what);
}
