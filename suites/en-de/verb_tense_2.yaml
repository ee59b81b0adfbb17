pair: en-de
since: 2
category: Verb tense/aspect/mood
tags: [hard]
define:
  guess: 'wohl|sicher(?:lich)?|bestimmt|(?:höchst)?wahrscheinlich|vermut\w+|dürfte\w*|muss|müssen|müsste\w*|gewiss|zweifellos|garantiert|kaum|schwerlich|offenbar|offensichtlich|schein(?:t|en)|glaube|ohne Zweifel|zweifelsohne|Wahrscheinlichkeit|kann\b.*\bnicht|anscheinend|nehme\b.*\ban|anzunehmen|denke|schätze|wette|gehe davon aus|Sicherheit|(?:wird|werden|wirst|werdet)\b.*\b\w+(?:t|en) (?:haben|sein)(?! (?-i:\p{Lu}))'
  past: 'hat(?! keinen Hunger)|hast|habt|haben|war|waren|gewesen|kannte|kostete|\w*nutzten|kam|kamen|stammte|worden|meinte|gefiel|blieb|entgangen|erfroren|(?:ist|sind)\b[^;]*\b\w*ge\w+(?:t|en)|\w*ge\w+(?:t|en) sein(?! \w)|im Bett|(?:steckt|hängt)\b.*\bZoll|kennen Sie|kennst|kennt|weißt?|schlafen\b.*\bschon|wissen Sie|(?:schon|bereits|längst) bekannt'
  present: 'nimmt|fährt|geht|macht|meldet|liegt|hockt|singt|sitzt|(?:ge)?friert|schließt|sperrt(?<!ge\w+)|kommt|schläft|trifft|gibt|liest|tanzt|ruft|trägt|wirft|schreibt|setzt|bringt|wird|werden|(?:spielen|trampen|fahren|schwimmen|hören) wir|wir (?:spielen|trampen|fahren|schwimmen|hören)(?! konnten)|(?<!(?:wurde|hat|war) .*)(?:beleuchtet|erhellt)'
  unreal: 'würde\w*|[ws]ollten?(?! kein| nichts| dafür)|könnten?|möchten?|hätten?|wären?|sänge|säße|fröre|käme|schliefe|läse|gäbe|riefe|trüge|würfe|schriebe'
