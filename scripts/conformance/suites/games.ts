import assert from 'node:assert/strict';
import { createGame, isOver, layoutMetrics, play } from 'minewise/core';
import { readRecordedGames } from '../recorded-games.ts';
import type { Suite } from '../suite.ts';

const suite: Suite = (folder) =>
  readRecordedGames(folder).map((recorded) => ({
    name: recorded.id,
    check() {
      let game = createGame(recorded);
      recorded.moves.forEach((move, index) => {
        game = play(game, move);
        const opened = game.cells.filter((cell) => typeof cell === 'number').length;
        assert.equal(opened, recorded.openedAfter[index], `open cells after move ${index + 1}`);
      });
      assert.equal(isOver(game) ? game.status : 'unfinished', recorded.outcome);
      assert.equal(layoutMetrics(recorded).bbbv, recorded.bbbv);
    },
  }));

export default suite;
