// What the table tops tell the board in the browser, and what it sends back.

/** What the student's code says of one piece. A part that it cannot tell yet is left out. */
export interface TileView {
  readonly letter?: string;
  readonly value?: string;
  readonly count?: string;
  readonly isWildcard?: boolean;
}

export interface PiecesView {
  readonly kind: 'pieces' | 'wildcard';
  readonly tiles: readonly TileView[];
  /** How many earlier tiles have left the table to make room. */
  readonly gone: number;
}

/** One ordering of a word. */
export interface Row {
  readonly vector: string;
  readonly letters?: string;
  /** Whether the letters in use spell a word. */
  readonly isWord?: boolean;
  /** How many letters are in use, if not all. */
  readonly used?: number;
}

export interface RowsView {
  readonly kind: 'rearrange' | 'permute' | 'table';
  readonly word: string;
  readonly rows: readonly Row[];
  /** For the table: the length of word whose rows are picked out. */
  readonly length?: number;
}

export interface WordView {
  readonly word: string;
  readonly score: string;
}

export interface DuelView {
  readonly kind: 'duel';
  /** Empty once the duel is over. */
  readonly rack: readonly TileView[];
  /** The word so far, with each tile's place on the rack. */
  readonly laid: readonly (TileView & { readonly place: number })[];
  readonly score: string;
  /** One for every rack. Those still to come have no words. */
  readonly rounds: readonly { readonly yours?: WordView; readonly rivals?: WordView }[];
  readonly totals: { readonly yours: string; readonly rivals: string };
  readonly note?: string;
  readonly canFindWords: boolean;
}

export type View = PiecesView | RowsView | DuelView;

export type Move =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'vector'; readonly vector: readonly number[] }
  | { readonly kind: 'length'; readonly length: number }
  /** Lays a tile of the rack, or takes it back. `letter` is what a wildcard stands for. */
  | { readonly kind: 'tile'; readonly place: number; readonly letter?: string }
  | { readonly kind: 'next' | 'rest' | 'word' | 'pass' | 'find' };
