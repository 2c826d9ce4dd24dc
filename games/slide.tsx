// Carries a piece over the squares of its last move. Put it in the square where the move ended.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const HOP_MS = 160;

interface Props {
  readonly path: readonly { readonly row: number; readonly column: number }[];
  readonly children: ComponentChildren;
}

export function Slide({ path, children }: Props): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const end = path[path.length - 1];
    const frames = path.map(({ row, column }) => ({
      translate: `${100 * (column - end.column)}% ${100 * (row - end.row)}%`,
      easing: 'ease-out',
    }));
    element.current?.animate(frames, HOP_MS * (path.length - 1));
  }, [JSON.stringify(path)]);
  return (
    <span ref={element} style="position: absolute; inset: 0; z-index: 3; pointer-events: none">
      {children}
    </span>
  );
}
