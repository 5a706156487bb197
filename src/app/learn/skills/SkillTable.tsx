import { BoardView } from 'minewise/board';
import { parsePosition } from 'minewise/core';
import { TECHNIQUES, type SkillsSummary, type Technique } from 'minewise/solver';
import { useMemo, type ReactNode } from 'react';
import { rateText, timeText } from '../../texts/format.ts';
import { useLearn } from '../LearnProvider.ts';

/** A few cells by which to recognise each technique. */
const ICONS: Record<Technique, string> = {
  'all-mines': '??\n22',
  'all-safe': 'F?\n1?',
  'no-mines-left': '?F\nF2',
  '1-1': '???\n111',
  '1-2': '???\n122',
  '1-2-1': '???\n121',
  '1-2-2-1': '????\n1221',
  hole: '?1?\n111',
  corner: '??2\n?22',
  'three-numbers': '??1?\n212?',
  chain: '1??1\n?22?',
  'mine-count': '??1\n??1',
  'what-if': 'Q?2\n?21',
};

/** With fewer cases a percentage would seem more exact than it is, so the count is shown. */
const MANY_CASES = 100;

const ARROWS = { better: '↗', steady: '→', worse: '↘' };

/** A row for each level, and under it one for each technique, whose name practises it. */
export function SkillTable({ summary }: { readonly summary: SkillsSummary }): ReactNode {
  const { t } = useLearn();
  return (
    <div className="learn-card skills-table">
      <table>
        <thead>
          <tr className="mw-note">
            <th scope="col">{t('skillColumn.technique')}</th>
            <th scope="col">{t('skillColumn.games')}</th>
            <th scope="col">{t('skillColumn.time')}</th>
            <th scope="col">{t('skillColumn.trend')}</th>
            <th scope="col">{t('skillColumn.puzzles')}</th>
          </tr>
        </thead>
        {summary.levels.map(({ level, ...pooled }) => (
          <tbody key={level}>
            <tr className="skills-level">
              <th scope="row">{t(`level.${level}`)}</th>
              <FigureCells figures={pooled} />
            </tr>
            {summary.skills
              .filter((_, index) => TECHNIQUES[index].level === level)
              .map(({ technique, ...figures }) => (
                <tr key={technique}>
                  <th scope="row">
                    <TechniqueName technique={technique} />
                  </th>
                  <FigureCells figures={figures} />
                </tr>
              ))}
          </tbody>
        ))}
      </table>
      <p className="mw-note">{t('luckNote')}</p>
    </div>
  );
}

function TechniqueName({ technique }: { readonly technique: Technique }): ReactNode {
  const { t, settings, send } = useLearn();
  const position = useMemo(() => parsePosition(ICONS[technique], { mineCount: 2 }), [technique]);
  const name = t(`technique.${technique}`);
  return (
    <div className="skills-technique">
      <div className="skills-icon" aria-hidden>
        <BoardView position={position} skin={settings.skin} cellSize={15} />
      </div>
      <button
        type="button"
        title={t('practiseOn', { name })}
        onClick={() => send({ type: 'task.start', task: { kind: 'puzzles', technique } })}
      >
        {name}
      </button>
    </div>
  );
}

function FigureCells({
  figures,
}: {
  readonly figures: Omit<SkillsSummary['levels'][number], 'level'>;
}): ReactNode {
  const { t } = useLearn();
  const { cameUp, found, enough, ms, trend, puzzles } = figures;
  const countOf = (score: typeof puzzles): string => (score.cameUp > 0 ? t('outOf', score) : '–');
  return (
    <>
      <td>
        <div className="skills-found">
          <span className={enough ? 'skills-bar' : undefined} aria-hidden>
            {enough && <span style={{ width: `${(100 * found) / cameUp}%` }} />}
          </span>
          <span>{cameUp >= MANY_CASES ? rateText(found / cameUp, t) : countOf(figures)}</span>
        </div>
      </td>
      <td>{ms === null ? '–' : timeText(ms, t, ms < 9950 ? 1 : 0)}</td>
      <td className="skills-trend" data-trend={trend}>
        <span aria-hidden>{trend ? ARROWS[trend] : '–'}</span>{' '}
        <span>{trend && t(`trend.${trend}`)}</span>
      </td>
      <td>{countOf(puzzles)}</td>
    </>
  );
}
