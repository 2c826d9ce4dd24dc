// A failing spec, made ready for the page. runner/sections.ts decides what it shows.
import type { Diagnosis, Location, SpecResult } from '../../runner';
import { whereabouts } from '../../runner/section-lines';
import { type Section, sectionsOf } from '../../runner/sections';
import { plainText } from '../../shared/text';
import { AHEAD, isAhead } from '../../student/failure';
import type { Session } from '../../student/watch/session';
import { hrefOfDoc } from '../learn/render';
import type { Block, Failure, Line, Mark, Rule } from './report';
import { Sources } from './sources';

export class Failures {
  /** By spec, as each was last shown with its mistakes. */
  private readonly named = new Map<string, SpecResult>();
  private current?: { readonly run: number; readonly sources: Sources };

  constructor(private readonly session: Session) {}

  get sources(): Sources {
    const { dir, place, run } = this.session;
    if (this.current?.run !== run.number) {
      this.current = { run: run.number, sources: new Sources(dir, place.kata.id) };
    }
    return this.current.sources;
  }

  /** Mistakes are named a moment after the verdict. Until then, the same failure keeps its old ones. */
  explained(spec: SpecResult): SpecResult {
    const { run } = this.session;
    const explained = run.explained(spec);
    if (run.findings) {
      this.named.set(spec.id, explained);
      return explained;
    }
    const before = this.named.get(spec.id);
    const old = before?.message === spec.message ? (before.diagnoses ?? []) : [];
    const diagnoses = old.flatMap((each): Diagnosis | [] => this.sources.follow(each) ?? []);
    return diagnoses.length > 0 ? { ...explained, diagnoses } : explained;
  }

  show(verdict: SpecResult): Failure {
    const { sources, session } = this;
    const spec = this.explained(verdict);
    const isUnbegun = session.isUnbegun(spec.step);
    const { cause, details } = sectionsOf(spec);
    const focus = spec.diagnoses?.at(0) ?? spec.location ?? spec.chain?.at(-1);
    let excerpt = focus && sources.around(focus);
    const ran = excerpt ? undefined : sources.ranBy(verdict);
    const lineOf = (place: Location): Line => {
      const { file, line, source } = place;
      const shown = { file, line, source: plainText(source) };
      if (file !== focus?.file || line !== focus.line) return shown;
      const withCode = { ...shown, excerpt };
      excerpt = undefined;
      return withCode;
    };
    const toBlock = (section: Section): Block => blockOf(section, lineOf, session.place.kata.id);
    const blocks = [
      ...(isAhead(spec, isUnbegun) ? [{ text: AHEAD }] : []),
      ...cause.map(toBlock),
      ...(ran ? [{ heading: 'Some of your code that it ran:', excerpt: ran }] : []),
      ...details.map(toBlock),
    ];
    return { ...ruleOf(spec, isUnbegun), blocks, definedAt: spec.definedAt };
  }
}

export function ruleOf(spec: SpecResult, isUnbegun: boolean): Rule {
  const { id, group, title, status } = spec;
  const failing: Mark = status === 'todo' || isAhead(spec, isUnbegun) ? 'unbegun' : 'fails';
  return { id, group, title, mark: status === 'passed' ? 'passes' : failing };
}

function blockOf(section: Section, lineOf: (place: Location) => Line, kataId: string): Block {
  if ('text' in section) return { text: plainText(section.text) };
  if ('boards' in section) return section;
  if ('lines' in section) return { ...section, lines: section.lines.map(plainText) };
  if ('places' in section) {
    const places = section.places.map((place) => ({ ...lineOf(place), note: whereabouts(place) }));
    return { ...section, places };
  }
  const { diagnosis } = section;
  const href = hrefOfDoc(diagnosis.link, kataId);
  return { mistake: plainText(diagnosis.message), href, place: lineOf(diagnosis) };
}
