// What the boards of Tiles are made of.
import type { JSX, TargetedKeyboardEvent, TargetedSubmitEvent } from 'preact';
import type { TileView } from './view';

export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

export function describe({ letter, value, count, isWildcard }: TileView): string {
  return [
    isWildcard ? `Wildcard ${letter ?? ''}`.trim() : letter || 'No letter',
    value && `${value} ${value === '1' ? 'point' : 'points'}`,
    count && `${count} in the bag`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A screen reader gets `name` in its place. */
export function Tile({ tile, name }: { tile: TileView; name?: string }): JSX.Element {
  const { letter = '', value = '' } = tile;
  return (
    <>
      {name && <span class="unseen">{name}</span>}
      <span class="tiles-tile" data-wildcard={tile.isWildcard || undefined} aria-hidden="true">
        <span class="tiles-letter" style={{ '--length': Math.max(1, letter.length) }}>
          {letter}
        </span>
        <span class="tiles-value" style={{ '--length': Math.max(1, value.length) }}>
          {value}
        </span>
      </span>
    </>
  );
}

interface KeysProps {
  readonly label: string;
  readonly keys: readonly string[];
  readonly onPick: (key: string) => void;
}

/** One tab stop. Inside it, the arrow keys move, and typing a key's character presses it. */
export function Keys({ label, keys, onPick }: KeysProps): JSX.Element {
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (step) buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
    else if (keys.includes(event.key.toLowerCase())) onPick(event.key);
    else return;
    event.preventDefault();
  };
  return (
    <div class="tiles-keys" role="toolbar" aria-label={label} onKeyDown={onKeyDown}>
      {keys.map((key, at) => (
        <button tabIndex={at === 0 ? 0 : -1} onClick={() => onPick(key)}>
          {key}
        </button>
      ))}
    </div>
  );
}

interface EntryProps {
  readonly label: string;
  readonly action: string;
  readonly maxLength: number;
  readonly onEnter: (text: string) => void;
}

/** Passes on whatever is typed, even nothing. */
export function Entry({ label, action, maxLength, onEnter }: EntryProps): JSX.Element {
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onEnter(String(new FormData(event.currentTarget).get('text')));
    event.currentTarget.reset();
  };
  return (
    <form class="tiles-controls" onSubmit={onSubmit}>
      <label>
        {label}{' '}
        <input
          name="text"
          size={7}
          maxLength={maxLength}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
      </label>
      <button>{action}</button>
    </form>
  );
}
