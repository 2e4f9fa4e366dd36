import { STEPS_PER_SECOND } from '../../../../../kernel/contract';
import { perkText } from '../../../../../sims/ship/modifiers/words';
import type { Perk } from '../../../../../sims/ship/schema';
import { PALETTE } from '../../../../theme/palette';
import { useFight } from '../../connection';
import { livingMember } from './crew-words';

/** For a crew card's tooltip: their perks, and the abilities that are working on them. */
export default function Talents({ id, perks = [] }: { id: string; perks?: Perk[] }) {
  const boosts = useFight(({ summary, setup }) =>
    (livingMember(summary, id)?.boosts ?? [])
      .map(({ species, stepsLeft }) => {
        const name = setup.player.crew.find((member) => member.species.id === species)?.species.ability?.name;
        return `${name}: ${Math.ceil(stepsLeft / STEPS_PER_SECOND)} s left.`;
      })
      .join(' '),
  );
  return (
    <>
      {perks.map((perk) => (
        <p key={perk.id}>
          <b style={{ color: PALETTE.warn }}>{perk.name}.</b> {perkText(perk)}
        </p>
      ))}
      {boosts && <p style={{ color: PALETTE.power }}>{boosts}</p>}
    </>
  );
}
