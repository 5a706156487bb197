import type { ReactNode } from 'react';
import { useGame } from '../../game/context.ts';
import type { Texts } from '../../game/texts.ts';
import { Picture } from '../../kit/Picture.tsx';

/** A skin of the host's goes by its own name. */
function skinName(skin: string, t: Texts): string {
  const names = { classic: t('skinClassic'), modern: t('skinModern'), bevel: t('skinBevel') };
  return Object.hasOwn(names, skin) ? names[skin as keyof typeof names] : skin;
}

/** The skins, each with a picture of `rows`. Buttons, unlike radios, leave the game's keys working. */
export function SkinPicker({ rows }: { readonly rows: string }): ReactNode {
  const { t, skin: skinInUse, skins, changeSettings } = useGame();
  return (
    <div className="mw-skins" role="group" aria-label={t('skin')}>
      {skins.map((skin) => (
        <button
          key={skin}
          type="button"
          className="mw-skin"
          aria-pressed={skin === skinInUse}
          onClick={() => changeSettings({ skin })}
        >
          <Picture rows={rows} skin={skin} />
          {skinName(skin, t)}
        </button>
      ))}
    </div>
  );
}
