import path from 'node:path';
import { EXERCISES } from '../../course/paths';

/** Tells `jest --watch` and editors which exercise files a spec depends on. */
export function extract(
  code: string,
  _file: string,
  importsOf: (code: string) => Set<string>,
): Set<string> {
  const names = [...importsOf(code)];
  return new Set(names.map((name) => name.replace(/^@kata\//, () => EXERCISES + path.sep)));
}
