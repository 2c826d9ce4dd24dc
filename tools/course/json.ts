import fs from 'node:fs';
import { decodeText } from '../shared/text';
import { messageOf, UserError } from '../shared/user-error';

/** One of a kata's JSON files, which its author may have edited by hand. */
export function readJson(file: string): ReturnType<typeof JSON.parse> {
  const text = decodeText(fs.readFileSync(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(`${file} is not valid JSON: ${messageOf(error)}`);
  }
}
