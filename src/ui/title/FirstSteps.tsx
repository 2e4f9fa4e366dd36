import { useId } from 'react';
import type { Recipe } from '../../games/game';
import { launch } from '../../store/navigation';
import { Button } from '../kit/Button';
import styles from './FirstSteps.module.css';

const PROLOGUE: Recipe = { scenario: 'tutorial', options: {} };
const FLIGHT_SCHOOL: Recipe = { scenario: 'tutorial', options: { phase: 'first_flight' } };
const BATTLE_ALONE: Recipe = { scenario: 'onmaa', options: {} };

/** The guided ways in, for a new player who wants one. */
export function FirstSteps() {
  return (
    <>
      <Offer name="Flight school" note="Learn in three minutes" recipe={FLIGHT_SCHOOL} />
      <Offer name="Prologue" note="The story, from the start" recipe={PROLOGUE} />
      <button type="button" className={styles.link} onClick={() => launch(BATTLE_ALONE)}>
        The battle of Onmaa
      </button>
    </>
  );
}

function Offer({ name, note, recipe }: { name: string; note: string; recipe: Recipe }) {
  const noteId = useId();
  return (
    <Button aria-label={name} aria-describedby={noteId} className={styles.offer} onClick={() => launch(recipe)}>
      {name}
      <span id={noteId}>{note}</span>
    </Button>
  );
}
