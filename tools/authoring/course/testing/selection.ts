import fs from 'node:fs';
import path from 'node:path';
import { DOCS, ROOT, selectKatas } from '../../../course';
import { listFiles } from '../../../shared/files';
import { decodeText } from '../../../shared/text';

// KATA=chess narrows the course's tests to one kata.
const only = process.env.KATA;

export const katas = selectKatas(only ? [only] : []);

export const pages = ['README.md', ...listFiles(DOCS).map((file) => `docs/${file}`)].filter(
  (page) => page.endsWith('.md') && (!only || page.startsWith(`docs/${only}/`)),
);

export const read = (page: string) => decodeText(fs.readFileSync(path.join(ROOT, page)));
