import { useCallback } from 'react';
import { Picture, type PicturePainter } from '../../render/Picture';
import { tint } from '../../theme/tint';
import styles from './Face.module.css';
import { paintFace } from './paint-face';
import { colouringOf, type Person } from './person';

interface FaceProps extends Person {
  /** In pixels. Without it, `--face` sets the size. */
  size?: number | 'fill';
  /** Only the bust, with no frame and nothing behind it. */
  isBare?: boolean;
  /** Grey, with a black ribbon. */
  isFallen?: boolean;
}

/** Someone's head and shoulders. It is decoration, so put their name beside it. */
export function Face({ body, skin, seed, dress, mood, suit, size, isBare = false, isFallen = false }: FaceProps) {
  const paint = useCallback<PicturePainter>(
    (pen, box) => paintFace(pen, box, { body, skin, seed, dress, mood, suit }, isBare),
    [body, skin, seed, dress, mood, suit, isBare],
  );
  const side = size === 'fill' ? '100%' : size;
  return (
    <span
      className={styles.face}
      data-framed={!isBare && size !== 'fill'}
      data-fallen={isFallen}
      style={{ ...tint(colouringOf({ body, skin, seed, suit }).suit), width: side, height: side }}
    >
      <Picture paint={paint} />
    </span>
  );
}
