import { useState } from 'react';
import { counted } from '../../../../kernel/words';
import type { Sheet } from '../../../../sims/crew/schema';
import { statOf, strengthOf } from '../../../../sims/crew/sheet';
import type { MusterView } from '../../../../sims/voyage/view/summary';
import { PALETTE } from '../../../theme/palette';
import { showRefusal } from '../../../shell/game/refusal';
import text from '../../../theme/text.module.css';
import { useInterlude, voyage } from '../connection';
import { MemberButton } from '../refit/crew/MemberButton';
import { Order } from '../refit/Order';
import { InPlay } from '../../../shell/game/InPlay';
import { Danger, Stakes } from './Briefing';
import { Offer } from './Offer';
import styles from './Offer.module.css';

/** More than this stand in two columns, so that a full crew fits. */
const ROOMY_CREW = 3;

export function Muster({ scene }: { scene: MusterView }) {
  const { mission, name, mostCrew, teams, proposed, stakes } = scene;
  const crew = useInterlude()?.crew ?? [];
  const [team, setTeam] = useState(proposed);
  const rated = teams.find((option) => option.crew.toSorted().join() === team.toSorted().join());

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
        help="The wounded heal afterwards. The dead do not."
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
    <Offer title={name} text={briefingOf(scene)} speech={stakes && <Stakes stakes={stakes} />} buttons={buttons}>
      <InPlay>
        <div role="group" aria-label="Team" data-long={crew.length > ROOMY_CREW} className={styles.list}>
          <div className={styles.row}>
            <h3 className={text.caption}>
              Who goes · {team.length} of {mostCrew}
            </h3>
            {rated && <Danger team={rated} />}
          </div>
          {crew.map((member) => (
            <MemberButton
              key={member.sheet.id}
              member={member}
              isPicked={team.includes(member.sheet.id)}
              onPick={(button) => toggle(member.sheet.id, button)}
            >
              {fightingFigures(member.sheet)}
            </MemberButton>
          ))}
        </div>
        {mission === 'derelict' && team.length === crew.length && (
          <p style={{ color: PALETTE.warn }}>Nobody stays aboard. Lose them, and the voyage ends.</p>
        )}
      </InPlay>
    </Offer>
  );
}

function briefingOf({ mission, rooms }: MusterView): string {
  if (mission === 'boarding')
    return 'Boarders are coming for your systems, and there is no declining. Those you pick fight from their posts.';
  return `A derelict of ${counted(rooms, 'room')}, with a vault.`;
}

function fightingFigures(sheet: Sheet): string {
  return `${statOf(sheet, 'health')} health · ${strengthOf(sheet)} damage · ${sheet.weapon?.name ?? 'unarmed'}`;
}
