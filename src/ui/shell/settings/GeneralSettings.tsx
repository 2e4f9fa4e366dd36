import type { ReactNode } from 'react';
import {
  changeSettings,
  PAUSE_CAUSES,
  type PauseCause,
  REDUCED_MOTION,
  TEXT_SIZES,
  useSettings,
} from '../../../store/settings/settings';
import { playSound } from '../../audio/synth';
import { Button } from '../../widgets/Button';
import { Switch } from '../../widgets/Switch';
import text from '../../theme/text.module.css';
import styles from './Settings.module.css';

const PAUSE_NAMES: Record<PauseCause, string> = {
  weapons_ready: 'Weapons ready',
  boarders: 'Boarders',
  fire: 'Fire',
  breach: 'Breach',
  near_death: 'Crew near death',
  countdown: 'Enemy countdown',
};

export function GeneralSettings() {
  const {
    muted,
    effectsVolume,
    musicVolume,
    textSize,
    reducedMotion,
    noFlashes,
    autoPause,
    explainsNewThings,
    explained,
    opensEverything,
  } = useSettings();
  function setEffectsVolume(volume: number): void {
    changeSettings({ effectsVolume: volume });
    playSound('ready');
  }
  const togglePause = (cause: PauseCause) =>
    changeSettings({
      autoPause: autoPause.includes(cause) ? autoPause.filter((other) => other !== cause) : [...autoPause, cause],
    });
  return (
    <div className={styles.general}>
      <Topic name="Sound">
        <Volume name="Effects" value={effectsVolume} onChange={setEffectsVolume} />
        <Volume name="Music" value={musicVolume} onChange={(volume) => changeSettings({ musicVolume: volume })} />
        <Tick name="Mute everything" isOn={muted} onToggle={() => changeSettings({ muted: !muted })} />
      </Topic>
      <Topic name="Text size" note="Dialogs and tooltips take the full size. Panels grow as far as the window allows.">
        <Switch choices={TEXT_SIZES} chosen={textSize} onChoose={(size) => changeSettings({ textSize: size })} />
      </Topic>
      <Topic
        name="Reduce motion"
        note="Stills shakes, drifting scenery and sliding panels. System follows your device."
      >
        <Switch
          choices={REDUCED_MOTION}
          chosen={reducedMotion}
          onChoose={(choice) => changeSettings({ reducedMotion: choice })}
        />
      </Topic>
      <Topic name="Flashes" note="Leaves out hull flashes, flares, lightning, fireballs and goal lights.">
        <Tick name="No flashes" isOn={noFlashes} onToggle={() => changeSettings({ noFlashes: !noFlashes })} />
      </Topic>
      <Topic name="New things">
        <div className={styles.ticks}>
          <Tick
            name="Explain each once"
            isOn={explainsNewThings}
            onToggle={() => changeSettings({ explainsNewThings: !explainsNewThings })}
          />
          <Button small disabled={explained.length === 0} onClick={() => changeSettings({ explained: [] })}>
            Explain all again
          </Button>
        </div>
      </Topic>
      <Topic
        name="Ships and ranks"
        note="Lets you pick any in the hangar. The logbook still shows what you have earned."
      >
        <Tick
          name="Open everything"
          isOn={opensEverything}
          onToggle={() => changeSettings({ opensEverything: !opensEverything })}
        />
      </Topic>
      <Topic name="Pause a ship fight for">
        <div className={styles.ticks}>
          {PAUSE_CAUSES.map((cause) => (
            <Tick
              key={cause}
              name={PAUSE_NAMES[cause]}
              isOn={autoPause.includes(cause)}
              onToggle={() => togglePause(cause)}
            />
          ))}
        </div>
      </Topic>
    </div>
  );
}

function Topic({ name, note, children }: { name: string; note?: string; children: ReactNode }) {
  return (
    <fieldset className={styles.topic}>
      <legend className={text.caption}>{name}</legend>
      {children}
      {note && <p className={text.note}>{note}</p>}
    </fieldset>
  );
}

function Volume({ name, value, onChange }: { name: string; value: number; onChange: (value: number) => void }) {
  return (
    <label className={styles.volume}>
      {name}
      <input type="range" step={5} value={value} onChange={({ target }) => onChange(Number(target.value))} />
      <span aria-hidden className={text.figure}>
        {value}%
      </span>
    </label>
  );
}

function Tick({ name, isOn, onToggle }: { name: string; isOn: boolean; onToggle: () => void }) {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={isOn} onChange={onToggle} /> {name}
    </label>
  );
}
