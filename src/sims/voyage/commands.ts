import { sendTeam } from './encounters/away';
import { forward, isEncounter } from './encounters/games';
import { savePreset } from './encounters/fights';
import { issueItem, mount, moveWeapon, returnItem, stow, upgrade } from './store/refit';
import { collectReward, continueOn, leaveEncounter, passBy } from './scenes';
import {
  type OwnCommand,
  ownCommandSchema,
  type Ruling,
  type Voyage,
  type VoyageCommand,
  type VoyageSetup,
} from './schema';
import { declinePick, pickReward } from './events/picks';
import { breakUp } from './events/spoils';
import { attend } from './station/attend';
import { advanceSeason } from './station/season';
import { buy, sell } from './store/store';
import { choose } from './events/play';
import { callForHelp, chooseSector, faceFlagship, travel } from './map/travel';
import { assignPosts } from './ship';
import { choosePerk } from './perks';

export function rulingOn(voyage: Voyage, command: VoyageCommand, setup: VoyageSetup): Ruling {
  const { scene } = voyage;
  if (scene.kind === 'ship' && command.kind === 'save_preset') return savePreset(voyage, scene, command);
  if (isEncounter(scene) && command.kind !== 'leave_encounter') return forward(scene, command);
  const { data: own } = ownCommandSchema.safeParse(command);
  const ruling = own ? ownRuling(voyage, own, setup) : 'There is no fight, derelict or match to give that order in.';
  if (typeof ruling === 'string') return ruling;
  return (context) => {
    ruling(context);
    // Many things can change who is aboard, or the rooms that they stand in.
    assignPosts(voyage);
    advanceSeason(voyage, context);
  };
}

function ownRuling(voyage: Voyage, command: OwnCommand, setup: VoyageSetup): Ruling {
  switch (command.kind) {
    case 'travel':
      return travel(voyage, command);
    case 'call_for_help':
      return callForHelp(voyage);
    case 'choose_sector':
      return chooseSector(voyage, command, setup);
    case 'face_flagship':
      return faceFlagship(voyage);
    case 'choose':
      return choose(voyage, command, setup);
    case 'continue':
      return continueOn(voyage);
    case 'collect_reward':
      return collectReward(voyage);
    case 'pick_reward':
      return pickReward(voyage, command, setup);
    case 'decline_pick':
      return declinePick(voyage);
    case 'break_up':
      return breakUp(voyage, command, setup);
    case 'send_team':
      return sendTeam(voyage, command);
    case 'pass_by':
      return passBy(voyage);
    case 'attend':
      return attend(voyage, command, setup);
    case 'leave_encounter':
      return leaveEncounter(voyage);
    case 'buy':
      return buy(voyage, command, setup);
    case 'sell':
      return sell(voyage, command, setup);
    case 'upgrade':
      return upgrade(voyage, command);
    case 'mount':
      return mount(voyage, command);
    case 'stow':
      return stow(voyage, command);
    case 'move_weapon':
      return moveWeapon(voyage, command);
    case 'issue_item':
      return issueItem(voyage, command, setup);
    case 'choose_perk':
      return choosePerk(voyage, command, setup);
    case 'return_item':
      return returnItem(voyage, command, setup);
  }
}
