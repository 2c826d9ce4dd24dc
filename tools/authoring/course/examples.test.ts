import { compileErrors, examplesIn, wrongClaims } from './examples';

const example = (code) => ({ place: 'here', code });

it('finds the blocks of a page, and joins one that is continued', () => {
  expect(examplesIn('page', '```ts\na;\n```\n\n```ts continued\nb;\n```\n')).toEqual([
    { place: 'page:1', code: 'a;\n' },
    { place: 'page:5', code: 'a;\nb;\n' },
  ]);
});

it('notices an example that does not compile', () => {
  expect(compileErrors([example('const n: number = "one";')])).toHaveLength(1);
});

it.each([
  ['1 + 1; // => 3', '1 + 1 gives 2, not 3'],
  ["1; // => '1'", "gives 1, not '1'"],
  ['[new Set([1])]; // => [new Set([2])]', 'gives [ Set(1) { 1 } ]'],
  ['[].at(0); // throws RangeError', 'throws nothing, not RangeError'],
  ['JSON.parse(""); // throws RangeError', 'throws SyntaxError, not RangeError'],
  ['if (false) {\n1; // => 1\n}', 'never checked'],
  ['JSON.parse("");\n1; // => 1', 'JSON'],
])('notices what is wrong with %j', async (code, problem) => {
  expect(await wrongClaims(example(code))).toEqual([expect.stringContaining(problem)]);
});

it('compares an object by its fields, whatever its class', async () => {
  expect(await wrongClaims(example('new (class { a = [1]; })(); // => { a: [1] }'))).toEqual([]);
});
