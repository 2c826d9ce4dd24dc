/** Where a game loop shows its text and gets its answers. */
export interface Terminal {
  /**
   * Shows some text and ends the line, as `console.log` does.
   *
   * @param text One line, or several joined by `\n`.
   */
  write(text: string): void;

  /**
   * Shows a prompt and waits for the next line of input.
   *
   * @param prompt The question to ask.
   * @returns The whole line without its line break, or `null` once the input has ended.
   */
  read(prompt: string): Promise<string | null>;
}
