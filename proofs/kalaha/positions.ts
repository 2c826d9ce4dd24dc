// A position is `{ south, north, turn }`, where each side lists its seeds by pit number.
import { Game, type Player } from '../../solutions/kalaha';

export interface Position {
  readonly south: readonly number[];
  readonly north: readonly number[];
  readonly turn: Player;
}

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, each) => total + each, 0);

export function positionOf(game: Game, houses: number): Position {
  const side = (player: Player): number[] => {
    const seeds = [];
    for (let pit = 0; pit <= houses; pit++) seeds.push(game.board.getPit(player, pit).getSeeds());
    return seeds;
  };
  return { south: side('south'), north: side('north'), turn: game.turn };
}

/** A game at this position, set up through public methods alone. */
export function gameAt(position: Position): Game {
  const houses = position.south.length - 1;
  const game = new Game(houses, 2);
  // Two seeds from house 1 end on the other side, which passes the turn.
  if (position.turn === 'north') game.doMove(1);
  for (const player of ['south', 'north'] as const) {
    position[player].forEach((seeds, number) => {
      const pit = game.board.getPit(player, number);
      pit.grab();
      pit.collect(seeds);
    });
  }
  return game;
}
