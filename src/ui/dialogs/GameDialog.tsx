import { useId, useRef, type MouseEvent, type ReactNode } from 'react';
import { useLayoutEffect } from '../../board/use-layout-effect.ts';
import { Icon } from '../controls/Icon.tsx';
import { activeElementOf } from '../../board/elements.ts';
import { useGameContext } from '../GameProvider.ts';

/** The props of `<GameDialog>`. */
export interface GameDialogProps {
  readonly title: string;
  /** The player pressed Esc or the close button, or a `<form method="dialog">` was submitted. Stop drawing the dialog. */
  readonly onClose: () => void;
  /** A click or tap outside calls `onClose` too. Leave it off where typed text would be lost. */
  readonly lightDismiss?: boolean;
  /** The id of a text inside it that screen readers should read as it opens. */
  readonly 'aria-describedby'?: string;
  readonly className?: string;
  readonly children?: ReactNode;
}

/**
 * A modal dialog in the game's own look, open for as long as it is drawn. Draw it inside
 * `<Minesweeper>` or `<Root>`. It holds the game paused, and gives focus back to the board.
 */
export function GameDialog(props: GameDialogProps): ReactNode {
  const { title, onClose, lightDismiss, className, children } = props;
  const { t, focus, send } = useGameContext();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pressedOutside = useRef(false);

  const latestOnClose = useRef(onClose);
  useLayoutEffect(() => {
    latestOnClose.current = onClose;
  });

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    // A host's test environment may lack `showModal`.
    if (element.showModal) element.showModal();
    else element.setAttribute('open', '');
    if (!element.contains(activeElementOf(element))) element.querySelector('button')?.focus();
    send({ type: 'dialog.open' });

    let open = true;
    const close = (): void => {
      if (!open) return;
      open = false;
      element.close?.();
      send({ type: 'dialog.close' });
      focus();
    };
    // The browser closes it too: for a `<form method="dialog">`, or Android's back button.
    const onBrowserClose = (): void => {
      if (element.open || !open) return;
      close();
      latestOnClose.current();
    };
    element.addEventListener('close', onBrowserClose);
    return () => {
      element.removeEventListener('close', onBrowserClose);
      close();
    };
  }, [focus, send]);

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
        if (composing || event.defaultPrevented) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
    >
      <div className="mw-dialog-head mw-reset">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="mw-round" onClick={onClose}>
          <Icon name="close" label={t('close')} />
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
