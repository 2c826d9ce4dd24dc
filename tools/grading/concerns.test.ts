import { parseSettings } from '../assignment/settings';
import { resultConcerns } from './concerns';

const timedOut = (count, line, step = 1) =>
  Array(count).fill({
    ...{ step, tier: 'core', status: 'timeout' },
    message: 'This loop never ends. Look at its test.',
    location: { file: 'tiles/permute.ts', line },
  });
const concernsOf = (specs, settings = {}) =>
  resultConcerns([{ id: 'tiles', specs }], parseSettings(settings));

it('counts the specs that each line stopped', () => {
  expect(concernsOf([...timedOut(15, 44), ...timedOut(10, 70)])).toEqual([
    '15 core specs timed out at tiles/permute.ts:44. This loop never ends.',
    '10 core specs timed out at tiles/permute.ts:70. This loop never ends.',
  ]);
});

it('names three lines, and counts the rest together', () => {
  const concerns = concernsOf([1, 2, 3, 4, 5].flatMap((line) => timedOut(2, line)));
  expect(concerns.slice(3)).toEqual(['4 core specs timed out elsewhere.']);
});

it('says nothing of a step that was not assigned', () => {
  const tiles = { 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 0, 7: 0, 8: 0, 9: 0 };
  expect(concernsOf(timedOut(3, 44, 6), { stepWeights: { tiles } })).toEqual([]);
});
