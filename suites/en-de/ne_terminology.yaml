pair: en-de
category: NE & terminology
ignore_case: true
if_both: fail
phenomena:
  - name: Domain-specific term
    description: A term of medicine, law, finance, science or technology needs the established German term.
    if_none: fail
    items:
      - id: term-001
        source: The patient suffered a stroke and cannot speak.
        positive: '\b(Schlaganfall|Hirn(schlag|infarkt)|Gehirnschlag|Apoplex\w*|Insult)\b'
        negative: '\b(Strich|Hub|Streich\w*|Schlag)\b'
        accept: Der Patient erlitt einen Schlaganfall und kann nicht sprechen.
        reject: Der Patient erlitt einen Herzinfarkt und kann nicht sprechen.
      - id: term-002
        source: The thyroid gland regulates the metabolism.
        positive: '\bSchilddrüse\b'
        negative: '\b(Thyroid[- ]?drüse|Thymus\w*|Speicheldrüse)\b'
        accept: Die Schilddrüse reguliert den Stoffwechsel.
        reject: Die Thymusdrüse reguliert den Stoffwechsel.
      - id: term-003
        source: The doctor diagnosed shingles from the painful rash.
        positive: '\b(Gürtelrose|Zoster)\b'
        negative: '\b\w*schindel\w*\b'
        accept: Der Arzt diagnostizierte anhand des schmerzhaften Ausschlags Gürtelrose.
        reject: Der Arzt diagnostizierte anhand des schmerzhaften Ausschlags Schuppenflechte.
      - id: term-004
        source: Both children had chickenpox last spring.
        positive: '\b(Windpocken|Varizellen|Feuchtblattern|Schafblattern|Wasserpocken|wilden Blattern)\b'
        negative: '\bHühner\w*\b'
        accept: Beide Kinder hatten letztes Frühjahr Windpocken.
        reject: Beide Kinder hatten letztes Frühjahr Pocken.
      - id: term-005
        source: The suspect was released on bail.
        positive: '\b(Kaution\w*|Sicherheitsleistung)\b'
        negative: '\b(Bügel|Bewährung|Ballen)\b'
        accept: Der Verdächtige wurde gegen Kaution freigelassen.
        reject: Der Verdächtige wurde auf Bewährung freigelassen.
      - id: term-006
        source: She gave her son power of attorney.
        positive: '\b(\w*vollmacht|bevollmächtig\w*|Vollmacht\w*|Bevollmächtigte\w*)\b'
        negative: '\b(Anwalt\w*|Macht|Kraft)\b'
        accept: Sie erteilte ihrem Sohn eine Vollmacht.
        reject: Sie erteilte ihrem Sohn die Anwaltszulassung.
      - id: term-007
        source: He was convicted of manslaughter, not murder.
        positive: '\b(Totschlags?|Tötung)\b'
        negative: '\b(\w*schlacht\w*|\w*gemetzel\w*)\b'
        accept: Er wurde wegen Totschlags verurteilt, nicht wegen Mordes.
        reject: Er wurde wegen Körperverletzung verurteilt, nicht wegen Mordes.
      - id: term-008
        source: The auditor found an error in the balance sheet.
        positive: '\b(\w*bilanz|Bilanz\w+)\b'
        negative: '\b(\w*blatt|Gleichgewicht\w*)\b'
        accept: Der Prüfer fand einen Fehler in der Bilanz.
        reject: Der Prüfer fand einen Fehler im Kontoauszug.
      - id: term-009
        source: Government bonds pay very little at the moment.
        positive: '\b(\w*anleihen|\w*obligationen|Staatspapiere|\w*schuldverschreibungen|Bundeswertpapiere|\w*anleihe|Staatsbonds)\b'
        negative: '\b(\w*bindungen|\w*bande|\w*fesseln)\b'
        accept: Staatsanleihen bringen im Moment sehr wenig ein.
        reject: Staatsaktien bringen im Moment sehr wenig ein.
      - id: term-010
        source: Compound interest makes savings grow faster.
        positive: '\bZinseszins\w*\b'
        negative: '\b(\w*interesse|Verbund\w*|zusammengesetzt\w*)\b'
        accept: Der Zinseszins lässt Ersparnisse schneller wachsen.
        reject: Der Verbundzins lässt Ersparnisse schneller wachsen.
      - id: term-011
        source: The mechanic replaced all four spark plugs.
        positive: '\b(Zündkerzen|Kerzen)\b'
        negative: '\b(Funken\w*|\w*stecker)\b'
        accept: Der Mechaniker tauschte alle vier Zündkerzen aus.
        reject: Der Mechaniker tauschte alle vier Glühkerzen aus.
      - id: term-012
        source: The engine delivers its highest torque at low speed.
        positive: '\b(\w*drehmoment|Drehmoment\w+)\b'
        negative: '\b(Drehzahlmoment|Drehung|Torsion|Drehkraft)\b'
        accept: Der Motor liefert sein höchstes Drehmoment bei niedriger Drehzahl.
        reject: Der Motor liefert seine höchste Leistung bei niedriger Drehzahl.
      - id: term-013
        source: A fuse blew when I switched on the oven.
        positive: '\b(\w*sicherung|Sicherungs\w+)\b'
        negative: '\b(Zünd\w*|Lunte)\b'
        accept: Eine Sicherung brannte durch, als ich den Ofen einschaltete.
        reject: Eine Zündschnur brannte durch, als ich den Ofen einschaltete.
      - id: term-014
        source: Seventeen is a prime number.
        positive: '\b(Primzahl|prim|Primzahlen)\b'
        negative: '\b(Haupt\w*|erstklassig\w*|Prime[- ]?(zahl|nummer)|Primärzahl)\b'
        accept: Siebzehn ist eine Primzahl.
        reject: Siebzehn ist eine Primärzahl.
      - id: term-015
        source: Reduce the fraction to its lowest terms.
        positive: '\bBruch\w*\b'
        negative: '\b(Fraktion|Anteil|erweiter\w*)\b'
        accept: Kürze den Bruch so weit wie möglich.
        reject: Kürze die Fraktion so weit wie möglich.
      - id: term-016
        source: Most computer chips are made of silicon.
        positive: '\bSili[zc]ium\w*\b'
        negative: '\bSilikon\w*\b'
        accept: Die meisten Computerchips bestehen aus Silizium.
        reject: Die meisten Computerchips bestehen aus Silikon.
      - id: term-017
        source: Bananas contain a lot of potassium.
        positive: '\bKalium\w*\b'
        negative: '\b(Pottasche|Kal[zc]ium|viel Potassium)\b'
        accept: Bananen enthalten viel Kalium.
        reject: Bananen enthalten viel Kalzium.
      - id: term-018
        source: The symphony is written in B flat major.
        positive: '\bB[- ]?Dur\b'
        negative: '\b(H[- ]?Dur|flach\w*|B[- ]?Moll|Bes|Ces)\b'
        accept: Die Sinfonie steht in B-Dur.
        reject: Die Sinfonie steht in H-Dur.
      - id: term-019
        source: In chess, the knight can jump over other pieces.
        positive: '\b(Springer|Pferd|Rössel)\b'
        negative: '\bRitter\b'
        accept: Beim Schach kann der Springer andere Figuren überspringen.
        reject: Beim Schach kann der Ritter andere Figuren überspringen.
      - id: term-020
        source: The referee awarded a penalty after the handball in the box.
        positive: '\b(\w*elfmeter|Strafsto(ß|ss)|Elfer|Elfmeter\w*|Punkt|einen Penalty|Siebenmeter)\b'
        negative: '\b\w*strafe\b'
        accept: Der Schiedsrichter gab nach dem Handspiel im Strafraum einen Elfmeter.
        reject: Der Schiedsrichter gab nach dem Handspiel im Strafraum eine Strafe.
  - name: Location
    description: A place has an established German name, which replaces the English one.
    if_none: fail
    items:
      - id: location-001
        source: We changed trains in Munich.
        positive: '\b(München\w*|Münchner)\b'
        negative: '\bMunich\b'
        accept: Wir sind in München umgestiegen.
        reject: Wir sind in Munich umgestiegen.
      - id: location-002
        source: The cathedral in Cologne took six centuries to build.
        positive: '\bKöln\w*\b'
        negative: '\bCologne\b'
        accept: Der Bau des Doms in Köln dauerte sechs Jahrhunderte.
        reject: Der Bau des Doms in Cologne dauerte sechs Jahrhunderte.
      - id: location-003
        source: Three countries share the shores of Lake Constance.
        positive: '\bBodensee\w*\b'
        negative: '\b(Constance|Konstanz\w*)\b'
        accept: Drei Länder teilen sich das Ufer des Bodensees.
        reject: Drei Länder teilen sich das Ufer des Konstanzsees.
      - id: location-004
        source: Amber is often found along the Baltic Sea.
        positive: '\bOstsee\w*\b'
        negative: '\b(Baltisch\w*|Baltic)\b'
        accept: Bernstein findet man oft an der Ostsee.
        reject: Bernstein findet man oft an der Baltischen See.
      - id: location-005
        source: The ferry crosses the English Channel in ninety minutes.
        note: Ärmelkanal and plain Kanal are both usual. Englischer Kanal is an old name, and right too.
        positive: '\b(Ärmelkanal\w*|(den|der) Kanal|Englischen Kanal)\b'
        negative: '\bChannel\b|\bEnglisch-?kanal\b'
        accept: Die Fähre überquert den Ärmelkanal in neunzig Minuten.
        reject: Die Fähre überquert den English Channel in neunzig Minuten.
      - id: location-006
        source: She has lived in Vienna since her wedding.
        positive: '\bWien(s|er\w*)?\b'
        negative: '\bVienna\b'
        accept: Sie lebt seit ihrer Hochzeit in Wien.
        reject: Sie lebt seit ihrer Hochzeit in Vienna.
      - id: location-007
        source: The Danube flooded several villages last night.
        positive: '\bDonau\w*\b'
        negative: '\bDanube\b'
        accept: Die Donau hat letzte Nacht mehrere Dörfer überflutet.
        reject: Die Danube hat letzte Nacht mehrere Dörfer überflutet.
      - id: location-008
        source: The court has its seat in The Hague.
        positive: '\bHaag\b'
        negative: '\bHague\b'
        accept: Das Gericht hat seinen Sitz in Den Haag.
        reject: Das Gericht hat seinen Sitz in The Hague.
      - id: location-009
        source: Milan is the centre of Italian fashion.
        positive: '\bMail(ands?|änder)\b'
        negative: '\bMilan\b'
        accept: Mailand ist das Zentrum der italienischen Mode.
        reject: Milan ist das Zentrum der italienischen Mode.
      - id: location-010
        source: Nice attracts tourists to the French coast all year.
        positive: '\bNizza\b'
        negative: '\bNice\b'
        accept: Nizza lockt das ganze Jahr Touristen an die französische Küste.
        reject: Nice lockt das ganze Jahr Touristen an die französische Küste.
      - id: location-011
        source: Turkey exports hazelnuts all over the world.
        positive: '\b(Türkei|türkisch\w*)\b'
        negative: '\b(Truthahn|Pute|Turkey)\b'
        accept: Die Türkei exportiert Haselnüsse in die ganze Welt.
        reject: Turkey exportiert Haselnüsse in die ganze Welt.
      - id: location-012
        source: We went hiking in the Black Forest.
        positive: '\b(Schwarzwald|Schwarzwald\w+)\b'
        negative: '\b(schwarze\w* (Wald|Forst)|Black Forest)\b'
        accept: Wir waren im Schwarzwald wandern.
        reject: Wir waren im Schwarzen Wald wandern.
      - id: location-013
        source: Much of the world's cocoa comes from Ivory Coast.
        positive: '\b(Elfenbeinküste|C[oô]te d''Ivoire|ivorisch\w*)\b'
        negative: '\bIvory\w*\b'
        accept: Ein Großteil des weltweiten Kakaos kommt von der Elfenbeinküste.
        reject: Ein Großteil des weltweiten Kakaos kommt von der Ivory Coast.
      - id: location-014
        source: The talks in Geneva ended without a result.
        positive: '\bGenf\w*\b'
        negative: '\b(Geneva|Genua)\b'
        accept: Die Gespräche in Genf endeten ohne Ergebnis.
        reject: Die Gespräche in Genua endeten ohne Ergebnis.
      - id: location-015
        source: Huge stone statues stand on Easter Island.
        positive: '\b(Osterinsel\w*|Rapa Nui)\b'
        negative: '\b(Easter|Ostinsel)\b'
        accept: Auf der Osterinsel stehen riesige Steinstatuen.
        reject: Auf Easter Island stehen riesige Steinstatuen.
      - id: location-016
        source: Alsace is famous for its white wines.
        positive: '\b(Elsa(ss|ß)|Elsässer|elsässisch\w*)\b'
        negative: '\bAlsace\b'
        accept: Das Elsass ist für seine Weißweine berühmt.
        reject: Alsace ist für seine Weißweine berühmt.
      - id: location-017
        source: The ice in Greenland is melting fast.
        positive: '\bGrönl[aä]nd\w*\b'
        negative: '\b(Greenland|Grünland)\b'
        accept: Das Eis in Grönland schmilzt schnell.
        reject: Das Eis in Greenland schmilzt schnell.
      - id: location-018
        source: They rented a farmhouse in Tuscany.
        positive: '\b(Toskana|toskanisch\w*)\b'
        negative: '\bTuscany\b'
        accept: Sie mieteten ein Bauernhaus in der Toskana.
        reject: Sie mieteten ein Bauernhaus in Tuscany.
      - id: location-019
        source: Georgia borders on Armenia and Azerbaijan.
        positive: '\bGeorgiens?\b'
        negative: '\bGeorgia\b'
        accept: Georgien grenzt an Armenien und Aserbaidschan.
        reject: Georgia grenzt an Armenien und Aserbaidschan.
      - id: location-020
        source: The Mediterranean is warmer than usual this year.
        positive: '\bMittelmeer\w*\b'
        negative: '\bMediterran\w*\b'
        accept: Das Mittelmeer ist dieses Jahr wärmer als sonst.
        reject: Das Mediterrane ist dieses Jahr wärmer als sonst.
  - name: Proper name
    description: A name stays as it is even if it looks like a common word, unless German has its own established form.
    if_none: fail
    items:
      - id: propername-001
        source: Mr Baker has cancelled his appointment.
        tags: [verbatim]
        positive: '\bBaker\b'
        negative: '\bBäcker\b'
        accept: Herr Baker hat seinen Termin abgesagt.
        reject: Herr Bäcker hat seinen Termin abgesagt.
      - id: propername-002
        source: Please forward the letter to Mrs Green.
        tags: [verbatim]
        positive: '\bGreen\b'
        negative: '\bGrün\b'
        accept: Bitte leiten Sie den Brief an Frau Green weiter.
        reject: Bitte leiten Sie den Brief an Frau Grün weiter.
      - id: propername-003
        source: Bill paid for everyone at the restaurant.
        tags: [verbatim]
        positive: '\bBill\b'
        negative: '^(die )?(Rechnung|Gesetz\w*)\b(?!.*\bBill\b)'
        accept: Bill bezahlte im Restaurant für alle.
        reject: Die Rechnung wurde im Restaurant für alle bezahlt.
      - id: propername-004
        source: My cousin Hope is studying medicine.
        tags: [verbatim]
        positive: '\bHope\b'
        negative: '\bHoffnung\b'
        accept: Meine Cousine Hope studiert Medizin.
        reject: Meine Cousine Hoffnung studiert Medizin.
      - id: propername-005
        source: Apple presented a new phone on Tuesday.
        tags: [verbatim]
        positive: '\bApple\b'
        negative: '\bApfel\b'
        accept: Apple stellte am Dienstag ein neues Telefon vor.
        reject: Der Apfel-Konzern stellte am Dienstag ein neues Telefon vor.
      - id: propername-006
        source: Doctor Fox will see you in a moment.
        tags: [verbatim]
        positive: '\bFox\b'
        negative: '\bFuchs\b'
        accept: Doktor Fox wird Sie gleich empfangen.
        reject: Doktor Fuchs wird Sie gleich empfangen.
      - id: propername-007
        source: My father still listens to the Rolling Stones.
        tags: [verbatim]
        positive: '\bStones\b'
        negative: '\bSteine\w*\b'
        accept: Mein Vater hört immer noch die Rolling Stones.
        reject: Mein Vater hört immer noch die Rollenden Steine.
      - id: propername-008
        source: Stephen King has written dozens of novels.
        tags: [verbatim]
        positive: '\b(King|Kings)\b'
        negative: '\b(König|Stefan|Stephan)\b'
        accept: Stephen King hat Dutzende Romane geschrieben.
        reject: Stefan King hat Dutzende Romane geschrieben.
      - id: propername-009
        source: The Carpenters next door have a new dog.
        tags: [verbatim]
        positive: '\bCarpenters?\b'
        negative: '\b(Zimmer(leute|männer|manns)|Tischler\w*|Schreiner\w*)\b'
        accept: Die Carpenters von nebenan haben einen neuen Hund.
        reject: Die Zimmerleute von nebenan haben einen neuen Hund.
      - id: propername-010
        source: The story first appeared in The Guardian.
        tags: [verbatim]
        positive: '\bGuardian\b'
        negative: '\b(Wächter\w*|Vormund|Hüter\w*)\b'
        accept: Die Geschichte erschien zuerst im Guardian.
        reject: Die Geschichte erschien zuerst im Wächter.
      - id: propername-011
        source: Charlemagne ruled over much of western Europe.
        positive: '\bKarls? de[rms] Gro(ß|ss)en?\b'
        negative: '\b(Charlemagne|Charles)\b'
        accept: Karl der Große herrschte über weite Teile Westeuropas.
        reject: Charlemagne herrschte über weite Teile Westeuropas.
      - id: propername-012
        source: Cinderella had to be home by midnight.
        positive:
          - '\bAschen(puttel|brödel)\b'
          - '\b(?-i:Cinderella) (musste|sollte|hatte)\b|\bmusste Cinderella\b'
        negative: '\b(Asche|Aschenmädchen|Schlacke\w*)\b'
        accept: Aschenputtel musste um Mitternacht zu Hause sein.
        reject: Dornröschen musste um Mitternacht zu Hause sein.
      - id: propername-013
        source: The prince woke Sleeping Beauty with a kiss.
        positive: '\bDornröschen\b'
        negative: '\b(schlafende\w*|Sleeping)\b'
        accept: Der Prinz weckte Dornröschen mit einem Kuss.
        reject: Der Prinz weckte die schlafende Schönheit mit einem Kuss.
      - id: propername-014
        source: The wolf spoke to Little Red Riding Hood.
        positive: '\bRotkäppchen\b'
        negative: '\b(Reit\w*|Riding|Kapuze|Haube)\b'
        accept: Der Wolf sprach mit Rotkäppchen.
        reject: Der Wolf sprach mit Little Red Riding Hood.
      - id: propername-015
        source: William the Conqueror invaded England in 1066.
        positive: '\b(Wilhelms? (I\. )?de[rm] Eroberer|Wilhelms des Eroberers)\b'
        negative: '\b(William|Conqueror)\b'
        accept: Wilhelm der Eroberer fiel 1066 in England ein.
        reject: William der Eroberer fiel 1066 in England ein.
      - id: propername-016
        source: Pope John Paul II was born in Poland.
        positive: '\bJohannes Paul\b'
        negative: '\bJohn\b'
        accept: Papst Johannes Paul II. wurde in Polen geboren.
        reject: Papst John Paul II. wurde in Polen geboren.
      - id: propername-017
        source: Aristotle was the teacher of Alexander the Great.
        positive: '\bAristoteles\b'
        negative: '\bAristotle\b'
        accept: Aristoteles war der Lehrer Alexanders des Großen.
        reject: Aristotle war der Lehrer Alexanders des Großen.
      - id: propername-018
        source: She works as a nurse for Doctors Without Borders.
        positive: '\b(Ärzten? ohne Grenzen|M[eé]decins Sans Fronti[eè]res)\b'
        negative: '\b(Doktoren|Doctors|Ränder)\b'
        accept: Sie arbeitet als Krankenschwester für Ärzte ohne Grenzen.
        reject: Sie arbeitet als Krankenschwester für Mediziner ohne Grenzen.
      - id: propername-019
        source: Tonight the orchestra plays music from The Magic Flute.
        positive: '\bZauberflöte\b'
        negative: '\b(magisch\w*|Magic)\b'
        accept: Heute Abend spielt das Orchester Musik aus der Zauberflöte.
        reject: Heute Abend spielt das Orchester Musik aus der Magischen Flöte.
      - id: propername-020
        source: John the Baptist lived in the desert.
        positive: '\b(Johannes der Täufer|Täufer Johannes)\b'
        negative: '\b(John|Baptist)\b'
        accept: Johannes der Täufer lebte in der Wüste.
        reject: Johannes der Baptist lebte in der Wüste.
