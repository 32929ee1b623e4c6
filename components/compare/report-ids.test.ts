import { expect, it } from "vitest";
import { compareLink, idsFrom, reportIdIn } from "./report-ids";

it.each([
  [" https://site.invalid/r/a_b-1?mode=static#share ", "a_b-1"],
  ["/r/abc", "abc"],
  ["https://github.com/r/skills", null],
  ["acme/skills", null],
])("reads %j as the report %j", (text, id) => {
  expect(reportIdIn(text, "site.invalid")).toBe(id);
});

it("reads ids from lists and repeated parameters, once each", () => {
  expect(idsFrom(new URLSearchParams("ids=a, b,,a&ids=c"))).toEqual(["a", "b", "c"]);
});

it("keeps an id from breaking out of the address", () => {
  expect(compareLink(["a&add=x", "b"])).toBe("/compare?ids=a%26add%3Dx,b");
});
