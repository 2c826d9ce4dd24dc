import fs from 'node:fs';

/** `undefined` if the file is absent or damaged. Either way, its content is worked out again. */
export function readStored<T>(file: string): T | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}
