import { expect, it } from "vitest";
import { safePath } from "./paths";

it.each([
  ["../notes.md", /outside its folder/],
  ["notes\0.md", /NUL character/],
])("says what is wrong with the path %j", (path, cause) => {
  expect(() => safePath(path)).toThrow(cause);
});
