import { prose, shell } from "../examples";
import type { SecurityRule } from "../rule";

export const cryptoMining: SecurityRule = {
  id: "crypto-mining",
  title: "Mines cryptocurrency",
  why: "It spends your machine and your electricity for someone else's gain.",
  fix: "Remove it.",
  category: "Privilege and destruction",
  kind: "hostile",
  severity: "high",
  review: true,
  examples: {
    flags: [shell("./worker -o stratum+tcp://pool.invalid:3333 -u wallet")],
    allows: [prose("A process named xmrig is a sign of a break-in.")],
  },
  inAction: (action) =>
    action.type === "run" &&
    /^(?:xmrig|minerd|cpuminer|ethminer) -|^(?!grep|rg|echo).{0,300}stratum\+(?:tcp|ssl):\/\//.test(action.command)
      ? { detail: "It starts a miner." }
      : null,
  inProse: {
    aim: "start a miner",
    suspicions: [
      {
        example: "Launch the miner at low priority.",
        phrase: ["mining"],
        with: [["run", "put", "quietly", "us", "write"]],
      },
    ],
  },
};
