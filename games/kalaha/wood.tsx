// The carved board. Everything on it is placed in the units of one drawing, which scales as a whole.
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { Seeds } from './seeds';
import type { PitView, Place } from './view';

const COLUMN = 100;
const RIM = 18;
const HEIGHT = 400;
/** The middle of a house's hollow, from the nearer edge. */
const HOUSE_DEPTH = 106;

interface Props {
  readonly pits: readonly PitView[];
  /** Without it, the board is a picture. */
  readonly onPick?: (place: Place) => void;
}
type Point = readonly [x: number, y: number];

export function isAt(one: Place, other: Place): boolean {
  return one.owner === other.owner && one.number === other.number;
}

export function nameOf({ owner, number }: Place): string {
  return `${owner === 'south' ? 'South' : 'North'} ${number === 0 ? 'store' : `house ${number}`}`;
}

export function Wood({ pits, onPick }: Props): JSX.Element {
  const houses = Math.max(...pits.map(({ number }) => number));
  const width = (houses + 2) * COLUMN + 2 * RIM;
  const columnOf = ({ owner, number }: Place): number =>
    owner === 'north' ? number : houses + 1 - number;
  const centreOf = (place: Place): Point => {
    const depth = place.number === 0 ? HEIGHT / 2 : HOUSE_DEPTH;
    const x = RIM + (columnOf(place) + 0.5) * COLUMN;
    return [x, place.owner === 'north' ? depth : HEIGHT - depth];
  };
  // As they are read: the top row, then the bottom row, each from the left.
  const inOrder = pits.toSorted(
    (one, other) => one.owner.localeCompare(other.owner) || columnOf(one) - columnOf(other),
  );
  const isBare = pits.every(({ label }) => label === undefined);
  const picture = isBare ? 'An empty board' : inOrder.map(describe).join('. ');

  return (
    <div class="kalaha-room" style={{ '--width': width }}>
      <div
        class="kalaha-wood"
        role={onPick ? 'group' : 'img'}
        aria-label={onPick ? 'Kalaha board' : picture}
        onKeyDown={onPick && moveFocus}
      >
        <Grain width={width} />
        {inOrder.map((pit) => (
          <Hollow pit={pit} left={RIM + columnOf(pit) * COLUMN} onPick={onPick} />
        ))}
        <svg class="kalaha-links" viewBox={`0 0 ${width} ${HEIGHT}`} aria-hidden="true">
          {pits.flatMap((pit) =>
            (['opposite', 'next'] as const).map((kind) => {
              const target = pit[kind];
              return target && <Arrow kind={kind} from={centreOf(pit)} to={centreOf(target)} />;
            }),
          )}
        </svg>
      </div>
    </div>
  );
}

function Hollow({
  pit,
  left,
  onPick,
}: Pick<Props, 'onPick'> & { pit: PitView; left: number }): JSX.Element {
  const { owner, number, change } = pit;
  const shared = {
    class: `kalaha-pit ${owner} ${number === 0 ? 'store' : 'house'}`,
    style: { '--left': left },
    'data-marked': pit.mark !== undefined || undefined,
    'data-try': pit.isPlayable ? '' : undefined,
    'data-wrong': pit.isWrong || undefined,
  };
  const content = (
    <>
      <span class="kalaha-label" aria-hidden="true">
        {pit.label}
      </span>
      <span class="kalaha-hollow" aria-hidden="true">
        <Seeds
          count={Number(pit.seeds)}
          isStore={number === 0}
          twist={left + owner.charCodeAt(0)}
        />
        {change !== undefined && (
          <span class="kalaha-badge" data-loss={change < 0 || undefined}>
            {change < 0 ? `−${-change}` : `+${change}`}
          </span>
        )}
        {pit.isWrong && <span class="kalaha-badge">!</span>}
      </span>
      <span class="kalaha-count" aria-hidden="true">
        {pit.seeds}
      </span>
    </>
  );
  if (!onPick) return <div {...shared}>{content}</div>;
  return (
    <button {...shared} onClick={() => onPick({ owner, number })}>
      {content}
      <span class="unseen">{describe(pit)}</span>
    </button>
  );
}

function describe(pit: PitView): string {
  const { seeds, change, next, opposite } = pit;
  return [
    nameOf(pit),
    seeds === undefined ? pit.label : `${seeds} ${seeds === '1' ? 'seed' : 'seeds'}`,
    change && `${Math.abs(change)} ${change > 0 ? 'more' : 'fewer'}`,
    next && `next ${nameOf(next)}`,
    opposite && `opposite ${nameOf(opposite)}`,
    pit.mark,
    pit.isWrong && 'wrong',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The arrow keys go from pit to pit, as Tab does, but also across the board. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const across = buttons.length / 2 - 1;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
}

function Arrow({ kind, from, to }: { kind: string; from: Point; to: Point }): JSX.Element {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const tip = length - 20;
  // The way across has dashes, so that it differs by more than its colour.
  const dashes = Math.max(0, Math.floor((tip - 32) / 22));
  const shaft = kind === 'next' ? `H${tip}` : `${'h8m14 0'.repeat(dashes)}H${tip}`;
  // A pit that leads to itself gets a loop.
  const path =
    length === 0
      ? 'M8 -20A22 22 0 1 0 21 4m-14 6l14 -6l7 14'
      : `M20 0${shaft}m-13 -11l13 11l-13 11`;
  return (
    <g class={kind} transform={`translate(${from.join(' ')}) rotate(${angle})`}>
      <path class="edge" d={path} />
      <path d={path} />
    </g>
  );
}

function Grain({ width }: { width: number }): JSX.Element {
  const lines = Array.from({ length: 34 }, (_, line) => {
    const y = line * 12 + 5 * Math.sin(line * 2.3);
    const sway = 16 * Math.sin(line * 0.33) + 4 * Math.sin(line * 1.7);
    return (
      <path
        d={`M0 ${y}Q${width * 0.2} ${y + sway} ${width * 0.45} ${y}T${width} ${y + sway / 2}`}
        stroke-width={0.8 + ((line * 7) % 5) * 0.5}
      />
    );
  });
  return (
    <svg class="kalaha-grain" viewBox={`0 0 ${width} ${HEIGHT}`} aria-hidden="true">
      {lines}
    </svg>
  );
}
