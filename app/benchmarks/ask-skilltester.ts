import { headers } from "next/headers";
import { attempt, type Attempt } from "@/app/_shared/attempt";
import { getServices } from "@/lib/server/services";
import type { SkillTester } from "@/lib/skilltester/client";

/** The same proxy as `/api/skilltester`, under the same rate limit. */
export function askSkillTester<Reply>(ask: (skilltester: SkillTester) => Promise<Reply>): Promise<Attempt<Reply>> {
  return attempt(async () => {
    const { engine, rateLimits } = getServices();
    await rateLimits.spend("light", (await headers()).get("x-skillbento-client") ?? "unknown");
    return ask(engine.skilltester);
  });
}
