import { GameDialog } from 'minewise';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Site } from './site.ts';
import { useTexts, type Texts } from './texts/index.ts';

interface Wording {
  readonly title: string;
  readonly body: ReactNode;
  /** The label of the button that agrees. Without one, the prompt only informs. */
  readonly yes?: string;
  readonly no?: string;
  /** Agreeing destroys something. */
  readonly destructive?: boolean;
}

interface PromptProps {
  readonly words: (t: Texts) => Wording;
  readonly onAnswer: (agreed: boolean) => void;
}

function Prompt({ words, onAnswer }: PromptProps): ReactNode {
  const t = useTexts();
  const { title, body, yes, no = t.ok, destructive } = words(t);
  const harmless = useRef<HTMLButtonElement>(null);
  // A key meant for the game must not agree to anything.
  useEffect(() => harmless.current?.focus(), []);
  return (
    <GameDialog title={title} className="page-prompt" onClose={() => onAnswer(false)}>
      <p>{body}</p>
      <div className="mw-dialog-foot">
        <button type="button" className="mw-button" ref={harmless} onClick={() => onAnswer(false)}>
          {no}
        </button>
        {yes && (
          <button
            type="button"
            className="mw-button"
            data-primary={destructive ? undefined : ''}
            data-destructive={destructive}
            onClick={() => onAnswer(true)}
          >
            {yes}
          </button>
        )}
      </div>
    </GameDialog>
  );
}

let prompts = 0;

/** Shows a message or a question in a dialog, and gives whether the player agreed. */
export function prompt(site: Site, words: PromptProps['words']): Promise<boolean> {
  return new Promise((resolve) => {
    const onAnswer = (agreed: boolean): void => {
      site.show({ dialog: null });
      resolve(agreed);
    };
    site.show({ dialog: <Prompt key={prompts++} {...{ words, onAnswer }} /> });
  });
}
