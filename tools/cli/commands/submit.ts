import type { Command } from 'commander';
import { chosenFolder } from '../options';

export function register(program: Command): void {
  program
    .command('submit')
    .description('write a zip of your work, and say what it scores')
    .argument('[katas...]', 'default: every assigned kata that you have begun')
    .option('--out <file>', 'where to write it (default: submission*.zip beside exercises/)')
    .option('--settings <file>', "the assignment (default: the edition's own)")
    .option('--dir <folder>', 'use a folder shaped like exercises/')
    .action(async (katas: string[], options: { dir?: string; out?: string; settings?: string }) => {
      const { submit } = await import('../../student/submit');
      await submit(chosenFolder(options), katas, options);
    });
}
