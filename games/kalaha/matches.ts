// The two table tops that have an end.
import { Game } from '@kata/kalaha/game';
import type { Status, TableTop, Tools } from '../table-top';
import { Field, HOUSES, ROUNDS, SEEDS } from './field';
import { NAMES, Tally, textOf } from './pits';
import type { Move, Place, Side, View } from './view';

const VERDICTS = { won: 'You win!', lost: 'The rival wins.', drawn: 'It is a draw.' };

/** The core's game, against the greedy rival. */
export function harvest(tools: Tools): TableTop<View, Move> {
  const field = new Field();
  const { board } = field;
  const tally = new Tally(({ owner, number }) => board.getPit(owner, number), tools);
  let notes: string[] = [];
  const isChoice = ({ owner, number }: Place): boolean =>
    owner === 'south' &&
    !field.isOver &&
    Boolean(tools.attempt('Counting the seeds', () => field.choices().includes(number))) &&
    field.mover === owner;
  return {
    objects: { board },
    view: () => ({
      actions: ['sow'],
      pits: tally.view().map((pit) => ({ ...pit, isPlayable: isChoice(pit) })),
      captions: { south: 'You (South)', north: 'The rival (North)' },
      turn: field.isOver ? undefined : field.mover,
      notes,
    }),
    status() {
      if (field.isOver) {
        const { outcome, report } = field.result();
        return { text: `${report} ${VERDICTS[outcome]}`, isOver: true, isWon: outcome === 'won' };
      }
      const whose = field.mover === 'south' ? 'Your turn.' : 'The rival is choosing.';
      return { text: `Round ${field.round} of ${ROUNDS}. ${whose}` };
    },
    play({ pit }) {
      if (field.isOver) return;
      if (pit.owner !== field.mover) return void (notes = [otherSide(field.mover)]);
      tally.record(() => {
        const { last, report } = field.reap(pit.number);
        notes = pit.owner === 'south' ? [report] : [...notes, report].slice(-2);
        return last;
      });
      while (!field.isOver && field.choices().length === 0) notes.push(field.pass());
      notes = [...new Set(notes)];
    },
    reply: () =>
      field.isOver || field.mover === 'south'
        ? undefined
        : { action: 'sow', pit: { owner: 'north', number: field.richest() } },
  };
}

/** The whole game for two people, on the student's `Game`. */
export function kalaha(tools: Tools): TableTop<View, Move> {
  const game = new Game(HOUSES.length, SEEDS);
  const tally = new Tally(({ owner, number }) => game.board.getPit(owner, number), tools);
  let notes: string[] = [];
  let lastMover: Side | undefined;

  const turnNow = (): Side | undefined =>
    tools.attempt('Telling whose turn it is', () => game.turn);
  const isOver = (): boolean => Boolean(tools.attempt('Noticing the end', () => game.isOver()));
  const isValid = (number: number): boolean =>
    Boolean(tools.attempt('Checking a move', () => game.isValidMove(number)));
  const ending = (): Status => {
    const winner = tools.attempt('Finding the winner', () => game.winner());
    const verdict = winner === null ? 'It is a draw.' : winner && `${nameOf(winner)} wins!`;
    const scores = `South ${game.board.score('south')}, North ${game.board.score('north')}.`;
    return {
      text: `${scores} ${verdict ?? 'The game is over.'}`,
      isOver: true,
      isWon: isSide(winner),
    };
  };

  return {
    objects: { game },
    view() {
      const turn = turnNow();
      return {
        actions: ['sow'],
        pits: tally
          .view()
          .map((pit) => ({ ...pit, isPlayable: pit.owner === turn && isValid(pit.number) })),
        captions: NAMES,
        turn: isSide(turn) && !isOver() ? turn : undefined,
        notes,
      };
    },
    status() {
      if (isOver()) return ending();
      const turn = turnNow();
      if (turn === undefined) return { text: 'Pick a house.' };
      return { text: `${nameOf(turn)} ${turn === lastMover ? 'moves again' : 'to move'}.` };
    },
    play({ pit }) {
      const turn = turnNow();
      if (isSide(turn) && pit.owner !== turn) return void (notes = [otherSide(turn)]);
      tally.record(() => void game.doMove(pit.number));
      notes = [`${NAMES[pit.owner]} plays house ${pit.number}.`];
      lastMover = pit.owner;
    },
  };
}

/** A move is only a number, so a pit across the board cannot be put to the student's code. */
function otherSide(mover: Side): string {
  return `It is ${NAMES[mover]}'s turn: pick in the ${mover === 'south' ? 'bottom' : 'top'} row.`;
}

function isSide(value: unknown): value is Side {
  return value === 'south' || value === 'north';
}

function nameOf(player: unknown): string {
  return isSide(player) ? NAMES[player] : textOf(player);
}
