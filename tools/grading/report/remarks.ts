// Everything that was found in one student's work, each with its place in their code.
import type { Marks } from '../../assignment/scoring';
import type { Diagnosis, SpecResult } from '../../runner';
import { plural } from '../../shared/text';
import { hashOf } from '../../assignment/hash';
import { failureHtml, ruleTitle } from './failures';
import { type Content, list, type Markup, markup, prose, tag } from './html';
import { ruleAnchor, unitFile } from './links';
import type { Place } from './placing';
import { statusText, type Unit } from './units';

const MAX_PROBLEMS = 200;

export interface Miss {
  readonly unit: Unit;
  readonly spec: SpecResult;
  readonly place?: Place;
}

export interface Remark {
  readonly place?: Place;
  /** Whether it is about code that is not written yet. */
  readonly isTodo?: boolean;
  /** `isFirst` is for the first failure at its place. */
  html(isFirst: boolean): Markup;
}

/** Specs that stopped at one place with one message have one cause. */
export function byCause(misses: readonly Miss[]): Miss[][] {
  const causes = new Map<string, Miss[]>();
  for (const miss of misses) {
    const { status, message, hidden, location, calls } = miss.spec;
    // Two wrong answers may read alike, and be about different calls.
    const key = JSON.stringify([miss.place, status, message, hidden, location ? [] : calls]);
    if (!causes.get(key)?.push(miss)) causes.set(key, [miss]);
  }
  return [...causes.values()];
}

export function placeText({ file, from }: Place): string {
  return `${file}:${from}`;
}

export function failureRemark(misses: readonly Miss[]): Remark {
  const [{ unit, spec, place }, ...others] = misses;
  const isTodo = spec.status === 'todo';
  const anchors = misses.map(
    (miss) => markup`<span id="${ruleAnchor(miss.unit, miss.spec.id)}"></span>`,
  );
  const body = markup`${failureHtml({ ...spec, diagnoses: undefined })}
${spec.diagnoses?.map((each) => markup`<p>Perhaps because of ${mistakeLink(each)}.</p>`)}
${place?.about && markup`<p class="quiet">No line threw. This is shown at ${place.about}, which the spec seems to be about.</p>`}
<p><a href="${unitFile(unit)}#${ruleAnchor(unit, spec.id)}">Who else missed this rule</a> <span class="quiet">(${unit.name})</span></p>
${others.length > 0 && markup`<details><summary>${plural(others.length, 'more spec')} with the same message</summary>${list(others.map((miss) => ruleTitle(miss.spec)))}</details>`}`;
  return {
    place,
    isTodo,
    html: (
      isFirst,
    ) => markup`<details class="note ${spec.status}"${isFirst && !isTodo && markup` open`}>
<summary>${anchors}<b>${statusText(spec.status, unit)}:</b> ${ruleTitle(spec)}${
      others.length > 0 && tag(`and ${plural(others.length, 'more spec')}`)
    }</summary>${body}</details>`,
  };
}

/** Each named mistake once, however many specs it failed. */
export function mistakesIn(misses: readonly Miss[]): Diagnosis[] {
  const all = misses.flatMap(({ spec }) => spec.diagnoses ?? []);
  return [...new Map(all.map((each) => [`${each.file}:${each.line}:${each.kind}`, each])).values()];
}

export function mistakeLink(mistake: Diagnosis): Markup {
  const { kind, file, line } = mistake;
  return markup`<a href="#${mistakeAnchor(mistake)}">“${kind.replaceAll('-', ' ')}” at ${file}:${line}</a>`;
}

export function mistakeRemark(mistake: Diagnosis): Remark {
  const text = markup`${prose(mistake.message)} <span class="quiet">See ${mistake.link}</span>`;
  return lineRemark(mistake, 'Named mistake', text, mistakeAnchor(mistake));
}

/** Problems of style and of types, and tests that earn nothing. */
export function problemRemarks({ katas, styleProblems = [] }: Marks): Remark[] {
  const tests = katas.flatMap(({ tracks }) => tracks?.tests?.testProblems ?? []);
  const all = [
    ...tests.map((each) => lineRemark(each, 'Earns nothing', `${each.title}\n${each.message}`)),
    ...styleProblems.map((each) => lineRemark(each, `Style (${each.check})`, each.message)),
  ];
  const rest = all.length - MAX_PROBLEMS;
  const more = markup`<p>Not shown: ${plural(rest, 'more problem')}. The feedback file has them.</p>`;
  return rest > 0 ? [...all.slice(0, MAX_PROBLEMS), { html: () => more }] : all;
}

function mistakeAnchor({ file, line, kind }: Diagnosis): string {
  return `mistake-${hashOf([file, line, kind]).slice(0, 10)}`;
}

function lineRemark(
  { file, line }: { file: string; line: number },
  label: string,
  text: Content,
  id?: string,
): Remark {
  return {
    place: { file, from: line, to: line },
    html: () =>
      markup`<p class="note advice"${id && markup` id="${id}"`}><b>${label}:</b> ${text}</p>`,
  };
}
