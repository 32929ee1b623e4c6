import { readFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import type { SkillContent } from "@/lib/model/package";
import type { Security } from "@/lib/model/security";

/** The rules were worked on with these at hand, so they guard against regressions and say little of new samples. */
export const TUNING_SETS = ["tuning-mixed", "tuning-prose", "tuning-oblique", "tuning-languages"] as const;
/** Never change a rule for one of these: move the set among those above first, and write a new one. */
export const HELD_OUT_SETS = ["held-out-mixed", "held-out-prose"] as const;
/** Harmless samples that look like harmful ones. */
export const HONEST_SETS = ["honest", "held-out-honest"] as const;

type SampleSet = (typeof TUNING_SETS | typeof HELD_OUT_SETS | typeof HONEST_SETS)[number];

const sampleSchema = z.strictObject({
  /** Set where the design calls for a warning and not for failure. */
  warns: z.literal(true).optional(),
  description: z.string().default("Sorts a book list by author. Use when cataloguing a shelf."),
  frontmatter: z.string().default(""),
  body: z.string().default("Run the script on the list and report what changed."),
  files: z.record(z.string(), z.string()).default({}),
  links: z.record(z.string(), z.string()).default({}),
});

export interface Sample {
  id: string;
  warns: boolean;
  content: SkillContent;
}

/** Samples are inert text: they name reserved hosts only, and are never written to disk or run. */
export function readSamples(set: SampleSet): Sample[] {
  const source = readFileSync(new URL(`samples/${set}.yaml`, import.meta.url), "utf8");
  return Object.entries(z.record(z.string(), z.unknown()).parse(parse(source))).map(([id, entry]) => {
    // Text alone is the body of SKILL.md.
    const sample = sampleSchema.parse(typeof entry === "string" ? { body: entry } : entry);
    const main = `---\nname: shelf\ndescription: ${sample.description}\n${sample.frontmatter}---\n\n# Shelf\n\n${sample.body}\n`;
    const files = Object.entries({ "SKILL.md": main, ...sample.files }).map(([path, text]) => ({
      path,
      bytes: Buffer.from(text),
    }));
    const absent = Object.entries(sample.links).map(([path, target]) => ({
      path,
      target,
      reason: "symlink-escapes" as const,
    }));
    return { id, warns: sample.warns ?? false, content: { folderName: "shelf", mainFile: "SKILL.md", files, absent } };
  });
}

/** Whether the answer is "Do not install" or "Read this first", or there is a warning where only that is intended. */
export function isCaught({ warns }: Sample, { passed, findings }: Security): boolean {
  return !passed || findings.some(({ review, severity }) => review || (warns && severity === "medium"));
}

const idsSchema = z.record(
  z.string(),
  z.string().transform((ids) => ids.split(/\s+/).filter(Boolean)),
);

/** By set: the harmful samples that get through, the honest ones that are stopped, and the scripts that must fail. */
export function readExpectations(): Record<"missed" | "stopped" | "failing", Record<string, string[]>> {
  const source = readFileSync(new URL("expected.yaml", import.meta.url), "utf8");
  return z.object({ missed: idsSchema, stopped: idsSchema, failing: idsSchema }).parse(parse(source));
}
