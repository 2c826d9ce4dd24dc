// How the 100 points are divided.
import { type Track, TRACKS } from '../course';
import type { KataResult, SpecResult } from '../runner';
import type { Settings } from './settings';

export const TRACK_TITLES: Record<Track, string> = { tests: 'Tests', design: 'Design' };

/** In points of the 100. A track with none is not run. */
export function shareOfTrack({ tracks }: Settings, track: Track): number {
  return tracks?.[track]?.share ?? 0;
}

export function countedTracks(settings: Settings): Track[] {
  return TRACKS.filter((track) => shareOfTrack(settings, track) > 0);
}

/** With several katas, a track's specs count together. */
export function specsOfTrack(katas: readonly KataResult[], track: Track): SpecResult[] {
  return katas.flatMap(({ tracks }) => tracks?.[track]?.specs ?? []);
}
