// Lets `npm start` and `npm test` be the first command after a clone.
require('./node-version.js');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..');
/** Has a file in it while an install is going on. It cannot be in node_modules, which npm empties. */
const CLAIMS = path.join(ROOT, '.boardwork', 'installing');
const HAS_LOCK_FILE = fs.existsSync(path.join(ROOT, 'package-lock.json'));

/**
 * A file that is missing or damaged counts as empty.
 *
 * @param {string} file
 */
function readJson(file) {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return {};
  }
}

function lockedPackages() {
  return readJson(path.join(ROOT, 'package-lock.json')).packages ?? {};
}

/**
 * @param {string} name
 * @param {string} [version] A git pull may have changed the one that the lock asks for.
 */
function isInstalled(name, version) {
  const file = module.paths
    .map((folder) => path.join(folder, name, 'package.json'))
    .find((each) => fs.existsSync(each));
  return file !== undefined && (version === undefined || readJson(file).version === version);
}

/** After an update it may lack the packages that a student added, and `npm ci` would refuse it. */
function isLockWhole() {
  /** @param {Record<string, object>} project */
  const namesIn = ({ dependencies, devDependencies, optionalDependencies } = {}) =>
    Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies });
  const locked = namesIn(lockedPackages()['']);
  const wanted = namesIn(readJson(path.join(ROOT, 'package.json')));
  return HAS_LOCK_FILE && wanted.every((name) => locked.includes(name));
}

function isComplete() {
  // npm writes this file last, so an install that was cut short is done again.
  const cutShort =
    HAS_LOCK_FILE && !fs.existsSync(path.join(ROOT, 'node_modules', '.package-lock.json'));
  const locked = lockedPackages();
  const names = Object.keys(require('../package.json').dependencies);
  return (
    !cutShort && names.every((name) => isInstalled(name, locked[`node_modules/${name}`]?.version))
  );
}

function installIfMissing() {
  if (isComplete() && !fs.existsSync(CLAIMS)) return;
  // In a process of its own, the claim lasts as long as npm does, even if this command is killed.
  // Output goes to stderr, which keeps `--json` clean.
  const { status } = spawnSync(process.execPath, [path.join(__dirname, 'install-once.js')], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(2);
}

module.exports = { CLAIMS, installIfMissing, isComplete, isLockWhole, ROOT };
if (require.main === module) installIfMissing();
