// What a regrade needs to know of the run before it.
import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../shared/user-error';
import type { Row } from '../row';
import { type OutFolder, RESULTS } from './out-folder';

export type Standing = Pick<Row, 'id' | 'name' | 'outcome'> & { readonly score: number | null };

/** `from` is left out for someone who is new, and `to` for someone who has gone. */
export interface Move {
  readonly id: string;
  readonly name: string;
  readonly from?: Standing;
  readonly to?: Standing;
}

/** Paths start from the --out folder, so that everything can be moved together. */
export interface StoredOptions {
  readonly source?: string;
  readonly kata?: readonly string[];
  /** What the settings listed when `kata` was given. */
  readonly katasInSettings?: readonly string[];
  readonly gradebook?: string;
  readonly column?: string;
  readonly jobs?: number;
  readonly sandbox?: boolean;
}

interface Stored {
  readonly version: 1;
  readonly settingsFile?: string;
  /** Version 0.1.0 kept none. */
  readonly options?: StoredOptions;
  readonly standings?: readonly Standing[];
}

export class LastRun {
  private readonly file: string;
  private stored: Stored;

  constructor(private readonly out: OutFolder) {
    this.file = path.join(out.own, 'last-run.json');
    try {
      const exists = fs.existsSync(this.file);
      this.stored = exists ? JSON.parse(fs.readFileSync(this.file, 'utf8')) : { version: 1 };
    } catch {
      throw new UserError(`${this.file} is damaged. Delete it, and give every option again.`);
    }
  }

  get settingsFile(): string | undefined {
    return this.stored.settingsFile;
  }

  get keptOptions(): boolean {
    return this.stored.options !== undefined;
  }

  get options(): StoredOptions {
    return this.stored.options ?? { kata: this.katasInResults() };
  }

  get idsWithoutWork(): string[] {
    return (this.stored.standings ?? []).flatMap(({ id, outcome }) =>
      outcome === 'missing' || outcome === 'ungradable' ? id : [],
    );
  }

  rememberOptions(options: StoredOptions, settingsFile?: string): void {
    this.save({ options, settingsFile });
  }

  rememberScores(rows: readonly Row[]): void {
    this.save({ standings: rows.map(standingOf) });
  }

  /** Whose score or outcome has changed. `undefined` when this is the first run. */
  movesTo(rows: readonly Row[]): Move[] | undefined {
    if (!this.stored.standings) return undefined;
    const before = new Map(this.stored.standings.map((standing) => [standing.id, standing]));
    const after = new Map(rows.map((row) => [row.id, standingOf(row)]));
    return [...new Map([...before, ...after]).values()]
      .map(({ id, name }) => ({ id, name, from: before.get(id), to: after.get(id) }))
      .filter(({ from, to }) => standingText(from) !== standingText(to));
  }

  /** The file can have hundreds of megabytes, and it names the katas at its start. */
  private katasInResults(): string[] | undefined {
    const file = path.join(this.out.path, RESULTS);
    if (!fs.existsSync(file)) return undefined;
    const start = Buffer.alloc(4096);
    const descriptor = fs.openSync(file, 'r');
    fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
    const specs = /"gradedWith":\s*\{\s*"specs":\s*\{([^}]*)\}/.exec(start.toString())?.[1];
    return specs?.match(/(?<=")[^"]+(?=":)/g) ?? undefined;
  }

  private save(changes: Partial<Stored>): void {
    this.stored = { ...this.stored, ...changes };
    this.out.store(this.file, JSON.stringify(this.stored));
  }
}

export function standingText(standing?: Standing): string {
  if (!standing) return 'not in the class';
  return String(standing.score ?? (standing.outcome === 'graded' ? 'unmarked' : standing.outcome));
}

function standingOf({ id, name, outcome, score }: Row): Standing {
  return { id, name, outcome, score: score.total };
}
