import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { lstatSync, readlinkSync } from "node:fs";
import type { Writable } from "node:stream";
import type { SandboxLimits } from "./limits";
import { systemCallFilter } from "./system-call-filter";

export const SKILL_FOLDER = "/skill";
export const WORK_FOLDER = "/work";

/** Programs and libraries only. All of /usr would include /usr/src, where containers keep their application. */
const SYSTEM_PATHS = [
  ...["bin", "sbin", "lib", "lib32", "lib64"].flatMap((name) => [`/usr/${name}`, `/${name}`]),
  "/usr/libexec",
  "/usr/include",
  "/usr/share",
  "/usr/local/bin",
  "/usr/local/lib",
  "/etc/alternatives",
  "/etc/ld.so.cache",
];
const NOBODY = 65_534;
const FILTER_DESCRIPTOR = 3;
const SPOOL_BYTES = 4 * 1024 * 1024;

/**
 * Runs inside the sandbox, so that a skill's files never touch the host's disk. A request is "<verb> <size> <path>\0"
 * and then that many bytes. A reply is one line: the exit code, the output's size, and its start in base64.
 */
const SUPERVISOR = `
ulimit -c 0 -d "$2" -u "$3" || exit
echo 0 0
while read -r -d '' verb size path; do
  if [ "$verb" = run ]; then
    head -c "$size" > /run/command
    { timeout -k 1 "$1" bash /run/command < /dev/null > /run/output 2>&1; } 2> /dev/null
  else
    head -c "$size" | { install -D -m 755 /dev/stdin "$path"; code=$?; cat > /dev/null; exit $code; } > /run/output 2>&1
  fi
  echo "$? $(stat -c %s /run/output) $(head -c "$4" /run/output | base64 -w 0)"
  rm -f /run/output /run/command
done`;

function systemMount(path: string): string[] {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return [];
  return entry.isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
}

function argumentsFor(limits: SandboxLimits, isRoot: boolean): string[] {
  const memoryFolder = (path: string, size: number): string[] => ["--size", String(size), "--tmpfs", path];
  const environment = { PATH: "/usr/local/bin:/usr/bin:/bin:/opt/node", HOME: WORK_FOLDER, LANG: "C.UTF-8" };
  return [
    // Without --disable-userns a command could mount folders of its own, beyond the size limits.
    ...["--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--new-session"],
    ...["--cap-drop", "ALL", "--seccomp", String(FILTER_DESCRIPTOR), "--hostname", "sandbox", "--clearenv"],
    ...Object.entries(environment).flatMap(([name, value]) => ["--setenv", name, value]),
    ...SYSTEM_PATHS.flatMap(systemMount),
    // A version manager keeps Node.js in its owner's home, which "nobody" cannot read.
    ...(isRoot ? [] : ["--ro-bind", process.execPath, "/opt/node/node"]),
    ...["--proc", "/proc", "--dev", "/dev"],
    ...[SKILL_FOLDER, WORK_FOLDER, "/tmp", "/dev/shm"].flatMap((path) => memoryFolder(path, limits.folderBytes)),
    ...memoryFolder("/run", SPOOL_BYTES),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", WORK_FOLDER],
    ...["bash", "-c", SUPERVISOR, "supervisor"],
    ...[limits.commandSeconds, Math.floor(limits.memoryBytes / 1024), limits.processes, limits.outputBytes].map(String),
  ];
}

export function spawnBubblewrap(limits: SandboxLimits): ChildProcessWithoutNullStreams {
  // The kernel exempts root from the limit on processes.
  const isRoot = process.getuid?.() === 0;
  const user = isRoot ? { uid: NOBODY, gid: NOBODY } : {};
  // Bubblewrap's own environment can be read from inside, through /proc/1, so it gets none of ours.
  const env = { PATH: "/usr/local/bin:/usr/bin:/bin:/run/current-system/sw/bin" } as unknown as NodeJS.ProcessEnv;
  const filter = systemCallFilter();
  const stdio = Array.from({ length: FILTER_DESCRIPTOR + 1 }, () => "pipe" as const);
  const child = spawn("bwrap", argumentsFor(limits, isRoot), { ...user, env, cwd: "/", stdio });
  // If bubblewrap ends before it has read the filter, its own error says why.
  (child.stdio[FILTER_DESCRIPTOR] as Writable).on("error", () => undefined).end(filter);
  return child;
}
