// The --out folder. It never loses a file that the grader did not write, or that was edited since.
import { createHash, type Hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { listFiles, remove, rename } from '../../shared/files';
import { atPath, requireRoom } from '../../shared/system-errors';
import { UserError } from '../../shared/user-error';

export const RESULTS = 'results.json';
export const GRADES = 'grades.csv';
export const REPORT = 'report.html';
export const GRADEBOOK = 'gradebook-filled.csv';
export const FEEDBACK = 'feedback';
export const FEEDBACK_ZIP = 'feedback.zip';
/** What the report loads when someone opens a student or a match. */
export const REPORT_FILES = 'report-files';
const OUTPUTS = [RESULTS, GRADES, REPORT, GRADEBOOK, FEEDBACK];
/** Holds the cache, the last run's scores and the scratch folder. */
const OWN = '.boardwork-grading';
const EDITED = 'edited';

export class OutFolder {
  readonly path: string;
  readonly own: string;
  readonly cache: string;
  /** Lasts for one run. Its name tells a second run that this one is going on. */
  readonly scratch: string;
  /** Where edited files were moved to, from `path`. */
  readonly setAside: string[] = [];
  /** Lists the name and hash of everything that the grader has ever written here. */
  private readonly ledger: string;
  private readonly known: Set<string>;
  private readonly written = new Set<string>();
  private drafts = 0;

  constructor(folder: string) {
    refuseIfTaken(folder);
    fs.mkdirSync(path.join(folder, OWN), { recursive: true });
    this.path = fs.realpathSync(folder);
    this.own = path.join(this.path, OWN);
    this.cache = path.join(this.own, 'cache');
    this.scratch = path.join(this.own, `run-${process.pid}`);
    this.clearEarlierRuns();
    requireRoom(this.path);
    fs.mkdirSync(this.scratch);
    this.ledger = path.join(this.own, 'written.txt');
    fs.appendFileSync(this.ledger, '');
    this.known = new Set(fs.readFileSync(this.ledger, 'utf8').split('\n'));
  }

  static existsAt(folder: string): boolean {
    return fs.existsSync(path.join(folder, OWN));
  }

  /** Writes one of the grader's own files, whole or not at all. */
  store(file: string, content: string | Uint8Array): void {
    // A result that was reached on a full disk may be wrong, and must not be kept.
    requireRoom(this.path);
    atPath(file, () => moveTo(file, this.draft([content])));
  }

  /** Writes a file for the instructor, whole or not at all. It may come in pieces. */
  write(name: string, pieces: Iterable<string | Uint8Array>): void {
    const file = path.join(this.path, name);
    const draft = atPath(file, () => this.draft(pieces));
    const entry = `${hashOfFile(draft)} ${name}`;
    if (!this.known.has(entry)) atPath(file, () => fs.appendFileSync(this.ledger, `\n${entry}`));
    this.known.add(entry);
    if (!this.isOurs(name)) this.moveAside(name);
    moveTo(file, draft);
    this.written.add(name);
  }

  /** Removes what only an earlier run wrote, so that nobody uploads old grades. */
  removeStale(): void {
    const inFolders = [FEEDBACK, REPORT_FILES].flatMap((folder) =>
      listFiles(path.join(this.path, folder)).map((name) => `${folder}/${name}`),
    );
    for (const name of [GRADEBOOK, FEEDBACK_ZIP, ...inFolders]) {
      if (!this.written.has(name) && this.isOurs(name)) fs.unlinkSync(path.join(this.path, name));
    }
  }

  /** Moves a file into edited/, and says whether there was one. */
  moveAside(name: string): boolean {
    if (!fs.existsSync(path.join(this.path, name))) return false;
    for (let copy = 1; ; copy++) {
      const place = `${EDITED}/${copy}/${name}`;
      if (fs.existsSync(path.join(this.path, place))) continue;
      moveTo(path.join(this.path, place), path.join(this.path, name));
      this.setAside.push(place);
      return true;
    }
  }

  close(): void {
    remove(this.scratch);
  }

  private draft(pieces: Iterable<string | Uint8Array>): string {
    const file = path.join(this.scratch, `draft-${this.drafts++}`);
    const descriptor = fs.openSync(file, 'w');
    try {
      for (const piece of pieces) fs.writeFileSync(descriptor, piece);
    } finally {
      fs.closeSync(descriptor);
    }
    return file;
  }

  private isOurs(name: string): boolean {
    const file = path.join(this.path, name);
    const isFile = fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
    return isFile && this.known.has(`${hashOfFile(file)} ${name}`);
  }

  private clearEarlierRuns(): void {
    for (const name of fs.readdirSync(this.own).filter((each) => /^run-\d+$/.test(each))) {
      const [pid, folder] = [Number(name.slice('run-'.length)), path.join(this.own, name)];
      if (pid !== process.pid && isRunning(pid)) {
        throw new UserError(
          `Process ${pid} is already grading into ${this.path}. If it is not, delete ${folder}.`,
        );
      }
      remove(folder);
    }
  }
}

function refuseIfTaken(folder: string): void {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`${folder} is a file. --out needs a folder.`);
  }
  if (OutFolder.existsAt(folder)) return;
  const taken = OUTPUTS.find((name) => fs.existsSync(path.join(folder, name)));
  if (taken === undefined) return;
  throw new UserError(
    `${path.join(folder, taken)} is there already, and the grader did not write it. Choose another --out.`,
  );
}

function moveTo(file: string, from: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    rename(from, file);
  } catch (error) {
    // This is how Windows says that a spreadsheet has the file open.
    if (!['EBUSY', 'EPERM'].includes(Object(error).code)) throw error;
    throw new UserError(`${file} cannot be replaced. Close it if it is open, and run this again.`);
  }
}

const buffer = Buffer.alloc(2 ** 20);

/** In pieces, because a large class has a results.json of hundreds of megabytes. */
function hashOfFile(file: string): string {
  const hash: Hash = createHash('sha256');
  const descriptor = fs.openSync(file, 'r');
  try {
    for (let size; (size = fs.readSync(descriptor, buffer)) > 0;) {
      hash.update(buffer.subarray(0, size));
    }
  } finally {
    fs.closeSync(descriptor);
  }
  return hash.digest('hex');
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
