import { writeVariant } from '../runner/testing/variant';
import { Classroom } from './testing/classroom';

const room = new Classroom();
afterAll(() => room.remove());

it('costs the reference nothing, and finds problems that comments try to switch off', () => {
  const untidy = [
    '// @ts-nocheck',
    '/* eslint-disable */',
    '// prettier-ignore',
    "const count:number='none'",
    'console.log(count);',
  ];
  writeVariant(room.path('class', 'tidy'), 'tiles');
  writeVariant(room.path('class', 'untidy'), 'tiles', { 'extra.ts': `${untidy.join('\n')}\n` });
  room.write('settings.json', { style: { share: 30 } });
  const { by } = room.grade({ args: ['--settings', 'settings.json', '--jobs', '1'] });

  expect(by.tidy).toMatchObject({ score: 100, styleProblems: [] });
  const places = by.untidy.styleProblems.map(({ check, file, line }) => `${check} ${file}:${line}`);
  expect(places).toEqual(
    expect.arrayContaining([
      'eslint tiles/extra.ts:5',
      'prettier tiles/extra.ts:4',
      'types tiles/extra.ts:4',
    ]),
  );
  // Each of three checks has 10 points, and loses one for each problem.
  expect(by.untidy.score).toBe(100 - places.length);
  expect(room.read('out/feedback/untidy.txt')).toContain('tiles/extra.ts:4 [types]');
});
