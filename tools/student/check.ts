import { findStep, selectKatas } from '../course';
import { checkFolder, coreTally } from '../runner';
import { UserError } from '../shared/user-error';
import { progressReport } from './progress';
import { requireWork } from './work';

export interface CheckOptions {
  readonly dir: string;
  readonly kata?: string;
  readonly step?: number;
  readonly json?: boolean;
}

/** Prints one person's result, and says whether every selected core spec passed. */
export async function check({ dir, kata, step, json }: CheckOptions): Promise<boolean> {
  if (step !== undefined && kata === undefined) {
    throw new UserError(
      `--step needs a kata, as in: boardwork check ${selectKatas()[0].id} --step ${step}`,
    );
  }
  const katas = selectKatas(kata === undefined ? [] : [kata]);
  const steps = step === undefined ? undefined : [findStep(katas[0], step).number];
  requireWork(dir, katas[0]);

  const results = await checkFolder(dir, katas, { steps });
  // JSON leaves these controls unescaped, and some terminals obey them.
  const escaped = (text: string): string =>
    text.replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
  console.log(
    json
      ? escaped(JSON.stringify({ version: 1, katas: results }, null, 2))
      : progressReport(katas, results, dir),
  );
  const { passed, total } = coreTally(results);
  return passed === total;
}
