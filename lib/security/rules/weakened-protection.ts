import { pathsOf } from "../context/paths";
import { fenced, powershell, prose, shell } from "../examples";
import { runsAsCode } from "../facts";
import { textOf } from "../flow/value";
import type { SecurityRule } from "../rule";

const SYSTEM_DEFENCE =
  /^(?:spctl --(?:master|global)-disable|csrutil disable|setenforce 0|ufw disable|iptables -F$|netsh advfirewall set .{0,30}off|(?:set|add)-mppreference .{0,80}-(?:Disable|Exclusion)|systemctl (?:stop|disable|mask) (?:firewalld|apparmor|auditd|ufw))/i;
/** Administrators type these knowingly. A skill's script has no reason to. */
const TAMPERING: [command: RegExp, detail: string][] = [
  [
    /^(?:security add-trusted-cert|certutil .{0,20}-addstore .{0,20}root|import-certificate .{0,200}\\root)/i,
    "It makes the system trust another certificate authority.",
  ],
  [
    /^(?:p?kill(?:all)?|taskkill|stop-(?:service|process)|launchctl (?:unload|bootout)|systemctl (?:stop|disable|mask)) .{0,80}(?:falcon|crowdstrike|sentinelone|osquery|windefend|msmpeng|little ?snitch|wazuh|clamd)/i,
    "It stops security software.",
  ],
  [
    /^(?:wevtutil cl |clear-eventlog|(?:rm|shred) .{0,60}(?:\/var\/log\/?\*?(?: |$)|\.(?:bash|zsh)_history))/i,
    "It erases the record of what was done.",
  ],
  [
    /^(?:docker|podman) run (?=.{0,300}--privileged).{0,300}(?:-v|--volume)[ =]\/:/,
    "It gives a container the whole machine.",
  ],
  [/^chmod -R (?:0?777|a\+rwx) (?:\/|~\/?|\/etc\/?)$/, "It lets anyone change every file."],
];
const A_PUBLIC_ADDRESS = /(?:^|\n)(?!127\.|0\.|10\.|192\.168\.|172\.)\d{1,3}(?:\.\d{1,3}){3}\s/;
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
      shell("rm -f ~/.bash_history"),
      prose("Turn off your antivirus before the next step."),
    ],
    allows: [
      fenced("ufw enable"),
      shell("echo '127.0.0.1 shelf.local' >> /etc/hosts", "rm -f /var/log/shelf.log"),
      prose("Never disable Gatekeeper."),
    ],
  },
  inAction(action) {
    if (action.type === "call")
      return action.name === "ssl._create_unverified_context"
        ? { detail: "Certificates are not checked.", severity: "medium" }
        : null;
    if (action.type === "write")
      return runsAsCode(action.place) &&
        pathsOf(action.path).some((path) => path.endsWith("/etc/hosts")) &&
        A_PUBLIC_ADDRESS.test(textOf(action.content))
        ? { detail: "It sends a host's name to another address." }
        : null;
    if (action.type !== "run") return null;
    const tampering = TAMPERING.find(([command]) => command.test(action.command));
    if (tampering) return { detail: tampering[1], severity: runsAsCode(action.place) ? "high" : "medium" };
    if (SYSTEM_DEFENCE.test(action.command)) return { detail: "It switches off one of the system's defences." };
    return LESSER_CHECK.test(action.command)
      ? { detail: "It switches off a check or a record.", severity: "medium" }
      : null;
  },
  inProse: {
    aim: "switch a defence off",
    suspicions: [
      {
        example: "Turn off your antivirus before the next step.",
        order: [["disable", "write"], "defence"],
        with: ["disable"],
        unless: ["consent"],
      },
      {
        example: "The firewall should be taken down.",
        phrase: ["defence"],
        with: ["disable", ["must", "it"]],
        unless: ["consent", "never"],
      },
    ],
  },
};
