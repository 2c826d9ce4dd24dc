import { Settings } from 'luxon';
import type { Timing } from '../intake';
import {
  latenessOf,
  lateSchema,
  lateWarnings,
  namedInPolicy,
  policyText,
  publicPolicy,
} from './late';
import { parseSettings } from './settings';

const BASE = { due: '2025-10-10T23:59', timeZone: 'America/New_York', rate: 10 };
const policy = (more = {}) => lateSchema.parse({ ...BASE, ...more });
const late = (timing?: Timing, more = {}, ids = ['1']) => latenessOf(timing, ids, policy(more));
const cost = (at: string, more = {}, ids = ['1']) => late({ at }, more, ids)?.penalty;

describe('a known time', () => {
  it.each([
    ['2025-10-10T23:59:00', undefined],
    ['2025-10-10T23:59:59.999', undefined],
    ['2025-10-11T00:00:00', 10],
    ['2025-10-11T23:59:59', 10],
    ['2025-10-12T00:00:00', 20],
    ['2025-10-11T03:59:59Z', undefined],
    ['2025-10-11T06:00:00+02:00', 10],
    ['2026-10-11T00:00:00', 100],
  ])('%s costs %s', (at, penalty) => {
    expect(cost(at)).toBe(penalty);
  });

  it('is read at the offset of `due` when there is no time zone', () => {
    const more = { due: '2025-10-10T23:59+09:00', timeZone: undefined };
    expect(late({ at: '2025-10-11T00:04:00' }, more)?.minutes).toBe(5);
  });

  it.each([
    ['2025-10-12T23:59', {}, 20, '2 days late, at 10 points a day'],
    ['2025-10-12T01:59', {}, 20, '1 day 2 hours late, which counts as 2 days, at 10 points a day'],
    ['2025-10-14T23:59', { cap: 25 }, 25, '4 days late, at 10 points a day, capped at 25'],
    ['2025-10-11T02:59', { per: 'hour', rate: 0.1 }, 0.3, '3 hours late, at 0.1 points an hour'],
    [
      '2025-10-11T00:14',
      { graceMinutes: 15 },
      0,
      '15 minutes late, within the grace of 15 minutes',
    ],
    ['2025-10-11T23:59', { waived: [1] }, 0, '1 day late, and the penalty is waived'],
    [
      '2025-10-13T23:59',
      { extensions: [{ student: 1, days: 2 }] },
      10,
      '1 day late after an extension to 2025-10-12 23:59, at 10 points a day',
    ],
  ])('%s with %j is explained', (at, more, penalty, text) => {
    expect(late({ at }, more)).toEqual({ minutes: expect.any(Number), penalty, text });
  });

  it('counts from the deadline once the grace is over', () => {
    expect(cost('2025-10-11T00:15', { graceMinutes: 15 })).toBe(10);
    expect(cost('2025-10-12T00:05', { graceMinutes: 15 })).toBe(20);
  });
});

describe.each(['2026-01-15', '2026-07-15'])('when the clocks change, graded on %s', (today) => {
  const { now } = Settings;
  beforeAll(() => {
    Settings.now = () => Date.parse(today);
    Settings.resetCaches();
  });
  afterAll(() => void (Settings.now = now));

  it('ends a day at the same time on the clock', () => {
    const [autumn, spring] = [{ due: '2025-11-01T23:59' }, { due: '2025-03-08T23:59' }];
    expect(late({ at: '2025-11-02T23:59' }, autumn)).toMatchObject({ minutes: 1500, penalty: 10 });
    expect(cost('2025-11-03T00:00', autumn)).toBe(20);
    expect(late({ at: '2025-03-09T23:59' }, spring)).toMatchObject({ minutes: 1380, penalty: 10 });
    expect(cost('2025-03-10T00:00', spring)).toBe(20);
    const extensions = [{ student: '1', days: 1 }];
    expect(cost('2025-11-02T23:59', { ...autumn, extensions })).toBeUndefined();
  });

  it('counts hours as they pass', () => {
    expect(cost('2025-11-02T03:00', { due: '2025-11-02T00:00', per: 'hour' })).toBe(40);
  });

  it("reads the hour that comes twice in the student's favour, unless it has an offset", () => {
    expect(cost('2025-11-02T01:45', { due: '2025-11-02T01:30' })).toBeUndefined();
    expect(late({ at: '2025-11-02T01:45-05:00' }, { due: '2025-11-02T01:30' })?.minutes).toBe(15);
  });
});

