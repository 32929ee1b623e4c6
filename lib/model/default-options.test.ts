import { expect, it } from "vitest";
import { DEFAULT_OPTIONS } from "./default-options";
import { optionsSchema } from "./options";

it("agrees with the schema's defaults", () => {
  expect(DEFAULT_OPTIONS).toStrictEqual(optionsSchema.parse({}));
});
