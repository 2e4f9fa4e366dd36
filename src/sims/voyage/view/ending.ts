// A voyage that is over: how it ended, who came home and who did not.
import { copyState } from '../../../kernel/copy';
import { bestOf, itemAt, sumOf } from '../../../kernel/lists';
import type { Species } from '../../ship/schema';
import { SYSTEM_IDS, type SystemId, SYSTEMS } from '../../ship/systems/list';
import { skillLevel } from '../crew';
import { epilogueOf, outcomeFor, reasonsFor, scoreParts, verdictOn } from '../ending';
import { deedsOf } from '../flagship/deeds';
import { victoryOver } from '../flagship/endings';
import { flagshipOf } from '../flagship/which';
import { stopsOf } from '../map/travel';
import type { Member, Voyage, VoyageSetup } from '../schema';
import { byId } from '../store/catalogue';
import { describeMet } from './met';
import type { EndingView, Remembered } from './summary';
import { describeFeats } from '../feats/tally';

/** Any other system is only "worked". */
const DEEDS: Partial<Record<SystemId, string>> = {
  pilot: 'Flew the ship',
  weapons: 'Worked the guns',
  shields: 'Held the shields',
  engines: 'Nursed the engines',
};
const EPITAPH = /^(.*?) died (.*), in sector (\d+)\.$/;

export function describeEnding(voyage: Voyage, setup: VoyageSetup): EndingView | null {
  const { ending, record, chart } = voyage;
  if (!ending) return null;
  const parts = scoreParts(voyage, setup);
  const legs = [...copyState(record.legs), { sector: chart.sector, stops: stopsOf(chart) }];
  const fate = ending === 'flagship_beaten' ? 'victory' : ending === 'ship_lost' ? 'guns' : (record.lostTo ?? 'adrift');
  const flagship = flagshipOf(voyage, setup);
  const { plan, holds, look } = itemAt(flagship.phases, 0).spec;
  return {
    outcome: outcomeFor(ending),
    score: sumOf(parts, ({ points }) => points),
    scoreParts: parts,
    verdict: verdictOn(voyage, setup),
    epilogue: epilogueOf(voyage, setup),
    epilogueLines: fate === 'victory' ? describeDeeds(voyage, setup) : [],
    endingId: fate === 'victory' ? victoryOver(flagship).id : fate,
    reasons: reasonsFor(voyage, setup),
    route: legs.map(({ sector, stops }) => ({ sector: byId(setup.sectors, sector), stops })),
    fallen: [...record.fallen],
    met: describeMet(voyage),
    feats: describeFeats(voyage, setup),
    fate,
    ship: { ...copyState(voyage.ship.drawing), look: setup.ship.look },
    flagship: copyState({ id: flagship.id, plan, holds, look }),
    survivors: voyage.crew.map((member) => ({
      name: member.sheet.name,
      species: looksOf(byId(setup.species, member.species)),
      line: lineAbout(member, setup),
    })),
    dead: describeDead(voyage, setup),
  };
}

function describeDeeds(voyage: Voyage, setup: VoyageSetup): EndingView['epilogueLines'] {
  return deedsOf(voyage, setup).flatMap(({ deed, epilogue, event, place }) => {
    if (!epilogue) return [];
    return {
      deed,
      text: epilogue,
      event: event.id,
      speaker: event.speaker ? { ...event.speaker } : null,
      sector: place?.sector ?? null,
      stop: place?.stop ?? null,
    };
  });
}

/** Where they practised most, once that has taught them something. */
function lineAbout(member: Member, setup: VoyageSetup): string {
  const best = bestOf(SYSTEM_IDS, (system) => member.skills[system] ?? 0);
  const deed =
    best && skillLevel(member, best) > 0
      ? (DEEDS[best] ?? `Worked the ${SYSTEMS[best].name.toLowerCase()}`)
      : setup.ship.crew.some(({ id }) => id === member.sheet.id)
        ? 'Aboard from the start'
        : 'Joined on the way';
  return member.injured ? `${deed}, and limps` : deed;
}

function describeDead({ record: { fallen, graves = [] } }: Voyage, setup: VoyageSetup): EndingView['dead'] {
  const unmarked = fallen.slice(0, Math.max(0, fallen.length - graves.length));
  return [
    ...unmarked.map((epitaph) => fromEpitaph(epitaph, setup)),
    ...graves.map(({ name, species, sector, stop, text }) => ({
      name,
      species: looksOf(byId(setup.species, species)),
      line: `Died ${text}`,
      sector,
      stop,
    })),
  ];
}

/** An old save has only a sentence. The ship's first crew can still be known by name. */
function fromEpitaph(epitaph: string, setup: VoyageSetup): EndingView['dead'][number] {
  const [, name = epitaph, where = 'on the way', sector] = EPITAPH.exec(epitaph) ?? [];
  const species = setup.ship.crew.find((member) => member.name === name)?.species;
  return {
    name,
    species: species ? looksOf(species) : null,
    line: `Died ${where}`,
    sector: sector ? Number(sector) : null,
    stop: null,
  };
}

function looksOf({ id, body, skin }: Species): Remembered['species'] {
  return { id, body, skin };
}
