import type { TroopType } from '../creatures/battalion';
import { Portrait } from '../Portrait';
import { Face } from './Face';
import { type NamedUnit, personOf } from './figure-of';
import { likenessOf } from './person';

/** A person's face, or else the monster or the battalion whole. `--face` sets the size. */
export function UnitPortrait({ unit }: { unit: NamedUnit & { troops?: { type: TroopType } | null } }) {
  const { look, side, size, troops } = unit;
  const person = personOf(unit);
  if (person && (!troops || likenessOf(person))) return <Face {...person} />;
  return (
    <span style={{ flex: 'none', display: 'block', width: 'var(--face)', height: 'var(--face)' }}>
      <Portrait look={look} side={side} size={size} troops={troops?.type} />
    </span>
  );
}
