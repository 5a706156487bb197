import type { ReactNode } from 'react';
import { KeyCaps } from '../controls/ControlButton.tsx';
import type { Control } from '../controls/controls.ts';

interface MenuProps {
  readonly controls: readonly Control[];
  readonly onChoose: (control: Control) => void;
}

/** The commands that have no button on the screen. On a touch screen auto-open is one of them. */
export function Menu({ controls, onChoose }: MenuProps): ReactNode {
  return controls
    .filter(({ place, name }) => place === 'menu' || name === 'chord')
    .map((control) => (
      <button
        key={control.name}
        type="button"
        className="mw-item"
        data-control={control.name}
        aria-keyshortcuts={control.keys[0]}
        onClick={() => onChoose(control)}
      >
        {control.label}
        <KeyCaps keys={control.keys.slice(0, 1)} />
      </button>
    ));
}
