import { STEPS_PER_SECOND } from '../../../../../kernel/contract';
import type { CrewAbility } from '../../../../../sims/ship/modifiers/crew-ability';
import { abilityWords } from '../../../../../sims/ship/modifiers/words';
import type { ShipSetup } from '../../../../../sims/ship/schema';
import type { AbilitySummary, CrewSummary, FightSummary } from '../../../../../sims/ship/view/summary';
import { useControlName } from '../../../../input/hints';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { PALETTE } from '../../../../theme/palette';
import text from '../../../../theme/text.module.css';
import { fight, useFight } from '../../connection';
import { roomName } from '../../room-name';
import { useSelection } from '../../selection';
import styles from './AbilityButton.module.css';
import { AbilityMark } from './AbilityMark';
import { livingMember } from './crew-words';

interface AbilityProps {
  id: string;
  name: string;
  ability: CrewAbility;
}

/** The end of a crew card: the ability's mark while it is ready, and the seconds to wait while it is not. */
export default function AbilityButton({ id, name, ability }: AbilityProps) {
  const isSelected = useSelection(({ selection }) => selection?.kind === 'crew' && selection.ids.includes(id));
  const isAlive = useFight(({ summary }) => livingMember(summary, id) !== undefined);
  const isReady = useFight(({ summary }) => abilityOf(summary, id)?.refusal === null);
  const wait = useFight(({ summary }) => secondsIn(abilityOf(summary, id)?.stepsToReady ?? 0));
  if (!isAlive) return null;
  return (
    <OrderButton
      name={`${ability.name}: ${name}`}
      help={<AbilityHelp id={id} name={name} ability={ability} />}
      action={isSelected ? 'ability' : undefined}
      side="right"
      variant="square"
      idle={!isReady}
      inReplay="readout"
      className={styles.ability}
      give={() => fight.send({ kind: 'use_ability', crew: id })}
    >
      <AbilityMark look={ability.look} size={wait > 0 ? 13 : 19} />
      {wait > 0 && <span>{wait}</span>}
    </OrderButton>
  );
}

function AbilityHelp({ id, name, ability }: AbilityProps) {
  const control = useControlName('ability');
  const rules = useFight(({ summary }) => abilityWords(ability, abilityOf(summary, id)));
  const refusal = useFight(({ summary }) => abilityOf(summary, id)?.refusal);
  const outcome = useFight(({ summary, setup }) => {
    const member = livingMember(summary, id);
    return member && outcomeOf(member, summary, setup);
  });
  return (
    <>
      <p style={{ color: refusal ? PALETTE.warn : PALETTE.power }}>{refusal ?? outcome}</p>
      <p>{rules}</p>
      <p className={text.note}>
        {ability.description} {control && `With ${name} selected, ${control} uses it.`}
      </p>
    </>
  );
}

/** What using it now would come to. */
function outcomeOf({ ability, aboard, room }: CrewSummary, summary: FightSummary, setup: ShipSetup): string {
  if (!ability) return '';
  if (ability.reach === 'room') return `Ready, for ${roomName(setup[aboard], room)}.`;
  const targets = [...summary.player.crew, ...(summary.enemy.crew ?? [])].filter(({ id }) =>
    ability.targets.includes(id),
  );
  const places = targets.map((target) => `${target.name} in ${roomName(setup[target.aboard], target.room)}`);
  const verb = ability.effects.includes('lunge') ? 'strike' : 'help';
  return `Ready to ${verb} ${places.join(', ') || 'someone unseen'}.`;
}

function abilityOf(summary: FightSummary, id: string): AbilitySummary | undefined {
  return livingMember(summary, id)?.ability ?? undefined;
}

function secondsIn(steps: number): number {
  return Math.ceil(steps / STEPS_PER_SECOND);
}
