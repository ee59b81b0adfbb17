pair: en-de
since: 2
category: Verb valency
tags: [hard]
define:
  gives: '\b(?:wurden?|wird|werden|worden|war|ist|las|gelesen|vorgelesen|zeigte|gezeigt|hinterließ|hinterlassen|vermachte?|verließ|verweigerte?|lehnte|verkaufte?|ersparte?|servierte?|schuldet|lehrte|brachte|verschrieb|verordnete|übergab|überreichte|reichte|gab|\w*fütterte|versprach|zahlte|bezahlte|(?:ver)?lieh|warf|berechnete|verlangte|erließ|vergab|schickte|sandte|bot|erzählte|log|zahlen|geschickt|gezahlt|bezahlt|erzählt|verschrieben|angeboten|geworfen|versprochen|übergeben|verliehen|berechnet)\b'
  nom: '(?:der|(?:k|irgend)?ein|[mds]ein|ihr|unser|euer|dieser|jeder)(?: (?-i:\p{Ll})\w+er?){0,2}'
  obj: '(?<!von |durch )(?:de[nm]|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)e[nm]|zum|beim|vorm)(?: (?-i:\p{Ll})\w+en){0,2}'
  by: '(?:vom|(?:von|durch) \w+e[nm])(?: (?-i:\p{Ll})\w+en){0,2}'
  die: '(?:die|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)e)(?: (?-i:\p{Ll})\w+e){0,2}'
  der: '(?<!von )(?:der|zur|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)er)(?: (?-i:\p{Ll})\w+en){0,2}'
  by_her: '(?:von \w+er|durch \w+e)(?: (?-i:\p{Ll})\w+en?){0,2}'
  acc: '(?<!von |durch )(?:den|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)en)(?: (?-i:\p{Ll})\w+en){0,2}'
  can: 'l(?:ässt|assen|ieß|ießen)\b.*\bsich|sich\b.*\bl(?:ässt|assen|ieß|ießen)|man|(?!wunder|offen|schein|furcht)\w+bar|zu \w+en|\w+zu\w+en|k[aö]nn\w*\b.*\bwerden'
  receive: '\b(?:bek[ao]m\w*|erh[aäi]e?lt\w*|(?:ge)?kriegt\w*|mit\b.*\b(?:bedacht|bewirtet|verköstigt|abgespeist|belastet)|zur Kasse)\b'
  ordered: 'l(?:ässt|ieß|ießen|ies|assen)|befahl|beauftragte?|in Auftrag|Befehl|Geheiß|bekommt|veranlasste|bestellte?|engagierte|ordnete'
  befell: 'wurden?|worden|man|bekam(?:en)?|bekommen|gekriegt|verlor(?:en)?|jemand|Unbekannte|erlitt'
  itself: '^(?!.*\b(?:{{ordered}}|{{befell}}|bringt|gibt|Werkstatt)\b).*\b(?:hat|hatte|zog|strich|malte|machte|nähte|schneiderte|fertigte|wartet|übersetzte|warf|schläferte|liefert|stutzte|schnitt|trimmte|fällte|fotografierte|selbst)'
  pluperfect: '^(?!.*\b(?:{{befell}})\b).*\bhatten?'
