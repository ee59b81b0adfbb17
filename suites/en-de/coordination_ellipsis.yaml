pair: en-de
category: Coordination & ellipsis
ignore_case: true
if_both: fail
define:
  few: '(?:\w+,? ){0,3}'
  too: 'auch|ebenfalls|ebenso|genauso|gleichfalls'
  but: 'aber|jedoch|hingegen|dagegen|allerdings|indes|leider'
  end: '(?=\W*$)'
  mid: '(?:(?:\w+ )?(?:dagegen|hingegen|aber|jedoch|wiederum|dafür|derweil|indes|indessen|seinerseits|ihrerseits|lieber) )?'
  unlike: 'im (?:Gegensatz|Unterschied) zu[mr]?|anders als'
  notunlike: '(?<!\b(?:Gegensatz|Unterschied) zu )'
  other_question: '\b(nicht|\w+,) (?!{{asked}}{{end}})((mit|für|von|an|in|auf|zu|bei|über|vor) )?w(er|en|em|essen|as|ann|o\w*|arum|ieso|eshalb|ie|elche\w*){{end}}'
  demoted: '\b(mit|für|an|vor|bei|auf|um|von|zu) (John|Lisa|Paul|Peter|Sarah|Julia|Nina|Opa|Mark)s?\b|\b(Paul|Peter|Sarah|Julia|Nina|Opa|Mark)s\b'
  # A space, with any small words that change nothing.
  _: ' (?:(?:denn|doch|ja|wohl|eigentlich|etwa|eben|einfach|wirklich|nun|jetzt|da|dort|gerade|damals|hier|tatsächlich|übrigens|mal|bitte|dann|also|leider|nämlich|stets|immer) ){0,2}'
  negated: '\b(nicht(?! (wahr|nur|bloß|schlecht|übel|selten|allzu|mehr als|einmal|mal|minder|weniger|anders|schwer|viel|lange|eher|umhin|zuletzt|ohne))|nie(mals)?(?! ohne)|kein(e[mns]?)?(?! (ander|Problem|Geringer|Mühe|Aufwand|Minute|Zweifel|Wunder)))\b'
  affirmed: '^(?!.*(\b(nicht|nie|kein|weder|nirgend|ohne|kaum|außer|anders|Gegensatz|Unterschied|erst|nur|schwer|schlecht|un(?!d\b|s|ter)\w+|verb[oi]et|verbot|untersag|statt)|wenig\b)).+'
