import { useState } from 'react';
import { counted } from '../../../../kernel/words';
import type { Sheet } from '../../../../sims/crew/schema';
import { statOf, strengthOf } from '../../../../sims/crew/sheet';
import { DEEPEST } from '../../../../sims/battle/setup/encounters';
import { ROOMS_PER_FLEET_JUMP } from '../../../../sims/voyage/encounters/away';
import type { SceneView } from '../../../../sims/voyage/view/summary';
import { PALETTE } from '../../../theme/palette';
import { Pips } from '../../../widgets/Pips';
import { showRefusal } from '../../../shell/game/refusal';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { useInterlude, voyage } from '../connection';
import { MemberButton } from '../refit/MemberButton';
import { Order } from '../refit/Order';
import { InPlay } from '../../../shell/game/InPlay';
import { Offer } from './Offer';
import styles from './Offer.module.css';

type MusterScene = Extract<SceneView, { kind: 'muster' }>;

export function Muster({ scene }: { scene: MusterScene }) {
  const { mission, name, depth, mostCrew } = scene;
  const crew = useInterlude()?.crew ?? [];
  const ids = crew.map(({ sheet }) => sheet.id);
  // One stays with the ship unless the player says otherwise, so that a lost team is not a lost voyage.
  const [team, setTeam] = useState(() => ids.slice(ids.length > 1 ? 1 : 0).slice(0, mostCrew));

  function toggle(id: string, button: Element): void {
    if (team.includes(id)) return setTeam(team.filter((other) => other !== id));
    const reason = voyage.refusal({ kind: 'send_team', crew: [...team, id] });
    if (reason === null) setTeam([...team, id]);
    else showRefusal(reason, button);
  }

  const buttons = (
    <>
      <Order
        variant="go"
        name="Send the team"
        help="Whoever falls over there is gone for good."
        sound="teleport"
        command={{ kind: 'send_team', crew: team }}
      >
        Send {team.length}
      </Order>
      {mission === 'derelict' && (
        <Order name="Pass by" help="Risk nobody, and leave it all behind." command={{ kind: 'pass_by' }}>
          Pass by
        </Order>
      )}
    </>
  );
  return (
    <Offer title={name} text={briefingOf(scene)} buttons={buttons}>
      <div className={styles.row} style={tint(PALETTE.harm)}>
        <span className={text.caption}>Danger</span>
        <Pips label="Danger" value={depth} most={DEEPEST} />
        <span className={text.figure}>
          {depth}/{DEEPEST}
        </span>
      </div>
      <InPlay>
        <div role="group" aria-label="Team" className={styles.list}>
          <h3 className={text.caption}>
            Who goes · {team.length} of {mostCrew}
          </h3>
          {crew.map((member, place) => (
            <MemberButton
              key={member.sheet.id}
              member={member}
              place={place}
              isPicked={team.includes(member.sheet.id)}
              onPick={(button) => toggle(member.sheet.id, button)}
            >
              {fightingFigures(member.sheet)}
            </MemberButton>
          ))}
        </div>
        {team.length === crew.length && (
          <p style={{ color: PALETTE.warn }}>Nobody stays aboard. Lose them, and the voyage ends.</p>
        )}
      </InPlay>
    </Offer>
  );
}

function briefingOf({ mission, rooms }: MusterScene): string {
  if (mission === 'boarding')
    return 'Boarders are coming for your systems, and there is no declining. Those you pick fight from their posts.';
  return `A derelict of ${counted(rooms, 'room')}, with the best gear in the vault. For every ${ROOMS_PER_FLEET_JUMP} explored, the fleet gains a jump.`;
}

function fightingFigures(sheet: Sheet): string {
  return `${statOf(sheet, 'health')} health · ${strengthOf(sheet)} damage · ${sheet.weapon?.name ?? 'unarmed'}`;
}
