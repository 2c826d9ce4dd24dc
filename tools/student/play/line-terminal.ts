import readline from 'node:readline';
import type { Terminal } from '../../../given';
import { plainText } from '../../shared/text';

/** The real `Terminal`: a keyboard or a pipe. */
export class LineTerminal implements Terminal {
  // The system edits the line, so Ctrl-C works even while the student's code is in a loop.
  private readonly reader = readline.createInterface({ input: process.stdin, crlfDelay: Infinity });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  constructor(private readonly onRead: (line: string | null) => void) {}

  write(text: string): void {
    process.stdout.write(`${plainText(String(text))}\n`);
  }

  async read(prompt: string): Promise<string | null> {
    process.stdout.write(plainText(String(prompt)));
    const { done, value } = await this.lines.next();
    // PowerShell may put a byte-order mark in front of what it pipes.
    const line = done ? null : value.replace(/^\uFEFF/, '');
    if (line === null || !process.stdin.isTTY) this.write(line ?? '');
    this.onRead(line);
    return line;
  }

  close(): void {
    this.reader.close();
  }
}
