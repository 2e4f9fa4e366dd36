import { counted } from '../../../../../kernel/words';
import { ION_LOCK_STEPS } from '../../../../../sims/ship/combat/damage';
import { MEND_SECONDS_PER_BAR } from '../../../../../sims/ship/crew/repairs';
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { secondsIn } from '../../../../shell/game/clock';
import { PALETTE } from '../../../../theme/palette';
import { useFight } from '../../connection';
import { useCondition, hasNoEffect } from './own-systems';
import { displayFor } from '../../systems/shown';

/** A tooltip's account of a system: its rule, then the state it is in. */
export function SystemHelp({ system }: { system: SystemId }) {
  const rules = useFight(({ setup }) => setup.rules);
  const { broken, locked, manning, isHacked } = useCondition(system);
  return (
    <>
      <p>
        {hasNoEffect(system, rules) ? 'Takes power, but does nothing in this fight.' : displayFor(system).help(rules)}
      </p>
      {manning > 0 && (
        <p style={{ color: PALETTE.power }}>{system === 'sensors' ? 'Manned.' : `Manned: +${manning}%.`}</p>
      )}
      {broken > 0 && (
        <p style={{ color: PALETTE.harm }}>
          {counted(broken, 'bar')} broken. A human in the room mends one in {MEND_SECONDS_PER_BAR} s.
        </p>
      )}
      {locked > 0 && (
        <p style={{ color: PALETTE.ion }}>
          {counted(locked, 'bar')} locked by ions, for up to {secondsIn(ION_LOCK_STEPS)}.
        </p>
      )}
      {isHacked && <p style={{ color: PALETTE.harm }}>Hacked: it is working against you.</p>}
    </>
  );
}
