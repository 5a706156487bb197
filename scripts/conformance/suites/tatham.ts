import assert from 'node:assert/strict';
import { gameMetrics } from 'minewise/core';
import { readFile } from 'minewise/formats';
import { readCases, type Suite } from '../suite.ts';

interface Line {
  id: string;
  width: number;
  height: number;
  start: number;
  openedAtStart: number;
  bbbv: number;
  mines: number[];
}

const suite: Suite = (folder) =>
  readCases<Line>(folder, 'tatham-ids.jsonl').map(({ id, ...expected }) => ({
    name: id.slice(0, 30),
    async check() {
      const file = await readFile(new TextEncoder().encode(id));
      assert.ok(file.kind === 'game');
      const { width, height, mines, moves, cells } = file.game;
      assert.deepEqual([width, height, mines], [expected.width, expected.height, expected.mines]);
      assert.deepEqual(moves, [{ type: 'dig', cell: expected.start, ms: 0 }]);
      assert.equal(cells.filter((cell) => typeof cell === 'number').length, expected.openedAtStart);
      assert.equal(gameMetrics(file.game).bbbv, expected.bbbv);
      const address = `https://example.org/puzzles/js/mines.html#${encodeURIComponent(id)}`;
      assert.deepEqual(await readFile(address), file, 'read from a link');
    },
  }));

export default suite;
