// The class diagram of the student's source. Choosing a class shows its members.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Kata } from '../../course';
import { hrefOf } from '../shell/route';
import { useAnswer } from '../shell/server';
import type { Source, SourceClass } from './protocol';

interface Props {
  readonly kata: Kata;
  readonly version: string;
  readonly source: Source;
}

export function Classes({ kata, version, source }: Props): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const [showsAll, setShowsAll] = useState<boolean>();
  const { value, error } = useAnswer(
    'inside/diagram',
    { kataId: kata.id, chosen, showsAll },
    version,
  );
  const area = useRef<HTMLDivElement>(null);
  // Each drawing replaces the last, and the focus would go with it.
  const touched = useRef<string>(undefined);
  useEffect(() => {
    const boxes = area.current?.querySelectorAll<SVGElement>('[data-box]') ?? [];
    const box = [...boxes].find(({ dataset }) => dataset.box === touched.current);
    box?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    touched.current = undefined;
  }, [value]);

  const choose = (event: Event): void => {
    const id = (event.target as Element).closest<SVGElement>('[data-box]')?.dataset.box;
    if (id === undefined) return;
    event.preventDefault();
    touched.current = id;
    setChosen(id === chosen ? undefined : id);
  };
  if (source.classes.length === 0) return <p class="card quiet">Your files have no class yet.</p>;
  if (!value)
    return <p class={error ? 'notice bad' : 'quiet'}>{error ?? 'Drawing your classes…'}</p>;
  return (
    <>
      <div
        class="card in-classes"
        ref={area}
        onClick={choose}
        onKeyDown={(event) => ['Enter', ' '].includes(event.key) && choose(event)}
      >
        <div class="in-tools">
          <Legend />
          <label>
            <input
              type="checkbox"
              checked={showsAll ?? value.showsAll}
              onChange={({ currentTarget }) => setShowsAll(currentTarget.checked)}
            />{' '}
            All members
          </label>
        </div>
        {value.sections.map(({ isDesign, html }) => (
          <div key={isDesign}>
            {isDesign && <h2>Your design track</h2>}
            <div dangerouslySetInnerHTML={{ __html: html }} />
          </div>
        ))}
      </div>
      <div class="card in-chosen" role="status">
        <Chosen kata={kata} chosen={source.classes.find(({ id }) => id === chosen)} />
      </div>
    </>
  );
}

function Chosen({ kata, chosen }: { kata: Kata; chosen?: SourceClass }): JSX.Element {
  if (!chosen)
    return <p class="quiet">Choose a class to see its members, or to make an object of it.</p>;
  const { id, name, file, line, about, operations } = chosen;
  const kinds = operations.map(({ kind }) => kind);
  return (
    <>
      <p>
        <strong>{name}</strong> <span class="quiet">{`${file}:${line}`}</span>
        {about && <span class="in-about">{about}</span>}
        <span class="in-about quiet">+ public, # protected, - private</span>
      </p>
      {(kinds.includes('new') || kinds.includes('static')) && (
        <a class="button primary" href={hrefOf(kata.id, 'inside', 'bench', id)}>
          {kinds.includes('new') ? 'Make one' : 'Call a static'}
        </a>
      )}
    </>
  );
}

function Legend(): JSX.Element {
  const triangle = <path class="dg-line dg-triangle" d="M30 7L20 2V12z" />;
  const kinds = {
    extends: ['dg-line', triangle],
    implements: ['dg-line dg-dashed', triangle],
    has: ['dg-line', <path class="dg-line" d="M20 7H30M23 2L30 7L23 12" />],
  } as const;
  return (
    <span class="in-legend" aria-hidden="true">
      {Object.entries(kinds).map(([word, [look, tip]]) => (
        <span>
          <svg width={32} height={14}>
            <path class={look} d="M0 7H20" />
            {tip}
          </svg>
          {word}
        </span>
      ))}
    </span>
  );
}
