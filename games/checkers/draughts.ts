import type { Terminal } from '@boardwork/given';
import { IllegalMoveError } from '@kata/checkers/illegal-move-error';
import type { Move, Side } from '@kata/checkers/move';
import { chooseMove } from './computer';
import { Contest, NAMES } from './contest';
import { isQuit, readPath, writePath } from './notation';
import { drawMatch } from './position';

/** Which side the computer plays, if any, and how many moves it looks ahead. */
export interface Opponent {
  readonly computer?: Side;
  readonly depth: number;
}

const HELP = `English draughts. Black (b) moves down, Red (r) moves up. Kings are capitals.
A square is its row, then its column: 21-30 is a move, 01-23-45 two jumps.
Type quit to stop. For Fox and Hounds, add --solo to the command.`;

/** Plays one match, until it is won or drawn or the player stops. */
export async function playDraughts(terminal: Terminal, opponent: Opponent): Promise<void> {
  terminal.write(HELP);
  const contest = new Contest();
  const { match } = contest;
  for (;;) {
    terminal.write(`\n${drawMatch(match)}`);
    const result = contest.result();
    if (result) return terminal.write(result);

    if (match.turn === opponent.computer) computerMoves(terminal, contest, opponent.depth);
    else if (!(await personMoves(terminal, contest))) return terminal.write('Game stopped.');
  }
}

function computerMoves(terminal: Terminal, contest: Contest, depth: number): void {
  const { match } = contest;
  const move = chooseMove(match, depth);
  terminal.write(`The computer plays ${writePath(move)} for ${NAMES[match.turn]}.`);
  contest.play(move);
}

/** Asks until a legal move has been played. It gives `false` if the player stops first. */
async function personMoves(terminal: Terminal, contest: Contest): Promise<boolean> {
  const { match } = contest;
  const moves = match.legalMoves();
  const verb = moves.some(isCapture) ? 'must capture' : 'can play';
  terminal.write(`${NAMES[match.turn]} ${verb}: ${moves.map(writePath).sort().join('  ')}`);
  for (;;) {
    const line = await terminal.read(`${NAMES[match.turn]}'s move: `);
    if (line === null || isQuit(line)) return false;
    const move = readPath(line);
    if (move === null) terminal.write(`Type one move, such as ${writePath(moves[0])}, or quit.`);
    else if (tryToPlay(terminal, contest, move)) return true;
  }
}

function tryToPlay(terminal: Terminal, contest: Contest, move: Move): boolean {
  try {
    contest.play(move);
    return true;
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    terminal.write(error.message);
    return false;
  }
}

function isCapture([from, to]: Move): boolean {
  return Math.abs(to.row - from.row) === 2;
}
