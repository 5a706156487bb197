export { matchLocale } from '../i18n/index.ts';
export type { Locale, Messages } from '../i18n/index.ts';
export { GameDialog } from './dialogs/GameDialog.tsx';
export type { GameDialogProps } from './dialogs/GameDialog.tsx';
export { checkSettings } from './host/preferences.ts';
export type { Keymap } from './keys/keymap.ts';
export { Minesweeper } from './Minesweeper.tsx';
export type {
  GameToOpen,
  HostCommand,
  Inspector,
  MinesweeperHandle,
  MinesweeperProps,
  Settings,
  Theme,
} from './props.ts';
