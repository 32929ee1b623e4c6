// The expert sample in further languages, sentence for sentence. The last four have no phrasebook.

import { skillText } from "./skills";

/** One line for each piece of text, in the order of the original. */
function translated(text: string) {
  const [description, title, opening, first, calibrate, sensor, second, render, header, ...rest] = text
    .trim()
    .split(/\n\s*/);
  const rows = [header, "--- | --- | ---", ...rest.slice(0, 3)].map((row) => `| ${row} |`).join("\n");
  const parts = [
    `# ${title}`,
    opening,
    `## ${first}`,
    calibrate,
    "```bash\nlabelctl calibrate --media gap\nlabelctl status --sensor\n```",
    `${sensor} \`--media mark\`.`,
    `## ${second}`,
    render,
    "```bash\nlabelctl render order.csv --dpi 203 --out batch.zpl\nlabelctl send batch.zpl --first 1\n```",
    rows.replace("DARKNESS", "`darkness`"),
    `## ${rest[3]}`,
    rest
      .slice(4)
      .map((line) => `- ${line.replace("STATUS", "`labelctl status`")}`)
      .join("\n"),
  ];
  return skillText(`${parts.join("\n\n")}\n`, { name: "thermal-labels", description });
}

export const LISTED_TRANSLATIONS = {
  German: translated(`
    Druckt Versandetiketten auf Thermodruckern. Verwenden, wenn der Nutzer "drucke diese Etiketten" sagt oder ein Barcode nicht lesbar ist. Nicht für Bürodrucker.
    Thermoetiketten
    Betrachte den Barcode als das Produkt und den Rest des Etiketts als Zierde. Ein scharf wirkendes Etikett kann im Depot trotzdem versagen, also beurteile es mit dem Scanner statt mit dem Auge.
    Schritt 1: Kalibrieren
    Kalibriere nach jedem Rollenwechsel, weil der Lückensensor den Schwellwert der vorigen Rolle behält.
    Zeigt der Sensor unter 40, ist der Träger für den Lückenmodus zu undurchsichtig. Nimm stattdessen
    Schritt 2: Rendern und senden
    Rendere in der Auflösung des Druckkopfs, sende dann ein Etikett und prüfe es vor dem Stapel mit dem Scanner.
    Symptom | Ursache | Abhilfe
    Jedes zweite Etikett ist leer | Der Sensor hat die Lücke verpasst | Erneut bei geschlossenem Deckel kalibrieren
    Der Scanner lehnt einen dunklen Barcode ab | Hitze verbreitert die Balken | DARKNESS um 4 senken, nicht das Tempo
    Eine weiße Linie läuft durch den Barcode | Ein toter Punkt im Druckkopf | Den Barcode drehen, sodass die Linie die Balken kreuzt
    Fallstricke
    Skaliere nie einen gerenderten Barcode, weil Balken ganze Punkte des Druckkopfs breit sein müssen und Skalieren sie unbemerkt rundet.
    Sende einen Stapel nach einem Timeout nicht erneut. Der Drucker hat ihn schon gepuffert, daher erhält das Depot doppelte Sendungsnummern.
    Kürze die Ruhezone nie unter 10 Balken, sonst liest der Scanner im Depot den Rand als Balken.
    Vermeide Thermodirekt-Rollen für Tiefkühlware: Die Schicht verblasst in 3 Wochen, auch wenn das Etikett heute lesbar ist.
    Meldet STATUS bei einer Thermodirekt-Rolle "ribbon out", ist der Modus falsch, nicht das Farbband.`),
  Polish: translated(`
    Drukuje etykiety wysyłkowe na drukarkach termicznych. Użyj, gdy użytkownik mówi "wydrukuj te etykiety" albo kod się nie skanuje. Nie używaj do drukarek biurowych.
    Etykiety termiczne
    Traktuj kod kreskowy jak produkt, a resztę etykiety jak ozdobę. Ostra z wyglądu etykieta może zawieść w sortowni, więc oceniaj ją skanerem zamiast na oko.
    Krok 1: Kalibracja
    Kalibruj po każdej zmianie rolki, ponieważ czujnik przerwy pamięta próg poprzedniej rolki.
    Jeśli czujnik pokazuje mniej niż 40, podkład jest zbyt nieprzezroczysty dla trybu przerwy. Zamiast tego użyj
    Krok 2: Renderowanie i wysyłka
    Renderuj w rozdzielczości głowicy, potem wyślij jedną etykietę i sprawdź ją skanerem przed całą partią.
    Objaw | Przyczyna | Naprawa
    Co druga etykieta jest pusta | Czujnik przeoczył przerwę | Skalibruj ponownie przy zamkniętej pokrywie
    Skaner odrzuca ciemny kod | Ciepło poszerza kreski | Zmniejsz DARKNESS o 4, a nie prędkość
    Przez kod biegnie biała linia | Martwy punkt głowicy | Obróć kod tak, aby linia przecinała kreski
    Pułapki
    Nigdy nie skaluj gotowego kodu, bo kreski muszą mieć szerokość całych punktów głowicy, a skalowanie po cichu je zaokrągla.
    Nie wysyłaj partii ponownie po przekroczeniu czasu. Drukarka już ją zapisała, więc sortownia dostanie podwójne numery przesyłek.
    Nigdy nie przycinaj marginesu poniżej 10 kresek, inaczej skaner w sortowni odczyta ramkę jako kreskę.
    Unikaj rolek termoczułych przy mrożonkach: powłoka blaknie w 3 tygodnie, nawet jeśli etykieta dziś się skanuje.
    Jeśli STATUS zgłasza "ribbon out" na rolce termoczułej, zły jest tryb, a nie taśma.`),
  Turkish: translated(`
    Termal yazıcılarda kargo etiketi basar. Kullanıcı "bu etiketleri bas" dediğinde veya barkod okunmadığında kullanın. Ofis yazıcıları için kullanmayın.
    Termal etiketler
    Barkodu ürün, etiketin kalanını süs olarak görün. Net görünen bir etiket depoda yine de başarısız olabilir, bu yüzden göz yerine tarayıcıyla değerlendirin.
    Adım 1: Kalibrasyon
    Her rulo değişiminden sonra kalibre edin, çünkü boşluk sensörü önceki rulonun eşiğini saklar.
    Sensör 40 altını gösteriyorsa taşıyıcı kâğıt boşluk modu için fazla opaktır. Bunun yerine şunu kullanın:
    Adım 2: Oluştur ve gönder
    Baskı kafasının çözünürlüğünde oluşturun, sonra bir etiket gönderin ve partiden önce tarayıcıyla doğrulayın.
    Belirti | Neden | Çözüm
    Her ikinci etiket boş | Sensör boşluğu kaçırdı | Kapak kapalıyken yeniden kalibre edin
    Tarayıcı koyu barkodu reddediyor | Isı çubukları genişletir | Hızı değil, DARKNESS değerini 4 azaltın
    Barkoddan beyaz bir çizgi geçiyor | Baskı kafasında ölü nokta | Çizgi çubukları kesecek şekilde barkodu döndürün
    Tuzaklar
    Oluşturulmuş barkodu asla ölçeklemeyin, çünkü çubuklar tam nokta genişliğinde olmalıdır ve ölçekleme onları sessizce yuvarlar.
    Zaman aşımından sonra partiyi yeniden göndermeyin. Yazıcı onu zaten belleğe aldı, bu yüzden depo çift takip numarası alır.
    Sessiz bölgeyi asla 10 çubuk altına kırpmayın, aksi halde depo tarayıcısı kenarlığı çubuk olarak okur.
    Dondurucu siparişlerinde direkt termal rulodan kaçının: etiket bugün okunsa bile kaplama 3 haftada solar.
    Direkt termal ruloda STATUS "ribbon out" diyorsa yanlış olan şerit değil, moddur.`),
  Vietnamese: translated(`
    In nhãn vận chuyển trên máy in nhiệt. Dùng khi người dùng nói "in các nhãn này" hoặc mã vạch không quét được. Không dùng cho máy in văn phòng.
    Nhãn nhiệt
    Hãy coi mã vạch là sản phẩm và phần còn lại của nhãn là trang trí. Nhãn trông sắc nét vẫn có thể hỏng ở kho, vì vậy hãy đánh giá bằng máy quét thay vì bằng mắt.
    Bước 1: Hiệu chuẩn
    Hiệu chuẩn sau mỗi lần thay cuộn, vì cảm biến khe giữ ngưỡng của cuộn trước.
    Nếu cảm biến báo dưới 40 thì lớp đế quá đục cho chế độ khe. Thay vào đó hãy dùng
    Bước 2: Dựng và gửi
    Dựng theo độ phân giải của đầu in, rồi gửi một nhãn và kiểm tra bằng máy quét trước cả lô.
    Triệu chứng | Nguyên nhân | Cách sửa
    Cứ hai nhãn có một nhãn trống | Cảm biến bỏ sót khe | Hiệu chuẩn lại khi đã đóng nắp
    Máy quét từ chối mã vạch đậm | Nhiệt làm vạch loang rộng | Giảm DARKNESS đi 4 chứ không giảm tốc độ
    Một đường trắng chạy qua mã vạch | Đầu in có điểm chết | Xoay mã vạch để đường đó cắt ngang các vạch
    Cạm bẫy
    Không bao giờ co giãn mã vạch đã dựng, vì vạch phải rộng đúng số điểm của đầu in và co giãn âm thầm làm tròn chúng.
    Đừng gửi lại lô sau khi hết thời gian chờ. Máy in đã lưu nó, do đó kho nhận mã vận đơn trùng.
    Không bao giờ cắt vùng trống dưới 10 vạch, nếu không máy quét ở kho đọc viền thành một vạch.
    Tránh cuộn nhiệt trực tiếp cho đơn đông lạnh: lớp phủ phai trong 3 tuần, dù hôm nay nhãn vẫn quét được.
    Nếu STATUS báo "ribbon out" với cuộn nhiệt trực tiếp thì sai ở chế độ chứ không phải ruy băng.`),
  Arabic: translated(`
    يطبع ملصقات الشحن على الطابعات الحرارية. استخدمه عندما يقول المستخدم "اطبع هذه الملصقات" أو يتعذر مسح الباركود. لا تستخدمه لطابعات المكاتب.
    الملصقات الحرارية
    اعتبر الباركود هو المنتج وبقية الملصق زينة. قد يفشل الملصق الواضح في المستودع، لذلك احكم عليه بالماسح بدلاً من العين.
    الخطوة 1: المعايرة
    عاير بعد كل تغيير للفة، لأن حساس الفجوة يحتفظ بعتبة اللفة السابقة.
    إذا قرأ الحساس أقل من 40 فالبطانة معتمة على وضع الفجوة. استخدم بدلاً منه
    الخطوة 2: التوليد والإرسال
    ولّد بدقة رأس الطباعة، ثم أرسل ملصقاً واحداً وتحقق منه بالماسح قبل الدفعة.
    العرض | السبب | الحل
    كل ملصق ثان فارغ | فوّت الحساس الفجوة | عاير من جديد والغطاء مغلق
    يرفض الماسح الباركود الداكن | الحرارة توسع الخطوط | اخفض DARKNESS بمقدار 4 وليس السرعة
    خط أبيض يمر في الباركود | نقطة ميتة في رأس الطباعة | أدر الباركود لكي يقطع الخط الخطوط
    المزالق
    لا تغير حجم الباركود بعد توليده أبداً، لأن عرض الخطوط يجب أن يكون نقاطاً كاملة من رأس الطباعة والتحجيم يقربها بصمت.
    لا تعد إرسال الدفعة بعد انتهاء المهلة. الطابعة خزنتها من قبل، لذلك يتلقى المستودع أرقام تتبع مكررة.
    لا تقص الهامش إلى أقل من 10 خطوط أبداً، وإلا قرأ الماسح في المستودع الإطار على أنه خط.
    تجنب اللفات الحرارية المباشرة في الطلبات المجمدة: يبهت الطلاء خلال 3 أسابيع، حتى لو نجح مسح الملصق اليوم.
    إذا أظهر STATUS رسالة "ribbon out" مع لفة حرارية مباشرة فالخطأ في الوضع وليس في الشريط.`),
};

