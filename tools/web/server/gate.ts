// Who may ask. The server runs code, so it acts for its own page and for nothing else.
import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const MAX_BODY_BYTES = 256 * 1024;
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d{1,5})?$/;
const PLAIN_NAME = /^[\w@-][\w.-]*$/;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Gives what follows the secret in the address. */
export function admit({ headers, method, url = '' }: IncomingMessage, secret: string): string {
  // Any port will do, because an editor or ssh may forward this one under another number.
  if (!LOOPBACK.test(headers.host ?? '')) throw new Refusal(403, 'That is not this host.');
  const [, given = '', ...names] = url.split('?')[0].split('/');
  if (!isSame(given, secret)) {
    throw new Refusal(403, 'This address is not the one that boardwork web printed.');
  }
  const mustSayOrigin = method !== 'GET' || headers.origin !== undefined;
  const isForeign = ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));
  const isEmbedded = isForeign && headers['sec-fetch-dest'] !== 'document';
  if (isEmbedded || (mustSayOrigin && headers.origin !== `http://${headers.host}`)) {
    throw new Refusal(403, 'Only the page itself may ask.');
  }
  const path = names.join('/');
  if (path !== '' && !names.every((name) => PLAIN_NAME.test(name))) throw notFound();
  return path;
}

export function notFound(): Refusal {
  return new Refusal(404, 'There is nothing here.');
}

export async function jsonBodyOf(request: IncomingMessage): Promise<unknown> {
  const tooLarge = new Refusal(413, `That is over the limit of ${MAX_BODY_BYTES / 1024} KB.`);
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
}

function isSame(given: string, secret: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(secret)];
  return one.length === other.length && timingSafeEqual(one, other);
}
