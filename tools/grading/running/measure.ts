// Brings the cache up to date for a whole class: the specs first, and then style.
import { type Kata, keyOf, type Track } from '../../course';
import type { Limits } from '../../runner';
import { messageOf, UserError } from '../../shared/user-error';
import { type Fingerprint, fingerprintOf, styleFingerprint } from '../../assignment/fingerprint';
import { hashOf } from '../../assignment/hash';
import { hiddenFolders } from '../../assignment/hidden-specs';
import type { OutFolder } from '../output/out-folder';
import type { Marks } from '../../assignment/scoring';
import { limitsOf, type Settings } from '../../assignment/settings';
import type { StyleProblem } from '../../assignment/style/problem';
import { readSources } from '../../assignment/style/sources';
import { StyleChecker } from '../../assignment/style/style-checker';
import { countedTracks } from '../../assignment/shares';
import { resultFor, tracksToRun } from '../../assignment/steps';
import { vetAssignment } from '../../assignment/vet';
import type { Work } from '../../intake';
import { ClassRunner, type Run } from './class-runner';
import { Isolation, type Protection } from './isolation';
import { defaultJobs, inParallel } from './pool';
import { keyWithTests, ResultCache, workKey } from './result-cache';

export interface MeasureOptions {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly out: OutFolder;
  /** The class's folder or archive. */
  readonly source: string;
  readonly useSandbox: boolean;
  readonly jobs?: number;
}

/** Everything besides a student's work that decides how the specs turn out. */
export interface Conditions extends Fingerprint {
  readonly limits: Limits & { readonly studentMinutes: number };
  readonly protection: Protection['kind'];
  /** Those that are run, if any. */
  readonly tracks?: readonly Track[];
  /** Those that are run, by kata or track, where the settings name some. */
  readonly steps?: Readonly<Record<string, readonly number[]>>;
}

export type Measurement =
  Exclude<Run, { outcome: 'graded' }> | { readonly outcome: 'graded'; readonly marks: Marks };

export class Measurer {
  readonly conditions: Conditions;
  private readonly isolation: Isolation;
  private readonly hidden: readonly string[];
  private readonly fingerprint: Fingerprint;
  private readonly jobs: number;
  private readonly stylesDesign: boolean;
  private readonly runs: ResultCache<Run>;
  private readonly styles?: ResultCache<StyleProblem[]>;
  /** Never stored, so that the next run tries again. */
  private readonly faults = new Map<string, string>();

  constructor(private readonly options: MeasureOptions) {
    const { katas, settings, out, source, useSandbox, jobs } = options;
    const limits = { ...limitsOf(settings), studentMinutes: settings.limits.studentMinutes };
    this.jobs = jobs ?? defaultJobs(limits.memoryMb);
    this.hidden = hiddenFolders(settings.hiddenSpecs?.folder, katas);
    this.isolation = new Isolation({
      useSandbox,
      scratch: out.scratch,
      memoryMb: limits.memoryMb,
      hiddenFolders: this.hidden,
      secrets: [source, out.path],
    });
    this.fingerprint = fingerprintOf(katas, this.hidden);
    const tracks = countedTracks(settings);
    const steps = [...katas, ...tracksToRun(katas, settings)]
      .filter(({ id }) => settings.steps?.[id])
      .map((kata) => [keyOf(kata), kata.steps.map(({ number }) => number)]);
    this.conditions = {
      ...this.fingerprint,
      limits,
      protection: this.protection.kind,
      ...(tracks.length > 0 && { tracks }),
      ...(steps.length > 0 && { steps: Object.fromEntries(steps) }),
    };
    this.runs = new ResultCache(
      out,
      this.conditions,
      tracks.includes('tests') ? keyWithTests : workKey,
    );
    this.stylesDesign = tracks.includes('design');
    const { share, checks } = settings.style;
    if (share > 0) {
      this.styles = new ResultCache(out, [
        this.fingerprint.tools,
        styleFingerprint(),
        checks,
        this.stylesDesign,
      ]);
    }
  }

  get protection(): Protection {
    return this.isolation.protection;
  }

  /** Resolves to the number of students whose work had to be run. */
  async measure(works: readonly Work[]): Promise<number> {
    const { settings, katas, out } = this.options;
    await vetAssignment(settings, katas, { cache: out.cache });
    const fresh = this.runs.lacking(works);
    await this.runSpecs(fresh);
    await this.checkStyle(works);
    const keys = new Set(fresh.map(this.runs.keyOf));
    return works.filter((work) => keys.has(this.runs.keyOf(work))).length;
  }

  /** Reads one result back from the disk. */
  resultOf(work: Work): Measurement {
    const run = this.runs.get(work);
    if (run && run.outcome !== 'graded') return run;
    const styleProblems = this.styles?.get(work);
    if (run && (styleProblems || !this.styles)) {
      const katas = this.options.katas.map((kata, index) => resultFor(kata, run.katas[index]));
      return { outcome: 'graded', marks: { katas, styleProblems } };
    }
    const cause =
      this.faults.get((run ? workKey : this.runs.keyOf)(work)) ??
      'The stored result could not be read.';
    return { outcome: 'grader-fault', cause };
  }

  private async runSpecs(works: readonly Work[]): Promise<void> {
    const { katas, settings } = this.options;
    const runner = new ClassRunner({
      katas,
      tracks: tracksToRun(katas, settings),
      isolation: this.isolation,
      limits: limitsOf(settings),
      studentMinutes: settings.limits.studentMinutes,
      hiddenSpecs: settings.hiddenSpecs?.folder,
      jobs: this.jobs,
    });
    await runner.run(works, (work, run) => {
      if (run.outcome === 'grader-fault') this.faults.set(this.runs.keyOf(work), run.cause);
      else this.runs.set(work, run);
    });
    if (hashOf(fingerprintOf(katas, this.hidden)) === hashOf(this.fingerprint)) return;
    this.runs.clear();
    throw new UserError('The specs or the tools changed during the grading. Run it again.');
  }

  private async checkStyle(works: readonly Work[]): Promise<void> {
    const { styles } = this;
    if (!styles) return;
    const { katas, settings } = this.options;
    const checkers = Array.from({ length: this.jobs }, () => new StyleChecker());
    await inParallel('Checking style', styles.lacking(works), this.jobs, async (work, lane) => {
      try {
        const sources = readSources(work.dir, katas, this.stylesDesign);
        styles.set(work, await checkers[lane].check(sources, settings.style.checks));
      } catch (error) {
        this.faults.set(workKey(work), `Style could not be checked: ${messageOf(error)}`);
      }
    });
    for (const checker of checkers) checker.close();
  }
}
