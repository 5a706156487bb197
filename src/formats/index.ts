export { makeBackup, MAX_BACKUP_BYTES, parseBackup } from './backup.ts';
export type { Backup, ParsedBackup } from './backup.ts';
export type { FormatErrorCode } from './errors.ts';
export { makeLink, parseLink } from './link.ts';
export type { Link } from './link.ts';
export { makeSave, parseSave } from './save.ts';
export type { Save } from './save.ts';
