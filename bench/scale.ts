// npm run bench:scale -- <corpus>
// Time and peak memory of the built command as one skill, and then a collection, grows tenfold.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { BIN } from "@/test/support/built-server";
import { readCorpus } from "./support/corpus";
import { watchMemory } from "./support/process-memory";
import { describeMachine, millisecondsFor } from "./support/timing";

const corpus = readCorpus(process.argv[2]).map(({ content }) => content);
const root = mkdtempSync(path.join(tmpdir(), "skillbento-scale-"));

function write(file: string, data: string | Uint8Array): void {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), data);
}

async function measure(label: string, command: string, folder: string): Promise<void> {
  const parameters = [BIN, command, path.join(root, folder), "--offline", "--format", "json"];
  const child = spawn(process.execPath, parameters, { stdio: ["ignore", "pipe", "pipe"] });
  const peakMemory = watchMemory(child.pid);
  child.stdout.resume();
  const messages = child.stderr.toArray();
  const seconds = (await millisecondsFor(() => once(child, "close"))) / 1_000;
  const stderr = (await messages).join("");
  if (child.exitCode !== 0 && child.exitCode !== 1) throw new Error(`${label} could not run: ${stderr}`);
  console.log(`${label.padEnd(24)} ${seconds.toFixed(2).padStart(6)} s ${String(peakMemory()).padStart(5)} MB`);
}

const mainTexts = corpus.map(({ files, mainFile }) =>
  Buffer.from(files.find((file) => file.path === mainFile)?.bytes ?? []).toString(),
);

try {
  console.log(describeMachine());
  for (const parts of [1, 10, 100]) {
    const text = mainTexts.slice(0, parts).join("\n");
    write(`skill-${parts}/SKILL.md`, text);
    await measure(`One SKILL.md of ${Math.round(Buffer.byteLength(text) / 1_000)} kB`, "check", `skill-${parts}`);
  }
  for (const size of [50, 500, 5_000]) {
    for (let index = 0; index < size; index++) {
      const { files = [], mainFile } = corpus[index % corpus.length] ?? {};
      for (const { path: file, bytes } of files.filter((each) => !/\/skill\.md$/i.test(each.path))) {
        // Each copy differs, so that none can reuse another's analysis.
        write(
          `all-${size}/skill-${index}/${file}`,
          file === mainFile ? `${Buffer.from(bytes).toString()}\nCopy ${index}.\n` : bytes,
        );
      }
    }
    await measure(`${size} skills`, "audit", `all-${size}`);
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
