import fc from 'fast-check';
import {
  makeBackup,
  makeSave,
  MAX_BACKUP_BYTES,
  parseBackup,
  readBackup,
  writeBackup,
} from 'minewise/formats';
import { describe, expect, test, vi } from 'vitest';
import { gameOf } from '../pictures.ts';
import { attempts, RUNS } from './arbitraries.ts';
import { PICTURE, refusal, RESAVED } from './samples.ts';

const details = { id: '每日 café', cursor: 0, elapsedMs: 0, assisted: false };
const save = makeSave({ ...gameOf(PICTURE, 'dig 4, dig 0'), ...details });
const finished = { finishedAt: 5, save };
const backup = {
  games: [finished],
  inProgress: [save, { ...save, savedAt: 7 }],
  settings: { zoom: 2 },
  learn: { solved: [1] },
  setAside: ['?'],
};
const text = makeBackup(backup);
const edited = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

test('any backup comes back the same', () => {
  const saves = attempts.map(makeSave);
  const json = fc.json().map((text) => JSON.parse(JSON.stringify(JSON.parse(text))));
  const backups = fc.record({
    games: fc.array(fc.record({ finishedAt: fc.nat(), save: saves }), { maxLength: 3 }),
    inProgress: fc.array(saves, { maxLength: 2 }),
    settings: fc.option(fc.dictionary(fc.string(), json)),
    setAside: fc.array(json),
  });
  const property = fc.property(backups, (backup) => {
    expect(parseBackup(Buffer.from(makeBackup(backup)))).toEqual({ ...backup, unreadable: [] });
  });
  fc.assert(property, { ...RUNS, numRuns: 40 });
});

test.each(Object.entries(RESAVED))('a re-indented backup with %s reads the same', (_, resave) => {
  const indented = JSON.stringify(JSON.parse(text), null, 4);
  expect(parseBackup(resave(indented))).toEqual({ ...backup, unreadable: [] });
});

test('a backup is taken as an ArrayBuffer, or as a string with a byte-order mark', () => {
  expect(parseBackup(new TextEncoder().encode(text).buffer)).toMatchObject(backup);
  expect(parseBackup(`\ufeff${text}`)).toMatchObject(backup);
});

test('damaged and newer games come back apart and unchanged, and the rest loads', () => {
  const newer = { finishedAt: 6, save: { version: 2, board: 'new' } };
  const undated = { finishedAt: 'today', save };
  const broken = { ...save, moves: 'd99@0' };
  const read = parseBackup(
    edited({ games: [newer, finished, undated], inProgress: [broken, ...backup.inProgress] }),
  );
  expect(read).toMatchObject(backup);
  expect(read.unreadable).toEqual([
    { data: newer, code: 'newer-version', message: expect.stringMatching(/newer/) },
    { data: undated, code: 'damaged', message: expect.stringMatching(/finishedAt/) },
    { data: broken, code: 'damaged', message: expect.stringMatching(/99/) },
  ]);
});

test.each([
  ['a newer backup', edited({ version: 2, games: 'new' }), 'newer-version', /newer/],
  ['a backup without games', edited({ games: undefined }), 'damaged', /games/],
  ['a list for settings', edited({ settings: [] }), 'damaged', /settings/],
  ['broken JSON', text.replace('"games":', '"games"'), 'damaged', /JSON/],
  ['text around the JSON', `<pre>${text}</pre>`, 'damaged', /JSON/],
  ['other JSON', '{"version":1,"games":[]}', 'unknown-format', /not a Minewise backup/],
  ['an empty file', new Uint8Array(), 'unknown-format', /not a Minewise backup/],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47), 'unknown-format', /not a Minewise backup/],
  ['nothing', undefined, 'unknown-format', /bytes or text/],
])('%s is refused', (_, file, code, cause) => {
  expect(() => parseBackup(file)).toThrow(refusal(code, cause));
});

test('a backup cut off anywhere after its label says so', () => {
  for (let length = text.indexOf(','); length < text.length; length++) {
    expect(() => parseBackup(text.slice(0, length))).toThrow(refusal('truncated', /cut off/));
  }
});

