import { expect, it } from "vitest";
import { zipOf } from "@/test/support/archives";
import { readZip } from "./read-zip";

const CENTRAL_ENTRY = "PK\x01\x02";
const namesIn = async (zip) => [...(await readZip(zip)).entries.keys()];

it("reads the unflagged, decomposed UTF-8 names that Finder writes", async () => {
  const zip = zipOf({ ["maré.md".normalize("NFD")]: "" });
  zip.writeUInt16LE(0, zip.indexOf(CENTRAL_ENTRY) + 8);
  expect(await namesIn(zip)).toEqual(["maré.md".normalize("NFC")]);
});

it("reads the code page and backslashes of a zip made on Windows", async () => {
  const zip = zipOf({ "notes\\mar?.md": "" });
  zip[zip.indexOf(CENTRAL_ENTRY) + 5] = 0;
  zip[zip.lastIndexOf("?.md")] = 0x82;
  expect(await namesIn(zip)).toEqual(["notes/maré.md"]);
});
