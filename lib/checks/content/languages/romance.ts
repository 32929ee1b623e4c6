import type { Phrasebook } from "./phrasebook";

export const spanish: Phrasebook = {
  name: "Spanish",
  grammarWords: "el la los las de del que y en un una por con para es se al lo como más pero sus cuando si sin antes",
  hollowWords: `calidad problema error cuidado adecuado práctica cosa resultado importante bueno malo mejor enfoque
    experto experiencia consecuencia considerar situación objetivo éxito principio detalle riesgo decisión trabajo tarea`,
  cues: {
    warning: String.raw`nunca|jamás|evit[ae]r?|prohibido|no (?:debes?|se debe|hagas|\p{L}+[ae]s)|^no|advertencia`,
    reason: "porque|ya que|de lo contrario|si no|puesto que|provoca|causa|para que|rompe|en silencio|así que",
    contrast: "en lugar de|en vez de|a menos que|aunque|no es|no son|no puede|sino|pero|s[oó]lo|salvo|(?<=, )no",
    condition: "si|cuando|en caso de|según",
    reflection: "pregúntate|piensa|trata|prefiere|decide|principio|prioriza|criterio",
    order: "antes|después|primero|hasta|luego",
    failure: "falla|fallos?|error(?:es)?|alternativa|falta|reintenta|vacío|detente",
    check: "verifica|verificar|confirma|confirmar|comprueba|evidencia|aprobación",
    foundOut: "en silencio|en la práctica|en realidad|parece|obsolet[oa]|ya no|todavía|exactamente|explícitamente",
    vague: "ten cuidado|(?:buenas|mejores) prácticas|adecuad[oa](?:mente)?|según sea necesario|asegúrate|eficaz",
    definition: "es una? (?:biblioteca|librería|lenguaje|formato|herramienta|plataforma)",
    pitfalls: "antipatrones|errores comunes|trampas|nunca|evitar|advertencias",
    basics: "qué es|introducción|instalación|primeros pasos|conceptos básicos|(?:buenas|mejores) prácticas",
    whenToUse: "cuándo usar(?:l[oa])?",
    scope: "alcance|cuándo no",
    recovery: "solución de problemas|errores|casos límite|limitaciones",
    steps: "pasos?|fase|flujo|proceso|procedimiento",
    output: "salida|informe|entregables?|verificación",
    trigger: "cuando|[uú]sa(?:r|l[oa]|se)? (?:para|al|si)",
    situation: "cuando",
    exclusion: "no (?:l[oa] )?us(?:ar|es|e)|no (?:es |sirve )?para",
    loadWhen: "cuándo|cuando|si|antes|solo",
    doNotLoad: "no (?:cargar|cargues|leer|leas)",
  },
};

export const portuguese: Phrasebook = {
  name: "Portuguese",
  grammarWords: "os de da dos das que em um uma por com para é se ao na não mais mas seu quando sem antes ou você",
  hollowWords: `qualidade problema erro cuidado adequado prática coisa resultado importante bom ruim melhor abordagem
    especialista experiência consequência considerar situação objetivo sucesso princípio detalhe risco decisão trabalho`,
  cues: {
    warning: "nunca|jamais|evit[ae]r?|proibido|não (?:deve|use|faça)|^não|aviso",
    reason: "porque|pois|já que|caso contrário|senão|causa|provoca|para que|quebra|silenciosamente",
    contrast: "em vez de|ao invés de|a menos que|mesmo que|não é|não são|não pode|mas|apenas|somente|só|(?<=, )não",
    condition: "^se|quando|caso|dependendo",
    reflection: "pergunte-se|pense|trate|prefira|decida|princípio|priorize|critério",
    order: "antes|depois|após|primeiro|até|então",
    failure: "falhar?|falhas|erros?|alternativa|ausente|faltar?|vazio|pare",
    check: "verifique|verificar|confirme|confirmar|confira|evidência|aprovação",
    foundOut: "silenciosamente|na prática|na verdade|parece|obsolet[oa]|ainda|exatamente|explicitamente",
    vague: "tenha cuidado|(?:boas|melhores) práticas|adequad[oa](?:mente)?|conforme necessário|garanta|eficaz",
    definition: "é uma? (?:biblioteca|linguagem|formato|ferramenta|plataforma)",
    pitfalls: "anti-?padrões|erros comuns|armadilhas|nunca|evitar|avisos",
    basics: "o que é|introdução|instalação|primeiros passos|conceitos básicos|(?:boas|melhores) práticas",
    whenToUse: "quando usar",
    scope: "escopo|quando não",
    recovery: "solução de problemas|erros|casos extremos|limitações",
    steps: "passos?|etapas?|fase|fluxo|processo",
    output: "saída|relatório|entregáveis|verificação",
    trigger: "quando|us(?:e|ar) (?:para|ao|se)",
    situation: "quando",
    exclusion: "não us(?:e|ar)|não (?:é |serve )?para",
    loadWhen: "quando|se|antes|apenas",
    doNotLoad: "não (?:carregar|carregue|ler|leia)",
  },
};

