// What passes between the server, the child that runs the student's code, and the page.
import type { Trouble } from '../../../games/table-top';

export type { Trouble };

export interface Job {
  /** A file of tools/web, such as `play/in-stage`, and the `Action` that it exports. */
  readonly module: string;
  readonly action: string;
  readonly kataId: string;
  /** A scene keeps its modules and objects until its kata is saved, or the child is replaced. */
  readonly scene: string;
  readonly input: unknown;
}

export type Outcome<Value> = { readonly value: Value } | { readonly trouble: Trouble };
/** `logs` is the start of what the code printed. */
export type Reply<Value> = Outcome<Value> & { readonly logs: string };

/** A primitive as it would be written in code, or the id of an object. */
export type Shown = { readonly text: string } | { readonly id: number };

export interface ShownObject {
  /** The same for as long as the scene lasts. */
  readonly id: number;
  readonly kind: 'instance' | 'array' | 'map' | 'set' | 'plain' | 'function' | 'class';
  readonly className: string;
  /** For an instance: its class and that class's ancestors, nearest first. */
  readonly lineage?: readonly string[];
  /** A `#private` field has its `#`. An array's names are its indices. */
  readonly fields: readonly { readonly name: string; readonly value: Shown }[];
  /** How many fields were left out. */
  readonly more?: number;
}

export interface ObjectGraph {
  readonly roots: readonly { readonly name: string; readonly value: Shown }[];
  readonly objects: readonly ShownObject[];
  /** Whether there are more objects than these. */
  readonly isCut?: boolean;
}

/** One call of one of the student's methods. */
export interface TracedCall {
  readonly depth: number;
  /** The class whose code ran, which may be an ancestor of the object's. */
  readonly owner: string;
  /** A constructor is `constructor`, and an accessor is such as `get size`. */
  readonly method: string;
  readonly self?: { readonly id: number; readonly className: string };
  readonly args: readonly string[];
  readonly result?: string;
  readonly threw?: string;
}

/** What a top-level expression did, or any statement that had trouble or states its result. */
export interface LineResult {
  /** Where the statement ends, counted from 1 within its piece. */
  readonly line: number;
  /** The value of an expression. */
  readonly value?: string;
  /** Whether it did what its `// =>` or `// throws` comment says, if it has one. */
  readonly isAsStated?: boolean;
  readonly trouble?: Trouble;
}

/** Pieces of TypeScript that run in order, and share their variables. */
export interface Script {
  readonly kataId: string;
  readonly pieces: readonly string[];
}

/** Of the last piece. The earlier ones only prepare for it. */
export interface ScriptResult {
  readonly lines: readonly LineResult[];
  /** The variables and all that they reach, before it and after it. */
  readonly before: ObjectGraph;
  readonly after: ObjectGraph;
  readonly calls: readonly TracedCall[];
  /** Whether there were more calls than these. */
  readonly hasMoreCalls?: boolean;
  /** The first earlier piece that did not get to its end, and why. The later ones still ran. */
  readonly brokenPiece?: { readonly index: number; readonly trouble: Trouble };
}
