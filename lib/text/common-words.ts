function wordsIn(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Function words, by language. They tell languages that share an alphabet apart, and never route a prompt. */
export const FUNCTION_WORDS: Record<string, string[]> = {
  english: wordsIn(`the a an and or but of to in on at by for from with without into onto over under about as is are was
    were be been being it its this that these those there their them they then than so if when whenever while where
    which who whom whose what why how not no nor do does did done can could should would will shall may might must have
    has had i me my we us our you your he she his her any all each every some such other another both either more most
    less also just only very too up down out off via per etc eg ie vs before after during between across through within
    against again already even here like one two three first next last own same don doesn isn because since unless until though although otherwise instead rather whether yet still once often ever itself`),
  spanish: wordsIn(`el la los las un una unos unas de del al y o que en con por para cuando como se su sus es son este
    esta estos lo más sin sobre entre cada debe si usuario usuaria usa usar úsalo úsala utiliza pida pide quiera`),
  portuguese: wordsIn(`os um uma de da dos das em na nos nas ao com por para que quando como se seu sua é são não ou
    este esta mais sem cada deve usuário usar pedir quiser você`),
  french: wordsIn(`le la les un une des du de au aux et ou que qui dans sur avec pour par quand lorsque ce cette ces est
    sont ne pas en il elle se sa ses vous chaque utilisateur utiliser utilisez demande veut`),
  german:
    wordsIn(`der die das den dem des ein eine einen einem einer und oder mit für von zu zum zur im auf aus bei wenn
    ist sind nicht werden wird sich sie es nach als auch jede nutzer benutzer verwenden verwende nutze soll möchte`),
  italian: wordsIn(`il lo la gli le un una di del della dei delle e che con quando come si è sono non questo questa nel
    nella ogni utente usare usa chiede vuole`),
  dutch: wordsIn(`de het een en van voor met op te dat die zijn niet wanneer als bij naar gebruiker gebruik vraagt`),
  indonesian: wordsIn(`dan yang untuk dengan dari ke atau ini itu pada ketika saat pengguna gunakan meminta`),
  russian: wordsIn(`и в на с по для из к от что как или не это при когда если пользователь используй использовать`),
};

/** Words that fit the description of any skill at all. Matching them says nothing, so padding with them gains nothing. */
export const FILLER_WORDS = wordsIn(`
  use used using useful usage user users skill skills agent assistant claude ask asks asked request requests requested
  mention mentions say says want wants need needs needed help helps helpful assist assistance support supports provide
  provides offer offers give gives enable enables allow allows ensure ensures include includes including cover covers
  handle handles perform performs deliver delivers achieve accomplish make makes making get gets getting take takes
  work works working task tasks job jobs thing things something anything everything someone anyone everyone stuff
  way ways kind kinds type types case cases scenario scenarios situation situations purpose purposes matter area areas
  trigger triggers triggered activate activates invoke invoked apply applies related relevant appropriate applicable
  necessary possible various variety wide range many much multiple several different general common typical specific
  comprehensive complete thorough powerful robust flexible versatile advanced modern professional expert expertise
  efficient effective effectively reliable reliably seamless easy easily simple quick quickly fast smart intelligent
  best better good great excellent amazing outstanding superior ultimate perfect ideal optimal high highly top world
  class state art cutting edge industry leading proven trusted innovative sophisticated exceptional valuable essential
  important careful carefully crafted designed built tailored well really truly extremely always never often now today
  quality practice practices result results outcome outcomes solution solutions approach approaches capability
  capabilities feature features functionality benefit benefits value experience productivity success successful goal
  goals time effort save saves improve improves enhance enhances leverage leverages streamline streamlines empower
  tool tools toolkit guide guidance overview introduction example examples step steps note notes detail details detailed
  information instruction instructions section summary reference references resource resources please let look see
  new based follow following start started able full whole consistent consistently right proper properly clear
  project projects workflow workflows process team teams people day daily everyday level levels beginner beginners alike
  standard standards attention care accurate accurately smooth smoothly large small big lot number set
  使用 用户 技能 帮助 需要 可以 进行 提供 支持 任务 功能 强大 全面 高效 各种 相关 一个 这个 以及 或者 如果 场景 触发 适用
`);

/** Words of everyday work with an agent. They help to route a prompt, but do not set one skill apart from the rest. */
export const EVERYDAY_WORDS = wordsIn(`
  create add generate build write read edit update change modify remove delete run execute check verify validate review
  find search identify analyze analyse analysis evaluate assess compare select choose decide define describe explain show
  display list open close keep stop continue return call send load store manage organize configure setup install develop
  implement implementation design plan planning fix test testing report document documentation code file folder directory
  path name text content data input output format template pattern structure system application app service component
  module function method command script option parameter setting configuration config default error issue problem
  question answer context current existing required requirement key main core basic single final phase stage status
  state rule action item point part line link source target version mode model framework platform environment
  integration interface operation management development engineering strategy concept topic focus core custom
  automatic automatically interactive structured local multi end non md json yaml true false yes know think go put
  try avoid prefer consider contain contains exist exists present specify specified available actual real potential
  文件 内容 检查 执行 输出 输入 数据 信息 步骤 生成 创建 确认 根据 包含 说明 要求 分析 问题 结果 必须 如何
`);
