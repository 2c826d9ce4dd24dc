import type { Game } from '../../../games/game';
import type { Kata } from '../../course';
import { limitsFromEnvironment, timeoutFor } from '../../runner';
import { Fault, Unwritten } from '../../runner/loader/fault';
import { KataFolder } from '../../runner/loader/kata-folder';
import { KataLoader } from '../../runner/loader/kata-loader';
import { locate } from '../../runner/loader/stack';
import { Watchdog } from '../../runner/loader/watchdog';
import { plainText } from '../../shared/text';
import { messageOf } from '../../shared/user-error';
import { LineTerminal } from './line-terminal';
import { loadGame } from './load-game';

const MAX_READS_PAST_THE_END = 20;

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
    const loader = new KataLoader(this.folder, {
      raise,
      globals: { process, console },
      metersFor: (file) => this.watchdog.metersFor(file),
    });
    this.game = loadGame(kata.id, loader);
  }

  async play(options: object): Promise<void> {
    const terminal = new LineTerminal((line) => this.afterRead(line));
    process.on('uncaughtException', (error) => this.stop(error));
    this.restartClock();
    try {
      await this.game.play(terminal, options);
    } catch (error) {
      this.stop(error);
    }
    terminal.close();
  }

  private afterRead(line: string | null): void {
    this.restartClock();
    if (line !== null || ++this.readsPastTheEnd < MAX_READS_PAST_THE_END) return;
    this.stop('The input has ended, but the game keeps asking. Stop when read gives null.');
  }

  private restartClock(): void {
    this.watchdog.startSpec(timeoutFor(this.limits, true), true);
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
    return [messageOf(error), ...at, ...advice];
  }
}
