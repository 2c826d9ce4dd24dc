import { findKata, SOLUTIONS } from '../course';
import { Runner } from '.';
import { inScratchFolder, writeVariant } from './testing/variant';

const kata = findKata('tiles');
const runner = new Runner({ keepWarm: true, limits: { timeoutMs: 600_000, memoryMb: 512 } });
afterAll(() => runner.close());

it('runs steps in the order asked for, and lists them in step order', async () => {
  const seen = new Set();
  const onSpec = (spec) => seen.add(spec.step);

  const { specs } = await runner.run({ kata, dir: SOLUTIONS, steps: [3, 1], onSpec });

  expect([...seen]).toEqual([3, 1]);
  expect([...new Set(specs.map((spec) => spec.step))]).toEqual([1, 3]);
});

it('abandons a run that is stuck in a loop, and then sees the mended file', () =>
  inScratchFolder(async (dir) => {
    writeVariant(dir, 'tiles', { 'apply-permutation.ts': 'while (true) {}' });
    const controller = new AbortController();
    const onSpec = () => controller.abort(new Error('replaced'));

    await expect(
      runner.run({ kata, dir, steps: [1, 5], signal: controller.signal, onSpec }),
    ).rejects.toThrow('replaced');

    writeVariant(dir, 'tiles');
    const { core } = await runner.run({ kata, dir });
    expect(core.passed).toBe(core.total);
  }));

it('has the same total when the folder is missing', async () => {
  const { specs } = await runner.run({ kata, dir: 'no such folder' });

  expect(specs).toHaveLength((await runner.plan(kata)).length);
  expect(new Set(specs.map((spec) => spec.status))).toEqual(new Set(['crashed']));
});
