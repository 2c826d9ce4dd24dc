import type { Command } from 'commander';
import { authoredKatas, findKata } from '../../course';

export function register(program: Command): void {
  program
    .command('prove')
    .description('test a kata itself: its reference, stubs, specs, pages and game')
    .argument('[kata]', 'default: all of your own')
    .action(async (id: string | undefined) => {
      const { prove } = await import('../../authoring/course/prove');
      process.exitCode = (await prove(id === undefined ? authoredKatas() : [findKata(id)])) ? 0 : 1;
    });
}
