// Keeps the address and the session together. Only an address that the reader chose moves the
// session. When the session moves, the address is replaced, so two tabs never lead each other on.
import { useLayoutEffect } from 'preact/hooks';
import { hrefOf } from '../shell/route';
import { ask } from '../shell/server';
import type { Outline, Spot, TrackName } from './report';

export const TRACK_TITLES: Record<TrackName, string> = {
  steps: 'Steps',
  tests: 'Your tests',
  design: 'Your design',
};

/** The address that the session already knows of. It outlasts the screen, which a new kata replaces. */
let settled: string | undefined;

export function hrefTo({ kataId, track, step }: Spot): string {
  return hrefOf(kataId, 'progress', track, ...(step === undefined ? [] : [step]));
}

export function useAddress(kataId: string, rest: readonly string[], outline?: Outline): void {
  useLayoutEffect(() => {
    const { hash } = location;
    if (hash === settled) return;
    settled = undefined;
    const track = (Object.keys(TRACK_TITLES) as TrackName[]).find((name) => name === rest[0]);
    const step = /^\d{1,6}$/.test(rest[1] ?? '') ? Number(rest[1]) : undefined;
    // If the server has stopped, the frame says so, and the page follows it when it is back.
    void ask('progress/go', { kataId, track, step })
      .then(hrefTo, () => hash)
      .then((href) => hash === location.hash && settle(href));
  }, [kataId, rest.join('/')]);
  useLayoutEffect(() => {
    if (outline && settled === location.hash) settle(hrefTo(outline));
  }, [outline]);
  useLayoutEffect(
    () => () => {
      if (settled !== location.hash) settled = undefined;
    },
    [],
  );
}

function settle(href: string): void {
  settled = href;
  if (href !== location.hash) location.replace(href);
}
