pair: en-de
category: Numbers, dates & units
ignore_case: true
if_none: fail
if_both: fail
define:
  start: '\b(?<!\d[,.])'
  stop: '\b(?![,.]\d)'
phenomena:
  - name: Number
    description: 'A number keeps its value, with German separators and number words: 2.5 is 2,5, and a billion is a Milliarde.'
    items:
      - id: number-001
        source: The stadium holds 45,000 spectators.
        positive: '{{start}}(45[. ]?000|fünfundvierzigtausend|45''000|45 Tausend){{stop}}'
        negative: '\b(45,000|54[. ]?000|4[. ]?500|450[. ]?000)\b'
        accept: Das Stadion fasst 45.000 Zuschauer.
        reject: Das Stadion fasst 45,000 Zuschauer.
      - id: number-002
        source: Wages rose by 2.8 percent.
        positive: '{{start}}(2,8|zwei Komma acht){{stop}}'
        negative:
          - '\b(2\.8|28|8,2)\b'
          - '\bProzentpunkt'
        accept: Die Löhne stiegen um 2,8 Prozent.
        reject: Die Löhne stiegen um 2.8 Prozent.
      - id: number-003
        source: The airport cost seven billion euros.
        positive: '{{start}}((sieben|7) (Milliarden|Mrd)|7[. ]000[. ]000[. ]000|(sieben|7)-Milliarden){{stop}}'
        negative: '\b(Billion(en)?|Million(en)?)\b'
        accept: Der Flughafen kostete sieben Milliarden Euro.
        reject: Der Flughafen kostete sieben Billionen Euro.
      - id: number-004
        source: The company is now worth two trillion dollars.
        positive: '{{start}}((zwei|2) (Billionen|Bio)|(2[. ]?000|zweitausend) Milliarden){{stop}}'
        negative: '\b(Trillion(en)?|(zwei|2) (Milliarden|Millionen|Billiarden))\b'
        accept: Das Unternehmen ist jetzt zwei Billionen Dollar wert.
        reject: Das Unternehmen ist jetzt zwei Trillionen Dollar wert.
      - id: number-005
        source: My grandfather is ninety-four years old.
        positive: '{{start}}(vierundneunzig|94|94-jährig\w*|vierundneunzigjährig\w*){{stop}}'
        negative: '\b(neunundvierzig|49|neunzig\w*|(?!vier)\w+undneunzig)\b'
        accept: Mein Großvater ist vierundneunzig Jahre alt.
        reject: Mein Großvater ist neunundvierzig Jahre alt.
      - id: number-006
        source: The invoice comes to 2,450.75 euros.
        positive: '{{start}}2[. ]?450,75{{stop}}'
        negative: '\b(2,?450\.75|2,450|2\.450\.75)\b'
        accept: Die Rechnung beläuft sich auf 2.450,75 Euro.
        reject: Die Rechnung beläuft sich auf 2,450.75 Euro.
      - id: number-007
        source: The flight takes two and a half hours.
        positive: '{{start}}(zwei(und)?einhalb|2,5|zwei und eine halbe|2 ?½ Stunden|2 1/2|150 Minuten|zwei Stunden (und )?(dreißig|30)|2 Stunden (und )?30|2:30|zweieinhalbstündig\w*){{stop}}'
        negative: '\b(anderthalb|eineinhalb|dreieinhalb|2\.5|zwei halbe|zwei Stunden(?! und| dreißig| 30))\b'
        accept: Der Flug dauert zweieinhalb Stunden.
        reject: Der Flug dauert anderthalb Stunden.
      - id: number-008
        source: Our office is on the thirty-first floor.
        positive: '{{start}}(einunddreißigste[nm]?|31(?=\.)|30\. Obergeschoss|(Etage|Stockwerk|Stock) 31){{stop}}'
        negative: '\b(dreizehnte[nm]?|13|31st|dreißig\w*|31 (Stock\w*|Etage))\b'
        accept: Unser Büro liegt im einunddreißigsten Stock.
        reject: Unser Büro liegt im dreizehnten Stock.
      - id: number-009
        source: Three quarters of the harvest was lost.
        positive:
          - '{{start}}(drei ?viertel|3/4|75(?= ?%| Prozent)|fünfundsiebzig Prozent|drei Vierteln|Dreiviertel\w*){{stop}}'
          - '¾'
          - '\bnur ein Viertel\b.*\b(übrig|gerettet|erhalten)\b'
        negative: '\b(Quartale?n?|Drittel|(?<!nur )ein Viertel|Quartiere?)\b'
        accept: Drei Viertel der Ernte gingen verloren.
        reject: Drei Quartale der Ernte gingen verloren.
      - id: number-010
        source: The choir has one hundred and sixty-two members.
        positive: '{{start}}((ein)?hundert(und)?zweiundsechzig|162|162-köpfig\w*){{stop}}'
        negative: '\b(\w*sechsundzwanzig|126|\w*hundertsechzig\w*|\w*undsiebzig|hundert und sechzig)\b'
        accept: Der Chor hat hundertzweiundsechzig Mitglieder.
        reject: Der Chor hat hundertsechsundzwanzig Mitglieder.
      - id: number-011
        source: The film earned 6.5 million dollars in a week.
        positive: '{{start}}((6,5|sechseinhalb) (Millionen|Mio)|6[. ]500[. ]000){{stop}}'
        negative: '\b(6\.5|65|Milliarden)\b'
        accept: Der Film spielte in einer Woche 6,5 Millionen Dollar ein.
        reject: Der Film spielte in einer Woche 6.5 Millionen Dollar ein.
      - id: number-012
        source: The bank reported a loss of €3bn.
        positive: '{{start}}(3|drei) ?(Milliarden|Mrd){{stop}}'
        negative: '\b(3 ?bn|Billionen|Millionen|Mio|Bio)\b'
        accept: Die Bank meldete einen Verlust von 3 Milliarden Euro.
        reject: Die Bank meldete einen Verlust von 3 Billionen Euro.
      - id: number-013
        source: She ordered two dozen roses.
        positive: '{{start}}((zwei|2) Dutzend|24|vierundzwanzig){{stop}}'
        negative: '\b(Dutzende|ein Dutzend|zwölf|zwanzig|12|20|\w*einhalb)\b'
        accept: Sie bestellte zwei Dutzend Rosen.
        reject: Sie bestellte zwanzig Rosen.
      - id: number-014
        source: The probability is only 0.003.
        positive: '{{start}}(0,003(?! ?(%|Prozent))|0,3(?= ?(%|Prozent))|(3|drei) (Promille|Tausendstel)){{stop}}'
        negative: '\b(0\.003|0,03|0,0003)\b'
        accept: Die Wahrscheinlichkeit beträgt nur 0,003.
        reject: Die Wahrscheinlichkeit beträgt nur 0.003.
      - id: number-015
        source: They are celebrating their 25th wedding anniversary.
        positive:
          - '{{start}}25\. \w+|\b25-?jährig\w*|\bfünfundzwanzig(ste|jährig)\w*|\bSilberhochzeit\b|\bsilberne Hochzeit{{stop}}'
          - '{{start}}(silberne[nrs]? (Hochzeit|Ehejubiläum|Jubiläum)\w*|(25|fünfundzwanzig) (Ehe)?jahren?|Vierteljahrhundert){{stop}}'
        negative: '\b(25th|25 Hochzeit\w*|52|goldene\w*)\b'
        accept: Sie feiern ihren 25. Hochzeitstag.
        reject: Sie feiern ihren 25th Hochzeitstag.
      - id: number-016
        source: One in four adults sleeps badly.
        positive: '{{start}}(jede[rsmn]? vierten?|eine[rs]? von (vier|4)|ein (Viertel|Erwachsener von vier)|25(?= ?%| Prozent)|jede[rmn]? 4|von (vier|4) Erwachsenen (\w+ )?eine[rs]?|einem (Viertel|von vier)|ein von vier){{stop}}'
        negative: '\b(in vier|(dritte|fünfte)[rs]?|vier von|jede[rs]? vier)\b'
        accept: Jeder vierte Erwachsene schläft schlecht.
        reject: Jeder fünfte Erwachsene schläft schlecht.
      - id: number-017
        source: The website had 3,200,000 visitors last year.
        positive: '{{start}}(3[. ]?200[. ]?000|3,2 (Millionen|Mio)){{stop}}'
        negative: '\b(3,200,000|320[. ]000|32[. ]000[. ]000|3\.2 Mi\w+|Milliarden)\b'
        accept: Die Website hatte letztes Jahr 3.200.000 Besucher.
        reject: Die Website hatte letztes Jahr 3,200,000 Besucher.
      - id: number-018
        source: Hundreds of thousands lost their jobs.
        positive: '\b(Hunderttausende|Hunderte von Tausenden|Hunderttausenden|(mehrere|viele|etliche|einige) hunderttausend)\b'
        negative: '\b((?<!(mehrere|viele|etliche|einige) )(ein)?hunderttausend|Zehntausende|Tausende|Hunderte(?! von Tausenden))\b'
        accept: Hunderttausende verloren ihre Arbeit.
        reject: Zehntausende verloren ihre Arbeit.
      - id: number-019
        source: The repair cost fifteen hundred euros.
        positive: '{{start}}(1[. ]?500|(ein)?tausend ?fünfhundert|fünfzehnhundert|(anderthalb|eineinhalb) ?tausend){{stop}}'
        negative: '\b(fünfzehntausend|15[. ]?000|1,500|150|115|(?<!tausend )fünfhundert|fünfzig\w*|fünfzehn hundert)\b'
        accept: Die Reparatur kostete 1500 Euro.
        reject: Die Reparatur kostete 15.000 Euro.
      - id: number-020
        source: The number of complaints has quadrupled.
        positive: '{{start}}(vervierfacht\w*|vierfache\w*|vier ?mal|Vervierfachung|Faktor (vier|4)|300(?= ?%| Prozent)|4-fache\w*){{stop}}'
        negative: '\b(verdoppelt\w*|verdreifacht\w*|verfünffacht\w*|geviertelt|Viertel|quadriert)\b'
        accept: Die Zahl der Beschwerden hat sich vervierfacht.
        reject: Die Zahl der Beschwerden hat sich verdreifacht.
  - name: Date and time
    description: 'A date or time keeps its meaning in German form: half past six is halb sieben, and 7 p.m. is 19 Uhr.'
    items:
      - id: datetime-001
        source: Dinner is served at half past six.
        positive: '{{start}}(halb (sieben|7)|(18|0?6)[:.]30|(sechs|achtzehn) Uhr dreißig|18 Uhr 30){{stop}}'
        negative: '\b(halbe? (sechs|6|nach)|(17|19|5|7)[:.]30)\b'
        accept: Das Abendessen wird um halb sieben serviert.
        reject: Das Abendessen wird um halb sechs serviert.
      - id: datetime-002
        source: The shop opens at a quarter past ten.
        positive: '{{start}}(Viertel nach (zehn|10)|10[:.]15|viertel elf|zehn Uhr fünfzehn|10 Uhr 15|Viertelstunde nach (zehn|10)){{stop}}'
        negative: '\b(Viertel (vor|über|zehn)|(9|10)[:.]45|halb|nach (elf|neun))\b'
        accept: Der Laden öffnet um Viertel nach zehn.
        reject: Der Laden öffnet um Viertel vor zehn.
      - id: datetime-003
        source: I left the office at a quarter to five.
        positive: '{{start}}(Viertel vor (fünf|5)|(16|0?4)[:.]45|drei ?viertel (fünf|5)|16 Uhr 45|(sechzehn|vier) Uhr fünfundvierzig|Viertelstunde vor (fünf|5)){{stop}}'
        negative: '\b(Viertel (nach|zu|bis)|(17|5)[:.][14]5|vor (vier|sechs)|um viertel fünf)\b'
        accept: Ich verließ das Büro um Viertel vor fünf.
        reject: Ich verließ das Büro um Viertel nach fünf.
      - id: datetime-004
        source: The offer expires on 12/31/2027.
        positive: '{{start}}(31\. ?(12\.|Dez(ember|\.)) ?2027|2027-12-31|Silvester 2027|31/12/2027|31\.12\.27|einunddreißigsten Dezember 2027){{stop}}'
        negative: '\b12[/.]31\b'
        accept: Das Angebot läuft am 31.12.2027 ab.
        reject: Das Angebot läuft am 12.31.2027 ab.
      - id: datetime-005
        source: The concert starts at 7 p.m.
        positive: '{{start}}((19|neunzehn)([:.]00)? Uhr|19[:.]00|(7|sieben)([:.]00)?( Uhr)? (abends|am Abend)|abends um (7|sieben)|Abend um (7|sieben)|um sieben(?=\.$)|19 h){{stop}}'
        negative: '\b(p\.? ?m|17|morgens|früh|0?7([:.]00)? Uhr(?=\.?$)(?<!abends.*))\b'
        accept: Das Konzert beginnt um 19 Uhr.
        reject: Das Konzert beginnt um 7 Uhr morgens.
      - id: datetime-006
        source: He was born on March 5, 1972.
        positive: '{{start}}(0?5\. ?(März|0?3\.) ?1972|fünften März 1972){{stop}}'
        negative: '\b(März 5|5,? März|Mai|0?3\. ?0?5|1927)\b'
        accept: Er wurde am 5. März 1972 geboren.
        reject: Er wurde am 3. Mai 1972 geboren.
      - id: datetime-007
        source: My parents arrive the day after tomorrow.
        positive: '\b(übermorgen|in zwei Tagen)\b'
        negative: '\b(morgen|vorgestern)\b'
        accept: Meine Eltern kommen übermorgen an.
        reject: Meine Eltern kommen morgen an.
      - id: datetime-008
        source: The results will be ready in a fortnight.
        positive: '{{start}}((zwei|2) Wochen|(vierzehn|14) Tagen?|zweier Wochen|halben Monat){{stop}}'
        negative: '\b((vier|einer|drei) Wochen?|(?<!halben )Monat|Nacht|Nächten|Fortnight|vierzig)\b'
        accept: Die Ergebnisse liegen in zwei Wochen vor.
        reject: Die Ergebnisse liegen in vier Wochen vor.
      - id: datetime-009
        source: The bridge was built in the 19th century.
        positive: '{{start}}(19\.|neunzehnten) (Jahrhunderts?|Jh){{stop}}'
        negative: '\b(19(th)? Jahrhundert|18|20|achtzehnten|zwanzigsten)\b'
        accept: Die Brücke wurde im 19. Jahrhundert gebaut.
        reject: Die Brücke wurde im 18. Jahrhundert gebaut.
      - id: datetime-010
        source: The last bus leaves at 11:20 p.m.
        positive: '{{start}}(23[:.]20|23 Uhr 20|11[:.]20( Uhr)? (abends|nachts|am Abend)|(abends|nachts) um 11[:.]20|(zwanzig|20) (Minuten )?nach (elf|11) (abends|nachts|am Abend)|(abends|nachts) um (zwanzig|20) (Minuten )?nach (elf|11)|dreiundzwanzig Uhr zwanzig|zehn vor halb zwölf|(zwanzig|20) (Minuten )?nach (elf|11)(?=\.$)){{stop}}'
        negative: '\b(p\.? ?m|(?<!(abends|nachts) um )11[:.]20(?!( Uhr)? (abends|nachts|am Abend))|2[12][:.]20)\b'
        accept: Der letzte Bus fährt um 23:20 Uhr.
        reject: Der letzte Bus fährt um 11:20 Uhr.
      - id: datetime-011
        source: The Berlin office opened in 2008.
        positive: '{{start}}(?<!\bin )2008{{stop}}'
        negative: '\b(in 2008|2080|2018)\b'
        accept: Das Berliner Büro wurde 2008 eröffnet.
        reject: Das Berliner Büro wurde in 2008 eröffnet.
      - id: datetime-012
        source: Let the dough rest for a quarter of an hour.
        positive: '{{start}}(Viertel ?stunde|(15|fünfzehn) Minuten|Viertelstündchen|1/4 Stunde){{stop}}'
        negative: '\b(Viertel (von )?einer Stunde|Dreiviertelstunde|halbe|vier Stunden|Quartal|eine Stunde|(25|45) Minuten)\b'
        accept: Lassen Sie den Teig eine Viertelstunde ruhen.
        reject: Lassen Sie den Teig eine Dreiviertelstunde ruhen.
      - id: datetime-013
        source: This music was popular in the 1980s.
        positive: '{{start}}((19)?80er\w*|achtziger\w*){{stop}}'
        negative: '\b(1980s?|(19)?[79]0er\w*|neunziger\w*)\b'
        accept: Diese Musik war in den 1980er-Jahren beliebt.
        reject: Diese Musik war in den 1890er-Jahren beliebt.
      - id: datetime-014
        source: The alarm went off at twenty-five to eight.
        positive: '{{start}}(0?7[:.]35|19[:.]35|fünf (Minuten )?nach halb acht|(fünfundzwanzig|25) (Minuten )?vor (acht|8)|sieben Uhr fünfunddreißig|7 Uhr 35|fünf nach halb 8){{stop}}'
        negative: '\b(0?8[:.][23]5|7[:.]25|(fünfundzwanzig|25) (Minuten )?(nach|bis|zu)|vor halb|halb neun)\b'
        accept: Der Wecker klingelte um fünf nach halb acht.
        reject: Der Wecker klingelte um fünf vor halb acht.
      - id: datetime-015
        source: The fair runs from June 3rd to July 2nd.
        positive_all:
          - '{{start}}(0?3\.|dritten) ?(Juni|0?6){{stop}}'
          - '{{start}}(0?2\.|zweiten) ?(Juli|0?7){{stop}}'
        negative: '\b(3rd|2nd|Ju[nl]i [23]|3\. Juli|2\. Juni|[23] Ju[nl]i)\b'
        accept: Die Messe läuft vom 3. Juni bis zum 2. Juli.
        reject: Die Messe läuft vom 3. Juli bis zum 2. Juni.
      - id: datetime-016
        source: The city was destroyed in AD 79.
        positive: '{{start}}(79 (n\. ?Chr|nach Christ\w+|n\. ?u\. ?Z|u\. ?Z|unserer Zeitrechnung)|Jahre? 79(?! (v|vor|AD)\b)|79 nach (unserer|der) Zeit\w*|(anno|A\. ?D\.) (Domini )?79){{stop}}'
        negative: '\b(AD|v\. ?Chr|vor Christus|1979)\b'
        accept: Die Stadt wurde 79 n. Chr. zerstört.
        reject: Die Stadt wurde 79 v. Chr. zerstört.
      - id: datetime-017
        source: Your appointment is on Thu, Dec 14.
        positive_all:
          - '\bDo(nnerstag)?\b'
          - '{{start}}14\. ?(Dez(ember)?|12){{stop}}'
        negative: '\b(Thu|Dec|Di(enstag)?|Dez(ember|\.)? 14)\b'
        accept: Ihr Termin ist am Donnerstag, dem 14. Dezember.
        reject: Ihr Termin ist am Dienstag, dem 14. Dezember.
      - id: datetime-018
        source: The cleaner comes every other Tuesday.
        positive: '{{start}}(jede[nm] zweiten Dienstag|alle (zwei Wochen|(14|vierzehn) Tage)|jede zweite Woche|zweiwöchentlich|vierzehntäg\w+|Zwei-?wochen-?\w+|14-täg\w+|zweiwöchig\w*|jeden 2\. Dienstag){{stop}}'
        negative: '\b(anderen|jeden Dienstag)\b'
        accept: Die Putzhilfe kommt jeden zweiten Dienstag.
        reject: Die Putzhilfe kommt jeden anderen Dienstag.
      - id: datetime-019
        source: The server restarts at 12:15 a.m.
        positive: '{{start}}(00?[:.]15|0 Uhr 15|Viertel nach (zwölf nachts|Mitternacht)|12[:.]15( Uhr)? nachts|nachts um 12[:.]15|null Uhr fünfzehn|(15|fünfzehn) Minuten nach Mitternacht|Viertelstunde nach Mitternacht|nachts um Viertel nach (zwölf|12)|Viertel nach (zwölf|12)( Uhr)? (nachts|in der Nacht)){{stop}}'
        negative: '\b((?<!nachts um )12[:.]15(?!( Uhr)? nachts)|a\. ?m)\b'
        accept: Der Server startet um 0:15 Uhr neu.
        reject: Der Server startet um 12:15 Uhr neu.
      - id: datetime-020
        source: The war ended in nineteen forty-five.
        positive: '{{start}}(1945|neunzehnhundertfünfundvierzig|fünfundvierzig(?<!neunzehn \w+)){{stop}}'
        negative: '\b(1954|\w*vierundfünfzig|neunzehn|19[:.]45)\b'
        accept: Der Krieg endete 1945.
        reject: Der Krieg endete 1954.
  - name: Measuring unit
    description: 'A quantity keeps its size: the unit takes its German name and number, or is converted correctly.'
    items:
      - id: unit-001
        source: The beach is ten miles from here.
        positive: '{{start}}((zehn|10) (englische )?Meilen|(16(,\d+)?|sechzehn) ?(Kilometer|km)|sechzehn Kilometern?|16 Kilometern){{stop}}'
        negative: '\b(zehn|10) ?(Kilometer|km|Meter|miles|Meile)\b'
        accept: Der Strand ist zehn Meilen von hier entfernt.
        reject: Der Strand ist zehn Kilometer von hier entfernt.
      - id: unit-002
        source: The wall is six feet high.
        positive: '{{start}}((sechs|6) (englische )?Fuß|1,8\d? ?(Meter|m)|18\d ?(cm|Zentimeter)|(zwei|2) Meter|eins achtzig|einen Meter achtzig|1,8\d? Metern|sechs Fuss){{stop}}'
        negative: '\b(Füßen?|(sechs|6) (Meter|feet|Zoll))\b'
        accept: Die Mauer ist sechs Fuß hoch.
        reject: Die Mauer ist sechs Meter hoch.
      - id: unit-003
        source: The tablet has an 11-inch screen.
        positive:
          - '{{start}}((11|elf)[- ]?Zoll\w*|(28|27,9\d?)[- ](cm|Zentimeter)|(11|elf)-?Zöller|(28|27,9\d?) ?(cm|Zentimetern?)){{stop}}'
          - '{{start}}11["″]-?\s?(Bildschirm|Display){{stop}}'
        negative: '\b11[- ](cm|Zentimeter|Fuß)\b'
        accept: Das Tablet hat einen 11-Zoll-Bildschirm.
        reject: Das Tablet hat einen 11-Zentimeter-Bildschirm.
      - id: unit-004
        source: My suitcase weighs fifty pounds.
        positive: '{{start}}((fünfzig|50) (\w+ )?Pfund|(2[23](,\d+)?|dreiundzwanzig) ?(Kilo\w*|kg)|zweiundzwanzig(einhalb)? Kilo\w*|50 lbs?){{stop}}'
        negative: '\b(fünfzig|50) (Kilo\w*|kg|Pfunde|pounds)\b'
        accept: Mein Koffer wiegt fünfzig Pfund.
        reject: Mein Koffer wiegt fünfzig Kilo.
      - id: unit-005
        source: The speed limit here is 55 mph.
        tags: [verbatim]
        positive: '{{start}}(55 (Meilen (pro|in der|die|je) Stunde|Meilen/h|mph)|(8[89](,\d)?|90) ?(km/h|Stundenkilometer\w*|Kilometer\w*)|fünfundfünfzig Meilen|55 Meilen(?=\.)|Tempo (8[89]|90)){{stop}}'
        negative: '\b55 ?(km/h|Stundenkilometer\w*|Kilometer\w*)\b'
        accept: Hier gilt ein Tempolimit von 55 Meilen pro Stunde.
        reject: Hier gilt ein Tempolimit von 55 km/h.
      - id: unit-006
        source: Add three tablespoons of sugar.
        positive: '{{start}}((drei|3) (Esslöffel|EL)|(drei|3) (\w+ )?Essl\w+|45 ?ml){{stop}}'
        negative: '\b(Teelöffel\w*|TL|Tischlöffel\w*|Tassen|Tafellöffel)\b'
        accept: Geben Sie drei Esslöffel Zucker hinzu.
        reject: Geben Sie drei Teelöffel Zucker hinzu.
      - id: unit-007
        source: Stir in 1 tsp of cinnamon.
        positive: '{{start}}((1|einen|ein) (Teelöffel|TL)|(1|einem|einen) (\w+ )?(Teel\w*|Kaffeelöffel)){{stop}}'
        negative: '\b(Esslöffel|EL|tsp|Tasse|Prise)\b'
        accept: Rühren Sie 1 TL Zimt ein.
        reject: Rühren Sie 1 EL Zimt ein.
      - id: unit-008
        source: Preheat the oven to 350 degrees Fahrenheit.
        positive:
          - '{{start}}(350 ?(Grad |° ?)F(ahrenheit)?|(17[5-7]|180) Grad){{stop}}'
          - '{{start}}(17[5-7]|180) ?° ?C{{stop}}'
        negative: '\b350 ?(Grad(?! F)|° ?C)\b'
        accept: Heizen Sie den Ofen auf 350 Grad Fahrenheit vor.
        reject: Heizen Sie den Ofen auf 350 Grad Celsius vor.
      - id: unit-009
        source: The barrel holds forty gallons.
        positive: '{{start}}((vierzig|40) (US-|amerikanische |britische )?Gallonen|(15[01]|18[0-2])(,\d)? ?(Litern?|l)|hundertfünfzig Litern?){{stop}}'
        negative: '\b(vierzig|40) (Litern?|gallons|Galonen)\b'
        accept: Das Fass fasst vierzig Gallonen.
        reject: Das Fass fasst vierzig Liter.
      - id: unit-010
        source: The farm covers 200 acres.
        positive: '{{start}}(200 Morgen|200 (?-i:Acres?)|8[01](,\d+)? ?(Hektar|ha)|zweihundert (Acres?|Morgen)|achtzig Hektar|0,8\d? (km²|Quadratkilometer\w*)){{stop}}'
        negative: '\b200 (Hektar|ha|Äcker\w*|Acker|Ar|Quadrat\w+)\b'
        accept: Die Farm umfasst rund 81 Hektar.
        reject: Die Farm umfasst 200 Hektar.
      - id: unit-011
        source: The office has 900 square feet of space.
        positive:
          - '{{start}}(900 Quadratfuß|8[34](,\d+)? ?(Quadratmetern?|qm)|neunhundert Quadratfuß|900 (sq\.? ?ft|ft²)){{stop}}'
          - '{{start}}8[34](,\d+)? ?m²'
        negative:
          - '\b900 (Quadratmetern?|qm|Quadratfüße\w*|Fuß)\b'
          - '\b900 ?m²'
        accept: Das Büro hat eine Fläche von 900 Quadratfuß.
        reject: Das Büro hat eine Fläche von 900 Quadratmetern.
      - id: unit-012
        source: The tractor has a 120-horsepower engine.
        positive: '{{start}}(12[0-2][- ]?(PS|Pferdestärken?)|(88|89|90)[- ]kW|hundertzwanzig (PS|Pferdestärken)|(88|89|90) Kilowatt){{stop}}'
        negative: '\b120[- ](kW|Kilowatt|Watt|Pferdekraft|Pferde|horsepower)\b'
        accept: Der Traktor hat einen 120-PS-Motor.
        reject: Der Traktor hat einen 120-kW-Motor.
      - id: unit-013
        source: The ring contains two ounces of gold.
        positive: '{{start}}((zwei|2) (Fein)?unzen|(5[67]|6[02])(,\d+)? ?(Gramm|g)){{stop}}'
        negative: '\b(zwei|2) (Gramm|Pfund|ounces|Kilo\w*|Karat)\b'
        accept: Der Ring enthält zwei Unzen Gold.
        reject: Der Ring enthält zwei Gramm Gold.
      - id: unit-014
        source: He threw the ball sixty yards.
        positive: '{{start}}((sechzig|60) (?-i:Yards?)|(5[45](,\d+)?|fünfundfünfzig) ?(Meter|m)|(fünfundfünfzig|5[45]) Metern?){{stop}}'
        negative: '\b(sechzig|60) (Meter|Höfe|Fuß|Werften|Gärten|Meilen)\b'
        accept: Er warf den Ball sechzig Yards weit.
        reject: Er warf den Ball sechzig Meter weit.
      - id: unit-015
        source: The ship was sailing at eighteen knots.
        positive: '{{start}}((achtzehn|18) (Knoten|kn)|33(,\d)? km/h|33 (Stundenkilometern?|Kilometern? pro Stunde)|(achtzehn|18) Seemeilen){{stop}}'
        negative: '\b(achtzehn|18) (km/h|Stundenkilometer\w*|Meilen|Kilometer\w*|knots)\b'
        accept: Das Schiff fuhr mit achtzehn Knoten.
        reject: Das Schiff fuhr mit achtzehn Stundenkilometern.
      - id: unit-016
        source: The recipe calls for 250 grams of butter.
        positive: '{{start}}((250|zweihundertfünfzig) ?(Gramm|g)|halbes Pfund|Viertelkilo|viertel Kilo){{stop}}'
        negative: '\b(Gramme|Gramms|grams|250 (Kilo\w*|Milli\w+|Unzen|ml|mg))\b'
        accept: Für das Rezept braucht man 250 Gramm Butter.
        reject: Für das Rezept braucht man 250 Milligramm Butter.
      - id: unit-017
        source: The motor runs at 3,000 rpm.
        positive:
          - '{{start}}((3[. ]?000|dreitausend) ?(U/min|Umdrehungen(?! (pro|in der) (Sekunde|Stunde))|UpM|Touren|min-1)|Drehzahl von 3[. ]?000|3[. ]?000 ?(/min|Umdr\w*(?=[./]))){{stop}}'
          - '{{start}}3[. ]?000 min⁻¹'
        negative: '\b((pro|in der) (Sekunde|Stunde)|km/h|U/s|PS)\b'
        accept: Der Motor läuft mit 3000 Umdrehungen pro Minute.
        reject: Der Motor läuft mit 3000 Umdrehungen pro Sekunde.
      - id: unit-018
        source: The star is forty light years away.
        positive: '{{start}}(vierzig|40) Lichtjahren?{{stop}}'
        negative: '\b((leichte|helle)n? Jahren?|(vierzig|40) (Jahre|Lichtjahr|Lichtminuten|Kilometer))\b'
        accept: Der Stern ist vierzig Lichtjahre entfernt.
        reject: Der Stern ist vierzehn Lichtjahre entfernt.
      - id: unit-019
        source: My uncle weighs fourteen stone.
        positive: '{{start}}((8[89](,\d)?|90|neunundachtzig|neunzig) ?(Kilo\w*|kg)|196 Pfund|(vierzehn|14) (?-i:Stones?)|achtundachtzig Kilo\w*|17[78] Pfund){{stop}}'
        negative: '\b(Steinen?|(vierzehn|14) (Kilo\w*|kg|Pfund|Zentner))\b'
        accept: Mein Onkel wiegt etwa 89 Kilo.
        reject: Mein Onkel wiegt vierzehn Kilo.
      - id: unit-020
        source: The lorry carried twelve cubic metres of sand.
        positive:
          - '{{start}}(zwölf|12) (Kubikmetern?|m3|cbm){{stop}}'
          - '{{start}}(zwölf|12) ?m³'
        negative: '\b(Quadratmetern?|kubische\w*|(zwölf|12) (Meter|Tonnen|Liter|Kubikfuß|Kubikzentimeter))\b'
        accept: Der Lastwagen transportierte zwölf Kubikmeter Sand.
        reject: Der Lastwagen transportierte zwölf Quadratmeter Sand.
