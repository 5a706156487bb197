// Copied into the fresh host and run by Node alone: no bundler, no DOM.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { englishMessages, Minesweeper } from 'minewise';
import { createGame, GRADES, play } from 'minewise/core';
import { readFile, writeMbf } from 'minewise/formats';
import chinese from 'minewise/locales/zh';
import { gameMachine } from 'minewise/machine';
import { generateNoGuess, mineProbabilities } from 'minewise/solver';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createActor } from 'xstate';

const dig = (game, cell) => play(game, { type: 'dig', cell, ms: 0 });

test('the solver finishes its own no-guess board by the rules', () => {
  const mines = generateNoGuess({ ...GRADES.junior, firstCell: 0, seed: 1 });
  let game = dig(createGame({ width: 8, height: 8, mines }), 0);
  while (game.status === 'playing') {
    game = dig(game, mineProbabilities(game).probabilities.indexOf(0));
  }
  assert.equal(game.status, 'won');
});

test('a board survives a trip through a file', async () => {
  const board = createGame({ width: 8, height: 8, mines: [3, 40] });
  const { game } = await readFile(writeMbf(board), 'board.mbf');
  assert.deepEqual(game.mines, [3, 40]);
});

test('the machine plays a game', () => {
  const actor = createActor(gameMachine).start();
  actor.send({ type: 'game.new', size: GRADES.junior, seed: 1, id: 'one', at: 0 });
  actor.send({ type: 'cell.play', move: 'dig', at: 0 });
  assert.ok(actor.getSnapshot().matches({ playing: 'running' }));
});

test('the component renders on a server, with no warning', (context) => {
  const complain = context.mock.method(console, 'error');
  const board = createElement(Minesweeper, { defaultGrade: 'junior' });
  assert.match(renderToString(createElement(Minesweeper)), /data-state="gradeSelect"/);
  assert.match(renderToString(board), /role="gridcell"/);
  assert.equal(complain.mock.callCount(), 0);
});

test('a language is plain data, and is there at the first render', () => {
  assert.deepEqual(structuredClone(chinese), chinese);
  assert.deepEqual(Object.keys(chinese.messages).sort(), Object.keys(englishMessages).sort());
  assert.match(renderToString(createElement(Minesweeper, { language: chinese })), /请选择级别/);
});

test('a server component can call what needs no browser, and draw the rest', () => {
  // A bundler for server components stops at each module that is marked as client code.
  const seen = new Set();
  function serverCode(url) {
    if (seen.has(url.href)) return '';
    seen.add(url.href);
    const code = readFileSync(url, 'utf8');
    if (/^["']use client["']/.test(code)) return '';
    const imports = [...code.matchAll(/^(?:import|export) (?:.* from )?"(\.[^"]+)"/gm)];
    return code + imports.map(([, path]) => serverCode(new URL(path, url))).join('');
  }
  const { exports } = JSON.parse(readFileSync('node_modules/minewise/package.json', 'utf8'));
  const code = Object.keys(exports)
    .filter((path) => !/\.(css|json)$/.test(path))
    .map((path) => path.replace('*', 'zh'))
    .map((path) => serverCode(new URL(import.meta.resolve(path.replace('.', 'minewise')))))
    .join('');
  assert.match(code, /\bmatchLocale = /);
  assert.match(code, /function checkSettings/);
  assert.doesNotMatch(code, /from "(react|@xstate\/react)/);
});