export const french: Phrasebook = {
  name: "French",
  grammarWords: "le la les de des du et en un une pour avec est que qui dans sur pas ne au aux ce si sans avant vous",
  hollowWords: `qualité problème erreur attention approprié pratique chose résultat important bon mauvais meilleur
    approche expert expérience conséquence considérer situation objectif succès principe détail risque décision travail`,
  cues: {
    warning: String.raw`jamais|évite[rz]?|interdit|ne pas|^n(?:e |')\p{L}+ pas|ne (?:doit|faut) pas|avertissement`,
    reason: "parce qu(?:e|')|car|sinon|puisque|provoque|entraîne|afin|casse|silencieusement|donc",
    contrast:
      "au lieu d[e']|plutôt|à moins|même si|n'est pas|ne sont pas|ne peut|mais|seulement|uniquement|sauf|(?<=, )pas",
    condition: "si|s'il|quand|lorsqu(?:e|')|en cas|selon",
    reflection: "demande[z]?-(?:vous|toi)|pensez|traitez|préf[éè]re[rz]?|décide[rz]|principe|privilégie[rz]",
    order: "avant|après|d'abord|jusqu'à|puis|ensuite",
    failure: "échoue|échecs?|erreurs?|repli|manquante?|absente?|vide|arrête[rz]",
    check: "vérifie[rz]?|confirme[rz]?|preuve|approbation",
    foundOut: "silencieusement|en pratique|en réalité|semble|contournement|obsolète|exactement|explicitement",
    vague: "faites attention|bonnes pratiques|appropriée?s?|si nécessaire|assurez-vous|efficace(?:ment)?",
    definition: "est une? (?:bibliothèque|langage|format|outil|plateforme)",
    pitfalls: "pièges|erreurs (?:courantes|fréquentes)|jamais|à éviter|avertissements",
    basics: "qu'est-ce|introduction|installation|démarrage|bases|bonnes pratiques",
    whenToUse: "quand (?:l')?utiliser",
    scope: "périmètre|portée|quand ne pas",
    recovery: "dépannage|erreurs|cas limites|limites",
    steps: "étapes?|phase|processus|procédure",
    output: "sortie|rapport|livrables?|vérification",
    trigger: "quand|lorsqu(?:e|')|lors|utilise[rz] (?:pour|si)",
    situation: "quand|lorsqu(?:e|')",
    exclusion: "ne pas (?:l')?utiliser|n'utilisez pas|pas pour",
    loadWhen: "quand|lorsque|si|avant|seulement",
    doNotLoad: "ne pas (?:charger|lire)",
  },
};

export const italian: Phrasebook = {
  name: "Italian",
  grammarWords: `il lo la gli le di del della dei delle che è un una per con non se si da dal nel nella al alla sono
    più ma come quando prima dopo ogni questo questa anche senza perché mai solo già`,
  hollowWords: `qualità problema errore attenzione adeguato pratica cosa risultato importante buono cattivo migliore
    approccio esperto esperienza conseguenza considerare situazione obiettivo successo principio
    dettaglio rischio decisione lavoro compito`,
  cues: {
    warning: String.raw`mai|evit(?:a|are|ate)|vietato|non (?:dev[ei]|\p{L}*[aei]re)|^non|attenzione|avvertenza`,
    reason:
      "perché|poiché|altrimenti|dato che|siccome|causa|provoca|porta a|affinché|rompe|silenziosamente|quindi|così",
    contrast:
      "invece|anziché|piuttosto|a meno che|anche se|non (?:è|sono|può|viene)|ma|però|solo|soltanto|tranne|(?<=, )non",
    condition: "se|quando|qualora|in caso|a seconda",
    reflection: "chiediti|pensa|considera|tratta|preferi(?:sci|re)|decidi|principio|priorità|criterio|compromess[oi]",
    order: "prima|dopo|finché|fino a|poi",
    failure: String.raw`falli\p{L}*|error[ei]|ripiego|manca\p{L}*|riprova|vuot[oa]|fermati|interrompi|timeout`,
    check: String.raw`verific\p{L}*|conferm\p{L}*|controlla(?:re)?|approvazione`,
    foundOut: "silenziosamente|in pratica|in realtà|sembra|deprecat[oa]|ancora|esattamente|esplicitamente",
    vague: String.raw`fai attenzione|(?:buone|migliori) pratiche|adeguat\p{L}*|appropriat\p{L}*|se necessario|assicurati|efficace`,
    definition: "è una? (?:libreria|linguaggio|formato|strumento|piattaforma)",
    pitfalls: "insidie|trappole|errori (?:comuni|frequenti)|mai|da evitare|avvertenze",
    basics: "cos'è|introduzione|installazione|per iniziare|(?:concetti|uso) (?:di )?base|(?:buone|migliori) pratiche",
    whenToUse: String.raw`quando (?:usar|utilizzar|attivar)\p{L}*`,
    scope: "ambito|quando non",
    recovery: "risoluzione dei problemi|errori|casi limite|limitazioni|sintom[oi]",
    steps: "pass[oi]|passagg?io?|fase|flusso|processo|procedura",
    output: "rapporto|risultat[oi]|verifica",
    trigger: String.raw`quando|(?:usa|utilizza)\p{L}* (?:per|se)`,
    situation: "quando",
    exclusion: String.raw`non (?:usar|utilizzar)\p{L}*|non (?:è )?(?:adatt[oa]|per)`,
    loadWhen: "quando|se|prima|solo",
    doNotLoad: String.raw`non (?:caricar|legger)\p{L}*`,
  },
};
