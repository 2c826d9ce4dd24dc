// Reasons for an instructor to look at graded work by eye. None of them changes a score.
import { TRACKS } from '../course';
import type { KataResult, SpecResult } from '../runner';
import { plural } from '../shared/text';
import { oneLine } from './row';
import type { Sources } from '../assignment/style/sources';
import { specsOfTrack } from '../assignment/shares';

/** No kata calls for any of these, and most attempts on the grader need one. */
const REACHING_OUT =
  /\beval\(|\bFunction\(|\.constructor\(\s*['"`]|\b(globalThis|mainModule|getBuiltinModule|child_process)\b|\bprocess\.(binding|dlopen)\b|['"`][^'"`\s]{0,200}\bsolutions\//;

export function resultConcerns(katas: readonly KataResult[]): string[] {
  const core = katas.flatMap(({ specs }) => specs).filter(({ tier }) => tier === 'core');
  return [
    ...stopped(core, 'core spec'),
    ...TRACKS.flatMap((track) => stopped(specsOfTrack(katas, track), `${track}-track spec`)),
  ];
}

function stopped(all: readonly SpecResult[], noun: string): string[] {
  return Object.entries({ timeout: 'timed out', crashed: 'crashed' }).flatMap(([status, verb]) => {
    const specs = all.filter((spec) => spec.status === status);
    if (specs.length === 0) return [];
    const [{ message, location }] = specs;
    const place = location ? ` at ${location.file}:${location.line}` : '';
    const [firstSentence] = message.split(/(?<=\.)\s/);
    return [`${plural(specs.length, noun)} ${verb}${place}. ${oneLine(firstSentence, 160)}`];
  });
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
