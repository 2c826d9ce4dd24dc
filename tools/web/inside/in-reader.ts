// Runs in the reader's child, so that the compiler never holds up the server.
import type { Action, Scene } from '../stage/scene';
import { classDiagram } from './class-chart';
import type { ClassDiagram, DiagramWish, Source } from './protocol';
import { readSource } from './source';

export const source: Action<unknown, Source> = (_, scene) => sourceIn(scene);

export const diagram: Action<DiagramWish, ClassDiagram> = (wish, scene) =>
  classDiagram(sourceIn(scene).classes, wish);

function sourceIn({ state, folder }: Scene): Source {
  if (!state.has('source')) state.set('source', readSource(folder));
  return state.get('source') as Source;
}
