import type { Terminal } from '@boardwork/given';

/** A terminal whose player types prepared lines, and then ends the input. */
export class ScriptedTerminal implements Terminal {
  /** What was shown before the first read, between each read and the next, and after the last. */
  readonly screens: string[] = [''];
  /** The prompt of each read, in order. */
  readonly prompts: string[] = [];
  /** The lines that nobody has read yet. */
  readonly unread: string[];

  constructor(...lines: string[]) {
    this.unread = lines;
  }

  /** Everything that was written, without the prompts. */
  get output(): string {
    return this.screens.join('');
  }

  /** What was written after the last read. */
  get lastScreen(): string {
    return this.screens[this.screens.length - 1];
  }

  write(text: string): void {
    this.screens[this.screens.length - 1] += `${text}\n`;
  }

  read(prompt: string): Promise<string | null> {
    this.prompts.push(prompt);
    this.screens.push('');
    return Promise.resolve(this.unread.shift() ?? null);
  }
}
