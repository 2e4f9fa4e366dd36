// Picking one of a reward's options, and what must go if there is no room for it.
import { findMember, lose } from '../crew';
import type { CommandOf, Goods, ReportLine, Ruling, SceneOf, Voyage, VoyageContext, VoyageSetup } from '../schema';
import { goodsName } from '../store/catalogue';
import { type DrawnOption, drawnOnly, nameOfOption, takeOption, whyNoRoomFor } from './effects/one-of';
import { inTheWay, scrapGoods } from './spoils';

const NO_PICK = 'There is nothing to pick from.';

interface Replaceable {
  goods: Goods | 'crew';
  id: string;
}

/** Of the first pick that is still to be made. */
export function optionsOf({ spoils }: SceneOf<'reward'>): DrawnOption[] {
  return drawnOnly(spoils.find(({ oneOf }) => oneOf?.length)?.oneOf ?? []);
}

function closePick({ spoils }: SceneOf<'reward'>): void {
  delete spoils.find(({ oneOf }) => oneOf?.length)?.oneOf;
}

/** What could make way for the option. Empty if it fits. */
export function replaceableFor(voyage: Voyage, option: DrawnOption): Replaceable[] {
  if (option.kind !== 'crew') return inTheWay(voyage.ship, [{ [option.kind]: option.id }]);
  return whyNoRoomFor(voyage, option) ? voyage.crew.map(({ sheet }) => ({ goods: 'crew', id: sheet.id })) : [];
}

export function pickReward(voyage: Voyage, command: CommandOf<'pick_reward'>, setup: VoyageSetup): Ruling {
  const { scene } = voyage;
  const options = scene.kind === 'reward' ? optionsOf(scene) : [];
  if (scene.kind !== 'reward' || options.length === 0) return NO_PICK;
  const option = options[command.option];
  if (!option) return `The options here are numbered from 0 to ${options.length - 1}.`;
  const noRoom = whyNoRoomFor(voyage, option);
  const replaced = replaceableFor(voyage, option).find(({ id }) => id === command.replace);
  if (command.replace === undefined && noRoom) return noRoom;
  if (command.replace !== undefined && !replaced)
    return `That is not in the way of ${nameOfOption(option, setup)}, so it cannot be replaced.`;
  return (context) => {
    closePick(scene);
    if (replaced) scene.lines.push(giveUp(voyage, replaced, context));
    scene.lines.push(takeOption(voyage, option, context));
  };
}

export function declinePick({ scene }: Voyage): Ruling {
  return scene.kind === 'reward' && optionsOf(scene).length > 0 ? () => closePick(scene) : NO_PICK;
}

function giveUp(voyage: Voyage, { goods, id }: Replaceable, context: VoyageContext): ReportLine {
  if (goods !== 'crew') {
    const price = scrapGoods(voyage, goods, id, context);
    const text = `${goodsName(context.setup, goods, id)} is broken up: +${price} scrap`;
    return { about: 'scrap', text, isLoss: false };
  }
  const member = findMember(voyage, id);
  if (!member) throw new Error(`"${id}" is not one of the crew.`);
  const { weapon, armor, items } = member.sheet;
  voyage.ship.locker.push(...[weapon, armor, ...items].flatMap((item) => item?.id ?? []));
  return lose(voyage, member, 'gives up a berth, and leaves their gear in the locker', context);
}
