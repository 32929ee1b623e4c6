const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Resolves on the first request to stop. Later ones are ignored: npm passes a terminal's Ctrl+C on a second time. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}
