// What can be wrong with settings that have the right shape.
import { findKata, findStep, type Kata, trackOf } from '../course';
import { closest } from '../shared/suggest';
import { UserError } from '../shared/user-error';
import { hiddenSpecProblems } from './hidden-specs';
import { namedInPolicy } from './late';
import type { Settings } from './settings';
import { countedTracks, shareOfMarked, shareOfSpecs } from './shares';
import { assignedTrack, isCore, weightsOf } from './steps';

export function checkAgainstCourse(settings: Settings): void {
  const { katas = [], steps = {}, stepWeights, hiddenSpecs } = settings;
  refuseAny([
    ...katas.flatMap((id) => problemAt('katas', () => findKata(id))),
    ...Object.entries(steps).flatMap(([id, numbers]) => stepProblems(settings, id, numbers)),
    ...shareProblems(settings),
    ...Object.keys(stepWeights).flatMap((id) => weightProblems(settings, id)),
    ...(hiddenSpecs ? hiddenSpecProblems(hiddenSpecs.folder) : []).map(
      (problem) => `hiddenSpecs.folder: ${problem}`,
    ),
  ]);
}

export function checkAgainstKatas(settings: Settings, katas: readonly Kata[]): void {
  // Weights only mean something beside each other, so either every graded kata has them or none.
  const without = katas.filter(({ id }) => !Object.hasOwn(settings.stepWeights, id));
  const unweighted = without.length === katas.length ? [] : without;
  refuseAny([
    ...unweighted.map(({ id }) => `stepWeights: ${id} is graded too, so it needs weights.`),
    ...countedTracks(settings).flatMap((name) =>
      katas
        .filter((kata) => !assignedTrack(settings, kata, name))
        .map((kata) =>
          trackOf(kata, name)
            ? `tracks.${name}: The assigned steps of ${kata.id} have no hidden bugs to catch.`
            : `tracks.${name}: ${kata.id} is graded, but it has no ${name} track.`,
        ),
    ),
  ]);
}

export function checkAgainstClass({ adjustments, late }: Settings, ids: readonly string[]): void {
  const named = [
    ...adjustments.map(({ student }, at) => ({ place: `adjustments[${at}].student`, student })),
    ...(late ? namedInPolicy(late) : []),
  ];
  refuseAny(
    named.flatMap(({ place, student }) => {
      if (ids.includes(student)) return [];
      const guess = closest(student, ids);
      const advice = guess ? ` Did you mean "${guess}"?` : '';
      return [`${place}: Nobody has the id "${student}".${advice}`];
    }),
  );
}

export function mistakes(problems: readonly string[]): UserError {
  return new UserError(['The settings need mending.', ...problems].join('\n  '));
}

function stepProblems({ katas }: Settings, kataId: string, numbers: readonly number[]): string[] {
  return problemAt(`steps.${kataId}`, () => {
    const kata = findKata(kataId);
    if (katas && !katas.includes(kataId)) throw new UserError(`${kataId} is not among "katas".`);
    for (const number of numbers) findStep(kata, number);
  });
}

function shareProblems(settings: Settings): string[] {
  const left = shareOfSpecs(settings);
  const shares =
    shareOfMarked(settings) > 0
      ? 'marked: The shares of style, the tracks and marking'
      : 'tracks: The shares of style and the tracks';
  return left < 0 ? [`${shares} add up to ${100 - left}, which is over 100.`] : [];
}

function weightProblems(settings: Settings, kataId: string): string[] {
  const place = `stepWeights.${kataId}`;
  const unknown = problemAt(place, () => findKata(kataId));
  if (unknown.length > 0) return unknown;

  const kata = findKata(kataId);
  const strays = Object.keys(settings.stepWeights[kataId]).flatMap((key) =>
    problemAt(`${place}.${key}`, () => {
      if (!/^[1-9]\d*$/.test(key)) throw new UserError('Name a step by its number, such as "1".');
      findStep(kata, Number(key));
    }),
  );
  if (strays.length > 0) return strays;

  const weights = weightsOf(settings, kataId);
  const left = kata.steps
    .filter(({ number, tier }) => isCore(settings, kataId, number, tier) && !(number in weights))
    .map(({ number }) => number);
  if (left.length > 0) {
    const which = settings.steps?.[kataId] ? 'assigned' : 'core';
    return [
      `${place}: Every ${which} step needs a weight, even of 0. Missing: ${left.join(', ')}.`,
    ];
  }
  return Object.values(weights).some(Boolean) ? [] : [`${place}: Every weight is 0.`];
}

function problemAt(place: string, check: () => unknown): string[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof UserError) return [`${place}: ${error.message}`];
    throw error;
  }
}

function refuseAny(problems: readonly string[]): void {
  if (problems.length > 0) throw mistakes(problems);
}
