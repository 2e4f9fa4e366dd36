/**
 * Runs inside the page. Makes `inputs` random inputs on one screen, and more on whatever screens they lead to.
 * Returns how many it made there, and the fault that stopped it, if any, with the inputs that led up to it.
 */
export async function playAtRandom({ screen, inputs }) {
  const INPUTS_PER_FRAME = 8;
  const FRAME_MS = 250;
  const INPUTS_PER_VISIT = 500;
  const PATIENCE_MS = 60_000;
  const KEYS = [
    ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('').map((letter) => `Key${letter}`),
    ...'0123456789'.split('').map((digit) => `Digit${digit}`),
    ...['Up', 'Down', 'Left', 'Right'].map((way) => `Arrow${way}`),
    ...'Minus Equal Comma Period Slash Home End PageUp PageDown Backspace F1'.split(' '),
    ...'Space Space Space Enter Enter Enter Enter Tab Tab Tab Tab Escape'.split(' '),
  ];

  const { hands, clock } = window;
  const { random } = clock;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const anywhere = () => ({ x: Math.floor(random() * innerWidth), y: Math.floor(random() * innerHeight) });
  const nameOf = (control) => (control.getAttribute('aria-label') ?? control.textContent).trim();
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const trail = [];

  async function until(find, fault) {
    for (const startMs = performance.now(); performance.now() - startMs < PATIENCE_MS; await sleep(5)) {
      const crash = document.querySelector('[data-crash]');
      if (crash) throw new Error(`The crash screen: ${crash.textContent}`);
      const found = find();
      if (found) return found;
      clock.frame(0);
    }
    throw new Error(fault);
  }

  const pressable = () => {
    const controls = hands.controls();
    return controls.length > 0 && controls;
  };
  const settle = () => until(pressable, 'A dead end: there is nothing left to press.');
  const named = (name) =>
    until(() => hands.controls().find((control) => nameOf(control) === name), `No "${name}" to press.`);
  const placeNow = () => /^(\?\w+(=\w+)?)?/.exec(location.search)[0] + location.hash.slice(0, 7);
  const dialog = () => document.querySelector('[aria-modal="true"]');
  const isMarked = () =>
    (!screen.mark || document.querySelector(screen.mark) !== null) &&
    (!screen.dialog || dialog()?.textContent.startsWith(screen.dialog));

  async function follow(address) {
    history.pushState(null, '', location.pathname + address);
    dispatchEvent(new PopStateEvent('popstate'));
    await sleep(0);
  }

  /** By way of the title, as a player would, and on a new seed each time. Returns where that led. */
  async function visit() {
    trail.push('(opens the screen)');
    // A change of screen closes any dialog.
    if (dialog()) await follow('?setup=packs');
    await follow('');
    await until(() => document.querySelector('nav[aria-label="Play"]'), 'The title did not come back.');
    if (screen.address) await follow(screen.address.replace('SEED', String(Math.floor(random() * 1e6))));
    if (screen.file) hands.drop(screen.file);
    if (screen.file || screen.address)
      await until(() => !document.querySelector('nav[aria-label="Play"]'), 'The screen did not open.');
    if (screen.dialog) (await named(screen.dialog)).click();
    await until(() => isMarked() && pressable(), 'The screen did not open.');
    return placeNow();
  }

  async function act(controls) {
    const [kind, shiftKey] = [random(), random() < 0.1];
    if (kind < 0.4) {
      const code = pick(KEYS);
      trail.push(`${shiftKey ? 'Shift+' : ''}${code}`);
      return hands.press(code, shiftKey);
    }
    const control = kind < 0.8 ? pick(controls) : null;
    if (control?.closest('dialog, [role="dialog"], form')) control.scrollIntoView({ block: 'nearest' });
    const from = control ? hands.centreOf(control) : anywhere();
    const to = random() < 0.08 ? anywhere() : from;
    const button = random() < 0.12 ? 2 : 0;
    const aim = control ? `"${nameOf(control).slice(0, 40)}"` : `${from.x},${from.y}`;
    trail.push(`${button ? 'right ' : ''}${to === from ? 'click' : `drag to ${to.x},${to.y} from`} ${aim}`);
    return hands.click(from, to, { button, shiftKey }, pick);
  }

  let made = 0;
  try {
    for (let all = 0; made < inputs;) {
      const home = await visit();
      const isHome = () => placeNow() === home && isMarked();
      const last = Math.min(inputs, made + INPUTS_PER_VISIT);
      for (let astray = 0; made < last && (astray < (screen.strays ?? 4) || isHome());) {
        const controls = await settle();
        [made, astray] = isHome() ? [made + 1, 0] : [made, astray + 1];
        await act(controls);
        if (++all % INPUTS_PER_FRAME > 0) continue;
        clock.frame(FRAME_MS);
        await sleep(0);
      }
    }
    await settle();
    return { made, fault: null };
  } catch (error) {
    return { made, fault: `${error.message}\nAt ${location.search}, after: ${trail.slice(-25).join('; ')}` };
  }
}
