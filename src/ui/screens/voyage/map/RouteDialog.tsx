import { Flag, Navigation } from 'lucide-react';
import { useCallback, useState } from 'react';
import { ruleChangeWords } from '../../../../sims/voyage/rule-changes';
import type { Sector } from '../../../../sims/voyage/schema';
import { byId } from '../../../../sims/voyage/store/catalogue';
import type { MapView, TreeNodeView } from '../../../../sims/voyage/view/summary';
import { paintSky } from '../../../art/skies/paint-sky';
import { Picture, type PicturePainter } from '../../../render/Picture';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { useVoyage } from '../connection';
import styles from './RouteDialog.module.css';
import { ruleWordsOf, traitsOf } from './sector-words';

const STANDINGS: Record<TreeNodeView['standing'], string> = {
  passed: 'behind you',
  here: 'you are here',
  ahead: 'within reach',
  closed: 'out of reach',
};
/** Of a column's width: where the lines leave a sector, and so where they meet the next. */
const EDGE = 0.35;

export function RouteDialog({ map: { tree, sector }, onClose }: { map: MapView; onClose: () => void }) {
  const { sectors, hazards, ruleChanges } = useVoyage(({ setup }) => setup);
  const [picked, setPicked] = useState(sector);
  const details = (
    <>
      <div className={styles.tree}>
        <Ways tree={tree} />
        {tree.map((column, index) => (
          <div key={index} role="group" aria-label={`Sector ${index + 1}`} className={styles.column}>
            {column.map((node) => (
              <Node key={node.id} node={node} sector={byId(sectors, node.id)} picked={picked} onPick={setPicked} />
            ))}
          </div>
        ))}
      </div>
      <div aria-live="polite" className={styles.about} style={tint(picked.colour)}>
        <p>
          <b>{picked.name}</b> {picked.description}
        </p>
        <p className={styles.rule}>{ruleWordsOf(picked)}</p>
        <p className={text.note}>{traitsOf(picked, hazards)}</p>
      </div>
      {ruleChanges.length > 0 && (
        <details className={text.note}>
          <summary>In every sector: {ruleChanges.map(({ name }) => name).join(', ')}</summary>
          {ruleChanges.map((rule) => (
            <p key={rule.name}>
              <b>{rule.name}.</b> {ruleChangeWords(rule)}
            </p>
          ))}
        </details>
      )}
    </>
  );
  return (
    <Dialog
      title="The route"
      description="Each exit leads along these lines, and there is no coming back."
      details={details}
      className={styles.dialog}
      onDismiss={onClose}
    >
      <Button hint="cancel" onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}

interface NodeProps {
  node: TreeNodeView;
  sector: Sector;
  picked: Sector;
  onPick: (sector: Sector) => void;
}

function Node({ node: { standing, quests }, sector, picked, onPick }: NodeProps) {
  const glimpse = useCallback<PicturePainter>((pen, size) => paintSky(pen, size, sector), [sector]);
  return (
    <button
      type="button"
      aria-pressed={picked.id === sector.id}
      aria-description={[STANDINGS[standing], ...quests.map((quest) => `quest: ${quest}`)].join(', ')}
      data-standing={standing}
      className={styles.node}
      style={tint(sector.colour)}
      onClick={() => onPick(sector)}
    >
      <Picture paint={glimpse} />
      <span>
        {standing === 'here' && <Navigation size={13} aria-hidden />}
        {quests.length > 0 && <Flag size={13} aria-hidden />} {sector.name}
      </span>
    </button>
  );
}

function Ways({ tree }: Pick<MapView, 'tree'>) {
  const ways = tree.flatMap((column, index) =>
    column.flatMap((from, row) =>
      (tree[index + 1] ?? []).flatMap((to, toRow, next) => {
        if (!from.onward.includes(to.id)) return [];
        const [left, right] = [index + 0.5 + EDGE, index + 1.5 - EDGE];
        const [start, end] = [(row + 0.5) / column.length, (toRow + 0.5) / next.length];
        const isOpen = from.standing !== 'closed' && to.standing !== 'closed';
        const state = !isOpen ? 'closed' : to.standing === 'ahead' ? 'ahead' : 'passed';
        return <path key={`${index} ${from.id} ${to.id}`} d={`M${left} ${start}L${right} ${end}`} data-way={state} />;
      }),
    ),
  );
  return (
    <svg aria-hidden viewBox={`0 0 ${tree.length} 1`} preserveAspectRatio="none" className={styles.ways}>
      {ways}
    </svg>
  );
}
