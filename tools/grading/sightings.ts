// What the instructor had before them when they made a decision. It does not cover what came later.
import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../assignment/hash';
import type { OutFolder } from './output/out-folder';

export interface Sight {
  /** Changes when the work does. */
  readonly work: string;
  readonly concerns: readonly string[];
}

type Decided = Sight & { readonly decision: string };

export class Sightings {
  private readonly file: string;
  private readonly shown: Map<string, Sight>;
  private readonly decided: Map<string, Decided>;

  /** @param withoutWork Who had no work in the last run, for a folder from version 0.1.0. */
  constructor(
    private readonly out: OutFolder,
    withoutWork: readonly string[],
  ) {
    this.file = path.join(out.own, 'sightings.json');
    const { shown, decided } = this.read();
    this.shown = new Map(shown ?? withoutWork.map((id) => [id, { work: '', concerns: [] }]));
    this.decided = new Map(decided);
  }

  /** What the run before this decision showed. With no such run, nothing has been looked at. */
  when(id: string, kind: string, decision: unknown, work: string): Sight {
    const [key, hash] = [`${kind} ${id}`, hashOf(decision)];
    const known = this.decided.get(key);
    if (known?.decision === hash) return known;
    const sight = this.shown.get(id) ?? { work, concerns: [] };
    this.decided.set(key, { ...sight, decision: hash });
    return sight;
  }

  show(id: string, sight: Sight): void {
    this.shown.set(id, sight);
  }

  save(): void {
    const stored = { version: 1, shown: [...this.shown], decided: [...this.decided] };
    this.out.store(this.file, JSON.stringify(stored));
  }

  private read(): { shown?: [string, Sight][]; decided?: [string, Decided][] } {
    try {
      return JSON.parse(fs.readFileSync(this.file, 'utf8'));
    } catch {
      // Cases open again, and no score changes.
      return {};
    }
  }
}
