// What the ship would be after a purchase or a refit. It is carried out on a copy, so the answer cannot drift.
import { copyState } from '../../../kernel/copy';
import { sumOf } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import { spendsMissile } from '../../ship/combat/charging';
import { volleyAgainst, type VolleyShot } from '../../ship/view/volley';
import { rulingOn } from '../commands';
import type { CommandOf, Voyage, VoyageSetup } from '../schema';
import { describeCrew, describeRefit } from './refit';
import type { Interlude, RefitView } from './summary';

/** None of these uses chance, so trying one gives nothing away. */
export type RefitCommand = CommandOf<'buy' | 'sell' | 'upgrade' | 'mount' | 'stow' | 'move_weapon'>;

export interface Fitting extends Pick<Interlude, 'refit' | 'crew'> {
  /** Below 0 after something that could not be paid for. */
  scrap: number;
}

/** So that what is too dear can be tried as well. */
const CREDIT = 100_000;

/** Null if one would be refused for anything but its price. */
export function fittingAfter(voyage: Voyage, commands: RefitCommand[], setup: VoyageSetup): Fitting | null {
  const copy = copyState(voyage);
  copy.scrap += CREDIT;
  const derive = (label: string) => Random.fromSeed(label);
  for (const command of commands) {
    const ruling = rulingOn(copy, command, setup);
    if (typeof ruling === 'string') return null;
    ruling({ setup, random: derive('trial'), derive, emit: () => undefined });
  }
  copy.scrap -= CREDIT;
  return { refit: describeRefit(copy, setup), crew: describeCrew(copy, setup), scrap: copy.scrap };
}

export interface VolleyView {
  shots: VolleyShot[];
  hull: number;
}

/** Of the weapons that have something to fire and, counted from the top, bars to run on. */
export function volleyOf({ spec, racks }: RefitView, layers: number, moreBars = 0): VolleyView {
  let bars = racks.weapon.bars + moreBars;
  const loaded = spec.weapons.filter((weapon) => spec.missiles > 0 || !spendsMissile(weapon));
  const shots = volleyAgainst(
    loaded.filter(({ draw }) => (bars -= draw) >= 0),
    layers,
  );
  return { shots, hull: sumOf(shots, ({ hull }) => hull ?? 0) };
}
