import { copyState } from '../../../kernel/copy';
import { payFor } from '../encounters/pay';
import { drawnOnly, nameOfOption, splitPicks } from '../events/effects/one-of';
import { GEAR, overflowOf } from '../events/spoils';
import type { ReportLine, SceneOf, Voyage, VoyageSetup, Win } from '../schema';
import { priceOf, thingOf } from '../store/catalogue';
import { preview } from './scene';
import type { PayView, TermsView } from './summary';

export function describeTerms(voyage: Voyage, scene: SceneOf<'ship'>, setup: VoyageSetup): TermsView | null {
  if (scene.game.state.surrender !== 'offered') return null;
  return {
    accept: describePay(voyage, scene, 'surrendered', setup),
    wreck: describePay(voyage, scene, 'destroyed', setup),
  };
}

function describePay(voyage: Voyage, scene: SceneOf<'ship'>, win: Win, setup: VoyageSetup): PayView {
  const { picks, rest: spoils } = splitPicks(payFor(voyage, scene, win, setup));
  const { hull, missiles } = scene.game.state.player;
  const after = { ...copyState(voyage), missiles };
  after.ship.hull = hull;
  const overflow = overflowOf(voyage.ship, spoils);
  const gear = spoils.flatMap((effects) =>
    GEAR.flatMap((goods) => {
      const id = effects[goods];
      return id && !overflow.some((other) => other.id === id) ? thingOf(setup, goods, id) : [];
    }),
  );
  const hands = spoils.flatMap(({ recruit }) => (recruit ? thingOf(setup, 'crew', recruit.species) : []));
  const choices = picks.map(({ oneOf = [] }): ReportLine => {
    const names = drawnOnly(oneOf).map((option) => nameOfOption(option, setup));
    return { about: 'augment', text: `One of: ${names.join(', ')}`, isLoss: false };
  });
  return {
    lines: [...preview(after, spoils, setup), ...choices],
    spoils,
    things: [...gear, ...hands].map((thing) => ({ thing, price: priceOf(thing) })),
  };
}
