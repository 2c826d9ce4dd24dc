// Mirrors tools/ into dist/ as JavaScript. Only changed files are compiled, so every command calls it.
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..');
const SOURCE = path.join(ROOT, 'tools');
const OUTPUT = path.join(ROOT, 'dist');
const LOCK_COPY = 'tested-lock.json';
const NOT_SHIPPED = /^(node_modules|testing)$|\.test\.ts$/;

/** @param {string} folder Relative to tools/. */
function build(folder = '') {
  // A package or a student edition comes ready built, and a student may have a tools/ of their own.
  if (!fs.existsSync(path.join(SOURCE, 'cli', 'main.ts'))) return;
  const entries = fs
    .readdirSync(path.join(SOURCE, folder), { withFileTypes: true })
    .filter((entry) => !NOT_SHIPPED.test(entry.name));
  fs.mkdirSync(path.join(OUTPUT, folder), { recursive: true });
  for (const entry of entries) {
    (entry.isDirectory() ? build : buildFile)(path.join(folder, entry.name));
  }
  const wanted = [LOCK_COPY, ...entries.map((entry) => builtName(entry.name))];
  for (const name of fs.readdirSync(path.join(OUTPUT, folder))) {
    if (wanted.includes(name) || name.endsWith('.partial')) continue;
    // eslint-disable-next-line no-restricted-properties -- ours is not built yet
    fs.rmSync(path.join(OUTPUT, folder, name), { recursive: true, force: true });
  }
}

/** @param {string} file Relative to tools/. */
function buildFile(file) {
  const from = path.join(SOURCE, file);
  const to = path.join(OUTPUT, builtName(file));
  const { mtime } = fs.statSync(from);
  const isBuilt = () => {
    const built = fs.statSync(to, { throwIfNoEntry: false });
    return built && Math.abs(built.mtimeMs - mtime.getTime()) < 2;
  };
  if (isBuilt()) return;

  const partial = `${to}.${process.pid}.partial`;
  fs.writeFileSync(partial, /\.tsx?$/.test(file) ? compile(from) : fs.readFileSync(from));
  fs.utimesSync(partial, mtime, mtime);
  try {
    fs.renameSync(partial, to);
  } catch (error) {
    // Windows cannot replace a file that another command has just built, and is reading.
    fs.unlinkSync(partial);
    if (!isBuilt()) throw error;
  }
}

/** @param {string} name */
function builtName(name) {
  return name.replace(/\.ts$/, '.js').replace(/\.tsx$/, '.mjs');
}

/** @param {string} file */
function compile(file) {
  const ts = require('typescript');
  // A .tsx file is for the browser.
  const options = file.endsWith('.tsx')
    ? { module: ts.ModuleKind.ESNext, jsx: ts.JsxEmit.ReactJSX, jsxImportSource: 'preact' }
    : { module: ts.ModuleKind.CommonJS };
  const compilerOptions = { ...options, target: ts.ScriptTarget.ES2023 };
  return ts.transpileModule(fs.readFileSync(file, 'utf8'), { compilerOptions }).outputText;
}

/** npm pack leaves the lock file out, and a package needs it to pin the projects that it writes. */
function copyLock() {
  const lock = path.join(ROOT, 'package-lock.json');
  if (!fs.existsSync(lock)) return;
  const text = fs.readFileSync(lock, 'utf8');
  const withoutAddresses = JSON.parse(text, (key, value) =>
    key === 'resolved' ? undefined : value,
  );
  fs.writeFileSync(path.join(OUTPUT, LOCK_COPY), JSON.stringify(withoutAddresses));
}

/**
 * For jest.config.ts, which newer Nodes load as an ES module, with no `require` or `__dirname`.
 *
 * @param {string} file Relative to dist/.
 */
function requireBuilt(file) {
  build();
  return require(path.join(OUTPUT, file));
}

module.exports = { build, requireBuilt };
if (require.main === module) {
  build();
  copyLock();
}
