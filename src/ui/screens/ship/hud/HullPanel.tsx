import { Flame, type LucideIcon, Rocket, Shield, Wind } from 'lucide-react';
import { CHARACTERS } from '../../../../sims/ship/ai/styles';
import type { Side } from '../../../../sims/ship/schema';
import { spendsMissile } from '../../../../sims/ship/combat/charging';
import { PALETTE } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import { Pips } from '../../../widgets/Pips';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { Tooltip } from '../../../widgets/Tooltip';
import { LOW_AIR_PERCENT } from './advice/basic-advice';
import { SIDE_COLOURS } from '../../../theme/ship-colours';
import { useFight } from '../connection';
import styles from './HullPanel.module.css';
import { threatOf } from './countdown-words';
import { effectOf } from './weapons/weapon-words';
import { displayFor } from '../systems/shown';
import { fullCombatPart } from '../full-combat/loaded';

// Only a voyage's ship has any.
const Augments = fullCombatPart((parts) => parts.Augments);
const QuirkNote = fullCombatPart((parts) => parts.QuirkNote);
const TraitNames = fullCombatPart((parts) => parts.TraitNames);

const SIDE_NAMES: Record<Side, string> = { player: 'Player', enemy: 'Enemy' };
const LONG_NAME = 11;
const TWO_LINE_NAME = 18;

export function HullPanel({ side }: { side: Side }) {
  const { name, hull: maxHull, augments, traits } = useFight(({ setup }) => setup[side]);
  const hull = useFight(({ summary }) => summary[side].hull);
  const habit = useFight(({ setup }) => side === 'enemy' && setup.captain && CHARACTERS[setup.captain].habit);
  const isNamed = useFight(({ setup }) => setup.rules.aiming);
  return (
    <Tooltip title={name} side="bottom" body={<Particulars side={side} />}>
      <Panel data-side={side} className={styles.panel} style={tint(SIDE_COLOURS[side])}>
        <div className={styles.row}>
          <h2 className={`${text.heading} ${styles.title}`}>
            {isNamed ? (
              <span data-long={name.length > LONG_NAME} data-wraps={name.length > TWO_LINE_NAME}>
                {name}
              </span>
            ) : (
              SIDE_NAMES[side].toUpperCase()
            )}
            {` ${hull}/${maxHull}`}
          </h2>
          {!isNamed && <span className={`${text.note} ${styles.name}`}>{name}</span>}
          {side === 'player' || habit ? <Guard side={side} /> : <Threat />}
        </div>
        <Pips label={`${SIDE_NAMES[side]} hull`} value={hull} most={maxHull} className={styles.pips} />
        {side === 'player' && Boolean(augments?.length) && <Augments />}
        {habit && (
          <div className={styles.intel}>
            <Threat />
            <span className={`${text.note} ${styles.name}`}>
              {traits && <TraitNames />}
              {habit}
            </span>
          </div>
        )}
      </Panel>
    </Tooltip>
  );
}

function Particulars({ side }: { side: Side }) {
  const { weapons, augments, traits, quirk } = useFight(({ setup }) => setup[side]);
  const defences = useFight(({ summary }) => {
    const { hull, maxHull, shields, evasion, missiles } = summary[side];
    const air = side === 'player' && summary.rules.crewWork ? ` Air ${Math.round(summary.player.air)}%.` : '';
    return `Hull ${hull} of ${maxHull}: at 0 the ship is lost. Shield layers ${shields}. Evasion ${evasion}%.${air}${missiles ? ` Missiles ${missiles}.` : ''}`;
  });
  return (
    <>
      <p>{defences}</p>
      {weapons.map((weapon, slot) => (
        <p key={slot} className={text.note}>
          {weapon.name}: {effectOf(weapon)}
        </p>
      ))}
      {traits && <TraitNames isExplained />}
      {quirk && <QuirkNote />}
      {augments?.map(({ name, description }, index) => (
        <p key={index} className={text.note}>
          {name}: {description}
        </p>
      ))}
    </>
  );
}

function Guard({ side }: { side: Side }) {
  const shields = useFight(({ summary }) => summary[side].shields);
  const evasion = useFight(({ summary }) => summary[side].evasion);
  const air = useFight(({ summary }) =>
    side === 'player' && summary.rules.crewWork ? Math.round(summary.player.air) : null,
  );
  const isAirless = useFight(({ summary }) => summary.player.isAirless);
  const missiles = useFight(({ summary, setup }) =>
    setup[side].weapons.some(spendsMissile) ? summary[side].missiles : null,
  );
  return (
    <span className={`${text.figure} ${styles.guard}`}>
      <Figure Icon={Shield} label="Shield layers" colour={displayFor('shields').colour} value={shields} />
      <Figure Icon={Flame} label="Evasion" colour={displayFor('engines').colour} value={`${evasion}%`} />
      {air !== null && (
        <Figure
          Icon={Wind}
          label="Air"
          colour={displayFor('oxygen').colour}
          value={`${air}%`}
          isLow={air < LOW_AIR_PERCENT && !isAirless}
        />
      )}
      {missiles !== null && (
        <Figure Icon={Rocket} label="Missiles" colour={PALETTE.theirs} value={missiles} isLow={missiles === 0} />
      )}
    </span>
  );
}

interface FigureProps {
  Icon: LucideIcon;
  label: string;
  colour: string;
  value: string | number;
  isLow?: boolean;
}

function Figure({ Icon, label, colour, value, isLow }: FigureProps) {
  return (
    <span data-low={isLow} className={styles.readout}>
      <Icon role="img" aria-label={label} size={17} color={colour} /> {value}
    </span>
  );
}

function Threat() {
  const words = useFight(({ summary, setup, status }) => (status === 'realtime' ? threatOf(summary, setup) : ''));
  return <span className={`${text.figure} ${styles.readout} ${styles.threat}`}>{words}</span>;
}
