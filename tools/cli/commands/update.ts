import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { ROOT } from '../../course';
import { UserError } from '../../shared/user-error';

export function register(program: Command): void {
  program
    .command('update')
    .description('bring this student edition up to date, and keep your work')
    .argument('<edition>', "the new edition's folder or zip")
    .action(async (edition: string) => {
      const { editionInUse, update } = await import('../../update');
      const { editionInFolder } = await import('../../update/new-edition');
      const { editionInZip } = await import('../../update/zipped-edition');
      const old = editionInUse(ROOT);
      const source = path.resolve(edition);
      if (!fs.existsSync(source)) throw new UserError(`There is nothing at ${source}.`);
      update(old, fs.statSync(source).isFile() ? editionInZip(source) : editionInFolder(source));
    });
}
