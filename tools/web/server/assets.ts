// The page's own files. Nothing else on the disk has an address.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { DIST } from '../../course';
import { listFiles } from '../../shared/files';
import type { Asset } from './feature';

const WEB = path.join(DIST, 'web');
const LIBRARIES: Record<string, string> = {
  preact: require.resolve('preact'),
  'preact/hooks': require.resolve('preact/hooks'),
  'preact/jsx-runtime': require.resolve('preact/jsx-runtime'),
};
const IMPORT_MAP = JSON.stringify({
  imports: Object.fromEntries(Object.keys(LIBRARIES).map((name) => [name, `./lib/${name}`])),
});

export const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash('sha256').update(IMPORT_MAP).digest('base64')}'`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Boardwork</title>
<link rel="icon" href="icon">
<link rel="stylesheet" href="styles">
<script type="importmap">${IMPORT_MAP}</script>
<script type="module" src="web/shell/app"></script>
<body><noscript>This page needs JavaScript. The terminal does not: run npm start.</noscript></body>
</html>
`;

export function ownAsset(name: string): Asset | undefined {
  const read = (file: string): Buffer => fs.readFileSync(path.resolve(WEB, file));
  if (name === 'icon') return { type: 'svg', body: read('shell/icon.svg') };
  const library = name.replace(/^lib\//, '');
  if (library !== name && Object.hasOwn(LIBRARIES, library)) {
    return { type: 'js', body: read(LIBRARIES[library]) };
  }
  const files = listFiles(WEB);
  if (name === 'styles') {
    // The shell's come first, so that a screen can overrule them.
    const rank = (file: string): number => Number(!file.startsWith('shell/'));
    const sheets = files.filter((file) => file.endsWith('.css')).sort((a, b) => rank(a) - rank(b));
    return { type: 'css', body: sheets.map(read).join('\n') };
  }
  const module = files.find((file) => `web/${file}` === `${name}.mjs`);
  return module === undefined ? undefined : { type: 'js', body: read(module) };
}
