/**
 * The third argument of `it` for a spec that does real work, such as a game search.
 * It is only a mark, and its value is not used: the watchdog gives such a spec four times the
 * usual limit, and still stops a loop early that is already known to be endless.
 */
export const SLOW = 60_000;