phenomena:
  - name: Less common middle voice
    description: The subject undergoes the action though the verb is active. German needs a reflexive, "lassen", an adjective or another verb, and must not make the subject act.
    ignore_case: true
    items:
      - id: middle2-001
        source: This dough rolls out easily.
        positive: '\b({{can}}|sich)\b'
        negative: '\brollt(?!.*sich)\b'
        accept: Dieser Teig lässt sich leicht ausrollen.
        reject: Dieser Teig rollt leicht aus.
      - id: middle2-002
        source: Oak doesn't saw as easily as pine.
        positive: '\b({{can}}|sich)\b'
        negative: '\b(sägt|sah|sieht)(?!.*sich)\b'
        accept: Eiche lässt sich nicht so leicht sägen wie Kiefer.
        reject: Eiche sägt nicht so leicht wie Kiefer.
      - id: middle2-003
        source: These curtains hang beautifully but iron badly.
        positive: '\b({{can}}|sich)\b'
        negative: '(?i)^(?!.*\b(sich|zu|man)\b).*\bbügeln\b'
        accept: Diese Vorhänge fallen schön, lassen sich aber schlecht bügeln.
        reject: Diese Vorhänge fallen schön, bügeln aber schlecht.
      - id: middle2-004
        source: My grandmother doesn't shock easily.
        positive: '\b({{can}}|ist\b.*\b(schockiert|geschockt)|(schock|schockier|erschütter)t\b.*\bnichts|nichts|Fassung|aus der Ruhe|haut\b.*\bum|abgebrüht|hart im Nehmen)\b'
        negative:
          - '\bschockiert sich\b'
          - '(?i)\b(Großmutter|Oma) (schockiert|schockt)\b(?!.*\b(nichts|man)\b)'
        accept: Meine Großmutter ist nicht leicht zu schockieren.
        reject: Meine Großmutter schockiert nicht leicht.
      - id: middle2-005
        source: He doesn't interview well, but he is a fine engineer.
        positive: '\b((in|bei|im|beim) (\w+ )?\w*(gespräch|interview)\w*|\w*gespräche (sind|liegen)|\w*gespräch\w*\b.*\b(Stärke|Sache|Ding|schwer)|verkauft sich|präsentiert sich)\b'
        negative: '\b(interviewt|führt|Interviewer|Fragen)\b'
        accept: Er macht in Vorstellungsgesprächen keine gute Figur, ist aber ein guter Ingenieur.
        reject: Er interviewt nicht gut, ist aber ein guter Ingenieur.
        if_both: fail
      - id: middle2-006
        source: The baby photographs better than her parents.
        positive: '\b(fotogen\w*|auf (den )?(Fotos|Bildern)|{{can}}|macht sich|Kamera)\b'
        negative: '\b(fotografiert(?!.*(man|werden))|macht (\w+ )?(bessere|schönere)|Fotografin|kann besser fotografieren)\b'
        accept: Das Baby ist fotogener als seine Eltern.
        reject: Das Baby fotografiert besser als seine Eltern.
      - id: middle2-007
        source: This wine drinks well young.
        positive: '\b({{can}}|sich|schmeckt|trinkreif)\b'
        negative: '\btrinkt(?!.*(sich|man))\b'
        accept: Dieser Wein lässt sich jung gut trinken.
        reject: Dieser Wein trinkt jung gut.
      - id: middle2-008
        source: The soup eats like a meal.
        positive: '\b(sättig\w*|satt|sich|ist|ersetzt|vollwertige\w*|Hauptgericht|gehaltvoll\w*)\b'
        negative: '\b(isst|frisst)(?!.*(sich|man))\b|\bsich selbst\b'
        accept: Die Suppe sättigt wie eine ganze Mahlzeit.
        reject: Die Suppe isst wie eine ganze Mahlzeit.
      - id: middle2-009
        source: Cats don't herd.
        positive: '\b({{can}}|Herdentiere)\b'
        negative: '(?i)^(?!.*\b(lassen|man|zu)\b).*\b(hüten|treiben|herden)\b'
        accept: Katzen lassen sich nicht hüten.
        reject: Katzen hüten nicht.
      - id: middle2-010
        source: The play acts better than it reads.
        positive: '\b({{can}}|sich|Bühne|gespielt|aufgeführt|Aufführung)\b'
        negative:
          - '(?i)^(?!.*\b(sich|man)\b).*\bliest\b'
          - '\b(spielt|handelt|agiert|schauspielert) besser\b'
        accept: Das Stück lässt sich besser spielen als lesen.
        reject: Das Stück spielt besser, als es liest.
        if_both: fail
      - id: middle2-011
        source: Pale skin bruises easily.
        positive: '\b(Flecke\w*|Bluterg\w*|Hämatom\w*)\b'
        negative: '\b(quetscht|prellt|verletzt(?!.*sich))\b'
        accept: Helle Haut bekommt leicht blaue Flecken.
        reject: Helle Haut quetscht leicht.
      - id: middle2-012
        source: This paper recycles well.
        positive: '\b({{can}}|sich|\w*fähig)\b'
        negative: '\b(recycelt|recyclet|verwertet)(?!.*(sich|werden|man))\b'
        accept: Dieses Papier lässt sich gut recyceln.
        reject: Dieses Papier recycelt gut.
      - id: middle2-013
        source: The trailer tows smoothly even at speed.
        positive: '\b({{can}}|sich|läuft|liegt|folgt|rollt|fährt|Spur|Fahrverhalten|Straßenlage)\b'
        negative: '\b(zieht|schleppt)(?!.*(sich|man))\b'
        accept: Der Anhänger lässt sich auch bei hohem Tempo ruhig ziehen.
        reject: Der Anhänger schleppt auch bei hohem Tempo ruhig ab.
      - id: middle2-014
        source: Small children distract easily.
        positive: '\b({{can}}|abgelenkt)\b'
        negative: '\b(lenken(?<!ablenken)|lenken sich)\b'
        accept: Kleine Kinder lassen sich leicht ablenken.
        reject: Kleine Kinder lenken leicht ab.
      - id: middle2-015
        source: The crime novel adapts well for the stage.
        positive: '\b({{can}}|sich|Bühnenstück|Bühnenfassung|Stoff)\b'
        negative: '\b(adaptiert|passt\b.*\ban)(?<!sich.*)(?!.*(sich|werden))\b'
        accept: Der Krimi lässt sich gut für die Bühne bearbeiten.
        reject: Der Krimi adaptiert gut für die Bühne.
      - id: middle2-016
        source: The shelves assemble in ten minutes.
        positive: '\b({{can}}|aufgebaut|montiert|zusammengebaut|Aufbau|Montage|steh(t|en)|zusammengesetzt|aufgestellt)\b'
        negative: '\b(versammeln|^Die Regale (montieren|bauen)(?!.*sich))\b'
        accept: Die Regale lassen sich in zehn Minuten aufbauen.
        reject: Die Regale versammeln sich in zehn Minuten.
      - id: middle2-017
        source: Her handwriting doesn't scan well.
        positive: '\b({{can}}|sich|beim \w*scannen|(?-i:Scans?))\b'
        negative: '\bscannt(?!.*(sich|man))\b'
        accept: Ihre Handschrift lässt sich nicht gut scannen.
        reject: Ihre Handschrift scannt nicht gut.
      - id: middle2-018
        source: Chilled pastry handles better.
        positive: '\b({{can}}|sich)\b'
        negative: '\b(handelt|behandelt|handhabt)(?!.*(sich|man))\b'
        accept: Gekühlter Teig lässt sich besser verarbeiten.
        reject: Gekühlter Teig handelt besser.
      - id: middle2-019
        source: These voters don't persuade easily.
        positive: '\b{{can}}\b'
        negative: '(?i)^(?!.*\b(lassen|zu|man)\b).*\b(überzeugen|überreden)\b'
        accept: Diese Wähler sind nicht leicht zu überzeugen.
        reject: Diese Wähler überzeugen nicht leicht.
      - id: middle2-020
        source: The cabin sleeps six and heats quickly.
        positive: '\b(\w*platz|\w*plätze\w*|können|Betten|für sechs|Personen|Gäste|Leute)\b'
        negative: '\bschläft\b'
        accept: Die Hütte bietet sechs Schlafplätze und ist schnell geheizt.
        reject: Die Hütte schläft sechs und ist schnell geheizt.
        if_both: fail
      - id: middle2-021
        source: My father doesn't embarrass easily.
        positive: '\b(Meine[mn] Vater|gerät|peinlich berührt|kommt\b.*\bVerlegenheit|verlegen|(schämt|geniert) sich|{{can}}|wird\b.*\brot)\b'
        negative: '\b(blamiert|(?<!(ist|fühlt) .*)beschämt|Mein Vater ist\b.*\bpeinlich(?! berührt)|Mein Vater bringt)\b'
        accept: Meinem Vater ist so schnell nichts peinlich.
        reject: Mein Vater blamiert nicht leicht.
      - id: middle2-022
        source: Linen dyes more evenly than wool.
        positive: '\b({{can}}|sich|nimmt)\b'
        negative: '\b(färbt(?!.*(sich|man))|stirbt)\b'
        accept: Leinen lässt sich gleichmäßiger färben als Wolle.
        reject: Leinen färbt gleichmäßiger ab als Wolle.
  - name: Less common resultative
    description: The verb names the means and the last words name the result. The German must say that the result was brought about.
    ignore_case: true
    items:
      - id: result2-001
        source: The audience laughed the singer off the stage.
        positive: '\b(von der Bühne(?<!über de\w+ \w+ von der Bühne)(?! aus\b)|Bühne (verließ|verlassen|räum\w*)|Bühne (gelacht|gejagt|getrieben|ging)|abtrat|abging|abtreten|vertrieb\w*|verjagte)\b'
        negative: '\b((abseits|hinter|neben|außerhalb|auf) der Bühne|(als|während)\b.*\bBühne|mit dem Sänger|mit der Sängerin)\b'
        accept: Das Publikum lachte den Sänger von der Bühne.
        reject: Das Publikum lachte abseits der Bühne über den Sänger.
      - id: result2-002
        source: She drank her brothers under the table.
        positive: '\b(unter den Tisch|unter''?n Tisch|trinkfester|mehr als ihre Brüder)\b'
        negative: '\b(unter dem Tisch|unterm Tisch)\b'
        accept: Sie trank ihre Brüder unter den Tisch.
        reject: Sie trank mit ihren Brüdern unter dem Tisch.
      - id: result2-003
        source: The dog barked the whole street awake.
        positive: '\b(Straße (\w+ )?wach\w*|\w*weck\w*|aus dem Schlaf|wachgebellt|auf den Beinen|aufwachte|wach (war|wurde)|aus den (Betten|Federn))\b'
        negative: '\b(bellte wach|wache Hund|Straße an|entlang|wachen? Straße|blieb wach|angebellt|war wach|als)\b'
        accept: Der Hund bellte die ganze Straße wach.
        reject: Der Hund bellte wach auf der ganzen Straße.
      - id: result2-004
        source: He talked himself out of a job.
        positive: '\b(um (\w+ )(Job|Stelle|\w*platz|Arbeit|Posten)|kostete|gekostet|verlor\w*|verspielt\w*|verscherzt\w*|um Kopf und Kragen|um den Job|los|brachte\b.*\bum)\b'
        negative: '\b(heraus\w*|raus\w*|ausgeredet|redete\b.*\baus|Selbstgespräch\w*|mit sich selbst|überredete|arbeitslos war|über (seinen|einen)|sich\b.*\bein)\b'
        accept: Er redete sich um seinen Job.
        reject: Er redete sich aus einem Job heraus.
      - id: result2-005
        source: The joggers have run the lawn bare.
        positive: '\b(kahl\w*|abgelaufen|\w*getreten|zertrampelt|\w*getrampelt|abgenutzt|kein Gras|\w*gelaufen(?<=(kahl|platt|kaputt) ?gelaufen)|Halm|ruiniert|niedergetreten|blank\w*|Erde)\b'
        negative: '\b(nackt(?!e Erde)|barfuß|kahlen Rasen|(über|auf) de[nm] (\w+ )?Rasen gelaufen(?!, (dass|bis)))\b'
        accept: Die Jogger haben den Rasen kahl gelaufen.
        reject: Die Jogger sind nackt über den Rasen gelaufen.
      - id: result2-006
        source: She cried herself to sleep.
        positive: '\b(in den Schlaf|bis sie (\w+ )?(einschlief|eingeschlafen)|schlief\b.*\b(weinend|Tränen)|(weinend|Tränen)\b.*\b(ein|eingeschlafen)|weinte\b.*\b(einschlief|eingeschlafen war)|Schlaf (sie )?übermannte)\b'
        negative: '\b(um (zu |ein)\w*|im Schlaf|nicht (ein)?schlafen|statt|weil|bevor|selbst(?! in den))\b'
        accept: Sie weinte sich in den Schlaf.
        reject: Sie weinte, um zu schlafen.
      - id: result2-007
        source: The lecturer bored us into silence.
        positive: '\b(verstumm\w*|bis|zum Schweigen|dass|ins Schweigen|niemand mehr|keiner mehr|kein Wort mehr|Sprache|stumm|mundtot|sprachlos)\b'
        negative: '\b(in (aller |der )?Stille|bohrte|schweigend|mit (seinem )?Schweigen|durch (sein )?Schweigen|weil|während)\b'
        accept: Der Dozent langweilte uns, bis wir verstummten.
        reject: Der Dozent langweilte uns in aller Stille.
      - id: result2-008
        source: They starved the garrison into surrender.
        positive: '\b(zw[aiu]ng\w*|gezwungen|bis|zur (Kapitulation|Aufgabe|Übergabe)|kapitulierte(?<=(dass|bis) .*)|in die Knie|ausgehungert\b.*\b(ergab|kapitulierte)|erzw\w*|ausgehungert|hungerten\b.*\baus)\b'
        negative: '\b((nach|bei|in) der (Kapitulation|Aufgabe|Übergabe)|verhungerten|nachdem|obwohl|trotz|weil|statt|^Sie hungerten(?!.*\baus\b))\b'
        accept: Sie zwangen die Garnison durch Aushungern zur Kapitulation.
        reject: Sie ließen die Garnison verhungern nach der Kapitulation.
      - id: result2-009
        source: He sneezed the napkin off the table.
        positive: '\b(vom Tisch|von dem Tisch)\b'
        negative: '\b(in die Serviette|auf dem Tisch|neben dem|unter dem|am Tisch|auf die Serviette|nahm|mit der Serviette)\b'
        accept: Er nieste die Serviette vom Tisch.
        reject: Er nieste in die Serviette auf dem Tisch.
        if_both: fail
      - id: result2-010
        source: The choir sang itself hoarse.
        positive: '\b(sich (\w+ )?heiser\w*|bis|heiser ?gesungen(?<=sich .*)|so lange|dass)\b'
        negative: '\b(sang (selbst )?heiser|heiserer Stimme|heisere Chor|obwohl|war heiser)\b'
        accept: Der Chor sang sich heiser.
        reject: Der Chor sang selbst heiser.
      - id: result2-011
        source: We danced our shoes to pieces.
        positive: '\b(kaputt|kaputtgetanzt|zertanzt\w*|durchgetanzt|bis|Fetzen|durch|in Stücke|entzwei|dass|zuschanden|Löcher)\b'
        negative: '\b(zu (den )?(Musik)?Stücken|kaputten|zerrissenen|zerfetzten|(in|mit) (unseren|den) (\w+ )?Schuhen)\b'
        accept: Wir tanzten unsere Schuhe kaputt.
        reject: Wir tanzten in unseren Schuhen zu Stücken.
      - id: result2-012
        source: The salesman flattered her into buying two.
        positive: '\b(dazu|bis|dass sie|überred\w*|verleit\w*|zum Kauf|bewog|schwatzte|so (lange|sehr)|rum|herum\w*|aufgeschwatzt|beschwatz\w*|bewegt\w*|bewegen|Schmeichelei\w*\b.*\bkaufte|so weit|soweit)\b'
        negative: '\b(beim Kauf|weil|indem er zwei|für den Kauf|nachdem|als sie|obwohl|und kaufte|damit)\b'
        accept: Der Verkäufer brachte sie mit Schmeicheleien dazu, zwei zu kaufen.
        reject: Der Verkäufer schmeichelte ihr beim Kauf von zweien.
      - id: result2-013
        source: My parents shamed me out of smoking.
        positive: '\b(aufgab|aufhörte|aufgehört|aufgegeben|aufzu\w*|abgewöhn\w*|gewöhnte\w*|abgebracht|brachten|ausgetrieben|trieben|aufhören|aufgeben|sein ließ|ließ|verleide\w*|vergäll\w*|ausgeredet|Nichtraucher\w*|hörte\b.*\bauf|gab\b.*\bauf)\b'
        negative:
          - '\b(schämten sich|zum Rauchen|anfing)\b'
          - '(?i)^(?!.*\b(auf\w*|dass|bis|ab)\b).*\b(weil|wegen|für|aus dem)\b'
        accept: Meine Eltern beschämten mich so, dass ich das Rauchen aufgab.
        reject: Meine Eltern beschämten mich, weil ich rauchte.
      - id: result2-014
        source: She stared him into apologising.
        positive: '\b(bis|dazu|zu einer Entschuldigung|zwang|dass er|nötigte|Entschuldigung (ab|entlockt|abgerungen|abgenötigt)|entlockte|rang|genügte|erzwang)\b'
        negative: '\b(während|als er|entschuldigend|um sich|nachdem|weil|entschuldigte sich(?<!er .*)(?! er)|und bat)\b'
        accept: Sie starrte ihn an, bis er sich entschuldigte.
        reject: Sie starrte ihn an, während er sich entschuldigte.
      - id: result2-015
        source: He gambled his family out of their home.
        positive: '\b(um (ihr|das|Haus)|verspielt\w*|verzockt\w*|verlor\w*|kostete|gekostet|Dach über|obdachlos\w*|auf die Straße|auf der Straße|ausziehen|vertrieb|trieb)\b'
        negative: '\b(außer(halb)?|mit seiner Familie|um seine Familie|verspielte seine Familie|zu Hause|lockte|von ihrem Haus aus)\b'
        accept: Er brachte seine Familie durch Glücksspiel um ihr Zuhause.
        reject: Er spielte mit seiner Familie außer Haus.
      - id: result2-016
        source: The nurse rocked the twins quiet.
        positive: '\b(bis|zur Ruhe|beruhig\w*|in den Schlaf|still (waren|wurden)|verstumm\w*|ruhig (waren|wurden)|Stille(?<=zur Stille))\b'
        negative: '\b(Zwillinge (leise|ruhig|sanft)(?=\W*$)|(ruhigen|stillen) Zwillinge|wiegte (leise|ruhig|sanft) die|Zwillinge still(?=\W*$)|wiegte still)\b'
        accept: Die Pflegerin wiegte die Zwillinge, bis sie still waren.
        reject: Die Pflegerin wiegte die Zwillinge leise.
      - id: result2-017
        source: They voted the mayor out of office.
        positive: '\b(ab|abgewählt|aus dem Amt|Abwahl|Amtes enthoben|Amt(es)? (gewählt|gejagt)(?<!ins .*)|abgesetzt|Rathaus gewählt)\b'
        negative: '\b(Büro\w*|ins Amt|außerhalb|wieder|für den|Abwesenheit|außer Dienst)\b'
        accept: Sie wählten den Bürgermeister ab.
        reject: Sie wählten den Bürgermeister ins Amt.
      - id: result2-018
        source: She smiled her way past the guards.
        positive: '\b(lächelte sich|(kam|gelangte|schaffte|mogelte|schmuggelte|schummelte|bahnte|verschaffte|brachte|half|kommen)\b.*\b(vorbei\w*|Weg|Durchlass|Zutritt|hindurch)|ließen\b.*\b(durch|passieren|vorbei)|dank|genügte|reichte|vorbeigelächelt)\b'
        negative: '\b(lächelte (auf )?(ihre[nm]|dem) Weg|lächelte\b.*\b(als|während|im Vorbeigehen|zu|an(?=\W*$))|(ging|lief) lächelnd|lächelnd (ging|lief))\b'
        accept: Sie kam mit einem Lächeln an den Wachen vorbei.
        reject: Sie lächelte auf ihrem Weg an den Wachen vorbei.
      - id: result2-019
        source: He worked himself into an early grave.
        positive: '\b(ins (frühe )?Grab|in ein frühes Grab|zu Tode|frühen Tod|totgearbeitet|Grab (gebracht|gearbeitet|geschuftet)|ins (viel zu |allzu )?(frühe )?Grab|tot|totgeschuftet|(früh|jung) starb|unter die Erde)\b'
        negative: '\b(in einem|im\b.*\bGrab|an (einem|seinem)|bis zu seinem|grub)\b'
        accept: Er arbeitete sich früh ins Grab.
        reject: Er arbeitete selbst in einem frühen Grab.
      - id: result2-020
        source: The neighbours' music has rattled our pictures crooked.
        positive: '\b(schief|schiefge\w*|verrutscht|Schieflage|verschoben|verrückt|aus dem Lot|schräg)\b'
        negative: '\b(schiefen|krumm\w*|schiefe|schräge\w*)\b'
        accept: Von der Musik der Nachbarn hängen unsere Bilder schief.
        reject: Von der Musik der Nachbarn klappern unsere schiefen Bilder.
      - id: result2-021
        source: The puppy licked the child awake.
        positive: '\b(wach|wachge\w*|\w*weck\w*|aufwachte|erwachte|aufgewacht|Schlaf(?<=aus dem Schlaf))\b'
        negative: '\b(wache|(als|während|nachdem|weil)\b.*\b(wach|aufwachte|aufgewacht|erwachte)|wachen)\b'
        accept: Der Welpe leckte das Kind wach.
        reject: Der Welpe leckte das wache Kind.
      - id: result2-022
        source: The lawyer argued the fine down to fifty euros.
        positive: '\b(\w*runter\w*|drück\w*|gedrückt|senk\w*|gesenkt|reduzier\w*|herab\w*|Senkung|\w*handel\w*|ermäßig\w*|nur noch|minder\w*|gemindert|verringer\w*|erwirkte|erreichte)\b'
        negative: '\b(betrage|beträgt|um (fünfzig|50)|bis zu|hinauf|erhöh\w*|gegen die|über die|unter (fünfzig|50)|(plädierte|forderte)(?!.*dass))\b'
        accept: Der Anwalt handelte die Strafe auf fünfzig Euro herunter.
        reject: Der Anwalt argumentierte, die Strafe betrage fünfzig Euro.
  - name: Recipient passive
    description: The subject of the English passive is the one who receives, or loses. German needs a dative or a verb like "bekommen", and must not keep that person as the subject of "werden".
    ignore_case: true
    items:
      - id: recipient-001
        source: The boy was read a chapter every night.
        positive:
          - '\b{{obj}} [\w-]*(junge)(e?n)?\b'
          - '({{receive}})'
          - '\b(des|meines) [\w-]*(junge)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}))(?=.*{{gives}}).*\b{{nom}} [\w-]*(junge)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(junge)(e?n)?\b'
          - '\b{{by}} [\w-]*(junge)(e?n)?\b'
        if_both: fail
        accept: Dem Jungen wurde jeden Abend ein Kapitel vorgelesen.
        reject: Der Junge wurde jeden Abend ein Kapitel vorgelesen.
      - id: recipient-002
        source: The witness was shown six photographs.
        positive:
          - '\b({{obj}} [\w-]*(zeuge)(e?n)?\b|{{der}} [\w-]*(zeug)in\b)'
          - '({{receive}}|\bsollte\b.*\bansehen\b)'
          - '\b(des|meines) [\w-]*(zeuge)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\bsollte\b.*\bansehen\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(zeuge)(e?n)?\b|{{die}} [\w-]*(zeug)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(zeuge)(e?n)?\b'
          - '\b({{by}} [\w-]*(zeuge)(e?n)?\b|{{by_her}} [\w-]*(zeug)in\b)'
        if_both: fail
        accept: Dem Zeugen wurden sechs Fotos gezeigt.
        reject: Der Zeuge wurde sechs Fotos gezeigt.
      - id: recipient-003
        source: My uncle was left a vineyard.
        positive:
          - '\b{{obj}} [\w-]*(onkel)(e?n)?\b'
          - '({{receive}}|\b(erbte|geerbt)\b)'
          - '\b(des|meines) [\w-]*(onkel)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(erbte|geerbt)\b))(?=.*{{gives}}).*\b{{nom}} [\w-]*(onkel)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(onkel)(e?n)?\b'
          - '\b{{by}} [\w-]*(onkel)(e?n)?\b'
        if_both: fail
        accept: Meinem Onkel wurde ein Weinberg vermacht.
        reject: Mein Onkel wurde ein Weinberg vermacht.
      - id: recipient-004
        source: The pilot was refused permission to land.
        positive:
          - '\b({{obj}} [\w-]*(pilot)(e?n)?\b|{{der}} [\w-]*(pilot)in\b)'
          - '({{receive}}|\bdurfte\b)'
          - '\b(des|meines) [\w-]*(pilot)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\bdurfte\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(pilot)(e?n)?\b|{{die}} [\w-]*(pilot)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(pilot)(e?n)?\b'
          - '\b({{by}} [\w-]*(pilot)(e?n)?\b|{{by_her}} [\w-]*(pilot)in\b)'
        if_both: fail
        accept: Dem Piloten wurde die Landeerlaubnis verweigert.
        reject: Der Pilot wurde die Landeerlaubnis verweigert.
      - id: recipient-005
        source: The tourist was sold a fake watch.
        positive:
          - '\b({{obj}} [\w-]*(tourist|urlauber)(e?n)?\b|{{der}} [\w-]*(tourist|urlauber)in\b)'
          - '({{receive}}|\b(andrehen|kaufte|erstand|fiel\b.*\bherein)\b)'
          - '\b(des|meines) [\w-]*(tourist|urlauber)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(andrehen|kaufte|erstand|fiel\b.*\bherein)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(tourist|urlauber)(e?n)?\b|{{die}} [\w-]*(tourist|urlauber)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(tourist|urlauber)(e?n)?\b'
          - '\b({{by}} [\w-]*(tourist|urlauber)(e?n)?\b|{{by_her}} [\w-]*(tourist|urlauber)in\b)'
        if_both: fail
        accept: Dem Touristen wurde eine gefälschte Uhr verkauft.
        reject: Der Tourist wurde eine gefälschte Uhr verkauft.
      - id: recipient-006
        source: The prisoner was spared the details.
        positive:
          - '\b{{obj}} [\w-]*(häftling|gefangene)(e?n)?\b'
          - '({{receive}}|\b((mit|von|vor)\b.*\bverschont|musste\b.*\bnicht|erfuhr\b.*\bnicht\w*)\b)'
          - '\b(des|meines) [\w-]*(häftling|gefangene)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b((mit|von|vor)\b.*\bverschont|musste\b.*\bnicht|erfuhr\b.*\bnicht\w*)\b))(?=.*{{gives}}).*\b{{nom}} [\w-]*(häftling|gefangene)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(häftling|gefangene)(e?n)?\b'
          - '\b{{by}} [\w-]*(häftling|gefangene)(e?n)?\b'
        if_both: fail
        accept: Dem Häftling wurden die Einzelheiten erspart.
        reject: Der Häftling wurde die Einzelheiten erspart.
      - id: recipient-007
        source: The king was served cold soup.
        positive:
          - '\b{{obj}} [\w-]*(könig)(e?n)?\b'
          - '({{receive}})'
          - '\b(des|meines) [\w-]*(könig)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}))(?=.*{{gives}}).*\b{{nom}} [\w-]*(könig)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(könig)(e?n)?\b'
          - '\b{{by}} [\w-]*(könig)(e?n)?\b'
        if_both: fail
        accept: Dem König wurde kalte Suppe serviert.
        reject: Der König wurde kalte Suppe serviert.
      - id: recipient-008
        source: The tenant is owed three hundred euros.
        positive:
          - '\b({{obj}} [\w-]*(mieter)(e?n)?\b|{{der}} [\w-]*(mieter)in\b)'
          - '({{receive}}|\b(Anspruch|gut(?=\W*$)|Guthaben|Forderung)\b)'
          - '\b(des|meines) [\w-]*(mieter)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(Anspruch|gut(?=\W*$)|Guthaben|Forderung)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(mieter)(e?n)?\b|{{die}} [\w-]*(mieter)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(mieter)(e?n)?\b'
          - '\b({{by}} [\w-]*(mieter)(e?n)?\b|{{by_her}} [\w-]*(mieter)in\b)'
          - '\b(berechnet|Rechnung|abverlangt|gehören)\b'
        if_both: fail
        accept: Dem Mieter stehen dreihundert Euro zu.
        reject: Der Mieter schuldet dreihundert Euro.
      - id: recipient-009
        source: The apprentice was taught welding first.
        positive:
          - '\b{{obj}} [\w-]*(lehrling|azubi|auszubildende)(e?n)?\b'
          - '({{receive}}|\b(\w*lernte|gelernt|erlernt|(im|ins|in das) Schweißen\b.*\b(unterrichtet|unterwiesen|ausgebildet|geschult|eingeführt|eingewiesen))\b)'
          - '\b(des|meines) [\w-]*(lehrling|azubi|auszubildende)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(\w*lernte|gelernt|erlernt|(im|ins|in das) Schweißen\b.*\b(unterrichtet|unterwiesen|ausgebildet|geschult|eingeführt|eingewiesen))\b))(?=.*{{gives}}).*\b{{nom}} [\w-]*(lehrling|azubi|auszubildende)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(lehrling|azubi|auszubildende)(e?n)?\b'
          - '\b{{by}} [\w-]*(lehrling|azubi|auszubildende)(e?n)?\b'
        if_both: fail
        accept: Dem Lehrling wurde zuerst das Schweißen beigebracht.
        reject: Der Lehrling wurde zuerst das Schweißen beigebracht.
      - id: recipient-010
        source: The patient was prescribed a week of rest.
        positive:
          - '\b({{obj}} [\w-]*(patient)(e?n)?\b|{{der}} [\w-]*(patient)in\b)'
          - '({{receive}}|\b(soll|sollte|muss|musste)\b)'
          - '\b(des|meines) [\w-]*(patient)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(soll|sollte|muss|musste)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(patient)(e?n)?\b|{{die}} [\w-]*(patient)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(patient)(e?n)?\b'
          - '\b({{by}} [\w-]*(patient)(e?n)?\b|{{by_her}} [\w-]*(patient)in\b)'
        if_both: fail
        accept: Dem Patienten wurde eine Woche Ruhe verordnet.
        reject: Der Patient wurde eine Woche Ruhe verordnet.
      - id: recipient-011
        source: The driver was handed a parcel at the gate.
        positive:
          - '\b({{obj}} [\w-]*(fahrer)(e?n)?\b|{{der}} [\w-]*(fahrer)in\b)'
          - '({{receive}}|\bnahm\b.*\b(entgegen|Empfang)\b)'
          - '\b(des|meines) [\w-]*(fahrer)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\bnahm\b.*\b(entgegen|Empfang)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(fahrer)(e?n)?\b|{{die}} [\w-]*(fahrer)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(fahrer)(e?n)?\b'
          - '\b({{by}} [\w-]*(fahrer)(e?n)?\b|{{by_her}} [\w-]*(fahrer)in\b)'
        if_both: fail
        accept: Dem Fahrer wurde am Tor ein Paket übergeben.
        reject: Der Fahrer wurde am Tor ein Paket übergeben.
      - id: recipient-012
        source: The dog was fed the leftovers.
        positive:
          - '\b{{obj}} [\w-]*(hund)(e?n)?\b'
          - '({{receive}}|\b(mit\b.*\bgefüttert|fraß|durfte)\b)'
          - '\b(des|meines) [\w-]*(hund)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(mit\b.*\bgefüttert|fraß|durfte)\b))(?=.*{{gives}}).*\b{{nom}} [\w-]*(hund)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(hund)(e?n)?\b'
          - '\b{{by}} [\w-]*(hund)(e?n)?\b'
          - '\ban die Reste\b'
        if_both: fail
        accept: Dem Hund wurden die Reste verfüttert.
        reject: Der Hund wurde die Reste verfüttert.
      - id: recipient-013
        source: The actor was promised the lead.
        positive:
          - '\b({{obj}} [\w-]*(schauspieler|darsteller)(e?n)?\b|{{der}} [\w-]*(schauspieler|darsteller)in\b)'
          - '({{receive}}|\bZusage\b)'
          - '\b(des|meines) [\w-]*(schauspieler|darsteller)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\bZusage\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(schauspieler|darsteller)(e?n)?\b|{{die}} [\w-]*(schauspieler|darsteller)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(schauspieler|darsteller)(e?n)?\b'
          - '\b({{by}} [\w-]*(schauspieler|darsteller)(e?n)?\b|{{by_her}} [\w-]*(schauspieler|darsteller)in\b)'
        if_both: fail
        accept: Dem Schauspieler wurde die Hauptrolle versprochen.
        reject: Der Schauspieler wurde die Hauptrolle versprochen.
      - id: recipient-014
        source: The farmer was paid too little for the milk.
        positive:
          - '\b({{obj}} [\w-]*(bauer|landwirt)(e?n)?\b|{{der}} [\w-]*(bäuer|landwirt)in\b)'
          - '({{receive}}|\b(zu (schlecht|gering|niedrig)|für die Milch unter\w*|unterbezahlt)\b)'
          - '\b(des|meines) [\w-]*(bauer|landwirt)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(zu (schlecht|gering|niedrig)|für die Milch unter\w*|unterbezahlt)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(bauer|landwirt)(e?n)?\b|{{die}} [\w-]*(bäuer|landwirt)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(bauer|landwirt)(e?n)?\b'
          - '\b({{by}} [\w-]*(bauer|landwirt)(e?n)?\b|{{by_her}} [\w-]*(bäuer|landwirt)in\b)'
        if_both: fail
        accept: Dem Bauern wurde zu wenig für die Milch gezahlt.
        reject: Der Bauer wurde zu wenig für die Milch gezahlt.
      - id: recipient-015
        source: The student was lent a cello.
        positive:
          - '\b({{obj}} [\w-]*(student|schüler)(e?n)?\b|{{der}} [\w-]*(student|schüler)in\b)'
          - '({{receive}}|\b(durfte|Leihgabe)\b)'
          - '\b(des|meines) [\w-]*(student|schüler)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(durfte|Leihgabe)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(student|schüler)(e?n)?\b|{{die}} [\w-]*(student|schüler)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(student|schüler)(e?n)?\b'
          - '\b({{by}} [\w-]*(student|schüler)(e?n)?\b|{{by_her}} [\w-]*(student|schüler)in\b)'
        if_both: fail
        accept: Dem Studenten wurde ein Cello geliehen.
        reject: Der Student wurde ein Cello geliehen.
      - id: recipient-016
        source: The sailor was thrown a rope.
        positive:
          - '\b({{obj}} [\w-]*(matrose|seemann|segler)(e?n)?\b|{{der}} [\w-]*(matros|segler)in\b)'
          - '({{receive}})'
          - '\b(des|meines) [\w-]*(matrose|seemann|segler)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}))(?=.*{{gives}}).*\b({{nom}} [\w-]*(matrose|seemann|segler)(e?n)?\b|{{die}} [\w-]*(matros|segler)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(matrose|seemann|segler)(e?n)?\b'
          - '\b({{by}} [\w-]*(matrose|seemann|segler)(e?n)?\b|{{by_her}} [\w-]*(matros|segler)in\b)'
        if_both: fail
        accept: Dem Matrosen wurde ein Seil zugeworfen.
        reject: Der Matrose wurde ein Seil zugeworfen.
      - id: recipient-017
        source: The guest was charged twice the price.
        positive:
          - '\b{{obj}} [\w-]*(gast)(e?n)?\b'
          - '({{receive}}|\b(musste|zahlte|bezahlte)\b|\b(vom|von dem) Gast\b)'
          - '\b(des|meines) [\w-]*(gast)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(musste|zahlte|bezahlte)\b))(?=.*{{gives}}).*\b{{nom}} [\w-]*(gast)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(gast)(e?n)?\b'
          - '^(?!.*\b(verlangte?n?|(ge)?fordert\w*|kassiert\w*|(be)?zahlt\w*)\b).*\b{{by}} [\w-]*(gast)(e?n)?\b'
          - '\b(Gast (bekam|erhielt) den doppelten Preis(?=\W*$)|gezahlt(?<=wurde .*))\b'
        if_both: fail
        accept: Dem Gast wurde der doppelte Preis berechnet.
        reject: Der Gast wurde der doppelte Preis berechnet.
      - id: recipient-018
        source: The thief was forgiven his debts.
        positive:
          - '\b({{obj}} [\w-]*(dieb)(e?n)?\b|{{der}} [\w-]*(dieb)in\b)'
          - '({{receive}}|\b(von\b.*\bbefreit|musste\b.*\bnicht)\b)'
          - '\b(des|meines) [\w-]*(dieb)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(von\b.*\bbefreit|musste\b.*\bnicht)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(dieb)(e?n)?\b|{{die}} [\w-]*(dieb)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(dieb)(e?n)?\b'
          - '\b({{by}} [\w-]*(dieb)(e?n)?\b|{{by_her}} [\w-]*(dieb)in\b)'
        if_both: fail
        accept: Dem Dieb wurden seine Schulden erlassen.
        reject: Der Dieb wurde seine Schulden erlassen.
      - id: recipient-019
        source: The doctor was sent the wrong file.
        positive:
          - '\b({{obj}} [\w-]*(arzt|doktor)(e?n)?\b|{{der}} [\w-]*(ärzt|doktor)in\b)'
          - '({{receive}})'
          - '\b(des|meines) [\w-]*(arzt|doktor)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}))(?=.*{{gives}}).*\b({{nom}} [\w-]*(arzt|doktor)(e?n)?\b|{{die}} [\w-]*(ärzt|doktor)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(arzt|doktor)(e?n)?\b'
          - '\b({{by}} [\w-]*(arzt|doktor)(e?n)?\b|{{by_her}} [\w-]*(ärzt|doktor)in\b)'
        if_both: fail
        accept: Dem Arzt wurde die falsche Akte geschickt.
        reject: Der Arzt wurde die falsche Akte geschickt.
      - id: recipient-020
        source: The poet was denied a visa.
        positive:
          - '\b({{obj}} [\w-]*(dichter|poet|lyriker)(e?n)?\b|{{der}} [\w-]*(dichter|poet|lyriker)in\b)'
          - '({{receive}})'
          - '\b(des|meines) [\w-]*(dichter|poet|lyriker)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}))(?=.*{{gives}}).*\b({{nom}} [\w-]*(dichter|poet|lyriker)(e?n)?\b|{{die}} [\w-]*(dichter|poet|lyriker)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(dichter|poet|lyriker)(e?n)?\b'
          - '\b({{by}} [\w-]*(dichter|poet|lyriker)(e?n)?\b|{{by_her}} [\w-]*(dichter|poet|lyriker)in\b)'
        if_both: fail
        accept: Dem Dichter wurde ein Visum verweigert.
        reject: Der Dichter wurde ein Visum verweigert.
      - id: recipient-021
        source: The coach was offered a new contract.
        positive:
          - '\b({{obj}} [\w-]*(trainer|coach)(e?n)?\b|{{der}} [\w-]*(trainer)in\b)'
          - '({{receive}}|\bhat\b.*\b*angebot(?!en)\b)'
          - '\b(des|meines) [\w-]*(trainer|coach)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\bhat\b.*\b*angebot(?!en)\b))(?=.*{{gives}}).*\b({{nom}} [\w-]*(trainer|coach)(e?n)?\b|{{die}} [\w-]*(trainer)in\b)'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(trainer|coach)(e?n)?\b'
          - '\b({{by}} [\w-]*(trainer|coach)(e?n)?\b|{{by_her}} [\w-]*(trainer)in\b)'
        if_both: fail
        accept: Dem Trainer wurde ein neuer Vertrag angeboten.
        reject: Der Trainer wurde ein neuer Vertrag angeboten.
      - id: recipient-022
        source: The general was told a pack of lies.
        positive:
          - '\b{{obj}} [\w-]*(general)(e?n)?\b'
          - '({{receive}}|\b(belogen|angelogen|musste)\b)'
          - '\b(des|meines) [\w-]*(general)(e?[ns])\b'
        negative:
          - '^(?!.*({{receive}}|\b(belogen|angelogen|musste)\b))(?=.*{{gives}}).*\b{{nom}} [\w-]*(general)(e?n)?\b'
          - '^(?=.*\bwurden?\b).*(?<!\b(an|für) )\b{{acc}} [\w-]*(general)(e?n)?\b'
          - '\b{{by}} [\w-]*(general)(e?n)?\b'
        if_both: fail
        accept: Dem General wurden lauter Lügen erzählt.
        reject: Der General wurde lauter Lügen erzählt.
  - name: Have with a participle
    description: '"Have something done" is an order that one gives or a mishap that one suffers, and it is no perfect tense. Only the order takes "lassen".'
    ignore_case: true
    items:
      - id: havepart-001
        source: She had her purse stolen on the tram.
        positive: '\b({{befell}}|Opfer|Dieb\w*|kam\b.*\babhanden)\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Sie (hat|stahl))\b'
        accept: Ihr wurde in der Straßenbahn die Geldbörse gestohlen.
        reject: Sie ließ in der Straßenbahn die Geldbörse stehlen.
      - id: havepart-002
        source: He had his licence taken away for a year.
        positive: '\b({{befell}}|abgeben|los(?=\W*$)|verloren|Fahrverbot|entzog(?<!Er entzog))\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Er (hat|nahm)\b.*\b(weg|weggenommen|entzogen)(?! bekommen| gekriegt)|entlassen)\b'
        accept: Ihm wurde der Führerschein für ein Jahr entzogen.
        reject: Er ließ sich den Führerschein für ein Jahr entziehen.
        if_both: fail
      - id: havepart-003
        source: We had our roof torn off by the gale.
        positive: '\b({{befell}}|(Sturm|Orkan) (hat|riss|deckte)|kostete|(deckte|riss|fegte|hat) (uns )?der (Sturm|Orkan))\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Wir (haben|rissen)\b.*\b(ab|abgerissen))\b'
        accept: Uns wurde vom Sturm das Dach abgerissen.
        reject: Wir ließen vom Sturm das Dach abreißen.
      - id: havepart-004
        source: The goalkeeper had his nose broken in the final.
        positive: '\b({{befell}}|brach sich|Nasen\w*bruch|hat sich)\b'
        negative: '\b({{ordered}}|{{pluperfect}})\b'
        accept: Dem Torwart wurde im Finale die Nase gebrochen.
        reject: Der Torwart ließ sich im Finale die Nase brechen.
      - id: havepart-005
        source: They had their flight cancelled twice by the airline.
        positive: '\b({{befell}}|(\w*linie|\w*gesellschaft|Airline) (hat|strich|annullierte))\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Sie (haben|stornierten|sagten))\b'
        accept: Ihr Flug wurde zweimal von der Fluglinie gestrichen.
        reject: Sie ließen ihren Flug zweimal von der Fluglinie streichen.
      - id: havepart-006
        source: I had my application turned down again.
        positive: '\b({{befell}}|Absage|Ablehnung|abgelehnt bekommen)\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Ich (habe|lehnte)\b.*\b(ab|abgelehnt)(?! bekommen))\b'
        accept: Mein Antrag wurde wieder abgelehnt.
        reject: Ich ließ meinen Antrag wieder ablehnen.
      - id: havepart-007
        source: The baker had his windows smashed overnight.
        positive: '\b({{befell}}|Randalierer|Vandalen)\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Der Bäcker (hat|schlug|zerschlug))\b'
        accept: Dem Bäcker wurden über Nacht die Scheiben eingeschlagen.
        reject: Der Bäcker ließ über Nacht die Scheiben einschlagen.
      - id: havepart-008
        source: She had her heart broken at nineteen.
        positive: '\b({{befell}}|Liebeskummer|brach ihr)\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Sie (hat|brach))\b'
        accept: Mit neunzehn wurde ihr das Herz gebrochen.
        reject: Mit neunzehn ließ sie sich das Herz brechen.
      - id: havepart-009
        source: The farmer had nine lambs killed by a stray dog.
        positive: '\b({{befell}}|Hund (hat|riss|tötete)|(riss|tötete|hat) ein (\w+ )?Hund)\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Der (Bauer|Landwirt) (hat|tötete)\b.*\b(getötet|tötete))\b'
        accept: Dem Bauern wurden neun Lämmer von einem streunenden Hund gerissen.
        reject: Der Bauer ließ neun Lämmer von einem streunenden Hund töten.
      - id: havepart-010
        source: We had our luggage searched at every border.
        positive: '\b({{befell}}|mussten\b.*\blassen|Zoll|Zöllner|Grenzer|durchsuchten (sie|die))\b'
        negative: '\b((?<!mussten .*)({{ordered}})|{{pluperfect}}|(wir (haben|durchsuchten)|(haben|durchsuchten) wir)|mussten(?!.*lassen))\b'
        accept: An jeder Grenze wurde unser Gepäck durchsucht.
        reject: An jeder Grenze ließen wir unser Gepäck durchsuchen.
      - id: havepart-011
        source: The author had her name misspelt on the cover.
        positive: '\b({{befell}}|war|stand|ist|Fehler|\w*fehler)\b'
        negative: '\b({{ordered}}|{{pluperfect}}|^Die Autorin (hat|schrieb))\b'
        accept: Der Name der Autorin wurde auf dem Umschlag falsch geschrieben.
        reject: Die Autorin ließ ihren Namen auf dem Umschlag falsch schreiben.
      - id: havepart-012
        source: The dentist had a tooth pulled last week.
        positive: '\b({{ordered}}|{{befell}})\b'
        negative: '\b{{itself}}\b'
        accept: Der Zahnarzt ließ sich letzte Woche einen Zahn ziehen.
        reject: Der Zahnarzt hatte letzte Woche einen Zahn gezogen.
      - id: havepart-013
        source: The painter had his kitchen painted.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Der Maler ließ seine Küche streichen.
        reject: Der Maler hatte seine Küche gestrichen.
      - id: havepart-014
        source: The tailor had a suit made for the wedding.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Der Schneider ließ sich für die Hochzeit einen Anzug machen.
        reject: Der Schneider hatte für die Hochzeit einen Anzug gemacht.
      - id: havepart-015
        source: My mechanic has his own car serviced elsewhere.
        positive: '\b({{ordered}}|bringt|gibt|(?-i:Werkstatt)(?! gewartet\W*$(?<!wird .*))(?<!wartet .*))\b'
        negative: '\b{{itself}}\b'
        accept: Mein Mechaniker lässt sein eigenes Auto woanders warten.
        reject: Mein Mechaniker hat sein eigenes Auto woanders gewartet.
      - id: havepart-016
        source: The translator had the contract translated.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Die Übersetzerin ließ den Vertrag übersetzen.
        reject: Die Übersetzerin hatte den Vertrag übersetzt.
      - id: havepart-017
        source: The queen had the messenger thrown into the moat.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Die Königin ließ den Boten in den Graben werfen.
        reject: Die Königin hatte den Boten in den Graben geworfen.
      - id: havepart-018
        source: The photographer had her picture taken for a passport.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Die Fotografin ließ ein Passbild machen.
        reject: Die Fotografin hatte ein Passbild gemacht.
      - id: havepart-019
        source: The vet had her old dog put down.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Die Tierärztin ließ ihren alten Hund einschläfern.
        reject: Die Tierärztin hatte ihren alten Hund eingeschläfert.
      - id: havepart-020
        source: The cook has the bread delivered.
        positive: '\b({{ordered}}|geliefert bekommen)\b'
        negative: '\b{{itself}}\b'
        accept: Der Koch lässt das Brot liefern.
        reject: Der Koch hat das Brot geliefert.
      - id: havepart-021
        source: The barber had his beard trimmed on holiday.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Der Barbier ließ sich im Urlaub den Bart stutzen.
        reject: Der Barbier hatte sich im Urlaub den Bart gestutzt.
      - id: havepart-022
        source: The gardener had the dead elm cut down.
        positive: '\b{{ordered}}\b'
        negative: '\b{{itself}}\b'
        accept: Der Gärtner ließ die tote Ulme fällen.
        reject: Der Gärtner hatte die tote Ulme gefällt.
