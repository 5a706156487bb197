import { JSONParser, TokenType } from '@streamparser/json';
import * as v from 'valibot';
import { MinewiseError } from '../../core/errors.ts';
import { checkVersion, refusal, validate } from '../errors.ts';
import { BACKUP_FORMAT, MAX_DEPTH, type Backup } from './write.ts';

const List = v.array(v.unknown());

const Content = v.object({
  games: List,
  inProgress: List,
  setAside: List,
  settings: v.custom<Backup['settings']>(
    (data) => typeof data === 'object' && !Array.isArray(data),
  ),
  learn: v.optional(v.unknown()),
});

/** A backup, or a part of one, whose games are not checked yet. */
export type BackupContent = v.InferOutput<typeof Content>;

/** Whether a file that starts with this text is meant to be a backup. */
export function isBackup(start: string): boolean {
  return start.includes(`"${BACKUP_FORMAT}"`);
}

const LISTS = ['games', 'inProgress', 'setAside'] as const;

/** Parses a backup's JSON as its text arrives, and hands out the entries that are whole. */
export class BackupJson {
  private readonly parser = new JSONParser({ paths: ['$.format'], keepStack: true });
  /** The file's outermost object, which the parser goes on filling. */
  private root: Record<string, unknown> | undefined;
  private depth = 0;

  constructor() {
    this.parser.onToken = ({ token }) => {
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.depth++;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
      if (this.depth > MAX_DEPTH) throw tooDeep();
    };
    this.parser.onValue = ({ value, parent }) => {
      if (value === BACKUP_FORMAT) this.root = parent as Record<string, unknown>;
    };
  }

  write(text: string): void {
    try {
      this.parser.write(text);
    } catch (error) {
      if (!this.root && !isBackup(text)) throw notABackup();
      throw error instanceof MinewiseError ? error : invalidJson(error);
    }
  }

  /** Removes and returns the whole entries read so far. There are none until the version is known. */
  take(): BackupContent | undefined {
    const { root } = this;
    if (root?.version === undefined) return undefined;
    checkVersion('The backup', root.version);
    const halfRead = this.depth > 2 ? Object.keys(root).at(-1) : undefined;
    const [games, inProgress, setAside] = LISTS.map((name) => {
      const list = root[name];
      return Array.isArray(list) ? list.splice(0, list.length - Number(name === halfRead)) : [];
    });
    if (games.length + inProgress.length + setAside.length === 0) return undefined;
    return { games, inProgress, setAside, settings: null };
  }

  /** After a fault: the settings and `learn`, each if it came whole before it. */
  wholeFields(): Pick<BackupContent, 'settings' | 'learn'> {
    const entries = Object.entries(this.root?.version === undefined ? {} : this.root);
    const { settings, learn } = Object.fromEntries(this.depth > 1 ? entries.slice(0, -1) : entries);
    return { settings: v.is(Content.entries.settings, settings) ? settings : null, learn };
  }

  /** All that was not taken. */
  end(): BackupContent {
    if (!this.root) throw notABackup();
    if (!this.parser.isEnded) throw refusal('truncated', 'The backup is cut off before its end.');
    checkVersion('The backup', this.root.version);
    return validate('The backup', Content, this.root);
  }
}

function notABackup(): MinewiseError {
  return refusal('unknown-format', 'This file is not a Minewise backup.');
}

function invalidJson(error: unknown): MinewiseError {
  const cause = `It is not valid JSON: ${(error as Error).message.slice(0, 100)}`;
  return refusal('damaged', `The backup is damaged. ${cause}`);
}

function tooDeep(): MinewiseError {
  const message = `The backup is nested deeper than the limit of ${MAX_DEPTH} levels.`;
  return refusal('too-large', message, 'too-deep');
}
