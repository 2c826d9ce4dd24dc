// The server acts for its own page, and for nothing else.
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { boardwork } from '../../cli/testing/boardwork';
import { newWork, startServer } from '../testing/browser';
import { MAX_BODY_BYTES } from './gate';

const SCRIPT = JSON.stringify({ kataId: 'tiles', pieces: ['6 * 7'] });
let work, server, url;

beforeAll(async () => {
  work = newWork();
  server = await startServer(['tiles', '--dir', work.dir]);
  url = new URL(server.address);
});
afterAll(async () => {
  await server.stop();
  work.remove();
});

/** Not `fetch`, which tidies a path and will not send another Host. */
function request(
  route,
  { body, headers = {}, method = body ? 'POST' : 'GET', base = url.pathname } = {},
) {
  return new Promise((resolve, reject) => {
    const options = { host: url.hostname, port: url.port, path: base + route, method, headers };
    const sent = http.request(options, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    });
    sent.on('error', reject).end(body);
  });
}

const run = (options = {}) =>
  request('stage/script', { body: SCRIPT, headers: { origin: url.origin }, ...options });

it('listens on loopback, and answers its own page', async () => {
  const { status, headers } = await request('');

  expect(url.hostname).toBe('127.0.0.1');
  expect(status).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(await run()).toMatchObject({ status: 200, text: expect.stringContaining('42') });
});

it.each(['/', '//', `/${'0'.repeat(32)}/`, '/é/'])('refuses %s for a secret', async (given) => {
  const base = encodeURI(given);
  const answers = [
    await run({ base }),
    await request('', { base }),
    await request('events', { base }),
  ];

  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect(JSON.stringify(answers)).not.toContain(url.pathname);
});

it.each([
  [() => ({})],
  [() => ({ origin: 'null' })],
  [() => ({ origin: 'http://other.example' })],
  [() => ({ origin: `http://127.0.0.1:${Number(url.port) + 1}` })],
  [() => ({ origin: `http://other.example:${url.port}`, host: `other.example:${url.port}` })],
  [() => ({ origin: 'http://localhost.other.example', host: 'localhost.other.example' })],
])('runs nothing for %s', async (headersOf) => {
  expect((await run({ headers: headersOf() })).status).toBe(403);
});

it('lets no other site read or embed it', async () => {
  const embedded = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' };
  for (const headers of [{ origin: 'http://other.example' }, { host: 'other.example' }, embedded]) {
    expect((await request('web/shell/app', { headers })).status).toBe(403);
  }
});

it.each([
  '../package.json',
  '../../package.json',
  'web/../../package.json',
  'web/%2e%2e/%2e%2e/package.json',
  'web\\..\\..\\package.json',
  'web/server/gate',
  'web/server/gate.js',
  'lib/constructor',
  'games/../solutions/tiles/piece.ts',
  'games/tiles/main.ts',
  'solutions/tiles/piece.ts',
  '.boardwork/web.json',
])('serves nothing at %s', async (route) => {
  expect((await request(route)).status).toBe(404);
});

it('gives no file outside the course to a call or an example', async () => {
  const outside = path.join(work.dir, '..', 'private.md');
  fs.writeFileSync(outside, 'marmalade');
  const reading = `import fs from 'node:fs'; fs.readFileSync(${JSON.stringify(outside)}, 'utf8');`;
  const answer = await run({ body: JSON.stringify({ kataId: 'tiles', pieces: [reading] }) });
  const kataId = '../..';

  expect(answer.text).toContain('ENOENT');
  expect(answer.text).not.toContain('marmalade');
  expect((await run({ body: JSON.stringify({ kataId, pieces: ['1'] }) })).text).not.toContain(
    '"lines"',
  );
});

it('refuses a request that is too large, or not what the call takes', async () => {
  const large = ' '.repeat(MAX_BODY_BYTES + 1);
  const chunked = { origin: url.origin, 'transfer-encoding': 'chunked' };
  const declared = { origin: url.origin, 'content-length': large.length };

  expect((await run({ body: ' ', headers: declared })).status).toBe(413);
  expect((await run({ body: large, headers: chunked })).status).toBe(413);
  expect((await run({ body: '{' })).status).toBe(400);
  expect((await run({ body: '{"pieces":7}' })).status).toBe(400);
  expect((await run({ method: 'PUT' })).status).toBe(405);
  expect((await run()).status).toBe(200);
});

it('names a port that is taken, and comes back at the same address', async () => {
  const second = boardwork(['web', '--no-open', '--dir', work.dir, '--port', url.port]);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('is in use') });

  await server.stop();
  server = await startServer(['tiles', '--dir', work.dir]);
  expect(server.address).toBe(url.href);
});
