// The board of a game that has none: what it wrote, and a line to type.
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardProps } from '../../../games/table-top';
import type { Transcript } from './protocol';

export function TerminalBoard({ view, onMove }: BoardProps<unknown, unknown>): JSX.Element {
  const { entries = [], prompt } = (view ?? {}) as Partial<Transcript>;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [view]);

  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onMove(new FormData(event.currentTarget).get('line'));
    event.currentTarget.reset();
  };
  return (
    <div class="play-terminal">
      <div class="play-transcript" role="log" aria-label="Transcript" tabIndex={0} ref={log}>
        {entries.map(({ text, answer }) => (
          <pre>
            {text}
            {answer && <kbd>{answer}</kbd>}
          </pre>
        ))}
      </div>
      <form onSubmit={submit}>
        <label>
          <span>{prompt?.trim() || 'Your line'}</span>
          <input
            name="line"
            maxLength={500}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            readOnly={prompt === undefined}
          />
        </label>
        <button disabled={prompt === undefined}>Enter</button>
      </form>
    </div>
  );
}
