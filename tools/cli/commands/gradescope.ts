import type { Command } from 'commander';
import type { AutograderOptions } from '../../grading/gradescope/autograder';
import { collect, wholeNumber } from '../options';

export function register(program: Command): void {
  program
    .command('gradescope')
    .description('write an autograder to upload to Gradescope, without the solutions')
    .requiredOption('--out <file>', 'the zip to write')
    .option('--kata <kata>', 'a kata to grade; may be repeated (default: all)', collect)
    .option('--settings <file>', 'the same settings file that grade takes')
    .option('--minutes <number>', "the assignment's autograder timeout", wholeNumber(5, 240), 10)
    .action(async (options: AutograderOptions) => {
      const { writeAutograder } = await import('../../grading/gradescope/autograder');
      await writeAutograder(options);
    });
}
