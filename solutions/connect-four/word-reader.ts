import type { Terminal } from '@boardwork/given';

/**
 * Hands out a terminal's input one word at a time, however the words are spread over lines.
 *
 * @internal
 */
export class WordReader {
  private waiting: string[] = [];

  /**
   * Makes a reader with no words waiting.
   *
   * @param terminal Where the lines come from.
   */
  constructor(private readonly terminal: Terminal) {}

  /**
   * Takes the next word, and reads more lines only if none is waiting.
   *
   * @param prompt The question to ask with each line.
   * @returns The word, or `null` once the input has ended.
   */
  async read(prompt: string): Promise<string | null> {
    while (true) {
      const word = this.waiting.shift();
      if (word !== undefined) return word;
      const line = await this.terminal.read(prompt);
      if (line === null) return null;
      this.waiting = line.match(/\S+/g) ?? [];
    }
  }
}
