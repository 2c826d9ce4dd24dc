import fc from 'fast-check';
import { withComment } from './comments';

const add = (cell, comment, isUnicode = true) => withComment(cell, comment, isUnicode).html;
const stripped = (html) =>
  html.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));

it('writes text as HTML that is no formula, in characters that the file can hold', () => {
  expect(add('', '=1<b>&\né→', false)).toMatch(
    /^<p>\[Boardwork\] =1&#60;b&#62;&#38;<br>&#233;&#8594; \[Boardwork \w{6}\]<\/p>$/,
  );
});

it("replaces its own comment and keeps the instructor's, even when the markup has gone", () => {
  const pieces = [
    'a',
    'é',
    '\n',
    ' ',
    '<p>',
    '<T>',
    '&amp;',
    '$&',
    '[Boardwork]',
    '[Boardwork abcdef]',
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces) });
  fc.assert(
    fc.property(text, text, fc.boolean(), (first, second, isUnicode) => {
      const cell = `${add('<p>Before</p>', first, isUnicode)}After`;
      expect(add(cell, second)).toBe(add('<p>Before</p>After', second));
      expect(add(stripped(cell), second)).toBe(add('BeforeAfter', second));
    }),
    { seed: 11, numRuns: 200 },
  );
});

it('keeps a comment of its own that the instructor has written in, and adds only one more', () => {
  const edited = add('', 'Score: 50.').replace('50.', '50. See me.');
  const { html, keepsEdited } = withComment(add(edited, 'Score: 60.'), 'Score: 70.', true);
  expect(html).toBe(edited + add('', 'Score: 70.'));
  expect(keepsEdited).toBe(true);
});
