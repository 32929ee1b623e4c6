import nextVitals from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

/** A folder of lib/ may import only from the rows above its own. */
const LAYERS = [
  ["model", "text"],
  ["capacity", "net", "skill", "examples"],
  ["references"],
  ["sources", "checks", "security", "skilltester"],
  ["scoring"],
  ["bento", "plugins"],
  ["audit"],
  ["export"],
  ["policy"],
  ["llm", "engine"],
  ["store"],
  ["server"],
  ["cli"],
];
const PURE_FOLDERS = [
  "model",
  "text",
  "skill",
  "references",
  "examples",
  "checks",
  "security",
  "scoring",
  "bento",
  "plugins",
  "audit",
];
const ALL_FOLDERS = LAYERS.flat();
const TESTS = ["**/*.test.{ts,tsx}", "test/**", "e2e/**"];

const importsOf = (folders, message) => ({
  regex: `^(?:@/lib/|(?:\\.\\./)+(?:lib/)?)(?:${folders.join("|")})/`,
  message,
});
const NO_REACT = {
  regex: "^(?:react|react-dom|@/components|@/app)(?:/|$)",
  message: "Nothing in lib imports React or a page.",
};
const NO_NEXT = { regex: "^next(?:/|$)", message: "Only lib/server imports Next.js." };
const NO_IO = {
  regex:
    "^(?:(?:node:)?(?:fs|net|https?|dns|child_process|worker_threads|os)|undici|@/lib/(?:net|sources|skilltester))(?:/|$)",
  message: "This folder does no I/O.",
};

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    const forbidden = LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [
      ...(forbidden.length > 0 ? [importsOf(forbidden, "Imports run one way: see docs/architecture.md.")] : []),
      NO_REACT,
      ...(folder === "server" ? [] : [NO_NEXT]),
      ...(PURE_FOLDERS.includes(folder) ? [NO_IO] : []),
    ];
    return { files: [`lib/${folder}/**`], ignores: TESTS, rules: { "no-restricted-imports": ["error", { patterns }] } };
  }),
);

export default defineConfig(
  globalIgnores([".next", "dist", "test-results", "playwright-report", "next-env.d.ts"]),
  nextVitals,
  typescript.configs.recommended,
  {
    rules: {
      // Plain links and images keep the router's prefetching and the image optimiser out of every page.
      "@next/next/no-html-link-for-pages": "off",
      "@next/next/no-img-element": "off",
      "react/no-danger": "error",
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  { files: TESTS, rules: { "@typescript-eslint/no-explicit-any": "off" } },
  layerRules,
  {
    files: ["components/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: `^(?:@/|(?:\\.\\./)+)lib/(?:${ALL_FOLDERS.filter((folder) => folder !== "model" && folder !== "bento").join("|")})/`,
              message: "Components take their data from lib/model and lib/bento only.",
            },
          ],
        },
      ],
    },
  },
);
