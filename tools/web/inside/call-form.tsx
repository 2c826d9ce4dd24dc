// Choose a class or an object, a method and its arguments. The form writes a line, which can be edited.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Heap } from '../diagrams/heap';
import { lineOf, type Subject, variablesFor } from './lines';
import type { Operation, Parameter, SourceClass } from './protocol';

const MOST_OFFERS = 4;

interface Props {
  readonly subject?: Subject;
  readonly objects: readonly Subject[];
  readonly makers: readonly Subject[];
  readonly heap: Heap;
  readonly classes: readonly SourceClass[];
  readonly lines: readonly string[];
  /** What stands in place of the form's own line. */
  readonly typed?: string;
  readonly onType: (text?: string) => void;
  readonly onChoose: (code: string) => void;
  readonly onRun: (line: string) => void;
}

export function CallForm(props: Props): JSX.Element {
  const { subject, objects, makers, heap, classes, lines, typed, onType, onChoose, onRun } = props;
  const [method, setMethod] = useState<string>();
  const [entered, setEntered] = useState<Readonly<Record<string, string>>>({});

  const operations = subject && !subject.isHidden ? subject.operations : [];
  const operation =
    operations.find((each) => labelOf(each) === method) ??
    operations.find(({ kind, isCommand }) => kind === 'new' || isCommand) ??
    operations.at(0);
  const fields = (operation?.parameters ?? []).map((parameter) => {
    const key = `${operation?.owner} ${operation?.name} ${parameter.name}`;
    const offers = variablesFor(parameter, heap, classes).slice(0, MOST_OFFERS);
    const isMadeUp = /^(new |null$|\[\]$|Array\b|\{)/.test(parameter.start);
    const other = offers.find((name) => name !== subject?.code) ?? offers.at(0);
    return {
      key,
      parameter,
      offers,
      value: entered[key] ?? ((isMadeUp && other) || parameter.start),
    };
  });
  const args = fields.map(({ value }) => value);
  const written = subject && operation ? lineOf(subject, operation, args, lines) : '';
  const line = typed?.trim() || written;
  const groups = [...new Set(operations.map(({ owner }) => owner))];

  return (
    <form
      class="in-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (line !== '') onRun(line);
        if (typed !== undefined) onType('');
      }}
    >
      <div class="in-fields">
        <label>
          <span>Class or object</span>
          <select
            value={subject?.code}
            onChange={({ currentTarget }) => onChoose(currentTarget.value)}
          >
            {Object.entries({ Objects: objects, Classes: makers }).map(
              ([title, subjects]) =>
                subjects.length > 0 && (
                  <optgroup key={title} label={title}>
                    {subjects.map(({ code, label }) => (
                      <option key={code} value={code}>
                        {label}
                      </option>
                    ))}
                  </optgroup>
                ),
            )}
          </select>
        </label>
        {operation && (
          <label>
            <span>Method</span>
            <select
              value={labelOf(operation)}
              onChange={({ currentTarget }) => {
                setMethod(currentTarget.value);
                onType(undefined);
              }}
            >
              {groups.map((owner) => (
                <optgroup
                  key={owner}
                  label={isInherited(owner, subject) ? `Inherited from ${owner}` : owner}
                >
                  {operations
                    .filter((each) => each.owner === owner)
                    .map((each) => (
                      <option key={labelOf(each)} value={labelOf(each)}>
                        {labelOf(each)}
                      </option>
                    ))}
                </optgroup>
              ))}
            </select>
          </label>
        )}
        <div class="in-fields">
          {fields.map(({ key, ...field }) => (
            <Argument
              key={key}
              {...field}
              onInput={(value) => {
                setEntered({ ...entered, [key]: value });
                onType(undefined);
              }}
            />
          ))}
        </div>
      </div>
      <p class="in-about quiet">{aboutOf(subject, operation)}</p>
      <div class="in-line">
        <input
          aria-label="A line of TypeScript"
          placeholder={written || 'Type a line of TypeScript'}
          value={typed ?? written}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
          {...AS_CODE}
        />
        <button class="primary">Run</button>
      </div>
    </form>
  );
}

const AS_CODE = { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' } as const;

interface ArgumentProps {
  readonly parameter: Parameter;
  readonly value: string;
  /** Variables on the bench that would fit. */
  readonly offers: readonly string[];
  readonly onInput: (value: string) => void;
}

function Argument({ parameter, value, offers, onInput }: ArgumentProps): JSX.Element {
  const { name, type, isOptional, choices } = parameter;
  const field = {
    value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onInput(currentTarget.value),
  };
  return (
    <div class="in-argument">
      <label>
        <span title={type}>
          {name}
          {isOptional && '?'}: {type}
        </span>
        {choices ? (
          <select {...field}>
            {isOptional && <option value="">default</option>}
            {choices.map((choice) => (
              <option value={choice}>{choice}</option>
            ))}
          </select>
        ) : (
          <input
            {...field}
            {...AS_CODE}
            size={Math.min(24, Math.max(7, value.length))}
            placeholder={isOptional ? 'default' : ''}
          />
        )}
      </label>
      {offers
        .filter((offer) => offer !== value)
        .map((offer) => (
          <button
            type="button"
            class="in-offer"
            aria-label={`Use ${offer} as ${name}`}
            onClick={() => onInput(offer)}
          >
            {offer}
          </button>
        ))}
    </div>
  );
}

function labelOf({ kind, name, parameters }: Operation): string {
  const list = parameters ? `(${parameters.map((each) => each.name).join(', ')})` : '';
  return `${kind === 'method' ? '' : `${kind} `}${name}${list}`;
}

function isInherited(owner: string, subject?: Subject): boolean {
  const own =
    subject?.object?.className ?? subject?.operations.find(({ kind }) => kind === 'new')?.name;
  return owner !== (own ?? subject?.code);
}

function aboutOf(subject?: Subject, operation?: Operation): string {
  if (subject?.isHidden)
    return 'No code outside its holder can name this object. Call a method that returns it.';
  if (!operation)
    return subject ? 'It has no public methods of yours.' : 'Your files export no class.';
  const { owner, about, step } = operation;
  return [
    isInherited(owner, subject) && `Inherited from ${owner}.`,
    about,
    step !== undefined && `You write it in step ${step}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
