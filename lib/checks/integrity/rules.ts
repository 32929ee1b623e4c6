import type { IntegrityRule } from "./rule";
import { accidentalCommand } from "./rules/accidental-command";
import { argumentSubstitution } from "./rules/argument-substitution";
import { authorsPath } from "./rules/authors-path";
import { backslashPath } from "./rules/backslash-path";
import { deadLink } from "./rules/dead-link";
import { emptyFile } from "./rules/empty-file";
import { importNeedsPackage } from "./rules/import-needs-package";
import { installFolderAssumed } from "./rules/install-folder-assumed";
import { manualOnlyIgnored } from "./rules/manual-only-ignored";
import { missingExport } from "./rules/missing-export";
import { missingFile } from "./rules/missing-file";
import { missingImport } from "./rules/missing-import";
import { missingSection } from "./rules/missing-section";
import { needsNewerPython } from "./rules/needs-newer-python";
import { needsSiblingSkill } from "./rules/needs-sibling-skill";
import { noShebang } from "./rules/no-shebang";
import { notExecutable } from "./rules/not-executable";
import { outsideSkill } from "./rules/outside-skill";
import { scriptDoesNotParse } from "./rules/script-does-not-parse";
import { scriptLineEndings } from "./rules/script-line-endings";
import { shadowsBuiltIn } from "./rules/shadows-built-in";
import { unclosedFence } from "./rules/unclosed-fence";
import { undeclaredPackage } from "./rules/undeclared-package";
import { unknownOption } from "./rules/unknown-option";
import { uploadLimit } from "./rules/upload-limit";
import { windowsFileName } from "./rules/windows-file-name";
import { wrongCase } from "./rules/wrong-case";
import { wrongFolder } from "./rules/wrong-folder";
import { wrongInterpreter } from "./rules/wrong-interpreter";

/** In the order of the rules page. */
export const INTEGRITY_RULES: IntegrityRule[] = [
  missingFile,
  deadLink,
  wrongCase,
  wrongFolder,
  backslashPath,
  emptyFile,
  missingSection,
  outsideSkill,
  needsSiblingSkill,
  authorsPath,
  installFolderAssumed,
  scriptLineEndings,
  notExecutable,
  noShebang,
  wrongInterpreter,
  missingImport,
  missingExport,
  importNeedsPackage,
  scriptDoesNotParse,
  needsNewerPython,
  undeclaredPackage,
  unknownOption,
  argumentSubstitution,
  accidentalCommand,
  shadowsBuiltIn,
  unclosedFence,
  manualOnlyIgnored,
  windowsFileName,
  uploadLimit,
];
