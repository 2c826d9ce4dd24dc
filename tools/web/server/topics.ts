// What the server tells the pages unasked, as server-sent events.
import type { ServerResponse } from 'node:http';

const RETRY_MS = 500;

export class Topics {
  private readonly latest = new Map<string, string>();
  /** Each page, and the topics that it has yet to hear because it was slow to read. */
  private readonly pages = new Map<ServerResponse, Set<string>>();

  publish(topic: string, value: unknown): void {
    const event = `data: ${JSON.stringify({ topic, value })}\n\n`;
    if (this.latest.get(topic) === event) return;
    this.latest.set(topic, event);
    for (const [page, unheard] of this.pages) {
      unheard.add(topic);
      this.tell(page);
    }
  }

  subscribe(page: ServerResponse): void {
    page.setHeader('content-type', 'text/event-stream');
    page.write(`retry: ${RETRY_MS}\n\n`);
    this.pages.set(page, new Set(this.latest.keys()));
    page.on('drain', () => this.tell(page));
    page.on('close', () => this.pages.delete(page));
    this.tell(page);
  }

  private tell(page: ServerResponse): void {
    const unheard = this.pages.get(page);
    if (!unheard || page.writableNeedDrain) return;
    for (const topic of unheard) page.write(this.latest.get(topic));
    unheard.clear();
  }
}
