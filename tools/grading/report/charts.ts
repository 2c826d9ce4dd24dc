// How the class did as a whole.
import { plural } from '../../shared/text';
import { type ClassSummary, scoresOf } from '../output/class-summary';
import { failureHtml, ruleTitle } from './failures';
import { type Content, list, type Markup, markup, tag } from './html';
import { FROM_OVERVIEW, ruleAnchor, studentFile, unitFile } from './links';
import { type Misses, wrongCount } from './misses';
import { finishers, type Unit } from './units';

const RULES_SHOWN = 8;

/** Bands of ten points. Full marks get a band of their own. */
export function distribution({ rows }: ClassSummary): Markup {
  const final = scoresOf(rows);
  const scores = final.length > 0 ? final : rows.flatMap(({ score }) => score.soFar ?? []);
  const counts = Array<number>(11).fill(0);
  for (const score of scores) counts[Math.floor(score / 10)]++;
  const most = Math.max(1, ...counts);
  const bars = counts.map((count, band) => {
    const range = band === 10 ? '100' : `${band * 10} to under ${band * 10 + 10}`;
    return markup`<li title="${range}: ${plural(count, 'student')}">
<div><b>${count}</b><i style="height:${percent(count, most * 1.15)}"></i></div>
<span>${band === 10 ? '100' : `${band * 10}+`}</span></li>`;
  });
  return markup`<section id="distribution"><h2>Scores${scores.length > final.length && ' so far, without the marks'}</h2>
<p class="quiet">Students in each band. Those with no score are left out.</p>
<ol class="histogram">${bars}</ol></section>`;
}

export function missedRules({ rows, katas }: ClassSummary, misses: Misses): Markup {
  const graded = rows.filter(({ outcome }) => outcome === 'graded').length;
  const lines = misses.most(RULES_SHOWN).map((rule) => {
    const { unit, spec } = rule;
    const [wrong, unwritten] = [wrongCount(rule), rule.missedBy.todo.length];
    return markup`<tr>
<td><a href="${FROM_OVERVIEW}${unitFile(unit)}#${ruleAnchor(unit, spec.id)}">${ruleTitle(spec)}</a>${tag(`${katas.length > 1 ? `${unit.kata.id}, ` : ''}step ${unit.label}`)}
${bar(graded, { wrong, unwritten })}</td>
<td class="number">${wrong}</td><td class="number quiet">${unwritten}</td></tr>`;
  });
  const table = markup`<table>
<thead><tr><th>Core rule, of ${graded} graded</th>
<th class="number"><i class="key wrong"></i>Wrong</th>
<th class="number"><i class="key unwritten"></i>Unwritten</th></tr></thead>
<tbody>${lines}</tbody></table>`;
  return markup`<section id="missed"><h2>Rules most often missed</h2>
${lines.length > 0 ? table : markup`<p class="quiet">None.</p>`}</section>`;
}

export function stepsSection({ rows }: ClassSummary, units: readonly Unit[]): Markup {
  const items = units.map((unit) => {
    const { passed, total } = finishers(unit, rows);
    return markup`<span><a href="${FROM_OVERVIEW}${unitFile(unit)}">${unit.name}</a>${unit.isStretch && tag('stretch')}</span>
<span class="quiet number">${passed} of ${total}</span>${bar(total, { done: passed })}`;
  });
  return markup`<section id="steps"><h2>Who finished each step</h2>
<p class="quiet">Open a step to see all of its rules, and who missed each.</p>${list(items, 'progress')}</section>`;
}

export function exampleFailures(misses: Misses): Content {
  const folds = misses
    .most(RULES_SHOWN)
    .flatMap(({ unit, example }) => (example ? [{ unit, ...example }] : []))
    .map(
      ({ unit, student, result }, index) => markup`<details${index === 0 && markup` open`}>
<summary>${ruleTitle(result)}</summary>${failureHtml(result)}
<p><a href="${FROM_OVERVIEW}${studentFile(student)}#${ruleAnchor(unit, result.id)}">See it in this student's code</a></p></details>`,
    );
  return (
    folds.length > 0 &&
    markup`<section id="examples"><h2>How they went wrong</h2>
<p class="quiet">One student's failure for each rule that is most often missed.</p>${folds}</section>`
  );
}

/** `parts` has a count for each class of overview.css. */
function bar(whole: number, parts: Readonly<Record<string, number>>): Markup {
  return markup`<div class="bar">${Object.entries(parts).map(
    ([kind, count]) => markup`<i class="${kind}" style="width:${percent(count, whole)}"></i>`,
  )}</div>`;
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / (whole || 1)).toFixed(1)}%`;
}
