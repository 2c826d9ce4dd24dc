import os from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import type { AutograderOptions } from '../../grading/gradescope/autograder';
import { requireRoom } from '../../shared/system-errors';
import { collect, wholeNumber } from '../options';

const MOST_MINUTES = 40;

function minutes(text: string): number {
  if (Number(text) > MOST_MINUTES) {
    throw new InvalidArgumentError(
      `Gradescope allows an autograder ${MOST_MINUTES} minutes at most.`,
    );
  }
  return wholeNumber(5, MOST_MINUTES)(text);
}

export function register(program: Command): void {
  program
    .command('gradescope')
    .description('write an autograder to upload to Gradescope, without the solutions')
    .requiredOption('--out <file>', 'the zip to write')
    .option(
      '--kata <kata>',
      'a kata to grade; may be repeated (default: those in the settings, or all)',
      collect,
    )
    .option('--settings <file>', 'the same settings file that grade takes')
    .option('--minutes <number>', "the assignment's autograder timeout", minutes, 10)
    .action(async (options: AutograderOptions) => {
      const { writeAutograder } = await import('../../grading/gradescope/autograder');
      // The specs are compiled there.
      requireRoom(os.tmpdir());
      await writeAutograder({
        ...options,
        staleStubs: async (kata) =>
          (await import('../../authoring/stubs/generate')).staleStubs(kata),
      });
    });
}
