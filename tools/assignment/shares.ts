// How the 100 points are divided.
import { type Track, TRACKS } from '../course';
import type { KataResult, SpecResult } from '../runner';
import type { Settings } from './settings';

export const TRACK_TITLES: Record<Track, string> = { tests: 'Tests', design: 'Design' };

/** In points of the 100. A track with none is not run. */
export function shareOfTrack({ tracks }: Settings, track: Track): number {
  return tracks?.[track]?.share ?? 0;
}

export function shareOfMarked({ marked }: Settings): number {
  return marked?.share ?? 0;
}

export function shareOfUnmarked(settings: Settings): number {
  return Number((100 - shareOfMarked(settings)).toFixed(9));
}

/** The points of the 100 that style, the tracks and the marker leave for the specs. */
export function shareOfSpecs(settings: Settings): number {
  const tracks = shareOfTrack(settings, 'tests') + shareOfTrack(settings, 'design');
  return Number((100 - settings.style.share - tracks - shareOfMarked(settings)).toFixed(9));
}

export function countedTracks(settings: Settings): Track[] {
  return TRACKS.filter((track) => shareOfTrack(settings, track) > 0);
}

/** With several katas, a track's specs count together. */
export function specsOfTrack(katas: readonly KataResult[], track: Track): SpecResult[] {
  return katas.flatMap(({ tracks }) => tracks?.[track]?.specs ?? []);
}
