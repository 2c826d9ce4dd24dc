// Sets what an example did against what its page says.
import type { ObjectGraph, Trouble } from '../stage/protocol';

export interface Finding {
  readonly line: number;
  readonly kind: 'good' | 'bad' | 'warn' | 'plain';
  /** Such as `yours gives`, which the value follows. */
  readonly words: string;
  readonly value?: string;
  /** What the page says instead. */
  readonly promised?: string;
  readonly trouble?: Trouble;
  /** Whether it is told in full under the code, as well as at its line. */
  readonly isTold?: boolean;
}

export interface Report {
  readonly summary: string;
  readonly kind: Finding['kind'];
  readonly findings: readonly Finding[];
  /** What kept the example from running at all. */
  readonly trouble?: Trouble;
  readonly logs: string;
  readonly graph?: ObjectGraph;
}
