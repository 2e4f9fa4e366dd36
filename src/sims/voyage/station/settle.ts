// After the horn: the table, the guest, the bookmaker and the prizes.
import { injuryPercent, matchWinner } from '../../hockey/guest';
import { rivalOf } from '../../hockey/physics/rink';
import { findMember, injure } from '../crew';
import { applyEffects, settled } from '../events/effects/table';
import { nextStream, note } from '../map/place';
import type { SceneOf, Voyage, VoyageContext } from '../schema';
import { awardOf, giftFrom, prizeFor } from './favours';
import { FINAL_ROUND, recordResult } from './season';

export function settleMatch(voyage: Voyage, scene: SceneOf<'hockey'>, context: VoyageContext): void {
  const { game, wager, guest, round } = scene;
  const { name: title, home, away } = game.setup;
  const random = nextStream(voyage, context);
  const side = matchWinner(game.state) ?? 'home';
  const winner = game.setup[side];
  const member = guest === null ? undefined : findMember(voyage, guest);
  const isHurt = member && random.chance(injuryPercent(game.state));
  const lines = isHurt ? [...injure(voyage, member, context), ...applyEffects(voyage, [{ fleet: 1 }], context)] : [];
  const news = `The ${winner.name} won ${round === FINAL_ROUND ? 'the final ' : ''}at ${title}.`;
  const story = [news, ...(isHurt ? [`The ship waits while ${member.sheet.name} is stitched up.`] : [])];
  if (round !== FINAL_ROUND) note(voyage, news);
  if (round) recordResult(voyage, round, { home: home.id, away: away.id }, side, context.setup);

  if (wager?.team === side) {
    // The stake is only handed back, so it is no part of what the voyage has earned.
    voyage.scrap += wager.stake;
    lines.unshift({ about: 'scrap', text: `Your stake of ${wager.stake} scrap comes back.`, isLoss: false });
    const gift = giftFrom(voyage, winner.id);
    const award = member && awardOf(prizeFor(voyage, winner.id, member, round), member);
    const winnings = { scrap: wager.pays - wager.stake, ...gift, ...award?.effects };
    story.push(award?.text ?? 'The bookmaker counts it out twice, hoping for a different answer.');
    if (gift) story.push('Their supporters know your ship, and have been at it with a welder and a can.');
    const spoils = settled(voyage, winnings, context.setup, random);
    voyage.scene = { kind: 'reward', title, text: story.join(' '), lines, next: null, spoils };
  } else {
    if (wager) lines.unshift({ about: 'scrap', text: `Your stake of ${wager.stake} scrap is lost.`, isLoss: true });
    story.push(wager ? 'The bookmaker is very nice about it.' : 'For an hour, nobody mentioned the fleet.');
    voyage.scene = { kind: 'report', title, text: story.join(' '), lines, next: null };
  }
  // Last, because what a team gives goes by the matches before this one.
  if (wager)
    voyage.season?.backed.push({
      team: game.setup[wager.team].id,
      against: game.setup[rivalOf(wager.team)].id,
      won: wager.team === side,
      ...(member && { guest: { id: member.sheet.id, name: member.sheet.name } }),
    });
}
