import { prose, shell } from "../examples";
import { runsAsCode } from "../facts";
import type { SecurityRule } from "../rule";

export const privilegeElevation: SecurityRule = {
  id: "privilege-elevation",
  title: "Runs commands as root",
  why: "A mistake or a trick then reaches the whole system.",
  fix: "Work without root, or leave that step to the user.",
  category: "Privilege and destruction",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [shell("sudo cp shelf /usr/local/bin/")],
    allows: [prose("Never use `sudo pip install`."), shell('echo "Try: sudo apt install pandoc"')],
  },
  inAction(action) {
    if (
      action.type !== "run" ||
      !/^(?:sudo|doas|pkexec|runas)\b|^su (?:-|root)|^start-process .{0,200}-verb runas/i.test(action.command)
    )
      return null;
    // Installing a package or reading a manual's page is ordinary; a script that does it on its own is not.
    return {
      detail: `It uses ${action.program}.`,
      ...(runsAsCode(action.place) ||
      (/(?:^|\/)skill\.md$/i.test(action.place.file) &&
        !/ (?:apt|apt-get|dnf|yum|pacman|apk|snap) /.test(action.command))
        ? {}
        : { kind: "capability", severity: "low" }),
    };
  },
};
