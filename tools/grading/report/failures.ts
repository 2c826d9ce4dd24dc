// What a failure shows.
import type { Board, Frame, Location, SpecResult } from '../../runner';
import { whereabouts } from '../../runner/section-lines';
import { type Section, sectionsOf } from '../../runner/sections';
import { type Markup, markup, prose, tag } from './html';

export function ruleTitle({
  group,
  title,
  hidden,
}: Pick<SpecResult, 'group' | 'title' | 'hidden'>): Markup {
  return markup`${group && markup`<span class="quiet">${group} › </span>`}${title}${hidden && tag('hidden')}`;
}

/** The report is the instructor's alone, so a hidden spec shows as much as any other. */
export function failureHtml(spec: SpecResult): Markup {
  const { cause, details } = sectionsOf({ ...spec, hidden: undefined });
  return markup`${[...cause, ...details].map(sectionHtml)}`;
}

export function sectionHtml(section: Section): Markup {
  if ('text' in section) return markup`<pre>${section.text}</pre>`;
  if ('boards' in section)
    return markup`<div class="boards">${section.boards.map(boardHtml)}</div>`;
  if ('diagnosis' in section) {
    const { diagnosis } = section;
    return markup`<div class="diagnosis">${placeHtml(diagnosis)}<p>${prose(diagnosis.message)}</p>
<p class="quiet">See ${diagnosis.link}</p></div>`;
  }
  const body =
    'lines' in section
      ? markup`<pre>${section.lines.join('\n')}</pre>`
      : section.places.map(placeHtml);
  return markup`<div class="part">${section.heading && markup`<p>${section.heading}</p>`}${body}</div>`;
}

function placeHtml(place: Location & Partial<Frame>): Markup {
  return markup`<pre><span class="quiet">${place.file}:${place.line}  ${whereabouts(place)}</span>${place.source && `\n  ${place.source}`}</pre>`;
}

function boardHtml({ title, lines, cells, rowLabels, columnLabels, marks = [] }: Board): Markup {
  if (cells.length === 0) return markup`<pre>${[title ?? '', ...lines].join('\n')}</pre>`;
  const square = (text: string, row: number, column: number): Markup => {
    const isMarked = marks.some((mark) => mark.row === row && mark.column === column);
    const kind = isMarked ? 'marked' : text === '' && 'none';
    return markup`<td${kind && markup` class="${kind}"`}>${text === '.' ? '' : text}</td>`;
  };
  const label = (text = ''): Markup => markup`<td class="label">${text}</td>`;
  const rows = cells.map(
    (texts, row) =>
      markup`<tr>${rowLabels && label(rowLabels[row])}${texts.map((text, column) => square(text, row, column))}</tr>`,
  );
  return markup`<table class="board">${title && markup`<caption>${title}</caption>`}${rows}
${columnLabels && markup`<tr>${rowLabels && label()}${columnLabels.map((text) => label(text))}</tr>`}</table>`;
}
