import type { Node, Tree } from "web-tree-sitter";
import { discardRuntime, type Grammar, type GrammarLoader } from "./grammars";
import { parseScript } from "./parse-script";

/** The syntax trees of one skill. A script is parsed once, however many checks read it. */
export interface SyntaxTrees {
  /** Hands the source's root to `reader`, which must keep no node. Null when it is too costly to parse or too deep to walk. */
  read<Result>(grammar: Grammar, source: string, reader: (root: Node) => Result): Promise<Result | null>;
  /** As `read`, for several sources at once. A root is null where its tree could not be had or kept. */
  readTogether(
    sources: { grammar: Grammar; source: string }[],
    reader: (roots: (Node | null)[]) => void,
  ): Promise<void>;
}

/** A tree takes forty times the memory of its source. Sources past this total are parsed anew for each reader. */
const KEPT_CHARACTERS = 1_000_000;

/** Trees live outside the reach of the garbage collector, so they are freed when `work` ends. */
export async function withSyntaxTrees<Outcome>(
  grammars: GrammarLoader,
  work: (trees: SyntaxTrees) => Promise<Outcome>,
): Promise<Outcome> {
  const kept = new Map<string, Tree | null>();
  let room = KEPT_CHARACTERS;

  async function read<Result>(
    grammar: Grammar,
    source: string,
    reader: (root: Node) => Result,
  ): Promise<Result | null> {
    const parser = await grammars(grammar);
    const key = `${grammar}\n${source}`;
    let tree = kept.get(key);
    try {
      if (tree === undefined) {
        tree = parseScript(parser, source);
        if (source.length <= room) {
          kept.set(key, tree);
          room -= source.length;
        }
      }
      return tree && reader(tree.rootNode);
    } catch (error) {
      if (error instanceof RangeError && tree) return null;
      if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
      // The runtime is out of memory, and its trees go with it.
      tree = null;
      kept.clear();
      discardRuntime();
      return null;
    } finally {
      if (!kept.has(key)) tree?.delete();
    }
  }

  const readTogether: SyntaxTrees["readTogether"] = async (sources, reader) => {
    for (const { grammar, source } of sources) if (source.length <= room) await read(grammar, source, () => null);
    try {
      reader(sources.map(({ grammar, source }) => kept.get(`${grammar}\n${source}`)?.rootNode ?? null));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  };

  try {
    return await work({ read, readTogether });
  } finally {
    for (const tree of kept.values()) tree?.delete();
  }
}
