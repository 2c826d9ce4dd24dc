import { type Placing, placeObjects, SKETCH, type Sketch } from '../diagrams/object-layout';
import { type Call, call } from '../server/feature';

export function insideFeature(): { calls: { 'diagrams/objects': Call<Sketch, Placing> } } {
  return { calls: { 'diagrams/objects': call(SKETCH, placeObjects) } };
}
