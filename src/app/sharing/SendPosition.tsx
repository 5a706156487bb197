import type { Skin } from 'minewise/board';
import type { Position } from 'minewise/core';
import { makePositionLink, writePosition } from 'minewise/formats';
import type { Hint } from 'minewise/solver';
import type { ReactNode } from 'react';
import { advice } from '../../locales/en.json?advice';
import { proofs } from '../../locales/en.json?proofs';
import { sharing } from '../../locales/en.json?sharing';
import { useTexts } from '../texts/index.ts';
import { answerOf, answerText } from './answer.ts';
import { AnswerPicture } from './AnswerPicture.tsx';
import { CopyField } from './CopyField.tsx';

interface SendPositionProps {
  readonly position: Position;
  readonly hint: Hint | null;
  readonly siteAddress: string;
  readonly skin?: Skin;
}

const ENGLISH = { ...advice, ...proofs, ...sharing };

/** The position on the board, with the answer that it is showing, as a link, a picture and text. */
export function SendPosition({ position, hint, siteAddress, skin }: SendPositionProps): ReactNode {
  const t = useTexts(ENGLISH);
  const answer = hint ? answerOf(position, hint, t) : undefined;
  // Without a cell the link opens at the position's own answer: a guess, or one that trusts the flags.
  const cell = hint?.proof && !hint.assumedFlags ? hint.cell : undefined;
  const link = `${siteAddress}#${makePositionLink({ position, cell })}`;

  return (
    <>
      <CopyField label={t('positionLink')} note={t('positionLinkNote')} text={link} />
      <AnswerPicture key={link} {...{ position, answer, skin }} />
      {answer && (
        <CopyField
          label={t('answerText')}
          note={t('answerTextNote')}
          text={`${answerText(position, answer, t)}\n\n${link}`}
        />
      )}
      <CopyField
        label={t('positionText')}
        note={t('positionTextNote')}
        text={writePosition(position)}
        isGrid
      />
    </>
  );
}
