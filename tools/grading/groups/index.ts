// From what was handed in to the people who get a grade for it.
import type { Settings } from '../../assignment/settings';
import type { Submission } from '../../intake';
import type { Gradebook } from '../gradebook';

/** One for each person, with those in the gradebook who handed nothing in. */
export function seatClass(
  handedIn: readonly Submission[],
  { gradebook }: { settings: Settings; gradebook?: Gradebook; onNote: (note: string) => void },
): Submission[] {
  if (!gradebook) return [...handedIn];
  const { platform, people } = gradebook;
  const absent = gradebook.absent(handedIn).map(({ id, name }): Submission => {
    return { id, name, platform, outcome: 'missing', notes: [], concerns: [] };
  });
  // A Canvas download runs a name together, as in "doejane". Its gradebook spells it out.
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const named = handedIn.map((each) =>
    each.platform === 'canvas' ? { ...each, name: names.get(each.id) ?? each.name } : each,
  );
  return [...named, ...absent];
}
