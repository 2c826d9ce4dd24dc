import { createHash } from 'node:crypto';

/** Twelve hex digits that stay the same when git or an editor changes the line endings. */
export function fingerprint(content: Buffer | string): string {
  const bytes = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(bytes, 'latin1').digest('hex').slice(0, 12);
}
