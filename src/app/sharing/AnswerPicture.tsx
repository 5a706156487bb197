import { BoardView, type Skin } from 'minewise/board';
import type { Position } from 'minewise/core';
import { useCallback, useState, type ReactNode } from 'react';
import { sharing } from '../../locales/en.json?sharing';
import type { ProofSlide } from '../../explain/describe.ts';
import { ProofLines } from '../../explain/ProofLines.tsx';
import { download } from '../components/download.ts';
import { useTexts } from '../texts/index.ts';
import type { Answer } from './answer.ts';

interface AnswerPictureProps {
  readonly position: Position;
  readonly answer?: Answer;
  readonly skin?: Skin;
}

/** A longer proof shows only its conclusions. The link and the text have every step. */
const MOST_STEPS = 6;
/** Phones refuse a canvas that is much larger than this along a side. */
const LONGEST_SIDE = 4096;

/** The position with its marks and words, as a PNG to copy, share or save. */
export function AnswerPicture({ position, answer, skin }: AnswerPictureProps): ReactNode {
  const t = useTexts(sharing);
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  const [outcome, setOutcome] = useState<'copied' | 'saveInstead' | 'noPicture'>();
  const draw = useCallback((card: HTMLElement | null) => {
    if (card) toPng(card).then(setPicture, () => setOutcome('noPicture'));
  }, []);
  const [first, ...steps] = answer?.slides ?? [];
  const cellSize = Math.min(Math.floor(2000 / Math.max(position.width, position.height)), 36);
  const file = picture?.file;

  async function copy(png: File): Promise<void> {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
      setOutcome('copied');
    } catch {
      setOutcome('saveInstead');
    }
  }
  const button = (label: string, onClick: () => void): ReactNode => (
    <button type="button" className="mw-button" onClick={onClick}>
      {label}
    </button>
  );

  return (
    <div className="page-copy page-answer-picture" role="group" aria-label={t('answerPicture')}>
      {picture && <img src={picture.url} alt={answer?.title ?? t('answerPicture')} />}
      {file && (
        <div className="page-buttons">
          {button(t('copyPicture'), () => void copy(file))}
          {navigator.canShare?.({ files: [file] })
            ? // It rejects when the player cancels.
              button(
                t('share'),
                () => void navigator.share({ files: [file] }).catch(() => undefined),
              )
            : button(t('savePicture'), () => download(file))}
        </div>
      )}
      <p className="mw-note" aria-live="polite" data-outcome={outcome}>
        {outcome && t(outcome)}
      </p>
      {!picture && (
        <div className="page-offscreen" inert>
          <div ref={draw} className="page-answer-card">
            {answer && <b>{answer.title}</b>}
            <BoardView {...{ position, skin, cellSize }} marks={first?.marks} />
            {first && <ProofLines lines={first.lines} />}
            {(steps.length <= MOST_STEPS ? steps : []).map((step, index) => (
              <div key={index} className="page-answer-step">
                <BoardView
                  {...around(position, step)}
                  skin={skin}
                  cellSize={Math.min(cellSize, 30)}
                />
                <ProofLines lines={step.lines} />
              </div>
            ))}
            <small>Minewise</small>
          </div>
        </div>
      )}
    </div>
  );
}

/** The part of the position that a slide marks. */
function around(
  position: Position,
  { marks }: ProofSlide,
): Pick<ProofSlide, 'marks'> & { position: Position } {
  const marked = Object.keys(marks).map(Number);
  const range = (places: number[], length: number): number[] =>
    [...Array(length).keys()].slice(Math.max(Math.min(...places) - 1, 0), Math.max(...places) + 2);
  const columns = range(
    marked.map((cell) => cell % position.width),
    position.width,
  );
  const rows = range(
    marked.map((cell) => Math.floor(cell / position.width)),
    position.height,
  );
  const cells = rows.flatMap((row) => columns.map((column) => row * position.width + column));
  if (cells.length === 0) return { position, marks };
  return {
    position: {
      width: columns.length,
      height: rows.length,
      cells: cells.map((cell) => position.cells[cell]),
    },
    marks: Object.fromEntries(cells.map((cell, index) => [index, marks[cell]])),
  };
}

/** Has the browser draw an element with the page's own styles, so that every skin and mark is right. */
async function toPng(element: HTMLElement): Promise<{ file: File; url: string }> {
  // The dialog around it has no size until it has opened.
  await new Promise(requestAnimationFrame);
  const { offsetWidth: width, offsetHeight: height } = element;
  const style = document.createElement('style');
  const sheets = [...document.styleSheets].filter(
    ({ href }) => !href || href.startsWith(location.origin),
  );
  style.textContent = sheets
    .flatMap(({ cssRules }) => [...cssRules].map((rule) => rule.cssText))
    .join('');
  const xml = [style, element].map((node) => new XMLSerializer().serializeToString(node)).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${xml}</foreignObject></svg>`;
  const image = new Image();
  // From a blob's address it would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();

  const scale = Math.min(2, LONGEST_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const url = canvas.toDataURL();
  const png = await (await fetch(url)).blob();
  return { file: new File([png], 'minewise.png', { type: png.type }), url };
}
