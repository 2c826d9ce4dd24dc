// Notices saves. The files themselves decide what changed: an event only says when to look.
import path from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { stampOf } from './stamp';

/** Long enough for an editor to empty or move a file and write it again. */
const SETTLE_MS = 5;
const POLL_MS = 200;
/** Events get lost on some drives, so there is always a slow poll behind them. */
const SAFETY_POLL_MS = 1000;

export class SaveWatcher {
  private readonly stamps = new Map<string, string>();
  private readonly events?: FSWatcher;
  private readonly poller: NodeJS.Timeout;
  private settling?: NodeJS.Timeout;

  constructor(
    private readonly dir: string,
    private readonly kataIds: readonly string[],
    pollOnly: boolean,
    private readonly onSave: (kataIds: string[]) => void,
  ) {
    for (const id of kataIds) this.stamps.set(id, stampOf(dir, id));
    this.poller = setInterval(() => this.look(), pollOnly ? POLL_MS : SAFETY_POLL_MS);
    if (pollOnly) return;
    const ignored = (file: string): boolean => {
      const [top, ...rest] = path.relative(dir, file).split(path.sep);
      const isOurs = kataIds.includes(top) && !rest.some((name) => /^\.|^node_modules$/.test(name));
      return top !== '' && !isOurs;
    };
    // Raw events come first, and none is dropped for following another too closely.
    this.events = watch(dir, { ignored, ignoreInitial: true, followSymlinks: false })
      .on('raw', () => this.lookSoon())
      .on('all', () => this.lookSoon())
      .on('error', () => this.lookSoon());
  }

  async close(): Promise<void> {
    clearInterval(this.poller);
    const closed = this.events?.close();
    clearTimeout(this.settling);
    await closed;
  }

  private lookSoon(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.look(), SETTLE_MS);
  }

  private look(): void {
    const saved = this.kataIds.filter((id) => {
      const before = this.stamps.get(id);
      this.stamps.set(id, stampOf(this.dir, id));
      return this.stamps.get(id) !== before;
    });
    if (saved.length > 0) this.onSave(saved);
  }
}
