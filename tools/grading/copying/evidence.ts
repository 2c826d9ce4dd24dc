// Puts findings into words. They say what is alike, and leave the reason to a person.
import { plural } from '../../shared/text';
import { oneLine } from '../row';
import type { Finding, Task } from './job';
import type { Copying, Match, Party } from './match';
import type { Side } from './sides';

const MOST_NAMED = 10;

export class Evidence {
  private readonly matches: Match[] = [];
  private readonly concerns = new Map<string, string[]>();
  private readonly notes: string[] = [];

  note(text: string): void {
    this.notes.push(text);
  }

  /** Today's reference is the first side, and the measure of the task's size. */
  add(task: Task, sides: readonly Side[], findings: readonly Finding[]): void {
    const title = task.track ? `${task.kataId} (${task.track} track)` : task.kataId;
    if (!findings[0].isEnough) {
      this.note(
        `${title}: not compared. What was assigned takes so little code that independent solutions can be alike.`,
      );
      return;
    }
    this.addNotes(title, sides, findings);
    this.addMatches(task, sides, findings);
    findings.forEach(({ closest, more }, index) => {
      if (closest.length === 0) return;
      const likes = closest.map(
        ({ other, share }) => `${Math.round(share * 100)}% with ${sides[other].label}`,
      );
      const rest = more > 0 ? `, and much with ${plural(more, 'other submission')}` : '';
      const concern = `${title} has code in common: ${likes.join(', ')}${rest}. The report shows it side by side.`;
      for (const id of sides[index].studentIds) {
        this.concerns.set(id, [...(this.concerns.get(id) ?? []), concern]);
      }
    });
  }

  summary(): Copying {
    const { concerns, notes } = this;
    return { matches: this.matches.toSorted((a, b) => b.share - a.share), concerns, notes };
  }

  private addMatches(
    { kataId, track }: Task,
    sides: readonly Side[],
    findings: readonly Finding[],
  ): void {
    findings.forEach(({ closest }, index) => {
      for (const { other, share, passages } of closest) {
        const isListed =
          other < index && findings[other].closest.some((each) => each.other === index);
        if (isListed) continue;
        const [left, right] = [sides[index], sides[other]].map(partyOf);
        this.matches.push({ kataId, ...(track && { track }), left, right, share, passages });
      }
    });
  }

  private addNotes(title: string, sides: readonly Side[], findings: readonly Finding[]): void {
    const count = (kind: Party['kind'], isEnough: boolean): number =>
      sides.filter((side, index) => side.kind === kind && findings[index].isEnough === isEnough)
        .length;
    const [compared, short, past] = [
      count('student', true),
      count('student', false),
      count('past', true),
    ];
    const others =
      past > 0
        ? `each other, the reference and ${past} from past terms`
        : 'each other and the reference';
    const rest = short > 0 ? ` ${short} more had too little code to tell.` : '';
    this.note(`${title}: compared ${plural(compared, 'submission')} with ${others}.${rest}`);

    const unread = findings.flatMap((finding, index) =>
      finding.unread.length > 0
        ? [`${oneLine(finding.unread.join(', '), 120)} of ${sides[index].label}`]
        : [],
    );
    if (unread.length === 0) return;
    const unnamed =
      unread.length > MOST_NAMED ? `; and files of ${unread.length - MOST_NAMED} more` : '';
    this.note(
      `${title}: too large or too deeply nested to compare: ${unread.slice(0, MOST_NAMED).join('; ')}${unnamed}.`,
    );
  }
}

function partyOf({ kind, id, name, dir }: Side): Party {
  return { kind, id, name, dir };
}
