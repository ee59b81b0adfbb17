pair: en-de
category: Verb valency
ignore_case: true
define:
  few: '(?:\w+,? ){0,3}'
  dat: 'dem|einem|diesem|[msd]einem|ihrem|unserem|eurem'
  acc: 'den|einen|diesen|[msd]einen|ihren|unseren|euren'
  wurde: 'wurde|wurden|worden'
  easy: 'leicht|einfach|mühelos|problemlos|gut|schnell|ohne (?:Probleme|Mühe|weiteres)'
  well: 'gut|bestens|prima|hervorragend|ausgezeichnet|wunderbar|herrlich|toll|super|angenehm|\w*schön|großartig|traumhaft|fantastisch|wundervoll'
  end: '(?=\W*$)'
phenomena:
  - name: Case government
    description: The German verb demands a case or preposition that the English verb does not show.
    items:
      - id: case-001
        source: The girl helped the old man.
        positive: '\b{{dat}} (alten|älteren) (Mann|Herrn)\b|\bunterstützte den\b'
        negative: '\b(half|hilft) {{acc}}\b|\b{{acc}} alten Mann geholfen\b|\bder alte Mann\b'
        accept: Das Mädchen half dem alten Mann.
        reject: Das Mädchen half den alten Mann.
      - id: case-002
        source: We thanked the driver for his patience.
        positive: '\b(dankten|danken|haben) {{dat}} \w*(fahrer|chauffeur)\b|\b(beim|bei dem) \w*(fahrer|chauffeur)\b'
        negative: '\b{{acc}} \w*fahrer\b|\buns dem Fahrer\b'
        accept: Wir dankten dem Fahrer für seine Geduld.
        reject: Wir dankten den Fahrer für seine Geduld.
      - id: case-003
        source: The dog followed me all the way home.
        positive: '\b(folgte|lief|ist) mir\b|\b(verfolgte|begleitete) mich\b|\bmich\b.*\bverfolgt\b'
        negative: '\bfolgte? mich\b|\bmich\b.*\bgefolgt\b'
        accept: Der Hund folgte mir bis nach Hause.
        reject: Der Hund folgte mich bis nach Hause.
      - id: case-004
        source: I do not trust this man.
        positive: '\b(ver|miss)?traue {{few}}diesem Mann\b|\bdiesem Mann {{few}}(ver)?trauen?\b|\b(zu|in) diese[mn] Mann\b'
        negative: '\b(ver)?traue diese[nr] Mann\b|\bdiese[nr] Mann (ver)?traue\b'
        accept: Ich traue diesem Mann nicht.
        reject: Ich traue diesen Mann nicht.
      - id: case-005
        source: She is waiting for her brother.
        positive:
          - '\bauf ihren Bruder\b|\berwartet ihren Bruder\b'
          - '\bdarauf, dass ihr Bruder\b'
        negative: '\b(für ihren|auf ihrem|nach ihrem|wartet ihren) Bruder\b'
        accept: Sie wartet auf ihren Bruder.
        reject: Sie wartet für ihren Bruder.
      - id: case-006
        source: Please ask the teacher, he knows the answer.
        positive: '\bfrag\w* {{few}}{{acc}} Lehrer\b|\b(an den|beim) Lehrer\b|\bden Lehrer fragen\b'
        negative: '\bfrag\w* (Sie )?(bitte )?(dem|der|zum) Lehrer\b'
        accept: Frag bitte den Lehrer, er kennt die Antwort.
        reject: Frag bitte dem Lehrer, er kennt die Antwort.
      - id: case-007
        source: They congratulated him on his victory.
        positive: '\b(gratulierten?|haben|hat) ihm (zu|zum)\b|\bbeglückwünschten ihn (zu|zum)\b|\bihn zu\w* {{few}}beglückwünscht\b'
        negative: '\bgratulierten ihn\b|\bihn {{few}}gratuliert\b|\b(auf|an|über) (seine[mn]|de[mn]) Sieg\b'
        accept: Sie gratulierten ihm zu seinem Sieg.
        reject: Sie gratulierten ihn auf seinen Sieg.
      - id: case-008
        source: My daughter is interested in music.
        positive: '\bsich {{few}}für (die )?Musik\b|\ban (der )?Musik interessiert\b|\b(Interesse|interessiert) an Musik\b|\bmusikinteressiert\b'
        negative: '\b(in|über|auf) (der )?Musik\b|\bsich an Musik\b'
        accept: Meine Tochter interessiert sich für Musik.
        reject: Meine Tochter interessiert sich in Musik.
      - id: case-009
        source: The price depends on the size.
        positive: '\b(von|nach) der Größe\b|\bauf die Größe an\b|\bgrößenabhängig\b'
        negative: '\bhängt (auf|an)\b|\babhängig (auf|an)\b|\bvon die\b'
        accept: Der Preis hängt von der Größe ab.
        reject: Der Preis hängt auf der Größe ab.
      - id: case-010
        source: Why did you not answer him?
        positive: '\bihm\b.*\b(geantwortet|Antwort)\b|\bantwortet\w* \w+ ihm\b'
        negative: '\b(ihn|zu ihm)\b'
        accept: Warum hast du ihm nicht geantwortet?
        reject: Warum hast du ihn nicht geantwortet?
      - id: case-011
        source: He often thinks of his father.
        positive: '\ban seinen Vater\b'
        negative: '\b(von|an|auf) seinem Vater\b|\b(auf|für) seinen Vater\b'
        accept: Er denkt oft an seinen Vater.
        reject: Er denkt oft von seinem Vater.
      - id: case-012
        source: The children listened to the teacher as he read.
        positive: '\b(hörten|lauschten|haben) {{dat}} Lehrer\b'
        negative: '\b(hörten|lauschten) (zu dem|zum|den|zu den) Lehrer\b'
        accept: Die Kinder hörten dem Lehrer beim Vorlesen zu.
        reject: Die Kinder hörten zu dem Lehrer beim Vorlesen.
      - id: case-013
        source: This suitcase belongs to my uncle.
        positive: '\bgehört meinem Onkel\b|\bist von meinem Onkel\b|\bmeines Onkels\b'
        negative: '\bgehört (zu|an|meinen|mein)\b'
        accept: Dieser Koffer gehört meinem Onkel.
        reject: Dieser Koffer gehört an meinen Onkel.
      - id: case-014
        source: Smoking harms the heart.
        positive: '\b(schadet dem|schädigt das|(für das|fürs)) Herz(en)?\b|\bdem Herz(en)? Schaden\b'
        negative: '\b(schadet das|schädigt dem) Herz(en)?\b'
        accept: Rauchen schadet dem Herzen.
        reject: Rauchen schadet das Herz.
      - id: case-015
        source: The tourists asked for the bill.
        positive:
          - '\b(um die|nach der|verlangten die) Rechnung\b|\bdie Rechnung verlangt\b'
          - '\b(ließen sich|wollten|forderten) die Rechnung\b'
        negative: '\b(für die|fragten die|baten die|um der|nach die) Rechnung\b'
        accept: Die Touristen baten um die Rechnung.
        reject: Die Touristen fragten für die Rechnung.
      - id: case-016
        source: She will never forgive her husband.
        positive: '\bihrem (Ehe)?(mann|gatten)\b'
        negative: '\bihr(en)? (Ehe)?(mann|gatten)\b'
        accept: Sie wird ihrem Mann nie verzeihen.
        reject: Sie wird ihren Mann nie verzeihen.
      - id: case-017
        source: Everyone laughed at the joke.
        positive:
          - '\büber (den|diesen) (Witz|Scherz)\b'
          - '\b(Witz|Scherz) (brachte|hat) alle zum Lachen\b'
        negative: '\b(an|auf|am|zum|über dem) (de[mn] )?(Witz|Scherz)\b'
        accept: Alle lachten über den Witz.
        reject: Alle lachten an dem Witz.
      - id: case-018
        source: Call me when you arrive.
        positive:
          - '\bruf\w* (Sie )?mich\b|\bbei mir\b|\b(sag|gib|geb)\w* (Sie )?mir Bescheid\b'
          - '\bmich\b.*\banrufen\b'
        negative: '\bruf\w* (Sie )?mir\b'
        accept: Ruf mich an, wenn du ankommst.
        reject: Ruf mir an, wenn du ankommst.
      - id: case-019
        source: The boy resembles his grandfather.
        positive: '\b(ähnelt|gleicht|sieht|ist|nach|mit) seinem (Großvater|Opa)\b|\bwie sein (Großvater|Opa)\b'
        negative: '\b(ähnelt|gleicht|sieht) (seinen|sein|zu seinem) (Großvater|Opa)\b'
        accept: Der Junge ähnelt seinem Großvater.
        reject: Der Junge ähnelt seinen Großvater.
      - id: case-020
        source: Our neighbours complained about the noise.
        positive: '\büber den (Lärm|Krach)\b|\bwegen des (Lärms|Krachs)\b|\bbeklagten den Lärm\b'
        negative: '\b(um|von|vom|an|für|auf) (de[mn] )?(Lärm|Krach)\b|\büber dem\b'
        accept: Unsere Nachbarn beschwerten sich über den Lärm.
        reject: Unsere Nachbarn beschwerten sich um den Lärm.
  - name: Passive voice
    description: The passive of an event takes werden, keeps its roles, and leaves a dative object in the dative.
    items:
      - id: passive-001
        source: The thief was arrested by the police.
        positive: '\b{{wurde}} (von der|durch die) Polizei\b|\b(von der|durch die) Polizei \w+ worden\b|\bPolizei (hat|nahm|verhaftete) den\b'
        negative: '\bwar von der Polizei \w+{{end}}|\bbei der Polizei\b|\bDieb (hat|verhaftete|nahm)\b'
        accept: Der Dieb wurde von der Polizei verhaftet.
        reject: Der Dieb verhaftete die Polizei.
      - id: passive-002
        source: The road is being repaired.
        positive:
          - '\bwird {{few}}(repariert|ausgebessert|instand ?gesetzt|saniert|erneuert){{end}}|\bman repariert\b'
          - '\bwird {{few}}{{few}}repariert{{end}}|\b(Reparatur|Ausbesserungs|Bau)arbeiten\b'
        negative: '\b(ist|wurde) {{few}}repariert\b|^Die Straße repariert\b|\brepariert sein\b|\bwird {{few}}reparieren\b'
        accept: Die Straße wird gerade repariert.
        reject: Die Straße ist repariert.
      - id: passive-003
        source: I was given a book for my birthday.
        positive: '\bmir {{few}}wurde\b|\bwurde mir\b|\b(bekam|erhielt|bekommen|erhalten|gekriegt)\b|\bman {{few}}mir\b'
        negative: '\bich (wurde|war|gab|schenkte)\b|\b(wurde|war) ich\b'
        accept: Ich habe zum Geburtstag ein Buch bekommen.
        reject: Ich wurde zum Geburtstag ein Buch gegeben.
      - id: passive-004
        source: He was helped by a stranger.
        positive: '\bihm (wurde|ist|half|hat)\b|\b(half|hat|wurde) ihm\b|\ber (bekam|erhielt)\b|\ber wurde {{few}}unterstützt\b'
        negative: '\ber (wurde|war|ist|hat) {{few}}geholfen\b|\ber half\b'
        accept: Ihm wurde von einem Fremden geholfen.
        reject: Er wurde von einem Fremden geholfen.
      - id: passive-005
        source: The window has been broken by burglars.
        positive: '\b{{wurde}} (von|durch) Einbrechern?\b|\bEinbrechern? \w+ worden\b|\bEinbrecher haben\b'
        negative: '\b(geworden|gewesen)\b|\bFenster hat\b|\bbei Einbrechern\b|\bist von Einbrechern \w+{{end}}'
        accept: Das Fenster ist von Einbrechern eingeschlagen worden.
        reject: Das Fenster ist von Einbrechern eingeschlagen geworden.
      - id: passive-006
        source: The results will be published tomorrow.
        positive: '\bwerden {{few}}(veröffentlicht|publiziert|bekannt ?gegeben)\b(?! (sein|haben))|\berscheinen\b'
        negative: '\bErgebnisse werden {{few}}veröffentlichen\b|\bveröffentlicht (sein|haben)\b|\b(sind|wurden)\b'
        accept: Die Ergebnisse werden morgen veröffentlicht.
        reject: Die Ergebnisse werden morgen veröffentlichen.
      - id: passive-007
        source: This church was built in 1850.
        positive: '\bwurde {{few}}(gebaut|erbaut|errichtet)\b|\b(gebaut|erbaut|errichtet) (worden|wurde)\b|\bstammt aus\b'
        negative: '\b(war|hat|wird) {{few}}(gebaut|erbaut|errichtet){{end}}|\bKirche baute\b'
        accept: Diese Kirche wurde 1850 gebaut.
        reject: Diese Kirche war 1850 gebaut.
      - id: passive-008
        source: We were told to wait outside.
        positive: '\buns (wurde|ist)\b|\bwurde uns\b|\bman {{few}}uns\b|\bwurden {{few}}(gebeten|aufgefordert|angewiesen)\b|\bwir sollten\b'
        negative: '\bwir (wurden|waren|haben|sind) (gesagt|erzählt)\b|\bwir sagten\b'
        accept: Uns wurde gesagt, dass wir draußen warten sollen.
        reject: Wir wurden gesagt, dass wir draußen warten sollen.
      - id: passive-009
        source: The form must be signed by both parents.
        positive:
          - '\b(unterschrieben|unterzeichnet) (werden|sein)\b|\bzu unter(schreiben|zeichnen)\b|\bEltern\w* müssen\b'
          - '\bmüssen beide Eltern\w*|\bUnterschrift(en)? beider\b'
        negative: '\bFormular muss\b.*\bunter(schreiben|zeichnen)\b|\bbei beiden\b'
        accept: Das Formular muss von beiden Eltern unterschrieben werden.
        reject: Das Formular muss beide Eltern unterschreiben.
      - id: passive-010
        source: She was offered a job in Berlin.
        positive: '\bihr (wurde|ist)\b|\bwurde ihr\b|\bman {{few}}ihr\b|\bsie (bekam|erhielt)\b|\b(bekommen|erhalten)\b'
        negative: '\bsie (wurde|war|bot)\b|\bsie hat\b.*\bangeboten{{end}}'
        accept: Ihr wurde eine Stelle in Berlin angeboten.
        reject: Sie wurde eine Stelle in Berlin angeboten.
      - id: passive-011
        source: The cat got hit by a car.
        positive: '\bwurde von einem\b|\bvon einem \w+ \w+ worden\b|\bAuto hat die Katze\b'
        negative: '\bKatze (bekam|hat|traf|war)\b|\bbei einem\b'
        accept: Die Katze wurde von einem Auto angefahren.
        reject: Die Katze bekam von einem Auto angefahren.
      - id: passive-012
        source: The letter had already been sent when I called.
        positive: '\bwar {{few}}(\w*geschickt|\w*gesendet|\w*gesandt|verschickt|versandt|versendet)\b(?! geworden)'
        negative: '\bBrief hatte\b|\bhatte der Brief\b|\bgeworden\b'
        accept: Der Brief war schon abgeschickt worden, als ich anrief.
        reject: Der Brief hatte schon abgeschickt, als ich anrief.
      - id: passive-013
        source: The doctor was sent for at once.
        positive: '\b{{wurde}}\b.*\b(gerufen|geholt|herbeigerufen|verständigt)\b|\bnach (dem|einem) (Arzt|Doktor)\b|\bman (rief|holte|ließ|hat)\b|\b(gerufen|geholt) worden\b'
        negative: '\b(Arzt|Doktor) (wurde|war) (für |sofort |umgehend ){1,2}(geschickt|gesandt)\b|\bArzt (schickte|rief)\b'
        accept: Der Arzt wurde sofort gerufen.
        reject: Der Arzt wurde sofort geschickt.
      - id: passive-014
        source: Nobody likes being laughed at.
        positive: '\b(ausgelacht|verlacht|verspottet|gelacht)\b(?<!gerne? gelacht)|\büber ihn lach\w*|\bauslach(t|en lassen)\b|\blässt sich {{few}}auslachen\b'
        negative: '\bniemand lacht\b|\bzu lachen\b|\bwird gerne? gelacht\b'
        accept: Niemand wird gern ausgelacht.
        reject: Niemand lacht gern.
      - id: passive-015
        source: The witness was not believed.
        positive: '\b(dem Zeugen|der Zeugin) (wurde|ist|glaubte|hat|schenkte)\b|\b(man|niemand) \w+ (dem Zeugen|der Zeugin)\b'
        negative: '\b(der Zeuge|die Zeugin) (wurde|war|glaubte|hat) (nicht geglaubt|nicht{{end}})'
        accept: Dem Zeugen wurde nicht geglaubt.
        reject: Der Zeuge wurde nicht geglaubt.
      - id: passive-016
        source: German is spoken in Austria.
        positive: '\bwird {{few}}gesprochen\b|\bspricht man\b|\bman spricht\b|\bsprechen (die|sie)\b'
        negative: '\bist {{few}}gesprochen\b|\bDeutsch spricht in\b|\bwird {{few}}sprechen\b'
        accept: In Österreich wird Deutsch gesprochen.
        reject: Deutsch ist in Österreich gesprochen.
      - id: passive-017
        source: The accident could have been prevented.
        positive: '\b(verhindert|vermieden) werden können\b|\bsich {{few}}(verhindern|vermeiden) lassen\b|\b(vermeidbar|zu verhindern|zu vermeiden)\b|\bman\b.*\b(verhindern|vermeiden) können\b'
        negative: '\bder Unfall hätte (verhindern|vermeiden)\b|\b(verhindert|vermieden) (haben|sein|gewesen)\b'
        accept: Der Unfall hätte verhindert werden können.
        reject: Der Unfall hätte verhindern können.
      - id: passive-018
        source: Were you invited to the wedding?
        positive:
          - '\b(wurdest|wurdet|wurden|warst|wart|waren|bist|seid|sind) (du|ihr|Sie)\b.*\beingeladen\b|\bman (dich|euch|Sie)\b'
          - '\b(eine|die) Einladung\b.*\b(bekommen|erhalten)\b'
        negative: '\b(hast du|habt ihr|haben Sie) zu\w*|\bgeworden\b'
        accept: Wurdest du zur Hochzeit eingeladen?
        reject: Hast du zur Hochzeit eingeladen?
      - id: passive-019
        source: The minister is said to be ill.
        positive: '\bsoll {{few}}(krank|erkrankt)\b|\b(angeblich|heißt|man sagt|es wird gesagt|Berichten zufolge)\b'
        negative: '\bMinister(in)? (wird|ist|hat) gesagt\b|\bMinister(in)? sagte?\b'
        accept: Der Minister soll krank sein.
        reject: Der Minister wird gesagt, krank zu sein.
      - id: passive-020
        source: I had my wallet stolen on the train.
        positive: '\bmir (wurde|ist)\b|\b(wurde|ist|man|jemand)( hat)? mir\b|\bwurde\b.*\b(gestohlen|geklaut)\b|\b(gestohlen|geklaut) worden\b'
        negative: '\bich (hatte|habe) mein\w*.*\b(gestohlen|geklaut){{end}}|\bließ\b|\bstehlen lassen\b'
        accept: Mir wurde im Zug die Brieftasche gestohlen.
        reject: Ich hatte meine Brieftasche im Zug gestohlen.
  - name: Middle voice
    description: An active English verb has a passive sense, which German gives with sich, sich lassen or a paraphrase.
    items:
      - id: middle-001
        source: Her new book sells well.
        positive:
          - '\bverkauft sich\b(?! selbst)|\bwird {{few}}(ver|ge)kauft\b|\b(läuft|geht) gut\b|\bAbsatz\b'
          - '\b(Verkaufsschlager|Verkaufserfolg|Bestseller)\b'
        negative: '\bverkauft (sehr )?gut\b|\bsich selbst\b'
        accept: Ihr neues Buch verkauft sich gut.
        reject: Ihr neues Buch verkauft gut.
      - id: middle-002
        source: This shirt irons easily.
        positive: '\blässt sich {{few}}bügeln\b|\bbügelt sich\b(?! selbst)|\bzu bügeln\b|\bbügelleicht\b|\bkann {{few}}(bügeln|gebügelt)\b'
        negative: '\bbügelt ({{easy}}|sich selbst)\b'
        accept: Dieses Hemd lässt sich leicht bügeln.
        reject: Dieses Hemd bügelt leicht.
      - id: middle-003
        source: The report reads like a novel.
        positive:
          - '\bliest sich\b(?! selbst)|\blässt sich\b.*\blesen\b'
          - '\b(kann man|man kann)\b.*\blesen\b'
        negative: '\bliest (wie|sich selbst)\b|\blautet\b'
        accept: Der Bericht liest sich wie ein Roman.
        reject: Der Bericht liest wie ein Roman.
      - id: middle-004
        source: Ripe oranges peel easily.
        positive: '\blassen sich {{few}}(ab)?(schälen|pellen)\b|\b(schälen|pellen) sich\b(?! selbst)|\bzu schälen\b|\b(kann man|man kann)\b|\bgeschält werden\b'
        negative: '\bschälen ({{easy}}|sich selbst)\b'
        accept: Reife Orangen lassen sich leicht schälen.
        reject: Reife Orangen schälen leicht.
      - id: middle-005
        source: The meat is so tender that it cuts like butter.
        positive:
          - '\bsich {{few}}(schneiden|zerteilen) lässt\b|\bsich {{few}}schneidet\b|\bzu schneiden\b|\bman es\b|\bgeschnitten werden\b|\bschneidet sich\b'
          - '\bman kann es\b|\blässt sich {{few}}schneiden\b'
        negative: '\bes wie Butter schneidet\b|\bes schneidet wie\b'
        accept: Das Fleisch ist so zart, dass es sich wie Butter schneiden lässt.
        reject: Das Fleisch ist so zart, dass es wie Butter schneidet.
      - id: middle-006
        source: This car handles beautifully.
        positive: '\b(fährt|lenkt|steuert) sich\b|\blässt sich\b|\bzu (fahren|handhaben|lenken|steuern)\b|\b(Fahrverhalten|Handhabung|Handling|Straßenlage|auf der Straße)\b'
        negative: '\b(handhabt|behandelt|handelt|hantiert|griffe) {{well}}\b'
        accept: Dieses Auto fährt sich wunderbar.
        reject: Dieses Auto handhabt wunderbar.
      - id: middle-007
        source: The drawer does not open.
        positive:
          - '\blässt sich nicht\b|\böffnet sich nicht\b|\bgeht nicht auf\b|\b(geöffnet werden|zu öffnen|klemmt)\b'
          - '\b(kann|bekommt|kriegt|bekomme|kriege) {{few}}nicht (öffnen|auf)\b'
        negative: '\b(öffnet|macht|eröffnet) nicht\b'
        accept: Die Schublade lässt sich nicht öffnen.
        reject: Die Schublade macht nicht auf.
      - id: middle-008
        source: Wool does not wash well.
        positive: '\blässt sich {{few}}waschen\b|\bwäscht sich\b(?! selbst)|\bzu waschen\b|\bwaschbar\b|\bkann {{few}}(\w+ )?(waschen|gewaschen)\b'
        negative: '\bwäscht (nicht|schlecht|sich selbst)\b'
        accept: Wolle lässt sich nicht gut waschen.
        reject: Wolle wäscht nicht gut.
      - id: middle-009
        source: The chair folds in seconds.
        positive: '\b(lässt|faltet|klappt) sich\b(?! selbst)|\b\w*(geklappt|gefaltet|klappbar|faltbar)\b|\b(kann man|man kann)\b'
        negative: '\bfaltet (in|innerhalb|sich selbst)\b|\bklappt in (wenigen )?Sekunden{{end}}'
        accept: Der Stuhl lässt sich in Sekunden zusammenklappen.
        reject: Der Stuhl faltet in Sekunden.
      - id: middle-010
        source: Poetry does not translate easily.
        positive: '\b(lässt|lassen) sich\b|\bübersetz(t|en) sich\b(?! selbst)|\bzu übersetzen\b|\bübersetzbar\b|\bübersetzt werden\b|\b(kann man|man kann)\b'
        negative: '\bübersetz(t|en) (nicht|schwer|nur|sich selbst)\b'
        accept: Lyrik lässt sich nicht leicht übersetzen.
        reject: Lyrik übersetzt nicht leicht.
      - id: middle-011
        source: Our tent sleeps four people.
        positive: '\b\w*(platz|plätze)\b|\bfür (vier|4)\b|\b(in|im) {{few}}(schlafen|übernachten|können|passen)\b|\bfasst\b'
        negative: '\bZelt (schläft|schlafen)\b(?<!(in \w+|im) Zelt \w+)'
        accept: Unser Zelt bietet Platz für vier Personen.
        reject: Unser Zelt schläft vier Personen.
      - id: middle-012
        source: My little brother scares easily.
        positive: '\b(erschrickt|erschreckt sich|fürchtet sich|lässt sich|schreckhaft|ängstlich|zu erschrecken|ängstigt sich|gruselt sich)\b|\b(bekommt|kriegt|hat) {{few}}Angst\b'
        negative: '\bmacht {{few}}Angst\b|\b(erschreckt|ängstigt|verängstigt) {{few}}andere\b|\b(ängstigt|verängstigt) leicht\b'
        accept: Mein kleiner Bruder bekommt leicht Angst.
        reject: Mein kleiner Bruder macht leicht Angst.
      - id: middle-013
        source: Soft butter spreads more easily.
        positive: '\blässt sich {{few}}(ver)?(streichen|schmieren|teilen)\b|\b(ver)?streicht sich\b|\bverteilt sich\b|\bzu (ver)?(streichen|teilen)\b|\b(streichfähig|streichzart|streichbar)\w*|\b(kann man|man kann)\b'
        negative: '\b(streicht|verstreicht|verteilt|schmiert) (leichter|einfacher|besser)\b|\b(ver)?breitet\b'
        accept: Weiche Butter lässt sich leichter streichen.
        reject: Weiche Butter streicht leichter.
      - id: middle-014
        source: These tiles clean easily.
        positive: '\blassen sich\b|\bzu (reinigen|putzen|säubern)\b|\bpflegeleicht\b|\b(reinigen|putzen) sich\b(?! selbst)|\bgereinigt werden\b|\b(kann man|man kann)\b'
        negative: '\b(reinigen|putzen|säubern) ({{easy}}|sich selbst)\b'
        accept: Diese Fliesen lassen sich leicht reinigen.
        reject: Diese Fliesen reinigen leicht.
      - id: middle-015
        source: The old castle photographs well at sunset.
        positive: '\blässt sich\b|\bfotogen\b|\bzu (f|ph)otogra\w+|\bauf (Fotos|Bildern)\b|\b\w*motiv\b|\b(kann man|man kann)\b|\bfotografiert (sich|werden)\b'
        negative: '\b(fotografiert|fotografien) (bei|gut|im|am|beim)\b'
        accept: Die alte Burg lässt sich bei Sonnenuntergang gut fotografieren.
        reject: Die alte Burg fotografiert bei Sonnenuntergang gut.
      - id: middle-016
        source: The app installs in under a minute.
        positive: '\b(lässt|installiert) sich\b|\b(ist|wird|kann)\b.*\binstalliert\b|\bInstallation\b|\bzu installieren\b'
        negative: '\bApp installiert (in|unter|innerhalb)\b'
        accept: Die App lässt sich in weniger als einer Minute installieren.
        reject: Die App installiert in weniger als einer Minute.
      - id: middle-017
        source: This flat rents for 900 euros a month.
        positive: '\b(wird|ist)\b.*\b(vermietet|zu mieten|zu vermieten)\b|\bkostet\b|\b\w*miete\b|\b(kann man|man kann)\b|\blässt sich\b'
        negative: '\bWohnung (ver)?mietet (für|900|monatlich)\b'
        accept: Diese Wohnung wird für 900 Euro im Monat vermietet.
        reject: Diese Wohnung mietet für 900 Euro im Monat.
      - id: middle-018
        source: Some officials bribe easily.
        positive: '\blassen sich\b|\bbestechlich\b|\bzu bestechen\b|\bbestochen werden\b|\bkäuflich\b|\b(kann man|man kann)\b'
        negative: '\bbestechen ({{easy}}|gern)\b'
        accept: Manche Beamte lassen sich leicht bestechen.
        reject: Manche Beamte bestechen leicht.
      - id: middle-019
        source: The sofa converts into a bed.
        positive: '\b(lässt|verwandelt|wandelt) sich\b|\b(kann|wird)\b.*\b(umgewandelt|verwandelt|umgebaut|umfunktioniert|ausgezogen|ausgeklappt)\b|\bwird (zum|zu einem) Bett\b|\b(kann man|man kann)\b'
        negative: '\bSofa (verwandelt|wandelt|konvertiert) (in|zu)\b'
        accept: Das Sofa lässt sich in ein Bett verwandeln.
        reject: Das Sofa verwandelt in ein Bett.
      - id: middle-020
        source: The lid unscrews without any tools.
        positive: '\blässt sich\b|\b\w*geschraubt\b|\b\w*(schraubbar|zuschrauben)\b|\b(kann man|man kann)\b|\bschraubt sich\b(?! selbst)'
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
        negative: '\bwei(ß|ss)en \w*zaun\b'
        accept: Sie strich den Zaun weiß.
        reject: Sie strich den weißen Zaun.
      - id: resultative-002
        source: He wiped the plates dry.
        positive: '\b(Teller|Platten) trocken\w*|\btrocken ?ge(wischt|rieben)\b|\btrocknete\b|\b(ab)?getrocknet\b'
        negative: '\btrockenen Teller\b'
        accept: Er wischte die Teller trocken.
        reject: Er wischte die trockenen Teller.
      - id: resultative-003
        source: The boy kicked the gate open.
        positive: '\b(trat|stieß|kickte)\b.*\bauf{{end}}|\baufge(treten|stoßen|kickt)\b|\b(öffnete|geöffnet)\b.*\b\w*tritt\b|\b\w*tritt geöffnet\b'
        negative: '\boffene?n?\b'
        accept: Der Junge trat das Tor auf.
        reject: Der Junge trat das Tor offen.
      - id: resultative-004
        source: The cat licked the bowl clean.
        positive: '\b(leckte|schleckte)\b.*\b(sauber|aus|leer|blank){{end}}|\b(sauber|aus|leer|blank) ?ge(leckt|schleckt)\b'
        negative: '\bsaubere[n]?\b'
        accept: Die Katze leckte den Napf sauber.
        reject: Die Katze leckte den sauberen Napf.
      - id: resultative-005
        source: The singer shouted himself hoarse.
        positive: '\bsich (selbst )?heiser\b(?! an)|\bbis {{few}}heiser\b|\bbis zur Heiserkeit\b'
        negative: '\b(schrie|rief|brüllte|hat) heiser\b|\bheisere\b|\bsich (selbst )?heiser an\b'
        accept: Der Sänger schrie sich heiser.
        reject: Der Sänger schrie heiser.
      - id: resultative-006
        source: She rocked the baby to sleep.
        positive:
          - '\bin den Schlaf\b|\bbis (es|er|sie) (einschlief|eingeschlafen|schlief)\b'
          - '\bdurch {{few}}zum (Ein)?schlafen\b'
        negative: '(?<!\b(brachte|hat)\b.*\bdurch\b.*)\b(zu schlafen|zum Schlaf(en)?|im Schlaf|schlafende)\b'
        accept: Sie wiegte das Baby in den Schlaf.
        reject: Sie wiegte das Baby, um zu schlafen.
      - id: resultative-007
        source: They drank the pub dry.
        positive: '\b(leer|trocken) ?(getrunken|gesoffen)\b|\b(tranken|soffen)\b.*\b(leer|alles|trocken{{end}})\b(?<!(in|im) {{few}}trocken)|\b(ausgetrunken|weggetrunken)\b'
        negative: '\btrockenen?\b|\btranken (in|im) {{few}}trocken\b'
        accept: Sie tranken die Kneipe leer.
        reject: Sie tranken in der trockenen Kneipe.
      - id: resultative-008
        source: The wind blew the door shut.
        positive: '\bTür zu\b|\bzu(ge)?(schlagen|weht|blasen|fallen|drückt|stoßen|worfen)\b|\bins Schloss\b'
        negative: '\bgeschlossene?\b'
        accept: Der Wind schlug die Tür zu.
        reject: Der Wind blies die Tür geschlossen.
      - id: resultative-009
        source: He hammered the nail flat.
        positive: '\bNagel (mit \w+ Hammer )?(flach|platt)\w*'
        negative: '\b(flachen|platten) Nagel\b|\bWohnung\b'
        accept: Er hämmerte den Nagel flach.
        reject: Er hämmerte den flachen Nagel.
      - id: resultative-010
        source: The audience laughed the speaker off the stage.
        positive: '\b(lachte?|gelacht|ausgelacht|Gelächter|Lachen)\b.*\b(von der Bühne|die Bühne verl\w+)\b|\bvon der Bühne gelacht\b'
        negative: '\b(auf|außerhalb|abseits|neben|hinter) der Bühne\b'
        accept: Das Publikum lachte den Redner von der Bühne.
        reject: Das Publikum lachte abseits der Bühne über den Redner.
      - id: resultative-011
        source: My sister dyed her hair red.
        positive: '\bHaare? rot\b|\bHaare? rotgefärbt\b'
        negative: '\brote[ns] Haare?\b'
        accept: Meine Schwester färbte sich die Haare rot.
        reject: Meine Schwester färbte ihre roten Haare.
      - id: resultative-012
        source: The nurse shook the patient awake.
        positive: '\b(rüttelte|schüttelte)\b.*\bwach\b|\b(wach|auf) ?ge(rüttelt|schüttelt)\b|\b(weckte|aufwachte|wecken|aufzuwecken)\b'
        negative: '\bwachen? Patient\w*'
        accept: Die Schwester rüttelte den Patienten wach.
        reject: Die Schwester schüttelte den wachen Patienten.
      - id: resultative-013
        source: He talked his father into buying a dog.
        positive:
          - '\b(überred\w+|überzeug\w+|dazu|beschwatz\w+)\b'
          - '\bauf seinen Vater ein\w*, bis\b'
        negative: '\b(sprach|redete) (mit )?seine[mn] Vater\b|\bgesprochen\b'
        accept: Er überredete seinen Vater, einen Hund zu kaufen.
        reject: Er sprach mit seinem Vater über den Kauf eines Hundes.
      - id: resultative-014
        source: She talked me out of quitting.
        positive: '\bausgeredet\b|\bredete (es )?mir\b.*\baus\b|\b(abgebracht|abgehalten)\b|\b(brachte|hielt) mich\b.*\bab\b|\b(überred|überzeug)\w+.*\bnicht\b'
        negative: '\b(sprach|redete) (mich|mit mir)\b|\bgesprochen\b|\büberredet\w*( mich)?,? (zu |aufzu)\w+'
        accept: Sie hat mir die Kündigung ausgeredet.
        reject: Sie hat mit mir über die Kündigung gesprochen.
      - id: resultative-015
        source: The old man drank himself to death.
        positive: '\bsich (selbst )?(zu Tode|in den Tod|ins Grab|tot\w*)\b'
        negative: '\bbis (zum|zu seinem) Tode?\b|\bsich (selbst )?zum Tode?\b|\bauf den Tod\b'
        accept: Der alte Mann trank sich zu Tode.
        reject: Der alte Mann trank bis zu seinem Tod.
      - id: resultative-016
        source: The prisoner pulled himself free.
        positive: '\b(riss|zog|machte|wand) sich (selbst )?(los|frei)\b|\b(losgerissen|befreite?|losreißen|befreien)\b'
        negative: '\b(kostenlos|gratis|umsonst|freie|freiwillig)\b|\bzog frei\b'
        accept: Der Gefangene riss sich los.
        reject: Der Gefangene zog sich freiwillig.
      - id: resultative-017
        source: Beat the egg whites stiff.
        positive: '\b(Eiweiße?|Eiklar) steif\w*|\bbis {{few}}steif\b|\bzu (\w+em )?\w*schnee\b|\bsteif ?schlagen\b'
        negative: '\bsteifen? (Eiweiße?|Eiklar)\b'
        accept: Das Eiweiß steif schlagen.
        reject: Das steife Eiweiß schlagen.
      - id: resultative-018
        source: The boxer knocked his opponent unconscious.
        positive: '\bGegner (bewusstlos|ohnmächtig|k\. ?o|ko|besinnungslos)\b|\bBewusstlosigkeit\b|\bknockte\b|\bausgeknockt\b'
        negative: '\b(bewusstlosen?|unbewu(ss|ß)t|ohnmächtigen)\b'
        accept: Der Boxer schlug seinen Gegner bewusstlos.
        reject: Der Boxer schlug seinen bewusstlosen Gegner.
      - id: resultative-019
        source: The children tore the newspaper to pieces.
        positive: '\bin (\w+ )?(Stücke|Fetzen|Schnipsel)\b|\b(zerrissen|zerfetzten|zerfetzt)\b(?! die Zeitungsst)'
        negative: '\b(nach|auf|an|für) Stücken?\b|\bZeitungsstücke\b'
        accept: Die Kinder rissen die Zeitung in Stücke.
        reject: Die Kinder rissen die Zeitung nach Stücken.
      - id: resultative-020
        source: We swept the yard clean.
        positive: '\b(Hof|Garten|Innenhof) (sauber|blitzsauber|rein|blank)\w*|\bbis er sauber\b'
        negative: '\bsauberen \w*(Hof|Garten)\b'
        accept: Wir fegten den Hof sauber.
        reject: Wir fegten den sauberen Hof.
