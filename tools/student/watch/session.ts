import { findKata, type Kata, type Track, tracksOf } from '../../course';
import { type KataResult, passRate, Runner, type SpecResult, TypeChecker } from '../../runner';
import type { Assignment } from '../assignment';
import { Beginnings } from '../begun';
import { type Hints, hintsOf } from '../hints';
import { StateFile } from '../state';
import { isAskedFor } from '../unassigned';
import { rememberKata } from '../work';
import { Place } from './place';
import { type Checkers, Run, type StepState } from './run';
import { stampOf } from './stamp';
import { Scores } from './scores';

export type Mark = StepState | 'unbegun';

/** What is left out, or does not exist, stays as it is. */
export interface Destination {
  readonly kataId: string;
  readonly track?: Track | 'steps';
  readonly step?: number;
}

/** The state of watch mode, apart from the screen: one kata or track, and the run of its latest save. */
export class Session {
  readonly scores: Scores;
  place: Place;
  run: Run;
  /** The student's place in the kata's steps and in each of its tracks. */
  places: readonly Place[];
  /** Goes up with each hint that is asked for, so that every screen can show it. */
  hintsAsked = 0;
  private beginnings: Beginnings;
  private readonly hintState: StateFile;
  private readonly checkers: Checkers;

  constructor(
    readonly dir: string,
    readonly katas: readonly Kata[],
    start: Place,
    private readonly onNews: () => void,
    readonly assignment?: Assignment,
  ) {
    const runner = new Runner({ keepWarm: true, limits: assignment?.limits });
    this.checkers = { dir, runner, types: new TypeChecker() };
    this.place = start;
    this.places = placesAround(start, assignment);
    this.beginnings = new Beginnings(dir, start.kata.id);
    this.hintState = new StateFile(dir, 'hints');
    this.run = this.startRun(1);
    this.scores = new Scores(dir, katas, assignment?.stamp);
    rememberKata(dir, start.kata);
  }

  rerun(): void {
    this.run.stop();
    const { id, track } = this.place.kata;
    if (track) this.scores.refresh(id);
    else this.scores.forget(id);
    this.run = this.startRun(this.run.number + 1);
  }

  chooseKata(kata: Kata): void {
    this.enter(kata);
    this.rerun();
  }

  goTo({ kataId, track, step }: Destination): void {
    const before = this.place;
    const kata = this.katas.find(({ id }) => id === kataId);
    if (!kata) return;
    if (kata.id !== before.kata.id) this.enter(kata);
    this.place = this.places.find((each) => (each.kata.track ?? 'steps') === track) ?? this.place;
    const { place } = this;
    if (step !== place.step && place.kata.steps.some(({ number }) => number === step)) {
      place.step = step;
      place.completed = undefined;
    }
    if (place !== before) this.rerun();
  }

  /** Where `switchTrack` leads: round the steps and the tracks. Undefined if there are no tracks. */
  get nextPlace(): Place | undefined {
    const { places, place } = this;
    return places.length > 1 ? places[(places.indexOf(place) + 1) % places.length] : undefined;
  }

  switchTrack(): void {
    if (!this.nextPlace) return;
    this.place = this.nextPlace;
    this.rerun();
  }

  moveStep(by: number): void {
    const { place } = this;
    const index = place.kata.steps.findIndex((step) => step.number === place.step);
    place.step = place.kata.steps[index + by]?.number ?? place.step;
    place.completed = undefined;
  }

  markOf(step: number): Mark {
    const state = this.run.stateOf(step);
    return state === 'fails' && this.isUnbegun(step) ? 'unbegun' : state;
  }

  /** The failure to show first: one that a save broke comes before one that never passed. */
  failureIn(step: number): SpecResult | undefined {
    const failures = this.run.failuresOf(step);
    return this.place.brokenAmong(failures).at(0) ?? failures.at(0);
  }

  /** The pass rate by the assignment's weights, if this is a kata that it covers. */
  get assignedRate(): number | undefined {
    const { place, run, assignment } = this;
    const isAssigned = !place.kata.track && assignment?.covers([place.kata]);
    return isAssigned && run.result ? assignment?.rateOf(run.result) : undefined;
  }

  /** Of the step in hand. Until the tests track has run, nobody knows which bugs are at large. */
  get hints(): Hints | undefined {
    const { kata, step, latest } = this.place;
    if (step === undefined || (kata.track === 'tests' && !latest)) return undefined;
    return hintsOf(this.hintState, kata, step, latest?.specs);
  }

  revealHint(): void {
    this.hints?.revealNext();
    this.hintsAsked++;
  }

  /** Whether a step that fails only waits to be written. */
  isUnbegun(step: number): boolean {
    const verdicts = this.run.verdictsOf(step);
    const isBroken = this.place.brokenAmong(verdicts).some(({ status }) => status !== 'todo');
    return !isBroken && (this.place.kata.track === 'tests' || this.beginnings.isUnbegun(verdicts));
  }

  /** The way back, a broken step, or the first that fails. Once the core passes, the next kata. */
  get next(): Kata | number | undefined {
    const { latest, kata, step, cameFrom } = this.place;
    if (!latest) return undefined;
    if (cameFrom !== undefined && cameFrom !== step) return cameFrom;
    const [broken] = this.place.brokenAmong(latest.specs);
    if (broken && broken.step !== step) return broken.step;
    const failure = latest.specs.find(
      (spec) => spec.status !== 'passed' && isAskedFor(kata, spec.step),
    );
    const nextKata = this.katas
      .slice(this.katas.findIndex(({ id }) => id === kata.id) + 1)
      .find((each) => this.assignment?.covers([each]) ?? true);
    if (failure?.tier !== 'core' && nextKata) return nextKata;
    return failure?.step === step ? undefined : failure?.step;
  }

  goOn(): void {
    const { next } = this;
    if (typeof next === 'number') this.place.step = next;
    else if (next) this.chooseKata(next);
  }

  async close(): Promise<void> {
    this.run.stop();
    await Promise.all([this.checkers.runner.close(), this.checkers.types.close()]);
  }

  private enter(kata: Kata): void {
    this.scores.refresh(this.place.kata.id);
    this.place = new Place(this.assignment?.shape(kata) ?? kata);
    this.places = placesAround(this.place, this.assignment);
    this.beginnings = new Beginnings(this.dir, kata.id);
    rememberKata(this.dir, kata);
  }

  private startRun(number: number): Run {
    const { place } = this;
    const stamp = stampOf(this.dir, place.kata.id);
    const run = new Run(number, place.kata, this.checkers, () => {
      place.follow(run.verdicts);
      if (run.result && run.result !== place.latest) {
        if (!place.kata.track) this.remember(place, stamp, run.result);
        place.finishRun(run.result);
      }
      this.onNews();
    });
    place.beginRun();
    void run.start(place.step);
    return run;
  }

  private remember({ kata, step, latest }: Place, stamp: string, result: KataResult): void {
    if (latest && step) this.beginnings.noteSave(step, latest, result);
    this.scores.record(kata.id, stamp, this.assignment?.rateOf(result) ?? passRate(result.core));
  }
}

function placesAround(start: Place, assignment?: Assignment): Place[] {
  const kata = findKata(start.kata.id);
  return [kata, ...tracksOf(kata)].map((each) =>
    each.track === start.kata.track ? start : new Place(assignment?.shape(each) ?? each),
  );
}
