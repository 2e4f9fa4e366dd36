// Holds a round's preview against the round itself. What happened is read from the events and the state alone.
import { isDeepStrictEqual } from 'node:util';
import { entriesOf, lengthOf } from '../../../src/kernel/log';
import { step, summaryOf } from '../../../src/kernel/run';
import { previewRound } from '../../../src/sims/battle/preview';
import { SHOVE } from '../../../src/sims/battle/things/shove';
import { inSight } from '../../../src/sims/battle/summary';

const TOUCHES = {
  hit: 'target',
  miss: 'target',
  healed: 'unit',
  effect_started: 'unit',
  pushed: 'unit',
  duel: 'target',
  spaced: 'target',
};
const SETBACKS = { target_unreachable: 'blocked', too_far_for_melee: 'out_of_reach', out_of_range: 'out_of_reach' };

/** By unit id. What follows a cast, up to someone else's turn, is that cast's doing. */
function deedsIn(events, units) {
  const deeds = new Map(
    units.map(({ id }) => [
      id,
      { path: [], touched: new Map(), parting: new Map(), setbacks: [], cast: null, used: [] },
    ]),
  );
  let [route, caster] = [[], null];
  for (const event of events) {
    const { kind, unit, target } = event;
    const own = deeds.get(unit);
    const isBlow = (kind === 'hit' || kind === 'miss') && !event.power;
    if (kind === 'movement_start') route = event.path;
    if (kind === 'objective_advanced') caster = null;
    if (kind === 'movement_complete') own.path = route.slice(0, event.distance);
    if (kind in SETBACKS) own.setbacks.push(SETBACKS[kind]);
    if (kind === 'ability_used' || kind === 'item_used') (caster = own).cast = event;
    if (kind === 'thing_used') {
      (caster = own).isDuel = false;
      own.used.push(event);
    }
    if (kind === 'spaced') own.hasSpaced = true;
    if (isBlow) {
      caster = null;
      if (event.parting) deeds.get(target).parting.set(unit, event);
      else own.touched.set(target, event);
    } else if (caster && kind in TOUCHES && !(kind === 'effect_started' && caster.isDuel)) {
      caster.isDuel = kind === 'duel';
      const id = event[TOUCHES[kind]];
      const damage = (caster.touched.get(id)?.damage ?? 0) + (event.damage ?? 0);
      caster.touched.set(id, { damage, health: event.health ?? caster.touched.get(id)?.health });
    }
  }
  return deeds;
}

/** Plays the round. `count` is told of each kind of case that came up, and what was not as foretold is returned. */
export function checkRound(run, count) {
  const reported = summaryOf(run);
  const summary = inSight(reported);
  const previews = previewRound(summary);
  const heard = lengthOf(run.events);
  step(run);
  const events = entriesOf(run.events, heard).map(({ event }) => event);
  const deeds = deedsIn(events, reported.units);
  const faults = [];

  for (const unit of summary.units.filter(({ status }) => status === 'active')) {
    const [preview, did] = [previews.get(unit.id), deeds.get(unit.id)];
    const check = (what, holds) => holds || faults.push({ what, t: run.t, id: unit.id, intent: unit.intent, preview });
    function checkBlows(what, foretold, key, happened, isTold = true) {
      for (const blow of foretold) check(`${what} is struck`, !isTold || !blow.isSure || happened.has(blow[key]));
      for (const [id, { damage, health }] of happened) {
        const blow = foretold.find((one) => one[key] === id);
        check(`${what} is foretold`, blow !== undefined);
        if (!blow || !damage) continue;
        check(`${what}'s damage`, damage >= blow.damage[0] && damage <= blow.damage[1]);
        check(`${what} kills`, blow.kills === 'maybe' || (blow.kills === 'yes') === (health === 0));
      }
    }

    check('endsAt is the end of the arrow', isDeepStrictEqual(unit.endsAt, preview.path.at(-1) ?? unit.at));
    check('path', !preview.isPathSure || isDeepStrictEqual(did.path, preview.path));
    if (did.path.length > 0) count('moves', `moves of ${unit.size} bodies`);
    if (!preview.isPathSure) count('moves in doubt');
    if (!isDeepStrictEqual(did.path, preview.path)) count('moves that a roll changed');

    checkBlows('parting blow', preview.partingBlows, 'unit', did.parting);
    did.parting.forEach(() => count('parting blows', `parting blows on the ${unit.side}`));
    const hasFallen = [...did.parting.values()].some(({ health }) => health === 0);
    check('falls', preview.falls === 'maybe' || (preview.falls === 'yes') === hasFallen);

    for (const { deed, cells } of did.used) {
      count(`deed ${deed}`);
      const isShown = cells.every((cell) => preview.cells.some((shown) => isDeepStrictEqual(shown, cell)));
      check('what it uses is shown', isShown);
    }
    if (did.hasSpaced) count('spaced');

    // Hiding, kindling, building and a push against a wall leave no event for those whom they catch.
    const power =
      did.cast &&
      [...unit.abilities, ...unit.items, SHOVE].find(({ id }) => id === (did.cast.ability ?? did.cast.item));
    const isTold = !power || power.verbs.some(({ verb }) => ['damage', 'heal', 'effect', 'charge'].includes(verb));
    checkBlows('blow', preview.blows, 'target', did.touched, isTold);
    if (!power && did.used.length === 0) did.touched.forEach(() => count('attacks'));
    if (preview.blows.some(({ isSure }) => !isSure)) count('blows in doubt');
    if (power)
      count(did.cast.kind === 'item_used' ? 'items' : 'abilities', ...power.verbs.map(({ verb }) => `verb ${verb}`));
    if (power?.area > 0 && isTold) {
      const sides = [...did.touched.keys()].map((id) => reported.units.find((other) => other.id === id).side);
      count('areas', ...sides.map(() => 'targets of areas'));
      if (sides.length === 0) count('areas that caught nobody');
      if (power.affects === 'all' && sides.includes(unit.side)) count('areas that caught a friend');
    }

    for (const kind of did.setbacks) {
      check(
        kind,
        preview.setbacks.some((setback) => setback.kind === kind),
      );
      count(kind);
    }
    for (const { kind } of preview.setbacks.filter(({ isSure }) => isSure)) {
      const isIdle = did.touched.size === 0 && did.setbacks.length === 0;
      check(`surely ${kind}`, Object.values(SETBACKS).includes(kind) ? did.setbacks.includes(kind) : isIdle);
    }
  }
  return faults;
}
