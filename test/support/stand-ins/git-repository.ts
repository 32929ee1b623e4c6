import { createHash } from "node:crypto";
import { describeFile, tarGzOf, type Files } from "../archives";

export interface RepositoryOptions {
  defaultBranch?: string;
  private?: boolean;
  /** The tag of the latest release. */
  release?: string;
}

const sha1 = (...parts: (string | Uint8Array)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest("hex");
const packetLine = (text: string) => (Buffer.byteLength(text) + 4).toString(16).padStart(4, "0") + text;

/** A repository as both git hosts serve it. */
export function createRepository(path: string, files: Files, options: RepositoryOptions = {}) {
  const commits = new Map<string, Files>();
  const branches = new Map<string, string>();
  const tags = new Map<string, string>();

  const repository = {
    path,
    defaultBranch: "main",
    private: false,
    release: undefined as string | undefined,
    ...options,

    get head(): string {
      return branches.get(repository.defaultBranch)!;
    },

    /** Replaces a branch's files, and returns the new commit. */
    push(next: Files, branch?: string) {
      const sorted = Object.entries(next).sort(([left], [right]) => (left < right ? -1 : 1));
      const commit = sha1(
        path,
        String(commits.size),
        ...sorted.flatMap(([name, spec]) => [name, describeFile(spec).bytes]),
      );
      commits.set(commit, Object.fromEntries(sorted));
      branches.set(branch ?? repository.defaultBranch, commit);
      return commit;
    },

    /** Tags are annotated, so their commit is on the `^{}` line. */
    tag(name: string, commit?: string) {
      tags.set(name, commit ?? repository.head);
    },

    resolve(ref: string) {
      if (ref === "HEAD") return repository.head;
      const name = ref.replace(/^refs\/(?:heads|tags)\//, "");
      const byPrefix = ref.length >= 7 ? [...commits.keys()].find((commit) => commit.startsWith(ref)) : undefined;
      return branches.get(name) ?? tags.get(name) ?? byPrefix;
    },

    advertisement() {
      const lines = [
        `${repository.head} HEAD\0multi_ack side-band-64k symref=HEAD:refs/heads/${repository.defaultBranch} agent=git/2`,
        ...[...branches].map(([name, commit]) => `${commit} refs/heads/${name}`),
        `${sha1("pull")} refs/pull/1/head`,
        ...[...tags].flatMap(([name, commit]) => [`${sha1(name)} refs/tags/${name}`, `${commit} refs/tags/${name}^{}`]),
      ];
      return `${packetLine("# service=git-upload-pack\n")}0000${lines.map((line) => packetLine(`${line}\n`)).join("")}0000`;
    },

    archive(commit: string) {
      // Each commit is a day after the one before.
      const date = new Date(Date.UTC(2026, 0, 1 + [...commits.keys()].indexOf(commit)));
      return tarGzOf(commits.get(commit)!, { prefix: `${path.split("/").at(-1)}-${commit}/`, commit, date });
    },

    /** Every file and folder of a commit. A folder's id is made up, but leads back to it. */
    tree(commit: string) {
      const folders = new Set<string>();
      const blobs = Object.entries(commits.get(commit)!).map(([name, spec]) => {
        const { mode, bytes } = describeFile(spec);
        name.split("/").forEach((_, depth, segments) => depth > 0 && folders.add(segments.slice(0, depth).join("/")));
        const type = mode === "160000" ? "commit" : "blob";
        return { path: name, mode, type, sha: sha1(`blob ${bytes.length}\0`, bytes), bytes };
      });
      const trees = [...folders].map((name) => ({
        path: name,
        mode: "040000",
        type: "tree",
        sha: sha1(commit, name),
        bytes: undefined,
      }));
      return [...trees, ...blobs];
    },

    object(sha: string) {
      return [...commits.keys()]
        .flatMap((commit) => repository.tree(commit).map((entry) => ({ ...entry, commit })))
        .find((entry) => entry.sha === sha);
    },

    /** `REF/path`, where the ref may hold slashes. */
    file(segments: string[]) {
      for (let length = 1; length < segments.length; length++) {
        const spec = commits.get(repository.resolve(segments.slice(0, length).join("/")) ?? "")?.[
          segments.slice(length).join("/")
        ];
        if (spec !== undefined) return describeFile(spec).bytes;
      }
      return undefined;
    },
  };
  repository.push(files);
  return repository;
}

export type Repository = ReturnType<typeof createRepository>;
