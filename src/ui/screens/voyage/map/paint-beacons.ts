import { __iconData as chevrons } from 'lucide-react/icons/chevrons-right';
import { __iconData as cloud } from 'lucide-react/icons/cloudy';
import { __iconData as crosshair } from 'lucide-react/icons/crosshair';
import { __iconData as flag } from 'lucide-react/icons/flag';
import { __iconData as tower } from 'lucide-react/icons/radio-tower';
import { __iconData as skull } from 'lucide-react/icons/skull';
import { __iconData as stone } from 'lucide-react/icons/stone';
import { __iconData as store } from 'lucide-react/icons/store';
import { __iconData as sun } from 'lucide-react/icons/sun';
import { __iconData as trophy } from 'lucide-react/icons/trophy';
import { __iconData as zap } from 'lucide-react/icons/zap';
import type { HazardLook } from '../../../../sims/ship/schema';
import type { BeaconKind } from '../../../../sims/voyage/schema';
import type { BeaconView } from '../../../../sims/voyage/view/summary';
import { type Box, ORIGIN } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { icon, type IconData } from '../../../render/pen/icon';
import { disc, type Pen, posed, shape } from '../../../render/pen/shapes';
import { label } from '../../../render/pen/text';
import { PALETTE } from '../../../theme/palette';
import { interfaceZoom } from '../../../theme/zoom';
import { isSpent, labelOf } from './beacon-words';
import { hazardAt, type MapLayout, inFrame, MARKER_FILL, markerScale } from './layout';

interface Sign {
  glyph: IconData;
  colour: string;
}

const STARLIGHT = '#cfe6ff';
const DIAMOND = 'M0 -9L9 0L0 9L-9 0Z';
const RADIUS = 22;

const QUEST: Sign = { glyph: flag, colour: PALETTE.ion };
const SIGNS: Partial<Record<BeaconKind, Sign>> = {
  hostile: { glyph: crosshair, colour: PALETTE.theirs },
  distress: { glyph: tower, colour: STARLIGHT },
  derelict: { glyph: skull, colour: STARLIGHT },
  store: { glyph: store, colour: STARLIGHT },
  station: { glyph: trophy, colour: STARLIGHT },
  exit: { glyph: chevrons, colour: PALETTE.power },
};
const HAZARD_SIGNS: Record<HazardLook, Sign | null> = {
  none: null,
  asteroid_field: { glyph: stone, colour: '#d2b48a' },
  solar_flare: { glyph: sun, colour: '#ff9d3c' },
  nebula: { glyph: cloud, colour: '#e08ad8' },
  ion_storm: { glyph: zap, colour: '#7fa6ff' },
};

export function paintBeacons(pen: Pen, frame: Box, layout: MapLayout): void {
  const { map, here, chosen } = layout;
  const scale = markerScale(frame);
  for (const beacon of map.beacons) {
    const at = inFrame(frame, beacon);
    const sign = signOf(beacon);
    const isChosen = beacon.id === chosen?.id;
    const colour = isChosen ? PALETTE.warn : colourOf(beacon, sign);
    posed(pen, { ...at, scale }, () => {
      const hazard = HAZARD_SIGNS[hazardAt(beacon, layout)?.look ?? 'none'];
      if (hazard) glow(pen, ORIGIN, 80, hazard.colour, 0.3);
      if (sign) paintSign(pen, { ...sign, colour });
      else paintDiamond(pen, colour, isSpent(beacon), isChosen);
      if (hazard) paintBadge(pen, hazard, sign || beacon.id === here.id ? 25 : 17);
    });
    const drop = (beacon.id === here.id ? RADIUS + 12 : RADIUS + 5) * scale + 8 * interfaceZoom();
    if (sign) label(pen, labelOf(beacon).toUpperCase(), { x: at.x, y: at.y + drop }, colour, 12);
  }
}

function signOf(beacon: BeaconView): Sign | undefined {
  if (isSpent(beacon)) return undefined;
  if (beacon.quest && beacon.kind !== 'exit') return QUEST;
  return beacon.kind ? SIGNS[beacon.kind] : undefined;
}

function colourOf(beacon: BeaconView, sign?: Sign): string {
  if (beacon.jumpsToFleet <= 1) return PALETTE.harm;
  return sign?.colour ?? (isSpent(beacon) ? PALETTE.dim : STARLIGHT);
}

function paintSign(pen: Pen, { glyph, colour }: Sign): void {
  glow(pen, ORIGIN, 54, colour, 0.4);
  disc(pen, ORIGIN, RADIUS, { fill: MARKER_FILL, stroke: colour, lineWidth: 2 });
  icon(pen, glyph, ORIGIN, RADIUS, colour);
}

function paintDiamond(pen: Pen, colour: string, isHollow: boolean, isRinged: boolean): void {
  glow(pen, ORIGIN, 32, colour, 0.7);
  shape(pen, DIAMOND, { fill: isHollow ? MARKER_FILL : colour, stroke: colour, lineWidth: 2 });
  if (isRinged) disc(pen, ORIGIN, RADIUS - 3, { stroke: colour, lineWidth: 2 });
}

function paintBadge(pen: Pen, { glyph, colour }: Sign, offset: number): void {
  const at = { x: offset, y: -offset };
  disc(pen, at, 11, { fill: MARKER_FILL, stroke: colour });
  icon(pen, glyph, at, 14, colour);
}
