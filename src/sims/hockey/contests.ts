// Taking the puck off someone: with the stick, or with the body.
import { between } from '../../kernel/vector';
import { BODY_RADIUS, carrierOf, edgeOf, isSkater } from './players';
import { boardContact } from './physics/rink';
import type { Body, Match, MatchContext } from './schema';
import { callPenalty } from './whistles';

const POKE = { reach: 4.2, percent: 30, percentPerEdge: 6, recoverySteps: 22, looseSpeed: 22, trippingPercent: 3 };
const CHECK = { speed: 20, speedPerEdge: 2, boardingSpeed: 27, nearBoards: 3 };
const SHAKEN_STEPS = 34;

export function tryPoke(match: Match, body: Body, context: MatchContext): void {
  const { random, setup, emit } = context;
  const carrier = carrierOf(match);
  if (!carrier || !isSkater(carrier) || !isSkater(body) || carrier.team === body.team) return;
  if (body.offBalanceSteps > 0 || between(body, match.puck) > POKE.reach) return;
  const edge = edgeOf(body, 'checking', setup) - edgeOf(carrier, 'skating', setup);
  if (random.chance(POKE.percent + POKE.percentPerEdge * edge)) {
    knockLoose(match, carrier, context);
    return emit({ kind: 'poke', team: body.team, player: body.id, on: carrier.id });
  }
  body.offBalanceSteps = POKE.recoverySteps;
  const isFromBehind = (body.x - carrier.x) * carrier.facingX + (body.y - carrier.y) * carrier.facingY < 0;
  if (setup.rules === 'league' && isFromBehind && random.chance(POKE.trippingPercent))
    callPenalty(match, body, 'tripping', context);
}

export function bodyCheck(match: Match, hitter: Body, speed: number, context: MatchContext): void {
  const { setup, emit } = context;
  const carrier = carrierOf(match);
  if (!carrier || !isSkater(carrier) || !isSkater(hitter) || carrier.team === hitter.team) return;
  if (speed < CHECK.speed - CHECK.speedPerEdge * edgeOf(hitter, 'checking', setup)) return;
  knockLoose(match, carrier, context);
  match[hitter.team].checks += 1;
  if (carrier.checksTaken !== undefined) carrier.checksTaken += 1;
  emit({ kind: 'check', team: hitter.team, player: hitter.id, on: carrier.id });
  const isBoarding =
    speed > CHECK.boardingSpeed && boardContact(carrier.x, carrier.y, BODY_RADIUS + CHECK.nearBoards) !== null;
  if (setup.rules === 'league' && isBoarding) callPenalty(match, hitter, 'boarding', context);
}

function knockLoose({ puck }: Match, carrier: Body, { random }: MatchContext): void {
  const jolt = () => (random.next() * 2 - 1) * POKE.looseSpeed;
  Object.assign(puck, { carrier: null, steps: 0, vx: puck.vx / 2 + jolt(), vy: puck.vy / 2 + jolt() });
  carrier.offBalanceSteps = SHAKEN_STEPS;
}
