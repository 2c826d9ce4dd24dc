// Which student edition a piece of work says that it came from.
import type { Graded } from './choose-work';
import { plainName } from './file-names';
import { type Source, textOf } from './gather';
import type { Student } from './submission';

const STAMP = 'boardwork-edition.json';
const KATA_ID = /^[a-z][a-z\d-]{0,63}$/;
const MAX_KATAS = 100;

type Stamp = Pick<Student, 'edition' | 'editionSpecs'>;

/** Only a stamp above the graded work counts, not one in an old zip beside it. The nearest wins. */
export function editionOf(extras: readonly Source[], graded: readonly Graded[]): Stamp {
  const isAboveWork = ({ folders }: Source): boolean =>
    graded.some(({ copy }) => folders.every((name, index) => copy.folders[index] === name));
  const [stamp] = extras
    .filter((source) => plainName(source.file.name) === STAMP && isAboveWork(source))
    .sort(
      (a, b) => b.folders.length - a.folders.length || (b.file.upload ?? 0) - (a.file.upload ?? 0),
    );
  return stamp ? readStamp(textOf(stamp) ?? '') : {};
}

/** A student may have written anything here. */
function readStamp(text: string): Stamp {
  try {
    const { id, specs } = JSON.parse(text);
    if (!isHash(id)) return {};
    const katas = Object.entries(typeof specs === 'object' ? { ...specs } : {})
      .slice(0, MAX_KATAS)
      .flatMap(([kata, hash]) => (KATA_ID.test(kata) && isHash(hash) ? [[kata, hash]] : []));
    return { edition: id, ...(katas.length > 0 && { editionSpecs: Object.fromEntries(katas) }) };
  } catch {
    return {};
  }
}

function isHash(value: unknown): value is string {
  return typeof value === 'string' && /^[\da-f]{12}$/.test(value);
}
