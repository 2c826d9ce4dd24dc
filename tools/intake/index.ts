// From a download to one clean folder for each student. docs/submissions.md states the rules.
import fs from 'node:fs';
import { type Kata, loadKatas, readStubs, stubsFile } from '../course';
import { plainText, truncate } from '../shared/text';
import { UserError } from '../shared/user-error';
import type { Platform, Submission, Work } from './submission';
import { Archives } from './archives';
import { chooseWork, type Graded } from './choose-work';
import { classEntries, strayNote } from './class-folder';
import { openSource } from './disk';
import { editionOf } from './edition';
import { type Copy, findCopies, type Handout } from './find-copies';
import { gather, gatherSolutions, type Source, WholeDownload } from './gather';
import { gradescopeEntries, METADATA } from './gradescope';
import { type HandIn, handInOf, plainEntry, type Remarks, splitClass } from './hand-ins';
import { CLASS_ARCHIVE, LIMITS, Refusal } from './limits';
import { passedOverTests, readTests } from './own-tests';
import { passedOverConcerns } from './passed-over';
import { labelled } from './platforms';
import { store } from './store';

export type * from './submission';

/** What a platform adds to every download. */
const PLATFORM_FILES: Partial<Record<Platform, string>> = {
  brightspace: 'index.html',
  gradescope: METADATA,
};

export interface IntakeOptions {
  /** Hears about the class as a whole, such as files that belong to nobody. Escape the text. */
  onNote?(note: string): void;
  /** Paths to pass over if they lie in the class's folder, such as the folder for the results. */
  readonly leaveOut?: readonly string[];
  /** The ids in the gradebook. They settle a Canvas name that can be read in two ways. */
  readonly knownIds?: ReadonlySet<string>;
}

/**
 * Takes in a class's folder or archive, one student at a time, and sorts the result by id.
 *
 * @param workDir Where the work is written. Students with identical work share a folder in it.
 */
export async function takeIn(
  source: string,
  katas: readonly Kata[],
  workDir: string,
  { onNote = () => undefined, leaveOut = [], knownIds }: IntakeOptions = {},
): Promise<Submission[]> {
  const handouts = handoutsFor(katas);
  const archives = new Archives(CLASS_ARCHIVE);
  try {
    const course = handouts.map(({ kata }) => kata);
    const top = openSource(source, [workDir, ...leaveOut]);
    const items = await classEntries(top, course, archives, onNote);
    const entries = [...labelled(items, knownIds), ...(await gradescopeEntries(items, onNote))];
    const { handIns, strays } = splitClass(items, entries);
    const submissions: Submission[] = [];
    const passedOver = strays.map(({ name }) => name);
    for (const handIn of handIns) {
      const { submission, isDownload } = await take(handIn, handouts, workDir);
      if (isDownload) passedOver.push(`${handIn.id} (a whole download)`);
      else submissions.push(submission);
    }
    const expected = new Set(handIns.map(({ platform }) => PLATFORM_FILES[platform]));
    const unexpected = passedOver.filter((name) => !expected.has(name));
    const note = unexpected.length > 0 ? strayNote(unexpected) : '';
    if (submissions.length === 0) throw new Refusal(`${source} holds no students. ${note}`.trim());
    if (note) onNote(note);
    return submissions;
  } catch (error) {
    throw error instanceof Refusal ? new UserError(plainText(error.message)) : error;
  } finally {
    archives.close();
  }
}

/** Takes in one person's folder or archive. Its name is their id. */
export async function takeInOne(
  source: string,
  katas: readonly Kata[],
  workDir: string,
): Promise<Submission> {
  const handIn = handInOf([plainEntry(openSource(source, [workDir]))]);
  return (await take(handIn, handoutsFor(katas), workDir)).submission;
}

/** The katas that were not asked for serve to recognise the wrong assignment. */
function handoutsFor(katas: readonly Kata[]): Handout[] {
  const others = loadKatas().filter(
    ({ id }) => !katas.some((kata) => kata.id === id) && fs.existsSync(stubsFile(id)),
  );
  return [...katas, ...others].map((kata) => ({
    kata,
    stubs: new Map(Object.entries(readStubs(kata.id))),
    isAsked: katas.includes(kata),
  }));
}

async function take(
  { items, refusal, ...student }: HandIn,
  handouts: readonly Handout[],
  workDir: string,
): Promise<{ submission: Submission; isDownload?: boolean }> {
  const archives = new Archives(LIMITS);
  try {
    if (refusal) throw new Refusal(refusal);
    const gathered = await gather(items, archives, student);
    if (gathered.sources.length + gathered.others.length === 0) {
      return {
        submission: { ...student, outcome: 'missing', notes: ['The folder holds no files.'] },
      };
    }
    const copies = findCopies(gathered, handouts);
    const graded = chooseWork(gathered, copies, handouts, student);
    const solutions = await gatherSolutions(gathered, archives);
    const everything = [...gathered.sources, ...gathered.extras, ...solutions];
    student.concerns.push(...passedOverConcerns(everything, copies, graded, handouts));
    const stored = storeWithTests(graded, gathered.sources, copies, workDir);
    const edition = editionOf(gathered.extras, graded);
    return { submission: { ...student, outcome: 'ready', ...stored, ...edition } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const notes = [truncate(error.message, 2000), ...student.notes];
    const isDownload = student.platform === 'folders' && error instanceof WholeDownload;
    return { submission: { ...student, outcome: 'ungradable', notes }, isDownload };
  } finally {
    archives.close();
  }
}

function storeWithTests(
  graded: readonly Graded[],
  sources: readonly Source[],
  copies: readonly Copy[],
  workDir: string,
): Pick<Work, 'dir' | 'hashes' | 'tests'> {
  const remarks: Remarks = { notes: [], concerns: [] };
  const idOf = ({ copy }: Graded): string => copy.handout.kata.id;
  const tests = new Map(graded.map((each) => [idOf(each), readTests(each, remarks)]));
  const texts = [...tests.values()].flatMap((files) => [...files.values()]);
  remarks.concerns.push(...passedOverTests(sources, copies, texts));
  const work = new Map(graded.map((each) => [idOf(each), each.files]));
  const { testsHash, ...stored } = store(work, tests, workDir);
  return { ...stored, tests: { hash: testsHash, ...remarks } };
}
