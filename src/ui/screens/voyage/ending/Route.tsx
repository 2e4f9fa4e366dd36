import type { ReactNode } from 'react';
import { range } from '../../../../kernel/lists';
import { MAP } from '../../../../sims/voyage/map/fleet';
import { SECTORS_IN_A_VOYAGE } from '../../../../sims/voyage/schema';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { spiked } from '../../../art/scenes/outlines';
import { tint } from '../../../theme/tint';
import { LineFace } from './Epilogue';
import { Likeness } from './Roll';
import styles from './Route.module.css';

/** In percent of the strip. Marks any nearer than this would hide each other. */
const MARK_WIDTH = 4.4;
/** A sector that ended the voyage early is not stretched to its full width. */
const FEWEST_PLACES = 7;

/** The voyage as one line from left to right, with its fights, those in the epilogue where they were met, and the dead where they fell. */
export function Route({ ending: { route, dead, epilogueLines, outcome } }: { ending: EndingView }) {
  const legs = route.map(({ stops }, leg) => {
    const places =
      leg === route.length - 1 && outcome !== 'victory' ? Math.max(FEWEST_PLACES, stops.length) : stops.length;
    return stops.map(({ y, kind }, index) => ({
      x: ((leg + (index + 0.5) / places) / SECTORS_IN_A_VOYAGE) * 100,
      y: 25 + (y / MAP.height) * 50,
      kind,
    }));
  });
  const stops = legs.flat();
  const end = stops.at(-1);
  const faces = [
    ...epilogueLines.map((line) => ({ ...line, name: line.deed, face: <LineFace line={line} /> })),
    ...dead.map((who) => ({ ...who, face: <Likeness who={who} isFallen /> })),
  ];
  const marks: { x: number; y: number; face: ReactNode; names: string[] }[] = [];
  for (const { sector, stop, name, face } of faces) {
    const at = sector === null || stop === null ? undefined : legs[sector - 1]?.[stop];
    if (!at || !end || end.x - at.x < MARK_WIDTH / 2) continue;
    const near = marks.find(({ x }) => Math.abs(x - at.x) < MARK_WIDTH);
    if (near) near.names.push(name);
    else marks.push({ ...at, face, names: [name] });
  }
  return (
    <div className={styles.route}>
      <ol aria-label="Route">
        {range(SECTORS_IN_A_VOYAGE).map((index) => {
          const sector = route[index]?.sector;
          return (
            <li key={index} data-reached={sector !== undefined} style={sector && tint(sector.colour)}>
              <span>{sector?.name ?? 'Never reached'}</span>
            </li>
          );
        })}
      </ol>
      <div aria-hidden className={styles.track}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={stops.map(({ x, y }) => `${x},${y}`).join(' ')} />
          {stops.map(({ x, y, kind }, index) => (
            <path key={index} d={`M${x} ${y}h.001`} data-kind={kind} />
          ))}
        </svg>
        {marks.map(({ x, y, face, names }) => (
          <span key={x} title={names.join('\n')} className={styles.mark} style={{ left: `${x}%`, top: `${y}%` }}>
            {face}
            {names.length > 1 && <b>{names.length}</b>}
          </span>
        ))}
        {end && (
          <span data-outcome={outcome} className={styles.end} style={{ left: `${end.x}%`, top: `${end.y}%` }}>
            <svg viewBox="-15 -15 30 30">
              <path
                d={
                  outcome === 'victory' ? spiked(0, 0, 14, 5, 8) : 'M-9-6-6-9 0-3 6-9 9-6 3 0 9 6 6 9 0 3-6 9-9 6-3 0Z'
                }
              />
            </svg>
          </span>
        )}
      </div>
    </div>
  );
}
