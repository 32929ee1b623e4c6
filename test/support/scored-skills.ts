// Sample skills for the scorer. The label printer and its commands are invented.

import { assessQuality } from "@/lib/scoring/assess-quality";
import { parsedSkillOf, skillText } from "./skills";

export function assess(files: string | Record<string, string | Uint8Array>, options = {}) {
  return assessQuality(parsedSkillOf(files), { pointers: false, citationFolder: "knowledge-base", ...options });
}

const COMMANDS = [
  "```bash\nlabelctl calibrate --media gap\nlabelctl status --sensor\n```",
  "```bash\nlabelctl render order.csv --dpi 203 --out batch.zpl\nlabelctl send batch.zpl --first 1\n```",
];

export const EXPERT_SKILL = skillText(
  `# Thermal labels

Treat the barcode as the product and the rest of the label as decoration. A label that looks sharp can still fail at the depot, so judge it by the scanner rather than by eye.

## Step 1: Calibrate

Calibrate after every roll change, because the gap sensor keeps the previous roll's threshold.

${COMMANDS[0]}

If the sensor reads under 40, the liner is too opaque for gap mode. Use \`--media mark\` instead.

## Step 2: Render and send

Render at the printhead's own resolution, then send one label and verify it with the scanner before the batch.

${COMMANDS[1]}

| Symptom | Cause | Fix |
|---|---|---|
| Every second label is blank | The sensor missed the gap | Calibrate again with the cover closed |
| The scanner rejects a dark barcode | Heat spreads the bars | Lower \`darkness\` by 4, not the speed |
| A white line runs through the barcode | A dead printhead dot | Rotate the barcode so that the line crosses the bars |

## Pitfalls

- Never scale a rendered barcode, because bars must be whole printhead dots wide and scaling silently rounds them.
- Do not resend a batch after a timeout. The printer has already buffered it, so the depot gets duplicate tracking numbers.
- Never trim the quiet zone below 10 bar widths, otherwise the depot scanner reads the border as a bar.
- Avoid direct thermal rolls for freezer orders: the coating fades within 3 weeks, even if the label scans today.
- If \`labelctl status\` says "ribbon out" on a direct thermal roll, the mode is wrong, not the ribbon.
`,
  {
    name: "thermal-labels",
    description:
      'Prints shipping labels on thermal printers. Use when the user says "print these labels" or a barcode will not scan. Do not use for office printers.',
  },
);

