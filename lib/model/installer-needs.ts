/** From the `engines` of skills 1.7.4 and clawhub 0.23.3. */
const NODE_VERSIONS: [opening: string, version: string][] = [
  ["npx skills ", "22.20"],
  ["npx clawhub ", "22"],
];

/** The sentence to show beside an install command whose installer does not run on every Node. */
export function installerNeeds(installCommand: string): string | undefined {
  const version = NODE_VERSIONS.find(([opening]) => installCommand.startsWith(opening))?.[1];
  return version && `This installer needs Node ${version} or later.`;
}
