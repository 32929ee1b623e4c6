import { expect, it } from "vitest";
import { createLog } from "./log";
import { readSettings } from "./settings";

it("writes JSON lines with no secret, wherever one turns up", () => {
  const secrets = ['model"key-value', "github-token-value", "operator-token-value", "database-password"];
  const settings = readSettings({
    SKILLBENTO_MODEL: "anthropic/some-model",
    SKILLBENTO_MODEL_KEY: secrets[0],
    SKILLBENTO_GITHUB_TOKEN: secrets[1],
    SKILLBENTO_OPERATOR_TOKEN: secrets[2],
    DATABASE_URL: `postgres://user:${secrets[3]}@db.invalid/x`,
  });
  const lines: string[] = [];
  const error = new Error(`refused ${secrets.join(" ")}`, { cause: new Error("https://me:pasted@git.invalid/a") });
  Object.assign(error, { code: "E1", requestBody: "a stranger's skill" });
  createLog(settings, { write: (line) => lines.push(line) }).error({ err: error }, `with ${secrets[1]}`);

  expect(lines).toHaveLength(1);
  expect(lines[0]).not.toMatch(/-value|password|pasted|stranger/);
  expect(JSON.parse(lines[0])).toMatchObject({
    level: "error",
    msg: "with [secret]",
    err: { code: "E1", cause: "https://[secret]@git.invalid/a" },
  });
});