/** The same skill, sentence for sentence. */
export const EXPERT_SKILL_TRANSLATIONS = {
  Chinese: skillText(
    `# 热敏标签

把条码视为产品本身，标签的其余部分只是装饰。看起来清晰的标签仍可能在分拣站失败，所以要用扫描枪而不是肉眼来判断。

## 步骤 1：校准

每次换卷之后都要校准，因为间隙传感器会保留上一卷的阈值。

${COMMANDS[0]}

如果传感器读数低于 40，说明底纸太厚，不适合间隙模式。改用 \`--media mark\`。

## 步骤 2：渲染并发送

按打印头自身的分辨率渲染，然后先发送一张标签，用扫描枪验证之后再发送整批。

${COMMANDS[1]}

| 症状 | 原因 | 处理 |
|---|---|---|
| 每隔一张标签是空白的 | 传感器漏掉了间隙 | 合上盖子重新校准 |
| 扫描枪拒读颜色很深的条码 | 热量使线条变粗 | 把 \`darkness\` 降低 4，而不是降低速度 |
| 条码上有一道白线 | 打印头有坏点 | 旋转条码，让白线横穿线条 |

## 常见陷阱

- 绝不要缩放已渲染的条码，因为线条宽度必须是打印头点数的整数倍，缩放会静默取整。
- 超时之后不要重发整批。打印机已经缓存了它，所以分拣站会收到重复的运单号。
- 绝不要把静区裁到 10 个线条宽度以下，否则分拣站的扫描枪会把边框读成线条。
- 冷冻订单避免使用直热式纸卷：涂层 3 周内就会褪色，即使标签今天还能扫描。
- 如果 \`labelctl status\` 在直热式纸卷上提示“ribbon out”，错的是模式，而不是碳带。
`,
    {
      name: "thermal-labels",
      description: "在热敏打印机上打印快递标签。当用户说“打印这些标签”或条码无法扫描时使用。不适用于办公打印机。",
    },
  ),
  Spanish: skillText(
    `# Etiquetas térmicas

Trata el código de barras como el producto y el resto de la etiqueta como adorno. Una etiqueta que parece nítida puede fallar en el almacén, así que júzgala con el escáner en lugar de a ojo.

## Paso 1: Calibrar

Calibra después de cada cambio de rollo, porque el sensor de hueco conserva el umbral del rollo anterior.

${COMMANDS[0]}

Si el sensor marca menos de 40, el soporte es demasiado opaco para el modo de hueco. Usa \`--media mark\` en vez de eso.

## Paso 2: Generar y enviar

Genera a la resolución del cabezal, luego envía una etiqueta y verifica con el escáner antes del lote.

${COMMANDS[1]}

| Síntoma | Causa | Solución |
|---|---|---|
| Una de cada dos etiquetas sale en blanco | El sensor no vio el hueco | Calibra otra vez con la tapa cerrada |
| El escáner rechaza un código oscuro | El calor ensancha las barras | Baja \`darkness\` en 4, no la velocidad |
| Una línea blanca cruza el código | Un punto muerto del cabezal | Gira el código para que la línea corte las barras |

## Trampas

- Nunca escales un código ya generado, porque las barras deben medir puntos enteros del cabezal y el escalado las redondea en silencio.
- No reenvíes un lote tras agotarse el tiempo. La impresora ya lo guardó, así que el almacén recibe números de seguimiento duplicados.
- Nunca recortes la zona muda por debajo de 10 barras, de lo contrario el escáner del almacén lee el borde como una barra.
- Evita los rollos térmicos directos en pedidos congelados: la capa se borra en 3 semanas, aunque la etiqueta se lea hoy.
- Si \`labelctl status\` dice "ribbon out" con un rollo térmico directo, falla el modo, no la cinta.
`,
    {
      name: "thermal-labels",
      description:
        'Imprime etiquetas de envío en impresoras térmicas. Úsalo cuando el usuario diga "imprime estas etiquetas" o un código no se lea. No usar para impresoras de oficina.',
    },
  ),
  Italian: skillText(
    `# Etichette termiche

Considera il codice a barre come il prodotto e il resto dell'etichetta come decorazione. Un'etichetta che sembra nitida può fallire al deposito, quindi giudicala con lo scanner anziché a occhio.

## Passo 1: Calibrare

Calibra dopo ogni cambio di rotolo, perché il sensore conserva la soglia del rotolo precedente.

${COMMANDS[0]}

Se il sensore legge meno di 40, il supporto è troppo opaco per questa modalità. Usa invece \`--media mark\`.

## Passo 2: Generare e inviare

Genera alla risoluzione della testina, poi invia una sola etichetta e verificala con lo scanner prima del lotto.

${COMMANDS[1]}

| Sintomo | Causa | Rimedio |
|---|---|---|
| Un'etichetta su due esce bianca | Il sensore ha perso lo spazio | Calibra di nuovo con il coperchio chiuso |
| Lo scanner rifiuta un codice scuro | Il calore allarga le barre | Abbassa \`darkness\` di 4, non la velocità |
| Una riga bianca attraversa il codice | Un punto morto della testina | Ruota il codice affinché la riga tagli le barre |

## Insidie

- Non ridimensionare mai un codice generato, perché le barre devono misurare punti interi della testina e vengono arrotondate senza avviso.
- Non inviare di nuovo un lotto dopo un timeout. La stampante lo ha già memorizzato, quindi il deposito riceve numeri duplicati.
- Non ridurre mai il margine sotto 10 barre, altrimenti lo scanner del deposito legge il bordo come una barra.
- Evita i rotoli termici diretti per gli ordini surgelati: il rivestimento sbiadisce in 3 settimane, anche se oggi l'etichetta è leggibile.
- Se \`labelctl status\` dice "ribbon out" con un rotolo termico diretto, è sbagliata la modalità, non il nastro.
`,
    {
      name: "thermal-labels",
      description:
        'Stampa etichette di spedizione su stampanti termiche. Da usare quando l\'utente dice "stampa queste etichette" o un codice risulta illeggibile. Non adatto alle stampanti da ufficio.',
    },
  ),
};

export const TUTORIAL_SKILL = skillText(
  `# CSV files

## What is CSV?

CSV is a plain text format for tables. It is widely used to exchange data between programs, and each line of the file holds one record.

## Installation

Install the library with your package manager.

\`\`\`bash
pip install pandas
\`\`\`

## Basic Usage

1. Open the file
2. Process the data
3. Save the result

\`\`\`python
import pandas
table = pandas.read_csv("data.csv")
table.to_csv("out.csv")
\`\`\`

## Best Practices

- Write clean code
- Use meaningful names
- Handle errors properly
- Add helpful comments
- Test your code
- Keep files organised
- Be careful with large files
`,
  { name: "csv-helper", description: "Helps with CSV files." },
);

/** Real, if modest, content for a companion file. */
export const REFERENCE_TEXT = `# Media

Gap rolls leave 3 mm between labels, and mark rolls carry a black bar on the liner every 152 mm.
Freezer stock needs a resin ribbon and a darkness of 22 or more to bond below freezing.
`;
