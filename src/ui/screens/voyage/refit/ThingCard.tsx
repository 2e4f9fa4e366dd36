import { Bomb, Bot, Crosshair, Grip, type LucideIcon, Rocket, Slash, Sparkles, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { range } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import type { WeaponClass } from '../../../../sims/ship/schema';
import type { Thing } from '../../../../sims/voyage/view/summary';
import { PALETTE } from '../../../theme/palette';
import { RARITY_COLOURS, ThingIcon } from '../../../art/thing-icons';
import { tint } from '../../../theme/tint';
import { Tooltip } from '../../../widgets/Tooltip';
import { Face } from '../../../art/faces/Face';
import { useInterlude } from '../connection';
import { factsOf, loreOf } from './thing-words';
import styles from './ThingCard.module.css';
import { DISPLAYS } from '../../ship/systems/all';

const CLASS_MARKS: Record<WeaponClass, [LucideIcon, colour: string]> = {
  laser: [Crosshair, PALETTE.ours],
  missile: [Rocket, PALETTE.theirs],
  beam: [Slash, PALETTE.warn],
  ion: [Zap, PALETTE.ion],
  flak: [Grip, DISPLAYS.doors.colour],
  bomb: [Bomb, PALETTE.harm],
};

interface CardProps {
  name: string;
  mark: ReactNode;
  colour: string;
  facts: ReactNode;
  /** For the tooltip. */
  lore: string;
  /** A line under the facts. */
  remark?: string | null;
  isDim?: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

export function Card({ name, mark, colour, facts, lore, remark, isDim, children }: CardProps) {
  return (
    <li aria-label={name} data-dim={isDim} className={styles.card} style={tint(colour)}>
      <span className={styles.mark}>{mark}</span>
      <Tooltip title={name} body={lore}>
        <div className={styles.words}>
          <b>{name}</b> <div className={styles.facts}>{facts}</div>{' '}
          {remark && <p className={styles.remark}>{remark}</p>}
        </div>
      </Tooltip>
      <div className={styles.buttons}>{children}</div>
    </li>
  );
}

interface ThingCardProps extends Pick<CardProps, 'remark' | 'isDim' | 'children'> {
  thing: Thing;
  name?: string;
}

export function ThingCard({ thing, name = thing.spec.name, ...rest }: ThingCardProps) {
  const crew = useInterlude()?.crew ?? [];
  const [holder] = crew;
  const [mark, colour] = markOf(thing, name);
  const facts = holder && factsOf(thing, holder.sheet);
  return (
    <Card name={name} mark={mark} colour={colour} facts={facts} lore={`${rarityOf(thing)}${loreOf(thing)}`} {...rest} />
  );
}

function rarityOf({ spec }: Thing): string {
  return 'rarity' in spec && spec.rarity && spec.rarity !== 'common' ? `${capitalised(spec.rarity)}. ` : '';
}

export function EmptySlots({ count }: { count: number }) {
  return range(count).map((slot) => (
    <li key={slot} className={styles.empty}>
      Empty
    </li>
  ));
}

function markOf({ kind, spec }: Thing, name: string): [mark: ReactNode, colour: string] {
  switch (kind) {
    case 'weapon':
      return drawn(...CLASS_MARKS[spec.class]);
    case 'drone':
      return drawn(Bot, DISPLAYS.drones.colour);
    case 'system':
      return drawn(DISPLAYS[spec.id].Icon, DISPLAYS[spec.id].colour);
    case 'augment':
      return drawn(Sparkles, DISPLAYS.hacking.colour);
    case 'item':
      return [<ThingIcon key="icon" icon={spec.icon} size={18} />, RARITY_COLOURS[spec.rarity]];
    default:
      return [<Face key="face" body={spec.body} skin={spec.skin} seed={name} />, spec.skin];
  }
}

function drawn(Icon: LucideIcon, colour: string): [ReactNode, string] {
  return [<Icon key="icon" size={18} aria-hidden />, colour];
}
