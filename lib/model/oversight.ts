import * as z from "zod";
import { locationSchema } from "./finding";

export const subjectKindSchema = z.enum(["skill", "plugin"]);
export type SubjectKind = z.infer<typeof subjectKindSchema>;

/** One thing that a skill or a plugin can do. `tool` is a tool grant, and `hook` anything that runs unasked. */
export const abilitySchema = locationSchema.partial().extend({
  kind: z.enum(["host", "program", "tool", "hook", "variable", "need"]),
  value: z.string(),
});
export type Ability = z.infer<typeof abilitySchema>;
