import { createRandom } from '../../src/core/random.ts';

export type Colour = readonly number[];

export const css = (colour: Colour): string => `rgb(${colour.map(Math.round).join()})`;

export const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((value, channel) => value + share * (to[channel] - value));

export const brightness = ([red, green, blue]: Colour): number =>
  0.3 * red + 0.59 * green + 0.11 * blue;

/** Lighter for a positive `share`, darker for a negative one. */
export const shade = (colour: Colour, share: number): Colour =>
  mix(colour, share > 0 ? [255, 255, 255] : [0, 0, 0], Math.abs(share));

/** Seeded random choices. */
export function createDice(seed: number) {
  const below = createRandom(seed);
  const between = (low: number, high: number): number => low + (below(1e6) / 1e6) * (high - low);
  const chance = (share: number): boolean => between(0, 1) < share;
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const colour = (): Colour => {
    const grey = between(15, 250);
    return mix([grey, grey, grey], [below(256), below(256), below(256)], pick([0, 0.15, 0.5, 1]));
  };
  /** A colour whose brightness is at least `gap` away from that of another. */
  const colourUnlike = (other: Colour, gap: number): Colour => {
    for (;;) {
      const candidate = colour();
      if (Math.abs(brightness(candidate) - brightness(other)) >= gap) return candidate;
    }
  };
  return { below, between, chance, pick, colour, colourUnlike };
}

export type Dice = ReturnType<typeof createDice>;
