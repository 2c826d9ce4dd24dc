import { decodeText } from './text';

it('reads the curly quotes, dashes and euro of Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x93, 0xe9, 0x94, 0x96, 0x80))).toBe('“é”–€');
});
