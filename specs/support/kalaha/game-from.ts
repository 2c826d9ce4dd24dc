import { Game } from '@kata/kalaha/game';
import { arrange, housesIn } from './positions';

/** A game with South to move, whose board holds the seeds in the picture. */
export function gameFrom(picture: string): Game {
  const game = new Game(housesIn(picture), 1);
  arrange(game.board, picture);
  return game;
}
