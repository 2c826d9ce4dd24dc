// What goes into a student edition. Anything that is not named here stays behind.
import fs from 'node:fs';
import path from 'node:path';
import { ASSIGNMENT_FILE } from '../../assignment/public-settings';
import { INSTRUCTORS_PAGES, type Kata, readStubs, ROOT, trackOf, tracksOf } from '../../course';
import { Bundle } from '../../shared/bundle';
import { assignmentText } from './assignment-text';
import { withoutDeadLinks } from './links';

const COMMANDS = ['check', 'hint', 'play', 'reset', 'solution', 'submit', 'update', 'watch', 'web'];
const COPIED = [
  '.devcontainer',
  '.editorconfig',
  '.gitattributes',
  '.prettierrc.json',
  '.vscode',
  'bin/boardwork.js',
  'bin/build.js',
  'bin/install.js',
  'bin/install-once.js',
  'bin/node-version.js',
  'bin/windows-runtime.js',
  'dist/assignment',
  'dist/intake',
  'dist/student',
  'dist/update',
  'docs/basics.md',
  'docs/from-java-or-cpp.md',
  'docs/jest.md',
  'docs/students.md',
  'docs/testing.md',
  'docs/web.md',
  'eslint.style.mjs',
  'jest.config.ts',
  'tsconfig.json',
  'typedoc.json',
];
/** In template/ they have other names, so that git, npm and ESLint do not obey them there. */
const TEMPLATES = {
  '.github/workflows/pass-rate.yml': 'pass-rate.yml',
  '.gitignore': 'gitignore',
  'bin/update.js': 'update.txt',
  'eslint.config.mjs': 'eslint.txt',
};
const SCRIPTS = ['start', 'prelint', 'lint', 'predocs:api', 'docs:api'];
const PROGRAMS = ['@types/jest', 'eslint', 'jest', 'prettier', 'ts-node', 'typedoc'];

/** Every file of an edition, by its relative path. */
export function editionFiles(
  katas: readonly Kata[],
  withSolutions: boolean,
  assignment?: object,
): Map<string, Buffer> {
  const ids = katas.map((kata) => kata.id);
  const bundle = new Bundle(ROOT, ids);
  bundle.copy(...COPIED, ...COMMANDS.map((name) => `dist/cli/commands/${name}.js`));
  for (const folder of ['dist/cli', 'games']) {
    bundle.copyFolder(folder, (file) => !file.includes('/'));
  }
  bundle.copyFolder('dist/web', (file) => !/^(site\/|tsconfig)/.test(file));
  bundle.copyFolder('docs/mistakes', () => true);
  for (const kata of katas) {
    const { id } = kata;
    bundle.copyFolder(`docs/${id}`, (page) => !INSTRUCTORS_PAGES.includes(page));
    bundle.copy(`games/${id}`, ...(withSolutions ? [`solutions/${id}`] : []));
    // Never from exercises/, which may hold somebody's answers.
    for (const [file, text] of Object.entries(readStubs(id))) {
      bundle.write(`exercises/${id}/${file}`, text);
    }
    if (trackOf(kata, 'design')) bundle.write(`exercises/${id}/design/.gitkeep`, '');
  }
  for (const [name, source] of Object.entries(TEMPLATES)) bundle.write(name, template(source));
  if (assignment) bundle.writeJson(ASSIGNMENT_FILE, assignment);
  bundle.write('README.md', readme(katas, assignment));

  for (const [name, content] of bundle.files) {
    if (!name.endsWith('.md')) continue;
    bundle.write(name, withoutDeadLinks(name, content.toString(), [...bundle.files.keys()]));
  }
  const bin = { boardwork: 'bin/boardwork.js' };
  // `npx boardwork` looks at `bin` before it looks at any registry.
  bundle.addPackage({ name: 'boardwork-student-edition', bin, scripts: scripts() }, PROGRAMS);
  return bundle.files;
}

function scripts(): Record<string, string> {
  const ours = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8')).scripts;
  const shared = Object.fromEntries(SCRIPTS.map((name) => [name, ours[name]]));
  return { ...shared, test: 'node bin/boardwork.js check' };
}

function readme(katas: readonly Kata[], assignment?: object): string {
  const list = katas.map((kata, index) => {
    const { id, title, concept } = kata;
    const links = [
      `[lesson](docs/${id}/lesson.md)`,
      `[brief](docs/${id}/brief.md)`,
      `[your code](exercises/${id})`,
      ...tracksOf(kata).map(({ track }) => `[${track} track](docs/${id}/${track}.md)`),
    ];
    return `${index + 1}. **${title}**, on ${concept}: ${links.join(', ')}`;
  });
  return template('readme.txt')
    .replace('<!-- assignment -->\n', () =>
      assignment ? `\n${assignmentText(assignment)}\n\n` : '\n',
    )
    .replace('<!-- katas -->', () => list.join('\n'));
}

function template(name: string): string {
  return fs.readFileSync(path.join(__dirname, 'template', name), 'utf8');
}
