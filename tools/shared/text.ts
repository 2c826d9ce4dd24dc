import { stripVTControlCharacters } from 'node:util';

/** Reads text however an editor saved it: UTF-8, UTF-16 or Windows-1252, with any line ending. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n');
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this as Latin-1, and loses curly quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Makes someone's text safe for a terminal: no escapes, and no controls but line breaks and tabs. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    '�',
  );
}

/** Spells out the characters that take no room, or look like a plain space. */
export function visible(text: string): string {
  const short: Partial<Record<string, string>> = { '\r': '\\r', '\t': '\\t' };
  return text.replace(
    /(?![ \n])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => short[character] ?? escapeOf(character),
  );
}

/** As it would be written in a string. */
export function escapeOf(character: string): string {
  const digits = Number(character.codePointAt(0)).toString(16).padStart(4, '0');
  return digits.length > 4 ? `\\u{${digits}}` : `\\u${digits}`;
}

export function truncate(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
