pair: en-de
since: 2
tags: [hard]
define:
  du: '[Dd](?:u|ich|ir|ein(?:e[mnrs]?|s|etwegen)?)|{{imperative}}'
  ihr: '[Ee]u(?:ch|er|re[mnrs]?|retwegen)|ihr|Ihr(?!{{possessed}})'
  Sie: 'Sie|Ihnen|Ihre[mnrs]?|Ihretwegen|Ihr(?={{possessed}})'
  possessed: ' (?:\p{Ll}+e[rs] )?\p{Lu}'
  noun: '(?<!Frau |aller |keine (?:\w+en )?(?=Zeugen)|[Dd]as (?:\w+e )?(?=Erbe))(?=(?-i:\p{Lu}))\w*'
  masc: '(?:e|e?n|e?s)?(?![*:/_(]-?in)'
  imperative: '(?<![iI]ch )(?:[Zz]ieh|[Zz]ähl|versuch|[Pp]robier|ruf|[Ll]ies|[Nn]imm|[Dd]enk|[Gg]eh|[Ll]ass|[Vv]ergewisser)e?\b(?! ich)'
  woman: 'in(?:nen)?\b(?<!\b(?:(?:[mdk]?ein|unser|de[nm]|zum|vom)(?: \w+e[rn])?|der (?-i:\p{Ll})\w\w+e) [\w-]+in)'
  man: '{{masc}}\b(?<!\b(?:die|[mdk]?eine|unsere|zur)(?: (?-i:\p{Ll})\w+e)? [\w-]+)'
