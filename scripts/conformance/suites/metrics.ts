import assert from 'node:assert/strict';
import { layoutMetrics } from 'minewise/core';
import { readCases, type Suite } from '../suite.ts';

interface Line {
  id: string;
  rows: string[];
  bbbv: number;
  openings: number;
}

const suite: Suite = (folder) =>
  readCases<Line>(folder, 'metrics.jsonl').map(({ id, rows, bbbv, openings }) => ({
    name: id,
    check() {
      const mines = [...rows.join('')].flatMap((mark, cell) => (mark === '*' ? [cell] : []));
      const layout = { width: rows[0].length, height: rows.length, mines };
      assert.deepEqual(layoutMetrics(layout), { bbbv, openings });
    },
  }));

export default suite;
