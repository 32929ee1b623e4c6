/** V8 takes seconds of processor time to optimise the grammars, gains next to nothing, and holds up the exit meanwhile. */
const GRAMMAR_FLAGS = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

/** Node 20 has no mid-tier compiler, so it does best to optimise later and to inline less. */
const NODE_20_FLAGS = ["--interrupt-budget=500000", "--max-inlined-bytecode-size-cumulative=300"];

/** A command is soon done, and would otherwise spend much of its time optimising code that it has finished with. */
export const SHORT_RUN_FLAGS = [...GRAMMAR_FLAGS, ...(process.versions.node.startsWith("20.") ? NODE_20_FLAGS : [])];
