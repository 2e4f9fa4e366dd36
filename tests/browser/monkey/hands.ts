// Runs inside the page, where an input costs no round trip. Each function is sent as text, so it can import nothing.

/** What a mouse and a keyboard send, followed by what the browser does when nobody prevents it. */
export function installHands() {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="slider"], [tabindex="0"]';
  const TYPED = ['', ' ', '0', '-1', '1e99', 'constructor', '<b>&amp;</b>', 'Ærø 船 🚀', 'x'.repeat(300)];

  function centreOf(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  function controls() {
    const scope = [...document.querySelectorAll('[aria-modal="true"]')].at(-1) ?? document;
    return [...scope.querySelectorAll(CONTROLS)].filter(
      (control) => !control.disabled && !control.closest('[inert]') && control.checkVisibility(),
    );
  }

  function fill(field, pick) {
    if (field.readOnly || field.disabled) return;
    const values = field.options ? [...field.options].map(({ value }) => value) : TYPED;
    const value = pick(field.type === 'range' ? [field.min, field.max, ''] : values);
    // React watches the element's own setter, and would take this for a change that it had made.
    Reflect.set(
      Object.getPrototypeOf(field),
      'value',
      value.slice(0, field.maxLength > 0 ? field.maxLength : 999),
      field,
    );
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  let hovered = null;
  /** It lands on whatever is on top, as a real one does. React renders between events, in a microtask. */
  async function click(from, to, { button, shiftKey }, pick) {
    const send = async (type, { x, y }, buttons = 0, target = document.elementFromPoint(x, y)) => {
      if (!target || (target.closest(':disabled') && !type.startsWith('pointer'))) return false;
      const Kind = type.startsWith('mouse') ? MouseEvent : PointerEvent;
      const pointer = { pointerId: 1, pointerType: 'mouse', isPrimary: true, clientX: x, clientY: y, detail: 1 };
      const init = { bubbles: true, cancelable: true, view: window, button, buttons, shiftKey, ...pointer };
      return target.dispatchEvent(new Kind(type, init));
    };
    const pressed = document.elementFromPoint(from.x, from.y);
    const held = button === 0 ? 1 : 2;
    if (hovered !== pressed) {
      for (const type of ['pointerout', 'mouseout']) await send(type, from, 0, hovered);
      for (const type of ['pointerover', 'mouseover']) await send(type, from, 0, pressed);
    }
    hovered = pressed;
    for (const type of ['pointermove', 'mousemove']) await send(type, from, 0, pressed);
    await send('pointerdown', from, held, pressed);
    if (await send('mousedown', from, held, pressed)) pressed.closest(CONTROLS)?.focus();
    if (to !== from) for (const type of ['pointermove', 'mousemove']) await send(type, to, held);
    const released = document.elementFromPoint(to.x, to.y);
    for (const type of ['pointerup', 'mouseup']) await send(type, to, 0, released);
    if (!pressed || released !== pressed) return;
    await send(button === 0 ? 'click' : 'contextmenu', to, 0, pressed);
    if (pressed.matches('select, textarea, input:not([type="checkbox"], [type="radio"], [type="file"])'))
      fill(pressed, pick);
  }

  async function press(code, shiftKey) {
    const key = code === 'Space' ? ' ' : code.replace(/^(Key|Digit)(.)$/, (_, __, letter) => letter.toLowerCase());
    const send = async (type) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { code, key, shiftKey, bubbles: true, cancelable: true }),
      );
    const focused = document.activeElement;
    const isLeftAlone = await send('keydown');
    if (isLeftAlone && code === 'Enter' && focused.matches('button, summary')) focused.click();
    if (isLeftAlone && code === 'Tab') {
      const order = controls();
      order.at((order.indexOf(focused) + (shiftKey ? -1 : 1)) % order.length)?.focus();
    }
    if ((await send('keyup')) && isLeftAlone && code === 'Space' && focused.matches('button, input')) focused.click();
  }

  function drop(text) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'monkey.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }

  window.hands = { centreOf, controls, click, press, drop };
}

/** Frames come when the monkey says, so a slow machine plays the same game as a fast one. Fresh seeds are seeded too. */
export function installClock(seed) {
  const streamOf = (label) => {
    let state = label.split('').reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1);
    return () => {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
    };
  };
  const forSeeds = streamOf(`${seed}/seeds`);
  crypto.getRandomValues = (numbers) =>
    Object.assign(
      numbers,
      numbers.map(() => forSeeds() * 2 ** 32),
    );

  const waiting = new Map();
  let requests = 0;
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);

  function frame(elapsedMs) {
    nowMs += elapsedMs;
    for (const [request, callback] of Array.from(waiting)) if (waiting.delete(request)) callback(nowMs);
  }

  window.clock = { frame, random: streamOf(`${seed}/inputs`) };
}
