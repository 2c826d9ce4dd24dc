// A copy as a student would hide it in half an hour: new names and messages, another order,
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
