// What the student's source says about their classes, for the class diagram and the bench.
import type { Member } from '../diagrams/chart';

export interface Parameter {
  readonly name: string;
  readonly type: string;
  readonly isOptional: boolean;
  /** Code to start the form with. It is empty for one that may be left out. */
  readonly start: string;
  /** Every value of its type, if there are few. */
  readonly choices?: readonly string[];
  /** The kata's classes whose objects it takes, and `Array` if it takes an array. */
  readonly takes: readonly string[];
}

/** Something that code outside a class may do with it. */
export interface Operation {
  readonly kind: 'new' | 'static' | 'method';
  readonly name: string;
  /** The class in which it is written. */
  readonly owner: string;
  /** There are none for a getter. */
  readonly parameters?: readonly Parameter[];
  /** A word for the object that it gives, such as a class's name. */
  readonly gives?: string;
  readonly isAsync: boolean;
  /** It gives nothing, so it is there to change something. */
  readonly isCommand: boolean;
  /** The first sentence of its doc comment. */
  readonly about?: string;
  readonly step?: number;
}

export interface SourceClass {
  /** Its name on the bench: `name`, unless an earlier class has that too. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'class' | 'abstract' | 'interface';
  readonly file: string;
  readonly line: number;
  readonly isDesign: boolean;
  /** A script finds an export by its name. This is for one whose name is not enough. */
  readonly importLine?: string;
  readonly about?: string;
  readonly members: readonly (Member & { readonly name: string })[];
  /** `to` is an id, or the name of a class from elsewhere. */
  readonly relations: readonly Relation[];
  readonly operations: readonly Operation[];
}

export interface Relation {
  readonly kind: 'extends' | 'implements' | 'has';
  readonly to: string;
  readonly isMany?: boolean;
}

export interface Starter {
  readonly title: string;
  readonly lines: readonly string[];
}

export interface Source {
  readonly classes: readonly SourceClass[];
  /** Files that do not parse. */
  readonly faults: readonly { file: string; line: number; message: string }[];
  readonly starters: readonly Starter[];
}

export interface DiagramWish {
  readonly kataId: string;
  readonly chosen?: string;
  /** Without this, all members are shown if they are few. */
  readonly showsAll?: boolean;
}

export interface ClassDiagram {
  /** Each has the HTML of a figure. */
  readonly sections: readonly { readonly isDesign: boolean; readonly html: string }[];
  readonly showsAll: boolean;
}
