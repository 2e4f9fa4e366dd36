// Whether the veteran takes a surrender. Everything is weighed in scrap.
import { sumOf } from '../../../kernel/lists';
import { spendsMissile } from '../../ship/combat/charging';
import type { FightSummary } from '../../ship/view/summary';
import { SUPPLY_PRICES } from '../store/catalogue';
import type { PayView, TermsView } from '../view/summary';
import { isAboutToCapture } from '../../ship/ai/boarding-party';

const LOW_FUEL = 5;
const LOW_MISSILES = 8;
const ENOUGH_CREW = 6;
const CHART_WORTH = 8;
/** For each volley still needed: they may mend a gun, ram, run, or blow the prize up. */
const RISK_OF_A_VOLLEY = 6;
/** With less than this share of its hull, it takes any way out. */
const CAREFUL_BELOW = 0.35;

export function acceptsTerms({ accept, wreck }: TermsView, fight: FightSummary, fuel: number): boolean {
  const { player, enemy } = fight;
  const hasBoarders = player.crew.some(({ aboard }) => aboard === 'enemy');
  if (player.hull < player.maxHull * CAREFUL_BELOW) return true;
  if (hasBoarders) return !isAboutToCapture({ own: player, foe: enemy });
  if (player.volley.damage === 0) return true;
  const risk = RISK_OF_A_VOLLEY * Math.ceil(enemy.hull / player.volley.damage);
  return worthOf(accept, fight, fuel) >= worthOf(wreck, fight, fuel) - risk;
}

function worthOf({ spoils, things }: PayView, { player }: FightSummary, fuelAboard: number): number {
  const fuelWorth = SUPPLY_PRICES.fuel * (fuelAboard < LOW_FUEL ? 2 : 0.5);
  const needsMissiles = player.weapons.some(spendsMissile) && player.missiles < LOW_MISSILES;
  const missileWorth = needsMissiles ? SUPPLY_PRICES.missiles : 0;
  const supplies = sumOf(
    spoils,
    ({ scrap = 0, fuel = 0, missiles = 0, chart }) =>
      scrap + fuel * fuelWorth + missiles * missileWorth + (chart ? CHART_WORTH : 0),
  );
  // Gear can always be sold for half its price, and may be worth keeping.
  const crewShare = player.crew.length < ENOUGH_CREW ? 0.8 : 0.2;
  return supplies + sumOf(things, ({ thing, price }) => price * (thing.kind === 'crew' ? crewShare : 0.6));
}
