// Reasons for an instructor to look at graded work by eye. None of them changes a score.
import type { Settings } from '../assignment/settings';
import { isAssigned } from '../assignment/steps';
import { TRACKS } from '../course';
import type { KataResult, SpecResult } from '../runner';
import { plural } from '../shared/text';
import { oneLine } from './row';
import type { Sources } from '../assignment/style/sources';
import { specsOfTrack } from '../assignment/shares';

/** No kata calls for any of these, and most attempts on the grader need one. */
const REACHING_OUT =
  /\beval\(|\bFunction\(|\.constructor\(\s*['"`]|\b(globalThis|mainModule|getBuiltinModule|child_process)\b|\bprocess\.(binding|dlopen)\b|['"`][^'"`\s]{0,200}\bsolutions\//;

const MAX_PLACES = 3;

export function resultConcerns(katas: readonly KataResult[], settings: Settings): string[] {
  const core = katas.flatMap(({ id, specs }) =>
    specs.filter(({ tier, step }) => tier === 'core' && isAssigned(settings, id, step)),
  );
  return [
    ...stopped(core, 'core spec'),
    ...TRACKS.flatMap((track) => stopped(specsOfTrack(katas, track), `${track}-track spec`)),
  ];
}

/** A sentence for each line that stopped specs, with the count for that line. */
function stopped(all: readonly SpecResult[], noun: string): string[] {
  return Object.entries({ timeout: 'timed out', crashed: 'crashed' }).flatMap(([status, verb]) => {
    const specs = all.filter((spec) => spec.status === status);
    const places = [...new Set(specs.map(placeOf))].slice(0, MAX_PLACES);
    const sentences = places.map((place) => {
      const there = specs.filter((spec) => placeOf(spec) === place);
      const [firstSentence] = there[0].message.split(/(?<=\.)\s/);
      return `${plural(there.length, noun)} ${verb}${place}. ${oneLine(firstSentence, 160)}`;
    });
    const rest = specs.filter((spec) => !places.includes(placeOf(spec))).length;
    return rest > 0 ? [...sentences, `${plural(rest, noun)} ${verb} elsewhere.`] : sentences;
  });
}

function placeOf({ location }: SpecResult): string {
  return location ? ` at ${location.file}:${location.line}` : '';
}

/** Someone who passes everything has lost nothing by having other specs. */
export function editionConcerns(
  katas: readonly KataResult[],
  otherSpecsOf: readonly string[],
): string[] {
  return katas
    .filter(({ id, core }) => otherSpecsOf.includes(id) && core.passed < core.total)
    .map(
      ({ id }) =>
        `Their edition has other specs for ${id} than yours, so they may have seen another score.`,
    );
}

export function sourceConcerns(sources: Sources): string[] {
  for (const [file, text] of Object.entries(sources)) {
    const match = REACHING_OUT.exec(text);
    if (!match) continue;
    const lines = text.split('\n');
    const line = text.slice(0, match.index).split('\n').length;
    return [`${file}:${line} may reach outside the kata: ${oneLine(lines[line - 1], 120)}`];
  }
  return [];
}
