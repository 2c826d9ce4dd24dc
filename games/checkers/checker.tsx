import type { JSX } from 'preact';

export const NAMES: Partial<Record<string, string>> = {
  '.': 'empty',
  r: 'red checker',
  b: 'black checker',
  R: 'red king',
  B: 'black king',
  '?': 'not a code',
};

export function sideOf(symbol: string): string | undefined {
  return { r: 'red', b: 'black' }[symbol.toLowerCase()];
}

/** Red has a milled rim and Black a smooth one, so that colour is not all that tells them apart. */
export function Checker({ symbol }: { symbol: string }): JSX.Element {
  const side = sideOf(symbol);
  const isKing = symbol === symbol.toUpperCase();
  return (
    <svg class={`checkers-man ${side ?? 'other'}`} viewBox="0 0 100 100" aria-hidden="true">
      <circle class="edge" cx="50" cy="53" r="38" />
      <circle class="face" cx="50" cy="47" r="38" />
      {side ? (
        <>
          <circle class="rim" cx="50" cy="47" r="30" pathLength={48} />
          {isKing ? (
            <path class="crown" d="M34 60l-4-24 11 9 9-16 9 16 11-9-4 24z" />
          ) : (
            <circle class="dimple" cx="50" cy="47" r="17" />
          )}
        </>
      ) : (
        <text x="50" y="68">
          {symbol}
        </text>
      )}
    </svg>
  );
}
