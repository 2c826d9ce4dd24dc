// When a submission came in, from Gradescope's submission_metadata.json.
import fs from 'node:fs';
import { z } from 'zod';
import { type Lateness, latenessOf, type LatePolicy } from '../../assignment/late';

const time = z.iso.datetime({ offset: true });
const dates = z.object({ due_date: time.nullish() }).nullish();
const schema = z.object({
  created_at: time,
  assignment: dates,
  /** Each has their own dates, which an extension moves. */
  users: z.array(z.object({ assignment: dates })).nullish(),
});

/** Without a policy, Gradescope's own late flag is all that is needed. A trial has no such file. */
export function latenessIn(file: string, policy: LatePolicy | undefined): Lateness | undefined {
  if (!policy || !fs.existsSync(file)) return undefined;
  const {
    created_at: at,
    assignment,
    users,
  } = schema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  const usual = assignment?.due_date;
  // A group has the latest of its members' deadlines.
  const own = (users ?? []).flatMap((user) => user.assignment?.due_date ?? usual ?? []);
  const due = own.toSorted((a, b) => Date.parse(a) - Date.parse(b)).at(-1) ?? usual;
  if (!due) return latenessOf({ at }, [], policy);
  const minutesLate = Math.max(0, (Date.parse(at) - Date.parse(due)) / 60_000);
  return latenessOf({ at, minutesLate, isLate: minutesLate > 0 }, [], policy);
}
