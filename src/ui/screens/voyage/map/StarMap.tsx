import { useEffect, useRef } from 'react';
import { bestOf } from '../../../../kernel/lists';
import type { BeaconView } from '../../../../sims/voyage/view/summary';
import { SpeakerPortrait } from '../../../art/faces/SpeakerPortrait';
import type { Point } from '../../../render/geometry';
import text from '../../../theme/text.module.css';
import { Tooltip } from '../../../widgets/Tooltip';
import { useActions } from '../../../input/actions';
import { sendFrom } from '../CommandButton';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { factsOf, nameOf } from './beacon-words';
import { hazardAt, type MapLayout, inFrame, isInRange } from './layout';
import { Sky } from './Sky';
import styles from './StarMap.module.css';
import { currentDevice } from '../../../input/device';
import { focused, isControl } from '../../../input/focus/controls';
import { panelOf } from '../../../input/focus/panels';
import { startHere } from '../../../input/focus/start';
import { moveFocus } from '../../../input/focus/steering';

const IN_PERCENT = { x: 0, y: 0, width: 100, height: 100 };
/** How much an arrow key prefers a beacon that lies straight ahead to one that is near. */
const ASIDE_COST = 1.5;

interface StarMapProps {
  layout: MapLayout;
  takesArrows: boolean;
  onChoose: (beacon: BeaconView) => void;
  className?: string;
}

export function StarMap({ layout, takesArrows, onChoose, className = '' }: StarMapProps) {
  const field = useRef<HTMLDivElement>(null);
  const { map, here, chosen } = layout;

  const buttonOf = (id: string) => field.current?.querySelector<HTMLElement>(`[data-beacon="${id}"]`) ?? null;
  const steer = (x: number, y: number) => () => {
    // Another panel's controls are reached by the arrows too.
    const panel = isControl(focused()) && panelOf(focused());
    if (panel && panel !== field.current) return moveFocus({ x, y });
    const next = nextToward({ x, y }, chosen ?? here, map.beacons);
    return next && buttonOf(next.id)?.focus();
  };
  // A gamepad starts on the ship's own beacon, where one press too many jumps nowhere.
  useEffect(() => {
    if (takesArrows && currentDevice() === 'gamepad') startHere(buttonOf(here.id));
  }, [takesArrows, here.id]);
  const arrows = {
    beaconUp: steer(0, -1),
    beaconDown: steer(0, 1),
    beaconLeft: steer(-1, 0),
    beaconRight: steer(1, 0),
  };
  useActions(takesArrows ? arrows : {});

  // A screen reader comes first to those that can be jumped to.
  const beacons = map.beacons.toSorted((a, b) => Number(isInRange(b, layout)) - Number(isInRange(a, layout)));
  return (
    <div ref={field} role="group" aria-label="Star map" data-panel="map" className={`${styles.field} ${className}`}>
      <Sky key={map.sector.id} layout={layout} />
      {beacons.map((beacon) => (
        <BeaconButton key={beacon.id} beacon={beacon} layout={layout} onChoose={() => onChoose(beacon)} />
      ))}
    </div>
  );
}

/** A click or the focus chooses it. A double click, or Enter once it is chosen, jumps there. */
function BeaconButton({ beacon, layout, onChoose }: { beacon: BeaconView; layout: MapLayout; onChoose: () => void }) {
  const { x, y } = inFrame(IN_PERCENT, beacon);
  const isChosen = beacon.id === layout.chosen?.id;
  const isReplay = useIsReplay();
  const hazard = hazardAt(beacon, layout);
  const body = (
    <>
      {factsOf(beacon, layout)}
      {hazard && <span className={text.note}>{hazard.description}</span>}
    </>
  );
  return (
    <Tooltip title={beacon.name} body={body}>
      <button
        type="button"
        aria-label={nameOf(beacon, layout)}
        aria-current={beacon.id === layout.here.id ? 'location' : undefined}
        aria-pressed={isChosen}
        data-beacon={beacon.id}
        className={styles.beacon}
        style={{ left: `${x}%`, top: `${y}%` }}
        onFocus={onChoose}
        onClick={({ detail, currentTarget }) =>
          isChosen && detail !== 1 && !isReplay
            ? sendFrom(currentTarget, { kind: 'travel', beacon: beacon.id })
            : onChoose()
        }
      >
        {beacon.captain && (
          <span className={styles.captain}>
            <SpeakerPortrait hero={beacon.captain.speaker} />
          </span>
        )}
      </button>
    </Tooltip>
  );
}

function nextToward(heading: Point, from: Point, beacons: BeaconView[]): BeaconView | undefined {
  const ahead = ({ x, y }: Point) => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Point) => Math.abs((x - from.x) * heading.y - (y - from.y) * heading.x);
  return bestOf(
    beacons.filter((beacon) => ahead(beacon) > 0),
    (beacon) => -ahead(beacon) - aside(beacon) * ASIDE_COST,
  );
}
