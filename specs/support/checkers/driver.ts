import { Board } from '@kata/checkers/board';
import { Checkers } from '@kata/checkers/checkers';
import { testCheckers } from '@kata/checkers/test-checkers';
import { inspect } from 'node:util';
import { type Fault, wrap } from './wrappers';

/** A fault in one of the two classes. */
export interface Faults {
  readonly board?: Fault<Board, number | Board>;
  readonly checkers?: Fault<Checkers, Checkers | undefined>;
}

/** Hands the student's classes to their driver, with the faults if any, and gives its answer. */
export function problemsFound({ board, checkers }: Faults = {}): string[] {
  return testCheckers({ Board: wrap(Board, board), Checkers: wrap(Checkers, checkers) });
}

/** Fails unless the driver finds nothing wrong with the student's classes as they are. */
export function expectToAcceptCorrectPair(): void {
  const problems = problemsFound();
  if (Array.isArray(problems) && problems.length === 0) return;
  throw new Error(
    `For your own Board and Checkers, with no fault added, testCheckers should return [].\n` +
      `It returned ${inspect(problems)}.\n\n` +
      'Either a check expects the wrong thing, or it has found a real bug in your class.\n' +
      'No fault counts as caught until this is mended.',
  );
}

/** Fails unless the driver accepts the correct pair and objects to each faulty one. */
export function expectToCatch(faults: Faults | Faults[], advice: string): void {
  expectToAcceptCorrectPair();
  if (![faults].flat().every(objectsTo))
    throw new Error(`testCheckers reported no problem.\n\n${advice}`);
  // Again, because a driver must not remember the problems of its last run.
  expectToAcceptCorrectPair();
}

/** Fails unless the driver describes the fault in its answer, without throwing. */
export function expectToReport(faults: Faults): void {
  expectToAcceptCorrectPair();
  const problems: unknown[] = problemsFound(faults);
  const isSentence = (each: unknown): boolean => typeof each === 'string' && each.trim() !== '';
  if (problems.length > 0 && problems.every(isSentence)) return;
  throw new Error(`testCheckers should describe each problem, but returned ${inspect(problems)}.`);
}

/** Stands in for a constructor or a method that is broken beyond use. */
export function crash(): never {
  throw new TypeError('The class under test crashed. testCheckers must catch this and report it.');
}

/** Runs an action and, if it throws this class of error, the fallback instead. */
export function onError<Result>(
  errorClass: abstract new (...args: never[]) => Error,
  action: () => Result,
  fallback: (error: Error) => Result,
): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof errorClass) return fallback(error);
    throw error;
  }
}

function objectsTo(faults: Faults): boolean {
  try {
    return problemsFound(faults).length > 0;
  } catch {
    // Throwing is one way to notice a fault. It is against the brief, but has a spec of its own.
    return true;
  }
}
