import type { ReactNode } from 'react';
import { DIRECTIONS } from '../../../board/keys.ts';
import { dialogs } from '../../../locales/en.json?dialogs';
import { useGame, useTexts } from '../../game/context.ts';
import { boundCommands, keyCap } from '../../game/keymap.ts';
import { Picture } from '../../kit/Picture.tsx';

const AROUND = Object.fromEntries(
  [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => [cell, { highlighted: true }]),
);

const RULES = [
  { caption: 'helpCount', rows: '*.. .2. ..*', marks: { ...AROUND, 4: 'clue' } },
  { caption: 'helpFlag', rows: '000 011 01F', marks: { 4: 'clue' } },
  {
    caption: 'helpChord',
    rows: 'F.. 11. 01.',
    marks: { 4: 'clue', 1: 'safe', 2: 'safe', 5: 'safe', 8: 'safe' },
  },
] as const;

/** The rules in three pictures, then the controls. The CSS keeps those that this device has. */
export function Help(): ReactNode {
  const t = useTexts(dialogs);
  const { keymap, features, skin } = useGame();
  const caps = (keys: readonly string[]): string[] => keys.map((key) => keyCap(key, t));
  const arrows = caps(DIRECTIONS.flatMap((way) => keymap[way]));
  const hasAllAids = ![features.hint, features.odds, features.undo].includes(false);
  const rows: [string, string[]][] = [
    [t('move'), arrows],
    ...boundCommands(features).map((name): [string, string[]] => [t(name), caps(keymap[name])]),
    ...(features.quit === false ? [] : [[t('quit'), ['Esc']] satisfies [string, string[]]]),
    [t('helpRowEnds'), ['Home', 'End']],
    [t('helpCorners'), ['Ctrl+Home/End']],
    [t('helpPage'), ['PgUp', 'PgDn']],
    [t('helpCovered'), [`Shift+${arrows.join('')}`]],
  ];

  return (
    <>
      <div className="mw-rules">
        {RULES.map(({ caption, ...picture }) => (
          <div key={caption}>
            <Picture {...picture} skin={skin} />
            {t(caption)}
          </div>
        ))}
      </div>
      <p>{t('helpRules')}</p>
      <p className="mw-device mw-for-touch">{t('helpTouch')}</p>
      <p className="mw-device mw-for-mouse">{t('helpMouse')}</p>
      <dl className="mw-keys mw-for-keyboard">
        {rows.map(([label, keys]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key} className="mw-key">
                  {key}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {hasAllAids && <p className="mw-note">{t('helpAssisted')}</p>}
    </>
  );
}
