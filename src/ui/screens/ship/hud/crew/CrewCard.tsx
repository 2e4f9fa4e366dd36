import { UserRound } from 'lucide-react';
import type { ShipSpec } from '../../../../../sims/ship/schema';
import type { FightSummary } from '../../../../../sims/ship/view/summary';
import { playSound } from '../../../../audio/synth';
import { Bar } from '../../../../shell/game/Bar';
import { Kbd } from '../../../../widgets/Kbd';
import { PALETTE } from '../../../../theme/palette';
import { tint } from '../../../../theme/tint';
import { Tooltip } from '../../../../widgets/Tooltip';
import { useActions } from '../../../../input/actions';
import { currentDevice } from '../../../../input/device';
import { useHints } from '../../../../input/hints';
import { fight, useFight } from '../../connection';
import { crewFigure } from './crew-figure';
import { crewAction } from './crew-keys';
import { cloneOf, fateOf, livingMember, taskOf } from './crew-words';
import styles from './CrewList.module.css';
import { clearSelection, type Press, selectCrew, useSelection, wantsRoom } from '../../selection';
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { displayFor } from '../../systems/shown';
import { fullCombatPart } from '../../full-combat/loaded';

const AbilityButton = fullCombatPart((parts) => parts.AbilityButton);
const Face = fullCombatPart((parts) => parts.Face);
const CrewParticulars = fullCombatPart((parts) => parts.CrewParticulars);

const HURT_SHARE = 0.6;

type Member = ShipSpec['crew'][number];

export function CrewCard({ member, index }: { member: Member; index: number }) {
  const { id, name, species } = member;
  const action = crewAction(index);
  const isSelected = useSelection(({ selection }) => selection?.kind === 'crew' && selection.ids.includes(id));
  const isAlone = useSelection(({ selection }) => selection?.kind === 'crew' && selection.ids.length === 1);
  const healthColour = useFight(({ summary }) => colourOfHealth(summary, id));
  const task = useFight(({ summary, setup }) => {
    const living = livingMember(summary, id);
    return living ? taskOf(living, summary, setup) : null;
  });

  const fate = useFight(({ summary }) => fateOf(summary, id));
  const mark = useFight(({ summary }) => markOf(summary, id));
  const suit = useFight(({ setup }) => crewFigure(setup, 'player', index).suit);
  const hasDuties = useFight(({ setup }) => setup.rules.crewWork);
  const { Icon, colour } = mark ? displayFor(mark) : { Icon: UserRound, colour: suit };
  const mood =
    task === null || healthColour === PALETTE.power ? undefined : healthColour === PALETTE.warn ? 'worried' : 'afraid';

  function toggle(press: Press): void {
    if (task === null) return;
    playSound('select');
    // Only a mouse can give a second order without picking them up again.
    const isInHand = currentDevice() === 'mouse' || wantsRoom(useSelection.getState().selection);
    if (isSelected && isAlone && isInHand) clearSelection();
    else selectCrew(id, press);
  }
  useActions(action === 'otherCrew' ? {} : { [action]: toggle });

  return (
    <div className={styles.member}>
      <Tooltip
        title={`${name}, ${species.name}`}
        hint={action}
        side="right"
        body={hasDuties ? <CrewParticulars member={member} /> : <DuelParticulars />}
      >
        <button
          type="button"
          data-cue={`crew:${id}`}
          data-first
          aria-pressed={isSelected}
          disabled={task === null}
          data-marked={mark !== null}
          style={tint(mark === 'clone_bay' ? healthColour : colour)}
          className={styles.card}
          onClick={({ nativeEvent }) => toggle(nativeEvent)}
        >
          {hasDuties && (
            <span className={styles.face}>
              <Face body={species.body} skin={species.skin} seed={name} mood={mood} />
            </span>
          )}
          {(mark || !hasDuties) && <Icon size={17} color={colour} />}
          <b className={styles.name}>
            {name}
            {member.perks && (
              <span aria-hidden className={styles.perks}>
                {member.perks.map((perk) => (
                  <i key={perk.id} />
                ))}
              </span>
            )}
          </b>
          <Kbd action={action} />
          <span aria-hidden className={styles.health} style={tint(healthColour)}>
            <Bar label="Health" read={() => healthOf(fight.current().summary, id)} />
          </span>{' '}
          <span className={styles.whereabouts}>{task ?? fate}</span>
        </button>
      </Tooltip>
      {species.ability && <AbilityButton id={id} name={name} ability={species.ability} />}
    </div>
  );
}

function DuelParticulars() {
  return `Select, then ${useHints().choose.toLowerCase()} a room to walk there. Crew change nothing in this fight.`;
}

/** The system that has hold of them, if one does. */
function markOf(summary: FightSummary, id: string): SystemId | null {
  if (cloneOf(summary, id)) return 'clone_bay';
  return livingMember(summary, id)?.controlled ? 'mind_control' : null;
}

function healthOf(summary: FightSummary, id: string): number {
  const member = livingMember(summary, id);
  return member ? member.health / member.maxHealth : (cloneOf(summary, id)?.growth ?? 0);
}

function colourOfHealth(summary: FightSummary, id: string): string {
  if (cloneOf(summary, id)?.stepsToReturn) return displayFor('clone_bay').colour;
  if (livingMember(summary, id)?.nearDeath ?? true) return PALETTE.harm;
  return healthOf(summary, id) < HURT_SHARE ? PALETTE.warn : PALETTE.power;
}
