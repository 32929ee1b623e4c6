// Joins the library's types into one file, since the source's `@/` paths mean nothing in another project.
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { fromRoot } from "./setup.mjs";

const plugin = dts({ tsconfig: fromRoot("tsconfig.json"), compilerOptions: { incremental: false } });
const types = await rollup({ input: fromRoot("lib/index.ts"), external: /^node:/, plugins: [plugin] });
await types.write({ file: fromRoot("dist", "index.d.mts") });
