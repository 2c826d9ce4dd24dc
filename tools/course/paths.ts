import path from 'node:path';

/** The checkout, the installed package or the student edition that this code is part of. */
export const ROOT = path.resolve(__dirname, '..', '..');
export const EXERCISES = path.join(ROOT, 'exercises');
/** A student edition may not have this folder. */
export const SOLUTIONS = path.join(ROOT, 'solutions');
export const SPECS = path.join(ROOT, 'specs');
export const DOCS = path.join(ROOT, 'docs');
export const GAMES = path.join(ROOT, 'games');
export const GIVEN = path.join(ROOT, 'given');
/** The tools as JavaScript, which is what a child process runs. */
export const DIST = path.join(ROOT, 'dist');
