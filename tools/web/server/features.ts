import { insideFeature } from '../inside/feature';
import { learnFeature } from '../learn/feature';
import { playFeature } from '../play/feature';
import { progressFeature } from '../progress/feature';
import { shellFeature } from '../shell/feature';
import { stageFeature } from '../stage/feature';
import type { Call } from './feature';

export const FEATURES = [
  shellFeature,
  stageFeature,
  learnFeature,
  progressFeature,
  playFeature,
  insideFeature,
] as const;

type CallsOf<Make> = Make extends (context: never) => { calls: infer Calls } ? Calls : never;
type All = CallsOf<(typeof FEATURES)[number]>;
type NameIn<Calls> = Calls extends unknown ? keyof Calls : never;
type Named<Name extends CallName> = Extract<All, Record<Name, unknown>>[Name];

/** These let the compiler check each call that the page makes. */
export type CallName = NameIn<All>;
export type InputOf<Name extends CallName> =
  Named<Name> extends Call<infer Input, unknown> ? Input : never;
export type OutputOf<Name extends CallName> =
  Named<Name> extends Call<never, infer Output> ? Awaited<Output> : never;
