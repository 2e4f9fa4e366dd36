// The bots of the voyage's table: the two yardsticks, and the veteran with one thing changed.
import { random, passive } from '../../src/games/bots';
import { shipVeteran } from '../../src/sims/ship/ai/veteran';
import { ROTE_HABITS, VETERAN_HABITS } from '../../src/sims/voyage/ai/habits';
import { voyageVeteran } from '../../src/sims/voyage/ai/veteran';

export const CREW_ORDERS = new Set(['move_crew', 'to_stations', 'save_stations', 'use_ability']);

const flying = (habits) => (view) => voyageVeteran(view, habits);
const veteranBut = (habits) => flying({ ...VETERAN_HABITS, ...habits });

function aimingAtWeapons(view) {
  const commands = shipVeteran(view);
  if (commands.length === 0) return commands;
  const { player, enemy } = view.summary;
  const room = enemy.rooms.find(({ system }) => system === 'weapons')?.id;
  if (!room) return commands;
  const aiming = player.weapons.flatMap(({ target }, slot) => (target === room ? [] : { kind: 'target', slot, room }));
  return [...aiming, ...commands.filter(({ kind }) => kind !== 'target')];
}

/** Its standing order stays on, and it still leads its boarders. */
function leavingCrewBe(view) {
  return shipVeteran(view).filter(
    ({ kind, crew }) =>
      !CREW_ORDERS.has(kind) || view.summary.player.crew.some(({ id, aboard }) => id === crew && aboard === 'enemy'),
  );
}

const onAuto = veteranBut({ derelicts: 'all', leads: false });

/** It sends a team of each danger as often as it can, so that every word is put to the test. */
const sendingAnyTeam = (view) =>
  onAuto(view).map((command) => {
    const teams = command.kind === 'send_team' ? view.summary.interlude.scene.teams : [];
    if (teams.length === 0) return command;
    const word = view.random.pick([...new Set(teams.map(({ danger }) => danger))]);
    return { ...command, crew: view.random.pick(teams.filter(({ danger }) => danger === word)).crew };
  });

export const WAYS = ['missiles', 'beams', 'ions', 'drones', 'boarding'];

export const PILOTS = {
  ...Object.fromEntries(WAYS.map((favours) => [favours, veteranBut({ favours })])),
  random,
  passive,
  veteran: veteranBut({}),
  rote: flying(ROTE_HABITS),
  weaponsOnly: veteranBut({ fight: aimingAtWeapons }),
  everyDerelict: veteranBut({ derelicts: 'all' }),
  noDerelict: veteranBut({ derelicts: 'none' }),
  onAuto,
  anyTeam: sendingAnyTeam,
  noCrewOrders: veteranBut({ fight: leavingCrewBe }),
};
