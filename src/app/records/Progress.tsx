import { useState, type ReactNode } from 'react';
import { records } from '../../locales/en.json?records';
import { useTexts } from '../texts/index.ts';
import { dateTimeText, timeText } from '../texts/format.ts';
import type { Stretch } from './statistics.ts';

/** The top of the scale, in seconds: a round number whose half is round too. */
function scaleFor(seconds: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(seconds, 1)));
  return unit * ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= seconds) ?? 10);
}

/** A chart of winning times and of the record as it fell, with the same figures as a table. */
export function Progress({ stretches }: { readonly stretches: readonly Stretch[] }): ReactNode {
  const t = useTexts(records);
  const [showsTable, setShowsTable] = useState(false);
  const first = stretches[0];
  const last = stretches[stretches.length - 1];
  const top = scaleFor(Math.max(...stretches.map(({ meanMs }) => meanMs)) / 1000);
  // In per cent, so that the chart takes any width and its dots stay round.
  const x = (index: number): number => (100 * index) / (stretches.length - 1);
  const y = (ms: number): number => 100 - ms / top / 10;
  const record = stretches.map(({ recordMs }, index) => `H${x(index)}V${y(recordMs)}`).join('');
  const series = first.to > 1 ? t('meanOf', { wins: first.to }) : t('eachWin');

  return (
    <section className="page-progress">
      <div className="page-legend">
        <h3>{t('progress')}</h3>
        <span data-series="wins">{series}</span>
        <span data-series="record">{t('record')}</span>
      </div>
      <svg
        role="img"
        aria-label={t('chart', {
          wins: last.to,
          first: timeText(first.meanMs, t),
          last: timeText(last.meanMs, t),
          best: timeText(last.recordMs, t),
        })}
      >
        {[0, top / 2, top].map((seconds) => (
          <g key={seconds}>
            <line x2="100%" y1={`${y(seconds * 1000)}%`} y2={`${y(seconds * 1000)}%`} />
            <text x={-8} y={`${y(seconds * 1000)}%`} dy="0.35em" textAnchor="end">
              {t('seconds', { seconds: t.number(seconds, seconds % 1 ? 1 : 0) })}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={`M0 ${y(first.recordMs)}${record}`} />
        </svg>
        {stretches.map(({ from, meanMs }, index) => (
          <circle key={from} cx={`${x(index)}%`} cy={`${y(meanMs)}%`} r={3}>
            <title>{timeText(meanMs, t)}</title>
          </circle>
        ))}
        <text y="100%" dy="1.4em">
          {dateTimeText(first.finishedAt, t)}
        </text>
        <text x="100%" y="100%" dy="1.4em" textAnchor="end">
          {dateTimeText(last.finishedAt, t)}
        </text>
      </svg>
      <details onToggle={({ currentTarget }) => setShowsTable(currentTarget.open)}>
        <summary>{t('asTable')}</summary>
        {showsTable && (
          <table className="page-table" aria-label={t('progress')}>
            <thead>
              <tr>
                {[t('wins'), series, t('record'), t('date')].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {stretches.map(({ from, to, meanMs, recordMs, finishedAt }) => (
                <tr key={from}>
                  <td>{from === to ? to : `${from}–${to}`}</td>
                  <td>{timeText(meanMs, t)}</td>
                  <td>{timeText(recordMs, t)}</td>
                  <td>{dateTimeText(finishedAt, t)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
    </section>
  );
}
