// Lets `npm start` and `npm test` be the first command after a clone.
require('./node-version.js');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..');

/** @param {string} name */
function isInstalled(name) {
  return module.paths.some((folder) => fs.existsSync(path.join(folder, name, 'package.json')));
}

function installIfMissing() {
  const hasLock = fs.existsSync(path.join(ROOT, 'package-lock.json'));
  // npm writes this file last, so an install that was cut short is done again.
  const cutShort = hasLock && !fs.existsSync(path.join(ROOT, 'node_modules', '.package-lock.json'));
  if (!cutShort && Object.keys(require('../package.json').dependencies).every(isInstalled)) return;

  console.error('Installing what Boardwork needs. This happens once.');
  // The shell is how Windows finds npm.cmd. Output goes to stderr, which keeps `--json` clean.
  const { status } = spawnSync(
    `npm ${hasLock ? 'ci' : 'install'} --include=dev --no-audit --no-fund`,
    {
      cwd: ROOT,
      shell: true,
      stdio: ['ignore', 2, 2],
    },
  );
  if (status !== 0) {
    console.error('The install failed, for the reason above. Check your connection and try again.');
    process.exit(2);
  }
}

module.exports = { installIfMissing };
if (require.main === module) installIfMissing();
