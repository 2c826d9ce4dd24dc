import type { Command } from 'commander';
import { selectKatas } from '../../course';

export function register(program: Command): void {
  program
    .command('mutate', { hidden: true })
    .description('run Stryker on the solutions, against the specs alone')
    .argument('[kata]', 'default: all')
    .argument('[file...]', "only these files of the kata's solution")
    .action(async (id: string | undefined, files: string[]) => {
      const { mutate } = await import('../../authoring/mutation/mutate');
      for (const kata of selectKatas(id === undefined ? [] : [id])) {
        if (!mutate(kata, files)) process.exitCode = 1;
      }
    });
}
