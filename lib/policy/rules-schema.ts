import * as z from "zod";
import { NEEDS } from "@/lib/model/labels";
import { FAIL_ON_LEVELS } from "./team-rules";

const text = z.string().trim().min(1, "must not be empty");

const hostSchema = text.regex(
  /^(?:\*|(?:https?:\/\/)?(?:\*\.)?[^\s/:*@,]+\/?)$/,
  "must be a host with no port or path, such as api.example.com or *.example.com",
);

const acceptSchema = z.strictObject({
  skill: text.describe("The name or the folder of a skill or a plugin. A glob may be used."),
  rule: text.describe("The finding's rule id, such as shell-injection."),
  file: text.optional().describe("Accept it only in this file of the skill. A glob may be used."),
  reason: text.describe("Why this is acceptable. Every output shows it."),
  expires: z
    .union([z.iso.date(), z.iso.datetime({ offset: true })], "must be a date such as 2027-03-31")
    .optional()
    .describe("The last day, in UTC, on which the finding is accepted."),
});
export type AcceptedFinding = z.infer<typeof acceptSchema>;

/** The content of `skillbento.json`. Unknown fields are refused, since a misspelt rule would enforce nothing. */
export const rulesSchema = z
  .strictObject({
    $schema: z.string().optional(),
    failOn: z
      .enum(FAIL_ON_LEVELS)
      .optional()
      .describe("Also fail on this answer or a graver one: review is Read this first, and faulty is Has faults."),
    exclude: z.array(text).optional().describe("Globs of folders to leave out, such as test/fixtures."),
    allow: z
      .strictObject({
        hosts: z.array(hostSchema).optional().describe("The hosts that a skill may call."),
        sources: z.array(text).optional().describe("Where skills may come from, such as github.com/acme."),
        needs: z.array(z.enum(NEEDS)).optional().describe("What a skill may need."),
      })
      .optional()
      .describe("A list that is left out allows anything. An empty list allows nothing."),
    accept: z.array(acceptSchema).optional().describe("Findings that the team has read, and that do not fail."),
  })
  .meta({ title: "Skillbento rules", description: "A team's rules for Agent Skills and plugins." });
export type RulesContent = z.infer<typeof rulesSchema>;

/** Draft 7 is the newest that editors support in full. */
export function rulesJsonSchema(): object {
  return z.toJSONSchema(rulesSchema, { target: "draft-7" });
}
