import { onTestFinished } from "vitest";
import { createLlm } from "@/lib/llm/llm";
import { skillText } from "./skills";
import { startModel, type Script } from "./stand-ins/model";

export const MODEL_KEY = ["test", "model", "key", "0123456789"].join("-");

/** Anthropic's library sends a schema as a tool to models that it does not know, and as a format to the others. */
export const MODELS = ["anthropic/stand-in", "anthropic/claude-sonnet-4-5", "openai-compatible/stand-in"];

export const SHELF_DESCRIPTION =
  "Sorts a book list into shelf order by author. Use when cataloguing a library shelf or filing new books.";

export const SHELF_BODY = `# Shelf order

## When to use

- Filing new books on a library shelf
- Cataloguing a donated book list by author

## Steps

Run \`python3 scripts/sort.py <list>\` to put the book list in shelf order.

Never file an author under a particle such as "van",
because readers look under the surname.
`;

export const SHELF_SKILL = {
  "SKILL.md": skillText(SHELF_BODY, { name: "shelf-order", description: SHELF_DESCRIPTION }),
  "scripts/sort.py": 'import sys\n\nprint("shelf order:", *sorted(open(sys.argv[1]).read().split()))\n',
};

/** A model that is a loopback stand-in that lasts for one test. */
export async function llmWith(modelName: string, script?: Script, settings = {}) {
  const model = await startModel(script);
  onTestFinished(model.close);
  const llm = createLlm({ model: modelName, url: model.url, key: MODEL_KEY, offline: true, ...settings });
  const asked = (part: string) => model.requests.filter((request) => request.part === part);
  return { llm, model, asked };
}
