import { memo } from 'react';
import type { Attempt } from '../../../core/attempt.ts';
import type { Game } from '../../../core/game.ts';
import { gameMetrics } from '../../../core/metrics.ts';
import { useGame } from '../../game/context.ts';
import { secondsText } from '../../game/texts.ts';

interface FiguresProps extends Pick<Attempt, 'clicks'> {
  readonly game: Game;
}

/** The figures that fast players compare. One that cannot be known is left out. */
export const Figures = memo(function Figures({ game, clicks }: FiguresProps) {
  const { t } = useGame();
  const metrics = gameMetrics({ ...game, clicks });
  const { bbbv, bbbvSolved, bbbvPerSecond, ioe, throughput, openings, estimatedMs } = metrics;
  const solved = bbbvSolved === bbbv ? `${bbbv}` : `${bbbvSolved}/${bbbv}`;
  const figures = [
    [t('bbbv'), solved],
    [t('bbbvPerSecond'), bbbvPerSecond !== undefined && t.number(bbbvPerSecond, 2)],
    [t('ioe'), ioe !== undefined && t.number(ioe, 2)],
    [t('throughput'), throughput !== undefined && t.number(throughput, 2)],
    [t('openings'), openings !== undefined && `${openings}`],
    [
      t('estimatedTime'),
      estimatedMs !== undefined && t('seconds', { seconds: secondsText(estimatedMs, t, 1) }),
    ],
  ] as const;
  return (
    <dl className="mw-figures">
      {figures.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
});
