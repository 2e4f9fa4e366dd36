import type { ShipEvent, WeaponClass } from '../../../sims/ship/schema';
import { isNoticed } from '../../../sims/ship/systems/sensors';
import { fightDanger, useDanger } from '../../audio/danger';
import type { SoundName } from '../../audio/sounds';
import { playSound, playVoices } from '../../audio/synth';
import { fight, useFightEvents } from './connection';
import { displayOf, isSystemEvent } from './systems/shown';

type SoundsByKind = Partial<Record<ShipEvent['kind'], SoundName>>;

const SHOT_SOUNDS: Record<Exclude<WeaponClass, 'laser'>, SoundName> = {
  missile: 'missile',
  beam: 'beam',
  ion: 'ion',
  flak: 'flak',
  bomb: 'teleport',
};

const ON_EITHER_SHIP: SoundsByKind = {
  miss: 'miss',
  shield_hit: 'block',
  shot_down: 'flak',
  room_hit: 'theirHullHit',
  system_locked: 'ion',
  flare: 'fire',
  flare_warning: 'alarm',
  surge_warning: 'alarm',
  threat_started: 'alarm',
  threat_stopped: 'powerDown',
  line_spoken: 'hail',
  enemy_fleeing: 'hail',
  stalemate_warning: 'hail',
  surrender_offered: 'hail',
};

const ON_OUR_SHIP: SoundsByKind = {
  system_damaged: 'powerDown',
  system_repaired: 'mended',
  breach_sealed: 'mended',
  fire_out: 'mended',
  skill_gained: 'mended',
  fire_started: 'fire',
  breach_opened: 'breach',
  crew_near_death: 'alarm',
  crew_died: 'knell',
};

export function useFightSounds(): void {
  useDanger(danger);
  useFightEvents(({ event }) => {
    const { summary, setup } = fight.current();
    if (!isNoticed(event, summary.player.sensors)) return;
    if (isSystemEvent(event)) displayOf(event, setup).sounds.forEach(playVoices);
    else soundsOf(event).forEach(playSound);
  });
}

function danger(): number {
  const { summary, status } = fight.current();
  return status === 'realtime' ? fightDanger(summary.player.hull / summary.player.maxHull) : 0;
}

function soundsOf(event: ShipEvent): SoundName[] {
  const isOurs = 'side' in event && event.side === 'player';
  switch (event.kind) {
    case 'shot_fired':
      if (event.class !== 'laser') return [SHOT_SOUNDS[event.class]];
      return [isOurs ? 'ourShot' : 'theirShot'];
    case 'hull_hit':
      if (event.hull === 0) return ['explosion'];
      return [isOurs ? 'ourHullHit' : 'theirHullHit'];
    case 'fight_ended':
      return [event.outcome === 'victory' || event.outcome === 'defeat' ? event.outcome : 'jump'];
    default:
      return [ON_EITHER_SHIP[event.kind], isOurs ? ON_OUR_SHIP[event.kind] : undefined].filter(
        (sound) => sound !== undefined,
      );
  }
}
