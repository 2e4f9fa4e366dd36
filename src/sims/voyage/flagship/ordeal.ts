// Two phases that run together: the second begins with the ship as the first left it.
import { itemAt } from '../../../kernel/lists';
import type { Fight } from '../../ship/schema';
import { findMember } from '../crew';
import type { Voyage } from '../schema';
import { assignPosts } from '../ship';

/** `begin` starts the next fight. Broken bars and wounds go into its setup, and fires, breaches and air into its rooms. */
export function fightOn(voyage: Voyage, { player, crew }: Fight, begin: () => void): void {
  for (const system of voyage.ship.systems) {
    const broken = player.systems.find(({ id }) => id === system.id)?.broken;
    if (broken) system.broken = broken;
  }
  for (const { id, side, health } of crew) {
    const member = side === 'player' && findMember(voyage, id);
    if (member) member.sheet.health = Math.max(1, Math.ceil(health));
  }
  assignPosts(voyage);
  begin();
  if (voyage.scene.kind !== 'ship') return;
  voyage.scene.game.state.player.rooms.forEach((room, index) => {
    const { air, fire, breaches } = itemAt(player.rooms, index);
    Object.assign(room, { air, fire, breaches });
  });
}
