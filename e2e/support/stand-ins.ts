import type { Files } from "../../test/support/archives";
import type { Outage, TestedSkill } from "../../test/support/stand-ins/skilltester";

async function control(action: string, body: unknown) {
  const url = `${process.env.E2E_MIRROR}/control.invalid/${action}`;
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`The stand-ins refused "${action}": ${await response.text()}`);
  return (await response.json()).result;
}

/** Creates `owner/repo` on the GitHub stand-in, or replaces its files with a new commit. Returns the commit. */
export const pushRepository = (path: string, files: Files): Promise<string> => control("push", { path, files });

export const serveFile = (url: string, text: string) => control("file", { url, text });

export const addTestedSkills = (...skills: TestedSkill[]) => control("tested", { skills });

/** Fails the requests whose address holds `scope`, so that other tests go on. Pass null to end it. */
export const setSkillTesterOutage = (outage: Outage | null, scope: string) => control("outage", { outage, scope });
