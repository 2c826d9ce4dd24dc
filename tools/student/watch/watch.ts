// Joins the parts of watch mode, and takes them all down again however it ends.
import os from 'node:os';
import { findKata, findStep, findTrack, selectKatas, type Track } from '../../course';
import { findAssignment } from '../assignment';
import { kataInHand, requireWork } from '../work';
import { Place } from './place';
import { type Saved, SaveWatcher } from './saves';
import { Session } from './session';
import { FullScreen } from './terminal';
import { View } from './view';

const CLOCK_MS = 500;
const QUIT_KEYS = ['q', 'ctrl-c', 'ctrl-d'];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface WatchOptions {
  readonly dir: string;
  readonly kata?: string;
  readonly step?: number;
  readonly track?: Track;
  readonly settings?: string;
  readonly poll?: boolean;
}

/** Resolves to the exit code. */
export async function watch(options: WatchOptions): Promise<number> {
  const { dir, kata: named, step, track, poll } = options;
  const assignment = await findAssignment(options.settings);
  const whole = findTrack(
    named === undefined ? kataInHand(dir, assignment?.katas) : findKata(named),
    track,
  );
  // A track's step can be asked for even if the assignment leaves it out.
  const kata = assignment && !(track && step) ? assignment.shape(whole) : whole;
  const start = new Place(kata, step && findStep(kata, step).number);
  const katas = selectKatas();
  requireWork(dir, kata);

  const session = new Session(dir, katas, start, redraw, assignment);
  const view = new View(session);
  const ids = katas.map(({ id }) => id);
  const saves = new SaveWatcher(dir, ids, poll === true, afterSave);
  let quit: (exitCode: number) => void;
  const ended = new Promise<number>((resolve, reject) => {
    quit = resolve;
    process.on('uncaughtException', reject);
    for (const signal of SIGNALS) {
      process.on(signal, () => resolve(128 + os.constants.signals[signal]));
    }
  });
  const screen = new FullScreen({ onKey: afterKey, onResize: redraw, onGone: () => quit(0) });
  const clock = setInterval(() => session.run.isOver || redraw(), CLOCK_MS);

  function redraw(): void {
    screen.draw(view.lines(screen.size));
  }

  function afterKey(key: string): void {
    if (QUIT_KEYS.includes(key)) return quit(0);
    view.press(key);
    redraw();
  }

  /** A save never moves a student between the steps and the tracks of their kata. */
  function afterSave({ code, tests }: Saved): void {
    const { run, place } = session;
    if ([...code, ...tests].includes(place.kata.id)) session.rerun();
    // Someone who named no kata wants the one that they are editing.
    else if (named === undefined && code.length === 1) session.chooseKata(findKata(code[0]));
    for (const id of code) if (id !== session.place.kata.id) session.scores.refresh(id);
    if (session.run !== run) view.open('verdict');
    redraw();
  }

  try {
    redraw();
    return await ended;
  } finally {
    clearInterval(clock);
    screen.close();
    await Promise.all([saves.close(), session.close()]);
  }
}
