import { withoutDeadLinks } from './links';

const files = ['docs/one/brief.md', 'docs/guide.md', 'exercises/one/piece.ts'];
const mend = (text) => withoutDeadLinks('docs/one/lesson.md', text, files);

it.each([
  '[brief](brief.md#step-1-start)',
  '[guide](../guide.md)',
  '[folder](../../exercises/one/)',
  '[here](#the-idea)',
  '[site](https://example.org/two.md)',
  '`moves[0](board)`',
  '```ts\nmoves[0](board);\n```',
])('leaves %j alone', (text) => {
  expect(mend(text)).toBe(text);
});

it.each([
  ['See [the next lesson](../two/lesson.md#the-idea).', 'See the next lesson.'],
  ['[`Game[]`](../../games/game.ts)', '`Game[]`'],
  ['[a near miss](../../exercises/on)', 'a near miss'],
])('turns %j into plain words', (text, words) => {
  expect(mend(text)).toBe(words);
});
