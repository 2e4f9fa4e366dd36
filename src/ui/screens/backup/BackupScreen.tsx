import { Download, Upload } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { backUp, type BackupReport, restoreFile, useBackup } from '../../../store/backup/actions';
import { useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';
import { FileButton } from '../../widgets/FileButton';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';
import { SetupFrame } from '../../shell/setup/SetupFrame';
import styles from './BackupScreen.module.css';

export default function BackupScreen() {
  const { isBusy, report } = useBackup();
  useEffect(() => forgetOnLeaving, []);
  return (
    <SetupFrame title="Backup" sky="none" status={isBusy ? 'Working…' : 'A browser can lose what it keeps.'}>
      <div className={styles.backup}>
        <Panel className={styles.way}>
          <p>One file, with your saved games, past voyages, profile, packs and settings.</p>
          <Button variant="go" onClick={backUp}>
            <Download size={18} />
            Back up
          </Button>
        </Panel>
        <Panel className={styles.way}>
          <p>Adds a backup to what is here. Nothing newer is replaced.</p>
          <FileButton label="Backup to restore" onFile={restoreFile}>
            <Upload size={18} />
            Restore
          </FileButton>
        </Panel>
        {report && <Outcome report={report} />}
      </div>
    </SetupFrame>
  );
}

function forgetOnLeaving(): void {
  const { screen, setup } = useStore.getState();
  if (screen !== 'setup' || setup !== 'backup') useBackup.setState({ report: null });
}

function Outcome({ report: { headline, isTrouble, rows } }: { report: BackupReport }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // On a phone it may be below the fold.
  useEffect(() => {
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <Panel role="alert" className={styles.report}>
      <h2 ref={heading} data-trouble={isTrouble}>
        {headline}
      </h2>
      {rows.length > 0 && (
        <dl>
          {rows.map((row) => (
            <div key={row.name}>
              <dt className={text.caption}>{row.name}</dt>
              <dd data-trouble={row.isTrouble}>{row.words}</dd>
            </div>
          ))}
        </dl>
      )}
    </Panel>
  );
}
