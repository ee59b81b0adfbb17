pair: de-en
category: NE & terminology
ignore_case: true
phenomena:
  - name: Domain-specific term
    description: A term of medicine, law, finance, science or technology needs the established English term.
    if_none: fail
    items:
      - id: term-001
        source: Der Patient wurde mit einer Blinddarmentzündung eingeliefert.
        positive: '\b(appendicitis|inflamed appendix|inflammation of the appendix|appendix)\b'
        negative: '\b(blind|colitis)\b'
        accept: The patient was admitted with appendicitis.
        reject: The patient was admitted with colitis.
      - id: term-002
        source: Die Bauchspeicheldrüse produziert das Hormon Insulin.
        positive: '\b(pancreas|pancreatic)\b'
        negative: '\b(saliva\w*|abdominal|belly)\b'
        accept: The pancreas produces the hormone insulin.
        reject: The salivary gland produces the hormone insulin.
      - id: term-003
        source: Sie wurde wegen eines Bandscheibenvorfalls operiert.
        positive: '\b((slipped|herniated|prolapsed|ruptured) (\w+ )?dis[ck]|dis[ck] (herniation|prolapse)|(bulging|slipped|herniated) (\w+ )?discs?|dis[ck] (hernia|protrusion))\b'
        negative: '\b(incident|band|tape|torn ligament)\b'
        accept: She had surgery for a slipped disc.
        reject: She had surgery for a torn ligament.
      - id: term-004
        source: Das Gericht erließ eine einstweilige Verfügung gegen den Verlag.
        positive: '\b(injunction|restraining order|(interim|provisional|preliminary|temporary) (court )?(order|relief)|enjoined)\b'
        negative: '\b(disposal|disposition|decree)\b'
        accept: The court issued a temporary injunction against the publisher.
        reject: The court issued a provisional decree against the publisher.
      - id: term-005
        source: Der Angeklagte erhielt zwei Jahre auf Bewährung.
        positive: '\b(probation\w*|suspended)\b'
        negative: '\bon (trial|proof|proving|test|parole)\b'
        accept: The defendant got two years on probation.
        reject: The defendant got two years on parole.
      - id: term-006
        source: Die Tat kann wegen Verjährung nicht mehr verfolgt werden.
        positive: '\b(limitations?|time[- ]?barred|statute[- ]?barred|time limit|too (much|long) (time|ago)|out of time|prescri\w+|lapse of time|expired|lapsed)\b'
        negative: '\b(ag(e)?ing|anniversary|expiration date|amnesty)\b'
        accept: The offence can no longer be prosecuted because of the statute of limitations.
        reject: The offence can no longer be prosecuted because of an amnesty.
      - id: term-007
        source: Die Zentralbank hat den Leitzins erneut gesenkt.
        positive: '\b((key|base|benchmark|policy|prime|main|official|bank) (\w+ )?rates?|(cut|lowered|reduced) (its )?(interest )?rates|(policy|key|base|benchmark|headline|reference|lending|interest) rates?(?<!(guid|lead|conduct)\w* (interest )?rates?)|rate cut)\b'
        negative:
          - '\b(guid|lead|conduct)\w* (interest|rate)\b'
          - '\blending fee\b'
        accept: The central bank has cut the key interest rate again.
        reject: The central bank has cut the lending fee again.
      - id: term-008
        source: Alle Preise enthalten die gesetzliche Mehrwertsteuer.
        positive: '\b(VAT|value[- ]?added[- ]?tax|sales tax|GST|V\.A\.T)\b'
        negative:
          - '\b(more|surplus|extra|multi)[- ]?value\b'
          - '\bexcise duty\b'
        accept: All prices include statutory VAT.
        reject: All prices include statutory excise duty.
      - id: term-009
        source: Die Abschreibung der Maschine erfolgt über zehn Jahre.
        positive: '\b(depreciat\w*|writ\w*[- ]?(off|down)|amorti[sz]\w*|writ\w+\b.*\b(off|down))\b'
        negative: '\b(cop(y|ied|ying)|transcri\w*|paid off)\b'
        accept: The machine is depreciated over ten years.
        reject: The machine is paid off over ten years.
      - id: term-010
        source: Der Mechaniker musste die Kupplung des Wagens austauschen.
        positive: '\bclutch\b'
        negative: '\b(coupling|coupler)\b'
        accept: The mechanic had to replace the car's clutch.
        reject: The mechanic had to replace the car's coupling.
      - id: term-011
        source: Die Lichtmaschine lädt die Autobatterie während der Fahrt.
        positive: '\b(alternator|generator|dynamo)\b'
        negative:
          - '\blight\w* (machine|engine)\b'
          - '\bignition coil\b'
        accept: The alternator charges the car battery while driving.
        reject: The ignition coil charges the car battery while driving.
      - id: term-012
        source: Der Rechner braucht mehr Arbeitsspeicher.
        positive: '\b(RAM|memory)\b'
        negative: '\b(storage|store|workspace)\b'
        accept: The computer needs more RAM.
        reject: The computer needs more storage space.
      - id: term-013
        source: Zähler und Nenner des Bruchs sind gerade Zahlen.
        positive: '\b(numerator\b.*\bdenominator|denominator\b.*\bnumerator)\b'
        negative: '\b(counter|meter|namer|nominator)\b'
        accept: The numerator and denominator of the fraction are even numbers.
        reject: The counter and denominator of the fraction are even numbers.
      - id: term-014
        source: Die erste Ableitung der Funktion ist überall positiv.
        positive: '\bderivative\b'
        negative: '\b(derivation|deduction|drain\w*|discharge)\b'
        accept: The first derivative of the function is positive everywhere.
        reject: The first derivation of the function is positive everywhere.
      - id: term-015
        source: Zink löst sich in verdünnter Salzsäure auf.
        positive: '\b((hydrochloric|muriatic) acid|HCl)\b'
        negative: '\b(salt\w*|saline|sulphuric)\b'
        accept: Zinc dissolves in dilute hydrochloric acid.
        reject: Zinc dissolves in dilute sulphuric acid.
      - id: term-016
        source: Die Halbwertszeit dieses Isotops beträgt acht Tage.
        positive: '\bhalf[- ]?life\b'
        negative:
          - '\bhalf[- ]?(value|time|worth)\b'
          - '\bshelf life\b'
        accept: The half-life of this isotope is eight days.
        reject: The shelf life of this isotope is eight days.
      - id: term-017
        source: Die Sonate steht in h-Moll.
        positive: '\bB[- ]?minor\b'
        negative: '\b(H[- ]?(minor|moll)|B[- ]?(flat|major))\b'
        accept: The sonata is in B minor.
        reject: The sonata is in H minor.
      - id: term-018
        source: Der Stürmer stand beim Tor klar im Abseits.
        positive: '\boff[- ]?sides?\b'
        negative: '\b(aside|apart|sidelines?|offbeat)\b'
        accept: The striker was clearly offside for the goal.
        reject: The striker was clearly on the sidelines for the goal.
      - id: term-019
        source: Der Kapitän sah an Backbord ein Leuchtfeuer.
        positive: '\b(port(side)?|larboard)\b'
        negative:
          - '\b(back[- ]?board|starboard|baking)\b'
          - '\b(at|in|near) the port\b(?![- ](side|bow|beam|quarter))'
        accept: The captain saw a beacon on the port side.
        reject: The captain saw a beacon on the starboard side.
      - id: term-020
        source: Weiß opferte im Schach einen Läufer für den Angriff.
        positive: '\bbishop\b'
        negative: '\b(runner|knight|rook)\b'
        accept: In the chess game White sacrificed a bishop for the attack.
        reject: In the chess game White sacrificed a runner for the attack.
  - name: Location
    description: A place has an established English name, which replaces the German one.
    if_none: fail
    items:
      - id: location-001
        source: Wir fahren mit dem Nachtzug nach Mailand.
        positive: '\b(Milano?|Milanese)\b'
        negative: '\b(Mailand|May[- ]?land)\b'
        accept: We are taking the night train to Milan.
        reject: We are taking the night train to Mailand.
      - id: location-002
        source: Der Bodensee friert nur selten zu.
        positive: '\b(Constance|Konstanz)\b'
        negative: '\b(Bodensee|(ground|floor|soil|bottom) (lake|sea)|Lake Boden)\b'
        accept: Lake Constance rarely freezes over.
        reject: The Bodensee rarely freezes over.
      - id: location-003
        source: Jeden Sommer segeln sie auf der Ostsee.
        positive: '\bBaltic\b'
        negative: '\b(Ostsee|East(ern)? (Sea|Lake))\b'
        accept: Every summer they sail on the Baltic Sea.
        reject: Every summer they sail on the East Sea.
      - id: location-004
        source: Sie durchschwamm den Ärmelkanal in elf Stunden.
        positive:
          - '\b(English|the) Channel\b'
          - '\bcross-Channel\b'
        negative: '\b(sleeve|Ärmel\w*)\b'
        accept: She swam the English Channel in eleven hours.
        reject: She swam the Ärmel Canal in eleven hours.
      - id: location-005
        source: Die Verhandlungen werden in Genf fortgesetzt.
        positive: '\bGeneva\b'
        negative: '\b(Genf|Ghent|Genoa)\b'
        accept: The negotiations will continue in Geneva.
        reject: The negotiations will continue in Genoa.
      - id: location-006
        source: Seine Vorfahren stammen aus Siebenbürgen.
        positive: '\bTransylvania\w*\b'
        negative: '\b(Siebenbürgen|seven)\b'
        accept: His ancestors come from Transylvania.
        reject: His ancestors come from Siebenbürgen.
      - id: location-007
        source: Die Donau fließt durch zehn Länder.
        positive: '\bDanube\b'
        negative: '\bDonau\b'
        accept: The Danube flows through ten countries.
        reject: The Donau flows through ten countries.
      - id: location-008
        source: In Lüttich mussten wir umsteigen.
        positive: '\bLi[eèé]ge\b'
        negative: '\bL(ü|ue?)ttich\b'
        accept: We had to change trains in Liège.
        reject: We had to change trains in Lüttich.
      - id: location-009
        source: Niedersachsen wählt im Herbst einen neuen Landtag.
        positive:
          - '\bLower Saxony\b'
          - '\bLower Saxon\w*\b'
        negative: '\b(Niedersachsen|Nether\w*|Low Saxony)\b'
        accept: Lower Saxony elects a new state parliament in the autumn.
        reject: Niedersachsen elects a new state parliament in the autumn.
      - id: location-010
        source: Venedig leidet unter den vielen Kreuzfahrtschiffen.
        positive: '\b(Venice|Venetians?)\b'
        negative: '\bVenedig\b'
        accept: Venice suffers from the many cruise ships.
        reject: Venedig suffers from the many cruise ships.
      - id: location-011
        source: Das Schiff umrundete das Kap der Guten Hoffnung.
        positive: '\bCape of Good Hope\b'
        negative: '\b(Kap|Hoffnung|Cap|of the Good Hope)\b'
        accept: The ship rounded the Cape of Good Hope.
        reject: The ship rounded the Cape Horn.
      - id: location-012
        source: Die Expedition startete im Süden von Feuerland.
        positive: '\bTierra del Fuego\b'
        negative: '\b(Feuerland|Fire[- ]?land|land of fire)\b'
        accept: The expedition started in the south of Tierra del Fuego.
        reject: The expedition started in the south of Fireland.
      - id: location-013
        source: Wir haben ein Ferienhaus in Kärnten gemietet.
        positive: '\bCarinthian?\b'
        negative: '\bK(ä|ae?)rnten\b'
        accept: We have rented a holiday home in Carinthia.
        reject: We have rented a holiday home in Kärnten.
      - id: location-014
        source: Die Weichsel mündet bei Danzig ins Meer.
        positive: '\b(Vistula|Wis[lł]a)\b'
        negative: '\b(Weichsel|cherry)\b'
        accept: The Vistula flows into the sea near Gdańsk.
        reject: The Weichsel flows into the sea near Gdańsk.
      - id: location-015
        source: Lothringen war lange für seinen Stahl bekannt.
        positive: '\bLorraine\b'
        negative: '\bLothringen\b'
        accept: Lorraine was long known for its steel.
        reject: Lothringen was long known for its steel.
      - id: location-016
        source: Vom Hotel aus sieht man den Vierwaldstättersee.
        positive: '\b(Lucerne|Lake of the Four (Forest )?Cantons|Luzern)\b'
        negative: '\b(Vierwald\w*|four forests?(?! cantons))\b'
        accept: From the hotel you can see Lake Lucerne.
        reject: From the hotel you can see Lake Vierwaldstätter.
      - id: location-017
        source: Die Lage im Nahen Osten bleibt angespannt.
        positive:
          - '\b(Middle|Near|Mid)[- ]?East\w*\b'
          - '\bMideast\b'
        negative: '\b((close|nearby) East|Nahen?)\b'
        accept: The situation in the Middle East remains tense.
        reject: The situation in the Far East remains tense.
      - id: location-018
        source: Meine Schwester studiert seit einem Jahr in Kapstadt.
        positive: '\bCape[- ]?Town\b'
        negative: '\b(Kapstadt|Cape? City)\b'
        accept: My sister has been studying in Cape Town for a year.
        reject: My sister has been studying in Kapstadt for a year.
      - id: location-019
        source: Lettland führte 2014 den Euro ein.
        positive: '\b(Latvia|Latvians?)\b'
        negative: '\b(Lettland|Lithuania)\b'
        accept: Latvia introduced the euro in 2014.
        reject: Lithuania introduced the euro in 2014.
      - id: location-020
        source: Im Februar feiert Nizza seinen berühmten Karneval.
        positive: '\bNice\b'
        negative: '\bNizza\b'
        accept: In February Nice celebrates its famous carnival.
        reject: In February Nizza celebrates its famous carnival.
  - name: Proper name
    description: A name stays as it is even if it looks like a common word, unless English has its own established form.
    if_none: fail
    items:
      - id: propername-001
        source: Herr Fuchs hat den Termin verschoben.
        tags: [verbatim]
        positive: '\bFuchs\b'
        negative: '\bFox\b'
        accept: Mr Fuchs has postponed the appointment.
        reject: Mr Fox has postponed the appointment.
      - id: propername-002
        source: Bitte schicken Sie die Rechnung an Frau Schneider.
        tags: [verbatim]
        positive: '\bSchneider\b'
        negative: '\b(Tailor|Taylor|Cutter)\b'
        accept: Please send the invoice to Ms Schneider.
        reject: Please send the invoice to Ms Tailor.
      - id: propername-003
        source: Doktor Sommer hat heute keine Sprechstunde.
        tags: [verbatim]
        positive: '\bSommer\b'
        negative: '\bSummer\b'
        accept: Doctor Sommer is not seeing patients today.
        reject: Doctor Summer is not seeing patients today.
      - id: propername-004
        source: Den Vortrag hält Professorin Katrin Vogel.
        tags: [verbatim]
        positive: '\bVogel\b'
        negative: '\bBird\b'
        accept: The lecture will be given by Professor Katrin Vogel.
        reject: The lecture will be given by Professor Katrin Bird.
      - id: propername-005
        source: Familie König wohnt seit Mai nebenan.
        tags: [verbatim]
        positive: '\bK(ö|oe?)nigs?\b'
        negative: '\b(Kings?|royal)\b'
        accept: The König family has lived next door since May.
        reject: The King family has lived next door since May.
      - id: propername-006
        source: Mein Onkel Ernst erzählt gern Witze.
        tags: [verbatim]
        positive: '\bErnst\b'
        negative: '\b(serious\w*|E(a)?rnest)\b'
        accept: My uncle Ernst likes telling jokes.
        reject: My uncle Ernest likes telling jokes.
      - id: propername-007
        source: Das Interview erschien gestern im Magazin „Der Spiegel“.
        tags: [verbatim]
        positive: '\bSpiegel\b'
        negative: '\bMirror\b'
        accept: The interview appeared yesterday in the magazine "Der Spiegel".
        reject: The interview appeared yesterday in the magazine "The Mirror".
      - id: propername-008
        source: Thomas Müller schoss zwei Tore für die Bayern.
        tags: [verbatim]
        positive: '\bM(ü|ue?)ller\b'
        negative: '\bMiller\b'
        accept: Thomas Müller scored two goals for Bayern.
        reject: Thomas Miller scored two goals for Bayern.
      - id: propername-009
        source: Helmut Kohl war sechzehn Jahre lang Kanzler.
        tags: [verbatim]
        positive: '\bKohl\b'
        negative: '\bCabbage\b'
        accept: Helmut Kohl was chancellor for sixteen years.
        reject: Helmut Cole was chancellor for sixteen years.
      - id: propername-010
        source: Unsere Anwältin heißt Sabine Freitag.
        tags: [verbatim]
        positive: '\bFreitag\b'
        negative: '\bFriday\b'
        accept: Our lawyer's name is Sabine Freitag.
        reject: Our lawyer's name is Sabine Friday.
      - id: propername-011
        source: Karl der Große wurde im Jahr 800 zum Kaiser gekrönt.
        positive: '\b(Charlemagne|Charles the Great)\b'
        negative: '\b([KC]arl|the (Big|Large|Tall))\b'
        accept: Charlemagne was crowned emperor in the year 800.
        reject: Karl the Great was crowned emperor in the year 800.
      - id: propername-012
        source: Die Kinder wollen das Märchen von Schneewittchen hören.
        positive: '\bSnow[- ]?White\b'
        negative: '\b(Schneewittchen|Snow[- ]?witch\w*)\b'
        accept: The children want to hear the fairy tale of Snow White.
        reject: The children want to hear the fairy tale of Schneewittchen.
      - id: propername-013
        source: Zum Fasching geht sie als Rotkäppchen.
        positive: '\b(Red[- ]?Riding[- ]?Hood|Little Red[- ]?Cap)\b'
        negative: '\b(Rotkäppchen|Red (Hat|Bonnet))\b'
        accept: She is going to the carnival as Little Red Riding Hood.
        reject: She is going to the carnival as Rotkäppchen.
      - id: propername-014
        source: Aschenputtel verlor auf der Treppe einen Schuh.
        positive: '\bCinderella\b'
        negative: '\b(Aschenputtel|Ash\w*)\b'
        accept: Cinderella lost a shoe on the stairs.
        reject: Aschenputtel lost a shoe on the stairs.
      - id: propername-015
        source: Johannes der Täufer predigte am Jordan.
        positive: '\bJohn the Bapti(st|[sz]er)\b'
        negative: '\b(Johannes|Täufer)\b'
        accept: John the Baptist preached by the Jordan.
        reject: Johannes the Baptist preached by the Jordan.
      - id: propername-016
        source: Papst Franziskus stammte aus Argentinien.
        positive: '\bFrancis\b'
        negative: '\bFran[zc]is[kc]us\b'
        accept: Pope Francis came from Argentina.
        reject: Pope Franziskus came from Argentina.
      - id: propername-017
        source: Richard Löwenherz nahm am dritten Kreuzzug teil.
        positive: '\b(Lion[- ]?heart\w*|C(oe|œ)ur de Lion)\b'
        negative: '\b(L(ö|oe?)wenherz|Lion''s heart)\b'
        accept: Richard the Lionheart took part in the Third Crusade.
        reject: Richard Löwenherz took part in the Third Crusade.
      - id: propername-018
        source: Dagobert Duck badet gern in seinem Geld.
        positive: '\bScrooge\b'
        negative: '\bDagobert\b'
        accept: Scrooge McDuck likes to bathe in his money.
        reject: Dagobert Duck likes to bathe in his money.
      - id: propername-019
        source: Sie arbeitet seit Jahren für Ärzte ohne Grenzen.
        positive: '\b(Doctors Without Borders|M[eé]decins Sans Fronti[eè]res|MSF)\b'
        negative: '\b(without (limits|boundaries)|Ärzte|Physicians)\b'
        accept: She has worked for Doctors Without Borders for years.
        reject: She has worked for Doctors Without Limits for years.
      - id: propername-020
        source: Johanna von Orléans starb auf dem Scheiterhaufen.
        positive: '\b(Joan of Arc|Jeanne d''Arc|Maid of Orl[eé]ans)\b'
        negative: '\bJo(h)?anna\b'
        accept: Joan of Arc died at the stake.
        reject: Johanna of Orléans died at the stake.
