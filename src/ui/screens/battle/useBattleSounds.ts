import { useEffect, useRef } from 'react';
import { isOutcome } from '../../../kernel/contract';
import { sumOf } from '../../../kernel/lists';
import type { BattleEvent, Deed } from '../../../sims/battle/schema';
import { fightDanger, useDanger } from '../../audio/danger';
import { SOUNDS, type Voice } from '../../audio/sounds';
import { playSound, playVoices } from '../../audio/synth';
import { battle } from './connection';
import { LATE_ROUNDS } from './hud/ObjectivePanel';
import { useOutcome } from './outcome';
import { usePlayback, usePlayedEvents } from './playback/playback';

type Sound = readonly Voice[];

const STEPS: Sound = [0, 0.11, 0.22].map((delaySeconds) => ({
  wave: 'noise',
  hertz: [700, 200],
  seconds: 0.06,
  gain: 0.2,
  delaySeconds,
}));
const BLOW: Sound = [
  { wave: 'noise', hertz: [3400, 300], seconds: 0.12, gain: 0.35 },
  { wave: 'sine', hertz: [190, 60], seconds: 0.16, gain: 0.4 },
];
const FALL: Sound = [
  { wave: 'sawtooth', hertz: [260, 45], seconds: 0.45, gain: 0.12 },
  { wave: 'noise', hertz: [900, 80], seconds: 0.3, gain: 0.35, delaySeconds: 0.15 },
];
const POWER: Sound = [
  { wave: 'triangle', hertz: [240, 960], seconds: 0.3, gain: 0.2 },
  { wave: 'noise', hertz: [500, 4000], seconds: 0.35, gain: 0.2 },
];
const CLASH: Sound = [0, 0.13, 0.3].map((delaySeconds) => ({
  wave: 'square',
  hertz: [2100, 1500],
  seconds: 0.1,
  gain: 0.08,
  delaySeconds,
}));
const CHARGE: Sound = [...BLOW, { wave: 'noise', hertz: [500, 60], seconds: 0.5, gain: 0.45 }];
const KINDLING: Sound = [{ wave: 'noise', hertz: [300, 2200], seconds: 0.5, gain: 0.25 }];
const HISS: Sound = [{ wave: 'noise', hertz: [5000, 2500], seconds: 0.4, gain: 0.1 }];
const THUNDER: Sound = [
  { wave: 'noise', hertz: [2600, 200], seconds: 0.25, gain: 0.35 },
  { wave: 'noise', hertz: [320, 40], seconds: 1.6, gain: 0.5, delaySeconds: 0.12 },
];

const RUSH_OF_AIR: Sound = [{ wave: 'noise', hertz: [4200, 150], seconds: 0.9, gain: 0.4 }];

const BY_DEED: Record<Deed, Sound> = {
  burst: [...CHARGE, ...KINDLING],
  shut: SOUNDS.door,
  open: SOUNDS.door,
  force: [...BLOW, ...CLASH],
  wreck: [...BLOW, ...SOUNDS.powerDown],
};

const CHIME: Sound = [660, 880, 1320].map((hertz, note) => ({
  wave: 'sine',
  hertz: [hertz, hertz],
  seconds: 0.25,
  gain: 0.16,
  delaySeconds: note * 0.09,
}));
const HATCHING: Sound = [
  { wave: 'noise', hertz: [4000, 900], seconds: 0.08, gain: 0.3 },
  { wave: 'sawtooth', hertz: [700, 1900], seconds: 0.22, gain: 0.07, delaySeconds: 0.1 },
];
const COUNT_WARNING: Sound = [0.35, 0.6].map((delaySeconds) => ({
  wave: 'square',
  hertz: [520, 500],
  seconds: 0.14,
  gain: 0.07,
  delaySeconds,
}));

const BY_KIND: Partial<Record<BattleEvent['kind'], Sound>> = {
  movement_start: STEPS,
  miss: SOUNDS.miss,
  too_far_for_melee: SOUNDS.powerDown,
  out_of_range: SOUNDS.powerDown,
  ability_used: POWER,
  item_used: POWER,
  item_equipped: SOUNDS.powerUp,
  health_potion_used: SOUNDS.mended,
  healed: SOUNDS.mended,
  defended: SOUNDS.block,
  pushed: SOUNDS.flak,
  effect_damage: SOUNDS.door,
  unit_fled: SOUNDS.cloak,
  reinforcements_arrived: SOUNDS.alarm,
  duel: CLASH,
  spaced: RUSH_OF_AIR,
  fire_started: KINDLING,
  fire_out: HISS,
  objective_advanced: CHIME,
  objective_set_back: SOUNDS.refusal,
  egg_hatched: HATCHING,
};

export function useBattleSounds(): void {
  useDanger(danger);
  usePlayedEvents(({ event, skipped }) => {
    const sound = skipped ? undefined : soundOf(event);
    if (sound) playVoices(sound);
  });

  const lateRounds = usePlayback(({ shown: { objective } }) =>
    objective && !objective.result && objective.roundsLeft <= LATE_ROUNDS ? objective.roundsLeft : 0,
  );
  useEffect(() => {
    if (lateRounds > 0) playVoices(COUNT_WARNING);
  }, [lateRounds]);

  const outcome = useOutcome();
  const wasOver = useRef(outcome !== null);
  useEffect(() => {
    if (outcome && !wasOver.current) playSound(outcome === 'victory' || outcome === 'defeat' ? outcome : 'hail');
  }, [outcome]);
}

function danger(): number {
  const { summary, status } = battle.current();
  const ours = summary.units.filter(({ side }) => side === 'player');
  if (isOutcome(status) || ours.length === 0) return 0;
  return fightDanger(sumOf(ours, ({ health }) => health) / sumOf(ours, ({ maxHealth }) => maxHealth));
}

function soundOf(event: BattleEvent): Sound | undefined {
  if (event.kind === 'weather_changed') return event.weather === 'thunderstorm' ? THUNDER : undefined;
  if (event.kind === 'thing_used') return BY_DEED[event.deed];
  if (event.kind === 'hit' && event.charged) return CHARGE;
  if (event.kind !== 'hit' && event.kind !== 'death') return BY_KIND[event.kind];
  const unit = battle.current().summary.units.find(({ id }) => id === event.unit);
  const isOurs = unit?.side === 'player';
  if (event.kind !== 'hit') return isOurs ? SOUNDS.knell : FALL;
  if (event.power || (unit?.weapon?.type ?? 'melee') === 'melee') return BLOW;
  return isOurs ? SOUNDS.ourShot : SOUNDS.theirShot;
}