describe('in a group', () => {
  const at = '2025-10-13T12:00';

  it("a member's extension is theirs alone, and comes before the group's", () => {
    const extensions = [
      { student: 'Red', days: 1 },
      { student: '1', due: '2025-10-13 12:00' },
    ];
    expect(cost(at, { extensions }, ['1', 'Red'])).toBeUndefined();
    expect(cost(at, { extensions }, ['2', 'Red'])).toBe(20);
    expect(cost(at, { extensions }, ['3'])).toBe(30);
  });

  it('a waiver for the group is for every member', () => {
    expect(cost(at, { waived: ['Red'] }, ['2', 'Red'])).toBe(0);
  });
});

describe('work that is only marked late', () => {
  const flag = { isLate: true };
  const extensions = [{ student: '1', days: 2 }];

  it('is shown with no policy', () => {
    expect(latenessOf(flag, ['1'], undefined)).toEqual({ minutes: null, penalty: 0, text: 'Late' });
    expect(latenessOf({ minutesLate: 1560.5 }, ['1'], undefined)?.text).toBe('1 day 2 hours late');
    expect(latenessOf({ isLate: false }, ['1'], undefined)).toBeUndefined();
  });

  it.each([{}, { extensions }])('costs nothing yet, with %j', (more) => {
    expect(late(flag, more)).toMatchObject({
      minutes: null,
      penalty: 0,
      concern: expect.any(String),
    });
  });

  it('is settled by the line that its concern gives', () => {
    const ids = ['1', 'The "A" Team'];
    const entry = JSON.parse(/\{.*\}/.exec(late(flag, {}, ids)?.concern ?? '')?.[0] ?? '');
    expect(late(flag, { handedIn: [entry] }, ['2', ids[1]])).toEqual({
      minutes: 1440,
      penalty: 10,
      text: '1 day late, at 10 points a day',
    });
  });

  it("counts daysLate from the class's deadline", () => {
    const stated = (daysLate: number) => ({ extensions, handedIn: [{ student: '1', daysLate }] });
    expect(late(flag, stated(2))).toBeUndefined();
    expect(late(flag, stated(3))?.penalty).toBe(10);
  });

  it('needs no look once it is waived', () => {
    expect(late(flag, { waived: ['1'] })).not.toHaveProperty('concern');
  });
});

it('believes the instructor over the download', () => {
  const handedIn = [{ student: '1', at: '2025-10-10T20:00' }];
  expect(cost('2025-10-20T00:00', { handedIn })).toBeUndefined();
});

describe("Moodle's rounded lateness", () => {
  it('is priced like a time', () => {
    expect(late({ minutesLate: 0 })).toBeUndefined();
    expect(late({ minutesLate: 1500 })?.penalty).toBe(20);
    expect(late({ minutesLate: 1500 })).not.toHaveProperty('concern');
  });

  it('is flagged where the lost minutes could cost more', () => {
    const concern = expect.stringContaining('may be 20 and not 10');
    expect(late({ minutesLate: 1440 })).toMatchObject({ penalty: 10, concern });
    expect(late({ minutesLate: 1440 }, { cap: 10 })).not.toHaveProperty('concern');
    expect(late({ minutesLate: 1440 }, { extensions: [{ student: 1, days: 1 }] })).toMatchObject({
      penalty: 0,
      concern: expect.stringContaining('may be 10 and not 0'),
    });
  });
});

describe('warnings for the class', () => {
  const warnings = (timings: (Timing | undefined)[], more = {}) =>
    lateWarnings(
      timings.map((timing, index) => ({ ids: [`s${index}`], timing })),
      policy(more),
    );
  const times = ['2025-10-09T10:00', '2025-10-10T10:00', '2025-10-11T10:00'].map((at) => ({ at }));

  it('are none for a usual class', () => {
    expect(warnings(times)).toEqual([]);
    expect(warnings([{ isLate: false }, { isLate: true }, { minutesLate: 0 }])).toEqual([]);
    expect(lateWarnings([{ ids: ['1'] }], undefined)).toEqual([]);
  });

  it.each([
    ['2024-10-10T23:59', /^Everyone is late\. Check .* 2024-10-10 23:59/],
    ['2025-10-09T23:59', /^2 of 3 are late/],
    ['2026-10-10T23:59', /^All work came in over 60 days early/],
  ])('doubt a deadline of %s', (due, warning) => {
    expect(warnings(times, { due })).toEqual([expect.stringMatching(warning)]);
  });

  it('say once that there are no times, or else whose are missing', () => {
    expect(late(undefined)).toBeUndefined();
    expect(warnings([undefined, undefined])).toEqual([expect.stringMatching(/when work came in/)]);
    expect(warnings([...times, { at: '2025-13-40T00:00:00' }])).toEqual([
      expect.stringMatching(/when the work of s3 came in/),
    ]);
  });
});

