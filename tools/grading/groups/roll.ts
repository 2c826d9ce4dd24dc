// Everyone whom the download, the gradebook or the list of groups knows of, each of them once.
import type { Person, Platform, Submission } from '../../intake';
import { closest } from '../../shared/suggest';
import type { Gradebook, Seat } from '../gradebook';
import { quote } from '../gradebook/layout';
import { oneLine } from '../row';
import type { ListedMember } from './list';

export interface Classmate extends Person {
  name: string;
  readonly platform: Platform;
  readonly seat?: Seat;
  /** What they handed in, alone or with others. */
  readonly works: Submission[];
}

export class Roll {
  readonly all: Classmate[] = [];
  private readonly bySeat = new Map<Seat, Classmate>();
  private readonly byId = new Map<string, Classmate>();
  private readonly byLogin = new Map<string, Set<Classmate>>();

  /**
   * @param handedIn Work that is named after a person.
   * @param reserved The ids of other work, such as a Moodle group's, which nobody may share.
   */
  constructor(
    handedIn: readonly Submission[],
    readonly reserved: ReadonlySet<string>,
    gradebook?: Gradebook,
  ) {
    for (const work of handedIn) {
      const { platform, submitters: [first, ...others] = [] } = work;
      for (const person of [{ ...first, id: work.id, name: work.name }, ...others]) {
        const seat = gradebook?.seatOf({ id: person.id, platform }, person.logins);
        // A Canvas download runs a name together, as in "doejane". Its gradebook spells it out.
        const name = platform === 'canvas' && seat ? seat.name : person.name;
        const known = this.byId.get(person.id) ?? (seat && this.bySeat.get(seat));
        const classmate = known ?? this.add({ ...person, name, platform, seat });
        this.byId.set(person.id, classmate);
        classmate.works.push(work);
      }
    }
    for (const seat of gradebook?.people ?? []) {
      if (!gradebook || this.bySeat.has(seat)) continue;
      this.add({ id: seat.id, name: seat.name, platform: gradebook.platform, seat });
    }
  }

  at(seat: Seat): Classmate | undefined {
    return this.bySeat.get(seat);
  }

  withId(id: string): Classmate | undefined {
    return this.byId.get(id);
  }

  /** Everyone whom an entry of the list could mean. An id comes before a login. */
  find({ id, canvasLogins }: ListedMember): Classmate[] {
    const holder = this.byId.get(id);
    const isSameKind = !canvasLogins || ['canvas', 'folders'].includes(holder?.platform ?? '');
    if (holder && isSameKind) return [holder];
    const logins = canvasLogins ?? [id];
    const found = new Set(
      logins.flatMap((each) => [...(this.byLogin.get(each.toLowerCase()) ?? [])]),
    );
    if (found.size > 0) return [...found];
    return this.all.filter(({ seat }) => !canvasLogins && seat?.id === id);
  }

  add(person: Omit<Classmate, 'works'>): Classmate {
    const prefix = person.platform === 'moodle' ? 'participant' : person.platform;
    let { id } = person;
    while (this.byId.has(id) || this.reserved.has(id)) id = `${prefix}-${id}`;
    const classmate = { ...person, id, works: [] };
    this.all.push(classmate);
    this.byId.set(id, classmate);
    if (person.seat) this.bySeat.set(person.seat, classmate);
    // Canvas's and Moodle's own numbers mean nothing elsewhere.
    const own = ['canvas', 'moodle'].includes(person.platform) ? [] : [person.id];
    for (const login of [...own, ...loginsOf(classmate)].map((each) => each.toLowerCase())) {
      this.byLogin.set(login, (this.byLogin.get(login) ?? new Set<Classmate>()).add(classmate));
    }
    return classmate;
  }
}

function loginsOf({ logins = [], seat }: Classmate): string[] {
  return [...logins, ...(seat?.logins ?? [])];
}

/** A question that names the id or login, among these people's, which is most like this one. */
export function suggestionFor(id: string, among: readonly Classmate[]): string {
  const owners = new Map(
    among.flatMap((each) => [each.id, ...loginsOf(each)].map((key) => [key.toLowerCase(), each])),
  );
  const guess = closest(id, [...owners.keys()]);
  if (!guess) return '';
  const name = owners.get(guess)?.name ?? guess;
  return ` Did you mean ${quote(guess)}${name.toLowerCase() === guess ? '' : ` (${oneLine(name)})`}?`;
}
