import colours from 'picocolors';
import type { Kata } from '../../course';
import { Runner, TypeChecker } from '../../runner';
import { plainText } from '../../shared/text';
import { messageOf } from '../../shared/user-error';
import { CODE_PROOFS } from './code-proofs';
import { PAGE_PROOFS } from './page-proofs';
import type { Checkers, Proof } from './proof';
import { TRACK_PROOFS } from './track-proofs';

const MAX_PROBLEMS = 5;
const MAX_LINES = 12;

export function proofsOf(kata: Kata): Proof[] {
  return [...CODE_PROOFS, ...PAGE_PROOFS, ...TRACK_PROOFS].filter(
    (proof) => proof.appliesTo?.(kata) ?? true,
  );
}

/** Prints each proof as it ends, and gives whether all of them hold. */
export async function prove(katas: readonly Kata[]): Promise<boolean> {
  const checkers = { runner: new Runner(), types: new TypeChecker() };
  const holds: boolean[] = [];
  try {
    for (const kata of katas) {
      console.log(colours.bold(kata.id));
      const shown = new Set<string>();
      for (const proof of proofsOf(kata)) {
        const problems = await problemsOf(proof, kata, checkers);
        holds.push(problems.length === 0);
        console.log(
          `  ${problems.length === 0 ? colours.green('✓') : colours.red('✗')} ${proof.claim}`,
        );
        if (problems.length > 0) console.log(details(problems.filter((each) => !shown.has(each))));
        for (const problem of problems) shown.add(problem);
      }
      console.log();
    }
  } finally {
    await Promise.all([checkers.runner.close(), checkers.types.close()]);
  }
  const failed = holds.filter((each) => !each).length;
  console.log(
    failed === 0
      ? `All ${holds.length} proofs hold.`
      : `${failed} of ${holds.length} proofs failed. Start with the first: it may be the cause of the others.`,
  );
  return failed === 0;
}

/** A kata that is too broken for one proof still gets the others. */
async function problemsOf(proof: Proof, kata: Kata, checkers: Checkers): Promise<string[]> {
  try {
    return await proof.problems(kata, checkers);
  } catch (error) {
    return [messageOf(error)];
  }
}

function details(problems: readonly string[]): string {
  const lines = problems.slice(0, MAX_PROBLEMS).flatMap((problem) => {
    const [first, ...rest] = plainText(problem)
      .split('\n')
      .filter(
        (line) =>
          line.trim() !== '' &&
          !/^\s+at .*(node_modules|[\\/]dist[\\/]|node:|<anonymous>\))/.test(line),
      );
    return [first, ...rest.slice(0, MAX_LINES).map((line) => `  ${line}`)];
  });
  if (problems.length === 0) lines.push('For the same reason as above.');
  if (problems.length > MAX_PROBLEMS) lines.push(`And ${problems.length - MAX_PROBLEMS} more.`);
  return lines.map((line) => `      ${line}`).join('\n');
}
