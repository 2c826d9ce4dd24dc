// The code of each fictional student, made from a kata's solution and stubs.
import fs from 'node:fs';
import path from 'node:path';
import { folderOf, isDesignFile, isTestFile, type Kata, readStubs, SOLUTIONS } from '../../course';
import { listFiles } from '../../shared/files';
import { decodeText } from '../../shared/text';
import { UserError } from '../../shared/user-error';
import { isSameFunction, outlineOf, todosIn } from '../report/syntax';

/** Text by path within the kata's folder. */
export type Files = Record<string, string>;

export interface Code {
  readonly files: Files;
  readonly score: 'full' | 'most' | 'some' | 'zero';
}

type Variety = 'solved' | 'nearlySolved' | 'halfSolved' | 'untouched' | 'looping' | 'crashing';

const THROW = /\bthrow (?=new )/;

export function sampleCode(kata: Kata): Record<Variety, Code> {
  const solution = readSolution(kata);
  const withoutTracks = Object.entries(solution).filter(([name]) => !isOfTrack(name));
  const stubs = readStubs(kata.id);
  const todo = new RegExp(`todo\\('${kata.id}', (\\d+)\\)`, 'g');
  const firstStep = (stub: string): number =>
    Math.min(...[...stub.matchAll(todo)].map(([, step]) => Number(step)));
  const coreSteps = kata.steps.filter(({ tier }) => tier === 'core').length;
  const starts = [...new Set(Object.values(stubs).map(firstStep))]
    .filter((step) => step <= coreSteps)
    .sort((a, b) => a - b);
  const lastStart = starts[starts.length - 1];

  /** Solved but for the files that are begun at `step` or later, where `body` replaces each todo. */
  const stoppedAt = (step: number, body?: string): Code => {
    const unfinished = Object.entries(stubs)
      .filter(([, stub]) => firstStep(stub) >= step)
      .map(([name, stub]) => [
        name,
        body && firstStep(stub) === step ? stub.replace(todo, body) : stub,
      ]);
    return {
      files: Object.fromEntries([...withoutTracks, ...unfinished]),
      score: step > starts[0] ? 'some' : 'zero',
    };
  };
  return {
    solved: { files: solution, score: 'full' },
    nearlySolved:
      withSlip(Object.fromEntries(withoutTracks), stubs, coreSteps) ?? stoppedAt(lastStart),
    halfSolved: stoppedAt(starts[Math.floor((starts.length - 1) / 2)]),
    untouched: { files: stubs, score: 'zero' },
    looping: stoppedAt(lastStart, '((): never => { while (true); })()'),
    crashing: stoppedAt(lastStart, 'process.exit(1)'),
  };
}

/** Leaves out one `throw`, late in the core. Only the specs of that one refusal then fail. */
function withSlip(files: Files, stubs: Files, coreSteps: number): Code | undefined {
  const written = Object.entries(stubs)
    .flatMap(([name, stub]) => todosIn(stub).map((todo) => ({ name, todo })))
    .filter(({ name, todo }) => name in files && todo.step <= coreSteps)
    .sort((a, b) => b.todo.step - a.todo.step);
  for (const { name, todo } of written) {
    const lines = files[name].split('\n');
    const { from = 0, to = 0 } =
      outlineOf(files[name]).definitions.find((each) => isSameFunction(each, todo)) ?? {};
    const at = lines.findIndex((line, index) => index >= from && index < to && THROW.test(line));
    if (at < 0) continue;
    const text = lines.with(at, lines[at].replace(THROW, '')).join('\n');
    return { files: { ...files, [name]: text }, score: 'most' };
  }
  return undefined;
}

export function isOfTrack(file: string): boolean {
  return isDesignFile(file) || isTestFile(file);
}

function readSolution({ id }: Kata): Files {
  const folder = folderOf(SOLUTIONS, id);
  const names = listFiles(folder).filter((name) => name.endsWith('.ts'));
  if (names.length === 0)
    throw new UserError(`A sample class is made from ${folder}, which is missing.`);
  return Object.fromEntries(
    names.map((name) => [name, decodeText(fs.readFileSync(path.join(folder, name)))]),
  );
}
