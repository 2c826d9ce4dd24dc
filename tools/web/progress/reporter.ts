// Tells the page of one place. A save empties the run, so each part keeps its last value, marked with
// the run that it came from, until the new one is known. That is why nothing flickers.
import type { PlannedSpec, SpecResult, TestProblem } from '../../runner';
import { untoldProblems } from '../../runner/sections';
import { NPX } from '../../shared/commands';
import { plainText } from '../../shared/text';
import { huntIn } from '../../student/bugs';
import { logsOf } from '../../student/failure';
import { noteOn } from '../../student/progress';
import { rateLabel } from '../../student/watch/frame';
import { newsOf } from '../../student/watch/news';
import type { Place } from '../../student/watch/place';
import type { Run } from '../../student/watch/run';
import type { Session } from '../../student/watch/session';
import { Failures, ruleOf } from './failures';
import type { Notes, Outline, Rule, Spot, StepMark, Verdict } from './report';

const MAX_LISTED = 10;

interface Report {
  readonly outline: Outline;
  readonly verdict?: Verdict;
  readonly notes: Notes;
}

export class Reporter {
  readonly place: Place;
  readonly failures: Failures;
  private last?: Report;
  /** The latest verdict on each spec, from this run or from an earlier one. */
  private readonly heard = new Map<string, SpecResult>();
  private typeErrors: Exclude<Run['typeErrors'], 'waiting'> = [];
  private testProblems: readonly TestProblem[] = [];
  private shown?: SpecResult;

  constructor(private readonly session: Session) {
    this.place = session.place;
    this.failures = new Failures(session);
  }

  report(): Report {
    const { run } = this.session;
    // The new values may be a long time coming, so the old ones go.
    if (run.slow || run.fault !== undefined) {
      this.heard.clear();
      this.typeErrors = this.testProblems = [];
    }
    if (run.fault !== undefined) this.last = this.shown = undefined;
    for (const spec of run.verdicts) this.heard.set(spec.id, spec);
    if (run.typeErrors !== 'waiting') this.typeErrors = run.typeErrors;
    if (run.result) this.testProblems = run.result.testProblems ?? [];
    this.last = { outline: this.outline(), verdict: this.verdict(), notes: this.notes() };
    return this.last;
  }

  private outline(): Outline {
    const { session, place } = this;
    const { run, places, katas, scores, hintsAsked } = session;
    const before = this.last?.outline;
    const { result, slow } = run;
    const news = newsOf(session);
    const isHeld = !run.isOver && before !== undefined && before.step === place.step;
    // A breakage is counted as it is found, and the count of the last save is steadier than that.
    const hasFreshNews = news.some(({ kind }) => !before?.news.some((old) => old.kind === kind));
    return {
      ...spotOf(place),
      ...{ run: run.number, isOver: run.isOver, hintsAsked, npx: NPX },
      tracks: places.map((each) => spotOf(each).track),
      steps: this.steps(),
      score: result
        ? { core: result.core, stretch: result.stretch, rate: session.assignedRate }
        : before?.score,
      news: isHeld && !hasFreshNews && !slow ? before.news : news,
      next: isHeld ? before.next : nextOf(session),
      slow: slow && { step: slow.spec.step, title: slow.spec.title, seconds: slow.seconds },
      fault: run.fault && plainText(run.fault),
      rates: Object.fromEntries(katas.map(({ id }) => [id, rateLabel(scores.rateOf(id))])),
    };
  }

  private steps(): StepMark[] {
    return this.place.kata.steps.map((step, at) => {
      const now = this.session.markOf(step.number);
      const mark = now === 'waiting' ? (this.last?.outline.steps[at].mark ?? now) : now;
      const { number, title } = step;
      return { number, title, note: noteOn(step), mark, isOld: mark !== now };
    });
  }

  private verdict(): Verdict | undefined {
    const { session, place } = this;
    const { run } = session;
    const { step } = place;
    if (step === undefined || run.fault !== undefined) return undefined;
    const before = this.last?.verdict?.step === step ? this.last.verdict : undefined;
    const mark = session.markOf(step);
    const base = { ...spotOf(place), run: run.number, mark, rules: [] };
    if (place.kata.track === 'tests') {
      return run.result ? { ...base, hunt: huntIn(step, run.result.specs) } : before;
    }

    const spec = session.failureIn(step);
    const isBroken = (some?: SpecResult): boolean => !!some && place.brokenAmong([some]).length > 0;
    // A spec that a save broke is shown first, though it may run later than another that fails.
    const isTooSoon = !spec || (isBroken(this.shown) && !isBroken(spec));
    if (before && mark === 'waiting' && isTooSoon && !run.slow) return before;
    this.shown = spec;
    const planned = run.plan.filter((each) => each.step === step);
    const rules = planned.map((each) => this.ruleOf(each));
    return { ...base, rules, failure: spec && this.failures.show(spec) };
  }

  private ruleOf({ id, step, group, title }: PlannedSpec): Rule {
    const spec = this.heard.get(id);
    if (!spec) return { id, group, title, mark: 'waiting' };
    return ruleOf(spec, this.session.isUnbegun(step));
  }

  private notes(): Notes {
    const { typeErrors, testProblems, shown, place } = this;
    const told = shown && this.failures.explained(shown);
    const untold = typeErrors === 'unknown' ? [] : untoldProblems(typeErrors, told);
    const listed = <Problem extends { message: string }>(all: readonly Problem[]): Problem[] =>
      all.slice(0, MAX_LISTED).map((each) => ({ ...each, message: plainText(each.message) }));
    const isInHand = ({ step }: SpecResult): number => Number(step === place.step);
    const others = [...this.heard.values()]
      .filter(({ logs }) => logs !== shown?.logs)
      .sort((a, b) => isInHand(b) - isInHand(a));
    return {
      typeErrors: typeErrors === 'unknown' ? typeErrors : listed(untold),
      testProblems: listed(testProblems),
      counts: { typeErrors: untold.length, testProblems: testProblems.length },
      logs: logsOf(others)
        .slice(0, MAX_LISTED)
        .map(({ where, text }) => ({ where, text: plainText(text) })),
    };
  }
}

export function spotOf({ kata, step }: Place): Spot {
  return { kataId: kata.id, track: kata.track ?? 'steps', step };
}

function nextOf({ next, place }: Session): Outline['next'] {
  if (next === undefined) return undefined;
  if (typeof next !== 'number') {
    return { to: { kataId: next.id, track: 'steps' }, label: `Go on to ${next.title}` };
  }
  const label = `${next === place.cameFrom ? 'Back' : 'Go'} to step ${next}`;
  return { to: { ...spotOf(place), step: next }, label };
}
