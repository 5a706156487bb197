// Keeps each player's layout and clock, and sends only what that player can see.
import { isOver, createGame, GRADES, MinewiseError, play } from 'minewise/core';
import { generateNoGuess } from 'minewise/solver';
import { randomInt, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const MOST_PLAYERS = 10_000;
const LONGEST_BODY = 1000;
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

const dist = new URL('dist/', import.meta.url);
const files = readdirSync(new URL('assets', dist)).map((name) => `assets/${name}`);
const entries = new Map();

/** Every board needs no guess, and its first cell is dug already, so the clock starts at once. */
function deal(player) {
  const { width, height } = GRADES.medium;
  const firstCell = 7 * width + 7;
  const mines = generateNoGuess({ ...GRADES.medium, firstCell, seed: randomInt(2 ** 47) });
  // Where flags can win, they can be used to try out a guess at no risk.
  const board = createGame({ width, height, mines, rules: { win: 'clear' } });
  const entry = {
    game: play(board, { type: 'dig', cell: firstCell, ms: 0 }),
    startedAt: Date.now(),
  };
  entries.delete(player);
  entries.set(player, entry);
  if (entries.size > MOST_PLAYERS) entries.delete(entries.keys().next().value);
  return entry;
}

function viewOf({ game, startedAt }) {
  const { width, height, mineCount, cells, status, moves } = game;
  const elapsedMs = isOver(game) ? moves.at(-1).ms : Date.now() - startedAt;
  return { position: { width, height, mineCount, cells }, status, elapsedMs };
}

/** The status and the body of an answer. */
async function answer(request, player) {
  const route = `${request.method} ${request.url}`;
  if (route === 'POST /api/game') return [200, viewOf(deal(player))];
  if (route === 'GET /api/game') return [200, viewOf(entries.get(player) ?? deal(player))];
  if (route !== 'POST /api/move') return [404, { error: 'There is nothing here.' }];

  const entry = entries.get(player);
  if (!entry || isOver(entry.game)) return [409, { error: 'You have no game in progress.' }];
  const isShort = Number(request.headers['content-length']) <= LONGEST_BODY;
  const move = isShort && (await json(request).catch(() => null));
  if (!move) return [400, { error: 'A move is JSON such as {"type":"dig","cell":0}.' }];
  try {
    // The time is the server's, whatever the client says.
    const ms = Date.now() - entry.startedAt;
    entry.game = play(entry.game, { type: move.type, cell: move.cell, ms });
    return [200, viewOf(entry)];
  } catch (error) {
    if (error instanceof MinewiseError) return [400, { error: error.message }];
    throw error;
  }
}

const server = createServer(async (request, response) => {
  response.setHeader('content-security-policy', "default-src 'self'");
  const file =
    request.url === '/' ? 'index.html' : files.find((name) => request.url === `/${name}`);
  if (file) {
    response.setHeader('content-type', TYPES[file.split('.').at(-1)]);
    return response.end(readFileSync(new URL(file, dist)));
  }
  const player = /\bplayer=([\w-]{36})/.exec(request.headers.cookie ?? '')?.[1] ?? randomUUID();
  const [status, body] = await answer(request, player);
  // A browser asks for an icon while it asks for its first board. A cookie in that answer too would
  // replace the one that the board belongs to.
  if (status === 200) {
    response.setHeader('set-cookie', `player=${player}; HttpOnly; SameSite=Strict; Path=/`);
  }
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
