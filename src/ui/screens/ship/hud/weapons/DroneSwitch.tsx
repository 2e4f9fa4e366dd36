import { Bot, BotOff } from 'lucide-react';
import type { DroneSpec } from '../../../../../sims/ship/schema';
import { pacedDrone } from '../../../../../sims/ship/view/drone-pace';
import { PALETTE } from '../../../../theme/palette';
import { fight, useFight } from '../../connection';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { droneRule } from './rule-words';
import { Reading } from '../../../../widgets/Reading';

export function DroneSwitch({ drone, slot }: { drone: DroneSpec; slot: number }) {
  const isOn = useFight(({ summary }) => summary.player.drones[slot]?.on ?? false);
  const isRunning = useFight(({ summary }) => summary.player.drones[slot]?.running ?? false);
  const isDown = useFight(({ summary }) => summary.player.drones[slot]?.isDown ?? false);
  const patchesLeft = useFight(({ summary }) => summary.player.drones[slot]?.patchesLeft);
  const ship = useFight(({ setup }) => setup.player);
  const isStarved = isOn && !isRunning && !isDown;
  const trouble = isDown ? 'down' : isStarved && 'no power';
  const state = trouble ? `: ${trouble}` : patchesLeft === undefined ? '' : ` × ${patchesLeft}`;
  const help = `${droneRule(pacedDrone(drone, ship))} Draws ${drone.draw} from Drones${isStarved ? ', which has too little power' : ''}.`;
  return (
    <OrderButton
      name={drone.name}
      aria-description={`${drone.name}${state}`}
      help={help}
      pressed={isOn}
      inReplay="readout"
      give={() => fight.send({ kind: 'drone', slot, on: !isOn })}
    >
      {trouble ? <BotOff size={14} color={PALETTE.harm} /> : <Bot size={14} />}
      <span>
        {drone.name}
        <Reading of={state} />
      </span>
    </OrderButton>
  );
}
