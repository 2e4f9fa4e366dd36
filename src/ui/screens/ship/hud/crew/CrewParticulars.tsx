import { Suspense } from 'react';
import type { ShipSetup, ShipSpec } from '../../../../../sims/ship/schema';
import { SYSTEM_IDS, SYSTEMS } from '../../../../../sims/ship/systems/list';
import type { CrewSummary } from '../../../../../sims/ship/view/summary';
import { useHints } from '../../../../input/hints';
import text from '../../../../theme/text.module.css';
import { Nothing, optional } from '../../../../widgets/optional';
import { useFight } from '../../connection';
import { hasShift } from '../../../../input/device';
import { roomName } from '../../room-name';
import { fateOf, livingMember } from './crew-words';
import { traitsOf } from './species-words';

const Talents = optional(() => import('./Talents'), Nothing);

/** A crew card's tooltip, in a fight where the crew have duties. */
export function CrewParticulars({ member: { id, species, perks } }: { member: ShipSpec['crew'][number] }) {
  const record = useFight(({ summary, setup }) => {
    const living = livingMember(summary, id);
    return living ? recordOf(living, setup) : `${fateOf(summary, id)}.`;
  });
  const hints = useHints();
  return (
    <>
      <p>{traitsOf(species)}</p>
      <p>{record}</p>
      <Suspense>
        <Talents id={id} perks={perks} />
      </Suspense>
      <p className={text.note}>
        Select, then {hints.choose.toLowerCase()} a room.{' '}
        {hasShift(hints.device) ? 'Shift adds to the selection.' : 'Select several to send them together.'}
      </p>
    </>
  );
}

function recordOf({ health, maxHealth, skills, station }: CrewSummary, setup: ShipSetup): string {
  const learned = SYSTEM_IDS.flatMap((id) => (skills?.[id] ? `${SYSTEMS[id].name} +${skills[id]}%` : []));
  return [
    `Health ${health} of ${maxHealth}.`,
    station && `Station: ${roomName(setup.player, station)}.`,
    learned.length > 0 && `Skills: ${learned.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