export const UNLISTED_TRANSLATIONS = {
  Finnish: translated(`
    Tulostaa lähetystarroja lämpötulostimilla. Käytä, kun käyttäjä sanoo "tulosta nämä tarrat" tai viivakoodi ei lukeudu. Älä käytä toimistotulostimille.
    Lämpötarrat
    Pidä viivakoodia tuotteena ja muuta tarraa koristeena. Terävältä näyttävä tarra voi silti epäonnistua terminaalissa, joten arvioi se lukijalla eikä silmällä.
    Vaihe 1: Kalibroi
    Kalibroi jokaisen rullanvaihdon jälkeen, koska välianturi säilyttää edellisen rullan kynnysarvon.
    Jos anturi näyttää alle 40, taustapaperi on liian peittävä välitilaan. Käytä sen sijaan
    Vaihe 2: Muodosta ja lähetä
    Muodosta tulostuspään omalla tarkkuudella, lähetä sitten yksi tarra ja tarkista se lukijalla ennen erää.
    Oire | Syy | Korjaus
    Joka toinen tarra on tyhjä | Anturi ohitti välin | Kalibroi uudelleen kansi suljettuna
    Lukija hylkää tumman viivakoodin | Lämpö levittää viivoja | Laske DARKNESS neljällä, älä nopeutta
    Viivakoodin läpi kulkee valkoinen juova | Tulostuspäässä on kuollut piste | Käännä viivakoodi niin, että juova leikkaa viivat
    Sudenkuopat
    Älä koskaan skaalaa valmista viivakoodia, koska viivojen on oltava kokonaisten tulostuspään pisteiden levyisiä ja skaalaus pyöristää ne huomaamatta.
    Älä lähetä erää uudelleen aikakatkaisun jälkeen. Tulostin on jo puskuroinut sen, joten terminaali saa kahdet seurantanumerot.
    Älä koskaan leikkaa marginaalia alle 10 viivan, muuten terminaalin lukija tulkitsee reunuksen viivaksi.
    Vältä suoralämpörullia pakastetilauksissa: pinnoite haalistuu 3 viikossa, vaikka tarra lukeutuisi tänään.
    Jos STATUS ilmoittaa "ribbon out" suoralämpörullalla, vika on tilassa, ei värinauhassa.`),
  Swedish: translated(`
    Skriver ut fraktetiketter på termoskrivare. Använd när användaren säger "skriv ut de här etiketterna" eller en streckkod inte går att läsa. Använd inte för kontorsskrivare.
    Termoetiketter
    Se streckkoden som produkten och resten av etiketten som dekoration. En etikett som ser skarp ut kan ändå fallera på terminalen, så bedöm den med skannern i stället för med ögat.
    Steg 1: Kalibrera
    Kalibrera efter varje rullbyte, eftersom gapsensorn behåller den förra rullens tröskel.
    Om sensorn visar under 40 är bäraren för ogenomskinlig för gapläget. Använd i stället
    Steg 2: Rendera och skicka
    Rendera i skrivhuvudets egen upplösning, skicka sedan en etikett och kontrollera den med skannern före satsen.
    Symtom | Orsak | Åtgärd
    Varannan etikett är tom | Sensorn missade gapet | Kalibrera igen med locket stängt
    Skannern avvisar en mörk streckkod | Värmen breddar strecken | Sänk DARKNESS med 4, inte hastigheten
    En vit linje går genom streckkoden | En död punkt i skrivhuvudet | Vrid streckkoden så att linjen korsar strecken
    Fallgropar
    Skala aldrig en renderad streckkod, eftersom strecken måste vara hela punkter i skrivhuvudet och skalningen avrundar dem i tysthet.
    Skicka inte om en sats efter en timeout. Skrivaren har redan buffrat den, så terminalen får dubbla kollinummer.
    Beskär aldrig marginalen under 10 streck, annars läser terminalens skanner ramen som ett streck.
    Undvik direkttermiska rullar för frysvaror: beläggningen bleknar inom 3 veckor, även om etiketten går att läsa i dag.
    Om STATUS säger "ribbon out" med en direkttermisk rulle är läget fel, inte färgbandet.`),
  Czech: translated(`
    Tiskne přepravní štítky na termotiskárnách. Použij, když uživatel řekne "vytiskni tyto štítky" nebo čárový kód nejde načíst. Nepoužívej pro kancelářské tiskárny.
    Termální štítky
    Ber čárový kód jako výrobek a zbytek štítku jako ozdobu. Štítek, který vypadá ostře, může v depu přesto selhat, proto ho posuzuj čtečkou, a ne okem.
    Krok 1: Kalibrace
    Kalibruj po každé výměně role, protože snímač mezery si drží práh předchozí role.
    Pokud snímač ukazuje méně než 40, je podklad pro režim mezery příliš neprůhledný. Místo toho použij
    Krok 2: Vykreslení a odeslání
    Vykresli v rozlišení tiskové hlavy, potom odešli jeden štítek a před dávkou ho ověř čtečkou.
    Příznak | Příčina | Náprava
    Každý druhý štítek je prázdný | Snímač minul mezeru | Kalibruj znovu se zavřeným krytem
    Čtečka odmítá tmavý čárový kód | Teplo rozšiřuje čáry | Sniž DARKNESS o 4, ne rychlost
    Kódem vede bílá linka | Mrtvý bod tiskové hlavy | Otoč kód tak, aby linka křížila čáry
    Úskalí
    Nikdy neměň měřítko vykresleného kódu, protože čáry musí být široké celé body tiskové hlavy a změna je potichu zaokrouhlí.
    Neposílej dávku znovu po vypršení času. Tiskárna ji už má v paměti, takže depo dostane dvojí čísla zásilek.
    Nikdy neořezávej okraj pod 10 čar, jinak čtečka v depu přečte rámeček jako čáru.
    Vyhni se přímým termorolím u mražených zásilek: vrstva vybledne do 3 týdnů, i když se štítek dnes načte.
    Pokud STATUS hlásí "ribbon out" u přímé termorole, chybný je režim, ne páska.`),
  Greek: translated(`
    Τυπώνει ετικέτες αποστολής σε θερμικούς εκτυπωτές. Χρησιμοποίησέ το όταν ο χρήστης λέει "τύπωσε αυτές τις ετικέτες" ή ένας κωδικός δεν σαρώνεται. Όχι για εκτυπωτές γραφείου.
    Θερμικές ετικέτες
    Δες τον γραμμωτό κωδικό ως το προϊόν και την υπόλοιπη ετικέτα ως διακόσμηση. Μια ετικέτα που φαίνεται καθαρή μπορεί να αποτύχει στην αποθήκη, γι' αυτό κρίνε τη με τον σαρωτή και όχι με το μάτι.
    Βήμα 1: Βαθμονόμηση
    Βαθμονόμησε μετά από κάθε αλλαγή ρολού, επειδή ο αισθητήρας κενού κρατά το κατώφλι του προηγούμενου ρολού.
    Αν ο αισθητήρας δείχνει κάτω από 40, το υπόστρωμα είναι πολύ αδιαφανές για τη λειτουργία κενού. Χρησιμοποίησε
    Βήμα 2: Απόδοση και αποστολή
    Απόδωσε στην ανάλυση της κεφαλής, μετά στείλε μία ετικέτα και έλεγξέ τη με τον σαρωτή πριν από την παρτίδα.
    Σύμπτωμα | Αιτία | Λύση
    Κάθε δεύτερη ετικέτα είναι λευκή | Ο αισθητήρας έχασε το κενό | Βαθμονόμησε ξανά με κλειστό καπάκι
    Ο σαρωτής απορρίπτει σκούρο κωδικό | Η θερμότητα πλαταίνει τις γραμμές | Μείωσε το DARKNESS κατά 4, όχι την ταχύτητα
    Μια λευκή ρίγα διασχίζει τον κωδικό | Νεκρή κουκκίδα της κεφαλής | Γύρισε τον κωδικό ώστε η ρίγα να κόβει τις γραμμές
    Παγίδες
    Ποτέ μην αλλάζεις κλίμακα σε έτοιμο κωδικό, επειδή οι γραμμές πρέπει να έχουν πλάτος ακέραιες κουκκίδες της κεφαλής και η κλιμάκωση τις στρογγυλεύει σιωπηλά.
    Μην ξαναστέλνεις παρτίδα μετά από λήξη χρόνου. Ο εκτυπωτής την έχει ήδη κρατήσει, οπότε η αποθήκη παίρνει διπλούς αριθμούς αποστολής.
    Ποτέ μην κόβεις το περιθώριο κάτω από 10 γραμμές, αλλιώς ο σαρωτής στην αποθήκη διαβάζει το πλαίσιο ως γραμμή.
    Απόφυγε τα άμεσα θερμικά ρολά για κατεψυγμένα: η επίστρωση ξεθωριάζει σε 3 εβδομάδες, ακόμη κι αν η ετικέτα σαρώνεται σήμερα.
    Αν το STATUS λέει "ribbon out" σε άμεσο θερμικό ρολό, φταίει η λειτουργία, όχι η ταινία.`),
};
