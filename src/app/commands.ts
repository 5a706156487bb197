import type { HostCommand } from 'minewise';
import { dailyLogic } from './storage/dates.ts';
import { dateOf } from './storage/dates.ts';
import { dailyDateOf } from './storage/saves.ts';
import type { MenuDialog, OpenRequest } from './machine/context.ts';
import type { PageActor } from './machine/machine.ts';
import { categoryName } from './records/category-name.ts';
import { categoryKey } from './storage/category.ts';
import type { Texts } from './texts/index.ts';
import type { HomeData } from './read-home.ts';
import { noonOf } from './texts/format.ts';

/** The page's tiles on home, its buttons on the result, and its items in the menu. */
export function createCommands(
  t: Texts,
  send: PageActor['send'],
  home?: HomeData,
  isDaily = false,
): HostCommand[] {
  const open = (request: OpenRequest) => () => send({ type: 'open', request });
  const dialog = (name: MenuDialog, ...places: HostCommand['places']): HostCommand => ({
    label: t(name === 'open' ? 'openFile' : name),
    group: t('yourGames'),
    places: [...places, 'menu'],
    onSelect: () => send({ type: 'dialog.open', name }),
  });
  const tile = { group: t('more'), places: ['gradeSelect', 'menu'] } as const;
  const game = home?.unfinished;
  const date = game && dailyDateOf(game);

  const commands: (HostCommand | undefined)[] = [
    dialog('records', 'gradeSelect'),
    dialog('share', 'result'),
    dialog('open'),
    dialog('backup'),
    {
      ...tile,
      label: t('learn'),
      detail: learnDetail(t, home),
      key: 'l',
      onSelect: () => send({ type: 'learn.open' }),
    },
    {
      ...tile,
      label: t('daily'),
      detail: dailyDetail(t, home),
      key: 'd',
      onSelect: open({ kind: 'daily' }),
    },
    { ...(isDaily ? dialog('calendar', 'result') : dialog('calendar')), group: t('more') },
    game && {
      label: t('continueGame'),
      detail: date ? t('dailyOf', { date: noonOf(date) }) : categoryName(categoryKey(game), t),
      places: ['gradeSelect'],
      onSelect: open({ kind: 'resume', id: game.id }),
    },
    {
      ...tile,
      label: t('position'),
      detail: t('positionDetail'),
      onSelect: open({ kind: 'draft' }),
    },
    {
      label: t('inspect'),
      group: t('more'),
      places: ['menu'],
      onSelect: () => send({ type: 'inspector.open' }),
    },
  ];
  return commands.filter((command) => command !== undefined);
}

function learnDetail(t: Texts, home?: HomeData): string {
  if (home?.mistakesDue) return t('mistakesToRetry', { count: home.mistakesDue });
  return home?.bestTimes || home?.hasLearnt ? t('learnMore') : t('learnFirst');
}

function dailyDetail(t: Texts, home?: HomeData): string {
  const { dailyStreak: streak = 0, wonDaily: won } = home ?? {};
  if (won === undefined) return t('dailyToPlay', { logic: dailyLogic(dateOf(new Date())), streak });
  return streak > 1 ? `✓ ${t('dailyDays', { streak })}` : t('dailyDone', { won });
}
