// What the comparison of students' code finds. It is evidence for a person, and never a score.

/** One side of a match. */
export interface Party {
  readonly kind: 'student' | 'reference' | 'past';
  /** A student's id, or the name of the work in the folder of past terms. */
  readonly id: string;
  readonly name: string;
  /** Shaped like exercises/. It lasts until the run ends. */
  readonly dir: string;
}

export interface Span {
  /** From `dir`: `tiles/piece.ts`. */
  readonly file: string;
  /** The first and the last line, counted from 1. */
  readonly from: number;
  readonly to: number;
}

export interface Match {
  readonly kataId: string;
  /** The design track is compared apart from the steps. */
  readonly track?: 'design';
  /** Always a student. For a group, it is the member whose row comes first. */
  readonly left: Party;
  readonly right: Party;
  /** From 0 to 1: how much of the smaller side's compared code is also in the other. */
  readonly share: number;
  /** Longest first. */
  readonly passages: readonly { readonly left: Span; readonly right: Span }[];
}

export interface Copying {
  /** Strongest first. Their number grows with the class, and not with its square. */
  readonly matches: readonly Match[];
  /** By student's id: sentences for "Needs a look". */
  readonly concerns: ReadonlyMap<string, readonly string[]>;
  /** What was compared, and what was too small to tell. */
  readonly notes: readonly string[];
}
