import type { Thing } from '../../../../../sims/voyage/view/summary';
import { Face } from '../../../../art/faces/Face';
import { WarePicture } from '../../../../art/wares/WarePicture';

interface ThingPictureProps {
  thing: Thing;
  /** A recruit's face comes from it. */
  name?: string;
  isOnShow?: boolean;
}

/** Fills its parent. */
export function ThingPicture({ thing, name = thing.spec.name, isOnShow }: ThingPictureProps) {
  if (thing.kind !== 'crew') return <WarePicture ware={thing} isOnShow={isOnShow} />;
  return <Face body={thing.spec.body} skin={thing.spec.skin} seed={name} size="fill" isBare />;
}
