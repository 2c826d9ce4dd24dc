// Where the reader is: `#/<kata>/<screen>/<the screen's own part>`.
import { useEffect, useState } from 'preact/hooks';
import type { Kata } from '../../course';

export type ScreenName = 'learn' | 'progress' | 'play' | 'inside';

export interface ScreenProps {
  readonly kata: Kata;
  /** The rest of the address, which is the screen's to define. */
  readonly rest: readonly string[];
  /** Changes with each save of this kata's code, and when the server has been started again. */
  readonly version: string;
}

export function hrefOf(kataId: string, screen: ScreenName, ...rest: (string | number)[]): string {
  return `#/${[kataId, screen, ...rest].map(encodeURIComponent).join('/')}`;
}

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  try {
    return hash.split('/').slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}
