// Writes the zip that an instructor uploads to Gradescope.
import fs from 'node:fs';
import path from 'node:path';
import { type Zippable, zipSync } from 'fflate';
import { type Kata, loadKatas, ROOT } from '../../course';
import { Bundle } from '../../shared/bundle';
import { listFiles, writeAtomically } from '../../shared/files';
import { decodeText, plainText } from '../../shared/text';
import { UserError } from '../../shared/user-error';
import { hiddenFolders } from '../../assignment/hidden-specs';
import { namedInPolicy } from '../../assignment/late';
import { publicSettings } from '../../assignment/public-settings';
import { limitsOf, readSettings, type Settings } from '../../assignment/settings';
import { countedTracks, shareOfMarked, shareOfUnmarked } from '../../assignment/shares';
import { assignedKatas, isAssigned, tracksToRun } from '../../assignment/steps';
import { vetAssignment, type VetOptions } from '../../assignment/vet';
import { type Job, JOB_FILE } from './job';
import { ungradedResults } from './results';
import { plansOf } from './run-specs';

const SCRIPTS = ['setup.sh', 'run_autograder'];
const HIDDEN = 'hidden';
/** Gradescope gives 0 to a run that overruns, so the specs, and then everything, stop early. */
const SPARE_SECONDS = { specs: 90, all: 20 };
const UNIX = 3;

export interface AutograderOptions extends Pick<VetOptions, 'staleStubs'> {
  readonly out: string;
  readonly kata?: readonly string[];
  readonly settings?: string;
  readonly minutes: number;
}

export async function writeAutograder(options: AutograderOptions): Promise<void> {
  const out = path.resolve(options.out);
  requireNewZip(out);
  const settings = readSettings(options.settings);
  const katas = assignedKatas(settings, options.kata);
  // A mistake in a hidden spec should show here, and not to the first student who submits.
  await vetAssignment(settings, katas, { staleStubs: options.staleStubs });
  const subjects = [...katas, ...tracksToRun(katas, settings)];
  const plans = await plansOf(subjects, { hiddenSpecs: settings.hiddenSpecs?.folder });
  const specs = subjects.flatMap(({ id, track }, index) =>
    plans[index].filter(({ step }) => track || isAssigned(settings, id, step)),
  );

  writeAtomically(out, zip(autograderFiles(katas, settings, options.minutes)));
  const hidden = specs.filter((spec) => spec.hidden).length;
  console.log(`Wrote an autograder to ${plainText(out)}`);
  console.log(`Katas: ${katas.map(({ id }) => id).join(', ')}.`);
  const tracks = countedTracks(settings);
  if (tracks.length > 0) console.log(`Tracks: ${tracks.join(', ')}.`);
  console.log(`Specs: ${specs.length}, of which hidden: ${hidden}.`);
  for (const part of partsLeftOut(settings)) {
    console.log(`The ${part} in the settings were left out. Make them in Gradescope.`);
  }
  const [points, marked] = [shareOfUnmarked(settings), shareOfMarked(settings)];
  console.log(
    `In Gradescope, set ${points} points and a timeout of ${options.minutes} minutes or more.`,
  );
  if (marked > 0)
    console.log(`Enable manual grading there, and give it the other ${marked} points.`);
}

/** These name people, and a student's code could read the zip. */
function partsLeftOut({ adjustments, late, groups }: Settings): string[] {
  return [
    ...(adjustments.length > 0 ? ['adjustments'] : []),
    ...(late && namedInPolicy(late).length > 0
      ? ['extensions and other exceptions to the late policy']
      : []),
    ...(groups ? ['groups'] : []),
  ];
}

function requireNewZip(out: string): void {
  if (!/\.zip$/i.test(out)) throw new UserError(`--out must end in .zip, as in: ${out}.zip`);
  if (fs.existsSync(out)) throw new UserError(`${out} exists. Remove it, or choose another name.`);
}

function autograderFiles(
  katas: readonly Kata[],
  settings: Settings,
  minutes: number,
): Map<string, Buffer> {
  const kataIds = katas.map(({ id }) => id);
  const bundle = new Bundle(ROOT, kataIds);
  bundle.copyProgram('dist/grading/gradescope/main.js');
  bundle.copyProgram('dist/assignment/style/child.js');
  bundle.copy('.prettierrc.json', 'eslint.style.mjs');
  // Intake has to know the files of the other katas, or it could mistake them for these.
  for (const { id } of loadKatas()) bundle.copy(`specs/${id}/kata.json`, `specs/${id}/stubs.json`);

  const hidden = hiddenFiles(settings, katas);
  for (const [file, content] of hidden) bundle.write(`${HIDDEN}/${file}`, content);
  const job: Job = {
    version: 1,
    kataIds,
    specSeconds: minutes * 60 - SPARE_SECONDS.specs,
    settings: settingsFor(settings, kataIds, hidden.size > 0),
  };
  bundle.writeJson(JOB_FILE, job);
  bundle.writeJson('grader-fault.json', ungradedResults('grader-fault'));
  for (const name of SCRIPTS) {
    const script = decodeText(fs.readFileSync(path.join(__dirname, 'template', name)))
      .replace('{{node}}', process.version)
      .replace('{{seconds}}', String(minutes * 60 - SPARE_SECONDS.all));
    bundle.write(name, script);
  }
  bundle.addPackage({ name: 'boardwork-autograder' });
  return bundle.files;
}

/** The hidden specs of the assigned steps, and the helpers that they may import. */
function hiddenFiles(settings: Settings, katas: readonly Kata[]): Map<string, Buffer> {
  const isSpec = (file: string): boolean => file.endsWith('.spec.ts');
  const files = hiddenFolders(settings.hiddenSpecs?.folder, katas).flatMap((folder) => {
    const name = path.basename(folder);
    return listFiles(folder)
      .filter((file) => !isSpec(file) || isAssigned(settings, name, parseInt(file, 10)))
      .map((file): [string, Buffer] => [
        `${name}/${file}`,
        fs.readFileSync(path.join(folder, file)),
      ]);
  });
  return new Map(files.some(([file]) => isSpec(file)) ? files : []);
}

/** Without what concerns other katas, this machine or particular students. */
function settingsFor(settings: Settings, kataIds: readonly string[], hasHidden: boolean): object {
  const { timeoutMs, memoryMb } = limitsOf(settings);
  return {
    ...publicSettings(settings, kataIds),
    hiddenSpecs: hasHidden ? { ...settings.hiddenSpecs, folder: HIDDEN } : undefined,
    limits: { timeoutSeconds: timeoutMs / 1000, memoryMb },
  };
}

function zip(files: ReadonlyMap<string, Buffer>): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of files) {
    const mode = SCRIPTS.includes(name) ? 0o100755 : 0o100644;
    entries[name] = [content, { os: UNIX, attrs: mode * 2 ** 16 }];
  }
  return zipSync(entries);
}
