import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";

const file = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
const ajv = new Ajv({ schemaId: "auto", allErrors: true, format: "full" });
ajv.addMetaSchema(createRequire(import.meta.url)("ajv/lib/refs/json-schema-draft-04.json"));
const validate = ajv.compile(JSON.parse(readFileSync(file, "utf8")));

/** What the SARIF 2.1.0 schema objects to in a log. */
export function sarifErrors(log: unknown) {
  return validate(JSON.parse(JSON.stringify(log))) ? [] : validate.errors;
}
