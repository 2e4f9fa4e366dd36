import { copyState } from '../../../kernel/copy';
import { Random } from '../../../kernel/random';
import { capitalised } from '../../../kernel/words';
import { byId, thingOf } from '../store/catalogue';
import { asFitted } from '../ship';
import { offerFor } from '../store/store';
import { isAtExit } from '../map/place';
import type {
  Choice,
  Danger,
  EventEffects,
  Encounter,
  ReportLine,
  Scene,
  WrittenEvent,
  Voyage,
  VoyageSetup,
} from '../schema';
import { inTheWay, overflowOf } from '../events/spoils';
import { captainIn } from '../encounters/enemies';
import { describeStation } from './station';
import { personalised } from '../events/personalised';
import { whyClosed } from '../events/play';
import { isAdrift, isFlagshipNear } from '../map/travel';
import type { ChoiceView, OptionView, SceneView } from './summary';
import { chipsFor, isAboutMember, pricesOf } from './chips';
import { describeMuster } from './muster';
import { describeOffers } from './refit';
import { type DrawnOption, nameOfOption, splitPicks, whyNoRoomFor } from '../events/effects/one-of';
import { optionsOf, replaceableFor } from '../events/picks';
import { applyEffects } from '../events/effects/table';
import { featuredMember, findMember } from '../crew';
import { memberFor, needsInWords, asksForMember } from '../events/needs/table';

export function describeScene(voyage: Voyage, scene: Exclude<Scene, Encounter>, setup: VoyageSetup): SceneView {
  switch (scene.kind) {
    case 'map': {
      const onward = isAtExit(voyage) ? voyage.chart.onward.map((id) => byId(setup.sectors, id)) : [];
      return { kind: 'map', onward, isFlagshipNear: isFlagshipNear(voyage), isAdrift: isAdrift(voyage) };
    }
    case 'story': {
      const event = byId(setup.stories, scene.id);
      const text = personalised(event.text, featuredMember(voyage).sheet.name, setup);
      const choices = event.choices.map((choice) => describeChoice(voyage, event, choice, setup));
      return { kind: 'story', id: event.id, title: event.name, text, choices };
    }
    case 'report': {
      const { kind, title, text, lines, next } = copyState(scene);
      const captain = captainIn(next, setup);
      const hail = captain ? { name: captain.name, speaker: captain.speaker, line: captain.greeting } : null;
      return { kind, title, text, lines, hail, next: next && sceneFor(next) };
    }
    case 'reward': {
      const { kind, title, text, lines, spoils, next } = copyState(scene);
      const { ship } = voyage;
      return {
        kind,
        title,
        text,
        lines,
        spoils: preview(voyage, splitPicks(spoils).rest, setup),
        next: next && sceneFor(next),
        overflow: describeOffers(ship, overflowOf(ship, spoils), setup),
        inTheWay: describeOffers(ship, inTheWay(ship, spoils), setup),
        options: optionsOf(scene).map((option) => describeOption(voyage, option, setup)),
      };
    }
    case 'muster':
      return describeMuster(voyage, scene, setup);
    case 'station':
      return describeStation(voyage, scene, setup);
  }
}

function describeOption(voyage: Voyage, option: DrawnOption, setup: VoyageSetup): OptionView {
  const replaceable = replaceableFor(voyage, option).map(({ goods, id }) => {
    const member = goods === 'crew' ? findMember(voyage, id) : undefined;
    const thing = asFitted(thingOf(setup, goods, member?.species ?? id), voyage.ship, setup);
    const price = goods === 'crew' ? 0 : offerFor(voyage.ship, goods, id, setup);
    return { id, name: member?.sheet.name ?? thing.spec.name, thing, price };
  });
  const thing = asFitted(thingOf(setup, option.kind, option.id), voyage.ship, setup);
  return { name: nameOfOption(option, setup), thing, noRoom: whyNoRoomFor(voyage, option), replaceable };
}

function sceneFor({ kind }: Danger): 'muster' | 'fight' {
  return kind === 'boarding' || kind === 'derelict' ? 'muster' : 'fight';
}

function describeChoice(voyage: Voyage, event: WrittenEvent, choice: Choice, setup: VoyageSetup): ChoiceView {
  const { label, note, needs } = choice;
  const member = asksForMember(needs) ? memberFor(voyage, needs) : featuredMember(voyage);
  const who = member?.sheet.name ?? 'someone';
  const chips = chipsFor(voyage, choice, member, setup);
  const isPersonal = asksForMember(needs) || `${label}${note}`.includes('{who}') || chips.some(isAboutMember);
  return {
    label: capitalised(personalised(label, who, setup)),
    note: note ? capitalised(personalised(note, who, setup)) : null,
    terms: [...(needs ? needsInWords(needs, setup).map(capitalised) : []), ...pricesOf(choice)],
    chips,
    who: member && isPersonal ? member.sheet.id : null,
    isSpecial: needs !== undefined,
    refusal: whyClosed(voyage, event, choice, setup),
  };
}

/** Collects the reward on a copy, so that the words cannot drift from the deed. */
export function preview(voyage: Voyage, spoils: EventEffects[], setup: VoyageSetup): ReportLine[] {
  const derive = (label: string) => Random.fromSeed(label);
  return applyEffects(copyState(voyage), spoils, { setup, random: derive('preview'), derive, emit() {} });
}
