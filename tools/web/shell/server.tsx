// The page's side of the conversation with the server.
import { useEffect, useState } from 'preact/hooks';
import type { CallName, InputOf, OutputOf } from '../server/features';

const LOST = 'The server cannot be reached. Start it again with: npx boardwork web';

const latest = new Map<string, unknown>();
const listeners = new Set<() => void>();

/** Rejects with a message that can be shown. */
export async function ask<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const response = await fetch(name, { method: 'POST', body: JSON.stringify(input) }).catch(() => {
    throw new Error(LOST);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export interface Answer<Value> {
  /** The last answer stays until the next has come, so that nothing flickers. */
  readonly value?: Value;
  readonly error?: string;
}

/** Asks again whenever the input or `version` changes. */
export function useAnswer<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  version?: unknown,
): Answer<OutputOf<Name>> {
  const [answer, setAnswer] = useState<Answer<OutputOf<Name>>>({});
  useEffect(() => {
    let isWanted = true;
    ask(name, input).then(
      (value) => isWanted && setAnswer({ value }),
      (error: Error) => isWanted && setAnswer({ error: error.message }),
    );
    return () => void (isWanted = false);
  }, [name, JSON.stringify(input), version]);
  return answer;
}

/** The latest value that the server has published under this topic. */
export function useTopic<Value>(topic: string): Value | undefined {
  const [, setSeen] = useState(latest.get(topic));
  useEffect(() => {
    const listener = (): void => setSeen(latest.get(topic));
    listeners.add(listener);
    listener();
    return () => void listeners.delete(listener);
  }, [topic]);
  return latest.get(topic) as Value | undefined;
}

export type Link = 'open' | 'lost' | 'refused';

/** Keeps the topics up to date, and the topic `link` with them. */
export function connect(): void {
  let events: EventSource | undefined;
  const open = (): void => {
    events?.close();
    // A browser allows six connections to one server, so a tab that is out of sight gives up its own.
    if (document.hidden && latest.size > 0) return;
    const source = (events = new EventSource('events'));
    source.onopen = () => hear('link', 'open');
    source.onerror = () => hear('link', source.readyState === source.CLOSED ? 'refused' : 'lost');
    source.onmessage = ({ data }) => {
      const { topic, value } = JSON.parse(data);
      hear(topic, value);
    };
  };
  document.addEventListener('visibilitychange', open);
  open();
}

function hear(topic: string, value: unknown): void {
  latest.set(topic, value);
  for (const listener of listeners) listener();
}
