import { Bot, BotOff } from 'lucide-react';
import type { DroneSpec } from '../../../../../sims/ship/schema';
import { PALETTE } from '../../../../theme/palette';
import { fight, useFight } from '../../connection';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { droneRule } from './rule-words';

export function DroneSwitch({ drone, slot }: { drone: DroneSpec; slot: number }) {
  const isOn = useFight(({ summary }) => summary.player.drones[slot]?.on ?? false);
  const isRunning = useFight(({ summary }) => summary.player.drones[slot]?.running ?? false);
  const isStarved = isOn && !isRunning;
  const help = `${droneRule(drone)} Draws ${drone.draw} from Drones${isStarved ? ', which has too little power' : ''}.`;
  return (
    <OrderButton
      name={drone.name}
      help={help}
      pressed={isOn}
      inReplay="readout"
      give={() => fight.send({ kind: 'drone', slot, on: !isOn })}
    >
      {isStarved ? <BotOff size={14} color={PALETTE.harm} /> : <Bot size={14} />}
      <span>{isStarved ? `${drone.role}: no power` : drone.name}</span>
    </OrderButton>
  );
}
