import fs from 'node:fs';
import path from 'node:path';
import { DOCS } from '../../course';
import { listFiles } from '../../shared/files';
import { codeBlocksOf } from '../../shared/markdown-parts';
import { mermaidSvg } from './mermaid';

const wordsOf = (source) =>
  [...mermaidSvg(source).matchAll(/<li>(.*?)<\/li>/g)].map(([, li]) => li);

it('draws every diagram in docs/, with no box over another or off its picture', () => {
  const blocks = listFiles(DOCS)
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => codeBlocksOf(fs.readFileSync(path.join(DOCS, file), 'utf8')))
    .filter(({ language }) => language === 'mermaid');
  expect(blocks.length).toBeGreaterThan(10);
  expect(blocks.filter(({ code }) => !mermaidSvg(code))).toEqual([]);

  for (const svg of blocks.flatMap(({ code }) => mermaidSvg(code).split('<svg').slice(1))) {
    expect(svg).not.toMatch(/NaN|Infinity/);
    const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number);
    const boxes = [
      ...svg.matchAll(
        /translate\((\S+) (\S+)\)" class="\S+"><g [^>]+><rect class="dg-head" width="(.+?)" height="(.+?)"/g,
      ),
    ].map((match) => match.slice(1).map(Number));
    expect(boxes.length).toBeGreaterThan(0);
    for (const [x, y, w, h] of boxes) {
      expect(x >= 0 && y >= 0 && x + w <= width && y + h <= height).toBe(true);
      const over = boxes.filter(([a, b, c, d]) => a < x + w && x < a + c && b < y + h && y < b + d);
      expect(over).toEqual([[x, y, w, h]]);
    }
  }
});

it('says each relation in words, whichever way round it is written', () => {
  expect(
    wordsOf(`classDiagram
      Animal <|-- Dog
      Cat --|> Animal
      Dog ..|> Pet
      Kennel "1" *-- "many" Dog
      Leg --o Dog
      Vet ..> owl : heals
      Dog --> Dog : mother
      Cat -- owl`),
  ).toEqual([
    'Dog extends Animal.',
    'Cat extends Animal.',
    'Dog implements Pet.',
    'Kennel has many Dog.',
    'Dog has Leg.',
    'Vet uses owl (heals).',
    'Dog has Dog (mother).',
    'Cat is linked to owl.',
  ]);
});

it('reads members, inside braces and out', () => {
  expect(
    wordsOf(`classDiagram
      %% A comment
      class Shape {
        <<Abstract>>
        +COUNT$
        #area()* number
      }
      Shape : -name string`),
  ).toEqual([
    'Shape (abstract): public static COUNT; protected abstract area(): number; private name string.',
  ]);
});

it('reads a chain of arrows in a flowchart', () => {
  expect(wordsOf('flowchart LR\n a["A, first"] -- then --> b -->|last| c(C)')).toEqual([
    'A, first leads to b (then).',
    'b leads to C (last).',
  ]);
});

it('keeps text as text', () => {
  const html = mermaidSvg('classDiagram\n A --> B : <img src="x">\n A : +<script>()');
  expect(html).toContain('&#60;img src=&#34;x&#34;&#62;');
  expect(html).not.toMatch(/<img|<script/);
});

it('draws nothing rather than a part', () => {
  const beyond = [
    '',
    'classDiagram',
    'sequenceDiagram\n A->>B: Hello',
    'classDiagram\n A <|-- B\n note for A "Why"',
    'classDiagram\n class A {\n +open()',
    'flowchart LR\n a --> b{Which?}',
    'flowchart LR\n subgraph one\n a --> b\n end',
  ];
  expect(beyond.filter(mermaidSvg)).toEqual([]);
});
