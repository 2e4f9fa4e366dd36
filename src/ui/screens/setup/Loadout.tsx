import type { ReactNode } from 'react';
import type { ShipSpec } from '../../../sims/ship/schema';
import { SYSTEMS } from '../../../sims/ship/systems/list';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';
import { tint } from '../../theme/tint';
import { Tooltip } from '../../widgets/Tooltip';
import styles from './Loadout.module.css';
import { punchOf } from '../../shell/setup/ship-words';
import { DISPLAYS } from '../ship/systems/all';
import { TraitNotes } from '../ship/traits/TraitNotes';
import { quirkWords } from '../../../sims/ship/view/quirk-words';

export function Loadout({ ship, className }: { ship: ShipSpec; className: string | undefined }) {
  const figures = { Hull: ship.hull, Reactor: ship.reactor, Missiles: ship.missiles };
  return (
    <Panel data-panel="loadout" className={`${styles.loadout} ${className}`}>
      <dl className={styles.figures}>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {ship.quirk && (
        <List title={ship.quirk.name} className={styles.quirk}>
          <li className={styles.note}>{quirkWords(ship)}</li>
        </List>
      )}
      {ship.traits && (
        <List title="Traits">
          {ship.traits.map((trait) => (
            <Entry key={trait.id} name={trait.name} note="" tip={<TraitNotes trait={trait} />} />
          ))}
        </List>
      )}
      <List title={ship.weapons.length === 0 && ship.drones.length > 0 ? 'Drones' : 'Weapons'} className={styles.arms}>
        {ship.weapons.map((weapon, slot) => (
          <Entry key={`${weapon.id} ${slot}`} name={weapon.name} note={punchOf(weapon)} tip={weapon.description} />
        ))}
        {ship.drones.map((drone, slot) => (
          <Entry key={`${drone.id} ${slot}`} name={drone.name} note={`${drone.role} drone`} tip={drone.description} />
        ))}
      </List>
      <List title="Systems" className={styles.systems}>
        {ship.systems.map(({ id, bars }) => (
          <li key={id} style={tint(DISPLAYS[id].colour)}>
            {SYSTEMS[id].name} <b>{bars}</b>
          </li>
        ))}
      </List>
      {ship.augments && ship.augments.length > 0 && (
        <List title="Augments" className={styles.augments}>
          {ship.augments.map(({ id, name, description }) => (
            <Entry key={id} name={name} note="" tip={description} />
          ))}
        </List>
      )}
      <List title="Crew">
        {ship.crew.map(({ id, name, species }) => (
          <Entry key={id} name={name} note={species.name} tip={species.description} />
        ))}
      </List>
    </Panel>
  );
}

function List({ title, className, children }: { title: string; className?: string | undefined; children: ReactNode }) {
  return (
    <div className={className}>
      <h3 className={text.caption}>{title}</h3>
      <ul aria-label={title}>{children}</ul>
    </div>
  );
}

function Entry({ name, note, tip }: { name: string; note: string; tip: ReactNode }) {
  return (
    <Tooltip title={name} body={tip}>
      <li tabIndex={0}>
        {name} <span className={styles.note}>{note}</span>
      </li>
    </Tooltip>
  );
}
