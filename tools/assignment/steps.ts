// Which katas and steps an assignment asks for.
import { findKata, type Kata, selectKatas, type Tier, type Track, trackOf } from '../course';
import { kataResult, type KataResult } from '../runner';
import { UserError } from '../shared/user-error';
import type { Settings } from './settings';
import { countedTracks } from './shares';

/** By kata. Loading one reads its brief, and `isAssigned` is asked about every student's steps. */
const stretchSteps = new Map<string, readonly number[]>();

/**
 * Each has only the steps that are run, and those that `steps` names are core.
 *
 * @param ids The katas named on the command line.
 */
export function assignedKatas(settings: Settings, ids: readonly string[] = []): Kata[] {
  const { katas: allowed, extraCredit } = settings;
  return selectKatas(ids.length > 0 ? ids : allowed).map((kata) => {
    if (allowed && !allowed.includes(kata.id)) {
      throw new UserError(
        `${kata.id} is not in this assignment. The settings' "katas" are ${allowed.join(', ')}.`,
      );
    }
    const named = settings.steps?.[kata.id];
    if (!named) return kata;
    const steps = kata.steps.flatMap((step) => {
      if (named.includes(step.number)) return [{ ...step, tier: 'core' as const }];
      return step.tier === 'stretch' && extraCredit > 0 ? [step] : [];
    });
    return { ...kata, steps };
  });
}

/** A bug can be caught only in a step that is written, so `steps` narrows the tests track too. */
export function assignedTrack(settings: Settings, kata: Kata, name: Track): Kata | undefined {
  const track = trackOf(kata, name);
  const named = settings.steps?.[kata.id];
  if (!track || !named || name !== 'tests') return track;
  const steps = track.steps.filter(({ number }) => named.includes(number));
  return steps.length > 0 ? { ...track, steps } : undefined;
}

/** Each counted track of each kata. The tests come last, because they may take the longest. */
export function tracksToRun(katas: readonly Kata[], settings: Settings): Kata[] {
  return countedTracks(settings)
    .toReversed()
    .flatMap((name) => katas.flatMap((kata) => assignedTrack(settings, kata, name) ?? []));
}

/** Whether the step is part of the pass rate. */
export function isCore({ steps }: Settings, kataId: string, step: number, tier: Tier): boolean {
  return steps?.[kataId]?.includes(step) ?? tier === 'core';
}

/** Without those of steps that `steps` leaves out. */
export function weightsOf(settings: Settings, kataId: string): Record<string, number> {
  const named = settings.steps?.[kataId];
  const weights = Object.entries(settings.stepWeights[kataId] ?? {});
  return Object.fromEntries(weights.filter(([step]) => named?.includes(Number(step)) ?? true));
}

/** Whether students are asked, or invited for extra credit, to do the step. It may run without that. */
export function isAssigned(settings: Settings, kataId: string, step: number): boolean {
  const named = settings.steps?.[kataId];
  const weights = weightsOf(settings, kataId);
  if (weights[step] > 0) return true;
  if (named?.includes(step)) return weights[step] !== 0;
  const isCutShort = named !== undefined || Object.values(weights).includes(0);
  return !isCutShort || (settings.extraCredit > 0 && isStretch(kataId, step));
}

/** The result with only the steps that `kata` has, each in the tier that it has there. */
export function resultFor(kata: Kata, result: KataResult): KataResult {
  const specs = result.specs.flatMap((spec) => {
    const step = kata.steps.find(({ number }) => number === spec.step);
    return step ? [kata.track ? spec : { ...spec, tier: step.tier }] : [];
  });
  return { ...result, ...kataResult(result.id, specs) };
}

function isStretch(kataId: string, step: number): boolean {
  if (!stretchSteps.has(kataId)) {
    const stretch = findKata(kataId).steps.filter(({ tier }) => tier === 'stretch');
    stretchSteps.set(
      kataId,
      stretch.map(({ number }) => number),
    );
  }
  return stretchSteps.get(kataId)?.includes(step) === true;
}
