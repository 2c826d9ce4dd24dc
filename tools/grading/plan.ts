// What one run of `grade` is to do: its command line, and the last run's for all that it leaves out.
import fs from 'node:fs';
import path from 'node:path';
import { checkAgainstKatas, readSettings, type Settings } from '../assignment/settings';
import { assignedKatas } from '../assignment/steps';
import { type Kata, selectKatas } from '../course';
import type { Student } from '../intake';
import { realPath } from '../shared/paths';
import { messageOf, UserError } from '../shared/user-error';
import { type Gradebook, readGradebook } from './gradebook';
import type { LastRun } from './output/last-run';
import type { OutFolder } from './output/out-folder';

export interface GradeOptions {
  /** The class's folder or archive. */
  readonly source?: string;
  readonly out: string;
  readonly kata?: readonly string[];
  readonly settings?: string;
  /** `false` forgets the last run's. */
  readonly gradebook?: string | false;
  readonly column?: string;
  readonly jobs?: number;
  readonly sandbox?: boolean;
  /** Heads the warnings. */
  readonly note?: string;
}

export class Plan {
  readonly source: string;
  readonly settingsFile?: string;
  readonly settings: Settings;
  readonly katas: readonly Kata[];
  gradebookFile?: string;
  gradebook?: Gradebook;
  readonly jobs?: number;
  readonly useSandbox: boolean;
  /** The options that came from the last run, as they would be typed. */
  readonly recalled: string[] = [];
  private readonly kataIds?: readonly string[];
  private column?: string;
  /** An export is often tidied out of the Downloads folder long before the last regrade. */
  private readonly gradebookCopy: string;

  constructor(
    private readonly given: GradeOptions,
    private readonly out: OutFolder,
    private readonly lastRun: LastRun,
  ) {
    const last = lastRun.options;
    this.gradebookCopy = path.join(out.own, 'gradebook.csv');
    const source = given.source ?? this.recallFile('class', last.source, 'Name it again.');
    if (source === undefined) throw noClass('This folder does not remember one.');
    this.source = source;

    this.settingsFile =
      given.settings ??
      this.recallFile('settings', lastRun.settingsFile, 'Name a file with --settings.');
    this.settings = readSettings(this.settingsFile);
    // A kata that has just been added to the settings is meant to be graded.
    const listed = this.settings.katas;
    const isRelisted = listed !== undefined && String(listed) !== String(last.katasInSettings);
    this.kataIds = given.kata ?? (isRelisted ? undefined : this.recall('--kata', last.kata));
    this.katas = assignedKatas(this.settings, this.kataIds);
    checkAgainstKatas(this.settings, this.katas);

    if (given.gradebook !== false) {
      this.gradebookFile = given.gradebook ?? this.recall('--gradebook', this.find(last.gradebook));
    }
    if (this.gradebookFile !== undefined) {
      this.column = given.column ?? this.recall('--column', last.column);
      const isGone = given.gradebook === undefined && !fs.existsSync(this.gradebookFile);
      if (isGone) this.recalled.push('(from a copy, as that gradebook has gone)');
      const file = isGone ? this.gradebookCopy : this.gradebookFile;
      this.gradebook = readGradebook(file, { column: this.column });
    } else if (given.column !== undefined) {
      throw new UserError('--column names a column of the gradebook, so it needs --gradebook.');
    }

    this.jobs = given.jobs ?? this.recall('--jobs', last.jobs);
    this.useSandbox = given.sandbox ?? last.sandbox ?? true;
    if (given.sandbox === undefined && !this.useSandbox) this.recalled.push('--no-sandbox');
  }

  /** The last run's gradebook is no reason to refuse a download from another platform. */
  dropForeignGradebook(handedIn: readonly Student[], onNote: (note: string) => void): void {
    if (this.given.gradebook !== undefined) return;
    try {
      this.gradebook?.checkPlatform(handedIn);
    } catch (error) {
      onNote(`The last run's gradebook was not used. ${messageOf(error)}`);
      this.gradebook = this.gradebookFile = this.column = undefined;
    }
  }

  /** Call it once the options are known to be sound, so that a mistyped one is not kept. */
  remember(): void {
    const { gradebookFile, settingsFile, column, jobs } = this;
    const from = (file: string): string => path.relative(this.out.path, realPath(file));
    if (gradebookFile && fs.existsSync(gradebookFile)) {
      this.out.store(this.gradebookCopy, fs.readFileSync(gradebookFile));
    }
    const options = {
      source: from(this.source),
      kata: this.kataIds,
      katasInSettings: this.settings.katas,
      gradebook: gradebookFile && from(gradebookFile),
      ...{ column, jobs, sandbox: this.useSandbox },
    };
    this.lastRun.rememberOptions(options, settingsFile && from(settingsFile));
  }

  private recall<T>(flag: string, value: T | undefined): T | undefined {
    for (const each of [value ?? []].flat()) this.recalled.push(`${flag} ${each}`);
    return value;
  }

  private recallFile(what: string, stored: string | undefined, advice: string): string | undefined {
    const file = this.find(stored);
    if (file === undefined || fs.existsSync(file)) return file;
    throw new UserError(`The last run used the ${what} in ${file}, which has gone. ${advice}`);
  }

  private find(stored: string | undefined): string | undefined {
    return stored === undefined ? undefined : path.resolve(this.out.path, stored);
  }
}

/** The mistakes that show without the --out folder, so that none is made for them. */
export function checkCommandLine({ source, out, kata }: GradeOptions, isRegrade: boolean): void {
  selectKatas(kata);
  if (source === undefined) {
    if (isRegrade) return;
    throw noClass();
  }
  if (!fs.existsSync(source)) throw new UserError(`There is no folder or archive at ${source}.`);
  if (realPath(source) === realPath(out)) {
    throw new UserError("--out cannot be the class's own folder. Name a new one.");
  }
}

function noClass(more = 'Or give --sample.'): UserError {
  return new UserError(`Name the class's folder or archive. ${more}`);
}
