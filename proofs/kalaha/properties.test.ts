import fc from 'fast-check';
import { Game } from '../../solutions/kalaha';
import { gameAt, positionOf, sum } from './positions';

const SEEDED = { seed: 48, numRuns: 200 };

/** Many houses are empty, so that captures are common, and some hold enough for several laps. */
const positions = fc.integer({ min: 1, max: 7 }).chain((houses) => {
  const side = fc
    .array(fc.oneof(fc.constant(0), fc.nat(3), fc.nat(40)), {
      minLength: houses + 1,
      maxLength: houses + 1,
    })
    .filter((seeds) => sum(seeds.slice(1)) > 0);
  return fc.record({ south: side, north: side, turn: fc.constantFrom('south', 'north') });
});

const validMoves = (game, houses) =>
  [...new Array(houses + 1).keys()].filter((pit) => game.isValidMove(pit));

/** The rules once more, on one flat list: the mover's houses, their store, the other houses. */
function moveOnAList(position, pit) {
  const { turn } = position;
  const other = turn === 'south' ? 'north' : 'south';
  const houses = position.south.length - 1;
  const list = [...position[turn].toReversed(), ...position[other].slice(1).toReversed()];
  const start = houses - pit;
  const [hand] = list.splice(start, 1, 0);
  for (let seed = 1; seed <= hand; seed++) list[(start + seed) % list.length] += 1;

  const last = (start + hand) % list.length;
  const facing = 2 * houses - last;
  if (last < houses && list[last] === 1 && list[facing] > 0) {
    list[houses] += list.splice(last, 1, 0)[0] + list.splice(facing, 1, 0)[0];
  }
  const sides = [
    list.slice(0, houses + 1).reverse(),
    [position[other][0], ...list.slice(houses + 1).reverse()],
  ];
  const isOver = sides.some((side) => sum(side.slice(1)) === 0);
  const [own, theirs] = sides.map((side) =>
    isOver ? [sum(side), ...new Array(houses).fill(0)] : side,
  );
  return { [turn]: own, [other]: theirs, turn: last === houses ? turn : other };
}

it('every move of a whole game conserves the seeds, and the fuller store wins', () => {
  const sizes = fc.integer({ min: 1, max: 8 });
  fc.assert(
    fc.property(sizes, sizes, fc.infiniteStream(fc.nat()), (houses, seeds, choices) => {
      const game = new Game(houses, seeds);
      const totals = new Set();
      while (!game.isOver()) {
        const moves = validMoves(game, houses);
        game.doMove(moves[choices.next().value % moves.length]);
        const { south, north } = positionOf(game, houses);
        totals.add(sum(south) + sum(north));
      }

      const [south, north] = [game.board.score('south'), game.board.score('north')];
      expect([...totals]).toEqual([2 * houses * seeds]);
      expect(south + north).toBe(2 * houses * seeds);
      expect(game.winner()).toBe(['north', null, 'south'][Math.sign(south - north) + 1]);
    }),
    SEEDED,
  );
});

it('sow and capture each conserve the seeds, at any pit of any position', () => {
  fc.assert(
    fc.property(positions, fc.nat(), fc.constantFrom('south', 'north'), (position, pick, owner) => {
      const houses = position.south.length - 1;
      const game = gameAt(position);
      const total = ({ south, north }) => sum(south) + sum(north);

      game.board.capture(position.turn, game.board.getPit(owner, pick % (houses + 1)));
      expect(total(positionOf(game, houses))).toBe(total(position));

      for (const pit of validMoves(game, houses)) game.board.sow(position.turn, pit);
      expect(total(positionOf(game, houses))).toBe(total(position));
    }),
    SEEDED,
  );
});

it('every move agrees with the rules written on a flat list', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const houses = position.south.length - 1;
      for (const pit of validMoves(gameAt(position), houses)) {
        const game = gameAt(position);
        game.doMove(pit);

        expect(positionOf(game, houses)).toEqual(moveOnAList(position, pit));
      }
    }),
    SEEDED,
  );
});

it('a move is refused just when it is not valid, and a refusal changes nothing', () => {
  const numbers = fc.oneof(fc.integer({ min: -1, max: 8 }), fc.double());
  fc.assert(
    fc.property(positions, numbers, (position, pit) => {
      const game = gameAt(position);
      const isValid = pit >= 1 && position[position.turn][pit] > 0;
      expect(game.isValidMove(pit)).toBe(isValid);
      fc.pre(!isValid);

      expect(() => game.doMove(pit)).toThrow(RangeError);
      expect(() => game.board.sow(position.turn, pit)).toThrow(RangeError);
      expect(positionOf(game, position.south.length - 1)).toEqual(position);
    }),
    SEEDED,
  );
});

it('a move in one game leaves another game at the same position alone', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const houses = position.south.length - 1;
      const [first, second] = [gameAt(position), gameAt(position)];
      first.doMove(validMoves(first, houses)[0]);

      expect(positionOf(first, houses)).not.toEqual(position);
      expect(positionOf(second, houses)).toEqual(position);
    }),
    SEEDED,
  );
});
