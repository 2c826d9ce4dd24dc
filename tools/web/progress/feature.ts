// The server's part of Progress: a second view on the session that watch mode shows.
import { z } from 'zod';
import { findStep, findTrack, TRACKS } from '../../course';
import { UserError } from '../../shared/user-error';
import { briefOf } from '../../student/watch/brief';
import type { Session } from '../../student/watch/session';
import { hrefOfDoc, htmlOf } from '../learn/render';
import { call, type Call, type Context } from '../server/feature';
import type { Excerpt, Failure, Moves, Spot } from './report';
import { Reporter, spotOf } from './reporter';

const TRACK = z.enum(['steps', ...TRACKS]);
const SPOT = z.object({ kataId: z.string(), track: TRACK, step: z.number().optional() });

interface BriefHtml {
  readonly step: number;
  readonly introduction: string;
  readonly body: string;
  readonly briefHref: string;
  readonly lessonHref: string;
}

interface HintsHtml {
  readonly revealed: readonly { readonly title: string; readonly html: string }[];
  readonly hasMore: boolean;
  readonly excuse?: string;
}

type Calls = {
  'progress/go': Call<Pick<Spot, 'kataId'> & Partial<Spot>, Moves>;
  'progress/rerun': Call<null, void>;
  'progress/brief': Call<Spot, BriefHtml>;
  'progress/hints': Call<Spot, HintsHtml | null>;
  'progress/reveal': Call<Spot, void>;
  'progress/failure': Call<{ id: string }, Failure | null>;
  'progress/file': Call<{ file: string; near: number }, Excerpt | null>;
};

export function progressFeature({ desk, publish }: Context): { calls: Calls; close(): void } {
  const { session } = desk;
  let latest = new Reporter(session);
  const reporter = (): Reporter =>
    latest.place === session.place ? latest : (latest = new Reporter(session));
  let moves = Date.now();
  let due: NodeJS.Immediate | undefined;
  const tell = (): void => {
    due = undefined;
    const { outline, verdict, notes } = reporter().report();
    publish('progress/verdict', verdict ?? null);
    publish('progress/notes', notes);
    publish('progress/outline', { ...outline, moves });
  };
  // The terminal draws first, and news that comes in a burst is told once.
  const tellSoon = (): unknown => (due ??= setImmediate(tell));
  desk.on('news', tellSoon);
  tell();

  const change = (action: () => void): void => {
    action();
    desk.emit('news');
  };
  // Another tab or the terminal may have moved on since the page asked.
  const isHere = ({ kataId, track, step }: Spot): boolean => {
    const here = spotOf(session.place);
    return kataId === here.kataId && track === here.track && step === here.step;
  };
  return {
    calls: {
      'progress/go': call(SPOT.partial({ track: true }), (destination) => {
        change(() => session.goTo(destination));
        return { moves: ++moves };
      }),
      'progress/rerun': call(z.null(), () => change(() => session.rerun())),
      'progress/brief': call(SPOT, (spot) => briefAt(spot, session)),
      'progress/hints': call(SPOT, (spot) => (isHere(spot) ? hintsOf(session) : null)),
      'progress/reveal': call(SPOT, (spot) => change(() => isHere(spot) && session.revealHint())),
      'progress/failure': call(z.object({ id: z.string() }), ({ id }) => {
        const { run, place } = session;
        const spec = run.verdicts.find((each) => each.id === id && each.status !== 'passed');
        return spec && place.kata.track !== 'tests' ? reporter().failures.show(spec) : null;
      }),
      'progress/file': call(
        z.object({ file: z.string(), near: z.int() }),
        ({ file, near }) => reporter().failures.sources.whole(file, near) ?? null,
      ),
    },
    close() {
      desk.off('news', tellSoon);
      clearImmediate(due);
    },
  };
}

function briefAt({ kataId, track, step: number = 1 }: Spot, { katas }: Session): BriefHtml {
  const whole = katas.find(({ id }) => id === kataId);
  if (!whole) throw new UserError(`There is no kata called "${kataId}".`);
  const kata = findTrack(whole, track === 'steps' ? undefined : track);
  const step = findStep(kata, number);
  const { introduction, body, lesson } = briefOf(kata, step);
  // The tests track has a page of its own, and the kata's steps.
  const { briefLink } = track === 'tests' ? findStep(whole, number) : step;
  const html = (markdown: string, link: string): string =>
    htmlOf(markdown, { kataId, page: link.split('#')[0], headingLevel: 3 });
  return {
    step: number,
    introduction: html(introduction.replace(/^# .*\n/, ''), step.briefLink),
    body: html(body, briefLink),
    briefHref: hrefOfDoc(briefLink, kataId),
    lessonHref: hrefOfDoc(lesson, kataId),
  };
}

function hintsOf({ hints, place: { kata } }: Session): HintsHtml | null {
  if (!hints) return null;
  const page = `docs/${kata.id}/${kata.track === 'design' ? 'design-hints' : 'hints'}.md`;
  const revealed = hints.revealed.map(({ title, markdown }) => ({
    title,
    html: htmlOf(markdown, { kataId: kata.id, page, headingLevel: 3 }),
  }));
  return { revealed, hasMore: hints.hasMore, excuse: hints.excuse };
}
