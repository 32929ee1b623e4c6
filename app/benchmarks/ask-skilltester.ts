import { headers } from "next/headers";
import { attempt, type Attempt } from "@/app/_shared/attempt";
import { failPage } from "@/lib/server/front/page-status";
import { getServices } from "@/lib/server/services";
import type { SkillTester } from "@/lib/skilltester/client";

/** The same proxy as `/api/skilltester`, under the same rate limit. A failure gives the page its status. */
export async function askSkillTester<Reply>(
  ask: (skilltester: SkillTester) => Promise<Reply>,
): Promise<Attempt<Reply>> {
  const outcome = await attempt(async () => {
    const { engine, rateLimits } = getServices();
    await rateLimits.spend("light", (await headers()).get("x-skillbento-client") ?? "unknown");
    return ask(engine.skilltester);
  });
  // Being offline is the operator's choice, not a fault that will pass.
  if (outcome.error && outcome.error.code !== "offline") failPage(outcome.error);
  return outcome;
}
