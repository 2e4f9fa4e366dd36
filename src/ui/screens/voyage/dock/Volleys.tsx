import { useState } from 'react';
import { counted } from '../../../../kernel/words';
import type { RefitView } from '../../../../sims/voyage/view/summary';
import { volleyOf, type VolleyView } from '../../../../sims/voyage/view/trial';
import { paintVolley } from '../../../art/wares/volley';
import { Picture } from '../../../render/Picture';
import { Button } from '../../../widgets/Button';
import { Tooltip } from '../../../widgets/Tooltip';
import { useVoyage } from '../connection';
import styles from './Dock.module.css';

const MOST_LAYERS = 4;
/** From this sector on, a volley is first shown against two layers. */
const LATE_SECTOR = 3;
const HELP = 'Every weapon that has its bars, fired together, if no shot misses. Press to try other shields.';

/** A volley as it meets the shields, now and after a change. */
export function Volleys({ now, after }: { now: RefitView; after: RefitView }) {
  const sector = useVoyage(({ summary }) => summary.sector);
  const [layers, setLayers] = useState(sector < LATE_SECTOR ? 1 : 2);
  const lackingOn = ({ racks }: RefitView) => racks.weapon.shortfalls.at(-1) ?? 0;
  const lacking = lackingOn(after);
  const [before, later, powered] = [volleyOf(now, layers), volleyOf(after, layers), volleyOf(after, layers, lacking)];
  const armsOf = ({ spec, racks }: RefitView) => JSON.stringify([spec.weapons, racks.weapon]);
  const isChanged = armsOf(now) !== armsOf(after);
  return (
    <div className={styles.volleys} data-changed={isChanged}>
      <header>
        <span>Your volley, against</span>
        <Tooltip title="Their shields" body={HELP}>
          <Button small data-repeats onClick={() => setLayers((layers + 1) % (MOST_LAYERS + 1))}>
            {counted(layers, 'layer')}
          </Button>
        </Tooltip>
      </header>
      <Volley name="Now" volley={before} />
      {isChanged && <Volley name="After" volley={later} change={later.hull - before.hull} />}
      {lacking > lackingOn(now) && (
        <Volley name={`+${counted(lacking, 'bar')}`} volley={powered} change={powered.hull - before.hull} />
      )}
    </div>
  );
}

function Volley({ name, volley: { shots, hull }, change = 0 }: { name: string; volley: VolleyView; change?: number }) {
  return (
    <p className={styles.volley}>
      <span>{name}</span>{' '}
      <i>
        <Picture paint={(pen, size) => paintVolley(pen, size, shots)} />
      </i>
      <b data-change={Math.sign(change)}>{hull}</b> <span>hull</span>
    </p>
  );
}
