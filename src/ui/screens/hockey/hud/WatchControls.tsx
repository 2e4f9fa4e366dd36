import { setPaused } from '../../../../store/game/store';
import { Button } from '../../../widgets/Button';
import { Tooltip } from '../../../widgets/Tooltip';
import { useActions } from '../../../input/actions';
import { InPlay } from '../../../shell/game/InPlay';
import styles from './Commentary.module.css';
import { endReplay, showReplay, useReplay } from '../replay';
import type { Watching } from '../watching';

export function WatchControls({ watching, onChange }: { watching: Watching; onChange: (watching: Watching) => void }) {
  const [isSkipped, isHighlights] = [watching === 'skip', watching === 'highlights'];
  const canReplay = useReplay((replay) => replay.canReplay && !replay.isShowing) && !isSkipped;
  useActions(canReplay ? { replay: showReplay } : {});
  function skip(): void {
    endReplay();
    setPaused(false);
    onChange('skip');
  }
  return (
    <div role="group" aria-label="Watching" data-panel="watching" className={styles.watch}>
      <Tooltip title="Replay goal" hint="replay" body="Shows the last goal again. The match waits.">
        <Button small disabled={!canReplay} data-idle={!canReplay} onClick={showReplay}>
          Replay goal
        </Button>
      </Tooltip>
      <InPlay>
        <Tooltip title="Highlights" body="Races from goal to goal, and replays some. Press again to watch it all.">
          <Button
            small
            disabled={isSkipped}
            data-idle={isSkipped}
            pressed={isHighlights}
            onClick={() => onChange(isHighlights ? 'whole' : 'highlights')}
          >
            Highlights
          </Button>
        </Tooltip>
        <Tooltip title="Skip to the result" body="Plays the rest of the match at once, with no more coaching.">
          <Button small disabled={isSkipped} data-idle={isSkipped} onClick={skip}>
            Skip to the result
          </Button>
        </Tooltip>
      </InPlay>
    </div>
  );
}
