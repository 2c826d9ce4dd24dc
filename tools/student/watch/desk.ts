// One student's work, checked on every save. The terminal and the web view both look at this.
import { EventEmitter } from 'node:events';
import { findKata, findStep, findTrack, selectKatas, type Track } from '../../course';
import { findAssignment } from '../assignment';
import { kataInHand, requireWork } from '../work';
import { Place } from './place';
import { type Saved, SaveWatcher } from './saves';
import { Session } from './session';

/** How often a run that is not over is news, so that a screen can say how long it has taken. */
const CLOCK_MS = 500;

export interface DeskOptions {
  readonly dir: string;
  readonly kata?: string;
  readonly step?: number;
  readonly track?: Track;
  readonly settings?: string;
  readonly poll?: boolean;
}

interface Events {
  /** Something that a screen shows may have changed. Whoever changes the session emits it too. */
  news: [];
  save: [saved: Saved, hasNewRun: boolean];
}

export class Desk extends EventEmitter<Events> {
  readonly session: Session;
  private readonly saves: SaveWatcher;
  private readonly clock: NodeJS.Timeout;

  private constructor(
    private readonly options: DeskOptions,
    assignment: Awaited<ReturnType<typeof findAssignment>>,
  ) {
    super();
    const { dir, kata: named, step, track, poll } = options;
    const whole = findTrack(
      named === undefined ? kataInHand(dir, assignment?.katas) : findKata(named),
      track,
    );
    // A track's step can be asked for even if the assignment leaves it out.
    const kata = assignment && !(track && step) ? assignment.shape(whole) : whole;
    const start = new Place(kata, step && findStep(kata, step).number);
    const katas = selectKatas();
    requireWork(dir, kata);
    this.session = new Session(dir, katas, start, () => this.emit('news'), assignment);
    const ids = katas.map(({ id }) => id);
    this.saves = new SaveWatcher(dir, ids, poll === true, (saved) => this.afterSave(saved));
    this.clock = setInterval(() => this.session.run.isOver || this.emit('news'), CLOCK_MS);
  }

  static async open(options: DeskOptions): Promise<Desk> {
    return new Desk(options, await findAssignment(options.settings));
  }

  async close(): Promise<void> {
    clearInterval(this.clock);
    await Promise.all([this.saves.close(), this.session.close()]);
  }

  /** A save never moves a student between the steps and the tracks of their kata. */
  private afterSave(saved: Saved): void {
    const { session } = this;
    const { code, tests } = saved;
    const { run, place } = session;
    const isRoaming = this.options.kata === undefined;
    if ([...code, ...tests].includes(place.kata.id)) session.rerun();
    // Someone who named no kata wants the one that they are editing.
    else if (isRoaming && code.length === 1) session.chooseKata(findKata(code[0]));
    for (const id of code) if (id !== session.place.kata.id) session.scores.refresh(id);
    this.emit('save', saved, session.run !== run);
    this.emit('news');
  }
}
