/** One row of the benchmark's table. */
export interface Figure {
  readonly measure: string;
  readonly measured: string;
  readonly baseline: string;
  readonly result: string;
  readonly target: string;
  readonly met: boolean;
}

export const HEADER = [
  '| Measure | Boardwork | Baseline | Result | Target | Met |',
  '| --- | --- | --- | --- | --- | --- |',
].join('\n');

export function row({ measure, measured, baseline, result, target, met }: Figure): string {
  return `| ${[measure, measured, baseline, result, target, met ? 'yes' : 'no'].join(' | ')} |`;
}

export function speedUp(measure: string, ms: number, baselineMs: number, least: number): Figure {
  return {
    measure,
    measured: duration(ms),
    baseline: duration(baselineMs),
    result: `${(baselineMs / ms).toFixed(2)}× the speed`,
    target: `${least}×`,
    met: baselineMs / ms >= least,
  };
}

export function slowDown(measure: string, ms: number, baselineMs: number, most: number): Figure {
  return {
    measure,
    measured: duration(ms),
    baseline: duration(baselineMs),
    result: `${(ms / baselineMs).toFixed(2)}× the time`,
    target: `at most ${most}×`,
    met: ms / baselineMs <= most,
  };
}

export function memory(measure: string, megabytes: number, most: number): Figure {
  const measured = `${Math.round(megabytes)} MB`;
  const target = `under ${most} MB`;
  return { measure, measured, baseline: '', result: '', target, met: megabytes < most };
}

export function deadline(measure: string, ms: number, mostMs: number): Figure {
  const target = `under ${duration(mostMs)}`;
  return { measure, measured: duration(ms), baseline: '', result: '', target, met: ms < mostMs };
}

/** The median has to meet the target. @param baselineMs What the delay comes on top of. */
export function delay(
  measure: string,
  times: readonly number[],
  mostMs: number,
  baselineMs?: number,
): Figure {
  return {
    ...deadline(measure, median(times), mostMs),
    baseline: baselineMs === undefined ? '' : `${duration(baselineMs)} from the save`,
    result: `worst of ${times.length}: ${duration(Math.max(...times))}`,
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}
