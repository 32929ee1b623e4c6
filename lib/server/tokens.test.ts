import { expect, it } from "vitest";
import { readSettings } from "./settings";
import { modelAccess } from "./tokens";

it.each([
  [{}, "open"],
  [{ HOST: "::1", SKILLBENTO_PUBLIC_URL: "http://localhost:3000" }, "open"],
  [{ HOST: "0.0.0.0" }, "closed"],
  [{ SKILLBENTO_PUBLIC_URL: "https://skills.invalid" }, "closed"],
  [{ SKILLBENTO_ALLOWED_HOSTS: "127.0.0.1.skills.invalid" }, "closed"],
  [{ SKILLBENTO_TRUSTED_PROXIES: "127.0.0.1" }, "closed"],
  [{ SKILLBENTO_OPERATOR_TOKEN: "operator-token-value" }, "token"],
])("with %j, model work is %s", (env, access) => {
  expect(modelAccess(readSettings(env))).toBe(access);
});
