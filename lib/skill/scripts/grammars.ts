import type { Parser } from "web-tree-sitter";

export type Grammar = "python" | "bash" | "javascript" | "typescript" | "tsx";

/** Gives the parser for a grammar, loading it on first use. */
export type GrammarLoader = (grammar: Grammar) => Promise<Parser>;

let runtime: Promise<typeof import("web-tree-sitter")> | undefined;

/** Imported late, so that a skill without code never pays for the runtime. */
async function startRuntime(): Promise<typeof import("web-tree-sitter")> {
  const treeSitter = await import("web-tree-sitter");
  await treeSitter.Parser.init();
  return treeSitter;
}

/** `read` gives the bytes of a file such as `tree-sitter-python.wasm`. */
export function createGrammarLoader(read: (fileName: string) => Promise<Uint8Array>): GrammarLoader {
  const parsers = new Map<Grammar, Promise<Parser>>();
  // The runtime links each grammar into one shared table, which two loads at once would corrupt.
  let lastLoad: Promise<unknown> = Promise.resolve();

  async function load(grammar: Grammar, previous: Promise<unknown>): Promise<Parser> {
    const [treeSitter, bytes] = await Promise.all([
      (runtime ??= startRuntime()),
      read(`tree-sitter-${grammar}.wasm`),
      previous,
    ]);
    return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(bytes));
  }

  return (grammar) => {
    let parser = parsers.get(grammar);
    if (!parser) {
      parser = load(grammar, lastLoad);
      parsers.set(grammar, parser);
      lastLoad = parser.catch(() => parsers.delete(grammar));
    }
    return parser;
  };
}
