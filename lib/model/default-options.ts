import type { Options } from "./options";

/** What `optionsSchema` fills in, written out so that a command need not start zod for it. */
export const DEFAULT_OPTIONS: Options = {
  mode: "static",
  environment: "coding-agent",
  userLevel: "intermediate",
  strictGates: false,
  pointers: false,
  citationFolder: "knowledge-base",
  prompts: [],
  otherSkills: [],
};
