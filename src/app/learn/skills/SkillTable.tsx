import { BoardView, type Skin } from 'minewise/board';
import { parsePosition } from 'minewise/core';
import type { SkillsSummary, Technique } from 'minewise/solver';
import { useMemo, type ReactNode } from 'react';
import { useLearnTexts } from '../texts.ts';
import { rateText, timeText } from '../../texts/format.ts';

type Skill = SkillsSummary['skills'][number];

interface SkillTableProps {
  readonly skills: readonly Skill[];
  readonly skin?: Skin;
  readonly techniqueNames: Readonly<Record<Technique, string>>;
  readonly onPractise: (technique: Technique) => void;
}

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

const ARROWS = { better: '↗', steady: '→', worse: '↘' };

/** A row for each technique. Its name is a button that practises it. */
export function SkillTable({
  skills,
  skin,
  techniqueNames,
  onPractise,
}: SkillTableProps): ReactNode {
  const t = useLearnTexts();
  return (
    <div className="skills-card skills-table">
      <table>
        <thead>
          <tr className="mw-note">
            <th scope="col">{t('skillColumn.technique')}</th>
            <th scope="col">{t('skillColumn.cameUp')}</th>
            <th scope="col">{t('skillColumn.found')}</th>
            <th scope="col">{t('skillColumn.time')}</th>
            <th scope="col">{t('skillColumn.trend')}</th>
          </tr>
        </thead>
        <tbody>
          {skills.map((skill) => (
            <tr key={skill.technique}>
              <th scope="row">
                <div className="skills-technique">
                  <Icon technique={skill.technique} skin={skin} />
                  <button
                    title={t('practiseOn', { name: techniqueNames[skill.technique] })}
                    onClick={() => onPractise(skill.technique)}
                  >
                    {techniqueNames[skill.technique]}
                  </button>
                </div>
              </th>
              <td>{t.number(skill.cameUp)}</td>
              <Figures skill={skill} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Icon({
  technique,
  skin,
}: {
  readonly technique: Technique;
  readonly skin?: Skin;
}): ReactNode {
  const position = useMemo(() => parsePosition(ICONS[technique], { mineCount: 2 }), [technique]);
  return (
    <div className="skills-icon" aria-hidden>
      <BoardView position={position} skin={skin} cellSize={17} />
    </div>
  );
}

function Figures({ skill }: { readonly skill: Skill }): ReactNode {
  const t = useLearnTexts();
  const { cameUp, found, enough, ms, trend } = skill;
  if (!enough) {
    return (
      <td colSpan={3} className="skills-few mw-note">
        {cameUp === 0 ? t('notMetYet') : t('tooFewToTell')}
      </td>
    );
  }
  return (
    <>
      <td>
        <div className="skills-found">
          <span className="skills-bar" aria-hidden>
            <span style={{ width: `${(100 * found) / cameUp}%` }} />
          </span>
          <span>{rateText(found / cameUp, t)}</span>
        </div>
      </td>
      <td>{ms === null ? '–' : timeText(ms, t, ms < 9950 ? 1 : 0)}</td>
      <td className="skills-trend" data-trend={trend}>
        <span aria-hidden>{trend ? ARROWS[trend] : '–'}</span>{' '}
        <span>{trend && t(`trend.${trend}`)}</span>
      </td>
    </>
  );
}
