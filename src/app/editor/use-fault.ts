import { impossibleNumbers, LIMITS, type Position } from 'minewise/core';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import type { Draft } from '../storage/draft.ts';
import type { Texts } from '../texts/index.ts';
import { innerCell, isSize, positionOf, sizeIn, wholeNumber, type Field } from './draft.ts';
import type { Fault } from './find-fault.ts';

/** The solver is asked once the player has stopped typing for this long. */
const PAUSE_MS = 400;

export type FindFault = (position: Position) => Promise<Fault | undefined>;

/** What is wrong with a draft, and where to mend it. */
export interface DraftFault {
  readonly text: string;
  readonly field?: Field;
  /** The numbers that cannot be right. */
  readonly cells?: readonly number[];
}

interface Faults {
  readonly fault?: DraftFault;
  /** The same, without waiting for a pause. */
  readonly checkNow: () => Promise<DraftFault | undefined>;
}

export function useFault(draft: Draft, findFault: FindFault, t: Texts<'editor'>): Faults {
  const checked = useDeferredValue(draft);
  const plain = useMemo(() => plainFault(checked, t), [checked, t]);
  const [solved, setSolved] = useState<{ draft: Draft; fault?: Fault }>();

  useEffect(() => {
    if (plain) return undefined;
    const check = async (): Promise<void> =>
      setSolved({ draft: checked, fault: await findFault(positionOf(checked)) });
    const timer = setTimeout(check, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [checked, plain, findFault]);

  const describe = (fault: Fault | undefined): DraftFault | undefined =>
    fault && { text: t(`fault.${fault}`), field: fault === 'numbers' ? undefined : 'mineCount' };
  return {
    fault: plain ?? describe(solved?.draft === checked ? solved.fault : undefined),
    async checkNow() {
      const found = plainFault(draft, t);
      if (found) return found;
      const fault = await findFault(positionOf(draft));
      setSolved({ draft, fault });
      return describe(fault);
    },
  };
}

/** The faults that are found without the solver. */
function plainFault(draft: Draft, t: Texts<'editor'>): DraftFault | undefined {
  const { fields, width } = draft;
  const position = positionOf(draft);
  if (!sizeIn(fields) || !isSize(position)) {
    return { field: 'width', text: t('badSize', { side: LIMITS.side, cells: LIMITS.cells }) };
  }
  const cells = impossibleNumbers(position).flatMap((cell) => innerCell(draft, cell) ?? []);
  if (cells.length > 0) {
    const [row, column] = [Math.floor(cells[0] / width) + 1, (cells[0] % width) + 1];
    return { cells, text: t('impossibleNumbers', { many: cells.length, row, column }) };
  }
  const isTotal = fields.mineCount.trim() === '' || wholeNumber(fields.mineCount) !== undefined;
  return isTotal ? undefined : { field: 'mineCount', text: t('badTotal') };
}
