// Markdown as HTML, for the web view and the site. prose.css styles it.
import { parse, type Part, sourceOf, textOf } from '../../shared/markdown';
import {
  codeBlockOf,
  lineOf,
  type Prediction,
  predictionAt,
  sectionsIn,
  targetOf,
} from '../../shared/markdown-parts';
import { escaped } from '../diagrams/markup';
import { mermaidSvg } from '../diagrams/mermaid';
import { highlightedLines } from './highlight';

export interface Surroundings {
  readonly page: string;
  readonly headingLevel?: number;
  /** A link to a page that has no address here becomes plain words. */
  hrefOf(page: string, anchor?: string): string | undefined;
  /** What the block of code at this line needs in order to run, if it can be run. */
  runnableAt?(line: number): object | undefined;
}

/** A table with more characters across than this is stacked in a narrow window. */
const NARROW_TABLE = 32;

export function pageHtml(markdown: string, surroundings: Surroundings): string {
  return new Writer(markdown, surroundings).all(parse(markdown));
}

class Writer {
  private readonly anchors: ReadonlyMap<number, string>;
  private readonly shift: number;

  constructor(
    markdown: string,
    private readonly surroundings: Surroundings,
  ) {
    const sections = sectionsIn(markdown);
    const highest = Math.min(6, ...sections.map(({ level }) => level));
    this.anchors = new Map(sections.map(({ line, anchor }) => [line, anchor]));
    this.shift = (surroundings.headingLevel ?? highest) - highest;
  }

  all(parts: readonly Part[]): string {
    let html = '';
    for (let at = 0; at < parts.length;) {
      const prediction = predictionAt(parts, at);
      const hints = hintsAt(parts, at);
      if (prediction) html += this.prediction(prediction);
      else html += hints.length > 0 ? this.hints(hints) : this.one(parts[at]);
      at += prediction?.blocks.length ?? Math.max(1, hints.flat().length);
    }
    return html;
  }

  private one(part: Part): string {
    const { type, token, parts } = part;
    const { tag, content } = token;
    switch (type) {
      case 'text':
        return escaped(content);
      case 'softbreak':
        return '\n';
      case 'hardbreak':
      case 'hr':
        return `<${tag}>`;
      case 'code_inline':
        return `<${tag}>${escaped(content)}</${tag}>`;
      case 'fence':
      case 'code_block':
        return this.code(part);
      case 'link':
        return this.link(token.attrGet('href') ?? '', this.all(parts));
      case 'image':
        return this.link(token.attrGet('src') ?? '', this.all(parts));
      case 'table':
        return this.table(part);
      case 'heading': {
        const level = Math.min(6, Number(tag[1]) + this.shift);
        return `<h${level}${this.idOf(part)}>${this.all(parts)}</h${level}>\n`;
      }
      case 'fold':
        return `<details class="prose-fold">${this.all(parts)}</details>\n`;
      case 'ordered_list':
        return `<ol start="${Number(token.attrGet('start') ?? 1)}">${this.all(parts)}</ol>\n`;
      default:
        return !tag || token.hidden ? this.all(parts) : `<${tag}>${this.all(parts)}</${tag}>`;
    }
  }

  private idOf(heading: Part): string {
    const anchor = this.anchors.get(lineOf(heading));
    return anchor ? ` id="${escaped(anchor)}"` : '';
  }

  private link(address: string, words: string): string {
    if (/^https?:\/\//i.test(address)) {
      return `<a href="${escaped(address)}" target="_blank" rel="noreferrer">${words}</a>`;
    }
    const { page, anchor } = targetOf(address, this.surroundings.page);
    const href = this.surroundings.hrefOf(page, anchor);
    return href === undefined ? words : `<a href="${escaped(href)}">${words}</a>`;
  }

  private code(block: Part): string {
    const { language, code, line } = codeBlockOf(block);
    const diagram = language === 'mermaid' && mermaidSvg(code);
    if (diagram) return diagram;
    const lines = highlightedLines(code.trimEnd(), language);
    // The keyboard must be able to scroll it.
    const html = `<pre class="prose-code" tabindex="0"><code>${lines.join('\n')}</code></pre>\n`;
    const runnable = this.surroundings.runnableAt?.(line);
    if (!runnable) return html;
    return `<div class="example" data-runnable="${escaped(JSON.stringify(runnable))}">${html}</div>\n`;
  }

  private table({ parts }: Part): string {
    const rows = parts.flatMap((group) => group.parts.map((row) => row.parts));
    const labels = rows[0].map(textOf);
    // Two columns of wrapped text read well enough. More would each be a few words wide.
    const unbroken = (cell: Part): string[] => textOf(cell).split(labels.length > 2 ? '\n' : ' ');
    const widths = labels.map((_, at) =>
      Math.max(...rows.flatMap((row) => unbroken(row[at])).map(({ length }) => length)),
    );
    const isWide = widths.reduce((sum, width) => sum + width + 2, 0) > NARROW_TABLE;
    const [head, ...body] = rows.map((row) => {
      const cells = row.map(({ token, parts: inside }, at) => {
        const tag = labels[at] === '' ? 'td' : token.tag;
        const style = token.attrGet('style');
        const label = ` data-label="${escaped(labels[at])}"`;
        return `<${tag}${label}${style ? ` style="${style}"` : ''}><div>${this.all(inside)}</div></${tag}>`;
      });
      return `<tr>${cells.join('')}</tr>\n`;
    });
    const table = `<table><thead>${head}</thead><tbody>${body.join('')}</tbody></table>`;
    return `<div class="prose-table${isWide ? ' wide' : ''}" tabindex="0">${table}</div>\n`;
  }

  private prediction({ blocks, choices, answer }: Prediction): string {
    const [list, fold] = blocks.slice(-2);
    const items = list.parts.map((item, at) => {
      const words = this.all(item.parts[0].parts).slice('A. '.length);
      const { letter } = choices[at];
      return `<li data-choice="${letter}"><b>${letter}</b> <span>${words}</span></li>`;
    });
    const question = blocks.slice(0, -2).map((block) => this.one(block));
    return `<div class="predict" role="group" aria-label="Predict" data-answer="${answer}">
${question.join('')}<ul class="predict-choices">${items.join('')}</ul>${this.one(fold)}</div>\n`;
  }

  private hints(hints: readonly Part[][]): string {
    const folds = hints.map(([heading, ...body]) => {
      const summary = `<summary>${this.all(heading.parts)}</summary>`;
      return `<details class="prose-fold"${this.idOf(heading)}>${summary}${this.all(body)}</details>`;
    });
    return `<div class="prose-hints">${folds.join('')}</div>\n`;
  }
}

/** The hints that start here. Each is its heading, and the blocks under that. */
function hintsAt(parts: readonly Part[], start: number): Part[][] {
  const hints: Part[][] = [];
  for (let at = start; at < parts.length; at++) {
    const part = parts[at];
    const { tag } = part.token;
    if (tag === 'h3' && /^Hint \d/.test(sourceOf(part))) hints.push([part]);
    else if (hints.length === 0 || tag === 'h1' || tag === 'h2') break;
    else hints[hints.length - 1].push(part);
  }
  return hints;
}
