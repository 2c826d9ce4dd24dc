import { type Bug, hintsFor, type Kata, keyOf } from '../course';
import type { SpecResult } from '../runner';
import { bugsAtLarge } from './bugs';
import { colours } from './colours';
import { markdownLines } from './markdown';
import type { StateFile } from './state';

export interface Hint {
  readonly title: string;
  readonly markdown: string;
}

/** One step's hints, and how many of them the student has asked for. */
export interface Hints {
  readonly seen: number;
  readonly hasMore: boolean;
  /** Oldest first. */
  readonly revealed: readonly Hint[];
  /** What to say if there is no hint to give. */
  readonly excuse?: string;
  revealNext(): void;
}

/** The lines of each hint that has been revealed. */
export function hintLines({ revealed, excuse }: Hints, width: number): string[][] {
  if (excuse !== undefined) return [[excuse]];
  return revealed.map(({ title, markdown }) => [
    colours.yellow(title),
    ...markdownLines(markdown, width),
  ]);
}

/** @param specs The latest verdicts. The tests track has hints only for the bugs at large. */
export function hintsOf(
  state: StateFile,
  kata: Kata,
  step: number,
  specs: readonly SpecResult[] = [],
): Hints {
  return kata.track === 'tests'
    ? new BugHints(state, keyOf(kata), bugsAtLarge(kata.id, step, specs))
    : new StepHints(state, `${keyOf(kata)}/${step}`, hintsFor(kata.id, step, kata.track));
}

class StepHints implements Hints {
  constructor(
    private readonly state: StateFile,
    private readonly key: string,
    private readonly all: readonly string[],
  ) {}

  get seen(): number {
    const seen = this.state.get(this.key);
    if (typeof seen !== 'number' || !Number.isInteger(seen)) return 0;
    return Math.max(0, Math.min(seen, this.all.length));
  }

  get hasMore(): boolean {
    return this.seen < this.all.length;
  }

  revealNext(): void {
    if (this.hasMore) this.state.set(this.key, this.seen + 1);
  }

  get revealed(): Hint[] {
    return this.all
      .slice(0, this.seen)
      .map((markdown, index) => ({ title: `Hint ${index + 1} of ${this.all.length}`, markdown }));
  }

  get excuse(): string | undefined {
    return this.all.length === 0 ? 'This step has no hints.' : undefined;
  }
}

/** Each bug is remembered apart, so that catching one does not give away the hint of the next. */
class BugHints implements Hints {
  constructor(
    private readonly state: StateFile,
    private readonly key: string,
    private readonly atLarge: readonly Bug[],
  ) {}

  get seen(): number {
    return this.atLarge.filter((bug) => this.isSeen(bug)).length;
  }

  get hasMore(): boolean {
    return this.seen < this.atLarge.length;
  }

  revealNext(): void {
    const next = this.atLarge.find((bug) => !this.isSeen(bug));
    if (next) this.state.set(`${this.key}/${next.mistake}`, 1);
  }

  get revealed(): Hint[] {
    return this.atLarge
      .filter((bug) => this.isSeen(bug))
      .map(({ hint }, index) => ({
        title: `Hint for bug ${index + 1} of ${this.atLarge.length} at large`,
        markdown: hint,
      }));
  }

  get excuse(): string | undefined {
    return this.atLarge.length === 0 ? 'No bug is at large in this step.' : undefined;
  }

  private isSeen({ mistake }: Bug): boolean {
    return this.state.get(`${this.key}/${mistake}`) === 1;
  }
}
