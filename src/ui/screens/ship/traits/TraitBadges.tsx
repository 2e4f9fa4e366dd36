import { type MouseEvent, useState } from 'react';
import { clamp } from '../../../../kernel/vector';
import type { ShipEvent, ShipTrait } from '../../../../sims/ship/schema';
import { type DeckRoom, findRoom } from '../../../../sims/ship/state/deck';
import { isNoticed } from '../../../../sims/ship/systems/sensors';
import type { FightSummary, TraitSummary } from '../../../../sims/ship/view/summary';
import { TraitEmblem } from '../../../art/gear/TraitEmblem';
import { playVoices } from '../../../audio/synth';
import { currentDevice } from '../../../input/device';
import { type Box, centreOf, grown } from '../../../render/geometry';
import { nearestFree } from '../../../render/label-placer';
import { asOverlay } from '../../../render/overlays';
import { sparks } from '../../../render/particles';
import { showRefusal } from '../../../shell/game/refusal';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { PALETTE } from '../../../theme/palette';
import { Tooltip } from '../../../widgets/Tooltip';
import { fight, useFight, useFightEvents } from '../connection';
import { openCloseUp } from '../hands/open-close-up';
import type { AnimationState } from '../world/animation-state';
import { orderAt } from '../world/deck/room-orders';
import { deckToWindow, type Placement } from '../world/placement';
import { roomCentre } from '../world/shots/flights';
import styles from './TraitBadges.module.css';
import { TraitNotes } from './TraitNotes';
import { TRAIT_SOUNDS } from './trait-sounds';

/** In hull units, and the least and the most pixels that they come to. */
const BADGE = { size: 28, least: 14, most: 28, frame: 4 };
const SPARKS_REACH = 44;

/** Each of the enemy's traits, on a corner of the room where it lives. */
export default function TraitBadges({ animations }: { animations: AnimationState }) {
  const traits = useFight(({ setup }) => setup.enemy.traits);
  const isOn = useFight(({ status }) => status === 'realtime');
  return traits?.map((trait, index) => {
    const room = findRoom(animations.placements.enemy.deck, trait.room);
    const isSecond = traits.slice(0, index).some((other) => other.room === trait.room);
    return isOn && room && <Badge key={trait.id} {...{ trait, room, isSecond, animations }} />;
  });
}

interface BadgeProps {
  trait: ShipTrait;
  room: DeckRoom;
  /** Another has the room's left corner. */
  isSecond: boolean;
  animations: AnimationState;
}

function Badge({ trait, room, isSecond, animations: { placements, effects } }: BadgeProps) {
  const placement = placements.enemy;
  const isReplay = useIsReplay();
  const [acts, setActs] = useState(0);
  const setback = useFight(({ summary }) => setbackOf(summary, trait));
  const barsLeft = useFight(({ summary }) => seenIn(summary.enemy.traits, trait)?.barsLeft ?? null);

  useFightEvents(({ event }) => {
    const where = isNoticed(event, fight.current().summary.player.sensors) && roomActedIn(event, trait);
    if (!where) return;
    setActs((count) => count + 1);
    playVoices(TRAIT_SOUNDS[trait.look]);
    effects.add(sparks(effects.random, roomCentre(placement, where), PALETTE.warn, SPARKS_REACH * placement.scale));
  });

  // It covers a corner of the room, so a click on it is a click on the room.
  function order(event: MouseEvent): void {
    if (isReplay) return;
    if (currentDevice() === 'touch') return openCloseUp('enemy');
    const reason = orderAt('enemy', room);
    if (reason) showRefusal(reason, event.currentTarget);
  }

  const { x, y, width, height } = deckToWindow(placement, room);
  const size = Math.round(clamp(BADGE.size * placement.scale, BADGE.least, BADGE.most));
  const beside = isSecond ? null : besideRoom(placement, room, size + BADGE.frame);
  const title = setback ? `${trait.name} (${setback})` : trait.name;
  return (
    <Tooltip title={title} body={<TraitNotes trait={trait} />}>
      <button
        ref={beside ? asOverlay : undefined}
        type="button"
        className={styles.badge}
        style={
          beside
            ? { left: beside.x, top: beside.y, translate: 'none' }
            : { left: isSecond ? x + width - size / 2 : x, top: y + height }
        }
        aria-label={`${title}, in their ${room.name}`}
        data-stopped={setback !== null}
        onClick={order}
      >
        <TraitEmblem look={trait.look} size={size} />
        {Boolean(barsLeft) && <b className={styles.bars}>{barsLeft}</b>}
        {acts > 0 && <span key={acts} className={styles.pulse} />}
      </button>
    </Tooltip>
  );
}

/** It would hide most of a small room, so it goes outside that room's wall, if there is no other room there. */
function besideRoom(placement: Placement, room: DeckRoom, size: number): Box | null {
  const box = deckToWindow(placement, room);
  const across = Math.min(box.width, box.height);
  if (across > size * 1.5) return null;
  const spot = grown({ ...centreOf(box), width: 0, height: 0 }, size / 2);
  const rooms = placement.deck.rooms.map((other) => deckToWindow(placement, other));
  return nearestFree(spot, (across + size) / 2 + 1, rooms, placement.cell);
}

function seenIn(traits: TraitSummary[], { id }: ShipTrait): TraitSummary | undefined {
  return traits.find((trait) => trait.id === id);
}

/** Null while it is in full force, or Sensors cannot tell. */
function setbackOf({ enemy, threats }: FightSummary, trait: ShipTrait): string | null {
  // What it was fitted with goes on without its modifiers.
  if (seenIn(enemy.traits, trait)?.isActive === false)
    return trait.fits?.drones || trait.fits?.crew ? 'weakened' : 'stopped';
  if (!trait.threats?.length) return null;
  const counts = threats.filter(({ spec }) => trait.threats?.some(({ name }) => name === spec.name));
  if (counts.length === 0) return 'count over';
  return counts.every(({ status }) => status === 'stopped') ? 'stopped' : null;
}

/** Null if the event is none of this trait's doing. */
function roomActedIn(event: ShipEvent, { id, room, threats, shares, fits }: ShipTrait): string | null {
  switch (event.kind) {
    case 'trait_acted':
      return event.trait === id ? event.room : null;
    case 'threat_done':
      return threats?.some(({ name }) => name === event.name) ? room : null;
    case 'shot_fired': {
      const system = { weapon: 'weapons', drone: 'drones', artillery: 'artillery' }[String(event.mount)];
      const isOwn = shares ? shares === system : fits !== undefined && room === system;
      return event.side === 'enemy' && isOwn ? room : null;
    }
    default:
      return null;
  }
}
