// The small pieces that the whole screen is written with.
import type { JSX } from 'preact';
import type { Mark, Rule } from './report';

export const MARK_WORDS: Record<Mark, string> = {
  passes: 'passes',
  fails: 'fails',
  unbegun: 'not written yet',
  waiting: 'being checked',
};
const SHAPES: Record<Mark, string> = {
  passes: 'M3 8.5l3.5 3.5 6.5-8',
  fails: 'M4 4l8 8M12 4l-8 8',
  unbegun: 'M3.5 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  waiting: 'M3 8h.01M8 8h.01M13 8h.01',
};

export function MarkIcon({ mark }: { mark: Mark }): JSX.Element {
  return (
    <svg
      class={`progress-mark ${mark}`}
      viewBox="0 0 16 16"
      role="img"
      aria-label={MARK_WORDS[mark]}
    >
      <path d={SHAPES[mark]} />
    </svg>
  );
}

export function RuleTitle({ rule }: { rule: Rule }): JSX.Element {
  return (
    <>
      <MarkIcon mark={rule.mark} />
      <span>{rule.title}</span>
    </>
  );
}

/** A sentence, with what is in backticks set as code. */
export function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</>;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
