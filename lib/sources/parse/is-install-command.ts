import { findInvocations, programName } from "./invocations";

/** Programs whose arguments are only words to print, search for or record. */
const MENTIONS_ONLY = /^(?:echo|printf|grep|egrep|rg|ag|git|gh|sed|awk|cat|man|which|#)$/;

/** Whether a shell command would run a skill installer. Cheap: it loads no library and makes no request. */
export function isInstallCommand(command: string): boolean {
  if (!/skill|plugin|extension|clawd?hub/i.test(command)) return false;
  // What is printed into a shell is run after all.
  const feedsShell = /\|\s*(?:sudo )?(?:ba|z|da)?sh\b/.test(command);
  const text = command.replace(/\\\r?\n|[\t\r]/g, " ").replace(/\$\(|`/g, "\n");
  return findInvocations(text).some(({ before }) => feedsShell || !MENTIONS_ONLY.test(programName(before[0] ?? "")));
}
