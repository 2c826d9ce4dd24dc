// What the table tops tell the board in the browser, and what it sends back.

export type Side = 'south' | 'north';

/** Where a pit is drawn. */
export interface Place {
  readonly owner: Side;
  readonly number: number;
}

export interface PitView extends Place {
  readonly label?: string;
  /** As it would be written in code, so that a count which is no number shows too. */
  readonly seeds?: string;
  /** What the last move did to the count. */
  readonly change?: number;
  readonly next?: Place;
  readonly opposite?: Place;
  /** A few words that single it out, such as `last seed`. */
  readonly mark?: string;
  readonly isPlayable?: boolean;
  readonly isWrong?: boolean;
}

export type Action = 'look' | 'link' | 'drop' | 'collect' | 'grab' | 'sow';

export interface View {
  readonly pits: readonly PitView[];
  /** What picking a pit can do. The first is the usual one. */
  readonly actions: readonly Action[];
  readonly captions?: Readonly<Record<Side, string>>;
  readonly turn?: Side;
  /** What has just happened. */
  readonly notes: readonly string[];
  /** From the student's `print()`. */
  readonly printed?: string;
}

export interface Move {
  readonly action: Action;
  readonly pit: Place;
  /** For `link`: the next pit, and then the opposite one if there is one. */
  readonly links?: readonly Place[];
}
