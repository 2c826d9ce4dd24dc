// What makes an instructor's folder a home for katas. A file that they already have is never touched.
import fs from 'node:fs';
import path from 'node:path';
import { resolveConfigFile } from 'prettier';
import { OWN_MARKER, ROOT } from '../../course';
import { type Files, formatted } from '../stubs/generate';
import { json } from './starter';

const KATAS_TSCONFIG = 'tsconfig.katas.json';

export async function missingSettings(home: string): Promise<Files> {
  const names = fs.readdirSync(home).map((name) => name.toLowerCase());
  const lacks = (start: string): boolean => !names.some((name) => name.startsWith(start));
  const hasPrettier = await resolveConfigFile(path.join(home, 'any.ts'));
  return {
    ...(lacks(OWN_MARKER) && { [OWN_MARKER]: json({ version: 1 }) }),
    ...(lacks('tsconfig.json') && {
      'tsconfig.json': json({ extends: ours(home, KATAS_TSCONFIG) }),
    }),
    ...(!hasPrettier && {
      '.prettierrc.json': fs.readFileSync(path.join(ROOT, '.prettierrc.json'), 'utf8'),
    }),
    ...(lacks('eslint.config.') && {
      'eslint.config.mjs': await formatted(
        'eslint.config.mjs',
        `import { defineConfig } from 'eslint/config';
        import kataStyle from ${JSON.stringify(ours(home, 'eslint.style.mjs'))};

        export default defineConfig({ files: ['{exercises,solutions}/**/*.ts'], extends: [kataStyle] });`,
      ),
    }),
  };
}

/** What to tell someone whose own tsconfig.json does not know about katas. */
export function tsconfigAdvice(home: string): string[] {
  if (fs.readFileSync(path.join(home, 'tsconfig.json'), 'utf8').includes(KATAS_TSCONFIG)) return [];
  return [
    'Your tsconfig.json was left as it is. For your editor to find @kata and @specs, add to it:',
    `  "extends": ${JSON.stringify(ours(home, KATAS_TSCONFIG))}`,
    '',
  ];
}

/** How a file in that folder names one of Boardwork's. */
function ours(home: string, file: string): string {
  if (fs.existsSync(path.join(home, 'node_modules', 'boardwork', file))) return `boardwork/${file}`;
  const relative = path.relative(home, path.join(ROOT, file)).replaceAll(path.sep, '/');
  return path.isAbsolute(relative) || relative.startsWith('../') ? relative : `./${relative}`;
}
