import { InvalidArgumentError, Option } from "commander";
import { ENVIRONMENTS, MODES, NEEDS, USER_LEVELS } from "@/lib/model/labels";
import type { Environment, Mode, Policy, UserLevel } from "@/lib/model/options";
import { FAIL_ON_LEVELS, type FailOn } from "@/lib/policy/team-rules";

const FORMATS = ["text", "json", "bento", "markdown", "sarif"] as const;
export type Format = (typeof FORMATS)[number];

/** Best first. Wider than the letters that are given, so that any usual one works as a floor. */
export const GRADE_SCALE = ["A+", "A", "A-", "B+", "B", "B-", "C+", "C", "C-", "D+", "D", "D-", "F"];

export interface EvaluationFlags {
  mode?: Mode;
  environment?: Environment;
  policy?: Policy;
  userLevel?: UserLevel;
  strictGates?: boolean;
  pointers?: boolean;
  citationFolder?: string;
  prompt?: string[];
  prompts?: string;
  against?: string;
  lookup?: boolean;
  judge?: boolean;
  offline?: boolean;
  format: Format;
  verbose?: boolean;
  open?: boolean;
  minScore?: number;
  minGrade?: string;
  baseline?: string;
  maxDrop?: number;
  config?: string;
  failOn?: FailOn;
  github: boolean;
}

export interface AuditFlags extends EvaluationFlags {
  installed?: boolean;
  updates?: boolean;
  locked?: boolean;
  lock?: string;
  changedSince?: string;
}

export function amount(value: string): number {
  if (/^\d+(?:\.\d+)?$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a number that is not negative.");
}

function letter(value: string): string {
  if (GRADE_SCALE.includes(value.toUpperCase())) return value.toUpperCase();
  throw new InvalidArgumentError("Give a letter from A to F, such as B or C+.");
}

function policy(value: string): Policy {
  const allowed = value.split(",").map((name) => name.trim());
  if (allowed.some((name) => ![...NEEDS, "none"].includes(name))) {
    throw new InvalidArgumentError(`Give none, or some of ${NEEDS.join(",")}.`);
  }
  const allows = (need: string): boolean => allowed.includes(need);
  return { shell: allows("shell"), files: allows("files"), network: allows("network"), scripts: allows("scripts") };
}

export function offlineOption(): Option {
  return new Option("--offline", "make no outside request");
}

export function skillOption(): Option {
  return new Option("--skill <name>", "choose one of several skills, by name or folder");
}

export function configOption(): Option {
  return new Option("--config <file>", "the team's rules; skillbento.json in the working folder by default");
}

export function failOnOption(): Option {
  return new Option("--fail-on <answer>", "also fail on this answer or a graver one").choices(FAIL_ON_LEVELS);
}

/** What `check`, `compare` and `audit` share. */
export function evaluationOptions(): Option[] {
  const groups = {
    "Evaluation:": [
      new Option("--mode <mode>", "static by default; full with --judge or prompts").choices(MODES),
      new Option("--environment <where>", "coding-agent by default").choices(ENVIRONMENTS),
      new Option("--policy <allowed>", `what an enterprise allows: none, or some of ${NEEDS.join(",")}`).argParser(
        policy,
      ),
      new Option("--user-level <level>", "intermediate by default").choices(USER_LEVELS),
      new Option("--strict-gates", "fail any first- or second-person word in the description"),
      new Option("--pointers", "tell pointer files from prose among the companion files"),
      new Option("--citation-folder <folder>", "where cited documents live; knowledge-base by default"),
      new Option("--prompt <text>", "a request that should trigger the skill; may be repeated").argParser(
        (text, earlier: string[] = []) => [...earlier, text],
      ),
      new Option("--prompts <file>", "trigger prompts, one a line or as JSON"),
      new Option("--against <path>", "a folder of skills that compete for the prompts"),
      new Option("--lookup", "ask SkillTester about local skills too, which discloses their names"),
      new Option("--no-lookup", "never ask SkillTester"),
      new Option("--judge", "also run the model set in SKILLBENTO_MODEL"),
      offlineOption(),
    ],
    "Output:": [
      new Option("--format <format>", "what to print").choices(FORMATS).default("text"),
      new Option("--verbose", "show every finding and reason in text output"),
      new Option("--open", "store the result and show it in the browser"),
    ],
    "Gate:": [
      configOption(),
      failOnOption(),
      new Option("--min-score <points>", "fail under this score, in the chosen mode").argParser(amount),
      new Option("--min-grade <letter>", "fail under this grade").argParser(letter),
      new Option("--baseline <file>", "earlier JSON or SARIF output: only new findings and lower scores fail"),
      new Option("--max-drop <points>", "how far a score may fall below the baseline; 0 by default").argParser(amount),
      new Option("--no-github", "write no annotations or job summary in GitHub Actions"),
    ],
  };
  return Object.entries(groups).flatMap(([title, options]) => options.map((option) => option.helpGroup(title)));
}
