import fs from 'node:fs';
import path from 'node:path';
import { SUPPORT } from '../../course/paths';
import { listFiles } from '../../shared/files';
import { loadCompiler } from '../compiler-bytecode';

/** Loads the compiler from bytecode in this folder. Any that it writes is from before students' code runs. */
export function warmCompiler(folder?: string, mayWrite = true): void {
  const keep = loadCompiler('transpile', folder);
  if (!keep || !mayWrite) return;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would load the compiler too soon
  const { compile }: typeof import('../../loader/compile') = require('../../loader/compile');
  for (const name of listFiles(SUPPORT).filter((file) => /^[^/.]+\.ts$/.test(file))) {
    compile('sample.ts', fs.readFileSync(path.join(SUPPORT, name), 'utf8'));
  }
  keep();
}
