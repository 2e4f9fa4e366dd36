import { range } from '../../../../kernel/lists';
import { counted } from '../../../../kernel/words';
import { MAP } from '../../../../sims/voyage/map/fleet';
import { SECTORS_IN_A_VOYAGE } from '../../../../sims/voyage/schema';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import styles from './SectorCharts.module.css';

type Leg = EndingView['route'][number];

const MARGIN = 70;
const VIEW_BOX = [-MARGIN, -MARGIN, MAP.width + MARGIN * 2, MAP.height + MARGIN * 2].join(' ');

/** The ship's track through each sector, and the sectors that it never saw. */
export function SectorCharts({ route, isLost }: { route: Leg[]; isLost: boolean }) {
  return (
    <ol aria-label="Sector charts" className={styles.charts}>
      {range(SECTORS_IN_A_VOYAGE).map((index) => {
        const leg = route[index];
        return (
          <li key={index} data-reached={leg !== undefined} style={leg && tint(leg.sector.colour)}>
            <svg viewBox={VIEW_BOX} aria-hidden>
              {leg && <Track stops={leg.stops} endsInWreck={isLost && leg === route.at(-1)} />}
            </svg>
            <b>
              {index + 1} · {leg?.sector.name ?? 'Never reached'}
            </b>{' '}
            {leg && <span className={text.note}>{counted(leg.stops.length, 'beacon')}</span>}
          </li>
        );
      })}
    </ol>
  );
}

function Track({ stops, endsInWreck }: { stops: Leg['stops']; endsInWreck: boolean }) {
  const last = stops.at(-1);
  return (
    <>
      <polyline pathLength={1} points={stops.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {stops.map(({ x, y, kind }, index) => (
        <circle key={index} cx={x} cy={y} r={20} data-kind={kind} />
      ))}
      {endsInWreck && last && <path d={`M${last.x - 45} ${last.y - 45}l90 90m0 -90l-90 90`} />}
    </>
  );
}
