import { type SyntheticEvent, useMemo } from 'react';
import { lookUp } from '../../../content/lookup';
import { resolveShip } from '../../../content/resolve-ship';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { itemAt } from '../../../kernel/lists';
import { CHARACTERS } from '../../../sims/ship/captain/styles';
import { HAZARD_FACTS } from '../../../sims/ship/hazards';
import { Contender, UnknownContender } from './Contender';
import { EnemyPicker, HazardPicker, ShipPicker } from './Pickers';
import { launchPicks, usePicks } from './picks';
import { LaunchButton, SetupFrame } from './SetupFrame';
import styles from './SetupScreen.module.css';
import { specialityOf, TIER_NAMES } from './ship-words';

export default function SetupScreen() {
  const { ship, enemy, hazard } = usePicks();
  const { name, description } = HAZARD_FACTS[hazard];
  return (
    <SetupFrame
      title="Skirmish"
      sky={hazard}
      status={
        <>
          <strong>{name}.</strong> {description}
        </>
      }
    >
      <div className={styles.contenders}>
        <OurShip id={ship} />
        {enemy === null ? <UnknownContender /> : <TheirShip id={enemy} />}
      </div>
      <form className={styles.pickers} onSubmit={submit}>
        <ShipPicker />
        <EnemyPicker />
        <HazardPicker />
        <LaunchButton />
      </form>
    </SetupFrame>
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
