// HTML and SVG in which people's text stays text.

type Attributes = Record<string, string | number | boolean | undefined>;

/** `children` are markup already. An attribute that is `undefined` is left out. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const text = String(typeof value === 'number' ? Math.round(value * 10) / 10 : value);
      return ` ${key}="${escaped(text)}"`;
    });
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** In the fixed-width font of diagrams.css, where East Asian characters take two places. */
export function widthOf(text: string, fontSize = 12): number {
  return Math.ceil(text.replace(/[\u2e80-\ud7ff\uff00-\uff60]/g, '..').length * fontSize * 0.605);
}
