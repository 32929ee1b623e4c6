import { isAbsolute } from "node:path";
import { expect, it } from "vitest";
import { readSettings } from "./settings";

it("needs no setting, and treats an empty one as unset", () => {
  const settings = readSettings({ PORT: "", DATABASE_URL: " ", SKILLBENTO_MODEL: "" });
  expect(settings).toEqual(readSettings({}));
  expect(settings).toMatchObject({ host: "127.0.0.1", port: 3000, offline: false, rateLimit: 120, model: undefined });
  expect(isAbsolute(settings.dataDir)).toBe(true);
});

it("tidies what it reads", () => {
  const settings = readSettings({
    SKILLBENTO_PUBLIC_URL: "https://Skills.invalid/",
    SKILLBENTO_DATA_DIR: "data",
    SKILLBENTO_OFFLINE: "TRUE",
    SKILLBENTO_RATE_LIMIT: "0",
    SKILLBENTO_RETENTION_DAYS: "0",
    SKILLBENTO_TRUSTED_PROXIES: "10.0.0.0/8, ::1",
    SKILLBENTO_MODEL: "openai-compatible/acme/small:7b",
    SKILLBENTO_MODEL_URL: "http://127.0.0.1:1/v1/",
  });
  expect(settings).toMatchObject({
    publicUrl: "https://skills.invalid",
    offline: true,
    rateLimit: 0,
    retentionDays: undefined,
    trustedProxies: ["10.0.0.0/8", "::1"],
    model: { model: "openai-compatible/acme/small:7b", url: "http://127.0.0.1:1/v1" },
  });
  expect(isAbsolute(settings.dataDir)).toBe(true);
});

it.each([
  ["PORT", "70000"],
  ["PORT", "80a"],
  ["SKILLBENTO_RATE_LIMIT", "-7"],
  ["SKILLBENTO_OFFLINE", "maybe"],
  ["SKILLBENTO_PUBLIC_URL", "skills.invalid"],
  ["SKILLBENTO_MIRROR", "ftp://mirror.invalid"],
  ["DATABASE_URL", "mysql://user:hunter2@db.invalid/x"],
  ["SKILLBENTO_TRUSTED_PROXIES", "10.0.0.0/33"],
  ["SKILLBENTO_ALLOWED_HOSTS", "https://skills.invalid"],
  ["SKILLBENTO_MODEL", "some-model"],
  ["SKILLBENTO_MODEL", "openai-compatible/no-address"],
  ["SKILLBENTO_OPERATOR_TOKEN", "short"],
  ["SKILLBENTO_RETENTION_DAYS", "1.5"],
  ["SKILLBENTO_LOG_LEVEL", "loud"],
  ["SKILLBENTO_PATIENCE", "999"],
])("refuses %s=%s by name, without repeating the value", (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(name);
  expect(read).not.toThrow(value);
});
