"use client";

import { Component, type ReactNode, Suspense, useEffect, useState, startTransition } from "react";

interface ChartFrameProps {
  /** Must give the box its height, so that nothing moves when the chart arrives. */
  className: string;
  /** Drawn by the server. It stays for screen readers, and for good without JavaScript. */
  fallback: ReactNode;
  /** A `lazy` component, so that recharts is fetched only once the page is idle. */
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

function useIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    const wake = (): void => startTransition(() => setIdle(true));
    // Safari has no idle callback.
    if (typeof requestIdleCallback !== "function") {
      const timer = setTimeout(wake, 200);
      return () => clearTimeout(timer);
    }
    const request = requestIdleCallback(wake, { timeout: 1500 });
    return () => cancelIdleCallback(request);
  }, []);
  return idle;
}

export function ChartFrame({ className, fallback, children }: ChartFrameProps): ReactNode {
  const idle = useIdle();
  return (
    <div className={`group/chart @container relative ${className}`}>
      <div className="absolute inset-0 grid grid-cols-1 content-center group-has-[.recharts-surface]/chart:opacity-0">
        {fallback}
      </div>
      {idle && (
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
