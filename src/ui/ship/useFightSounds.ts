import type { ShipEvent } from '../../sims/ship/schema';
import type { SoundName } from '../audio/sounds';
import { playSound } from '../audio/synth';
import { fight, useFightEvents } from './connection';

export function useFightSounds(): void {
  useFightEvents(({ event }) => soundsOf(event).forEach(playSound));
}

function soundsOf(event: ShipEvent): SoundName[] {
  const isOurs = event.side === 'player';
  switch (event.kind) {
    case 'shot_fired':
      return [isOurs ? 'ourShot' : 'theirShot'];
    case 'miss':
      return ['miss'];
    case 'shield_hit':
      return ['block'];
    case 'shield_restored':
      return ['shieldBack'];
    case 'hull_hit':
      if (event.hull > 0) return [isOurs ? 'ourHullHit' : 'theirHullHit'];
      if (isOurs) return ['explosion', 'defeat'];
      // Both ships can go in the same step, and that is a defeat.
      return fight.scene().status === 'victory' ? ['explosion', 'victory'] : ['explosion'];
    case 'crew_arrived':
      return [];
  }
}
