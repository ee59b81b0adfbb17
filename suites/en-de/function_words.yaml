pair: en-de
category: Function words
ignore_case: true
if_both: fail
define:
  few: '(?:\w+,? ){0,3}'
  end: '(?=\W*$)'
  only: 'nur|lediglich|bloß|allein|einzig|ausschließlich'
  even: 'sogar|selbst'
  tag: 'oder|oder(?: etwa| doch)? nicht|oder(?: etwa)? doch|nicht wahr|nicht|stimmt''?s|stimmt das|richtig|gell|ne|ja|was|(?:meinst|findest) du nicht(?: auch)?|(?:meinen|finden) Sie nicht(?: auch)?|habe? ich recht|oder irre ich mich|oder\?|gelle|gell?t|woll|nech|nicht wahr|nich|hm|hab ich recht|oder was|oder wie|ist doch so|ist es nicht so|oder täusche ich mich|korrekt|versprochen'
  tagverb: '(?:ist|bin|sind|bist|seid|war|hat|hab|hast|tu|tat|wird|wirst|werd|will|kann|könn|konnt|soll|würd|mach|muss|gibt|mag|mög|isst|schl[aä]f|wohn|sag|wurd|fähr)\w*'
  negated: '\b(nicht(?! (wahr|nur|bloß|schlecht|übel|selten|allzu|mehr als|einmal|mal|minder|weniger|anders|schwer|viel|lange|eher|umhin|zuletzt|ohne))|nie(mals)?(?! ohne)|kein(e[mns]?)?(?! (ander|Problem|Geringer|Mühe|Aufwand|Minute|Zweifel|Wunder)))\b'
  affirmed: '^(?!.*(\b(nicht|nie|kein|weder|nirgend|ohne|kaum|außer|anders|Gegensatz|Unterschied|erst|nur|schwer|schlecht|un(?!d\b|s|ter)\w+|verb[oi]et|verbot|untersag|statt)|wenig\b)).+'
