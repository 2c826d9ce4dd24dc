import type { Command } from 'commander';
import type { Track } from '../../course';
import { chosenFolder, trackOption, wholeNumber } from '../options';

interface Options {
  readonly dir?: string;
  readonly step?: number;
  readonly track?: Track;
  readonly settings?: string;
  readonly poll?: boolean;
  readonly open: boolean;
}

export function register(program: Command): void {
  program
    .command('watch')
    .description('check your work each time you save; outside a terminal, show progress once')
    .argument('[kata]', 'the kata to work on (default: the one that you watched last)')
    .option('--step <number>', 'begin at this step', wholeNumber(1))
    .addOption(trackOption('begin on this track'))
    .option('--settings <file>', "the assignment (default: a student edition's assignment.json)")
    .option('--poll', 'look for saves five times a second, for WSL and network drives')
    .option('--no-open', 'have the key w only show the address of the web view')
    .option('--dir <folder>', 'use a folder shaped like exercises/')
    .action(async (kata: string | undefined, options: Options) => {
      const request = { ...options, kata, dir: chosenFolder(options) };
      if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb') {
        const { watch } = await import('../../student/watch/watch');
        process.exitCode = await watch(request, async (desk) => {
          const { WebView } = await import('../../web/server/web-view');
          return WebView.start(desk);
        });
      } else {
        const { check } = await import('../../student/check');
        await check({ ...request, logs: true });
      }
    });
}
