export { englishMessages } from '../locales/english.ts';
export { matchLocale } from '../locales/languages.ts';
export type { Language, Locale, Messages } from '../locales/languages.ts';
export { GameDialog } from './dialogs/GameDialog.tsx';
export type { GameDialogProps } from './dialogs/GameDialog.tsx';
export type { Features } from './host/features.ts';
export type { MinesweeperActions, MinesweeperCommand, MinesweeperHandle } from './host/handle.ts';
export { checkSettings } from './host/settings.ts';
export type { Settings, Theme } from './host/settings.ts';
export type { Keymap } from './keys/keymap.ts';
export { Minesweeper } from './Minesweeper.tsx';
export type {
  GameToOpen,
  HomeContent,
  HostCommand,
  Inspector,
  MinesweeperProps,
  ResultNote,
} from './props.ts';
