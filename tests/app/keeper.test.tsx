import { beforeEach, expect, test, vi } from 'vitest';
import { createKeeper } from '../../src/app/storage/keeper.ts';
import { unreadable } from '../../src/app/storage/local.ts';
import { readSettings, writeSettings } from '../../src/app/storage/settings.ts';
import { gameOf, pictureOf } from '../pictures.ts';

const attempt = (moves, id = 'a') => ({
  ...gameOf('..*. .... *..*', moves),
  ...{ id, cursor: 0, elapsedMs: 0, assisted: false },
});

const reload = () => {
  const onOvertaken = vi.fn();
  return { ...createKeeper({ onOvertaken, onCannotSave: vi.fn() }), onOvertaken };
};

const newTab = () => {
  sessionStorage.clear();
  return reload();
};

beforeEach(() => {
  localStorage.clear();
  unreadable.clear();
});

test('storage as version 1 wrote it always opens', () => {
  localStorage.setItem('minewise.settings', '{"version":1,"theme":"dark","keymap":{"flag":["w"]}}');
  localStorage.setItem(
    'minewise.unfinished.a',
    '{"savedAt":5,"save":{"version":1,"id":"a","cursor":2,"elapsedMs":1500,"assisted":false,' +
      '"width":4,"height":3,"mineCount":3,"rules":{"firstDig":"opening","win":"flags",' +
      '"noGuess":false},"mines":[2,8,11],"moves":"d0@0 f2@1000"}}',
  );
  expect(readSettings()).toEqual({ theme: 'dark', keymap: { flag: ['w'] } });
  expect(pictureOf(newTab().first)).toBe('01F. 12.. ....');
});

test('settings that cannot be read are not overwritten', () => {
  localStorage.setItem('minewise.settings', '{"version":2}');
  expect(readSettings()).toEqual({});
  expect(writeSettings({ theme: 'dark' })).toBe(false);
  expect(localStorage.getItem('minewise.settings')).toBe('{"version":2}');
});

test('a board with no move on it survives a reload, but a later visit asks for a grade', () => {
  newTab().keep(attempt(''));
  expect(reload().first.id).toBe('a');
  expect(newTab().first).toBeUndefined();
});

test('a new game takes the place of the last, unless that was shelved', () => {
  const tab = newTab();
  tab.keep(attempt('dig 0', 'a'));
  tab.keep(attempt('dig 0', 'b'));
  tab.shelve();
  tab.keep(attempt('dig 0', 'c'));
  expect(Object.keys(localStorage)).toEqual(['minewise.unfinished.b', 'minewise.unfinished.c']);
});

test('closing a tab that is behind does not take back the other tab’s moves', () => {
  const behind = newTab();
  behind.keep(attempt('dig 0'));
  newTab().keep(attempt('dig 0, flag 2'));
  behind.checkpoint(attempt('dig 0'));
  expect(behind.onOvertaken).toHaveBeenCalledOnce();
  expect(newTab().first.moves).toHaveLength(2);
});

test('a game that one tab gives up stays saved for the tab that still shows it', () => {
  const playing = newTab();
  playing.keep(attempt('dig 0'));
  newTab().keep(null);
  playing.follow({ key: 'minewise.unfinished.a', newValue: null });
  expect(newTab().first.id).toBe('a');
});
