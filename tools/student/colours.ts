import { createColors } from 'picocolors';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const isWanted = FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb';

export const colours = createColors(!NO_COLOR && Boolean(isWanted));
