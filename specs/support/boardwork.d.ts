/** What the runner's Jest environment offers to the specs. */
declare const boardwork: {
  /** Every `@kata/...` name that a spec may import. */
  readonly aliases: readonly string[];
  /** The exports of a module of the student's, loaded on first use. */
  lazyModule(alias: string): object;
  /** The compiler, loaded once outside Jest's sandbox. */
  readonly typescript: typeof import('typescript');
  /** The syntax trees of the kata's own files, and of all that they import. */
  sourceFiles(): import('typescript').SourceFile[];
};
