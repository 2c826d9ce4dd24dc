// What an edition holds. edition.slow.test.ts works in one.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { boardwork } from '../../cli/testing/boardwork';
import { anchorOf, DIST, loadKatas, readStubs, selectKatas, SOLUTIONS } from '../../course';
import { inScratchFolder } from '../../runner/testing/variant';
import {
  brokenImports,
  packedFiles,
  readTree,
  solutionLeaks,
} from '../../shared/testing/bundle-checks';
import { editionFiles } from './contents';

const ids = loadKatas().map(({ id }) => id);

/** Without `init`, which would first run every spec on the reference. */
function edition(katas = [], withSolutions = false) {
  const files = editionFiles(selectKatas(katas), withSolutions);
  return new Map([...files].map(([name, content]) => [name, content.toString()]));
}

function namesIn(files, folder) {
  const inside = [...files.keys()].filter((name) => name.startsWith(`${folder}/`));
  return [...new Set(inside.map((name) => name.split('/')[folder.split('/').length]))].sort();
}

function brokenLinks(files) {
  const prose = (page) => files.get(page).replace(/^ *```[^]*?^ *```/gm, '');
  const anchors = (page) => [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, it]) => anchorOf(it));
  const leadsSomewhere = (page, link) => {
    const [file, anchor] = link.split('#');
    const target = file ? path.posix.join(page, '..', file).replace(/\/$/, '') : page;
    if (!files.has(target)) return namesIn(files, target).length > 0;
    return anchor === undefined || anchors(target).includes(anchor);
  };
  return [...files.keys()]
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [
        ...prose(page)
          .replace(/`[^`\n]+`/g, '')
          .matchAll(/\]\((?!https?:)([^)\s]+)\)/g),
      ]
        .filter(([, link]) => !leadsSomewhere(page, link))
        .map(([, link]) => `${page}: ${link}`),
    );
}

describe('the whole course', () => {
  it('holds no solution code in any file', () => {
    const files = edition();

    expect(packedFiles(files)).toEqual([]);
    expect(solutionLeaks(files)).toEqual([]);
  });

  it('holds exactly the stubs in exercises/, and an empty design/', () => {
    const stubs = ids.flatMap((id) =>
      Object.entries(readStubs(id)).map(([file, text]) => [`exercises/${id}/${file}`, text]),
    );
    const designs = ids.map((id) => [`exercises/${id}/design/.gitkeep`, '']);
    const exercises = [...edition()].filter(([name]) => name.startsWith('exercises/'));

    expect(Object.fromEntries(exercises)).toEqual(Object.fromEntries([...stubs, ...designs]));
  });

  it("holds the tracks' specs and pages, but no rubric and no test", () => {
    const names = [...edition().keys()];
    const pages = ['design.md', 'design-hints.md', 'two-designs.md', 'tests.md'];

    expect(names).toEqual(
      expect.arrayContaining([
        'docs/testing.md',
        ...ids.flatMap((id) => pages.map((page) => `docs/${id}/${page}`)),
        ...ids.map((id) => `specs/${id}/bugs.json`),
        ...ids.map((id) => expect.stringContaining(`specs/${id}/design/02-`)),
      ]),
    );
    expect(names.filter((name) => /rubric|\.test\.ts$/.test(name))).toEqual([]);
  });

  it("leaves out the instructors' and maintainers' tools and packages", () => {
    const files = edition();
    const { packages } = JSON.parse(files.get('package-lock.json'));
    const unwanted = /\/(boardwork|chess\.js|cli-progress|csv-.*|fast-check|playwright.*)$/;

    expect(namesIn(files, 'dist').join(' ')).toBe(
      'assignment cli course diagnosis intake loader runner shared student update web',
    );
    expect(Object.keys(packages).filter((name) => unwanted.test(name))).toEqual([]);
  });

  it('pins every package by checksum, and to no registry', () => {
    const entries = Object.entries(JSON.parse(edition().get('package-lock.json')).packages);

    expect(entries.filter(([name, it]) => name && (it.resolved || !it.integrity))).toEqual([]);
  });
});

it.each([[[]], ...ids.map((id) => [[id]])])(
  'has no broken import or link with the katas %j',
  (katas) => {
    const files = edition(katas);

    expect(brokenImports(files)).toEqual([]);
    expect(brokenLinks(files)).toEqual([]);
  },
);

it('takes only the katas that --kata names, and lists them in course order', () => {
  const chosen = [ids[0], ids[2]];
  const files = edition([chosen[1], chosen[0]]);

  for (const folder of ['docs', 'exercises', 'games', 'specs', 'specs/support']) {
    expect(namesIn(files, folder).filter((name) => ids.includes(name))).toEqual(chosen.toSorted());
  }
  expect(files.get('README.md').match(/(?<=\(exercises\/)[^)]+/g)).toEqual(chosen);
});

it('adds the solutions of the chosen katas alone for --with-solutions', () => {
  const files = edition(['tiles'], true);

  expect(namesIn(files, 'solutions')).toEqual(['tiles']);
  for (const [name, text] of readTree(path.join(SOLUTIONS, 'tiles'))) {
    expect(files.get(`solutions/tiles/${name}`)).toBe(text);
  }
  expect(solutionLeaks(files).map(({ file }) => file)).toContain('solutions/tiles/piece.ts');
});

it('has a search that finds solution code when it is compiled, quoted or laid out anew', () => {
  const source = fs.readFileSync(path.join(SOLUTIONS, 'tiles', 'permute.ts'), 'utf8');
  const planted = new Map([
    ['compiled.js', ts.transpile(source, { target: 'es2023', module: 'commonjs' })],
    ['quoted.json', JSON.stringify({ source })],
    ['indented.md', source.replace(/^/gm, '\t')],
  ]);

  expect(new Set(solutionLeaks(planted).map(({ file }) => file))).toEqual(new Set(planted.keys()));
});

describe('refusals', () => {
  it.each([
    ['a folder with work in it', 'course/exercises/tiles/piece.ts', 'it holds exercises'],
    ['a folder with a dot file in it', 'course/.gitignore', 'it holds .gitignore'],
    ['a file', 'course', 'is not a folder'],
  ])('leaves %s as it was', (_, name, complaint) =>
    inScratchFolder((dir) => {
      fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
      fs.writeFileSync(path.join(dir, name), 'my work');

      const { status, stderr } = boardwork(['init', path.join(dir, 'course')]);

      expect([status, stderr]).toEqual([2, expect.stringContaining(complaint)]);
      expect(readTree(dir)).toEqual(new Map([[name, 'my work']]));
    }),
  );

  it('suggests a kata for a mistyped one, and writes nothing', () =>
    inScratchFolder((dir) => {
      const { status, stderr } = boardwork(['init', path.join(dir, 'course'), '--kata', 'tils']);

      expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean tiles?')]);
      expect(fs.readdirSync(dir)).toEqual([]);
    }));

  it('refuses a folder that the next build would clear', () => {
    const { status, stderr } = boardwork(['init', path.join(DIST, 'course-for-students')]);

    expect([status, stderr]).toEqual([2, expect.stringContaining('Choose a folder outside')]);
  });
});

it('writes into a new repository, and warns about its history', () =>
  inScratchFolder((dir) => {
    fs.mkdirSync(path.join(dir, '.git'));

    const { status, stdout } = boardwork(['init', dir, '--kata', 'tiles']);

    expect([status, stdout]).toEqual([0, expect.stringContaining('git history')]);
    expect([...readTree(dir).keys()].sort()).toEqual(
      [...edition(['tiles']).keys(), 'boardwork-edition.json'].sort(),
    );
  }));
