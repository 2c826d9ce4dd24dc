// One step or track: each of its rules, and who missed it.
import type { Status } from '../../runner';
import { plural } from '../../shared/text';
import { oneLine, type Row } from '../row';
import { failureHtml, ruleTitle } from './failures';
import { type Content, list, type Markup, markup, tag } from './html';
import { ruleAnchor, studentFile } from './links';
import type { Rule } from './misses';
import { pageHtml } from './page';
import { finishers, statusText, type Unit } from './units';

/** A longer list of names starts folded. */
const MAX_OPEN = 60;

export interface Roll {
  readonly rows: readonly Row[];
  /** By id. Made once, since a name may be listed under every rule. */
  readonly entries: ReadonlyMap<string, { readonly file: Markup; readonly name: Markup }>;
}

export function rollOf(rows: readonly Row[]): Roll {
  const uses = new Map<string, number>();
  for (const { name } of rows) uses.set(name, (uses.get(name) ?? 0) + 1);
  const entries = rows.map(({ id, name }) => {
    const text = oneLine(uses.get(name) === 1 ? name : `${name} (${id})`, 120);
    return [id, { file: markup`${studentFile(id)}`, name: markup`<bdi>${text}</bdi>` }] as const;
  });
  return { rows, entries: new Map(entries) };
}

export function rulesPage(unit: Unit, rules: readonly Rule[], roll: Roll, pager: Markup): string {
  const { passed, total } = finishers(unit, roll.rows);
  const unfinished = roll.rows.flatMap((row) => {
    const count = unit.tallyOf(row);
    if (!count || count.passed === count.total) return [];
    return [
      markup`${linkTo(row.id, 'steps', roll)} <span class="quiet">${count.passed}/${count.total}</span>`,
    ];
  });
  return pageHtml({
    title: unit.name,
    header: markup`${pager}<h1>${unit.name}</h1>
<p class="quiet">${passed} of ${plural(total, 'graded student')} finished it.</p>`,
    main: markup`<section id="unfinished"><h2>Who has not finished it (${unfinished.length})</h2>
${list(unfinished, 'names') || markup`<p class="quiet">Nobody.</p>`}</section>
<section id="rules"><h2>Rule by rule</h2>${rules.map((rule) => ruleHtml(rule, roll))}</section>`,
  });
}

function ruleHtml({ unit, spec, missedBy, example }: Rule, roll: Roll): Markup {
  const anchor = ruleAnchor(unit, spec.id);
  const groups = (Object.entries(missedBy) as [Status, string[]][])
    .filter(([, ids]) => ids.length > 0)
    .map(
      ([status, ids]) => markup`<details${ids.length <= MAX_OPEN && markup` open`}>
<summary>${statusText(status, unit)} (${ids.length})</summary>
${list(
  ids.map((id) => linkTo(id, anchor, roll)),
  'inline',
)}</details>`,
    );
  return markup`<div class="rule" id="${anchor}"><h3>${ruleTitle(spec)}${groups.length === 0 && tag('nobody missed it', 'good')}</h3>${groups}
${example && markup`<details><summary>How it went for ${roll.entries.get(example.student)?.name}</summary>${failureHtml(example.result)}</details>`}</div>`;
}

function linkTo(id: string, anchor: string, { entries }: Roll): Content {
  const entry = entries.get(id);
  return entry && markup`<a href="${entry.file}#${anchor}">${entry.name}</a>`;
}
