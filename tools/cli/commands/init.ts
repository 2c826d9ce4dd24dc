import type { Command } from 'commander';
import type { InitOptions } from '../../authoring/edition/init';
import { collect } from '../options';

export function register(program: Command): void {
  program
    .command('init')
    .description('write a student edition: a project of its own, without the solutions')
    .argument('<dir>', 'a new or empty folder, or with --update an edition')
    .option('--kata <kata>', 'a kata to include; may be repeated (default: all)', collect)
    .option('--settings <file>', 'the assignment, of which students get the public part')
    .option('--update', 'update an edition in place; its katas and any work in it stay')
    .option('--with-solutions', 'include the solutions, for self-study')
    .action(async (dir: string, options: InitOptions) => {
      const { init } = await import('../../authoring/edition/init');
      await init(dir, options);
    });
}
