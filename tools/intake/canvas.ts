// Canvas joins a name, two numbers and a file name with underscores, and the name of a group or of
// a file may hold numbers and underscores too. So one entry can have several readings.
import { groupBy } from './group-by';
import type { Label } from './platforms';

const ANONYMOUS =
  /^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]+)_(?:(?<upload>\d+)_(?<file>.+)|(?<page>text|link)\.html)$/s;
const AFTER_NAME =
  /^_(?<late>LATE_)?(?<id>[1-9]\d*)_(?:(?<upload>[1-9]\d*)_(?<file>.+)|(?<page>text|link)\.html)$/s;
/** People number their teams and their files below this. Canvas has soon counted past it. */
const SMALL = 100;

type Readings = readonly Label[];
type Test = (reading: Label) => boolean;

/** @param knownIds The users in the gradebook. */
export function canvasLabels(
  entries: readonly string[],
  knownIds: ReadonlySet<string> = new Set(),
): Map<string, Label> {
  const isKnown: Test = ({ id }) => knownIds.has(id);
  const all = new Map(entries.map((entry) => [entry, readingsOf(entry, isKnown)]));
  const found = [...all.values()].filter((readings) => readings.length > 0);
  const isPossible = possibleIn(found);
  const isUsual = usualIn(found);

  function choose(readings: Readings): Label {
    const possible = narrow(readings, isPossible);
    const left = narrow(narrow(possible, isKnown), isUsual);
    const [chosen] = narrow(left, ({ id }) => Number(id) >= SMALL);
    // Someone who has left the course is not in the gradebook, so it does not have the last word.
    const rivals = possible.some(isUsual) && !left.some(isUsual) ? possible.filter(isUsual) : left;
    const others = new Set(rivals.map(({ id }) => id).filter((id) => id !== chosen.id));
    if (others.size === 0) return chosen;
    const concern =
      `Canvas's file name was read as user ${chosen.id}, but could mean user ` +
      `${[...others].join(' or ')}. Check whose work this is.`;
    return { ...chosen, concern };
  }

  return new Map(
    [...all].flatMap(([entry, readings]) =>
      readings.length > 0 ? [[entry, choose(readings)]] : [],
    ),
  );
}

/** From the shortest name to the longest. */
function readingsOf(entry: string, isKnown: Test): Label[] {
  const anonymous = ANONYMOUS.exec(entry)?.groups;
  if (anonymous) return [{ ...labelFrom('Anonymous', anonymous), isAnonymous: true }];
  return [...entry.matchAll(/(?<!_LATE)_|_(?=LATE_)/g)]
    .flatMap(({ index }) => {
      const parts = AFTER_NAME.exec(entry.slice(index))?.groups;
      return parts ? [labelFrom(entry.slice(0, index), parts)] : [];
    })
    .filter((reading, index) => index === 0 || isKnown(reading) || !hasSmallUpload(reading));
}

function labelFrom(name: string, parts: Record<string, string>): Label {
  const { late, id, upload = 0, page, file = `${page}.html` } = parts;
  return { platform: 'canvas', id, name: name || id, file, upload: Number(upload), isLate: !!late };
}

function hasSmallUpload({ upload }: Label): boolean {
  return !!upload && upload < SMALL;
}

/** Evidence that speaks against every reading decides nothing. */
function narrow(readings: Readings, test: Test): Readings {
  return readings.some(test) ? readings.filter(test) : readings;
}

function plainOnes(found: readonly Readings[]): Label[] {
  return found.filter(({ length }) => length === 1).flat();
}

/** Rules out what the other entries contradict. */
function possibleIn(found: readonly Readings[]): Test {
  const plain = plainOnes(found);
  const owners = new Map(plain.map(({ id, name }) => [id, name]));
  const uploadOf = ({ name, id, upload }: Label): string => `${name}_${id}_${upload}`;
  const uploads = groupBy(found.flat(), uploadOf);
  const small = found.flat().filter(({ id }) => Number(id) < SMALL);
  const smallByName = groupBy(small, ({ name }) => name);
  return (reading) => {
    const { id, name } = reading;
    if (owners.has(id)) return owners.get(id) === name;
    const isRepeated = uploads.get(uploadOf(reading))?.length !== 1;
    // Beside team_1 and team_2, the number in team_120 is no user's either.
    const isTeamNumber = new Set(smallByName.get(name)?.map((each) => each.id)).size > 1;
    return !isRepeated && !isTeamNumber;
  };
}

/** One assignment's uploads get numbers that lie close together. Users' numbers spread wider. */
function usualIn(found: readonly Readings[]): Test {
  // Where everyone's file starts with a number, no entry is plain, but people's names still differ.
  const firsts = found.map(([first]) => first).filter(({ id }) => Number(id) >= SMALL);
  const distinct = (key: 'id' | 'name'): number => new Set(firsts.map((each) => each[key])).size;
  const plain = plainOnes(found);
  const arePeople = distinct('id') >= 3 && distinct('name') > distinct('id') / 2;
  const peers = plain.length === 0 && arePeople ? firsts : plain;
  const isUsualId = near(peers, 'id', 10);
  const isUsualUpload = near(peers, 'upload', 3);
  return (reading) => isUsualId(reading) && (!reading.upload || isUsualUpload(reading));
}

function near(peers: Readings, key: 'id' | 'upload', factor: number): Test {
  const numbers = peers.map((peer) => Number(peer[key])).filter(Boolean);
  const low = numbers.reduce((a, b) => Math.min(a, b), Infinity) / factor;
  const high = numbers.reduce((a, b) => Math.max(a, b), 0) * factor;
  return (reading) => low <= Number(reading[key]) && Number(reading[key]) <= high;
}
