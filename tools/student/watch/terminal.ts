import readline from 'node:readline';

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';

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
    const changes = lines.map((line, row) =>
      line === this.shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`,
    );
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
