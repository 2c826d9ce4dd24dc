import type { Command } from 'commander';
import { addFolderOptions, chosenFolder, type FolderOptions, wholeNumber } from '../options';

interface Options extends FolderOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly settings?: string;
  readonly poll?: boolean;
}

export function register(program: Command): void {
  addFolderOptions(program.command('web'))
    .description('see lessons, progress, boards and your own objects in a browser')
    .argument('[kata]', 'the kata to work on (default: the one that you watched last)')
    .option(
      '--port <number>',
      'the port (default: the last one, if it is free)',
      wholeNumber(0, 65_535),
    )
    .option('--no-open', 'only print the address')
    .option('--settings <file>', "the assignment (default: a student edition's assignment.json)")
    .option('--poll', 'look for saves five times a second, for WSL and network drives')
    .action(async (kata: string | undefined, options: Options) => {
      const { web } = await import('../../web/web');
      process.exitCode = await web({ ...options, kata, dir: chosenFolder(options) });
    });
}
