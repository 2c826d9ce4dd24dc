import { Board } from '@kata/checkers/board';
import { Checkers } from '@kata/checkers/checkers';
import type { Move, Square } from '@kata/checkers/move';
import type { Status, TableTop, Tools, WebGame } from '../table-top';
import { bestMoves } from './computer';
import { Contest, NAMES } from './contest';
import * as hunt from './hunt';
import { cellsOf, SYMBOLS } from './position';
import type { CheckersMove, CheckersView } from './view';

type Top = TableTop<CheckersView, CheckersMove>;

const SET = [1, 2, 3, 5, 6];
const MATCH = [...SET, 4, 7, 11, 12];
/** One less than in the terminal, so that the answer comes at once. */
const DEPTH = 3;

export const webGame: WebGame<CheckersView, CheckersMove> = {
  modes: [
    {
      id: 'board',
      title: 'Free board',
      help: 'This is your new Board(8). Choose from the tray, then a square. Try a square that is taken, too.',
      needs: [2],
    },
    {
      id: 'set',
      title: 'Checkers set',
      help: 'This is your new Checkers(). It has no referee, so any piece may go to any empty square.',
      needs: SET,
    },
    {
      id: 'fox',
      title: 'Fox and Hounds',
      help: 'You are the red fox, and win by drawing level with the last hound. All go one square diagonally, the hounds only downwards.',
      needs: [...SET, 4, 7],
    },
    {
      id: 'two',
      title: 'Draughts for two',
      help: 'Choose a piece, then each square that it lands on. The dots come from your legalMoves, and you may try any other square too.',
      needs: MATCH,
    },
    {
      id: 'computer',
      title: 'Draughts against the computer',
      help: 'You are Red. Choose a piece, then each square that it lands on.',
      needs: [...MATCH, 15],
    },
  ],

  start(mode, tools) {
    if (mode === 'board') return freeBoard(new Board(8), 'board', tools);
    if (mode === 'set') return freeBoard(new Checkers(), 'set', tools);
    return mode === 'fox' ? foxAndHounds(tools) : draughts(mode === 'computer', tools);
  },
};

function freeBoard(subject: Board | Checkers, tray: 'board' | 'set', tools: Tools): Top {
  let last: Move | undefined;
  return {
    objects: { [tray === 'set' ? 'game' : 'board']: subject },
    view: () => ({ cells: shown(subject, tools), last, tray }),
    status: () => ({ text: `${tray === 'set' ? 'Move, place' : 'Place'} and remove as you like.` }),
    play(move) {
      if ('path' in move) {
        const [from, to] = stepOf(move.path);
        (subject as Checkers).move(...from, ...to);
      } else if (move.put === '.') subject.remove(move.on.row, move.on.col);
      else subject.place(SYMBOLS.indexOf(move.put), move.on.row, move.on.col);
      last = 'path' in move ? move.path : [move.on];
    },
  };
}

function foxAndHounds(tools: Tools): Top {
  const set = hunt.setUp();
  let last: Move | undefined;
  let isHoundsTurn = false;
  let isFoul = false;

  const foxSteps = (): hunt.Step[] => {
    const fox = hunt.foxOn(set);
    return hunt.around(set, fox).map((to) => [fox, to]);
  };
  const ending = (): Status | undefined => {
    const isFree = hunt.isPast(set) || (isHoundsTurn && hunt.chasesOn(set).length === 0);
    if (isFree) return { text: 'The fox has got away. You win!', isOver: true, isWon: true };
    if (isHoundsTurn || foxSteps().length > 0) return undefined;
    return { text: 'You are cornered. The hounds win.', isOver: true };
  };
  const result = (): Status | undefined => tools.attempt('Finding the fox', ending);

  return {
    objects: { game: set },
    view: () => ({
      cells: shown(set, tools),
      isOver: !!result(),
      offers: isHoundsTurn ? [] : tools.attempt('Finding the fox', foxSteps)?.map(pathOf),
      last,
    }),
    status() {
      const prompt = isFoul ? 'Move the fox, one square diagonally.' : 'Your move.';
      return result() ?? { text: isHoundsTurn ? 'The hounds are thinking.' : prompt };
    },
    play(move) {
      const step = stepOf(pathIn(move));
      const [from, to] = step;
      if (isHoundsTurn || (`${from}` === `${hunt.foxOn(set)}` && hunt.touchAtCorner(from, to))) {
        set.move(...from, ...to);
        [last, isHoundsTurn, isFoul] = [pathOf(step), !isHoundsTurn, false];
      } else {
        // A set has no referee, so this rule is the game's. A copy still gets to refuse first.
        hunt.after(set, step);
        isFoul = true;
      }
    },
    reply() {
      const chase = isHoundsTurn && !result() ? hunt.bestChase(tools, set) : undefined;
      return chase && { path: pathOf(chase) };
    },
  };
}

function draughts(hasComputer: boolean, tools: Tools): Top {
  const contest = new Contest();
  const { match } = contest;
  let last: Move | undefined;
  let moves = 0;
  // By the count, so that a turn which never passes cannot keep the computer moving.
  const isComputersTurn = (): boolean => hasComputer && moves % 2 === 0;
  const result = (): string | null | undefined =>
    tools.attempt('Finding the winner', () => contest.result());

  return {
    objects: { match },
    view: () => ({
      cells: shown(match, tools),
      isOver: !!result(),
      offers: isComputersTurn()
        ? []
        : tools.attempt('Listing the legal moves', () => match.legalMoves().map(plain)),
      last,
    }),
    status() {
      const ending = result();
      if (ending) {
        const winner = match.winner();
        return { text: ending, isOver: true, isWon: hasComputer ? winner === 'red' : !!winner };
      }
      const side = tools.attempt('Saying whose turn it is', () => NAMES[match.turn]);
      return { text: `${side ?? 'Somebody'} to move.` };
    },
    play(move) {
      const path = pathIn(move);
      contest.play(plain(path));
      last = path;
      moves++;
    },
    reply() {
      if (!isComputersTurn() || result()) return undefined;
      const [best] = tools.shuffle(bestMoves(match, DEPTH));
      return best && { path: plain(best) };
    },
  };
}

function shown(subject: Pick<Board, 'show'>, tools: Tools): string[][] | undefined {
  return tools.attempt('Showing the squares', () => cellsOf(subject));
}

/** A copy that is only numbers, whatever the student's squares are made of. */
function plain(path: Move): Square[] {
  return path.map((square) => ({ row: square.row, col: square.col }));
}

function pathIn(move: CheckersMove): Move {
  if ('path' in move) return move.path;
  throw new Error('This game has no tray.');
}

function stepOf([from, to]: Move): hunt.Step {
  return [
    [from.row, from.col],
    [to.row, to.col],
  ];
}

function pathOf(step: hunt.Step): Move {
  return step.map(([row, col]) => ({ row, col }));
}
