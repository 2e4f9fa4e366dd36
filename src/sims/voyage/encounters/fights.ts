// Ship fights: going into one, and what comes out of it.
import type { Outcome } from '../../../kernel/contract';
import { copyState } from '../../../kernel/copy';
import { withArticle } from '../../../kernel/words';
import { crewAfter, lastPeril } from '../../ship/state/aftermath';
import { type CommandOf, type Fight, shipSetupSchema } from '../../ship/schema';
import { SYSTEM_IDS } from '../../ship/systems/list';
import { byId } from '../store/catalogue';
import { bury, cloneLine, findMember, injure, skillLevel } from '../crew';
import { fights, forward } from './games';
import { endVoyage } from '../ending';
import { captainIn, fightFor, type ShipDanger } from './enemies';
import { meetFlagship } from '../flagship/fight';
import { fightOn } from '../flagship/ordeal';
import { flagshipOf, phaseJoinedTo } from '../flagship/which';
import { payFor } from './pay';
import { nextPlace, nextStream, note, sectorOf } from '../map/place';
import type { EventEffects, ReportLine, Ruling, SceneOf, Voyage, VoyageContext, Win } from '../schema';
import { applyEffects, settled } from '../events/effects/table';
import { prizesOf } from './prizes';
import { rulesIn, underRules } from '../rule-changes';
import { rewardLevel } from '../perks';

const MOST_LUCK = 1_000_000_000;

const WORDS = {
  overloaded: 'They have made sure that there is very little left to pick over.',
  destroyed: 'The wreck comes apart slowly enough to be picked over.',
  surrendered: 'They open their hold, and watch you carry it out.',
  crew_lost: 'The ship is whole, and nobody aboard is left to object.',
  fleet: 'You take what drifts within reach. More of them are coming.',
  fled: 'The drive throws you just far enough to lose them, and you limp back to the beacon when they have gone.',
  jumped: 'They jump, and take their cargo with them.',
  drivenOff: 'The captain runs, and throws something overboard to make you stop for it.',
  stalemate: 'Neither ship can hurt the other. Their captain is the first to admit it.',
};

export function beginFight(voyage: Voyage, danger: ShipDanger, context: VoyageContext): void {
  const rules = rulesIn(sectorOf(voyage, context.setup), context.setup);
  // Parsing copies it, so that no species or weapon is in the state twice.
  const setup = shipSetupSchema.parse(underRules(fightFor(voyage, danger, context), rules));
  context.emit({ kind: 'encounter_started', encounter: 'ship', name: setup.enemy.name });
  const game = fights.start(nextPlace(voyage), setup, context);
  voyage.scene = { kind: 'ship', game, danger, luck: nextStream(voyage, context).between(0, MOST_LUCK) };
  for (const tie of voyage.ship.ties) fights.apply(game, { kind: 'tie_preset', ...tie }, context);
  if (voyage.ship.standingOrder) fights.apply(game, { kind: 'standing_order', on: true }, context);
  if (voyage.ship.holdsFire)
    for (const slot of voyage.ship.weapons.keys()) fights.apply(game, { kind: 'hold', slot, hold: true }, context);
}

/** The split is kept for the fights to come, too. */
export function savePreset({ ship }: Voyage, scene: SceneOf<'ship'>, command: CommandOf<'save_preset'>): Ruling {
  const ruling = forward(scene, command);
  if (typeof ruling === 'string') return ruling;
  return (context) => {
    ruling(context);
    const { power } = byId(scene.game.state.player.presets, command.preset);
    ship.savedSplits = { ...ship.savedSplits, [command.preset]: { ...power } };
  };
}

