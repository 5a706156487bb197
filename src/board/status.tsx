import { forwardRef, useMemo, type ComponentPropsWithoutRef } from 'react';
import { createTranslate, type Translate } from '../locales/translate.ts';
import type { BoardMessages } from './labels.ts';

interface StatusProps extends Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  /** Texts in place of the English ones, in the language that `lang` names. */
  readonly messages?: Partial<BoardMessages>;
}

/** The texts of a component that is drawn without a game. */
export const useBoardTexts = (messages: StatusProps['messages'], tag = 'en'): Translate =>
  useMemo(() => createTranslate({ tag, messages: messages ?? {} }), [tag, messages]);

/** The mine counter, with no game behind it. */
export const CounterView = forwardRef<
  HTMLSpanElement,
  StatusProps & { readonly minesLeft: number }
>(function CounterView({ minesLeft, messages, className, ...props }, ref) {
  const t = useBoardTexts(messages, props.lang);
  return (
    <span {...props} ref={ref} className={`${className ?? ''} mw-counter mw-reset`.trim()}>
      <span data-part="mines-left" dir="ltr">
        {minesLeft}
      </span>{' '}
      <span>{t('minesLeft', { mines: minesLeft })}</span>
    </span>
  );
});

/** The clock's face, with no game behind it. Screen readers never announce a timer. */
export const ClockView = forwardRef<HTMLSpanElement, StatusProps & { readonly elapsedMs: number }>(
  function ClockView({ elapsedMs, messages, className, ...props }, ref) {
    const t = useBoardTexts(messages, props.lang);
    return (
      <span
        role="timer"
        aria-label={t('time')}
        data-part="clock"
        {...props}
        ref={ref}
        className={`${className ?? ''} mw-clock`.trim()}
      >
        {clockText(elapsedMs)}
      </span>
    );
  },
);

/** `1:24`, or `1:01:24` from an hour on. */
function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (figure: number): string => String(figure % 60).padStart(2, '0');
  const hours = Math.floor(minutes / 60);
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}
