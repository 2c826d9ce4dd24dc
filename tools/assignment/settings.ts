// The instructor's one optional settings file. docs/instructors.md describes each key.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { findKata, findStep, type Kata, trackOf } from '../course';
import { type Limits, limitsFromEnvironment } from '../runner';
import { closest } from '../shared/suggest';
import { decodeText } from '../shared/text';
import { messageOf, UserError } from '../shared/user-error';
import { hiddenSpecProblems } from './hidden-specs';
import { lateSchema } from './late';
import { markedSchema } from './marked';
import { realPath } from '../shared/paths';
import { STYLE_CHECKS } from './style/problem';
import { countedTracks, shareOfTrack } from './shares';

const MAX_BYTES = 1024 * 1024;

const percent = z.number().min(0).max(100);

const track = z.strictObject({ share: percent.multipleOf(0.01, 'Use two decimals at most') });

const adjustment = z
  .strictObject({
    student: z.union([z.string(), z.int().transform(String)], "Give the student's id"),
    points: z.number().min(-100).max(100).optional(),
    score: percent.optional(),
    comment: z.string('Say why, in a comment').trim().min(1, 'Say why, in a comment'),
  })
  .refine(
    ({ points, score }) => (points === undefined) !== (score === undefined),
    'Give either "points" to add or a "score" to set',
  );

const schema = z.strictObject({
  version: z.literal(1).optional(),
  katas: z.array(z.string()).min(1).optional(),
  stepWeights: z.record(z.string(), z.record(z.string(), z.number().min(0).max(1e6))).default({}),
  extraCredit: percent.default(0),
  style: z
    .strictObject({
      share: percent,
      checks: z
        .array(z.enum(STYLE_CHECKS))
        .min(1)
        .transform((checks) => [...new Set(checks)])
        .default([...STYLE_CHECKS]),
    })
    .default({ share: 0, checks: [...STYLE_CHECKS] }),
  tracks: z.strictObject({ tests: track.optional(), design: track.optional() }).optional(),
  hiddenSpecs: z
    .strictObject({
      folder: z.string().min(1),
      feedback: z.enum(['count', 'titles', 'full']).default('count'),
    })
    .optional(),
  limits: z
    .strictObject({
      timeoutSeconds: z.number().min(0.1).max(3600).optional(),
      memoryMb: z.int().min(256).max(16_384).optional(),
      studentMinutes: z.number().min(0.01).max(1440).default(15),
    })
    .prefault({}),
  marked: markedSchema.optional(),
  late: lateSchema.optional(),
  groups: z.union([z.string().min(1), z.record(z.string(), z.array(z.string()))]).optional(),
  copying: z.strictObject({ pastTerms: z.string().min(1).optional() }).optional(),
  adjustments: z.array(adjustment).default([]),
});

export type Adjustment = z.output<typeof adjustment>;
/** As JSON, this is itself a valid settings file. `hiddenSpecs.folder` is absolute. */
export type Settings = z.output<typeof schema>;

/** With no file, the defaults. */
export function readSettings(file?: string): Settings {
  if (file === undefined) return parseSettings({});
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`There is no settings file at ${file}.`);
  if (stats.size > MAX_BYTES) throw new UserError(`${file} is over the limit of 1 MB.`);
  const text = decodeText(fs.readFileSync(file));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && `, near line ${text.slice(0, Number(position)).split('\n').length}`;
    throw new UserError(`${file} is not valid JSON${line ?? ''}: ${messageOf(error)}`);
  }
  return parseSettings(json, path.dirname(file));
}

