import type { Phrasebook } from "./phrasebook";

export const english: Phrasebook = {
  name: "English",
  grammarWords: `the and for to in use with when or is this not on of if from before are that it all as only by do no
    each you at what be any an into can they should have these but than its their will was there which then about
    your must how after them every does never always because without where why who would could been were also just
    so we our more most other such some don't it's instead rather otherwise unless until since though although
    whether while whenever above below over under between through within across against during again already still yet
    even very too those here may might shall had has did being both either neither nor else per via once`,
  hollowWords: `quality problem issue mistake careful carefully proper properly appropriate appropriately practice
    thing something anything everything outcome result important importance bad good great poor best better worse
    approach assumption assume trade-off tradeoff expert expertise experience experienced subtle obvious non-obvious
    surprising surprise consequence consider consideration thoughtful thoughtfully thorough thoroughly rush hasty haste
    shortcut corner ignore overlook neglect underestimate forget skip matter situation scenario context goal objective
    success successful effective effectively efficient robust comprehensive excellence excellent value valuable
    principle fundamental mindset wisdom judgment judgement insight clarity clear clearly complexity complex simple
    simplicity detail risk risky danger dangerous pitfall trap harm hurt damage suffer trouble wrong right correct
    correctly incorrect unexpected hidden downstream later eventually ultimately overall really truly critical crucial
    essential key various relevant optimal ideal solution strategy decision choice option aspect factor effort
    progress process work task stakeholder alignment holistic leverage seamless powerful meaningful impact
    confusion regret rework blindly discipline diligence rigor rigorous mindful attention care lesson hard way
    edge case failure fail error cause lead break think yourself novice amateur professional master trust confidence`,
  cues: {
    warning: String.raw`never|do not|don't|avoid|must not|mustn't|should not|shouldn't|forbidden|beware|gotcha|pitfall|anti-pattern|warning|caution`,
    reason: String.raw`because|otherwise|since|so that|or else|causes?|leads? to|results? in|silently|breaks?|will (?:fail|not|be)|won't|that's why|which means|so (?:the|it|you|a|they)|why`,
    contrast: String.raw`instead|rather than|unless|even (?:if|when|though)|(?:is|are|does|did|was)(?: not|n't)|cannot|can't|(?<=[,—;] )not|but|only|except|no longer`,
    condition: String.raw`if|when|whenever|unless|depending on|in case`,
    reflection: String.raw`ask yourself|think (?:about|of|like)|treat|prefer|decide|trade-?offs?|principle|rule of thumb|heuristic|judge?ment|the (?:goal|point|test|question) is|default to|prioriti[sz]e|matters?|beats`,
    order: String.raw`before|after|first|until|then|once`,
    failure: String.raw`fail(?:s|ed|ures?)?|errors?|fall ?back|missing|unavailable|not (?:found|available|installed)|retry|times? ?out|empty|stop|abort|edge cases?|blocked`,
    check: String.raw`verif(?:y|ied|ication)|validate (?:it|the|that)|confirm(?:s|ed|ation)?|re-?run|evidence|approv(?:e|al)|dry[- ]run|done when|ask the user|wait for`,
    foundOut:
      "silently|verified|observed|in practice|turns out|actually|looks like|even though|known (?:bug|issue)|workaround|as of|deprecated|no longer|undocumented|quirk|still|exactly|verbatim|explicitly",
    vague: String.raw`be (?:careful|cautious|mindful|aware|thorough)|take care|best practices?|as (?:needed|appropriate|necessary)|appropriate(?:ly)?|proper(?:ly)?|comprehensive|effective(?:ly)?|efficient(?:ly)?|robust|seamless(?:ly)?|powerful|high[- ]quality|clean code|gracefully|meaningful|ensure|consider|leverage|maintainable|scalable|regularly|carefully`,
    definition: String.raw`^[^.,;:]{2,60} (?:is an?|stands for|refers to) [^.]{0,80}(?:library|framework|language|format|tool|toolkit|platform|technique|package|system|protocol|standard|method|process)|this skill (?:provides|helps|enables|covers|should be used)|you are an? (?:\w+ )?(?:expert|senior|experienced|helpful)`,
    pitfalls: String.raw`anti-?patterns?|pitfalls?|gotchas?|mistakes?|never|don'?ts?|do not|must not|avoid|red flags?|traps?|warnings?|guardrails?|rationali[sz]ations?|excuses?|footguns?|caveats?|not to do|failure modes?|wrong|bad`,
    basics: String.raw`what (?:is|are) (?!not)\w+|introduction|install(?:ation|ing)?|getting started|quick ?start|basics?|(?:core|key) (?:concepts|capabilities|features)|capabilities|features|best practices|benefits|fundamentals?|tutorial|tips|(?:additional|external|further) (?:resources|reading)|common (?:patterns|use cases|tasks)|pattern \d+`,
    whenToUse: String.raw`when to (?:use|activate|apply|invoke|trigger)|use (?:this skill )?when|triggers?(?: phrases)?$|activation$`,
    scope: String.raw`scope boundar(?:y|ies)|^scope$|(?:out of|not in) scope|when not to use|(?:do not|don't) use (?:this|when|for)|use instead|non-goals|not for|boundaries$|does not (?:do|cover)`,
    recovery: String.raw`troubleshoot(?:ing)?|error handling|errors|edge cases?|fallbacks?|recovery|common (?:issues|problems)|known (?:issues|limitations)|limitations|symptoms?|failures?`,
    steps: String.raw`(?:step|phase|stage) \d+|^\d+(?=[.)] )|workflow|process|procedure|steps`,
    output: String.raw`output|report|deliverables?|done|checklist|verification|acceptance`,
    trigger: String.raw`when(?:ever)?|use (?:this |it )?(?:skill )?(?:for|to|if|before|after|on|during)|used (?:for|to)|trigger(?:s|ed)?|invoke|activates?|(?:ideal|best|useful) for|if (?:the )?user`,
    situation: String.raw`(?:used?|invoked?|appl(?:y|ies)|activates?|triggers?|load)(?: \w+){0,3} when(?:ever)?|when(?:ever)? (?:the |a )?users?|users? (?:asks?|wants?|says|mentions|needs)|when asked|triggers? (?:on|with|for|include)`,
    exclusion: String.raw`(?:do not|don't|never|not) (?:use|trigger|invoke|activate|be used)|not (?:for|when|intended|meant|suitable)|skip (?:for|when|if)|excludes?|does not (?:cover|handle|apply)|(?:use|see|prefer) [^.]{1,60} instead(?! of)|for [^.]{3,80}[, ] ?(?:see|use) [\w:]+(?:-\w+)*(?=[.;)]|$)|out of scope`,
    loadWhen: String.raw`when(?:ever)?|if|before|after|only|mandatory|as needed|first|during`,
    doNotLoad: String.raw`(?:do not|don't|never|no need to) (?:pre-?)?(?:load|read)|skip (?:this|if|when|unless)|(?:load|read) only|only (?:load|read)`,
  },
};
