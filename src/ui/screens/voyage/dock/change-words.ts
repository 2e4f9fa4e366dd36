// What would change, found by reading the same things off the ship before and after.
import { counted } from '../../../../kernel/words';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import { MOST } from '../../../../sims/voyage/limits';
import type { Fitting } from '../../../../sims/voyage/view/trial';
import { barWords } from '../refit/bar-words';
import { pacedDrone } from '../../../../sims/ship/view/drone-pace';
import { droneGist, weaponGist } from '../refit/wares/ware-words';

interface Change {
  name: string;
  from: string;
  to: string;
  isWarning: boolean;
}

type Reading = [name: string, words: string, isWarning?: boolean];

const NONE = 'none';
const BARS_DRAWN = { weapon: 'Weapons draw', drone: 'Drones draw' };
const POWER = 'Power for';

/** With nothing to tell, it gives the bars and the power as they are. */
export function changesBetween(now: Fitting, after: Fitting): Change[] {
  const [before, later] = [readingsOf(now), readingsOf(after)];
  const wordsIn = (readings: Reading[], name: string) => readings.find(([other]) => other === name)?.[1] ?? NONE;
  const all = [...new Set([...before, ...later].map(([name]) => name))].map((name) => ({
    name,
    from: wordsIn(before, name),
    to: wordsIn(later, name),
    isWarning: later.find(([other]) => other === name)?.[2] ?? !later.some(([other]) => other === name),
  }));
  const [from, to] = [String(now.scrap), after.scrap < 0 ? `${-after.scrap} short` : String(after.scrap)];
  const scrap = { name: 'Scrap', from, to, isWarning: after.scrap < 0 };
  const changed = [...tuningsBetween(now, after), ...all, scrap].filter((change) => change.from !== change.to);
  return changed.length > 0 ? changed : all.filter(({ name }) => name === BARS_DRAWN.weapon || name === POWER);
}

function readingsOf({ refit: { spec, systems, racks, power, cargo, locker }, crew }: Fitting): Reading[] {
  const rack = (mount: 'weapon' | 'drone'): Reading[] => {
    const { draw, bars } = racks[mount];
    return bars > 0 ? [[BARS_DRAWN[mount], `${draw} of ${counted(bars, 'bar')}`, draw > bars]] : [];
  };
  return [
    ...systems.map(({ id, bars }): Reading => [SYSTEMS[id].name, barWords(spec, id, bars)]),
    ...rack('weapon'),
    ...rack('drone'),
    [POWER, `${power.supplied} of ${power.wanted} bars`, power.supplied < power.wanted],
    ['Augments', `${spec.augments?.length ?? 0} of ${MOST.augments}`],
    ['Cargo', `${cargo.length} of ${MOST.cargo}`],
    ['Crew', `${crew.length} of ${spec.quirk?.berths ?? MOST.crew}`],
    ['Locker', counted(locker.length, 'thing')],
  ];
}

/** What an augment would do to the weapons and drones that stay mounted. */
function tuningsBetween(now: Fitting, after: Fitting): Change[] {
  const gistsOf = ({ refit: { spec } }: Fitting) =>
    new Map([
      ...spec.weapons.map((weapon) => [weapon.name, weaponGist(weapon)] as const),
      ...spec.drones.map((drone) => [drone.name, droneGist(pacedDrone(drone, spec))] as const),
    ]);
  const later = gistsOf(after);
  return [...gistsOf(now)].flatMap(([name, from]) => {
    const to = later.get(name) ?? from;
    return to === from ? [] : { name, from: clausesNotIn(from, to), to: clausesNotIn(to, from), isWarning: false };
  });
}

function clausesNotIn(words: string, other: string): string {
  return words
    .split(', ')
    .filter((clause) => !other.split(', ').includes(clause))
    .join(', ');
}
