import { useState } from 'react';
import { DEFAULT_TEAMS, teamsWith } from '../../../content/hockey-content';
import { RULE_SETS, type Side, type Team } from '../../../sims/hockey/schema';
import { launch } from '../../../store/navigation/navigation';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import text from '../../theme/text.module.css';
import { tint } from '../../theme/tint';
import { useHold } from '../../widgets/host';
import { useActivePacks } from '../../shell/packs/useActivePacks';
import { match } from './connection';
import { RULE_WORDS, SIDE_NAMES, SIDES, TACTIC_NAMES } from './names';
import styles from './TeamsDialog.module.css';
import { meanRatingOf } from '../../../sims/hockey/summary';

export default function TeamsDialog({ onClose }: { onClose: () => void }) {
  const teams = teamsWith(useActivePacks());
  const [picks, setPicks] = useState(() => ({
    home: teamOn('home', teams),
    away: teamOn('away', teams),
    rules: match.current().setup.rules,
  }));
  useHold();
  return (
    <Dialog
      title="Teams"
      description="Pick a home side and an away side."
      onDismiss={onClose}
      className={styles.dialog}
    >
      <ul data-panel="teams" className={styles.teams}>
        {teams.map((team) => (
          <li key={team.id} style={tint(team.colour)}>
            <h3>{team.name}</h3>
            <p className={styles.form}>
              {TACTIC_NAMES[team.style]} · rated {meanRatingOf(team)}
            </p>
            <p className={`${text.note} ${styles.description}`}>{team.description}</p>
            <div className={styles.sides}>
              {SIDES.map((side) => (
                <Button
                  key={side}
                  small
                  aria-label={`${SIDE_NAMES[side]}: ${team.name}`}
                  pressed={picks[side] === team.id}
                  onClick={() => setPicks({ ...picks, [side]: team.id })}
                >
                  {SIDE_NAMES[side]}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <div data-panel="rules" className={styles.footer}>
        {RULE_SETS.map((rules) => (
          <Button key={rules} pressed={picks.rules === rules} onClick={() => setPicks({ ...picks, rules })}>
            {RULE_WORDS[rules].name}
          </Button>
        ))}
        <p className={text.note}>{RULE_WORDS[picks.rules].help}</p>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="go" onClick={() => launch({ scenario: 'hockey', options: picks })}>
          New match
        </Button>
      </div>
    </Dialog>
  );
}

/** A team that came from a file is not on the list. */
function teamOn(side: Side, teams: Team[]): string {
  const { id } = match.current().setup[side];
  return teams.some((team) => team.id === id) ? id : DEFAULT_TEAMS[side].id;
}