/** `base` is the folder that paths in the settings start from. */
export function parseSettings(json: unknown, base = '.'): Settings {
  const { data: settings, error } = schema.safeParse(json);
  if (!settings) {
    throw mistakes(error.issues.map((issue) => `${placeOf(issue.path)}: ${issue.message}`));
  }
  const { hiddenSpecs, stepWeights } = settings;
  if (hiddenSpecs) hiddenSpecs.folder = realPath(path.resolve(base, hiddenSpecs.folder));
  const { groups, copying } = settings;
  if (typeof groups === 'string') settings.groups = path.resolve(base, groups);
  if (copying?.pastTerms) copying.pastTerms = path.resolve(base, copying.pastTerms);
  refuseAny([
    ...shareProblems(settings),
    ...Object.entries(stepWeights).flatMap(([id, weights]) => weightProblems(id, weights)),
    ...(hiddenSpecs ? hiddenSpecProblems(hiddenSpecs.folder) : []).map(
      (problem) => `hiddenSpecs.folder: ${problem}`,
    ),
  ]);
  return settings;
}

/** The points of the 100 that style and the tracks leave for the specs. */
export function shareOfSpecs(settings: Settings): number {
  const tracks = shareOfTrack(settings, 'tests') + shareOfTrack(settings, 'design');
  return Number((100 - settings.style.share - tracks).toFixed(9));
}

export function checkAgainstKatas(settings: Settings, katas: readonly Kata[]): void {
  // Weights only mean something beside each other, so either every graded kata has them or none.
  const without = katas.filter(({ id }) => !Object.hasOwn(settings.stepWeights, id));
  const unweighted = without.length === katas.length ? [] : without;
  refuseAny([
    ...unweighted.map(({ id }) => `stepWeights: ${id} is graded too, so it needs weights.`),
    ...countedTracks(settings).flatMap((name) =>
      katas
        .filter((kata) => !trackOf(kata, name))
        .map(({ id }) => `tracks.${name}: ${id} is graded, but it has no ${name} track.`),
    ),
  ]);
}

export function checkAgainstClass({ adjustments }: Settings, ids: readonly string[]): void {
  refuseAny(
    adjustments.flatMap(({ student }, index) => {
      if (ids.includes(student)) return [];
      const guess = closest(student, ids);
      const advice = guess ? ` Did you mean "${guess}"?` : '';
      return [`adjustments[${index}].student: Nobody has the id "${student}".${advice}`];
    }),
  );
}

/** The settings come first, then BOARDWORK_TIMEOUT and BOARDWORK_MEMORY, then the defaults. */
export function limitsOf({ limits: { timeoutSeconds, memoryMb } }: Settings): Limits {
  const usual = limitsFromEnvironment();
  return {
    timeoutMs: timeoutSeconds === undefined ? usual.timeoutMs : Math.round(timeoutSeconds * 1000),
    memoryMb: memoryMb ?? usual.memoryMb,
  };
}

function shareProblems(settings: Settings): string[] {
  const left = shareOfSpecs(settings);
  return left < 0
    ? [`tracks: The shares of style and the tracks add up to ${100 - left}, which is over 100.`]
    : [];
}

function weightProblems(kataId: string, weights: Record<string, number>): string[] {
  let place = `stepWeights.${kataId}`;
  try {
    const kata = findKata(kataId);
    const left = kata.steps.filter(({ tier, number }) => tier === 'core' && !(number in weights));
    for (const key of Object.keys(weights)) {
      place = `stepWeights.${kataId}.${key}`;
      if (!/^[1-9]\d*$/.test(key)) throw new UserError('Name a step by its number, such as "1".');
      findStep(kata, Number(key));
    }
    place = `stepWeights.${kataId}`;
    if (left.length > 0) {
      const numbers = left.map((step) => step.number).join(', ');
      throw new UserError(`Every core step needs a weight, even of 0. Missing: ${numbers}.`);
    }
    return Object.values(weights).some(Boolean) ? [] : [`${place}: Every weight is 0.`];
  } catch (error) {
    if (error instanceof UserError) return [`${place}: ${error.message}`];
    throw error;
  }
}

function placeOf(keys: readonly PropertyKey[]): string {
  const parts = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return parts.join('').slice(1) || 'top level';
}

function refuseAny(problems: readonly string[]): void {
  if (problems.length > 0) throw mistakes(problems);
}

function mistakes(problems: readonly string[]): UserError {
  return new UserError(['The settings need mending.', ...problems].join('\n  '));
}
