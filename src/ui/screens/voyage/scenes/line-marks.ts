import {
  Backpack,
  Bot,
  CircuitBoard,
  Cog,
  Crosshair,
  Fuel,
  type LucideIcon,
  Radar,
  Rocket,
  Route,
  Shield,
  Sparkles,
  UserRound,
} from 'lucide-react';
import type { ReportLine } from '../../../../sims/voyage/schema';
import { PALETTE } from '../../../theme/palette';

/** How each thing that can be gained or lost is shown. */
export const LINE_MARKS: Record<ReportLine['about'], { Icon: LucideIcon; colour: string }> = {
  scrap: { Icon: Cog, colour: PALETTE.warn },
  fuel: { Icon: Fuel, colour: PALETTE.power },
  missiles: { Icon: Rocket, colour: PALETTE.theirs },
  hull: { Icon: Shield, colour: PALETTE.ours },
  crew: { Icon: UserRound, colour: PALETTE.ours },
  fleet: { Icon: Radar, colour: PALETTE.power },
  map: { Icon: Route, colour: PALETTE.ion },
  weapon: { Icon: Crosshair, colour: PALETTE.ion },
  drone: { Icon: Bot, colour: PALETTE.ion },
  system: { Icon: CircuitBoard, colour: PALETTE.ion },
  augment: { Icon: Sparkles, colour: PALETTE.ion },
  item: { Icon: Backpack, colour: PALETTE.ion },
};
