// What intake makes of the files that someone handed in.

export type Platform =
  'canvas' | 'moodle' | 'blackboard' | 'brightspace' | 'gradescope' | 'folders';

/** What a download or a gradebook says of when work came in. */
export interface Timing {
  /** ISO 8601. It has no offset where the platform gives only the time on its own clocks. */
  readonly at?: string;
  /** Past the platform's own deadline. */
  readonly minutesLate?: number;
  readonly isLate?: boolean;
}

export interface Person {
  readonly id: string;
  readonly name: string;
  /** Others that a gradebook may know them by, such as an email address. */
  readonly logins?: readonly string[];
}

export interface Group {
  /** What the settings call it. No student has this id. */
  readonly id: string;
  readonly name: string;
  /** Other names that the settings may use. */
  readonly aliases?: readonly string[];
  readonly members: readonly Person[];
}

/** How the download named this work, which is how feedback finds its way back. */
export interface Origin {
  /**
   * The platform's own id for the hand-in: a user's, a group's, an anonymous one, or
   * Gradescope's `submission_12`.
   */
  readonly id: string;
  /** Its files or folders at the top of the download, spelt as there. Graded ones come first. */
  readonly entries: readonly string[];
  readonly isAnonymous?: boolean;
}

/** `id`, `name` and `notes` hold other people's text: escape them for each output. */
export interface Student {
  /** The platform's id, or else the name of the student's folder or archive. Unique in a class. */
  readonly id: string;
  readonly name: string;
  readonly platform: Platform;
  /** Each repair that was made, or why the work cannot be graded. */
  readonly notes: readonly string[];
  /** What an instructor should check by eye, such as a kata that was not handed in. */
  readonly concerns: readonly string[];
  readonly origin?: Origin;
  readonly timing?: Timing;
  /** Everyone who handed it in, where the download lists them. The first is this student. */
  readonly submitters?: readonly Person[];
  /** Set by grading, which gives each member a copy of the group's submission. */
  readonly group?: Group;
  /** The id of the student edition that the work was submitted from. */
  readonly edition?: string;
  /** For each kata of that edition, the hash of its specs. */
  readonly editionSpecs?: Readonly<Record<string, string>>;
}

export interface Work extends Student {
  readonly outcome: 'ready';
  /** A folder shaped like exercises/, with only the student's code, data and tests, as UTF-8 with LF. */
  readonly dir: string;
  /** For each kata that was handed in, a hash of its file names and texts, without the tests. */
  readonly hashes: Readonly<Record<string, string>>;
  /** What matters only where the student's own tests count. */
  readonly tests: Pick<Student, 'notes' | 'concerns'> & { readonly hash: string };
}

export interface NoWork extends Student {
  readonly outcome: 'missing' | 'ungradable';
}

export type Submission = Work | NoWork;
