export class Stage {
  constructor(readonly dir: string) {}

  async close(): Promise<void> {
    return undefined;
  }
}
