import fc from "fast-check";
import { expect, it } from "vitest";
import { isSkillbentoError } from "@/lib/model/errors";
import { shellCommand } from "./install-command";
import { parseSource } from "./parse-source";
import { isInstallCommand } from "./parse/is-install-command";
import { splitCommands } from "./parse/shell-words";
import { readPaste } from "./pasted-skill";

const PIECES = [
  ...["npx skills add ", "gh skill install ", "/plugin marketplace add ", "/plugin install ", "clawhub install "],
  ...["skillmd add ", "openskills install ", "$skill-installer ", "gemini skills install ", "git clone -b ", "curl "],
  ...["https://", "github.com/", "gitlab.com/", "gist.github.com/", "skills.sh/", "clawhub.ai/", "skillmd.com/skills/"],
  ...["raw.githubusercontent.com/", "site.invalid", "git@", "github:", "gitlab:", "git:", "skills-sh:", "acme/skills"],
  ...[
    "/tree/",
    "/blob/",
    "/-/",
    "/_git/",
    "/.well-known/skills/",
    "SKILL.md",
    ".git",
    ".zip",
    "site/",
    "?path=",
    "main",
  ],
  ...[
    " --skill ",
    " -s ",
    " --path ",
    " --ref ",
    "..",
    "%2e",
    "%2f",
    "%",
    "---\n",
    ..." \n/@#:'\"`\\&|;<>[]()*,=—“。技",
  ],
];
const pasted = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 8 }, fc.string({ unit: "binary", maxLength: 4 })), {
    maxLength: 14,
  })
  .map((pieces) => pieces.join(""));
const name = fc.stringMatching(/^[a-z][a-z0-9]{0,8}-[a-z0-9]{1,8}$/);

function refusalOrResult(read) {
  try {
    return read();
  } catch (error) {
    if (isSkillbentoError(error) && error.status === 422) return null;
    throw error;
  }
}

it("answers any text with a clear refusal or with a source that is safe to build addresses from", () => {
  fc.assert(
    fc.property(pasted, (text) => {
      isInstallCommand(text);
      refusalOrResult(() => readPaste(text));
      const source = refusalOrResult(() => parseSource(text));
      if (!source) return;
      for (const part of [source.owner, source.repo]) expect(part ?? "x").toMatch(/^[\w.-]+(?:\/[\w.-]+)*$/);
      for (const part of [source.owner, source.repo, source.ref, source.path]) {
        expect(part?.split("/") ?? []).not.toContain("..");
      }
      expect(source.path ?? "").not.toMatch(/^\/|\/$/);
      if (source.url)
        expect(new URL(source.url)).toMatchObject({
          protocol: expect.stringMatching(/^https?:$/),
          username: "",
          password: "",
        });
    }),
  );
});

it("reads the same source through any runner, wrapper and debris", () => {
  const runner = fc.constantFrom("", "npx ", "npx -y ", "pnpm dlx ", "bunx ", "sudo -E env A=1 npx ");
  const gap = fc.constantFrom(" ", "  ", "\u00a0", "\t", " \\\n  ", " \u200b");
  const wrapper = fc.constantFrom(
    "@",
    "$ @",
    "`@`",
    "```sh\n@\n```",
    'bash -c "@"',
    "cd x && @ && ls",
    "Run @.",
    "\ufeff@\r\n",
  );
  fc.assert(
    fc.property(name, name, name, runner, gap, wrapper, (owner, repo, skill, before, space, around) => {
      const command = before + ["skills", "add", `${owner}/${repo}`, "--skill", skill].join(space);
      expect(parseSource(around.replace("@", command))).toEqual({ host: "github", owner, repo, skills: [skill] });
    }),
  );
});

it("writes commands whose words read back as they were", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ minLength: 1 }), { minLength: 1, maxLength: 4 }), (words) => {
      const command = shellCommand(...words);
      if (command === undefined) return;
      expect(splitCommands(command)).toEqual([words]);
      expect(command.replace(/'[^']*'/g, "")).not.toMatch(/[$`;()*?~!{}[\]]/);
    }),
  );
});
