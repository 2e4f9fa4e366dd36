import { Radar, Radio, Sparkles } from 'lucide-react';
import { counted } from '../../../../kernel/words';
import type { DangerWord, StakesView, TeamOption } from '../../../../sims/voyage/view/summary';
import { PALETTE } from '../../../theme/palette';
import { tint } from '../../../theme/tint';
import { Tooltip } from '../../../widgets/Tooltip';
import styles from './Briefing.module.css';

const COLOURS: Record<DangerWord, string> = {
  easy: PALETTE.power,
  fair: PALETTE.ours,
  risky: PALETTE.warn,
  deadly: PALETTE.harm,
};
const MEANINGS: Record<DangerWord, string> = {
  easy: 'On Auto, such a team usually wins, and seldom loses anyone. Led well, it seldom fails.',
  fair: 'On Auto, such a team wins about half the time, and now and then loses someone. Led well, it should win.',
  risky: 'On Auto, such a team fails more often than not, and may well lose someone.',
  deadly: 'Such a team is outmatched. It will turn back if it can, and may not come home if it presses on.',
};

export function Danger({ team: { danger, rating } }: { team: TeamOption }) {
  const body = (
    <>
      <p>{MEANINGS[danger]}</p>
      <p>Rating {rating.toFixed(2)}, against the usual guards here. At 1, the two sides are matched.</p>
    </>
  );
  return (
    <Tooltip title="Danger for this team" body={body}>
      <strong
        role="status"
        tabIndex={0}
        aria-label={`Danger: ${danger}`}
        className={styles.danger}
        style={tint(COLOURS[danger])}
      >
        <small>Danger</small> {danger}
      </strong>
    </Tooltip>
  );
}

export function Stakes({ stakes: { options, scrap, fleetGain, jumpsToFleet, help } }: { stakes: StakesView }) {
  const isCaught = fleetGain >= jumpsToFleet;
  const prize = options.includes('crew') ? 'An augment, a rare weapon or a recruit' : 'An augment or a rare weapon';
  return (
    <ul aria-label="At stake" className={styles.stakes}>
      <li style={tint(PALETTE.ion)}>
        <Sparkles size={16} aria-hidden />
        <span>
          <b>{prize}</b> from the vault, and about <b>{scrap} scrap</b> if you search every room.
        </span>
      </li>
      <li style={tint(isCaught ? PALETTE.harm : PALETTE.warn)}>
        <Radar size={16} aria-hidden />
        <span>
          The fleet gains {fleetGain > 0 && 'about '}
          <b>{fleetGain > 0 ? counted(fleetGain, 'jump') : 'nothing'}</b>
          {fleetGain === 0 && ' unless you linger'}
          {isCaught ? ', and would catch you here.' : `. It is ${counted(jumpsToFleet, 'jump')} away.`}
        </span>
      </li>
      {help.length > 0 && (
        <li style={tint(PALETTE.ours)}>
          <Radio size={16} aria-hidden />
          <span>
            The ship helps with{' '}
            {help.map(({ id, name, description }) => (
              <Tooltip key={id} title={name} body={description}>
                <b tabIndex={0} className={styles.help}>
                  {name}
                </b>
              </Tooltip>
            ))}
          </span>
        </li>
      )}
    </ul>
  );
}
