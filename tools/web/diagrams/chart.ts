// Boxes and the lines between them: what a class diagram and a flowchart have in common.

export interface Member {
  /** UML's `+`, `#` or `-`. */
  readonly visibility?: string;
  readonly text: string;
  readonly isMethod: boolean;
  readonly isStatic?: boolean;
  readonly isAbstract?: boolean;
  readonly isOverride?: boolean;
  /** The step that has yet to write it. */
  readonly step?: number;
}

export interface Box {
  readonly id: string;
  readonly title: string;
  /** Such as `abstract` or `interface`. */
  readonly stereotype?: string;
  readonly members: readonly Member[];
  /** How much of a folded box is unwritten. */
  readonly summary?: string;
  /** `outside` is a class that is only named here, such as `Error`. */
  readonly look?: 'outside' | 'plain';
  /** Set, either way, on a box that is a button. */
  readonly isChosen?: boolean;
}

export type Tip = 'triangle' | 'diamond' | 'open-diamond' | 'arrow';

export interface End {
  readonly id: string;
  readonly tip?: Tip;
  /** Such as `7` or `many`. */
  readonly count?: string;
}

/** `from` is placed before `to`. */
export interface Line {
  readonly from: End;
  readonly to: End;
  readonly isDashed?: boolean;
  readonly label?: string;
}

export interface Chart {
  readonly kind: 'Class diagram' | 'Flowchart';
  readonly boxes: readonly Box[];
  readonly lines: readonly Line[];
}
