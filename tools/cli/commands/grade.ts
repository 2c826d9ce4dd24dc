import path from 'node:path';
import { type Command, Option } from 'commander';
import { selectKatas } from '../../course';
import type { GradeOptions } from '../../grading/plan';
import { UserError } from '../../shared/user-error';
import { collect, wholeNumber } from '../options';

type Options = Omit<GradeOptions, 'source'> & { readonly sample?: boolean };

export function register(program: Command): void {
  program
    .command('grade')
    .description('grade a class, and write grades, feedback and a report')
    .argument('[class]', "a folder or archive with each student's work")
    .requiredOption('--out <folder>', 'where to write the results')
    .option(
      '--kata <kata>',
      "a kata to grade; may be repeated (default: the settings', or all)",
      collect,
    )
    .option('--gradebook <file>', 'a Canvas or Moodle export to fill in')
    .option('--no-gradebook', "forget the last run's gradebook")
    .option('--column <name>', 'the assignment to fill in, if the export has several')
    .option('--settings <file>', 'the assignment: steps, weights, lateness, groups and more')
    .option('--jobs <number>', 'students at a time (default: one a core)', wholeNumber(1, 256))
    .option('--sandbox', 'use bubblewrap where it works (default)')
    .option('--no-sandbox', 'do not use bubblewrap')
    .addOption(
      new Option('--sample', 'build a small fictional class, and grade it').conflicts('gradebook'),
    )
    .addHelpText('after', '\nA regrade needs only --out: the folder remembers the rest.')
    .action(async (source: string | undefined, options: Options) => {
      if (source !== undefined && options.sample) {
        throw new UserError("Name the class's folder or archive, or give --sample, but not both.");
      }
      const { grade } = await import('../../grading/grade');
      const input = options.sample ? await sampleFor(options) : { source };
      process.exitCode = (await grade({ ...options, ...input })) ? 0 : 1;
    });
}

async function sampleFor({
  kata: ids = [],
  out,
}: Options): Promise<Omit<GradeOptions, 'out' | 'sandbox'>> {
  if (ids.length > 1) throw new UserError('The sample class hands in one kata. Name only one.');
  const { SAMPLE_NOTE, writeSampleClass } = await import('../../grading/sample');
  const [kata] = selectKatas(ids);
  // One of the students has an endless loop, and a first try should not wait long for it.
  process.env.BOARDWORK_TIMEOUT ||= '1';
  const { source, gradebook } = writeSampleClass(path.join(out, 'sample-class'), kata);
  return { source, gradebook, kata: [kata.id], note: SAMPLE_NOTE };
}
