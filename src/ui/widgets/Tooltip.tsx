import {
  cloneElement,
  type HTMLAttributes,
  type ReactElement,
  Suspense,
  type SyntheticEvent,
  useEffect,
  useId,
  useState,
} from 'react';
import { showsFocus } from '../input/device';
import { Nothing, optional } from './optional';
import type { Tip } from './TooltipBubble';

/** Long enough that a slow tap is still a tap. */
const DELAY_MS = { hover: 350, hold: 500 };

// No game needs a tooltip for its first frame.
const TooltipBubble = optional(() => import('./TooltipBubble'), Nothing);

type Handlers = Pick<
  HTMLAttributes<Element>,
  | 'onPointerEnter'
  | 'onPointerLeave'
  | 'onPointerDown'
  | 'onFocus'
  | 'onBlur'
  | 'onClickCapture'
  | 'onContextMenuCapture'
  | 'aria-describedby'
>;

/** Explains its child, after a pointer or a finger has rested on it, or as soon as the keyboard reaches it. */
export function Tooltip({ children, ...tip }: Tip & { children: ReactElement<Handlers> }) {
  const id = useId();
  const [hovered, setHovered] = useState<Element | null>(null);
  const [anchor, setAnchor] = useState<Element | null>(null);
  const [touch, setTouch] = useState<'down' | 'held' | null>(null);
  const isTouch = touch !== null;
  useEffect(() => {
    const open = () => {
      if (isTouch) setTouch('held');
      setAnchor(hovered);
    };
    const timer = hovered ? setTimeout(open, isTouch ? DELAY_MS.hold : DELAY_MS.hover) : undefined;
    return () => clearTimeout(timer);
  }, [hovered, isTouch]);

  const close = () => {
    setHovered(null);
    setAnchor(null);
  };
  const own = children.props;
  const handlers: Handlers = {
    onPointerEnter: both(own.onPointerEnter, ({ pointerType, currentTarget }) => {
      if (pointerType !== 'touch') setTouch(null);
      setHovered(currentTarget);
    }),
    onFocus: both(own.onFocus, (event) => showsFocus(event.target) && setAnchor(event.currentTarget)),
    onPointerLeave: both(own.onPointerLeave, close),
    onPointerDown: both(own.onPointerDown, ({ pointerType }) => (pointerType === 'touch' ? setTouch('down') : close())),
    // A long press only asks. The browser would also make a click or a right-click of it.
    onClickCapture: both(own.onClickCapture, (event) => touch === 'held' && event.detail > 0 && swallow(event)),
    onContextMenuCapture: both(own.onContextMenuCapture, (event) => isTouch && swallow(event)),
    onBlur: both(own.onBlur, close),
    'aria-describedby': anchor ? id : own['aria-describedby'],
  };
  return (
    <>
      {cloneElement(children, handlers)}
      <Suspense>{anchor && <TooltipBubble {...tip} id={id} anchor={anchor} onClose={close} />}</Suspense>
    </>
  );
}

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

function both<Event extends SyntheticEvent>(
  first: ((event: Event) => void) | undefined,
  then: (event: Event) => unknown,
) {
  return (event: Event) => {
    first?.(event);
    then(event);
  };
}
