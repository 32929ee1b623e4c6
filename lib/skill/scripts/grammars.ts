import { createRequire } from "node:module";
import type { Language, Parser } from "web-tree-sitter";

export type Grammar = "python" | "bash" | "javascript" | "typescript" | "tsx";

/** Gives the parser for a grammar, loading it on first use. */
export type GrammarLoader = (grammar: Grammar) => Promise<Parser>;

type TreeSitter = { Parser: typeof Parser; Language: typeof Language };

interface Runtime {
  treeSitter: TreeSitter;
  parsers: Map<Grammar, Promise<Parser>>;
}

/** In pages of 64 kB: 32 MB at first, and 512 MB at most. */
const MEMORY = { initial: 512, maximum: 8_192 };

let runtime: Promise<Runtime> | undefined;

/** Loaded late, so that a skill without code never pays for it, and outside the module cache, so that it can be replaced. */
async function startRuntime(): Promise<Runtime> {
  const load = createRequire(import.meta.url);
  const treeSitter = load("web-tree-sitter") as TreeSitter;
  delete load.cache[load.resolve("web-tree-sitter")];
  await treeSitter.Parser.init({ wasmMemory: new WebAssembly.Memory(MEMORY), printErr: () => undefined });
  return { treeSitter, parsers: new Map() };
}

/** A runtime that has run out of memory cannot be used again. The next parser comes from a new one. */
export function discardRuntime(): void {
  runtime = undefined;
}

/** `read` gives the bytes of a file such as `tree-sitter-python.wasm`. */
export function createGrammarLoader(read: (fileName: string) => Promise<Uint8Array>): GrammarLoader {
  async function load({ Parser, Language }: TreeSitter, grammar: Grammar): Promise<Parser> {
    const bytes = await read(`tree-sitter-${grammar}.wasm`);
    return new Parser().setLanguage(await Language.load(bytes));
  }

  return async (grammar) => {
    const { treeSitter, parsers } = await (runtime ??= startRuntime());
    let parser = parsers.get(grammar);
    if (!parser) {
      parser = load(treeSitter, grammar);
      parsers.set(grammar, parser);
      parser.catch(() => parsers.delete(grammar));
    }
    return parser;
  };
}
