import { onTestFinished, vi } from "vitest";

/** Stops every `AbortSignal.timeout` of this test from running out, until the function that it returns is called. */
export function holdTimeouts() {
  const pending: AbortController[] = [];
  const spy = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => {
    const controller = new AbortController();
    pending.push(controller);
    return controller.signal;
  });
  onTestFinished(() => spy.mockRestore());
  return () =>
    pending.splice(0).forEach((controller) => controller.abort(new DOMException("Too late", "TimeoutError")));
}
