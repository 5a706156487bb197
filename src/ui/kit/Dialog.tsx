import { useId, useRef, type MouseEvent, type ReactNode } from 'react';
import { activeElementOf } from '../../board/elements.ts';
import { useLatest, useLayoutEffect } from '../../board/hooks.ts';
import { Icon } from './Icon.tsx';

export interface DialogProps {
  readonly title: string;
  readonly closeLabel: string;
  /** It has opened, or has closed for any reason. */
  readonly onOpenChange: (isOpen: boolean) => void;
  /** The player pressed Esc or the close button, or a `<form method="dialog">` was submitted. Stop drawing the dialog. */
  readonly onClose: () => void;
  /** A click or tap outside calls `onClose` too. Leave it off where typed text would be lost. */
  readonly lightDismiss?: boolean;
  /** The id of a text inside it that screen readers should read as it opens. */
  readonly 'aria-describedby'?: string;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, closeLabel, onClose, lightDismiss, className, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pressedOutside = useRef(false);

  const latest = useLatest(props);

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    if (!element.contains(activeElementOf(element))) element.querySelector('button')?.focus();
    latest.current.onOpenChange(true);

    let open = true;
    const close = (): void => {
      if (!open) return;
      open = false;
      element.close();
      latest.current.onOpenChange(false);
    };
    // The browser closes it too: for a `<form method="dialog">`, or Android's back button.
    const onBrowserClose = (): void => {
      if (element.open || !open) return;
      close();
      latest.current.onClose();
    };
    element.addEventListener('close', onBrowserClose);
    return () => {
      element.removeEventListener('close', onBrowserClose);
      close();
    };
  }, [latest]);

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Esc does the same.
    <dialog
      ref={dialog}
      className={className ? `mw-dialog ${className}` : 'mw-dialog'}
      aria-labelledby={titleId}
      aria-describedby={props['aria-describedby']}
      onPointerDown={(event) => (pressedOutside.current = isOutside(event))}
      onClick={(event) => lightDismiss && pressedOutside.current && isOutside(event) && onClose()}
      // React lets these bubble, and a host's dialog around the game would take them for its own.
      onCancel={(event) => event.stopPropagation()}
      onClose={(event) => event.stopPropagation()}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        // A dialog of the host's around the game stays open.
        event.stopPropagation();
        // Safari ends a composition before its keydown, which it then marks with this code only.
        const composing = event.nativeEvent.isComposing || event.keyCode === 229;
        if (composing) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
    >
      <div className="mw-dialog-head mw-reset">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="mw-round" onClick={onClose}>
          <Icon name="close" label={closeLabel} />
        </button>
      </div>
      {children}
    </dialog>
  );
}

/** A press on the backdrop has the dialog as its target, as does one on its padding. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}
