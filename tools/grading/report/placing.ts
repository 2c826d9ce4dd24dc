// Finds the place in a student's code that a failure is about.
import type { SpecResult } from '../../runner';
import type { Span } from '../copying';
import { type Definition, isSameFunction, outlineOf } from './syntax';

export interface Place extends Span {
  /** Set where nothing stopped at a line, and this is the function that the spec was about. */
  readonly about?: string;
}

type Found = Definition & { readonly file: string };

/** `board.drop(3) → true`, `piece = new Piece('a')` or `findWords('ab') threw Error`. */
const CALL = /^(?:[\w$]+ = )?(new )?([\w$]+)(?:\.([\w$]+))?/;

export class Placer {
  private outline?: { found: Found[]; parents: Map<string, string> };

  /** @param sources One kata's code, by a path such as `tiles/piece.ts`. */
  constructor(private readonly sources: ReadonlyMap<string, string>) {}

  /** @param written The functions that the spec's step has the student write. */
  placeOf(spec: SpecResult, written: readonly Definition[]): Place | undefined {
    const stop = [spec.location, spec.chain?.at(-1), spec.diagnoses?.at(0)].find(
      (place) => place && this.sources.has(place.file),
    );
    if (stop) return { file: stop.file, from: stop.line, to: stop.line };
    const subject = this.subjectOf(spec, written);
    if (!subject) return undefined;
    const { file, from, to, owner, name } = subject;
    return { file, from, to, about: owner ? `${owner}.${name}` : name };
  }

  /** The last call often only looks at what an earlier one did, so the step's own functions lead. */
  private subjectOf(spec: SpecResult, written: readonly Definition[]): Found | undefined {
    const { found } = this.read();
    const called = (spec.calls ?? []).flatMap((call) => this.calleeOf(call) ?? []).reverse();
    const own = found.filter((each) => written.some((stub) => isSameFunction(each, stub)));
    const words = `${spec.group} ${spec.title} ${spec.specLine?.source}`
      .toLowerCase()
      .split(/[^\w$]+/);
    const isNamed = ({ name }: Found): boolean => words.includes(name.toLowerCase());
    const isOfNamedClass = ({ owner }: Found): boolean =>
      words.some((word) => word.length > 3 && owner.toLowerCase().endsWith(word));
    return (
      called.find((each) => own.includes(each) && each.name !== 'constructor') ??
      own.find(isNamed) ??
      called.find(({ owner }) => own.some((each) => each.owner === owner)) ??
      own.find(isOfNamedClass) ??
      (own.length === 1 ? own[0] : undefined) ??
      called.at(0) ??
      own.at(0) ??
      found.find((each) => isNamed(each) && (each.owner === '' || isOfNamedClass(each)))
    );
  }

  private calleeOf(call: string): Found | undefined {
    const { found, parents } = this.read();
    const [, isNew, receiver, method] = CALL.exec(call) ?? [];
    if (!receiver) return undefined;
    if (!isNew && !method) return found.find(({ owner, name }) => !owner && name === receiver);
    // An object is named after its class: `c4Board`, and then `c4Board2`.
    const type = receiver[0].toUpperCase() + receiver.slice(1);
    const isStatic = !isNew && type === receiver;
    // A loop over a set also visits what is added on the way.
    const owners = new Set([type, type.replace(/\d+$/, '')]);
    for (const owner of owners) {
      const wanted = { owner, name: method ?? 'constructor', isStatic, from: 0, to: 0 };
      const match = found.find((each) => isSameFunction(each, wanted));
      if (match) return match;
      owners.add(parents.get(owner) ?? owner);
    }
    return undefined;
  }

  private read(): { found: Found[]; parents: Map<string, string> } {
    if (this.outline) return this.outline;
    const outlines = [...this.sources].map(([file, text]) => ({ file, ...outlineOf(text) }));
    return (this.outline = {
      found: outlines.flatMap(({ file, definitions }) =>
        definitions.map((each) => ({ ...each, file })),
      ),
      parents: new Map(outlines.flatMap(({ parents }) => [...parents])),
    });
  }
}
