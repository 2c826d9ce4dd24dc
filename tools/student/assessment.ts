// An assignment from the student's side: what it asks for, and what their work scores.
import { hashOf } from '../assignment/hash';
import { readPublicSettings } from '../assignment/public-settings';
import { rateOfSpecs, type Score, scoreOf } from '../assignment/scoring';
import { checkAgainstKatas, limitsOf, type Settings } from '../assignment/settings';
import { countedTracks, shareOfTrack } from '../assignment/shares';
import {
  assignedKatas,
  assignedTrack,
  isAssigned,
  isCore,
  resultFor,
  tracksToRun,
  weightsOf,
} from '../assignment/steps';
import type { StyleProblem } from '../assignment/style/problem';
import { readSources } from '../assignment/style/sources';
import { StyleChecker } from '../assignment/style/style-checker';
import { findKata, findTrack, type Kata, keyOf, type Step, tracksOf } from '../course';
import { checkFolder, coreTally, type KataResult, type Limits, nestTracks } from '../runner';
import { messageOf, UserError } from '../shared/user-error';
import { notesOn, scoreLines } from './score-lines';
import { type UnassignedStep, withoutUnassigned } from './unassigned';

export interface AssessOptions {
  /** Also run the tracks that have no share. */
  readonly allTracks?: boolean;
  /** Also run the steps that are not assigned. Only `whole` has them. */
  readonly allSteps?: boolean;
  readonly onVerdicts?: (subjects: readonly Kata[], results: readonly KataResult[]) => void;
}

export interface Assessment {
  /** The katas, and then their tracks. */
  readonly subjects: readonly Kata[];
  /** One for each subject, with only what is assigned. */
  readonly bySubject: readonly KataResult[];
  /** The same, with each track inside its kata. */
  readonly results: readonly KataResult[];
  /** All that was run, in the tiers that the course gives it. */
  readonly whole: readonly KataResult[];
  readonly score: Score;
  readonly styleProblems?: readonly StyleProblem[];
  /** What counts in the grade, and cannot be known here. */
  readonly notes: readonly string[];
  /** The score and the notes, to print. */
  readonly lines: readonly string[];
  /** Whether the assigned steps, the counted tracks and style leave nothing to mend. */
  readonly isDone: boolean;
}

export class Assignment {
  readonly settings: Settings;
  readonly katas: readonly Kata[];
  readonly limits: Limits;

  constructor(file: string) {
    this.settings = readPublicSettings(file);
    this.katas = assignedKatas(this.settings).map(({ id }) => findKata(id));
    this.limits = limitsOf(this.settings);
  }

  /** Changes whenever the same work could get another pass rate. */
  get stamp(): string {
    return hashOf([this.settings.steps, this.settings.stepWeights, this.limits]);
  }

  covers(katas: readonly Kata[]): boolean {
    return katas.every(({ id }) => this.katas.some((kata) => kata.id === id));
  }

  /** A whole kata or track, as this assignment has it. One that is outside it stays as it is. */
  shape(kata: Kata): Kata {
    const { settings } = this;
    if (!this.covers([kata])) return kata;
    if (kata.track) {
      const isCounted = shareOfTrack(settings, kata.track) > 0;
      return (isCounted && assignedTrack(settings, kata, kata.track)) || kata;
    }
    const weights = weightsOf(settings, kata.id);
    const steps = kata.steps.map((step): Step | UnassignedStep => {
      const { number, tier } = step;
      if (!isAssigned(settings, kata.id, number)) {
        return { ...step, tier: 'stretch', isUnassigned: true };
      }
      const counts = weights[number] > 0 || isCore(settings, kata.id, number, tier);
      return { ...step, tier: counts ? 'core' : 'stretch' };
    });
    return { ...kata, steps };
  }

  /** The kata's pass rate, by the assignment's weights. */
  rateOf(result: KataResult): number {
    return rateOfSpecs([result], this.settings);
  }

  /** What has a share beside the steps, and can be checked here. */
  get otherParts(): string[] {
    const tracks = countedTracks(this.settings).map((track) => `the ${track} track`);
    return [...(this.settings.style.share > 0 ? ['style'] : []), ...tracks];
  }

  /** Scores the work on these katas as `grade` does, but for hidden specs, marks and lateness. */
  async assess(
    dir: string,
    chosen: readonly Kata[],
    options: AssessOptions = {},
  ): Promise<Assessment> {
    const { settings, limits } = this;
    const katas = chosen.map(({ id }) => findKata(id));
    checkAgainstKatas(settings, katas);
    const counted = tracksToRun(katas, settings).map(keyOf);
    const isCounted = (kata: Kata): boolean => !kata.track || counted.includes(keyOf(kata));
    const tracks = katas.flatMap(tracksOf).filter((track) => options.allTracks || isCounted(track));
    const subjects = [...katas, ...tracks].map((kata) => this.shape(kata));
    const asked = subjects.map(withoutUnassigned);
    const narrowed = (results: readonly KataResult[]): KataResult[] =>
      results.map((result, index) => resultFor(asked[index], result));

    const toRun = options.allSteps
      ? asked.map(({ id, track }) => findTrack(findKata(id), track))
      : asked;
    const [ran, styleProblems] = await Promise.all([
      checkFolder(dir, toRun, {
        limits,
        onVerdicts: (results) => options.onVerdicts?.(subjects, narrowed(results)),
      }),
      this.checkStyle(dir, katas),
    ]);
    const bySubject = narrowed(ran);
    const results = nestTracks(subjects, bySubject);
    const score = scoreOf({ katas: results, styleProblems }, settings);
    const { passed, total } = coreTally(bySubject.filter((_, index) => isCounted(subjects[index])));
    const others = (settings.katas ?? []).filter((id) => !katas.some((kata) => kata.id === id));
    const notes = notesOn(settings, others);
    return {
      ...{ subjects, bySubject, results, score, styleProblems, notes },
      whole: nestTracks(subjects, ran),
      lines: [...scoreLines(score, settings, results, styleProblems), ...notes],
      isDone: passed === total && !styleProblems?.length,
    };
  }

  private async checkStyle(
    dir: string,
    katas: readonly Kata[],
  ): Promise<StyleProblem[] | undefined> {
    const { share, checks } = this.settings.style;
    if (share === 0) return undefined;
    const checker = new StyleChecker();
    try {
      const sources = readSources(dir, katas, shareOfTrack(this.settings, 'design') > 0);
      return await checker.check(sources, checks);
    } catch (error) {
      throw new UserError(
        `Style has a share of the score, but could not be checked: ${messageOf(error)}`,
      );
    } finally {
      checker.close();
    }
  }
}