phenomena:
  - name: Gapping
    description: The second clause leaves out the verb of the first, and its remaining parts keep their roles and cases.
    items:
      - id: gapping-001
        source: Mary drinks wine and John beer.
        positive:
          - '\bJohn,? {{mid}}(trinkt )?(lieber )?(ein )?Bier\b'
          - '\bJohn (\w+ ){1,3}Bier\b(?<!(ist|braut|kauft|hat) Bier)'
        negative:
          - '\bJohns Bier\b|\bJohn (ist|braut|kauft|hat) Bier\b|\bJohn-Bier\b|\bJohn Beer\b'
          - '\bund Bier\b|\b(mit|für) John\b|\bJohn Wein\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Mary trinkt Wein und John Bier.
        reject: Mary trinkt Wein und Johns Bier.
      - id: gapping-002
        source: Tom bought a table and Lisa a chair.
        positive:
          - '(?<!für )\bLisa {{mid}}(kaufte |hat )?(sich )?einen (Stuhl|Sessel)\b'
          - '(?<!für )\bLisa (\w+ ){1,3}einen Stuhl\b'
        negative:
          - '\bLisa (ist |war )?(ein|einem) (Stuhl|Sessel)\b|\bLisas\b|\bfür Lisa\b'
          - '\bund einen Stuhl\b|\bLisa einen Tisch\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Tom kaufte einen Tisch und Lisa einen Stuhl.
        reject: Tom kaufte einen Tisch und Lisa ein Stuhl.
      - id: gapping-003
        source: My sister lives in London and my brother in Paris.
        positive:
          - '\bmein Bruder {{mid}}(lebt |wohnt )?in Paris\b'
          - '\bmein Bruder (\w+ ){1,2}in Paris\b'
        negative:
          - '\bmeine[mns] Bruders?\b|\bBruder (arbeitet|aus|nach)\b'
          - '\bBruder (ist|war) in Paris\W*$'
          - '{{negated}}'
        accept: Meine Schwester wohnt in London und mein Bruder in Paris.
        reject: Meine Schwester wohnt in London und bei meinem Bruder in Paris.
      - id: gapping-004
        source: Anna helped the teacher and Paul the doctor.
        positive:
          - '\bPaul {{mid}}(half |hat )?(dem (Arzt|Doktor)|der Ärztin)\b'
          - '\bunterstützte?\b.*\bPaul {{mid}}den Arzt\b'
        negative:
          - '(?<!\bunterstützt.*)\bPaul,? (ist |war )?(der|den) (Arzt|Doktor)\b|\bPaul, dem Arzt\b|\bPaul,? die Ärztin\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Anna half dem Lehrer und Paul dem Arzt.
        reject: Anna half dem Lehrer und Paul, dem Arzt.
      - id: gapping-005
        source: The boy ordered a pizza, and his father a salad.
        positive:
          - '\bsein Vater {{mid}}(bestellte |nahm |hat )?(sich )?(einen )?Salat\b'
          - '\b(sein|der|dessen) Vater (\w+ ){0,4}Salat\b'
        negative:
          - '\bseine[mn] Vater\b|\bVater (ist |war )?ein Salat\b'
          - '\bfür seinen Vater\b'
          - '{{negated}}'
        accept: Der Junge bestellte eine Pizza und sein Vater einen Salat.
        reject: Der Junge bestellte eine Pizza und seinem Vater einen Salat.
      - id: gapping-006
        source: Emma speaks French, and her husband Italian.
        positive:
          - '\bihr (Ehe)?mann {{mid}}(spricht )?Italienisch\b'
          - '\bihr (Ehemann|Mann|Gatte) (\w+ ){0,2}Italienisch\b'
        negative:
          - '\b(ist|mann) Italiener\b|\bist italienisch\b|\bihre[nm] (Ehe)?mann\b|\w*mann Italiener\b'
          - '\bitalienische[nr]\b'
          - '{{negated}}'
        accept: Emma spricht Französisch und ihr Mann Italienisch.
        reject: Emma spricht Französisch und ihr Mann ist Italiener.
      - id: gapping-007
        source: I am waiting for the bus, and Peter for the train.
        positive:
          - '\bPeter {{mid}}(wartet )?auf (den|seinen) Zug\b'
          - '\bPeter (\w+ ){0,2}auf (den Zug|die Bahn)\b'
        negative:
          - '\b(für den|auf dem|im) Zug\b|\bauf Peter\b'
          - '\bfür (Peter|die Bahn)\b|\bPeter (nimmt|fährt)\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Ich warte auf den Bus und Peter auf den Zug.
        reject: Ich warte auf den Bus und Peter für den Zug.
      - id: gapping-008
        source: She gave him a book, and he her a ring.
        positive:
          - '\ber {{mid}}(gab |schenkte |hat )?ihr einen Ring\b'
          - '\b(bekam|erhielt)\b.*\bvon ihm einen Ring\b|\ber (\w+ ){0,2}ihr (\w+ ){0,2}einen Ring\b'
        negative:
          - '\ber (gab |schenkte )?(sie|ihren)\b|\bihr ein Ring\b|\bund ih[rm] einen Ring\b'
          - '\bsie ihm einen Ring\b|\ber ihm\b'
          - '{{negated}}'
        accept: Sie schenkte ihm ein Buch und er ihr einen Ring.
        reject: Sie schenkte ihm ein Buch und ihr einen Ring.
      - id: gapping-009
        source: The cat caught a mouse, and the dog a bird.
        positive:
          - '\bder Hund {{mid}}(fing |hat |erwischte )?einen Vogel\b'
          - '\bder Hund (\w+ ){1,3}einen Vogel\b'
        negative:
          - '\bde[mn] Hund\b|\bHund (ist |war )?ein Vogel\b'
          - '\bein Vogel\b|\bund einen Hund\b'
          - '{{negated}}'
        accept: Die Katze fing eine Maus und der Hund einen Vogel.
        reject: Die Katze fing eine Maus und den Hund ein Vogel.
      - id: gapping-010
        source: David wants to fly to Rome, and Sarah to Madrid.
        positive:
          - '(?<!mit )\bSarah? {{mid}}(will |möchte )?nach Madrid\b'
          - '\bSarah? (\w+ ){1,3}nach Madrid\b'
        negative:
          - '\b(zu|in|an|aus|bis) Madrid\b|\bmit Sarah?\b|\bSarah? fliegt\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: David will nach Rom fliegen und Sarah nach Madrid.
        reject: David will nach Rom und mit Sarah nach Madrid fliegen.
      - id: gapping-011
        source: Some guests came by car, others by train.
        positive:
          - '\bandere(n)? {{mid}}(kamen |sind |reisten )?(mit dem Zug|mit der Bahn|per (Zug|Bahn)|im Zug)\b'
          - '\bandere(n)? nahmen (den Zug|die Bahn)\b'
          - '\b(andere|die anderen|manche|wieder andere|die übrigen) (\w+ ){0,2}(mit de[mr]|per) (Zug|Bahn)\b'
          - '\b(der Rest|die übrigen|teils) (mit (dem Zug|der Bahn)|per (Zug|Bahn))'
        negative:
          - '\b(durch den|bei dem|beim|vom|von dem|am) Zug\b'
          - '\bmit anderen\b|\b(neben dem|zum) Zug\b'
          - '{{negated}}'
        accept: Manche Gäste kamen mit dem Auto, andere mit dem Zug.
        reject: Manche Gäste kamen mit dem Auto, andere zum Zug.
      - id: gapping-012
        source: Max is afraid of snakes, and Julia of spiders.
        positive:
          - '\bJulia {{mid}}(hat (Angst )?|fürchtet sich )?vor Spinnen\b|\bJulia {{mid}}(fürchtet )?Spinnen\b'
          - '\bJulia (\w+ ){1,3}vor Spinnen\b'
        negative:
          - '\b(von|der|aus|für) Spinnen\b|\bvor Julia\b'
          - '\bSpinnen vor\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Max hat Angst vor Schlangen und Julia vor Spinnen.
        reject: Max hat Angst vor Schlangen und Julia von Spinnen.
      - id: gapping-013
        source: You take the suitcase, and I the backpack.
        positive:
          - '\bich {{mid}}(nehme |trage )?den Rucksack\b'
          - '\bden Rucksack (nehme|trage) ich\b'
          - '\bich (\w+ ){1,2}den Rucksack\b'
        negative:
          - '\b(ich|bin) der Rucksack\b|\b(mich|mir) den Rucksack\b'
          - '{{negated}}'
        accept: Du nimmst den Koffer und ich den Rucksack.
        reject: Du nimmst den Koffer und mir den Rucksack.
      - id: gapping-014
        source: The girls have painted the door, and the boys the fence.
        positive:
          - '\bdie (Jungen|Jungs|Buben) {{mid}}(haben |strichen )?den \w*zaun\b'
          - '\bTür haben die Mädchen\b.*\bden \w*zaun {{mid}}die (Jungen|Jungs|Buben)\b'
        negative:
          - '\b(Jungen|Jungs) (sind )?(der|dem|am) Zaun\b|\bden (Jungen|Jungs)\b|\bhaben den Zaun{{end}}'
          - '\bJungen (stehen|standen|sitzen)\b'
          - '{{negated}}'
        accept: Die Mädchen haben die Tür gestrichen und die Jungen den Zaun.
        reject: Die Mädchen haben die Tür gestrichen und den Jungen den Zaun.
      - id: gapping-015
        source: Ben was bitten by a dog, and Nina by a snake.
        positive:
          - '\bNina {{mid}}(wurde )?von einer Schlange\b'
          - '\beine Schlange Nina\b|\bNina (\w+ ){1,2}von einer Schlange\b'
          - '\bein Hund\b.*\bNina eine Schlange\b'
        negative:
          - '\b(bei|neben|an|mit) einer Schlange\b|(?<!\bein Hund\b.*)\bNina (biss )?eine Schlange\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Ben wurde von einem Hund gebissen und Nina von einer Schlange.
        reject: Ben wurde von einem Hund gebissen, und Nina biss eine Schlange.
      - id: gapping-016
        source: Grandma asked for tea, and Grandpa for coffee.
        positive:
          - '\b(Opa|Großvater) {{mid}}(bat |fragte |hat |wollte |verlangte )?(um |nach )?(einen |einem )?Kaffee\b'
          - '\b(Opa|Opi|Großvater) (\w+ ){0,3}Kaffee\b'
        negative:
          - '\b(für|zum) (den )?Kaffee\b'
          - '\b(Opa|Großvater) (machte|kochte|brachte|trank)\b|\bbat (den )?Opa\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Oma bat um Tee und Opa um Kaffee.
        reject: Oma bat um Tee und Opa für Kaffee.
      - id: gapping-017
        source: On Monday we visited the zoo, and on Tuesday the park.
        positive:
          - '\bDienstag {{mid}}(dann )?(besuchten wir |haben wir |waren wir |gingen wir )?(den|im|in den) Park\b'
          - '\bDienstag (\w+ ){1,3}(den|im|in den) Park\b'
        negative:
          - '\bDienstag (war |ist )?(der|dem) Park\b'
          - '{{negated}}'
        accept: Am Montag besuchten wir den Zoo und am Dienstag den Park.
        reject: Am Montag besuchten wir den Zoo und am Dienstag der Park.
      - id: gapping-018
        source: Laura thought of her mother, and Mark of his son.
        positive:
          - '\bMark {{mid}}(dachte |hat )?an seinen Sohn\b'
          - '\bMark (\w+ ){1,2}an (seinen|den) Sohn\b'
        negative:
          - '\b(von|an) seinem Sohn\b|\bseines Sohne?s\b'
          - '\ban (Mark|ihren Sohn)\b|\bund seinen Sohn\b'
          - '{{demoted}}'
          - '{{negated}}'
        accept: Laura dachte an ihre Mutter und Mark an seinen Sohn.
        reject: Laura dachte an ihre Mutter und Mark von seinem Sohn.
      - id: gapping-019
        source: The red car belongs to me, and the blue one to my uncle.
        positive:
          - '\bblaue (Auto |Wagen )?{{mid}}(gehört )?meinem Onkel\b'
          - '\bblaue (ist )?(der|das) meines Onkels\b'
        negative:
          - '\b(zu|an|für) meine[mn] Onkel\b|\bmein(en)? Onkel\b'
          - '\bblaue (\w+ )?ist mein Onkel\b'
          - '{{negated}}'
        accept: Das rote Auto gehört mir und das blaue meinem Onkel.
        reject: Das rote Auto gehört mir und das blaue zu meinem Onkel.
      - id: gapping-020
        source: Eva will become a doctor, and her brother a teacher.
        positive:
          - '\bihr Bruder {{mid}}(wird )?(ein )?Lehrer\b'
          - '\bihr Bruder (\w+ ){1,2}Lehrer\b'
        negative:
          - '\bBruder (ist|war|bekommt|hat)\b|\beinen Lehrer\b|\bihre[mn] Bruder\b'
          - '{{negated}}'
        accept: Eva wird Ärztin und ihr Bruder Lehrer.
        reject: Eva wird Ärztin und ihr Bruder ist Lehrer.
  - name: Sluicing
    description: An embedded question is cut down to its question word, which takes the case or preposition of the missing verb.
    items:
      - id: sluicing-001
        source: Someone stole my bike, but I don't know who.
        define: {asked: 'wer|von wem'}
        positive:
          - '\bwer( es| das|{{end}})'
          - '\b(wurde|worden)\b.*\bvon wem\b|\bwer,|\bwer der (Dieb|Täter)\b'
          - '\bwer(?=''s)|\bden (Dieb|Täter)\b'
        negative:
          - '\b(wen|(?<!\b(wurde|worden)\b.*von )wem|wessen|wo|die|der){{end}}'
          - '{{other_question}}'
        accept: Jemand hat mein Fahrrad gestohlen, aber ich weiß nicht, wer.
        reject: Jemand hat mein Fahrrad gestohlen, aber ich weiß nicht, wen.
      - id: sluicing-002
        source: She helped someone, but I don't know who.
        define: {asked: 'wem|wen'}
        positive:
          - '\bwem\b'
          - '\bunterstützt\w*.*\bwen\b'
        negative:
          - '(?<!unterstützt.*)\b(wer|wen|wessen){{end}}'
          - '{{other_question}}'
        accept: Sie hat jemandem geholfen, aber ich weiß nicht, wem.
        reject: Sie hat jemandem geholfen, aber ich weiß nicht, wer.
      - id: sluicing-003
        source: Tom kissed somebody at the party, guess who.
        define: {asked: 'wen'}
        positive: '\bwen\b|\bwer (es|das) war\b'
        negative:
          - '\b(wer|wem|wessen){{end}}'
          - '{{other_question}}'
        accept: Tom hat auf der Party jemanden geküsst, rate mal, wen.
        reject: Tom hat auf der Party jemanden geküsst, rate mal, wer.
      - id: sluicing-004
        source: He left early without saying why.
        define: {asked: 'warum|wieso|weshalb|weswegen|wozu'}
        positive: '\b(warum|wieso|weshalb|Grund|Gründe|Gründen|Begründung|Erklärung|weswegen)\b'
        negative:
          - '\b(weil|wann|wohin|wie|wo|wozu|was|darum|deshalb){{end}}'
          - '{{other_question}}'
        accept: Er ging früh, ohne zu sagen, warum.
        reject: Er ging früh, ohne zu sagen, wohin.
      - id: sluicing-005
        source: They are moving, but they haven't told us where.
        define: {asked: 'wohin'}
        positive:
          - '\bwohin\b|\bwo {{few}}hin\w*'
          - '\b(Ziel|Adresse|Wohnort)\b'
        negative:
          - '\b(wo|woher|wann|wer){{end}}'
          - '{{other_question}}'
        accept: Sie ziehen um, haben uns aber nicht gesagt, wohin.
        reject: Sie ziehen um, haben uns aber nicht gesagt, wo.
      - id: sluicing-006
        source: The train will leave soon, but nobody knows when.
        define: {asked: 'wann'}
        positive: '\b(wann|Uhrzeit|Zeitpunkt|wie ?viel Uhr|\w*zeit)\b'
        negative:
          - '\b(wenn|als|ob|wo|wohin|warum|wie){{end}}'
          - '{{other_question}}'
        accept: Der Zug fährt bald ab, aber niemand weiß, wann.
        reject: Der Zug fährt bald ab, aber niemand weiß, wenn.
      - id: sluicing-007
        source: Anna is waiting for something, but I don't know what.
        define: {asked: 'worauf|auf was'}
        positive: '\b(worauf|auf was)\b|\bwas (es|das) ist\b'
        negative:
          - '\b(wofür|für was|was){{end}}(?<!auf was\W*)'
          - '\b(woran|wonach|auf wen|warum){{end}}'
          - '{{other_question}}'
        accept: Anna wartet auf etwas, aber ich weiß nicht, worauf.
        reject: Anna wartet auf etwas, aber ich weiß nicht, wofür.
      - id: sluicing-008
        source: He was dancing with someone, but I couldn't see who.
        define: {asked: 'mit wem'}
        positive: '\bmit wem\b|\bwer (es|das) war\b'
        negative:
          - '\b(wer|wen|wem){{end}}(?<!mit wem\W*)'
          - '\b(für|von|bei) we[mn]{{end}}|\bwomit\b'
          - '{{other_question}}'
        accept: Er tanzte mit jemandem, aber ich konnte nicht sehen, mit wem.
        reject: Er tanzte mit jemandem, aber ich konnte nicht sehen, wer.
      - id: sluicing-009
        source: She fixed the radio, though I have no idea how.
        define: {asked: 'wie|womit'}
        positive:
          - '\bwie(,| sie\b| genau\b| das\b|{{end}})'
          - '\bauf welche (Art|Weise)\b'
        negative:
          - '\b(warum|wo|wann|was|wie viel|wer){{end}}'
          - '\b(womit|wozu|wieso){{end}}'
          - '{{other_question}}'
        accept: Sie hat das Radio repariert, obwohl ich keine Ahnung habe, wie.
        reject: Sie hat das Radio repariert, obwohl ich keine Ahnung habe, warum.
      - id: sluicing-010
        source: This is somebody's coat, but I don't know whose.
        define: {asked: 'wessen|wem|von wem'}
        positive:
          - '\bwessen\b|\bwem (er|sie|es|der)\b|\bvon wem\b|\bgehört jemandem\b.*\bwem\b'
          - '\b(irgend)?(jemandem|wem) gehör\w*.*\bwem\b|\bgehört (\w+ )?\w*jemandem\b.*\bwem\b'
        negative:
          - '\b(dessen|deren|wer|wen|welcher){{end}}'
          - '^(?!.*\b(gehör\w*|von)\b).*\bwem{{end}}'
          - '{{other_question}}'
        accept: Das ist jemandes Mantel, aber ich weiß nicht, wessen.
        reject: Das ist jemandes Mantel, aber ich weiß nicht, welcher.
      - id: sluicing-011
        source: He bought one of the cars, but I forget which.
        define: {asked: 'welche[ns]'}
        positive: '\bwelches\b|\beinen (der|von den)\b.*\bwelchen\b|\bwelcher es\b'
        negative:
          - '\b(welche|welcher|welchem|was|die|das){{end}}'
          - '\beine?s (der|von den)\b.*\bwelchen{{end}}'
          - '{{other_question}}'
        accept: Er hat eines der Autos gekauft, aber ich habe vergessen, welches.
        reject: Er hat eines der Autos gekauft, aber ich habe vergessen, welche.
      - id: sluicing-012
        source: They were arguing, but I couldn't hear what about.
        define: {asked: 'worüber|worum|über was|um was|weswegen|weshalb|warum'}
        positive: '\b(worüber|worum|über was|um was|weswegen|weshalb|warum)\b'
        negative:
          - '\bwas (ist )?(über|mit|darüber|ungefähr|etwa)\b|\bwas{{end}}(?<!(über|um) was\W*)'
          - '\b(worauf|wofür|womit|woran|mit wem|wer){{end}}'
          - '{{other_question}}'
        accept: Sie stritten, aber ich konnte nicht hören, worüber.
        reject: Sie stritten, aber ich konnte nicht hören, was.
      - id: sluicing-013
        source: Paul is saving money, but he won't say what for.
        define: {asked: 'wofür|wozu|worauf|für was'}
        positive: '\b(wofür|wozu|worauf|für was|welchen Zweck|welchem Zweck)\b'
        negative:
          - '\bwas (für|dafür)\b|\b(für wen|wovon|womit)\b|\bwas{{end}}(?<!für was\W*)'
          - '\b(woran|wovor|wie viel|wo){{end}}'
          - '{{other_question}}'
        accept: Paul spart Geld, aber er sagt nicht, wofür.
        reject: Paul spart Geld, aber er sagt nicht, für wen.
      - id: sluicing-014
        source: The child is afraid of something, and we wonder what.
        define: {asked: 'wovor|vor was'}
        positive: '\b(wovor|vor was)\b|\bwas (es|das) (ist|sein|wohl)\b'
        negative:
          - '\b(wovon|was){{end}}(?<!vor was\W*)'
          - '\b(wofür|worum|worüber|warum|vor wem|woran){{end}}'
          - '{{other_question}}'
        accept: Das Kind hat vor etwas Angst, und wir fragen uns, wovor.
        reject: Das Kind hat vor etwas Angst, und wir fragen uns, was.
      - id: sluicing-015
        source: She has several cats, but I can't remember how many.
        define: {asked: 'wie'}
        positive: '\b(wie ?viele|Zahl|Anzahl)\b'
        negative:
          - '\b(wie ?viel|wie oft|wie sehr|so viele|welche){{end}}'
          - '{{other_question}}'
        accept: Sie hat mehrere Katzen, aber ich weiß nicht mehr, wie viele.
        reject: Sie hat mehrere Katzen, aber ich weiß nicht mehr, wie viel.
      - id: sluicing-016
        source: I got a parcel, but I don't know who from.
        define: {asked: 'von wem|woher'}
        positive: '\bvon wem\b|\bwer (es|das) {{few}}\w*(schickt|sendet|sandt)\b|\bAbsender\b'
        negative:
          - '\bwer (von|aus|davon)\b|\b(wer|wen|für wen){{end}}'
          - '\b(wem(?<!von wem)|an wen|wovon){{end}}'
          - '{{other_question}}'
        accept: Ich habe ein Paket bekommen, aber ich weiß nicht, von wem.
        reject: Ich habe ein Paket bekommen, aber ich weiß nicht, für wen.
      - id: sluicing-017
        source: The shop will stay closed, but the owner didn't say how long.
        define: {asked: 'wie|bis wann'}
        positive:
          - '\bwie lange?\b|\bbis wann\b'
          - '\b(Dauer)\b'
        negative:
          - '\b(wie weit|wie oft|so lange|solange|seit wann)\b'
          - '\b(wann(?<!bis wann)|warum){{end}}'
          - '{{other_question}}'
        accept: Der Laden bleibt geschlossen, aber der Besitzer sagte nicht, wie lange.
        reject: Der Laden bleibt geschlossen, aber der Besitzer sagte nicht, wie weit.
      - id: sluicing-018
        source: Lisa is in love with someone, but she won't tell me who.
        define: {asked: 'in wen|wen'}
        positive: '\bin wen\b|\bwer (es|das) ist\b|\bliebt jemanden\b.*\bwen\b'
        negative:
          - '\b(wer|wem){{end}}|\bverliebt\b.*(?<!in )\bwen{{end}}'
          - '\b(mit|an|für) we[mn]{{end}}'
          - '{{other_question}}'
        accept: Lisa ist in jemanden verliebt, aber sie sagt mir nicht, in wen.
        reject: Lisa ist in jemanden verliebt, aber sie sagt mir nicht, wer.
      - id: sluicing-019
        source: A noise is coming from somewhere, but I can't tell where.
        define: {asked: 'woher|von wo'}
        positive: '\b(woher|von wo|aus welcher)\b|\bwo es her\w*'
        negative:
          - '\b(wohin|wer|wo){{end}}(?<!von wo\W*)'
          - '{{other_question}}'
        accept: Von irgendwo kommt ein Geräusch, aber ich kann nicht sagen, woher.
        reject: Von irgendwo kommt ein Geräusch, aber ich kann nicht sagen, wohin.
      - id: sluicing-020
        source: He opened the bottle, but I didn't see what with.
        define: {asked: 'womit|mit was|wie'}
        positive: '\b(womit|mit was)\b'
        negative:
          - '\bwas (mit|damit)\b|\bmit wem\b|\bwas{{end}}(?<!mit was\W*)'
          - '\b(wofür|wozu|wobei|warum|wodurch){{end}}'
          - '{{other_question}}'
        accept: Er öffnete die Flasche, aber ich sah nicht, womit.
        reject: Er öffnete die Flasche, aber ich sah nicht, mit wem.
  - name: Stripping
    description: The second clause is cut down to one phrase with a word such as "too", "not" or "only", and that phrase keeps its role and case.
    items:
      - id: stripping-001
        source: She invited the teacher, but not the doctor.
        positive:
          - '\bnicht{{_}}({{but}} )?(den (Arzt|Doktor)|die Ärztin)\b|\b(den (Arzt|Doktor)|die Ärztin) {{few}}nicht\b'
          - '\bden{{_}}Arzt{{_}}(\w+ ){0,3}nicht\b'
        negative:
          - '\bde[rm] (Arzt|Doktor)\b'
          - '\bauch den Arzt\b'
          - '{{affirmed}}'
        accept: Sie lud den Lehrer ein, aber nicht den Arzt.
        reject: Sie lud den Lehrer ein, aber nicht der Arzt.
      - id: stripping-021
        source: He wrote to his mother, and to his father too.
        positive:
          - '\b({{too}}|sowie){{_}}(noch )?(seinem|dem|an seinen|an den) Vater\b|(?<!zu )\b(seinem|dem|an seinen|an den) Vater {{few}}{{too}}\b'
          - '\b(seinem|dem) Vater{{_}}(gleich mit|obendrein|noch dazu)\b|\bsowohl\b.*\bals{{_}}auch\b.*\bVater\b'
        negative:
          - '\b(sein|(?<!an )seinen|zu seinem) Vater\b'
          - '{{negated}}'
        accept: Er schrieb seiner Mutter und auch seinem Vater.
        reject: Er schrieb seiner Mutter, und sein Vater auch.
      - id: stripping-003
        source: My aunt can swim, but not my uncle.
        positive:
          - '\bmein{{_}}Onkel{{_}}({{but}} )?(kann (es |das )?)?nicht\b|\bnicht{{_}}({{but}} )?mein Onkel\b'
          - '\b{{unlike}}{{_}}mein(em)?{{_}}Onkel\b'
          - '\bmein{{_}}Onkel{{_}}(\w+ ){1,3}nicht\b|\bOnkel{{_}}(\w+ ){0,2}Nichtschwimmer\b'
        negative:
          - '{{notunlike}}\bmeine[mn] Onkel\b|\bOnkel auch\b'
          - '{{affirmed}}'
        accept: Meine Tante kann schwimmen, aber mein Onkel nicht.
        reject: Meine Tante kann schwimmen, aber nicht meinen Onkel.
      - id: stripping-004
        source: I drink tea, but not coffee.
        positive:
          - '\b(keinen|nicht){{_}}Kaffee\b|\bKaffee{{_}}({{but}} )?(trinke ich )?nicht\b'
          - '\bKaffee{{_}}(\w+ ){1,3}(nicht|keinen)\b'
        negative:
          - '\b(kein|keine|auch) Kaffee\b|\bKaffee trinkt\b'
          - '\bkeinen Tee\b'
          - '{{affirmed}}'
        accept: Ich trinke Tee, aber keinen Kaffee.
        reject: Ich trinke Tee, aber auch Kaffee.
      - id: stripping-005
        source: We thanked the cook, but not the waiter.
        positive:
          - '\bnicht{{_}}({{but}} )?(bei )?(dem Kellner|der (Kellnerin|Bedienung))\b|\b(dem|beim){{_}}Kellner {{few}}nicht\b|\bnicht{{_}}({{but}} )?beim{{_}}Kellner\b'
          - '\bbeim{{_}}Kellner\b.*\bnicht\b'
        negative:
          - '\bde[nr] Kellner\b'
          - '{{affirmed}}'
        accept: Wir dankten dem Koch, aber nicht dem Kellner.
        reject: Wir dankten dem Koch, aber nicht der Kellner.
      - id: stripping-022
        source: Tom doesn't eat meat, or fish either.
        positive:
          - '\bauch{{_}}(keinen|nicht){{_}}Fisch\b|\bFisch{{_}}(isst er )?(auch|ebenfalls){{_}}nicht\b|\bnoch{{_}}Fisch\b|\bkeinen{{_}}Fisch\b'
          - '\bFisch{{_}}(\w+ ){0,3}(ebenso|genauso) ?wenig\b'
        negative:
          - '\bentweder\b|\bfisch(t|en)\b|\bauch Fisch{{end}}'
          - '\b(aber|sondern|dafür|nur) Fisch\b|\bFisch schon\b'
          - '{{affirmed}}'
        accept: Tom isst kein Fleisch und auch keinen Fisch.
        reject: Tom isst kein Fleisch, aber Fisch.
      - id: stripping-007
        source: The dog is sleeping, and the cat too.
        positive:
          - '\bdie{{_}}Katze{{_}}(schläft )?{{too}}\b|\b{{too}}{{_}}die Katze\b'
          - '\b(genau|genauso|ebenso){{_}}wie die Katze\b'
          - '\bdie{{_}}Katze{{_}}tut{{_}}(es|das)\b|\bHund{{_}}und Katze{{_}}schlafen\b'
        negative:
          - '\bKatze (zu|nicht|ist zu)\b|\b(der|mit der) Katze\b'
          - '{{negated}}'
        accept: Der Hund schläft und die Katze auch.
        reject: Der Hund schläft, und zwar mit der Katze.
      - id: stripping-008
        source: They are going to Spain, and perhaps to Portugal too.
        positive:
          - '\b(auch|ebenfalls|noch){{_}}(noch )?nach Portugal\b|\bnach{{_}}Portugal {{too}}\b'
          - '\b(zusätzlich|außerdem|obendrein|sogar|weiter|zudem){{_}}nach Portugal\b'
        negative:
          - '\b(zu|an) Portugal\b|\bPortugal zu\b|\bauch Portugal\b|\bstattdessen\b'
          - '\boder\b'
          - '\bund Portugal\b'
          - '{{negated}}'
        accept: Sie fahren nach Spanien und vielleicht auch nach Portugal.
        reject: Sie fahren nach Spanien oder vielleicht stattdessen nach Portugal.
      - id: stripping-009
        source: I often think about Anna, but never about her brother.
        positive:
          - '\b(nie|niemals){{_}}({{but}} )?(an|(?<=über Anna.*)über) ihren Bruder\b|\b(an|(?<=über Anna.*)über) ihren Bruder {{few}}(nie|niemals)\b'
          - '\ban{{_}}ihren Bruder{{_}}(\w+ ){0,4}(nie|niemals)\b'
        negative:
          - '\bihr(em)? Bruder\b|\bum ihren\b'
          - '\ban Anna\b.*\büber ihren Bruder{{end}}'
          - '{{affirmed}}'
        accept: Ich denke oft an Anna, aber nie an ihren Bruder.
        reject: Ich denke oft an Anna, aber nie ihr Bruder.
      - id: stripping-010
        source: The shop is open on Fridays, but not on Sundays.
        positive:
          - '\b(nicht|außer){{_}}({{but}} )?(am |an )?Sonntag\w*|\bSonntag\w* {{few}}(nicht|geschlossen)\b'
          - '\bsonntags{{_}}(\w+ ){0,3}zu\b'
        negative:
          - '\b(auf|auch|auch am|auch an) Sonntag\w*|\bkeine Sonntage\b'
          - '\b(nur|sogar) sonntags\b'
        accept: Der Laden ist freitags geöffnet, aber nicht sonntags.
        reject: Der Laden ist freitags geöffnet, aber auch sonntags.
      - id: stripping-011
        source: Peter is hungry, and me too.
        positive:
          - '\bich{{_}}(bin es |habe |bin )?{{too}}\b|\b{{too}}{{_}}ich\b'
          - '\bmir{{_}}geht(''s| es){{_}}(genauso|ebenso|auch so|nicht anders)\b|\bknurrt\b.*\bmir{{_}}auch\b'
        negative:
          - '(?<!\bknurrt\b.*)\b(mich|mir) (auch|zu|ebenfalls)\b|\bauch (mich|mir)\b|\bich zu\b'
          - '\bich nicht\b'
        accept: Peter hat Hunger, und ich auch.
        reject: Peter hat Hunger, und mich auch.
      - id: stripping-012
        source: She trusts her sister, but not me.
        positive:
          - '\bmir{{_}}({{but}} )?((ver)?traut sie )?({{but}} )?nicht\b|\bnicht{{_}}({{but}} )?mir\b'
          - '\bmir{{_}}(\w+ ){1,3}nicht\b'
        negative:
          - '\b(ich|mich)\b'
          - '{{affirmed}}'
        accept: Sie vertraut ihrer Schwester, aber mir nicht.
        reject: Sie vertraut ihrer Schwester, aber ich nicht.
      - id: stripping-013
        source: The storm destroyed the roof, and the garden as well.
        positive:
          - '\b({{too}}|sowie|außerdem|zudem){{_}}(noch )?den Garten\b|\bden{{_}}Garten{{_}}(gleich mit|noch dazu|{{too}})\b'
          - '\bden{{_}}Garten{{_}}(\w+ )?(mit|dazu|obendrein)\b|\bsowohl\b.*\bals{{_}}auch{{_}}den Garten\b|\b(obendrein|dazu){{_}}(noch )?den Garten\b'
        negative:
          - '^(?!.*\b(Opfer|wurden?)\b).*\bde[rm] Garten\b(?!.*\bzerstört\b)|\bso gut\b'
          - '{{negated}}'
        accept: Der Sturm zerstörte das Dach und auch den Garten.
        reject: Der Sturm zerstörte das Dach und der Garten auch.
      - id: stripping-014
        source: Lisa passed the test, but not her friend Paul.
        positive:
          - '\bihr{{_}}Freund{{_}}Paul,? {{few}}(nicht|durch\w*)\b|\bnicht{{_}}({{but}} |so )?ihr Freund\b'
          - '\b{{unlike}}{{_}}ihr(em)?{{_}}Freund\b'
        negative:
          - '{{notunlike}}\bihre[nm] Freund\b'
          - '\bPaul auch\b|\bauch ihr Freund\b'
        accept: Lisa hat den Test bestanden, aber ihr Freund Paul nicht.
        reject: Lisa hat den Test bestanden, aber nicht ihren Freund Paul.
      - id: stripping-015
        source: He plays the piano, and very well too.
        positive:
          - '\bund{{_}}(zwar|das|auch|noch dazu|dazu|sogar) {{few}}(gut|hervorragend|ausgezeichnet)\b|\b(sogar|auch noch){{_}}(sehr|richtig){{_}}gut\b|\bgut{{_}}(sogar|noch dazu|obendrein)\b'
          - '\bund{{_}}(obendrein|zudem|das) {{few}}(gut|ausgezeichnet|hervorragend)\b'
        negative:
          - '\bgut zu\b|\bzu (sehr )?gut\b|\b(ihm|er ist) {{few}}(gut|gesund)\b'
          - '{{negated}}'
        accept: Er spielt Klavier, und zwar sehr gut.
        reject: Er spielt Klavier, und es geht ihm auch sehr gut.
      - id: stripping-016
        source: We are waiting for Maria, not for her husband.
        positive:
          - '\bnicht{{_}}(aber )?auf ihren (Ehe)?mann\b'
          - '\bauf{{_}}ihren (Ehe)?mann{{_}}(\w+ ){0,2}nicht\b'
        negative:
          - '\bfür ihren\b|\b(ihr|ihrem|nicht ihren) (Ehe)?mann\b'
          - '{{affirmed}}'
        accept: Wir warten auf Maria, nicht auf ihren Mann.
        reject: Wir warten auf Maria, nicht für ihren Mann.
      - id: stripping-017
        source: The book belongs to the girl, not the boy.
        positive:
          - '\bnicht{{_}}(aber |etwa )?dem (Jungen|Buben)\b'
          - '\bdem{{_}}(Jungen|Buben){{_}}(gehört es )?({{but}} )?nicht\b'
        negative:
          - '\b(der Junge|den Jungen|zu dem Jungen|zum Jungen)\b'
          - '\bnicht dem Mädchen\b|\bauch dem Jungen\b'
          - '{{affirmed}}'
        accept: Das Buch gehört dem Mädchen, nicht dem Jungen.
        reject: Das Buch gehört dem Mädchen, nicht der Junge.
      - id: stripping-018
        source: You may borrow my car, but only until Friday.
        positive:
          - '\b(nur|lediglich|bloß){{_}}bis (zum |einschließlich )?Freitag\b'
          - '\b(höchstens|längstens|spätestens){{_}}(bis|am){{_}}Freitag\b'
        negative:
          - '\berst\b|\bnicht bis\b|\bnur (am|ab|du)\b'
          - '\bab Freitag\b'
        accept: Du darfst mein Auto leihen, aber nur bis Freitag.
        reject: Du darfst mein Auto leihen, aber erst am Freitag.
      - id: stripping-019
        source: She is afraid of the dog, but not the horse.
        positive:
          - '\bnicht{{_}}({{but}} )?(vor dem|vorm){{_}}Pferd\b|\bvor{{_}}dem Pferd {{few}}nicht\b|\bfürchtet{{_}}den Hund\b.*\bdas{{_}}Pferd\b'
          - '\bHund{{_}}(macht|jagt)\b.*\bdas{{_}}Pferd\b|\b(macht|jagt){{_}}ihr der Hund\b.*\bdas{{_}}Pferd\b|\bvor{{_}}dem Pferd{{_}}(\w+ ){0,4}(nicht|keine)\b'
        negative:
          - '\bvor dem Hund\b.*\b(das|des|von dem|vom) Pferd\w*'
          - '{{affirmed}}'
        accept: Sie hat Angst vor dem Hund, aber nicht vor dem Pferd.
        reject: Sie hat Angst vor dem Hund, aber das Pferd nicht.
      - id: stripping-020
        source: The baker gets up early, and his son too.
        positive:
          - '\bsein{{_}}Sohn{{_}}(tut (es|das) |steht )?{{too}}\b|\b{{too}}{{_}}(wie )?sein Sohn\b'
          - '\bgenau{{_}}wie sein Sohn\b'
          - '\bsein{{_}}Sohn{{_}}(\w+ ){1,3}{{too}}\b|\bsein{{_}}Sohn{{_}}tut{{_}}es{{_}}ihm{{_}}gleich\b'
        negative:
          - '\bseine[mn] Sohn\b|\bSohn (zu|nicht)\b'
          - '{{negated}}'
        accept: Der Bäcker steht früh auf, und sein Sohn auch.
        reject: Der Bäcker steht früh auf und weckt auch seinen Sohn.
  - name: VP-ellipsis
    description: An auxiliary stands for a whole verb phrase, which German must restore or replace with auch, nicht, schon or es.
    items:
      - id: vpe-001
        source: Anna likes jazz, and Paul does too.
        positive:
          - '\bPaul{{_}}((mag|liebt) (ihn |das |es |Jazz )?|tut (es|das) )?{{too}}\b|\b(auch|ebenso wie|genau wie|genauso wie) Paul\b(?! (tut|macht){{end}})'
          - '\bPaul{{_}}geht(''s| es){{_}}(genauso|ebenso)\b|\bgilt{{_}}(auch )?für Paul\b|\bPaul{{_}}(\w+ ){1,3}{{too}}\b'
        negative:
          - '\bPaul (tut|macht) (auch|zu)\b|\bPaul nicht\b'
          - '\bmag (sie )?(auch )?Paul\b|\bPaul macht (auch )?Jazz\b'
          - '{{negated}}'
        accept: Anna mag Jazz, und Paul auch.
        reject: Anna mag Jazz, und Paul macht auch Jazz.
      - id: vpe-002
        source: Tom doesn't smoke, but his brother does.
        positive:
          - '\bBruder{{_}}({{but}} )?(schon|raucht|tut (es|das)|sehr wohl|ja|doch)\b'
          - '\b{{unlike}}{{_}}sein(em)?{{_}}Bruder\b'
          - '\bwohl{{_}}aber{{_}}sein Bruder\b|\bBruder{{_}}(\w+ ){1,2}(schon|raucht|Raucher)\b'
          - '\bNichtraucher\b.*\bBruder{{_}}(\w+ )?nicht\b'
        negative:
          - '\bBruder (tut|macht|hat|ist){{end}}|(?<!\bNichtraucher\b.*)\bBruder (auch )?nicht\b|\bBruder auch nicht\b|\btut so\b'
          - '{{affirmed}}'
        accept: Tom raucht nicht, aber sein Bruder schon.
        reject: Tom raucht nicht, und sein Bruder auch nicht.
      - id: vpe-003
        source: I have seen the film, but Lisa hasn't.
        positive:
          - '\bLisa{{_}}({{but}} )?(hat (ihn|es|das) )?(noch )?nicht\b|\bnicht{{_}}aber{{_}}Lisa\b'
          - '\b{{unlike}}{{_}}Lisa\b|\bLisa{{_}}(hat|kennt){{_}}ihn {{few}}nicht\b'
          - '\bLisa{{_}}(\w+ ){1,3}nicht\b'
        negative:
          - '\bLisa (hat|ist|tut) (ihn )?(nicht|keinen|nichts){{end}}|\bLisa auch\b'
          - '{{notunlike}}\bLisa (habe ich|schon)\b|\bnicht Lisa\b(?<!aber Lisa)'
          - '{{affirmed}}'
        accept: Ich habe den Film gesehen, aber Lisa nicht.
        reject: Ich habe den Film gesehen, aber Lisa habe ich nicht gesehen.
      - id: vpe-004
        source: She promised to call, but she didn't.
        positive:
          - '\b(tat|hat|machte){{_}}(sie )?(es|das) {{few}}nicht\b|\b(es|das) (tat|hat){{_}}sie {{few}}nicht\b|\brief {{few}}nicht{{_}}an\b|\bnicht{{_}}(angerufen|gemeldet)\b|\bmeldete{{_}}sich {{few}}nicht\b'
          - '\bhielt\b.*\bnicht\b|\bnicht{{_}}gehalten\b|\bließ{{_}}es\b|\b(blieb|kam)\b.*\b(aus|nie|nicht)\b'
        negative:
          - '\b(tat|hat|hatte|machte) (sie )?(aber )?nicht{{end}}(?<!das \w+ sie nicht\W*)'
          - '\bkonnte (es )?(aber )?nicht\b|\bversprach (es )?nicht\b'
          - '\b(wollte|durfte) (es )?(aber )?nicht\b'
        accept: Sie versprach anzurufen, aber sie tat es nicht.
        reject: Sie versprach anzurufen, aber sie konnte nicht.
      - id: vpe-005
        source: If you jump into the lake, I will too.
        positive:
          - '\b(springe|spring){{_}}ich {{few}}(auch|ebenfalls|mit|hinterher)\b|\b(tue?|mache?|werde){{_}}ich{{_}}(es|das) {{too}}\b|\bwerde {{few}}(\w+ )?\w*springen\b|\bdann{{_}}(auch ich|ich auch)\b|\bspringe{{_}}auch{{_}}ich\b'
          - '\btue?{{_}}ich(''s| es)\b|\bbin{{_}}ich{{_}}dabei\b|\bmache?{{_}}ich{{_}}mit\b'
        negative:
          - '\b(will ich|ich will)\b|\bwerde ich (auch|zu){{end}}'
          - '{{negated}}'
        accept: Wenn du in den See springst, springe ich auch.
        reject: Wenn du in den See springst, will ich auch.
      - id: vpe-006
        source: Nobody thought he would win, but he did.
        positive:
          - '\b(gewann|gewonnen|siegte|geschafft|schaffte)\b|\b(tat|hat){{_}}(er )?es\b|\bdas{{_}}(tat|hat){{_}}er\b'
          - '\b(Sieg|Sieger)\b.*\b(doch|trotzdem|dennoch)\b|\b(kam es|holte)\b'
        negative:
          - '\ber (tat|hat|machte|dachte)( es)?{{end}}(?<!(tat|hat) es\W*)'
          - '\ber (dachte|glaubte) (es|das|schon)\b|\ber schon\W*$'
          - '{{affirmed}}'
        accept: Niemand dachte, dass er gewinnen würde, aber er gewann.
        reject: Niemand dachte, dass er gewinnen würde, aber er dachte es.
      - id: vpe-007
        source: My parents went to bed, and so did I.
        positive:
          - '\bich{{_}}(ging |tat (es|das) |bin )?{{too}}\b|\b(auch|ebenso wie|genau wie|genauso wie) ich\b|\btat{{_}}es{{_}}ihnen{{_}}gleich\b'
          - '\bich{{_}}(tat|machte|habe){{_}}(dasselbe|das Gleiche)\b'
          - '\bich{{_}}(ging|bin|legte|tat){{_}}(\w+ ){0,2}{{too}}\b|\bfolgte\b'
        negative:
          - '\b(so|also|deshalb) (tat|habe|machte) ich\b'
          - '\b(deshalb|also|daher) (ging|bin) ich\b(?!.*\bauch\b)'
          - '{{negated}}'
        accept: Meine Eltern gingen ins Bett, und ich auch.
        reject: Meine Eltern gingen ins Bett, und deshalb ging ich.
      - id: vpe-008
        source: Ben can't drive, and neither can his wife.
        positive:
          - '\bFrau{{_}}(kann (es|das) )?(auch nicht|ebenfalls nicht|ebenso ?wenig|genauso ?wenig)\b|\b(ebenso ?wenig|genauso ?wenig|auch nicht){{_}}(wie )?seine Frau\b|\bauch{{_}}seine Frau {{few}}nicht\b|\bweder{{_}}Ben\b'
          - '\bFrau{{_}}(\w+ ){1,3}(auch|ebenfalls){{_}}(nicht|kein\w*)\b'
        negative:
          - '\b(weder|keiner|noch) kann\b|\bFrau (kann )?(auch|schon){{end}}'
          - '\baber seine Frau\b'
          - '{{affirmed}}'
        accept: Ben kann nicht Auto fahren, und seine Frau auch nicht.
        reject: Ben kann nicht Auto fahren, aber seine Frau schon.
      - id: vpe-009
        source: He earns more than his boss does.
        positive:
          - '\bals{{_}}sein(e)?{{_}}(Chef|Boss|Vorgesetzte)\w*( verdient| es tut)?{{end}}'
          - '\bals{{_}}(das|der) seine[sr]{{_}}(Chef|Vorgesetzt)\w*'
          - '\b(das|den) seines Chefs\b|\bChef{{_}}verdient{{_}}weniger\b'
        negative:
          - '\b(Chef|Chefin|Boss|Vorgesetzter) (tut|macht|hat|arbeitet)\b'
          - '\bweniger als sein\b|\bals seinen Chef\b'
          - '{{negated}}'
        accept: Er verdient mehr als sein Chef.
        reject: Er verdient mehr, als sein Chef arbeitet.
      - id: vpe-010
        source: You don't have to come, but you can if you want to.
        positive:
          - '\bwenn{{_}}(du|Sie|ihr) (es |das |gerne? |kommen )?(willst|möchtest|magst|wollen|möchten|wollt|möchtet|Lust)( \w+)?\b(?<! (zu|dazu))(?! zu\b)'
          - '\b(falls|sofern){{_}}(du|Sie|ihr) (willst|möchtest|magst|wollen|möchten|wollt|Lust)\b|\bsteht{{_}}(dir|Ihnen){{_}}(aber )?frei\b'
          - '\bwenn{{_}}(dir|Ihnen|euch)\b'
        negative:
          - '\b(willst|möchtest|wollen|möchten) (zu|dazu)\b|\b(zu|dazu) (willst|wollen)\b'
          - '\b(darfst|dürfen) nicht\b|\bwenn (du musst|Sie müssen)\b'
          - '\bwenn ich\b'
          - '{{affirmed}}'
        accept: Du musst nicht kommen, aber du kannst, wenn du willst.
        reject: Du musst nicht kommen, aber du kannst, wenn du musst.
      - id: vpe-011
        source: Mary will not sign the contract, but John will.
        positive:
          - '\b(John|Johannes){{_}}({{but}} )?(schon|sehr wohl|tut (es|das)|unterschreibt|unterzeichnet|wird (es|das|ihn))\b'
          - '\b{{unlike}}{{_}}John\b'
          - '\bwohl{{_}}aber{{_}}John\b|\bJohn{{_}}(\w+ ){1,2}schon\b'
        negative:
          - '\bJohn (will|wird|möchte){{end}}|\bJohn will\b|\bJohn auch nicht\b'
          - '\b(auch|ebenfalls) (noch )?(nicht|nie)\b'
          - '{{affirmed}}'
        accept: Mary wird den Vertrag nicht unterschreiben, aber John schon.
        reject: Mary wird den Vertrag nicht unterschreiben, aber John will.
      - id: vpe-012
        source: I wanted to help, but Emma already had.
        positive:
          - '\b(schon|bereits){{_}}(getan|geholfen|erledigt|gemacht|übernommen)\b|\bzuvor ?gekommen\b'
          - '\b(schon|bereits|längst){{_}}(\w+ ){0,2}(getan|geholfen|erledigt|gemacht|übernommen|eingesprungen|gekümmert)\b|\bschneller\b|\bkam{{_}}mir\b.*\bzuvor\b'
        negative:
          - '\bhatte (es )?(schon|bereits)( \w+ gehabt| gehabt| welche)?{{end}}|\bwollte (schon|bereits)\b'
          - '\bhatte (schon|bereits) Hilfe\b'
          - '{{negated}}'
        accept: Ich wollte helfen, aber Emma hatte es schon getan.
        reject: Ich wollte helfen, aber Emma hatte schon welche.
      - id: vpe-013
        source: The children are not tired, but their mother is.
        positive:
          - '\bMutter{{_}}({{but}} )?(schon|sehr wohl|ist (es|müde))\b'
          - '\b{{unlike}}{{_}}ihrer?{{_}}Mutter\b|\b(sondern|wohl aber){{_}}(ihre|die) Mutter\b'
          - '\bMutter{{_}}(\w+ ){1,2}(schon|umso mehr|müde)\b|\bMutter{{_}}umso{{_}}mehr\b'
        negative:
          - '\bMutter ist( da)?{{end}}|\bMutter auch\b'
          - '\b(auch|ebenfalls) (noch )?(nicht|nie)\b'
          - '{{affirmed}}'
        accept: Die Kinder sind nicht müde, aber ihre Mutter schon.
        reject: Die Kinder sind nicht müde, aber ihre Mutter ist da.
      - id: vpe-014
        source: She speaks Russian, but I don't.
        positive:
          - '\bich{{_}}({{but}} )?((tue|kann|spreche) (es|das) )?nicht\b|\bich{{_}}(spreche|kann){{_}}kein\w*'
          - '\b{{unlike}}{{_}}(mir|ich)\b'
          - '\bich{{_}}(\w+ ){1,2}nicht\b'
        negative:
          - '\bich (tue|mache|weiß|habe) nichts?\b|\bich auch\b'
          - '\bnicht mit mir\b|\bverstehe\b'
          - '\bich spreche nicht\W*$'
          - '{{affirmed}}'
        accept: Sie spricht Russisch, aber ich nicht.
        reject: Sie spricht Russisch, aber ich weiß nicht.
      - id: vpe-015
        source: He didn't lock the door, although he should have.
        positive:
          - '\b(tun|machen|\w*schließen|\w*sperren|verriegeln){{_}}(sollen|müssen)\b|\b(es|das) (eigentlich )?(hätte )?(sollen|gesollt)\b'
          - '\ber{{_}}(es|das) (eigentlich )?(tun )?(sollte|musste)\b'
          - '\b(hätte|müssen|sollen)\b.*\b(sollen|müssen)\b|\b(Pflicht|Aufgabe|nötig)\b'
        negative:
          - '\bhaben (sollte|sollen|müsste)\b|\bsollte haben\b|\ber (sollte|hätte){{end}}'
          - '\b(können|wollen|dürfen|wollte|konnte)\b'
          - '{{affirmed}}'
        accept: Er schloss die Tür nicht ab, obwohl er es hätte tun sollen.
        reject: Er schloss die Tür nicht ab, obwohl er es hätte tun können.
      - id: vpe-016
        source: They asked me to sing, and I did.
        positive:
          - '\b(sang|gesungen)\b|\b(tat|machte|habe){{_}}(ich )?(es|das)\b|\bdas{{_}}(tat|habe|machte){{_}}ich\b|\bwas{{_}}ich {{few}}(tat|getan)\b|\bkam {{few}}nach\b'
          - '\bGefallen\b|\bnachgekommen\b'
        negative:
          - '\bich (tat|habe|machte|bat|fragte){{end}}'
          - '\b(bat|fragte) (sie )?(auch|ebenfalls)\b'
          - '\bich (wollte|konnte|sollte|musste)\b'
          - '{{negated}}'
        accept: Sie baten mich zu singen, und ich tat es.
        reject: Sie baten mich zu singen, und ich bat sie auch.
      - id: vpe-017
        source: Peter has never been to Rome, but his sister has.
        positive:
          - '\bSchwester{{_}}({{but}} )?(schon|sehr wohl|war {{few}}(dort|da|schon))\b'
          - '\b{{unlike}}{{_}}seiner?{{_}}Schwester\b|\bwohl{{_}}aber{{_}}seine Schwester\b'
          - '\bSchwester{{_}}(\w+ ){1,2}schon\b'
        negative:
          - '\bSchwester (hat|ist|war)( es)?{{end}}|\bSchwester auch nicht\b'
          - '\b(auch|ebenfalls) (noch )?(nicht|nie)\b'
          - '{{affirmed}}'
        accept: Peter war noch nie in Rom, aber seine Schwester schon.
        reject: Peter war noch nie in Rom, und seine Schwester auch nicht.
      - id: vpe-018
        source: I don't eat meat now, but I used to.
        positive:
          - '\bfrüher {{few}}(schon|gegessen|getan|aß|tat)\b|\b(aß|tat) {{few}}früher\b|\bfrüher {{few}}(\w+ ){0,2}(gegessen|getan)\b'
          - '\bfrüher\b.*\b(anders|schon|getan|gegessen)\b|\b(habe|hab){{_}}(es |das )?(aber )?(früher|mal|einmal)\b'
        negative:
          - '\b(benutzte|benutzt|verwendet|verwendete|gewöhnt|gewohnt)\b|\bpflegte( zu)?{{end}}|\bfrüher (auch )?nicht\b'
          - '{{affirmed}}'
        accept: Ich esse jetzt kein Fleisch mehr, aber früher schon.
        reject: Ich esse jetzt kein Fleisch, aber ich bin daran gewöhnt.
      - id: vpe-019
        source: Max arrived before the teacher did.
        positive:
          - '\bvor{{_}}(dem Lehrer|der Lehrerin)\b(?! tat)|\bbevor{{_}}(der|die) Lehrer(in)?{{_}}(an)?(kam|gekommen|eintraf|da war|es tat|erschien)\b|\b(früher|eher){{_}}(\w+ )?als (der|die) Lehrer\w*'
          - '\bvor{{_}}dem Lehrer\b(?! tat)'
        negative:
          - '\bLehrer(in)? (tat|machte|hat|hatte)\b'
          - '\b(nach dem|nachdem der) Lehrer\b'
          - '\betwas\b'
          - '{{negated}}'
        accept: Max kam vor dem Lehrer an.
        reject: Max kam an, bevor der Lehrer tat.
      - id: vpe-020
        source: Our neighbours have sold their house, and we might too.
        positive:
          - '\b(vielleicht|möglicherweise|eventuell|womöglich)\b.*\b(auch|ebenfalls)\b|\bauch{{_}}(vielleicht|bald)\b|\bkönnten{{_}}(wir )?{{few}}(\w+ )?(tun|machen|verkaufen)\b'
          - '\b(vielleicht|möglicherweise|eventuell|womöglich|sein, dass)\b.*\b(gleich\w*|nach\w*|dasselbe|folgen|genauso)\b'
        negative:
          - '\b(könnten|mögen|dürfen|können) (wir )?(auch|zu){{end}}|\bMacht\b'
          - '\bkaufen\b|\b(müssen|sollten|werden) (es|das) auch\b'
          - '{{negated}}'
        accept: Unsere Nachbarn haben ihr Haus verkauft, und wir tun das vielleicht auch.
        reject: Unsere Nachbarn haben ihr Haus verkauft, und wir dürfen auch.
