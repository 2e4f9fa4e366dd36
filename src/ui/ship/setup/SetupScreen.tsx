import { ArrowLeft, Rocket } from 'lucide-react';
import { type SyntheticEvent, useCallback, useMemo } from 'react';
import { lookUp } from '../../../content/lookup';
import { resolveShip } from '../../../content/resolve-ship';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { itemAt } from '../../../kernel/lists';
import { CHARACTERS } from '../../../sims/ship/captain/styles';
import { HAZARD_FACTS } from '../../../sims/ship/hazards';
import { leaveToTitle } from '../../../store/navigation';
import { Button } from '../../kit/Button';
import { Picture, type PicturePainter } from '../../kit/canvas/Picture';
import { MuteButton } from '../../kit/MuteButton';
import text from '../../kit/text.module.css';
import { Contender, UnknownContender } from './Contender';
import { paintBackdrop } from './paint-backdrop';
import { EnemyPicker, HazardPicker, ShipPicker } from './Pickers';
import { launchPicks, usePicks } from './picks';
import styles from './SetupScreen.module.css';
import { specialityOf, TIER_NAMES } from './ship-words';

export default function SetupScreen() {
  const { ship, enemy, hazard } = usePicks();
  const paintSky = useCallback<PicturePainter>((pen, size) => paintBackdrop(pen, size, hazard), [hazard]);
  return (
    <main className={styles.screen}>
      <div className={styles.sky}>
        <Picture paint={paintSky} />
      </div>
      <header className={styles.top}>
        <Button variant="square" aria-label="Title screen" onClick={leaveToTitle}>
          <ArrowLeft size={18} />
        </Button>
        <h1 className={text.heading}>Skirmish</h1>
        <p role="status" className={styles.hazard}>
          <strong>{HAZARD_FACTS[hazard].name}.</strong> {HAZARD_FACTS[hazard].description}
        </p>
        <MuteButton />
      </header>
      <div className={styles.contenders}>
        <OurShip id={ship} />
        {enemy === null ? <UnknownContender /> : <TheirShip id={enemy} />}
      </div>
      <form className={styles.pickers} onSubmit={submit}>
        <ShipPicker />
        <EnemyPicker />
        <HazardPicker />
        <Button type="submit" variant="go" className={styles.launch}>
          <Rocket size={20} />
          Launch
        </Button>
      </form>
    </main>
  );
}

function submit(event: SyntheticEvent): void {
  event.preventDefault();
  void launchPicks();
}

function OurShip({ id }: { id: string }) {
  const design = lookUp(SHIP_CONTENT.ships, id, 'ship', []);
  const ship = useMemo(() => resolveShip(design, SHIP_CONTENT, 'player'), [design]);
  return <Contender ship={ship} side="player" kind={specialityOf(design)} />;
}

function TheirShip({ id }: { id: string }) {
  const design = lookUp(SHIP_CONTENT.enemies, id, 'enemy', []);
  const ship = useMemo(() => resolveShip(design, SHIP_CONTENT, 'enemy'), [design]);
  const kind = `${itemAt(TIER_NAMES, design.tier - 1)} · ${CHARACTERS[design.temperament].habit}`;
  return <Contender ship={ship} side="enemy" kind={kind} />;
}
