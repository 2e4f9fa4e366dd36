import type { Size } from '../../render/geometry';
import { Picture } from '../../render/Picture';
import { type Pen, posed } from '../../render/pen/shapes';
import { paintPlanet, paintSpace } from '../../art/space';
import { CRUISER, paintClosedShip } from '../../art/hull/closed-ships';
import styles from './TitleArt.module.css';

/** A ship adrift over a planet, behind the whole title screen. */
export function TitleArt() {
  return (
    <div className={styles.art}>
      <Picture paint={paintSky} />
      <div className={styles.ship}>
        <Picture paint={paintShip} />
      </div>
    </div>
  );
}

function paintSky(pen: Pen, size: Size): void {
  const radius = size.width * 0.56;
  paintSpace(pen, size, 'title');
  paintPlanet(pen, { x: size.width * 0.8, y: size.height * 0.47 + radius }, radius, 'title');
}

function paintShip(pen: Pen, { width, height }: Size): void {
  const scale = Math.min(width / 720, height / 480);
  posed(pen, { x: width / 2, y: height / 2, angle: -0.3, scale }, () => paintClosedShip(pen, CRUISER, 0.8));
}
