import { useSelection, wantsRoom } from '../../ship/selection';
import { prologue } from '../connection';
import { battleStep } from './battle-steps';

const marked = (cue: string) => `[data-cue="${cue}"]`;
const named = (name: string) => `[aria-label="${name}"]`;
/** On a small screen the bars may be folded behind their tab. */
const powerBar = (name: string) => [named(name), named('Power panel')];

const FLIGHT_CONTROLS: Record<string, string[]> = {
  'power:weapons': powerBar('Weapons power 3'),
  'power:shields': powerBar('Shields power 2'),
  'power:engines': powerBar('Engines power 1'),
  'enemy_room:weapons': [named('Enemy Weapons room'), named('Enemy deck')],
  pause: [named('Pause')],
};

/** Selectors for what a highlight points at now. The first that is on show is the one. */
export function controlsFor(highlight: string): string[] {
  if (prologue.current().summary.battle) {
    const cue = battleStep(highlight);
    // On a zoomed board a unit may be out of sight. Its place in the turn order brings it back.
    return cue ? [marked(cue), marked(cue.replace(/^unit:/, 'turn:'))] : [];
  }
  const [kind, member = '', room = ''] = highlight.split(':');
  const controls = kind === 'crew' ? [crewStep(member, room)] : (FLIGHT_CONTROLS[highlight] ?? [marked(highlight)]);
  return [...controls, marked('leave-close-up')];
}

function crewStep(member: string, room: string): string {
  const { selection } = useSelection.getState();
  const isPicked = wantsRoom(selection) && selection.kind === 'crew' && selection.ids.includes(member);
  return isPicked ? `[aria-label="${room} room" i]` : marked(`crew:${member}`);
}
