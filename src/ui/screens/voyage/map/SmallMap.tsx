import { range } from '../../../../kernel/lists';
import { counted } from '../../../../kernel/words';
import { frontAt, MAP } from '../../../../sims/voyage/map/fleet';
import type { Point } from '../../../render/geometry';
import { Kbd } from '../../../widgets/Kbd';
import { beaconsCalled, inFrame, type MapLayout } from './layout';
import styles from './SmallMap.module.css';

const SIZE = { width: 220, height: 96 };
/** There is room on the left for a fleet that has not yet reached the map. */
const FRAME = { x: 48, y: 8, width: 158, height: 80 };
const SHIP = 'M10 0 4 -3H-1L-6 -7H-8L-6 -3H-8V3H-6L-8 7H-6L-1 3H4Z';
const NEAR_JUMPS = 2;

const written = (points: Point[]) => points.map((point) => Object.values(inFrame(FRAME, point)).join()).join(' ');

/** The space behind the fleet's front. */
function heldAt(fleetAt: number): string {
  const heights = range(15).map((step) => ((step - 2) * MAP.height) / 10);
  const front = heights.map((y) => ({ x: frontAt(fleetAt, y), y }));
  return `-200,-20 ${written(front)} -200,${SIZE.height + 20}`;
}

/** The sector at a glance. It opens the map. */
export function SmallMap({
  layout,
  onOpen,
  className = '',
}: {
  layout: MapLayout;
  onOpen: () => void;
  className?: string;
}) {
  const { map, here } = layout;
  const { jumpsToFleet } = here;
  const fleet = jumpsToFleet === 0 ? 'The fleet is here' : `Fleet ${counted(jumpsToFleet, 'jump')} behind`;
  const ship = inFrame(FRAME, here);
  return (
    <button type="button" aria-label={`Map: ${fleet}`} className={`${styles.map} ${className}`} onClick={onOpen}>
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden>
        <polygon points={heldAt(map.fleetNext)} className={styles.next} />
        <polygon points={heldAt(map.fleetAt)} className={styles.held} />
        {map.beacons.map((from) =>
          beaconsCalled(map, from.links)
            .filter(({ id }) => id > from.id)
            .map((to) => <polyline key={to.id} points={written([from, to])} className={styles.link} />),
        )}
        <polyline points={written(beaconsCalled(map, map.trail))} className={styles.trail} />
        {map.beacons.map((beacon) => {
          const { x, y } = inFrame(FRAME, beacon);
          const isExit = beacon.kind === 'exit';
          return <circle key={beacon.id} cx={x} cy={y} r={isExit ? 4.5 : 2.2} data-exit={isExit} />;
        })}
        <path d={SHIP} transform={`translate(${ship.x} ${ship.y})`} className={styles.ship} />
      </svg>
      <span data-near={jumpsToFleet <= NEAR_JUMPS} className={styles.fleet}>
        {fleet} <Kbd action="showMap" isInControl />
      </span>
    </button>
  );
}
