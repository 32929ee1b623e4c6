import { expect, it } from "vitest";
import { scrubSecrets } from "./scrub";

const SECRET = ["q7Lm2", "Xv9Tb4", "Rk8Wz1", "Hd5Np3"].join("");

it("masks a secret whole, cut at either end, and at any depth", () => {
  const data = {
    quote: `key=${SECRET};`,
    nested: [{ text: `${SECRET.slice(0, 14)}…` }, `…${SECRET.slice(-12)} and ${SECRET}`],
    line: 3,
  };
  expect(scrubSecrets(data, [SECRET])).toEqual({
    quote: "key=[masked];",
    nested: [{ text: "[masked]…" }, "…[masked] and [masked]"],
    line: 3,
  });
});

it("leaves our own ids alone, whatever a skill uses as its password", () => {
  expect(scrubSecrets({ status: "model-judged", quote: "model-judged" }, ["model-judged"])).toEqual({
    status: "model-judged",
    quote: "[masked]",
  });
});