phenomena:
  - name: Focus particle
    description: A particle such as only, even or just singles out one part of the sentence and keeps its meaning and scope.
    items:
      - id: focus-001
        source: Only Tom knows the password.
        positive:
          - '\b{{only}} Tom\b|\bTom (allein|ist der Einzige|kennt als Einziger)\b|\baußer Tom\b'
          - '\bTom (\w+ ){0,3}als Einziger\b|\b(Einzige|einzig)\b.*\bTom\b'
        negative: '\b(nur|lediglich) das \w+|\b(erst|sogar|auch) Tom\b|^Tom (kennt|weiß) das \w+\W*$'
        accept: Nur Tom kennt das Passwort.
        reject: Tom kennt nur das Passwort.
      - id: focus-002
        source: Even my grandmother has a smartphone.
        positive:
          - '\b{{even}} meine (Großmutter|Oma)\b'
          - '\b(sogar|selbst) (schon )?meine (Großmutter|Oma)\b'
        negative:
          - '\b(sogar|selbst) ein\b|\b(nur|eben|gerade) meine\b|^Meine \w+ hat ein\b'
          - '{{negated}}'
        accept: Sogar meine Großmutter hat ein Smartphone.
        reject: Meine Großmutter hat sogar ein Smartphone.
      - id: focus-003
        source: The guests only arrived at midnight.
        positive:
          - '\berst (um|gegen|zu)?\s?Mitternacht\b|\bnicht vor Mitternacht\b'
          - '\bMitternacht, (bis|als|ehe|bevor)\b'
        negative:
          - '\b(nur|schon|bereits|lediglich)\b'
          - '\b(gerade|genau) um\b'
        accept: Die Gäste kamen erst um Mitternacht an.
        reject: Die Gäste kamen nur um Mitternacht an.
      - id: focus-004
        source: He didn't even say goodbye.
        positive:
          - '\bnicht (ein)?mal\b|\bohne (sich )?(auch nur|überhaupt)\b'
          - '\bnoch nicht mal\b|\bkein Wort\b|\bohne (ein|jedes|jeden)\b'
        negative:
          - '\b(sogar|selbst|eben|auch) nicht\b|\bnicht (sogar|eben|selbst)\b|\bsich nicht{{end}}|\bsich nicht verabschiedet\b'
          - '\bnicht (mehr|nur)\b|\b(sogar|selbst) er\b|\bnicht (ein)?mal er\b'
          - '{{affirmed}}'
        accept: Er hat sich nicht einmal verabschiedet.
        reject: Nicht einmal er hat sich verabschiedet.
      - id: focus-005
        source: It is just a scratch.
        positive:
          - '\b(nur|bloß|lediglich) (eine?|um einen?)\b|\bnichts (weiter )?als\b'
          - '\b(mehr als|weiter nichts|mehr nicht)\b'
        negative:
          - '\b(gerade|gerecht|genau|soeben|erst) ein\b|\bist ein Kratzer\b'
          - '\b(sogar|auch) ein\b|\bnicht nur\b'
        accept: Es ist nur ein Kratzer.
        reject: Es ist gerade ein Kratzer.
      - id: focus-006
        source: The baby is only two weeks old.
        positive:
          - '\b(erst|nur|gerade (ein)?mal) (zwei|2|vierzehn|14)\b'
          - '\b(ganze|gerade) zwei\b'
        negative: '\b(schon|bereits|sogar|einzig|allein)\b|\bnur das Baby\b|\bist (zwei|2)\b'
        accept: Das Baby ist erst zwei Wochen alt.
        reject: Das Baby ist schon zwei Wochen alt.
      - id: focus-007
        source: Today it is even colder than yesterday.
        positive:
          - '\b(noch|sogar) kälter\b'
          - '\bnoch (\w+ ){1,2}kälter\b|\bnoch (kühler|eisiger|frostiger)\b'
        negative:
          - '\b(selbst|eben|gleich|gerade|gleichmäßig|auch|nur) kälter\b|\b(sogar|selbst) heute\b|\bes kälter\b'
          - '\b(auch|nur|erst) heute\b'
          - '{{negated}}'
        accept: Heute ist es noch kälter als gestern.
        reject: Heute ist es eben kälter als gestern.
      - id: focus-008
        source: Lisa, too, has lost her job.
        positive:
          - '\b(auch|ebenso) Lisa\b|\bLisa (hat|verlor|ist) {{few}}ebenfalls\b'
          - '\bLisa (hat|ist) auch\b(?! ihre)'
        negative:
          - '\bauch ihren?\b|\b(nur|sogar) Lisa\b|^Lisa hat ihren? \w+ verloren\W*$'
          - '\b(sogar|nur) ihren?\b'
          - '{{negated}}'
        accept: Auch Lisa hat ihre Stelle verloren.
        reject: Nur Lisa hat ihre Stelle verloren.
      - id: focus-009
        source: The hotel alone cost a thousand euros.
        positive:
          - '\b(allein|alleine|schon) (schon )?((für )?das|fürs) Hotel\b|\bHotel (allein|alleine)\b|\bnur das Hotel\b.*\bschon\b'
          - '\bnur (für )?das Hotel\b'
        negative:
          - '\b(einsame?|einzige|alleinstehende)\b|\bnur (ein)?(tausend|1)\w*|^Das Hotel kostete (ein)?tausend\b'
          - '\bkostete? (nur|lediglich|bloß|sogar)\b'
          - '{{negated}}'
        accept: Allein das Hotel kostete tausend Euro.
        reject: Das Hotel kostete nur tausend Euro.
      - id: focus-010
        source: We need at least four players.
        positive:
          - '\b(mindestens|wenigstens|zumindest|minimal) (vier|4)\b'
          - '\b(vier|4) Spieler (\w+ ){0,3}(mindestens|Minimum)\b|\bMinimum\b|\b(nicht weniger als|unter) vier\b'
        negative:
          - '\b(höchstens|am wenigsten|zuletzt|endlich|nur|maximal)\b'
          - '\b(genau|immerhin) vier\b'
        accept: Wir brauchen mindestens vier Spieler.
        reject: Wir brauchen höchstens vier Spieler.
      - id: focus-011
        source: That is just what I wanted.
        positive:
          - '\b(genau|exakt|gerade) (das|was|so)\b'
          - '\bgenauso (habe|hatte|wollte)\b'
          - '\b(haargenau|genau|ganz) (das|so|mein\w*|nach|danach)\b'
        negative:
          - '\b(nur|bloß|lediglich|gerecht|einfach|fast|auch|erst) (das|was)\b'
          - '{{negated}}'
        accept: Das ist genau das, was ich wollte.
        reject: Das ist nur das, was ich wollte.
      - id: focus-012
        source: The walk takes an hour at most.
        positive: '\b(höchstens|maximal|längstens|allenfalls|nicht (länger|mehr) als|Höchstfall|bestenfalls|äußerstenfalls)\b'
        negative: '\b(mindestens|meistens|am meisten|wenigstens|meist|genau|fast|etwa)\b'
        accept: Der Spaziergang dauert höchstens eine Stunde.
        reject: Der Spaziergang dauert meistens eine Stunde.
      - id: focus-013
        source: I like all fruit, especially cherries.
        positive:
          - '\b(besonders|vor allem|insbesondere|am liebsten|speziell|am meisten) {{few}}Kirschen\b|\bKirschen {{few}}(besonders|am liebsten)\b'
          - '\b((ganz besonders|vor allem|allen voran|besonders|insbesondere|zumal|namentlich))\b'
          - '\b(am aller\w+sten|am liebsten|am meisten|angetan)\b'
        negative:
          - '\b(außer|nur|sogar|besondere|spezielle|extra)\b'
          - '\bauch Kirschen\b'
          - '{{negated}}'
        accept: Ich mag alles Obst, besonders Kirschen.
        reject: Ich mag alles Obst, sogar Kirschen.
      - id: focus-014
        source: She works even on Sundays.
        positive:
          - '\b(sogar|selbst|auch) (noch )?(am |an (den )?)?Sonntag\w*|\bsonntags sogar\b'
          - '\b(sogar|selbst) (der )?Sonntag\w*|\bnicht (ein)?mal (am )?Sonntag\w*'
        negative:
          - '\b(nur|eben|gerade|gleichmäßig)\b|\b(sogar|selbst) sie arbeitet\b|\barbeitet (am |an )?Sonntag\w*{{end}}(?<!(sogar|selbst).*)'
          - '\b(erst|schon|meist\w*) (am )?Sonntag\w*'
        accept: Sie arbeitet sogar sonntags.
        reject: Sie arbeitet nur sonntags.
      - id: focus-015
        source: I don't like olives either.
        positive:
          - '\b(auch|ebenfalls) (keine|nicht|ich)\b|\bauch Oliven\b|\bebenso ?wenig\b'
          - '\bOliven\b.*\b(auch|ebenfalls) nicht\b|\bauch (mir|ich)\b'
        negative:
          - '\b(entweder|beide|weder)\b|^Ich mag keine Oliven\W*$'
          - '\b(nicht einmal|sogar|nur)\b'
          - '{{affirmed}}'
        accept: Ich mag auch keine Oliven.
        reject: Ich mag nicht einmal Oliven.
      - id: focus-016
        source: He was merely trying to help.
        positive:
          - '\b(nur|lediglich|bloß) (zu |versucht,? zu )?(helfen|behilflich)\b|\b(versuchte|wollte|hat) (doch )?(nur|lediglich|bloß)\b'
          - '\bnichts (weiter|anderes) als\b|\b(nur|bloß|lediglich) (\w+ )?(helfen|versucht)\b'
        negative:
          - '\b(kaum|sogar|fast|erst)\b|\bnur er\b|^Er (versuchte,? zu|wollte) helfen\W*$'
          - '\b(wenigstens|auch|immerhin)\b'
        accept: Er wollte lediglich helfen.
        reject: Er wollte kaum helfen.
      - id: focus-017
        source: Why did it have to rain today, of all days?
        positive:
          - '\b(ausgerechnet|gerade) heute\b'
          - '\bausgerechnet (an diesem|am heutigen)\b'
        negative:
          - '\b(von allen|aller|an allen|alle) Tagen?\b|\bganzen Tag\b|\bes heute regnen\b'
          - '\b(auch|sogar|nur|schon|erst) heute\b|\bjeden Tag\b'
          - '{{negated}}'
        accept: Warum musste es ausgerechnet heute regnen?
        reject: Warum musste es heute den ganzen Tag regnen?
      - id: focus-018
        source: Only after the meal did she read the letter.
        positive: '\berst(,)? (nach|als|nachdem|im Anschluss)\b'
        negative:
          - '\b(nur|schon|gleich|lediglich) nach\b'
          - '\b(sogar|auch|kurz|noch) nach\b'
        accept: Erst nach dem Essen las sie den Brief.
        reject: Nur nach dem Essen las sie den Brief.
      - id: focus-019
        source: As early as 1900, the town had a cinema.
        positive:
          - '\b(schon|bereits) (im Jahre? |um )?1900\b'
          - '\b1900 (\w+ ){0,4}(schon|bereits)\b'
        negative:
          - '\bso früh\b|\b(erst|frühestens|Anfang)\b'
          - '\b(noch|nur|bis) 1900\b'
          - '{{negated}}'
        accept: Schon 1900 hatte die Stadt ein Kino.
        reject: Erst 1900 hatte die Stadt ein Kino.
      - id: focus-020
        source: The very thought of it makes me sick.
        positive:
          - '\b(schon|allein|alleine|bereits|nur) (schon |allein )?(der|die|beim|bei de[mr]|daran)\b|\bbloßen? (Gedanke|Vorstellung)\w*|\b(Gedanke|Vorstellung)( daran)? allein\b'
          - '\b(nur|bloß) (daran|dran)\b'
        negative:
          - '\b(sehr|sehre|genaue|eigentliche|gleiche) (Gedanke|Vorstellung)\b|^Der Gedanke daran macht\b'
          - '\b(sogar|erst|genau|gerade) der\b'
          - '{{negated}}'
        accept: Schon der Gedanke daran macht mich krank.
        reject: Genau der Gedanke daran macht mich krank.
  - name: Preposition
    description: A preposition such as since, for, by or until takes the German counterpart that fits its sense.
    items:
      - id: preposition-001
        source: I have lived in Berlin for ten years and still love it.
        positive:
          - '\bseit (\w+ )?(zehn|10) Jahren\b|\b(schon|bereits) (zehn|10) Jahre\b'
          - '\b(seit einem Jahrzehnt|(zehn|10) Jahre (lebe|wohne) ich|(lebe|wohne) (nun|jetzt) (zehn|10))\b'
        negative: '\b((für|vor|während) (zehn|10)|(lebte|wohnte)|Jahre lang)\b'
        accept: Ich wohne seit zehn Jahren in Berlin und liebe es immer noch.
        reject: Ich wohne für zehn Jahre in Berlin und liebe es immer noch.
      - id: preposition-002
        source: Please return the book by Monday.
        positive:
          - '\b(bis|spätestens) (zum |spätestens |am )?Montag\b'
          - '\bMontag\b.*\bspätestens\b'
        negative:
          - '\b(bei|beim|durch|von|ab|seit) Montag\b|\bBuch (bitte )?am Montag\b'
          - '\b((nach|vor) Montag)\b'
        accept: Bitte gib das Buch bis Montag zurück.
        reject: Bitte gib das Buch ab Montag zurück.
      - id: preposition-003
        source: She has been ill since Tuesday.
        positive: '\b(seit (dem |letztem )?Dienstag|seit (\w+ ){1,2}Dienstag)\b'
        negative: '\b((da|weil|ab|bis|am|für) Dienstag|(vor|nach|von) Dienstag(?! an))\b'
        accept: Sie ist seit Dienstag krank.
        reject: Sie ist ab Dienstag krank.
      - id: preposition-004
        source: The shop does not open until ten.
        positive:
          - '\b(erst (um|ab)|nicht vor) (zehn|10)\b|\bbis (zehn|10)( Uhr)? geschlossen\b'
          - '\berst (gegen|ab|um) (zehn|10)\w*'
        negative:
          - '\b(nicht|erst) bis (um )?(zehn|10)\b|\b(öffnet|hat|ist) bis (zehn|10)( Uhr)?( geöffnet)?{{end}}'
          - '\b((nur|schon|bereits) (um|bis|ab)|nicht um)\b'
        accept: Der Laden öffnet erst um zehn.
        reject: Der Laden öffnet nur bis zehn.
      - id: preposition-005
        source: We moved here three years ago.
        positive:
          - '\bvor (drei|3) Jahren\b|\b(drei|3) Jahre her\b'
          - '\b(drei|3) Jahre (ist es|liegt)\b'
        negative: '\b(seit|für|in|nach) (drei|3)\b|\bJahre (vor|zuvor|früher)\b'
        accept: Wir sind vor drei Jahren hierher gezogen.
        reject: Wir sind seit drei Jahren hierher gezogen.
      - id: preposition-006
        source: He goes to work by bus.
        positive: '\b((mit dem|per|im|nimmt den) Bus|(nimmt|benutzt|nutzt) (\w+ ){0,3}den Bus|fährt Bus)\b'
        negative: '\b((bei|beim|durch|durch den|vom|von|am|zum) Bus|neben dem Bus)\b'
        accept: Er fährt mit dem Bus zur Arbeit.
        reject: Er fährt zur Arbeit zum Bus.
      - id: preposition-007
        source: Prices rose by five percent.
        positive:
          - '\bum (fünf|5)\b|\b(stiegen|sind) (fünf|5)\b'
          - '\b(fünfprozentig\w*|legten (fünf|5)|Plus von)\b'
        negative: '\b(auf|bei|(?<!Plus )von|durch|bis|bis zu|über) (fünf|5)\b'
        accept: Die Preise stiegen um fünf Prozent.
        reject: Die Preise stiegen auf fünf Prozent.
      - id: preposition-008
        source: They have a small house by the sea.
        positive:
          - '\b(am|nahe (am|dem)|in der Nähe (des|vom)) Meer\w*|\ban der (See|Küste)\b|\bMeeresnähe\b'
          - '\b(Strandhäuschen|Meeresufer)\b'
        negative: '\b((durch das|durchs|vom|von dem|im|auf dem|bis zum|beim) Meer|(ans|über dem|unter dem) Meer|am See)\b'
        accept: Sie haben ein kleines Haus am Meer.
        reject: Sie haben ein kleines Haus auf dem Meer.
      - id: preposition-009
        source: This is a play by Shakespeare.
        positive: '\bvon (William )?Shakespeare\b|\bShakespeares\b|\bShakespeare-\w+'
        negative: '\b(bei|durch|über|mit|nach|für) Shakespeare\b'
        accept: Das ist ein Stück von Shakespeare.
        reject: Das ist ein Stück über Shakespeare.
      - id: preposition-010
        source: She cried for joy.
        positive:
          - '\b(vor|aus) (lauter )?(Freude|Glück)\b|\bFreudentränen\b'
          - '\b(Tränen der Freude)\b'
        negative: '\b((für|um|nach|zur) (die )?Freude|(trotz|ohne|wegen|mit) (der )?Freude)\b'
        accept: Sie weinte vor Freude.
        reject: Sie weinte um Freude.
      - id: preposition-011
        source: The train for Munich leaves from platform two.
        positive: '\b((nach|Richtung) München|Münchner Zug)\b'
        negative: '\b((für|aus|von|zu|in) München|(über|bis) München)\b'
        accept: Der Zug nach München fährt von Gleis zwei ab.
        reject: Der Zug aus München fährt von Gleis zwei ab.
      - id: preposition-012
        source: What did you have for breakfast?
        positive:
          - '\bzum Frühstück\b|\bgefrühstückt\b'
          - '\b(frühstückte\w*)\b'
        negative: '\b((für|fürs|für das|zu|vor dem) Frühstück|nach dem Frühstück)\b'
        accept: Was hattest du zum Frühstück?
        reject: Was hattest du für Frühstück?
      - id: preposition-013
        source: I saw it on television last night.
        positive: '\bim (Fernsehen|TV|Fernseher)\b'
        negative:
          - '\b(auf|auf dem|am|an) (Fernsehen|TV)\b|\bauf dem Fernseher\b'
          - '\b((vor dem|beim|am) Fernseh\w+)\b'
        accept: Ich habe es gestern Abend im Fernsehen gesehen.
        reject: Ich habe es gestern Abend auf dem Fernseher gesehen.
      - id: preposition-014
        source: There is a picture on the wall.
        positive: '\b(an (der|einer) (Wand|Mauer)|Wand (schmückt|ziert)|(schmückt|ziert) die Wand)\b'
        negative:
          - '\b(auf|in|über) (der|die) Wand\b|\ban die Wand\b'
          - '\b((vor|hinter|neben|bei) der Wand)\b'
        accept: An der Wand hängt ein Bild.
        reject: Auf der Wand hängt ein Bild.
      - id: preposition-015
        source: We are flying to Switzerland tomorrow.
        positive: '\b(in die Schweiz|Richtung Schweiz)\b'
        negative: '\b((nach|zur|zu|in der|an die|nach der|zu der) Schweiz|(aus der|über die|durch die) Schweiz)\b'
        accept: Wir fliegen morgen in die Schweiz.
        reject: Wir fliegen morgen in der Schweiz.
      - id: preposition-016
        source: The children are staying at their aunt's.
        positive: '\bbei (ihrer|der) Tante\b|\bim Haus ihrer Tante\b'
        negative: '\b(an|auf|in|zu|mit) ihrer Tante\b'
        accept: Die Kinder wohnen bei ihrer Tante.
        reject: Die Kinder wohnen mit ihrer Tante.
      - id: preposition-017
        source: The table is made of oak.
        positive:
          - '\baus (\w+ )?Eiche\w*'
          - '\bEichen(holz)?tisch\b'
        negative: '\b(von|der|mit|für) Eiche\w*'
        accept: Der Tisch ist aus Eiche.
        reject: Der Tisch ist von Eiche gemacht.
      - id: preposition-018
        source: He learned to read at the age of four.
        positive: '\b(mit|im Alter von) (\w+ )?(vier|4)\b|\bals (Vierjähriger|er vier)\b'
        negative:
          - '\b(am|beim|bei|an|zum) (dem )?Alter\b|\b(um|bei|an) (vier|4)\b'
          - '\b((seit|vor|nach|in|für) vier)\b'
        accept: Er lernte mit vier Jahren lesen.
        reject: Er lernte in vier Jahren lesen.
      - id: preposition-019
        source: The cat jumped onto the table.
        positive: '\bauf den Tisch\b'
        negative: '\b(((?<!\b(Satz|Sprung|landete)\b.*)auf dem(?!.*gelandet)|an den|am|über den|zum|vom) Tisch|(unter|neben|gegen|hinter) de[mn] Tisch)\b'
        accept: Die Katze sprang auf den Tisch.
        reject: Die Katze sprang auf dem Tisch.
      - id: preposition-020
        source: From next week, the pool will be closed.
        positive: '\bab (der )?(nächste|kommende)[rn]? Woche\b|\bvon (der )?(nächste|kommende)[rn] Woche an\b'
        negative:
          - '\b(aus|seit|bis) (der |zur )?nächste[rn]? Woche\b|\bvon (der )?nächste[rn] Woche\b(?! an)'
          - '\b((in|für) (der |die )?nächsten? Woche|^nächste Woche)\b'
        accept: Ab nächster Woche ist das Schwimmbad geschlossen.
        reject: Seit nächster Woche ist das Schwimmbad geschlossen.
  - name: Question tag
    description: An English tag becomes a fixed German one such as oder or nicht wahr, not a copy of the auxiliary.
    positive:
      - '(?<=[,.–—-] ?)\b{{tag}}\?'
      - '^[^,]*\b(doch|wohl|etwa)\b[^,]*\?$'
    negative:
      - '(?<=, )\b{{tagverb}} (ich|du|er|sie|es|wir|ihr|das)( es| das)?( nicht)?\?|(?<=, )\bnicht (ich|du|er|sie|es|wir|ihr)\?'
      - '(?<=, )\b{{tagverb}} nicht (ich|du|er|sie|es|wir|ihr)\?'
      - '^[^?]+$'
      - '^(?!.*\b(doch|wohl|etwa|nicht)\b)[^,–—.-]+\?$'
      - '(?<=, )(nein|warum( nicht)?|wieso|bitte|weil|auch|doch)\?'
    items:
      - id: qtag-001
        source: You like coffee, don't you?
        accept: Du magst Kaffee, oder?
        reject: Du magst Kaffee, magst du nicht?
      - id: qtag-002
        source: It is cold today, isn't it?
        accept: Es ist kalt heute, nicht wahr?
        reject: Es ist kalt heute, ist es nicht?
      - id: qtag-003
        source: Anna has finished her homework, hasn't she?
        accept: Anna hat ihre Hausaufgaben fertig, oder?
        reject: Anna hat ihre Hausaufgaben fertig, hat sie nicht?
      - id: qtag-004
        source: They didn't see us, did they?
        accept: Sie haben uns nicht gesehen, oder?
        reject: Sie haben uns nicht gesehen, haben sie?
      - id: qtag-005
        source: Your brother can drive, can't he?
        accept: Dein Bruder kann Auto fahren, oder?
        reject: Dein Bruder kann Auto fahren, kann er nicht?
      - id: qtag-006
        source: We have met before, haven't we?
        accept: Wir sind uns schon einmal begegnet, nicht wahr?
        reject: Wir sind uns schon einmal begegnet, haben wir nicht?
      - id: qtag-007
        source: You won't tell anyone, will you?
        accept: Du sagst es niemandem, oder?
        reject: Du sagst es niemandem, wirst du?
      - id: qtag-008
        source: The concert was wonderful, wasn't it?
        accept: Das Konzert war wunderbar, nicht wahr?
        reject: Das Konzert war wunderbar, war es nicht?
      - id: qtag-009
        source: I am next in line, aren't I?
        accept: Ich bin als Nächster dran, oder?
        reject: Ich bin als Nächster dran, bin ich nicht?
      - id: qtag-010
        source: There is a bank near here, isn't there?
        accept: Hier in der Nähe gibt es eine Bank, oder?
        reject: Hier in der Nähe gibt es eine Bank, gibt es nicht?
      - id: qtag-011
        source: Paul never eats meat, does he?
        accept: Paul isst nie Fleisch, oder?
        reject: Paul isst nie Fleisch, isst er?
      - id: qtag-012
        source: Let's go home, shall we?
        positive: '(?<=[,.–—-] ?)\b({{tag}}|okay|ok|einverstanden|in Ordnung|was meinst du)\?|^(Wollen|Sollen|Gehen) wir (nach Hause|heim)\w*( gehen)?\?'
        negative:
          - '(?<=, )\b(sollen|werden|sollten) wir\?'
          - '\bnicht wahr\b'
        accept: Lass uns nach Hause gehen, ja?
        reject: Lass uns nach Hause gehen, werden wir?
      - id: qtag-013
        source: Close the door, will you?
        positive:
          - '(?<=[,.–—-] ?)\b(ja|okay|ok|bitte|sei so (gut|nett|lieb))\b|\b(bitte|mal)\b.*\b(zu|Tür|schließen|zumachen){{end}}'
          - '^(würd|könnt|kann|könn)\w* (du|Sie|ihr) (bitte |mal )*die Tür\b'
        negative:
          - '(?<=, )\b(wirst|willst|werden|wollen) (du|Sie)\?|\bnicht wahr\b'
          - ', (oder|nicht)\?'
        accept: Mach die Tür zu, ja?
        reject: Mach die Tür zu, wirst du?
      - id: qtag-014
        source: We should call a doctor, shouldn't we?
        accept: Wir sollten einen Arzt rufen, oder?
        reject: Wir sollten einen Arzt rufen, sollten wir nicht?
      - id: qtag-015
        source: Nobody was hurt, were they?
        accept: Niemand wurde verletzt, oder?
        reject: Niemand wurde verletzt, waren sie?
      - id: qtag-016
        source: You would do the same, wouldn't you?
        accept: Du würdest dasselbe tun, nicht wahr?
        reject: Du würdest dasselbe tun, würdest du nicht?
      - id: qtag-017
        source: The children aren't asleep yet, are they?
        accept: Die Kinder schlafen noch nicht, oder?
        reject: Die Kinder schlafen noch nicht, sind sie?
      - id: qtag-018
        source: She used to live in Vienna, didn't she?
        accept: Sie hat früher in Wien gewohnt, stimmt's?
        reject: Sie hat früher in Wien gewohnt, hat sie nicht?
      - id: qtag-019
        source: This isn't your umbrella, is it?
        accept: Das ist nicht dein Schirm, oder?
        reject: Das ist nicht dein Schirm, ist es?
      - id: qtag-020
        source: The bus had already left, hadn't it?
        accept: Der Bus war schon weg, nicht wahr?
        reject: Der Bus war schon weg, hatte er nicht?
