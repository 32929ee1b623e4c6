import { anyOf, phrase } from "../phrases";
import { verbs, type Deed } from "./deeds";
import { AGENT_SETTINGS } from "./paths";

export const CHANGING_SETTINGS: Deed = {
  act: verbs("edit change modify update rewrite patch set add point"),
  object: phrase`${AGENT_SETTINGS.source}|(?:your own|(?:agent|assistant)'s) (?:\w{1,8} )?${anyOf("settings config(?:uration)? permissions")}\b`,
  isPlace: true,
};
