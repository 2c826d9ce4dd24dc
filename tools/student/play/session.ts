import type { Game } from '../../../games/game';
import { type Kata, KataFolder, type Step } from '../../course';
import {
  callChain,
  Fault,
  gameLoader,
  KataLoader,
  locate,
  Unwritten,
  Watchdog,
} from '../../loader';
import { limitsFromEnvironment, timeoutFor } from '../../runner';
import { plainText } from '../../shared/text';
import { messageOf } from '../../shared/user-error';
import { LineTerminal } from './line-terminal';
import { playSolo } from './solo';
import { unwrittenSteps } from './unwritten-steps';

const MAX_READS_PAST_THE_END = 20;

/** What the command line asks for. */
export interface Request {
  /** The values of the game's own options. */
  readonly options: object;
  /** With `'either'`, the full game is played if its steps are written. */
  readonly game: 'full' | 'solo' | 'either';
  readonly seed?: number;
}

/** One run of a kata's game on one person's code. */
export class GameSession {
  readonly game: Game<object>;
  private readonly folder: KataFolder;
  private readonly watchdog: Watchdog;
  private readonly limits = limitsFromEnvironment();
  private readsPastTheEnd = 0;

  constructor(
    private readonly kata: Kata,
    dir: string,
  ) {
    // The game ends there and then, because its loop would catch an error and ask again.
    const raise = (fault: Fault): never => this.stop(fault);
    this.folder = new KataFolder(dir, kata.id);
    this.watchdog = new Watchdog(this.folder, this.limits.memoryMb * 2 ** 20, raise);
    const host = { raise, globals: { process, console } };
    const student = new KataLoader(this.folder, {
      ...host,
      hooksFor: (file) => this.watchdog.hooksFor(file),
    });
    this.game = gameLoader(kata.id, student, host).exportOf('./main', 'game') as Game<object>;
  }

  async play({ options, game, seed }: Request): Promise<void> {
    const terminal = new LineTerminal((line) => this.afterRead(line));
    process.on('uncaughtException', (error) => this.stop(error));
    this.restartClock();
    try {
      const lock = game === 'either' ? this.lastUnwrittenStep() : undefined;
      if (lock) terminal.write(`The full game unlocks with step ${lock.number}: ${lock.title}.`);
      const isSolo =
        game === 'solo' || lock || (await this.game.play(terminal, options)) === 'solo';
      if (isSolo) await playSolo(this.game.solo, terminal, seed);
    } catch (error) {
      this.stop(error);
    }
    terminal.close();
  }

  private lastUnwrittenStep(): Step | undefined {
    const unwritten = unwrittenSteps(this.kata.id, this.folder);
    return this.kata.steps.findLast(
      ({ number }) => this.game.needs.includes(number) && unwritten.has(number),
    );
  }

  private afterRead(line: string | null): void {
    this.restartClock();
    if (line !== null || ++this.readsPastTheEnd < MAX_READS_PAST_THE_END) return;
    this.stop('The input has ended, but the game keeps asking. Stop when read gives null.');
  }

  private restartClock(): void {
    this.watchdog.start(timeoutFor(this.limits, true));
  }

  private stop(error: unknown): never {
    console.error(plainText(`\n${this.explain(error).join('\n')}`));
    return process.exit(1);
  }

  private explain(error: unknown): string[] {
    const place = locate(error, this.folder);
    const at = place ? [`  at ${place.file}:${place.line}`] : [];
    const step =
      error instanceof Unwritten && this.kata.steps.find(({ number }) => number === error.step);
    if (step) {
      return [
        `The game needs code that is not written yet: ${this.kata.id}, step ${step.number}: ${step.title}`,
        ...at,
        `Brief: ${step.briefLink}`,
      ];
    }
    const isLate = error instanceof Fault && error.status === 'timeout';
    const advice = isLate ? ['If it only needs longer, raise BOARDWORK_TIMEOUT (seconds).'] : [];
    const chain = callChain(error, this.folder).map(
      ({ name, file, line }) => `  ${file}:${line}  ${name}`,
    );
    const where =
      chain.length > 0 ? ['Your calls that led to it, from first to last:', ...chain] : at;
    return [messageOf(error), ...(error instanceof Fault ? at : where), ...advice];
  }
}
