import { availableParallelism, cpus } from "node:os";
import { quantile } from "./statistics";

export const median = (values: number[]): number => quantile(values, 0.5);

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function describeMachine(): string {
  return `${availableParallelism()} cores (${cpus()[0]?.model ?? "unknown"}), Node ${process.versions.node}`;
}
