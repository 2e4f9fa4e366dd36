import { stepsIn } from '../../kernel/contract';
import { itemAt, sumOf } from '../../kernel/lists';
import { capitalised } from '../../kernel/words';
import type { CauseOfDeath, Landing, ShipEvent, ShipSetup, ShotSource } from '../../sims/ship/schema';
import { surgeAt } from '../../sims/ship/combat/shots';
import { deckOf } from '../../sims/ship/state/deck';
import type { FightSummary } from '../../sims/ship/view/summary';
import { SYSTEMS } from '../../sims/ship/systems/list';
import { type Graph, largestOf, type Entry, type Ledger, type Reviewer, partOf } from './reviewer';
import { AirWatch } from './ship-air';
import { Habits } from './ship-habits';

const [LOST, FALLEN, DEALT] = ['Hull lost', 'Crew lost', 'Damage dealt'];
/** In points of hull. A death counts for less on a ship that was destroyed, or its last seconds would always be the worst. */
const HARM_OF_A_DEATH = { afloat: 5, destroyed: 1 };
const PLOTTED_SYSTEMS = ['weapons', 'shields', 'engines'] as const;

const KILLERS: Record<CauseOfDeath, string> = {
  shot: 'Gunfire',
  combat: 'Boarders',
  fire: 'Fire',
  suffocation: 'Lack of air',
  hacking: 'Hacking',
  left_behind: 'Being left behind',
  ship_lost: 'The wreck they had boarded',
};

const COLLISIONS: Partial<Record<Landing['class'], string>> = { ram: 'A ram', overload: 'A reactor overload' };

const KILLED_AWAY = 'The crew of the ship they had boarded';

const CHARTS: Graph<FightSummary>[] = [
  {
    title: 'Hull',
    lines: [
      { name: 'Yours', tone: 'ours', read: ({ player }) => player.hull },
      { name: 'Theirs', tone: 'theirs', read: ({ enemy }) => enemy.hull },
    ],
  },
  {
    title: 'Power',
    inLanes: true,
    lines: [
      ...PLOTTED_SYSTEMS.map((id) => ({
        name: SYSTEMS[id].name,
        tone: 'power' as const,
        read: ({ player }: FightSummary) => player.power[id] ?? 0,
      })),
      { name: 'Unused', tone: 'warn', read: ({ player }) => player.sparePower },
    ],
  },
];

const CREW_CHART: Graph<FightSummary> = {
  title: 'Crew',
  inLanes: true,
  lines: [{ name: 'Health', tone: 'ours', read: ({ player }) => sumOf(player.crew, ({ health }) => health) }],
};

export const shipReviewer: Reviewer<ShipSetup, FightSummary, ShipEvent> = {
  unit: 'second',
  stepsPerSample: stepsIn(0.25),
  stretch: { name: 'ten seconds', steps: stepsIn(10) },
  ledgers: [LOST, FALLEN, DEALT],
  watch(setup, last) {
    const harmOfDeath = HARM_OF_A_DEATH[last.player.hull > 0 ? 'afloat' : 'destroyed'];
    const habits = new Habits();
    const air = new AirWatch(deckOf(setup.player));
    let away: string[] = [];
    const firedBy = new Map<number, string>();
    const hulls = { player: 0, enemy: 0 };

    function hear(event: ShipEvent): Entry[] {
      if (event.kind === 'shot_fired') firedBy.set(event.shot, nameOf(event, setup));
      if (event.kind === 'shot_fired' && event.side === 'player') habits.noteShot();
      if (event.kind === 'crew_died' && event.side === 'player') {
        const source = event.cause === 'combat' && away.includes(event.crew) ? KILLED_AWAY : KILLERS[event.cause];
        return [{ ledger: FALLEN, source, amount: 1, harm: harmOfDeath }];
      }
      if (event.kind === 'shield_hit' || event.kind === 'hull_hit') habits.noteLanding(event);
      if (event.kind !== 'hull_hit') return [];

      // The last blow counts for no more than was left.
      const amount = hulls[event.side] - event.hull;
      hulls[event.side] = event.hull;
      const source = firedBy.get(event.shot) ?? COLLISIONS[event.class] ?? `${capitalised(event.class)}s`;
      if (event.side === 'enemy') return [{ ledger: DEALT, source, amount, harm: 0 }];
      habits.noteLoss(event.class, amount);
      return [{ ledger: LOST, source, amount, harm: amount }];
    }

    return {
      graphs: last.player.fallen.length > 0 ? [...CHARTS, CREW_CHART] : CHARTS,
      see({ player, enemy, steps }) {
        Object.assign(hulls, { player: player.hull, enemy: enemy.hull });
        away = player.crew.flatMap(({ id, aboard }) => (aboard === 'enemy' ? id : []));
        air.see(player);
        // Until the first step the player is still setting the power.
        if (steps > 0) habits.see(player);
      },
      hear,
      explain: (ledgers) => explain(ledgers, last, habits, air),
    };
  },
};

function nameOf({ side, mount, slot }: ShotSource, setup: ShipSetup): string {
  if (mount === 'reaction') return 'Thrown bolts';
  if (mount === 'artillery') return 'Artillery';
  if (mount === 'shields') return 'Shield dump';
  if (mount === 'surge') return surgeAt(setup, slot).name;
  return mount === 'weapon' ? itemAt(setup[side].weapons, slot).name : itemAt(setup[side].drones, slot).name;
}

/** What did the harm and why it could, then what was wrong with the attack. */
function explain(ledgers: Ledger[], { player, ending }: FightSummary, habits: Habits, air: AirWatch): string {
  const [blow, killer] = [largestOf(ledgers, LOST), largestOf(ledgers, FALLEN)];
  const sentences: (string | undefined)[] = [];
  if (killer && player.hull > 0 && (player.crew.length === 0 || !blow)) {
    sentences.push(`${killer.name} killed ${partOf(killer.amount, killer.total)} crew you lost.`);
    if (killer.name === KILLERS.suffocation) sentences.push(air.chiefReason());
    if (killer.name === KILLERS.shot) sentences.push(habits.defenceLesson());
  } else if (blow)
    sentences.push(`${blow.name} took ${partOf(blow.amount, blow.total)} hull you lost.`, habits.defenceLesson());
  else sentences.push('Nothing reached your hull.');

  const isWonWithoutGuns = ending === 'surrendered' || (ending === 'crew_lost' && player.crew.length > 0);
  sentences.push(habits.attackLesson(), ending && !isWonWithoutGuns ? habits.gunsLesson() : undefined);
  return sentences.filter(Boolean).join(' ');
}
