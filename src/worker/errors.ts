import { MinewiseError } from '../core/errors.ts';

/** An error as plain data. A posted error loses its class and its own fields. */
export type ErrorData = Pick<Error, 'name' | 'message'> &
  Partial<Pick<MinewiseError, 'code' | 'reason'>>;

export function errorToData(error: unknown): ErrorData {
  const { name, message, code, reason } = error as MinewiseError;
  return { name, message, code, reason };
}

export const errorFromData = ({ name, message, code, reason }: ErrorData): Error =>
  name === 'MinewiseError' && code
    ? new MinewiseError(code, message, reason)
    : Object.assign(new Error(message), { name });

/** The worker was refused, or its script could not be fetched. */
export class WorkerError extends Error {}
