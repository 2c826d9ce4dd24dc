// Which tracks the settings count, and their results beside those of the katas.
import { type Kata, trackOf, TRACKS } from '../course';
import type { Student, Submission } from '../intake';
import { type KataResult, trackResult, type TrackResult } from '../runner';
import { countedTracks, shareOfTrack } from '../assignment/shares';
import type { Settings } from '../assignment/settings';

/** What intake has to say. It speaks of the student's tests only where they count. */
export function remarksOn(
  submission: Submission,
  settings: Settings,
): Pick<Student, 'notes' | 'concerns'> {
  const { notes, concerns } = submission;
  if (submission.outcome !== 'ready' || shareOfTrack(settings, 'tests') === 0) {
    return { notes, concerns };
  }
  const { tests } = submission;
  return { notes: [...notes, ...tests.notes], concerns: [...concerns, ...tests.concerns] };
}

/** Each counted track of each kata. The tests come last, because they may take the longest. */
export function tracksToRun(katas: readonly Kata[], settings: Settings): Kata[] {
  return countedTracks(settings)
    .toReversed()
    .flatMap((track) => katas.flatMap((kata) => trackOf(kata, track) ?? []));
}

/** Puts each track's result inside its kata's. `results` is in the order of `subjects`. */
export function nestTracks(
  subjects: readonly Kata[],
  results: readonly KataResult[],
): KataResult[] {
  const pairs = subjects.map(({ track }, index) => ({ track, result: results[index] }));
  return pairs
    .filter(({ track }) => !track)
    .map(({ result }) => {
      const own = pairs.filter((pair) => pair.track && pair.result.id === result.id);
      const entries = own.map((pair) => [pair.track, trackResult(pair.result)]);
      return own.length > 0 ? { ...result, tracks: Object.fromEntries(entries) } : result;
    });
}

/** The tracks that were run for this kata. */
export function tracksIn(kata: Kata, { tracks }: KataResult): [Kata, TrackResult][] {
  return TRACKS.flatMap((name): [Kata, TrackResult][] => {
    const result = tracks?.[name];
    const track = result && trackOf(kata, name);
    return track ? [[track, result]] : [];
  });
}
