import { beforeSteps, type Kata, readPage, type Step, stepSections } from '../../course';

/** What to read for one step, as Markdown. */
export interface Brief {
  /** What a track's page says before the step. The tests track has no steps of its own. */
  readonly introduction: string;
  readonly body: string;
  /** The page that teaches what the step needs. */
  readonly lesson: string;
}

export function briefOf({ id, track }: Kata, { number }: Step): Brief {
  const page = track === 'design' ? 'design.md' : 'brief.md';
  const body = stepSections(id, page).get(number)?.body ?? '';
  if (track === 'tests') {
    return { introduction: readPage(id, 'tests.md'), body, lesson: 'docs/testing.md' };
  }
  const introduction = track && number === 1 ? beforeSteps(id, 'design.md') : '';
  return { introduction, body, lesson: `docs/${id}/lesson.md` };
}
