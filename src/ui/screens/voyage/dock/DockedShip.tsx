import { counted } from '../../../../kernel/words';
import { deckOf, findRoom } from '../../../../sims/ship/state/deck';
import { ALTERNATIVES, SYSTEMS } from '../../../../sims/ship/systems/list';
import type { Fitting } from '../../../../sims/voyage/view/trial';
import { shapeHull } from '../../../art/hull/hull-shape';
import { Picture } from '../../../render/Picture';
import styles from './Dock.module.css';
import { calloutsOf, paintDocked, paintView } from './paint-docked';
import { slotsOf } from './slots';

const FATE_WORDS = { comes: 'would go here', goes: 'would come off' };

/** The ship with its roof off and its weapons on. Whatever would come or go is picked out. */
export function DockedShip({ now, after }: { now: Fitting; after: Fitting }) {
  const { spec, racks } = after.refit;
  const mounts = slotsOf(now.refit.spec.weapons, spec.weapons, (weapon) => weapon);
  const { shortfalls } = mounts.length > spec.weapons.length ? now.refit.racks.weapon : racks.weapon;
  const hull = shapeHull(deckOf(spec), spec.look);
  const change = roomChange(now, after);
  const room = change && findRoom(deckOf(change.ship), change.room);
  return (
    <div className={styles.ship}>
      <div className={styles.view}>
        <Picture paint={paintView} />
      </div>
      <div className={styles.hull}>
        <Picture paint={(pen, size) => paintDocked(pen, size, { ship: change?.ship ?? spec, hull, mounts, room })} />
      </div>
      {calloutsOf(hull).map(({ slot, area }) => {
        const { thing, fate = 'stays' } = mounts[slot] ?? {};
        const lacks = shortfalls[slot] ?? 0;
        const note =
          fate !== 'stays'
            ? FATE_WORDS[fate]
            : lacks > 0
              ? `lacks ${counted(lacks, 'bar')}`
              : thing && counted(thing.draw, 'bar');
        return (
          <p key={slot} data-fate={fate} data-empty={!thing} className={styles.callout} style={{ gridArea: area }}>
            <b>{thing ? `${slot + 1} · ${thing.name}` : racks.weapon.bars > 0 ? 'Empty mount' : 'Plated over'}</b>{' '}
            <span data-warning={lacks > 0}>{note}</span>
          </p>
        );
      })}
      {change?.words && <p className={styles.caption}>{change.words}</p>}
    </div>
  );
}

/** The room that would gain a system, a bar or a hand, or lose its system, and the ship to show it on. */
function roomChange({ refit: before, crew }: Fitting, { refit: later, crew: laterCrew }: Fitting) {
  const barsIn = ({ systems }: Fitting['refit'], id: string | undefined) =>
    systems.find((system) => system.id === id)?.bars ?? 0;
  const hand = laterCrew[crew.length];
  const grown = later.systems.find(({ id, bars }) => bars > barsIn(before, id));
  const lost = before.systems.find(({ id }) => barsIn(later, id) === 0);
  if (hand) return { ship: later.spec, room: hand.post, words: `${hand.sheet.name} would stand in the marked room.` };
  if (!grown) return lost && { ship: before.spec, room: lost.id, words: 'The marked room would be left empty.' };
  const { name } = SYSTEMS[grown.id];
  const words =
    lost && lost.id === ALTERNATIVES[grown.id]
      ? `${name} replaces your ${SYSTEMS[lost.id].name}, and keeps its bars.`
      : `${name} would take the marked room.`;
  return { ship: later.spec, room: grown.id, words: barsIn(before, grown.id) === 0 ? words : null };
}
