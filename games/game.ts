import type { Terminal } from '@boardwork/given';

/** One command-line option of a game. */
export interface GameOption {
  /** As Commander writes them: `--demo`, or `--houses <number>`. */
  readonly flags: string;
  readonly description: string;
  readonly choices?: readonly string[];
  /** For a whole number: the smallest and the largest that are accepted. */
  readonly range?: readonly [number, number];
  readonly default?: string | number;
}

/** What `games/<kata>/main.ts` exports as `game`, for `boardwork play <kata>`. */
export interface Game<Options = never> {
  readonly options: readonly GameOption[];
  /** Resolves when the game is over or the input has ended. */
  play(terminal: Terminal, options: Options): Promise<void>;
}
