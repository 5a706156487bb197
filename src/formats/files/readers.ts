import { MinewiseError } from '../../core/errors.ts';
import { isTypedBoard, readTypedBoard } from '../typed/read.ts';
import { readAvf, readAvfBoard } from './avf.ts';
import { ByteReader, hasSignature } from './byte-reader.ts';
import type { Content, FileData } from './content.ts';
import { readEvf, readEvfHeader } from './evf.ts';
import { isHexMbf, isMbf, readHexMbf, readMbf } from './mbf.ts';
import { isMetasweeperBoard, readMetasweeperBoard } from './metasweeper.ts';
import { isMine, readMine } from './mine.ts';
import { checkOldMvfStart, MVF_SIGNATURE, readMvf, readOldMvf } from './mvf.ts';
import { isQuery, readQuery } from './query.ts';
import { isRawvf, readRawvf } from './rawvf.ts';
import { readRmv, RMV_SIGNATURE } from './rmv.ts';
import { isTathamSave, readTathamSave } from './tatham-save.ts';
import { isTathamId, readTathamId } from './tatham.ts';

/** The formats of other programs that can be read. */
export type FileFormat =
  | 'avf'
  | 'rmv'
  | 'evf'
  | 'rawvf'
  | 'mvf'
  | 'mbf'
  | 'tatham'
  | 'tatham-save'
  | 'mine'
  | 'query'
  | 'metasweeper'
  | 'grid';

export interface Reader {
  readonly format: FileFormat;
  /** For a format with no signature: the file names that it goes by. */
  readonly names?: RegExp;
  readonly recognises: (source: FileData) => boolean;
  readonly read: (source: FileData) => Content;
}

/** Every reader, those with the surest test first. */
export function allReaders(): Reader[] {
  return [
    binary('rmv', (bytes) => hasSignature(bytes, RMV_SIGNATURE), readRmv),
    binary('mvf', (bytes) => hasSignature(bytes, MVF_SIGNATURE), readMvf),
    textual('rawvf', isRawvf, readRawvf),
    textual('metasweeper', isMetasweeperBoard, readMetasweeperBoard),
    textual('tatham-save', isTathamSave, readTathamSave),
    textual('mine', isMine, readMine),
    textual('tatham', unlessTyped(isTathamId, readTathamId), readTathamId),
    textual('query', isQuery, readQuery),
    textual('mbf', unlessTyped(isHexMbf, readHexMbf), readHexMbf),
    binary('mbf', isMbf, readMbf, /\.[am]bf$/i),
    binary('evf', startsWith(readEvfHeader), readEvf, /\.evf$/i),
    binary('avf', startsWith(readAvfBoard), readAvf, /\.avf$/i),
    binary('mvf', startsWith(checkOldMvfStart), readOldMvf, /\.mvf$/i),
    textual('grid', isBareGrid, readTypedBoard),
  ];
}

/** Rows of cells can look like hexadecimal or a game ID. They are that only if they make a whole one. */
function unlessTyped(recognises: (text: string) => boolean, read: (text: string) => Content) {
  return (text: string) => recognises(text) && (!isTypedBoard(text) || succeeds(() => read(text)));
}

/** Other formats have rows of cells too, and one that is damaged must not be read as its rows. */
function isBareGrid(text: string): boolean {
  return isTypedBoard(text) && ![isRawvf, isMetasweeperBoard].some((is) => is(text));
}

function binary(
  format: FileFormat,
  recognises: (bytes: Uint8Array) => boolean,
  read: (bytes: Uint8Array) => Content,
  names?: RegExp,
): Reader {
  return {
    format,
    names,
    recognises: ({ bytes }) => recognises(bytes),
    read: ({ bytes }) => read(bytes),
  };
}

function textual(
  format: FileFormat,
  recognises: (text: string) => boolean,
  read: (text: string) => Content,
): Reader {
  return { format, recognises: ({ text }) => recognises(text), read: ({ text }) => read(text) };
}

/** A format with no signature is known by a header that makes sense. */
function startsWith(readHeader: (reader: ByteReader) => unknown): (bytes: Uint8Array) => boolean {
  return (bytes) => succeeds(() => readHeader(new ByteReader(bytes)));
}

function succeeds(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof MinewiseError) return false;
    throw error;
  }
}
