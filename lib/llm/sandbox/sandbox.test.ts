import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hasSandbox } from "@/test/support/sandbox";
import { SANDBOX_LIMITS } from "./limits";
import { Sandbox } from "./sandbox";

const MEGABYTE = 1024 * 1024;

async function open(limits = {}, signal?: AbortSignal) {
  const sandbox = await Sandbox.open(signal, { ...SANDBOX_LIMITS, ...limits });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

describe.skipIf(!hasSandbox)("the sandbox", () => {
  it("runs real scripts and keeps files between commands", async () => {
    const sandbox = await open();
    await sandbox.write("/skill/my scripts/größe.py", "#!/usr/bin/env python3\nprint('größe', 6 * 7)\n");
    await sandbox.write("/work/empty.txt", "");
    await sandbox.run("'/skill/my scripts/größe.py' > answer.txt");

    expect(await sandbox.run("cat answer.txt empty.txt; node -p '1 + 1'; echo oops >&2; exit 3")).toEqual({
      exitCode: 3,
      output: "größe 42\n2\noops\n",
      truncated: false,
      timedOut: false,
    });
  });

  it("shares nothing with another sandbox", async () => {
    await (await open()).run("touch /work/mine /tmp/mine");
    expect((await (await open()).run("ls /work/mine /tmp/mine")).output.match(/No such file/g)).toHaveLength(2);
  });

  it("cannot read a host file that anyone may read", async () => {
    const folder = mkdtempSync(path.join(tmpdir(), "skillbento-sandbox-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    chmodSync(folder, 0o755);
    writeFileSync(path.join(folder, "note.txt"), "host only", { mode: 0o644 });

    const result = await (await open()).run(`cat ${folder}/note.txt`);
    expect(result).toMatchObject({ exitCode: 1, output: expect.stringContaining("No such file") });
  });

  it("cannot reach a loopback server on the host", async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const { port } = server.address();
    expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe("1");

    const result = await (await open()).run(`printf 'GET / HTTP/1.0\\r\\n\\r\\n' > /dev/tcp/127.0.0.1/${port}`);
    expect(result.output).toContain("Connection refused");
    expect(requests).toBe(1);
  });

  it("passes on none of the environment", async () => {
    vi.stubEnv("SKILLBENTO_TEST_MARKER", "host-only-value");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { output } = await (await open()).run("compgen -e | sort | xargs");
    expect(output).toBe("HOME LANG PATH PWD SHLVL _\n");
  });

  it("mounts the system read-only", async () => {
    const { output } = await (
      await open()
    ).run(`awk '$2 == "/" || $2 ~ /^\\/(usr|etc)/ { print substr($4, 1, 2) }' /proc/mounts | sort -u`);
    expect(output).toBe("ro\n");
  });

  it("refuses the system calls that scripts have no use for, and keeps threads, processes and sockets", async () => {
    const sandbox = await open();
    await sandbox.write(
      "/work/calls.py",
      `import errno, os, socket, subprocess, threading
def attempt(call):
    try:
        call()
        print("done")
    except OSError as error:
        print(errno.errorcode[error.errno])
attempt(lambda: os.memfd_create("scratch"))
attempt(lambda: socket.socket(family=200))
attempt(lambda: [socket.socket(), socket.socketpair(), subprocess.run(["true"]), threading.Thread().start()])`,
    );
    expect((await sandbox.run("python3 calls.py")).output).toBe("EPERM\nEPERM\ndone\n");
  });

  it("stops a command at the time limit and takes the next", async () => {
    const sandbox = await open({ commandSeconds: 1 });
    expect(await sandbox.run("sleep 600")).toMatchObject({ timedOut: true });
    // On a loaded machine even this may run out of time, so it may take several tries.
    await expect.poll(() => sandbox.run("echo next"), { timeout: 60_000 }).toMatchObject({ output: "next\n" });
  });

  it("does not wait for a process left in the background", async () => {
    expect(await (await open()).run("sleep 60 & echo done")).toMatchObject({ output: "done\n", timedOut: false });
  });

  it("ends at the limit of its lifetime", async () => {
    const running = open({ lifetimeSeconds: 2 }).then((sandbox) => sandbox.run("sleep 20"));
    await expect(running).rejects.toThrow("limit of 2 seconds");
  });

  it("refuses one process more memory than the limit", async () => {
    const sandbox = await open({ memoryBytes: 48 * MEGABYTE });
    expect((await sandbox.run("python3 -c 'bytearray(64 * 2**20)'")).output).toContain("MemoryError");
  });

  it("stops when several processes pass the memory limit together", async () => {
    const sandbox = await open({ memoryBytes: 48 * MEGABYTE });
    const hold = `python3 -c 'import time; held = b"x" * (24 * 2**20); time.sleep(25)'`;
    await expect(sandbox.run(`${hold} & ${hold} & ${hold} & wait`)).rejects.toThrow("48 MB of memory");
  });

  it("limits the number of processes", async () => {
    const sandbox = await open({ processes: 16 });
    await sandbox.write(
      "/work/start.py",
      `import subprocess
started = []
try:
    while len(started) < 24:
        started.append(subprocess.Popen(["sleep", "20"]))
except BlockingIOError:
    pass
for process in started:
    process.kill()
    process.wait()
print(len(started))`,
    );
    const started = Number((await sandbox.run("python3 start.py")).output);
    expect(started).toBeGreaterThan(0);
    expect(started).toBeLessThan(16);
  });

  it("cuts output at the limit", async () => {
    const result = await (await open({ outputBytes: 100 })).run("seq 1 50000");
    expect(result).toMatchObject({ exitCode: 0, truncated: true });
    expect(result.output).toHaveLength(100);
  });

  it("limits what can be written", async () => {
    const sandbox = await open({ folderBytes: MEGABYTE });
    expect((await sandbox.run("head -c 2M /dev/zero > big")).output).toContain("No space left");
    await expect(sandbox.write("/skill/big.txt", "x".repeat(2 * MEGABYTE))).rejects.toThrow("No space left");
    expect((await sandbox.run("echo still here")).output).toBe("still here\n");
  });

  it("ends a running command when cancelled", async () => {
    const controller = new AbortController();
    const sandbox = await open({}, controller.signal);
    const running = sandbox.run("sleep 60");
    controller.abort();
    await expect(running).rejects.toThrow("cancelled");
  });
});