phenomena:
  - name: Gender from context in a long sentence
    category: Gender
    description: Only the context shows whether the narrator is a woman or a man, and a noun deep in a long sentence must show it.
    ignore_case: true
    items:
      - id: ctxlonggender-001
        context: My brothers have always called me the stubborn sister.
        source: When the shipyard closed and half the town moved south in search of work, I stayed behind, borrowed some money and set myself up as a photographer.
        positive: '\b{{noun}}(Fotograf|Photograph){{woman}}\b'
        negative: '\b{{noun}}(Fotograf|Photograph){{masc}}\b'
        accept: Als die Werft schloss und die halbe Stadt auf Arbeitssuche nach Süden zog, blieb ich, lieh mir etwas Geld und machte mich als Fotografin selbstständig.
        reject: Als die Werft schloss und die halbe Stadt auf Arbeitssuche nach Süden zog, blieb ich, lieh mir etwas Geld und machte mich als Fotograf selbstständig.
        if_both: fail
        group: ctxlonggender-01
        tags: [contrast]
      - id: ctxlonggender-002
        context: My sisters have always called me the stubborn brother.
        source: When the shipyard closed and half the town moved south in search of work, I stayed behind, borrowed some money and set myself up as a photographer.
        positive: '\b{{noun}}(Fotograf|Photograph){{man}}\b'
        negative: '\b{{noun}}(Fotograf|Photograph)in(nen)?\b'
        accept: Als die Werft schloss und die halbe Stadt auf Arbeitssuche nach Süden zog, blieb ich, lieh mir etwas Geld und machte mich als Fotograf selbstständig.
        reject: Als die Werft schloss und die halbe Stadt auf Arbeitssuche nach Süden zog, blieb ich, lieh mir etwas Geld und machte mich als Fotografin selbstständig.
        if_both: fail
        group: ctxlonggender-01
        tags: [contrast]
      - id: ctxlonggender-003
        context: Dad cried, and said that he had always believed in his girl.
        source: After nine years of night shifts and two failed attempts at the examination, I can at last say, with a certificate to prove it, that I am a pharmacist.
        positive: '\b{{noun}}(Apotheker|Pharmazeut){{woman}}\b'
        negative: '\b{{noun}}(Apotheker|Pharmazeut){{masc}}\b'
        accept: Nach neun Jahren Nachtschicht und zwei gescheiterten Prüfungsversuchen kann ich endlich mit einer Urkunde als Beweis sagen, dass ich Apothekerin bin.
        reject: Nach neun Jahren Nachtschicht und zwei gescheiterten Prüfungsversuchen kann ich endlich mit einer Urkunde als Beweis sagen, dass ich Apotheker bin.
        if_both: fail
        group: ctxlonggender-02
        tags: [contrast]
      - id: ctxlonggender-004
        context: Mum cried, and said that she had always believed in her boy.
        source: After nine years of night shifts and two failed attempts at the examination, I can at last say, with a certificate to prove it, that I am a pharmacist.
        positive: '\b{{noun}}(Apotheker|Pharmazeut){{man}}\b'
        negative: '\b{{noun}}(Apotheker|Pharmazeut)in(nen)?\b'
        accept: Nach neun Jahren Nachtschicht und zwei gescheiterten Prüfungsversuchen kann ich endlich mit einer Urkunde als Beweis sagen, dass ich Apotheker bin.
        reject: Nach neun Jahren Nachtschicht und zwei gescheiterten Prüfungsversuchen kann ich endlich mit einer Urkunde als Beweis sagen, dass ich Apothekerin bin.
        if_both: fail
        group: ctxlonggender-02
        tags: [contrast]
      - id: ctxlonggender-005
        context: Until then the post had always been held by men, so I was a first.
        source: Nobody on the board had expected the vote to be so close, and nobody was more surprised than I was when I ended up as president of the club.
        positive: '\b({{noun}}(Präsident|Chef){{woman}}|(?<!(zum|der) (neue )?)Vorsitzende|zur Vorsitzenden|Spitze des|Vorsitz)\b'
        negative: '\b({{noun}}(Präsident|Chef){{masc}}|Vorsitzender|der (neue )?Vorsitzende|zum Vorsitzenden)\b'
        accept: Niemand im Vorstand hatte eine so knappe Wahl erwartet, und niemand war überraschter als ich, als ich am Ende Präsidentin des Vereins war.
        reject: Niemand im Vorstand hatte eine so knappe Wahl erwartet, und niemand war überraschter als ich, als ich am Ende Präsident des Vereins war.
        if_both: fail
        group: ctxlonggender-03
        tags: [contrast]
      - id: ctxlonggender-006
        context: Until then the post had always been held by women, so I was a first.
        source: Nobody on the board had expected the vote to be so close, and nobody was more surprised than I was when I ended up as president of the club.
        positive: '\b({{noun}}(Präsident|Chef){{man}}|Vorsitzender|der (neue )?Vorsitzende|zum Vorsitzenden|Spitze des|Vorsitz)\b'
        negative: '\b({{noun}}(Präsident|Chef)in(nen)?|(?<!(zum|der) (neue )?)Vorsitzende|zur Vorsitzenden)\b'
        accept: Niemand im Vorstand hatte eine so knappe Wahl erwartet, und niemand war überraschter als ich, als ich am Ende Präsident des Vereins war.
        reject: Niemand im Vorstand hatte eine so knappe Wahl erwartet, und niemand war überraschter als ich, als ich am Ende Präsidentin des Vereins war.
        if_both: fail
        group: ctxlonggender-03
        tags: [contrast]
      - id: ctxlonggender-007
        context: '"Young lady," said the colonel, "what is going on?"'
        source: The hotel had lost the booking, the luggage had gone to Madrid, and as the tour guide I was the one who had to explain all this to forty people.
        positive: '\b({{noun}}(Leiter|Führer|Begleiter){{woman}}|Reiseleitung)\b'
        negative:
          - '\b{{noun}}(Leiter|Führer|Begleiter){{masc}}\b'
          - '\bderjenige\b'
        accept: Das Hotel hatte die Buchung verloren, das Gepäck war in Madrid, und als Reiseleiterin musste ich das alles vierzig Leuten erklären.
        reject: Das Hotel hatte die Buchung verloren, das Gepäck war in Madrid, und als Reiseleiter musste ich das alles vierzig Leuten erklären.
        if_both: fail
        group: ctxlonggender-04
        tags: [contrast]
      - id: ctxlonggender-008
        context: '"Young man," said the baroness, "what is going on?"'
        source: The hotel had lost the booking, the luggage had gone to Madrid, and as the tour guide I was the one who had to explain all this to forty people.
        positive: '\b({{noun}}(Leiter|Führer|Begleiter){{man}}|Reiseleitung)\b'
        negative:
          - '\b{{noun}}(Leiter|Führer|Begleiter)in(nen)?\b'
          - '\bdiejenige\b(?! Person)'
        accept: Das Hotel hatte die Buchung verloren, das Gepäck war in Madrid, und als Reiseleiter musste ich das alles vierzig Leuten erklären.
        reject: Das Hotel hatte die Buchung verloren, das Gepäck war in Madrid, und als Reiseleiterin musste ich das alles vierzig Leuten erklären.
        if_both: fail
        group: ctxlonggender-04
        tags: [contrast]
      - id: ctxlonggender-009
        context: My grandson asked, "Grandma, were you good at your job?"
        source: In the thirty years that I spent as a train driver on the coastal line, I was late only twice, and both times a cow was to blame.
        positive: '\b{{noun}}(Führer|Fahrer){{woman}}\b'
        negative: '\b{{noun}}(Führer|Fahrer){{masc}}\b'
        accept: In meinen dreißig Jahren als Lokführerin auf der Küstenstrecke hatte ich nur zweimal Verspätung, und beide Male war eine Kuh schuld.
        reject: In meinen dreißig Jahren als Lokführer auf der Küstenstrecke hatte ich nur zweimal Verspätung, und beide Male war eine Kuh schuld.
        if_both: fail
        group: ctxlonggender-05
        tags: [contrast]
      - id: ctxlonggender-010
        context: My granddaughter asked, "Grandpa, were you good at your job?"
        source: In the thirty years that I spent as a train driver on the coastal line, I was late only twice, and both times a cow was to blame.
        positive: '\b{{noun}}(Führer|Fahrer){{man}}\b'
        negative: '\b{{noun}}(Führer|Fahrer)in(nen)?\b'
        accept: In meinen dreißig Jahren als Lokführer auf der Küstenstrecke hatte ich nur zweimal Verspätung, und beide Male war eine Kuh schuld.
        reject: In meinen dreißig Jahren als Lokführerin auf der Küstenstrecke hatte ich nur zweimal Verspätung, und beide Male war eine Kuh schuld.
        if_both: fail
        group: ctxlonggender-05
        tags: [contrast]
      - id: ctxlonggender-011
        context: I was a bride of nineteen, and my husband was at sea.
        source: I came to this country with one suitcase and about fifty words of the language, and it took me a very long time to stop feeling like a foreigner.
        positive: '\b({{noun}}Ausländer{{woman}}|eine Fremde|als Fremde|fremd)\b'
        negative: '\b({{noun}}Ausländer{{masc}}|ein Fremder|als Fremder)\b'
        accept: Ich kam mit einem Koffer und etwa fünfzig Wörtern der Sprache in dieses Land, und es dauerte sehr lange, bis ich mich nicht mehr als Ausländerin fühlte.
        reject: Ich kam mit einem Koffer und etwa fünfzig Wörtern der Sprache in dieses Land, und es dauerte sehr lange, bis ich mich nicht mehr als Ausländer fühlte.
        if_both: fail
        group: ctxlonggender-06
        tags: [contrast]
      - id: ctxlonggender-012
        context: I was a bridegroom of nineteen, and my wife was to follow.
        source: I came to this country with one suitcase and about fifty words of the language, and it took me a very long time to stop feeling like a foreigner.
        positive: '\b({{noun}}Ausländer{{man}}|ein Fremder|als Fremder|fremd)\b'
        negative: '\b({{noun}}Ausländerin(nen)?|eine Fremde|als Fremde)\b'
        accept: Ich kam mit einem Koffer und etwa fünfzig Wörtern der Sprache in dieses Land, und es dauerte sehr lange, bis ich mich nicht mehr als Ausländer fühlte.
        reject: Ich kam mit einem Koffer und etwa fünfzig Wörtern der Sprache in dieses Land, und es dauerte sehr lange, bis ich mich nicht mehr als Ausländerin fühlte.
        if_both: fail
        group: ctxlonggender-06
        tags: [contrast]
      - id: ctxlonggender-013
        context: Mr Adler interviewed Ruth Keller, who keeps goats. This is what he was told.
        source: If the ministry goes ahead with the new rules next spring, I will have to give up the farm and look for work as a bookkeeper in town.
        positive: '\b({{noun}}Buchhalter{{woman}}|Buchhaltung)\b'
        negative: '\b{{noun}}Buchhalter{{masc}}\b'
        accept: Wenn das Ministerium die neuen Regeln im nächsten Frühjahr einführt, muss ich den Hof aufgeben und mir in der Stadt Arbeit als Buchhalterin suchen.
        reject: Wenn das Ministerium die neuen Regeln im nächsten Frühjahr einführt, muss ich den Hof aufgeben und mir in der Stadt Arbeit als Buchhalter suchen.
        if_both: fail
        group: ctxlonggender-07
        tags: [contrast]
      - id: ctxlonggender-014
        context: Ms Adler interviewed Ralph Keller, who keeps goats. This is what she was told.
        source: If the ministry goes ahead with the new rules next spring, I will have to give up the farm and look for work as a bookkeeper in town.
        positive: '\b({{noun}}Buchhalter{{man}}|Buchhaltung)\b'
        negative: '\b{{noun}}Buchhalterin(nen)?\b'
        accept: Wenn das Ministerium die neuen Regeln im nächsten Frühjahr einführt, muss ich den Hof aufgeben und mir in der Stadt Arbeit als Buchhalter suchen.
        reject: Wenn das Ministerium die neuen Regeln im nächsten Frühjahr einführt, muss ich den Hof aufgeben und mir in der Stadt Arbeit als Buchhalterin suchen.
        if_both: fail
        group: ctxlonggender-07
        tags: [contrast]
      - id: ctxlonggender-015
        context: I was the only woman among sixty men.
        source: For the first few weeks I sat at the back, understood almost nothing and was convinced that I was the worst student the academy had ever admitted.
        positive: '\b{{noun}}(Student|Schüler){{woman}}\b'
        negative: '\b{{noun}}(Student|Schüler){{masc}}\b'
        accept: In den ersten Wochen saß ich hinten, verstand fast nichts und war überzeugt, die schlechteste Studentin seit Bestehen der Akademie zu sein.
        reject: In den ersten Wochen saß ich hinten, verstand fast nichts und war überzeugt, der schlechteste Student seit Bestehen der Akademie zu sein.
        if_both: fail
        group: ctxlonggender-08
        tags: [contrast]
      - id: ctxlonggender-016
        context: I was the only man among sixty women.
        source: For the first few weeks I sat at the back, understood almost nothing and was convinced that I was the worst student the academy had ever admitted.
        positive: '\b{{noun}}(Student|Schüler){{man}}\b'
        negative: '\b{{noun}}(Student|Schüler)in(nen)?\b'
        accept: In den ersten Wochen saß ich hinten, verstand fast nichts und war überzeugt, der schlechteste Student seit Bestehen der Akademie zu sein.
        reject: In den ersten Wochen saß ich hinten, verstand fast nichts und war überzeugt, die schlechteste Studentin seit Bestehen der Akademie zu sein.
        if_both: fail
        group: ctxlonggender-08
        tags: [contrast]
      - id: ctxlonggender-017
        context: The chairman gave the floor to the mayor's niece.
        source: Having read all three reports and visited the site twice in the pouring rain, I must say that, as a geologist, I would not build a shed there.
        positive: '\b{{noun}}Geolog{{woman}}\b'
        negative: '\b{{noun}}Geolog{{masc}}\b'
        accept: Nachdem ich alle drei Berichte gelesen und das Gelände zweimal im strömenden Regen besucht habe, muss ich sagen, dass ich als Geologin dort keinen Schuppen bauen würde.
        reject: Nachdem ich alle drei Berichte gelesen und das Gelände zweimal im strömenden Regen besucht habe, muss ich sagen, dass ich als Geologe dort keinen Schuppen bauen würde.
        if_both: fail
        group: ctxlonggender-09
        tags: [contrast]
      - id: ctxlonggender-018
        context: The chairwoman gave the floor to the mayor's nephew.
        source: Having read all three reports and visited the site twice in the pouring rain, I must say that, as a geologist, I would not build a shed there.
        positive: '\b{{noun}}Geolog{{man}}\b'
        negative: '\b{{noun}}Geologin(nen)?\b'
        accept: Nachdem ich alle drei Berichte gelesen und das Gelände zweimal im strömenden Regen besucht habe, muss ich sagen, dass ich als Geologe dort keinen Schuppen bauen würde.
        reject: Nachdem ich alle drei Berichte gelesen und das Gelände zweimal im strömenden Regen besucht habe, muss ich sagen, dass ich als Geologin dort keinen Schuppen bauen würde.
        if_both: fail
        group: ctxlonggender-09
        tags: [contrast]
      - id: ctxlonggender-019
        context: Uncle Max took me to the theatre when I was a schoolgirl.
        source: It was only when the curtain had come down and the lights went up in the hall that I knew for certain that I wanted to be an actor.
        positive: '\b({{noun}}Schauspieler{{woman}}|zur Bühne|auf die Bühne|Schauspielerei)\b'
        negative: '\b{{noun}}Schauspieler{{masc}}\b'
        accept: Erst als der Vorhang gefallen war und im Saal das Licht anging, wusste ich sicher, dass ich Schauspielerin werden wollte.
        reject: Erst als der Vorhang gefallen war und im Saal das Licht anging, wusste ich sicher, dass ich Schauspieler werden wollte.
        if_both: fail
        group: ctxlonggender-10
        tags: [contrast]
      - id: ctxlonggender-020
        context: Aunt May took me to the theatre when I was a schoolboy.
        source: It was only when the curtain had come down and the lights went up in the hall that I knew for certain that I wanted to be an actor.
        positive: '\b({{noun}}Schauspieler{{man}}|zur Bühne|auf die Bühne|Schauspielerei)\b'
        negative: '\b{{noun}}Schauspielerin(nen)?\b'
        accept: Erst als der Vorhang gefallen war und im Saal das Licht anging, wusste ich sicher, dass ich Schauspieler werden wollte.
        reject: Erst als der Vorhang gefallen war und im Saal das Licht anging, wusste ich sicher, dass ich Schauspielerin werden wollte.
        if_both: fail
        group: ctxlonggender-10
        tags: [contrast]
      - id: ctxlonggender-021
        context: It began "Dear Madam" and was signed by a Mr Duval.
        source: The letter, which had taken five weeks to reach the island and had clearly been opened on the way, informed me that I was now the owner of a vineyard.
        positive: '\b({{noun}}(Besitzer|Eigentümer|Inhaber){{woman}}|gehör\w*)\b'
        negative: '\b{{noun}}(Besitzer|Eigentümer|Inhaber){{masc}}\b'
        accept: Der Brief, der fünf Wochen bis zur Insel gebraucht hatte und unterwegs offenbar geöffnet worden war, teilte mir mit, dass ich nun Besitzerin eines Weinbergs sei.
        reject: Der Brief, der fünf Wochen bis zur Insel gebraucht hatte und unterwegs offenbar geöffnet worden war, teilte mir mit, dass ich nun Besitzer eines Weinbergs sei.
        if_both: fail
        group: ctxlonggender-11
        tags: [contrast]
      - id: ctxlonggender-022
        context: It began "Dear Sir" and was signed by a Mrs Duval.
        source: The letter, which had taken five weeks to reach the island and had clearly been opened on the way, informed me that I was now the owner of a vineyard.
        positive: '\b({{noun}}(Besitzer|Eigentümer|Inhaber){{man}}|gehör\w*)\b'
        negative: '\b{{noun}}(Besitzer|Eigentümer|Inhaber)in(nen)?\b'
        accept: Der Brief, der fünf Wochen bis zur Insel gebraucht hatte und unterwegs offenbar geöffnet worden war, teilte mir mit, dass ich nun Besitzer eines Weinbergs sei.
        reject: Der Brief, der fünf Wochen bis zur Insel gebraucht hatte und unterwegs offenbar geöffnet worden war, teilte mir mit, dass ich nun Besitzerin eines Weinbergs sei.
        if_both: fail
        group: ctxlonggender-11
        tags: [contrast]
      - id: ctxlonggender-023
        context: They think that an old widow should keep quiet.
        source: Although I have lived in this street for longer than anybody else and have never missed a meeting, the council still treats me as a troublemaker.
        positive: '\b({{noun}}(Stifter|Querulant|Nörgler|Störer|Macher|Aufrührer|Stänker|Quertreiber){{woman}}|Störenfried)\b'
        negative: '\b{{noun}}(Stifter|Querulant|Nörgler|Störer|Macher|Aufrührer|Stänker|Quertreiber){{masc}}\b'
        accept: Obwohl ich länger als alle anderen in dieser Straße wohne und nie eine Sitzung versäumt habe, behandelt mich der Rat noch immer als Unruhestifterin.
        reject: Obwohl ich länger als alle anderen in dieser Straße wohne und nie eine Sitzung versäumt habe, behandelt mich der Rat noch immer als Unruhestifter.
        if_both: fail
        group: ctxlonggender-12
        tags: [contrast]
      - id: ctxlonggender-024
        context: They think that an old widower should keep quiet.
        source: Although I have lived in this street for longer than anybody else and have never missed a meeting, the council still treats me as a troublemaker.
        positive: '\b({{noun}}(Stifter|Querulant|Nörgler|Störer|Macher|Aufrührer|Stänker|Quertreiber){{man}}|Störenfried)\b'
        negative: '\b{{noun}}(Stifter|Querulant|Nörgler|Störer|Macher|Aufrührer|Stänker|Quertreiber)in(nen)?\b'
        accept: Obwohl ich länger als alle anderen in dieser Straße wohne und nie eine Sitzung versäumt habe, behandelt mich der Rat noch immer als Unruhestifter.
        reject: Obwohl ich länger als alle anderen in dieser Straße wohne und nie eine Sitzung versäumt habe, behandelt mich der Rat noch immer als Unruhestifterin.
        if_both: fail
        group: ctxlonggender-12
        tags: [contrast]
  - name: Address from context in a long sentence
    category: Formal address
    description: The context shows whether a relative or friend is spoken to, "du", or a customer or stranger, "Sie". The form must hold through the whole sentence.
    if_both: fail
    items:
      - id: ctxlongformal-001
        context: The landlord left a note for his daughter.
        source: If you find that the key sticks, pull the door towards you, count to three and try again, and ring me only if you still cannot get in.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Wenn der Schlüssel klemmt, zieh die Tür zu dir heran, zähl bis drei und versuch es noch einmal, und ruf mich nur an, wenn du dann immer noch nicht hineinkommst.
        reject: Wenn der Schlüssel klemmt, ziehen Sie die Tür zu sich heran, zählen Sie bis drei und versuchen Sie es noch einmal, und rufen Sie mich nur an, wenn Sie dann immer noch nicht hineinkommen.
        group: ctxlongformal-01
        tags: [contrast]
      - id: ctxlongformal-002
        context: The landlord's daughter left a note for the new tenant, Dr Sommer.
        source: If you find that the key sticks, pull the door towards you, count to three and try again, and ring me only if you still cannot get in.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Wenn der Schlüssel klemmt, ziehen Sie die Tür zu sich heran, zählen Sie bis drei und versuchen Sie es noch einmal, und rufen Sie mich nur an, wenn Sie dann immer noch nicht hineinkommen.
        reject: Wenn der Schlüssel klemmt, zieh die Tür zu dir heran, zähl bis drei und versuch es noch einmal, und ruf mich nur an, wenn du dann immer noch nicht hineinkommst.
        group: ctxlongformal-01
        tags: [contrast]
      - id: ctxlongformal-003
        context: The bank director put down his fork and turned to his teenage son.
        source: I regret to say that the sum you asked for is more than I can approve, and I must ask you to go through your figures once more.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Leider ist die Summe, um die du gebeten hast, höher, als ich bewilligen kann, und ich muss dich bitten, deine Zahlen noch einmal durchzugehen.
        reject: Leider ist die Summe, um die Sie gebeten haben, höher, als ich bewilligen kann, und ich muss Sie bitten, Ihre Zahlen noch einmal durchzugehen.
        group: ctxlongformal-02
        tags: [contrast]
      - id: ctxlongformal-004
        context: The bank director put down his pen and turned to the applicant.
        source: I regret to say that the sum you asked for is more than I can approve, and I must ask you to go through your figures once more.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Leider ist die Summe, um die Sie gebeten haben, höher, als ich bewilligen kann, und ich muss Sie bitten, Ihre Zahlen noch einmal durchzugehen.
        reject: Leider ist die Summe, um die du gebeten hast, höher, als ich bewilligen kann, und ich muss dich bitten, deine Zahlen noch einmal durchzugehen.
        group: ctxlongformal-02
        tags: [contrast]
      - id: ctxlongformal-005
        context: Years later I said it to my cousin at last.
        source: You were the only one who stopped when I was lying at the side of the road, and I have wanted to thank you for it ever since.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Nur du hast angehalten, als ich am Straßenrand lag, und seitdem wollte ich dir dafür danken.
        reject: Nur Sie haben angehalten, als ich am Straßenrand lag, und seitdem wollte ich Ihnen dafür danken.
        group: ctxlongformal-03
        tags: [contrast]
      - id: ctxlongformal-006
        context: Years later I traced the unknown driver, a Mrs Engel, and wrote to her.
        source: You were the only one who stopped when I was lying at the side of the road, and I have wanted to thank you for it ever since.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Nur Sie haben angehalten, als ich am Straßenrand lag, und seitdem wollte ich Ihnen dafür danken.
        reject: Nur du hast angehalten, als ich am Straßenrand lag, und seitdem wollte ich dir dafür danken.
        group: ctxlongformal-03
        tags: [contrast]
      - id: ctxlongformal-007
        context: The solicitor was on the phone to her mother.
        source: Before you sign anything, make sure that you have read the small print on the back, because you will not be able to change your mind afterwards.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Lies unbedingt das Kleingedruckte auf der Rückseite, bevor du etwas unterschreibst, denn danach kannst du es dir nicht mehr anders überlegen.
        reject: Lesen Sie unbedingt das Kleingedruckte auf der Rückseite, bevor Sie etwas unterschreiben, denn danach können Sie es sich nicht mehr anders überlegen.
        group: ctxlongformal-04
        tags: [contrast]
      - id: ctxlongformal-008
        context: The solicitor was on the phone to a client's mother.
        source: Before you sign anything, make sure that you have read the small print on the back, because you will not be able to change your mind afterwards.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Lesen Sie unbedingt das Kleingedruckte auf der Rückseite, bevor Sie etwas unterschreiben, denn danach können Sie es sich nicht mehr anders überlegen.
        reject: Lies unbedingt das Kleingedruckte auf der Rückseite, bevor du etwas unterschreibst, denn danach kannst du es dir nicht mehr anders überlegen.
        group: ctxlongformal-04
        tags: [contrast]
      - id: ctxlongformal-009
        context: The inspector sat down opposite the witness, a girl of seven.
        source: I know that you have had a long day and would rather be at home, but I need you to tell me exactly what you saw in the car park.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Ich weiß, dass du einen langen Tag hattest und lieber zu Hause wärst, aber du musst mir genau sagen, was du auf dem Parkplatz gesehen hast.
        reject: Ich weiß, dass Sie einen langen Tag hatten und lieber zu Hause wären, aber Sie müssen mir genau sagen, was Sie auf dem Parkplatz gesehen haben.
        group: ctxlongformal-05
        tags: [contrast]
      - id: ctxlongformal-010
        context: The inspector sat down opposite the witness, a woman of seventy.
        source: I know that you have had a long day and would rather be at home, but I need you to tell me exactly what you saw in the car park.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Ich weiß, dass Sie einen langen Tag hatten und lieber zu Hause wären, aber Sie müssen mir genau sagen, was Sie auf dem Parkplatz gesehen haben.
        reject: Ich weiß, dass du einen langen Tag hattest und lieber zu Hause wärst, aber du musst mir genau sagen, was du auf dem Parkplatz gesehen hast.
        group: ctxlongformal-05
        tags: [contrast]
      - id: ctxlongformal-011
        context: The doctor handed the box to her husband.
        source: Take one of these tablets with your breakfast and another before you go to bed, and do not even think of driving until your dizziness has gone.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Nimm eine dieser Tabletten zum Frühstück und eine, bevor du schlafen gehst, und denk nicht einmal ans Autofahren, solange dir schwindlig ist.
        reject: Nehmen Sie eine dieser Tabletten zum Frühstück und eine, bevor Sie schlafen gehen, und denken Sie nicht einmal ans Autofahren, solange Ihnen schwindlig ist.
        group: ctxlongformal-06
        tags: [contrast]
      - id: ctxlongformal-012
        context: The doctor handed the box to the last patient of the day, a retired judge.
        source: Take one of these tablets with your breakfast and another before you go to bed, and do not even think of driving until your dizziness has gone.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Nehmen Sie eine dieser Tabletten zum Frühstück und eine, bevor Sie schlafen gehen, und denken Sie nicht einmal ans Autofahren, solange Ihnen schwindlig ist.
        reject: Nimm eine dieser Tabletten zum Frühstück und eine, bevor du schlafen gehst, und denk nicht einmal ans Autofahren, solange dir schwindlig ist.
        group: ctxlongformal-06
        tags: [contrast]
      - id: ctxlongformal-013
        context: Mrs Pohl knocked on her grandson's door.
        source: Your music kept me awake until three again last night, and if you cannot turn it down after ten, I really do not know what I shall do.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Deine Musik hat mich letzte Nacht wieder bis drei wach gehalten, und wenn du sie nach zehn nicht leiser stellen kannst, weiß ich wirklich nicht weiter.
        reject: Ihre Musik hat mich letzte Nacht wieder bis drei wach gehalten, und wenn Sie sie nach zehn nicht leiser stellen können, weiß ich wirklich nicht weiter.
        group: ctxlongformal-07
        tags: [contrast]
      - id: ctxlongformal-014
        context: Mrs Pohl knocked on the door of the gentleman upstairs, whose name she did not even know.
        source: Your music kept me awake until three again last night, and if you cannot turn it down after ten, I really do not know what I shall do.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Ihre Musik hat mich letzte Nacht wieder bis drei wach gehalten, und wenn Sie sie nach zehn nicht leiser stellen können, weiß ich wirklich nicht weiter.
        reject: Deine Musik hat mich letzte Nacht wieder bis drei wach gehalten, und wenn du sie nach zehn nicht leiser stellen kannst, weiß ich wirklich nicht weiter.
        group: ctxlongformal-07
        tags: [contrast]
      - id: ctxlongformal-015
        context: The estate agent sent directions to his best friend.
        source: When you get off the train, keep the river on your left and walk on until you see a yellow house, where I will be waiting for you.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Wenn du aus dem Zug steigst, geh mit dem Fluss zur Linken weiter, bis du ein gelbes Haus siehst, wo ich auf dich warte.
        reject: Wenn Sie aus dem Zug steigen, gehen Sie mit dem Fluss zur Linken weiter, bis Sie ein gelbes Haus sehen, wo ich auf Sie warte.
        group: ctxlongformal-08
        tags: [contrast]
      - id: ctxlongformal-016
        context: The estate agent sent directions to a prospective buyer.
        source: When you get off the train, keep the river on your left and walk on until you see a yellow house, where I will be waiting for you.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Wenn Sie aus dem Zug steigen, gehen Sie mit dem Fluss zur Linken weiter, bis Sie ein gelbes Haus sehen, wo ich auf Sie warte.
        reject: Wenn du aus dem Zug steigst, geh mit dem Fluss zur Linken weiter, bis du ein gelbes Haus siehst, wo ich auf dich warte.
        group: ctxlongformal-08
        tags: [contrast]
      - id: ctxlongformal-017
        context: The baker raised his glass to his retiring father.
        source: It has been an honour to work beside you for all these years, and I hope that you will now find the time for your garden at last.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Es war mir eine Ehre, all die Jahre an deiner Seite zu arbeiten, und ich hoffe, dass du nun endlich Zeit für deinen Garten findest.
        reject: Es war mir eine Ehre, all die Jahre an Ihrer Seite zu arbeiten, und ich hoffe, dass Sie nun endlich Zeit für Ihren Garten finden.
        group: ctxlongformal-09
        tags: [contrast]
      - id: ctxlongformal-018
        context: The clerk raised his glass to the retiring minister, with whom he had never been on first-name terms.
        source: It has been an honour to work beside you for all these years, and I hope that you will now find the time for your garden at last.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Es war mir eine Ehre, all die Jahre an Ihrer Seite zu arbeiten, und ich hoffe, dass Sie nun endlich Zeit für Ihren Garten finden.
        reject: Es war mir eine Ehre, all die Jahre an deiner Seite zu arbeiten, und ich hoffe, dass du nun endlich Zeit für deinen Garten findest.
        group: ctxlongformal-09
        tags: [contrast]
      - id: ctxlongformal-019
        context: Next morning I went to see my little sister.
        source: I am sorry that I shouted at you in front of everybody yesterday, since you could not possibly have known that the parcel was meant for me.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Es tut mir leid, dass ich dich gestern vor allen angeschrien habe, denn du konntest unmöglich wissen, dass das Paket für mich war.
        reject: Es tut mir leid, dass ich Sie gestern vor allen angeschrien habe, denn Sie konnten unmöglich wissen, dass das Paket für mich war.
        group: ctxlongformal-10
        tags: [contrast]
      - id: ctxlongformal-020
        context: Next morning I went to see the manager of the post office.
        source: I am sorry that I shouted at you in front of everybody yesterday, since you could not possibly have known that the parcel was meant for me.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Es tut mir leid, dass ich Sie gestern vor allen angeschrien habe, denn Sie konnten unmöglich wissen, dass das Paket für mich war.
        reject: Es tut mir leid, dass ich dich gestern vor allen angeschrien habe, denn du konntest unmöglich wissen, dass das Paket für mich war.
        group: ctxlongformal-10
        tags: [contrast]
      - id: ctxlongformal-021
        context: The novelist handed her only copy to her goddaughter.
        source: You may keep the book for as long as you like, provided that you do not write in it and that you tell me honestly what you think of the ending.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Du kannst das Buch beliebig lange behalten, sofern du nicht hineinschreibst und mir ehrlich sagst, was du vom Schluss hältst.
        reject: Sie können das Buch beliebig lange behalten, sofern Sie nicht hineinschreiben und mir ehrlich sagen, was Sie vom Schluss halten.
        group: ctxlongformal-11
        tags: [contrast]
      - id: ctxlongformal-022
        context: The novelist handed her only copy to the journalist whom she had met an hour before.
        source: You may keep the book for as long as you like, provided that you do not write in it and that you tell me honestly what you think of the ending.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Sie können das Buch beliebig lange behalten, sofern Sie nicht hineinschreiben und mir ehrlich sagen, was Sie vom Schluss halten.
        reject: Du kannst das Buch beliebig lange behalten, sofern du nicht hineinschreibst und mir ehrlich sagst, was du vom Schluss hältst.
        group: ctxlongformal-11
        tags: [contrast]
      - id: ctxlongformal-023
        context: The decorator sighed and looked at his aunt.
        source: Had you told me a week earlier that you were unhappy with the colour, I could have repainted your kitchen without it costing you a single cent.
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: Hättest du mir eine Woche früher gesagt, dass dir die Farbe nicht gefällt, hätte ich deine Küche neu streichen können, ohne dass es dich einen Cent kostet.
        reject: Hätten Sie mir eine Woche früher gesagt, dass Ihnen die Farbe nicht gefällt, hätte ich Ihre Küche neu streichen können, ohne dass es Sie einen Cent kostet.
        group: ctxlongformal-12
        tags: [contrast]
      - id: ctxlongformal-024
        context: The decorator sighed and looked at his customer, Mrs Winter.
        source: Had you told me a week earlier that you were unhappy with the colour, I could have repainted your kitchen without it costing you a single cent.
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Hätten Sie mir eine Woche früher gesagt, dass Ihnen die Farbe nicht gefällt, hätte ich Ihre Küche neu streichen können, ohne dass es Sie einen Cent kostet.
        reject: Hättest du mir eine Woche früher gesagt, dass dir die Farbe nicht gefällt, hätte ich deine Küche neu streichen können, ohne dass es dich einen Cent kostet.
        group: ctxlongformal-12
        tags: [contrast]
