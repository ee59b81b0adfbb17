pair: en-de
since: 2
category: Gender
tags: [hard]
define:
  noun: '(?<!Frau |aller |keine (?:\w+en )?(?=Zeugen)|[Dd]as (?:\w+e )?(?=Erbe))(?=(?-i:\p{Lu}))\w*'
  masc: '(?:e|e?n|e?s)?(?![*:/_(]-?in)'
  woman: 'in(?:nen)?\b(?<!\b(?:(?:[mdk]?ein|unser|de[nm]|zum|vom)(?: \w+e[rn])?|der (?-i:\p{Ll})\w\w+e) [\w-]+in)'
  man: '{{masc}}\b(?<!\b(?:die|[mdk]?eine|unsere|zur)(?: (?-i:\p{Ll})\w+e)? [\w-]+)'
phenomena:
  - name: Woman in a typically male role
    description: One pronoun or kinship word, far from the noun, shows that the person is a woman. The German noun must be feminine.
    ignore_case: true
    items:
      - id: longfem-001
        source: The electrician who rewired the farmhouse after last winter's flood, and who found two more faults that the insurers had overlooked, has finally sent us her bill.
        positive: '\b{{noun}}(Elektriker|Installateur|Monteur){{woman}}\b'
        negative: '\b{{noun}}(Elektriker|Installateur|Monteur){{masc}}\b'
        accept: Die Elektrikerin, die das Bauernhaus nach dem Hochwasser im letzten Winter neu verkabelt und zwei weitere, von der Versicherung übersehene Mängel gefunden hat, hat uns endlich ihre Rechnung geschickt.
        reject: Der Elektriker, der das Bauernhaus nach dem Hochwasser im letzten Winter neu verkabelt und zwei weitere, von der Versicherung übersehene Mängel gefunden hat, hat uns endlich ihre Rechnung geschickt.
      - id: longfem-002
        source: The general ordered the bridge to be held at any cost, dismissed two officers who objected, and only learned the next morning that she had been given an outdated map.
        positive: '\b({{noun}}General{{woman}}|Generälin|Frau General)\b'
        negative: '\b{{noun}}General{{masc}}\b'
        accept: Die Generalin befahl, die Brücke um jeden Preis zu halten, entließ zwei Offiziere, die widersprachen, und erfuhr erst am nächsten Morgen, dass man ihr eine veraltete Karte gegeben hatte.
        reject: Der General befahl, die Brücke um jeden Preis zu halten, entließ zwei Offiziere, die widersprachen, und erfuhr erst am nächsten Morgen, dass man ihr eine veraltete Karte gegeben hatte.
      - id: longfem-003
        source: Our plumber, who has never once missed an appointment in all the years that we have lived here, will be away until autumn because of a difficult pregnancy.
        positive: '\b{{noun}}(Klempner|Installateur|Spengler|Monteur|Handwerker){{woman}}\b'
        negative: '\b{{noun}}(Klempner|Installateur|Spengler|Monteur|Handwerker){{masc}}\b'
        accept: Unsere Klempnerin, die in all den Jahren, die wir hier wohnen, nie einen Termin versäumt hat, fällt wegen einer schwierigen Schwangerschaft bis zum Herbst aus.
        reject: Unser Klempner, der in all den Jahren, die wir hier wohnen, nie einen Termin versäumt hat, fällt wegen einer schwierigen Schwangerschaft bis zum Herbst aus.
      - id: longfem-004
        source: Although the crane operator had warned the site office three times about the wind, it was she, and not the men upstairs, who was blamed when the load came down.
        positive: '\b{{noun}}(Kranführer|Kranfahrer|Bediener|Kranbetreiber){{woman}}\b'
        negative: '\b{{noun}}(Kranführer|Kranfahrer|Bediener|Kranbetreiber){{masc}}\b'
        accept: Obwohl die Kranführerin das Baubüro dreimal vor dem Wind gewarnt hatte, gab man ihr und nicht den Männern oben die Schuld, als die Last herabstürzte.
        reject: Obwohl der Kranführer das Baubüro dreimal vor dem Wind gewarnt hatte, gab man ihr und nicht den Männern oben die Schuld, als die Last herabstürzte.
      - id: longfem-005
        source: The bishop, who spoke for nearly an hour about poverty in the former mining towns and took no questions afterwards, is the youngest daughter of a miner.
        positive: '\b{{noun}}Bischöf{{woman}}\b'
        negative: '\b{{noun}}Bischof{{masc}}\b'
        accept: Die Bischöfin, die fast eine Stunde über die Armut in den früheren Bergbaustädten sprach und danach keine Fragen zuließ, ist die jüngste Tochter eines Bergmanns.
        reject: Der Bischof, der fast eine Stunde über die Armut in den früheren Bergbaustädten sprach und danach keine Fragen zuließ, ist die jüngste Tochter eines Bergmanns.
      - id: longfem-006
        source: I asked the butcher whether the sausages were made on the premises, and instead of answering, she took me through to the back and showed me the machine.
        positive: '\b{{noun}}(Metzger|Fleischer|Schlachter|Fleischhauer){{woman}}\b'
        negative: '\b{{noun}}(Metzger|Fleischer|Schlachter|Fleischhauer){{masc}}\b'
        accept: Ich fragte die Metzgerin, ob die Würste im Haus gemacht würden, und statt zu antworten, führte sie mich nach hinten und zeigte mir die Maschine.
        reject: Ich fragte den Metzger, ob die Würste im Haus gemacht würden, und statt zu antworten, führte sie mich nach hinten und zeigte mir die Maschine.
      - id: longfem-007
        source: The boxer had broken a thumb in the second round and could hardly see out of one eye, yet her father, watching from the corner, refused to throw in the towel.
        positive: '\b{{noun}}(Boxer|Kämpfer){{woman}}\b'
        negative: '\b{{noun}}(Boxer|Kämpfer){{masc}}\b'
        accept: Die Boxerin hatte sich in der zweiten Runde den Daumen gebrochen und sah auf einem Auge kaum noch, doch ihr Vater in der Ecke weigerte sich, das Handtuch zu werfen.
        reject: Der Boxer hatte sich in der zweiten Runde den Daumen gebrochen und sah auf einem Auge kaum noch, doch ihr Vater in der Ecke weigerte sich, das Handtuch zu werfen.
      - id: longfem-008
        source: When the captain finally came down from the bridge, soaked to the skin after eleven hours of storm, the sailors stood up one after another and applauded her.
        positive: '\b{{noun}}(Kapitän|Kommandant){{woman}}\b'
        negative: '\b{{noun}}(Kapitän|Kommandant){{masc}}\b'
        accept: Als die Kapitänin nach elf Stunden Sturm endlich völlig durchnässt von der Brücke kam, standen die Matrosen einer nach dem anderen auf und applaudierten ihr.
        reject: Als der Kapitän nach elf Stunden Sturm endlich völlig durchnässt von der Brücke kam, standen die Matrosen einer nach dem anderen auf und applaudierten ihr.
      - id: longfem-009
        source: The programmer responsible for the billing system, a tangle of code that nobody else in the company dares to touch, is about to become a grandmother and wants to retire.
        positive: '\b{{noun}}(Programmierer|Entwickler|Informatiker){{woman}}\b'
        negative: '\b{{noun}}(Programmierer|Entwickler|Informatiker){{masc}}\b'
        accept: Die Programmiererin, die für das Abrechnungssystem zuständig ist, ein Codegewirr, an das sich sonst niemand in der Firma wagt, wird bald Großmutter und will in Rente gehen.
        reject: Der Programmierer, der für das Abrechnungssystem zuständig ist, ein Codegewirr, an das sich sonst niemand in der Firma wagt, wird bald Großmutter und will in Rente gehen.
      - id: longfem-010
        source: A hunter from the next valley claims to have seen the bear twice this spring, but the men at the inn do not believe a word she says.
        positive: '\b({{noun}}Jäger{{woman}}|Waidfrau)\b'
        negative: '\b({{noun}}Jäger{{masc}}|Waidmann)\b'
        accept: Eine Jägerin aus dem Nachbartal will den Bären in diesem Frühjahr zweimal gesehen haben, aber die Männer im Wirtshaus glauben ihr kein Wort.
        reject: Ein Jäger aus dem Nachbartal will den Bären in diesem Frühjahr zweimal gesehen haben, aber die Männer im Wirtshaus glauben ihr kein Wort.
      - id: longfem-011
        source: The conductor stopped the rehearsal for the fifth time, stared at the trombones for what felt like a full minute, and then quietly laid down her baton.
        positive: '\b{{noun}}(Dirigent|Kapellmeister|Orchesterleiter){{woman}}\b'
        negative: '\b{{noun}}(Dirigent|Kapellmeister|Orchesterleiter){{masc}}\b'
        accept: Die Dirigentin unterbrach die Probe zum fünften Mal, starrte die Posaunen gefühlt eine ganze Minute lang an und legte dann leise ihren Taktstock nieder.
        reject: Der Dirigent unterbrach die Probe zum fünften Mal, starrte die Posaunen gefühlt eine ganze Minute lang an und legte dann leise ihren Taktstock nieder.
      - id: longfem-012
        source: Police say that the bank robber, who escaped on a stolen motorbike with a little under forty thousand euros, was recognised on television by her own son.
        positive: '\b{{noun}}(Räuber|Täter){{woman}}\b'
        negative: '\b{{noun}}(Räuber|Täter){{masc}}\b'
        accept: Laut Polizei wurde die Bankräuberin, die mit knapp vierzigtausend Euro auf einem gestohlenen Motorrad entkam, im Fernsehen vom eigenen Sohn erkannt.
        reject: Laut Polizei wurde der Bankräuber, der mit knapp vierzigtausend Euro auf einem gestohlenen Motorrad entkam, im Fernsehen vom eigenen Sohn erkannt.
      - id: longfem-013
        source: The roofer told my husband that he should stay off the ladder until the tiles had dried, since she had no wish to drive him to hospital again.
        positive: '\b{{noun}}Dachdecker{{woman}}\b'
        negative: '\b{{noun}}Dachdecker{{masc}}\b'
        accept: Die Dachdeckerin sagte meinem Mann, er solle von der Leiter wegbleiben, bis die Ziegel trocken seien, denn sie wolle ihn nicht noch einmal ins Krankenhaus fahren.
        reject: Der Dachdecker sagte meinem Mann, er solle von der Leiter wegbleiben, bis die Ziegel trocken seien, denn sie wolle ihn nicht noch einmal ins Krankenhaus fahren.
      - id: longfem-014
        source: The physicist whose measurements first cast doubt on the theory was not invited to the ceremony, and the newspapers of the day mentioned her only as somebody's wife.
        positive: '\b{{noun}}Physiker{{woman}}\b'
        negative: '\b{{noun}}Physiker{{masc}}\b'
        accept: Die Physikerin, deren Messungen erstmals Zweifel an der Theorie weckten, wurde nicht zur Feier eingeladen und in den damaligen Zeitungen nur als Ehefrau erwähnt.
        reject: Der Physiker, dessen Messungen erstmals Zweifel an der Theorie weckten, wurde nicht zur Feier eingeladen und in den damaligen Zeitungen nur als Ehefrau erwähnt.
      - id: longfem-015
        source: We had been waiting outside the club in the rain for an hour when the bouncer, who turned out to be a schoolmate's big sister, waved us in.
        positive: '\b{{noun}}(Türsteher|Rausschmeißer){{woman}}\b'
        negative: '\b{{noun}}(Türsteher|Rausschmeißer){{masc}}\b'
        accept: Wir hatten eine Stunde im Regen vor dem Club gewartet, als die Türsteherin uns hineinwinkte, übrigens die große Schwester eines Mitschülers.
        reject: Wir hatten eine Stunde im Regen vor dem Club gewartet, als der Türsteher uns hineinwinkte, übrigens die große Schwester eines Mitschülers.
      - id: longfem-016
        source: The blacksmith shoes about thirty horses a week, mends gates for half the county, and still finds the time to teach the trade to her two nephews.
        positive: '\b{{noun}}Schmied{{woman}}\b'
        negative: '\b{{noun}}Schmied{{masc}}\b'
        accept: Die Schmiedin beschlägt etwa dreißig Pferde pro Woche, repariert Tore für den halben Landkreis und findet noch Zeit, ihren beiden Neffen das Handwerk beizubringen.
        reject: Der Schmied beschlägt etwa dreißig Pferde pro Woche, repariert Tore für den halben Landkreis und findet noch Zeit, ihren beiden Neffen das Handwerk beizubringen.
      - id: longfem-017
        source: The chief executive, under whom the carmaker has closed three factories and doubled its profits, told shareholders on Tuesday that she would not be seeking another term.
        positive: '\b({{noun}}(Chef|Geschäftsführer|Direktor){{woman}}|die Vorstandsvorsitzende|die CEO|Vorständin|Frau an der Spitze)\b'
        negative: '\b({{noun}}(Chef|Geschäftsführer|Direktor){{masc}}|der Vorstandsvorsitzende|der CEO|Vorstand)\b'
        accept: Die Vorstandschefin, unter der der Autobauer drei Werke geschlossen und den Gewinn verdoppelt hat, kündigte den Aktionären am Dienstag an, keine weitere Amtszeit anzustreben.
        reject: Der Vorstandschef, unter dem der Autobauer drei Werke geschlossen und den Gewinn verdoppelt hat, kündigte den Aktionären am Dienstag an, keine weitere Amtszeit anzustreben.
      - id: longfem-018
        source: Nobody in the village could remember a time when the chimney sweep had been late, so when nine o'clock passed without any sign of her, people began to worry.
        positive: '\b{{noun}}(Feger|Kehrer){{woman}}\b'
        negative: '\b{{noun}}(Feger|Kehrer){{masc}}\b'
        accept: Niemand im Dorf konnte sich erinnern, dass die Schornsteinfegerin je zu spät gekommen wäre, und als es neun Uhr wurde und von ihr nichts zu sehen war, machte man sich Sorgen.
        reject: Niemand im Dorf konnte sich erinnern, dass der Schornsteinfeger je zu spät gekommen wäre, und als es neun Uhr wurde und von ihr nichts zu sehen war, machte man sich Sorgen.
      - id: longfem-019
        source: The referee showed red cards to two of the men in the first half and needed a police escort to reach her car after the final whistle.
        positive: '\b({{noun}}Schiedsrichter{{woman}}|die Unparteiische)\b'
        negative: '\b({{noun}}Schiedsrichter{{masc}}|der Unparteiische)\b'
        accept: Die Schiedsrichterin zeigte in der ersten Halbzeit zwei Männern die Rote Karte und brauchte nach dem Abpfiff Polizeischutz, um zum Auto zu kommen.
        reject: Der Schiedsrichter zeigte in der ersten Halbzeit zwei Männern die Rote Karte und brauchte nach dem Abpfiff Polizeischutz, um zum Auto zu kommen.
      - id: longfem-020
        source: The lorry driver who pulled the two boys out of the burning car on the motorway last night has asked the press not to print her name.
        positive: '\b{{noun}}(Fahrer|Trucker|Lenker){{woman}}\b'
        negative: '\b{{noun}}(Fahrer|Trucker|Lenker){{masc}}\b'
        accept: Die Lkw-Fahrerin, die gestern Nacht auf der Autobahn die beiden Jungen aus dem brennenden Auto zog, hat die Presse gebeten, ihren Namen nicht zu nennen.
        reject: Der Lkw-Fahrer, der gestern Nacht auf der Autobahn die beiden Jungen aus dem brennenden Auto zog, hat die Presse gebeten, ihren Namen nicht zu nennen.
      - id: longfem-021
        source: The inventor of the valve, which is now fitted to almost every gas boiler in Europe, sold the patent for a pittance and died a penniless widow.
        positive: '\b{{noun}}Erfinder{{woman}}\b'
        negative: '\b{{noun}}Erfinder{{masc}}\b'
        accept: Die Erfinderin des Ventils, das heute in fast jedem Gaskessel Europas steckt, verkaufte das Patent für einen Spottpreis und starb als mittellose Witwe.
        reject: Der Erfinder des Ventils, das heute in fast jedem Gaskessel Europas steckt, verkaufte das Patent für einen Spottpreis und starb als mittellose Witwe.
      - id: longfem-022
        source: My brother's business partner, who put up most of the money for the brewery and has regretted it ever since, is also the mother of his children.
        positive: '\b{{noun}}(Partner|Teilhaber){{woman}}\b'
        negative: '\b{{noun}}(Partner|Teilhaber){{masc}}\b'
        accept: Die Geschäftspartnerin meines Bruders, die das meiste Geld für die Brauerei aufgebracht hat und es seither bereut, ist auch die Mutter seiner Kinder.
        reject: Der Geschäftspartner meines Bruders, der das meiste Geld für die Brauerei aufgebracht hat und es seither bereut, ist auch die Mutter seiner Kinder.
      - id: longfem-023
        source: The sniper lay motionless in the snow for two days and nights, and decades later, in a radio interview, she could still describe every tree on that slope.
        positive: '\b{{noun}}Schütz{{woman}}\b'
        negative: '\b{{noun}}Schütz{{masc}}\b'
        accept: Die Scharfschützin lag zwei Tage und Nächte reglos im Schnee und konnte noch Jahrzehnte später in einem Radiointerview jeden Baum an jenem Hang beschreiben.
        reject: Der Scharfschütze lag zwei Tage und Nächte reglos im Schnee und konnte noch Jahrzehnte später in einem Radiointerview jeden Baum an jenem Hang beschreiben.
      - id: longfem-024
        source: If the caretaker has still not repaired the heating in the gym by the end of the week, the headmaster will have to have a serious word with her.
        positive: '\b{{noun}}(Hausmeister|Hauswart|Abwart|Schulwart){{woman}}\b'
        negative: '\b{{noun}}(Hausmeister|Hauswart|Abwart|Schulwart){{masc}}\b'
        accept: Wenn die Hausmeisterin die Heizung in der Turnhalle bis Ende der Woche noch nicht repariert hat, muss der Schulleiter ein ernstes Wort mit ihr reden.
        reject: Wenn der Hausmeister die Heizung in der Turnhalle bis Ende der Woche noch nicht repariert hat, muss der Schulleiter ein ernstes Wort mit ihr reden.
      - id: longfem-025
        source: The carpenter took one look at the beams under the church roof, said that they would not last another winter, and went to fetch her tools from the van.
        positive: '\b({{noun}}(Tischler|Schreiner|Zimmerer){{woman}}|Zimmerin|Zimmerfrau|Zimmermännin)\b'
        negative: '\b({{noun}}(Tischler|Schreiner|Zimmerer){{masc}}|Zimmermann)\b'
        accept: Die Zimmerin warf einen Blick auf die Balken unter dem Kirchendach, sagte, sie würden keinen Winter mehr halten, und holte das Werkzeug aus dem Wagen.
        reject: Der Zimmermann warf einen Blick auf die Balken unter dem Kirchendach, sagte, sie würden keinen Winter mehr halten, und holte das Werkzeug aus dem Wagen.
  - name: Man in a typically female role
    description: One pronoun or kinship word, far from the noun, shows that the person is a man. The German noun must be masculine.
    ignore_case: true
    items:
      - id: longmasc-001
        source: The nurse who sat with my mother through the last three nights, long after the shift had ended, would not even let us buy him a coffee.
        positive: '\b({{noun}}Pfleger{{man}}|Pflegekraft)\b'
        negative: '\b({{noun}}Pflegerin(nen)?|\w*schwester)\b'
        accept: Der Pfleger, der in den letzten drei Nächten lange nach Schichtende bei meiner Mutter saß, ließ sich von uns nicht einmal einen Kaffee ausgeben.
        reject: Die Krankenschwester, die in den letzten drei Nächten lange nach Schichtende bei meiner Mutter saß, ließ sich von uns nicht einmal einen Kaffee ausgeben.
      - id: longmasc-002
        source: Our cleaner, who comes on Mondays and Thursdays and knows far more about the family than any of us would like, is going to be a father in March.
        positive: '\b({{noun}}(Reiniger|Pfleger|Putzer){{man}}|Putzmann|Reinigungsmann|Reinigungskraft|Putzkraft|Putzhilfe|Haushaltshilfe)\b'
        negative: '\b({{noun}}(Reiniger|Pfleger|Putzer)in(nen)?|Putzfrau|Reinemachefrau|Putzfee|Zugehfrau)\b'
        accept: Unser Putzmann, der montags und donnerstags kommt und viel mehr über die Familie weiß, als uns lieb ist, wird im März Vater.
        reject: Unsere Putzfrau, die montags und donnerstags kommt und viel mehr über die Familie weiß, als uns lieb ist, wird im März Vater.
      - id: longmasc-003
        source: The receptionist at the dental practice remembers every patient by name, never loses patience on the phone, and has been growing his beard since the day we met.
        positive: '\b({{noun}}(Rezeptionist|Mitarbeiter|Helfer){{man}}|Mann|Herr|der Angestellte|Empfangskraft)\b'
        negative: '\b({{noun}}(Rezeptionist|Mitarbeiter|Helfer)in(nen)?|Empfangsdame|Dame|die Angestellte)\b'
        accept: Der Rezeptionist der Zahnarztpraxis kennt alle Patienten mit Namen, verliert am Telefon nie die Geduld und lässt sich seit unserem Kennenlernen den Bart wachsen.
        reject: Die Rezeptionistin der Zahnarztpraxis kennt alle Patienten mit Namen, verliert am Telefon nie die Geduld und lässt sich seit unserem Kennenlernen den Bart wachsen.
      - id: longmasc-004
        source: The flight attendant calmly moved the frightened woman to a seat by the window, fetched her a blanket, and then went back to his trolley as if nothing had happened.
        positive: '\b({{noun}}Begleiter{{man}}|Steward)\b'
        negative: '\b({{noun}}Begleiterin(nen)?|Stewardess)\b'
        accept: Der Flugbegleiter setzte die verängstigte Frau ruhig ans Fenster, holte ihr eine Decke und ging dann zum Servierwagen zurück, als wäre nichts gewesen.
        reject: Die Flugbegleiterin setzte die verängstigte Frau ruhig ans Fenster, holte ihr eine Decke und ging dann zum Servierwagen zurück, als wäre nichts gewesen.
      - id: longmasc-005
        source: The florist who made the bride's bouquet and all forty table decorations in a single night says that he will never take on a June wedding again.
        positive: '\b{{noun}}(Florist|Händler|Binder){{man}}\b'
        negative: '\b{{noun}}(Florist|Händler|Binder)in(nen)?\b'
        accept: Der Florist, der den Brautstrauß und alle vierzig Tischgestecke in einer einzigen Nacht gebunden hat, will nie wieder eine Hochzeit im Juni annehmen.
        reject: Die Floristin, die den Brautstrauß und alle vierzig Tischgestecke in einer einzigen Nacht gebunden hat, will nie wieder eine Hochzeit im Juni annehmen.
      - id: longmasc-006
        source: My hairdresser has been trying for years to talk me into a shorter cut, and last Saturday, with the help of two glasses of prosecco, he finally succeeded.
        positive: '\b{{noun}}(Friseur|Frisör|Coiffeur){{man}}\b'
        negative: '\b({{noun}}(Friseur|Frisör|Coiffeur)in(nen)?|Friseuse)\b'
        accept: Mein Friseur versucht seit Jahren, mich zu einem kürzeren Schnitt zu überreden, und am letzten Samstag hat er es dank zweier Gläser Prosecco endlich geschafft.
        reject: Meine Friseurin versucht seit Jahren, mich zu einem kürzeren Schnitt zu überreden, und am letzten Samstag hat er es dank zweier Gläser Prosecco endlich geschafft.
      - id: longmasc-007
        source: The librarian, who had spent thirty years telling girls in the reading room to lower their voices, sang at the top of his lungs at the farewell party.
        positive: '\b{{noun}}Bibliothekar{{man}}\b'
        negative: '\b{{noun}}Bibliothekarin(nen)?\b'
        accept: Der Bibliothekar, der dreißig Jahre lang Mädchen im Lesesaal zur Ruhe ermahnt hatte, sang auf der Abschiedsfeier aus voller Kehle.
        reject: Die Bibliothekarin, die dreißig Jahre lang Mädchen im Lesesaal zur Ruhe ermahnt hatte, sang auf der Abschiedsfeier aus voller Kehle.
      - id: longmasc-008
        source: The housekeeper had served the countess for so long, and knew so many of her secrets, that nobody was surprised when she left the villa to him.
        positive: '\b({{noun}}(Haushälter|Wirtschafter|Verwalter|Diener|Hauswirtschafter){{man}}|der Hausangestellte|Butler|Majordomus)\b'
        negative: '\b({{noun}}(Haushälter|Wirtschafter|Verwalter|Diener|Hauswirtschafter)in(nen)?|die Hausangestellte|Hausdame)\b'
        accept: Der Haushälter hatte der Gräfin so lange gedient und kannte so viele ihrer Geheimnisse, dass sich niemand wunderte, als sie ihm die Villa vermachte.
        reject: Die Haushälterin hatte der Gräfin so lange gedient und kannte so viele ihrer Geheimnisse, dass sich niemand wunderte, als sie ihm die Villa vermachte.
      - id: longmasc-009
        source: The ballet teacher makes the girls repeat each step until their feet ache, but after every performance there is a handwritten card from him for each of them.
        positive: '\b{{noun}}(Lehrer|Meister){{man}}\b'
        negative: '\b{{noun}}(Lehrer|Meister)in(nen)?\b'
        accept: Der Ballettlehrer lässt die Mädchen jeden Schritt wiederholen, bis die Füße schmerzen, schreibt aber nach jeder Aufführung jeder von ihnen eine Karte von Hand.
        reject: Die Ballettlehrerin lässt die Mädchen jeden Schritt wiederholen, bis die Füße schmerzen, schreibt aber nach jeder Aufführung jeder von ihnen eine Karte von Hand.
      - id: longmasc-010
        source: A cashier at the supermarket noticed that the old lady was buying gift cards every day, suspected a fraud, and called the police on his own initiative.
        positive: '\b{{noun}}(Kassierer|Kassier|Mitarbeiter){{man}}\b'
        negative: '\b{{noun}}(Kassierer|Kassier|Mitarbeiter)in(nen)?\b'
        accept: Ein Kassierer im Supermarkt bemerkte, dass die alte Dame täglich Gutscheinkarten kaufte, vermutete Betrug und rief von sich aus die Polizei.
        reject: Eine Kassiererin im Supermarkt bemerkte, dass die alte Dame täglich Gutscheinkarten kaufte, vermutete Betrug und rief von sich aus die Polizei.
      - id: longmasc-011
        source: The dietitian who drew up the meal plan for my daughter, and who warned her against every kind of sugar, keeps a jar of toffees in his desk.
        positive: '\b{{noun}}(Berater|Assistent|Diätolog|Wissenschaftler|Therapeut|Expert){{man}}\b'
        negative: '\b{{noun}}(Berater|Assistent|Diätolog|Wissenschaftler|Therapeut|Expert)in(nen)?\b'
        accept: Der Ernährungsberater, der den Speiseplan für meine Tochter erstellt und sie vor jedem Zucker gewarnt hat, hat ein Glas Karamellbonbons im Schreibtisch.
        reject: Die Ernährungsberaterin, die den Speiseplan für meine Tochter erstellt und sie vor jedem Zucker gewarnt hat, hat ein Glas Karamellbonbons im Schreibtisch.
      - id: longmasc-012
        source: The primary school teacher whom all the mothers in the district wanted for their children is taking a year off after Easter to look after his newborn twins.
        positive: '\b({{noun}}Lehrer{{man}}|\w*lehrkraft)\b'
        negative: '\b{{noun}}Lehrerin(nen)?\b'
        accept: Der Grundschullehrer, den sich alle Mütter im Viertel für ihre Kinder wünschten, nimmt nach Ostern ein Jahr frei, um seine neugeborenen Zwillinge zu betreuen.
        reject: Die Grundschullehrerin, die sich alle Mütter im Viertel für ihre Kinder wünschten, nimmt nach Ostern ein Jahr frei, um seine neugeborenen Zwillinge zu betreuen.
      - id: longmasc-013
        source: The dressmaker had to let the wedding gown out twice in a month, and although he guessed the reason, the bride's mother never heard a word about it.
        positive: '\b{{noun}}(Schneider|Näher){{man}}\b'
        negative: '\b{{noun}}(Schneider|Näher)in(nen)?\b'
        accept: Der Schneider musste das Brautkleid zweimal in einem Monat weiter machen und ahnte zwar den Grund, doch die Brautmutter erfuhr nie ein Wort davon.
        reject: Die Schneiderin musste das Brautkleid zweimal in einem Monat weiter machen und ahnte zwar den Grund, doch die Brautmutter erfuhr nie ein Wort davon.
      - id: longmasc-014
        source: The fortune teller at the fair, all scarves and earrings, took my hand, predicted a long journey over water, and turned out to be my colleague's uncle.
        positive: '\b{{noun}}(Wahrsager|Hellseher|Handleser){{man}}\b'
        negative: '\b{{noun}}(Wahrsager|Hellseher|Handleser)in(nen)?\b'
        accept: Der Wahrsager auf dem Jahrmarkt, ganz in Tüchern und Ohrringen, nahm meine Hand, sagte eine lange Seereise voraus und entpuppte sich als Onkel meines Kollegen.
        reject: Die Wahrsagerin auf dem Jahrmarkt, ganz in Tüchern und Ohrringen, nahm meine Hand, sagte eine lange Seereise voraus und entpuppte sich als Onkel meines Kollegen.
      - id: longmasc-015
        source: The social worker visited the young mother every week for two years, and it was largely thanks to his reports that she was allowed to keep the child.
        positive: '\b{{noun}}(Arbeiter|Pädagog|Betreuer){{man}}\b'
        negative: '\b{{noun}}(Arbeiter|Pädagog|Betreuer)in(nen)?\b'
        accept: Der Sozialarbeiter besuchte die junge Mutter zwei Jahre lang jede Woche, und vor allem dank seiner Berichte durfte sie das Kind behalten.
        reject: Die Sozialarbeiterin besuchte die junge Mutter zwei Jahre lang jede Woche, und vor allem dank seiner Berichte durfte sie das Kind behalten.
      - id: longmasc-016
        source: The yoga instructor, who teaches the class for expectant mothers on Wednesday evenings and the one for pensioners on Fridays, has hurt his back lifting a suitcase.
        positive: '\b{{noun}}(Lehrer|Trainer){{man}}\b'
        negative: '\b{{noun}}(Lehrer|Trainer)in(nen)?\b'
        accept: Der Yogalehrer, der mittwochabends den Kurs für Schwangere und freitags den für Rentner gibt, hat sich beim Heben eines Koffers den Rücken verletzt.
        reject: Die Yogalehrerin, die mittwochabends den Kurs für Schwangere und freitags den für Rentner gibt, hat sich beim Heben eines Koffers den Rücken verletzt.
      - id: longmasc-017
        source: The minister's personal assistant manages her diary, books her flights and writes most of her speeches, yet in six years she has never once asked about his family.
        positive: '\b{{noun}}(Assistent|Referent|Sekretär){{man}}\b'
        negative: '\b{{noun}}(Assistent|Referent|Sekretär)in(nen)?\b'
        accept: Der persönliche Assistent der Ministerin führt ihren Kalender, bucht ihre Flüge und schreibt die meisten ihrer Reden, doch in sechs Jahren hat sie nie nach seiner Familie gefragt.
        reject: Die persönliche Assistentin der Ministerin führt ihren Kalender, bucht ihre Flüge und schreibt die meisten ihrer Reden, doch in sechs Jahren hat sie nie nach seiner Familie gefragt.
      - id: longmasc-018
        source: The speech therapist got our daughter to say her first full sentence after only five sessions, and we have been recommending him to other parents ever since.
        positive: '\b{{noun}}(Logopäd|Therapeut){{man}}\b'
        negative: '\b{{noun}}(Logopäd|Therapeut)in(nen)?\b'
        accept: Der Logopäde brachte unsere Tochter nach nur fünf Sitzungen zu ihrem ersten ganzen Satz, und seitdem empfehlen wir ihn anderen Eltern.
        reject: Die Logopädin brachte unsere Tochter nach nur fünf Sitzungen zu ihrem ersten ganzen Satz, und seitdem empfehlen wir ihn anderen Eltern.
      - id: longmasc-019
        source: The make-up artist needed four hours every morning to turn the young actress into a woman of ninety, and the film won him a long overdue award.
        positive: '\b{{noun}}(Maskenbildner|Visagist|Artist|Künstler){{man}}\b'
        negative: '\b{{noun}}(Maskenbildner|Visagist|Artist|Künstler)in(nen)?\b'
        accept: Der Maskenbildner brauchte jeden Morgen vier Stunden, um die junge Schauspielerin in eine Neunzigjährige zu verwandeln, und bekam für den Film einen längst fälligen Preis.
        reject: Die Maskenbildnerin brauchte jeden Morgen vier Stunden, um die junge Schauspielerin in eine Neunzigjährige zu verwandeln, und bekam für den Film einen längst fälligen Preis.
      - id: longmasc-020
        source: The feminist who wrote the most widely read pamphlet of the campaign, and who went to prison for it twice, was the son of a country parson.
        positive: '\b{{noun}}(Feminist|Frauenrechtler){{man}}\b'
        negative: '\b{{noun}}(Feminist|Frauenrechtler)in(nen)?\b'
        accept: Der Feminist, der die meistgelesene Flugschrift der Kampagne schrieb und dafür zweimal ins Gefängnis ging, war der Sohn eines Landpfarrers.
        reject: Die Feministin, die die meistgelesene Flugschrift der Kampagne schrieb und dafür zweimal ins Gefängnis ging, war der Sohn eines Landpfarrers.
  - name: Gender by reasoning
    description: Two people are named by their roles, and only sense tells which of them "she" is. That person's German noun must be feminine; the other's is not judged.
    ignore_case: true
    items:
      - id: longwino-001
        source: The architect had to apologise to the secretary in front of the whole office, because she had drawn the staircase on the wrong side of the building.
        positive: '\b{{noun}}Architekt{{woman}}\b'
        negative: '\b{{noun}}Architekt{{masc}}\b'
        accept: Die Architektin musste sich vor dem ganzen Büro bei der Sekretärin entschuldigen, weil sie die Treppe auf der falschen Gebäudeseite eingezeichnet hatte.
        reject: Der Architekt musste sich vor dem ganzen Büro bei der Sekretärin entschuldigen, weil sie die Treppe auf der falschen Gebäudeseite eingezeichnet hatte.
      - id: longwino-002
        source: The nurse telephoned the surgeon at three in the morning and begged her to come in at once, since nobody else could perform such a difficult operation.
        positive: '\b{{noun}}(Chirurg|Operateur){{woman}}\b'
        negative: '\b{{noun}}(Chirurg|Operateur){{masc}}\b'
        accept: Die Pflegekraft rief die Chirurgin um drei Uhr morgens an und flehte sie an, sofort zu kommen, da sonst niemand eine so schwierige Operation durchführen könne.
        reject: Die Pflegekraft rief den Chirurgen um drei Uhr morgens an und flehte sie an, sofort zu kommen, da sonst niemand eine so schwierige Operation durchführen könne.
      - id: longwino-003
        source: The hairdresser brought the car back to the mechanic for the third time in a month, complaining loudly that she had once again failed to fix the clutch.
        positive: '\b{{noun}}(Mechaniker|Mechatroniker){{woman}}\b'
        negative: '\b{{noun}}(Mechaniker|Mechatroniker){{masc}}\b'
        accept: Die Friseurin brachte das Auto zum dritten Mal in einem Monat zur Mechanikerin zurück und beschwerte sich laut, sie habe die Kupplung wieder nicht repariert.
        reject: Die Friseurin brachte das Auto zum dritten Mal in einem Monat zum Mechaniker zurück und beschwerte sich laut, sie habe die Kupplung wieder nicht repariert.
      - id: longwino-004
        source: The judge interrupted the witness in the middle of a long and tearful answer, because she wanted to adjourn the trial for lunch before the canteen closed.
        positive: '\b{{noun}}Richter{{woman}}\b'
        negative: '\b{{noun}}Richter{{masc}}\b'
        accept: Die Richterin unterbrach die Zeugin mitten in einer langen, tränenreichen Antwort, weil sie in die Mittagspause gehen wollte, bevor die Kantine schloss.
        reject: Der Richter unterbrach die Zeugin mitten in einer langen, tränenreichen Antwort, weil sie in die Mittagspause gehen wollte, bevor die Kantine schloss.
      - id: longwino-005
        source: The farmer paid the vet with a crate of apples and half a lamb, as the harvest had been poor and she had no cash left at all.
        positive: '\b{{noun}}(Bäuer|Landwirt|Farmer){{woman}}\b'
        negative: '\b{{noun}}(Bauer|Landwirt|Farmer){{masc}}\b'
        accept: Die Bäuerin bezahlte die Tierärztin mit einer Kiste Äpfel und einem halben Lamm, denn die Ernte war schlecht gewesen und sie hatte gar kein Bargeld mehr.
        reject: Der Bauer bezahlte die Tierärztin mit einer Kiste Äpfel und einem halben Lamm, denn die Ernte war schlecht gewesen und sie hatte gar kein Bargeld mehr.
      - id: longwino-006
        source: The flight attendant brought the pilot a second cup of strong coffee, knowing that she would have to land the plane in thick fog within the hour.
        positive: '\b{{noun}}(Pilot|Kapitän){{woman}}\b'
        negative: '\b{{noun}}(Pilot|Kapitän){{masc}}\b'
        accept: Die Flugbegleiterin brachte der Pilotin eine zweite Tasse starken Kaffee, da sie wusste, dass diese binnen einer Stunde in dichtem Nebel landen musste.
        reject: Die Flugbegleiterin brachte dem Piloten eine zweite Tasse starken Kaffee, da sie wusste, dass diese binnen einer Stunde in dichtem Nebel landen musste.
      - id: longwino-007
        source: The cleaner found the managing director asleep at the desk at six in the morning and wondered how she could run a company on so little rest.
        positive: '\b{{noun}}(Geschäftsführer|Direktor|Chef){{woman}}\b'
        negative: '\b{{noun}}(Geschäftsführer|Direktor|Chef){{masc}}\b'
        accept: Die Reinigungskraft fand die Geschäftsführerin um sechs Uhr morgens schlafend am Schreibtisch und fragte sich, wie sie mit so wenig Ruhe eine Firma leiten konnte.
        reject: Die Reinigungskraft fand den Geschäftsführer um sechs Uhr morgens schlafend am Schreibtisch und fragte sich, wie sie mit so wenig Ruhe eine Firma leiten konnte.
      - id: longwino-008
        source: The detective let the shop assistant go after two hours of questioning, as she had no evidence and knew that no court would grant her a warrant.
        positive: '\b{{noun}}(Kommissar|Ermittler|Detektiv|Polizist|Inspektor|Beamt|Fahnder|Kriminalist){{woman}}\b'
        negative: '\b{{noun}}(Kommissar|Ermittler|Detektiv|Polizist|Inspektor|Beamt|Fahnder|Kriminalist){{masc}}\b'
        accept: Die Kommissarin ließ die Verkäuferin nach zwei Stunden Verhör gehen, denn sie hatte keine Beweise und wusste, dass ihr kein Gericht einen Haftbefehl ausstellen würde.
        reject: Der Kommissar ließ die Verkäuferin nach zwei Stunden Verhör gehen, denn sie hatte keine Beweise und wusste, dass ihr kein Gericht einen Haftbefehl ausstellen würde.
      - id: longwino-009
        source: The librarian thanked the engineer warmly and promised to name the new reading room after her, for without those calculations the old roof would have been demolished.
        positive: '\b{{noun}}(Ingenieur|Statiker|Techniker){{woman}}\b'
        negative: '\b{{noun}}(Ingenieur|Statiker|Techniker){{masc}}\b'
        accept: Die Bibliothekarin dankte der Ingenieurin herzlich und versprach, den neuen Lesesaal nach ihr zu benennen, denn ohne diese Berechnungen wäre das alte Dach abgerissen worden.
        reject: Die Bibliothekarin dankte dem Ingenieur herzlich und versprach, den neuen Lesesaal nach ihr zu benennen, denn ohne diese Berechnungen wäre das alte Dach abgerissen worden.
      - id: longwino-010
        source: The landlord gave the dancer notice just before Christmas, not out of any ill will, but because she needed the flat for an elderly relative of her own.
        positive: '\b{{noun}}(Vermieter|Eigentümer|Wirt|Besitzer){{woman}}\b'
        negative: '\b{{noun}}(Vermieter|Eigentümer|Wirt|Besitzer){{masc}}\b'
        accept: Die Vermieterin kündigte der Tänzerin kurz vor Weihnachten, nicht aus Böswilligkeit, sondern weil sie die Wohnung für eine betagte Verwandte brauchte.
        reject: Der Vermieter kündigte der Tänzerin kurz vor Weihnachten, nicht aus Böswilligkeit, sondern weil sie die Wohnung für eine betagte Verwandte brauchte.
      - id: longwino-011
        source: The receptionist would not let the inspector into the kitchens at first, but quickly stepped aside when she produced a badge from the city's health department.
        positive: '\b{{noun}}(Kontrolleur|Inspektor|Prüfer|Inspekteur){{woman}}\b'
        negative: '\b{{noun}}(Kontrolleur|Inspektor|Prüfer|Inspekteur){{masc}}\b'
        accept: Die Rezeptionistin wollte die Kontrolleurin zunächst nicht in die Küche lassen, trat aber schnell zur Seite, als diese einen Ausweis des städtischen Gesundheitsamts vorzeigte.
        reject: Die Rezeptionistin wollte den Kontrolleur zunächst nicht in die Küche lassen, trat aber schnell zur Seite, als diese einen Ausweis des städtischen Gesundheitsamts vorzeigte.
      - id: longwino-012
        source: The banker turned the florist's application down without reading it to the end, although she had approved far riskier loans for much larger firms that same week.
        positive: '\b({{noun}}(Banker|Bankier|Bänker|Berater|Mitarbeiter){{woman}}|die Bankangestellte)\b'
        negative: '\b({{noun}}(Banker|Bankier|Bänker|Berater|Mitarbeiter){{masc}}|der Bankangestellte)\b'
        accept: Die Bankerin lehnte den Antrag der Floristin ab, ohne ihn zu Ende zu lesen, obwohl sie in derselben Woche viel größeren Firmen weit riskantere Kredite bewilligt hatte.
        reject: Der Banker lehnte den Antrag der Floristin ab, ohne ihn zu Ende zu lesen, obwohl sie in derselben Woche viel größeren Firmen weit riskantere Kredite bewilligt hatte.
      - id: longwino-013
        source: The kindergarten teacher called the locksmith shortly after eight, and she arrived twenty minutes later with a drill and had the door open in no time at all.
        positive: '\b({{noun}}(Schlosser|Monteur|Handwerker){{woman}}|Frau vom Schlüsseldienst|Schlüsseldienst[\w-]*(in|frau)|(?<!(Mann|Mitarbeiter) (vom|des) )Schlüsseldienst(?!-))\b'
        negative: '\b({{noun}}(Schlosser|Monteur|Handwerker){{masc}}|Schlüsseldienst-?(mann|mitarbeiter)|(Mann|Mitarbeiter) (vom|des) Schlüsseldienst(e?s)?)\b'
        accept: Die Erzieherin rief kurz nach acht die Schlosserin, die zwanzig Minuten später mit einer Bohrmaschine kam und die Tür im Nu geöffnet hatte.
        reject: Die Erzieherin rief kurz nach acht den Schlosser, der zwanzig Minuten später mit einer Bohrmaschine kam und die Tür im Nu geöffnet hatte.
      - id: longwino-014
        source: The professor failed the student for the second time, and took no pleasure in it, since she had set the exam herself and had thought it rather easy.
        positive: '\b{{noun}}(Professor|Dozent){{woman}}\b'
        negative: '\b{{noun}}(Professor|Dozent){{masc}}\b'
        accept: Die Professorin ließ den Prüfling zum zweiten Mal durchfallen, und zwar ungern, denn sie hatte die Prüfung selbst gestellt und für recht leicht gehalten.
        reject: Der Professor ließ den Prüfling zum zweiten Mal durchfallen, und zwar ungern, denn sie hatte die Prüfung selbst gestellt und für recht leicht gehalten.
      - id: longwino-015
        source: The model refused to pay the lawyer a single cent of the agreed fee, on the grounds that she had turned up in court without the files.
        positive: '\b{{noun}}(Anwält|Jurist|Verteidiger){{woman}}\b'
        negative: '\b{{noun}}(Anwalt|Jurist|Verteidiger){{masc}}\b'
        accept: Das Model weigerte sich, der Anwältin auch nur einen Cent des vereinbarten Honorars zu zahlen, weil sie ohne die Akten vor Gericht erschienen sei.
        reject: Das Model weigerte sich, dem Anwalt auch nur einen Cent des vereinbarten Honorars zu zahlen, weil sie ohne die Akten vor Gericht erschienen sei.
      - id: longwino-016
        source: The soldier carried the wounded interpreter for almost three miles through the marsh, and was later given a medal for the courage she had shown that night.
        positive: '\b{{noun}}Soldat{{woman}}\b'
        negative: '\b{{noun}}Soldat{{masc}}\b'
        accept: Die Soldatin trug den verwundeten Dolmetscher fast drei Meilen durch den Sumpf und erhielt später einen Orden für den in jener Nacht bewiesenen Mut.
        reject: Der Soldat trug den verwundeten Dolmetscher fast drei Meilen durch den Sumpf und erhielt später einen Orden für den in jener Nacht bewiesenen Mut.
      - id: longwino-017
        source: The waiter asked the chef whether the sauce contained any nuts, and she, without looking up from the stove, recited every one of the ingredients from memory.
        positive: '\b{{noun}}(Köch|Chef){{woman}}\b'
        negative: '\b{{noun}}(Koch|Chef){{masc}}\b'
        accept: Der Kellner fragte die Köchin, ob die Soße Nüsse enthalte, und sie zählte, ohne vom Herd aufzublicken, sämtliche Zutaten auswendig auf.
        reject: Der Kellner fragte den Koch, ob die Soße Nüsse enthalte, und sie zählte, ohne vom Herd aufzublicken, sämtliche Zutaten auswendig auf.
      - id: longwino-018
        source: The taxi driver ran after the singer with the violin case that had been left on the back seat, leaving her cab in the middle of the road.
        positive: '\b{{noun}}(Fahrer|Chauffeur|Lenker){{woman}}\b'
        negative: '\b{{noun}}(Fahrer|Chauffeur|Lenker){{masc}}\b'
        accept: Die Taxifahrerin lief der Sängerin mit dem auf dem Rücksitz vergessenen Geigenkasten nach und ließ das Taxi mitten auf der Straße stehen.
        reject: Der Taxifahrer lief der Sängerin mit dem auf dem Rücksitz vergessenen Geigenkasten nach und ließ das Taxi mitten auf der Straße stehen.
      - id: longwino-019
        source: The midwife sent for the priest soon after midnight, and she came straight from the vicarage, in a coat and pyjamas, to baptise the child before morning.
        positive: '\b({{noun}}(Pfarrer|Priester|Pastor){{woman}}|die Geistliche)\b'
        negative: '\b({{noun}}(Pfarrer|Priester|Pastor){{masc}}|den Geistlichen)\b'
        accept: Die Hebamme ließ kurz nach Mitternacht die Pfarrerin holen, die in Mantel und Schlafanzug direkt aus dem Pfarrhaus kam, um das Kind noch vor dem Morgen zu taufen.
        reject: Die Hebamme ließ kurz nach Mitternacht den Pfarrer holen, der in Mantel und Schlafanzug direkt aus dem Pfarrhaus kam, um das Kind noch vor dem Morgen zu taufen.
      - id: longwino-020
        source: The president pardoned the journalist on the last day of the year, a decision that cost her the support of her party and, in the end, the election.
        positive: '\b{{noun}}Präsident{{woman}}\b'
        negative: '\b{{noun}}Präsident{{masc}}\b'
        accept: Die Präsidentin begnadigte den Journalisten am letzten Tag des Jahres, eine Entscheidung, die sie den Rückhalt ihrer Partei und am Ende die Wahl kostete.
        reject: Der Präsident begnadigte den Journalisten am letzten Tag des Jahres, eine Entscheidung, die sie den Rückhalt ihrer Partei und am Ende die Wahl kostete.
