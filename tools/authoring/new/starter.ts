// The files of a new kata, which is Nim under another name until its author changes it.
import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../shared/files';
import { decodeText } from '../../shared/text';
import { type Files, formatted, stubsFrom } from '../stubs/generate';

/** Each file there ends in .txt, so that nothing builds it or runs it. */
const TEMPLATE = path.join(__dirname, 'template');

/** By path from the course's folder. */
export async function starterFiles(id: string, order: number): Promise<Files> {
  const title = id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');
  const filled = async (part: string): Promise<Files> => {
    const files: Files = {};
    for (const source of listFiles(path.join(TEMPLATE, part))) {
      const name = source.replace(/\.txt$/, '');
      const text = decodeText(fs.readFileSync(path.join(TEMPLATE, part, source)));
      files[name] = await formatted(
        name,
        text.replaceAll('{{id}}', id).replaceAll('{{title}}', title),
      );
    }
    return files;
  };
  const solutions = await filled('solutions');
  const exercises = await stubsFrom(id, solutions);
  const specs = {
    ...(await filled('specs')),
    'kata.json': json({ title, concept: 'encapsulation', order, firstStretchStep: 4 }),
    'stubs.json': json(exercises),
  };
  const parts = {
    solutions,
    specs,
    docs: await filled('docs'),
    games: await filled('games'),
    exercises,
  };
  return Object.fromEntries(
    Object.entries(parts).flatMap(([part, files]) =>
      Object.entries(files).map(([name, text]) => [`${part}/${id}/${name}`, text]),
    ),
  );
}

export function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
