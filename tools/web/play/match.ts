// One game on the student's classes, in the child.
import type { TableTop, Tools, Trouble } from '../../../games/table-top';
import { limitsFromEnvironment } from '../../course';
import { shuffler } from '../../student/play/solo';
import type { Scene } from '../stage/scene';
import { menuOf, terminalGameOf, webGameOf } from './offers';
import type { Offer, Played, Sight, Wait } from './protocol';
import { TerminalTable } from './terminal-table';

/** A rival searches, so it has longer than a move has. */
const THINKING_MS = 2 * limitsFromEnvironment().timeoutMs;

export interface Plan {
  readonly offer: Offer;
  readonly seed: number;
  readonly moves: readonly Played[];
}

/** A terminal game answers a move only when it asks its next question. */
type Table = Omit<TableTop<unknown, unknown>, 'play'> & { play(move: unknown): unknown };

export class Match {
  readonly moves: Played[] = [];
  /** Once set, its objects are in a state that its moves do not lead to. */
  isSpoilt = false;
  private table!: Table;
  /** It holds until the next move. */
  private sight?: Sight;
  private shuffle: Tools['shuffle'] = (items) => [...items];
  /** By what was attempted. Those of the start stay, and the others last for one move. */
  private readonly startWaits = new Map<string, Trouble>();
  private moveWaits = new Map<string, Trouble>();
  private waits = this.startWaits;
  private readonly stoppers = new Map<string, Trouble>();

  private constructor(
    private readonly scene: Scene,
    private readonly offer: Offer,
    private readonly seed: number,
  ) {}

  static async start(scene: Scene, { offer, seed }: Plan): Promise<Match> {
    const match = new Match(scene, offer, seed);
    match.begin('start', match.startWaits);
    match.table = await match.guarded(async () =>
      offer.isTerminal
        ? TerminalTable.start(terminalGameOf(scene), offer.id, seed)
        : webGameOf(scene).start(offer.id, match.tools()),
    );
    return match;
  }

  get objects(): Table['objects'] {
    return this.table.objects;
  }

  /** Whether playing on can reach that game. */
  leadsTo({ offer, seed, moves }: Plan): boolean {
    const textOf = (list: readonly Played[]): string =>
      JSON.stringify(list.map(({ move }) => move));
    const isSameStart = offer.id === this.offer.id && seed === this.seed;
    const shared = moves.slice(0, this.moves.length);
    return isSameStart && !this.isSpoilt && textOf(shared) === textOf(this.moves);
  }

  /** Gives what the move threw, and leaves it to the caller to record the move. */
  async hand(move: unknown): Promise<Trouble | undefined> {
    this.sight = undefined;
    this.begin('play', (this.moveWaits = new Map()));
    try {
      // A copy, because the student's code may keep it, and change it.
      await this.guarded(async () => this.table.play(structuredClone(move)));
      return undefined;
    } catch (error) {
      const trouble = this.scene.troubleOf(error);
      // A terminal game that has thrown asks no more.
      this.isSpoilt ||= trouble.kind === 'stopped' || this.offer.isTerminal;
      return trouble;
    }
  }

  rivalsMove(): unknown {
    this.begin('reply', this.moveWaits);
    this.scene.restartClock(THINKING_MS);
    return this.scene.watched(() => this.table.reply?.());
  }

  look(): Sight {
    if (this.sight) return this.sight;
    this.begin('look', new Map());
    const { table } = this;
    // As JSON at once, so that a later move cannot change it.
    const seen = this.scene.watched(() => JSON.stringify([table.view(), table.status()]));
    const [view, status] = JSON.parse(seen);
    const failed = new Map([...this.startWaits, ...this.moveWaits, ...this.waits]);
    const waits = [...failed].map(([what, trouble]): Wait => ({ what, trouble }));
    return (this.sight = { view, status, waits, hasRival: table.reply !== undefined });
  }

  /** Each call has luck of its own, so a replay, which only plays, draws as the game did. */
  private begin(call: string, waits: Map<string, Trouble>): void {
    this.shuffle = shuffler(`${this.seed} ${call} ${this.moves.length}`);
    this.waits = waits;
    this.scene.restartClock();
  }

  /** Also throws for a promise that never resolves, and for a `todo` that their code caught. */
  private async guarded<Value>(action: () => Promise<Value>): Promise<Value> {
    const value = await this.scene.inTime(action);
    return this.scene.watched(() => value);
  }

  private tools(): Tools {
    return {
      attempt: (what, action) => this.attempt(what, action),
      isWritten: (step) => !menuOf(this.scene).unwritten.has(step),
      shuffle: (items) => this.shuffle(items),
    };
  }

  private attempt<Value>(what: string, action: () => Value): Value | undefined {
    // An endless loop takes seconds to stop, so it gets one try in a game.
    let trouble = this.stoppers.get(what);
    try {
      if (!trouble) return this.scene.watched(action);
    } catch (error) {
      trouble = this.scene.troubleOf(error);
    }
    if (trouble.kind === 'stopped') {
      this.stoppers.set(what, trouble);
      this.scene.restartClock();
    }
    if (!this.waits.has(what)) this.waits.set(what, trouble);
    return undefined;
  }
}
