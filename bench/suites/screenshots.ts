// How often the screenshot reader is right on drawn pictures that it has not seen, and its
// time beside a plain blur.
import { gzipSync } from 'node:zlib';
import type { Picture } from 'minewise/screenshot';
import { build } from 'vite';
import { pixelsOf } from '../../scripts/screenshots/files.ts';
import { systemFonts } from '../../scripts/screenshots/fonts.ts';
import { randomImitation } from '../../scripts/screenshots/imitations.ts';
import { drawNoBoard } from '../../scripts/screenshots/no-board.ts';
import { drawScene, type Scene } from '../../scripts/screenshots/scenes.ts';
import { score, tryToRead } from '../../scripts/screenshots/score.ts';
import { randomSkin } from '../../scripts/screenshots/skins.ts';
import { ownScenes } from '../browser/own-skins.ts';
import { cpuMs, median, round } from '../figures.ts';
import type { Options } from '../run.ts';

/** Far from the seeds of training and tuning. */
const FIRST_SEED = 9_100_000;

/** Each colour becomes the mean of the nine around it. */
function blur({ width, data }: Picture): Uint8ClampedArray {
  const blurred = new Uint8ClampedArray(data.length);
  const row = 4 * width;
  for (let at = row + 4; at < data.length - row - 4; at++) {
    let sum = 0;
    for (let line = at - row; line <= at + row; line += row)
      sum += data[line - 4] + data[line] + data[line + 4];
    blurred[at] = sum / 9;
  }
  return blurred;
}

async function gzippedKb(): Promise<number> {
  const lib = { entry: 'src/screenshot/index.ts', formats: ['iife' as const], name: 'reader' };
  const built = await build({
    configFile: false,
    logLevel: 'silent',
    build: { lib, write: false },
  });
  const [first] = [built].flat();
  return 'output' in first ? gzipSync(first.output[0].code).length / 1000 : NaN;
}

export default async function screenshots({ games = '500' }: Options): Promise<void> {
  const fonts = systemFonts();
  const [drawn, imitated, own] = [0, 1, 2].map(() => ({
    right: 0,
    incomplete: 0,
    doubted: 0,
    refused: 0,
    misleading: 0,
  }));
  const count = (outcomes: typeof drawn, scene: Scene): void => {
    const { outcome } = score(scene);
    outcomes[outcome]++;
    if (outcome === 'misleading') console.log(`Misleading: ${scene.name}`);
  };
  for (const scene of await ownScenes()) count(own, scene);
  const ratios: number[] = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + Number(games); seed++) {
    const scene = await drawScene(seed, fonts, seed % 2 ? randomImitation : randomSkin);
    count(seed % 2 ? imitated : drawn, scene);
    if (scene.canvas.height !== 2400) continue;
    const picture = pixelsOf(scene.canvas);
    ratios.push(cpuMs(() => tryToRead(picture)) / cpuMs(() => blur(picture)));
  }
  console.log(
    `${games} drawn pictures, in ${fonts.length} fonts. Goals: 90 % right, none misleading.`,
  );
  console.table({ 'random skins': drawn, imitations: imitated, 'our three skins': own });
  // A short run may have no picture of that size.
  if (ratios.length > 0) {
    const times = `median ${round(median(ratios))}, worst ${round(Math.max(...ratios))}`;
    console.log(`Time ÷ a 3×3 blur, on ${ratios.length} of 1080×2400: ${times}. Goal: 10.`);
  }

  const seeds = Array.from({ length: 100 }, (_, at) => FIRST_SEED + at);
  const refused = seeds.filter((seed) => !tryToRead(pixelsOf(drawNoBoard(seed, fonts))));
  console.log(`Pictures with no board: ${refused.length} of ${seeds.length} refused.`);
  console.log(`Weight: ${round(await gzippedKb())} kB gzipped. Goal: 150.`);
}
