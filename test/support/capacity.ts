import { onBehalfOf } from "@/lib/capacity/client";
import { sourceMemory, type MemoryBudget } from "@/lib/capacity/memory";

/** As the server runs a request. */
export const asClient = <Result>(client: string, work: () => Promise<Result>) =>
  onBehalfOf(client, () => sourceMemory.during(work));

/** Holds memory for a client until the result is called. */
export function occupy(budget: MemoryBudget, client: string, bytes: number) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const work = onBehalfOf(client, () =>
    budget.during(() => {
      budget.hold(bytes);
      return released;
    }),
  );
  return () => (release(), work);
}
