import { checkSettings, type Settings } from 'minewise';
import { read, SETTINGS, write } from './local.ts';

export const readSettings = (): Settings =>
  read(SETTINGS, (data: { version: unknown }) =>
    data.version === 1 ? checkSettings(data) : undefined,
  ) ?? {};

export const writeSettings = (settings: Settings): boolean =>
  write(SETTINGS, { version: 1, ...settings });
