import fc from "fast-check";
import { expect, it } from "vitest";
import { findInstalls } from "./find-installs";

const INSTALL = "skills add acme/skills";
const HARMLESS = [
  "ls -la",
  "echo 'a \"b'",
  `echo "it's (fine"`,
  "x=$(date)",
  "echo a#b",
  "cat <<E\n'\nE\ntrue",
  "(cd x)",
  "echo \\'",
  "echo $((1<<2))",
  "echo $'a\\'b'",
];
const command = fc.constantFrom(...HARMLESS);
const separator = fc.constantFrom("; ", " && ", " || ", "\n", " & ");
const steps = fc.array(fc.tuple(command, separator), { maxLength: 5 }).map((pairs) => pairs.flat().join(""));

it("finds an install among any other commands", () => {
  fc.assert(
    fc.property(steps, separator, steps, (before, between, after) => {
      expect(findInstalls(`${before}npx ${INSTALL}${between}${after}true`)).toEqual([INSTALL]);
    }),
  );
});

it("reads any text, however unbalanced, and invents no install", () => {
  const debris = fc.array(fc.constantFrom(..."\"'`()$\\#|&;<>\n a", "<<E", "\nE\n", "bash -c ", "skills"), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(debris, (pieces) => {
      expect(findInstalls(pieces.join("").replaceAll("a", "b"))).toEqual([]);
    }),
  );
});
