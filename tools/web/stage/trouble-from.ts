import type { Kata, KataFolder } from '../../course';
import { callChain, Fault, locate, Unwritten } from '../../loader';
import { plainText, truncate } from '../../shared/text';
import { messageOf, UserError } from '../../shared/user-error';
import { classNameOf, isObject } from './parts';
import type { Trouble } from './protocol';
import { written } from './written';

const MAX_MESSAGE_LENGTH = 1000;

/** Whatever was thrown, as the page shows it. */
export function troubleFrom(error: unknown, kata: Kata, folder: KataFolder): Trouble {
  try {
    const location = locate(error, folder);
    // What a script does outside any function is in plain sight.
    const chain = callChain(error, folder).filter(({ name, file }) => name || file.includes('/'));
    return { ...natureOf(error, kata), location, ...(chain.length > 0 && { chain }) };
  } catch {
    // Its `message` or its `stack` is a getter that throws.
    return {
      kind: 'error',
      name: classNameOf(Object(error)),
      message: 'Its message cannot be read.',
    };
  }
}

function natureOf(error: unknown, kata: Kata): Trouble {
  const message = truncate(plainText(textOf(error)), MAX_MESSAGE_LENGTH);
  if (error instanceof Unwritten && kata.steps.some(({ number }) => number === error.step)) {
    return { kind: 'unwritten', message, step: error.step };
  }
  if (error instanceof Fault)
    return { kind: error.status === 'todo' ? 'unwritten' : 'stopped', message };
  if (error instanceof UserError) return { kind: 'stopped', message };
  return { kind: 'error', ...(isObject(error) && { name: classNameOf(error) }), message };
}

function textOf(error: unknown): string {
  const hasText = typeof error === 'string' || (isObject(error) && 'message' in error);
  return hasText ? messageOf(error) : written(error);
}
