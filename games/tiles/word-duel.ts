import type { Piece } from '@kata/tiles/piece';
import type { SoloGame, Table } from '../game';
import { isWord } from './dictionary';
import { Duel, RIVAL_LENGTHS } from './duel';
import { drawPieces, layOut, showSum, wordOf } from './rack';

const RULES = `You and a rival each make one word from the same rack. A ? is any letter.
The higher total after ${RIVAL_LENGTHS.length} racks wins. The rival knows only short words.`;

/** Five racks against a rival. It needs only the pieces of steps 1 to 4. */
export const wordDuel: SoloGame = {
  title: 'Word duel',
  hasChance: true,

  async play(table) {
    const { terminal } = table;
    const duel = new Duel(table);
    terminal.write(RULES);
    while (!duel.isOver) {
      const rival = `The rival knows words of up to ${duel.rivalsLength} letters.`;
      terminal.write(`\nRack ${duel.rounds.length + 1}. ${rival}`);
      terminal.write(drawPieces(duel.rack));
      const word = await askForWord(table, duel.rack);
      if (word === null) return 'stopped';
      const { rivals } = duel.finishRound(word);
      terminal.write(`  You:    ${describe(word)}\n  Rival:  ${describe(rivals)}`);
      terminal.write(`  Total:  you ${duel.total('yours')}, the rival ${duel.total('rivals')}`);
    }
    return duel.outcome();
  },
};

/** The pieces of the player's word: none for a pass, and `null` if the player stops. */
async function askForWord(table: Table, rack: readonly Piece[]): Promise<Piece[] | null> {
  for (;;) {
    const word = await table.ask('Your word, or - to pass: ');
    if (word === null) return null;
    if (word === '-') return [];
    if (!/^[a-z]{2,7}$/.test(word)) {
      table.terminal.write('Type a word of 2 to 7 letters. A ? is used where it is needed.');
      continue;
    }
    const shown = word.toUpperCase();
    const pieces = layOut(shown, rack);
    if (!pieces) table.terminal.write(`Your rack cannot spell ${shown}.`);
    else if (isWord(word)) return pieces;
    else table.terminal.write(`${shown} is not in the dictionary.`);
  }
}

function describe(pieces: readonly Piece[]): string {
  if (pieces.length === 0) return 'no word';
  return `${wordOf(pieces).padEnd(9)}${showSum(pieces)}`;
}
