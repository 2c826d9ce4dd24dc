import type { Command } from 'commander';
import { authoredKatas } from '../../course';

export function register(program: Command): void {
  program
    .command('stubs')
    .description("make a kata's stubs in exercises/ from its reference in solutions/")
    .argument('[kata...]', 'default: all of your own')
    .option('--check', 'write nothing, and fail if a stub is out of date')
    .option('--force', 'overwrite edited files in exercises/')
    .action(async (ids: string[], options: { check?: boolean; force?: boolean }) => {
      const { staleStubs, stubsCommand, writeStubs } =
        await import('../../authoring/stubs/generate');
      for (const kata of authoredKatas(ids)) {
        if (!options.check) await writeStubs(kata, options.force ?? false);
        for (const file of await staleStubs(kata)) {
          console.error(`${file} is out of date. Run: ${stubsCommand(kata.id)}`);
          process.exitCode = 1;
        }
      }
    });
}
