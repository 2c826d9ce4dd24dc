// Markdown for a terminal.
import stringWidth from 'string-width';
import { parse, type Part } from '../shared/markdown';
import { plainText } from '../shared/text';
import { colours } from './colours';
import { indent } from './failure';
import { wrap } from './wrap';

export function markdownLines(markdown: string, width: number): string[] {
  const text = plainText(markdown);
  const source = text.split('\n');
  const hasGapAbove = ({ token: { map } }: Part): boolean =>
    map !== null && /^[\s>]*$/.test(source[map[0] - 1]);
  const blocks = (parts: readonly Part[]): string[] =>
    parts.flatMap((part, at) => [...(at > 0 && hasGapAbove(part) ? [''] : []), ...block(part)]);
  const block = ({ type, token, parts }: Part): string[] => {
    switch (type) {
      case 'heading':
        return [colours.bold(inline(parts))];
      case 'paragraph':
        return inline(parts).split('\n');
      // A terminal cannot fold, so a summary becomes a heading over what it hides.
      case 'fold':
        return [colours.dim(`▾ ${inline(parts[0].parts)}`), ...blocks(parts.slice(1))];
      case 'list_item':
        return hung(token.info ? `${token.info}. ` : '- ', blocks(parts));
      case 'blockquote':
        return blocks(parts).map((line) => `> ${line}`.trimEnd());
      case 'fence':
      case 'code_block':
        if (token.info === 'mermaid') return indent(['(Open the brief to see this diagram.)']);
        return indent(token.content.replace(/\n$/, '').split('\n'));
      case 'table':
        return tableLines(parts, width);
      case 'hr':
        return ['---'];
      default:
        return blocks(parts);
    }
  };
  return wrap(blocks(parse(text)), width);
}

function hung(mark: string, [first = '', ...rest]: readonly string[]): string[] {
  return [mark + first, ...rest.map((line) => line && ' '.repeat(mark.length) + line)];
}

function inline(parts: readonly Part[]): string {
  const { isColorSupported, bold, cyan, italic } = colours;
  const words = parts.map(({ type, token, parts: inside }) => {
    // An entity may stand for a character that the page itself could not hold.
    const content = plainText(token.content);
    if (type === 'text') return content;
    if (type === 'code_inline') return isColorSupported ? cyan(content) : quoted(content);
    if (type.endsWith('break')) return '\n';
    if (type === 'em') return isColorSupported ? italic(inline(inside)) : `_${inline(inside)}_`;
    return type === 'strong' ? bold(inline(inside)) : inline(inside);
  });
  return words.join('');
}

function quoted(code: string): string {
  return code.includes('`') ? `\`\` ${code} \`\`` : `\`${code}\``;
}

/** A table that is too wide becomes a list, with an item for each row. */
function tableLines(groups: readonly Part[], width: number): string[] {
  const [head, ...rows] = groups
    .flatMap((group) => group.parts)
    .map((row) => row.parts.map((cell) => inline(cell.parts).replaceAll('\n', ' ')));
  const table = [head.map((cell) => colours.bold(cell)), ...rows];
  const widths = head.map((_, at) => Math.max(...table.map((row) => stringWidth(row[at]))));
  const padded = (cell: string, at: number): string =>
    cell + ' '.repeat(widths[at] - stringWidth(cell));
  const lines = indent(table.map((row) => row.map(padded).join('  ').trimEnd()));
  if (lines.every((line) => stringWidth(line) <= width)) return lines;
  return rows.flatMap((row) =>
    row.map((cell, at) => `${at === 0 ? '-' : ' '} ${head[at] ? `${head[at]}: ` : ''}${cell}`),
  );
}
