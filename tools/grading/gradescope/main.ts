// What run_autograder starts, in /autograder. If this throws, the results that say so stay in place.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from '../../course';
import { type KataResult, nestTracks, TypeChecker, withDiagnoses } from '../../runner';
import { remove, writeAtomically } from '../../shared/files';
import { plural } from '../../shared/text';
import { takeInOne } from '../../intake';
import { limitsOf, parseSettings } from '../../assignment/settings';
import { readSources } from '../../assignment/style/sources';
import { StyleChecker } from '../../assignment/style/style-checker';
import { shareOfTrack } from '../../assignment/shares';
import { assignedKatas, resultFor, tracksToRun } from '../../assignment/steps';
import { remarksOn } from '../tracks';
import { type Job, JOB_FILE } from './job';
import { latenessIn } from './metadata';
import { gradedResults, type Results, ungradedResults } from './results';
import { runSpecs } from './run-specs';

/** Advice must not be what makes a run overrun. */
const DIAGNOSIS_MS = 20_000;

async function grade(job: Job, scratch: string): Promise<Results> {
  const signal = AbortSignal.timeout(job.specSeconds * 1000);
  const settings = parseSettings(job.settings, ROOT);
  const katas = assignedKatas(settings, job.kataIds);
  const lateness = latenessIn('submission_metadata.json', settings.late);
  const work = await takeInOne(path.resolve('submission'), katas, path.join(scratch, 'work'));
  const remarks = remarksOn(work, settings);
  const notes = [...new Set([...remarks.notes, ...remarks.concerns])];
  if (work.outcome !== 'ready') return ungradedResults(work.outcome, notes);

  const { dir } = work;
  const options = { limits: limitsOf(settings), hiddenSpecs: settings.hiddenSpecs?.folder };
  const subjects = [...katas, ...tracksToRun(katas, settings)];
  const ran = await runSpecs({ katas: subjects, dir, scratch, signal, ...options });
  const results = signal.aborted ? ran.katas : await diagnose(ran.katas, dir);
  const run = {
    katas: nestTracks(subjects, results).map((result, at) => resultFor(katas[at], result)),
  };
  if (ran.unfinished > 0) {
    notes.unshift(
      `Time ran out with ${plural(ran.unfinished, 'spec')} to go, and those count as not passed. ` +
        'Mend the first one that timed out, and submit again.',
    );
  }
  if (settings.style.share === 0) return gradedResults(run, katas, settings, notes, lateness);

  // Only now: the style tools and the specs would not fit in memory together.
  const checker = new StyleChecker();
  const styleProblems = await checker
    .check(readSources(dir, katas, shareOfTrack(settings, 'design') > 0), settings.style.checks)
    .finally(() => checker.close());
  return gradedResults({ ...run, styleProblems }, katas, settings, notes, lateness);
}

async function diagnose(results: readonly KataResult[], dir: string): Promise<KataResult[]> {
  const checker = new TypeChecker();
  const timer = setTimeout(() => void checker.close(), DIAGNOSIS_MS);
  try {
    return await Promise.all(results.map((result) => withDiagnoses(result, dir, checker)));
  } finally {
    clearTimeout(timer);
    await checker.close();
  }
}

async function main(): Promise<void> {
  const job: Job = JSON.parse(fs.readFileSync(path.join(ROOT, JOB_FILE), 'utf8'));
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork-')));
  try {
    const results = { ...(await grade(job, scratch)), execution_time: Math.ceil(process.uptime()) };
    writeAtomically(path.join('results', 'results.json'), JSON.stringify(results, null, 2));
  } finally {
    remove(scratch);
  }
}

void main();
