// Shows what render.ts wrote, and brings its examples and predictions to life.
import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Kata } from '../../course';
import { Example } from './example';
import { wirePredictions } from './page-script';

interface ProseProps {
  readonly kata: Kata;
  /** From `htmlOf`. */
  readonly html: string;
  /** An example on the student's classes runs again when this changes. */
  readonly version: string;
}

export function Prose({ kata, html, version }: ProseProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const hosts = useRef<HTMLElement[]>([]);
  useLayoutEffect(() => {
    if (!root.current) return undefined;
    const found = [...root.current.querySelectorAll<HTMLElement>('.example')];
    for (const host of found) host.replaceChildren();
    hosts.current = found;
    wirePredictions(root.current);
    return () => found.forEach((host) => render(null, host));
  }, [html]);
  useLayoutEffect(() => {
    hosts.current.forEach((host, at) => {
      const runnable = JSON.parse(host.dataset.runnable ?? '');
      const name = `Example ${at + 1}`;
      render(<Example {...{ kata, runnable, version, name }} />, host);
    });
  }, [html, version]);
  return <div class="prose" ref={root} dangerouslySetInnerHTML={{ __html: html }} />;
}
