// Boarding actions: a fight on the grid for the ship's own deck.
import type { Outcome } from '../../../kernel/contract';
import { boardingSetup, fightersAfter, nearDeathIn } from '../../battle/aftermath';
import type { Fighter } from '../../battle/schema';
import { endVoyage } from '../ending';
import { applyEffects, settled } from '../events/effects/table';
import { drawPay } from '../events/finds';
import { nextPlace, nextStream, note } from '../map/place';
import type { EventEffects, SceneOf, Voyage, VoyageContext } from '../schema';
import { byId } from '../store/catalogue';
import { battles } from './games';
import { bringTeamBack } from './homecoming';

/** Boarders who are not beaten wreck what they can before they leave. */
const SACKING: EventEffects = { hull: -4, scrap: -20 };

export function beginBoarding(
  voyage: Voyage,
  { name, depth, foes }: SceneOf<'muster'>,
  party: Fighter[],
  context: VoyageContext,
): SceneOf<'tactics'> {
  const { monsters } = context.setup;
  const cast = foes?.map((foe) => {
    const monster = byId(monsters, foe.monster);
    return { ...monster, name: foe.name ?? monster.name, depth };
  });
  const setup = boardingSetup(name, party, depth, cast ?? monsters, nextStream(voyage, context));
  return { kind: 'tactics', game: { ...battles.start(nextPlace(voyage), setup, context), setup } };
}

export function settleBoarding(
  voyage: Voyage,
  scene: SceneOf<'tactics'>,
  outcome: Outcome,
  context: VoyageContext,
): void {
  const { state: battle } = scene.game;
  const { name: title } = battle;
  const lines = bringTeamBack(voyage, fightersAfter(battle, 'player'), nearDeathIn(battle), title, context);
  if (voyage.crew.length === 0) return endVoyage(voyage, 'crew_lost', context);
  note(voyage, `${outcome === 'victory' ? 'Won' : 'Lost'} the fight for ${title}.`);
  if (outcome !== 'victory') {
    lines.push(...applyEffects(voyage, [SACKING], context));
    const text = 'The deck is lost. By the time the ship is clear, they have broken what they could not carry.';
    voyage.scene = { kind: 'report', title, text, lines, next: null };
    return;
  }
  const random = nextStream(voyage, context);
  const { text = 'The deck is yours, and so is what they left on it.', effects = {} } = scene.prize ?? {};
  const spoils = [drawPay(voyage, 100, context.setup, random), ...settled(voyage, effects, context.setup, random)];
  voyage.scene = { kind: 'reward', title, text, lines, next: null, spoils };
}
