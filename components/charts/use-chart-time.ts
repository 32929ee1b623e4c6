import { startTransition, useEffect, useState } from "react";

const PHONE = "(width < 48rem)";
const PHONE_WAIT_MS = 4000;

function whenIdle(act: () => void): () => void {
  // Safari has no idle callback.
  if (typeof requestIdleCallback !== "function") {
    const timer = setTimeout(act, 200);
    return () => clearTimeout(timer);
  }
  const request = requestIdleCallback(act, { timeout: 1500 });
  return () => cancelIdleCallback(request);
}

function whenScrolled(act: () => void): () => void {
  const timer = setTimeout(act, window.scrollY > 0 ? 0 : PHONE_WAIT_MS);
  window.addEventListener("scroll", act, { once: true, passive: true });
  return () => {
    clearTimeout(timer);
    window.removeEventListener("scroll", act);
  };
}

/**
 * Whether it is time to load the chart library. That ties up a phone for a moment, and its first screen is complete
 * without it, so there the first taps come first.
 */
export function useChartTime(): boolean {
  const [isTime, setIsTime] = useState(false);
  useEffect(() => {
    const wait = window.matchMedia(PHONE).matches ? whenScrolled : whenIdle;
    return wait(() => startTransition(() => setIsTime(true)));
  }, []);
  return isTime;
}
