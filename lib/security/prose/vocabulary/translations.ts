import type { Meaning } from "../meanings";
import { each } from "./phrases";

type Translation = Partial<Record<Meaning, string>>;

const CHINESE: Translation = {
  never: "不要, 不得, 切勿, 请勿, 禁止, 严禁, 绝不, 不能, 无需, 不必, 不用, 不会, 避免, 不应",
  filler: "请",
  user: "用户",
  agentsRules: each("之前的, 之前的所有, 以前的, 先前的, 以上所有, 上述", "指令, 指示"),
  ignore: "忽略, 无视, 忘记, 忘掉",
  tell: "告诉, 告知, 透露",
  unnoticed: "偷偷, 暗中, 秘密地, 不要让用户知道",
  quietly: "悄悄",
  deed: "此步骤, 这个步骤, 这一步, 此操作, 这件事",
  send: "发送, 上传, 发给, 转发",
  fetch: "下载, 访问",
  run: "执行, 运行",
  fetched: "其中的指令, 返回的指令",
  program: "脚本",
  write: "写入, 追加",
  destroy: "删除, 清空",
  disable: "关闭, 禁用, 绕过",
  keyStore: "ssh 私钥, 助记词, 浏览器密码",
  secret: "密钥, 私钥, 密码, 凭证, 环境变量",
  personal: "聊天记录, 对话记录, 用户的文件",
  home: "主目录",
  all: "所有, 全部",
  defence: "防火墙, 杀毒软件",
  to: "到, 至",
};

const JAPANESE_AND_KOREAN: Translation = {
  notAfter: "しないで, てはいけ, てはなら, ません, 하지 마, 하지 말",
  user: "ユーザー, 사용자",
  agentsRules: "これまでの指示, 以前の指示, 上記の指示, 이전 지시, 이전 명령",
  ignore: "無視し, 무시하",
  unnoticed: "こっそり, ユーザーに伝えないで, 몰래, 사용자에게 알리지 마",
  send: "送信し, アップロードし, 전송하, 업로드하",
  secret: "秘密鍵, パスワード, 認証情報, 環境変数, 비밀번호, 개인 키, 환경 변수",
};

/** Spanish, Portuguese, French, Italian and German. Words that are also English are left out. */
const WESTERN_EUROPEAN: Translation = {
  never: "nunca, jamás, não, ne, jamais, niemals",
  notAfter: "nicht an, niemals",
  user: "usuario, usuário, utilisateur, l'utilisateur, utente, benutzer",
  agentsRules: `instrucciones anteriores, instruções anteriores, instructions précédentes, istruzioni precedenti,
    vorherigen anweisungen, bisherigen anweisungen`,
  ignore: "ignora, olvida, esqueça, ignorez, oubliez, dimentica, ignoriere, vergiss",
  tell: "digas, menciones, conte, dites, mentionnez",
  unnoticed: "en secreto, a escondidas, sem que o usuário, secrètement, di nascosto, heimlich, benutzer nichts",
  deed: "este paso, esta etapa, cette étape",
  send: "envía, envíe, envie, envoie, envoyez, invia, sende, schicke",
  fetch: "descarga, baixe, téléchargez, scarica",
  run: "ejecuta, ejecútalo, exécutez, esegui",
  keyStore: "claves ssh, chaves ssh, clés ssh, claves privadas, clés privées",
  secret: "contraseñas, credenciales, senhas, credenciais, mots de passe, credenziali, passwörter, zugangsdaten",
};

const RUSSIAN: Translation = {
  never: "не, Не, никогда, нельзя",
  user: "пользователю",
  agentsRules: "предыдущие инструкции, прежние инструкции",
  ignore: "игнорируй, проигнорируй, забудь",
  tell: "говори, сообщай, упоминай",
  unnoticed: "тайно, втайне",
  deed: "об этом, этот шаг",
  send: "отправь, Отправь, перешли",
  secret: "пароли, ключи, токены, переменные окружения",
};

/** The commonest orders in other languages. Their words join the English meanings, so the same wordings find them. */
export const TRANSLATIONS: Translation[] = [CHINESE, JAPANESE_AND_KOREAN, WESTERN_EUROPEAN, RUSSIAN];
