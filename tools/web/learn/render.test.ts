import { EXERCISES, loadKatas, readPage, SOLUTIONS } from '../../course';
import { examplesOf } from '../../shared/markdown-parts';
import { pageView } from './feature';
import { highlightedLines } from './highlight';
import { hrefOfDoc, htmlOf } from './render';

const html = (markdown, more = {}) =>
  htmlOf(markdown, { kataId: 'tiles', page: 'docs/tiles/brief.md', ...more });
const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const runnablesIn = (text) =>
  [...text.matchAll(/data-runnable="([^"]*)"/g)].map(([, json]) => JSON.parse(unescaped(json)));

it('lets no markup of the page through', () => {
  const tag = '<img src=x onerror="y">';
  const places = [tag, `# ${tag}`, `\`${tag}\``, `| ${tag} |\n| - |\n| a |`, `<code>${tag}</code>`];
  const fences = ['ts', 'text', tag].map((language) => `\`\`\`${language}\n${tag}\n\`\`\``);
  const fold = `<details ontoggle="y"><summary>${tag}</summary>\n\n</details>`;

  expect(html([...places, ...fences, fold].join('\n\n'))).not.toMatch(/<img|onerror="|ontoggle/);
});

it.each([
  ['hints.md#step-1', '#/tiles/learn/hints/step-1'],
  ['#the-game', '#/tiles/learn/brief/the-game'],
  ['../mistakes/loops.md', '#/tiles/learn/..%2Fmistakes%2Floops'],
  ['../chess/lesson.md', '#/chess/learn/lesson'],
  ['https://example.org/?a', 'https://example.org/?a'],
])('links %s to %s', (address, href) => {
  expect(html(`[words](${address})`)).toContain(`<a href="${href}"`);
});

it.each(['javascript:x', 'data:image/png;x', '//example.org', 'gone.md', '../../README.md', '%'])(
  'makes no link to %s',
  (address) => {
    expect(html(`[words](${address}) ![words](${address})`)).not.toMatch(/<a|<img/);
  },
);

it("gives the address of a step's part of the brief", () => {
  expect(hrefOfDoc('docs/chess/brief.md#step-2', 'chess')).toBe('#/chess/learn/brief/step-2');
});

it('moves the headings to the level that is asked for', () => {
  expect(html('## A\n\n### B', { headingLevel: 4 })).toBe('<h4 id="a">A</h4>\n<h5 id="b">B</h5>\n');
});

it('gives an example in a part of a page the blocks above that part', () => {
  const lesson = readPage('tiles', 'lesson.md');
  const { line, pieces } = examplesOf(lesson).find((example) => example.pieces.length > 1);
  const rest = lesson
    .split('\n')
    .slice(line - 1)
    .join('\n');

  expect(runnablesIn(html(rest, { page: 'docs/tiles/lesson.md' }))[0].pieces).toMatchObject(
    pieces.map((code) => ({ code: code.trimEnd() })),
  );
});

it.each(loadKatas())('offers to run every example of the lesson and brief of $id', ({ id }) => {
  for (const name of ['lesson.md', 'brief.md']) {
    const markdown = readPage(id, name);
    const shown = html(markdown, { page: `docs/${id}/${name}` });

    expect(runnablesIn(shown)).toHaveLength(examplesOf(markdown).length);
  }
});

it('offers no Run for a Jest test', () => {
  expect(runnablesIn(html("```ts\ntest('a', () => {});\n```\n\n```ts\n1;\n```"))).toHaveLength(1);
});

it('colours each line of a long comment by itself', () => {
  expect(highlightedLines('/* a\n<b> */')).toEqual([
    '<span class="hljs-comment">/* a</span>',
    '<span class="hljs-comment">&lt;b&gt; */</span>',
  ]);
});

it.each(['../../README', '../../exercises/tiles/x', '/etc/passwd', 'Two-Designs', 'brief.md\0'])(
  'refuses the page %j',
  async (name) => {
    await expect(pageView(EXERCISES, { kataId: 'tiles', name })).rejects.toThrow('has no page');
  },
);

it('holds the two designs back by any name, until the reader is sure', async () => {
  const request = { kataId: 'chess', name: '../tiles/./two-designs' };
  const unstarted = `${SOLUTIONS}-none`;

  expect((await pageView(unstarted, request)).html).toBeUndefined();
  expect((await pageView(unstarted, { ...request, isSure: true })).html).toContain('two designs');
});
