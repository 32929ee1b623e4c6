import { expect, it } from "vitest";
import { evaluationOf } from "@/test/support/evaluations";
import { skillText } from "@/test/support/skills";

const SOUND = skillText();
const notLoading = ({ clients }) =>
  Object.fromEntries(clients.filter(({ loads }) => loads !== "yes").map(({ id, loads }) => [id, loads]));

it.each([
  ["a sound skill", SOUND, {}],
  ["a field outside the specification", SOUND.replace("name:", "model: small\nname:"), { "claude-ai": "no" }],
  ["an unquoted colon", skillText(undefined, { description: "Sorts books: by author." }), { "claude-ai": "no" }],
  ["a byte order mark", `\ufeff${SOUND}`, { "claude-ai": "no", codex: "no", "gemini-cli": "no" }],
  ["a space after the opening", SOUND.replace("---", "--- "), { "claude-ai": "no", "gemini-cli": "no" }],
  [
    "a name with capitals",
    skillText(undefined, { name: "Sample_Skill" }),
    { "claude-ai": "no", copilot: "no", cursor: "partly" },
  ],
  [
    "no frontmatter",
    "# Steps\n\nSort the books.\n",
    {
      "claude-code": "partly",
      "claude-ai": "no",
      codex: "no",
      copilot: "partly",
      cursor: "partly",
      "gemini-cli": "no",
    },
  ],
])("says which clients mind %s", async (_, text, expected) => {
  const evaluation = await evaluationOf({ "SKILL.md": text });
  expect(evaluation.clients).toHaveLength(6);
  expect(notLoading(evaluation)).toEqual(expected);
});

it("gives the line that a client minds", async () => {
  const { clients } = await evaluationOf({ "SKILL.md": SOUND.replace("description:", "model: small\ndescription:") });
  expect(clients.find(({ id }) => id === "claude-ai").reasons).toMatchObject([{ file: "SKILL.md", line: 3 }]);
});
