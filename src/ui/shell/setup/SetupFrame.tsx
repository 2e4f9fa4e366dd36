import { ArrowLeft, Rocket } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import type { HazardLook } from '../../../sims/ship/schema';
import { leaveToTitle } from '../../../store/navigation/address';
import { Button } from '../../widgets/Button';
import { Picture, type PicturePainter } from '../../render/Picture';
import { MuteButton } from '../menus/MuteButton';
import { Notice } from '../Notice';
import text from '../../theme/text.module.css';
import { paintBackdrop } from './paint-backdrop';
import styles from './SetupFrame.module.css';
import { useActions } from '../../input/actions';
import { startHere } from '../../input/focus/start';

interface SetupFrameProps {
  title: string;
  sky: HazardLook;
  /** Along the top, after the title. */
  status: ReactNode;
  tools?: ReactNode;
  /** Two rows: what has been picked, and then the pickers. */
  children: ReactNode;
}

export function SetupFrame({ title, sky, status, tools, children }: SetupFrameProps) {
  const paintSky = useCallback<PicturePainter>((pen, size) => paintBackdrop(pen, size, sky), [sky]);
  useActions({ cancel: leaveToTitle });
  return (
    <main className={styles.screen}>
      <div className={styles.sky}>
        <Picture paint={paintSky} />
      </div>
      <header className={styles.header}>
        <div className={styles.top}>
          <Button variant="square" aria-label="Title screen" onClick={leaveToTitle}>
            <ArrowLeft size={18} />
          </Button>
          <h1 className={text.heading}>{title}</h1>
          <p role="status" className={styles.status}>
            {status}
          </p>
          {tools}
          <MuteButton />
        </div>
        <Notice />
      </header>
      {children}
    </main>
  );
}

export function LaunchButton() {
  return (
    <Button ref={startHere} type="submit" variant="go" className={styles.launch}>
      <Rocket size={20} />
      Launch
    </Button>
  );
}
