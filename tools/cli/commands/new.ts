import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('new')
    .description('write a small working kata in your folder, to turn into one of your own')
    .argument('<kata>', 'its name, such as tic-tac-toe')
    .action(async (id: string) => {
      const { newKata } = await import('../../authoring/new/new-kata');
      await newKata(id);
    });
}
