import fs from 'node:fs';
import path from 'node:path';
import { loadKatas } from '../../course';
import { writeAtomically } from '../../shared/files';
import { Project, solved, STUBS } from '../testing/project';
import { describeWithTmux, eventually, stillRunning, Terminal } from '../testing/tmux';

const project = Project.forEachTest();
const CHECKED = 'all steps checked';
const piece = (constructor) => `export class Piece {
  private readonly letter: string;
  constructor(letter: string) {
    ${constructor}
  }
  getLetter(): string { return this.letter; }
}`;
const STEP_1 = piece('this.letter = letter.toUpperCase();');
const LOOP = piece('while (letter) {}');

it('prints progress once, and exits 0, outside a terminal', () => {
  const { status, stdout } = project.run(['watch', 'tiles']);

  expect(status).toBe(0);
  expect(stdout).toMatch(/^tiles +░+ +0 of \d+/);
  expect(stdout).toContain('Next: tiles, step 1');
});

describeWithTmux('in a terminal', () => {
  let terminal: Terminal;
  afterEach(() => terminal.close());

  async function expectCleanExit(code, end) {
    const pids = terminal.processes();
    expect(pids).toHaveLength(2);
    end(pids[0]);
    await terminal.shows(`exit=${code}`);
    expect(stillRunning(pids)).toEqual([]);
    expect(terminal.tmux('display', '-p', '#{alternate_on}#{cursor_flag}#{wrap_flag}')).toBe(
      '011\n',
    );
    terminal.press('clear; stty -a', 'Enter');
    await terminal.shows(/\sicanon/, /\secho\s/);
  }

  it('follows a student who edits, passes, breaks, loops, recovers and quits', async () => {
    terminal = new Terminal(project.root);
    terminal.start('watch', 'BOARDWORK_TIMEOUT=4');
    const first = await terminal.shows(`Run 1: ${CHECKED}`, 'Begin here', '[○1]', 'piece.ts:');
    for (const { id } of loadKatas()) expect(first).toContain(`${id} 0%`);
    const stream = path.join(project.root, 'stream');
    terminal.tmux('pipe-pane', `cat > '${stream}'`);

    fs.writeFileSync(project.path('piece.ts'), piece('this.letter = letter; const n: 1 = 2;'));
    await terminal.shows(CHECKED, '[✗1]', 'Received: "q"', /\d+ type errors?, \w+ \S+\.ts:\d+$/m);

    project.write('piece.ts', STEP_1);
    await terminal.shows(CHECKED, '✓ Step 1 is done', '✓1 [✗2]', 'Step 2:');
    await eventually(() =>
      expect(fs.readFileSync(stream, 'utf8')).toMatch(
        /Run (\d+): checking[^]*Run \1: step 1 passes, checking rest[^]*Run \1: all steps checked/,
      ),
    );

    project.write('piece.ts', piece('this.letter = letter;'));
    await terminal.shows(CHECKED, 'A save broke 1 spec that had passed (step 1)', '[✗1] ✗2');
    await terminal.shows('n back to step 2');
    terminal.press('n');
    await terminal.shows('✗1 [✗2]', 'n go to step 1');
    terminal.press('n');
    await terminal.shows('[✗1]', 'Received: "q"');

    project.write('piece.ts', LOOP);
    await terminal.shows(CHECKED, 'This loop did not end', 'while (letter) {}');

    project.solve('piece.ts');
    expect(await terminal.shows(CHECKED, '✓1 ✓2 ✓3 [')).not.toContain('broke');

    fs.renameSync(project.path(), path.join(project.root, 'away'));
    await terminal.shows(CHECKED, 'tiles is missing', 'tiles 0%');
    fs.renameSync(path.join(project.root, 'away'), project.path());
    await terminal.shows(CHECKED, '✓1 ✓2 ✓3');

    project.solve(...Object.keys(STUBS));
    await terminal.shows(CHECKED, 'Every spec passes', 'tiles 100%', 'boardwork play tiles');
    await expectCleanExit(0, () => terminal.press('q'));
  });

  it('answers keys during a loop, and lets a save replace it, when polling', async () => {
    project.write('piece.ts', LOOP);
    terminal = new Terminal(project.root);
    terminal.start('watch tiles --step 1 --poll', 'BOARDWORK_TIMEOUT=3000');
    await terminal.shows('Still running');

    terminal.press('h');
    expect(await terminal.shows('Hint 1 of 3')).not.toContain('Hint 2');
    terminal.press('Enter', 'h', 'h');
    expect(await terminal.shows('Hint 2 of 3', 'Run 1: checking')).not.toContain('Hint 3');

    project.write('piece.ts', STEP_1);
    await terminal.shows(`Run 2: ${CHECKED}`, '[✓1]', 'This step passes');
    terminal.press('r');
    await terminal.shows(`Run 3: ${CHECKED}`);

    project.write('piece.ts', LOOP);
    const looping = await terminal.shows('Still running', 'Run 4: checking');
    expect(looping).not.toMatch(/This step passes|✓/);
    await expectCleanExit(0, () => terminal.press('C-c'));
  });

  it('fits 40 columns without colour, scrolls, and ignores damaged state', async () => {
    for (const name of ['watch', 'hints', 'scores']) {
      writeAtomically(path.join(project.root, '.boardwork', `${name}.json`), '{"version":1,"val');
    }
    project.write('piece.ts', piece(`throw new Error('\\x1b[31m' + 'long '.repeat(150) + 'END');`));
    terminal = new Terminal(project.root, 40, 24);
    terminal.start('watch', 'NO_COLOR=1');

    const top = await terminal.shows(CHECKED, /↓ \d+ more lines/, 'q quit', 'long long');
    expect(top).not.toContain('END');
    expect(terminal.screen('-e')).not.toContain('\x1b');
    terminal.press('Space');
    await terminal.shows('END', '↑ back');

    terminal.press('Right', 'Right', 'b');
    await terminal.shows('[✗3]', 'getValue', '↑↓ scroll');
    terminal.tmux('resize-window', '-x', '100', '-y', '30');
    await terminal.shows(/^─{100}$/m);
    terminal.press('k');
    await terminal.shows('Choose a kata', /> 1 +tiles +\d+%/);
    terminal.press('1');
    await terminal.shows(`Run 2: ${CHECKED}`, '[✗1]');
    await expectCleanExit(143, (pid) => process.kill(pid, 'SIGTERM'));
  });

  it('opens the web view on w, with an address that copies whole, until it quits', async () => {
    project.solve(...Object.keys(STUBS));
    terminal = new Terminal(project.root);
    terminal.start('watch --no-open');
    await terminal.shows(CHECKED, /^h hint .* w web .* q quit {2}n go to \S+$/m);
    terminal.tmux('resize-window', '-x', '40', '-y', '24');
    await terminal.shows(/^─{40}$/m);

    terminal.press('w');
    await terminal.shows('The web view is at');
    const [address] = /http:\S+/.exec(terminal.screen('-J'));
    const body = JSON.stringify({ kataId: 'tiles', step: 3 });
    const headers = { origin: new URL(address).origin };
    await fetch(`${address}progress/go`, { method: 'POST', body, headers });
    terminal.press('Enter');
    await terminal.shows('[✓3]', 'Run 1:');

    const pids = terminal.processes();
    terminal.press('q');
    await terminal.shows('exit=0');
    expect(stillRunning(pids)).toEqual([]);
    await expect(fetch(address)).rejects.toThrow('fetch failed');
  });

  it('leaves no process behind when the window is closed during a loop', async () => {
    project.write('piece.ts', solved('piece.ts').replace('export', 'for (;;) {}\nexport'));
    terminal = new Terminal(project.root);
    terminal.start('watch', 'BOARDWORK_TIMEOUT=3000');
    await terminal.shows('Still running');
    const pids = terminal.processes();
    expect(pids).toHaveLength(2);

    terminal.close();

    await eventually(() => expect(stillRunning(pids)).toEqual([]));
  });
});
