import { plainText } from '../../shared/text';

/** Most values are like this, and a large class has millions of them. */
const HARMLESS = /^[\w ,.:/-]*$/;

/** Text that is known to be HTML. Only `markup`, `escaped` and the report's own files make any. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template that escapes every value put into it, unless that is itself markup. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  let text = parts[0];
  for (let index = 0; index < values.length; index++)
    text += render(values[index]) + parts[index + 1];
  return new Markup(text);
}

function render(content: Content): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.text;
  if (typeof content === 'object') return content.map(render).join('');
  const text = String(content);
  return HARMLESS.test(text) ? text : escaped(plainText(text));
}

/** For text that has been through `plainText`. */
export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Sets whatever is between backticks as code. */
export function prose(text: string): Content {
  return text
    .split(/`([^`]+)`/)
    .map((piece, at) => (at % 2 ? markup`<code>${piece}</code>` : piece));
}

export function tag(text: string, kind = ''): Markup {
  return markup` <span class="tag ${kind}">${text}</span>`;
}

export function list(items: readonly Content[], kind = 'notes'): Content {
  return (
    items.length > 0 &&
    markup`<ul class="${kind}">${items.map((item) => markup`<li>${item}</li>`)}</ul>`
  );
}

/** In a narrow window, each line becomes a small card. */
export function table(headings: readonly string[], lines: readonly (readonly Content[])[]): Markup {
  return markup`<table class="lines">
<thead><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${lines.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table>`;
}

/** Those with no value are left out. */
export function facts(values: Readonly<Record<string, Content>>): Markup {
  const given = Object.entries(values).filter(([, value]) => value);
  return markup`<dl>${given.map(([name, value]) => markup`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}
