import type { Marks, Skin } from 'minewise/board';
import type { Position } from 'minewise/core';
import { useEffect, useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { editor } from '../../locales/en.json?editor';
import type { CellValue, Draft } from '../storage/draft.ts';
import { useTexts } from '../texts/index.ts';
import {
  boardOf,
  cleared,
  cutOf,
  isBlank,
  lookalikes,
  positionOf,
  withCells,
  withField,
  type Field,
} from './draft.ts';
import { DraftBoard } from './DraftBoard.tsx';
import { Palette } from './Palette.tsx';
import { PictureButtons } from './PictureButtons.tsx';
import { cellBox, PictureView, widened } from './PictureView.tsx';
import { useFault, type FindFault } from './use-fault.ts';

export interface DraftFormProps {
  readonly draft: Draft;
  readonly skin?: Skin;
  readonly findFault: FindFault;
  readonly onChange: (draft: Draft) => void;
  /** Absent while there is nothing to undo. */
  readonly onUndo?: () => void;
  readonly onOpen: (content: Blob | string) => void;
  readonly onStudy: (position: Position, withAnswer: boolean) => void;
  readonly onAdjustGrid: () => void;
}

/** What is said of the last thing that the player did, for as long as `draft` is on show. */
interface Remark {
  readonly draft: Draft;
  readonly text: string;
  /** The draft as it would be had one cell changed, without those that look like it. */
  readonly alone?: Draft;
}

/** Enters a position by hand, or corrects one that was read from a picture or a text. */
export function DraftForm(props: DraftFormProps): ReactNode {
  const { draft, skin, onChange } = props;
  const { picture, doubtful, width, height, rows } = draft;
  const t = useTexts(editor);
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [wantedCursor, setCursor] = useState(doubtful[0] ?? 0);
  const [remark, setRemark] = useState<Remark>();
  // The board must not move when its first cell is entered.
  const [startedBlank] = useState(() => isBlank(draft) && !picture);
  // A board that is being corrected has no brush at first, so that pressing a cell only selects it.
  const [chosenBrush, setBrush] = useState<CellValue | undefined>(isBlank(draft) ? 1 : undefined);
  const [hasSelected, setSelected] = useState(false);
  const { fault, checkNow } = useFault(draft, props.findFault, t);
  const board = useMemo(() => boardOf({ width, height, rows }), [width, height, rows]);
  const cursor = Math.min(wantedCursor, board.cells.length - 1);
  const box = picture?.box;
  const brush = box ? undefined : chosenBrush;
  const correctsCell = Boolean(box) || (brush === undefined && hasSelected);
  const question = draft.unclear.at(0);
  const marks = useMemo(
    (): Marks =>
      Object.fromEntries([
        ...(question?.cells ?? doubtful).map((cell) => [cell, { highlighted: true }]),
        ...(question ? [] : (fault?.cells ?? [])).map((cell) => [cell, 'broken']),
      ]),
    [question, doubtful, fault?.cells],
  );

  const focus = (selector: string): void =>
    form.current?.querySelector<HTMLElement>(selector)?.focus();
  useEffect(() => focus(question ? '.page-question button' : '[data-cursor]'), [question]);

  function showCell(cell: number): void {
    setCursor(cell);
    const cells = form.current?.querySelectorAll('[role=gridcell]');
    cells?.[cell].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function enter(cell: number, value: CellValue): void {
    const cells = lookalikes(draft, cell);
    const next = withCells(draft, cells, value);
    onChange(next);
    if (cells.length > 1 && value !== board.cells[cell]) {
      const text = t('lookalikesChanged', { count: cells.length - 1 });
      setRemark({ draft: next, text, alone: withCells(draft, [cell], value) });
    }
    if (doubtful.includes(cell) && next.doubtful.length > 0) showCell(next.doubtful[0]);
  }

  async function study(withAnswer: boolean): Promise<void> {
    if (question) return focus('.page-question button');
    const found = await checkNow();
    if (!found) return props.onStudy(positionOf(draft), withAnswer);
    if (found.cells) showCell(found.cells[0]);
    focus(found.field ? `[name=${found.field}]` : '[data-cursor]');
  }

  const said = remark?.draft === draft ? remark : undefined;
  const { alone } = said ?? {};
  const instruction = (): string => {
    if (!picture) return t(startedBlank ? 'enterByHand' : 'checkSides');
    if (!box) return t('noBoardInPicture');
    return doubtful.length > 0 ? t('checkDoubtful', { count: doubtful.length }) : t('checkPicture');
  };
  const fields: Field[] = box ? ['mineCount'] : ['width', 'height', 'mineCount'];

  return (
    <form
      ref={form}
      style={{ '--page-columns': width, '--page-rows': height } as object}
      onSubmit={(event) => {
        event.preventDefault();
        void study(true);
      }}
    >
      {startedBlank && <PictureButtons isFirst onOpen={props.onOpen} />}
      {question ? (
        <div className="page-editor-status page-question">
          <p>{t('whatIsSymbol', { symbol: question.symbol.trim() || 'space' })}</p>
          <Palette
            label={t('whatIsSymbol', { symbol: question.symbol.trim() || 'space' })}
            values={question.meanings}
            onChoose={(value) => onChange(withCells(draft, question.cells, value))}
          />
        </div>
      ) : (
        <p
          id={`${id}status`}
          role="status"
          className="page-editor-status"
          data-tone={fault && !said && 'bad'}
        >
          {said?.text ?? fault?.text ?? instruction()}{' '}
          {alone && (
            <button type="button" className="page-link" onClick={() => onChange(alone)}>
              {t('onlyThisCell')}
            </button>
          )}
          {picture && !alone && (
            <button type="button" className="page-link" onClick={props.onAdjustGrid}>
              {t(box ? 'adjustGrid' : 'placeGrid')}
            </button>
          )}
        </p>
      )}
      <div className="page-compare">
        {picture && (
          <PictureView
            className="page-picture"
            role="img"
            aria-label={t('yourPicture')}
            picture={picture}
            crop={box && widened(box, box.width / width, picture)}
          >
            {box && <rect className="page-picture-line" {...cellBox(box, board, cursor)} />}
          </PictureView>
        )}
        <DraftBoard
          {...{ board, marks, skin, cursor }}
          cut={cutOf(draft)}
          describedBy={`${id}help`}
          brush={brush}
          typesOn={!box}
          onSelect={() => setSelected(true)}
          onCursorChange={setCursor}
          onEnter={enter}
          onCutChange={(cut) => onChange({ ...draft, cut })}
          onUnknownKey={(key) => setRemark({ draft, text: t('unknownKey', { key }) })}
        />
      </div>
      <p id={`${id}help`} className="mw-note page-keyboard-help">
        {t(box ? 'typeToCorrect' : 'typeToEnter')}
      </p>
      <div className="page-editor-fields">
        {fields.map((name) => (
          <label key={name}>
            {t(`positionField.${name}`)}
            <input
              className="mw-input"
              name={name}
              inputMode="numeric"
              autoComplete="off"
              placeholder={name === 'mineCount' ? t('optional') : undefined}
              aria-invalid={fault?.field === name}
              aria-describedby={fault?.field === name ? `${id}status` : undefined}
              value={draft.fields[name]}
              onChange={({ target }) => onChange(withField(draft, name, target.value))}
            />
          </label>
        ))}
      </div>
      {!startedBlank && <PictureButtons isFirst={false} onOpen={props.onOpen} />}
      <div className="mw-dialog-foot page-editor-foot">
        <div className="page-editor-values">
          {box && (
            <PictureView
              className="page-cell-picture"
              aria-hidden
              picture={picture}
              crop={cellBox(box, board, cursor)}
            />
          )}
          <Palette
            label={t(correctsCell ? 'selectedValue' : 'cellValue')}
            chosen={correctsCell ? board.cells[cursor] : brush}
            onChoose={correctsCell ? (value) => enter(cursor, value) : setBrush}
          />
        </div>
        <div className="page-buttons">
          <button
            type="button"
            className="page-link"
            aria-disabled={!props.onUndo}
            onClick={props.onUndo}
          >
            {t('undo')}
          </button>
          <button type="button" className="page-link" onClick={() => onChange(cleared(draft))}>
            {t('coverAll')}
          </button>
        </div>
        <div className="page-buttons">
          <button type="button" className="mw-button" onClick={() => void study(false)}>
            {t('showOdds')}
          </button>
          <button className="mw-button" data-primary>
            {t('findMove')}
          </button>
        </div>
      </div>
    </form>
  );
}
