import { expectDesign, expectNone } from '../support/design';
import {
  BOARD_METHODS,
  mentions,
  NEARBY_LINES,
  PIT_METHODS,
  showsArgumentsOf,
  showsResultOf,
  watchDemo,
} from '../support/kalaha/demo-watcher';
import { SLOW } from '../support/slow';

function expectCallsTo(methods: readonly string[]): void {
  const { calls } = watchDemo();

  expectNone(
    methods.filter((method) => !calls.some((call) => call.method === method)),
    'Your demo must call each of these methods itself. ' +
      'A call that happens inside another method does not count.',
  );
}

function expectResultsOf(methods: readonly string[]): void {
  const run = watchDemo();

  expectNone(
    methods.filter((method) => !showsResultOf(method, run)),
    'Your demo writes the same text whether these methods work or not. Write what each one ' +
      'returned. After drop, collect and capture, write the seeds that the call changed.',
  );
}

describe('the demo', () => {
  it('calls every method of Pit', () => {
    expectCallsTo(PIT_METHODS);
  });

  it('calls every method of Board', () => {
    expectCallsTo(BOARD_METHODS);
  });

  it('uses the houses and seeds that it is given, even one of each, and reads no input', () => {
    for (const [houses, seeds] of [
      [1, 1],
      [2, 9],
      [7, 13],
    ]) {
      const { calls, terminal } = watchDemo(houses, seeds);

      expectDesign(
        calls.some((call) => call.seedsBefore === 2 * houses * seeds),
        `demo(terminal, ${houses}, ${seeds}) must use a new Board(${houses}, ${seeds}).`,
      );
      expect(terminal.prompts).toEqual([]);
    }
  });

  it('names each method, and shows the arguments near the name', () => {
    const run = watchDemo();
    const methods = [...PIT_METHODS, ...BOARD_METHODS];

    expectNone(
      methods.filter((method) => !mentions(run.terminal.output, method)),
      'A reader must see what is being tested, so write the name of each of these methods, ' +
        'with terminal.write.',
    );
    expectNone(
      methods.filter((method) => !showsArgumentsOf(method, run)),
      `Call each of these, and write the call's arguments within ${NEARBY_LINES} lines of the ` +
        "method's name: a player as south or north, a number in digits, and a pit as its label.",
    );
  });

  it(
    'shows the real result of every method of Pit',
    () => {
      expectResultsOf(PIT_METHODS);
    },
    SLOW,
  );

  it(
    'shows the real result of every method of Board',
    () => {
      expectResultsOf(BOARD_METHODS);
    },
    SLOW,
  );

  it('tests both outcomes of isStore, belongsTo, isEmpty and capture', () => {
    const { calls } = watchDemo();
    const hasBothOutcomes = (method: string): boolean => {
      const outcomes = calls
        .filter((call) => call.method === method)
        .map((call) => call.result === true || call.seedsBefore !== call.seedsAfter);
      return outcomes.includes(true) && outcomes.includes(false);
    };

    expectNone(
      ['Pit.isStore', 'Pit.belongsTo', 'Pit.isEmpty', 'Board.capture'].filter(
        (method) => !hasBothOutcomes(method),
      ),
      'One test cannot cover a method that can go two ways. Call each of these once where it ' +
        'says yes (or captures), and once where it does not.',
    );
  });
});
