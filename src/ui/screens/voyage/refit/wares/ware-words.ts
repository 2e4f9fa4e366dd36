// What a ware's card says. The exact figures are in thing-words.ts.
import { counted } from '../../../../../kernel/words';
import type { Sheet } from '../../../../../sims/crew/schema';
import { spendsMissile } from '../../../../../sims/ship/combat/charging';
import { ruleWords } from '../../../../../sims/ship/modifiers/words';
import type { DroneSpec, Payload, WeaponClass, WeaponSpec } from '../../../../../sims/ship/schema';
import { ALTERNATIVES, SYSTEMS } from '../../../../../sims/ship/systems/list';
import { usualSeconds } from '../../../../../sims/ship/view/volley';
import { canMount, shortfallWith } from '../../../../../sims/voyage/view/preview';
import type { Interlude, Thing } from '../../../../../sims/voyage/view/summary';
import { itemWords } from '../../../../shell/sheet/sheet-words';
import { extraRules } from '../../../ship/hud/weapons/rule-words';
import { DISPLAYS } from '../../../ship/systems/all';
import { suitWords } from './suit-words';
import { FULL_RULES, gainWords, statWords } from './thing-words';

export interface WareWords {
  sort: string;
  /** What it does, at a glance. */
  gist: string;
  details: string;
  flavour: string;
}

export interface Remark {
  words: string;
  isWarning: boolean;
}

const CLASS_NOTES: Record<WeaponClass, string> = {
  laser: '',
  ion: '',
  flak: 'They may land a room away.',
  missile: 'Ignores shields.',
  bomb: 'Ignores shields.',
  beam: 'Cannot miss.',
};
/** From this chance up, a thing happens often. */
const OFTEN_PERCENT = 40;

/** An item's figures are as they would be in the holder's hands. */
export function wareWords({ kind, spec }: Thing, holder: Sheet | undefined): WareWords {
  const words = { sort: kind, details: '', flavour: 'description' in spec ? spec.description : '' };
  switch (kind) {
    case 'weapon':
      return { ...words, sort: spec.class, gist: weaponGist(spec), details: weaponDetails(spec) };
    case 'drone':
      return { ...words, gist: droneGist(spec), details: spec.role === 'attack' ? plainExtras(spec.payload) : '' };
    case 'augment': {
      // Its description holds its own words, and its rules.
      const rules = ruleWords(spec);
      const flavour = rules.reduce((rest, rule) => rest.replace(rule, ''), spec.description).trim();
      return { ...words, gist: rules.join(' '), flavour };
    }
    case 'system':
      return { ...words, gist: DISPLAYS[spec.id].gist ?? DISPLAYS[spec.id].help(FULL_RULES) };
    case 'item':
      return { ...words, sort: 'gear', gist: holder ? itemWords(holder, spec) : '' };
    case 'crew':
      return { ...words, sort: spec.name, gist: spec.description, details: statWords(spec), flavour: '' };
  }
}

export function weaponGist(weapon: WeaponSpec): string {
  return firingWords(weapon, usualSeconds(weapon));
}

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function droneGist(drone: DroneSpec): string {
  switch (drone.role) {
    case 'attack':
      return firingWords(drone.payload, drone.seconds);
    case 'defence':
      return `Shoots at one incoming ${ANY_OF.format(drone.stops)}, every ${drone.seconds} s`;
    case 'repair':
      return 'Mends your systems by itself';
    case 'boarding':
      return `Boards through shields, and breaks a bar every ${drone.secondsPerBar} s`;
    case 'hunter':
      return `Shoots at their drones, every ${drone.seconds} s`;
    case 'shield':
      return `Stops 1 shot that passes your shields, every ${drone.seconds} s`;
    case 'hull':
      return `Puts back up to ${drone.patches} hull a fight`;
  }
}

function firingWords(payload: Payload, seconds: number): string {
  return `${shotWords(payload)}, every ${Math.max(1, Math.round(seconds))}\u00a0s`;
}

function shotWords({ class: kind, shots, damage }: Payload): string {
  const harm = damage > 0 ? ` of ${damage} damage` : '';
  const bars = `${counted(damage, 'bar')}${shots > 1 ? ' each' : ''}`;
  switch (kind) {
    case 'laser':
      return counted(shots, 'bolt') + harm;
    case 'flak':
      return counted(shots, 'fragment') + harm;
    case 'missile':
      return counted(shots, shots > 1 ? 'warhead' : 'missile') + harm;
    case 'beam':
      return counted(shots, 'room') + (damage > 0 ? ` for ${damage} damage` : ' swept');
    case 'ion':
      return `${counted(shots, 'ion')} locking ${bars}`;
    case 'bomb':
      return `${counted(shots, 'bomb')} breaking ${bars}`;
  }
}

function weaponDetails(weapon: WeaponSpec): string {
  return [CLASS_NOTES[weapon.class], spendsMissile(weapon) && 'Spends a missile.', plainExtras(weapon)]
    .filter(Boolean)
    .join(' ');
}

function plainExtras(shot: Payload & Partial<WeaponSpec>): string {
  const { firePercent, breachPercent, clingSeconds, windUp, loadsSingly } = shot;
  const howOften = (percent: number) => (percent >= 100 ? 'Always' : percent >= OFTEN_PERCENT ? 'Often' : 'Sometimes');
  const plain = {
    ...extraRules(shot),
    firePercent: firePercent > 0 && `${howOften(firePercent)} starts a ${clingSeconds ? 'stubborn ' : ''}fire.`,
    breachPercent: breachPercent > 0 && `${howOften(breachPercent)} breaches.`,
    windUp: windUp && 'Speeds up as it fires.',
    loadsSingly: loadsSingly && 'Can fire part loaded.',
  };
  return Object.values(plain).filter(Boolean).join(' ');
}

/** How something that is not yet aboard would suit the ship. */
export function remarkOn({ kind, spec }: Thing, { refit, crew }: Pick<Interlude, 'refit' | 'crew'>): Remark | null {
  switch (kind) {
    case 'weapon':
    case 'drone': {
      if (kind === 'weapon' && !canMount(refit.spec, spec))
        return { words: 'This ship cannot mount it.', isWarning: true };
      const rack = refit.racks[kind];
      const [name, short] = [SYSTEMS[rack.system].name, shortfallWith(rack, spec.draw)];
      const warning =
        rack.bars === 0
          ? `no ${name} system`
          : rack.isFull
            ? 'no slot is free'
            : short > 0 && `${name} is ${short} short`;
      return { words: `${counted(spec.draw, 'bar')}: ${warning || 'it fits'}.`, isWarning: warning !== false };
    }
    case 'augment': {
      const suit = suitWords(spec, refit.spec);
      return suit && { words: suit.words, isWarning: suit.isIdle };
    }
    case 'system': {
      const replaced = refit.systems.find(({ id }) => id === ALTERNATIVES[spec.id]);
      return replaced ? { words: `Replaces your ${SYSTEMS[replaced.id].name}.`, isWarning: true } : null;
    }
    case 'item': {
      const words = gainWords(
        spec,
        crew.map(({ sheet }) => sheet),
      );
      return words === null ? null : { words, isWarning: words.includes('−') };
    }
    case 'crew':
      return null;
  }
}
