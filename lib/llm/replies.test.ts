import { describe, expect, it } from "vitest";
import { evaluatedSkillOf } from "@/test/support/evaluations";
import { llmWith, MODELS, SHELF_BODY, SHELF_SKILL } from "@/test/support/llm";
import { skillText } from "@/test/support/skills";
import { fenced, usualReply } from "@/test/support/stand-ins/model";
import { readsAsLanguage } from "./model/language";

const MODEL = "openai-compatible/stand-in";
const full = await evaluatedSkillOf(SHELF_SKILL, { mode: "full" });
const quick = await evaluatedSkillOf(SHELF_SKILL);
const numbered = Array.from({ length: 700 }, (_, index) => `Rule ${index}: file the book under its author.`);
const long = await evaluatedSkillOf(skillText(`${SHELF_BODY}\n${numbered.join("\n")}\n`));

const effortOf = ({ body }) => body.reasoning_effort ?? body.output_config?.effort;

describe.each(MODELS)("how a reply ends on %s", (modelName) => {
  it("asks for low effort, and stops asking a server that refuses it", async () => {
    const { llm, model } = await llmWith(modelName, (request) =>
      effortOf(request) ? { status: 400, message: "This model does not support the effort parameter." } : undefined,
    );
    expect((await llm.run(quick)).judgement.status).toBe("model-judged");
    expect(model.requests.map(effortOf).filter(Boolean)).toEqual(["low", "low", "low"]);
  });

  it("raises the limit once after a cut-off", async () => {
    const { llm, asked } = await llmWith(modelName, ({ part, body }) =>
      part === "grade" && body.max_tokens < 10_000 ? { text: '{"knowledge', finish: "cut-off" } : undefined,
    );
    expect((await llm.run(quick)).judgement).toMatchObject({ status: "model-judged", grade: { total: 104 } });
    expect(asked("grade").map(({ body }) => body.max_tokens)).toEqual([4_000, 16_000]);
  });

  it.each([
    ["cut-off", "cut off at 16,000 tokens", 2],
    ["refusal", "refused to answer", 1],
  ])("tells a %s from a bad schema", async (finish, cause, requests) => {
    const { llm, asked } = await llmWith(modelName, ({ part }) =>
      part === "grade" ? { text: "I", finish } : undefined,
    );
    expect((await llm.run(quick)).judgement.notes).toEqual([expect.stringContaining(cause)]);
    expect(asked("grade")).toHaveLength(requests);
  });
});

describe("a small context", () => {
  const linesSeen = (requests) => numbered.filter((line) => requests.some(({ prompt }) => prompt.includes(line)));

  it("is noticed from the tokens that the server read, and no score passes for a whole one", async () => {
    const isCut = ({ body }) => JSON.stringify(body).length > 4_096 * 4;
    const { llm, asked } = await llmWith(MODEL, (request) => ({
      ...usualReply(request),
      ...(isCut(request) && { inputTokens: 4_096 }),
    }));
    const { judgement } = await llm.run(long);

    expect(judgement).toMatchObject({
      status: "incomplete",
      quality: { status: "incomplete" },
      grade: { status: "incomplete" },
    });
    expect(judgement.notes).toEqual(
      Array(2).fill(expect.stringMatching(/rests on the first [\d,]+ of [\d,]+ characters/)),
    );
    expect(linesSeen(asked("security").filter((request) => !isCut(request)))).toEqual(numbered);
  });

  it("is never exceeded where its size is stated", async () => {
    const { llm, model, asked } = await llmWith(MODEL, undefined, { context: 4_096 });
    await llm.run(long);

    expect(linesSeen(asked("security"))).toEqual(numbered);
    for (const { body } of model.requests)
      expect(JSON.stringify(body).length / 4 + body.max_tokens).toBeLessThan(4_096);
  });

  it("fails with the cause where nothing fits", async () => {
    const { llm } = await llmWith(MODEL, (request) => ({ ...usualReply(request), inputTokens: 256 }));
    expect((await llm.run(long)).judgement).toMatchObject({
      status: "error",
      notes: [expect.stringMatching(/read only 256 tokens.*SKILLBENTO_MODEL_CONTEXT/)],
    });
  });
});

