import { itemAt } from '../../kernel/lists';
import { byId } from './store/catalogue';
import { beaconId, here, jumpsToExit } from './map/chart';
import { rulingOn } from './commands';
import { isEncounter, outcomeOf, withGame } from './encounters/games';
import { proposedOf, teamsFor } from './encounters/danger';
import type { Encounter, OwnCommand, Scene, Voyage, VoyageCommand, VoyageSetup } from './schema';
import { optionsOf, replaceableFor } from './events/picks';
import { inTheWay } from './events/spoils';
import { stationChoices } from './station/attend';
import { goodsAboard, wareId, waresHere } from './store/store';
import { rackOf, slotsFor } from './ship';
import { perkChoices } from './perks';

/** The default takes any perk that is on offer, heads for the exit by the shortest way, and spends nothing. */
export function choices(voyage: Voyage, setup: VoyageSetup): VoyageCommand[] {
  const { scene } = voyage;
  if (isEncounter(scene)) {
    if (outcomeOf(scene)) return [{ kind: 'leave_encounter' }];
    if (scene.kind === 'hockey' && !scene.wager) return [];
    return withGame<VoyageCommand[]>(scene, (forwarder, child) => forwarder.choices(child));
  }
  const [answers, perks] = [answersTo(voyage, scene, setup), perkChoices(voyage)];
  return (scene.kind === 'map' ? [...perks, ...answers, ...dealings(voyage)] : [...answers, ...perks]).filter(
    (command) => typeof rulingOn(voyage, command, setup) !== 'string',
  );
}

function answersTo(voyage: Voyage, scene: Exclude<Scene, Encounter>, setup: VoyageSetup): OwnCommand[] {
  const { chart, sector } = voyage;
  switch (scene.kind) {
    case 'map': {
      const jumps = jumpsToExit(chart);
      const links = here(chart).links.toSorted((a, b) => itemAt(jumps, a) - itemAt(jumps, b));
      return [
        ...chart.onward.map((id) => ({ kind: 'choose_sector' as const, sector: id })),
        { kind: 'face_flagship' },
        ...links.map((index) => ({ kind: 'travel' as const, beacon: beaconId(sector, index) })),
        { kind: 'call_for_help' },
      ];
    }
    case 'story':
      return byId(setup.stories, scene.id)
        .choices.map(({ needs, cost }, choice) => ({ choice, rank: Number(Boolean(needs ?? cost)) }))
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ choice }) => ({ kind: 'choose', choice }));
    case 'report':
      return [{ kind: 'continue' }];
    case 'reward':
      return [
        { kind: 'collect_reward' },
        ...optionsOf(scene).flatMap((offered, option) => [
          { kind: 'pick_reward' as const, option },
          ...replaceableFor(voyage, offered).map(({ id }) => ({ kind: 'pick_reward' as const, option, replace: id })),
        ]),
        { kind: 'decline_pick' },
        ...inTheWay(voyage.ship, scene.spoils).map((gear) => ({ kind: 'break_up' as const, ...gear })),
      ];
    case 'muster':
      return [
        { kind: 'pass_by' },
        { kind: 'send_team', crew: proposedOf(teamsFor(voyage, scene, setup), voyage, scene) },
      ];
    case 'station':
      return stationChoices(voyage);
  }
}

function dealings(voyage: Voyage): OwnCommand[] {
  const { ship, crew } = voyage;
  const wares = waresHere(voyage);
  return [
    ...(wares ?? []).map((ware, index) => ({ kind: 'buy' as const, ware: wareId(ware, index), count: 1 })),
    ...(wares ? goodsAboard(ship) : []).map((offer) => ({ kind: 'sell' as const, ...offer })),
    ...(['reactor', ...ship.systems.map(({ id }) => id)] as const).map((system) => ({
      kind: 'upgrade' as const,
      system,
    })),
    ...ship.cargo.map(({ mount }, cargo) => {
      const slot = Math.min(rackOf(ship, mount).length, slotsFor(ship, mount) - 1);
      return { kind: 'mount' as const, cargo, slot };
    }),
    ...[...new Set(ship.locker)].flatMap((item) =>
      crew.map(({ sheet }) => ({ kind: 'issue_item' as const, crew: sheet.id, item })),
    ),
  ];
}
