import { setFlagsFromString } from "node:v8";
import type { Parser } from "web-tree-sitter";

export type Grammar = "python" | "bash" | "javascript" | "typescript" | "tsx";

/** Gives the parser for a grammar, loading it on first use. */
export type GrammarLoader = (grammar: Grammar) => Promise<Parser>;

type TreeSitter = typeof import("web-tree-sitter");

let runtime: Promise<TreeSitter> | undefined;

/** Imported late, so that a skill without code never pays for the runtime. */
async function startRuntime(): Promise<TreeSitter> {
  const treeSitter = await import("web-tree-sitter");
  await treeSitter.Parser.init();
  return treeSitter;
}

/**
 * A grammar's lexer is one enormous function. V8 takes a second of CPU to optimise it, gains next to nothing, and
 * holds up the process's exit meanwhile. A module keeps the settings that it was compiled under, so the runtime,
 * which does gain, is still optimised.
 */
function compileUnoptimised(bytes: Uint8Array): WebAssembly.Module {
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
  try {
    return new WebAssembly.Module(bytes as Uint8Array<ArrayBuffer>);
  } finally {
    setFlagsFromString("--wasm-dynamic-tiering");
  }
}

/** `read` gives the bytes of a file such as `tree-sitter-python.wasm`. */
export function createGrammarLoader(read: (fileName: string) => Promise<Uint8Array>): GrammarLoader {
  const parsers = new Map<Grammar, Promise<Parser>>();

  async function load(grammar: Grammar): Promise<Parser> {
    const [treeSitter, bytes] = await Promise.all([(runtime ??= startRuntime()), read(`tree-sitter-${grammar}.wasm`)]);
    return new treeSitter.Parser().setLanguage(treeSitter.Language.loadSync(compileUnoptimised(bytes)));
  }

  return (grammar) => {
    let parser = parsers.get(grammar);
    if (!parser) {
      parser = load(grammar);
      parsers.set(grammar, parser);
      parser.catch(() => parsers.delete(grammar));
    }
    return parser;
  };
}
