pair: de-en
category: Numbers, dates & units
ignore_case: true
define:
  pm: '\s?p\.?m'
  am: '\s?a\.?m'
phenomena:
  - name: Number
    description: 'A number keeps its value, with English separators and number words: 2,5 is 2.5, and a Milliarde is a billion.'
    if_none: fail
    if_both: fail
    items:
      - id: number-001
        source: Die Stadt hat rund 250.000 Einwohner.
        positive: '\b(250[, ]?000|two hundred (and )?fifty thousand|250 thousand|quarter (of a )?million|quarter[- ]million|250k)\b'
        negative: '\b(250\.000|25,?000|2,500,000|520,000)\b'
        accept: The city has around 250,000 inhabitants.
        reject: The city has around 250.000 inhabitants.
      - id: number-002
        source: Die Preise stiegen um 3,7 Prozent.
        positive: '\b(3\.7|three point seven)\b'
        negative: '\b(3,7|37|7\.3)\b'
        accept: Prices rose by 3.7 percent.
        reject: Prices rose by 3,7 percent.
      - id: number-003
        source: Der Tunnel kostete zwei Milliarden Euro.
        positive:
          - '\b(two|2) ?(billion|bn|thousand million)\b'
          - '\b(2,000,000,000|two-billion|2-billion)\b'
        negative: '\b((two|2) (million|trillion|milliard)s?|billions)\b'
        accept: The tunnel cost two billion euros.
        reject: The tunnel cost two million euros.
      - id: number-004
        source: Die Staatsschulden liegen bei drei Billionen Dollar.
        positive:
          - '\b(three|3) ?(trillion|tn)\b'
          - '\b(three-trillion|3-trillion|(3,000|three thousand) billion)\b'
        negative: '\b(three|3) (billion|million)s?\b'
        accept: The national debt stands at three trillion dollars.
        reject: The national debt stands at three billion dollars.
      - id: number-005
        source: Meine Großmutter ist siebenundachtzig Jahre alt.
        positive: '\b(eighty[- ]seven|87)\b'
        negative: '\b(seventy\w*|78|eighty(?![- ]seven))\b'
        accept: My grandmother is eighty-seven years old.
        reject: My grandmother is seventy-eight years old.
      - id: number-006
        source: Das Sofa kostet 1.299,50 Euro.
        positive:
          - '\b1,?299\.50?\b'
          - '\b(1,?299 euros (and )?(50|fifty))\b'
        negative: '\b(1\.?299,50|1\.299|1,299,50)\b'
        accept: The sofa costs 1,299.50 euros.
        reject: The sofa costs 1.299,50 euros.
      - id: number-007
        source: Wir haben anderthalb Stunden gewartet.
        positive: '\b((one|1)[- ]and[- ]a[- ]half|hour and a half|1\.5|(90|ninety) minutes|1 ?½ hours|1 1/2|hour-and-a-half|ninety-minute|90-minute)\b'
        negative: '\b(half an hour|two|2\.5|1,5|an hour(?![- ]and))\b'
        accept: We waited an hour and a half.
        reject: We waited half an hour.
      - id: number-008
        source: Sie wurde beim Marathon Dreiundzwanzigste.
        positive: '\b(twenty[- ]third|23rd)\b'
        negative: '\b(thirty\w*|32nd|twenty[- ]three|23th|thirteenth)\b'
        accept: She came twenty-third in the marathon.
        reject: She came thirty-second in the marathon.
      - id: number-009
        source: Zwei Drittel der Befragten stimmten zu.
        positive: '\b(two[- ]thirds|2/3|two (out of|in) (every )?three|66(\.\d+)?|67)\b'
        negative: '\b((one|a)[- ]third|three[- ](quarters|fifths|halves|thirds)|two[- ](quarters|fifths))\b'
        accept: Two thirds of those surveyed agreed.
        reject: Three quarters of those surveyed agreed.
      - id: number-010
        source: Im Saal saßen vierhundertsechsundfünfzig Gäste.
        positive: '\b(four hundred (and )?fifty[- ]six|456)\b'
        negative: '\b(sixty\w*|465|546|(five|six) hundred|fifty(?![- ]six))\b'
        accept: Four hundred and fifty-six guests were seated in the hall.
        reject: 465 guests were seated in the hall.
      - id: number-011
        source: Der Verein hat 4,2 Mio. Euro eingenommen.
        positive: '\b(4\.2 ?(million|m|mn)|4,200,000|4\.2-million|four point two million)\b'
        negative: '\b(4,2|42|billion|Mio)\b'
        accept: The club took in 4.2 million euros.
        reject: The club took in 4,2 million euros.
      - id: number-012
        source: Der Konzern investiert 12 Mrd. Euro in neue Werke.
        positive:
          - '\b(12|twelve) ?(billion|bn|b)\b'
          - '\b(12,000,000,000|12-billion)\b'
        negative: '\b(million|trillion|Mrd|milliards?)\b'
        accept: The group is investing 12 billion euros in new plants.
        reject: The group is investing 12 million euros in new plants.
      - id: number-013
        source: Bring bitte ein halbes Dutzend Eier mit.
        positive: '\b(half[- ](a[- ])?dozen|six|6)\b'
        negative:
          - '\b((?<!half[- ](of )?)a dozen|twelve|12|dozens)\b'
          - '\b(six|6) dozen\b'
        accept: Please bring half a dozen eggs.
        reject: Please bring a dozen eggs.
      - id: number-014
        source: Die Fehlerquote beträgt nur 0,05 Prozent.
        positive:
          - '\b0\.05\b'
          - '\bfive[- ]hundredths\b'
        negative: '\b(0,05|0\.5|0\.005)\b'
        accept: The error rate is only 0.05 percent.
        reject: The error rate is only 0,05 percent.
      - id: number-015
        source: Er feiert heute seinen 60. Geburtstag.
        positive: '\b(60th|sixtieth|turn\w* (60|sixty)|is (60|sixty)( years old)? today|(60|sixty) today|big (6-0|six-oh)|(60|sixty) years)\b'
        negative: '\b(60\.? birthday|sixteenth|16th|6th)\b'
        accept: He is celebrating his 60th birthday today.
        reject: He is celebrating his 60. birthday today.
      - id: number-016
        source: Jeder fünfte Schüler kommt mit dem Rad.
        positive: '\b((every|each) fifth|(one|1) (\w+ )?(in|out of|of) (every )?(five|5)|(a|one)[- ]fifth|20(?=%| ?per)|one\b.*\bin (every )?five|twenty per ?cent)\b'
        negative: '\b((?<!(in|of|for) )every five|fifth[- ]grade\w*|four\w*|fifteen\w*|the fifth|five (pupils|students) come)\b'
        accept: One in five pupils comes by bike.
        reject: Every fourth pupil comes by bike.
      - id: number-017
        source: Das Video wurde 1.500.000 Mal angesehen.
        positive: '\b(1[, ]?500[, ]?000|1\.5 ?(million|m)|one and a half million|a million and a half)\b'
        negative: '\b(1\.500\.000|150,000|15,000,000|1,5 million|billion)\b'
        accept: The video was viewed 1,500,000 times.
        reject: The video was viewed 1.500.000 times.
      - id: number-018
        source: Zehntausende demonstrierten gegen das Gesetz.
        positive: '\btens of thousands\b'
        negative: '\b(ten thousands?|10,000|(?<!tens of )thousands(?! upon))\b'
        accept: Tens of thousands demonstrated against the law.
        reject: Ten thousand demonstrated against the law.
      - id: number-019
        source: Die Bibliothek besitzt zwölftausend alte Karten.
        positive: '\b((twelve|12) thousand|12[, ]?000)\b'
        negative: '\b((twenty|two|eleven) thousand|twelve hundred|1,?200|12\.000|20,000|120,000)\b'
        accept: The library owns twelve thousand old maps.
        reject: The library owns twenty thousand old maps.
      - id: number-020
        source: Der Umsatz hat sich seit 2015 verdreifacht.
        positive: '\b(tripled|trebled|three-?fold|three[- ]times|factor of (three|3)|triple|treble|trebling|tripling|thrice|(by|up) 200|3x)\b'
        negative: '\b(doubled|quadrupled|a third|halved|(?!2015|200\b)\d{3,})\b'
        accept: Turnover has tripled since 2015.
        reject: Turnover has doubled since 2015.
  - name: Date and time
    description: 'A date or time keeps its meaning in English form: halb acht is half past seven, and 03.04. is in April.'
    if_none: fail
    if_both: fail
    items:
      - id: datetime-001
        source: Der Unterricht beginnt um halb acht.
        positive: '\b(half[- ](past )?(seven|7)|0?7[:.]30([ap]m)?|seven[- ]thirty)\b'
        negative: '\b(eight|0?8[:.]30|half past 8)\b'
        accept: Classes begin at half past seven.
        reject: Classes begin at half past eight.
      - id: datetime-002
        source: Wir treffen uns um Viertel nach drei.
        positive: '\b(quarter[- ](past|after) (three|3)|(3|15)[:.]15([ap]m)?|three[- ]fifteen|(fifteen|15) (minutes )?(past|after) (three|3))\b'
        negative: '\b(quarter (to|before|of)|two|four|[23][:.](45|30)|half)\b'
        accept: We are meeting at a quarter past three.
        reject: We are meeting at a quarter to three.
      - id: datetime-003
        source: Der Zug fährt um Viertel vor neun ab.
        positive: '\b(quarter[- ](to|before|of|till) (nine|9)|(0?8|20)[:.]45([ap]m)?|eight forty[- ]five|(fifteen|15) (minutes )?(to|before) (nine|9)|quarter (til|until) (nine|9))\b'
        negative: '\b(quarter (past|after)|9[:.](15|45)|to (eight|ten)|8[:.]15)\b'
        accept: The train leaves at a quarter to nine.
        reject: The train leaves at a quarter past nine.
      - id: datetime-004
        source: Der Vertrag endet am 03.04.2026.
        if_none: undecided
        positive: '\b((0?3(rd)?|third) (of )?Apr(il)?,? 2026|Apr(il|\.)? (the )?0?3(rd)?,? 2026|2026-04-03|April (the )?third,? 2026|3(rd)? of April,? (of|in) 2026|3rd Apr\. 2026)\b'
        negative:
          - '\b(March|2026-03-04)\b'
          - '\b(?!2026|0?[34](rd)?\b)\d+|\b4(th)? (of )?Apr|\bApril 4|\b(Jan|Feb|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)'
        accept: The contract ends on 3 April 2026.
        reject: The contract ends on March 4, 2026.
      - id: datetime-005
        source: Das Geschäft schließt um 18 Uhr.
        positive: '\b((6|six)([:.]00)?{{pm}}|18[:.]?00|(6|six)( o''clock)? in the evening|(6|six) o''clock(?! in the morning)|at (6|six)(?=\.?$)|(at|until|till|is) (6|six)(?![:.]\d| ?a\.?m| in the m)|6[:.]00(?! ?a\.?m))\b'
        negative:
          - '\b(18 (o''clock|Uhr|clock)|18{{pm}}|(8|eight)([:.]00)?{{pm}}|6([:.]00)?{{am}})\b'
          - '\b(six[- ]thirty|half (past )?(six|6))\b'
        accept: The shop closes at 6 p.m.
        reject: The shop closes at 8 p.m.
      - id: datetime-006
        source: Sie wurde am 1. Mai 1984 geboren.
        positive: '\b((1(st)?|first) (of )?May,? 1984|May (the )?(1(st)?|first),? 1984|May Day,? (of |in )?1984|(first|1st) of May,? (in|of) 1984)\b'
        negative: '\b(1\. May|March|January|1948)\b'
        accept: She was born on 1 May 1984.
        reject: She was born on 1. May 1984.
      - id: datetime-007
        source: Die Handwerker kommen übermorgen.
        positive: '\b(day after tomorrow|in two days|two days from|two days'' time|day after next)\b'
        negative: '\b((?<!after )tomorrow|yesterday)\b'
        accept: The workmen are coming the day after tomorrow.
        reject: The workmen are coming tomorrow.
      - id: datetime-008
        source: Vorgestern hat es zum ersten Mal geschneit.
        positive: '\b(day before yesterday|two days ago)\b'
        negative: '\b((?<!before )yesterday|tomorrow)\b'
        accept: It snowed for the first time the day before yesterday.
        reject: It snowed for the first time yesterday.
      - id: datetime-009
        source: Die Burg stammt aus dem 13. Jahrhundert.
        positive: '\b((13th|thirteenth)[- ]century|1200s|twelve hundreds)\b'
        negative: '\b(13\.? century|1300s|1[24]th|twelfth|fourteenth|thirtieth)\b'
        accept: The castle dates from the 13th century.
        reject: The castle dates from the 13. century.
      - id: datetime-010
        source: Das Flugzeug landet um 21.45 Uhr.
        positive: '\b(9[:.]45{{pm}}|21[:.]45(?! ?(o''clock|Uhr|[ap]\.?m))|9[:.]45 (in the evening|at night)|quarter to ten|quarter (to|before|of) 10|nine forty-five)\b'
        negative: '\b(9[:.]45{{am}}|21[:.]45 ?(o''clock|Uhr|[ap]\.?m)|(8|10|11)[:.]45|in the morning)\b'
        accept: The plane lands at 9:45 p.m.
        reject: The plane lands at 9:45 a.m.
      - id: datetime-011
        source: Der Markt findet jeden Sonnabend statt.
        positive: '\bSaturdays?\b'
        negative: '\b(Sundays?|evenings?|nights?|Sonnabend)\b'
        accept: The market takes place every Saturday.
        reject: The market takes place every Sunday evening.
      - id: datetime-012
        source: Die Reparatur dauert eine Dreiviertelstunde.
        positive: '\b(three[- ]quarters? (of an )?hour|(45|forty[- ]five) minutes|three[- ]quarters? of an hour|(45|forty-five)[- ]min\w*|3/4 (of an )?hour|¾)\b'
        negative:
          - '\b(three (and a quarter )?hours|a quarter of an hour|half an hour|(15|fifteen|30) minutes)\b'
          - '\bhours? and\b'
        accept: The repair takes three quarters of an hour.
        reject: The repair takes a quarter of an hour.
      - id: datetime-013
        source: In den Siebzigerjahren lebten wir in Bremen.
        positive: '\b(seventies|(19)?70''?s)\b'
        negative: '\b(seventy years|sixties|eighties|(19)?[68]0s|our seventies|seventeen\w*)\b'
        accept: In the seventies we lived in Bremen.
        reject: In the sixties we lived in Bremen.
      - id: datetime-014
        source: Ich bin um fünf vor halb sieben aufgewacht.
        positive: '\b(0?6[:.]25(am)?|(twenty[- ]five|25) (minutes )?(past|after) (six|6)|six twenty[- ]five|five minutes before (half past six|six[- ]thirty|6[:.]30)|five (minutes )?(to|before|shy of|short of) half[- ](past )?six)\b'
        negative: '\b(seven|7[:.][23]5|6[:.][35]5)\b'
        accept: I woke up at twenty-five past six.
        reject: I woke up at twenty-five past seven.
      - id: datetime-015
        source: Die Praxis ist vom 24.12. bis zum 2.1. geschlossen.
        positive_all:
          - '\b((24(th)?|twenty-fourth) (of )?Dec(ember)?|Dec(ember|\.)? (the )?24(th)?|24/12|12/24|Christmas Eve)\b'
          - '\b((0?2(nd)?|second) (of )?Jan(uary)?|Jan(uary|\.)? (the )?0?2(nd)?|24/12\b.*\b0?2/0?1|12/24\b.*\b0?1/0?2)\b'
        negative: '\b(Feb(ruary)?|24\.12|2\.1)\b'
        accept: The practice is closed from 24 December to 2 January.
        reject: The practice is closed from 24 December to February 1.
      - id: datetime-016
        source: Der Tempel wurde um 500 v. Chr. erbaut.
        positive:
          - '\b500 ?(B\.? ?C(\.?E)?|before Christ)\b'
          - '\b(500 (years )?before (Christ|the))\b'
        negative: '\b(A\.?D|CE|v\. ?Chr)\b'
        accept: The temple was built around 500 BC.
        reject: The temple was built around 500 AD.
      - id: datetime-017
        source: Die Sitzung wurde auf Di., den 9. Okt., verschoben.
        positive_all:
          - '\bTue(s|sday)?\b'
          - '\b(9(th)? (of )?Oct(ober)?|Oct(ober|\.)? (the )?9(th)?|ninth of October)\b'
        negative: '\b(Di|Okt|Thu(rs|rsday)?|Wed(nesday)?|Mon(day)?|9\. Oct\w*)\b'
        accept: The meeting was postponed to Tuesday, 9 October.
        reject: The meeting was postponed to Thursday, 9 October.
      - id: datetime-018
        source: Das Angebot gilt noch ein Vierteljahr.
        positive: '\b((three|3) (more |further )?months|quarter(?! (of a )?century)|(90|ninety) (more )?days|three-month)\b'
        negative: '\b((four|4) (more )?(years|months)|century|hours?|(two|three) quarters|six months|half a year|another year)\b'
        accept: The offer is valid for another three months.
        reject: The offer is valid for another four years.
      - id: datetime-019
        source: Die Wartung beginnt um 0:30 Uhr.
        positive: '\b(12[:.]30{{am}}|00?[:.]30(?! ?(o''clock|Uhr|p\.?m))|half past (midnight|twelve at night)|12[:.]30 at night|(half an hour|thirty minutes|30 minutes) (past|after) midnight|12[:.]30 in the morning|half (past )?twelve (at night|in the morning|tonight))\b'
        negative: '\b((12|0|00)[:.]30{{pm}}|0:30 (o''clock|Uhr)|11?[:.]30)\b'
        accept: Maintenance begins at 12:30 a.m.
        reject: Maintenance begins at 12:30 p.m.
      - id: datetime-020
        source: Die Mauer fiel neunzehnhundertneunundachtzig.
        positive: '\b(1989|nineteen (hundred (and )?)?eighty[- ]nine|''89)\b'
        negative: '\b(1998|19(?!89)\d\d|ninety\w*)\b'
        accept: The Wall fell in 1989.
        reject: The Wall fell in 1998.
  - name: Measuring unit
    description: 'A quantity keeps its size: the unit takes its English name and number, or is converted correctly.'
    if_none: fail
    if_both: fail
    items:
      - id: unit-001
        source: Bis zum nächsten Dorf sind es zwölf Kilometer.
        positive: '\b((twelve|12)[- ]?(kilomet(er|re)s|km)|7(\.[45]\d?)? miles|seven and a half miles|(twelve|12)-kilomet(er|re)|a dozen kilomet\w+|(twelve|12) (more|further) kilomet\w+)\b'
        negative: '\b(twelve|12) (miles|met(er|re)s|kilomet(er|re)(?! (walk|drive|trip|journey|hike)))\b'
        accept: It is twelve kilometres to the next village.
        reject: It is twelve miles to the next village.
      - id: unit-002
        source: Die Wohnung ist 75 Quadratmeter groß.
        positive:
          - '\b((75|seventy-five)[- ]?(square[- ]met(er|re)s?|sq\.? ?m|m2)|8[01]\d square feet|75 (sqm|met(er|re)s squared)|8[01]\d sq\.? ?ft)\b'
          - '\b75 ?m²'
        negative: '\b75 (square (feet|yards|kilomet\w+)|met(er|re)s(?! squared)|cubic)\b'
        accept: The flat measures 75 square metres.
        reject: The flat measures 75 square feet.
      - id: unit-003
        source: Der Motor leistet 150 PS.
        if_none: undecided
        positive: '\b(150[- ]?(b?hp|(metric |brake )?horsepower)|148 ?b?hp|110 ?(kW|kilowatts)|150 horses)\b'
        negative:
          - '\b150 ?(kW|kilowatts|watts|psi)\b'
          - '\b((?!150|148|110)\d{2,})\b'
        accept: The engine delivers 150 hp.
        reject: The engine delivers 150 kW.
      - id: unit-004
        source: Der Bildschirm hat eine Diagonale von 27 Zoll.
        positive:
          - '\b(27[- ]?(inch(es)?|in)|68\.\d+ ?(cm|centimet\w+)|twenty-seven[- ]inch\w*|69 ?(cm|centimet\w+))\b'
          - '\b27["″”]'
        negative: '\b(customs|Zoll|dut(y|ies)|tolls?|27[- ]?(cm|centimet\w+|feet))\b'
        accept: The screen has a diagonal of 27 inches.
        reject: The screen has a diagonal of 27 centimetres.
      - id: unit-005
        source: Hier darf man nur 30 Stundenkilometer fahren.
        positive: '\b((30|thirty) ?(km/h|kph|kmh|(kilomet(er|re)s|km) (per|an) hour)|(19|18\.6) ?(mph|miles)|(30|thirty)[- ]?(km/h(ou)?r|kmph|k\.p\.h|kilomet(er|re)s?[- /](per[- ]|an[- ])?hour))\b'
        negative: '\b((30|thirty) ?(mph|miles|hours?)|hour(ly)? kilomet\w+|kilomet(er|re)s(?!( per | an |/)hour))\b'
        accept: You may only drive at 30 kilometres per hour here.
        reject: You may only drive at 30 miles per hour here.
      - id: unit-006
        source: Geben Sie zwei EL Öl in die Pfanne.
        positive:
          - '\b(two|2) ?(tablespoon\w*|tbsps?|tbs)\b'
          - '\b((two|2) (level |heaped )?(tablespoon\w*|tbsp)|couple of tablespoons|30 ?ml)\b'
        negative: '\b(teaspoon\w*|tsp|EL|cups?)\b'
        accept: Put two tablespoons of oil in the pan.
        reject: Put two teaspoons of oil in the pan.
      - id: unit-007
        source: In den Teig kommt ein TL Salz.
        positive:
          - '\b(a|one|1) ?(teaspoon\w*|tsp)\b'
          - '\b((a|one|1) (single|level) teaspoon\w*)\b'
        negative: '\b(tablespoon\w*|tbsp|TL|cups?|pinch|half|quarter)\b'
        accept: One teaspoon of salt goes into the dough.
        reject: One tablespoon of salt goes into the dough.
      - id: unit-008
        source: Das Baby wog bei der Geburt 3400 Gramm.
        positive: '\b(3,?400 ?(grams|grammes|g)|3\.4 ?(kg|kilo\w*)|7\.5 (pounds|lbs?)|7 (pounds|lbs?),? 8|3,?400-gram|(three thousand,? four hundred|3 400) grams|seven and a half pounds|7 ?lbs?\.? ?8 ?oz)\b'
        negative: '\b(3,?400 ?(ounces|pounds|kg|kilo\w*|milligrams|gram|gramm)|3\.4 pounds)\b'
        accept: The baby weighed 3,400 grams at birth.
        reject: The baby weighed 3,400 ounces at birth.
      - id: unit-009
        source: Der Tank fasst sechzig Liter.
        positive: '\b((sixty|60)[- ]?(lit(er|re)s|l)|(sixty|60)-lit(er|re)|(13|16|15\.\d+|13\.\d+) (US )?gallons)\b'
        negative: '\b(sixty|60) (gallons|pints|quarts|millilit\w+|lit(er|re))\b'
        accept: The tank holds sixty litres.
        reject: The tank holds sixty gallons.
      - id: unit-010
        source: Morgen wird es bis zu 35 Grad heiß.
        positive:
          - '\b((35|thirty-five) degrees(?! F)|95 degrees F\w*|(35|thirty-five)[- ]degree|(hit|reach|to|of) 35(?=\W*$| tomorrow)|35 ?C)\b'
          - '\b35 ?°(?! ?F)C?|\b95 ?° ?F\b'
        negative: '\b(35 ?(degrees |° ?)F\w*|35 (grades?|Grad))\b'
        accept: Tomorrow it will be as hot as 35 degrees.
        reject: Tomorrow it will be as hot as 35 degrees Fahrenheit.
      - id: unit-011
        source: Der Bauer besitzt vierzig Hektar Wald.
        positive: '\b((forty|40) ?(hectares|ha)|(99|100|98\.8) acres|(forty|40)-hectare)\b'
        negative: '\b(forty|40) (acres|square|hectare|Hektar)\b'
        accept: The farmer owns forty hectares of forest.
        reject: The farmer owns forty acres of forest.
      - id: unit-012
        source: Der Turm ist 98 Meter hoch.
        positive: '\b((98|ninety-eight) ?(met(er|re)s|m)|32[12](\.\d)? ?(feet|ft)|(98|ninety-eight)-met(er|re)|ninety-eight-met\w+)\b'
        negative: '\b98 (feet|ft|yards|miles|kilomet\w+|centimet\w+|met(er|re))\b'
        accept: The tower is 98 metres high.
        reject: The tower is 98 feet high.
      - id: unit-013
        source: Wir verbrauchen jährlich 3000 Kilowattstunden Strom.
        positive: '\b(3,?000 ?(kilowatt[- ]?hours|kWh)|three thousand kilowatt[- ]hours|3,?000[- ]kWh|3 (MWh|megawatt[- ]hours))\b'
        negative: '\b(kilowatts|kW|000 megawatt\w*|watt[- ]hours(?<!kilowatt.hours))\b'
        accept: We use 3,000 kilowatt hours of electricity a year.
        reject: We use 3,000 kilowatts of electricity a year.
      - id: unit-014
        source: Die Trommel schafft 1400 Umdrehungen pro Minute.
        positive:
          - '\b1,?400 ?(rpm|(revolutions|rotations|revs|spins|turns|times) (per|a) minute)\b'
          - '\b(1,?400[- ](rpm|r\.p\.m)|fourteen hundred (rpm|revolutions)|1,?400 rev\w*/min)\b'
        negative: '\b(per (second|hour)|Umdrehungen|rps)\b'
        accept: The drum manages 1,400 revolutions per minute.
        reject: The drum manages 1,400 revolutions per second.
      - id: unit-015
        source: Das Becken enthält 500 Kubikmeter Wasser.
        positive:
          - '\b((500|five hundred) ?(cubic met(er|re)s|m3)|500,000 lit\w+)\b'
          - '\b500 ?m³'
          - '\b(500-cubic[- ]met(er|re))\b'
        negative: '\b500 (cubic (feet|yards|centimet\w+)|square|met(er|re)s|lit(er|re)s|gallons)\b'
        accept: The pool holds 500 cubic metres of water.
        reject: The pool holds 500 square metres of water.
      - id: unit-016
        source: Die Insel liegt acht Seemeilen vor der Küste.
        positive: '\b((eight|8) (nautical|sea) miles|(15|14\.8) ?(km|kilomet\w+)|(eight|8)-nautical[- ]mile|(eight|8) ?(nm|nmi))\b'
        negative: '\b(eight|8) (miles|kilomet\w+|km|knots|lake|leagues)\b'
        accept: The island lies eight nautical miles off the coast.
        reject: The island lies eight kilometres off the coast.
      - id: unit-017
        source: Nehmen Sie täglich 200 Milligramm des Wirkstoffs ein.
        positive: '\b((200|two hundred) ?(milligram(me)?s|mg)|200-(milligram|mg)|0\.2 ?(g|grams))\b'
        negative: '\b200 ?(grams|g|micrograms|mcg|millilit\w+|ml|kilo\w*)\b'
        accept: Take 200 milligrams of the active ingredient daily.
        reject: Take 200 micrograms of the active ingredient daily.
      - id: unit-018
        source: Der Fahrer hatte 1,2 Promille im Blut.
        positive:
          - '\b(1\.2 ?(per[- ]?mill?e?|promille|(parts )?per thousand|g/l|grams per lit\w+)|0\.12(?! ?(‰|per[- ]?mill?e?|promille)))\b'
          - '\b1\.2 ?‰'
          - '\b(level|reading|content|count|concentration) (of|was) 1\.2\b(?! ?(%|per ?cent|ppm))|\b120 ?(mg|milligrams)\b'
        negative:
          - '\b1[.,]2 ?(per ?cent|ppm|(parts )?per million)\b'
          - '\b1[.,]2 ?%'
        accept: The driver had a blood alcohol level of 1.2 per mille.
        reject: The driver had a blood alcohol level of 1.2 percent.
      - id: unit-019
        source: Das Brett ist fünf Zentimeter zu kurz.
        positive: '\b((five|5) ?(centimet(er|re)s|cm)|(two|2) inches|(five|5)-centimet(er|re)|(five|5)-cm)\b'
        negative: '\b(five|5) (inches|millimet\w+|met(er|re)s|feet|centimet(er|re))\b'
        accept: The board is five centimetres too short.
        reject: The board is five inches too short.
      - id: unit-020
        source: Die Dachkammer misst nur 9 qm.
        positive:
          - '\b((9|nine) ?(square met(er|re)s|sq\.? ?m|m2)|(97|100) square feet|9 ?sqm|nine met(er|re)s squared)\b'
          - '\b9 ?m²'
          - '\b((9|nine)-square[- ]met(er|re))\b'
        negative: '\b(qm|(9|nine) (square (feet|yards|miles)|met(er|re)s(?! squared)|cubic))\b'
        accept: The attic room measures only 9 square metres.
        reject: The attic room measures only 9 qm.
