// The instructor's one optional settings file. docs/assignments.md describes each key.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { type Limits, limitsFromEnvironment } from '../runner';
import { realPath } from '../shared/paths';
import { decodeText } from '../shared/text';
import { messageOf, UserError } from '../shared/user-error';
import { lateSchema } from './late';
import { markedSchema } from './marked';
import { checkAgainstCourse, mistakes } from './mistakes';
import { stepListSchema } from './step-list';
import { STYLE_CHECKS } from './style/problem';

export { checkAgainstClass, checkAgainstKatas } from './mistakes';
export { shareOfSpecs } from './shares';

const MAX_BYTES = 1024 * 1024;

const percent = z.number().min(0).max(100);

const track = z.strictObject({ share: percent.multipleOf(0.01, 'Use two decimals at most') });

const studentId = z.union([z.string(), z.int().transform(String)], "Give the student's id");

const adjustment = z
  .strictObject({
    student: studentId,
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
  steps: z.record(z.string(), stepListSchema).optional(),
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
  groups: z
    .union(
      [z.string().min(1), z.record(z.string(), z.array(studentId))],
      'Give the path of a CSV, or a list of ids for each group',
    )
    .optional(),
  copying: z
    .strictObject({ enabled: z.boolean().optional(), pastTerms: z.string().min(1).optional() })
    .optional(),
  adjustments: z.array(adjustment).default([]),
});

export type Adjustment = z.output<typeof adjustment>;
/** As JSON, this is itself a valid settings file. `hiddenSpecs.folder` is absolute. */
export type Settings = z.output<typeof schema>;

/** With no file, the defaults. */
export function readSettings(file?: string): Settings {
  if (file === undefined) return parseSettings({});
  return parseSettings(readJson(file), path.dirname(file));
}

/** What a settings file holds, before any of it is checked. */
export function readJson(file: string): unknown {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`There is no settings file at ${file}.`);
  if (stats.size > MAX_BYTES) throw new UserError(`${file} is over the limit of 1 MB.`);
  const text = decodeText(fs.readFileSync(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && `, near line ${text.slice(0, Number(position)).split('\n').length}`;
    throw new UserError(`${file} is not valid JSON${line ?? ''}: ${messageOf(error)}`);
  }
}

/** `base` is the folder that paths in the settings start from. */
export function parseSettings(json: unknown, base = '.'): Settings {
  const { data: settings, error } = schema.safeParse(json);
  if (!settings) {
    throw mistakes(error.issues.map((issue) => `${placeOf(issue.path)}: ${issue.message}`));
  }
  const { hiddenSpecs, groups, copying } = settings;
  if (hiddenSpecs) hiddenSpecs.folder = realPath(path.resolve(base, hiddenSpecs.folder));
  if (typeof groups === 'string') settings.groups = path.resolve(base, groups);
  if (copying?.pastTerms) copying.pastTerms = path.resolve(base, copying.pastTerms);
  checkAgainstCourse(settings);
  return settings;
}

/** The settings come first, then BOARDWORK_TIMEOUT and BOARDWORK_MEMORY, then the defaults. */
export function limitsOf({ limits: { timeoutSeconds, memoryMb } }: Settings): Limits {
  const usual = limitsFromEnvironment();
  return {
    timeoutMs: timeoutSeconds === undefined ? usual.timeoutMs : Math.round(timeoutSeconds * 1000),
    memoryMb: memoryMb ?? usual.memoryMb,
  };
}

function placeOf(keys: readonly PropertyKey[]): string {
  const parts = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return parts.join('').slice(1) || 'top level';
}
