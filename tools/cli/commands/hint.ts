import type { Command } from 'commander';
import type { HintOptions } from '../../student/hint';
import { chosenFolder, trackOption, wholeNumber } from '../options';

export function register(program: Command): void {
  program
    .command('hint')
    .description('give the next hint for the step that fails')
    .argument('[kata]', 'default: the one that you are working on')
    .option('--step <number>', 'for this step instead', wholeNumber(1))
    .addOption(trackOption('for this track'))
    .option('--settings <file>', "the assignment (default: a student edition's assignment.json)")
    .option('--dir <folder>', 'use a folder shaped like exercises/')
    .action(async (kata: string | undefined, options: Partial<HintOptions>) => {
      const { hint } = await import('../../student/hint');
      await hint({ ...options, kata, dir: chosenFolder(options) });
    });
}
