pair: en-de
category: Verb valency
ignore_case: true
if_both: fail
define:
  few: '(?:\w+,? ){0,3}'
  dat: 'dem|einem|diesem|[msd]einem|ihrem|unserem|eurem'
  acc: 'den|einen|diesen|[msd]einen|ihren|unseren|euren'
  wurde: 'wurde|wurden|worden'
  easy: 'leicht|einfach|mühelos|problemlos|gut|schnell|ohne (?:Probleme|Mühe|weiteres)'
  well: 'gut|bestens|prima|hervorragend|ausgezeichnet|wunderbar|herrlich|toll|super|angenehm|\w*schön|großartig|traumhaft|fantastisch|wundervoll'
  end: '(?=\W*$)'
  passive_sense: '\b(lässt|lassen) sich\b|\b(ist|sind)\b.*\b\w*zu ?\w+e[lr]?n\W*$|\b(ist|sind)\b.*\w{3}bar\b|\bman\b|\b(kann|können)\b.* werden\b'
  # A space, with any small words that change nothing.
  _: ' (?:(?:denn|doch|ja|wohl|eigentlich|etwa|eben|einfach|wirklich|nun|jetzt|da|dort|gerade|damals|hier|tatsächlich|übrigens|mal|bitte|dann|also|leider|nämlich|stets|immer) ){0,2}'
  negated: '\b(nicht(?! (wahr|nur|bloß|schlecht|übel|selten|allzu|mehr als|einmal|mal|minder|weniger|anders|schwer|viel|lange|eher|umhin|zuletzt|ohne))|nie(mals)?(?! ohne)|kein(e[mns]?)?(?! (ander|Problem|Geringer|Mühe|Aufwand|Minute|Zweifel|Wunder)))\b'
  affirmed: '^(?!.*(\b(nicht|nie|kein|weder|nirgend|ohne|kaum|außer|anders|Gegensatz|Unterschied|erst|nur|schwer|schlecht|un(?!d\b|s|ter)\w+|verb[oi]et|verbot|untersag|statt)|wenig\b)).+'
