import * as z from "zod";
import { locationSchema } from "./finding";

/** Whether one client loads the skill, going by that client's own documentation or source. */
export const clientSupportSchema = z.object({
  id: z.enum(["claude-code", "claude-ai", "codex", "copilot", "cursor", "gemini-cli"]),
  label: z.string(),
  /** `partly`: it is listed, but with something missing or changed. */
  loads: z.enum(["yes", "partly", "no"]),
  /** Empty when it loads. */
  reasons: z.array(locationSchema.extend({ text: z.string() })),
});
export type ClientSupport = z.infer<typeof clientSupportSchema>;
