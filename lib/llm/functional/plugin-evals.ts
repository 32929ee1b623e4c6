import path from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { parseFrontmatter } from "@/lib/skill/frontmatter";
import { textOf, type SkillFiles } from "../subject";
import type { EvalEntry } from "./evals";

// The cases of `claude plugin eval`, as https://code.claude.com/docs/en/plugin-evals describes them.

const CASE_FILE = /^evals\/(?!results\/|mocks\/).+\/(?:prompt\.md|case\.yaml)$/;

const targetSchema = z.union([z.string(), z.object({ path: z.string() })]).default("last_message");
type Target = z.infer<typeof targetSchema>;

/** The other graders count calls of Claude Code's own tools, or compare with one of its transcripts. */
const graderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("llm"), criteria: z.string().min(1) }),
  z.object({ type: z.literal("file_exists"), path: z.string(), exists: z.boolean().default(true) }),
  z.object({
    type: z.literal("regex"),
    pattern: z.string().min(1),
    flags: z.string().default(""),
    match: z.string().default("contains"),
    target: targetSchema.refine((target) => target !== "mock_calls"),
  }),
]);

const caseSchema = z.object({
  name: z.string().catch(""),
  tags: z.array(z.string()).catch([]),
  execution: z.object({ prompt: z.string().optional() }).optional(),
  graders: z.array(z.unknown()).default([]),
  context: z
    .object({
      add_dirs: z.array(z.string()).default([]),
      // A case that needs either would run here without its workspace or its earlier turns.
      scaffold_script: z.never().optional(),
      history_file: z.never().optional(),
    })
    .optional(),
});

function splitMarkdown(text: string): { fields: Record<string, unknown>; body: string } {
  const lines = text.split("\n");
  const { fields, endLine } = parseFrontmatter(lines);
  return {
    fields: Object.fromEntries(Array.from(fields, ([key, { value }]) => [key, value])),
    body: lines.slice(endLine).join("\n").trim(),
  };
}

function nameOf(target: Target): string {
  if (typeof target !== "string") return `The file ${target.path}`;
  if (target === "files") return "The list of created files";
  return target === "trace" ? "The transcript" : "The agent's last message";
}

function expectationsOf(written: unknown): string[] {
  const { data: grader } = graderSchema.safeParse(written);
  if (!grader) return [];
  if (grader.type === "llm") return [grader.criteria];
  if (grader.type === "file_exists")
    return [`The agent created ${grader.exists ? "a" : "no"} file like ${grader.path}.`];
  const [mode, times] = grader.match.split(":");
  const amount = mode === "not_contains" ? "no match" : times ? `exactly ${times} matches` : "a match";
  return [`${nameOf(grader.target)} holds ${amount} of the regular expression /${grader.pattern}/${grader.flags}.`];
}

function readCase(skill: SkillFiles, folder: string): EvalEntry {
  const pathsUnder = (name: string): string[] =>
    skill.listing.map((file) => file.path).filter((file) => file.startsWith(path.posix.join(folder, name, "/")));
  const prompt = splitMarkdown(textOf(skill, `${folder}/prompt.md`) ?? "");
  const settings = caseSchema.parse({ ...parse(textOf(skill, `${folder}/case.yaml`) ?? ""), ...prompt.fields });
  const graderFiles = pathsUnder("graders").map((file) => {
    const { fields, body } = splitMarkdown(textOf(skill, file) ?? "");
    return { criteria: body, pattern: body, ...fields };
  });
  return {
    name: `${settings.name || path.posix.basename(folder)} ${settings.tags.join(" ")}`,
    category: "",
    prompt: prompt.body || (settings.execution?.prompt ?? ""),
    expected_output: "",
    expectations: [...settings.graders, ...graderFiles].flatMap(expectationsOf),
    assertions: [],
    files: settings.context?.add_dirs.flatMap(pathsUnder) ?? [],
  };
}

/** Every case below evals/, as an entry of evals.json would state it. Null stands for one that cannot be used. */
export function readPluginEvals(skill: SkillFiles): (EvalEntry | null)[] {
  const folders = new Set(
    skill.texts.filter((file) => CASE_FILE.test(file.path)).map((file) => path.posix.dirname(file.path)),
  );
  // Whatever lies inside a case belongs to it, even a prompt.md.
  const cases = [...folders].filter((folder) => ![...folders].some((outer) => folder.startsWith(`${outer}/`)));
  return cases.map((folder) => {
    try {
      return readCase(skill, folder);
    } catch {
      return null;
    }
  });
}
