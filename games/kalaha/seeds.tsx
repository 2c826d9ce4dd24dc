import type { JSX } from 'preact';

const COLOURS = ['#f3e6c4', '#e6b655', '#c9d19a', '#e39468', '#fbf5e4'];
/** As in a sunflower: each seed finds the gap that the earlier ones left. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** More than these would be a blur. The count beside the pit is always whole. */
const MOST_DRAWN = 72;

interface Props {
  readonly count: number;
  readonly isStore: boolean;
  /** Any number. It keeps two pits with the same count from looking alike. */
  readonly twist: number;
}

export function Seeds({ count, isStore, twist }: Props): JSX.Element {
  const drawn = Math.min(count > 0 ? Math.floor(count) : 0, MOST_DRAWN);
  const [height, stretch, roomy] = isStore ? [296, 3.6, 9] : [108, 1.3, 6];
  // A heap too large for its hollow is packed closer.
  const spacing = 25 / Math.sqrt(Math.max(drawn, roomy));
  const size = Math.max(0.7, Math.min(1, (9 * stretch) / drawn) ** 0.4);
  const seeds = Array.from({ length: drawn }, (_, index) => {
    const angle = twist + index * GOLDEN_ANGLE;
    const radius = spacing * Math.sqrt(index + 0.6);
    const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle) * stretch];
    const tilt = (twist * 31 + index * 67) % 180;
    return (
      <g key={index} class="kalaha-seed" style={{ translate: `${x}px ${y}px`, scale: `${size}` }}>
        <ellipse rx={12} ry={8.5} transform={`translate(1 2.5) rotate(${tilt})`} opacity={0.4} />
        <ellipse
          rx={12}
          ry={8.5}
          transform={`rotate(${tilt})`}
          fill={COLOURS[(index + Math.floor(twist / 100)) % COLOURS.length]}
          stroke="#3a200c80"
        />
        <ellipse cx={-2.5} cy={-3} rx={3.6} ry={2.2} fill="#fff" opacity={0.65} />
      </g>
    );
  });
  return (
    <svg viewBox={`-42 ${-height / 2} 84 ${height}`} aria-hidden="true">
      {seeds}
    </svg>
  );
}
