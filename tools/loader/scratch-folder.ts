import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { firstOf, type KataFolder } from '../course';
import { remove, writeAtomically } from '../shared/files';
import { isInside } from '../shared/paths';

const TEMP_VARIABLES = ['TMPDIR', 'TEMP', 'TMP'];
const TEMP = 'tmp';
/** Stands in for the rest of the disk. Its name shows in the error for a file that is not there. */
const OUTSIDE = 'outside-your-kata';

/**
 * The only files that guarded code meets: a working folder with a copy of its own work in
 * `exercises/<kata>/`, and an empty temporary folder. What it writes is gone when it leaves.
 */
export class ScratchFolder {
  private readonly root: string;
  private generation = 0;
  private hasWork = false;
  private before?: { readonly cwd: string; readonly temp: (string | undefined)[] };

  /**
   * @param shown Folders that stay in sight, because specs may keep sample files in them.
   * @param name Keeps it apart from the others, in a process that has several at once.
   */
  constructor(
    private readonly folder: KataFolder,
    private readonly shown: readonly string[],
    name = '',
  ) {
    // A parent names the place, so that it can tidy up after a process that it had to kill.
    const named = process.env.BOARDWORK_SCRATCH;
    const root = named
      ? path.join(named, name)
      : path.join(os.tmpdir(), `boardwork-${randomUUID()}`);
    fs.mkdirSync(root, { recursive: true, mode: 0o700 });
    this.root = fs.realpathSync(root);
  }

  /** Makes this the working folder and the temporary folder of the whole process. */
  enter(): void {
    const temp = path.join(this.home, TEMP);
    fs.mkdirSync(temp, { recursive: true });
    this.before = { cwd: process.cwd(), temp: TEMP_VARIABLES.map((name) => process.env[name]) };
    process.chdir(this.home);
    Object.assign(process.env, this.variables);
  }

  /** Undoes `enter`, and keeps the files. */
  stepOut(): void {
    if (!this.before) return;
    const { cwd, temp } = this.before;
    this.before = undefined;
    process.chdir(cwd);
    TEMP_VARIABLES.forEach((name, index) => {
      if (temp[index] === undefined) Reflect.deleteProperty(process.env, name);
      else process.env[name] = temp[index];
    });
  }

  leave(): void {
    if (!this.before) return;
    this.stepOut();
    if (this.isUntouched()) return;
    discard(this.home);
    // Windows keeps the name of an open file taken, and then the next folder needs a new one.
    if (fs.existsSync(this.home)) this.generation++;
    this.hasWork = false;
  }

  dispose(): void {
    this.leave();
    discard(this.root);
  }

  get variables(): Record<string, string> {
    return Object.fromEntries(TEMP_VARIABLES.map((name) => [name, path.join(this.home, TEMP)]));
  }

  /** Where a file of the work seems to be. */
  placeOf(file: string): string {
    return path.join(this.home, 'exercises', this.folder.kataId, file);
  }

  /** The path to use for one that the code gave. */
  translate(given: string): string {
    const full = path.resolve(given);
    const plain = isInside(full, this.root) ? [path.join(this.home, TEMP)] : this.shown;
    if (given === '' || plain.some((each) => isInside(full, each))) return given;
    this.layOutWork();
    // Either slash, and either case, as on the student's own machine.
    const files = [...this.folder.readableFiles, ...this.folder.dataFiles];
    const asked = path.relative(this.placeOf(''), given.replaceAll('\\', '/'));
    const own = firstOf([asked.replaceAll(path.sep, '/')], files);
    if (own !== undefined) return this.placeOf(own);
    if (isInside(full, this.home)) return given;
    return path.join(this.home, OUTSIDE, full.slice(path.parse(full).root.length));
  }

  private get home(): string {
    return path.join(this.root, String(this.generation));
  }

  private layOutWork(): void {
    if (this.hasWork) return;
    this.hasWork = true;
    fs.mkdirSync(path.join(this.home, OUTSIDE, TEMP), { recursive: true });
    for (const file of [...this.folder.readableFiles, ...this.folder.dataFiles]) {
      writeAtomically(this.placeOf(file), this.folder.read(file));
    }
  }

  private isUntouched(): boolean {
    try {
      return fs.readdirSync(this.home, { recursive: true }).join() === TEMP;
    } catch {
      return false;
    }
  }
}

function discard(folder: string): void {
  try {
    remove(folder);
  } catch {
    // A file that is still open, or read-only, is no reason to stop.
  }
}
