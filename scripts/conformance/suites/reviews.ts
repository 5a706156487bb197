import assert from 'node:assert/strict';
import { replay } from 'minewise/core';
import { reviewGame } from 'minewise/solver';
import { readRecordedGames } from '../recorded-games.ts';
import type { Suite } from '../suite.ts';

const suite: Suite = (folder) =>
  readRecordedGames(folder).map((recorded) => ({
    name: recorded.id,
    check() {
      const game = replay(recorded, recorded.moves);
      const { moves, keyMoments, metrics } = reviewGame(game);
      const lost = recorded.outcome === 'lost';
      assert.equal(moves.length, game.moves.length, 'one verdict for each move');
      if (lost) assert.equal(keyMoments.at(-1)?.move, moves.length - 1, 'the loss is a key moment');
      assert.equal(metrics.bbbv, recorded.bbbv);
      moves.forEach(({ risk, bestRisk, verdict }, index) => {
        const fatal = lost && index === moves.length - 1;
        assert.ok(fatal ? risk > 0 : risk < 1, `the risk of move ${index + 1} fits its outcome`);
        assert.ok(verdict === 'mark' || risk >= bestRisk, `move ${index + 1} beats the best risk`);
      });
    },
  }));

export default suite;
