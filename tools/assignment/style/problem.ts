export const STYLE_CHECKS = ['eslint', 'prettier', 'types'] as const;
export type StyleCheck = (typeof STYLE_CHECKS)[number];

/** `file` and `message` hold the student's own text: escape them for each output. */
export interface StyleProblem {
  readonly check: StyleCheck;
  /** With the kata in front, as in a `Location`. */
  readonly file: string;
  readonly line: number;
  readonly message: string;
}
