pair: en-de
category: Coordination & ellipsis
ignore_case: true
define:
  few: '(?:\w+,? ){0,3}'
  too: 'auch|ebenfalls|ebenso|genauso|gleichfalls'
  but: 'aber|jedoch|hingegen|dagegen|allerdings'
  end: '(?=\W*$)'
  mid: '(?:(?:\w+ )?(?:dagegen|hingegen|aber|jedoch|wiederum|dafür) )?'
  unlike: 'im (?:Gegensatz|Unterschied) zu[mr]?|anders als'
  notunlike: '(?<!\b(?:Gegensatz|Unterschied) zu )'
phenomena:
  - name: Gapping
    description: The second clause leaves out the verb of the first, and its remaining parts keep their roles and cases.
    items:
      - id: gapping-001
        source: Mary drinks wine and John beer.
        positive: '\bJohn,? {{mid}}(trinkt )?(lieber )?(ein )?Bier\b'
        negative: '\bJohns Bier\b|\bJohn (ist|braut|kauft|hat) Bier\b|\bJohn-Bier\b|\bJohn Beer\b'
        accept: Mary trinkt Wein und John Bier.
        reject: Mary trinkt Wein und Johns Bier.
      - id: gapping-002
        source: Tom bought a table and Lisa a chair.
        positive: '(?<!für )\bLisa {{mid}}(kaufte |hat )?(sich )?einen (Stuhl|Sessel)\b'
        negative: '\bLisa (ist |war )?(ein|einem) (Stuhl|Sessel)\b|\bLisas\b|\bfür Lisa\b'
        accept: Tom kaufte einen Tisch und Lisa einen Stuhl.
        reject: Tom kaufte einen Tisch und Lisa ein Stuhl.
      - id: gapping-003
        source: My sister lives in London and my brother in Paris.
        positive: '\bmein Bruder {{mid}}(lebt |wohnt )?in Paris\b'
        negative: '\bmeine[mns] Bruders?\b|\bBruder (arbeitet|aus|nach)\b'
        accept: Meine Schwester wohnt in London und mein Bruder in Paris.
        reject: Meine Schwester wohnt in London und meinen Bruder in Paris.
      - id: gapping-004
        source: Anna helped the teacher and Paul the doctor.
        positive: '\bPaul {{mid}}(half |hat )?(dem (Arzt|Doktor)|der Ärztin)\b'
        negative: '\bPaul,? (ist |war )?(der|den) (Arzt|Doktor)\b|\bPaul,? die Ärztin\b'
        accept: Anna half dem Lehrer und Paul dem Arzt.
        reject: Anna half dem Lehrer und Paul der Arzt.
      - id: gapping-005
        source: The boy ordered a pizza, and his father a salad.
        positive: '\bsein Vater {{mid}}(bestellte |nahm |hat )?(sich )?(einen )?Salat\b'
        negative: '\bseine[mn] Vater\b|\bVater (ist |war )?ein Salat\b'
        accept: Der Junge bestellte eine Pizza und sein Vater einen Salat.
        reject: Der Junge bestellte eine Pizza und seinem Vater einen Salat.
      - id: gapping-006
        source: Emma speaks French, and her husband Italian.
        positive: '\bihr (Ehe)?mann {{mid}}(spricht )?Italienisch\b'
        negative: '\b(ist|mann) Italiener\b|\bist italienisch\b|\bihre[nm] (Ehe)?mann\b|\w*mann Italiener\b'
        accept: Emma spricht Französisch und ihr Mann Italienisch.
        reject: Emma spricht Französisch und ihr Mann ist Italiener.
      - id: gapping-007
        source: I am waiting for the bus, and Peter for the train.
        positive: '\bPeter {{mid}}(wartet )?auf (den|seinen) Zug\b'
        negative: '\b(für den|auf dem|im) Zug\b|\bauf Peter\b'
        accept: Ich warte auf den Bus und Peter auf den Zug.
        reject: Ich warte auf den Bus und Peter für den Zug.
      - id: gapping-008
        source: She gave him a book, and he her a ring.
        positive: '\ber {{mid}}(gab |schenkte |hat )?ihr einen Ring\b'
        negative: '\ber (gab |schenkte )?(sie|ihren)\b|\bihr ein Ring\b|\bund ih[rm] einen Ring\b'
        accept: Sie schenkte ihm ein Buch und er ihr einen Ring.
        reject: Sie schenkte ihm ein Buch und er sie einen Ring.
      - id: gapping-009
        source: The cat caught a mouse, and the dog a bird.
        positive: '\bder Hund {{mid}}(fing |hat |erwischte )?einen Vogel\b'
        negative: '\bde[mn] Hund\b|\bHund (ist |war )?ein Vogel\b'
        accept: Die Katze fing eine Maus und der Hund einen Vogel.
        reject: Die Katze fing eine Maus und den Hund einen Vogel.
      - id: gapping-010
        source: David wants to fly to Rome, and Sarah to Madrid.
        positive: '(?<!mit )\bSarah? {{mid}}(will |möchte )?nach Madrid\b'
        negative: '\b(zu|in|an|aus|bis) Madrid\b|\bmit Sarah?\b|\bSarah? fliegt\b'
        accept: David will nach Rom fliegen und Sarah nach Madrid.
        reject: David will nach Rom fliegen und Sarah zu Madrid.
      - id: gapping-011
        source: Some guests came by car, others by train.
        positive:
          - '\bandere(n)? {{mid}}(kamen |sind |reisten )?(mit dem Zug|mit der Bahn|per (Zug|Bahn)|im Zug)\b'
          - '\bandere(n)? nahmen (den Zug|die Bahn)\b'
        negative: '\b(durch den|bei dem|beim|vom|von dem|am) Zug\b'
        accept: Manche Gäste kamen mit dem Auto, andere mit dem Zug.
        reject: Manche Gäste kamen mit dem Auto, andere beim Zug.
      - id: gapping-012
        source: Max is afraid of snakes, and Julia of spiders.
        positive: '\bJulia {{mid}}(hat (Angst )?|fürchtet sich )?vor Spinnen\b|\bJulia {{mid}}(fürchtet )?Spinnen\b'
        negative: '\b(von|der|aus|für) Spinnen\b|\bvor Julia\b'
        accept: Max hat Angst vor Schlangen und Julia vor Spinnen.
        reject: Max hat Angst vor Schlangen und Julia von Spinnen.
      - id: gapping-013
        source: You take the suitcase, and I the backpack.
        positive:
          - '\bich {{mid}}(nehme |trage )?den Rucksack\b'
          - '\bden Rucksack (nehme|trage) ich\b'
        negative: '\b(ich|bin) der Rucksack\b|\b(mich|mir) den Rucksack\b'
        accept: Du nimmst den Koffer und ich den Rucksack.
        reject: Du nimmst den Koffer und ich der Rucksack.
      - id: gapping-014
        source: The girls have painted the door, and the boys the fence.
        positive: '\bdie (Jungen|Jungs|Buben) {{mid}}(haben |strichen )?den \w*zaun\b'
        negative: '\b(Jungen|Jungs) (sind )?(der|dem|am) Zaun\b|\bden (Jungen|Jungs)\b|\bhaben den Zaun{{end}}'
        accept: Die Mädchen haben die Tür gestrichen und die Jungen den Zaun.
        reject: Die Mädchen haben die Tür gestrichen und die Jungen der Zaun.
      - id: gapping-015
        source: Ben was bitten by a dog, and Nina by a snake.
        positive: '\bNina {{mid}}(wurde )?von einer Schlange\b'
        negative: '\b(bei|neben|an|mit) einer Schlange\b|\bNina (biss )?eine Schlange\b'
        accept: Ben wurde von einem Hund gebissen und Nina von einer Schlange.
        reject: Ben wurde von einem Hund gebissen und Nina bei einer Schlange.
      - id: gapping-016
        source: Grandma asked for tea, and Grandpa for coffee.
        positive: '\b(Opa|Großvater) {{mid}}(bat |fragte |hat |wollte |verlangte )?(um |nach )?(einen |einem )?Kaffee\b'
        negative: '\b(für|zum) (den )?Kaffee\b'
        accept: Oma bat um Tee und Opa um Kaffee.
        reject: Oma bat um Tee und Opa für Kaffee.
      - id: gapping-017
        source: On Monday we visited the zoo, and on Tuesday the park.
        positive: '\bDienstag {{mid}}(dann )?(besuchten wir |haben wir |waren wir |gingen wir )?(den|im|in den) Park\b'
        negative: '\bDienstag (war |ist )?(der|dem) Park\b'
        accept: Am Montag besuchten wir den Zoo und am Dienstag den Park.
        reject: Am Montag besuchten wir den Zoo und am Dienstag der Park.
      - id: gapping-018
        source: Laura thought of her mother, and Mark of his son.
        positive: '\bMark {{mid}}(dachte |hat )?an seinen Sohn\b'
        negative: '\b(von|an) seinem Sohn\b|\bseines Sohne?s\b'
        accept: Laura dachte an ihre Mutter und Mark an seinen Sohn.
        reject: Laura dachte an ihre Mutter und Mark von seinem Sohn.
      - id: gapping-019
        source: The red car belongs to me, and the blue one to my uncle.
        positive:
          - '\bblaue (Auto |Wagen )?{{mid}}(gehört )?meinem Onkel\b'
          - '\bblaue (ist )?(der|das) meines Onkels\b'
        negative: '\b(zu|an|für) meine[mn] Onkel\b|\bmein(en)? Onkel\b'
        accept: Das rote Auto gehört mir und das blaue meinem Onkel.
        reject: Das rote Auto gehört mir und das blaue an meinen Onkel.
      - id: gapping-020
        source: Eva will become a doctor, and her brother a teacher.
        positive: '\bihr Bruder {{mid}}(wird )?(ein )?Lehrer\b'
        negative: '\bBruder (ist|war|bekommt|hat)\b|\beinen Lehrer\b|\bihre[mn] Bruder\b'
        accept: Eva wird Ärztin und ihr Bruder Lehrer.
        reject: Eva wird Ärztin und ihr Bruder ist Lehrer.
  - name: Sluicing
    description: An embedded question is cut down to its question word, which takes the case or preposition of the missing verb.
    items:
      - id: sluicing-001
        source: Someone stole my bike, but I don't know who.
        positive:
          - '\bwer( es| das|{{end}})'
          - '\b(wurde|worden)\b.*\bvon wem\b|\bwer,|\bwer der (Dieb|Täter)\b'
        negative: '\b(wen|(?<!\b(wurde|worden)\b.*von )wem|wessen|wo|die|der){{end}}'
        accept: Jemand hat mein Fahrrad gestohlen, aber ich weiß nicht, wer.
        reject: Jemand hat mein Fahrrad gestohlen, aber ich weiß nicht, wen.
      - id: sluicing-002
        source: She helped someone, but I don't know who.
        positive:
          - '\bwem\b'
          - '\bunterstützt\w*.*\bwen\b'
        negative: '(?<!unterstützt.*)\b(wer|wen|wessen){{end}}'
        accept: Sie hat jemandem geholfen, aber ich weiß nicht, wem.
        reject: Sie hat jemandem geholfen, aber ich weiß nicht, wer.
      - id: sluicing-003
        source: Tom kissed somebody at the party, guess who.
        positive: '\bwen\b|\bwer (es|das) war\b'
        negative: '\b(wer|wem|wessen){{end}}'
        accept: Tom hat auf der Party jemanden geküsst, rate mal, wen.
        reject: Tom hat auf der Party jemanden geküsst, rate mal, wer.
      - id: sluicing-004
        source: He left early without saying why.
        positive: '\b(warum|wieso|weshalb|Grund|Gründe|Gründen|Begründung)\b'
        negative: '\b(weil|wann|wohin|wie|darum|deshalb|etwas)\b'
        accept: Er ging früh, ohne zu sagen, warum.
        reject: Er ging früh, ohne zu sagen, wohin.
      - id: sluicing-005
        source: They are moving, but they haven't told us where.
        positive: '\bwohin\b|\bwo {{few}}hin\w*'
        negative: '\b(wo|woher|wann|wer){{end}}'
        accept: Sie ziehen um, haben uns aber nicht gesagt, wohin.
        reject: Sie ziehen um, haben uns aber nicht gesagt, wo.
      - id: sluicing-006
        source: The train will leave soon, but nobody knows when.
        positive: '\bwann\b'
        negative: '\b(wenn|als|ob|wo|warum)\b'
        accept: Der Zug fährt bald ab, aber niemand weiß, wann.
        reject: Der Zug fährt bald ab, aber niemand weiß, wenn.
      - id: sluicing-007
        source: Anna is waiting for something, but I don't know what.
        positive: '\b(worauf|auf was)\b|\bwas (es|das) ist\b'
        negative: '\b(wofür|für was|was){{end}}(?<!auf was\W*)'
        accept: Anna wartet auf etwas, aber ich weiß nicht, worauf.
        reject: Anna wartet auf etwas, aber ich weiß nicht, wofür.
      - id: sluicing-008
        source: He was dancing with someone, but I couldn't see who.
        positive: '\bmit wem\b|\bwer (es|das) war\b'
        negative: '\b(wer|wen|wem){{end}}(?<!mit wem\W*)'
        accept: Er tanzte mit jemandem, aber ich konnte nicht sehen, mit wem.
        reject: Er tanzte mit jemandem, aber ich konnte nicht sehen, wer.
      - id: sluicing-009
        source: She fixed the radio, though I have no idea how.
        positive: '\bwie(,| sie\b| genau\b| das\b|{{end}})'
        negative: '\b(warum|wo|wann|was|wie viel|wer){{end}}'
        accept: Sie hat das Radio repariert, obwohl ich keine Ahnung habe, wie.
        reject: Sie hat das Radio repariert, obwohl ich keine Ahnung habe, warum.
      - id: sluicing-010
        source: This is somebody's coat, but I don't know whose.
        positive: '\bwessen\b|\bwem (er|sie|es|der)\b|\bvon wem\b|\bgehört jemandem\b.*\bwem\b'
        negative: '\b(dessen|deren|wer|wen|welcher){{end}}'
        accept: Das ist jemandes Mantel, aber ich weiß nicht, wessen.
        reject: Das ist jemandes Mantel, aber ich weiß nicht, dessen.
      - id: sluicing-011
        source: He bought one of the cars, but I forget which.
        positive: '\bwelches\b|\beinen (der|von den)\b.*\bwelchen\b|\bwelcher es\b'
        negative:
          - '\b(welche|welcher|welchem|was|die|das){{end}}'
          - '\beine?s (der|von den)\b.*\bwelchen{{end}}'
        accept: Er hat eines der Autos gekauft, aber ich habe vergessen, welches.
        reject: Er hat eines der Autos gekauft, aber ich habe vergessen, welche.
      - id: sluicing-012
        source: They were arguing, but I couldn't hear what about.
        positive: '\b(worüber|worum|über was|um was|weswegen)\b'
        negative: '\bwas (ist )?(über|mit|darüber|ungefähr|etwa)\b|\bwas{{end}}(?<!(über|um) was\W*)'
        accept: Sie stritten, aber ich konnte nicht hören, worüber.
        reject: Sie stritten, aber ich konnte nicht hören, was über.
      - id: sluicing-013
        source: Paul is saving money, but he won't say what for.
        positive: '\b(wofür|wozu|worauf|für was|welchen Zweck|welchem Zweck)\b'
        negative: '\bwas (für|dafür)\b|\b(für wen|wovon|womit)\b|\bwas{{end}}(?<!für was\W*)'
        accept: Paul spart Geld, aber er sagt nicht, wofür.
        reject: Paul spart Geld, aber er sagt nicht, was für.
      - id: sluicing-014
        source: The child is afraid of something, and we wonder what.
        positive: '\b(wovor|vor was)\b|\bwas (es|das) (ist|sein|wohl)\b'
        negative: '\b(wovon|was){{end}}(?<!vor was\W*)'
        accept: Das Kind hat vor etwas Angst, und wir fragen uns, wovor.
        reject: Das Kind hat vor etwas Angst, und wir fragen uns, was.
      - id: sluicing-015
        source: She has several cats, but I can't remember how many.
        positive: '\bwie ?viele\b'
        negative: '\b(wie ?viel|wie oft|wie sehr|so viele|welche){{end}}'
        accept: Sie hat mehrere Katzen, aber ich weiß nicht mehr, wie viele.
        reject: Sie hat mehrere Katzen, aber ich weiß nicht mehr, wie viel.
      - id: sluicing-016
        source: I got a parcel, but I don't know who from.
        positive: '\bvon wem\b|\bwer (es|das) {{few}}\w*(schickt|sendet|sandt)\b|\bAbsender\b'
        negative: '\bwer (von|aus|davon)\b|\b(wer|wen|für wen){{end}}'
        accept: Ich habe ein Paket bekommen, aber ich weiß nicht, von wem.
        reject: Ich habe ein Paket bekommen, aber ich weiß nicht, wer von.
      - id: sluicing-017
        source: The shop will stay closed, but the owner didn't say how long.
        positive: '\bwie lange?\b|\bbis wann\b'
        negative: '\b(wie weit|wie oft|so lange|solange|seit wann)\b'
        accept: Der Laden bleibt geschlossen, aber der Besitzer sagte nicht, wie lange.
        reject: Der Laden bleibt geschlossen, aber der Besitzer sagte nicht, wie weit.
      - id: sluicing-018
        source: Lisa is in love with someone, but she won't tell me who.
        positive: '\bin wen\b|\bwer (es|das) ist\b|\bliebt jemanden\b.*\bwen\b'
        negative: '\b(wer|wem){{end}}|\bverliebt\b.*(?<!in )\bwen{{end}}'
        accept: Lisa ist in jemanden verliebt, aber sie sagt mir nicht, in wen.
        reject: Lisa ist in jemanden verliebt, aber sie sagt mir nicht, wer.
      - id: sluicing-019
        source: A noise is coming from somewhere, but I can't tell where.
        positive: '\b(woher|von wo|aus welcher)\b|\bwo es her\w*'
        negative: '\b(wohin|wer|wo){{end}}(?<!von wo\W*)'
        accept: Von irgendwo kommt ein Geräusch, aber ich kann nicht sagen, woher.
        reject: Von irgendwo kommt ein Geräusch, aber ich kann nicht sagen, wohin.
      - id: sluicing-020
        source: He opened the bottle, but I didn't see what with.
        positive: '\b(womit|mit was)\b'
        negative: '\bwas (mit|damit)\b|\bmit wem\b|\bwas{{end}}(?<!mit was\W*)'
        accept: Er öffnete die Flasche, aber ich sah nicht, womit.
        reject: Er öffnete die Flasche, aber ich sah nicht, was mit.
  - name: Stripping
    description: The second clause is cut down to one phrase with a word such as "too", "not" or "only", and that phrase keeps its role and case.
    items:
      - id: stripping-001
        source: She invited the teacher, but not the doctor.
        positive: '\bnicht ({{but}} )?(den (Arzt|Doktor)|die Ärztin)\b|\b(den (Arzt|Doktor)|die Ärztin) {{few}}nicht\b'
        negative: '\bde[rm] (Arzt|Doktor)\b'
        accept: Sie lud den Lehrer ein, aber nicht den Arzt.
        reject: Sie lud den Lehrer ein, aber nicht der Arzt.
      - id: stripping-021
        source: He wrote to his mother, and to his father too.
        positive: '\b({{too}}|sowie) (noch )?(seinem|dem|an seinen|an den) Vater\b|(?<!zu )\b(seinem|dem|an seinen|an den) Vater {{few}}{{too}}\b'
        negative: '\b(sein|(?<!an )seinen|zu seinem) Vater\b'
        accept: Er schrieb seiner Mutter und auch seinem Vater.
        reject: Er schrieb seiner Mutter, und sein Vater auch.
      - id: stripping-003
        source: My aunt can swim, but not my uncle.
        positive:
          - '\bmein Onkel ({{but}} )?(kann (es |das )?)?nicht\b|\bnicht ({{but}} )?mein Onkel\b'
          - '\b{{unlike}} mein(em)? Onkel\b'
        negative: '{{notunlike}}\bmeine[mn] Onkel\b|\bOnkel auch\b'
        accept: Meine Tante kann schwimmen, aber mein Onkel nicht.
        reject: Meine Tante kann schwimmen, aber nicht meinen Onkel.
      - id: stripping-004
        source: I drink tea, but not coffee.
        positive: '\b(keinen|nicht) Kaffee\b|\bKaffee ({{but}} )?(trinke ich )?nicht\b'
        negative: '\b(kein|keine|auch) Kaffee\b|\bKaffee trinkt\b'
        accept: Ich trinke Tee, aber keinen Kaffee.
        reject: Ich trinke Tee, aber auch Kaffee.
      - id: stripping-005
        source: We thanked the cook, but not the waiter.
        positive: '\bnicht ({{but}} )?(bei )?(dem Kellner|der (Kellnerin|Bedienung))\b|\b(dem|beim) Kellner {{few}}nicht\b|\bnicht ({{but}} )?beim Kellner\b'
        negative: '\bde[nr] Kellner\b'
        accept: Wir dankten dem Koch, aber nicht dem Kellner.
        reject: Wir dankten dem Koch, aber nicht der Kellner.
      - id: stripping-022
        source: Tom doesn't eat meat, or fish either.
        positive: '\bauch (keinen|nicht) Fisch\b|\bFisch (isst er )?(auch|ebenfalls) nicht\b|\bnoch Fisch\b|\bkeinen Fisch\b'
        negative: '\bentweder\b|\bfisch(t|en)\b|\bauch Fisch{{end}}'
        accept: Tom isst kein Fleisch und auch keinen Fisch.
        reject: Tom isst kein Fleisch und entweder nicht Fisch.
      - id: stripping-007
        source: The dog is sleeping, and the cat too.
        positive:
          - '\bdie Katze (schläft )?{{too}}\b|\b{{too}} die Katze\b'
          - '\b(genau|genauso|ebenso) wie die Katze\b'
        negative: '\bKatze (zu|nicht|ist zu)\b|\b(der|mit der) Katze\b'
        accept: Der Hund schläft und die Katze auch.
        reject: Der Hund schläft und die Katze zu.
      - id: stripping-008
        source: They are going to Spain, and perhaps to Portugal too.
        positive: '\b(auch|ebenfalls|noch) (noch )?nach Portugal\b|\bnach Portugal {{too}}\b'
        negative: '\b(zu|an) Portugal\b|\bPortugal zu\b|\bauch Portugal\b|\bstattdessen\b'
        accept: Sie fahren nach Spanien und vielleicht auch nach Portugal.
        reject: Sie fahren nach Spanien und vielleicht auch Portugal.
      - id: stripping-009
        source: I often think about Anna, but never about her brother.
        positive: '\b(nie|niemals) ({{but}} )?(an|(?<=über Anna.*)über) ihren Bruder\b|\b(an|(?<=über Anna.*)über) ihren Bruder {{few}}(nie|niemals)\b'
        negative:
          - '\bihr(em)? Bruder\b|\bum ihren\b'
          - '\ban Anna\b.*\büber ihren Bruder{{end}}'
        accept: Ich denke oft an Anna, aber nie an ihren Bruder.
        reject: Ich denke oft an Anna, aber nie ihr Bruder.
      - id: stripping-010
        source: The shop is open on Fridays, but not on Sundays.
        positive: '\b(nicht|außer) ({{but}} )?(am |an )?Sonntag\w*|\bSonntag\w* {{few}}(nicht|geschlossen)\b'
        negative: '\b(auf|auch|auch am|auch an) Sonntag\w*|\bkeine Sonntage\b'
        accept: Der Laden ist freitags geöffnet, aber nicht sonntags.
        reject: Der Laden ist freitags geöffnet, aber nicht auf Sonntagen.
      - id: stripping-011
        source: Peter is hungry, and me too.
        positive: '\bich (bin es |habe |bin )?{{too}}\b|\b{{too}} ich\b'
        negative: '\b(mich|mir) (auch|zu|ebenfalls)\b|\bauch (mich|mir)\b|\bich zu\b'
        accept: Peter hat Hunger, und ich auch.
        reject: Peter hat Hunger, und mich auch.
      - id: stripping-012
        source: She trusts her sister, but not me.
        positive: '\bmir ({{but}} )?((ver)?traut sie )?({{but}} )?nicht\b|\bnicht ({{but}} )?mir\b'
        negative: '\b(ich|mich)\b'
        accept: Sie vertraut ihrer Schwester, aber mir nicht.
        reject: Sie vertraut ihrer Schwester, aber ich nicht.
      - id: stripping-013
        source: The storm destroyed the roof, and the garden as well.
        positive: '\b({{too}}|sowie|außerdem|zudem) (noch )?den Garten\b|\bden Garten (gleich mit|noch dazu|{{too}})\b'
        negative: '\bde[rm] Garten\b(?!.*\b(wurde|zerstört)\b)|\bso gut\b'
        accept: Der Sturm zerstörte das Dach und auch den Garten.
        reject: Der Sturm zerstörte das Dach und der Garten auch.
      - id: stripping-014
        source: Lisa passed the test, but not her friend Paul.
        positive:
          - '\bihr Freund Paul,? {{few}}(nicht|durch\w*)\b|\bnicht ({{but}} |so )?ihr Freund\b'
          - '\b{{unlike}} ihr(em)? Freund\b'
        negative: '{{notunlike}}\bihre[nm] Freund\b'
        accept: Lisa hat den Test bestanden, aber ihr Freund Paul nicht.
        reject: Lisa hat den Test bestanden, aber nicht ihren Freund Paul.
      - id: stripping-015
        source: He plays the piano, and very well too.
        positive: '\bund (zwar|das|auch|noch dazu|dazu|sogar) {{few}}(gut|hervorragend|ausgezeichnet)\b|\b(sogar|auch noch) (sehr|richtig) gut\b|\bgut (sogar|noch dazu|obendrein)\b'
        negative: '\bgut zu\b|\bzu (sehr )?gut\b|\b(ihm|er ist) {{few}}(gut|gesund)\b'
        accept: Er spielt Klavier, und zwar sehr gut.
        reject: Er spielt Klavier, und es geht ihm auch sehr gut.
      - id: stripping-016
        source: We are waiting for Maria, not for her husband.
        positive: '\bnicht (aber )?auf ihren (Ehe)?mann\b'
        negative: '\bfür ihren\b|\b(ihr|ihrem|nicht ihren) (Ehe)?mann\b'
        accept: Wir warten auf Maria, nicht auf ihren Mann.
        reject: Wir warten auf Maria, nicht für ihren Mann.
      - id: stripping-017
        source: The book belongs to the girl, not the boy.
        positive:
          - '\bnicht (aber |etwa )?dem (Jungen|Buben)\b'
          - '\bdem (Jungen|Buben) (gehört es )?({{but}} )?nicht\b'
        negative: '\b(der Junge|den Jungen|zu dem Jungen|zum Jungen)\b'
        accept: Das Buch gehört dem Mädchen, nicht dem Jungen.
        reject: Das Buch gehört dem Mädchen, nicht der Junge.
      - id: stripping-018
        source: You may borrow my car, but only until Friday.
        positive: '\b(nur|lediglich|bloß) bis (zum |einschließlich )?Freitag\b'
        negative: '\berst\b|\bnicht bis\b|\bnur (am|ab|du)\b'
        accept: Du darfst mein Auto leihen, aber nur bis Freitag.
        reject: Du darfst mein Auto leihen, aber erst am Freitag.
      - id: stripping-019
        source: She is afraid of the dog, but not the horse.
        positive: '\bnicht ({{but}} )?(vor dem|vorm) Pferd\b|\bvor dem Pferd {{few}}nicht\b|\bfürchtet den Hund\b.*\bdas Pferd\b'
        negative: '\b(Angst|sich)\b.*\b(das|des|von dem|vom) Pferd\w*'
        accept: Sie hat Angst vor dem Hund, aber nicht vor dem Pferd.
        reject: Sie hat Angst vor dem Hund, aber das Pferd nicht.
      - id: stripping-020
        source: The baker gets up early, and his son too.
        positive:
          - '\bsein Sohn (tut (es|das) |steht )?{{too}}\b|\b{{too}} (wie )?sein Sohn\b'
          - '\bgenau wie sein Sohn\b'
        negative: '\bseine[mn] Sohn\b|\bSohn (zu|nicht)\b'
        accept: Der Bäcker steht früh auf, und sein Sohn auch.
        reject: Der Bäcker steht früh auf, und seinen Sohn auch.
  - name: VP-ellipsis
    description: An auxiliary stands for a whole verb phrase, which German must restore or replace with auch, nicht, schon or es.
    items:
      - id: vpe-001
        source: Anna likes jazz, and Paul does too.
        positive: '\bPaul ((mag|liebt) (ihn |das |es |Jazz )?|tut (es|das) )?{{too}}\b|\b(auch|ebenso wie|genau wie|genauso wie) Paul\b(?! (tut|macht){{end}})'
        negative: '\bPaul (tut|macht) (auch|zu)\b|\bPaul nicht\b'
        accept: Anna mag Jazz, und Paul auch.
        reject: Anna mag Jazz, und Paul tut auch.
      - id: vpe-002
        source: Tom doesn't smoke, but his brother does.
        positive:
          - '\bBruder ({{but}} )?(schon|raucht|tut (es|das)|sehr wohl|ja|doch)\b'
          - '\b{{unlike}} sein(em)? Bruder\b'
        negative: '\bBruder (tut|macht|hat|ist){{end}}|\bBruder (auch )?nicht\b'
        accept: Tom raucht nicht, aber sein Bruder schon.
        reject: Tom raucht nicht, aber sein Bruder tut.
      - id: vpe-003
        source: I have seen the film, but Lisa hasn't.
        positive:
          - '\bLisa ({{but}} )?(hat (ihn|es|das) )?(noch )?nicht\b|\bnicht aber Lisa\b'
          - '\b{{unlike}} Lisa\b|\bLisa (hat|kennt) ihn {{few}}nicht\b'
        negative: '\bLisa (hat|ist|tut) (nicht|keinen|nichts){{end}}|\bLisa auch\b'
        accept: Ich habe den Film gesehen, aber Lisa nicht.
        reject: Ich habe den Film gesehen, aber Lisa hat nicht.
      - id: vpe-004
        source: She promised to call, but she didn't.
        positive: '\b(tat|hat|machte) (sie )?(es|das) {{few}}nicht\b|\b(es|das) (tat|hat) sie {{few}}nicht\b|\brief {{few}}nicht an\b|\bnicht (angerufen|gemeldet)\b|\bmeldete sich {{few}}nicht\b'
        negative: '\b(tat|hat|hatte|machte) (sie )?(aber )?nicht{{end}}(?<!das \w+ sie nicht\W*)'
        accept: Sie versprach anzurufen, aber sie tat es nicht.
        reject: Sie versprach anzurufen, aber sie tat nicht.
      - id: vpe-005
        source: If you jump into the lake, I will too.
        positive: '\b(springe|spring) ich {{few}}(auch|ebenfalls|mit|hinterher)\b|\b(tue?|mache?|werde) ich (es|das) {{too}}\b|\bwerde {{few}}(\w+ )?\w*springen\b|\bdann (auch ich|ich auch)\b|\bspringe auch ich\b'
        negative: '\b(will ich|ich will)\b|\bwerde ich (auch|zu){{end}}'
        accept: Wenn du in den See springst, springe ich auch.
        reject: Wenn du in den See springst, will ich auch.
      - id: vpe-006
        source: Nobody thought he would win, but he did.
        positive: '\b(gewann|gewonnen|siegte|geschafft|schaffte)\b|\b(tat|hat) (er )?es\b|\bdas (tat|hat) er\b'
        negative: '\ber (tat|hat|machte|dachte)( es)?{{end}}(?<!(tat|hat) es\W*)'
        accept: Niemand dachte, dass er gewinnen würde, aber er gewann.
        reject: Niemand dachte, dass er gewinnen würde, aber er tat.
      - id: vpe-007
        source: My parents went to bed, and so did I.
        positive:
          - '\bich (ging |tat (es|das) |bin )?{{too}}\b|\b(auch|ebenso wie|genau wie|genauso wie) ich\b|\btat es ihnen gleich\b'
          - '\bich (tat|machte|habe) (dasselbe|das Gleiche)\b'
        negative: '\b(so|also|deshalb) (tat|habe|machte) ich\b'
        accept: Meine Eltern gingen ins Bett, und ich auch.
        reject: Meine Eltern gingen ins Bett, und so tat ich.
      - id: vpe-008
        source: Ben can't drive, and neither can his wife.
        positive: '\bFrau (kann (es|das) )?(auch nicht|ebenfalls nicht|ebenso ?wenig|genauso ?wenig)\b|\b(ebenso ?wenig|genauso ?wenig|auch nicht) (wie )?seine Frau\b|\bauch seine Frau {{few}}nicht\b|\bweder Ben\b'
        negative: '\b(weder|keiner|noch) kann\b|\bFrau (kann )?(auch|schon){{end}}'
        accept: Ben kann nicht Auto fahren, und seine Frau auch nicht.
        reject: Ben kann nicht Auto fahren, und weder kann seine Frau.
      - id: vpe-009
        source: He earns more than his boss does.
        positive:
          - '\bals sein(e)? (Chef|Boss|Vorgesetzte)\w*( verdient| es tut)?{{end}}'
          - '\bals (das|der) seine[sr] (Chef|Vorgesetzt)\w*'
        negative: '\b(Chef|Chefin|Boss|Vorgesetzter) (tut|macht|hat|arbeitet)\b'
        accept: Er verdient mehr als sein Chef.
        reject: Er verdient mehr, als sein Chef tut.
      - id: vpe-010
        source: You don't have to come, but you can if you want to.
        positive: '\bwenn (du|Sie|ihr) (es |das |gerne? |kommen )?(willst|möchtest|magst|wollen|möchten|wollt|möchtet|Lust)( \w+)?\b(?<! (zu|dazu))(?! zu\b)'
        negative: '\b(willst|möchtest|wollen|möchten) (zu|dazu)\b|\b(zu|dazu) (willst|wollen)\b'
        accept: Du musst nicht kommen, aber du kannst, wenn du willst.
        reject: Du musst nicht kommen, aber du kannst, wenn du willst zu.
      - id: vpe-011
        source: Mary will not sign the contract, but John will.
        positive:
          - '\b(John|Johannes) ({{but}} )?(schon|sehr wohl|tut (es|das)|unterschreibt|unterzeichnet|wird (es|das|ihn))\b'
          - '\b{{unlike}} John\b'
        negative: '\bJohn (will|wird|möchte){{end}}|\bJohn will\b|\bJohn auch nicht\b'
        accept: Mary wird den Vertrag nicht unterschreiben, aber John schon.
        reject: Mary wird den Vertrag nicht unterschreiben, aber John will.
      - id: vpe-012
        source: I wanted to help, but Emma already had.
        positive: '\b(schon|bereits) (getan|geholfen|erledigt|gemacht|übernommen)\b|\bzuvor ?gekommen\b'
        negative: '\bhatte (es )?(schon|bereits)( \w+ gehabt| gehabt| welche)?{{end}}|\bwollte (schon|bereits)\b'
        accept: Ich wollte helfen, aber Emma hatte es schon getan.
        reject: Ich wollte helfen, aber Emma hatte schon.
      - id: vpe-013
        source: The children are not tired, but their mother is.
        positive:
          - '\bMutter ({{but}} )?(schon|sehr wohl|ist (es|müde))\b'
          - '\b{{unlike}} ihrer? Mutter\b|\b(sondern|wohl aber) (ihre|die) Mutter\b'
        negative: '\bMutter ist( da)?{{end}}|\bMutter auch\b'
        accept: Die Kinder sind nicht müde, aber ihre Mutter schon.
        reject: Die Kinder sind nicht müde, aber ihre Mutter ist.
      - id: vpe-014
        source: She speaks Russian, but I don't.
        positive:
          - '\bich ({{but}} )?((tue|kann|spreche) (es|das) )?nicht\b|\bich (spreche|kann) kein\w*'
          - '\b{{unlike}} (mir|ich)\b'
        negative: '\bich (tue|mache|weiß|habe) nichts?\b|\bich auch\b'
        accept: Sie spricht Russisch, aber ich nicht.
        reject: Sie spricht Russisch, aber ich tue nicht.
      - id: vpe-015
        source: He didn't lock the door, although he should have.
        positive:
          - '\b(tun|machen|\w*schließen|\w*sperren|verriegeln) (sollen|müssen)\b|\b(es|das) (eigentlich )?(hätte )?(sollen|gesollt)\b'
          - '\ber (es|das) (eigentlich )?(tun )?(sollte|musste)\b'
        negative: '\bhaben (sollte|sollen|müsste)\b|\bsollte haben\b|\ber (sollte|hätte){{end}}'
        accept: Er schloss die Tür nicht ab, obwohl er es hätte tun sollen.
        reject: Er schloss die Tür nicht ab, obwohl er haben sollte.
      - id: vpe-016
        source: They asked me to sing, and I did.
        positive: '\b(sang|gesungen)\b|\b(tat|machte|habe) (ich )?(es|das)\b|\bdas (tat|habe|machte) ich\b|\bwas ich {{few}}(tat|getan)\b|\bkam {{few}}nach\b'
        negative: '\bich (tat|habe|machte|bat|fragte){{end}}'
        accept: Sie baten mich zu singen, und ich tat es.
        reject: Sie baten mich zu singen, und ich tat.
      - id: vpe-017
        source: Peter has never been to Rome, but his sister has.
        positive:
          - '\bSchwester ({{but}} )?(schon|sehr wohl|war {{few}}(dort|da|schon))\b'
          - '\b{{unlike}} seiner? Schwester\b|\bwohl aber seine Schwester\b'
        negative: '\bSchwester (hat|ist|war)( es)?{{end}}|\bSchwester auch nicht\b'
        accept: Peter war noch nie in Rom, aber seine Schwester schon.
        reject: Peter war noch nie in Rom, aber seine Schwester hat.
      - id: vpe-018
        source: I don't eat meat now, but I used to.
        positive: '\bfrüher {{few}}(schon|gegessen|getan|aß|tat)\b|\b(aß|tat) {{few}}früher\b|\bfrüher {{few}}(\w+ ){0,2}(gegessen|getan)\b'
        negative: '\b(benutzte|benutzt|verwendet|verwendete|gewöhnt|gewohnt)\b|\bpflegte( zu)?{{end}}|\bfrüher (auch )?nicht\b'
        accept: Ich esse jetzt kein Fleisch mehr, aber früher schon.
        reject: Ich esse jetzt kein Fleisch, aber ich bin daran gewöhnt.
      - id: vpe-019
        source: Max arrived before the teacher did.
        positive: '\bvor (dem Lehrer|der Lehrerin)\b(?! tat)|\bbevor (der|die) Lehrer(in)? (an)?(kam|gekommen|eintraf|da war|es tat|erschien)\b|\b(früher|eher) (\w+ )?als (der|die) Lehrer\w*'
        negative: '\bLehrer(in)? (tat|machte|hat|hatte)\b'
        accept: Max kam vor dem Lehrer an.
        reject: Max kam an, bevor der Lehrer tat.
      - id: vpe-020
        source: Our neighbours have sold their house, and we might too.
        positive: '\b(vielleicht|möglicherweise|eventuell|womöglich)\b.*\b(auch|ebenfalls)\b|\bauch (vielleicht|bald)\b|\bkönnten (wir )?{{few}}(\w+ )?(tun|machen|verkaufen)\b'
        negative: '\b(könnten|mögen|dürfen|können) (wir )?(auch|zu){{end}}|\bMacht\b'
        accept: Unsere Nachbarn haben ihr Haus verkauft, und wir tun das vielleicht auch.
        reject: Unsere Nachbarn haben ihr Haus verkauft, und wir mögen auch.
