// Checks on a project that stands alone: a student edition or an autograder.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import ts from 'typescript';
import { DOCS, isTestFile, loadKatas, readStubs, ROOT, SOLUTIONS } from '../../course';
import { listFiles } from '../files';
import { codeBlocksOf } from '../markdown-parts';

/** Shorter pieces of code, such as `for (const row of rows) {`, turn up everywhere by chance. */
const TELLING_LENGTH = 60;
/** Model tests share their helpers and their first case with the lessons and the specs. */
const TELLING_TEST_LENGTH = 200;
/** Matches that give nothing away: an idiom that a lesson teaches, a use of the API, and a type. */
const COINCIDENCES = [
  'constructor(message:string){super(message);this.name=new.tar',
  "consthouse=board.getPit('south',1);house.grab();house.drop()",
  'typePieceClass=new(row:number,column:number,color:Color,boar',
];

/** The text of every file, dot files too, by its relative path. */
export function readTree(dir) {
  const files = fs
    .readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((name) => fs.statSync(path.join(dir, name)).isFile());
  return new Map(
    files.map((name) => [
      name.replaceAll(path.sep, '/'),
      fs.readFileSync(path.join(dir, name), 'utf8'),
    ]),
  );
}

/** Finds code that is in a solution and in no stub, as TypeScript or compiled, however laid out. */
export function solutionLeaks(files) {
  const solutions = listFiles(SOLUTIONS).filter((name) => name.endsWith('.ts'));
  const tests = solutions.filter((name) => isTestFile(path.posix.basename(name)));
  const code = solutions.filter((name) => !tests.includes(name));
  return [...leaksOf(code, TELLING_LENGTH, files), ...leaksOf(tests, TELLING_TEST_LENGTH, files)];
}

/** The code that a design track starts from, if it has any. */
function startingCode(kataId) {
  const page = path.join(DOCS, kataId, 'design-start.md');
  const text = fs.existsSync(page) ? fs.readFileSync(page, 'utf8') : '';
  return codeBlocksOf(text).map(({ code }) => code);
}

/** A design's interfaces are left out, because its brief and its specs have to state them. */
function secretsIn(solution) {
  const text = fs.readFileSync(path.join(SOLUTIONS, solution), 'utf8');
  return solution.includes('/design/') ? text.replace(/^export interface [^]*?^\}/gm, '') : text;
}

function leaksOf(solutions, length, files) {
  const stubs = loadKatas()
    .flatMap(({ id }) => [...Object.values(readStubs(id)), ...startingCode(id)].flatMap(bothForms))
    .map(squeeze)
    .join('\n');
  const secrets = new Map();
  for (const solution of solutions) {
    for (const form of bothForms(secretsIn(solution))) {
      const lines = form.split('\n').map(squeeze).filter(Boolean);
      const isNew = lines.map((line) => !stubs.includes(line));
      // From each line on: the next stretch of code, if most of it is not handed out anyway.
      lines.forEach((_, start) => {
        let [text, unseen] = ['', 0];
        for (let at = start; at < lines.length && text.length < length; at++) {
          text += lines[at];
          if (isNew[at]) unseen += lines[at].length;
        }
        if (text.length < length || 2 * unseen < text.length) return;
        secrets.set(text.slice(0, length), solution);
      });
    }
  }
  for (const code of COINCIDENCES) secrets.delete(code);
  return [...files].flatMap(([file, content]) => {
    const text = squeeze(content);
    const found = [];
    for (let at = 0; at + length <= text.length; at++) {
      const code = text.slice(at, at + length);
      if (secrets.has(code)) found.push({ file, solution: secrets.get(code), code });
    }
    return found;
  });
}

/** Files that a search of the text could not see into. */
export function packedFiles(files) {
  const isPacked = ([name, text]) =>
    /\.map$|(^|\/)(\.git|node_modules)\//.test(name) || /\0|[A-Za-z0-9+/]{200}/.test(text);
  return [...files].filter(isPacked).map(([name]) => name);
}

/** Imports that lead to no file of the project, and to no package that it installs. */
export function brokenImports(files) {
  const { dependencies } = JSON.parse(files.get('package.json'));
  const aliases = { '@kata/': 'exercises/', '@specs/': 'specs/', '@boardwork/': '' };
  const leadsSomewhere = (from, name) => {
    const alias = Object.keys(aliases).find((start) => name.startsWith(start));
    if (alias === '@kata/' && !files.has('jest.config.ts')) return true;
    if (!alias && !name.startsWith('.')) {
      return isBuiltin(name) || /^(@[^/]+\/)?[^/]+/.exec(name)[0] in dependencies;
    }
    const stem = alias ? name.replace(alias, aliases[alias]) : path.posix.join(from, '..', name);
    return ['', '.js', '.mjs', '.ts', '.tsx', '/index.js', '/index.ts'].some((end) =>
      files.has(stem + end),
    );
  };
  return [...files]
    .filter(([name]) => /\.(m?js|tsx?)$/.test(name))
    .flatMap(([from, text]) =>
      ts
        .preProcessFile(text, true, true)
        .importedFiles.filter(({ fileName }) => !leadsSomewhere(from, fileName))
        .map(({ fileName }) => `${from}: ${fileName}`),
    );
}

/** Stands in for `npm ci` without a network: links just the packages that the project names. */
export function lendPackages(dir) {
  const { dependencies } = JSON.parse(fs.readFileSync(path.join(dir, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = path.join(dir, 'node_modules', name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(path.join(ROOT, 'node_modules', name), link, 'junction');
  }
  fs.writeFileSync(path.join(dir, 'node_modules', '.package-lock.json'), '{}');
}

/** Runs a command line as someone would type it in a new terminal. */
export function typeIn(cwd, line, extraEnv = {}) {
  // `npm test` puts this checkout's programs on the path, and describes itself in variables.
  const isFromNpm = (name) => /^npm_(package|lifecycle|config_local_prefix)|^NODE_ENV$/i.test(name);
  const env = Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => !isFromNpm(name))
      .map(([name, value]) => [name, /^path$/i.test(name) ? withoutPackages(value) : value]),
  );
  const { status, stdout, stderr } = spawnSync(line, {
    cwd,
    shell: true,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 900_000,
    env: { ...env, NO_COLOR: '1', ...extraEnv },
  });
  return { status, stdout, stderr };
}

function withoutPackages(folders) {
  return folders
    .split(path.delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(path.delimiter);
}

function bothForms(source) {
  const code = source.replace(/^(import|export \*|export (type )?\{)[^;]*;/gm, '');
  const compiled = ts.transpile(code, { target: ts.ScriptTarget.ES2023, removeComments: true });
  return [code, compiled.replaceAll('exports.', '')];
}

/** Without comments and spaces, and without the escapes that code has inside JSON. */
function squeeze(text) {
  return text.replace(/^\s*(\/\/|\/\*|\*).*/gm, '').replace(/\\n|\s|\\|exports\./g, '');
}
