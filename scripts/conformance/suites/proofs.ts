import assert from 'node:assert/strict';
import type { Position } from 'minewise/core';
import { explain, type Proof } from 'minewise/solver';
import { neighbours } from '../../../src/core/grid.ts';
import { checkProof } from '../../../tests/solver/check-proof.ts';
import { readHardSteps } from '../hard-steps.ts';
import { readSolvedPositions } from '../solved-positions.ts';
import type { Suite } from '../suite.ts';

/** The share of the hard steps that must be counts alone, with at most one clue to spare. */
const SHORT_SHARE = 0.95;

function checked(
  position: Position,
  proof: Proof | null,
  isMine: (cell: number) => boolean,
): Proof {
  assert.ok(proof, 'there is a proof');
  checkProof(position, proof, isMine);
  return proof;
}

/** The clues of all its counts, with repeats; or Infinity if it supposes anything. */
const lengthOf = ({ steps }: Proof): number =>
  steps.reduce(
    (sum, step) => sum + (step.kind === 'count' ? step.plus.length + step.minus.length : Infinity),
    0,
  );

const suite: Suite = (folder) => {
  const hardSteps = readHardSteps(folder);
  const proofOf = (position: Position): Proof =>
    checked(position, explain(position), (cell) => position.cells[cell] === 'flag');
  return [
    ...hardSteps.map(({ id, position }) => ({ name: id, check: () => void proofOf(position) })),
    {
      name: 'hard steps are short counts',
      check() {
        // Where the data knows no short count, there is no length to compare with.
        const known = hardSteps.filter(({ clues }) => clues !== null);
        const short = known.filter(
          ({ position, clues }) => lengthOf(proofOf(position)) <= Number(clues) + 1,
        );
        console.log(`${short.length} of ${known.length} hard steps with a short count get one`);
        assert.ok(known.length > 0 && short.length >= SHORT_SHARE * known.length);
      },
    },
    ...readSolvedPositions(folder, 'positions.jsonl').map(({ id, position, probabilities }) => ({
      name: id,
      check() {
        const isMine = (cell: number): boolean => probabilities[cell] === 1;
        const unproved = new Set(
          probabilities.flatMap((p, cell) => (p === 0 || p === 1 ? cell : [])),
        );
        if (unproved.size === 0) assert.equal(explain(position), null);
        else checked(position, explain(position), isMine);
        // Most certain cells are mines around a number that has no other covered cell. Asking for
        // each of those would take minutes, so the simplest step above stands for them.
        position.cells.forEach((shown, cell) => {
          const covered = neighbours(position, cell).filter((next) => probabilities[next] !== null);
          if (shown === covered.length) for (const mine of covered) unproved.delete(mine);
        });
        for (const cell of unproved) {
          const { safe, mines } = checked(position, explain(position, { cell }), isMine);
          assert.ok((isMine(cell) ? mines : safe).includes(cell), `cell ${cell} is proved`);
          for (const proved of [...safe, ...mines]) unproved.delete(proved);
        }
      },
    })),
  ];
};

export default suite;
