import { useEffect, useEffectEvent, useRef } from "react";

/** Runs `start` when the page opens, and only once, although React runs effects twice in development. */
export function useStartOnce(start: () => void): void {
  const hasStarted = useRef(false);
  const startOnce = useEffectEvent(() => {
    if (!hasStarted.current) start();
    hasStarted.current = true;
  });
  useEffect(() => startOnce(), []);
}
