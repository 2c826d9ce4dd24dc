import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';
import { type Kata, KataFolder, ROOT, selectKatas, TRACKS, tracksOf } from '../course';
import {
  isNamedIn,
  isSourceFile,
  isTestFile,
  MAX_FILE_BYTES,
  reasonToLeaveOut,
} from '../course/work-files';
import { takeInOne } from '../intake';
import { checkFolder, coreTally, type KataResult, nestTracks, passRate } from '../runner';
import { NPX } from '../shared/commands';
import { listFiles, remove, writeAtomically } from '../shared/files';
import { requireRoom } from '../shared/system-errors';
import { decodeText, plainText, plural } from '../shared/text';
import { UserError } from '../shared/user-error';
import { MANIFEST, stampOf } from '../update/manifest';
import { type Assignment, findAssignment } from './assignment';
import { countOf, scoreOf } from './progress';
import { hasWorkOn, isUntouched, katasIn, requireWork, shownPath } from './work';

/** A file to hand in or to leave out, by its path from the folder of exercises. */
type Entry = { readonly name: string } & (
  { readonly content: Buffer } | { readonly reason: string }
);

export interface SubmitOptions {
  readonly out?: string;
  readonly settings?: string;
}

/** Zips the named katas, or else the assigned ones that were begun, and prints what the zip scores. */
export async function submit(
  dir: string,
  kataIds: readonly string[],
  { out, settings }: SubmitOptions = {},
): Promise<void> {
  const assignment = await findAssignment(settings).catch((error: unknown) => {
    if (settings !== undefined || !(error instanceof UserError)) throw error;
    // A damaged assignment.json must not cost a deadline.
    say(`${error.message}\nThe zip is written without regard to it.\n`);
    return undefined;
  });
  const katas = chosenKatas(dir, kataIds, assignment);
  const suffix = kataIds.length > 0 ? katas.map(({ id }) => `-${id}`).join('') : '';
  const zip = path.resolve(out ?? path.join(dir, '..', `submission${suffix}.zip`));
  if (!/\.zip$/i.test(zip)) throw new UserError(`--out must end in .zip, but it is "${out}".`);

  const entries = katas.flatMap(({ id }) => readKata(dir, id));
  const files = entries.filter((entry) => 'content' in entry);
  const zipped = files.map(({ name, content }) => [`exercises/${name}`, content]);
  const stamp = stampOf(ROOT);
  if (stamp) zipped.push([MANIFEST, Buffer.from(`${JSON.stringify(stamp)}\n`)]);
  // Written before it is scored, so that slow specs cannot cost a deadline.
  writeAtomically(zip, zipSync(Object.fromEntries(zipped)));
  say(`Wrote ${shownPath(zip)}, with ${plural(files.length, 'file')}.`);

  const leftOut = [...entries, ...strays(dir)].filter((entry) => 'reason' in entry);
  if (leftOut.length > 0) say('Left out:');
  for (const { name, reason } of leftOut) say(`  ${name} ${reason}.`);
  if (kataIds.length === 0) tellOfOthers(dir, katas, assignment);
  // An assigned kata that is not in the zip scores 0, and the student should see that.
  const scored = assignment && kataIds.length === 0 ? assignment.katas : katas;
  say((await score(zip, scored, assignment)).join('\n'));
}

function chosenKatas(dir: string, kataIds: readonly string[], assignment?: Assignment): Kata[] {
  const named = selectKatas(kataIds);
  requireWork(dir, named[0]);
  if (kataIds.length > 0) return named;
  const begun = begunKatas(dir).filter((kata) => assignment?.covers([kata]) ?? true);
  if (begun.length > 0) return begun;
  const which = assignment ? `assigned kata (${idsOf(assignment.katas)})` : 'kata';
  throw new UserError(
    `No ${which} in ${dir} has been begun. Save your files, or name a kata to hand it in as it is.`,
  );
}

function begunKatas(dir: string): Kata[] {
  return katasIn(dir).filter(
    ({ id }) => !isUntouched(dir, id) || new KataFolder(dir, id).testFiles.length > 0,
  );
}

function tellOfOthers(dir: string, chosen: readonly Kata[], assignment?: Assignment): void {
  const isLeftOut = ({ id }: Kata): boolean => !chosen.some((kata) => kata.id === id);
  const unbegun = idsOf((assignment?.katas ?? katasIn(dir)).filter(isLeftOut));
  if (unbegun) {
    console.log(`Not begun, so left out: ${unbegun}`);
    console.log(
      assignment
        ? 'An assigned kata that is left out scores 0.'
        : 'If one of those was assigned, it will score 0, and the rate below is too high.',
    );
  }
  const unassigned = begunKatas(dir).filter(isLeftOut);
  if (unassigned.length > 0) {
    console.log(`Not in this assignment, so left out: ${idsOf(unassigned)}`);
    console.log(`To hand one in, name it: ${NPX} boardwork submit ${unassigned[0].id}`);
  }
}

