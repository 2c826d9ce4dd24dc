import { median, memory, slowDown, speedUp } from './figures';

it('finds the median of an odd or an even number of times', () => {
  expect(median([100, 9, 20])).toBe(20);
  expect(median([100, 9, 20, 30])).toBe(25);
});

it('does not round a near miss up to a target', () => {
  expect(speedUp('', 100, 1499, 15).met).toBe(false);
  expect(speedUp('', 100, 1500, 15).met).toBe(true);
  expect(slowDown('', 1201, 1000, 1.2).met).toBe(false);
  expect(slowDown('', 1200, 1000, 1.2).met).toBe(true);
  expect(memory('', 700, 700).met).toBe(false);
});
