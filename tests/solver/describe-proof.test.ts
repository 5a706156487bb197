import fc from 'fast-check';
import { describeProof, techniqueName } from 'minewise/explain';
import { explain, makePuzzle, TECHNIQUES } from 'minewise/solver';
import { describe, expect, it } from 'vitest';
import { positionOf } from '../pictures.ts';
import { positions } from './small-positions.ts';
import { TECHNIQUE_PICTURES } from './technique-pictures.ts';

const marked = ({ marks }, kind) =>
  Object.keys(marks).flatMap((cell) => (marks[cell].kind === kind ? Number(cell) : []));

describe('a described proof', () => {
  it('takes flags off aloud, and gives each number a letter and a region', () => {
    const position = positionOf('...... 12F... 011...', 4);
    const [{ lines, marks }] = describeProof(position, explain(position, { cell: 2 })).slides;
    expect(lines.map(({ text }) => text)).toEqual([
      'This 1 needs 1 mine in its 2 striped cells.',
      'This 2 has 1 flag, so it needs 1 more mine in its 3 striped cells.',
      'All of [A]’s cells touch [B] too, so [A]’s mine is all that [B] needs.',
      'So [B]’s other cell is safe.',
    ]);
    expect(marks).toEqual({
      0: { regions: ['A', 'B'] },
      1: { regions: ['A', 'B'] },
      2: { regions: ['B'], kind: 'safe' },
      6: { kind: 'clue', letter: 'A' },
      7: { kind: 'clue', letter: 'B' },
      8: { kind: 'given' },
    });
  });

  it.each(TECHNIQUES)('of $id keeps the answer back at first, then marks all of it', ({ id }) => {
    const position = positionOf(...TECHNIQUE_PICTURES[id]);
    const proof = explain(position);
    const { technique, look, slides } = describeProof(position, proof, { locale: 'zh' });
    expect(technique).toContain(techniqueName(id, { locale: 'zh' }));
    expect([marked(look, 'safe'), marked(look, 'mine')]).toEqual([[], []]);
    for (const slide of [slides[0], slides.at(-1)]) {
      expect([marked(slide, 'safe'), marked(slide, 'mine')]).toEqual([proof.safe, proof.mines]);
    }
  });

  it('speaks only of letters that are on the board, in either language', () => {
    fc.assert(
      fc.property(positions, fc.nat(19), fc.constantFrom('en', 'zh'), (position, cell, locale) => {
        const proof = explain(position, { cell });
        if (!proof) return;
        for (const { lines, marks } of describeProof(position, proof, { locale }).slides) {
          const drawn = Object.values(marks).map(({ letter }) => letter);
          const text = lines.map((line) => `[${line.letter ?? ''}] ${line.text}`).join(' ');
          for (const [, letter] of text.matchAll(/\[(\w+)\]/g)) expect(drawn).toContain(letter);
          expect(text).not.toMatch(/undefined|NaN| -\d|has ,/);
        }
      }),
      { seed: 5, numRuns: 400 },
    );
  });

  it.each(['corner', 'three-numbers', 'chain'])(
    'of %s takes one number at a time, by limits that are true',
    (technique) => {
      for (let seed = 0; seed < 15; seed++) {
        const { position, mines } = makePuzzle({ technique, seed });
        const [, ...slides] = describeProof(position, explain(position)).slides;
        expect(slides.length).toBeGreaterThan(2);
        expect(slides[0].lines.at(-1).text).toMatch(/^So the cells that it shares with/);
        for (const { lines } of slides) {
          expect(lines.filter(({ letter }) => letter)).toHaveLength(1);
          for (const { text, cells } of lines) {
            const [, bound, limit] = /hold at (least|most) (\d+)/.exec(text) ?? [];
            const held = cells.filter((cell) => mines.includes(cell)).length;
            // The count only just fits, so the real layout meets every limit exactly.
            if (bound) expect(held, text).toBe(Number(limit));
          }
        }
      }
    },
  );

  it('says when it is too long to show', () => {
    const proof = { technique: 'what-if', level: 4, safe: [1], mines: [], known: [], steps: [] };
    const { slides } = describeProof(positionOf('1. ..', 1), { ...proof, tooLong: true });
    expect(slides).toMatchObject([{ lines: [{ text: expect.stringContaining('too long') }] }]);
  });

  it('is refused without a proof', () => {
    expect(() => describeProof(positionOf('1. ..', 1), null)).toThrow(/technique/);
  });
});
