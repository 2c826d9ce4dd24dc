import { withChoices } from './choices';
import { examplesIn, wrongClaims } from './examples';
import { predictionProblems } from './predictions';

const THROWS = 'It throws a `SyntaxError`';

function prediction(code, choices, answer, fence = 'ts') {
  return [
    '**Predict.** What does it give?',
    `\`\`\`${fence}\n${code}\n\`\`\``,
    choices.map((choice, at) => `- ${'ABC'[at]}. ${choice}`).join('\n'),
    `<details>\n<summary>Answer</summary>\n\n**${answer}.** Because.\n\n</details>\n\n`,
  ].join('\n\n');
}

it.each([
  ['a value', prediction('const a = [1];\na;', ['`[]`', '`[1]`', THROWS], 'B')],
  ['an error', prediction('JSON.parse("");', ['`null`', 'It throws an `Error`', THROWS], 'C')],
  ['Windows line ends', prediction('1;\n2;', ['`1`', '`2`'], 'B').replaceAll('\n', '\r\n')],
  ['no code to run', prediction('A or B?', ['This', 'That'], 'A', 'text')],
])('accepts a prediction with %s', async (_, text) => {
  expect(await predictionProblems('page', text)).toEqual([]);
});

it.each([
  [prediction('1 + 1;', ['`2`', '`11`'], 'B'), 'The answer is B, but A is true.'],
  [prediction('1 + 1;', ['`3`', '`11`'], 'A'), 'The answer is not A. 1 + 1 gives 2, not 3.'],
  [prediction('1 + 1;', ['`2`', '`4 / 2`'], 'A'), 'The answer is A, but B is true.'],
  [prediction('1 + 1;', [THROWS, '`3`'], 'A'), 'throws nothing, not SyntaxError'],
  [prediction('1 + 1;', ['`2`', 'Eleven'], 'A'), 'Choice B cannot be checked'],
  [prediction('const a = 2;', ['`2`', '`3`'], 'A'), 'never checked'],
  [prediction('1 + 1; // => 2', ['`2`', '`3`'], 'A'), 'never checked'],
  [prediction('1 + 1;', ['`2`', '`3`'], 'C'), 'needs a list of choices'],
])('names what is wrong with prediction %#', async (text, problem) => {
  const problems = await predictionProblems('page', `# Title\n\n${text}`);

  expect(problems).toEqual([expect.stringContaining(problem)]);
  expect(problems[0]).toMatch(/^page:3: /);
});

it('goes on from earlier predictions, even from one that throws', async () => {
  const text = [
    '```ts\nlet count = 0;\n```\n\n',
    prediction('++count;', ['`1`', '`2`'], 'A', 'ts continued'),
    prediction('JSON.parse("");', ['`null`', THROWS], 'B', 'ts continued'),
    prediction('++count;', ['`1`', '`2`'], 'B', 'ts continued'),
    '```ts continued\ncount; // => 2\n```\n',
  ].join('');

  expect(await predictionProblems('page', text)).toEqual([]);
  expect(await wrongClaims(examplesIn('page', withChoices(text)).at(-1))).toEqual([]);
});
