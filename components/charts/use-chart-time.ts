import { type RefObject, startTransition, useEffect, useState } from "react";

const PHONE = "(width < 48rem)";
/** Small enough that a report's first screen does not reach its first chart. */
const NEAR = "150px";

function whenIdle(act: () => void): () => void {
  // Safari has no idle callback.
  if (typeof requestIdleCallback !== "function") {
    const timer = setTimeout(act, 200);
    return () => clearTimeout(timer);
  }
  const request = requestIdleCallback(act, { timeout: 1500 });
  return () => cancelIdleCallback(request);
}

function whenNear(box: Element, act: () => void): () => void {
  const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && act(), {
    rootMargin: NEAR,
  });
  observer.observe(box);
  return () => observer.disconnect();
}

/**
 * Whether it is time to draw the chart in `box`. The library is a large download and ties up a phone for a moment, so
 * there only a chart that the reader is about to see asks for it.
 */
export function useChartTime(box: RefObject<Element | null>, isWideOnly: boolean): boolean {
  const [isTime, setIsTime] = useState(false);
  useEffect(() => {
    const start = (): void => startTransition(() => setIsTime(true));
    if (!window.matchMedia(PHONE).matches) return whenIdle(start);
    if (box.current && !isWideOnly) return whenNear(box.current, start);
  }, [box, isWideOnly]);
  return isTime;
}
