import { range } from '../../../../kernel/lists';
import { MOST } from '../../../../sims/voyage/limits';
import type { RefitView, Thing } from '../../../../sims/voyage/view/summary';
import { Tooltip } from '../../../widgets/Tooltip';
import { ThingPicture } from '../refit/wares/ThingPicture';
import { useAsAboard } from '../refit/wares/useAsAboard';
import { wareWords } from '../refit/wares/ware-words';
import styles from './Dock.module.css';
import { slotsOf } from './slots';

const BAYS: { title: string; most: number; held: (refit: RefitView) => Thing[] }[] = [
  {
    title: 'Drones',
    most: MOST.drone,
    held: ({ spec }) => spec.drones.map((drone) => ({ kind: 'drone', spec: drone })),
  },
  {
    title: 'Augments',
    most: MOST.augments,
    held: ({ spec }) => (spec.augments ?? []).map((augment) => ({ kind: 'augment', spec: augment })),
  },
  { title: 'Cargo', most: MOST.cargo, held: ({ cargo }) => cargo },
];

/** What the ship carries that does not show on its hull. */
export function Bays({ now, after }: { now: RefitView; after: RefitView }) {
  const asAboard = useAsAboard();
  return (
    <div className={styles.bays}>
      {BAYS.filter(({ title }) => title !== 'Drones' || after.racks.drone.bars > 0).map(({ title, most, held }) => {
        const slots = slotsOf(held(now), held(after), ({ spec }) => spec);
        return (
          <div key={title} style={{ flexGrow: most }}>
            <span>{title}</span>
            {slots.map(({ thing, fate }, slot) => (
              <Tooltip key={slot} title={thing.spec.name} body={wareWords(asAboard(thing), undefined).gist}>
                <i role="img" aria-label={thing.spec.name} data-fate={fate}>
                  <ThingPicture thing={thing} />
                </i>
              </Tooltip>
            ))}
            {range(Math.max(0, most - slots.length)).map((slot) => (
              <i key={slot} />
            ))}
          </div>
        );
      })}
    </div>
  );
}
