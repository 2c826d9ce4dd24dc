// A game of `boardwork play` as a table top: a move is a line, and the position is the transcript.
import type { Game, GameOption } from '../../../games/game';
import type { Mode, Status } from '../../../games/table-top';
import type { Terminal } from '../../../given';
import type { Kata } from '../../course';
import { plainText, truncate } from '../../shared/text';
import { playSolo } from '../../student/play/solo';
import type { Transcript } from './protocol';

const MAX_ENTRIES = 400;
const MAX_ENTRY_LENGTH = 4000;
const [SOLO, FULL] = ['terminal-solo', 'terminal'];

export function terminalModes(game: Game<object>, { steps }: Kata): Mode[] {
  const core = steps.filter(({ tier }) => tier === 'core').map(({ number }) => number);
  const help = 'Type a line, and press Enter.';
  return [
    { id: SOLO, title: game.solo.title, help, needs: core },
    { id: FULL, title: 'The full game', help, needs: [...new Set([...core, ...game.needs])] },
  ];
}

export class TerminalTable {
  readonly objects = {};
  private readonly entries: Transcript['entries'][number][] = [];
  private question?: { readonly prompt: string; readonly answer: (line: string) => void };
  private onQuestion?: () => void;
  private ended?: Promise<void>;

  static async start(game: Game<object>, mode: string, seed: number): Promise<TerminalTable> {
    const table = new TerminalTable();
    await table.untilQuestion(() => (table.ended = table.run(game, mode, seed)));
    return table;
  }

  view(): Transcript {
    return { entries: [...this.entries], prompt: this.question?.prompt };
  }

  status(): Status {
    return this.question ? { text: 'Your turn.' } : { text: 'The game has ended.', isOver: true };
  }

  async play(line: unknown): Promise<void> {
    const { question } = this;
    if (!question) return;
    this.question = undefined;
    this.add({ text: question.prompt, answer: textOf(line) });
    await this.untilQuestion(() => question.answer(String(line)));
  }

  private async run(game: Game<object>, mode: string, seed: number): Promise<void> {
    const terminal: Terminal = {
      write: (text) => this.add({ text: textOf(text) }),
      read: (prompt) =>
        new Promise((answer) => {
          this.question = { prompt: textOf(prompt), answer };
          this.onQuestion?.();
        }),
    };
    const options = Object.fromEntries(game.options.map((each) => [nameOf(each), each.default]));
    const isSolo = mode === SOLO || (await game.play(terminal, options)) === 'solo';
    if (isSolo) await playSolo(game.solo, terminal, seed);
    this.question = undefined;
  }

  /** Or until the game ends or throws. */
  private untilQuestion(goOn: () => unknown): Promise<unknown> {
    const asked = new Promise<void>((resolve) => (this.onQuestion = resolve));
    goOn();
    return Promise.race([this.ended, asked]);
  }

  private add(entry: Transcript['entries'][number]): void {
    if (this.entries.push(entry) > MAX_ENTRIES) this.entries.shift();
  }
}

function textOf(value: unknown): string {
  return truncate(plainText(String(value)), MAX_ENTRY_LENGTH);
}

/** `--look-ahead <moves>` is `lookAhead`. */
function nameOf({ flags }: GameOption): string {
  const name = /--([\w-]+)/.exec(flags)?.[1] ?? flags;
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}
