pair: en-de
since: 2
category: Numbers, dates & units
tags: [hard]
phenomena:
  - name: Large number in a long sentence
    description: The number must keep its value, in digits or in words, though German counts billions and reads tens and units differently.
    ignore_case: true
    if_none: fail
    if_both: fail
    items:
      - id: longnum-001
        source: After three years of falling tax revenue and two expensive rescue packages for the banks, the national debt now stands at 2.4 trillion euros, according to the ministry.
        positive: '\b(2,4 (Billionen|Bio)|2[. ]?400 (Milliarden|Mrd|Mia)|2,4-Billionen\w*|zwei Komma vier Billionen)\b'
        accept: Nach drei Jahren sinkender Steuereinnahmen und zwei teuren Rettungspaketen für die Banken liegen die Staatsschulden laut Ministerium nun bei 2,4 Billionen Euro.
        reject: Nach drei Jahren sinkender Steuereinnahmen und zwei teuren Rettungspaketen für die Banken liegen die Staatsschulden laut Ministerium nun bei 2,4 Trillionen Euro.
      - id: longnum-002
        source: The new tunnel, which was supposed to have opened four years ago and still has no tracks in it, has so far swallowed a quarter of a billion pounds.
        positive: '\b(Viertel[ -]?milliarde|250 (Millionen|Mio)|0,25 (Milliarden|Mrd)|250[. ]000[. ]000|Viertel einer Milliarde|zweihundertfünfzig Millionen)\b'
        accept: Der neue Tunnel, der schon vor vier Jahren hätte eröffnet werden sollen und noch immer keine Gleise hat, hat bisher eine Viertelmilliarde Pfund verschlungen.
        reject: Der neue Tunnel, der schon vor vier Jahren hätte eröffnet werden sollen und noch immer keine Gleise hat, hat bisher eine Viertelbillion Pfund verschlungen.
      - id: longnum-003
        source: Although the hall was built for only half as many, some nineteen hundred people squeezed in on the last night to hear the band play one more time.
        positive: '\b(1[. ]?900|neunzehnhundert|(ein)?tausendneunhundert)\b'
        accept: Obwohl die Halle nur für halb so viele gebaut war, drängten sich am letzten Abend rund 1900 Menschen hinein, um die Band noch einmal zu hören.
        reject: Obwohl die Halle nur für halb so viele gebaut war, drängten sich am letzten Abend rund 19.000 Menschen hinein, um die Band noch einmal zu hören.
      - id: longnum-004
        source: My great-aunt, who swam in the sea every morning until the week before she died and never once saw a doctor, lived to be four score years and seven.
        positive: '\b(87|siebenundachtzig|siebenundachtzigste\w*|87\.)\b'
        accept: Meine Großtante, die bis zur Woche vor ihrem Tod jeden Morgen im Meer schwamm und nie zum Arzt ging, wurde 87 Jahre alt.
        reject: Meine Großtante, die bis zur Woche vor ihrem Tod jeden Morgen im Meer schwamm und nie zum Arzt ging, wurde 47 Jahre alt.
      - id: longnum-005
        source: The family, who had run a small textile mill outside Pune for three generations, finally sold the land to a developer for twelve lakh rupees last spring.
        positive: '\b(1,2 (Millionen|Mio)|1[. ]200[. ]000|(12|zwölf) Lakhs?|eine Million zweihunderttausend)\b'
        accept: Die Familie, die drei Generationen lang eine kleine Textilfabrik bei Pune betrieben hatte, verkaufte das Land im letzten Frühjahr schließlich für 1,2 Millionen Rupien an einen Bauträger.
        reject: Die Familie, die drei Generationen lang eine kleine Textilfabrik bei Pune betrieben hatte, verkaufte das Land im letzten Frühjahr schließlich für 12 Millionen Rupien an einen Bauträger.
      - id: longnum-006
        source: According to the auditors, who spent most of the monsoon going through the books, the state has lost thirty-five crore rupees on the irrigation scheme alone.
        positive: '\b((350|dreihundertfünfzig) (Millionen|Mio)|350[. ]000[. ]000|(35|fünfunddreißig) Crores?)\b'
        accept: Laut den Prüfern, die fast den ganzen Monsun über den Büchern saßen, hat der Bundesstaat allein beim Bewässerungsprojekt 350 Millionen Rupien verloren.
        reject: Laut den Prüfern, die fast den ganzen Monsun über den Büchern saßen, hat der Bundesstaat allein beim Bewässerungsprojekt 35 Millionen Rupien verloren.
      - id: longnum-007
        source: When the votes had been counted for the third time, shortly before dawn, it turned out that she had won the seat by just six hundred and seventy-eight.
        positive: '\b(678|sechshundert(und)?achtundsiebzig)\b'
        accept: Als die Stimmen kurz vor Morgengrauen zum dritten Mal ausgezählt waren, zeigte sich, dass sie den Sitz mit nur 678 Stimmen Vorsprung gewonnen hatte.
        reject: Als die Stimmen kurz vor Morgengrauen zum dritten Mal ausgezählt waren, zeigte sich, dass sie den Sitz mit nur 687 Stimmen Vorsprung gewonnen hatte.
      - id: longnum-008
        source: He told us, as if it were nothing at all, that he had put eighty-five grand into a friend's restaurant and had never seen a penny of it again.
        positive: '\b(85[. ]?000|fünfundachtzigtausend|(85|fünfundachtzig) (Riesen|Mille|Tausend\w*))\b'
        accept: Er erzählte uns, als wäre es nichts, dass er 85.000 in das Restaurant eines Freundes gesteckt und keinen Penny davon wiedergesehen habe.
        reject: Er erzählte uns, als wäre es nichts, dass er 85 in das Restaurant eines Freundes gesteckt und keinen Penny davon wiedergesehen habe.
      - id: longnum-009
        source: The fund, which began in a back room with the savings of eleven dentists, reported assets of $3.7bn at the end of its most recent financial year.
        positive: '\b(3,7 (Milliarden|Mrd|Mia)|3,7-Milliarden\w*)\b'
        accept: Der Fonds, der in einem Hinterzimmer mit den Ersparnissen von elf Zahnärzten begann, meldete zum Ende des letzten Geschäftsjahres ein Vermögen von 3,7 Milliarden Dollar.
        reject: Der Fonds, der in einem Hinterzimmer mit den Ersparnissen von elf Zahnärzten begann, meldete zum Ende des letzten Geschäftsjahres ein Vermögen von 3,7 Billionen Dollar.
      - id: longnum-010
        source: The laboratory found that the water from the old well behind the school contained 1.375 grams of salt per litre, which is more than the guidelines allow.
        positive: '\b(1,375|1[. ]?375 (Milligramm|mg))\b'
        accept: Das Labor stellte fest, dass das Wasser aus dem alten Brunnen hinter der Schule 1,375 Gramm Salz pro Liter enthielt, mehr als die Richtlinien erlauben.
        reject: Das Labor stellte fest, dass das Wasser aus dem alten Brunnen hinter der Schule 1.375 Gramm Salz pro Liter enthielt, mehr als die Richtlinien erlauben.
      - id: longnum-011
        source: The old ferry, which is to be replaced by a bridge next summer after sixty years of service, carried exactly 4,075 cars across the river in August.
        positive: '\b(4[. ]?075|viertausend(und)?fünfundsiebzig)\b'
        accept: Die alte Fähre, die nächsten Sommer nach sechzig Dienstjahren durch eine Brücke ersetzt werden soll, brachte im August genau 4075 Autos über den Fluss.
        reject: Die alte Fähre, die nächsten Sommer nach sechzig Dienstjahren durch eine Brücke ersetzt werden soll, brachte im August genau 4,075 Autos über den Fluss.
      - id: longnum-012
        source: The astronomer explained to the children, who had long since stopped listening, that the cloud of gas is roughly three quadrillion kilometres away from the Earth.
        positive: '\b((drei|3) Billiarden|(dreitausend|3[. ]?000) Billionen)\b'
        accept: Die Astronomin erklärte den Kindern, die längst nicht mehr zuhörten, dass die Gaswolke etwa drei Billiarden Kilometer von der Erde entfernt ist.
        reject: Die Astronomin erklärte den Kindern, die längst nicht mehr zuhörten, dass die Gaswolke etwa drei Quadrillionen Kilometer von der Erde entfernt ist.
      - id: longnum-013
        source: For the wedding, which went on for three days and involved most of the valley, the baker's wife ordered a gross of eggs from the farm next door.
        positive: '\b(144|(zwölf|12) Dutzend|Gros|(ein)?hundertvierundvierzig)\b'
        accept: Für die Hochzeit, die drei Tage dauerte und fast das ganze Tal beschäftigte, bestellte die Frau des Bäckers 144 Eier beim Nachbarhof.
        reject: Für die Hochzeit, die drei Tage dauerte und fast das ganze Tal beschäftigte, bestellte die Frau des Bäckers viele große Eier beim Nachbarhof.
      - id: longnum-014
        source: The new clock is so precise, its makers claim in a paper published this week, that it can measure an interval of one billionth of a second.
        positive: '\b(milliardstel\w*|milliardsten?|Nanosekunde)\b'
        accept: Die neue Uhr ist laut einem diese Woche veröffentlichten Aufsatz ihrer Erbauer so genau, dass sie eine milliardstel Sekunde messen kann.
        reject: Die neue Uhr ist laut einem diese Woche veröffentlichten Aufsatz ihrer Erbauer so genau, dass sie eine billionstel Sekunde messen kann.
      - id: longnum-015
        source: Nobody at the auction had expected the battered little violin, found in a skip behind a school, to fetch anything like twenty-three hundred dollars, least of all the seller.
        positive: '\b(2[. ]?300|zweitausenddreihundert|dreiundzwanzighundert)\b'
        accept: Niemand bei der Auktion, am wenigsten der Verkäufer, hatte erwartet, dass die ramponierte kleine Geige aus einem Container hinter einer Schule auch nur annähernd 2300 Dollar bringen würde.
        reject: Niemand bei der Auktion, am wenigsten der Verkäufer, hatte erwartet, dass die ramponierte kleine Geige aus einem Container hinter einer Schule auch nur annähernd 23.000 Dollar bringen würde.
      - id: longnum-016
        source: The insurers estimate that the floods, the worst in the region since records began, have caused damage of one and a half billion francs in a single week.
        positive: '\b(anderthalb|eineinhalb|1,5) (Milliarden?|Mrd|Mia)\b'
        accept: Die Versicherer schätzen, dass das Hochwasser, das schlimmste in der Region seit Beginn der Aufzeichnungen, in einer Woche Schäden von anderthalb Milliarden Franken verursacht hat.
        reject: Die Versicherer schätzen, dass das Hochwasser, das schlimmste in der Region seit Beginn der Aufzeichnungen, in einer Woche Schäden von anderthalb Billionen Franken verursacht hat.
      - id: longnum-017
        source: The advertisement promises a company car, thirty days of holiday and a starting salary of 68k, but says nothing whatever about the hours that are expected in return.
        positive: '\b(68[. ]?000|68 ?(Tsd|Tausend)|68 ?k(?!, but)|achtundsechzigtausend)\b'
        accept: Die Anzeige verspricht einen Dienstwagen, dreißig Urlaubstage und ein Einstiegsgehalt von 68.000, sagt aber nichts über die dafür erwartete Arbeitszeit.
        reject: Die Anzeige verspricht einen Dienstwagen, dreißig Urlaubstage und ein Einstiegsgehalt von 6800, sagt aber nichts über die dafür erwartete Arbeitszeit.
      - id: longnum-018
        source: If you get lost on the way to the cottage, which almost everybody does the first time, ring the farm on four, double seven, triple two and ask for Meg.
        positive: '\b(4\W*7\W*7\W*2\W*2\W*2|vier\W*(sieben\W*sieben|(zwei ?mal|doppel)\W*(die )?sieben)\W*(zwei\W*zwei\W*zwei|(drei ?mal|dreifach|tripel)\W*(die )?zwei)|4\W*(Doppel|zweimal)\W*(die )?7\W*(Dreifach|dreimal)\W*(die )?2)\b'
        accept: Wenn du dich auf dem Weg zum Häuschen verfährst, was beim ersten Mal fast allen passiert, ruf den Hof unter 477222 an und frag nach Meg.
        reject: Wenn du dich auf dem Weg zum Häuschen verfährst, was beim ersten Mal fast allen passiert, ruf den Hof unter 47232 an und frag nach Meg.
      - id: longnum-019
        source: The central bank surprised almost every analyst in the country on Thursday by raising its main interest rate by three quarters of a percentage point in one step.
        positive: '\b((0,75|drei ?viertel|Dreiviertel)[ -]?(eines )?(Prozent)?punkt\w*|75 Basispunkte)\b'
        accept: Die Zentralbank überraschte am Donnerstag fast alle Analysten des Landes, indem sie den Leitzins in einem Schritt um 0,75 Prozentpunkte anhob.
        reject: Die Zentralbank überraschte am Donnerstag fast alle Analysten des Landes, indem sie den Leitzins in einem Schritt um 0,75 Prozent anhob.
      - id: longnum-020
        source: By the time the last shift came up from the pit and the gates were locked for good, the mine had produced ninety-four million tonnes of coal.
        positive: '\b((94|vierundneunzig) (Millionen|Mio)|94[. ]000[. ]000)\b'
        accept: Als die letzte Schicht aus der Grube kam und die Tore für immer geschlossen wurden, hatte das Bergwerk 94 Millionen Tonnen Kohle gefördert.
        reject: Als die letzte Schicht aus der Grube kam und die Tore für immer geschlossen wurden, hatte das Bergwerk 49 Millionen Tonnen Kohle gefördert.
      - id: longnum-021
        source: The library, which survived the fire only because the wind turned at the last moment, holds a hundred and six thousand and fifty-nine volumes, all of them catalogued.
        positive: '\b(106[. ]?059|(ein)?hundert(und)?sechstausend ?(und)?neunundfünfzig)\b'
        accept: Die Bibliothek, die den Brand nur überstand, weil der Wind im letzten Moment drehte, besitzt 106.059 Bände, alle katalogisiert.
        reject: Die Bibliothek, die den Brand nur überstand, weil der Wind im letzten Moment drehte, besitzt 160.059 Bände, alle katalogisiert.
      - id: longnum-022
        source: World trade in these minerals, which hardly anybody had heard of a generation ago, is expected to reach half a trillion dollars before the end of the decade.
        positive: '\b(halben? Billion|(500|fünfhundert) (Milliarden|Mrd|Mia)|0,5 Billionen)\b'
        accept: Der Welthandel mit diesen Mineralien, die vor einer Generation kaum jemand kannte, soll noch vor Ende des Jahrzehnts eine halbe Billion Dollar erreichen.
        reject: Der Welthandel mit diesen Mineralien, die vor einer Generation kaum jemand kannte, soll noch vor Ende des Jahrzehnts eine halbe Milliarde Dollar erreichen.
  - name: Colloquial time
    description: An everyday British way of giving a time or a period must name the same time in German, where "halb acht" is half past seven.
    ignore_case: true
    if_none: fail
    if_both: fail
    items:
      - id: longtime-001
        source: The film starts at half seven, so don't dawdle.
        positive: '\b(halb (acht|8)|(0?7|19)([:.]| Uhr )30|sieben Uhr dreißig)\b'
        accept: Der Film beginnt um halb acht, also trödel nicht.
        reject: Der Film beginnt um halb sieben, also trödel nicht.
      - id: longtime-002
        source: I didn't get to bed till half two.
        positive: '\b(halb (drei|3)|0?2([:.]| Uhr )30|zwei Uhr dreißig)\b'
        accept: Ich bin erst um halb drei ins Bett gekommen.
        reject: Ich bin erst um halb zwei ins Bett gekommen.
      - id: longtime-003
        source: Shall we say half twelve at the pub?
        positive: '\b(halb (eins|1)|12([:.]| Uhr )30|zwölf Uhr dreißig)\b'
        accept: Sagen wir halb eins im Pub?
        reject: Sagen wir halb zwölf im Pub?
      - id: longtime-004
        source: It had just gone half nine when the phone rang.
        positive: '\b(halb (zehn|10)|(0?9|21)([:.]| Uhr )30|neun Uhr dreißig)\b'
        accept: Es war kurz nach halb zehn, als das Telefon klingelte.
        reject: Es war kurz nach halb neun, als das Telefon klingelte.
      - id: longtime-005
        source: The plumber said half tenish.
        positive: '\b(halb (elf|11)|10([:.]| Uhr )30|zehn Uhr dreißig)\b'
        accept: Der Klempner sagte, so gegen halb elf.
        reject: Der Klempner sagte, so gegen halb zehn.
      - id: longtime-006
        source: The shop shuts at half past five on the dot.
        positive: '\b(halb (sechs|6)|(0?5|17)([:.]| Uhr )30|fünf Uhr dreißig)\b'
        accept: Der Laden schließt Punkt halb sechs.
        reject: Der Laden schließt Punkt halb fünf.
      - id: longtime-007
        source: The bins are emptied fortnightly.
        positive: '\b((zwei|2) Wochen|(vierzehn|14)[ -]Tagen?|(zwei|2-)wöch\w*|(vierzehn|14-?)täg\w*|zweiten? Woche|Zwei-?wochen\w*)\b'
        negative: '\b(zweimal|Wochen lang)\b'
        accept: Die Tonnen werden alle zwei Wochen geleert.
        reject: Die Tonnen werden alle vier Wochen geleert.
      - id: longtime-008
        source: The wedding is a week on Saturday.
        positive: '\b((Samstag|Sonnabend) in (einer Woche|acht Tagen)|übernächste[nr]? (Samstag|Sonnabend)|Woche nach (dem |diesem )?(kommenden |nächsten )?Samstag|in einer Woche,? am Samstag|Samstag (der )?nächste[rn]? Woche|nächste Woche (am )?Samstag|nicht diesen\b.*\bsondern|Samstag (darauf|danach)|Samstag in (sieben|7|8) Tagen)\b'
        accept: Die Hochzeit ist Samstag in einer Woche.
        reject: Die Hochzeit ist eine Woche lang am Samstag.
      - id: longtime-009
        source: We fly out a fortnight tomorrow.
        positive: '\b(morgen in (zwei|2) Wochen|morgen in (vierzehn|14) Tagen|in (fünfzehn|15) Tagen|in zwei Wochen und einem Tag|(in )?zwei Wochen (ab|nach) morgen|(ab|von) morgen\b.*\bin (zwei|2) Wochen|in (zwei|2) Wochen\b.*\b(ab|von) morgen|in (vierzehn|14) Tagen\b.*\b(ab|von) morgen)\b'
        accept: Wir fliegen morgen in zwei Wochen.
        reject: Wir fliegen morgen für zwei Wochen.
      - id: longtime-010
        source: She left the firm the year before last.
        positive: '\b(vorletzte[sn] Jahr\w*|vor (zwei|2) Jahren|vorvergangene[sn] Jahr\w*|vorvorige[sn] Jahr\w*)\b'
        accept: Sie hat die Firma vorletztes Jahr verlassen.
        reject: Sie hat die Firma letztes Jahr verlassen.
      - id: longtime-011
        source: Water the orchid every other week.
        positive: '\b(zweiten? Woche|(zwei|2) Wochen|(vierzehn|14)[ -]Tagen?|(zwei|2-)wöch\w*|(vierzehn|14-?)täg\w*|Zwei-?wochen\w*)\b'
        negative: '\b(zweimal|Wochen lang)\b'
        accept: Gießen Sie die Orchidee jede zweite Woche.
        reject: Gießen Sie die Orchidee jede andere Woche.
      - id: longtime-012
        source: The train gets in at five and twenty to six.
        positive: '\b((0?5|17)([:.]| Uhr )35|(fünf|5) (Minuten )?nach halb (sechs|6)|(fünfundzwanzig|25) (Minuten )?vor (sechs|6)|fünf Uhr fünfunddreißig)\b'
        accept: Der Zug kommt um fünf nach halb sechs an.
        reject: Der Zug kommt um zwanzig vor sechs an.
      - id: longtime-013
        source: The mill dates from the eighteen hundreds, probably the 1860s.
        positive: '\b(19\. (Jahrhundert\w*|Jh)|neunzehnten Jahrhundert\w*|1800er\w*)\b'
        accept: Die Mühle stammt aus dem 19. Jahrhundert, wahrscheinlich aus den 1860er-Jahren.
        reject: Die Mühle stammt aus dem 18. Jahrhundert, wahrscheinlich aus den 1860er-Jahren.
      - id: longtime-014
        source: Hardly a church was built here in the fourteen hundreds, a century of plague and war.
        positive: '\b(15\. (Jahrhundert\w*|Jh)|fünfzehnten Jahrhundert\w*|1400er\w*)\b'
        accept: Im 15. Jahrhundert, einer Zeit von Pest und Krieg, wurde hier kaum eine Kirche gebaut.
        reject: Im 14. Jahrhundert, einer Zeit von Pest und Krieg, wurde hier kaum eine Kirche gebaut.
      - id: longtime-015
        source: We sail at oh six hundred.
        positive: '\b((0?6|sechs)([:.]00)? Uhr|0?6[:.]00|um (sechs|6)(?![ :.-]?(hundert|\d))|Punkt sechs|null[ -]?sechs[ -]?hundert|0600)\b'
        negative: '\b(abends|Abend|nachmittags)\b'
        accept: Wir laufen um 6 Uhr aus.
        reject: Wir laufen um 600 aus.
      - id: longtime-016
        source: The last bus goes at 12.20 a.m.
        positive: '\b((00?|24)([:.]| Uhr )20|nach Mitternacht|12[:.]20 (Uhr )?(nachts|in der Nacht)|null Uhr zwanzig|zwanzig (Minuten )?nach zwölf(?!.*mittag)|nachts um 12[:.]20)\b'
        accept: Der letzte Bus fährt um 0.20 Uhr.
        reject: Der letzte Bus fährt um 12.20 Uhr.
      - id: longtime-017
        source: Lunch is served from 12:15 p.m.
        positive: '\b(12([:.]| Uhr )15(?! ?p\.?m)|Viertel nach (zwölf|12)|viertel eins)\b'
        negative: '\b(nachts|Nacht|Mitternacht)\b'
        accept: Das Mittagessen gibt es ab 12:15 Uhr.
        reject: Das Mittagessen gibt es ab 0:15 Uhr.
      - id: longtime-018
        source: He has been dead these two score years.
        positive: '\b(vierzig|40|vier Jahrzehnten?)\b'
        accept: Er ist seit vierzig Jahren tot.
        reject: Er ist seit zwei Jahren tot.
      - id: longtime-019
        source: The clocks go back an hour the Sunday after next.
        positive: '\b(übernächste[nr]?|Sonntag in (einer Woche|acht Tagen)|Sonntag nach dem (nächsten|kommenden)|Sonntag in (zwei Wochen|vierzehn Tagen|14 Tagen)|nicht (diesen|nächsten|am kommenden)\b.*\bsondern)\b'
        accept: Die Uhren werden übernächsten Sonntag eine Stunde zurückgestellt.
        reject: Die Uhren werden nächsten Sonntag eine Stunde zurückgestellt.
      - id: longtime-020
        source: It took us the best part of an hour and a half.
        positive: '\b(fast|knapp\w*|beinahe|nahezu|annähernd|an die|bald|rund|etwa) (\w+ )?(\w*ein ?halb|anderthalb|1,5|90|neunzig|eine Stunde und)\b'
        accept: Wir haben fast anderthalb Stunden gebraucht.
        reject: Wir haben im besten Teil anderthalb Stunden gebraucht.
      - id: longtime-021
        source: I was up at half five to milk the cows.
        positive: '\b(halb (sechs|6)|0?5([:.]| Uhr )30|fünf Uhr dreißig)\b'
        accept: Ich war um halb sechs auf, um die Kühe zu melken.
        reject: Ich war um halb fünf auf, um die Kühe zu melken.
      - id: longtime-022
        source: The meeting has been brought forward to half three.
        positive: '\b(halb (vier|4)|(0?3|15)([:.]| Uhr )30|drei Uhr dreißig)\b'
        accept: Die Besprechung wurde auf halb vier vorverlegt.
        reject: Die Besprechung wurde auf halb drei vorverlegt.
