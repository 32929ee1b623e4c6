import type { Phrasebook } from "./phrasebook";

export const german: Phrasebook = {
  name: "German",
  wordWorth: 1.1,
  grammarWords:
    "der die das und ist nicht ein eine einen mit für von zu den dem im auf wenn oder wird werden sie bei des als aus nach vor einem einer sind hat kann es auch nur aber weil nie",
  hollowWords: `qualität problem fehler vorsicht angemessen praxis sache ergebnis wichtig gut schlecht besser ansatz
    experte erfahrung folge beachten situation ziel erfolg prinzip detail risiko entscheidung arbeit aufgabe`,
  cues: {
    warning:
      "nie|niemals|vermeiden?|verboten|darf (?:nicht|kein)|dürfen nicht|keinesfalls|warnung|^keine?|^[a-zäöüß]+e [^,.]{0,60}nicht",
    reason:
      "weil|denn|sonst|andernfalls|da|führt zu|verursacht|damit|stillschweigend|deshalb|daher|also|sodass|unbemerkt",
    contrast: "statt|anstatt|stattdessen|sondern|auch wenn|ist nicht|kann nicht|aber|nur|außer|(?<=, )nicht",
    condition: "wenn|falls|sobald|sofern|je nach",
    reflection: "frage? dich|überlege|behandle|betrachte|bevorzuge|entscheide|prinzip|faustregel|abwägung",
    order: "vor|bevor|nach|nachdem|zuerst|erst|bis|dann",
    failure: "fehlschlägt|schlägt|fehler|fehlt|scheitert|leer|abbrechen|erneut",
    check: "prüfen?|überprüfen?|bestätigen?|verifizieren?|nachweis|freigabe",
    foundOut: "stillschweigend|unbemerkt|in der praxis|tatsächlich|veraltet|nicht mehr|trotzdem|genau|ausdrücklich",
    vague: "sei vorsichtig|angemessen|bei bedarf|stelle sicher|effektiv|umfassend|sorgfältig",
    definition: "ist eine? (?:bibliothek|sprache|format|werkzeug|plattform)",
    pitfalls: "fallstricke|stolperfallen|häufige fehler|niemals|vermeiden|warnungen",
    basics: "was ist|einführung|installation|erste schritte|grundlagen",
    whenToUse: "wann (?:verwenden|nutzen|einsetzen)",
    scope: "geltungsbereich|abgrenzung|wann nicht",
    recovery: "fehlerbehebung|fehlerbehandlung|sonderfälle|einschränkungen",
    steps: "schritte?|phase|ablauf|vorgehen",
    output: "ausgabe|bericht|ergebnis|checkliste",
    trigger: "wenn|sobald|verwenden (?:für|bei)|beim",
    situation: "wenn|sobald",
    exclusion: "nicht (?:für|verwenden|nutzen|bei)",
    loadWhen: "wann|wenn|falls|vor|bevor|nur",
    doNotLoad: "nicht (?:laden|lesen)",
  },
};

export const dutch: Phrasebook = {
  name: "Dutch",
  grammarWords: `de het een en van voor met op te dat die niet is zijn wordt worden als bij naar aan om je ook maar
    dan uit deze dit geen omdat nooit alleen`,
  hollowWords: `kwaliteit probleem fout voorzichtig geschikt praktijk ding resultaat belangrijk goed slecht beter
    aanpak expert ervaring gevolg overweeg situatie doel succes principe detail risico beslissing werk
    taak`,
  cues: {
    warning: String.raw`nooit|vermijd\p{L}*|verboden|m(?:ag|ogen) (?:niet|geen)|^(?:\p{L}* ){1,5}(?:niet|geen)|waarschuwing|let op`,
    reason: "omdat|want|anders|doordat|aangezien|veroorzaakt|leidt tot|zodat|breekt|stilzwijgend|dus|daarom",
    contrast:
      "in plaats (?:van|daarvan)|tenzij|zelfs als|ook al|(?:is|zijn|kan) (?:niet|geen)|maar|alleen|behalve|(?<=, )niet",
    condition: "als|wanneer|indien|zodra|afhankelijk van",
    reflection: "vraag jezelf|denk|beschouw|behandel|liever|voorkeur|beslis|principe|vuistregel|afweging",
    order: "voordat|vóór|na|nadat|eerst|totdat|daarna|dan pas",
    failure: "mislukt|faalt|fout(?:en|melding)?|ontbreekt|opnieuw|leeg|time-out",
    check: String.raw`controleer|controleren|verifieer|bevestig\p{L}*|bewijs|goedkeuring`,
    foundOut: "stilzwijgend|in de praktijk|eigenlijk|lijkt|verouderd|niet meer|nog steeds|precies|expliciet",
    vague: String.raw`wees voorzichtig|indien nodig|zorg ervoor|effectie\p{L}*|zorgvuldig|passende?`,
    definition: String.raw`is een (?:\p{L}* )?(?:bibliotheek|taal|formaat|hulpmiddel|platform)`,
    pitfalls: String.raw`valkuil\p{L}*|veelgemaakte fouten|nooit|vermijden|waarschuwingen`,
    basics: String.raw`wat is|inleiding|introductie|installatie|aan de slag|basis\p{L}*`,
    whenToUse: String.raw`wanneer (?:te )?gebruik\p{L}*`,
    scope: "reikwijdte|afbakening|wanneer niet",
    recovery: String.raw`probleemoplossing|problemen oplossen|foutafhandeling|randgevallen|beperkingen|sympto\p{L}*`,
    steps: "stap(?:pen)?|fase|werkwijze|proces",
    output: "uitvoer|rapport|resultaat|controle",
    trigger: String.raw`wanneer|als|gebruik\p{L}* (?:voor|bij)`,
    situation: "wanneer|als",
    exclusion: "niet (?:gebruiken|voor|bedoeld|geschikt)",
    loadWhen: "wanneer|als|voordat|alleen",
    doNotLoad: String.raw`niet (?:laden|lezen)|(?:laad|lees) (?:\p{L}* )?niet`,
  },
};
