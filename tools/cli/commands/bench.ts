import { type Command, Option } from 'commander';
import type { Part } from '../../bench/bench';
import { selectKatas } from '../../course';

export function register(program: Command): void {
  program
    .command('bench', { hidden: true })
    .description('measure watch mode, check and grading beside stock ts-jest')
    .argument('[kata...]', 'default: all')
    .addOption(new Option('--only <part>', 'measure one part').choices(['student', 'grading']))
    .action(async (ids: string[], options: { only?: Part }) => {
      const { bench } = await import('../../bench/bench');
      if (!(await bench(selectKatas(ids), options.only))) process.exitCode = 1;
    });
}
