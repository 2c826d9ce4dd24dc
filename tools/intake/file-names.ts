/**
 * `-1` or a UUID from Canvas, ` (1)` from a browser, ` 2` and ` copy` from macOS, ` - Copy` from
 * Windows.
 */
const SUFFIX =
  /(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d{1,3}|[ _]?\(\d{1,3}\)| \d{1,2}|(?: -)? copy)/
    .source;
const COPY_SUFFIX = new RegExp(`${SUFFIX}{1,4}(?=\\.|$)`);
const LAST_SUFFIX = new RegExp(`(?<=[^/])${SUFFIX}(?=(?:\\.\\w+){1,3}$)`, 'i');

/** Notepad adds `.txt`, and so do students whose platform refuses `.ts`. */
export function isTypeScript(name: string): boolean {
  return /\.ts(\.txt)?$/i.test(name);
}

/** What is left of a file's name without the changes that copying and uploading make. */
export function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/(?<=\.ts)\.txt$/, '')
    .replace(COPY_SUFFIX, '');
}

/** A path, and then what it was before each copy or upload: `a-1-2.txt`, `a-1.txt`, `a.txt`. */
export function earlierNames(file: string): string[] {
  return LAST_SUFFIX.test(file) ? [file, ...earlierNames(file.replace(LAST_SUFFIX, ''))] : [file];
}

/** `Connect Four`, `connect_four` and `ConnectFour` all name `connect-four`. */
export function namesKata(folder: string, kataId: string): boolean {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  return letters(folder) === letters(kataId);
}

export function isExercises(folder: string | undefined): boolean {
  return folder?.toLowerCase() === 'exercises';
}

/** The folders of a checkout or a student edition that hold none of the student's work. */
export function isCourseFolder(folder: string): boolean {
  return /^(solutions|specs|games|proofs|docs|dist|tools|given|bin|api-docs|coverage)$/i.test(
    folder,
  );
}

/** A `solutions copy` or a `solution.zip` is the reference under another name. */
export function isSolutions(name: string): boolean {
  return /^solution/i.test(name);
}
