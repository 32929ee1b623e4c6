import * as z from "zod";
import { answerSchema } from "./answer";
import { locationSchema } from "./finding";
import { securitySchema } from "./security";

/** One thing that a plugin installs. `file` is relative to the plugin's folder, as in its findings. */
export const pluginPartSchema = locationSchema.extend({
  kind: z.enum([
    "hook",
    "mcp-server",
    "lsp-server",
    "monitor",
    "command",
    "agent",
    "skill",
    "binary",
    "app",
    "workflow",
    "settings",
    "context",
  ]),
  name: z.string(),
  /** The command line that it starts, or the address that it connects to. */
  runs: z.string().optional(),
  /** Set when it runs unasked: when, in words such as "when a session starts". */
  when: z.string().optional(),
  /** An estimate of the text that it adds to every conversation. */
  tokens: z.number().optional(),
});
export type PluginPart = z.infer<typeof pluginPartSchema>;

/** A plugin or extension, which a client installs as one thing. */
export const pluginSchema = z.object({
  name: z.string(),
  /** The plugin's folder within its source; empty at the root. */
  path: z.string(),
  client: z.enum(["claude-code", "codex", "cursor", "gemini-cli", "agent-plugins"]),
  /** Of everything that `security` covers. */
  contentHash: z.string(),
  parts: z.array(pluginPartSchema),
  /** The scan of what it installs besides its skills, which have reports of their own. */
  security: securitySchema,
  answer: answerSchema,
});
export type Plugin = z.infer<typeof pluginSchema>;
