import type { ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

/** What a button says and does. */
export interface ButtonAction {
  readonly name: string;
  readonly label: string;
  readonly icon?: IconName;
  /** What is printed on its key, and that key's name for `aria-keyshortcuts`. */
  readonly keyCap?: string;
  readonly shortcut?: string;
  /** For a switch: whether it is on. */
  readonly isOn?: boolean;
  readonly press: () => void;
}

interface ButtonProps {
  readonly action: ButtonAction;
  readonly className?: string;
  /** It is the one that Enter presses. */
  readonly primary?: boolean;
  /** Replaces the key cap and label. */
  readonly children?: ReactNode;
}

/** An action's icon, or else its key and its label. */
export function Button({ action, className, primary, children }: ButtonProps): ReactNode {
  const { name, label, icon, keyCap, shortcut, isOn, press } = action;
  const content = icon ? (
    <Icon name={icon} label={label} />
  ) : (
    <>
      <KeyCap>{keyCap}</KeyCap>
      <span>{label}</span>
    </>
  );
  return (
    <button
      type="button"
      className={className ?? (icon ? 'mw-round' : 'mw-control')}
      data-control={name}
      data-primary={primary ? '' : undefined}
      aria-pressed={isOn}
      aria-keyshortcuts={shortcut}
      onClick={press}
    >
      {children ?? content}
    </button>
  );
}

/** A drawn key. Screen readers get the key from `aria-keyshortcuts` instead. */
export function KeyCap({ children }: { readonly children: string | undefined }): ReactNode {
  return (
    children && (
      <kbd className="mw-key" aria-hidden="true">
        {children}
      </kbd>
    )
  );
}
