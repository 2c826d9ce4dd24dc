import { findKata } from '../course';
import { publicSettings } from './public-settings';
import { parseSettings } from './settings';
import { assignedKatas, isAssigned, tracksToRun } from './steps';

const tiles = findKata('tiles');
const numbers = ({ steps }) => steps.map(({ number }) => number);
const [core, stretch] = ['core', 'stretch'].map((tier) =>
  numbers({ steps: tiles.steps.filter((step) => step.tier === tier) }),
);
const upToFive = { tiles: Object.fromEntries(core.map((step) => [step, step <= 5 ? 1 : 0])) };

it.each([
  ['1-3', [1, 2, 3]],
  [' 4, 1 – 2 ', [1, 2, 4]],
  [
    [3, 1, 3],
    [1, 3],
  ],
])('reads the steps %j', (steps, expected) => {
  const [kata] = assignedKatas(parseSettings({ steps: { tiles: steps } }), ['tiles']);

  expect(numbers(kata)).toEqual(expected);
});

it('makes a named stretch step core', () => {
  const settings = parseSettings({ katas: ['tiles'], steps: { tiles: [1, stretch[0]] } });

  expect(assignedKatas(settings)[0].steps.map(({ tier }) => tier)).toEqual(['core', 'core']);
});

it.each([
  [{}, [...core, ...stretch]],
  [{ steps: { tiles: '1-2' } }, [1, 2]],
  [{ steps: { tiles: '1-2' }, extraCredit: 5 }, [1, 2, ...stretch]],
  [{ steps: { tiles: '1-2' }, stepWeights: { tiles: { 1: 0, 2: 1, 3: 1 } } }, [2]],
  [{ stepWeights: upToFive }, [1, 2, 3, 4, 5]],
  [{ stepWeights: upToFive, extraCredit: 5 }, [1, 2, 3, 4, 5, ...stretch]],
])('knows which steps %j assigns', (json, expected) => {
  const settings = parseSettings(json);

  expect(numbers(tiles).filter((step) => isAssigned(settings, 'tiles', step))).toEqual(expected);
});

it("lets --kata pick only among the settings' katas", () => {
  const settings = parseSettings({ katas: ['chess', 'tiles'] });
  const ids = (named) => assignedKatas(settings, named).map(({ id }) => id);

  expect([ids([]), ids(['chess'])]).toEqual([['tiles', 'chess'], ['chess']]);
  expect(() => ids(['kalaha'])).toThrow('kalaha is not in this assignment');
});

it('counts only the hidden bugs of the named steps', () => {
  const settings = parseSettings({ steps: { tiles: '1-3' }, tracks: { tests: { share: 10 } } });

  expect(tracksToRun([tiles], settings).map(numbers)).toEqual([[1, 2, 3]]);
});

it('makes public only what a student needs, as a settings file', () => {
  const open = {
    extraCredit: 5,
    tracks: { design: { share: 10 } },
    marked: { share: 20, rubric: { Names: 4 } },
  };
  const settings = parseSettings({
    ...open,
    steps: { tiles: '1-2', chess: '1' },
    limits: { timeoutSeconds: 2 },
    groups: { Red: [9001] },
    copying: { pastTerms: '.' },
    adjustments: [{ student: 9001, points: 5, comment: 'Ill' }],
  });

  const shown = publicSettings({ ...settings, hiddenSpecs: { folder: '/x' } }, ['tiles']);

  expect(shown).toEqual({
    ...{ ...open, version: 1, katas: ['tiles'], steps: { tiles: [1, 2] } },
    limits: { timeoutSeconds: 2 },
  });
  expect(publicSettings(parseSettings(shown), ['tiles'])).toEqual(shown);
});
