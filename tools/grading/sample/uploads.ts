// The ways in which the fictional students pack their work.
import { zipSync } from 'fflate';
import { type Files, isOfTrack } from './work';

/** Content by path. */
export type Uploads = Record<string, string | Uint8Array>;

/** The same content always gives the same bytes. */
export function zip(files: Uploads): Uint8Array {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2025, 0, 1) });
}

export function prefixed(prefix: string, files: Uploads): Uploads {
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [prefix + name, content]),
  );
}

/** As `boardwork submit` writes it. */
export function submitted(kataId: string, files: Files): Uploads {
  return { [`${kataId}.zip`]: zip(prefixed(`exercises/${kataId}/`, files)) };
}

export function damaged(kataId: string, files: Files): Uploads {
  const whole = zip(prefixed(`exercises/${kataId}/`, files));
  return { [`${kataId}.zip`]: whole.subarray(0, Math.floor(whole.length / 2)) };
}

/** A wrapper folder, capitals, backslashes, clutter, CRLF, byte-order marks and UTF-16. */
export function messy(kataId: string, files: Files): Uploads {
  const saved = Object.entries(files).map(([name, text], index) => [
    `My homework\\${kataId.toUpperCase()}\\${isOfTrack(name) ? name : name.replace(/[^/](?=[^/]*$)/, (first) => first.toUpperCase())}`,
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, index === 0 ? 'utf16le' : 'utf8'),
  ]);
  const clutter = { '__MACOSX/._My homework': '', 'My homework/node_modules/example/index.ts': '' };
  return { 'final version.zip': zip({ ...Object.fromEntries(saved), ...clutter }) };
}
