import { Award, Menu, Route, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { SECTORS_IN_A_VOYAGE } from '../../../../sims/voyage/schema';
import type { Interlude } from '../../../../sims/voyage/view/summary';
import { togglePaused, useStore } from '../../../../store/game/store';
import type { Action } from '../../../input/bindings';
import { Button } from '../../../widgets/Button';
import { GameMenu } from '../../../shell/menus/GameMenu';
import { MuteButton } from '../../../shell/menus/MuteButton';
import { Panel } from '../../../widgets/Panel';
import { PauseButton } from '../../../shell/game/SpeedControls';
import text from '../../../theme/text.module.css';
import { Tooltip } from '../../../widgets/Tooltip';
import { useActions } from '../../../input/actions';
import { useVoyage } from '../connection';
import { RouteDialog } from '../map/RouteDialog';
import { ruleWordsOf } from '../map/sector-words';
import { CrewDialog } from '../refit/crew/CrewDialog';
import { ShipDialog } from '../refit/ShipDialog';
import { StoreDialog } from '../store/StoreDialog';
import { SeasonDialog } from '../station/SeasonDialog';
import { Supplies } from './Supplies';
import styles from './TopBar.module.css';
import type { DialogName } from '../useOpenDialog';
import { JournalDialog } from '../feats/JournalDialog';

interface TopBarProps {
  interlude: Interlude;
  dialog: DialogName | null;
  onDialog: (name: DialogName | null) => void;
  className?: string;
}

export function TopBar({ interlude: { map, refit, store, season }, dialog, onDialog, className = '' }: TopBarProps) {
  const sector = useVoyage(({ summary }) => summary.sector);
  const { canUpgrade } = refit;
  const close = () => onDialog(null);
  // Only a link's bot moves a voyage on from here, and after a reload it waits to be let go.
  const hasBot = useStore(({ run }) => Boolean(run?.bot));
  const openMenu = () => onDialog('menu');
  useActions({ cancel: openMenu, menu: openMenu, ...(hasBot && { pause: togglePaused }) });
  return (
    <Panel data-panel="top" className={`${styles.bar} ${className}`}>
      <Tooltip title={map.sector.name} side="bottom" body={`${map.sector.description} ${ruleWordsOf(map.sector)}`}>
        <h1 tabIndex={0} className={`${text.heading} ${styles.sector}`}>
          <small data-of={SECTORS_IN_A_VOYAGE}>Sector {sector}</small> <span className={styles.unseen}>·</span>{' '}
          <span className={styles.name}>{map.sector.name}</span>
        </h1>
      </Tooltip>
      <Supplies />
      <div className={styles.buttons}>
        <Opener
          name="Ship"
          action="showShip"
          help={canUpgrade ? 'You can afford an upgrade.' : 'Upgrades, weapons and cargo.'}
          onOpen={() => onDialog('ship')}
        >
          {canUpgrade && <i aria-hidden className={styles.hint} />}
        </Opener>
        <Opener name="Crew" action="showCrew" help="Their skills and their gear." onOpen={() => onDialog('crew')} />
        <Tooltip title="The route" body="Every sector ahead, and the ways between them.">
          <Button variant="square" aria-label="The route" onClick={() => onDialog('route')}>
            <Route size={18} />
          </Button>
        </Tooltip>
        <Tooltip title="Journal" body="This ship's feats, and the captain's log.">
          <Button variant="square" aria-label="Journal" onClick={() => onDialog('journal')}>
            <Award size={18} />
          </Button>
        </Tooltip>
        {season && (
          <Tooltip title="The season" body="The hockey league's table.">
            <Button variant="square" aria-label="The season" onClick={() => onDialog('season')}>
              <Trophy size={18} />
            </Button>
          </Tooltip>
        )}
        {hasBot && <PauseButton />}
        <MuteButton />
        <Tooltip title="Menu" hint="cancel">
          <Button variant="square" aria-label="Menu" onClick={openMenu}>
            <Menu size={18} />
          </Button>
        </Tooltip>
      </div>
      {dialog === 'ship' && <ShipDialog onClose={close} />}
      {dialog === 'crew' && <CrewDialog onClose={close} />}
      {dialog === 'store' && store && <StoreDialog onClose={close} />}
      {dialog === 'season' && season && <SeasonDialog season={season} onClose={close} />}
      {dialog === 'route' && <RouteDialog map={map} onClose={close} />}
      {dialog === 'journal' && <JournalDialog onClose={close} />}
      {dialog === 'menu' && <GameMenu onClose={close} />}
    </Panel>
  );
}

interface OpenerProps {
  name: string;
  action: Action;
  help: string;
  onOpen: () => void;
  children?: ReactNode;
}

function Opener({ name, action, help, onOpen, children }: OpenerProps) {
  useActions({ [action]: onOpen });
  return (
    <Tooltip title={name} hint={action} body={help}>
      <Button data-first aria-description={help} className={styles.opener} onClick={onOpen}>
        {name}
        {children}
      </Button>
    </Tooltip>
  );
}
