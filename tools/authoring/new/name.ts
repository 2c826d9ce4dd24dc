import { isPortable } from '../../course';
import { UserError } from '../../shared/user-error';

const MAX_LENGTH = 40;
/** A folder with one of these names means something else, in the course or in a submission. */
const RESERVED =
  /^(api-docs|bin|coverage|design|dist|docs|exercises|games?|given|hidden|mistakes|proofs|solutions|specs|src|support|tests|tools)$/;

/** A kata's name is a folder on every system, a part of an import, and a word in a command. */
export function requireUsableName(name: string, taken: readonly string[]): void {
  const refuse = (reason: string): never => {
    throw new UserError(`${JSON.stringify(name)} cannot name a new kata: ${reason}.`);
  };
  if (taken.includes(name.toLowerCase())) refuse('there is a kata of that name already');
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > MAX_LENGTH) {
    refuse(
      `use up to ${MAX_LENGTH} small letters, digits and hyphens, with a letter first, as in tic-tac-toe`,
    );
  }
  if (!isPortable(`${name}/`)) refuse('Windows allows no folder of that name');
  if (RESERVED.test(name)) refuse('Boardwork uses that name for something else');
}
