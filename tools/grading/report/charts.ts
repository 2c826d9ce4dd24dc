import { plural } from '../../shared/text';
import { type ClassSummary, scoresOf } from '../output/class-summary';
import { type Markup, markup } from './html';

export const RULES_SHOWN = 8;

/** Bands of ten points. Full marks get a band of their own. */
export function distribution({ rows }: ClassSummary): Markup {
  const counts = Array<number>(11).fill(0);
  for (const score of scoresOf(rows)) counts[Math.floor(score / 10)]++;
  const most = Math.max(1, ...counts);
  const bars = counts.map((count, band) => {
    const range = band === 10 ? '100' : `${band * 10} to under ${band * 10 + 10}`;
    return markup`<li title="${range}: ${plural(count, 'student')}">
<div><b>${count}</b><i style="height:${percent(count, most * 1.1)}"></i></div>
<span>${band === 10 ? '100' : `${band * 10}+`}</span></li>`;
  });
  return markup`<section id="distribution"><h2>Scores</h2>
<p class="quiet">Students in each band. Those with no score are left out.</p>
<ol class="histogram">${bars}</ol></section>`;
}

export function missedRules({
  misses,
  rows,
  katas,
}: ClassSummary & { misses: import('../output/misses').Misses }): Markup {
  const graded = rows.filter(({ outcome }) => outcome === 'graded').length;
  const lines = misses.most(RULES_SHOWN).map(({ kataId, spec, wrong, unwritten }) => {
    const place = [katas.length > 1 && kataId, `step ${spec.step}`, spec.hidden && 'hidden'];
    return markup`<tr>
<td><span class="quiet">${spec.group && `${spec.group} › `}</span>${spec.title}
<span class="tag">${place.filter(Boolean).join(', ')}</span></td>
<td><div class="bar"><i class="wrong" style="width:${percent(wrong, graded)}"></i><i class="unwritten" style="width:${percent(unwritten, graded)}"></i></div></td>
<td class="number">${wrong}</td><td class="number quiet">${unwritten}</td></tr>`;
  });
  const table = markup`<table>
<thead><tr><th>Core rule</th><th>Of ${graded} graded</th>
<th class="number"><i class="key wrong"></i>Wrong</th>
<th class="number"><i class="key unwritten"></i>Unwritten</th></tr></thead>
<tbody>${lines}</tbody></table>`;
  return markup`<section id="missed"><h2>Rules most often missed</h2>
${lines.length > 0 ? markup`<div class="wide">${table}</div>` : markup`<p class="quiet">None.</p>`}</section>`;
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
