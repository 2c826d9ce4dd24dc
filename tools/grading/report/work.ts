// The part of a student's page that depends only on their work: the steps, and the code.
import type { Marks } from '../../assignment/scoring';
import { type Kata, readStubs } from '../../course';
import { tally } from '../../runner';
import { plural } from '../../shared/text';
import { ruleTitle } from './failures';
import { shadeOf } from './heat-map';
import { type Content, list, type Markup, markup, table, tag } from './html';
import { ruleAnchor, unitFile } from './links';
import { Listing, type Range } from './listing';
import { Placer } from './placing';
import {
  byCause,
  failureRemark,
  type Miss,
  mistakeLink,
  mistakeRemark,
  mistakesIn,
  placeText,
  problemRemarks,
  type Remark,
} from './remarks';
import { sourcesIn } from './sources';
import { todosIn } from './syntax';
import { statusText, type Unit } from './units';

/** In characters of HTML. Past these, only the lines around a remark are shown. */
const ROOM = { file: 150_000, student: 600_000 };
const CONTEXT = 5;
/** A remark follows a function that is this short, and the first line of a longer one. */
const SHORT_FUNCTION = 20;

export class WorkView {
  private readonly stubs = new Map<string, string>();
  private readonly todos = new Map<string, ReturnType<typeof todosIn>>();

  constructor(
    private readonly katas: readonly Kata[],
    private readonly units: readonly Unit[],
  ) {
    for (const { id } of katas) {
      const stubs = Object.entries(readStubs(id));
      for (const [file, text] of stubs) this.stubs.set(`${id}/${file}`, text);
      this.todos.set(
        id,
        stubs.flatMap(([, text]) => todosIn(text)),
      );
    }
  }

  html(dir: string, marks?: Marks): Markup {
    const byKata = this.katas.map((kata) => ({ kata, sources: sourcesIn(dir, kata.id) }));
    const sources = new Map(byKata.flatMap((each) => [...each.sources]));
    if (!marks) return this.code(sources, []);
    const misses = byKata.flatMap((each) => this.missesIn(each.kata, each.sources, marks));
    const remarks = [
      ...mistakesIn(misses).map(mistakeRemark),
      ...byCause(misses).map(failureRemark),
      ...problemRemarks(marks),
    ];
    return markup`${this.steps(misses, marks)}${this.code(sources, remarks)}`;
  }

  private missesIn(kata: Kata, sources: ReadonlyMap<string, string>, marks: Marks): Miss[] {
    const placer = new Placer(sources);
    return this.units
      .filter((unit) => unit.kata === kata)
      .flatMap((unit) => {
        const written = this.todos.get(kata.id)?.filter(({ step }) => step === unit.step?.number);
        return unit
          .specsOf(marks.katas)
          .filter(({ status }) => status !== 'passed')
          .map((spec) => ({
            unit,
            spec,
            // A bug that was not caught is in our code, and not in theirs.
            place: unit.track === 'tests' ? undefined : placer.placeOf(spec, written ?? []),
          }));
      });
  }

  private steps(misses: readonly Miss[], marks: Marks): Markup {
    const lines = this.units.map((unit) => {
      const count = tally(unit.specsOf(marks.katas));
      return [
        markup`<a href="${unitFile(unit)}">${unit.name}</a>${unit.isStretch && tag('stretch')}`,
        markup`<span class="count s${shadeOf(count)}">${count.passed}/${count.total}</span>`,
        byCause(misses.filter((miss) => miss.unit === unit)).map(causeLine),
      ];
    });
    const mistakes = mistakesIn(misses).map(mistakeLink);
    return markup`<section id="steps"><h2>Step by step</h2>
${table(['Step', 'Passed', 'What failed, and where'], lines)}
${mistakes.length > 0 && markup`<h3>Named mistakes</h3>${list(mistakes)}`}</section>`;
  }

  private code(sources: ReadonlyMap<string, string>, remarks: readonly Remark[]): Markup {
    let room = ROOM.student;
    const files = [...sources].map(([file, text], index) => {
      const own = remarks.filter(({ place }) => place?.file === file);
      const isStub = this.stubs.get(file) === text;
      const listing = new Listing(room > 0 || own.length > 0 ? text : '');
      const { lines, size } = listing.fit(Math.min(room, ROOM.file));
      room -= size;
      const open = (!isStub || own.length > 0) && markup` open`;
      return {
        link: markup`<a href="#file-${index}"><bdi>${file}</bdi></a>`,
        html: markup`<details class="file" id="file-${index}"${open}>
<summary><bdi>${file}</bdi>${isStub && tag('as handed out')}</summary>
${lines < listing.length && markup`<p class="gap">This is too much code to show whole. Open the file in the student's submission.</p>`}
${annotated(listing, lines, own)}</details>`,
      };
    });
    const unplaced = remarks.filter(({ place }) => !place || !sources.has(place.file));
    return markup`<section id="code"><h2>Code</h2>${list(
      files.map(({ link }) => link),
      'inline',
    )}
${files.map(({ html }) => html)}</section>
${unplaced.length > 0 && markup`<section id="elsewhere"><h2>Not at any line</h2>${unplaced.map((each, index) => each.html(index === 0))}</section>`}`;
  }
}

function causeLine([{ unit, spec, place }, ...others]: readonly Miss[]): Markup {
  const what =
    spec.status === 'todo' || others.length > 2
      ? markup`${plural(others.length + 1, 'spec')}${spec.hidden && tag('hidden')}`
      : markup`${ruleTitle(spec)}${others.length > 0 && `, and ${others.length} more`}`;
  return markup`<div><a href="#${ruleAnchor(unit, spec.id)}">${statusText(spec.status, unit)}${
    place && ` at ${placeText(place)}`
  }</a>: ${what}</div>`;
}

function annotated(listing: Listing, fromTop: number, remarks: readonly Remark[]): Markup {
  const notes = new Map<number, Content[]>();
  const opened = new Set<number>();
  const shown: Range[] = [[1, fromTop]];
  const marked: Range[] = [];
  for (const remark of remarks) {
    const { from = 1, to = 1 } = remark.place ?? {};
    const line = Math.max(1, Math.min(listing.length, to - from < SHORT_FUNCTION ? to : from));
    const html = remark.html(!opened.has(line));
    if (remark.isTodo === false) opened.add(line);
    notes.set(line, [...(notes.get(line) ?? []), html]);
    shown.push([Math.min(from, line) - CONTEXT, line + CONTEXT]);
    if (!remark.isTodo) marked.push([from, line]);
  }
  return listing.html(shown, marked, notes);
}
