// Which tracks the settings count, and their results beside those of the katas.
import { type Kata, trackOf, TRACKS } from '../course';
import type { Student, Submission } from '../intake';
import { type KataResult, type TrackResult } from '../runner';
import { shareOfTrack } from '../assignment/shares';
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

/** The tracks that were run for this kata. */
export function tracksIn(kata: Kata, { tracks }: KataResult): [Kata, TrackResult][] {
  return TRACKS.flatMap((name): [Kata, TrackResult][] => {
    const result = tracks?.[name];
    const track = result && trackOf(kata, name);
    if (!track) return [];
    const steps = track.steps.filter(({ number }) =>
      result.specs.some(({ step }) => step === number),
    );
    return [[{ ...track, steps }, result]];
  });
}
