// The local server. It is a view on a desk, and has no verdicts of its own.
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import { messageOf, UserError } from '../../shared/user-error';
import type { Desk } from '../../student/watch/desk';
import { Stage } from '../stage/stage';
import { ownAsset, PAGE, POLICY } from './assets';
import type { Call, Feature } from './feature';
import { FEATURES } from './features';
import { admit, jsonBodyOf, notFound, Refusal } from './gate';
import { type Address, HOST, listen } from './listen';
import { Topics } from './topics';

const TYPES = {
  css: 'text/css',
  html: 'text/html',
  js: 'text/javascript',
  json: 'application/json',
  svg: 'image/svg+xml',
  text: 'text/plain',
};
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': POLICY,
  'cross-origin-resource-policy': 'same-origin',
  // The secret is in the address, so a link to another site must not pass that on.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export class WebView {
  private readonly topics = new Topics();
  private readonly stages: readonly Stage[];
  private readonly features: readonly Feature[];
  private readonly calls: ReadonlyMap<string, Call>;

  private constructor(
    desk: Desk,
    private readonly server: http.Server,
    private readonly place: Address,
  ) {
    const [stage, reader] = [new Stage(desk.session.dir), new Stage(desk.session.dir)];
    const publish = (topic: string, value: unknown): void => this.topics.publish(topic, value);
    this.stages = [stage, reader];
    this.features = FEATURES.map((make) => make({ desk, stage, reader, publish }));
    this.calls = new Map(this.features.flatMap(({ calls }) => Object.entries(calls)));
    server.on('request', (request, response) => {
      for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
      this.serve(request, response).catch((error) => refuse(response, error));
    });
  }

  static async start(desk: Desk, port?: number): Promise<WebView> {
    const server = http.createServer();
    return new WebView(desk, server, await listen(server, desk.session.dir, port));
  }

  get address(): string {
    return `http://${HOST}:${this.place.port}/${this.place.secret}/`;
  }

  /** Says whether there was a program to open it with. */
  async openBrowser(): Promise<boolean> {
    try {
      const { default: open } = await import('open');
      (await open(this.address)).on('error', () => undefined);
      return true;
    } catch {
      return false;
    }
  }

  async close(): Promise<void> {
    for (const feature of this.features) feature.close?.();
    this.server.close();
    this.server.closeAllConnections();
    await Promise.all(this.stages.map((stage) => stage.close()));
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = admit(request, this.place.secret);
    if (request.method === 'POST') {
      return send(response, 'json', JSON.stringify((await this.answer(path, request)) ?? null));
    }
    if (request.method !== 'GET') throw new Refusal(405, 'Only GET and POST are used.');
    if (path === 'events') return this.topics.subscribe(response);
    if (path === '') {
      if (request.url?.split('?')[0].endsWith('/')) return send(response, 'html', PAGE);
      return void response.writeHead(302, { location: `/${this.place.secret}/` }).end();
    }
    let asset = ownAsset(path);
    for (const feature of this.features) asset ??= await feature.asset?.(path);
    if (!asset) throw notFound();
    send(response, asset.type, asset.body);
  }

  private async answer(name: string, request: IncomingMessage): Promise<unknown> {
    const call = this.calls.get(name);
    if (!call) throw notFound();
    const { data, error } = call.input.safeParse(await jsonBodyOf(request));
    if (error) throw new Refusal(400, error.issues.map(({ message }) => message).join(' '));
    return call.answer(data as never);
  }
}

function send(response: ServerResponse, type: keyof typeof TYPES, body: string | Buffer): void {
  response.setHeader('content-type', `${TYPES[type]}; charset=utf-8`);
  response.end(body);
}

function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof UserError ? 400 : 500;
  response.statusCode = error instanceof Refusal ? error.status : status;
  // The rest of a refused request is never read.
  response.setHeader('connection', 'close');
  send(response, 'text', messageOf(error));
}
