import { findKata } from '../../tools/course';
import { Runner } from '../../tools/runner';
import { type Edits, inScratchFolder, writeVariant } from '../../tools/runner/testing/variant';

// One warm runner serves a whole file of variants.
const runner = new Runner({ keepWarm: true });
afterAll(() => runner.close());

/** The specs that an edited solution loses, each as its step, its kind and its title. */
export function lossesOf(edits: Edits, steps?: number[]): Promise<string[]> {
  return inScratchFolder(async (dir) => {
    writeVariant(dir, 'kalaha', edits);
    const { specs } = await runner.run({ kata: findKata('kalaha'), dir, steps });
    if (specs.length === 0) throw new Error('No spec was run.');
    return specs
      .filter(({ status }) => status !== 'passed')
      .map(
        ({ step, group, title }) =>
          `${step} ${group.includes('design') ? 'design' : 'rule'}: ${title}`,
      );
  });
}
