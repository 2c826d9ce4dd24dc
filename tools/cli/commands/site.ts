import type { Command } from 'commander';
import { collect } from '../options';

export function register(program: Command): void {
  program
    .command('site')
    .description('write the lessons and briefs as static web pages, with no solution in them')
    .option('--out <folder>', 'a new or empty folder, or one that this command wrote', 'site')
    .option('--kata <kata>', 'a kata to include; may be repeated (default: all)', collect)
    .action(async ({ out, kata }: { out: string; kata?: string[] }) => {
      const { writeSite } = await import('../../web/site/write');
      writeSite(out, kata);
    });
}
