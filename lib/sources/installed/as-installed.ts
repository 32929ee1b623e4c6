import { isDeepStrictEqual } from "node:util";
import type { PackageFile, SkillPackage } from "@/lib/model/package";
import { decodeText } from "@/lib/skill/decode";
import { parseFrontmatter } from "@/lib/skill/frontmatter";
import type { InstallRecord } from "./install-record";

/** What an installer leaves out of its copy, or adds to it. */
const OWN_FILES: Partial<Record<InstallRecord["installer"], RegExp>> = {
  skills: /(?:^|\/)(?:metadata\.json$|__pycache__\/|__pypackages__\/)/,
  clawhub: /^(?:_meta\.json$|\.clawd?hub\/)/,
};

/** `gh skill` writes the frontmatter anew, with fields of its own. This is what is left when that is undone. */
function meaningOf({ bytes }: PackageFile): unknown {
  const { text } = decodeText(bytes);
  const fields = new Map([...parseFrontmatter(text.split("\n")).fields].map(([key, { value }]) => [key, value]));
  const metadata = Object.entries(fields.get("metadata") ?? {}).filter(([key]) => !key.startsWith("github-"));
  fields.set("metadata", Object.fromEntries(metadata));
  return { fields, body: text.slice(text.indexOf("\n---") + "\n---".length).trim() };
}

/** A fetched skill as its installer would leave it on disk, so that the installer's own doing is no difference. */
export function asInstalled(fetched: SkillPackage, installed: SkillPackage, record: InstallRecord): SkillPackage {
  const [before, after] = [installed, fetched].map(({ files, mainFile }) =>
    files.find(({ path }) => path === mainFile),
  );
  const keepsMainFile =
    record.installer === "gh" && before && after && isDeepStrictEqual(meaningOf(before), meaningOf(after));
  const staysAsItIs = ({ path }: PackageFile): boolean =>
    (keepsMainFile && path === installed.mainFile) || (OWN_FILES[record.installer]?.test(path) ?? false);
  const files = [...fetched.files.filter((file) => !staysAsItIs(file)), ...installed.files.filter(staysAsItIs)];
  return { ...fetched, folderName: installed.folderName, path: installed.path, files };
}
