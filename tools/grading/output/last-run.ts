// What a regrade needs to know of the run before it.
import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../shared/user-error';
import type { Row } from '../row';
import type { OutFolder } from './out-folder';

export type Standing = Pick<Row, 'id' | 'name' | 'outcome'> & { readonly score: number | null };

/** `from` is left out for someone who is new, and `to` for someone who has gone. */
export interface Move {
  readonly id: string;
  readonly name: string;
  readonly from?: Standing;
  readonly to?: Standing;
}

interface Stored {
  readonly version: 1;
  /** From the --out folder, so that the two can be moved together. */
  readonly settingsFile?: string;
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
      throw new UserError(`${this.file} is damaged. Delete it, and give --settings if you did.`);
    }
  }

  /** A forgotten --settings must not drop the adjustments, so the file is remembered. */
  get settingsFile(): string | undefined {
    const { settingsFile } = this.stored;
    if (settingsFile === undefined) return undefined;
    const file = path.resolve(this.out.path, settingsFile);
    if (fs.existsSync(file)) return file;
    throw new UserError(
      `The last run used the settings in ${file}, which has gone. Name a file with --settings.`,
    );
  }

  rememberSettings(file: string): void {
    this.save({ settingsFile: path.relative(this.out.path, fs.realpathSync(file)) });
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

  private save(changes: Partial<Stored>): void {
    this.stored = { ...this.stored, ...changes };
    this.out.store(this.file, JSON.stringify(this.stored));
  }
}

export function standingText(standing?: Standing): string {
  return String(standing ? (standing.score ?? standing.outcome) : 'not in the class');
}

function standingOf({ id, name, outcome, score }: Row): Standing {
  return { id, name, outcome, score: score.total };
}
