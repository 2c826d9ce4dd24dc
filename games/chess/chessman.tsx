import type { JSX } from 'preact';

interface Drawing {
  readonly name: string;
  /** Filled and outlined, from the back to the front, on a square of 100. */
  readonly parts: readonly string[];
  /** Lines in the opposite colour. */
  readonly detail?: string;
}

const ball = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
const band = (y: number, width: number): string =>
  `M${53.5 - width / 2} ${y}h${width - 7}a3.5 3.5 0 0 1 0 7h${7 - width}a3.5 3.5 0 0 1 0-7z`;
const foot = (width: number): string => `M${50 - width / 2} 89v-3q0-8 8-8h${width - 16}q8 0 8 8v3z`;

const DRAWINGS: Partial<Record<string, Drawing>> = {
  k: {
    name: 'king',
    parts: [
      'M46.5 7h7v7h7v7h-7v14h-7V21h-7v-7h7z',
      'M33 72C30 62 18 56 18 45c0-9 7-14 15-14 7 0 13 3 17 8 4-5 10-8 17-8 8 0 15 5 15 14 0 11-12 17-15 27z',
      'M50 30c6 0 9 5 9 11 0 9-5 19-5 31h-8c0-12-5-22-5-31 0-6 3-11 9-11z',
      band(71, 42),
      foot(56),
    ],
    detail: 'M34 39c-7 0-10 6-6 12M66 39c7 0 10 6 6 12',
  },
  q: {
    name: 'queen',
    parts: [
      'M31 72 16 33l18 19-2-30 12 26 6-31 6 31 12-26-2 30 18-19-15 39z',
      ...[
        [15, 31],
        [31.5, 20],
        [50, 15],
        [68.5, 20],
        [85, 31],
      ].map(([x, y]) => ball(x, y, 5)),
      band(71, 44),
      foot(56),
    ],
    detail: 'M35 63q15-5 30 0',
  },
  r: {
    name: 'rook',
    parts: [
      'M36 38h28l3 34H33z',
      'M27 17h11v8h6.5v-8h11v8H62v-8h11v16l-8 7H35l-8-7z',
      band(71, 42),
      foot(54),
    ],
    detail: 'M36 32.5h28',
  },
  b: {
    name: 'bishop',
    parts: [
      'M42 63h16q1 9 8 15H34q7-6 8-15z',
      'M50 18c11 8 19 18 19 28 0 6-3 11-8 14H39c-5-3-8-8-8-14 0-10 8-20 19-28z',
      ball(50, 14, 5),
      band(59, 34),
      foot(52),
    ],
    detail: 'M59 32l-9 13',
  },
  n: {
    name: 'knight',
    parts: [
      'M32 78c0-12 12-17 16-29-4 3-9 3-13 6-3 2-5 7-10 6-5-1-10-5-9-10 3-7 11-15 14-23 2-4 5-6 8-7l1-11 10 9c21 1 30 25 25 59z',
      foot(54),
    ],
    detail: 'M37 33l-2 3M23 52v.1M55 28c9 6 12 20 11 40',
  },
  p: {
    name: 'pawn',
    parts: [
      'M43 52h14c0 11 4 20 9 26H34c5-6 9-15 9-26z',
      ball(50, 34, 12.5),
      band(45, 30),
      foot(46),
    ],
  },
  x: {
    name: 'invented piece',
    parts: ['M41 58h18l6 20H35z', 'M50 14l24 25-24 25-24-25z', foot(50)],
    detail: 'M44 33l12 12M56 33 44 45',
  },
};

export function colorOf(symbol: string): string | undefined {
  if (!DRAWINGS[symbol.toLowerCase()]) return undefined;
  return symbol === symbol.toLowerCase() ? 'black' : 'white';
}

/** Such as "white pawn" for `P`. */
export function nameOf(symbol: string): string | undefined {
  const drawing = DRAWINGS[symbol.toLowerCase()];
  return drawing && `${colorOf(symbol)} ${drawing.name}`;
}

export function Chessman({ symbol }: { symbol: string }): JSX.Element {
  const drawing = DRAWINGS[symbol.toLowerCase()];
  if (!drawing) return <Sign symbol={symbol} />;
  return (
    <svg class={`chess-man ${colorOf(symbol)}`} viewBox="0 0 100 100" aria-hidden="true">
      {drawing.parts.map((part) => (
        <path d={part} />
      ))}
      {drawing.detail && <path class="detail" d={drawing.detail} />}
    </svg>
  );
}

/** A symbol that is no piece. A `!` is on a dark square, and any other on a pale disc. */
function Sign({ symbol }: { symbol: string }): JSX.Element {
  const isBan = symbol === '!';
  return (
    <svg class={isBan ? 'chess-sign ban' : 'chess-sign'} viewBox="0 0 100 100" aria-hidden="true">
      <rect x="9" y="9" width="82" height="82" rx={isBan ? 12 : 41} />
      <text x="50" y="74">
        {symbol}
      </text>
    </svg>
  );
}
