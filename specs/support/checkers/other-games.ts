import type { Board } from '@kata/checkers/board';
import { Checkers } from '@kata/checkers/checkers';
import { Game } from '@kata/checkers/game';

/** A Game whose abstract methods have all been supplied. */
type CompleteGame = Game & Pick<Board, 'place' | 'remove' | 'show'>;

/** Declares a new subclass of Game each time, as small as a subclass can be. */
export function declareGame(): new (source: number | Game) => CompleteGame {
  return class extends Game {
    override place(...args: Parameters<Board['place']>): void {
      this.board.place(...args);
    }
    override remove(...args: Parameters<Board['remove']>): void {
      this.board.remove(...args);
    }
    override show(...args: Parameters<Board['show']>): number {
      return this.board.show(...args);
    }
  };
}

/** A new game of checkers and its protected board, which only a subclass can reach. */
export function checkersWithItsBoard(): { game: Checkers; board: Board } {
  class OpenCheckers extends Checkers {
    revealBoard(): Board {
      return this.board;
    }
  }
  const game = new OpenCheckers();
  return { game, board: game.revealBoard() };
}
