import { availableParallelism, cpus } from "node:os";

export function quantile(values: number[], share: number): number {
  return (
    values.toSorted((left, right) => left - right)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    NaN
  );
}

export const median = (values: number[]): number => quantile(values, 0.5);

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function describeMachine(): string {
  return `${availableParallelism()} cores (${cpus()[0]?.model ?? "unknown"}), Node ${process.versions.node}`;
}
