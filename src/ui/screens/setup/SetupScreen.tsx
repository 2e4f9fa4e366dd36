import { type SyntheticEvent, useMemo } from 'react';
import { resolveShip } from '../../../content/resolve/ship';
import { itemAt } from '../../../kernel/lists';
import { CHARACTERS } from '../../../sims/ship/ai/styles';
import { NO_HAZARD, type ShipDesign, type TraitSpec } from '../../../sims/ship/schema';
import { useShipContent } from '../../shell/packs/useShipContent';
import { Contender, UnknownContender } from './Contender';
import { EnemyPicker, HazardPicker, OwnShipPicker } from './Pickers';
import { launchPicks, useContenders } from './picks';
import { LaunchButton, SetupFrame } from '../../shell/setup/SetupFrame';
import styles from './SetupScreen.module.css';
import { specialityOf, TIER_NAMES } from '../../shell/setup/ship-words';
import type { EnemyEntry } from '../../../content/enemy-schema';
import { resolveEnemyShip } from '../../../content/resolve/enemy';

export default function SetupScreen() {
  const contenders = useContenders();
  const { ship, enemy, hazard, traits } = contenders;
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    void launchPicks(contenders);
  };
  // There is least to say of open space.
  const { name, description } = hazard.id === NO_HAZARD ? (traits.at(-1) ?? hazard) : hazard;
  return (
    <SetupFrame
      title="Skirmish"
      sky={hazard.look}
      status={
        <>
          <strong>{name}.</strong> {description}
        </>
      }
    >
      <div className={styles.contenders}>
        <OurShip design={ship} />
        {enemy === null ? <UnknownContender /> : <TheirShip design={enemy} traits={traits} />}
      </div>
      <form className={styles.pickers} onSubmit={submit}>
        <OwnShipPicker />
        <EnemyPicker />
        <HazardPicker />
        <LaunchButton />
      </form>
    </SetupFrame>
  );
}

function OurShip({ design }: { design: ShipDesign }) {
  const content = useShipContent();
  const ship = useMemo(() => resolveShip(design, content, 'player'), [design, content]);
  return <Contender ship={ship} side="player" kind={specialityOf(design)} />;
}

function TheirShip({ design, traits }: { design: EnemyEntry; traits: TraitSpec[] }) {
  const content = useShipContent();
  const ship = useMemo(() => resolveEnemyShip(design, traits, content), [design, content, traits]);
  const kind = `${itemAt(TIER_NAMES, design.tier - 1)} · ${CHARACTERS[design.temperament].habit}`;
  return <Contender ship={ship} side="enemy" kind={kind} />;
}
