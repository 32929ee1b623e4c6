import { readFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { decodeText } from "@/lib/skill/decode";
import { parseFrontmatter } from "@/lib/skill/frontmatter";
import { attempt } from "../disk/read-folder";
import { shellCommand } from "../install-command";
import { readRecord } from "./computer";
import { versionOf, type InstallRecord } from "./install-record";

// ClawHub and `gh skill` keep their record inside the skill's own folder.

const CLAWHUB = "https://clawhub.ai";

const clawhubSchema = z.object({
  registry: z.string(),
  slug: z.string(),
  ownerHandle: z.string().optional(),
  installedVersion: z.string(),
});

const ghSchema = z.object({
  "github-repo": z.string(),
  "github-path": z.string(),
  "github-ref": z.coerce.string().optional(),
  "github-tree-sha": z.coerce.string().optional(),
  "github-pinned": z.coerce.string().optional(),
});

export function clawhubRecord(folder: string): InstallRecord | undefined {
  const origin =
    readRecord(path.join(folder, ".clawhub/origin.json"), clawhubSchema) ??
    readRecord(path.join(folder, ".clawdhub/origin.json"), clawhubSchema);
  if (origin === undefined) return undefined;
  const { slug, ownerHandle, installedVersion } = origin;
  const registry = origin.registry.replace(/\/$/, "").replace("//clawdhub.com", "//clawhub.ai");
  const name = ownerHandle ? `${ownerHandle}/${slug}` : slug;
  const workFolder = path.resolve(folder, path.basename(path.dirname(folder)).startsWith("@") ? "../../.." : "../..");
  return {
    installer: "clawhub",
    source: `${registry}/${name}`,
    version: installedVersion,
    update: registry === CLAWHUB ? shellCommand("clawhub", "install", name) : undefined,
    remove: shellCommand("npx", "clawhub", "--workdir", workFolder, "uninstall", name),
  };
}

export function ghRecord(folder: string): InstallRecord | undefined {
  const text = attempt(() => decodeText(readFileSync(path.join(folder, "SKILL.md"))).text);
  if (!text?.includes("github-repo")) return undefined;
  const { data } = ghSchema.safeParse(parseFrontmatter(text.split("\n")).fields.get("metadata")?.value);
  if (data === undefined) return undefined;
  const repository = data["github-repo"].replace("https://github.com/", "");
  const pin = data["github-pinned"] ? ["--pin", data["github-pinned"]] : [];
  return {
    installer: "gh",
    source: repository,
    version: versionOf(data["github-ref"]?.replace(/^refs\/\w+\//, ""), data["github-tree-sha"]),
    update: shellCommand("gh", "skill", "install", repository, `${data["github-path"]}/SKILL.md`, ...pin),
  };
}