function idsOf(katas: readonly Kata[]): string {
  return katas.map(({ id }) => id).join(', ');
}

function readKata(dir: string, kataId: string): Entry[] {
  const folder = path.join(dir, kataId);
  const read = (file: string): Buffer => fs.readFileSync(path.join(folder, file));
  const isTooBig = (file: string): boolean =>
    fs.statSync(path.join(folder, file)).size > MAX_FILE_BYTES;
  const files = listFiles(folder);
  const sources = files.filter((file) => isSourceFile(file) && !reasonToLeaveOut(file));
  if (sources.length === 0) throw new UserError(`${folder} has no .ts files.`);
  const large = sources.find(isTooBig);
  if (large) {
    throw new UserError(
      `${kataId}/${large} is over the limit of 1 MB for one file. No zip was written.`,
    );
  }

  const texts = sources.map((file) => decodeText(read(file)));
  const reasonFor = (file: string): string | undefined => {
    if (isTestFile(file)) return isTooBig(file) ? 'is a test of more than 1 MB' : undefined;
    if (isSourceFile(file) || reasonToLeaveOut(file)) return reasonToLeaveOut(file);
    if (!isNamedIn(texts, file)) return 'is data that your code does not name';
    return isTooBig(file) ? 'is data of more than 1 MB' : undefined;
  };
  return files.map((file) => {
    const [name, reason] = [`${kataId}/${file}`, reasonFor(file)];
    return reason ? { name, reason } : { name, content: read(file) };
  });
}

/** Code beside the katas' folders, such as a copy of one in which the student went on working. */
function strays(dir: string): Entry[] {
  const tops = listFiles(dir)
    .filter(isSourceFile)
    .map((file) => file.replace(/\/.*/s, '/'));
  return [...new Set(tops)]
    .filter((name) => !selectKatas().some(({ id }) => name === `${id}/`))
    .map((name) => ({ name, reason: "is outside every kata's folder" }));
}

/** Takes the zip in as `grade` does, so that this is the score that the instructor will see. */
async function score(
  zip: string,
  katas: readonly Kata[],
  assignment?: Assignment,
): Promise<string[]> {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork-submit-')));
  try {
    const work = await takeInOne(zip, katas, scratch);
    if (work.outcome !== 'ready') {
      throw new UserError(
        `${shownPath(zip)} cannot be graded, and would get no score. ${work.notes[0]}\n` +
          'Mend that, and run submit again before you upload it.',
      );
    }
    const assessing = assignment?.covers(katas)
      ? assignment.assess(work.dir, katas)
      : assessAll(work.dir, katas);
    const { results, lines } = await assessing.finally(() => requireRoom(os.tmpdir()));
    const concerns = work.concerns.map((concern) => `  ${concern}`);
    const heading =
      concerns.length > 0 ? ['', 'Look at this first. Your instructor will see it too:'] : [];
    return [
      ...heading,
      ...concerns,
      '',
      ...kataLines(results),
      '',
      ...lines,
      'Nothing has been sent. Upload the zip where your instructor asks for it.',
    ];
  } finally {
    remove(scratch);
  }
}

/** Without an assignment, every step is run, and each track that has been begun. */
async function assessAll(
  dir: string,
  katas: readonly Kata[],
): Promise<{ results: KataResult[]; lines: string[] }> {
  const all = [...katas, ...katas.flatMap(tracksOf).filter((each) => hasWorkOn(dir, each))];
  const results = nestTracks(all, await checkFolder(dir, all));
  const core = coreTally(results);
  return { results, lines: [`Core pass rate: ${passRate(core)}% (${countOf(core)} specs)`] };
}

function say(text: string): void {
  console.log(plainText(text));
}

function kataLines(results: readonly KataResult[]): string[] {
  return results.flatMap(({ id, core, stretch, tracks, typeErrors = [] }) => {
    const facts = [
      `core ${countOf(core)}`,
      ...(stretch.total > 0 ? [`stretch ${countOf(stretch)}`] : []),
      ...(typeErrors.length > 0 ? [plural(typeErrors.length, 'type error')] : []),
    ];
    const trackLines = TRACKS.flatMap((track) =>
      tracks?.[track] ? [`    ${track} track: ${scoreOf({ track }, tracks[track])}`] : [],
    );
    return [`  ${id}: ${facts.join(', ')}`, ...trackLines];
  });
}
