import { useId, useRef, useState, type ReactNode } from 'react';
import { useLayoutEffect } from '../../../board/hooks.ts';
import { LIMITS, PRESETS, type Size } from '../../../core/size.ts';
import { dialogs } from '../../../locales/en.json?dialogs';
import { useGame, useTexts } from '../../game/context.ts';
import { sizeText, type Texts } from '../../game/texts.ts';
import { ItemList } from '../../kit/ItemList.tsx';
import { fitScreen } from './fit-screen.ts';

const FIELDS = { width: 'width', height: 'height', mineCount: 'mines' } as const;
const NAMES = Object.keys(FIELDS) as (keyof Size)[];
const FIRST_CUSTOM_SIZE: Size = { width: 30, height: 20, mineCount: 120 };

/** The Windows presets, a board that fits the screen, and a board of any size. */
export function Sizes({ onChoose }: { readonly onChoose: (size: Size) => void }): ReactNode {
  const t = useTexts(dialogs);
  const { cellSize, customSize = FIRST_CUSTOM_SIZE, changeSettings } = useGame();
  const id = useId();
  const [typed, setTyped] = useState<SizeFields>({
    width: String(customSize.width),
    height: String(customSize.height),
    mineCount: String(customSize.mineCount),
  });
  const [tried, setTried] = useState(false);
  const { size, errors } = readSize(typed, t);
  const invalid = NAMES.find((name) => errors[name]);

  const heading = useRef<HTMLHeadingElement>(null);
  const [fitting, setFitting] = useState<Size>();
  useLayoutEffect(() => {
    const game = heading.current?.closest('[data-minewise]');
    if (game) setFitting(fitScreen(game, cellSize));
  }, [cellSize]);

  const densityOf = ({ width, height, mineCount }: Size): string =>
    t.percent(mineCount / (width * height), 1);

  const item = (name: string, offered: Size): ReactNode => (
    <button key={name} type="button" className="mw-item" onClick={() => onChoose(offered)}>
      {name}{' '}
      <span className="mw-note">
        {sizeText(offered, t)} · {t('mineCount', { mines: offered.mineCount })} ·{' '}
        {densityOf(offered)}
      </span>
    </button>
  );

  // Not a <form>: the game may itself be inside one of the host's.
  function start(): void {
    setTried(true);
    if (invalid) return document.getElementById(id + invalid)?.focus();
    changeSettings({ customSize: size });
    onChoose(size);
  }

  return (
    <>
      <ItemList>
        {(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) =>
          item(t(name), PRESETS[name]),
        )}
        {fitting && item(t('fitScreen'), fitting)}
      </ItemList>
      <h3 ref={heading}>{t('custom')}</h3>
      <div className="mw-fields">
        {NAMES.map((name) => (
          <div key={name}>
            <label htmlFor={id + name}>{t(FIELDS[name])}</label>
            <input
              id={id + name}
              className="mw-input"
              inputMode="numeric"
              autoComplete="off"
              value={typed[name]}
              aria-invalid={tried && Boolean(errors[name])}
              aria-describedby={`${id + name}-fault`}
              onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
                event.preventDefault();
                start();
              }}
            />
            <p id={`${id + name}-fault`} className="mw-fault" aria-live="polite">
              {tried && errors[name]}
            </p>
          </div>
        ))}
      </div>
      <div className="mw-dialog-foot">
        <p className="mw-note">{!invalid && t('density', { share: densityOf(size) })}</p>
        <button type="button" className="mw-button" data-primary="" onClick={start}>
          {t('start')}
        </button>
      </div>
    </>
  );
}

type SizeFields = Readonly<Record<keyof Size, string>>;

/** Reads digits as people type them: full-width, or with stray spaces. Anything else is NaN. */
function readWhole(text: string): number {
  const digits = text.normalize('NFKC').replace(/\s/g, '');
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** The size that was typed, and a message for each field that makes it impossible. */
function readSize(
  typed: SizeFields,
  t: Texts<'dialogs'>,
): { size: Size; errors: Partial<SizeFields> } {
  const [width, height, mineCount] = [typed.width, typed.height, typed.mineCount].map(readWhole);
  const size = { width, height, mineCount };
  const cells = width * height;
  const check = (value: number, most: number): string | undefined =>
    value >= 1 && value <= most ? undefined : t('outOfRange', { min: 1, max: most });

  const errors = { width: check(width, LIMITS.side), height: check(height, LIMITS.side) };
  if (!errors.width && !errors.height) {
    if (cells > LIMITS.cells) errors.height = t('tooManyCells', { cells, most: LIMITS.cells });
    if (cells < 2) errors.height = t('tooFewCells');
  }
  const room = errors.width || errors.height ? LIMITS.cells : cells;
  return { size, errors: { ...errors, mineCount: check(mineCount, room - 1) } };
}