export function settleFight(voyage: Voyage, scene: SceneOf<'ship'>, outcome: Outcome, context: VoyageContext): void {
  const { game, danger } = scene;
  const { ending, player } = game.state;
  const { name } = game.setup.enemy;
  const win = winIn(game.state);
  const spoils = win ? payFor(voyage, scene, win, context.setup) : [];
  const hullLost = Math.max(0, voyage.ship.hull - player.hull);
  voyage.record.fights.push({
    name,
    sector: voyage.sector,
    hazard: game.setup.hazard.id,
    hullLost,
    won: outcome === 'victory',
  });
  voyage.ship.hull = player.hull;
  for (const system of voyage.ship.systems) delete system.broken;
  voyage.ship.ties = player.presets.flatMap(({ id, moment }) => (moment ? { preset: id, moment } : []));
  voyage.ship.standingOrder = player.standingOrder;
  voyage.ship.holdsFire = player.weapons.length > 0 && player.weapons.every(({ hold }) => hold);
  voyage.missiles = player.missiles;
  const lines = bringCrewBack(voyage, scene, context);
  const peril = outcome === 'defeat' && ending === 'crew_lost' && lastPeril(game.state, game.setup.player);
  if (peril) voyage.record.lostTo = peril;
  if (outcome === 'defeat') return endVoyage(voyage, ending === 'destroyed' ? 'ship_lost' : 'crew_lost', context);
  lines.push(...applyEffects(voyage, [{ fleet: game.state.fleetGains ?? 0 }], context));

  if (danger.kind === 'flagship') {
    const phase = danger.phase + Number(outcome === 'victory');
    if (phase === flagshipOf(voyage, context.setup).phases.length) return endVoyage(voyage, 'flagship_beaten', context);
    if (phase > danger.phase && phaseJoinedTo(voyage, danger.phase, context.setup))
      return fightOn(voyage, game.state, () => beginFight(voyage, { kind: 'flagship', phase }, context));
    return meetFlagship(voyage, phase, lines, context);
  }
  if (win)
    voyage.look = { kind: win === 'destroyed' || win === 'overloaded' ? 'wreck' : 'beaten', id: game.setup.enemy.id };
  else delete voyage.look;
  if (win) return offerSpoils(voyage, scene, win, spoils, lines);
  const hasFled = outcome === 'fled';
  const foe = withArticle(name);
  const captain = captainIn(danger, context.setup);
  if (captain && !hasFled && ending === 'jumped' && 'prize' in danger && danger.prize) {
    note(voyage, `Drove off ${captain.name}.`);
    const prize = settled(voyage, danger.prize.effects, context.setup, nextStream(voyage, context));
    voyage.scene = { kind: 'reward', title: name, text: WORDS.drivenOff, lines, next: null, spoils: prize };
    return;
  }
  note(voyage, hasFled ? `Ran from ${foe}.` : ending === 'stalemate' ? `Drew with ${foe}.` : `Let ${foe} get away.`);
  // Out of fuel and never able to win, a ship that the fleet has caught would otherwise fight for ever.
  const fuel = danger.kind === 'fleet' && voyage.fuel === 0 ? 1 : hasFled && voyage.fuel > 1 ? -1 : 0;
  lines.push(...applyEffects(voyage, [{ fuel }], context));
  const text = WORDS[hasFled ? 'fled' : (ending ?? 'jumped')];
  voyage.scene = { kind: 'report', title: hasFled ? 'Away' : 'No prize', text, lines, next: null };
}

function offerSpoils(
  voyage: Voyage,
  { game, danger }: SceneOf<'ship'>,
  win: Win,
  spoils: EventEffects[],
  lines: ReportLine[],
): void {
  const { name } = game.setup.enemy;
  const way = danger.kind === 'fleet' ? 'fleet' : win;
  const prize = 'prize' in danger ? danger.prize : undefined;
  lines.push(...prizesOf(game.setup.enemy, win).lines);
  note(voyage, `Beat ${withArticle(name)}.`);
  voyage.scene = { kind: 'reward', title: name, text: prize?.text ?? WORDS[way], lines, next: null, spoils };
}

function winIn({ outcome, ending, enemy }: Fight): Win | null {
  if (outcome !== 'victory') return null;
  if (enemy.overloaded) return 'overloaded';
  return ending === 'surrendered' || ending === 'crew_lost' ? ending : 'destroyed';
}

/** They keep their skills and their posts. */
function bringCrewBack(voyage: Voyage, { game }: SceneOf<'ship'>, context: VoyageContext): ReportLine[] {
  const { fallen } = game.state;
  const where = (id: string) =>
    fallen.some((dead) => dead.side === 'player' && dead.id === id)
      ? `fighting ${withArticle(game.setup.enemy.name)}`
      : 'with the ship';
  return crewAfter(game.state).flatMap(({ id, isAlive, wasCloned, skills, wasNearDeath }): ReportLine[] => {
    const member = findMember(voyage, id);
    if (!member) return [];
    if (!isAlive) return [bury(voyage, member, where(id), context)];
    const before = copyState(member);
    member.skills = { ...skills };
    member.post = byId(game.state.crew, id).station;
    const learnt = SYSTEM_IDS.filter((system) => skillLevel(member, system) > skillLevel(before, system));
    return [
      ...(wasCloned ? [cloneLine(voyage, member, `fighting ${withArticle(game.setup.enemy.name)}`)] : []),
      ...learnt.map((system) => rewardLevel(member, system, context)),
      ...(wasNearDeath ? injure(voyage, member, context) : []),
    ];
  });
}
