import fs from 'node:fs';
import { unzipSync } from 'fflate';
import { messageOf, UserError } from '../shared/user-error';
import { type Edition, MANIFEST } from './manifest';
import { editionFrom } from './new-edition';

const NOT_HANDED_OUT = /(^|[/\\])(node_modules|\.git|__MACOSX)[/\\]/;

export function editionInZip(zip: string): Edition {
  // Windows PowerShell writes backslashes into a zip.
  const files = new Map(
    Object.entries(unzip(zip)).map(([name, bytes]) => [
      name.replaceAll('\\', '/').normalize(),
      Buffer.from(bytes),
    ]),
  );
  const [shallowest = MANIFEST] = [...files.keys()]
    .filter((name) => `/${name}`.endsWith(`/${MANIFEST}`))
    .sort((a, b) => a.length - b.length);
  const root = shallowest.slice(0, -MANIFEST.length);
  return editionFrom(zip, (name) => files.get(`${root}${name}`.normalize()));
}

function unzip(zip: string): Record<string, Uint8Array> {
  const bytes = fs.readFileSync(zip);
  try {
    return unzipSync(bytes, { filter: ({ name }) => !NOT_HANDED_OUT.test(name) });
  } catch (error) {
    throw new UserError(
      `${zip} cannot be read as a zip: ${messageOf(error)}. Nothing was changed.`,
    );
  }
}