phenomena:
  - name: Future perfect as a guess
    description: '"Will have" here is a guess about the past. The German must stay a guess about the past, and be neither a future event nor a plain fact.'
    ignore_case: true
    if_both: fail
    positive_all:
      - '\b({{guess}})\b'
      - '\b({{past}})\b'
    negative:
      - '\b^(?!.*\b({{guess}})\b).*({{past}}|wird|werden|wirst|ist|sind)\b'
      - '\b^(?!.*\b({{past}})\b).*(wird|werden|wirst|dürften?|muss|müssen|ist|sind)\b'
      - '\b((hätte|würde|wäre|soll)\w*|in einer Stunde|morgen|bis dahin)\b'
    items:
      - id: guesswill-001
        source: The shed is empty; the boys will have taken the bikes.
        accept: Der Schuppen ist leer; die Jungen haben wohl die Räder genommen.
        reject: Der Schuppen ist leer; die Jungen werden die Räder nehmen.
      - id: guesswill-002
        source: You will have heard the news by now.
        accept: Sie haben die Nachricht sicher schon gehört.
        reject: Sie werden die Nachricht jetzt hören.
      - id: guesswill-003
        source: Don't worry, she will just have missed the bus.
        accept: Keine Sorge, sie hat bestimmt nur den Bus verpasst.
        reject: Keine Sorge, sie wird nur den Bus verpassen.
      - id: guesswill-004
        source: That noise last night will have been the fox.
        accept: Das Geräusch gestern Nacht war wohl der Fuchs.
        reject: Das Geräusch gestern Nacht ist der Fuchs.
      - id: guesswill-005
        source: The Romans will have used this ford too.
        accept: Auch die Römer dürften diese Furt genutzt haben.
        reject: Auch die Römer werden diese Furt nutzen.
      - id: guesswill-006
        source: He won't have read your letter yet.
        positive: '\b(nicht|kaum|schwerlich|ungelesen)\b'
        accept: Er hat deinen Brief wohl noch nicht gelesen.
        reject: Er wird deinen Brief noch nicht lesen.
      - id: guesswill-007
        source: The frost will have killed the dahlias last night.
        accept: Der Frost hat gestern Nacht wohl die Dahlien erwischt.
        reject: Der Frost hat gestern Nacht die Dahlien erwischt.
      - id: guesswill-008
        source: They will have landed an hour ago.
        accept: Sie dürften vor einer Stunde gelandet sein.
        reject: Sie werden in einer Stunde landen.
      - id: guesswill-009
        source: That coat will have cost a fortune.
        accept: Der Mantel hat bestimmt ein Vermögen gekostet.
        reject: Der Mantel wird ein Vermögen kosten.
      - id: guesswill-010
        source: Grandpa will have forgotten his hearing aid again.
        accept: Opa hat wohl wieder sein Hörgerät vergessen.
        reject: Opa wird wieder sein Hörgerät vergessen.
      - id: guesswill-011
        source: Readers will have noticed yesterday's misprint.
        accept: Die Leser werden den gestrigen Druckfehler bemerkt haben.
        reject: Die Leser werden den gestrigen Druckfehler bemerken.
      - id: guesswill-012
        source: The cat isn't hungry; the neighbours will have fed her.
        accept: Die Katze hat keinen Hunger; die Nachbarn haben sie wohl gefüttert.
        reject: Die Katze hat keinen Hunger; die Nachbarn werden sie füttern.
      - id: guesswill-013
        source: The thieves will have come over the roof.
        accept: Die Diebe sind vermutlich über das Dach gekommen.
        reject: Die Diebe werden über das Dach kommen.
      - id: guesswill-014
        source: She won't have meant it unkindly.
        positive: '\b(nichts?|kaum|schwerlich|kein\w*)\b'
        accept: Sie hat es sicher nicht böse gemeint.
        reject: Sie wird es nicht böse meinen.
      - id: guesswill-015
        source: The parcel will have got stuck in customs.
        accept: Das Paket ist wohl im Zoll hängen geblieben.
        reject: Das Paket wird im Zoll hängen bleiben.
      - id: guesswill-016
        source: Your mother will have told you about me.
        accept: Deine Mutter hat dir bestimmt von mir erzählt.
        reject: Deine Mutter wird dir von mir erzählen.
      - id: guesswill-017
        source: The painter will have known the queen personally.
        accept: Der Maler dürfte die Königin persönlich gekannt haben.
        reject: Der Maler wird die Königin persönlich kennen.
      - id: guesswill-018
        source: No answer; they will have gone to bed.
        accept: Niemand meldet sich; sie sind wohl ins Bett gegangen.
        reject: Niemand meldet sich; sie werden ins Bett gehen.
      - id: guesswill-019
        source: The fuse will have blown during the storm.
        accept: Die Sicherung ist wahrscheinlich beim Gewitter durchgebrannt.
        reject: Die Sicherung wird beim Gewitter durchbrennen.
      - id: guesswill-020
        source: That won't have pleased the bishop.
        positive: '\b(nicht|kaum|schwerlich|wenig|kein\w*|missfallen|\w*ärgert)\b'
        accept: Das dürfte dem Bischof nicht gefallen haben.
        reject: Das wird dem Bischof nicht gefallen.
  - name: Habitual would
    description: '"Would" tells of a habit in the past, which German gives in a past tense and not with "würde".'
    ignore_case: true
    if_both: fail
    positive: '^(?!.*\bwould\b).*\b((?!(alt|erst|letzt|spät|gesamt)en?\b)(?-i:\p{Ll})\w+ten?|ha(t|be|ben)|ist|sind|war|waren|wurde|saß(en)?|ging(en)?|sang|las|schlief|fuhr(en)?|kam(en)?|stand|(ge)?fror|schwammen|schwang|schloss|rief|trug|traf|warf|flogen|nahm|schrieb|lief|gab|lag|ließ)\b'
    negative: '\b({{unreal}}|{{present}})\b'
    items:
      - id: habwould-001
        source: Grandma would sing to us at bedtime.
        accept: Oma sang uns abends etwas vor.
        reject: Oma würde uns abends etwas vorsingen.
      - id: habwould-002
        source: If it rained, we would play in the barn, all through that summer.
        accept: Wenn es regnete, spielten wir jenen ganzen Sommer in der Scheune.
        reject: Wenn es regnete, würden wir jenen ganzen Sommer in der Scheune spielen.
      - id: habwould-003
        source: My late father would sit by the radio for hours.
        accept: Mein verstorbener Vater saß stundenlang am Radio.
        reject: Mein verstorbener Vater würde stundenlang am Radio sitzen.
      - id: habwould-004
        source: Before the dam, the river would freeze every winter.
        accept: Vor dem Dammbau fror der Fluss jeden Winter zu.
        reject: Vor dem Dammbau würde der Fluss jeden Winter zufrieren.
      - id: habwould-005
        source: If a pupil was late, old Mr Hill would lock the door.
        accept: Kam ein Schüler zu spät, sperrte der alte Herr Hill die Tür ab.
        reject: Kam ein Schüler zu spät, würde der alte Herr Hill die Tür absperren.
      - id: habwould-006
        source: As students we would hitchhike to the coast.
        accept: Als Studenten trampten wir an die Küste.
        reject: Als Studenten würden wir an die Küste trampen.
      - id: habwould-007
        source: The milkman would come at five in those days.
        accept: Der Milchmann kam damals um fünf.
        reject: Der Milchmann würde damals um fünf kommen.
      - id: habwould-008
        source: Our first dog would sleep in the bath.
        accept: Unser erster Hund schlief in der Badewanne.
        reject: Unser erster Hund würde in der Badewanne schlafen.
      - id: habwould-009
        source: Now and then a letter would arrive from the front.
        accept: Ab und zu kam ein Brief von der Front.
        reject: Ab und zu würde ein Brief von der Front kommen.
      - id: habwould-010
        source: If he had money he would spend it, and so he died poor.
        accept: Wenn er Geld hatte, gab er es aus, und so starb er arm.
        reject: Wenn er Geld hätte, würde er es ausgeben, und so starb er arm.
      - id: habwould-011
        source: She would read under the blanket as a child.
        accept: Als Kind las sie unter der Decke.
        reject: Als Kind würde sie unter der Decke lesen.
      - id: habwould-012
        source: After each harvest the whole village would dance.
        accept: Nach jeder Ernte tanzte das ganze Dorf.
        reject: Nach jeder Ernte würde das ganze Dorf tanzen.
      - id: habwould-013
        source: My aunt would ring every Sunday until she went deaf.
        accept: Meine Tante rief jeden Sonntag an, bis sie taub wurde.
        reject: Meine Tante würde jeden Sonntag anrufen, bis sie taub wurde.
      - id: habwould-014
        source: We would swim in the quarry before it was fenced off.
        accept: Wir schwammen im Steinbruch, bevor er eingezäunt wurde.
        reject: Wir würden im Steinbruch schwimmen, bevor er eingezäunt wurde.
      - id: habwould-015
        source: The old king would wear a wig even in bed.
        accept: Der alte König trug sogar im Bett eine Perücke.
        reject: Der alte König würde sogar im Bett eine Perücke tragen.
      - id: habwould-016
        source: If the wind was right, we would hear the bells from our old house.
        accept: Wenn der Wind günstig stand, hörten wir von unserem alten Haus aus die Glocken.
        reject: Wenn der Wind günstig stand, würden wir von unserem alten Haus aus die Glocken hören.
      - id: habwould-017
        source: Whenever he lost, he would throw the cards on the floor.
        accept: Immer wenn er verlor, warf er die Karten auf den Boden.
        reject: Immer wenn er verlor, würde er die Karten auf den Boden werfen.
      - id: habwould-018
        source: In her last years she would write only at night.
        accept: In ihren letzten Jahren schrieb sie nur nachts.
        reject: In ihren letzten Jahren würde sie nur nachts schreiben.
      - id: habwould-019
        source: Back then a single lamp would light the whole street.
        accept: Damals beleuchtete eine einzige Lampe die ganze Straße.
        reject: Damals würde eine einzige Lampe die ganze Straße beleuchten.
      - id: habwould-020
        source: Sometimes the ferryman would take us across for nothing.
        accept: Manchmal setzte uns der Fährmann umsonst über.
        reject: Manchmal würde uns der Fährmann umsonst übersetzen.
