import type { JSX } from 'preact';
import type { ScreenProps } from '../shell/route';

export function PlayScreen({ kata }: ScreenProps): JSX.Element {
  return <h1>{kata.title}</h1>;
}
