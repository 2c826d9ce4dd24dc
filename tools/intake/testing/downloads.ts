// Builds downloads for tests, including ones that no ordinary program would write.
import fs from 'node:fs';
import path from 'node:path';
import { Header, type HeaderData, Pax } from 'tar';
import { findKata, folderOf, readStubs, SOLUTIONS } from '../../course';
import { inScratchFolder } from '../../runner/testing/variant';
import { listFiles } from '../../shared/files';
import type { Uploads } from '../../grading/sample/uploads';
import type { Submission } from '../submission';
import { takeIn } from '..';

export { prefixed, zip } from '../../grading/sample/uploads';

/** A kata's stubs, each with a line added, as if someone had worked on them. */
export function workOn(kataId: string, mark = 'mine'): Record<string, string> {
  const stubs = Object.entries(readStubs(kataId));
  return Object.fromEntries(stubs.map(([name, text]) => [name, `${text}// ${mark}, café\n`]));
}

/** With its design and its tests. */
export function referenceOf(kataId: string): Record<string, string> {
  return read(folderOf(SOLUTIONS, kataId));
}

export function write(dir: string, files: Uploads): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(dir, name);
    fs.mkdirSync(name.endsWith('/') ? file : path.dirname(file), { recursive: true });
    if (!name.endsWith('/')) fs.writeFileSync(file, content);
  }
}

/** @param bare Headers that get no content, whatever size they claim. */
export function tar(files: Uploads, bare: HeaderData[] = []): Buffer {
  const header = (data: HeaderData): Buffer => {
    const block = Buffer.alloc(512);
    const needsPax = new Header({ type: 'File', size: 0, ...data }).encode(block);
    return Buffer.concat([needsPax ? new Pax({ path: data.path }).encode() : Buffer.of(), block]);
  };
  const members = Object.entries(files).flatMap(([name, content]) => {
    const bytes = Buffer.from(content);
    return [header({ path: name, size: bytes.length }), bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Buffer.concat([...members, ...bare.map(header), Buffer.alloc(1024)]);
}

/** Edits the last entry's record in a zip's directory. */
export function patched(archive: Uint8Array, edit: (record: Buffer) => void): Buffer {
  const bytes = Buffer.from(archive);
  edit(bytes.subarray(bytes.lastIndexOf('PK\x01\x02')));
  return bytes;
}

export type Taken = Submission & { files: Record<string, string> };

interface Options {
  katas?: string[];
  /** Within the class's folder. */
  source?: string;
  knownIds?: ReadonlySet<string>;
  prepare?(folder: string): void;
}

/** Takes in a class folder with these files, and reads back what each student's folder holds. */
export function takeClass(
  files: Uploads,
  { katas = ['tiles'], source = '', knownIds, prepare }: Options = {},
) {
  return inScratchFolder(async (dir) => {
    const folder = path.join(dir, 'class');
    write(folder, { '/': '', ...files });
    prepare?.(folder);
    const notes: string[] = [];
    const found = await takeIn(
      path.join(folder, source),
      katas.map(findKata),
      path.join(dir, 'work'),
      {
        knownIds,
        onNote: (note) => notes.push(note),
      },
    );
    const students = found.map((each): Taken => ({
      ...each,
      files: each.outcome === 'ready' ? read(each.dir) : {},
    }));
    return { students, notes };
  });
}

/** What becomes of one student's files. A classmate shows that the rest of the class goes on. */
export async function takeStudent(files: Uploads, options: Options = {}): Promise<Taken> {
  const [kata = 'tiles'] = options.katas ?? [];
  const all = [
    ...Object.entries(files).map(([name, content]) => [`a/${name}`, content]),
    ...Object.entries(workOn(kata, 'other')).map(([name, text]) => [`b/${kata}/${name}`, text]),
  ];
  const { students } = await takeClass(Object.fromEntries(all), options);
  if (students[1]?.outcome !== 'ready') throw new Error('The classmate was not taken in.');
  return students[0];
}

function read(dir: string): Record<string, string> {
  return Object.fromEntries(
    listFiles(dir).map((name) => [name, fs.readFileSync(path.join(dir, name), 'utf8')]),
  );
}
