import { STEPS_PER_SECOND } from '../../kernel/contract';
import { circulateAir } from './air';
import { type Bridge, bridgeOf } from './bridge';
import { commandEnemy } from './captain/enemy';
import { runCloak } from './cloak';
import { fadeFlash, wearOffIons } from './damage';
import { runDrones } from './drones';
import { checkEnd } from './ending';
import { runEngines } from './engines';
import { burn } from './fire';
import { runWeapons } from './firing';
import { runHack } from './hacking';
import { runHazard } from './hazards';
import { triggerPresets } from './presets';
import { rechargeSystems } from './recharge';
import type { Fight, ShipContext } from './schema';
import { runShipScript } from './script';
import { rechargeShields, trimShields } from './shields';
import { flyShots } from './shots';
import { followStandingOrder } from './stations';
import { STEPS_PER_TICK } from './ticks';
import { walk } from './walking';
import { updateManning, work } from './work';

export function step(fight: Fight, context: ShipContext): void {
  const player = bridgeOf(fight, context.setup);
  const both = [player, player.foe];
  fight.steps += 1;

  for (const bridge of both) runSystems(bridge, context);
  runHazard(player, context);
  runShipScript(player.foe, context);
  for (const bridge of both) {
    runWeapons(bridge, context);
    flyShots(bridge.foe, context);
  }
  for (const member of fight.crew) walk(player.of(member.aboard), member, context);
  if (player.rules.crewWork && fight.steps % STEPS_PER_TICK === 0) tick(player, both, context);
  checkEnd(player, context);
  if (!fight.outcome) commandEnemy(player.foe, context);
  for (const bridge of both) trimShields(bridge);
}

function runSystems(bridge: Bridge, context: ShipContext): void {
  fadeFlash(bridge.ship);
  wearOffIons(bridge);
  rechargeSystems(bridge.ship);
  runCloak(bridge, context);
  runHack(bridge, context);
  rechargeShields(bridge, context);
  runEngines(bridge, context);
}

function tick(player: Bridge, both: Bridge[], context: ShipContext): void {
  const { fight } = player;
  for (const bridge of both) {
    circulateAir(bridge);
    burn(bridge, context);
    runDrones(bridge, context);
  }
  for (const member of fight.crew) if (member.health > 0) work(player.of(member.aboard), member, context);
  for (const bridge of both) {
    updateManning(bridge);
    triggerPresets(bridge, context);
    if (fight.steps % STEPS_PER_SECOND === 0) followStandingOrder(bridge);
  }
}
