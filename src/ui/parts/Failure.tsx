import { Component, type ReactNode } from 'react';
import type { Texts } from '../game/texts.ts';

interface FailureProps {
  readonly error: unknown;
  readonly t: Texts;
  /** Absent when starting again cannot help, because the host's props are at fault. */
  readonly onRestart?: () => void;
}

/** Says what went wrong, in the game's place. */
export function Failure({ error, t, onRestart }: FailureProps): ReactNode {
  return (
    <div className="mw-failure mw-reset">
      <div data-part="message" className="mw-message" role="alert">
        <p className="mw-title">{t('failed')}</p>
        <p className="mw-detail">{error instanceof Error ? error.message : String(error)}</p>
      </div>
      {onRestart && (
        <button type="button" className="mw-button" data-takes-focus onClick={onRestart}>
          {t('startAgain')}
        </button>
      )}
    </div>
  );
}

interface ErrorBoundaryProps {
  readonly children: ReactNode;
  readonly fallback: (error: unknown) => ReactNode;
}

/** Keeps a failure while drawing from taking the host down. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { caught?: { error: unknown } }> {
  override state: { caught?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): { caught: { error: unknown } } {
    return { caught: { error } };
  }

  override render(): ReactNode {
    const { caught } = this.state;
    return caught ? this.props.fallback(caught.error) : this.props.children;
  }
}
