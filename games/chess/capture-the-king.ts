import { squareName } from '@kata/chess/board';
import type { SoloGame, Table } from '../game';
import { drawBattle, kindOf, SQUARES } from './army';
import { Battle, endingOf, rivalsStep, ROUNDS } from './battle';
import { isHunted, kingOf, refusalOf, type Step } from './rival';

const RULES = `Take the rival's king (K) before it takes yours. Your classes judge every move.
After ${ROUNDS} moves, the stronger army wins: Queen 9, Rook 5, Bishop and kNight 3,
Pawn 1. Type a move such as e2e3, or one square to see where its piece can go.`;

/** Chess against a rival, with no need of turns, check or any other extra credit. */
export const captureTheKing: SoloGame = {
  title: 'Capture the king',
  hasChance: true,

  async play(table) {
    const battle = new Battle();
    table.terminal.write(RULES);
    for (;;) {
      const ending = endingOf(battle);
      if (ending) {
        table.terminal.write(`\n${drawBattle(battle.board)}\n${ending.reason}`);
        return ending.outcome;
      }
      if (battle.side === 'black') {
        rivalMoves(table, battle);
      } else {
        table.terminal.write(`\n${drawBattle(battle.board)}`);
        if (!(await personMoves(table, battle))) return 'stopped';
      }
    }
  },
};

/** Asks until a move has been made. It gives `false` if the player stops first. */
async function personMoves(table: Table, battle: Battle): Promise<boolean> {
  const { terminal } = table;
  const king = kingOf(battle.board, 'white');
  if (king && isHunted(battle.board, king, 'black')) {
    terminal.write('Look out: your king is under attack!');
  }
  for (;;) {
    const answer = await table.ask(`Move ${battle.round} of ${ROUNDS}: `);
    if (answer === null) return false;
    const names = answer.replace(/[\s-]/g, '').match(/..?/g) ?? [];
    const squares = names.flatMap((name) => SQUARES.filter((each) => squareName(each) === name));
    const [from, to] = squares;
    if (!from || squares.length !== names.length || squares.length > 2) {
      terminal.write('Type two squares, such as e2e3, or one, such as e2.');
    } else if (battle.board[from.row][from.column]?.color !== 'white') {
      terminal.write(`You have no piece on ${squareName(from)}. Yours have no brackets.`);
    } else if (to) {
      const refusal = refusalOf(() => battle.play([from, to]));
      if (refusal === null) return true;
      terminal.write(refusal);
    } else {
      const steps = [...battle.accepted(SQUARES.map((each): Step => [from, each]))];
      const targets = steps.map(([, target]) => squareName(target)).join(' ');
      terminal.write(targets ? `It can go to: ${targets}` : 'It cannot move now.');
    }
  }
}

function rivalMoves(table: Table, battle: Battle): void {
  const step = rivalsStep(table, battle);
  if (!step)
    throw new Error('The game accepted a move of the rival, and then refused the same one.');
  const [from, to] = step;
  const prey = battle.board[to.row][to.column];
  battle.play(step);
  const loss = prey ? `, and takes your ${kindOf(prey).name}` : '';
  table.terminal.write(`The rival plays ${squareName(from)}${squareName(to)}${loss}.`);
}
