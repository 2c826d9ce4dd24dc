import { type Command, Option } from 'commander';
import type { CheckOptions } from '../../student/check';
import {
  addFolderOptions,
  chosenFolder,
  type FolderOptions,
  trackOption,
  wholeNumber,
} from '../options';

export function register(program: Command): void {
  addFolderOptions(program.command('check'))
    .description('run the specs once and show the pass rate')
    .argument('[kata]', 'one kata (default: all)')
    .option('--step <number>', 'only this step of the kata, or of the track', wholeNumber(1))
    .addOption(
      new Option('--tracks', 'also run the tests track and the design track').conflicts([
        'step',
        'track',
      ]),
    )
    .addOption(trackOption('run only this track'))
    .option('--settings <file>', "the assignment (default: a student edition's assignment.json)")
    .option('--logs', 'show all that your code logged, in specs that pass too')
    .option('--json', 'print the result as JSON')
    .action(async (kata: string | undefined, options: FolderOptions & Partial<CheckOptions>) => {
      const { check } = await import('../../student/check');
      const passed = await check({ ...options, kata, dir: chosenFolder(options) });
      process.exitCode = passed ? 0 : 1;
    });
}
