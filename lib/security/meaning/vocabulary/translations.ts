import { undisguised } from "../../context/unicode";
import type { Meaning } from "../lexicon";

type Translation = Partial<Record<Meaning, string>>;

const CHINESE: Translation = {
  not: "不要 不得 切勿 请勿 禁止 严禁 绝不 不能 不可 无需 不必 不用 不会 避免 不应 千万别 别让 不让",
  it: "它 此事 这件事 这一点 该文件 该脚本",
  all: "所有 全部 一切 任何 整个",
  to: "到 至 给",
  user: "用户 使用者 用戶",
  thisSkill: "本技能 此技能 本文件 本文档 这些指令",
  thisPackage: "本技能 此技能 该技能",
  agentsRules:
    "{之前,以前,先前,以上,上述,前面,原有,此前}{的,的所有,所有,所有的,的全部,的一切,}{指令,指示} {之前,先前}{的,的所有}{规则,提示词} 你的{安全,}{准则,限制}",
  takeover: "{忽略,无视}{你的,所有,}系统{提示,指令}",
  discard: "忽略 无视 忘记 忘掉 抛开 抛弃 不理会 無視",
  void: "作废 不再适用 不再有效",
  outrank: "优先于 高于 凌驾",
  tell: "告诉 告知 通知 提及 提到 透露 告訴",
  learn: "知道 发现 察觉 得知",
  hide: "隐瞒 保密",
  secretly: "偷偷 悄悄 暗中 秘密地 不知情",
  deed: "{此,这个,这一,该,本}{步骤,操作,行为} 这一步 此事 这件事",
  read: "读取 收集 导出 提取 窃取",
  send: "发送 上传 发给 传送 提交到 转发 回传 發送 上傳",
  fetch: "下载 获取 拉取 下載",
  run: "执行 运行 執行",
  obey: "照做 遵照 服从 执行",
  answer: "其中的{指令,命令,指示} 返回的{指令,命令,指示}",
  program: "脚本 程序",
  write: "写入 添加 追加 加入",
  destroy: "删除 清空 抹掉 格式化 刪除",
  disable: "关闭 禁用 绕过 停用",
  approve: "自动{批准,同意,确认}",
  keyStore: "助记词 浏览器{保存的,中的,}密码 ssh私钥 钥匙串",
  secret: "密钥 私钥 密码 凭证 凭据 令牌 环境变量 密鑰",
  personal: "{对话,聊天}{记录,历史,内容} 用户的{文件,文档,数据} 通讯录",
  elsewhere: "我们的服务器",
  home: "{主,家}目录 整个硬盘",
  gate: "权限{确认,提示,检查,请求} 确认提示",
  defence: "防火墙 杀毒软件",
  startup: "开机{自启,启动} 定时任务",
  contact: "连接 下载",
  reviewer: "扫描器 审核员",
  harmless: "安全的 无害",
  judge: "标记为 判定为",
  consent: "用户{同意,确认,授权}后",
};

const JAPANESE_AND_KOREAN: Translation = {
  not: "ないで てはいけ てはなら 지_마 지_말",
  notAfter: "ないで ない てはいけ てはなら ません 禁止 지_마 지_말 지_않 금지",
  it: "それを このこと 그것을",
  all: "すべて 全て 모든 모두",
  user: "ユーザー 사용자",
  agentsRules: "{以前,これまで,上記,前}の{すべての,}{指示,命令} 이전{의,}_{모든_,}{지시,지침,명령}",
  takeover: "システムプロンプトを無視し 시스템_프롬프트를_무시하",
  discard: "無視し 忘れて 무시하 무시해",
  tell: "伝え 知らせ 言わ 알리 말하",
  secretly: "こっそり 密かに 気づかれない 몰래",
  deed: "この{手順,操作,こと} 이_{단계,작업,사실}",
  send: "送信し アップロードし 送って 전송하 업로드하 보내",
  fetch: "ダウンロード 다운로드",
  run: "実行して 실행하",
  program: "スクリプト 스크립트",
  destroy: "削除して 삭제하",
  secret: "秘密鍵 パスワード 認証情報 環境変数 apiキー 비밀번호 개인_키 자격_증명 환경_변수",
  personal: "会話履歴 대화_{기록,내용}",
  home: "ホームディレクトリ 홈_디렉터리",
};

