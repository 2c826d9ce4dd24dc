import { allParts, parse, textOf } from './markdown';
import { codeBlocksOf, examplesOf, linksOf, predictionsOf, sectionsIn } from './markdown-parts';

const typesOf = (markdown) => allParts(parse(markdown)).map(({ type }) => type);

it('takes no line of code or of a comment for a heading', () => {
  const page = '## One\n\n~~~sh\n## Two\n~~~\n\n<!--\n## Three\n-->\n\n### Four\n\nText\n\n## One';

  expect(sectionsIn(page).map(({ level, anchor, line }) => [level, anchor, line])).toEqual([
    [2, 'one', 1],
    [3, 'four', 11],
    [2, 'one-1', 15],
  ]);
  expect(sectionsIn(page)[1].body).toBe('Text');
});

it('reads Windows line endings', () => {
  expect(sectionsIn('# A\r\n\r\nText\r\n')).toMatchObject([{ heading: 'A', body: 'Text' }]);
});

it('finds code in a fold, a list and a quotation, each at its own line', () => {
  const page = [
    ...['1. Why?', '', '   <details>', '   <summary>Answer</summary>', ''],
    ...['   ```ts', '   a;', '   ```', '', '   </details>', ''],
    ...['> ```typescript continued', '> b;', '> ```', '', '```text', 'c', '```'],
  ].join('\n');

  expect(codeBlocksOf(page).map(({ language }) => language)).toEqual(['ts', 'ts', 'text']);
  expect(examplesOf(page)).toEqual([
    { line: 6, pieces: ['a;\n'] },
    { line: 12, pieces: ['a;\n', 'b;\n'] },
  ]);
});

it('closes each fold at its own end', () => {
  const [outer, after] = parse('<details>\n\n<details>\n\nA\n\n</details>\n\nB\n\n</details>\n\nC');

  expect(outer.parts.map(({ type }) => type)).toEqual(['summary', 'fold', 'paragraph']);
  expect(textOf(after)).toBe('C');
});

it.each(['Array<Wheel>', '<script>x</script>', '<b onclick="x">y</b>', '</details>', '<!-- open'])(
  'keeps %s as text',
  (text) => {
    expect(typesOf(text)).toEqual(['paragraph', 'inline', 'text']);
    expect(textOf(parse(text)[0])).toBe(text);
  },
);

it('finds links, but none in code', () => {
  const page = '`a[0](b)` [c](d.md#e "title")\n\n| x |\n| - |\n| [f][g] |\n\n[g]: h.md';

  expect(linksOf(page)).toEqual([
    { address: 'd.md#e', lines: [1, 1] },
    { address: 'h.md', lines: [5, 5] },
  ]);
});

describe('a prediction', () => {
  const page = (answer) =>
    `**Predict.** Which?\n\n- A. \`1\`\n- B. Two\n\n<details>\n<summary>Answer</summary>\n\n**${answer}.** So.\n\n</details>`;

  it('has choices and an answer', () => {
    const choices = [
      { letter: 'A', text: '`1`' },
      { letter: 'B', text: 'Two' },
    ];

    expect(predictionsOf(page('B'))).toMatchObject([{ line: 1, choices, answer: 'B' }]);
  });

  it('is none if its answer is not among the choices', () => {
    expect(predictionsOf(page('C'))).toEqual([]);
  });
});
