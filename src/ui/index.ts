export { englishMessages } from '../locales/english.ts';
export { matchLocale } from '../locales/languages.ts';
export type { Language, Locale, Messages } from '../locales/languages.ts';
export type { Features, MinesweeperCommand } from './game/commands.ts';
export type { MinesweeperActions } from './game/handle.ts';
export type { Keymap } from './game/keymap.ts';
export type {
  GameToOpen,
  HomeContent,
  HostCommand,
  Inspector,
  MinesweeperProps,
  ResultNote,
} from './game/props.ts';
export { checkSettings } from './game/settings.ts';
export type { Settings, Theme } from './game/settings.ts';
export { GameDialog } from './parts/GameDialog.tsx';
export type { GameDialogProps } from './parts/GameDialog.tsx';
export { Minesweeper } from './parts/Minesweeper.tsx';
