import { NEEDS } from "@/lib/model/labels";
import type { FitChoice, Mode } from "@/lib/model/options";

/** The choices that can change after a skill has been read. */
export type Setup = FitChoice & { mode: Mode };

export function setupQuery({ mode, environment, userLevel, policy }: Setup): URLSearchParams {
  const query = new URLSearchParams({ mode, environment, userLevel });
  if (policy) query.set("policy", NEEDS.filter((need) => policy[need]).join(",") || "none");
  return query;
}
