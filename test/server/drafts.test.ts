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
