import readline from 'node:readline';

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
/** Ends a row that runs on into the next. It takes no room, and no student's text has it. */
const RUNS_ON = '\x1f';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface TerminalEvents {
  /** A character, or a name such as `left` or `ctrl-c`. */
  onKey(key: string): void;
  onResize(): void;
  /** The window has been closed, or the connection lost. */
  onGone(): void;
}

/** Rows for plain ASCII that the terminal will take for one line, so that it can be copied whole. */
export function unbroken(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  return [text.slice(0, width) + RUNS_ON, ...unbroken(text.slice(width), width)];
}

/** Takes over the terminal, and gives it back as it was. */
export class FullScreen {
  private shown: readonly string[] = [];
  private isOpen = true;

  constructor({ onKey, onResize, onGone }: TerminalEvents) {
    const { stdin, stdout } = process;
    process.on('exit', () => this.close());
    stdout.removeAllListeners('error').on('error', onGone);
    stdout.on('resize', () => {
      this.shown = [];
      onResize();
    });
    readline.emitKeypressEvents(stdin);
    stdin.on('error', onGone).on('end', onGone).setRawMode(true);
    stdin.on('keypress', (_, { name, sequence = '', ctrl }: readline.Key) =>
      onKey(ctrl ? `ctrl-${name}` : (name ?? sequence)),
    );
    stdout.write(ENTER);
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  /** Rewrites only the rows that differ, so nothing flickers. */
  draw(lines: readonly string[]): void {
    const changes = lines.map((line, row) => {
      if (lines[row - 1]?.endsWith(RUNS_ON)) return '';
      const end = lines.findIndex((each, at) => at >= row && !each.endsWith(RUNS_ON));
      const rows = lines.slice(row, Math.max(row, end) + 1);
      if (rows.every((each, at) => each === this.shown[row + at])) return '';
      // From the bottom up, which leaves the cursor on the first.
      const clear = rows.map((_, at) => `\x1b[${row + rows.length - at};1H\x1b[2K`).join('');
      if (rows.length === 1) return clear + line;
      return `${clear}\x1b[?7h${rows.join('').replaceAll(RUNS_ON, '')}\x1b[?7l`;
    });
    this.shown = lines;
    if (this.isOpen && changes.some(Boolean)) process.stdout.write(changes.join(''));
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false).pause();
  }
}
