import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

const given = process.env.SKILLBENTO_TEST_DATABASE_URL || undefined;
const binaries = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
].find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));

export const hasPostgres = given !== undefined || binaries !== undefined;
if (!hasPostgres) {
  const advice = "Install PostgreSQL, or set SKILLBENTO_TEST_DATABASE_URL.";
  if (process.env.SKILLBENTO_TEST_REQUIRE_POSTGRES === "1") throw new Error(advice);
  console.warn(`The PostgreSQL tests are skipped. ${advice}`);
}

export async function runSql(url: string, text: string) {
  const client = new pg.Client(url);
  client.on("error", () => undefined);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** The server that SKILLBENTO_TEST_DATABASE_URL names, or else a throw-away one. */
export async function startPostgres() {
  const server = given === undefined ? await startCluster() : { url: given, stop: async () => undefined };
  const names: string[] = [];
  return {
    /** The address of a new, empty database. */
    async createDatabase() {
      const name = `skillbento_test_${randomBytes(6).toString("hex")}`;
      await runSql(server.url, `CREATE DATABASE ${name}`);
      names.push(name);
      return Object.assign(new URL(server.url), { pathname: name }).href;
    },
    async stop() {
      if (given !== undefined) for (const name of names) await runSql(given, `DROP DATABASE ${name} WITH (FORCE)`);
      await server.stop();
    },
  };
}

async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "skillbento-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, stdio: "ignore" } as const;
  const setup = ["-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(binaries!, "initdb"), setup, options);

  for (let attempt = 0; attempt < 5; attempt++) {
    const port = await freePort();
    const settings = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", "", "-c", "fsync=off"];
    const child = spawn(join(binaries!, "postgres"), settings, options);
    const exited = once(child, "exit");
    const quit = () => child.kill("SIGQUIT");
    process.once("exit", quit);
    const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
    // It exits if another process, which may be another test's PostgreSQL, took the port in the meantime.
    while (child.exitCode === null && child.signalCode === null) {
      const answer = await runSql(url, "SHOW data_directory").catch(() => undefined);
      if (!answer?.rows[0].data_directory.endsWith(basename(folder))) await sleep(100);
      else {
        const stop = async () => {
          quit();
          await exited;
          rmSync(folder, { recursive: true, force: true });
        };
        return { url, stop };
      }
    }
  }
  throw new Error(`PostgreSQL did not start in ${folder}`);
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A cable to the database that a test can pull out and plug back in. */
export async function startCable(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let plugged = true;
  const server = createServer((near) => {
    if (!plugged) return void near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(socket);
      socket.setNoDelay().pipe(other);
      socket.on("error", () => undefined).on("close", () => (sockets.delete(socket), other.destroy()));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const pull = () => {
    plugged = false;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href,
    pull,
    plug: () => void (plugged = true),
    close: () => (pull(), void server.close()),
  };
}
