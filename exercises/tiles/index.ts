export { applyPermutation } from './apply-permutation';
export { findWords, RACK_SIZE, type ScoredWord } from './find-words';
export { Permute } from './permute';
export { Piece } from './piece';
export { WildcardPiece } from './wildcard-piece';
