const SLACK = 1e-6;

/** Worked out here from the rink's measurements, and not by the rules' own geometry. */
export function isOnRink({ x, y }) {
  return Math.hypot(Math.max(0, Math.abs(x) - 72), Math.max(0, Math.abs(y) - 14.5)) <= 28 + SLACK;
}

export function isInNet({ x, y }) {
  return Math.abs(x) > 89 && Math.abs(x) < 92.5 && Math.abs(y) < 3;
}

/** What holds after every step of every match, as the names of whatever does not. */
export function matchFaults(_summary, { bodies, puck, phase, home, away }) {
  const onIce = bodies.filter((body) => body.onIce);
  const isInArea = ({ team, x, y }) => Math.abs(y) <= 6 && x * (team === 'home' ? -1 : 1) >= 81 && Math.abs(x) <= 89;
  return Object.entries({
    'nobody leaves the rink': onIce.every(isOnRink),
    'the puck stays on the rink': isOnRink(puck),
    'nobody is inside a net': !onIce.some(isInNet),
    'the puck is in a net only after a goal': phase !== 'play' || !isInNet(puck),
    'goalies stay in their areas': onIce.filter(({ position }) => position === 'goalie').every(isInArea),
    'every shot on goal is a goal or a save':
      home.shots === home.goals + away.saves && away.shots === away.goals + home.saves,
  }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}