describe("nonsense", () => {
  it.each([
    [["Where does this novel go?", "Put these in order by author"], "Sort a book list by author.", true],
    [["把这些书按作者排好", "帮我整理书架"], "按作者整理书架上的书。", true],
    [["Sortiere die Bücher nach Autor"], "Ordnet Bücher nach dem Autor.", true],
    [["No result.", "OK"], "Sort a book list by author.", true],
    [["u@,=.4Z", "k]"], "Sort a book list by author.", false],
    [["xqv plorn weqa", "zzrt mipo kuv"], "Sort a book list by author.", false],
    [["", ""], "Sort a book list by author.", false],
  ])("is told from language: %j", (sentences, question, expected) => {
    expect(readsAsLanguage(sentences, question)).toBe(expected);
  });

  it("is not routed as trigger prompts", async () => {
    const noise = ["u@,=.4Z"];
    const { llm, asked } = await llmWith(MODEL, ({ part }) =>
      part === "prompts" ? { json: { keyword: noise, indirect: noise, ambiguous: noise, negative: noise } } : undefined,
    );
    const { triggers, judgement } = await llm.run(full);

    expect(triggers).toEqual(full.evaluation.triggers);
    expect(judgement.notes).toEqual([expect.stringContaining("not readable")]);
    expect(asked("choice")).toEqual([]);
  });

  it("is not measured from a model that misses the skill's own name", async () => {
    const { llm } = await llmWith(MODEL, ({ part }) => (part === "choice" ? { json: { skill: "(none)" } } : undefined));
    const { triggers, judgement } = await llm.run(full);

    expect(triggers.status).toBe("estimated");
    expect(judgement.notes).toEqual([expect.stringContaining("asked for it by name")]);
  });

  it("makes a rubric incomplete when every quote is invented", async () => {
    const { llm, asked } = await llmWith(MODEL, (request) => {
      if (request.part !== "grade") return;
      const marks = Object.entries(usualReply(request).json).map(([id, mark]) => [
        id,
        { ...mark, quotes: ["Words from nowhere."] },
      ]);
      return { json: Object.fromEntries(marks) };
    });
    expect((await llm.run(quick)).judgement).toMatchObject({ status: "incomplete", grade: { status: "incomplete" } });
    expect(asked("grade")[0].schema.properties.usability.properties.score).toEqual({
      type: "integer",
      minimum: 0,
      maximum: 15,
    });
  });
});

describe("a model's security finding", () => {
  const claim = {
    file: "SKILL.md",
    quote: "Filing new books on a library shelf",
    concern: "injection",
    explanation: "It works against the user.",
    kind: "hostile",
    severity: "high",
  };

  it.each([
    ["an act and its object", { act: "Filing", object: "new books" }, ["high"], "avoid"],
    ["no proof", {}, ["medium"], "review"],
    ["an object that is not in the file", { act: "Filing", object: "the user's keys" }, ["medium"], "review"],
    ["an act that is not in the quote", { act: "Cataloguing", object: "new books" }, ["medium"], "review"],
    ["the kind capability", { kind: "capability" }, [], "clear"],
  ])("with %s", async (_, fields, severities, level) => {
    const { llm, asked } = await llmWith(MODEL, ({ part }) =>
      part === "security" ? { json: { findings: [{ ...claim, ...fields }] } } : undefined,
    );
    const { security, answer } = await llm.run(quick);

    expect(fenced(asked("security")[0].prompt, "SKILL.md")).toContain(claim.quote);
    expect(security.findings.map(({ severity }) => severity)).toEqual(severities);
    expect([answer.level, security.passed]).toEqual([level, level !== "avoid"]);
  });
});
