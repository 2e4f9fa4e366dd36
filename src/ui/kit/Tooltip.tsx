import {
  cloneElement,
  type HTMLAttributes,
  lazy,
  type ReactElement,
  Suspense,
  type SyntheticEvent,
  useEffect,
  useId,
  useState,
} from 'react';
import type { Tip } from './TooltipBubble';

const DELAY_MS = 350;

// No game needs a tooltip for its first frame.
const TooltipBubble = lazy(() => import('./TooltipBubble'));

type Handlers = Pick<
  HTMLAttributes<Element>,
  'onPointerEnter' | 'onPointerLeave' | 'onPointerDown' | 'onFocus' | 'onBlur' | 'aria-describedby'
>;

/** Explains its child, after the pointer has rested on it or as soon as the keyboard reaches it. */
export function Tooltip({ children, ...tip }: Tip & { children: ReactElement<Handlers> }) {
  const id = useId();
  const [hovered, setHovered] = useState<Element | null>(null);
  const [anchor, setAnchor] = useState<Element | null>(null);
  useEffect(() => {
    const timer = hovered ? setTimeout(setAnchor, DELAY_MS, hovered) : undefined;
    return () => clearTimeout(timer);
  }, [hovered]);

  const close = () => {
    setHovered(null);
    setAnchor(null);
  };
  const own = children.props;
  const handlers: Handlers = {
    onPointerEnter: both(
      own.onPointerEnter,
      (event) => event.pointerType !== 'touch' && setHovered(event.currentTarget),
    ),
    onFocus: both(own.onFocus, (event) => event.target.matches(':focus-visible') && setAnchor(event.currentTarget)),
    onPointerLeave: both(own.onPointerLeave, close),
    onPointerDown: both(own.onPointerDown, close),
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

function both<Event extends SyntheticEvent>(
  first: ((event: Event) => void) | undefined,
  then: (event: Event) => unknown,
) {
  return (event: Event) => {
    first?.(event);
    then(event);
  };
}
