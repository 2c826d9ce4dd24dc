// The word duel, played by picking tiles from the rack.
import { findWords } from '@kata/tiles/find-words';
import { Piece } from '@kata/tiles/piece';
import type { TableTop, Tools } from '../table-top';
import { isWord } from './dictionary';
import { Duel, RIVAL_LENGTHS } from './duel';
import { textOf, tileOf } from './piece-tops';
import { scoreOf, wildcardFor, wordOf } from './rack';
import type { Move, View, WordView } from './view';

const VERDICTS = { won: 'You win!', lost: 'The rival wins.', drawn: 'It is a draw.' };

export function wordDuel(tools: Tools, canFindWords = false): TableTop<View, Move> {
  const duel = new Duel(tools);
  /** The word so far, by each piece's place on the rack. */
  const laid = new Map<number, Piece>();
  let note: string | undefined;

  const word = (): Piece[] => [...laid.values()];
  const isBlank = (place: number): boolean => duel.rack[place].getLetter() === Piece.WILDCARD;
  const finishRound = (pieces: Piece[]): void => {
    duel.finishRound(pieces);
    laid.clear();
  };
  /** Gives something to tell the player, if there is anything. */
  const make = (move: Move): string | undefined => {
    if (move.kind === 'find') return bestWords(duel);
    if (move.kind === 'pass') finishRound([]);
    if (move.kind === 'word') {
      if (laid.size < 2) return 'A word has two letters or more.';
      if (!isWord(wordOf(word()))) return `${wordOf(word())} is not in the dictionary.`;
      finishRound(word());
    }
    if (move.kind === 'tile' && !laid.delete(move.place)) {
      const { place, letter } = move;
      laid.set(place, letter && isBlank(place) ? wildcardFor(letter) : duel.rack[place]);
    }
    return undefined;
  };

  return {
    get objects() {
      return { rack: duel.rack, word: word() };
    },
    view: () => ({
      kind: 'duel',
      rack: duel.rack.map((piece, at) => ({ ...tileOf(piece, tools), isWildcard: isBlank(at) })),
      laid: [...laid].map(([place, piece]) => ({
        ...tileOf(piece, tools),
        isWildcard: isBlank(place),
        place,
      })),
      score: tools.attempt('The value on a tile', () => textOf(scoreOf(word()))) ?? '?',
      rounds: RIVAL_LENGTHS.map((_, at) => {
        const round = duel.rounds.at(at);
        return round ? { yours: viewOf(round.yours), rivals: viewOf(round.rivals) } : {};
      }),
      totals: { yours: textOf(duel.total('yours')), rivals: textOf(duel.total('rivals')) },
      note,
      canFindWords,
    }),
    status() {
      if (duel.isOver) {
        const totals = `You ${duel.total('yours')}, the rival ${duel.total('rivals')}.`;
        const outcome = duel.outcome();
        return { text: `${totals} ${VERDICTS[outcome]}`, isOver: true, isWon: outcome === 'won' };
      }
      const rack = `Rack ${duel.rounds.length + 1} of ${RIVAL_LENGTHS.length}.`;
      return { text: `${rack} The rival knows words of up to ${duel.rivalsLength} letters.` };
    },
    play(move) {
      if (!duel.isOver) note = make(move);
    },
  };
}

function viewOf(pieces: readonly Piece[]): WordView {
  return { word: wordOf(pieces), score: textOf(scoreOf(pieces)) };
}

function bestWords(duel: Duel): string {
  const found = findWords(duel.rack, duel.likelyWords(duel.rack.length));
  const best = found.slice(0, 3).map(({ word, score }) => `${word} (${score})`);
  if (best.length === 0) return 'Your findWords finds nothing.';
  return `Your best of ${found.length}: ${best.join(', ')}.`;
}
