// Mistakes on which a screen could point the wrong way, as a student sees them at 80 by 24.
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { writeUpToStep } from '../../tools/authoring/course/up-to-step';
import { boardwork } from '../../tools/cli/testing/boardwork';
import { writeVariant } from '../../tools/runner/testing/variant';
import { writeAtomically } from '../../tools/shared/files';
import { Project } from '../../tools/student/testing/project';
import { describeWithTmux, Terminal } from '../../tools/student/testing/tmux';

const project = Project.forEachTest();
const CHECKED = 'all steps checked';

function edit(file, before, after) {
  const fullPath = path.join(project.dir, file);
  const text = fs.readFileSync(fullPath, 'utf8');
  expect(text).toMatch(before);
  fs.writeFileSync(fullPath, text.replace(before, after));
}

const solveUpTo = (kataId, step) => writeUpToStep(project.dir, kataId, step);

/** Chess as written by someone who stopped after the core. */
function writeChessCore() {
  const folder = 'chess/plain-core-only/';
  const zip = unzipSync(fs.readFileSync(path.join(__dirname, '..', 'right-solutions.zip')));
  for (const [name, bytes] of Object.entries(zip)) {
    if (!name.startsWith(folder) || name.endsWith('/')) continue;
    writeAtomically(path.join(project.dir, 'chess', name.slice(folder.length)), Buffer.from(bytes));
  }
}

/** Such as `piece.ts:12`. */
function placeOf(file, text) {
  const lines = fs.readFileSync(path.join(project.dir, file), 'utf8').split('\n');
  return `${path.basename(file)}:${lines.findIndex((line) => line.includes(text)) + 1}`;
}

const check = (...args) =>
  boardwork(['check', ...args, '--dir', 'exercises'], { cwd: project.root }).stdout;
/** A prompt may take the last two rows. */
const lastScreenOf = (output) => output.trimEnd().split('\n').slice(-22).join('\n');

it('shows the top-level line that calls an unwritten method', () => {
  solveUpTo('tiles', 2);
  edit('tiles/piece.ts', /$/, "new Piece('A').getCount();\n");

  const screen = lastScreenOf(check('tiles', '--step', '1'));

  expect(screen).toContain(`${placeOf('tiles/piece.ts', "new Piece('A').getCount();")}`);
  expect(screen).toContain("new Piece('A').getCount();");
  expect(screen).toContain('outside any function');
});

it('spells out a zero-width space', () => {
  writeVariant(project.dir, 'tiles');
  edit('tiles/piece.ts', 'return this.face;', "return this.face + '\u200b';");

  const screen = lastScreenOf(check('tiles', '--step', '1'));

  expect(screen).toMatch(/Expected: "A"\s+Received: "A\\u200b"/);
  expect(screen).not.toContain('\u200b');
});

it('leads with the call and its caller when a row and a column are swapped', () => {
  writeVariant(project.dir, 'connect-four');
  edit(
    'connect-four/c4-board.ts',
    'columnAt(column).getDisc(row)',
    'columnAt(row).getDisc(column)',
  );

  const screen = lastScreenOf(check('connect-four', '--step', '3'));

  const caller = placeOf('connect-four/c4-board.ts', 'columnAt(row)');
  expect(screen).toMatch(
    new RegExp(`${caller} +in C4Board.getDisc\\s+.*columnAt\\(row\\)[^]*throw new[^]*RangeError: `),
  );
  expect(screen).toMatch(/The spec called \w+\.\w+\(\d.*\), which ran:/);
  expect(screen).toContain('A throw only reports a problem.');
});

it('shows the logs of a passing step in check, for --step and --logs', () => {
  solveUpTo('tiles', 2);
  edit('tiles/piece.ts', 'return this.face;', "console.log('asked'); return this.face;");

  expect(check('tiles', '--step', '1')).toMatch(/You logged, in step 1.*\s+asked/);
  expect(check('tiles', '--logs')).toMatch(/You logged, in step 1.*\s+asked/);
  expect(check('tiles')).toContain('add --logs');
});

describeWithTmux('in a terminal of 80 by 24', () => {
  let terminal: Terminal;
  beforeEach(() => void (terminal = new Terminal(project.root, 80, 24)));
  afterEach(() => terminal.close());

  it('shows the logs of a passing step unasked, and all of them on a key', async () => {
    solveUpTo('tiles', 2);
    edit(
      'tiles/piece.ts',
      'return this.face;',
      "console.log('asked', this.face); return this.face;",
    );
    terminal.start('watch tiles --step 1');

    await terminal.shows(CHECKED, 'This step passes', 'asked A', 'l logs');
    terminal.press('l');
    expect(await terminal.shows('Enter back')).toContain('asked K');
  });

  it('marks step 10 as unwritten after the Connect Four core', async () => {
    solveUpTo('connect-four', 9);
    edit('connect-four/c4-board.ts', 'terminal, computer).run()', 'terminal).run()');
    terminal.start('watch connect-four');

    expect(await terminal.shows(CHECKED, '[○10]', 'The core passes')).not.toContain('✗');
  });

  it('marks chess stretch steps as unwritten, and leaves one for what a save broke', async () => {
    const piece = 'chess/chess-piece.ts';
    writeChessCore();
    terminal.start('watch chess');
    const unbegun = await terminal.shows(CHECKED, '[○12]', '○13', '○16', '○17', '○21', '○22');
    expect(unbegun).not.toContain('✗');

    edit(piece, 'this.myRow = row;', 'this.myRow = column;');
    await terminal.shows(CHECKED, /A save broke \d\d specs/, '[✗2]', 'n back to step 12');

    edit(piece, 'this.myRow = column;', 'this.myRow = row;');
    await terminal.shows(CHECKED, 'Step 2 is done', '[○12]');
  });
});
