// Flight school's lines are written for a mouse. These say them for the device in use.
import { FLIGHT_CUES } from '../../../sims/prologue/flight-school';
import type { Cue } from '../../../sims/script/dialogue';
import type { Action } from '../../input/bindings';
import type { Hints } from '../../input/hints';
import { useDevices } from '../../input/device';
import { crewAction } from '../ship/hud/crew/crew-keys';
import { prologue } from './connection';

const POWER_KEYS: Record<string, Action> = { weapons: 'system1', shields: 'system2', engines: 'system3' };

/** Any other cue's lines are left as they are. */
export function flightLines({ id, lines, highlight = '' }: Cue, hints: Hints): readonly string[] {
  if (!FLIGHT_CUES.includes(id)) return lines;
  const { device, choose } = hints;
  const [kind = '', what = ''] = highlight.split(':');
  const said = lines
    .join(' ')
    .replace('Click their ', device === 'touch' ? 'Tap their ship, then its ' : '$&')
    .replaceAll('Click', choose)
    .replaceAll('click', choose.toLowerCase());
  return [`${said} ${howTo(kind, what, hints)}`.trim()];
}

function howTo(kind: string, what: string, { device, confirm, says }: Hints): string {
  if (kind === 'pause') return says('pause', 'does both.');
  if (device === 'gamepad' && kind) {
    const { buttonName } = useDevices.getState();
    return `${buttonName?.('nextPanel')} goes to the next panel, and ${confirm} chooses.`;
  }
  if (device !== 'keyboard') return '';
  if (kind === 'enemy_room') return says('weapon1', 'picks a gun, and Enter aims it.');
  if (kind === 'crew') {
    const member = prologue.current().summary.flight?.player.crew.find(({ id }) => id === what);
    return member ? says(crewAction(member.number), 'picks him, and Enter sends him.') : '';
  }
  const key = POWER_KEYS[what];
  return key ? says(key, 'adds a bar, or with Shift takes one.') : '';
}
