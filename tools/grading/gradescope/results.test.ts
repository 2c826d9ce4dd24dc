import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseSettings } from '../../assignment/settings';
import { assignedKatas } from '../../assignment/steps';
import { kataResult } from '../../runner';
import { latenessIn } from './metadata';
import { gradedResults } from './results';

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork metadata-'));
afterAll(() => fs.rmSync(dir, { recursive: true, force: true }));

const { late } = parseSettings({ late: { due: '2025-10-10T23:00-07:00', rate: 10 } });
const onDay = (day) => `2025-10-${day}T23:00:00.000000-07:00`;

function latenessWith(metadata) {
  fs.writeFileSync(path.join(dir, 'metadata.json'), JSON.stringify(metadata));
  return latenessIn(path.join(dir, 'metadata.json'), late);
}

it.each([
  ['no extension', 10, [10], 30],
  ['an extension', 10, [12], 10],
  ["a team-mate's extension", 10, [10, 13, 11], undefined],
  ["a due date in Gradescope that is not the settings'", 20, [20], 30],
  ["an extension to before the settings' deadline", '01', ['05'], 30],
])('prices work that is three days late, with %s', (_, usual, own, penalty) => {
  const lateness = latenessWith({
    created_at: '2025-10-13T14:22:32.365935-07:00',
    assignment: { due_date: onDay(usual), late_due_date: null },
    users: own.map((day) => ({ name: 'Ann', assignment: { due_date: onDay(day) } })),
  });

  expect(lateness?.penalty).toBe(penalty);
});

it('does not guess at a time that it cannot read', () => {
  expect(() => latenessWith({ created_at: 'Friday' })).toThrow('created_at');
});

it.each([
  [undefined, 80],
  [{ minutes: 60, penalty: 10, text: '1 hour late' }, 70],
  [{ minutes: 60, penalty: 90, text: '1 hour late' }, 0],
])("leaves room for the marker's points, with lateness of %j", (lateness, score) => {
  const settings = parseSettings({
    ...{ katas: ['tiles'], steps: { tiles: '1' }, extraCredit: 10 },
    marked: { share: 20, rubric: { Names: 4 } },
  });
  const katas = assignedKatas(settings);
  const specs = katas[0].steps.map(({ number, tier }) => ({
    step: number,
    tier,
    status: 'passed',
  }));

  const results = gradedResults(
    { katas: [kataResult('tiles', specs)] },
    katas,
    settings,
    [],
    lateness,
  );

  expect(results.score).toBe(score);
  expect(results.output).toContain(lateness?.text ?? 'Score so far: 80');
});
