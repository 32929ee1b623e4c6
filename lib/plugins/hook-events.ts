/** Claude Code's and Codex's names, then Gemini CLI's and Cursor's, in lower case. */
const OCCASIONS: [events: string, when: string][] = [
  ["sessionstart", "when a session starts"],
  ["sessionend", "when a session ends"],
  ["userpromptsubmit beforeagent beforesubmitprompt", "on every prompt"],
  ["pretooluse beforetool", "before a tool runs"],
  ["posttooluse aftertool", "after a tool runs"],
  ["posttoolusefailure", "after a tool fails"],
  ["permissionrequest", "when a tool needs permission"],
  ["stop afteragent afteragentresponse", "after every reply"],
  ["subagentstart", "when a subagent starts"],
  ["subagentstop", "when a subagent ends"],
  ["precompact precompress", "before the conversation is compacted"],
  ["notification", "on every notification"],
  ["beforemodel", "before every request to the model"],
  ["aftermodel", "after every response of the model"],
  ["beforeshellexecution", "before every shell command"],
  ["afterfileedit", "after every edit of a file"],
];

const BY_EVENT = new Map(OCCASIONS.flatMap(([events, when]) => events.split(" ").map((event) => [event, when])));

/** `matcher` narrows an event to some tools or causes. */
export function occasionOf(event: string, matcher: string | undefined): string {
  const when = BY_EVENT.get(event.toLowerCase()) ?? `on the event ${event}`;
  return matcher && matcher !== "*" && matcher !== ".*" ? `${when} (${matcher})` : when;
}
