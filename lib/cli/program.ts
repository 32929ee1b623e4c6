import { Command, Option } from "commander";
import { version } from "@/package.json";
import type { ExitCode } from "./exit-codes";
import { amount, configOption, evaluationOptions, failOnOption, offlineOption, skillOption } from "./flags";

const TARGET = "a link, an install command in quotes, a folder, a SKILL.md, an archive, or - for standard input";

const INSTALLED = "the skills and plugins that agents have on this computer";

const EXAMPLES = `
Examples:
  skillbento check ./my-skill
  skillbento check "npx skills add acme/skills --skill pdf"
  skillbento audit --installed --updates
  skillbento audit . --locked --fail-on review
  skillbento audit . --format sarif > skills.sarif

Exit codes:
  0  passed
  1  a failed gate, a high finding, an incomplete scan, a broken rule, a change since
     approval, an answer that --fail-on names, or under --min-score or --min-grade
  2  could not run, which includes finding no skill`;

function withEvaluationOptions(command: Command): Command {
  return evaluationOptions().reduce((built, option) => built.addOption(option), command);
}

/** Every command loads its code only when it runs: `check` never loads the server, nor `--help` the engine. */
export function createProgram(onExit: (code: ExitCode) => void): Command {
  const program = new Command("skillbento")
    .description("Is this Agent Skill valid, good, safe and right for your setup?")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help for usage. An install command must be in quotes.")
    .addHelpText("after", EXAMPLES);

  const serve = program
    .command("serve", { isDefault: true })
    .description("start the dashboard (the default)")
    .option("--port <port>", "in place of PORT; 3000 by default")
    .option("--host <host>", "in place of HOST; 127.0.0.1 by default")
    .addOption(offlineOption())
    .option("--open", "show it in the browser")
    .allowExcessArguments()
    .action(async (flags) => {
      // As the default command, this one is handed every mistyped command name.
      if (serve.args.length > 0) program.error(`error: unknown command '${serve.args[0]}'`);
      await (await import("./commands/serve")).serveDashboard(flags);
    });

  withEvaluationOptions(
    program
      .command("check")
      .addOption(skillOption())
      .option("--here", "say which programs, packages and keys this computer lacks"),
  )
    .description("report on one skill")
    .argument("<target...>", TARGET)
    .action(async (words, flags) => onExit(await (await import("./commands/check")).check(words, flags)));

  withEvaluationOptions(program.command("compare"))
    .description("compare two to four skills")
    .argument("<target...>", `each ${TARGET}`)
    .action(async (targets, flags) => onExit(await (await import("./commands/compare")).compare(targets, flags)));

  withEvaluationOptions(
    program
      .command("audit")
      .option("--installed", INSTALLED)
      .option("--updates", "with --installed: fetch each recorded source and show what updating would change")
      .option("--locked", "fail on any difference from skillbento.lock")
      .option("--lock <file>", "another lock file; implies --locked")
      .option("--changed-since <ref>", "check only what has changed since this git branch or commit"),
  )
    .description("check every skill in a folder, a repository or a site")
    .argument("[target...]", TARGET)
    .action(async (words, flags) => onExit(await (await import("./commands/audit")).audit(words, flags)));

  program
    .command("init")
    .description("write skillbento.json and a GitHub workflow that enforces it")
    .option("--source <address>", "the git address that the workflow installs Skillbento from")
    .action(async (flags) => (await import("./commands/init")).init(flags));

  program
    .command("approve")
    .description("record skills and plugins, as they are now, in skillbento.lock")
    .argument("[target...]", TARGET)
    .option("--installed", INSTALLED)
    .option("--lock <file>", "another lock file")
    .option("--verbose", "list everything that is new")
    .addOption(configOption())
    .addOption(offlineOption())
    .action(async (words, flags) => onExit(await (await import("./commands/approve")).approve(words, flags)));

  program
    .command("diff")
    .description("show what an update changes: new hosts, programs, tool grants, hooks and findings")
    .argument("<old>", TARGET)
    .argument("<new>", "the same, for the later version")
    .addOption(skillOption())
    .addOption(configOption())
    .addOption(failOnOption())
    .addOption(offlineOption())
    .addOption(new Option("--format <format>", "what to print").choices(["text", "json", "markdown"]).default("text"))
    .option("--verbose", "show the changed lines of every skill")
    .action(async (old, later, flags) => onExit(await (await import("./commands/diff")).diff(old, later, flags)));

  program
    .command("fix")
    .description("make the mechanical repairs in a skill's folder, and print each as a diff")
    .argument("<path>", "a skill's folder or SKILL.md, or a folder of skills")
    .option("--dry-run", "print the repairs and write nothing")
    .addOption(new Option("--format <format>", "what to print").choices(["text", "json"]).default("text"))
    .action(async (path, flags) => onExit(await (await import("./commands/fix")).fix(path, flags)));

  program
    .command("lookup")
    .description("print SkillTester's benchmark result for a skill")
    .argument("<target...>", TARGET)
    .addOption(skillOption())
    .addOption(offlineOption())
    .addOption(new Option("--format <format>", "what to print").choices(["text", "json"]).default("text"))
    .action(async (words, flags) => onExit(await (await import("./commands/lookup")).lookup(words, flags)));

  program
    .command("guard")
    .description("check skill installs before they run, as a Claude Code PreToolUse hook")
    .option("--timeout <seconds>", "ask the user when a check takes longer; 45 by default", amount)
    .option(
      "--config <file>",
      "the rules to obey, with their accepted findings; by default skillbento.json, without them",
    )
    .addOption(offlineOption())
    .action(async (flags) => (await import("./commands/guard")).guard(flags));

  program
    .command("purge")
    .description("delete old reports, collections and imports")
    .option("--older-than <days>", "in place of SKILLBENTO_RETENTION_DAYS", amount)
    .action(async (flags) => (await import("./commands/maintenance")).purge(flags));

  program
    .command("copy-database")
    .description("copy the embedded database to PostgreSQL, with links intact")
    .argument("[url]", "the PostgreSQL address; DATABASE_URL by default")
    .action(async (url) => (await import("./commands/maintenance")).copyDatabase(url));

  return program;
}
