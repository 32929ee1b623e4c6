import { printableJson } from "@/lib/export/printable";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Mode } from "@/lib/model/options";
import type { SkillListing } from "@/lib/model/package";
import { EXIT } from "../exit-codes";
import type { AuditFlags } from "../flags";
import { gateField, type GateField } from "../gate/outcome";
import type { AuditedSkill, AuditResult } from "../runs/audit";
import { textWriter } from "./audit-text";
import { pluginBlocks, sarifOf, withOversightBlocks, withOversightMarkdown } from "./oversight";

/** One format of `audit`. Each part is written as it comes, and no evaluation is kept. */
export interface AuditWriter {
  start?: string;
  skill?(skill: AuditedSkill): string;
  end(result: AuditResult): string | Promise<string>;
}

export interface SkillJson {
  name: string;
  path: string;
  evaluation?: Evaluation;
  gate?: GateField;
  error?: { code: string; message: string };
}

export type AuditJsonEnd = AuditResult["oversight"] & {
  plugins: (AuditResult["plugins"][number]["plugin"] & { gate: GateField })[];
  overlaps: AuditResult["overlaps"];
  passed: boolean;
};

/** One entry of the JSON's `skills`. */
export function skillJson({ entry, row: { name, path, error }, outcome }: AuditedSkill): SkillJson {
  const evaluation = "result" in entry ? entry.result.evaluation : undefined;
  return { name, path, evaluation, gate: outcome && gateField(outcome), error };
}

/** The JSON's fields that follow `origin` and `skills`. */
export function auditJsonEnd({ plugins, overlaps, oversight, exitCode }: AuditResult): AuditJsonEnd {
  return {
    plugins: plugins.map(({ plugin, outcome }) => ({ ...plugin, gate: gateField(outcome) })),
    overlaps,
    ...oversight,
    passed: exitCode === EXIT.passed,
  };
}

/** One skill a line: valid JSON as a whole, and easy to read in parts. */
function jsonWriter({ origin }: SkillListing): AuditWriter {
  let separator = "";
  return {
    start: `{"origin":${printableJson(origin)},"skills":[`,
    skill(skill) {
      const text = `${separator}\n${printableJson(skillJson(skill))}`;
      separator = ",";
      return text;
    },
    end: (result) => `\n],${printableJson(auditJsonEnd(result)).slice(1)}\n`,
  };
}

export function createAuditWriter(listing: SkillListing, mode: Mode, flags: AuditFlags): AuditWriter {
  const { label } = listing.origin;
  switch (flags.format) {
    case "text":
      return textWriter(listing, flags);
    case "json":
      return jsonWriter(listing);
    case "sarif":
      return { end: async (result) => `${printableJson(await sarifOf(result), 2)}\n` };
    case "markdown":
      return {
        async end({ rows, overlaps, oversight, plugins }) {
          const { collectionToMarkdown } = await import("@/lib/export/markdown-collection");
          return withOversightMarkdown(collectionToMarkdown(label, rows, overlaps), oversight, pluginBlocks(plugins));
        },
      };
    case "bento":
      return {
        async end({ rows, overlaps, oversight, plugins }) {
          const { collectionToBento } = await import("@/lib/export/collection-bento");
          return `${printableJson(withOversightBlocks(collectionToBento(label, mode, rows, overlaps), oversight, pluginBlocks(plugins)), 2)}\n`;
        },
      };
  }
}
