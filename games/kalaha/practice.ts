// Table tops with no game on them: each lets the student try out what one step has added.
import { inspect } from 'node:util';
import { Board } from '@kata/kalaha/board';
import { BoardFrame, type PitFactory } from '@kata/kalaha/board-frame';
import { Pit } from '@kata/kalaha/pit';
import { PitFrame } from '@kata/kalaha/pit-frame';
import { opponent } from '@kata/kalaha/player';
import type { TableTop, Tools } from '../table-top';
import { HOUSES, SEEDS } from './field';
import { indexOf, NAMES, PLACES, Tally, textOf } from './pits';
import type { Action, Move, PitView, Place, Side, View } from './view';

/** Loose pits, which the student links by hand. */
export function places(tools: Tools): TableTop<View, Move> {
  const pits = PLACES.map(({ owner, number }) => new PitFrame(owner, number));
  const linked = new Set<PitFrame>();
  let picked: PitFrame | undefined;
  return {
    objects: { pits },
    view: () => ({
      actions: ['look', 'link'],
      ...structureOf(pits, linked, picked, tools),
    }),
    status: () => ({ text: `You have linked ${linked.size} of ${pits.length} pits.` }),
    play({ pit: place, links = [] }) {
      const [pit, next, opposite] = [place, ...links].map((each) => pits[indexOf(each)]);
      if (next) {
        pit.link(next, opposite ?? null);
        linked.add(pit);
      }
      picked = pit;
    },
  };
}

/** The pits as the student's frame has linked them. */
export function ring(tools: Tools): TableTop<View, Move> {
  const { frame, pits } = frameOf((owner, number) => new PitFrame(owner, number));
  let picked: PitFrame | undefined;
  return {
    objects: { frame },
    view: () => ({ actions: ['look'], ...structureOf(pits, new Set(pits), picked, tools) }),
    status: () => ({ text: 'Pick a pit to see which lies opposite.' }),
    play({ pit }) {
      picked = pits[indexOf(pit)];
    },
  };
}

/** A frame of empty pits, to be filled by hand. */
export function seeds(tools: Tools): TableTop<View, Move> {
  const { frame, pits } = frameOf((owner, number) => new Pit(owner, number));
  const tally = new Tally((place) => pits[indexOf(place)], tools);
  let notes: string[] = [];
  return {
    objects: { frame },
    view: () => ({ actions: ['collect', 'drop', 'grab'], pits: tally.view(), notes }),
    status: () => ({ text: 'Choose a method, and pick the pit to call it on.' }),
    play: ({ action, pit }) =>
      tally.record(() => void (notes = [handle(action, pits[indexOf(pit)])])),
  };
}

/** A whole board, on which either side may sow at any time. */
export function freeBoard(tools: Tools): TableTop<View, Move> {
  const board = new Board(HOUSES.length, SEEDS);
  const pitAt = ({ owner, number }: Place): Pit => board.getPit(owner, number);
  const tally = new Tally(pitAt, tools);
  let notes: string[] = [];

  const sow = ({ owner, number }: Place): Pit => {
    const last = board.sow(owner, number);
    const end = textOf(last?.label ?? last);
    notes = [`sow('${owner}', ${number}) gives ${end}`];
    tools.attempt('Capturing', () => {
      const before = board.score(owner);
      board.capture(owner, last);
      notes.push(`capture('${owner}', ${end}) adds ${board.score(owner) - before} to the score`);
    });
    return last;
  };
  const captionOf = (side: Side): string =>
    tools.attempt(
      'Adding up the seeds',
      () => `${NAMES[side]}: score ${board.score(side)}, in houses ${board.houseSeeds(side)}`,
    ) ?? NAMES[side];

  return {
    objects: { board },
    view: () => ({
      actions: ['sow', 'drop', 'grab'],
      pits: tally.view(),
      captions: { south: captionOf('south'), north: captionOf('north') },
      notes,
      printed: tools.attempt('Printing the board', () => textOf(board.print())),
    }),
    status: () => ({ text: 'Pick a pit on either side.' }),
    play: ({ action, pit }) =>
      tally.record(() =>
        action === 'sow' ? sow(pit) : void (notes = [handle(action, pitAt(pit))]),
      ),
  };
}

/** Calls one of a pit's own methods, and tells what came of it. */
function handle(action: Action, pit: Pit): string {
  if (action === 'grab') return `${pit.label}.grab() gives ${inspect(pit.grab())}`;
  if (action === 'drop') pit.drop();
  else pit.collect(SEEDS);
  return `${pit.label}.${action}(${action === 'drop' ? '' : SEEDS}) leaves ${textOf(pit.print())}`;
}

function frameOf<P extends PitFrame>(makePit: PitFactory<P>): { frame: object; pits: P[] } {
  const pits: P[] = [];
  // Declared here, so that the student's frame is loaded only by the modes that need it.
  class OpenFrame extends BoardFrame<P> {
    constructor() {
      super(HOUSES.length, makePit);
      pits.push(...PLACES.map(({ owner, number }) => this.pitAt(owner, number)));
    }
  }
  return { frame: new OpenFrame(), pits };
}

/** Follows each link to the very object that it holds, so that a link to a copy leads nowhere. */
function structureOf(
  pits: readonly PitFrame[],
  linked: ReadonlySet<PitFrame>,
  picked: PitFrame | undefined,
  tools: Tools,
): Pick<View, 'pits' | 'notes'> {
  const follow = (pit: PitFrame, link: 'next' | 'getOpposite'): Place | undefined => {
    const target = linked.has(pit) && tools.attempt(`Asking for ${link}()`, () => pit[link]());
    return target ? PLACES[pits.indexOf(target)] : undefined;
  };
  const viewOf = (pit: PitFrame, index: number): PitView => ({
    ...PLACES[index],
    label: textOf(pit?.label),
    next: follow(pit, 'next'),
    ...(picked && pit === picked && { mark: 'picked', opposite: follow(pit, 'getOpposite') }),
  });
  const notes = picked ? describe(picked, linked.has(picked), tools) : [];
  return { pits: pits.map(viewOf), notes };
}

function describe(pit: PitFrame, isLinked: boolean, tools: Tools): string[] {
  const [owner, number, label] = [pit.owner, pit.number, pit.label].map((value) => inspect(value));
  const call = (what: string, code: string, action: () => unknown): string[] =>
    tools.attempt(what, () => [`${code} gives ${inspect(action())}`]) ?? [];
  return [
    `owner ${owner}, number ${number}, label ${label}`,
    ...(isLinked
      ? call('Describing a pit', 'print()', () => pit.print())
      : call('Finding the opponent', `opponent(${owner})`, () => opponent(pit.owner))),
  ];
}
