import type { Command } from 'commander';
import { chosenFolder, wholeNumber } from '../options';

export function register(program: Command): void {
  program
    .command('hint')
    .description('give the next hint for the step that fails')
    .argument('[kata]', 'default: the one that you are working on')
    .option('--step <number>', 'for this step instead', wholeNumber(1))
    .option('--dir <folder>', 'use a folder shaped like exercises/')
    .action(async (kata: string | undefined, options: { dir?: string; step?: number }) => {
      const { hint } = await import('../../student/hint');
      await hint({ kata, step: options.step, dir: chosenFolder(options) });
    });
}
