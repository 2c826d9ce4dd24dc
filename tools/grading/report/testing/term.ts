// A made-up chess class with everything that the report can show. No spec is run.
import fs from 'node:fs';
import path from 'node:path';
import { Report } from '..';
import { scoreOf } from '../../../assignment/scoring';
import { parseSettings } from '../../../assignment/settings';
import { assignedKatas } from '../../../assignment/steps';
import { readStubs } from '../../../course';
import { kataResult, tally } from '../../../runner';
import { OutFolder } from '../../output/out-folder';

export const HOSTILE = '</script></style><img src=x onerror=alert(1)>\u202e"\'';
export const ROOK = `import { ChessPiece } from './chess-piece';

// ${HOSTILE}
export class ChessRook extends ChessPiece {
  protected canReach(row: number): boolean {
    return row === this.row || \`${'wide'.repeat(60)}\`;
  }
}
`;
const FILE = 'chess/chess-rook.ts';
const at = (line) => ({ file: FILE, line, source: ROOK.split('\n')[line - 1].trim() });
const board = {
  title: 'Expected',
  lines: [],
  cells: Array(8).fill([...'R..k...p']),
  rowLabels: [...'87654321'],
  columnLabels: [...'abcdefgh'],
  marks: [{ row: 0, column: 1 }],
};
const MISTAKE = { ...at(1), kind: 'missing-return', message: HOSTILE, link: 'docs/a.md' };
const TEAM = { id: 'red', name: 'Team Red', members: [{ id: 'ada' }, { id: 'soren' }] };

/** Each step has a public rule and a hidden one. `verdictOf` gives those that do not pass. */
function specsOf(steps, verdictOf) {
  return steps.flatMap(({ number: step, tier }) =>
    [undefined, true].map((hidden) => ({
      ...{ id: `${step}/${hidden}`, step, tier, hidden, group: 'a piece' },
      title: `${hidden ? 'secret' : 'rule'} of step ${step}`,
      ...(verdictOf(step, hidden) ?? { status: 'passed', message: '' }),
    })),
  );
}

function mistaken(step, hidden) {
  if (step === 4 && hidden) {
    const specLine = { file: 'hidden/04.spec.ts', line: 3, source: 'expect(secretMove)' };
    const calls = ['chessRook2.canReach(7) → false'];
    return { status: 'failed', message: 'Expected: true', specLine, calls };
  }
  if (step === 4) {
    const parts = [{ text: HOSTILE }, { boards: [board, board] }];
    return { status: 'failed', message: HOSTILE, parts, location: at(6), diagnoses: [MISTAKE] };
  }
  return step > 20 ? { status: 'todo', message: 'Not written yet.', location: at(4) } : undefined;
}

export const STUDENTS = [
  { id: 'ada', name: 'Example, Ada', group: TEAM, verdictOf: mistaken, edition: '0123456789ab' },
  { id: 'soren', name: 'Søren Łukasz', group: TEAM, verdictOf: mistaken },
  {
    id: 'late',
    name: 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh, Maximiliana',
    lateness: { minutes: 2000, penalty: 20, text: '2 days late' },
    settled: ['The code is like another'],
  },
  { id: HOSTILE, name: HOSTILE, concerns: [HOSTILE], notes: [HOSTILE], isUnmarked: true },
  { id: 'absent', name: 'Absent', outcome: 'missing' },
];

export const SETTINGS = {
  marked: { share: 20, rubric: { Names: 4 } },
  tracks: { tests: { share: 10 } },
  adjustments: [{ student: 'late', points: -5, comment: `Allowed ${HOSTILE}` }],
};

/** Writes the report into `dir`/out, and gives that folder. */
export function writeTerm(dir, { students = STUDENTS, given = SETTINGS } = {}) {
  const settings = parseSettings(given);
  const katas = assignedKatas(settings, ['chess']);
  const out = new OutFolder(path.join(dir, 'out'));
  const report = new Report(out, { katas, settings });
  const folders = students.map((_, index) => path.join(dir, `work-${index}`));
  const rows = students.map(({ verdictOf = () => undefined, files, ...student }, index) => {
    const specs = specsOf(katas[0].steps, verdictOf);
    const bugs = specsOf(katas[0].steps.slice(0, 1), (_, hidden) =>
      hidden ? undefined : { status: 'failed', message: 'No test catches this bug.' },
    );
    const result = { ...kataResult('chess', specs), tracks: { tests: { specs: bugs } } };
    const marks = student.outcome ? undefined : { katas: [result] };
    const marking = {
      ...(!student.isUnmarked && { earned: 0.75 }),
      criteria: [{ name: 'Names', points: student.isUnmarked ? null : 3, most: 4 }],
      comment: `Good\n${HOSTILE}`,
    };
    const steps = katas[0].steps.map(({ number }) => tally(specs.filter((s) => s.step === number)));
    const row = {
      ...{ outcome: 'graded', notes: [], concerns: [], feedbackFile: 'feedback/a.txt', marking },
      score: scoreOf(marks, settings, { ids: [student.id], lateness: student.lateness, marking }),
      katas: marks ? [{ ...result, steps, tracks: { tests: tally(bugs) } }] : [],
      ...student,
    };
    fs.mkdirSync(path.join(folders[index], 'chess'), { recursive: true });
    const code = { 'errors.ts': readStubs('chess')['errors.ts'], 'chess-rook.ts': ROOK, ...files };
    for (const [name, text] of Object.entries(code)) {
      fs.writeFileSync(path.join(folders[index], 'chess', name), text);
    }
    report.add(row, marks && { marks, dir: folders[index] });
    return row;
  });
  const party = (index) => ({ kind: 'student', ...students.at(index), dir: folders.at(index) });
  const span = { file: FILE, from: 5, to: 7 };
  const match = { kataId: 'chess', left: party(0), share: 0.9 };
  const right = { ...party(0), kind: 'past', id: HOSTILE, name: HOSTILE };
  report.write({
    ...{ source: HOSTILE, katas, settings, rows, warnings: [HOSTILE] },
    conditions: { limits: { timeoutMs: 1000, memoryMb: 512, studentMinutes: 1 }, tools: 'abc' },
    protection: { kind: 'bubblewrap', description: 'Sandbox.' },
    moves: [{ id: 'ada', name: 'Example, Ada', to: { score: 50 } }],
    copying: {
      matches: [{ ...match, right, passages: [{ left: span, right: span }] }],
      notes: [`Too small to tell: ${HOSTILE}`],
    },
  });
  out.close();
  return out.path;
}
