// What the grader asks of the process that compares, and what it hears back.
import type { Match, Party } from './match';

/** A kata's assigned steps, or its design track. */
export interface Task {
  readonly kataId: string;
  readonly track?: 'design';
  readonly steps: readonly number[];
  /** The texts of the files that were handed out. */
  readonly stubs: readonly string[];
  /** The code that the course's pages print. */
  readonly printed: readonly string[];
}

export interface Entry {
  readonly kind: Party['kind'];
  readonly dir: string;
  /** The same for entries that are never compared, such as a group's. */
  readonly owner: string;
  /** The same for the same code. */
  readonly hash: string;
}

export interface Job {
  readonly task: Task;
  readonly entries: readonly Entry[];
  /** Where the fingerprints for this task are kept. */
  readonly cache: string;
}

export interface Likeness extends Pick<Match, 'share' | 'passages'> {
  /** Its place among the entries. */
  readonly other: number;
}

/** What was found for one entry. */
export interface Finding {
  /** Whether it has enough code of its own to tell anything from. */
  readonly isEnough: boolean;
  readonly unread: readonly string[];
  /** Only a student's entry has any. */
  readonly closest: readonly Likeness[];
  /** How many classmates' work is like it, beside those among `closest`. */
  readonly more: number;
}
