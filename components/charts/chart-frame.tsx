"use client";

import { Component, type ReactNode, Suspense, useRef } from "react";
import { useChartTime } from "./use-chart-time";

interface ChartFrameProps {
  /** Must give the box its height, so that nothing moves when the chart arrives. */
  className: string;
  /** Drawn by the server. It stays for screen readers, and for good without JavaScript. */
  fallback: ReactNode;
  /** At a phone's size the fallback shows all that the chart would, so the chart is not fetched there. */
  wideOnly?: boolean;
  /** A `lazy` component, so that recharts is fetched only after the page is usable. */
  children: ReactNode;
}

/** A chart that fails to load or draw leaves the text in place. */
class KeepFallback extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

export function ChartFrame({ className, fallback, wideOnly = false, children }: ChartFrameProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isTime = useChartTime(box, wideOnly);
  return (
    <div ref={box} className={`@container relative ${className}`}>
      <div className="absolute inset-0 grid grid-cols-1 content-center has-[+div_.recharts-surface]:opacity-0">
        {fallback}
      </div>
      {isTime && (
        <KeepFallback>
          <Suspense>
            <div aria-hidden="true" inert className="absolute inset-0 flex justify-center">
              {children}
            </div>
          </Suspense>
        </KeepFallback>
      )}
    </div>
  );
}
