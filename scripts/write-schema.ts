// Writes skillbento.schema.json from the schema that reads the rules. A test fails when the two differ.
import { writeFileSync } from "node:fs";
import { rulesJsonSchema } from "@/lib/policy/rules-schema";

writeFileSync(new URL("../skillbento.schema.json", import.meta.url), `${JSON.stringify(rulesJsonSchema(), null, 2)}\n`);
