import { expect, it } from "vitest";
import { maskSecrets, secretsIn } from "./mask";

const RANDOM = ["Zq8Lm3Vt7Rk2", "Wn9Xb4Hc6Jd1", "Fg5Sp0YuTeAo"].join("");

it.each([
  ["token ", `ghp_${RANDOM}`, "."],
  ["", `AKIA${RANDOM.slice(0, 16).toUpperCase()}`, ""],
  ["KEY=", `sk-ant-api03-${RANDOM}`, ""],
  ['"dbPassword": "', RANDOM.slice(0, 14), '"'],
  ["api_key: ", RANDOM, ""],
  ["postgres://shelf:", RANDOM.slice(0, 12), "@db.invalid/books"],
  ["Authorization: Bearer ", RANDOM, ""],
])("masks %s…", (before, secret, after) => {
  expect(maskSecrets(before + secret + after)).toBe(`${before}[masked]${after}`);
  expect(secretsIn(before + secret + after)).toEqual([secret]);
});

it("masks a private key line by line", () => {
  const [begin, end] = ["BEGIN", "END"].map((word) => `-----${word} PRIVATE KEY-----`);
  expect(maskSecrets([begin, RANDOM + RANDOM, RANDOM, "Qw==", end, "after"].join("\n")).split("\n")).toEqual([
    begin,
    "[masked]",
    "[masked]",
    "[masked]",
    end,
    "after",
  ]);
});

it.each([
  "api_key = os.environ['API_KEY']",
  "password: your-password-1",
  `ghp_${"x".repeat(36)}`,
  "token: ${{ secrets.TOKEN_2 }}",
  "max_token: 40000000",
  "secret: projects/shelf-1/secrets/db",
])("leaves %s alone", (text) => expect(maskSecrets(text)).toBe(text));
