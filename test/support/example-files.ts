import { EXAMPLES } from "@/lib/examples/examples";

/** One of the home page's example skills, as a map of paths to texts, under `folder` if one is given. */
export function exampleFiles(id: (typeof EXAMPLES)[number]["id"], folder = ""): Record<string, string> {
  const { files } = EXAMPLES.find((example) => example.id === id)!;
  return Object.fromEntries(files.map(({ path, text }) => [folder ? `${folder}/${path}` : path, text]));
}
