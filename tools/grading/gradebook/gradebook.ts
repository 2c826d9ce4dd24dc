import { UserError } from '../../shared/user-error';
import type { Student } from '../../intake';
import { withComment } from './comments';
import type { Layout, Seat } from './layout';
import { type Change, type Sheet, textAt } from './sheet';

const NO_COMMENTS =
  'No comments were filled in, because no column "Feedback comments" was found. Turn on that ' +
  'feedback type in the assignment, or switch Moodle to English, and download the worksheet again.';

/** Both hold other people's text: escape them for each output. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

export type Who = Pick<Student, 'id' | 'name' | 'platform'>;

export interface Grade extends Who {
  /** From 0 to 100, and not rounded. `null` leaves the cell as it is. */
  readonly score: number | null;
  /** Plain text, for a gradebook that has a column for it. It is written only with a score. */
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

/** An instructor's export from Canvas or Moodle. People are matched by id, and never by name. */
export class Gradebook {
  readonly platform: Layout['platform'];
  /** The heading of the column that is filled. */
  readonly column: string;
  readonly people: readonly Seat[];
  readonly ids: ReadonlySet<string>;
  readonly hasGroups: boolean;
  readonly tellsLateness: boolean;
  private readonly byId: ReadonlyMap<string, Seat>;
  private readonly byLogin = new Map<string, Seat[]>();
  private readonly assigned = new Map<string, Seat | undefined>();
  private readonly decimalMark: string;

  constructor(
    private readonly sheet: Sheet,
    private readonly layout: Layout,
  ) {
    this.platform = layout.platform;
    this.column = textAt(layout.header, layout.column);
    this.people = layout.seats;
    this.ids = new Set(layout.seats.map(({ id }) => id));
    this.hasGroups = layout.hasGroups === true;
    this.tellsLateness = layout.tellsLateness === true;
    this.byId = new Map(layout.seats.map((seat) => [seat.id, seat]));
    for (const seat of layout.seats) {
      for (const login of seat.logins.map((each) => each.toLowerCase())) {
        this.byLogin.set(login, [...(this.byLogin.get(login) ?? []), seat]);
      }
    }
    const shown = layout.numbers.map((text) => /\d([.,])\d\d?$/.exec(text)?.[1]).find(Boolean);
    this.decimalMark = shown ?? (sheet.separator === ';' ? ',' : '.');
  }

  /** The one row that fits. Gradescope's numbers are never compared with this platform's own. */
  seatOf({ id, platform }: Omit<Who, 'name'>, logins: readonly string[] = []): Seat | undefined {
    if (platform === this.platform) return this.byId.get(id);
    const withLogin = (login: string): Seat[] => this.byLogin.get(login.toLowerCase()) ?? [];
    const fitting = [
      ...(platform === 'folders' ? [this.byId.get(id) ?? [], withLogin(id)] : []),
      ...(platform === 'gradescope' ? [id, ...logins].map(withLogin) : []),
    ];
    const [seat, ...others] = new Set(fitting.flat());
    return others.length === 0 ? seat : undefined;
  }

  /** Settles which row, if any, `fill` gives the grade with this id. */
  assign(id: string, seat: Seat | undefined): void {
    this.assigned.set(id, seat);
  }

  /** The same number means different people on different platforms. */
  checkPlatform(students: readonly Who[]): void {
    const foreign = students.filter(
      ({ platform }) => ![this.platform, 'folders', 'gradescope'].includes(platform),
    );
    if (foreign.length <= students.length / 2) return;
    const title = (name: string): string => name[0].toUpperCase() + name.slice(1);
    throw new UserError(
      `The work is from ${title(foreign[0].platform)} and the gradebook from ${title(this.platform)}, so their ids do not match.`,
    );
  }

  fill(grades: readonly Grade[]): Filled {
    const scored = new Map<Seat, Grade[]>();
    const notInGradebook: Who[] = [];
    for (const grade of grades) {
      const { id, name, platform, score } = grade;
      const seat = this.assigned.has(id) ? this.assigned.get(id) : this.seatOf(grade);
      if (!seat) notInGradebook.push({ id, name, platform });
      else if (score !== null) scored.set(seat, [...(scored.get(seat) ?? []), grade]);
    }

    const { column, seats, commentColumn } = this.layout;
    const changes: Change[] = [];
    const notGraded: Person[] = [];
    const notes: string[] = [];
    if (this.platform === 'moodle' && commentColumn === undefined) {
      if (grades.some(({ comment }) => comment)) notes.push(NO_COMMENTS);
    }
    for (const seat of seats) {
      const { id, name, row } = seat;
      const own = scored.get(seat) ?? [];
      const [score = null, ...others] = new Set(own.map((grade) => grade.score));
      const before = textAt(row, column);
      const who = `${name} (${id})`;
      const obstacle =
        others.length > 0 ? 'has several submissions with different scores' : seat.lock;
      if (score === null || obstacle) {
        notGraded.push({ id, name });
        if (obstacle) notes.push(`${who} ${obstacle}. The cell was left as it is.`);
        else if (before) notes.push(`${who} has no score, and keeps the grade ${before}.`);
        continue;
      }
      const points = pointsFor(score, seat.points);
      const text = String(points).replace('.', this.decimalMark);
      if (before && Number(before.replace(',', '.')) !== points) {
        notes.push(`${who} had the grade ${before}, and now has ${text}.`);
      }
      changes.push({ row, column, text });

      const [{ comment }] = own;
      if (!comment || commentColumn === undefined) continue;
      const cell = withComment(textAt(row, commentColumn), comment, this.sheet.isUnicode);
      changes.push({ row, column: commentColumn, text: cell.html });
      if (cell.keepsEdited)
        notes.push(`${who} has an earlier comment that was edited, so it was kept.`);
    }
    return {
      bytes: this.sheet.with(changes),
      written: seats.length - notGraded.length,
      notInGradebook,
      notGraded,
      notes,
    };
  }
}

function pointsFor(score: number, possible: number): number {
  // Without the noise of binary fractions, an exact half always goes up.
  const hundredths = Math.round(Number((score * possible).toPrecision(12)));
  // Moodle drops a grade that is over the maximum, even by rounding.
  return Math.min(possible, hundredths / 100);
}
