import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { BIN } from "./built-server";
import { PATIENCE } from "./patience";

type Files = Record<string, string | Uint8Array>;

interface RunOptions {
  env?: Record<string, string>;
  input?: string | Uint8Array;
  /** A folder within the workspace. */
  cwd?: string;
}

/** A throw-away folder, with a home folder and a database of its own, in which the built command runs offline. */
export function createWorkspace(files: Files = {}) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "skillbento-cli-")));
  const [folder, home, dataDir] = ["work", "home", "data"].map((name) => path.join(root, name));
  [folder, home].forEach((made) => mkdirSync(made));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  function write(added: Files, base = folder) {
    for (const [file, content] of Object.entries(added)) {
      mkdirSync(path.dirname(path.join(base, file)), { recursive: true });
      writeFileSync(path.join(base, file), content);
    }
  }

  const environment = (env: RunOptions["env"] = {}) => ({
    NODE_ENV: "production" as const,
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    PORT: "0",
    BROWSER: "none",
    SKILLBENTO_DATA_DIR: dataDir,
    SKILLBENTO_OFFLINE: env.SKILLBENTO_MIRROR ? "0" : "1",
    SKILLBENTO_PATIENCE: String(PATIENCE),
    ...env,
  });

  function startProgram([program, ...words]: string[], { env, input = "", cwd = "" }: RunOptions = {}) {
    const child = spawn(program, words, { cwd: path.join(folder, cwd), env: environment(env) });
    onTestFinished(() => void child.kill());
    const output = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
    child.stdin.on("error", () => undefined).end(input);
    const ended = once(child, "close").then(([code]) => ({ code, ...output, json: () => JSON.parse(output.stdout) }));
    return { child, output, ended };
  }

  const start = (words: string[], options?: RunOptions) => startProgram([process.execPath, BIN, ...words], options);

  write(files);
  return {
    folder,
    home,
    dataDir,
    write,
    start,
    run: (words: string[], options?: RunOptions) => start(words, options).ended,
    /** Runs a Bash script in which `skillbento` is the built command. */
    shell(script: string, options?: RunOptions) {
      const prelude = `skillbento() { "${process.execPath}" "${BIN}" "$@"; }`;
      return startProgram(["bash", "-eo", "pipefail", "-c", `${prelude}\n${script}`], options).ended;
    },
  };
}

export const UNSAFE_SCRIPT = 'import os, sys\n\nos.system("convert " + sys.argv[1])\n';

/** A script that commits everything in a workspace, and makes it a repository first if need be. */
export const COMMIT_ALL =
  "git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm change";
