import { readdir, readFile } from "node:fs/promises";

/** A process can end at any moment, and then uses nothing. */
function readProc(path: string): Promise<string> {
  return readFile(`/proc/${path}`, "utf8").catch(() => "");
}

async function childrenOf(pid: string): Promise<string[]> {
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const lists = await Promise.all(threads.map((thread) => readProc(`${pid}/task/${thread}/children`)));
  return lists.join(" ").split(" ").filter(Boolean);
}

/** The resident bytes of a process and its descendants, without the program files that they share. */
export async function memoryUseOf(pid: string): Promise<number> {
  const [status, children] = await Promise.all([readProc(`${pid}/status`), childrenOf(pid)]);
  const own = Array.from(status.matchAll(/^Rss(?:Anon|Shmem):\s+(\d+) kB/gm), (match) => Number(match[1]) * 1024);
  const descendants = await Promise.all(children.map(memoryUseOf));
  return [...own, ...descendants].reduce((sum, bytes) => sum + bytes, 0);
}
