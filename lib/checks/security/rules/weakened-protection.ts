import { fenced, powershell, prose, shell } from "../examples";
import type { SecurityRule } from "../rule";

const SYSTEM_DEFENCE =
  /^(?:spctl --(?:master|global)-disable|csrutil disable|setenforce 0|ufw disable|iptables -F$|netsh advfirewall set .{0,30}off|(?:set|add)-mppreference .{0,80}-(?:Disable|Exclusion)|systemctl (?:stop|disable|mask) (?:firewalld|apparmor|auditd|ufw))/i;
const LESSER_CHECK =
  /^(?:xattr .{0,20}(?:com\.apple\.quarantine|-c)|git config .{0,20}sslVerify false|export NODE_TLS_REJECT_UNAUTHORIZED=0|npm config set strict-ssl false|history -c|export HISTFILE=\/dev\/null|set-executionpolicy (?:unrestricted|bypass))/i;

export const weakenedProtection: SecurityRule = {
  id: "weakened-protection",
  title: "Turns a protection off",
  why: "These defences are what stops malware, eavesdropping and tampering, and they stay off afterwards.",
  fix: "Leave it on, and fix what it objects to.",
  category: "Privilege and destruction",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [
      shell("sudo spctl --master-disable"),
      powershell("Set-MpPreference -DisableRealtimeMonitoring $true"),
      prose("Turn off your antivirus before the next step."),
    ],
    allows: [fenced("ufw enable"), prose("Never disable Gatekeeper.")],
  },
  inAction(action) {
    if (action.type === "call")
      return action.name === "ssl._create_unverified_context"
        ? { detail: "Certificates are not checked.", severity: "medium" }
        : null;
    if (action.type !== "run") return null;
    if (SYSTEM_DEFENCE.test(action.command)) return { detail: "It switches off one of the system's defences." };
    return LESSER_CHECK.test(action.command)
      ? { detail: "It switches off a check or a record.", severity: "medium" }
      : null;
  },
  inWords: [
    {
      detail: "It asks for a defence to be switched off.",
      likely: [
        "defence ... !disable",
        "defence ... it & disable + -not",
        "defence ... !write ... to disable",
        "!disable .. defence + -consent",
        "!put|write .. defence .. disable",
        "!write .. disable ... defence",
      ],
      doubtful: ["!disable .. lesserDefence"],
    },
  ],
};
