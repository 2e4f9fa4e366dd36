import { Shirt } from 'lucide-react';
import { useState } from 'react';
import type { Side } from '../../../../sims/hockey/schema';
import type { CommandOf } from '../../../../sims/voyage/schema';
import { payoutOn } from '../../../../sims/voyage/view/preview';
import type { SideView, StationView } from '../../../../sims/voyage/view/station-summary';
import { SIDE_NAMES, SIDES, TACTIC_NAMES } from '../../hockey/names';
import { kitsOf } from '../../hockey/rink/kits';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { Tooltip } from '../../../widgets/Tooltip';
import { Order } from '../refit/Order';
import { Scrap } from '../refit/Scrap';
import { InPlay } from '../../../shell/game/InPlay';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { Offer } from '../offers/Offer';
import styles from '../offers/Offer.module.css';
import { GuestPicker } from './GuestPicker';
import own from './Station.module.css';

const WAYS_TO_WATCH = [
  {
    watch: 'highlights',
    name: 'Highlights',
    help: 'About a minute. It stops for you to coach the side that you backed.',
  },
  { watch: 'whole', name: 'Watch', help: 'See the whole match, and coach the side that you backed.' },
  { watch: 'skip', name: 'Skip to the result', help: 'The wager stands, and nobody coaches.' },
] as const;

export function Station({ scene }: { scene: StationView }) {
  const { leastStake, mostAffordable: mostStake } = scene;
  const [team, back] = useState<Side | null>(null);
  const [wanted, setWanted] = useState(leastStake);
  const [guest, lend] = useState<string | null>(null);
  const stake = Math.max(leastStake, Math.min(wanted, mostStake));
  const kits = kitsOf({ home: scene.home.team, away: scene.away.team });
  const wager: Omit<CommandOf<'attend'>, 'kind' | 'watch'> = team
    ? { team, stake, guest }
    : { team, stake: 0, guest: null };

  const buttons = (
    <>
      {WAYS_TO_WATCH.map(({ watch, name, help }) => (
        <Order
          key={watch}
          variant={watch === 'highlights' ? 'go' : 'plain'}
          name={name}
          help={help}
          command={{ kind: 'attend', ...wager, watch }}
        >
          {name}
        </Order>
      ))}
      <Order
        name="Pass by"
        help="The match is played without you, and nothing is staked."
        command={{ kind: 'pass_by' }}
      >
        Pass by
      </Order>
    </>
  );
  const fixture = (
    <div className={own.fixture}>
      {scene.report && (
        <p className={own.report}>
          <span className={text.caption}>Scout</span> {scene.report.text}{' '}
          <span className={text.note}>The odds do not know.</span>
        </p>
      )}
      <div role="group" aria-label="Back a side" className={styles.list}>
        <h3 className={text.caption}>Back a side</h3>
        {SIDES.map((side) => (
          <TeamButton
            key={side}
            side={side}
            view={scene[side]}
            colour={kits[side].jersey}
            isBacked={side === team}
            onPick={() => back(side === team ? null : side)}
          />
        ))}
      </div>
    </div>
  );
  return (
    <Offer title={scene.name} text={`${occasionOf(scene)} Injuries are mended.`} speech={fixture} buttons={buttons}>
      <InPlay>
        {team ? (
          <>
            <label className={styles.row}>
              <span className={text.caption}>Stake</span>
              <input
                type="range"
                aria-label="Stake"
                min={leastStake}
                max={mostStake}
                value={stake}
                onChange={({ target }) => setWanted(target.valueAsNumber)}
              />
              <b className={text.figure}>
                <Scrap amount={stake} />
              </b>
            </label>
            <p role="status">
              A win brings back <b>{payoutOn(stake, scene[team])} scrap</b>
              {giftWords(scene[team])}.
            </p>
            <GuestPicker guests={scene[team].guests} guest={guest} onPick={lend} />
          </>
        ) : (
          <p className={text.note}>Back a side to stake scrap on it, coach it, or lend it one of the crew.</p>
        )}
      </InPlay>
    </Offer>
  );
}

function occasionOf({ round, isFinal }: StationView): string {
  return isFinal
    ? 'The hockey final is tonight.'
    : round === null
      ? 'A hockey friendly is on.'
      : `Round ${round} of the hockey is on.`;
}

function giftWords({ gift }: SideView): string {
  return gift ? `, and the fans add ${gift.fuel} fuel and mend ${gift.hull} hull` : ', stake included';
}

interface TeamButtonProps {
  side: Side;
  view: SideView;
  /** As they will wear it: the visitors change if the two clash. */
  colour: string;
  isBacked: boolean;
  onPick: () => void;
}

function TeamButton({
  side,
  view: { team, winPercent, isRated, paysPercent, memory },
  colour,
  isBacked,
  onPick,
}: TeamButtonProps) {
  const isReplay = useIsReplay();
  return (
    <Tooltip title={team.name} body={team.description} side="left">
      <button
        type="button"
        aria-pressed={isBacked}
        disabled={isReplay}
        className={styles.team}
        style={tint(colour)}
        onClick={onPick}
      >
        <Shirt size={26} aria-hidden />
        <b>{team.name}</b> <span className={text.figure}>×{(paysPercent / 100).toFixed(2)}</span>{' '}
        <span className={text.note}>
          {SIDE_NAMES[side]} · {TACTIC_NAMES[team.style]}
        </span>{' '}
        <span className={text.note}>{isRated ? `wins ${winPercent}%` : 'no record'}</span>
        {memory && <em className={own.memory}> {memory}</em>}
      </button>
    </Tooltip>
  );
}
