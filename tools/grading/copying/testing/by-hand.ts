// Copies as a student would hide them in half an hour: new names and messages, another order,
// helpers folded in or pulled out, and here and there a statement written another way.

/** In place of these files of the Tiles reference. */
export const TILES = {
  'permute.ts': `
const range = (n: number) => [...new Array(n).keys()];

export class Permute {
  static MAX_LENGTH = 1000; static MAX_TABLE_LENGTH = 8;
  cur: any;

  constructor(length: number) {
    Permute.validate(length, 1000);
    this.cur = range(length);
  }

  static validate(x, max) {
    if (!Number.isInteger(x) || x < 0 || x > max) throw new RangeError("bad length");
  }

  static fact(n) {
    if (n == 0) return 1;
    return n * Permute.fact(n - 1);
  }

  // gets the next one
  nextElement() {
    let result = this.cur
    if (result == null) { throw new RangeError("no more") }
    let i = result.slice(1).findLastIndex((b, a) => b > result[a])
    if (i == -1) {
      this.cur = null
      return result
    }
    let arr = [...result]
    let j = arr.findLastIndex(x => x > arr[i])
    let temp = arr[i]
    arr[i] = arr[j]
    arr[j] = temp
    let rest = arr.splice(i + 1)
    this.cur = arr.concat(rest.reverse())
    return result
  }

  hasMoreElements() { return this.cur != null }

  static createIndices(n) {
    Permute.validate(n, 8)
    let out = []
    for (let k = 1; k <= n; k += 1) {
      let gap = Permute.fact(n - k)
      out.push(range(Permute.fact(n) / gap).map(function (x) { return x * gap }))
    }
    return out
  }

  static createTable(n) { Permute.validate(n, 8); return [...new Permute(n)] }
  *[Symbol.iterator]() { while (this.hasMoreElements()) { yield this.nextElement() } }
}`,
  'find-words.ts': `
import { applyPermutation } from "./apply-permutation";
import { Permute } from "./permute";
import { Piece } from "./piece";
import { WildcardPiece } from "./wildcard-piece";
export const RACK_SIZE = 7;

function tryWord(w, combos) {
  let s = "";
  for (let ch of w) {
    s += combos.has(s + ch) ? ch : Piece.WILDCARD;
    if (!combos.has(s)) { return null; }
  }
  return s;
}

export function findWords(tiles, words) {
  if (tiles.length > 7) throw new RangeError("too many tiles");
  let str = tiles.map(p => p instanceof WildcardPiece ? "?" : p.getLetter()).join("");
  let perms = Permute.createTable(tiles.length);
  let combos = new Set();
  for (let [i, list] of Permute.createIndices(tiles.length).entries()) {
    for (let r of list) {
      combos.add(applyPermutation(str, perms[r]).slice(0, i + 1));
    }
  }
  let answers = new Map();
  for (let w of words) {
    if (!/^[a-zA-Z]+$/.test(w)) { continue; }
    let upper = w.toUpperCase();
    let s = tryWord(upper, combos);
    if (s != null) {
      let total = 0;
      for (let c of s) total += Piece.getValue(c);
      answers.set(upper, { word: upper, score: total });
    }
  }
  return [...answers.values()].sort((a, b) => b.score - a.score);
}`,
  'apply-permutation.ts': `
export function applyPermutation(s, order) {
  let chars = [...s];
  let ok = chars.every((c, i) => order.includes(i));
  if (order.length != chars.length || !ok) throw new RangeError("invalid permutation");
  return order.map(i => chars[i]).join("");
}`,
};

/** In place of these files of the independent Connect Four that congratulates with "Bravo". */
export const CONNECT_FOUR = {
  'c4-board.ts': `
import { C4Col, ROWS } from './c4-col';
import { EMPTY } from './disc';
import { range, whole } from './util';
export const COLUMNS = 7;
export const LINE_LENGTH = 4;
const COLOURS = { X: '\\x1b[31mX\\x1b[0m', O: '\\x1b[33mO\\x1b[0m', ' ': ' ' };

function allLines() {
  const all = range(7).flatMap((col) => range(6).flatMap((row) =>
    [[0, 1], [1, 0], [1, -1], [1, 1]].map(([dx, dy]) => range(4).map((k) => [col + k * dx, row + k * dy]))));
  return all.filter((line) => line.every(([col, row]) => col < 7 && row >= 0 && row < 6));
}

function border(left, middle, right) {
  return left + range(COLUMNS).map(() => '---').join(middle) + right;
}

export class C4Board {
  private cols = new Map(range(COLUMNS).map((i) => [i, new C4Col()]));

  private current() {
    const count = [...this.cols.values()].reduce((sum, col) => sum + col.height, 0);
    if (count % 2) return 'O';
    return 'X';
  }

  getDisc(col, row) { return this.cols.get(whole(col, 0, 6)).getDisc(row); }
  isFull() { return [...this.cols.values()].every((col) => col.isFull()); }

  winner() {
    const found = allLines().find((line) => {
      const first = this.getDisc(line[0][0], line[0][1]);
      return first != EMPTY && line.every(([col, row]) => this.getDisc(col, row) == first);
    });
    if (!found) return null;
    return this.getDisc(found[0][0], found[0][1]);
  }

  drop(col) {
    if (this.winner()) throw new RangeError('The game is over');
    this.cols.get(whole(col, 0, 6)).addDisc(this.current());
  }

  legalMoves() {
    if (this.winner()) return [];
    return range(COLUMNS).filter((col) => !this.cols.get(col).isFull());
  }

  display() {
    const rows = range(ROWS).reverse().map((row) =>
      \`| \${range(COLUMNS).map((col) => COLOURS[this.getDisc(col, row)]).join(' | ')} |\`);
    return [\`Turn: \${this.current()}\`, \`| \${range(COLUMNS).join(' | ')} |\`, border('+', '+', '+'),
      rows.join('\\n'), border('+', '+', '+')].join('\\n');
  }

  async play(io, ai) {
    let pending = [];
    while (this.legalMoves().length > 0) {
      if (ai && this.current() == 'O') {
        this.drop(ai.chooseColumn(this.copy()));
        continue;
      }
      io.write(this.display());
      if (pending.length == 0) {
        let input = await io.read(\`Player \${COLOURS[this.current()]}: \`);
        if (input == null) { return; }
        pending.push(...(input.match(/\\S+/g) ?? []));
      }
      let next = pending.shift();
      if (next == '-1') { return; }
      if (next == undefined) { continue; }
      try {
        this.drop(Number(next));
      } catch (err) {
        if (!(err instanceof RangeError)) { throw err; }
        io.write(\`Error: \${err.message}\`);
      }
    }
    let who = this.winner();
    io.write(\`\${who ? \`\${COLOURS[who]} wins\` : 'Draw'}\\n\${this.display()}\`);
  }

  copy() {
    let other = new C4Board();
    for (let [i, col] of this.cols) {
      for (let row of range(col.height)) { other.cols.get(i).addDisc(col.getDisc(row)); }
    }
    return other;
  }
}`,
};
