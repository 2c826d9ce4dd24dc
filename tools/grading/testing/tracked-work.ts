// One piece of work on both tracks, with a score that was worked out.
import { boardwork } from '../../cli/testing/boardwork';
import { bugsOf } from '../../course';
import { writeVariant } from '../../runner/testing/variant';

export const SHARES = { tests: { share: 10 }, design: { share: 20 } };
/** The whole core for 70, one bug of twelve for 0.83, and the whole design for 20. */
export const TOTAL = 90.83;
export const [CAUGHT, ...AT_LARGE] = bugsOf('tiles').map(({ mistake }) => mistake);

const OWN_TESTS = `import { Piece } from './piece';

it('makes a capital',   () => expect(new Piece('k').getLetter()).toBe('K'));
it('checks nothing', () => void globalThis);
`;

export function writeTrackedWork(dir, edits = {}) {
  writeVariant(dir, 'tiles', { 'tiles.test.ts': OWN_TESTS, ...edits });
}

/** What the student sees on their own machine. */
export function checkTracks(dir) {
  const { stdout } = boardwork(['check', 'tiles', '--tracks', '--json', '--dir', dir]);
  return JSON.parse(stdout).katas[0].tracks;
}
