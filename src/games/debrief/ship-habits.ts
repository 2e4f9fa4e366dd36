// What the player did, or left undone, that shaped a ship fight.
import { isStoring } from '../../sims/ship/systems/capacitor';
import { bestOf } from '../../kernel/lists';
import type { Landing } from '../../sims/ship/schema';
import { BARS_PER_LAYER } from '../../sims/ship/systems/shields';
import type { OwnShipSummary } from '../../sims/ship/view/summary';
import { partOf } from './reviewer';

/** Anything rarer is not what decided the fight. */
const LEAST_SHARE = 0.4;
const LEAST_LANDINGS = 4;

type Gap = 'missile' | 'ram' | 'overload' | 'unpowered' | 'broken' | 'outgunned';
type Lapse = 'unpowered' | 'broken' | 'unfired' | 'spare';

const GAP_WORDS: Record<Gap, (part: string) => string> = {
  missile: (part) => `Missiles, which shields cannot stop, account for ${part}: only evasion or a defence drone helps.`,
  ram: (part) => `Ramming accounts for ${part}: break the room that counts it down, or put power in Engines to dodge.`,
  overload: (part) =>
    `The blast accounts for ${part}: break the room that counts it down, or raise more shield layers.`,
  unpowered: (part) => `Shields had too little power for a layer while you lost ${part}.`,
  broken: (part) => `Shields were broken or locked while you lost ${part}.`,
  outgunned: (part) => `You lost ${part} with power in Shields: they needed more layers, or the enemy fewer guns.`,
};

const LAPSE_WORDS: Record<Lapse, string> = {
  unpowered: 'Weapons had no power',
  broken: 'Weapons were knocked out',
  unfired: 'A charged gun sat unfired',
  spare: 'Two or more bars of power sat unused',
};

const GUN_WORDS = {
  unfired: 'Your guns never fired.',
  fired: 'Your guns never got through to their hull.',
  through: undefined,
};

interface Lesson {
  share: number;
  words: string;
}

export class Habits {
  #guns: keyof typeof GUN_WORDS = 'unfired';
  #ship: OwnShipSummary | null = null;
  #samples = 0;
  #hullLost = 0;
  readonly #landings = { all: 0, blocked: 0 };
  readonly #gaps = new Map<Gap, number>();
  readonly #lapses = new Map<Lapse, number>();

  see(ship: OwnShipSummary): void {
    this.#ship = ship;
    this.#samples += 1;
    if (!ship.power.weapons) add(this.#lapses, soundBars(ship, 'weapons') > 0 ? 'unpowered' : 'broken', 1);
    if (
      ship.weapons.every(({ status }) => status !== 'charging') &&
      ship.weapons.some(({ status }) => status === 'full')
    )
      add(this.#lapses, 'unfired', 1);
    if (ship.sparePower >= 2 && !isStoring(ship)) add(this.#lapses, 'spare', 1);
  }

  noteShot(): void {
    if (this.#guns === 'unfired') this.#guns = 'fired';
  }

  noteLanding({ kind, side, class: shot }: Landing & { kind: 'shield_hit' | 'hull_hit' }): void {
    if (side === 'player' || shot === 'asteroid' || shot === 'ram' || shot === 'overload') return;
    this.#landings.all += 1;
    if (kind === 'shield_hit') this.#landings.blocked += 1;
    else this.#guns = 'through';
  }

  noteLoss(shot: Landing['class'], hull: number): void {
    this.#hullLost += hull;
    if (this.#ship) add(this.#gaps, gapFor(shot, this.#ship), hull);
  }

  /** The chief weakness in defence, if one stands out. */
  defenceLesson(): string | undefined {
    const defence = Array.from(this.#gaps, ([gap, hull]) => ({
      share: hull / this.#hullLost,
      words: GAP_WORDS[gap](hull === this.#hullLost ? 'all of it' : `${hull} hull`),
    }));
    return chiefLesson(defence);
  }

  gunsLesson(): string | undefined {
    return GUN_WORDS[this.#guns];
  }

  attackLesson(): string | undefined {
    const attack = Array.from(this.#lapses, ([lapse, samples]) => ({
      share: samples / this.#samples,
      words: `${LAPSE_WORDS[lapse]} for ${Math.round((100 * samples) / this.#samples)}% of the fight.`,
    }));
    const { all, blocked } = this.#landings;
    if (all >= LEAST_LANDINGS)
      attack.push({ share: blocked / all, words: `Their shields stopped ${partOf(blocked, all)} shots you landed.` });
    return chiefLesson(attack);
  }
}

function chiefLesson(lessons: Lesson[]): string | undefined {
  const chief = bestOf(lessons, ({ share }) => share);
  return chief && chief.share >= LEAST_SHARE ? chief.words : undefined;
}

function gapFor(shot: Landing['class'], ship: OwnShipSummary): Gap {
  if (shot === 'missile' || shot === 'ram' || shot === 'overload') return shot;
  if (ship.maxShields > 0) return 'outgunned';
  const shields = ship.systems.find(({ id }) => id === 'shields');
  const isHurt = shields && shields.bars >= BARS_PER_LAYER && soundBars(ship, 'shields') < BARS_PER_LAYER;
  return isHurt ? 'broken' : 'unpowered';
}

function soundBars({ systems }: OwnShipSummary, id: 'weapons' | 'shields'): number {
  const system = systems.find((each) => each.id === id);
  return system ? system.bars - system.broken - system.locked : 0;
}

function add<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}