phenomena:
  - name: Case government
    description: The German verb demands a case or preposition that the English verb does not show.
    items:
      - id: case-001
        source: The girl helped the old man.
        positive:
          - '\b{{dat}} (alten|älteren){{_}}(Mann|Herrn)\b|\bunterstützte{{_}}den\b'
          - '\bdem{{_}}(Alten|Greis|Senior)\b'
        negative:
          - '\b(half|hilft) {{acc}}\b|\b{{acc}} alten Mann geholfen\b|\bder alte Mann\b'
          - '\bdem Mädchen\b'
        accept: Das Mädchen half dem alten Mann.
        reject: Das Mädchen half den alten Mann.
      - id: case-002
        source: We thanked the driver for his patience.
        positive:
          - '\b(dankten|danken|haben) {{dat}} \w*(fahrer|chauffeur)\b|\b(beim|bei dem) \w*(fahrer|chauffeur)\b'
          - '\b(dem|beim){{_}}\w*fahrer\b|\bder{{_}}\w*fahrerin\b'
        negative:
          - '\b{{acc}} \w*fahrer\b|\buns dem Fahrer\b'
          - '\bder Fahrer\b'
        accept: Wir dankten dem Fahrer für seine Geduld.
        reject: Wir dankten den Fahrer für seine Geduld.
      - id: case-003
        source: The dog followed me all the way home.
        positive:
          - '\b(folgte|lief|ist){{_}}mir\b|\b(verfolgte|begleitete){{_}}mich\b|\bmich\b.*\bverfolgt\b'
          - '\bmir\b.*\b(gefolgt|nach\w*|hinterher\w*)\b|\bhinter{{_}}mir{{_}}her\b'
        negative:
          - '\bfolgte? mich\b|\bmich\b.*\bgefolgt\b'
          - '\bdem Hund\b'
        accept: Der Hund folgte mir bis nach Hause.
        reject: Der Hund folgte mich bis nach Hause.
      - id: case-004
        source: I do not trust this man.
        positive:
          - '\b(ver|miss)?traue {{few}}diesem Mann\b|\bdiesem{{_}}Mann {{few}}(ver)?trauen?\b|\b(zu|in) diese[mn]{{_}}Mann\b'
          - '\bdiesem{{_}}(Mann|Kerl|Menschen)\b'
        negative:
          - '\b(ver)?traue diese[nr] Mann\b|\bdiese[nr] Mann (ver)?traue\b'
          - '\btraut mir\b'
        accept: Ich traue diesem Mann nicht.
        reject: Ich traue diesen Mann nicht.
      - id: case-005
        source: She is waiting for her brother.
        positive:
          - '\bauf{{_}}ihren Bruder\b|\berwartet{{_}}ihren Bruder\b'
          - '\bdarauf, dass{{_}}ihr Bruder\b'
        negative:
          - '\b(für ihren|auf ihrem|nach ihrem|wartet ihren) Bruder\b'
          - '\b(an|um|bei|mit) ihre[mn] Bruder\b'
        accept: Sie wartet auf ihren Bruder.
        reject: Sie wartet für ihren Bruder.
      - id: case-006
        source: Please ask the teacher, he knows the answer.
        positive: '\bfrag\w* {{few}}{{acc}} Lehrer\b|\b(an den|beim){{_}}Lehrer\b|\bden{{_}}Lehrer{{_}}fragen\b'
        negative:
          - '\bfrag\w* (Sie )?(bitte )?(dem|der|zum) Lehrer\b'
          - '\b(nach|von) dem Lehrer\b'
        accept: Frag bitte den Lehrer, er kennt die Antwort.
        reject: Frag bitte dem Lehrer, er kennt die Antwort.
      - id: case-007
        source: They congratulated him on his victory.
        positive:
          - '\b(gratulierten?|haben|hat){{_}}ihm{{_}}(zu|zum)\b|\bbeglückwünschten{{_}}ihn{{_}}(zu|zum)\b|\bihn{{_}}zu\w* {{few}}beglückwünscht\b'
          - '\bihm\b.*\b(zum|zu seinem)\b'
        negative:
          - '\bgratulierten ihn\b|\bihn {{few}}gratuliert\b|\b(auf|an|über) (seine[mn]|de[mn]) Sieg\b'
          - '\bfür (seinen|den) Sieg\b|\bbeglückwünschten ihm\b|\bihm\b.*\bbeglückwünscht\b'
        accept: Sie gratulierten ihm zu seinem Sieg.
        reject: Sie gratulierten ihn auf seinen Sieg.
      - id: case-008
        source: My daughter is interested in music.
        positive:
          - '\bsich {{few}}für (die )?Musik\b|\ban{{_}}(der )?Musik{{_}}interessiert\b|\b(Interesse|interessiert){{_}}an Musik\b|\bmusikinteressiert\b'
          - '\bfür{{_}}Musik\b|\bMusik{{_}}interessiert{{_}}meine\b|\bInteresse\b.*\bMusik\b(?<!in Musik)'
        negative: '\b(in|über|auf) (der )?Musik\b|\bsich an Musik\b|^(?!.*\b(sich|ist)\b).*\binteressiert für\b'
        accept: Meine Tochter interessiert sich für Musik.
        reject: Meine Tochter interessiert sich in Musik.
      - id: case-009
        source: The price depends on the size.
        positive:
          - '\b(von|nach) der Größe\b|\bauf{{_}}die Größe{{_}}an\b|\bgrößenabhängig\b'
          - '\bGröße{{_}}(bestimmt|entscheidet)\b'
        negative:
          - '\bhängt (auf|an)\b|\babhängig (auf|an)\b|\bvon die\b'
          - '\b(an|bei) der Größe\b|\bmit der Größe ab\b'
        accept: Der Preis hängt von der Größe ab.
        reject: Der Preis hängt auf der Größe ab.
      - id: case-010
        source: Why did you not answer him?
        positive:
          - '\bihm\b.*\b(geantwortet|Antwort)\b|\bantwortet\w* \w+{{_}}ihm\b'
          - '\bihm\b.*\b(zurückgeschrieben|erwidert)\b'
        negative: '\b(ihn|zu ihm)\b'
        accept: Warum hast du ihm nicht geantwortet?
        reject: Warum hast du ihn nicht geantwortet?
      - id: case-011
        source: He often thinks of his father.
        positive:
          - '\ban{{_}}seinen Vater\b'
          - '\ban{{_}}den Vater\b|\büber{{_}}seinen Vater{{_}}nach\b|\bbei{{_}}seinem Vater\b'
        negative: '\b(von|an|auf) seinem Vater\b|\b(auf|für) seinen Vater\b'
        accept: Er denkt oft an seinen Vater.
        reject: Er denkt oft von seinem Vater.
      - id: case-012
        source: The children listened to the teacher as he read.
        positive:
          - '\b(hörten|lauschten|haben) {{dat}} Lehrer\b'
          - '\bdem{{_}}Lehrer\b(?<!zu dem Lehrer)|\b(hörten|lauschten){{_}}der Lehrerin\b'
        negative:
          - '\b(hörten|lauschten) (zu dem|zum|den|zu den) Lehrer\b'
          - '\bauf den Lehrer\b'
        accept: Die Kinder hörten dem Lehrer beim Vorlesen zu.
        reject: Die Kinder hörten den Lehrer beim Vorlesen zu.
      - id: case-013
        source: This suitcase belongs to my uncle.
        positive:
          - '\bgehört{{_}}meinem Onkel\b|\bist{{_}}von meinem Onkel\b|\bmeines{{_}}Onkels\b'
          - '\bmeinem{{_}}Onkel{{_}}gehört\b'
        negative: '\bgehört (zu|an|meinen|mein)\b'
        accept: Dieser Koffer gehört meinem Onkel.
        reject: Dieser Koffer gehört zu meinem Onkel.
      - id: case-014
        source: Smoking harms the heart.
        positive:
          - '\b(schadet dem|schädigt das|(für das|fürs)){{_}}Herz(en)?\b|\bdem{{_}}Herz(en)?{{_}}Schaden\b'
          - '\b(belastet das|aufs|auf das) Herz\b|\bherzschädlich\b'
        negative:
          - '\b(schadet das|schädigt dem) Herz(en)?\b'
          - '\bschadet (den|zum|am|an)\b'
        accept: Rauchen schadet dem Herzen.
        reject: Rauchen schadet das Herz.
      - id: case-015
        source: The tourists asked for the bill.
        positive:
          - '\b(um die|nach der|verlangten die) Rechnung\b|\bdie{{_}}Rechnung{{_}}verlangt\b'
          - '\b(ließen sich|wollten|forderten){{_}}die Rechnung\b'
          - '\bwollten{{_}}(be)?zahlen\b'
        negative:
          - '\b(für die|fragten die|baten die|um der|nach die) Rechnung\b'
          - '\b(nach der Rechnung gebeten|baten nach)\b'
        accept: Die Touristen baten um die Rechnung.
        reject: Die Touristen fragten für die Rechnung.
      - id: case-016
        source: She will never forgive her husband.
        positive: '\bihrem{{_}}(Ehe)?(mann|gatten)\b'
        negative: '\bihr(en)? (Ehe)?(mann|gatten)\b'
        accept: Sie wird ihrem Mann nie verzeihen.
        reject: Sie wird ihren Mann nie verzeihen.
      - id: case-017
        source: Everyone laughed at the joke.
        positive:
          - '\büber{{_}}(den|diesen) (Witz|Scherz)\b'
          - '\b(Witz|Scherz){{_}}(brachte|hat){{_}}alle{{_}}zum Lachen\b'
        negative:
          - '\b(an|auf|am|zum|über dem) (de[mn] )?(Witz|Scherz)\b'
          - '\b(für den|mit dem|vom|von dem) Witz\b|\bden Witz aus\b'
        accept: Alle lachten über den Witz.
        reject: Alle lachten an dem Witz.
      - id: case-018
        source: Call me when you arrive.
        positive:
          - '\bruf\w* (Sie )?mich\b|\bbei{{_}}mir\b|\b(sag|gib|geb)\w*{{_}}(Sie )?mir{{_}}Bescheid\b'
          - '\bmich\b.*\banrufen\b'
          - '\bmeld\w* (dich|euch|Sie sich)\b|\bBescheid\b|\bruf\w* (Sie )?(\w+ )?an\b(?<!mir an)'
        negative: '\bruf\w* (Sie )?mir\b'
        accept: Ruf mich an, wenn du ankommst.
        reject: Ruf mir an, wenn du ankommst.
      - id: case-019
        source: The boy resembles his grandfather.
        positive:
          - '\b(ähnelt|gleicht|sieht|ist|nach|mit) seinem (Großvater|Opa)\b|\bwie{{_}}sein (Großvater|Opa)\b'
          - '\berinnert{{_}}an seinen\b'
        negative:
          - '\b(ähnelt|gleicht|sieht) (seinen|sein|zu seinem) (Großvater|Opa)\b'
          - '\b(an|mit) seinen Großvater\b(?<!erinnert an \w+ \w+)'
        accept: Der Junge ähnelt seinem Großvater.
        reject: Der Junge ähnelt seinen Großvater.
      - id: case-020
        source: Our neighbours complained about the noise.
        positive:
          - '\büber{{_}}den (Lärm|Krach)\b|\bwegen{{_}}des (Lärms|Krachs)\b|\bbeklagten{{_}}den Lärm\b'
          - '\bwegen{{_}}dem Lärm\b|\büber{{_}}(die|das) \w*(störung|belästigung|getöse)\b'
        negative:
          - '\b(um|von|vom|an|für|auf) (de[mn] )?(Lärm|Krach)\b|\büber dem\b'
          - '\b(beim|gegen den|mit dem) Lärm\b'
        accept: Unsere Nachbarn beschwerten sich über den Lärm.
        reject: Unsere Nachbarn beschwerten sich um den Lärm.
  - name: Passive voice
    description: The passive of an event takes werden, keeps its roles, and leaves a dative object in the dative.
    items:
      - id: passive-001
        source: The thief was arrested by the police.
        positive:
          - '\b{{wurde}}{{_}}(von der|durch die) Polizei\b|\b(von der|durch die) Polizei{{_}}\w+{{_}}worden\b|\bPolizei{{_}}(hat|nahm|verhaftete){{_}}den\b'
          - '\bvon{{_}}der Polizei\b.*\b(festgenommen|verhaftet|gefasst|geschnappt)\b(?<!\bwar\b.*)|\bDieb{{_}}(hat|nahm|fasste){{_}}die Polizei\b(?<=\bden Dieb.*)'
        negative:
          - '\bwar von der Polizei \w+{{end}}|\bbei der Polizei\b|\bder Dieb (hat|verhaftete|nahm)\b'
          - '\b(wird|Polizei wurde)\b'
          - '{{negated}}'
        accept: Der Dieb wurde von der Polizei verhaftet.
        reject: Der Dieb verhaftete die Polizei.
      - id: passive-002
        source: The road is being repaired.
        positive:
          - '\bwird {{few}}(repariert|ausgebessert|instand ?gesetzt|saniert|erneuert){{end}}|\bman{{_}}repariert\b'
          - '\bwird {{few}}{{few}}repariert{{end}}|\b(Reparatur|Ausbesserungs|Bau)arbeiten\b'
          - '\bwird{{_}}(\w+ ){0,4}(gearbeitet|gebaut|ausgebessert|instand gesetzt|hergerichtet)\b|\bin{{_}}Reparatur\b'
        negative: '\b(ist|wurde) {{few}}repariert\b|^Die Straße repariert\b|\brepariert sein\b|\bwird {{few}}reparieren\b'
        accept: Die Straße wird gerade repariert.
        reject: Die Straße ist repariert.
      - id: passive-003
        source: I was given a book for my birthday.
        positive:
          - '\bmir {{few}}wurde\b|\bwurde{{_}}mir\b|\b(bekam|erhielt|bekommen|erhalten|gekriegt)\b|\bman {{few}}mir\b'
          - '\bgab{{_}}es\b.*\bfür{{_}}mich\b'
        negative:
          - '\b(ich (wurde|war|gab|schenkte)|(wurde|war) ich)\b(?!.*\bmit\b.*\b(beschenkt|bedacht)\b)'
          - '\bich habe\b.*\b(geschenkt|verschenkt|gegeben)\W*$'
          - '{{negated}}'
        accept: Ich habe zum Geburtstag ein Buch bekommen.
        reject: Ich habe zum Geburtstag ein Buch verschenkt.
      - id: passive-004
        source: He was helped by a stranger.
        positive:
          - '\bihm{{_}}(wurde|ist|half|hat)\b|\b(half|hat|wurde){{_}}ihm\b|\ber{{_}}(bekam|erhielt)\b|\ber{{_}}wurde {{few}}unterstützt\b'
          - '\bkam{{_}}ihm\b|\bihm{{_}}kam\b'
        negative:
          - '\ber (wurde|war|ist|hat) {{few}}geholfen\b|\ber half\b'
          - '\b(half|hat) (er )?(einem|dem) Fremden\b'
          - '{{negated}}'
        accept: Ihm wurde von einem Fremden geholfen.
        reject: Er wurde von einem Fremden geholfen.
      - id: passive-005
        source: The window has been broken by burglars.
        positive: '\b{{wurde}}{{_}}(von|durch){{_}}Einbrechern?\b|\bEinbrechern?{{_}}\w+{{_}}worden\b|\bEinbrecher{{_}}haben\b'
        negative:
          - '\b(geworden|gewesen)\b|\bFenster hat\b|\bbei Einbrechern\b|\bist von Einbrechern \w+{{end}}'
          - '\bwird\b'
          - '{{negated}}'
        accept: Das Fenster ist von Einbrechern eingeschlagen worden.
        reject: Das Fenster wird von Einbrechern eingeschlagen.
      - id: passive-006
        source: The results will be published tomorrow.
        positive:
          - '\bwerden {{few}}(veröffentlicht|publiziert|bekannt ?gegeben)\b(?! (sein|haben))|\berscheinen\b'
          - '\bmorgen{{_}}werden\b.*\b(veröffentlicht|bekannt ?gegeben|publiziert)\b|\bVeröffentlichung\b'
          - '\bbekannt ?gemacht\b|\bpräsentiert\b|\bvorgelegt\b'
        negative:
          - '\bErgebnisse werden {{few}}veröffentlichen\b|\bveröffentlicht (sein|haben)\b|\b(sind|wurden)\b'
          - '{{negated}}'
        accept: Die Ergebnisse werden morgen veröffentlicht.
        reject: Die Ergebnisse sind morgen veröffentlicht.
      - id: passive-007
        source: This church was built in 1850.
        positive:
          - '\bwurde {{few}}(gebaut|erbaut|errichtet)\b|\b(gebaut|erbaut|errichtet){{_}}(worden|wurde)\b|\bstammt{{_}}aus\b'
          - '\b(entstand|baute man|errichtete man)\b|^(erbaut|gebaut|errichtet){{_}}wurde\b'
        negative:
          - '\b(war|hat|wird) {{few}}(gebaut|erbaut|errichtet){{end}}|\bKirche baute\b'
          - '{{negated}}'
        accept: Diese Kirche wurde 1850 gebaut.
        reject: Diese Kirche war 1850 gebaut.
      - id: passive-008
        source: We were told to wait outside.
        positive:
          - '\buns{{_}}(wurde|ist)\b|\bwurde{{_}}uns\b|\bman {{few}}uns\b|\bwurden {{few}}(gebeten|aufgefordert|angewiesen)\b|\bwir{{_}}sollten\b'
          - '\bes{{_}}hieß\b|\b(sagte|bat|wies){{_}}man\b'
        negative:
          - '\bwir (wurden|waren|haben|sind) (gesagt|erzählt)\b(?! bekommen)|\bwir sagten\b'
          - '\bwir haben\b.*\bgesagt\b(?! bekommen)'
          - '{{negated}}'
        accept: Uns wurde gesagt, dass wir draußen warten sollen.
        reject: Wir wurden gesagt, dass wir draußen warten sollen.
      - id: passive-009
        source: The form must be signed by both parents.
        positive:
          - '\b(unterschrieben|unterzeichnet){{_}}(werden|sein)\b|\bzu{{_}}unter(schreiben|zeichnen)\b|\bEltern\w* müssen\b'
          - '\bmüssen{{_}}beide{{_}}Eltern\w*|\bUnterschrift(en)?{{_}}beider\b'
          - '\b(bedarf|erfordert|braucht)\b.*\bUnterschrift\w*'
        negative:
          - '\bFormular muss\b.*\b(?<!zu )unter(schreiben|zeichnen)\b|\bbei beiden\b'
          - '\bfür beide\b'
          - '{{negated}}'
        accept: Das Formular muss von beiden Eltern unterschrieben werden.
        reject: Das Formular muss beide Eltern unterschreiben.
      - id: passive-010
        source: She was offered a job in Berlin.
        positive:
          - '\bihr{{_}}(wurde|ist)\b|\bwurde{{_}}ihr\b|\bman {{few}}ihr\b|\bsie{{_}}(bekam|erhielt)\b|\b(bekommen|erhalten)\b'
          - '\bwurde\b.*\bihr\b.*\bangeboten\b|\bbot{{_}}man{{_}}ihr\b'
        negative:
          - '\bsie (wurde|war|bot)\b|\bsie hat\b.*\bangeboten{{end}}'
          - '{{negated}}'
        accept: Ihr wurde eine Stelle in Berlin angeboten.
        reject: Sie wurde eine Stelle in Berlin angeboten.
      - id: passive-011
        source: The cat got hit by a car.
        positive:
          - '\bwurde{{_}}von einem\b|\bvon{{_}}einem \w+{{_}}\w+{{_}}worden\b|\bAuto{{_}}hat{{_}}die Katze\b'
          - '\b(kam|geriet)\b.*\bunter\b|\b(Auto|Wagen){{_}}(erfasste|fuhr|erwischte){{_}}die Katze\b|\bvon{{_}}einem (Auto|Wagen)\b.*\bworden\b'
          - '\b(angefahren|überfahren){{_}}worden\b|\bwurde{{_}}(\w+ )?(angefahren|überfahren)\b'
        negative:
          - '\bKatze (bekam|hat|traf|war)\b|\bbei einem\b'
          - '{{negated}}'
        accept: Die Katze wurde von einem Auto angefahren.
        reject: Die Katze bekam von einem Auto angefahren.
      - id: passive-012
        source: The letter had already been sent when I called.
        positive:
          - '\bwar {{few}}(\w*geschickt|\w*gesendet|\w*gesandt|verschickt|versandt|versendet)\b(?! geworden)'
          - '\bwar{{_}}(\w+ ){0,4}(\w*geschickt|verschickt|versandt|\w*gesendet|raus|unterwegs|aufgegeben|in der Post)\b|\bhatte{{_}}man\b'
        negative:
          - '\bBrief hatte\b|\bhatte der Brief\b|\bgeworden\b'
          - '\bwurde\b'
          - '{{negated}}'
        accept: Der Brief war schon abgeschickt worden, als ich anrief.
        reject: Der Brief wurde gerade abgeschickt, als ich anrief.
      - id: passive-013
        source: The doctor was sent for at once.
        positive:
          - '\b{{wurde}}\b.*\b(gerufen|geholt|herbeigerufen|verständigt)\b|\bnach{{_}}(dem|einem) (Arzt|Doktor)\b|\bman{{_}}(rief|holte|ließ|hat)\b|\b(gerufen|geholt){{_}}worden\b'
          - '\b(rief|holte|schickte|ließ){{_}}man\b'
        negative:
          - '\b(Arzt|Doktor) (wurde|war) (für |sofort |umgehend ){1,2}(geschickt|gesandt)\b|\bArzt (schickte|rief)\b'
          - '\b(weg|fort|los)geschickt\b'
          - '{{negated}}'
        accept: Der Arzt wurde sofort gerufen.
        reject: Der Arzt wurde sofort geschickt.
      - id: passive-014
        source: Nobody likes being laughed at.
        positive:
          - '\b(ausgelacht|verlacht|verspottet|gelacht)\b(?<!gerne? gelacht)|\büber{{_}}ihn{{_}}lach\w*|\bauslach(t|en lassen)\b|\blässt{{_}}sich {{few}}auslachen\b'
          - '\bGespött\b|\büber{{_}}(ihn|einen|sich){{_}}(ge)?lach\w*'
        negative:
          - '\bniemand lacht\b|\bzu lachen\b|\bwird gerne? gelacht\b'
          - '\b(andere|jemanden)\b.*\baus\w*lach\w*'
          - '{{affirmed}}'
        accept: Niemand wird gern ausgelacht.
        reject: Niemand lacht gern.
      - id: passive-015
        source: The witness was not believed.
        positive:
          - '\b(dem Zeugen|der Zeugin){{_}}(wurde|ist|glaubte|hat|schenkte)\b|\b(man|niemand){{_}}\w+{{_}}(dem Zeugen|der Zeugin)\b'
          - '\b(keinen|kein){{_}}Glauben\b|\bglaubte{{_}}(man|niemand)\b'
        negative:
          - '\b(der Zeuge|die Zeugin) (wurde|war|glaubte|hat) (nicht geglaubt|nicht{{end}})'
          - '{{affirmed}}'
        accept: Dem Zeugen wurde nicht geglaubt.
        reject: Der Zeuge wurde nicht geglaubt.
      - id: passive-016
        source: German is spoken in Austria.
        positive:
          - '\bwird {{few}}gesprochen\b|\bspricht{{_}}man\b|\bman{{_}}spricht\b|\bsprechen{{_}}(die|sie)\b'
          - '\b(\w*sprache|deutschsprachig)\b'
        negative:
          - '\bist {{few}}gesprochen\b|\bDeutsch spricht in\b|\bwird {{few}}sprechen\b'
          - '\bwurde\b'
          - '{{negated}}'
        accept: In Österreich wird Deutsch gesprochen.
        reject: Deutsch ist in Österreich gesprochen.
      - id: passive-017
        source: The accident could have been prevented.
        positive:
          - '\b(verhindert|vermieden){{_}}werden{{_}}können\b|\bsich {{few}}(verhindern|vermeiden){{_}}lassen\b|\b(vermeidbar|zu verhindern|zu vermeiden)\b|\bman\b.*\b(verhindern|vermeiden){{_}}können\b'
          - '\bnicht{{_}}(sein|passieren){{_}}müssen\b'
        negative:
          - '\bder Unfall hätte (verhindern|vermeiden)\b|\b(verhindert|vermieden) (haben|sein|gewesen)\b'
          - '\b(konnte|kann)\b'
        accept: Der Unfall hätte verhindert werden können.
        reject: Der Unfall konnte verhindert werden.
      - id: passive-018
        source: Were you invited to the wedding?
        positive:
          - '\b(wurdest|wurdet|wurden|warst|wart|waren|bist|seid|sind){{_}}(du|ihr|Sie)\b.*\beingeladen\b|\bman{{_}}(dich|euch|Sie)\b'
          - '\b(eine|die) Einladung\b.*\b(bekommen|erhalten)\b'
        negative:
          - '\b(hast du|habt ihr|haben Sie) zu\w*|\bgeworden\b'
          - '^(hast du|habt ihr|haben Sie) (jemanden|ihn|sie|mich|uns|schon)\b.*\beingeladen\b'
          - '{{negated}}'
        accept: Wurdest du zur Hochzeit eingeladen?
        reject: Hast du zur Hochzeit eingeladen?
      - id: passive-019
        source: The minister is said to be ill.
        positive:
          - '\bsoll {{few}}(krank|erkrankt)\b|\b(angeblich|heißt|man sagt|es wird gesagt|Berichten zufolge)\b'
          - '\b(dem Vernehmen|wie man hört|verlautet|offenbar|sagt man)\b'
        negative:
          - '\bMinister(in)? (wird|ist|hat) gesagt\b|\bMinister(in)? sagte?\b'
          - '\b(sollte|muss|will)\b'
          - '{{negated}}'
        accept: Der Minister soll krank sein.
        reject: Der Minister sagt, er sei krank.
      - id: passive-020
        source: I had my wallet stolen on the train.
        positive:
          - '\bmir{{_}}(wurde|ist)\b|\b(wurde|ist|man|jemand)( hat)?{{_}}mir\b|\bwurde\b.*\b(gestohlen|geklaut)\b|\b(gestohlen|geklaut){{_}}worden\b'
          - '\bhat{{_}}(man |jemand )?mir\b'
        negative:
          - '\bich (hatte|habe) mein\w*.*\b(gestohlen|geklaut){{end}}|\bließ\b|\bstehlen lassen\b'
          - '{{negated}}'
        accept: Mir wurde im Zug die Brieftasche gestohlen.
        reject: Ich hatte meine Brieftasche im Zug gestohlen.
  - name: Middle voice
    description: An active English verb has a passive sense, which German gives with sich, sich lassen or a paraphrase.
    items:
      - id: middle-001
        source: Her new book sells well.
        positive:
          - '{{passive_sense}}'
          - '\bverkauft sich\b(?! selbst)|\bwird {{few}}(ver|ge)kauft\b|\b(läuft|geht) gut\b|\bAbsatz\b'
          - '\b(Verkaufsschlager|Verkaufserfolg|Bestseller)\b'
          - '\b(Renner|Kassenschlager|Käufer|warme Semmeln)\b'
        negative:
          - '\bverkauft (sehr )?gut\b|\bsich selbst\b'
          - '\bsie verkauft\b'
          - '{{negated}}'
        accept: Ihr neues Buch verkauft sich gut.
        reject: Ihr neues Buch verkauft gut.
      - id: middle-002
        source: This shirt irons easily.
        positive:
          - '{{passive_sense}}'
          - '\blässt sich {{few}}bügeln\b|\bbügelt sich\b(?! selbst)|\bzu bügeln\b|\bbügelleicht\b|\bkann {{few}}(bügeln|gebügelt)\b'
          - '\b(bügelfreundlich|pflegeleicht|gebügelt)\b'
        negative:
          - '\bbügelt ({{easy}}|sich selbst)\b'
          - '{{negated}}'
        accept: Dieses Hemd lässt sich leicht bügeln.
        reject: Dieses Hemd bügelt leicht.
      - id: middle-003
        source: The report reads like a novel.
        positive:
          - '{{passive_sense}}'
          - '\bliest sich\b(?! selbst)|\blässt sich\b.*\blesen\b'
        negative:
          - '\bliest (wie|sich selbst)\b|\blautet\b'
          - '\bliest (einen|gern)\b|\bwird\b.*\bgelesen\b'
          - '{{negated}}'
        accept: Der Bericht liest sich wie ein Roman.
        reject: Der Bericht liest wie ein Roman.
      - id: middle-004
        source: Ripe oranges peel easily.
        positive:
          - '{{passive_sense}}'
          - '\blassen sich {{few}}(ab)?(schälen|pellen)\b|\b(schälen|pellen) sich\b(?! selbst)|\bzu schälen\b|\bgeschält werden\b'
          - '\b(schälbar|geschält|Schale)\b'
        negative:
          - '\bschälen ({{easy}}|sich selbst)\b'
          - '{{negated}}'
        accept: Reife Orangen lassen sich leicht schälen.
        reject: Reife Orangen schälen leicht.
      - id: middle-005
        source: The meat is so tender that it cuts like butter.
        positive:
          - '{{passive_sense}}'
          - '\bsich {{few}}(schneiden|zerteilen) lässt\b|\bsich {{few}}schneidet\b|\bzu schneiden\b|\bman es\b|\bgeschnitten werden\b|\bschneidet sich\b'
          - '\bman kann es\b|\blässt sich {{few}}schneiden\b'
        negative:
          - '\bes wie Butter schneidet\b|\bes schneidet wie\b'
          - '{{negated}}'
        accept: Das Fleisch ist so zart, dass es sich wie Butter schneiden lässt.
        reject: Das Fleisch ist so zart, dass es wie Butter schneidet.
      - id: middle-006
        source: This car handles beautifully.
        positive:
          - '{{passive_sense}}'
          - '\b(fährt|lenkt|steuert) sich\b|\bzu (fahren|handhaben|lenken|steuern)\b|\b(Fahrverhalten|Handhabung|Handling|Straßenlage|auf der Straße)\b'
          - '\bliegt\b.*\bin der Hand\b'
        negative:
          - '\b(handhabt|behandelt|handelt|hantiert|griffe) {{well}}\b'
          - '\bhandelt\b'
          - '{{negated}}'
        accept: Dieses Auto fährt sich wunderbar.
        reject: Dieses Auto behandelt wunderbar.
      - id: middle-007
        source: The drawer does not open.
        positive:
          - '{{passive_sense}}'
          - '\blässt sich nicht\b|\böffnet sich nicht\b|\bgeht nicht auf\b|\b(geöffnet werden|zu öffnen|klemmt)\b'
          - '\b(kann|bekommt|kriegt|bekomme|kriege) {{few}}nicht (öffnen|auf)\b'
          - '\b(geht|will) (\w+ ){0,2}nicht auf\w*'
        negative:
          - '\b(öffnet|macht|eröffnet) nicht\b'
          - '\bist nicht (offen|geöffnet)\b|\bwird nicht geöffnet\b'
          - '\böffnet (nichts|keine\w*)\b'
        accept: Die Schublade lässt sich nicht öffnen.
        reject: Die Schublade macht nicht auf.
      - id: middle-008
        source: Wool does not wash well.
        positive:
          - '{{passive_sense}}'
          - '\blässt sich {{few}}waschen\b|\bwäscht sich\b(?! selbst)|\bzu waschen\b|\bwaschbar\b|\bkann {{few}}(\w+ )?(waschen|gewaschen)\b'
          - '\b(verträgt|empfindlich|heikel)\b'
        negative: '\bwäscht (nicht|schlecht|sich selbst)\b'
        accept: Wolle lässt sich nicht gut waschen.
        reject: Wolle wäscht nicht gut.
      - id: middle-009
        source: The chair folds in seconds.
        positive:
          - '{{passive_sense}}'
          - '\b(lässt|faltet|klappt) sich\b(?! selbst)|\b\w*(geklappt|gefaltet|klappbar|faltbar)\b'
          - '\bzusammen(zu)?(klappen|legen|falten)\b|\bzusammengelegt\b'
        negative:
          - '\bfaltet (in|innerhalb|sich selbst)\b|\bklappt in (wenigen )?Sekunden{{end}}'
          - '{{negated}}'
        accept: Der Stuhl lässt sich in Sekunden zusammenklappen.
        reject: Der Stuhl faltet in Sekunden.
      - id: middle-010
        source: Poetry does not translate easily.
        positive:
          - '{{passive_sense}}'
          - '\b(lässt|lassen) sich\b|\bübersetz(t|en) sich\b(?! selbst)|\bzu übersetzen\b|\bübersetzbar\b|\bübersetzt werden\b'
          - '\bÜbersetzung\b|\bübertragen\b'
        negative: '\bübersetz(t|en) (nicht|schwer|nur|sich selbst)\b'
        accept: Lyrik lässt sich nicht leicht übersetzen.
        reject: Lyrik übersetzt nicht leicht.
      - id: middle-011
        source: Our tent sleeps four people.
        positive:
          - '{{passive_sense}}'
          - '\b\w*(platz|plätze)\b|\bfür (vier|4)\b|\b(in|im) {{few}}(schlafen|übernachten|können|passen)\b|\bfasst\b'
          - '\b(vier|4)[- ]?(Personen|Mann)-?zelt\b|\b(können|passen|kommen)\b.*\b(schlafen|übernachten|unter|Zelt)\b|\bzu viert\b'
        negative:
          - '\bZelt (schläft|schlafen)\b(?<!(in \w+|im) Zelt \w+)'
          - '\bschlafen (gerade|derzeit)\b'
          - '{{negated}}'
        accept: Unser Zelt bietet Platz für vier Personen.
        reject: Unser Zelt schläft vier Personen.
      - id: middle-012
        source: My little brother scares easily.
        positive:
          - '{{passive_sense}}'
          - '\b(erschrickt|erschreckt sich|fürchtet sich|lässt sich|schreckhaft|ängstlich|zu erschrecken|ängstigt sich|gruselt sich)\b|\b(bekommt|kriegt|hat) {{few}}Angst\b'
          - '\b(Angsthase|furchtsam|einzuschüchtern|zu verängstigen|Schreck)\b'
        negative:
          - '\bmacht {{few}}Angst\b|\b(erschreckt|ängstigt|verängstigt) {{few}}andere\b|\b(ängstigt|verängstigt) leicht\b'
          - '\bjagt\b'
          - '\berschreckt (einen|mich|uns|Leute|Menschen)\b'
        accept: Mein kleiner Bruder bekommt leicht Angst.
        reject: Mein kleiner Bruder macht leicht Angst.
      - id: middle-013
        source: Soft butter spreads more easily.
        positive:
          - '{{passive_sense}}'
          - '\blässt sich {{few}}(ver)?(streichen|schmieren|teilen)\b|\b(ver)?streicht sich\b|\bverteilt sich\b|\bzu (ver)?(streichen|teilen)\b|\b(streichfähig|streichzart|streichbar)\w*'
          - '\b(verstrichen|gestrichen) werden\b'
        negative:
          - '\b(streicht|verstreicht|verteilt|schmiert) (leichter|einfacher|besser)\b|\b(ver)?breitet\b|\bverbreiten\b'
          - '{{negated}}'
        accept: Weiche Butter lässt sich leichter streichen.
        reject: Weiche Butter streicht leichter.
      - id: middle-014
        source: These tiles clean easily.
        positive:
          - '{{passive_sense}}'
          - '\bzu (reinigen|putzen|säubern)\b|\bpflegeleicht\b|\b(reinigen|putzen) sich\b(?! selbst)|\bgereinigt werden\b'
          - '\b(sauber zu|reinigungsfreundlich|(werden|bekommt|kriegt|gehen)\b.*\bsauber)\b'
        negative:
          - '\b(reinigen|putzen|säubern) ({{easy}}|sich selbst)\b'
          - '{{negated}}'
        accept: Diese Fliesen lassen sich leicht reinigen.
        reject: Diese Fliesen reinigen leicht.
      - id: middle-015
        source: The old castle photographs well at sunset.
        positive:
          - '{{passive_sense}}'
          - '\bfotogen\b|\bzu (f|ph)otogra\w+|\bauf (Fotos|Bildern)\b|\b\w*motiv\b|\bfotografiert (sich|werden)\b'
          - '\b(Fotos|Bilder|Aufnahmen|Foto|Bild)\b'
        negative:
          - '\b(fotografiert|fotografien) (bei|gut|im|am|beim)\b|^(Die|Das) alte \w+ macht(?! sich)\b.*\b(Fotos|Bilder)\b'
          - '{{negated}}'
        accept: Die alte Burg lässt sich bei Sonnenuntergang gut fotografieren.
        reject: Die alte Burg fotografiert bei Sonnenuntergang gut.
      - id: middle-016
        source: The app installs in under a minute.
        positive:
          - '{{passive_sense}}'
          - '\b(lässt|installiert) sich\b|\b(ist|wird|kann)\b.*\binstalliert\b|\bInstallation\b|\bzu installieren\b'
        negative:
          - '\bApp installiert (in|unter|innerhalb)\b'
          - '\binstalliert (etwas|alles)\b'
          - '{{negated}}'
        accept: Die App lässt sich in weniger als einer Minute installieren.
        reject: Die App installiert in weniger als einer Minute.
      - id: middle-017
        source: This flat rents for 900 euros a month.
        positive:
          - '{{passive_sense}}'
          - '\b(wird|ist)\b.*\b(vermietet|zu mieten|zu vermieten)\b|\bkostet\b|\b\w*miete\b'
          - '\b(zu haben|zahlt man|Mietpreis|Monatsmiete)\b'
        negative:
          - '\bWohnung (ver)?mietet (für|900|monatlich)\b'
          - '{{negated}}'
        accept: Diese Wohnung wird für 900 Euro im Monat vermietet.
        reject: Diese Wohnung mietet für 900 Euro im Monat.
      - id: middle-018
        source: Some officials bribe easily.
        positive:
          - '{{passive_sense}}'
          - '\bbestechlich\b|\bzu bestechen\b|\bbestochen werden\b|\bkäuflich\b'
          - '\b(korrupt\w*|zu schmieren|zu kaufen|empfänglich|anfällig)\b'
        negative:
          - '\bbestechen ({{easy}}|gern)\b'
          - '{{negated}}'
        accept: Manche Beamte lassen sich leicht bestechen.
        reject: Manche Beamte bestechen leicht.
      - id: middle-019
        source: The sofa converts into a bed.
        positive:
          - '{{passive_sense}}'
          - '\b(lässt|verwandelt|wandelt) sich\b|\b(kann|wird)\b.*\b(umgewandelt|verwandelt|umgebaut|umfunktioniert|ausgezogen|ausgeklappt)\b|\bwird (zum|zu einem) Bett\b'
          - '\b(ausziehbar|umbaubar|Schlafsofa|Schlafcouch|wird\b.*\bein Bett)\b'
        negative: '\bSofa (verwandelt|wandelt|konvertiert) (in|zu)\b'
        accept: Das Sofa lässt sich in ein Bett verwandeln.
        reject: Das Sofa verwandelt in ein Bett.
      - id: middle-020
        source: The lid unscrews without any tools.
        positive:
          - '{{passive_sense}}'
          - '\b\w*geschraubt\b|\b\w*(schraubbar|zuschrauben)\b|\bschraubt sich\b(?! selbst)'
          - '\b(geht\b.*\bab|abnehmbar|braucht (man|es) kein)\b'
        negative: '\bDeckel (schraubt|löst|entschraubt) (ohne|ganz|sich selbst)\b'
        accept: Der Deckel lässt sich ohne Werkzeug abschrauben.
        reject: Der Deckel schraubt ohne Werkzeug ab.
  - name: Resultative
    description: An adjective or phrase after the object names the state that the action brings about.
    items:
      - id: resultative-001
        source: She painted the fence white.
        positive:
          - '\bZaun (in )?wei(ß|ss)\b|\bZaun mit weißer Farbe\b'
          - '\bweißen Anstrich\b'
          - '\bwei(ß|ss) (an)?ge(strichen|malt|tüncht)\b|\b(weißte|weißelte|geweißt)\b'
        negative:
          - '\bwei(ß|ss)en \w*zaun\b'
          - '\bin Weiß gekleidet\b'
          - '{{negated}}'
        accept: Sie strich den Zaun weiß.
        reject: Sie strich den weißen Zaun.
      - id: resultative-002
        source: He wiped the plates dry.
        positive: '\b(Teller|Platten) trocken\w*|\btrocken ?ge(wischt|rieben)\b|\btrocknete\b|\b(ab)?getrocknet\b'
        negative:
          - '\btrockenen Teller\b'
          - '\bwischte trocken\b|\bsauber\b'
          - '{{negated}}'
        accept: Er wischte die Teller trocken.
        reject: Er wischte die trockenen Teller.
      - id: resultative-003
        source: The boy kicked the gate open.
        positive:
          - '\b(trat|stieß|kickte)\b.*\bauf{{end}}|\baufge(treten|stoßen|kickt)\b|\b(öffnete|geöffnet)\b.*\b\w*tritt\b|\b\w*tritt geöffnet\b'
          - '\bTritt\b.*\b(auf|öffn\w+)\b'
        negative:
          - '\boffene?n?\b'
          - '\bzu\W*$'
          - '{{negated}}'
        accept: Der Junge trat das Tor auf.
        reject: Der Junge trat gegen das offene Tor.
      - id: resultative-004
        source: The cat licked the bowl clean.
        positive:
          - '\b(leckte|schleckte)\b.*\b(sauber|aus|leer|blank){{end}}|\b(sauber|aus|leer|blank) ?ge(leckt|schleckt)\b'
          - '\b(blitzblank|blitzsauber|ratzeputz)\b'
        negative:
          - '\bsaubere[n]?\b'
          - '{{negated}}'
        accept: Die Katze leckte den Napf sauber.
        reject: Die Katze leckte den sauberen Napf.
      - id: resultative-005
        source: The singer shouted himself hoarse.
        positive:
          - '\bsich (selbst )?heiser\b(?! an)|\bbis {{few}}heiser\b|\bbis zur Heiserkeit\b'
          - '\bsich (\w+ ){0,4}(heiser|wund|aus dem (Hals|Leib))\b(?! an)'
        negative:
          - '\b(schrie|rief|brüllte|hat) heiser\b|\bheisere\b|\bsich (selbst )?heiser an\b'
          - '{{negated}}'
        accept: Der Sänger schrie sich heiser.
        reject: Der Sänger schrie heiser.
      - id: resultative-006
        source: She rocked the baby to sleep.
        positive:
          - '\bin den Schlaf\b|\bbis (es|er|sie) (einschlief|eingeschlafen|schlief)\b'
          - '\bdurch {{few}}zum (Ein)?schlafen\b'
        negative:
          - '(?<!\b(brachte|hat)\b.*\bdurch\b.*)\b(zu schlafen|zum Schlaf(en)?|im Schlaf|schlafende)\b'
          - '\bum (ein)?zu ?schlafen\b|\bwährend\b'
          - '{{negated}}'
        accept: Sie wiegte das Baby in den Schlaf.
        reject: Sie wiegte das Baby, um zu schlafen.
      - id: resultative-007
        source: They drank the pub dry.
        positive:
          - '\b(leer|trocken) ?(getrunken|gesoffen)\b|\b(tranken|soffen)\b.*\b(leer|alles|trocken{{end}})\b(?<!(in|im) {{few}}trocken)|\b(ausgetrunken|weggetrunken)\b'
          - '\bkein Tropfen\b|\bletzten Tropfen\b|\btrockengelegt\b'
        negative: '\btrockenen?\b|\btranken (in|im) {{few}}trocken\b'
        accept: Sie tranken die Kneipe leer.
        reject: Sie tranken in der trockenen Kneipe.
      - id: resultative-008
        source: The wind blew the door shut.
        positive:
          - '\bTür zu\b|\bzu(ge)?(schlagen|weht|blasen|fallen|drückt|stoßen|worfen)\b|\bins Schloss\b'
          - '\bzu(ge)?knall\w+'
        negative:
          - '\bgeschlossene?\b'
          - '\bTür auf\b|\bgegen die\b'
          - '{{negated}}'
        accept: Der Wind schlug die Tür zu.
        reject: Der Wind blies gegen die geschlossene Tür.
      - id: resultative-009
        source: He hammered the nail flat.
        positive:
          - '\bNagel (mit \w+ Hammer )?(flach|platt)\w*'
          - '\b(flach|platt) ?ge(hämmert|klopft|schlagen)\b|\b(flach|platt)\W*$'
        negative:
          - '\b(flachen|platten) Nagel\b|\bWohnung\b'
          - '{{negated}}'
        accept: Er hämmerte den Nagel flach.
        reject: Er hämmerte den flachen Nagel.
      - id: resultative-010
        source: The audience laughed the speaker off the stage.
        positive:
          - '\b(lachte?|gelacht|ausgelacht|Gelächter|Lachen)\b.*\b(von der Bühne|die Bühne verl\w+)\b|\bvon der Bühne gelacht\b'
          - '\b(Gelächter|Lachen)\b.*\bvon der Bühne\b|\bvon der Bühne\b.*\b(Gelächter|lach\w+)\b'
        negative:
          - '\b(auf|außerhalb|abseits|neben|hinter) der Bühne\b'
          - '{{negated}}'
        accept: Das Publikum lachte den Redner von der Bühne.
        reject: Das Publikum lachte abseits der Bühne über den Redner.
      - id: resultative-011
        source: My sister dyed her hair red.
        positive:
          - '\bHaare? rot\b|\bHaare? rotgefärbt\b'
          - '\brot (gefärbt|getönt|färben)\b'
        negative:
          - '\brote[ns] Haare?\b'
          - '{{negated}}'
        accept: Meine Schwester färbte sich die Haare rot.
        reject: Meine Schwester färbte ihre roten Haare.
      - id: resultative-012
        source: The nurse shook the patient awake.
        positive:
          - '\b(rüttelte|schüttelte)\b.*\bwach\b|\b(wach|auf) ?ge(rüttelt|schüttelt)\b|\b(weckte|aufwachte|wecken|aufzuwecken)\b'
          - '\baus dem Schlaf\b|\bgeweckt\b'
        negative:
          - '\bwachen? Patient\w*'
          - '\bwache\b'
          - '{{negated}}'
        accept: Die Schwester rüttelte den Patienten wach.
        reject: Die Schwester schüttelte den wachen Patienten.
      - id: resultative-013
        source: He talked his father into buying a dog.
        positive:
          - '\b(überred\w+|überzeug\w+|dazu|beschwatz\w+)\b'
          - '\bauf seinen Vater ein\w*, bis\b'
          - '\b(herumgekriegt|rumgekriegt|breitgeschlagen|bequatsch\w+|aufgeschwatzt|schwatzte)\b'
        negative:
          - '\b(sprach|redete) (mit )?seine[mn] Vater\b|\bgesprochen\b'
          - '\b(ausgeredet|davon ab)\w*'
          - '{{negated}}'
        accept: Er überredete seinen Vater, einen Hund zu kaufen.
        reject: Er sprach mit seinem Vater über den Kauf eines Hundes.
      - id: resultative-014
        source: She talked me out of quitting.
        positive: '\bausgeredet\b|\bredete (es )?mir\b.*\baus\b|\b(abgebracht|abgehalten)\b|\b(brachte|hielt) mich\b.*\bab\b|\b(überred|überzeug|dazu gebr)\w+.*\bnicht\b'
        negative:
          - '\b(sprach|redete) (mich|mit mir)\b|\bgesprochen\b|\büberredet\w*( mich)?,? (zu |aufzu)\w+'
          - '\b(eingeredet|dazu gebracht(?!.*\b(nicht|bleiben|weiter\w*)\b))\b'
          - '\bzu[mr] \w+ (überredet|gebracht)\b'
        accept: Sie hat mir die Kündigung ausgeredet.
        reject: Sie hat mit mir über die Kündigung gesprochen.
      - id: resultative-015
        source: The old man drank himself to death.
        positive:
          - '\bsich (selbst )?(zu Tode|in den Tod|ins Grab|tot\w*)\b'
          - '\b(totgesoffen|totgetrunken)\b|\bsich (\w+ ){1,2}zu Tode\b'
        negative:
          - '\bbis (zum|zu seinem) Tode?\b|\bsich (selbst )?zum Tode?\b|\bauf den Tod\b'
          - '{{negated}}'
        accept: Der alte Mann trank sich zu Tode.
        reject: Der alte Mann trank bis zu seinem Tod.
      - id: resultative-016
        source: The prisoner pulled himself free.
        positive:
          - '\b(riss|zog|machte|wand) sich (selbst )?(los|frei)\b|\b(losgerissen|befreite?|losreißen|befreien)\b'
          - '\b(kämpfte|riss) sich\b|\bfreigekämpft\b|\bentwand\b'
        negative:
          - '\b(kostenlos|gratis|umsonst|freie|freiwillig)\b|\bzog frei\b'
          - '{{negated}}'
        accept: Der Gefangene riss sich los.
        reject: Der Gefangene zog sich freiwillig.
      - id: resultative-017
        source: Beat the egg whites stiff.
        positive:
          - '\b(Eiweiße?|Eiklar) steif\w*|\bbis {{few}}steif\b|\bzu (\w+em )?\w*schnee\b|\bsteif ?schlagen\b'
          - '\bsteif\W*$|\bsteif ?ge\w+'
        negative:
          - '\bsteifen? (Eiweiße?|Eiklar)\b'
          - '{{negated}}'
        accept: Das Eiweiß steif schlagen.
        reject: Das steife Eiweiß schlagen.
      - id: resultative-018
        source: The boxer knocked his opponent unconscious.
        positive:
          - '\bGegner (bewusstlos|ohnmächtig|k\. ?o|ko|besinnungslos)\b|\bBewusstlosigkeit\b|\bknockte\b|\bausgeknockt\b'
          - '\b(bewusstlos|k\. ?o\.?) ?geschlagen\b|\b(ins Reich der Träume|Bewusstsein verlor|auf die Bretter)\b'
        negative:
          - '\b(bewusstlosen?|unbewu(ss|ß)t|ohnmächtigen)\b'
          - '{{negated}}'
        accept: Der Boxer schlug seinen Gegner bewusstlos.
        reject: Der Boxer schlug seinen bewusstlosen Gegner.
      - id: resultative-019
        source: The children tore the newspaper to pieces.
        positive:
          - '\bin (\w+ )?(Stücke|Fetzen|Schnipsel)\b|\b(zerrissen|zerfetzten|zerfetzt)\b(?! die Zeitungsst)'
          - '\b(zerpflückt\w*|zerrupft\w*|kurz und klein|zu (Fetzen|Schnipseln))\b'
        negative:
          - '\b(nach|auf|an|für) Stücken?\b|\bZeitungsstücke\b'
          - '\bStücke aus\b'
          - '{{negated}}'
        accept: Die Kinder rissen die Zeitung in Stücke.
        reject: Die Kinder rissen Stücke aus der Zeitung.
      - id: resultative-020
        source: We swept the yard clean.
        positive:
          - '\b(Hof|Garten|Innenhof) (sauber|blitzsauber|rein|blank)\w*|\bbis er sauber\b'
          - '\b(sauber|rein|blank) ?ge(fegt|kehrt)\b|\b(gründlich|besenrein)\b'
        negative:
          - '\bsauberen \w*(Hof|Garten)\b'
          - '{{negated}}'
        accept: Wir fegten den Hof sauber.
        reject: Wir fegten den sauberen Hof.
