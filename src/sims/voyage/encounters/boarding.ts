// Boarding actions: a fight on the grid for the ship's own deck.
import type { Outcome } from '../../../kernel/contract';
import { copyState } from '../../../kernel/copy';
import { counted } from '../../../kernel/words';
import { fightersAfter, nearDeathIn } from '../../battle/aftermath';
import { wreckedRooms } from '../../battle/objectives/repel';
import type { Battle, Fighter } from '../../battle/schema';
import { boardingLineup } from '../../battle/setup/boarders';
import { deckOf } from '../../ship/state/deck';
import { findMember } from '../crew';
import { endVoyage } from '../ending';
import { applyEffects, settled } from '../events/effects/table';
import { drawPay } from '../events/finds';
import { nextPlace, nextStream, note } from '../map/place';
import type { EventEffects, ReportLine, SceneOf, Voyage, VoyageContext } from '../schema';
import { byId } from '../store/catalogue';
import { battles } from './games';
import { bringTeamBack } from './homecoming';

/** What boarders who are not beaten take with them. */
const SACKING: EventEffects = { scrap: -20 };
/** Of each system whose console is wrecked. */
const BARS_BROKEN = 2;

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
  const crew = party.flatMap((fighter) => {
    const member = findMember(voyage, fighter.id);
    if (!member) return [];
    const { deckAbility } = byId(context.setup.species, member.species);
    const others = fighter.abilities.filter(({ id }) => id !== deckAbility?.id);
    const abilities = deckAbility ? [...others, copyState(deckAbility)] : others;
    return { fighter: { ...fighter, abilities }, post: member.post };
  });
  const { bars = 0, broken = 0 } = voyage.ship.systems.find(({ id }) => id === 'doors') ?? {};
  const deck = deckOf(voyage.ship.drawing);
  const boarding = { name, depth, deck, doors: bars - broken, crew, monsters: cast ?? monsters };
  const setup = { lineup: boardingLineup(boarding, nextStream(voyage, context)) };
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
  lines.push(...breakSystems(voyage, battle));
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

/** With nobody left standing in their way, boarders wreck all that they came for. */
function breakSystems(voyage: Voyage, battle: Battle): ReportLine[] {
  const { objective, units } = battle;
  if (objective?.kind !== 'repel') return [];
  const isOverrun = !units.some(({ side, status }) => side === 'player' && status === 'active');
  const rooms = isOverrun ? objective.rooms.filter((room) => room.console) : wreckedRooms(objective, battle);
  return rooms.flatMap((room): ReportLine | [] => {
    const system = voyage.ship.systems.find(({ id }) => id === room.system);
    if (!system) return [];
    system.broken = Math.min(system.bars, (system.broken ?? 0) + BARS_BROKEN);
    const text = `${room.name} starts the next fight with ${counted(system.broken, 'bar')} broken.`;
    return { about: 'system', text, isLoss: true };
  });
}
