import { GameDialog } from 'minewise';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { calendar } from '../../locales/en.json?calendar';
import { useQuery } from '../components/use-query.ts';
import { addDays, dailyLogic, weekdayOf } from '../storage/dates.ts';
import { dailyGames } from '../storage/daily.ts';
import { dateOf } from '../storage/dates.ts';
import type { Store } from '../storage/store.ts';
import type { Summary } from '../storage/summary.ts';
import { noonOf, timeText } from '../texts/format.ts';
import { useTexts, type Texts } from '../texts/index.ts';
import './calendar.css';

interface CalendarDialogProps {
  readonly store: Store;
  readonly onPlay: (date: string) => void;
  readonly onClose: () => void;
}

const DAYS_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

const monthOf = (date: string): string => date.slice(0, 7);

/** A month of daily boards with their results. Any up to today's can be played. */
export function CalendarDialog({ store, onPlay, onClose }: CalendarDialogProps): ReactNode {
  const t = useTexts(calendar);
  const today = dateOf(new Date());
  const { data: results } = useQuery(store, dailyGames);
  const [cursor, setCursor] = useState(today);
  const first = `${monthOf(cursor)}-01`;
  const daysFrom = (date: string, count: number): string[] =>
    Array.from({ length: count }, (_, days) => addDays(date, days));
  const days = daysFrom(first, 31).filter((date) => monthOf(date) === monthOf(first));
  const nextMonth = addDays(first, days.length);

  // Focus goes to the day as the dialog opens and after an arrow key, but not after a month's button.
  const focused = useRef<HTMLButtonElement>(null);
  const takesFocus = useRef(true);
  useEffect(() => {
    if (takesFocus.current) focused.current?.focus();
  }, [cursor]);
  const moveTo = (date: string, byKey: boolean): void => {
    takesFocus.current = byKey;
    if (date <= today) setCursor(date);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = DAYS_BY_KEY[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(addDays(cursor, step), true);
  };
  const turn = (label: string, arrow: string, to: string): ReactNode => (
    <button
      type="button"
      className="mw-button"
      aria-label={label}
      aria-disabled={to > today}
      onClick={() => moveTo(to, false)}
    >
      {arrow}
    </button>
  );

  return (
    <GameDialog title={t('calendar')} className="page-calendar" onClose={onClose}>
      <div className="page-month">
        {turn(t('previousMonth'), '‹', addDays(first, -1))}
        <h3 aria-live="polite">{t.date(noonOf(first), { month: 'long', year: 'numeric' })}</h3>
        {turn(t('nextMonth'), '›', nextMonth)}
      </div>
      <div className="page-days">
        {daysFrom(addDays(first, -weekdayOf(first)), 7).map((date) => (
          <span key={date} className="mw-note" aria-hidden>
            {t.date(noonOf(date), { weekday: 'short' })}
          </span>
        ))}
        {days.map((date) => {
          const result = results?.get(date);
          return (
            <button
              key={date}
              type="button"
              ref={date === cursor ? focused : undefined}
              style={{ gridColumn: weekdayOf(date) + 1 }}
              tabIndex={date === cursor ? 0 : -1}
              disabled={date > today}
              aria-current={date === today ? 'date' : undefined}
              aria-label={describeDay(date, result, t)}
              title={describeDay(date, result, t)}
              data-won={result?.won}
              data-late={result?.late}
              onKeyDown={onKeyDown}
              onClick={() => onPlay(date)}
            >
              {Number(date.slice(-2))}
              <span>{result && (result.won ? '✓' : '✕')}</span>
            </button>
          );
        })}
      </div>
      <p className="mw-note">{t.sentences([t('calendarLogic'), t('calendarNote')])}</p>
    </GameDialog>
  );
}

function describeDay(date: string, result: Summary | undefined, t: Texts<'calendar'>): string {
  const day = t('calendarDay', { date: noonOf(date), logic: dailyLogic(date) });
  if (!result) return day;
  const { won, late = false, timeMs } = result;
  const outcome = won
    ? t('calendarWon', { late, time: timeText(timeMs, t) })
    : t('calendarLost', { late });
  return t.sentences([day, outcome]);
}
