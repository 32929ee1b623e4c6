import { readArguments } from "../parse/arguments";
import { checkedName, checkedRef, folderOf } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { requestFor, required, type CommandSyntax } from "./command";

const FILLER = /^(?:please|install|add|get|the|a|an|skills?|named|called|from|folder|curated|\.?experimental)$/i;

/** `$skill-installer` is a prompt to Codex, so its wording varies. Its script takes flags. */
export const codexCommand: CommandSyntax = {
  opening: /^(?:\$?skill-installer|install-skill-from-github\.py) /,
  parse(words) {
    const { positional, flags } = readArguments(words, {
      single: ["--repo", "--url", "--ref", "--path", "--dest", "--name", "--method"],
    });
    const target = flags.get("--url")?.[0] ?? flags.get("--repo")?.[0] ?? positional.find((word) => word.includes("/"));
    if (!target) {
      const name = checkedName(required(positional.find((word) => !FILLER.test(word))), "skill name");
      const shelf = positional.some((word) => /^\.?experimental$/i.test(word)) ? ".experimental" : ".curated";
      const path = `skills/${shelf}/${name}`;
      return requestFor("codex", { source: { host: "github", owner: "openai", repo: "skills", ref: "main", path } });
    }
    const request = requestFor("codex", parseTarget(target, { at: "skill", inCommand: true }));
    const ref = request.source.ref ?? checkedRef(flags.get("--ref")?.[0]) ?? (flags.has("--repo") ? "main" : undefined);
    const path = folderOf(flags.get("--path")?.[0] ?? "") ?? request.source.path;
    return { ...request, source: { ...request.source, ref, path } };
  },
};