test('a file over the limit is refused', () => {
  expect(() => parseBackup(new Uint8Array(MAX_BACKUP_BYTES + 1))).toThrow(refusal('too-large'));
});

describe('nesting', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const withSetAside = (json) => text.replace('"?"', json);

  test('is read up to 100 levels, and refused beyond', () => {
    expect(parseBackup(withSetAside(nested(98))).setAside).toEqual([JSON.parse(nested(98))]);
    for (const depth of [99, 5000]) {
      expect(() => parseBackup(withSetAside(nested(depth)))).toThrow(
        refusal('too-large', /100 levels/),
      );
    }
  });

  test('that could not be read back is written as text', () => {
    const setAside = [98, 99].map((depth) => JSON.parse(nested(depth)));
    expect(parseBackup(makeBackup({ ...backup, setAside })).setAside).toEqual([
      setAside[0],
      nested(99),
    ]);
  });
});

describe('a backup that is read in parts', () => {
  const games = Array.from({ length: 300 }, (_, finishedAt) => ({
    finishedAt,
    save: { ...save, id: '雷'.repeat(1000) },
  }));
  const long = { ...backup, games };
  const partsOf = async (file) => {
    const parts = [];
    for await (const part of readBackup(file)) parts.push(part);
    return parts;
  };

  test.each([
    ['as written', writeBackup(long)],
    ['in UTF-16', new Blob([RESAVED['UTF-16'](makeBackup(long))])],
  ])('gives each game once, and the settings last: %s', async (_, file) => {
    const parts = await partsOf(file);
    expect(parts.flatMap((part) => part.games)).toEqual(games);
    expect(parts.map(({ progress }) => progress < 1)).toEqual([true, false]);
    expect(parts.at(-1)).toMatchObject({ ...backup, games: expect.any(Array) });
  });

  test('reads no further once the loop is left', async () => {
    const file = writeBackup(long);
    const slice = vi.spyOn(file, 'slice');
    for await (const part of readBackup(file)) if (part.games.length > 0) break;
    expect(slice).toHaveBeenCalledOnce();
  });

  test('gives no game of a newer version, wherever the version stands', async () => {
    const file = new Blob([JSON.stringify({ format: 'minewise-backup', ...long, version: 2 })]);
    await expect(readBackup(file).next()).rejects.toEqual(refusal('newer-version'));
  });

  test('gives every whole game before a cut, wherever that is', async () => {
    const whole = makeBackup({
      ...backup,
      games: games.slice(0, 3).map((game) => ({ ...game, save })),
    });
    for (let length = whole.indexOf('"games"'); length < whole.length; length++) {
      const cut = whole.slice(0, length);
      const read = [];
      const reading = async () => {
        for await (const part of readBackup(new Blob([cut])))
          read.push(...part.games, ...part.unreadable);
      };
      await expect(reading()).rejects.toEqual(refusal('truncated'));
      expect(read).toHaveLength(cut.match(/^{"finishedAt.*}}/gm)?.length ?? 0);
    }
  });

  test('gives the settings and Learn’s progress once they are whole, wherever the cut is', async () => {
    const fields = {
      settings: { skin: 'modern', rules: { win: 'clear' } },
      learn: [{ id: 'a' }, { id: 'b' }],
    };
    const whole = makeBackup({ ...backup, ...fields });
    for (
      let length = whole.indexOf('"settings"');
      length < whole.indexOf('"finishedAt"');
      length++
    ) {
      const cut = whole.slice(0, length);
      let last = {};
      const reading = async () => {
        for await (const part of readBackup(new Blob([cut]))) last = part;
      };
      await expect(reading()).rejects.toEqual(refusal('truncated'));
      for (const [name, value] of Object.entries(fields))
        expect(last[name] ?? null).toEqual(cut.includes(JSON.stringify(value)) ? value : null);
    }
  });

  test('says when it is cut off', async () => {
    await expect(partsOf(writeBackup(long).slice(0, -9))).rejects.toEqual(refusal('truncated'));
  });
});
