// What bin/update.js of a new edition runs. It updates even a folder that has no `update` command.
import path from 'node:path';
import { realPath } from '../shared/paths';
import { explainSystemError } from '../shared/system-errors';
import { plainText } from '../shared/text';
import { UserError } from '../shared/user-error';
import { editionInUse, update } from '.';
import { editionInFolder } from './new-edition';

export function updateFromHere(here: string, args: readonly string[]): void {
  const usage = `node "${path.join(here, 'bin', 'update.js')}" [your folder]`;
  try {
    const folder = realPath(args[0] ?? '.');
    if (args.length > 1 || args[0]?.startsWith('-') || folder === realPath(here)) {
      throw new UserError(
        `Run this in the folder that holds your work, or name that folder:\n  ${usage}`,
      );
    }
    update(editionInUse(folder), editionInFolder(here));
  } catch (error) {
    const message = explainSystemError(error) ?? (error instanceof UserError && error.message);
    console.error(message === false ? error : plainText(message));
    process.exitCode = 2;
  }
}