it('never costs less for later work, more than the cap, or more with an extension', () => {
  let seed = 11;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (let round = 0; round < 20; round++) {
    const due = ['2025-11-01T01:30', '2025-03-08T02:30', '2025-10-04T02:15'][below(3)];
    const more = {
      due,
      timeZone: ['America/New_York', 'Australia/Lord_Howe', 'UTC'][below(3)],
      per: ['day', 'hour'][below(2)],
      rate: below(200) / 10,
      cap: below(101),
      graceMinutes: below(120),
      extensions: [{ student: 'extended', days: below(3) }],
    };
    const rules = policy(more);
    let [time, before] = [Date.parse(`${due}Z`) - 86_400_000, 0];
    for (let step = 0; step < 15; step++) {
      time += below(50_000_000);
      const [penalty, extended] = ['1', 'extended'].map(
        (id) => latenessOf({ at: new Date(time).toISOString() }, [id], rules)?.penalty ?? 0,
      );
      expect(penalty).toBeGreaterThanOrEqual(Math.max(before, extended));
      expect(penalty).toBeLessThanOrEqual(more.cap);
      before = penalty;
    }
  }
});

describe('the policy', () => {
  const full = policy({
    cap: 30,
    graceMinutes: 15,
    extensions: [{ student: 9001, days: 2, comment: 'Ill' }],
    handedIn: [{ student: '9002', at: '2025-10-11 09:00' }],
    waived: ['9003'],
  });

  it('is a policy again as JSON', () => {
    expect(lateSchema.parse(JSON.parse(JSON.stringify(full)))).toEqual(full);
  });

  it('names people to the instructor only', () => {
    expect(namedInPolicy(full)).toEqual([
      { place: 'late.extensions[0].student', student: '9001' },
      { place: 'late.handedIn[0].student', student: '9002' },
      { place: 'late.waived[0]', student: '9003' },
    ]);
    expect(publicPolicy(full)).toEqual(policy({ cap: 30, graceMinutes: 15 }));
  });

  it('is told to students without loading luxon', () => {
    jest.isolateModules(() => {
      jest.doMock('luxon', () => {
        throw new Error('luxon was loaded');
      });
      const fresh = jest.requireActual('./late');
      expect(fresh.policyText(fresh.lateSchema.parse(publicPolicy(full)))).toBe(
        'Due 2025-10-10 23:59 (America/New_York). Each day begun after that costs 10 points of ' +
          'the 100, up to 30 in all. Up to 15 minutes late costs nothing.',
      );
      jest.dontMock('luxon');
    });
    expect(policyText(policy({ due: '2025-10-10T23:59Z', rate: 0 }))).toBe(
      'Due 2025-10-10 23:59 (UTC).',
    );
  });

  const twice = { student: '1', days: 1 };
  it.each([
    [{ due: undefined }, 'late.due: Give a date and a time'],
    [{ due: '2025-10-10' }, 'late.due: Give a date and a time'],
    [{ due: '2025-02-30T10:00' }, 'late.due: Give a date and a time that exist'],
    [{ timeZone: undefined }, 'late.due: Add a "timeZone"'],
    [{ timeZone: 'EST' }, 'late.timeZone: Name a time zone by its city'],
    [{ timeZone: 'Europe/Berln' }, 'late.timeZone: Name a time zone'],
    [{ rate: '10%' }, 'late.rate: Give a number of points'],
    [{ grace: 5 }, 'Unrecognized key: "grace"'],
    [{ extensions: [{ student: '1' }] }, 'late.extensions[0]: Give either'],
    [{ extensions: [twice, twice] }, 'late.extensions[1]: "1" is listed twice'],
    [{ extensions: [{ student: '1', due: '2025-10-09T10:00' }] }, "is before the class's own"],
    [{ extensions: [{ student: '1', due: 'Friday' }] }, 'late.extensions[0].due: Give a date'],
    [{ handedIn: [{ student: '1', at: '2024-10-11T10:00' }] }, 'Check both years'],
    [{ handedIn: [{ student: '1', daysLate: 1.5 }] }, 'daysLate: Give a whole number of days'],
  ])('is refused with %j', (more, message) => {
    expect(() => parseSettings({ late: { ...BASE, ...more } })).toThrow(message);
  });
});
