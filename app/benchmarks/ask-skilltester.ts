import { headers } from "next/headers";
import { attempt, type Attempt } from "@/app/_shared/attempt";
import { failureIn } from "@/app/_shared/page-failure";
import type { Catalogue } from "@/lib/server/catalogue";
import { getServices } from "@/lib/server/services";

/** The proxy has asked already: a failure comes in a header, and a reply from the catalogue's short memory. */
export async function askSkillTester<Reply>(ask: (catalogue: Catalogue) => Promise<Reply>): Promise<Attempt<Reply>> {
  const error = failureIn(await headers());
  return error ? { error } : attempt(() => ask(getServices().catalogue));
}
