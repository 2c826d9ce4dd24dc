// The first command after a clone, with an npm that ends only when the test tells it to.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from '../course';
import { copyFolder } from '../shared/files';

const BEGUN = 'npm has begun';
const WAITING = 'Another command is installing';

let root;
const write = (name, text, options?) => {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  fs.writeFileSync(path.join(root, name), text, options);
};
const endNpm = (code) => write('exit-code', String(code));
const installs = () =>
  fs.readFileSync(path.join(root, 'installs.log'), 'utf8').match(/\n/g)?.length;

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork install-'));
  copyFolder(path.join(ROOT, 'bin'), path.join(root, 'bin'));
  write('package.json', '{ "dependencies": {} }');
  write('package-lock.json', '{}');
  const fake = `"${process.execPath}" "${path.join(__dirname, 'testing', 'fake-npm.cjs')}"`;
  write('programs/npm', `#!/bin/sh\nexec ${fake} "$@"\n`, { mode: 0o755 });
  write('programs/npm.cmd', `@${fake} %*\r\n`);
});

afterEach(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

function start() {
  // Windows spells it Path.
  const others = Object.entries(process.env).filter(([name]) => !/^path$/i.test(name));
  const child = spawn(process.execPath, [path.join(root, 'bin', 'install.js')], {
    env: { ...Object.fromEntries(others), PATH: path.join(root, 'programs') },
  });
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([status]) => ({ status, output }));
  /** Resolves, once the command has said any of these things or has ended, to all that it said. */
  const said = async (...texts) => {
    let hasEnded = false;
    while (!hasEnded && !texts.some((text) => output.includes(text))) {
      hasEnded = await Promise.race([
        once(child.stderr, 'data').then(() => false),
        ended.then(() => true),
      ]);
    }
    return output;
  };
  return { child, ended, said };
}

function leaveClaim(pid, age = 0) {
  write('.boardwork/installing/1', `${pid} ${os.hostname()}`);
  const then = new Date(Date.now() - age);
  fs.utimesSync(path.join(root, '.boardwork/installing/1'), then, then);
}

async function startTwo() {
  const first = start();
  await first.said(BEGUN);
  const second = start();
  expect(await second.said(WAITING, BEGUN)).toContain(WAITING);
  return [first, second];
}

it('makes a second command wait for the first, and installs once', async () => {
  const [first, second] = await startTwo();
  endNpm(0);

  expect(await first.ended).toMatchObject({ status: 0 });
  expect(await second.ended).toMatchObject({ status: 0 });
  expect(await start().ended).toEqual({ status: 0, output: '' });
  expect(installs()).toBe(1);
});

it('lets the second command try when the first install fails', async () => {
  const [first, second] = await startTwo();
  endNpm(1);
  expect(await first.ended).toEqual({ status: 2, output: expect.stringContaining('failed') });
  endNpm(0);

  expect(await second.ended).toMatchObject({ status: 0 });
  expect(installs()).toBe(2);
});

// Windows ends a process's children with it.
(process.platform === 'win32' ? describe.skip : describe)('when npm outlives its command', () => {
  it('waits for that npm', async () => {
    const first = start();
    await first.said(BEGUN);
    first.child.kill('SIGKILL');
    await once(first.child, 'exit');

    const second = start();
    expect(await second.said(WAITING, BEGUN)).toContain(WAITING);
    endNpm(0);

    expect(await second.ended).toMatchObject({ status: 0 });
    expect(installs()).toBe(1);
  });
});

it('lets just one of two commands take over from an install that was killed', async () => {
  leaveClaim(spawnSync(process.execPath, ['--version']).pid);
  const both = [start(), start()];
  const outputs = await Promise.all(both.map(({ said }) => said(WAITING, BEGUN)));
  expect(outputs.filter((output) => output.includes(WAITING))).toHaveLength(1);
  endNpm(0);

  expect(await Promise.all(both.map(({ ended }) => ended))).toMatchObject([
    { status: 0 },
    { status: 0 },
  ]);
  expect(installs()).toBe(1);
});

it('takes over from an old install whose process id another program now has', async () => {
  leaveClaim(process.pid, 3_600_000);
  endNpm(0);

  expect(await start().ended).toEqual({ status: 0, output: expect.stringContaining(BEGUN) });
});

describe('after an update', () => {
  function lockAt(version) {
    const packages = { '': { dependencies: { jest: '*' } }, 'node_modules/jest': { version } };
    write('package-lock.json', JSON.stringify({ packages }));
  }
  const commands = () => fs.readFileSync(path.join(root, 'installs.log'), 'utf8');

  beforeEach(() => {
    write('package.json', '{ "dependencies": { "jest": "*" } }');
    write('node_modules/jest/package.json', '{ "version": "1.0.0" }');
    write('node_modules/.package-lock.json', '{}');
    endNpm(0);
  });

  it('installs again only if the lock asks for another version', async () => {
    lockAt('1.0.0');
    expect(await start().ended).toEqual({ status: 0, output: '' });

    lockAt('2.0.0');
    await start().ended;
    expect(commands()).toBe('ci\n');
  });

  it("lets npm add the student's own packages to the lock", async () => {
    write('package.json', '{ "dependencies": { "jest": "*" }, "devDependencies": { "a": "*" } }');
    lockAt('2.0.0');

    await start().ended;

    expect(commands()).toBe('install\n');
  });
});

it('names the cause when it cannot make its claim', async () => {
  write('.boardwork', 'a file');

  expect(await start().ended).toEqual({
    status: 2,
    output: expect.stringMatching(/^Boardwork could not install .*\.boardwork.*\n$/),
  });
});
