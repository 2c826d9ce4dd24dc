// A kata's game in the page: its record, and the queue of what the player has asked for.
import { useEffect, useState } from 'preact/hooks';
import { keep, recall } from '../shell/memory';
import { ask } from '../shell/server';
import type { GameRecord, Played, Report, Request, Setback } from './protocol';

/** Long enough to see one move before the rival's is shown. */
const RIVAL_PAUSE_MS = 450;
/** A bug may never pass the turn back. */
const MAX_RIVAL_MOVES_IN_A_ROW = 30;
const SEEDS = 1_000_000;
const MAX_LOGS = 4000;

type Wish =
  { readonly move: unknown } | 'undo' | 'replay' | { readonly newGameIn: string | undefined };

interface Answer {
  readonly report?: Report;
  readonly setback?: Setback;
  readonly logs: string;
}

export class Game {
  /** After a save it may have more moves than `report`. They return when the code allows them. */
  record: GameRecord;
  report?: Report;
  setback?: Setback;
  /** Why the server gave no answer. */
  error?: string;
  /** What the code printed in the last turn. */
  logs = '';
  /** The version of the code that `report` comes from. */
  reportedVersion?: string;
  /** A mode that a save has made ready, and that is further on than this one. */
  unlockedMode?: string;
  isBusy = false;
  readonly listeners = new Set<() => void>();
  private version?: string;
  private wishes: Wish[] = [];
  private endPause?: () => void;
  private shownAt = 0;

  constructor(private readonly kataId: string) {
    this.record = recall<GameRecord>(this.key) ?? newRecord();
  }

  get canUndo(): boolean {
    return this.standing.some(({ isRivals }) => !isRivals);
  }

  /** It may not have been started yet. */
  get chosenMode(): string | undefined {
    const wish = this.wishes.find((each) => typeof each === 'object' && 'newGameIn' in each);
    return wish?.newGameIn ?? this.record.mode;
  }

  readonly move = (move: unknown): void => this.wish({ move });

  readonly undo = (): void => this.wish('undo');

  /** Without a mode, it stays in the present one. */
  newGame(mode?: string): void {
    const newGameIn = mode ?? this.chosenMode;
    this.wishes = [];
    this.wish({ newGameIn });
  }

  /** Replays the game if the code has changed. */
  follow(version: string): void {
    if (version === this.version) return;
    this.version = version;
    if (!this.wishes.includes('replay')) this.wish('replay');
  }

  private get key(): string {
    return `play/${this.kataId}`;
  }

  private get standing(): readonly Played[] {
    return this.report?.moves ?? this.record.moves;
  }

  private wish(wish: Wish): void {
    this.wishes.push(wish);
    this.endPause?.();
    if (!this.isBusy) void this.work();
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    this.tell();
    try {
      for (let wish; (wish = this.wishes.shift());) {
        await this.grant(wish);
        await this.letRivalMove();
      }
    } catch (error) {
      this.error = (error as Error).message;
      this.wishes = [];
    }
    this.isBusy = false;
    this.tell();
  }

  private async grant(wish: Wish): Promise<void> {
    if (typeof wish === 'object' && 'move' in wish) {
      return this.show(await this.send({ ...this.record, moves: this.standing, next: wish }), true);
    }
    if (wish === 'undo') {
      const own = this.standing.findLastIndex(({ isRivals }) => !isRivals);
      this.keep({ ...this.record, moves: this.standing.slice(0, Math.max(own, 0)) });
    } else if (wish !== 'replay') {
      this.unlockedMode = undefined;
      this.keep(newRecord(wish.newGameIn));
    }
    this.show(await this.send(this.record), false);
  }

  private async letRivalMove(): Promise<void> {
    for (let count = 0; count < MAX_RIVAL_MOVES_IN_A_ROW && this.mayRivalMove(); count++) {
      const moves = this.standing;
      const answer = await this.send({ ...this.record, moves, next: 'rival' });
      if (!answer.setback && answer.report?.moves.length === moves.length) return;
      await this.pause();
      this.show({ ...answer, logs: [this.logs, answer.logs].filter(Boolean).join('\n') }, true);
    }
  }

  private mayRivalMove(): boolean {
    const sight = this.report?.sight;
    const [next] = this.wishes;
    const isOvertaken = next === 'undo' || (typeof next === 'object' && 'newGameIn' in next);
    return !!sight?.hasRival && !sight.status.isOver && !this.setback && !isOvertaken;
  }

  /** The player's next wish cuts it short. */
  private async pause(): Promise<void> {
    if (this.wishes.length > 0) return;
    await new Promise<void>((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, this.shownAt + RIVAL_PAUSE_MS - performance.now());
    });
  }

  private async send({ next, ...record }: Request): Promise<Answer> {
    const { version } = this;
    const reply = await ask('play/table', { kataId: this.kataId, ...record, next });
    this.reportedVersion = version;
    const { logs } = reply;
    if ('value' in reply) return { report: reply.value, setback: reply.value.setback, logs };
    const { trouble } = reply;
    if (!next) return { setback: { during: 'start', trouble }, logs };
    // The child was lost in that move, so the game goes on from before it.
    const { report } = await this.send(record);
    return { report, setback: { during: next === 'rival' ? next : 'move', trouble }, logs };
  }

  private show({ report, setback, logs }: Answer, isAfterMove: boolean): void {
    const last = this.report;
    const hasMoved = isAfterMove && !!report && report.moves.length > this.standing.length;
    if (report) {
      const moves = hasMoved || report.mode !== this.record.mode ? report.moves : this.record.moves;
      // Until the player has chosen or moved, the mode follows the steps that are written.
      const isSettled = this.record.mode !== undefined || hasMoved;
      this.keep({ ...this.record, moves, mode: isSettled ? report.mode : undefined });
      if (last && last.bestMode !== report.bestMode) this.unlockedMode = unlockedIn(report);
    }
    this.report = report
      ? withViewKept(report, last)
      : last && { ...last, moves: this.record.moves, sight: undefined };
    // Clicks that were made before the end was seen are no moves on the finished board.
    if (hasMoved && report.sight?.status.isOver) {
      this.wishes = this.wishes.filter((wish) => typeof wish === 'string' || !('move' in wish));
    }
    this.setback = setback;
    this.logs = logs.slice(0, MAX_LOGS);
    this.error = undefined;
    this.shownAt = performance.now();
    this.tell();
  }

  private keep(record: GameRecord): void {
    this.record = record;
    keep(this.key, record);
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

const games = new Map<string, Game>();

/** The one game of this kata, on this version of the code. */
export function useGame(kataId: string, version: string): Game {
  const game = games.get(kataId) ?? new Game(kataId);
  games.set(kataId, game);
  const [, setSeen] = useState({});
  useEffect(() => {
    const listener = (): void => setSeen({});
    game.listeners.add(listener);
    game.follow(version);
    listener();
    return () => void game.listeners.delete(listener);
  }, [game, version]);
  return game;
}

function newRecord(mode?: string): GameRecord {
  return { mode, seed: Math.floor(Math.random() * SEEDS), moves: [] };
}

function unlockedIn({ offers, mode, bestMode }: Report): string | undefined {
  const rankOf = (id: string): number => offers.findIndex((offer) => offer.id === id);
  return rankOf(bestMode) > rankOf(mode) ? bestMode : undefined;
}

/** So that a board can tell a new position by its identity. */
function withViewKept(report: Report, last?: Report): Report {
  const view = last?.sight?.view;
  if (!report.sight || JSON.stringify(report.sight.view) !== JSON.stringify(view)) return report;
  return { ...report, sight: { ...report.sight, view } };
}
