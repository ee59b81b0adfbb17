pair: en-de
since: 2
tags: [hard]
phenomena:
  - name: Rare idiom
    category: MWE
    description: A less common idiom must be given by its meaning or by a German idiom, and neither word for word nor as a likely misreading.
    ignore_case: true
    items:
      - id: rareidiom-001
        source: After the strike, his workmates sent him to Coventry.
        positive: '\b(schnitten|geschnitten|ignorier\w*|mieden|gemieden|ächte\w*|geächtet|kein Wort|nicht mehr mit|Luft|Schweigen|links liegen|ausgegrenzt|grenzten|kalte Schulter|\w*achtung|redeten\b.*\bnicht|sprachen\b.*\bnicht|geschwiegen|schwiegen|isolier\w*|boykottier\w*|Bogen|keines Blickes|nichts mehr (mit|von))\b'
        negative: '\b(Coventry|Wüste|Teufel|versetz\w*|Pfeffer|Hause|Urlaub|feierten|warfen|entließen|verjagten|verprügelten)\b'
        accept: Nach dem Streik schnitten ihn seine Kollegen.
        reject: Nach dem Streik schickten ihn seine Kollegen nach Coventry.
      - id: rareidiom-002
        source: The plan went pear-shaped on day two.
        positive: '\b(schief\w*|Hose|scheiter\w*|gescheitert|Ruder|daneben\w*|Bach|Binsen|Fugen|platzte|misslang|baden|\w*gescheitert|Brüche|Wasser|Sand|entgleist\w*|Eimer|Scheitern|fehl|fehlgeschlagen|zerschlug|Kurs|hinüber|dahin|zusammen|Grütze|Teufel|Schieflage|auseinander)\b'
        negative: '\b(Birne\w*|Gestalt|Form|Früchte|(?<!nicht .*)rund|reif\w*|ging\b.*\bauf(?<!nicht .*)(?=\W*$)|geändert|umgesetzt|Fahrt auf|funktionierte(?!.* nicht))\b'
        accept: Der Plan ging am zweiten Tag schief.
        reject: Der Plan nahm am zweiten Tag Gestalt an.
      - id: rareidiom-003
        source: Excuse me, I must go and spend a penny.
        positive: '\b(Toilette|Klo|WC|Örtchen|austreten|verschwinden|wohin|für kleine|muss mal(?=\W*$)|Nase pudern|Häuschen|pinkeln|um die Ecke|Bad|frisch machen|Hände waschen|Bedürfnis)\b'
        negative: '\b(Penny|Pfennig|Cent|Geld|ausgeben|\w*kaufen|\w*zahlen|Kleingeld|Groschen|besorgen|spenden)\b'
        accept: Entschuldigung, ich muss mal auf die Toilette.
        reject: Entschuldigung, ich muss mal einen Penny ausgeben.
      - id: rareidiom-004
        source: Don't tell me porkies.
        positive: '\b(lüg\w*|Märchen|flunker\w*|schwindel\w*|Bären|Unwahrheit\w*|Geschichten|\w*lügen\w*|anzulügen|Flunkerei\w*|Storys?|Pferd|Wahrheit|Ammenmärchen)\b'
        negative: '\b(Schwein\w*|Pork\w*|Ferkel\w*|Witze|Zoten|schmutzig\w*|Geheimnisse|Klatsch\w*)\b'
        accept: Erzähl mir keine Lügen.
        reject: Erzähl mir keine Schweinereien.
        if_both: fail
      - id: rareidiom-005
        source: Our old car is on its last legs.
        positive: '\b(letzten (Loch|Zügen)|nicht mehr lange?|Geist|am Ende|schrottreif|bald|ausgedient|gezählt|letzte[nm] Loch|auseinander|hinüber|Schrott\w*|Aus|beste Zeit|besten Tage|Ende zu|hinter sich|kaum noch|Zusammenbruch|klapprig\w*|schlapp)\b'
        negative: '\b(Beine\w*|Etappe\w*|Füßen|Reifen|Rädern|Strecke|letzten? (Fahrt|Reise)|zuverlässig|gut in Schuss|vieren|läuft noch)\b'
        accept: Unser altes Auto pfeift aus dem letzten Loch.
        reject: Unser altes Auto steht auf seinen letzten Beinen.
      - id: rareidiom-006
        source: She gave the proposal short shrift.
        positive: '\b(kurzen Prozess|fertigte|abgefertigt|wies|lehnte|abgelehnt|abgetan|tat\b.*\bab|vom Tisch|schmetterte|abgeschmettert|(kaum|wenig|keine) Beachtung|verwarf|bügelte|kurzerhand|Abfuhr|Absage|abblitzen|abgebügelt|verworfen|ab(?=\W*$)(?<!(segnete|nickte|zeichnete|gab) .*)|kaum|keines Blickes|beiseite|Federlesen\w*|zurückgewiesen|nicht lange|keine Zeit)\b'
        negative: '\b(\w*schrift|Beichte|zusammen\w*|kürzte|Frist|(?<!kaum |wenig |keine )(Zustimmung|Chance)|stimmte|kurze (Antwort|Zusage)|überflog|prüfte|billigte|genehmigte)\b'
        accept: Sie machte mit dem Vorschlag kurzen Prozess.
        reject: Sie fasste den Vorschlag kurz zusammen.
      - id: rareidiom-007
        source: He has been on the wagon since Easter.
        positive: '\b(trocken|abstinent|Abstinenz\w*|kein\w*\b.*\b(Alkohol|Tropfen|Glas|Flasche)|(ohne|vom|auf|dem) Alkohol(?! verfallen)|Alkohol\b.*\b(nicht|kein\w*)|trinkt\b.*\b(nicht|nichts)|nüchtern|nichts? mehr getrunken|Trinken (aufgehört|aufgegeben)|Finger von|abgeschworen)\b'
        negative: '\b(Wagen|Waggon|unterwegs|Achse|dabei|trinkt (er )?wieder|(?<!von der |keine )Flasche(?!.* nicht)|Diät|Reisen|Tour|Zug|verfallen)\b'
        accept: Er ist seit Ostern trocken.
        reject: Er ist seit Ostern auf dem Wagen.
      - id: rareidiom-008
        source: My uncle has fallen off the wagon again.
        positive: '\b(rückfällig|Rückfall|trinkt(?!.*\b(nicht|nichts|kein\w*)\b)|(angefangen|begonnen|fing)\b.*\btrinken|trinken (angefangen|begonnen)|Flasche|säuft|Saufen|verfallen|schwach geworden|Glas)\b'
        negative: '\b(Wagen|Waggon|Karren|aufgehört|aufgegeben|trocken(?<!nicht mehr trocken)|gestürzt|Anschluss|Zug)\b'
        accept: Mein Onkel ist wieder rückfällig geworden.
        reject: Mein Onkel ist wieder vom Wagen gefallen.
      - id: rareidiom-009
        source: At the wedding he was three sheets to the wind.
        positive: '\b(\w*betrunken|\w*besoffen|(sternhagel|rand|hacke|knall|sturz|stock|rotze?)voll|voll(?=\W*$| wie| auf der| bei der)|\w*blau|\w*dicht|Schlagseite|im Tee|sitzen|\w*trunken|Kahn|intus|hacke\w*|breit|getankt|Glas|Durst|Krone|angeheitert|beschwipst|Sternhagel\w*)\b'
        negative: '\b(Wind|Laken|Blätter|Segel|nervös|aufgeregt|verwirrt|ausgelassen|Häuschen|windig|überglücklich|\w*stimmung|Laune|Wolke\w*)\b'
        accept: Auf der Hochzeit war er sturzbetrunken.
        reject: Auf der Hochzeit war er völlig durch den Wind.
      - id: rareidiom-010
        source: The minister was hoist with his own petard.
        positive: '\b(eigenen? (Falle|Waffen|Grube|Fleisch|Schlinge|Netz|List|Intrige\w*)|Eigentor|selbst (eine|die) Grube|Grube\b.*\bselbst|selbst ein Bein|eigene[nmrs]? (Opfer|Machenschaften|Ränke\w*|Tricks?|Mitteln?|Knie|Strick|Plans?|Winkelzüge)|Bumerang|nach hinten los|selbst (ins Knie|zu Fall|ausgetrickst|gegraben|gestellt))\b'
        negative: '\b(Petarde?|hochgezogen|gehisst|Sprengsatz|Schopf|gehievt|Kraft|befördert|emporgehoben|Partei|Leuten|Fahne|Bombe|gesprengt|Luft)\b'
        accept: Der Minister tappte in seine eigene Falle.
        reject: Der Minister zog sich am eigenen Schopf aus dem Sumpf.
      - id: rareidiom-011
        source: I haven't seen her for donkey's years.
        positive: '\b(ewig\w*|Urzeiten|Jahr und Tag|(vielen|zig|etlichen) Jahren|seit Jahren|lange\w*|jahrelang|Menschengedenken|Äonen|Jahrzehnten|Jahre(?<=(viele|etliche) Jahre))\b'
        negative: '\b(Esel\w*|einem Jahr|(paar|einigen|wenigen|zwei) (Jahren|Tagen|Wochen|Monaten)|Weile|kurzem|Kindheit)\b'
        accept: Ich habe sie seit einer Ewigkeit nicht gesehen.
        reject: Ich habe sie seit ein paar Jahren nicht gesehen.
        if_both: fail
      - id: rareidiom-012
        source: The new stadium cost the town a king's ransom.
        positive: '\b(Vermögen|Unsumme\w*|Heidengeld|Stange|Batzen|Haufen|Menge Geld|viel Geld|\w*teuer|Tasche|Millionen\w*|Riesensumme|(horrend|astronomisch|gewaltig|enorm|fürstlich|stattlich|riesig)\w*)\b'
        negative: '\b(Lösegeld\w*|König(?!lich)\w*|Spottpreis|wenig|Ruf)\b'
        accept: Das neue Stadion hat die Stadt ein Vermögen gekostet.
        reject: Das neue Stadion hat die Stadt ein königliches Lösegeld gekostet.
      - id: rareidiom-013
        source: The footprint turned out to be a red herring.
        positive: '\b(falsche (Fährte|Spur)|Ablenkung\w*|Finte|Irre\w*|Täuschung\w*|Nebelkerze|Holzweg|falschen (Fährte|Spur)|Sackgasse|Trugspur|Blindspur|Leere|Köder)\b'
        negative: '\b(Hering|roter Faden|rotes Tuch|heiße Spur|entscheidende\w*|Warnsignal|Volltreffer|Fälschung|Schlüssel|Beweis\w*)\b'
        accept: Der Fußabdruck erwies sich als falsche Fährte.
        reject: Der Fußabdruck erwies sich als roter Faden.
      - id: rareidiom-014
        source: The chairman was economical with the truth.
        positive: '\b((nicht|wenig)\b.*\b(genau|ganze Wahrheit)|halbe Wahrheit|verschwieg\w*|log|gelogen|sparsam|geizte|Berg|Halbwahrheit\w*|Wahrheit (\w+ )?(gebeugt|zurecht\w*|gedehnt|schuldig)|bog|kreativ|nicht (ganz |immer )?(ehrlich|aufrichtig|alles)|Teil der|zurück\w*|geschönt|beschönig\w*|verschwiegen|flunkerte|großzügig|ganzen Wahrheit)\b'
        negative: '\b(wirtschaftlich|ökonomisch|Wirtschaft\w*|(?<!nicht )(sagte|sprach) (stets |immer |knapp )?die (ganze )?Wahrheit(?! nicht)|(?<!nicht .*)sehr genau|effizient|sachlich|nüchtern|(?<!nicht )(streng|strikt|stets) an die Wahrheit)\b'
        accept: Der Vorsitzende nahm es mit der Wahrheit nicht so genau.
        reject: Der Vorsitzende war wirtschaftlich mit der Wahrheit.
      - id: rareidiom-015
        source: You have blotted your copybook.
        positive: '\b(Ruf|Ansehen|Weste|blamiert|unbeliebt|verscherzt|Ruhm|Ungnade|Minuspunkte|Fehltritt|danebenbenommen|Rufs?|Leumund|Kredit|Bekleckert(?<=Ruhm bekleckert)|verdorben|Fettnäpfchen|Patzer|Blöße|Nesseln|schlechtes Licht|Image|Makel|verspielt|Eindruck)\b'
        negative: '\b(\w*heft|\w*buch|abgeschrieben|Hausaufgaben|Kopie|Tinte|Aufgaben|erledigt|gerettet|verbessert|aufpoliert|einen guten Eindruck|eine weiße Weste)\b'
        accept: Du hast deinem Ruf geschadet.
        reject: Du hast dein Schreibheft bekleckst.
      - id: rareidiom-016
        source: The boss gave him a flea in his ear.
        positive: '\b(Kopf gewaschen|wusch|Leviten|Standpauke|zusammengestaucht|stauchte|Abfuhr|Rüffel|zurecht\w*|Marsch|Meinung|\w*pfiff\w*|abblitzen|abgekanzelt|Abreibung|Ohren lang\w*|\w*putzt|\w*gestaucht|Schnecke|rund\w*|Deckel|Dach|Zigarre|Anschiss|\w*geschnauzt|schnauzte|Gardinenpredigt|Strafpredigt|gerüffelt|rüffelte|kanzelte|Schranken|Mangel|Senkel|Einlauf|tadelte|rügte|Rüge|Takte|Bescheid gestoßen|Minna)\b'
        negative: '\b(Floh|Tipp|Idee|Hinweis|\w*flüster\w*|Ohrfeige|Wink|lobte|in den Ohren)\b'
        accept: Der Chef hat ihm den Kopf gewaschen.
        reject: Der Chef hat ihm einen Floh ins Ohr gesetzt.
      - id: rareidiom-017
        source: Her parents live in the back of beyond.
        positive: '\b(der Welt|Pampa|Nirgendwo|Fuchs|abgelegen\w*|Einöde|jwd|Walachei|hinter(letz|s)ten|Schuss|Niemandsland|entlegen\w*|Hintertupfing\w*|Pampas?|Provinz|tiefste\w*|Einsamkeit|Kaff|weit draußen|Hinterland|hinterm Mond|gottverlassen\w*|abgeschieden\w*|Zivilisation|Nichts|Wallachei|Ödnis)\b'
        negative: '\b((?-i:Jenseits)|Hinterhaus|Rückseite|Hinterhof|Ausland|um die Ecke|nebenan|Stadtrand|dahinter)\b'
        accept: Ihre Eltern wohnen am Ende der Welt.
        reject: Ihre Eltern wohnen im Jenseits.
      - id: rareidiom-018
        source: The whole tale is a cock-and-bull story.
        positive: '\b(\w*märchen|Lüge\w*|Räuberpistole|erfunden\w*|erlogen\w*|Haaren|Seemannsgarn|Unsinn|Humbug|Quatsch|erstunken|Blödsinn|Schwindel|Hirngespinst|Erfindung|Fingern|Luft gegriffen|Jägerlatein|Mumpitz|hanebüchen\w*|Mär|Kokolores|Lug|Schmarrn)\b'
        negative: '\b(Hahn\w*|Stier\w*|Bulle\w*|Tier\w*|\w*fabel|Bauern\w*|schlüpfrig\w*|Zote|Streit\w*|Macho\w*|Männer\w*|wahre|cock)\b'
        accept: Das Ganze ist ein Lügenmärchen.
        reject: Das Ganze ist eine Tierfabel.
        if_both: fail
      - id: rareidiom-019
        source: He finally popped the question on the ferry.
        positive: '\b(\w*antrag|Hand an\w*|Frage aller Fragen|heiraten|ihre Hand|seine Frau werden|entscheidende Frage|große Frage|Knie)\b'
        negative: '\b(platzte|knallte|(stellte|warf)\b.*\b(die|seine) Frage(?! aller)|(die|seine) Frage (gestellt|heraus)|fragte\b.*\bnach|die Frage auf der Fähre)\b'
        accept: Auf der Fähre machte er ihr endlich einen Antrag.
        reject: Auf der Fähre platzte er endlich mit der Frage heraus.
      - id: rareidiom-020
        source: Our neighbour is in the family way.
        positive: '\b(schwanger|Umständen|erwartet|guter Hoffnung|Nachwuchs|(bekommt|kriegt)\b.*\b(Kind|Baby)|(Kind|Baby) unterwegs|(wird|werdende)\b.*\bMutter|Mutterfreuden|trägt)\b'
        negative: '\b(Weg|Familienmensch|familiär\w*|Familienweg|gehört|zur Familie|Familie(?! \w*zuwachs)|kinderlieb|häuslich)\b'
        accept: Unsere Nachbarin ist schwanger.
        reject: Unsere Nachbarin ist auf dem Weg zur Familie.
      - id: rareidiom-021
        source: The lads did a runner from the restaurant.
        positive: '\b(Zeche|ohne zu (be)?zahlen|abgehauen|hauten|Staub|getürmt|türmten|verdrückt\w*|davon\w*|geflohen|flohen|weggerannt|Fliege|Biege|Reißaus|\w*prellt\w*|Weite|Socken|Acker|stiften|ausgebüxt|Rechnung|unbezahlt\w*|verduftet\w*|verschwanden|rannten|geflüchtet|flüchteten)\b'
        negative: '\b(Läufer|Lauf|joggten|Wettlauf|Runde|Botengang|Spaziergang|Laufrunde|joggen|Rennen(?<=ein Rennen)|Kellner\w*|Lieferung|holten|bestellten)\b'
        accept: Die Jungs haben im Restaurant die Zeche geprellt.
        reject: Die Jungs machten vom Restaurant aus einen Lauf.
      - id: rareidiom-022
        source: She passed the exam by the skin of her teeth.
        positive: '\b(Ach und Krach|knapp\w*|gerade (noch|so|eben)|Müh\w*|haarscharf|Hängen und Würgen|Haaresbreite|Ach|blauen Auge|letzter (Not|Kraft)|Not|ein Haar|Haar|hauchdünn\w*)\b'
        negative: '\b(Zähne\w*|Haut|Bravour|mühelos|ohne (\w+ )?(Mühe|Not)|spielend|links|locker|Biss|glänzend|problemlos)\b'
        accept: Sie bestand die Prüfung mit Ach und Krach.
        reject: Sie bestand die Prüfung mit zusammengebissenen Zähnen.
        if_both: fail
      - id: rareidiom-023
        source: That remark was beyond the pale.
        positive: '\b(inakzeptabel|zu weit|daneben|unerhört|indiskutabel|Grenze\w*|unmöglich|Gürtellinie|untragbar|unverschämt|geschmacklos|gar nicht|unter aller|(?<!im )Rahmen|Bogen|Frechheit|Zumutung|Entgleisung|ungeheuerlich|unentschuldbar|unverzeihlich|unsäglich|Fass|empörend|ungehörig|nicht (hinnehmbar|akzeptabel|tragbar|hinzunehmen)|Letzte|Erlaubten|Gut und Böse|Ziel hinaus|zu viel|Anstand\w*|deplatziert|unangebracht|skandalös|Maß|fehl am Platze?)\b'
        negative: '\b(bl[aä]ss\w*|bleich\w*|Pfahl\w*|unverständlich|Horizont|farblos|nichtssagend|belanglos|brillant|treffend|Zweifel|nebensächlich|harmlos|witzig)\b'
        accept: Diese Bemerkung war völlig inakzeptabel.
        reject: Diese Bemerkung war mehr als blass.
      - id: rareidiom-024
        source: I was left holding the baby when the firm collapsed.
        positive: '\b(hängen\w*|ausbaden|\w*löffeln|Schwarzen? Peter|der Dumme|die Dumme|geradestehen|Verantwortung|Kopf hinhalten|Regen|am Hals|Schlamassel|Scherben\w*|allein (\w+ )?(da|mit de[nm] (Problem|Schulden|Ärger)\w*)|sitzen\w*|Zeche|Suppe|Folgen|Nachsehen|ausbad\w*|auszubaden|Dumme|Gelackmeierte|Leidtragende|Kopf|Kosten|Schulden)\b'
        negative: '\b(Baby|Kind|Säugling)\b'
        accept: Als die Firma zusammenbrach, blieb alles an mir hängen.
        reject: Als die Firma zusammenbrach, hielt ich das Baby.
        if_both: fail
      - id: rareidiom-025
        source: He's been swinging the lead since Monday.
        positive: '\b(blau\w*|drückt|simulier\w*|krank\w*|faulenz\w*|schwänzt|Drückeberger|faulen Haut|gedrückt|schiebt|bummelt|faul\w*|Lenz|Kugel|markiert|Simulant|tut\b.*\bso|Finger krumm)\b'
        negative: '\b(Führung|Blei|Leine|schwingt|führt|Ton|Leitung|leitet|Sagen|Zepter|Kommando|Hauptrolle|Ruder|schuftet|Chef|vorn)\b'
        accept: Er macht seit Montag blau.
        reject: Er hat seit Montag die Führung.
      - id: rareidiom-026
        source: The scheme is a dog's breakfast.
        positive: '\b(Durcheinander|Chaos|chaotisch\w*|Murks|Pfusch|Kuddelmuddel|Katastrophe|Schlamassel|Kraut und Rüben|Wirrwarr|Flickwerk|Desaster|vermurkst|\w*chaos|\w*murks\w*|\w*pfusch\w*|Stückwerk|Tohuwabohu|Sauhaufen|Saustall|Mist|verkorkst\w*|verhunzt\w*|Fiasko|wirr\w*|Hand noch Fuß|Flickschusterei|Zumutung|Sammelsurium|Gewurstel|stümperhaft\w*)\b'
        negative: '\b(Hunde?(frühstück|futter|s)?|Frühstück|Kinderspiel|gefundenes Fressen|Klacks|Leckerbissen|Erfolg|Selbstläufer|Hundeleben|Fressen)\b'
        accept: Das Konzept ist ein einziges Durcheinander.
        reject: Das Konzept ist ein Hundefrühstück.
      - id: rareidiom-027
        source: They moved house in a moonlight flit.
        positive: '\b(Nacht.und.Nebel\w*|\w*heimlich|Staub|Schutz der (Nacht|Dunkelheit)|unbemerkt|verdrückt\w*|davongestohlen|still und leise|abgehauen|abgesetzt)\b'
        negative: '\b(Mond\w*|Blitz\w*|Flug|Nu|romantisch\w*)\b'
        accept: Sie sind bei Nacht und Nebel ausgezogen.
        reject: Sie sind bei romantischem Mondschein ausgezogen.
      - id: rareidiom-028
        source: The council has kicked the plan into the long grass.
        positive: '\b(lange Bank|auf Eis|vertagt|verschoben|aufgeschoben|Schublade|zurückgestellt|Sankt.Nimmerlein\w*|verschleppt|langen Bank|Nimmerleinstag|hinausgeschoben|aufs Abstellgleis|ad acta|Akten|Versenkung|versanden|unbestimmte Zeit|einschlafen|kaltgestellt|beiseite\w*|eingemottet|hinausgezögert)\b'
        negative: '\b(Gras|angestoßen|Weg gebracht|Wiese|Rasen|Grün\w*|beschlossen|vorangetrieben|gestartet|Rollen|angeschoben|verabschiedet|umgesetzt|endgültig|verworfen|abgelehnt|gekippt)\b'
        accept: Der Rat hat den Plan auf die lange Bank geschoben.
        reject: Der Rat hat den Plan ins hohe Gras getreten.
      - id: rareidiom-029
        source: When I asked for a rise, she told me to whistle for it.
        positive: '\b(lange warten|vergessen|abschminken|Kopf schlagen|träumen|Wind schreiben|abblitzen|schwarz|knicken|Haare schmieren|Abfuhr|Hut stecken|Backe putzen|Schornstein|Pustekuchen|Frage|Korb|nichts|niemals|Nimmerlein\w*|gehustet|husten|pfiff (sie )?mir (was|eins)|Hoffnung\w*)\b'
        negative: '\b(pfeifen|pfeife|kämpfen|anstrengen|verdienen|melden|bitten|betteln|Bescheid|arbeiten|jederzeit|fragen)\b'
        accept: Als ich um mehr Gehalt bat, sagte sie, darauf könne ich lange warten.
        reject: Als ich um mehr Gehalt bat, sagte sie, ich solle danach pfeifen.
      - id: rareidiom-030
        source: Grandpa is having forty winks.
        positive: '\b(Nickerchen|\w*schläfchen|döst|schläft|aufs Ohr|schlummert|Mütze Schlaf|\w*schlaf|\w*nickerchen|eingenickt|Schlummer\w*|ruht|hingelegt|Auge zu|Augen zu\w*|Siesta|Mittagsruhe|pennt|Augenpflege|eingedöst)\b'
        negative: '\b(vierzig\w*|40|zwinker\w*|wink\w*|blinzel\w*|Zuckung\w*|zuckt)\b'
        accept: Opa macht ein Nickerchen.
        reject: Opa zwinkert vierzigmal.
        if_both: fail
      - id: rareidiom-031
        source: The bridegroom was dressed up to the nines.
        positive: '\b(\w*schick\w*|Schale|\w*geputzt|Ei gepellt|piekfein|elegant\w*|geschniegelt|aufgebrezelt|fein\w*|gestylt|Zwirn|gekleidet(?<=(tadellos|festlich|bestens|prächtig|makellos|perfekt) gekleidet)|Staat|aufgedonnert|aufgetakelt|Feinsten|Gala|rausgeputzt|Scheitel|geschniegelt)\b'
        negative: '\b(neun\w*|verkleidet|9|schlicht|leger|lässig|nachlässig|Neunziger\w*|altmodisch)\b'
        accept: Der Bräutigam war todschick angezogen.
        reject: Der Bräutigam war bis neun angezogen.
      - id: rareidiom-032
        source: It's brass monkeys out there.
        positive: '\b(\w*kalt|\w*kälte|eisig|friert|frostig|\w*frieren|Frost|klirr\w*|sibirisch\w*|arktisch\w*|Eis\w*)\b'
        negative: '\b(Messing\w*|Affen|Affenhitze|Affentheater|heiß|Hölle los|\w*hitze|Chaos|Zirkus|Affenzirkus|laut|Lärm|Teufel los|schüttet|regnet|stürm\w*|Blas\w*)\b'
        accept: Da draußen ist es eiskalt.
        reject: Da draußen herrscht eine Affenhitze.
      - id: rareidiom-033
        source: My brother is at a loose end this weekend.
        positive: '\b(nichts (\w+ )?(vor|zu tun|mit sich)|Langeweile|langweilt|weiß\b.*\bnicht|keine Pläne|(?<!keine |wenig |kaum )Zeit|nichts (Besonderes|Bestimmtes|Rechtes|geplant)|unbeschäftigt|Däumchen|Leerlauf|frei|in der Luft|unverplant\w*|nichts anzufangen)\b'
        negative: '\b(Ende|Nerven|lose[mnrs]?|locker\w*|beschäftigt|Stress|keine Zeit|gestresst|viel zu tun|Hände voll|überfordert|verzweifelt|Klemme|pleite|Rand und Band|unterwegs|zu erledigen)\b'
        accept: Mein Bruder hat dieses Wochenende nichts vor.
        reject: Mein Bruder ist dieses Wochenende mit den Nerven am Ende.
      - id: rareidiom-034
        source: I have a bone to pick with you.
        positive: '\b(Hühnchen\b.*\b(rupfen|gerupft)|rupfen|Wörtchen|ernstes Wort|klären|Rechnung offen|Rechnung zu begleichen|ernsthaft|zur Rede|Brust nehmen|auszufechten)\b'
        negative: '\b(Knochen|essen|teilen|Bitte|Gefallen|Aufgabe|Nuss|aussuchen|auszusuchen)\b'
        accept: Ich habe mit dir noch ein Hühnchen zu rupfen.
        reject: Ich habe mit dir noch einen Knochen zu teilen.
        if_both: fail
      - id: rareidiom-035
        source: The pianist was given the bird by the gallery.
        positive: '\b(ausgepfiffen|ausgebuht|pfiff\w*|buhte\w*|Buhrufe\w*|\w*finger|\w*pfiff\w*|Buh\w*|ausgezischt|zischte\w*|niedergeschrien)\b'
        negative: '\b(Vogel|Beifall|Applaus|gefeiert|bejubelt|Preis|applaudier\w*|entlassen)\b'
        accept: Der Pianist wurde von der Galerie ausgepfiffen.
        reject: Die Galerie zeigte dem Pianisten den Vogel.
      - id: rareidiom-036
        source: That shop has been coining it since the bridge opened.
        positive: '\b(Vermögen|goldene Nase|scheffel\w*|Reibach|Kasse|verdient|Goldgrube|boomt|brummt|Geld|Kohle|sahnt|Geschäft\w*(?<=(glänzende|gute|beste|dicke|große|bombiges?) \w+)|Rubel|floriert|blüht|Umsatz|Umsätze|Bomben\w*|Gewinn\w*|abgesahnt|verdienen|Kassen|läuft|seines Lebens|kaum retten)\b'
        negative: '\b(präg\w*|geprägt|Münz\w*|Kleingeld|Verlust\w*|verliert|verloren|kein Geld|(?<!nicht )schlecht|Pleite|kaum(?! retten)|Überleben|kämpft)\b'
        accept: Seit die Brücke offen ist, macht der Laden ein Vermögen.
        reject: Seit die Brücke offen ist, prägt der Laden Münzen.
      - id: rareidiom-037
        source: We were sold a pup when we bought this boat.
        positive: '\b(Ohr|Tisch gezogen|\w*gelegt|betrogen|angedreht|\w*gefallen|abgezockt|angeschmiert|geleimt|Mogelpackung|andrehen|Tisch|Löffel|Leim|Kreuz|Katze im Sack|geneppt|getäuscht|übervorteilt|Schrott|Fehlkauf|beschissen|Nase herum\w*|aufgeschwatzt|gelinkt|\w*geschwindelt|Reinfall|verschaukelt|ausgenommen)\b'
        negative: '\b(Welpe\w*|Hund\w*|Hündchen|Schnäppchen|Glück\w*|gutes Geschäft|Zugabe|geschenkt|Beiboot|gratis)\b'
        accept: Beim Kauf dieses Bootes wurden wir übers Ohr gehauen.
        reject: Beim Kauf dieses Bootes wurde uns ein Welpe verkauft.
        if_both: fail
      - id: rareidiom-038
        source: He has been pushing up daisies for years.
        positive: '\b(unter der Erde|tot|von unten|Grab|gestorben|Radieschen|Friedhof|Gras gebissen|unterm Rasen|Toten|begraben|verstorben|Zeitliche)\b'
        negative:
          - '\b(gärtner\w*|Garten|Ruhestand|Rente)\b'
          - '(?i)^(?!.*von unten).*\b(Blumen|Radieschen)'
          - '(?i)^(?!.*von unten).*\b(Gänseblüm|Margerit)\w*'
        accept: Er liegt seit Jahren unter der Erde.
        reject: Er zieht seit Jahren Gänseblümchen.
      - id: rareidiom-039
        source: The inspector thinks that the treasurer cooked the books.
        positive: '\b(frisier\w*|gefälscht|fälschte|manipulier\w*|geschönt|Bilanzfälschung|getürkt|\w*fälsch\w*|getrickst|trickste|\w*betrug|schönte|schöngerechnet|gemogelt|gedreht|\w*manipul\w*|gemauschelt|doktert)\b'
        negative: '\b(gekocht|kochte|verbrannt|geführt|geprüft|vernichtet|verschwinden|gestohlen|Kochb\w*|ausgeglichen|Ordnung)\b'
        accept: Die Prüferin glaubt, dass der Kassenwart die Bücher frisiert hat.
        reject: Die Prüferin glaubt, dass der Kassenwart die Bücher gekocht hat.
      - id: rareidiom-040
        source: Her speech went down like a lead balloon.
        positive: '\b((nicht|schlecht|miserabel) (gut )?an\w*|Flop|kein Erfolg|(wenig|keine) Begeisterung|floppte|Reinfall|durch|durchgefallen|Hose|Ablehnung|daneben|kein\w*\b.*\bAnklang|Leere|verpuffte|Fiasko|Desaster|Wasser|Gegenliebe|Ofen|gefloppt|Rohrkrepierer|eisig\w*|Schweigen|Schlag ins|katastrophal\w*|übel|Unmut|missfiel|nach hinten|nicht landen)\b'
        negative: '\b(Blei\w*|bleiern\w*|\w*ballon|Bombe|(?<!\b(nicht|kein\w*|wenig|kaum|andere als|schlechten)\b.*)((gut|glänzend|hervorragend|bestens) an\w*|begeister\w*(?!.*\b(nicht|niemand))|Eindruck|Erfolg)|Gewicht|wie Öl)\b'
        accept: Ihre Rede kam überhaupt nicht an.
        reject: Ihre Rede schlug ein wie eine Bombe.
  - name: Less common false friend
    category: False friends
    description: The English word looks like a German word that means something else, and the sentence would make sense with either.
    ignore_case: true
    items:
      - id: rareff-001
        source: The critic called the novel pathetic.
        positive: '\b(erbärmlich\w*|jämmerlich\w*|armselig\w*|kläglich\w*|lächerlich\w*|miserabel|peinlich\w*|mitleiderregend\w*|erbarmungswürdig\w*|Trauerspiel|Zumutung|dürftig\w*|kümmerlich\w*|Armutszeugnis|grottenschlecht\w*|Machwerk)\b'
        negative: '\b(pathetisch\w*|Pathos|rührend\w*|ergreifend\w*)\b'
        accept: Der Kritiker nannte den Roman erbärmlich.
        reject: Der Kritiker nannte den Roman pathetisch.
      - id: rareff-002
        source: The floods and the consequent shortages hit the north hardest.
        positive: '\b(\w*folg\w*|resultier\w*|bedingt\w*|verursacht\w*|entst\w*|verbunden\w*|einhergeh\w*|ergeben\w*|ausgelöst\w*|anschließend\w*|dadurch|daraus|daraufhin|hervorgerufen\w*|Zuge|ihretwegen|deshalb)\b'
        negative: '\b(konsequent\w*|ständig\w*|anhaltend\w*|konstant\w*|beständig\w*)\b'
        accept: Die Fluten und die daraus folgenden Engpässe trafen den Norden am härtesten.
        reject: Die Fluten und die konsequenten Engpässe trafen den Norden am härtesten.
      - id: rareff-003
        source: The police let him off with a caution.
        positive: '\b(\w*warnung|verwarn\w*|Ermahnung|Verweis|ermahn\w*)\b'
        negative: '\b(Kaution|Vorsicht)\b'
        accept: Die Polizei ließ ihn mit einer Verwarnung gehen.
        reject: Die Polizei ließ ihn gegen Kaution gehen.
      - id: rareff-004
        source: The contract contains a provision for late delivery.
        positive: '\b(\w*klausel|\w*bestimmung|\w*regelung|regelt|Vorschrift|Passus|Regel\w*|Vorkehrung\w*|Passage|geregelt|sieht\b.*\bvor)\b'
        negative: '\b((?-i:Provision)|Proviant|Rückstellung|Vergütung)\b'
        accept: Der Vertrag enthält eine Klausel für verspätete Lieferung.
        reject: Der Vertrag enthält eine Provision für verspätete Lieferung.
      - id: rareff-005
        source: The union accused the firm of blatant chicanery in its accounts.
        positive: '\b(\w*tricks\w*|\w*täuschung\w*|\w*betrug|Betrüg\w*|\w*manipulation\w*|Machenschaft\w*|Winkelzüg\w*|\w*schwindel\w*|Mauschel\w*|Trickserei\w*|\w*kosmetik|Mogelei\w*|Schummelei\w*|\w*fälsch\w*|Augenwischerei|manipulier\w*|frisier\w*|getrickst|Kniffe\w*|Schiebung\w*)\b'
        negative: '\bSchikane\w*\b'
        accept: Die Gewerkschaft warf der Firma dreiste Tricksereien in der Bilanz vor.
        reject: Die Gewerkschaft warf der Firma dreiste Schikanen in der Bilanz vor.
      - id: rareff-006
        source: My aunt keeps the sugar in a tin on the mantel.
        positive: '\b(Kamin\w*|Sims)\b'
        negative: '\b(?-i:Mantel)\b'
        accept: Meine Tante bewahrt den Zucker in einer Dose auf dem Kaminsims auf.
        reject: Meine Tante bewahrt den Zucker in einer Dose auf dem Mantel auf.
      - id: rareff-007
        source: Her brother is a petrol-station attendant and an aspiring novelist.
        positive: '\b(Roman\w*|Schriftsteller\w*|Autor)\b'
        negative: '\bNovell\w*\b'
        accept: Ihr Bruder ist Tankwart und angehender Romanautor.
        reject: Ihr Bruder ist Tankwart und angehender Novellist.
      - id: rareff-008
        source: The countess led a surprisingly mundane life.
        positive: '\b(alltäglich\w*|banal\w*|gewöhnlich\w*|normal\w*|profan\w*|unspektakulär\w*|schlicht\w*|eintönig\w*|bieder\w*|prosaisch\w*|bodenständig\w*|einfach\w*|langweilig\w*|unscheinbar\w*|unaufgeregt\w*|durchschnittlich\w*|nüchtern\w*|bürgerlich\w*|ereignislos\w*|unauffällig\w*|bescheiden\w*|glanzlos\w*|trivial\w*|Alltag\w*|öde\w*)\b'
        negative: '\b(mondän\w*|glamourös\w*|weltgewandt\w*|weltläufig\w*|luxuriös\w*)\b'
        accept: Die Gräfin führte ein überraschend alltägliches Leben.
        reject: Die Gräfin führte ein überraschend mondänes Leben.
      - id: rareff-009
        source: The lawyer's questions began to irritate the judge, who lost his temper.
        positive: '\b(\w*ärger\w*|reiz\w*|gereizt|nerv\w*|Geist|aufzubringen|Rage|aufbringen|aufgebracht|Weißglut|Palme|missfielen|Unmut|Wecker|erzürn\w*|aufzuregen|regten|brachten\b.*\bauf)\b'
        negative: '\b(verwirr\w*|irritier\w*)\b'
        accept: Die Fragen des Anwalts begannen den Richter zu ärgern, und er verlor die Beherrschung.
        reject: Die Fragen des Anwalts begannen den Richter zu verwirren, und er verlor die Beherrschung.
      - id: rareff-010
        source: The photograph was taken to the police station.
        positive: '\b(Foto|Fotografie|Bild|Aufnahme)\b'
        negative: '\b(Fotograf|Fotografen|Fotografin)\b'
        accept: Das Foto wurde zur Polizeiwache gebracht.
        reject: Der Fotograf wurde zur Polizeiwache gebracht.
      - id: rareff-011
        source: She is a very sensible child.
        positive: '\b(vernünftig\w*|verständig\w*|besonnen\w*|klug\w*|Vernunft|umsichtig\w*|gescheit\w*|einsichtig\w*)\b'
        negative: '\b(sensib(el|les)|empfind\w*|feinfühlig\w*)\b'
        accept: Sie ist ein sehr vernünftiges Kind.
        reject: Sie ist ein sehr sensibles Kind.
      - id: rareff-012
        source: The old man was decent to the last.
        positive: '\b(\w*anständig\w*|Anstand|ehrenhaft|integer|fair|redlich|rechtschaffen)\b'
        negative: '\b(dezent\w*|zurückhaltend)\b'
        accept: Der alte Mann blieb bis zuletzt anständig.
        reject: Der alte Mann blieb bis zuletzt dezent.
      - id: rareff-013
        source: The physicist became a chef late in life.
        positive: '\b(\w*koch|Küchenchef|Kochen)\b'
        negative: '\b(?-i:Chef)\b'
        accept: Der Physiker wurde erst spät im Leben Koch.
        reject: Der Physiker wurde erst spät im Leben Chef.
      - id: rareff-014
        source: He is a most ordinary and self-conscious young man.
        positive: '\b((?!un)\w*befangen\w*|unsicher\w*|gehemmt\w*|schüchtern\w*|verlegen\w*|verklemmt\w*|scheu\w*|selbstunsicher\w*|linkisch\w*|Hemmung\w*|Komplex\w*|Selbstzweifel\w*|genierlich\w*)\b'
        negative: '\b(selbstbewusst\w*|selbstsicher\w*)\b'
        accept: Er ist ein ganz gewöhnlicher und befangener junger Mann.
        reject: Er ist ein ganz gewöhnlicher und selbstbewusster junger Mann.
      - id: rareff-015
        source: The professor overheard the students' complaint.
        positive: '\b(hörte\b.*\bmit|bekam\b.*\bmit|mit(an)?gehört|mitbekommen|zufällig|schnappte|aufgeschnappt|belausch\w*|Ohren|Zeuge)\b'
        negative: '\b(überhört\w*|ignorier\w*)\b'
        accept: Der Professor hörte die Beschwerde der Studenten zufällig mit.
        reject: Der Professor überhörte die Beschwerde der Studenten.
        if_both: fail
      - id: rareff-016
        source: The foreman oversaw the repair of the crack.
        positive: '\b(beaufsichtig\w*|überwach\w*|leitete|geleitet|Aufsicht|betreute)\b'
        negative: '\b(übersah|übersehen)\b'
        accept: Der Vorarbeiter beaufsichtigte die Reparatur des Risses.
        reject: Der Vorarbeiter übersah die Reparatur des Risses.
      - id: rareff-017
        source: Her cousin is a famous publicist for film stars.
        positive: '\b(Presse\w*|PR|Öffentlichkeitsarbeit\w*|\w*agent\w*|Publicity\w*|Sprecher\w*|Medienberater\w*|Imageberater\w*)\b'
        negative: '\bPublizist\w*\b'
        accept: Ihr Cousin ist ein berühmter Presseagent für Filmstars.
        reject: Ihr Cousin ist ein berühmter Publizist für Filmstars.
      - id: rareff-018
        source: Everyone admired the slim grey pendant.
        positive: '\b\w*anhänger\b'
        negative: '\b((?-i:Pendant)|Gegenstück)\b'
        accept: Alle bewunderten den schmalen grauen Anhänger.
        reject: Alle bewunderten das schmale graue Pendant.
      - id: rareff-019
        source: The judge signalled her concurrence.
        positive: '\b(zustimm\w*|zuzustimmen|Einverständnis|einverstanden|Übereinstimmung|beipflicht\w*|Billigung|anschließe\w*|Einvernehmen|schloss sich)\b'
        negative: '\bKonkurrenz\b'
        accept: Die Richterin signalisierte ihre Zustimmung.
        reject: Die Richterin signalisierte ihre Konkurrenz.
      - id: rareff-020
        source: The doctor was worried about the baron's spleen.
        positive: '\bMilz\b'
        negative: '\b((?-i:Spleen)|Marotte|Galle)\b'
        accept: Der Arzt machte sich Sorgen um die Milz des Barons.
        reject: Der Arzt machte sich Sorgen um den Spleen des Barons.
      - id: rareff-021
        source: The chip is made of pure silicon.
        positive: '\bSili[zc]ium\w*\b'
        negative: '\bSilikon\w*\b'
        accept: Der Chip besteht aus reinem Silizium.
        reject: Der Chip besteht aus reinem Silikon.
      - id: rareff-022
        source: The water contains too much sodium.
        positive: '\bNatrium\w*\b'
        negative: '\b(Soda|(?-i:Sodium)|Natron)\b'
        accept: Das Wasser enthält zu viel Natrium.
        reject: Das Wasser enthält zu viel Soda.
      - id: rareff-023
        source: Bananas are rich in potassium.
        positive: '\bKalium\w*\b'
        negative: '\b(Pottasche|(?-i:Potassium)|Kalzium)\b'
        accept: Bananen sind reich an Kalium.
        reject: Bananen sind reich an Pottasche.
      - id: rareff-024
        source: The painter cleaned his brushes with benzene.
        positive: '\b(Benzol|Benzen)\b'
        negative: '\b\w*benzin\b'
        accept: Der Maler reinigte seine Pinsel mit Benzol.
        reject: Der Maler reinigte seine Pinsel mit Benzin.
      - id: rareff-025
        source: We lit the old lamp with paraffin from a can.
        positive: '\b(Petroleum\w*|Lampenöl|Paraffinöl|Kerosin)\b'
        negative: '\b((?-i:Paraffin)|Wachs)\b'
        accept: Wir betrieben die alte Lampe mit Petroleum aus einem Kanister.
        reject: Wir betrieben die alte Lampe mit Paraffin aus einem Kanister.
      - id: rareff-026
        source: The country exports little besides crude petroleum.
        positive: '\b(Rohöl|Erdöl|Roherdöl)\b'
        negative: '\b((?-i:Petroleum)|Rohpetroleum)\b'
        accept: Das Land exportiert außer Rohöl wenig.
        reject: Das Land exportiert außer rohem Petroleum wenig.
      - id: rareff-027
        source: The limes along the avenue are in flower, and the bees love them.
        positive: '\bLinde\w*\b'
        negative: '\b(Limette\w*|Limone\w*|Zitrone\w*)\b'
        accept: Die Linden an der Allee blühen, und die Bienen lieben sie.
        reject: Die Limetten an der Allee blühen, und die Bienen lieben sie.
      - id: rareff-028
        source: An elk with a pale rump was grazing near the Yellowstone River.
        positive: '\b(Wapiti\w*|\w*hirsch\w*)\b'
        negative: '\bElch\w*\b'
        accept: Ein Wapiti mit hellem Hinterteil graste am Yellowstone River.
        reject: Ein Elch mit hellem Hinterteil graste am Yellowstone River.
      - id: rareff-029
        source: The dean's promotion was celebrated with champagne.
        positive: '\b(Beförderung|befördert|Aufstieg)\b'
        negative: '\b((?-i:Promotion)|promoviert|Werbung|Werbeaktion|Förderung)\b'
        accept: Die Beförderung des Dekans wurde mit Champagner gefeiert.
        reject: Die Promotion des Dekans wurde mit Champagner gefeiert.
      - id: rareff-030
        source: She is writing her undergraduate dissertation on Kleist.
        positive: '\b(Bachelor\w*|Abschlussarbeit|Examensarbeit)\b'
        negative: '\b((?-i:Dissertation)|Doktorarbeit)\b'
        accept: Sie schreibt ihre Bachelorarbeit über Kleist.
        reject: Sie schreibt ihre Dissertation über Kleist.
      - id: rareff-031
        source: After high school he worked on a trawler.
        positive: '\b((?-i:High.?[sS]chool)|Schule|Schulzeit|\w*abschluss(?<!Hochschulabschluss)|Abitur|Gymnasium|Oberschule)\b'
        negative: '\b(Hochschul\w*|Studium)\b'
        accept: Nach der Highschool arbeitete er auf einem Trawler.
        reject: Nach der Hochschule arbeitete er auf einem Trawler.
      - id: rareff-032
        source: The tramp slept in the bus shelter every winter.
        positive: '\b(Landstreicher\w*|Obdachlose\w*|Stadtstreicher\w*|Penner\w*|Vagabund\w*|Tippelbruder|Wohnungslose\w*)\b'
        negative: '\b(Tramper\w*|Anhalter\w*)\b'
        accept: Der Landstreicher schlief jeden Winter im Wartehäuschen.
        reject: Der Tramper schlief jeden Winter im Wartehäuschen.
      - id: rareff-033
        source: He turned up at the opera in a smoking jacket.
        positive: '\b(Haus(jacke|rock|mantel)|Rauch(er)?jacke\w*|Samt\w*)\b'
        negative: '\b((?-i:Smoking)|rauchenden?)\b'
        accept: Er erschien in einer Hausjacke in der Oper.
        reject: Er erschien in einem Smoking in der Oper.
      - id: rareff-034
        source: We saw two old-timers outside the pub, sharing a pipe.
        positive: '\b(alte|Alte|ältere|Senioren|Greise|Urgesteine|Veteranen|betagte|Alten|Herren|Opas|Semester|Rentner|Haudegen)\b'
        negative: '\bOldtimer\b'
        accept: Wir sahen vor dem Pub zwei alte Männer, die sich eine Pfeife teilten.
        reject: Wir sahen vor dem Pub zwei Oldtimer, die sich eine Pfeife teilten.
      - id: rareff-035
        source: The paramedics put him in a body bag.
        positive: '\bLeichen\w*\b'
        negative: '\b(\w*tasche|Bodybag|Körper\w*|Rucksack)\b'
        accept: Die Sanitäter legten ihn in einen Leichensack.
        reject: Die Sanitäter legten ihn in eine Umhängetasche.
      - id: rareff-036
        source: The committee gave the plan its tacit approbation.
        positive: '\b(Zustimmung|\w*billig\w*|stimmte|zugestimmt|Segen|Einverständnis|abgesegnet|segnete|genehmig\w*|gutgeheißen|hieß\b.*\bgut|Plazet|grünes Licht|duldete|Einwilligung|Wohlwollen)\b'
        negative: '\b(?-i:Approbation)\b'
        accept: Der Ausschuss gab dem Plan stillschweigend seine Zustimmung.
        reject: Der Ausschuss gab dem Plan stillschweigend seine Approbation.
      - id: rareff-037
        source: The firm's actual turnover is lower than its current forecast.
        positive: '\b(tatsächlich\w*|wirklich\w*|real\w*|Ist-?Umsatz|effektiv\w*|Wirklichkeit)\b'
        negative: '\b(aktuell|derzeitig|momentan|gegenwärtig)er? (\w+ )?\w*umsatz\b'
        accept: Der tatsächliche Umsatz der Firma liegt unter ihrer derzeitigen Prognose.
        reject: Der aktuelle Umsatz der Firma liegt unter ihrer derzeitigen Prognose.
      - id: rareff-038
        source: They will eventually sell the house.
        positive: '\b(irgendwann|schließlich|letzt\w*|am Ende|eines Tages|früher oder später|über kurz oder lang|schlussendlich|letzten Endes|einmal|Zeit|später|Dauer)\b'
        negative: '\b(eventuell|vielleicht|möglicherweise)\b'
        accept: Sie werden das Haus irgendwann verkaufen.
        reject: Sie werden das Haus eventuell verkaufen.
      - id: rareff-039
        source: The minister's brother is a well-known undertaker in Hull.
        positive: '\b(\w*bestatt\w*|Beerdigungs\w*|Totengräber)\b'
        negative: '\bUnternehmer\b'
        accept: Der Bruder des Ministers ist ein bekannter Bestatter in Hull.
        reject: Der Bruder des Ministers ist ein bekannter Unternehmer in Hull.
      - id: rareff-040
        source: The sergeant winked at the recruit across the yard.
        positive: '\b(\w*zwinker\w*|\w*blinzel\w*)\b'
        negative: '\b(winkte|\w*gewinkt|\w*gewunken)\b'
        accept: Der Feldwebel zwinkerte dem Rekruten über den Hof zu.
        reject: Der Feldwebel winkte dem Rekruten über den Hof zu.
      - id: rareff-041
        source: The widow spent a fortune on the orphanage's new gymnasium.
        positive: '\b(\w*halle|Turnsaal|Sportsaal)\b'
        negative: '\b(?-i:Gymnasium)\b'
        accept: Die Witwe gab ein Vermögen für die neue Turnhalle des Waisenhauses aus.
        reject: Die Witwe gab ein Vermögen für das neue Gymnasium des Waisenhauses aus.
      - id: rareff-042
        source: The ship's stern was badly damaged.
        positive: '\b(\w*heck|Achterschiff)\b'
        negative: '\b((?-i:Stern)|\w*bug)\b'
        accept: Das Heck des Schiffes war schwer beschädigt.
        reject: Der Stern des Schiffes war schwer beschädigt.
      - id: rareff-043
        source: The museum shows a collection of Victorian stools and commodes with their chamber pots.
        positive: '\b((Nacht|Toiletten|Leib|Kack|Zimmer)-?stühle\w*|\w*toiletten|\w*klosetts?)\b'
        negative: '\bKommode\w*\b'
        accept: Das Museum zeigt eine Sammlung viktorianischer Hocker und Nachtstühle mit ihren Nachttöpfen.
        reject: Das Museum zeigt eine Sammlung viktorianischer Hocker und Kommoden mit ihren Nachttöpfen.
      - id: rareff-044
        source: The staff were told to wear slips under their white dresses.
        positive: '\b(Unterkleid\w*|Unterr[oö]ck\w*)\b'
        negative: '\b((?-i:Slips?)|Unterhose\w*)\b'
        accept: Das Personal sollte unter den weißen Kleidern Unterkleider tragen.
        reject: Das Personal sollte unter den weißen Kleidern Slips tragen.
      - id: rareff-045
        source: The chemist sold me some aspirin and a toothbrush.
        positive: '\b(Apothek\w*|Drogist\w*|Drogerie)\b'
        negative: '\bChemiker\w*\b'
        accept: Der Apotheker verkaufte mir Aspirin und eine Zahnbürste.
        reject: Der Chemiker verkaufte mir Aspirin und eine Zahnbürste.
      - id: rareff-046
        source: The gifted pupil was a brave boy.
        positive: '\b(mutig\w*|tapfer\w*|couragiert\w*|Mut|beherzt\w*|unerschrocken\w*|furchtlos\w*|kühn\w*|wacker\w*)\b'
        negative: '\b(braver|artig\w*)\b'
        accept: Der begabte Schüler war ein mutiger Junge.
        reject: Der begabte Schüler war ein braver Junge.
  - name: Less common place name
    category: NE & terminology
    description: The place has a German name of its own, which differs from the English one and from what a word-for-word translation gives.
    ignore_case: true
    if_none: fail
    if_both: fail
    items:
      - id: exonym-001
        source: We spent a week on Lake Constance.
        positive: '\bBodensee\w*\b'
        accept: Wir verbrachten eine Woche am Bodensee.
        reject: Wir verbrachten eine Woche am Konstanzer See.
      - id: exonym-002
        source: The steamer crosses Lake Lucerne twice a day.
        positive: '\bVierwaldstätter\w*\b'
        accept: Der Dampfer überquert den Vierwaldstättersee zweimal täglich.
        reject: Der Dampfer überquert den Luzerner See zweimal täglich.
      - id: exonym-003
        source: The tanker ran aground in the Bay of Biscay.
        positive: '\bBis[kc]aya\b'
        accept: Der Tanker lief im Golf von Biskaya auf Grund.
        reject: Der Tanker lief in der Bucht von Biscay auf Grund.
      - id: exonym-004
        source: She swam the Strait of Dover at fifty.
        positive: '\b((Straße|Strasse|Meerenge) von (Dover|Calais)|Dover-?stra(ß|ss)e|Ärmelkanal)\b'
        accept: Mit fünfzig durchschwamm sie die Straße von Dover.
        reject: Mit fünfzig durchschwamm sie die Gerade von Dover.
      - id: exonym-005
        source: The Vistula flooded several villages.
        positive: '\bWeichsel\w*\b'
        accept: Die Weichsel überschwemmte mehrere Dörfer.
        reject: Die Vistula überschwemmte mehrere Dörfer.
      - id: exonym-006
        source: The Meuse flows through three countries.
        positive: '\bMaas\b'
        accept: Die Maas fließt durch drei Länder.
        reject: Die Mosel fließt durch drei Länder.
      - id: exonym-007
        source: The Adige rises near the Swiss border.
        positive: '\bEtsch\b'
        accept: Die Etsch entspringt nahe der Schweizer Grenze.
        reject: Die Adige entspringt nahe der Schweizer Grenze.
      - id: exonym-008
        source: We hiked for days in the Ore Mountains.
        positive: '\bErzgebirge\w*\b'
        accept: Wir wanderten tagelang im Erzgebirge.
        reject: Wir wanderten tagelang in den Erzbergen.
      - id: exonym-009
        source: Snow lies until May in the Giant Mountains.
        positive: '\bRiesengebirge\w*\b'
        accept: Im Riesengebirge liegt bis Mai Schnee.
        reject: In den Riesenbergen liegt bis Mai Schnee.
      - id: exonym-010
        source: The dunes of the Curonian Spit are moving east.
        positive: '\bKurischen? Nehrung\b'
        accept: Die Dünen der Kurischen Nehrung wandern nach Osten.
        reject: Die Dünen der Kurischen Landzunge wandern nach Osten.
      - id: exonym-011
        source: The wine comes from the Palatinate.
        positive: '\b(\w*pfalz|Pfälzer)\b'
        accept: Der Wein kommt aus der Pfalz.
        reject: Der Wein kommt aus dem Palatinat.
      - id: exonym-012
        source: Lignite is still mined in Lusatia.
        positive: '\b\w*lausitz\w*\b'
        accept: In der Lausitz wird noch Braunkohle abgebaut.
        reject: In Lusatien wird noch Braunkohle abgebaut.
      - id: exonym-013
        source: Her family has a chalet in the Grisons.
        positive: '\b(Graubünden|Bündner\w*)\b'
        accept: Ihre Familie hat ein Chalet in Graubünden.
        reject: Ihre Familie hat ein Chalet in den Grisons.
      - id: exonym-014
        source: Apricots grow well in the Valais.
        positive: '\bWallis\w*\b'
        accept: Im Wallis gedeihen Aprikosen gut.
        reject: Im Waadtland gedeihen Aprikosen gut.
      - id: exonym-015
        source: He retired to a village in Carinthia.
        positive: '\bKärnt(en|ner)\w*\b'
        accept: Er setzte sich in einem Dorf in Kärnten zur Ruhe.
        reject: Er setzte sich in einem Dorf in Korinth zur Ruhe.
      - id: exonym-016
        source: Pumpkin oil is the pride of Styria.
        positive: '\b(Steiermark|Steirer\w*)\b'
        accept: Kürbiskernöl ist der Stolz der Steiermark.
        reject: Kürbiskernöl ist der Stolz von Steyr.
      - id: exonym-017
        source: The treaty was signed at Aix-la-Chapelle.
        positive: '\bAachen\b'
        accept: Der Vertrag wurde in Aachen unterzeichnet.
        reject: Der Vertrag wurde in Aix-en-Provence unterzeichnet.
      - id: exonym-018
        source: The ferry crosses the Gulf of Bothnia overnight.
        positive: '\bBottnischen? (Meerbusen|Golf)\b'
        accept: Die Fähre überquert nachts den Bottnischen Meerbusen.
        reject: Die Fähre überquert nachts den Golf von Bothnia.
      - id: exonym-019
        source: They sailed round Tierra del Fuego.
        positive: '\bFeuerland\w*\b'
        accept: Sie umsegelten Feuerland.
        reject: Sie umsegelten Tierra del Fuego.
      - id: exonym-020
        source: The climb in the Vosges took four hours.
        positive: '\bVogesen\b'
        accept: Der Anstieg in den Vogesen dauerte vier Stunden.
        reject: Der Anstieg in den Vosges dauerte vier Stunden.
      - id: exonym-021
        source: The Scheldt is silting up below the city.
        positive: '\bSchelde\b'
        accept: Die Schelde versandet unterhalb der Stadt.
        reject: Die Scheldt versandet unterhalb der Stadt.
      - id: exonym-022
        source: Hurricanes often strike the Lesser Antilles.
        positive: '\bKleinen Antillen\b'
        accept: Hurrikane treffen oft die Kleinen Antillen.
        reject: Hurrikane treffen oft die Niederen Antillen.
      - id: exonym-023
        source: Seals bask on the sandbanks of the Wadden Sea.
        positive: '\b(Wattenmeer\w*|Watts?)\b'
        accept: Auf den Sandbänken des Wattenmeers sonnen sich Robben.
        reject: Auf den Sandbänken des Waddensees sonnen sich Robben.
      - id: exonym-024
        source: The duke ruled over Hither Pomerania.
        positive: '\bVorpommern\w*\b'
        accept: Der Herzog herrschte über Vorpommern.
        reject: Der Herzog herrschte über Hinterpommern.
