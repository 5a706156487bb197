import { createDice } from '../../scripts/screenshots/dice.ts';
import { decode } from '../../scripts/screenshots/files.ts';
import { randomGame, share, type Scene } from '../../scripts/screenshots/scenes.ts';
import { showGame, withSite } from './site.ts';

const SCREENS = [
  { columns: 16, rows: 16, viewport: { width: 1280, height: 800 } },
  { columns: 8, rows: 8, viewport: { width: 390, height: 844 } },
  { columns: 8, rows: 8, viewport: { width: 1600, height: 1600 } },
];
/** How many ways each screenshot is cropped, scaled and compressed. */
const COPIES = 6;

/** The page in each of its skins, which the screenshot reader was not trained on. */
export async function ownScenes(): Promise<Scene[]> {
  const scenes: Scene[] = [];
  await withSite(async (newPage) => {
    for (const skin of ['classic', 'modern', 'bevel']) {
      for (const colorScheme of ['light', 'dark'] as const) {
        for (const { columns, rows, viewport } of SCREENS) {
          const dice = createDice(scenes.length);
          const game = randomGame(dice, columns, rows);
          const page = await newPage();
          await page.setViewportSize(viewport);
          await page.emulateMedia({ colorScheme });
          await showGame(page, game, skin, { cell: 0, ms: 0 });
          const cells = page.getByRole('gridcell');
          const [first, last] = [
            await cells.first().boundingBox(),
            await cells.last().boundingBox(),
          ];
          if (!first || !last) throw new Error('The board is not on the screen.');
          const box = {
            ...first,
            width: last.x + last.width - first.x,
            height: last.y + last.height - first.y,
          };
          const canvas = await decode(await page.screenshot({ animations: 'disabled' }));
          const name = `${skin} ${colorScheme} ${columns}×${rows}`;
          const scene = { name, canvas, position: game, box, view: { x: 0, y: 0, ...viewport } };
          for (let copy = 0; copy < COPIES; copy++) scenes.push(await share(scene, dice));
          await page.close();
        }
      }
    }
  });
  return scenes;
}
