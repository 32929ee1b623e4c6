import { zipSync } from "fflate";
import { describe, expect, it, onTestFinished } from "vitest";
import { skillText } from "@/test/support/skills";
import { startModel, type Script } from "@/test/support/stand-ins/model";
import { startApi } from "./support/api";

const MAIN = skillText("Pull the line through the ring.\n", { name: "mooring" });

describe("unpacking a draft", () => {
  const upload = async (entries, query = "") =>
    (await startApi()).call(`/api/drafts${query}`, { method: "POST", body: zipSync(entries) });

  it("gives every file back byte for byte, with its run bit", async () => {
    const { body } = await upload({
      "mooring/assets/knot.png": Uint8Array.of(0x89, 0x50, 0, 0xff),
      "mooring/scripts/tie.sh": [Buffer.from("\ufeffecho tied\r\n"), { os: 3, attrs: 0o100755 << 16 }],
      "mooring/SKILL.md": Buffer.from(MAIN),
    });
    expect(body).toMatchObject({
      folderName: "mooring",
      files: [
        { path: "SKILL.md", text: MAIN },
        { path: "assets/knot.png", base64: "iVAA/w==" },
        { path: "scripts/tie.sh", text: "\ufeffecho tied\r\n", executable: true },
      ],
    });
  });

  it("offers a choice among several skills", async () => {
    const entries = { "a/SKILL.md": Buffer.from(MAIN), "b/SKILL.md": Buffer.from(skillText()) };
    expect((await upload(entries)).body.error).toMatchObject({ code: "several-skills", skills: { length: 2 } });
    expect((await upload(entries, "?skill=a")).body.files).toMatchObject([{ text: MAIN }]);
  });

  it("fetches nothing", async () => {
    const { status, body } = await (await startApi()).post("/api/drafts", { input: "acme/skills" });
    expect([status, body.error.code]).toEqual([400, "invalid-request"]);
  });
});

describe("a model's rewrite", () => {
  const BROKEN = skillText("Pull the line through the ring.\nSee [the knots](knots.md).\n", { name: "mooring" });
  const edit = (find: string, replace: string) => ({ json: { edits: [{ find, replace }] } });

  async function rewrite(script: Script, text = BROKEN, env = {}) {
    const model = await startModel(script);
    onTestFinished(model.close);
    const api = await startApi({
      SKILLBENTO_MODEL: "openai-compatible/stand-in",
      SKILLBENTO_MODEL_URL: model.url,
      ...env,
    });
    const files = [{ path: "SKILL.md", text: text.replace("name: mooring", "name: Mooring") }];
    const { evaluation } = (await api.post("/api/evaluate", { files })).body;
    const [{ rule }] = evaluation.gates.results.flatMap(({ failures }) => failures);
    return { model, ...(await api.post(`/api/drafts/rewrite?fix=${rule}`, { files })) };
  }

  it("comes as a diff, and keeps line endings and the secrets that the model never saw", async () => {
    const secret = `ghp_${"a1B2c3".repeat(6)}`;
    const text = `${BROKEN}Token: ${secret}\n`.replaceAll("\n", "\r\n");
    const { body, model } = await rewrite(() => edit("---\nname: Mooring", "---\nname: mooring"), text);

    expect(body).toMatchObject({
      path: "SKILL.md",
      text,
      clearsFix: true,
      diff: expect.stringContaining("+name: mooring"),
    });
    expect(JSON.stringify(model.requests)).not.toContain(secret);
  });

  it.each([
    ["leaves the fault", edit("Pull the line", "Haul the line"), "does not make the fix"],
    ["edits text that is not there", edit("name: Berthing", "name: mooring"), "exactly once"],
    ["adds a finding", edit("name: Mooring", "name: mooring\nname: mooring"), "adds a finding"],
  ])("is not shown when it %s, though the model is told why once", async (_, reply, cause) => {
    const { status, body, model } = await rewrite(() => reply);
    expect([status, body.error.message]).toEqual([422, expect.stringContaining(cause)]);
    expect(model.requests.map(({ prompt }) => prompt.includes(cause))).toEqual([false, true]);
  });

  it("needs the operator's token where there is one", async () => {
    const { status, model } = await rewrite(() => undefined, BROKEN, {
      SKILLBENTO_OPERATOR_TOKEN: "operator-token-value",
    });
    expect([status, model.requests]).toEqual([401, []]);
  });
});
