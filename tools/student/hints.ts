import { hintsFor } from '../course';
import { colours } from './colours';
import { markdownLines } from './markdown';
import type { StateFile } from './state';

/** One step's hints, and how many of them the student has asked for. */
export class Hints {
  private readonly all: readonly string[];
  private readonly key: string;

  constructor(
    private readonly state: StateFile,
    kataId: string,
    step: number,
  ) {
    this.all = hintsFor(kataId, step);
    this.key = `${kataId}/${step}`;
  }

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

  /** The lines of each hint that has been revealed, gentlest first. */
  revealed(width: number): string[][] {
    if (this.all.length === 0) return [['This step has no hints.']];
    return this.all
      .slice(0, this.seen)
      .map((hint, index) => [
        colours.yellow(`Hint ${index + 1} of ${this.all.length}`),
        ...markdownLines(hint, width),
      ]);
  }
}
