// How much of an instructor's hidden spec may be told.
import type { KataResult, SpecResult } from '../runner';
import type { Settings } from '../assignment/settings';

export function disclosureOf(spec: SpecResult, settings: Settings): 'count' | 'titles' | 'full' {
  return spec.hidden ? (settings.hiddenSpecs?.feedback ?? 'count') : 'full';
}

/** A result as it may be written out: with no hidden spec's code, and none of the runner's notes. */
export function publishable(spec: SpecResult, settings: Settings): SpecResult {
  return {
    ...spec,
    reached: undefined,
    specLine: spec.hidden ? undefined : spec.specLine,
    calls: disclosureOf(spec, settings) === 'full' ? spec.calls : undefined,
  };
}

/** The same for every spec of a kata and of its tracks. */
export function publishableKata(result: KataResult, settings: Settings): KataResult {
  const cleaned = <T extends Pick<KataResult, 'specs'>>(part: T): T => ({
    ...part,
    specs: part.specs.map((spec) => publishable(spec, settings)),
  });
  const tracks = Object.entries(result.tracks ?? {}).map(([name, track]) => [name, cleaned(track)]);
  return { ...cleaned(result), ...(result.tracks && { tracks: Object.fromEntries(tracks) }) };
}
