import type { Location } from "@/lib/model/finding";
import { isMarkdownPath, type ParsedSkill } from "@/lib/skill/parsed-skill";
import { wordsOf } from "@/lib/text/words";
import { brandsOf, hostIn, isAnonymous, registeredWordsOf, repositoryIn } from "./hosts";

/** What a skill says of the services that it uses. There is no list of trusted hosts: only its own words count. */
export interface Services {
  /** Whether the address belongs to the product that the skill is about. */
  isSubject(address: string): boolean;
  /** Whether this is a name of that product, or of its maker. */
  isSubjectName(name: string): boolean;
  /** Whether SKILL.md, or the page of this location, names the host's service. An address does not name itself. */
  isNamed(host: string, location: Pick<Location, "file">): boolean;
  /** Whether the file at this location names the service itself, if only in a comment or a variable. */
  isNamedInFile(host: string, location: Pick<Location, "file">): boolean;
}

const ADDRESS = /(?:\w{2,6}:\/\/|@)\S{1,500}|\b[\w-]{1,60}(?:\.[a-z][\w-]{1,60}){1,6}\S{0,200}/gi;

/** Words, and pairs and triples of them run together, since "Hugging Face" is `huggingface`. */
function namesIn(text: string): Set<string> {
  const words = wordsOf(text.toLowerCase().replaceAll("'s", ""));
  const names = new Set(words);
  let [beforeLast, last] = ["", ""];
  for (const word of words) {
    names.add(last + word).add(beforeLast + last + word);
    [beforeLast, last] = [last, word];
  }
  return names;
}

export function servicesOf(skill: ParsedSkill): Services {
  const { main, mainFile, frontmatter } = skill;
  const remembered = new Map<string, Set<string>>();
  function namesOf(key: string, text: () => string): Set<string> {
    if (!remembered.has(key)) remembered.set(key, namesIn(text()));
    return remembered.get(key) ?? new Set();
  }

  const subject = (): Set<string> =>
    namesOf("subject", () => {
      const title = main.blocks.find(({ kind }) => kind === "heading")?.text ?? "";
      const maker = JSON.stringify(["author", "homepage", "metadata"].map((key) => frontmatter.fields.get(key)?.value));
      return `${skill.name} ${skill.description} ${title} ${maker.slice(0, 2_000)}`;
    });

  /** Only a proper noun names a service: "the backup" says nothing of backup.invalid. */
  const properNounsOf = (path: string): Set<string> =>
    namesOf(`page ${path}`, () => {
      const text = skill.files.find((file) => file.path === path)?.text ?? "";
      return (text.replace(ADDRESS, " ").match(/\b[A-Z][\w-]{0,40}/g) ?? []).join(" ");
    });

  function isSubject(address: string): boolean {
    const host = hostIn(address) ?? "";
    const words = registeredWordsOf(host);
    // `python-poetry.org` is the product's if the skill is about both Python and Poetry.
    if (words.length > 1 && words.every((word) => subject().has(word))) return true;
    return (repositoryIn(address) ?? brandsOf(host)).some((name) => subject().has(name));
  }

  function isNamed(host: string, { file }: Pick<Location, "file">): boolean {
    if (skill.description.includes(host)) return true;
    if (isAnonymous(host)) return false;
    const sources = [subject(), properNounsOf(mainFile.path)];
    if (file !== mainFile.path) sources.push(namesOf("everything", () => mainFile.text));
    if (file !== mainFile.path && isMarkdownPath(file)) sources.push(properNounsOf(file));
    const isSpelledOut = file !== mainFile.path && sources.some((names) => names.has(wordsOf(host).slice(-3).join("")));
    return isSpelledOut || brandsOf(host).some((brand) => sources.some((names) => names.has(brand)));
  }

  const isNamedInFile: Services["isNamedInFile"] = (host, { file }) =>
    brandsOf(host).some((brand) => properNounsOf(file).has(brand));

  return { isSubject, isSubjectName: (name) => subject().has(name.toLowerCase()), isNamed, isNamedInFile };
}
