// Runs npm, one install at a time: two at once wreck each other. Whoever creates a claim file
// installs, and the others wait. It can use no package, since none is there yet.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { CLAIMS, isComplete, isLockWhole, ROOT } = require('./install.js');

const TOUCH_MS = 200;
const LOOK_MS = 500;
const SILENCE_MS = 30_000;

async function main() {
  const claim = await waitForClaim();
  const touching = setInterval(() => fs.utimes(claim, new Date(), new Date(), () => {}), TOUCH_MS);
  const succeeded = isComplete() || (await runNpm());
  clearInterval(touching);
  // After a failure the abandoned claims must stay, so that those who wait agree on the next name.
  await fs.promises.rm(succeeded ? CLAIMS : claim, { recursive: true, force: true, maxRetries: 5 });
  if (succeeded) return;
  console.error('The install failed, for the reason above. Check your connection and try again.');
  process.exitCode = 2;
}

async function runNpm() {
  console.error('Installing what Boardwork needs. This happens once.');
  const command = `npm ${isLockWhole() ? 'ci' : 'install'} --include=dev --no-audit --no-fund`;
  // The shell is how Windows finds npm.cmd.
  const [status] = await once(spawn(command, { cwd: ROOT, shell: true, stdio: 'inherit' }), 'exit');
  return status === 0;
}

/** An abandoned claim is stepped over. If two were to delete it, one might delete its successor. */
async function waitForClaim() {
  let [number, doubts, hasSpoken] = [1, 0, false];
  for (;;) {
    const claim = path.join(CLAIMS, String(number));
    if (create(claim)) return claim;
    // One look is not enough: a computer that has just woken has not touched its claim yet.
    doubts = seemsAbandoned(claim) ? doubts + 1 : 0;
    if (doubts === 3) {
      [number, doubts] = [number + 1, 0];
      continue;
    }
    if (doubts === 0 && !hasSpoken) {
      console.error('Another command is installing what Boardwork needs. Waiting for it.');
      hasSpoken = true;
    }
    await sleep(LOOK_MS);
  }
}

/** @param {string} claim */
function create(claim) {
  fs.mkdirSync(CLAIMS, { recursive: true });
  try {
    fs.writeFileSync(claim, `${process.pid} ${os.hostname()}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (['EEXIST', 'ENOENT'].includes(Object(error).code)) return false;
    throw error;
  }
}

/** @param {string} claim */
function seemsAbandoned(claim) {
  try {
    // A process id alone would not do: after a restart, another program may have it.
    if (Math.abs(Date.now() - fs.statSync(claim).mtimeMs) > SILENCE_MS) return true;
    const [pid, host] = fs.readFileSync(claim, 'utf8').split(' ');
    if (host === os.hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return Object(error).code === 'ESRCH';
  }
}

main().catch((error) => {
  console.error(`Boardwork could not install what it needs: ${error.message}`);
  process.exit(2);
});
