import type { ScreenshotGrid } from 'minewise/screenshot';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { editor } from '../../locales/en.json?editor';
import type { Draft, DraftPicture } from '../storage/draft.ts';
import { useTexts } from '../texts/index.ts';
import { sizeIn } from './draft.ts';
import { PictureView, type Box } from './PictureView.tsx';

interface GridFormProps {
  readonly draft: Draft;
  readonly picture: DraftPicture;
  readonly onRead: (grid: ScreenshotGrid) => void;
  readonly onCancel: () => void;
}

const CORNERS = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'] as const;
type Corner = (typeof CORNERS)[number];

/** No symbol can be read in a smaller cell. */
const SMALLEST_CELL = 4;

const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const pointOf = ({ x, y, width, height }: Box, corner: Corner): [number, number] => [
  corner.endsWith('Left') ? x : x + width,
  corner.startsWith('top') ? y : y + height,
];

/** The whole screenshot under a grid, whose corners the player drags onto the board's. */
export function GridForm({ draft, picture, onRead, onCancel }: GridFormProps): ReactNode {
  const t = useTexts(editor);
  const frame = useRef<HTMLDivElement>(null);
  const side = Math.min(picture.width, picture.height) * 0.6;
  const centred = { x: (picture.width - side) / 2, y: (picture.height - side) / 2 };
  const [box, setBox] = useState(picture.box ?? { ...centred, width: side, height: side });
  const [fields, setFields] = useState({ width: `${draft.width}`, height: `${draft.height}` });
  // Until the player types a count, the cells that were found keep their size and grow in number.
  const [found, setFound] = useState(picture.box);
  const size = sizeIn(fields);
  const isReadable =
    size && Math.min(box.width / size.width, box.height / size.height) >= SMALLEST_CELL;

  function moveCorner(corner: Corner, toX: number, toY: number): void {
    const [fixedX, fixedY] = pointOf(box, CORNERS[3 - CORNERS.indexOf(corner)]);
    const span = (fixed: number, to: number, isStart: boolean, end: number): [number, number] =>
      isStart
        ? [Math.max(Math.min(to, fixed - SMALLEST_CELL), 0), fixed]
        : [fixed, Math.min(Math.max(to, fixed + SMALLEST_CELL), end)];
    const [x, right] = span(fixedX, toX, corner.endsWith('Left'), picture.width);
    const [y, bottom] = span(fixedY, toY, corner.startsWith('top'), picture.height);
    const next = { x, y, width: right - x, height: bottom - y };
    setBox(next);
    if (!found) return;
    const count = (name: 'width' | 'height'): string =>
      `${Math.max(Math.round((draft[name] * next[name]) / found[name]), 1)}`;
    setFields({ width: count('width'), height: count('height') });
  }

  function drag(
    corner: Corner,
    { currentTarget, pointerId, clientX, clientY }: PointerEvent,
  ): void {
    const shown = frame.current?.getBoundingClientRect();
    if (!shown || !currentTarget.hasPointerCapture(pointerId)) return;
    const scale = picture.width / shown.width;
    moveCorner(corner, (clientX - shown.left) * scale, (clientY - shown.top) * scale);
  }

  function nudge(corner: Corner, event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const [x, y] = pointOf(box, corner);
    const pixels = event.shiftKey ? 10 : 1;
    moveCorner(corner, x + step[0] * pixels, y + step[1] * pixels);
  }

  const lines = (count: number, line: (share: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => line(index / count)).join('');
  const path =
    lines(size?.width ?? 1, (share) => `M${box.x + share * box.width} ${box.y}v${box.height}`) +
    lines(size?.height ?? 1, (share) => `M${box.x} ${box.y + share * box.height}h${box.width}`);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (size && isReadable) onRead({ ...size, box });
      }}
    >
      <p role="status" className="page-editor-status" data-tone={isReadable ? undefined : 'bad'}>
        {t(isReadable ? 'dragCorners' : 'badGrid')}
      </p>
      <div className="page-grid-frame" ref={frame}>
        <PictureView picture={picture} role="img" aria-label={t('yourPicture')}>
          <path d={path} className="page-picture-line" />
        </PictureView>
        {CORNERS.map((corner, index) => {
          const [x, y] = pointOf(box, corner);
          return (
            <button
              key={corner}
              ref={index === 0 ? focus : undefined}
              type="button"
              className="page-corner"
              aria-label={t(`corner.${corner}`)}
              style={{
                left: `${(100 * x) / picture.width}%`,
                top: `${(100 * y) / picture.height}%`,
              }}
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={(event) => drag(corner, event)}
              onKeyDown={(event) => nudge(corner, event)}
            />
          );
        })}
      </div>
      <div className="mw-dialog-foot page-editor-foot">
        <div className="page-editor-fields">
          {(['width', 'height'] as const).map((name) => (
            <label key={name}>
              {t(`positionField.${name}`)}
              <input
                className="mw-input"
                inputMode="numeric"
                autoComplete="off"
                value={fields[name]}
                onChange={({ target }) => {
                  setFound(undefined);
                  setFields({ ...fields, [name]: target.value });
                }}
              />
            </label>
          ))}
        </div>
        <div className="page-buttons">
          <button type="button" className="mw-button" onClick={onCancel}>
            {t('cancel')}
          </button>
          <button className="mw-button" data-primary>
            {t('readAgain')}
          </button>
        </div>
      </div>
    </form>
  );
}

const focus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });
