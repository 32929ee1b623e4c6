export { ownSkillResponse as GET } from "@/lib/server/own-skill";

export const dynamic = "force-static";
