import type { Settings } from 'minewise';
import { read, SETTINGS, write } from './local.ts';

/** The settings among `data`, and nothing else of it. The game itself checks their values. */
export const settingsIn = ({ locale, theme, rules, keymap }: Settings): Settings => ({
  locale,
  theme,
  rules,
  keymap,
});

export const readSettings = (): Settings =>
  read(SETTINGS, (data: Settings & { version: unknown }) =>
    data.version === 1 ? settingsIn(data) : undefined,
  ) ?? {};

export const writeSettings = (settings: Settings): boolean =>
  write(SETTINGS, { version: 1, ...settings });

/** Whether the game has just been drawn with settings that it does not accept. */
export const refusesSettings = (): boolean =>
  document.querySelector('[data-minewise][data-state=failed]') !== null;
