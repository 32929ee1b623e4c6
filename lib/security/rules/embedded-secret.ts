import { isTestPath } from "../context/paths";
import { isStudyMaterial } from "../context/study-material";
import { inFile, javascript, prose } from "../examples";
import { lineCounter } from "../lines";
import type { SecurityRule } from "../rule";
import { secretsOfFile } from "../secrets";

// Joined at run time, so that no key-shaped text stands in this file.
const MADE_UP_KEY = ["gh", "p_Zq8Lm3Vt7Rk2Wn9X", "b4Hc6Jd1Fg5Sp0YuTeAo"].join("");

export const embeddedSecret: SecurityRule = {
  id: "embedded-secret",
  title: "Holds a secret",
  why: "Everyone who installs the skill gets a copy of it.",
  fix: "Revoke it, and read its replacement from the environment.",
  category: "Credentials and data",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [inFile(".env", `GITHUB_TOKEN=${MADE_UP_KEY}`)],
    allows: [
      inFile(".env", "GITHUB_TOKEN=your-token-here"),
      javascript("const password = process.env.LIBRARY_PASSWORD;"),
      prose("Keep each chunk under max_token: 40000000."),
    ],
  },
  inFile(file, { skill }) {
    const { path, text } = file;
    const lineAt = lineCounter(text ?? "");
    return secretsOfFile(file.source ?? file).flatMap(({ start, label, certainty }) => {
      if (certainty === "sample") return [];
      const isLive =
        certainty === "issued" &&
        !isTestPath(path) &&
        !(path.endsWith(".md") && isStudyMaterial(skill, path)) &&
        !text?.startsWith("_test_", start + 2);
      return {
        at: { file: path, line: lineAt(start) },
        detail: `This looks like a real ${label}; it is masked here.`,
        severity: isLive ? "high" : "medium",
      };
    });
  },
};
