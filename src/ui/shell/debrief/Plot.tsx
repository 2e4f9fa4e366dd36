import { useEffect, useEffectEvent, useRef } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import styles from './Graphs.module.css';
import { plotOptions, type PlotProps } from './plot-options';

/** It fills whatever room the layout gives it. */
export function Plot(props: PlotProps) {
  const frame = useRef<HTMLDivElement>(null);
  const draw = useEffectEvent((into: HTMLElement) => {
    const { debrief, lines } = props;
    return new UPlot(plotOptions(props, sizeOf(into)), [debrief.times, ...lines.map(({ values }) => values)], into);
  });
  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const plot = draw(element);
    const sizing = new ResizeObserver(() => plot.setSize(sizeOf(element)));
    sizing.observe(element);
    return () => {
      sizing.disconnect();
      plot.destroy();
    };
  }, []);
  return <div ref={frame} className={styles.plot} />;
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement) {
  return { width: clientWidth, height: clientHeight };
}
