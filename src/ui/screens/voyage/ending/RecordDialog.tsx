import type { EndingView } from '../../../../sims/voyage/view/summary';
import { ShareButtons } from '../../../shell/replay/ShareButtons';
import text from '../../../theme/text.module.css';
import { PagedDialog } from '../../../widgets/dialogs/PagedDialog';
import { Panel } from '../../../widgets/Panel';
import { PastRuns } from '../hangar/PastRuns';
import styles from './RecordDialog.module.css';
import { FullRoll } from './Roll';
import { SectorCharts } from './SectorCharts';

const PAGES = ['score and charts', 'crew', 'past voyages'] as const;
export type RecordPage = (typeof PAGES)[number];

interface RecordDialogProps {
  ending: EndingView;
  page: RecordPage;
  /** Null closes it. */
  onPage: (page: RecordPage | null) => void;
}

export function RecordDialog({ ending, page, onPage }: RecordDialogProps) {
  const { verdict, epilogue, epilogueLines, reasons, route, outcome } = ending;
  return (
    <PagedDialog
      title="Full record"
      description={verdict}
      pages={PAGES}
      page={page}
      onPage={onPage}
      onClose={() => onPage(null)}
      tools={<ShareButtons />}
    >
      {page === 'score and charts' && (
        <>
          <SectorCharts route={route} isLost={outcome !== 'victory'} />
          <div className={styles.accounts}>
            <Score ending={ending} />
            {(epilogue !== null || reasons.length > 0) && (
              <Panel>
                {epilogue && <p>{epilogue}</p>}
                {epilogueLines.map(({ deed, text: words }, index) => (
                  <p key={index}>
                    <b>{deed}.</b> {words}
                  </p>
                ))}
                {reasons.map((reason) => (
                  <p key={reason}>{reason}</p>
                ))}
              </Panel>
            )}
          </div>
        </>
      )}
      {page === 'crew' && <FullRoll ending={ending} />}
      {page === 'past voyages' && <PastRuns />}
    </PagedDialog>
  );
}

function Score({ ending: { score, scoreParts } }: { ending: EndingView }) {
  return (
    <Panel>
      <table aria-label="Score" className={styles.score}>
        <thead>
          <tr>
            <th scope="row" className={text.caption}>
              Score
            </th>
            <td>{score}</td>
          </tr>
        </thead>
        <tbody>
          {scoreParts.map(({ name, points }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className={text.figure}>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
