import type { Mode, TableTop, Tools, WebGame } from '../table-top';
import { wordDuel } from './duel-top';
import { newPieces, oneWildcard } from './piece-tops';
import { permuting, rearranging, tabling } from './row-tops';
import type { Move, View } from './view';

const MODES: readonly (Mode & { setUp(tools: Tools): TableTop<View, Move> })[] = [
  {
    id: 'pieces',
    title: 'Your pieces',
    help: 'Each letter makes a new Piece of yours. From step 2 it refuses nonsense, and from step 3 it shows its value and its count.',
    needs: [1],
    setUp: newPieces,
  },
  {
    id: 'wildcard',
    title: 'The wildcard',
    help: 'This is one WildcardPiece. Each letter goes to its setLetter: watch what changes, and what does not.',
    needs: [1, 3, 4],
    setUp: oneWildcard,
  },
  {
    id: 'duel',
    title: 'Word duel',
    help: 'Pick tiles to spell a word. The rival makes one from the same rack, and the higher total wins.',
    needs: [1, 3, 4],
    setUp: wordDuel,
  },
  {
    id: 'rearrange',
    title: 'Rearranging',
    help: 'The positions that you pick are the vector for your applyPermutation. Try a bad one too.',
    needs: [5],
    setUp: rearranging,
  },
  {
    id: 'permute',
    title: 'Permutations',
    help: 'Your Permute hands out the orders of a word. From step 7, a loop can take all the rest.',
    needs: [5, 6],
    setUp: permuting,
  },
  {
    id: 'table',
    title: 'The table',
    help: 'The rows of your createTable(4). From step 9, choose a length r, and your createIndices picks the rows to read.',
    needs: [5, 8],
    setUp: tabling,
  },
  {
    id: 'finder',
    title: 'Duel with a word finder',
    help: 'The word duel again, and now you may ask your findWords. From step 11, it uses wildcards too.',
    needs: [1, 3, 4, 8, 9, 10],
    setUp: (tools) => wordDuel(tools, true),
  },
];

export const webGame: WebGame<View, Move> = {
  modes: MODES.map(({ id, title, help, needs }) => ({ id, title, help, needs })),
  start: (mode, tools) => (MODES.find(({ id }) => id === mode) ?? MODES[0]).setUp(tools),
};
