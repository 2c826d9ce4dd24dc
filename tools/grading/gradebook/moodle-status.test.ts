import { timingIn } from './moodle-status';

const late = (minutesLate) => ({ isLate: true, minutesLate });

it.each([
  ['Submitted for grading - 2 days 3 hours late - Graded', late(3060)],
  ['Submitted for grading - 1 min 30 secs late -  - ', late(1.5)],
  ['Draft (not submitted) – 1 hour late', late(60)],
  ['Submitted for grading - 5 mins late - Extension granted until: Friday, 10 October', late(5)],
  ['Submitted for grading - Graded', { isLate: false, minutesLate: 0 }],
  ['Zur Bewertung abgegeben - 2 Tage 3 Stunden später', { isLate: true }],
  ['Submitted for grading - 2 weeks late', { isLate: true }],
  ['Submitted for grading - 2 days behind', undefined],
  ['No submission - Assignment is overdue by: 2 days 3 hours', undefined],
  ['Zur Bewertung abgegeben', undefined],
  ['', undefined],
])('reads %j', (status, timing) => {
  expect(timingIn(status)).toEqual(timing);
});
