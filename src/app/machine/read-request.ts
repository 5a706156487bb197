import { createGame, GRADES, MinewiseError, type Attempt } from 'minewise/core';
import { parseLink, parsePositionLink, type Input } from 'minewise/formats';
import { parsePuzzleLink } from '../../formats/puzzle-link.ts';
import { parseDailyLink } from '../daily-link.ts';
import { dailyGame, matchDaily } from '../daily/open.ts';
import { loadChunk } from '../load-chunk.ts';
import { findLatest, listAttempts } from '../storage/attempts.ts';
import { fingerprintOf } from '../storage/fingerprint.ts';
import { findGame } from '../storage/history.ts';
import { randomSeed } from '../../ui/kit/ids.ts';
import { dateOf } from '../storage/dates.ts';
import { newAttempt } from '../storage/saves.ts';
import { wasSeen } from '../storage/seen.ts';
import type { Opening, OpenRequest } from './context.ts';
import type { PageServices } from './services.ts';

/** Finds out what is to be opened. It changes nothing, and throws if that cannot be read. */
export async function readRequest(
  services: PageServices,
  request: OpenRequest,
  signal: AbortSignal,
): Promise<Opening> {
  const { store, run } = services;
  const text = 'content' in request && request.content;
  const puzzle = typeof text === 'string' && parsePuzzleLink(text);
  if (puzzle) return { kind: 'puzzle', puzzle };
  const daily = typeof text === 'string' && parseDailyLink(text);
  if (daily) return readRequest(services, { kind: 'daily', ...daily }, signal);

  switch (request.kind) {
    case 'junior': {
      const seed = randomSeed();
      const rules = { noGuess: true, logic: 'easy' } as const;
      return { kind: 'game', game: newAttempt(createGame({ ...GRADES.junior, seed, rules })) };
    }
    case 'backup':
    case 'position':
    case 'draft':
      return request;
    case 'daily': {
      const { date = dateOf(new Date()), timeToBeatMs } = request;
      const game = await dailyGame(store, date, (day) => run('dailyBoard', day));
      return { ...toPlay(game), timeToBeatMs };
    }
    case 'picture':
      return { kind: 'draft', draft: await run('readPicture', request, signal) };
    case 'link':
    case 'input': {
      if (request.kind === 'link' && !parsePositionLink(request.content)) {
        const { game } = parseLink(request.content);
        const kind = game.moves.length > 0 ? 'replay' : 'board';
        return readGame(services, { kind, source: 'link', game });
      }
      const { readContent } = await loadChunk(import('./read-input.ts'));
      const read = await readContent(services, request.content, signal);
      return 'source' in read ? readGame(services, read) : read;
    }
    case 'resume':
    case 'review': {
      const found = await (request.kind === 'review' ? findGame : findLatest)(store, request.id);
      if (!found) throw new MinewiseError('not-stored', 'The game is not stored.');
      return request.kind === 'review'
        ? { kind: 'game', game: found.game, review: true, isStored: true }
        : toPlay(found.game);
    }
  }
}

/** The player has asked for this game, so it does not open paused or at the Esc prompt. */
const toPlay = ({ interrupted, ...game }: Attempt): Opening & { kind: 'game' } => ({
  kind: 'game',
  game,
  isStored: true,
});

async function readGame(
  { store, run }: PageServices,
  { kind, source, game, player }: Extract<Input, { source: unknown }>,
): Promise<Opening> {
  if (kind === 'replay') {
    // Like a game from a file, it never enters the history, even if the player plays on in it.
    const replay = newAttempt({ ...game, source: { kind: 'file' }, owner: 'other' });
    return { kind: 'game', game: replay, review: true, revealsMines: true, player };
  }
  const makeBoard = (date: string) => run('dailyBoard', date);
  const date = await matchDaily(game, makeBoard);
  // A file lists the mines, which spoils the daily board.
  if (date)
    return {
      ...toPlay(await dailyGame(store, date, makeBoard)),
      ...(source === 'file' && { revealsMines: true }),
    };

  const attempts = await listAttempts(store).catch(() => []);
  const untouched = attempts.find(
    ({ game: other }) =>
      other.moves.length === 0 &&
      other.source?.kind === source &&
      fingerprintOf(other) === fingerprintOf(game),
  );
  if (untouched) return toPlay(untouched.game);
  const assisted = await wasSeen(store, game);
  return { kind: 'game', game: newAttempt({ ...game, source: { kind: source }, assisted }) };
}
