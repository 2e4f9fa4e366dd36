import { STEPS_PER_SECOND } from '../../kernel/contract';
import { circulateAir } from './combat/air';
import type { Combatant } from './state/combatant';
import { commandEnemy } from './ai/enemy';
import { fadeFlash, wearOffIons } from './combat/damage';
import { checkEnd } from './combat/ending';
import { burn } from './combat/fire';
import { runHazard } from './combat/hazards';
import { triggerPresets } from './combat/presets';
import { rechargeSystems } from './combat/recharge';
import type { Fight, ShipContext } from './schema';
import { runShipScript } from './combat/script';
import { trimShields } from './systems/shields';
import { runThreats } from './combat/threats';
import { flyShots } from './combat/shots';
import { followStandingOrder } from './crew/stations';
import { STEPS_PER_TICK } from './state/ticks';
import { walk } from './crew/walking';
import { updateManning, work } from './crew/work';
import { shedExcessPower } from './combat/power';
import { withReactions } from './modifiers/run-reactions';
import { ALL_SYSTEMS } from './systems/all';
import { combatantOf } from './state/combatant-of';
import { wearOffBoosts } from './crew/abilities';
import { updateRoomEffects } from './crew/room-effects';
import { mendUnaided } from './crew/repairs';

const FIRINGS = ALL_SYSTEMS.flatMap(({ run }) => run.fire ?? []);
const TICKS = ALL_SYSTEMS.flatMap(({ run }) => run.tick ?? []);

export function step(fight: Fight, context: ShipContext): void {
  const player = combatantOf(fight, context.setup);
  fight.steps += 1;

  runSystems(player, context);
  runSystems(player.foe, context);
  runHazard(player, context);
  runShipScript(player.foe, context);
  withReactions(player, exchangeFire, context);
  for (const member of fight.crew) walk(player.of(member.aboard), member, context);
  if (player.rules.crewWork && fight.steps % STEPS_PER_TICK === 0) withReactions(player, tick, context);
  checkEnd(player, context);
  if (!fight.outcome) commandEnemy(player.foe, context);
  settle(player);
  settle(player.foe);
}

function settle(combatant: Combatant): void {
  shedExcessPower(combatant);
  trimShields(combatant);
}

function runSystems(combatant: Combatant, context: ShipContext): void {
  fadeFlash(combatant.ship);
  wearOffIons(combatant);
  rechargeSystems(combatant.ship);
  for (const run of combatant.modifiers.steps) run(combatant, context);
}

function exchangeFire(player: Combatant, context: ShipContext): void {
  shoot(player, context);
  shoot(player.foe, context);
  runThreats(player.foe, context);
}

function shoot(combatant: Combatant, context: ShipContext): void {
  for (const run of FIRINGS) run(combatant, context);
  flyShots(combatant.foe, context);
}

function tick(player: Combatant, context: ShipContext): void {
  const { fight } = player;
  const both = [player, player.foe];
  for (const member of fight.crew) wearOffBoosts(player, member);
  for (const combatant of both) {
    circulateAir(combatant);
    burn(combatant, context);
    mendUnaided(combatant, context);
    for (const run of TICKS) run(combatant, context);
  }
  for (const member of fight.crew) if (member.health > 0) work(player.of(member.aboard), member, context);
  for (const combatant of both) {
    updateRoomEffects(combatant);
    updateManning(combatant);
    triggerPresets(combatant, context);
    if (fight.steps % STEPS_PER_SECOND === 0) followStandingOrder(combatant);
  }
}
