// Fetches a kata's own board, with its styles, when it is first needed.
import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import type { BoardProps } from '../../../games/table-top';
import { type Link, useTopic } from '../shell/server';

/** What `games/<kata>/board.tsx` exports. A kata that has no such file has neither. */
export interface Drawings {
  readonly Board?: FunctionComponent<BoardProps<unknown, unknown>>;
  readonly Position?: FunctionComponent<{ board: DrawnBoard }>;
  /** Why the file could not be loaded. */
  readonly error?: string;
}

const loaded = new Map<string, Drawings>();
const sheets = new Map<string, Promise<unknown>>();

/** It is `undefined` while they are on their way. */
export function useDrawings(kataId: string): Drawings | undefined {
  const hasBoard = useTopic<string[]>('boards')?.includes(kataId);
  const isLinked = useTopic<Link>('link') === 'open';
  const [, setSeen] = useState<Drawings>();
  useEffect(() => {
    if (!hasBoard || !isLinked || loaded.has(kataId)) return;
    void load(kataId).then((drawings) => setSeen(loaded.set(kataId, drawings).get(kataId)));
  }, [kataId, hasBoard, isLinked]);
  return hasBoard === false ? {} : loaded.get(kataId);
}

interface GuardProps {
  /** It tries again when this changes. */
  readonly subject: unknown;
  readonly instead: (error: unknown) => JSX.Element;
  readonly children: ComponentChildren;
}

/** A board is given whatever a student's code reported, which it may be unable to draw. */
export function Guard({ subject, instead, children }: GuardProps): JSX.Element {
  const [error, retry] = useErrorBoundary();
  useEffect(() => void (error && retry()), [subject]);
  return error ? instead(error) : <>{children}</>;
}

async function load(kataId: string): Promise<Drawings> {
  const styles = ['games/board-kit.css', `games/${kataId}/board.css`].map(addSheet);
  try {
    const drawings = await import(new URL(`games/${kataId}/board`, document.baseURI).href);
    await Promise.all(styles);
    return drawings;
  } catch (error) {
    return { error: `games/${kataId}/board.tsx could not be loaded. ${String(error)}` };
  }
}

function addSheet(href: string): Promise<unknown> {
  const sheet =
    sheets.get(href) ??
    new Promise((done) => {
      const settings = { rel: 'stylesheet', href, onload: done, onerror: done };
      document.head.append(Object.assign(document.createElement('link'), settings));
    });
  sheets.set(href, sheet);
  return sheet;
}
