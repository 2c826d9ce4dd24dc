import { claimsIn, compileErrors, examplesIn, runExample } from './testing/examples';
import { pages, read } from './testing/selection';

const examples = pages.flatMap((page) => examplesIn(page, read(page)));

it('compiles every example in the docs', () => {
  expect(examples.length).toBeGreaterThan(0);
  expect(compileErrors(examples)).toEqual([]);
});

it.each(examples.filter(claimsIn))('gets the results that $place states', async (example) => {
  expect(await runExample(example)).toBe(claimsIn(example));
});

it('notices an example that is wrong', async () => {
  const example = (code) => ({ place: 'here', code });

  expect(compileErrors([example('const n: number = "one";')])).toHaveLength(1);
  await expect(runExample(example('1 + 1; // => 3'))).rejects.toThrow('toEqual');
  await expect(runExample(example('[].at(0); // throws RangeError'))).rejects.toThrow('toBe');
});
