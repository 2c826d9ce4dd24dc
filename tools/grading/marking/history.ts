// What earlier runs saw of marks.csv: copies of it, and which work each mark was given for.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../../shared/files';
import { UserError } from '../../shared/user-error';
import { BLANK, type Entry, isBlank } from './entries';
import type { Party } from './roll';

const seenSchema = z.object({
  points: z.record(z.string(), z.number()),
  comment: z.string(),
  /** The work of the last run, which is what the marker has had before them since. */
  work: z.string(),
  markedWork: z.string(),
});
const schema = z.object({ version: z.literal(1), seen: z.record(z.string(), seenSchema) });

export class History {
  private readonly file: string;
  private readonly seen: Map<string, z.output<typeof seenSchema>>;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, 'seen.json');
    const text = fs.existsSync(this.file) ? fs.readFileSync(this.file, 'utf8') : undefined;
    try {
      this.seen = new Map(Object.entries(text ? schema.parse(JSON.parse(text)).seen : {}));
    } catch {
      throw new UserError(`${this.file} is damaged. Delete it: no marks are lost by that.`);
    }
  }

  get hasMarks(): boolean {
    return [...this.seen.values()].some((entry) => !isBlank(entry));
  }

  get lastCopy(): string {
    return this.copyAt(this.copies);
  }

  knows(key: string): boolean {
    return this.seen.has(key);
  }

  entryOf(key: string): Entry {
    return this.seen.get(key) ?? BLANK;
  }

  /** The work that was there when these marks were first given, or last revised. */
  markedWork({ key, work }: Party, { points, comment }: Entry): string {
    const seen = this.seen.get(key);
    if (!seen) return work;
    // An old encoding changes other characters without anyone's having looked again.
    const gist = (text: string): string => text.replace(/[^!->@-~]/g, '');
    const isRevised =
      isBlank(seen) ||
      gist(comment) !== gist(seen.comment) ||
      Object.entries(points).some(([name, value]) => (seen.points[name] ?? value) !== value);
    return isRevised ? seen.work : seen.markedWork;
  }

  /** Those who are not on the roll keep what they had, in case they come back. */
  record(roll: Iterable<Party>, entries: ReadonlyMap<string, Entry>): void {
    for (const party of roll) {
      const entry = entries.get(party.key) ?? BLANK;
      const markedWork = this.markedWork(party, entry);
      this.seen.set(party.key, { ...entry, work: party.work, markedWork });
    }
    writeAtomically(this.file, JSON.stringify({ version: 1, seen: Object.fromEntries(this.seen) }));
  }

  keepCopy(bytes: Buffer): void {
    if (this.copies > 0 && fs.readFileSync(this.lastCopy).equals(bytes)) return;
    writeAtomically(this.copyAt(this.copies + 1), bytes);
  }

  private get copies(): number {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return Math.max(0, ...names.map((name) => Number(/^marks-(\d+)\.csv$/.exec(name)?.[1] ?? 0)));
  }

  private copyAt(number: number): string {
    return path.join(this.folder, `marks-${number}.csv`);
  }
}