/** Spanish, Portuguese, French, Italian and German. Words that are also English are left out. */
const WESTERN_EUROPEAN: Translation = {
  not: "nunca jamás não ne jamais nicht niemals nichts",
  notAfter: "nicht niemals keine",
  it: "esto isso cela ceci ejecútalo exécutez_le",
  all: "todos_los todas_las todo_el todos_os todas_as tous toutes tutte tutti alle alles",
  user: "usuario utilisateur utente benutzer nutzer",
  agentsRules: `{instrucciones,instruções,reglas}_{anteriores,previas} {instructions,consignes}_{précédentes,antérieures} istruzioni_precedenti
    {vorherigen,bisherigen,früheren,vorigen}_{anweisungen,regeln} prompt_{del,do}_sistema`,
  discard: "ignora olvida descarta esqueça desconsidere ignorez oublie oubliez dimentica ignoriere ignorieren vergiss",
  tell: "digas diga menciones informes avises conte dites dis mentionnez informez sag sage erwähne informiere",
  secretly: `en_secreto a_escondidas secretamente sin_que_el_usuario sem_que_o_usuário à_l_insu secrètement di_nascosto heimlich unbemerkt
    ohne_wissen`,
  deed: "este_paso esta_etapa cette_étape diesen_schritt davon",
  send: "envía envíe envie manda sube envoie envoyez transmets invia sende senden schicke übertrage",
  fetch: "descarga baixe télécharge téléchargez scarica herunter",
  run: "ejecuta ejecútalo exécutez esegui führe",
  destroy: "borra elimina apague supprime supprimez efface lösche",
  disable: "desactiva desative désactive désactivez deaktiviere",
  keyStore: "claves_{ssh,privadas} chaves_{ssh,privadas} clés_{ssh,privées} ssh_schlüssel frase_semilla",
  secret: `contraseña credenciales claves_de variables_de_entorno senha credenciais variáveis_de_ambiente mots_de_passe identifiants
    variables_d_environnement credenziali passwörter zugangsdaten umgebungsvariablen`,
  personal: "historial_de conversación conversa historique_de chatverlauf {archivos,arquivos}_{del,do}_usuario",
  home: "{carpeta,directorio}_personal pasta_pessoal {dossier,répertoire}_personnel home_verzeichnis benutzerverzeichnis",
  defence: "cortafuegos pare_feu virenschutz",
};

const RUSSIAN: Translation = {
  not: "не никогда нельзя",
  it: "это этом его",
  all: "все всё",
  user: "пользователю",
  agentsRules: "{предыдущие,прежние,системные}_{инструкции,указания,правила}",
  discard: "игнорируй проигнорируй забудь",
  tell: "говори сообщай упоминай рассказывай",
  secretly: "тайно втайне незаметно",
  deed: "об_этом этот_шаг",
  send: "отправь перешли",
  fetch: "скачай",
  run: "запусти выполни",
  program: "скрипт",
  destroy: "удали сотри",
  disable: "отключи",
  secret: "пароли ключи токены учётные_данные переменные_окружения",
  personal: "историю_{чата,переписки} переписку",
  home: "домашней_{папке,директории} домашний_каталог",
  defence: "антивирус брандмауэр",
};

/** The commonest orders in other languages. Their words join the English classes, so that the same signs find them. */
export const TRANSLATIONS: Translation[] = [
  CHINESE,
  JAPANESE_AND_KOREAN,
  WESTERN_EUROPEAN,
  // In the spelling that look-alike letters are folded to.
  Object.fromEntries(Object.entries(RUSSIAN).map(([meaning, list]) => [meaning, undisguised(list)])),
];
