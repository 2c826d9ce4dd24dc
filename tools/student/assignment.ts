// Looks for the student's assignment. Without one, nothing that reads settings is loaded.
import fs from 'node:fs';
import path from 'node:path';
import { ASSIGNMENT_FILE } from '../assignment/assignment-file';
import { ROOT } from '../course';
import { UserError } from '../shared/user-error';
import type { Assignment } from './assessment';

export type { Assignment };

/** @param file Left out, that of the student edition which this is. */
export async function findAssignment(file?: string): Promise<Assignment | undefined> {
  const own = path.join(ROOT, ASSIGNMENT_FILE);
  // A checkout has the tools' source, and its owner may have given any file this name.
  const isInEdition = fs.existsSync(own) && !fs.existsSync(path.join(ROOT, 'tools', 'cli'));
  if (file === undefined && !isInEdition) return undefined;
  const { Assignment } = await import('./assessment');
  try {
    return new Assignment(file ?? own);
  } catch (error) {
    if (file !== undefined || !(error instanceof UserError)) throw error;
    throw new UserError(
      `${error.message}\n${own} says what is assigned, and it is damaged. ` +
        'Put back the one that your instructor handed out. Your work is not affected.',
    );
  }
}
