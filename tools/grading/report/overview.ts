// report.html: the class at a glance. It can be read without the pages that it links to.
import { plural } from '../../shared/text';
import { averagesOf, type ClassSummary, reasonsToLook, scoresOf } from '../output/class-summary';
import { REPORT_FILES } from '../output/out-folder';
import { distribution, exampleFailures, missedRules, stepsSection } from './charts';
import { heatMap, heatMapStyle } from './heat-map';
import { list, type Markup, markup } from './html';
import { copyingSection } from './matches';
import { method } from './method';
import type { Misses } from './misses';
import { asset, pageHtml } from './page';
import { gradebookSection, isAwaited, lateSection, movedSection, needsALook } from './people';
import type { Unit } from './units';

export function overviewPage(
  summary: ClassSummary,
  units: readonly Unit[],
  misses: Misses,
): string {
  const { source, katas, rows, protection, warnings } = summary;
  const title = `Grades: ${katas.map((kata) => kata.title).join(', ')}`;
  const cautions = [...(protection.kind === 'guards' ? [protection.description] : []), ...warnings];
  return pageHtml({
    title,
    head: markup`<style>${asset('overview.css')}</style>${heatMapStyle(units)}`,
    header: markup`<h1>${title}</h1>
<p class="quiet">${plural(rows.length, 'student')} from <bdi>${source}</bdi>. For instructors only: it shows hidden specs.
Names, steps and rules open pages in the ${REPORT_FILES} folder. <a href="#students">Find a student</a></p>`,
    main: markup`${list(cautions, 'cautions')}
${figures(summary)}
<div class="pair">${distribution(summary)}${missedRules(summary, misses)}</div>
${movedSection(summary)}
${needsALook(summary)}
${copyingSection(summary)}
${lateSection(summary)}
${gradebookSection(summary)}
${stepsSection(summary, units)}
${exampleFailures(misses)}
${heatMap(summary, units)}
${method(summary, units)}`,
    script: 'script.html',
  });
}

function figures({ rows, copying }: ClassSummary): Markup {
  const scores = scoresOf(rows);
  const { median = '–', mean = '–' } = scores.length > 0 ? averagesOf(scores) : {};
  const awaited = rows.filter(isAwaited).length;
  const ifAny = (label: string, count: number, target: string): (string | number)[][] =>
    count > 0 ? [[label, count, target]] : [];
  const all = [
    ['Scored', scores.length, 'students'],
    ...ifAny('Await marks', awaited, 'students'),
    ['Median', median, 'distribution'],
    ['Mean', mean, 'distribution'],
    ['No score', rows.length - scores.length - awaited, 'look'],
    ['Need a look', rows.filter((row) => reasonsToLook(row).length > 0).length, 'look'],
    ...ifAny('Late', rows.filter(({ lateness }) => lateness).length, 'late'),
    ...ifAny('Similar code', copying.matches.length, 'copying'),
  ];
  return markup`<nav class="figures" aria-label="Figures">${all.map(
    ([label, value, target]) => markup`<a href="#${target}"><b>${value}</b> ${label}</a>`,
  )}</nav>`;
}
