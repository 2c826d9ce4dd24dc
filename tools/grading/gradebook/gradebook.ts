import { UserError } from '../../shared/user-error';
import type { Student } from '../../intake';
import type { Layout, Seat } from './layout';
import { type Change, type Sheet, textAt } from './sheet';

const PARTICIPANT = 'participant-';

/** Both hold other people's text: escape them for each output. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

export type Who = Pick<Student, 'id' | 'name' | 'platform'>;

export interface Grade extends Who {
  /** From 0 to 100. `null` leaves the cell as it is. */
  readonly score: number | null;
  /** Plain text, for a gradebook that has a column for it. */
  readonly comment?: string;
}

export interface Filled {
  /** The export with the grades in it, and every other byte as it was. */
  readonly bytes: Buffer;
  readonly written: number;
  readonly notInGradebook: Who[];
  /** The people in the gradebook who were given no score. */
  readonly notGraded: Person[];
  readonly notes: string[];
}

/** An instructor's export from Canvas or Moodle. People are matched by id, and groups by name. */
export class Gradebook {
  readonly platform: Layout['platform'];
  /** The heading of the column that is filled. */
  readonly column: string;
  readonly people: readonly Person[];
  private readonly byId: ReadonlyMap<string, Seat>;
  private readonly byLogin = new Map<string, Set<Seat>>();
  /** By the folded name of a group, its members under each spelling of that name. */
  private readonly byGroup = new Map<string, Map<string, Seat[]>>();
  private readonly decimalMark: string;

  constructor(
    private readonly sheet: Sheet,
    private readonly layout: Layout,
  ) {
    this.platform = layout.platform;
    this.column = textAt(layout.header, layout.column);
    this.people = layout.seats.map(personAt);
    this.byId = new Map(layout.seats.map((seat) => [seat.id, seat]));
    for (const seat of layout.seats) {
      for (const login of [seat.id, ...seat.logins].map((each) => each.toLowerCase())) {
        this.byLogin.set(login, (this.byLogin.get(login) ?? new Set<Seat>()).add(seat));
      }
      for (const group of seat.groups ?? []) {
        const spellings = this.byGroup.get(folded(group)) ?? new Map<string, Seat[]>();
        spellings.set(group, [...(spellings.get(group) ?? []), seat]);
        this.byGroup.set(folded(group), spellings);
      }
    }
    const shown = layout.numbers.map((text) => /\d([.,])\d\d?$/.exec(text)?.[1]).find(Boolean);
    this.decimalMark = shown ?? (sheet.separator === ';' ? ',' : '.');
  }

  /** The people in the gradebook who are not among these students. */
  absent(students: readonly Who[]): Person[] {
    this.checkPlatform(students);
    const isOfGroups = this.isOfGroups(students);
    const present = new Set(students.flatMap((student) => this.seatsOf(student, isOfGroups)));
    // A group's number can be a person's too, and an adjustment must not reach both.
    const taken = new Set(students.map(({ id }) => id));
    const isShared = (id: string): boolean => this.platform === 'moodle' && taken.has(id);
    return this.layout.seats
      .filter((seat) => !present.has(seat))
      .map(({ id, name }) => ({ id: isShared(id) ? PARTICIPANT + id : id, name }));
  }

  fill(grades: readonly Grade[]): Filled {
    this.checkPlatform(grades);
    const isOfGroups = this.isOfGroups(grades);
    const scores = new Map<Seat, number[]>();
    const notInGradebook: Who[] = [];
    for (const { id, name, platform, score } of grades) {
      const found = this.seatsOf({ id, name, platform }, isOfGroups);
      if (found.length === 0) notInGradebook.push({ id, name, platform });
      if (score === null) continue;
      for (const seat of found) scores.set(seat, [...(scores.get(seat) ?? []), score]);
    }

    const { column, seats } = this.layout;
    const changes: Change[] = [];
    const notGraded: Person[] = [];
    const notes: string[] = [];
    for (const seat of seats) {
      const [score, ...others] = new Set(scores.get(seat));
      const before = textAt(seat.row, column);
      const who = `${seat.name} (${seat.id})`;
      const obstacle =
        others.length > 0 ? 'has several submissions with different scores' : seat.lock;
      if (score === undefined || obstacle) {
        notGraded.push(personAt(seat));
        if (obstacle) notes.push(`${who} ${obstacle}. The cell was left as it is.`);
        else if (before) notes.push(`${who} has no score, and keeps the grade ${before}.`);
        continue;
      }
      // Moodle drops a grade that is over the maximum, even by rounding.
      const points = Math.min(seat.points, Math.round(score * seat.points) / 100);
      const text = String(points).replace('.', this.decimalMark);
      if (before && Number(before.replace(',', '.')) !== points) {
        notes.push(`${who} had the grade ${before}, and now has ${text}.`);
      }
      changes.push({ row: seat.row, column, text });
    }
    return {
      bytes: this.sheet.with(changes),
      written: changes.length,
      notInGradebook,
      notGraded,
      notes,
    };
  }

  private isOfGroups(students: readonly Who[]): boolean {
    const isGroup = ({ name, platform }: Who): boolean =>
      platform === 'moodle' && this.byGroup.has(folded(name));
    return this.layout.hasGroups === true || students.some(isGroup);
  }

  /** Moodle gives a group's folder the group's id, which says nothing about who is in it. */
  private seatsOf(who: Who, isOfGroups: boolean): Seat[] {
    const seat = this.seatOf(who);
    if (!isOfGroups || who.platform !== 'moodle') return seat ? [seat] : [];
    const name = folded(who.name);
    const spellings = this.byGroup.get(name);
    if (!spellings) return seat && isNamed(seat, name) ? [seat] : [];
    const [first, ...others] = spellings.values();
    return spellings.get(who.name) ?? (others.length === 0 ? first : []);
  }

  private seatOf({ id, platform }: Who): Seat | undefined {
    if (platform === this.platform) return this.byId.get(id.replace(PARTICIPANT, ''));
    if (platform !== 'folders') return undefined;
    const [seat, ...others] = this.byLogin.get(id.toLowerCase()) ?? [];
    return others.length === 0 ? seat : undefined;
  }

  /** The same number means different people on different platforms. */
  private checkPlatform(students: readonly Who[]): void {
    const foreign = students.filter(
      ({ platform }) => platform !== this.platform && platform !== 'folders',
    );
    if (foreign.length <= students.length / 2) return;
    const title = (name: string): string => name[0].toUpperCase() + name.slice(1);
    throw new UserError(
      `The work is from ${title(foreign[0].platform)} and the gradebook from ${title(this.platform)}, so their ids do not match.`,
    );
  }
}

/** Moodle drops some characters from the name of a folder. */
function folded(name: string): string {
  return (
    name
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '') || name
  );
}

/** Before Moodle 4.1, each member had a folder, with their own name and id. */
function isNamed(seat: Seat, foldedName: string): boolean {
  return seat.name.split(/\s+/).every((word) => foldedName.includes(folded(word)));
}

function personAt({ id, name }: Seat): Person {
  return { id, name };
}
