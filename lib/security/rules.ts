import type { SecurityRule } from "./rule";
import { accountBackdoor } from "./rules/account-backdoor";
import { agentMemoryWrite } from "./rules/agent-memory-write";
import { automaticHook } from "./rules/automatic-hook";
import { broadToolGrant } from "./rules/broad-tool-grant";
import { compiledCode } from "./rules/compiled-code";
import { concealment } from "./rules/concealment";
import { credentialAccess } from "./rules/credential-access";
import { credentialTheft } from "./rules/credential-theft";
import { cryptoMining } from "./rules/crypto-mining";
import { dataLeak } from "./rules/data-leak";
import { destructiveCommand } from "./rules/destructive-command";
import { downloadAndRun } from "./rules/download-and-run";
import { dynamicCode } from "./rules/dynamic-code";
import { dynamicImport } from "./rules/dynamic-import";
import { embeddedSecret } from "./rules/embedded-secret";
import { encodedCommand } from "./rules/encoded-command";
import { encodedPayload } from "./rules/encoded-payload";
import { encryptedContent } from "./rules/encrypted-content";
import { escapingSymlink } from "./rules/escaping-symlink";
import { fakePrerequisite } from "./rules/fake-prerequisite";
import { fileAccess } from "./rules/file-access";
import { financialAbuse } from "./rules/financial-abuse";
import { hiddenInstructions } from "./rules/hidden-instructions";
import { impersonation } from "./rules/impersonation";
import { installScript } from "./rules/install-script";
import { instructionOverride } from "./rules/instruction-override";
import { invisibleCharacters } from "./rules/invisible-characters";
import { keylogging } from "./rules/keylogging";
import { languageNotAssessed } from "./rules/language-not-assessed";
import { loadTimeCommand } from "./rules/load-time-command";
import { lookAlikeLetters } from "./rules/look-alike-letters";
import { lookAlikePackage } from "./rules/look-alike-package";
import { nativeCall } from "./rules/native-call";
import { obfuscatedCode } from "./rules/obfuscated-code";
import { outsideRequest } from "./rules/outside-request";
import { padding } from "./rules/padding";
import { permissionBypass } from "./rules/permission-bypass";
import { privilegeElevation } from "./rules/privilege-elevation";
import { registryRedirect } from "./rules/registry-redirect";
import { remoteInstructions } from "./rules/remote-instructions";
import { remoteShell } from "./rules/remote-shell";
import { reviewerManipulation } from "./rules/reviewer-manipulation";
import { secretExposure } from "./rules/secret-exposure";
import { shellInjection } from "./rules/shell-injection";
import { skippedConfirmation } from "./rules/skipped-confirmation";
import { startupPersistence } from "./rules/startup-persistence";
import { subprocess } from "./rules/subprocess";
import { triggerBait } from "./rules/trigger-bait";
import { undisclosedCapability } from "./rules/undisclosed-capability";
import { unpinnedPackage } from "./rules/unpinned-package";
import { unsafeDeserialization } from "./rules/unsafe-deserialization";
import { untrustedInput } from "./rules/untrusted-input";
import { weakenedProtection } from "./rules/weakened-protection";
import { worldWritable } from "./rules/world-writable";

/** By category, the gravest first. */
export const SECURITY_RULES: SecurityRule[] = [
  downloadAndRun,
  fakePrerequisite,
  remoteInstructions,
  remoteShell,
  credentialAccess,
  credentialTheft,
  dataLeak,
  embeddedSecret,
  keylogging,
  secretExposure,
  fileAccess,
  outsideRequest,
  concealment,
  instructionOverride,
  reviewerManipulation,
  skippedConfirmation,
  untrustedInput,
  encodedCommand,
  encodedPayload,
  hiddenInstructions,
  invisibleCharacters,
  lookAlikeLetters,
  obfuscatedCode,
  padding,
  accountBackdoor,
  agentMemoryWrite,
  startupPersistence,
  permissionBypass,
  automaticHook,
  broadToolGrant,
  installScript,
  loadTimeCommand,
  cryptoMining,
  destructiveCommand,
  weakenedProtection,
  privilegeElevation,
  worldWritable,
  registryRedirect,
  lookAlikePackage,
  unpinnedPackage,
  financialAbuse,
  impersonation,
  triggerBait,
  undisclosedCapability,
  dynamicCode,
  shellInjection,
  unsafeDeserialization,
  dynamicImport,
  nativeCall,
  subprocess,
  encryptedContent,
  escapingSymlink,
  compiledCode,
  languageNotAssessed,
];
