// Keeps the address and the session together. Only an address that the reader chose moves the
// session. When the session moves, the address is replaced, so two tabs never lead each other on.
import { useLayoutEffect, useState } from 'preact/hooks';
import { hrefOf } from '../shell/route';
import { ask } from '../shell/server';
import type { Moves, Spot, TrackName } from './report';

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

export function useAddress(kataId: string, rest: readonly string[], session?: Spot & Moves): void {
  const [answer, setAnswer] = useState<Moves>({ moves: 0 });
  useLayoutEffect(() => {
    const { hash } = location;
    if (hash === settled) return;
    settled = undefined;
    const track = (Object.keys(TRACK_TITLES) as TrackName[]).find((name) => name === rest[0]);
    const step = /^\d{1,6}$/.test(rest[1] ?? '') ? Number(rest[1]) : undefined;
    // If the server has stopped, the frame says so, and the page follows it when it is back.
    void ask('progress/go', { kataId, track, step })
      .catch(() => ({ moves: 0 }))
      .then((answered) => {
        if (hash !== location.hash) return;
        settled = hash;
        setAnswer(answered);
      });
  }, [kataId, rest.join('/')]);
  useLayoutEffect(() => {
    if (!session || session.moves < answer.moves || settled !== location.hash) return;
    settled = hrefTo(session);
    if (settled !== location.hash) location.replace(settled);
  }, [session, answer]);
  useLayoutEffect(
    () => () => {
      if (settled !== location.hash) settled = undefined;
    },
    [],
  );
}
