import { type Command, Option } from 'commander';
import type { BenchOptions } from '../../bench/bench';
import { selectKatas } from '../../course';

export function register(program: Command): void {
  program
    .command('bench', { hidden: true })
    .description(
      'measure watch mode and check beside Vitest, the web view, and grading beside stock ts-jest',
    )
    .argument('[kata...]', 'default: the first and the last, and all for the tracks and the boards')
    .addOption(
      new Option('--only <part>', 'measure one part').choices([
        'student',
        'tracks',
        'web',
        'grading',
      ]),
    )
    .option('--quick', 'leave out the 200 saves, and grading with stock ts-jest')
    .action(async (ids: string[], options: BenchOptions) => {
      const { bench } = await import('../../bench/bench');
      const katas = selectKatas(ids);
      const chosen = ids.length > 0 ? katas : [...new Set([katas[0], ...katas.slice(-1)])];
      if (!(await bench(chosen, katas, options))) process.exitCode = 1;
    });
}
