pair: en-de
since: 2
category: Ambiguity
tags: [hard]
define:
  gives: '\w*schickte|sandte|überreichte|übergab|(?:be)?zahlte|erzählten?|servierte|vorsetzte|(?:ver)?lieh|verkaufte|verweigerte|versagte|(?:ab)?lehnte|zeigte|vorlegte|(?:an)?bot'
  got: '^[^,]*, (?:dem|denen|an d(?:ie|en))|{{given}} (?:wurden?|worden|bekam\w*|bekommen)|(?:wurden?|bekam\w*|man|jemand)\b(?:(?! vom | von de[mrn] | aber | und )[^,;])*\b(?:{{given}}|{{gives}})|(?<!\b(?:{{gives}}|{{given}} hatte)\b.*)(?:erhielt\w*|erhalten|bekam(?:en)?|bekommen|entgegennahm|entgegengenommen)(?!.* zurück\b)'
  gave: '^(?!.*\b(?:{{got}}|hörten|gehört|gekauft|erworben|sich\b.*\b(?:geliehen|lieh)|lieh sich|geliehene|zugeschickte\w*|kassier\w+)\b).*\b(?:{{given}}|{{gives}})'
  given: '\w*geschickt|\w*gesandt|überreicht|übergeben|verliehen|(?:aus)?[bg]ezahlt|erzählt|serviert|vorgesetzt|geliehen|verkauft|angedreht|verweigert|versagt|verwehrt|abgelehnt|vorenthalten|gezeigt|vorgelegt|\w*geboten|zugeworfen|zugestellt|gebracht|(?<=nicht )behandelt'
phenomena:
  - name: Garden path
    description: The first words invite a wrong analysis, and only one reading fits the whole sentence. The German must give that reading.
    ignore_case: true
    items:
      - id: garden-001
        source: The old man the lifeboats while the young sleep.
        positive: '(?i)^(?=.*\b(Alten?|Älteren|Senioren|Greise)\b(?! Männer| Mann\b)).*\b(bemann\w*|besetz\w*|Besatzung\w*|Mannschaft\w*|bedienen|übernehmen|Dienst|steuern|rudern|fahren|sitzen|steigen)\b'
        negative: '\b(alter? Mann|alten Männer|reparier\w*|Mann)\b'
        accept: Die Alten bemannen die Rettungsboote, während die Jungen schlafen.
        reject: Der alte Mann bemannt die Rettungsboote, während die Jungen schlafen.
      - id: garden-002
        source: The horse led past the stable stumbled.
        positive: '\b(\w*geführte?|führte man|man\b.*\b*führte|(Vorbei|Entlang)führen)\b'
        negative:
          - '(?i)^(?!.*\b(man|\w*geführte?)\b).*\b(\w*führte|\w*lief|\w*ging)\b'
          - '\bgeführt (hat|hatte)(?<!man .*)\b'
        accept: Das Pferd, das am Stall vorbeigeführt wurde, stolperte.
        reject: Das Pferd führte am Stall vorbei und stolperte.
      - id: garden-003
        source: The widow sent the wreath was deeply touched.
        positive: '\b({{got}}|zugeschickte\w*|(Erhalt|Empfang) des)\b'
        negative: '\b{{gave}}\b'
        accept: Die Witwe, der der Kranz geschickt wurde, war tief gerührt.
        reject: Die Witwe, die den Kranz schickte, war tief gerührt.
      - id: garden-004
        source: The student handed the prize burst into tears.
        positive: '\b{{got}}\b'
        negative: '\b{{gave}}\b'
        accept: Die Studentin, der der Preis überreicht wurde, brach in Tränen aus.
        reject: Die Studentin, die den Preis überreichte, brach in Tränen aus.
      - id: garden-005
        source: The woman paid the ransom never released the dog.
        positive: '\b({{got}}|Lösegeld (ging|floss)|kassier\w*)\b'
        negative: '\b{{gave}}\b'
        accept: Die Frau, der das Lösegeld gezahlt wurde, ließ den Hund nie frei.
        reject: Die Frau, die das Lösegeld zahlte, ließ den Hund nie frei.
      - id: garden-006
        source: The children told the story fell asleep at once.
        positive: '\b({{got}}|hörten|gehört)\b'
        negative: '\b{{gave}}\b'
        accept: Die Kinder, denen die Geschichte erzählt wurde, schliefen sofort ein.
        reject: Die Kinder, die die Geschichte erzählten, schliefen sofort ein.
      - id: garden-007
        source: The waiter served a steak complained that it was cold.
        positive: '\b{{got}}\b'
        negative: '\b{{gave}}\b'
        accept: Der Kellner, dem ein Steak serviert wurde, beschwerte sich, es sei kalt.
        reject: Der Kellner, der ein Steak servierte, beschwerte sich, es sei kalt.
      - id: garden-008
        source: The banker lent the money could not pay it back.
        positive: '\b({{got}}|sich\b.*\b(geliehen\w*|lieh|geborgt\w*)|lieh sich|geliehene Geld|Kredit\b.*\b(erhalten|bekommen|aufgenommen))\b'
        negative: '\b({{gave}}|bekam\b.*\bzurück|zurück(bekommen|erhalten))\b'
        accept: Der Bankier, dem das Geld geliehen wurde, konnte es nicht zurückzahlen.
        reject: Der Bankier, der das Geld verlieh, konnte es nicht zurückzahlen.
      - id: garden-009
        source: The teachers taught by the new method passed the test.
        positive: '\b((unterrichtet|geschult|ausgebildet) (wurden?|worden)|(wurden|man)\b.*\b(unterrichtet|geschult|ausgebildet)|(geschult|ausgebildet|unterrichtet)en (Lehr|Pädagog)\w*|gelernt|lernten|gelehrt (wurden|worden)|man\b.*\bunterrichtete)\b'
        negative: '\b(unterrichteten|lehrten|(unterrichtet|gelehrt) ha(b|tt)en|\w+enden Lehr\w+)\b(?! Lehr| Pädagog)(?<!\bman .*)'
        accept: Die Lehrer, die nach der neuen Methode unterrichtet wurden, bestanden den Test.
        reject: Die Lehrer, die nach der neuen Methode unterrichteten, bestanden den Test.
        if_both: fail
      - id: garden-010
        source: The dealer sold the forgery went to the police as soon as he had unwrapped it.
        positive: '\b({{got}}|gekauft|erworben\w*|erstanden|Käufer\w*)\b'
        negative: '\b{{gave}}\b'
        accept: Der Händler, dem die Fälschung verkauft wurde, ging zur Polizei, sobald er sie ausgepackt hatte.
        reject: Der Händler, der die Fälschung verkaufte, ging zur Polizei, sobald er sie ausgepackt hatte.
      - id: garden-011
        source: The doctor refused treatment died the next day.
        positive: '\b({{got}}|nicht behandelt)\b'
        negative: '\b{{gave}}\b'
        accept: Der Arzt, dem die Behandlung verweigert wurde, starb am nächsten Tag.
        reject: Der Arzt, der die Behandlung verweigerte, starb am nächsten Tag.
      - id: garden-012
        source: The boy read the letter by his mother began to cry.
        positive: '\b((dem|ihm)\b.*\b(vorlas|vorgelesen)|Mutter las (ihm|dem)|(vorgelesen|Vorlesen)\b.*\b(bekam|bekommen|wurde|worden)|bekam\b.*\bvorgelesen)\b'
        negative:
          - '\bliest\b'
          - '(?i)^(?!.*\b(dem|ihm|bekam|bekommen|wurde|worden)\b).*\b(vor)?(las|gelesen)\b'
        accept: Der Junge, dem seine Mutter den Brief vorlas, begann zu weinen.
        reject: Der Junge, der den Brief seiner Mutter vorlas, begann zu weinen.
      - id: garden-013
        source: The old mill houses retired sailors and their wives.
        positive: '\b(beherbergt|untergebracht|wohnen|leben|bietet|dient|Zuhause|Heim|Unterkunft|bewohnt|bewohnen)\b'
        negative: '\b(Mühl\w*häuser\w*|Häuser\w*|(?<!die )pensionierten (die )?Seeleute(?<!(von|den) .*))\b'
        accept: Die alte Mühle beherbergt pensionierte Seeleute und ihre Frauen.
        reject: Die alten Mühlenhäuser beherbergen pensionierte Seeleute und ihre Frauen.
        if_both: fail
      - id: garden-014
        source: The rich fish in private lakes.
        positive: '\b(angeln|fischen|angelt|fischt|Angeln|geangelt|gefischt)\b'
        negative: '\bFische?\b'
        accept: Die Reichen angeln in privaten Seen.
        reject: Die reichen Fische leben in privaten Seen.
      - id: garden-015
        source: While the mother dressed the baby played on the floor.
        positive: '\bsich\b'
        negative:
          - '\b((Baby|Kind) (an|anzog|ankleidete)(?=,)|Baby kleidete)\b'
          - '(?i)^(?!.*\bsich\b).*\b(anzog|ankleidete|zog|angezogen)\b'
        accept: Während sich die Mutter anzog, spielte das Baby auf dem Boden.
        reject: Während die Mutter das Baby anzog, spielte es auf dem Boden.
      - id: garden-016
        source: While the hunter shot the deer ran into the woods unharmed.
        positive: '\b(Jäger\w* (\w+ )?(schoss|feuerte|abdrückte|drückte ab)(?! (auf|de[nm]|das))|Jägers|Schuss|Schüsse|schoss der Jäger(?! auf))\b'
        negative: '\b(erschoss|erlegte|(Hirsch|Reh|Wild) schoss|(auf|nach) (den|dem|das|die) (Hirsch|Reh|Wild)\w*|schoss (den|das))\b'
        accept: Während der Jäger schoss, lief der Hirsch unverletzt in den Wald.
        reject: Während der Jäger auf den Hirsch schoss, lief dieser unverletzt in den Wald.
      - id: garden-017
        source: After the guests had eaten the dog was let back in.
        positive: '\b(Gäste (fertig )?(gegessen|gespeist)|nach dem Essen|mit dem Essen|Gäste\b.*\b(fertig|aufgegessen hatten(?<!Hund.*))|Mahlzeit|Essen der Gäste)\b'
        negative: '\bHund (auf)?(gegessen|gefressen|verspeist)\b'
        accept: Nachdem die Gäste gegessen hatten, wurde der Hund wieder hereingelassen.
        reject: Nachdem die Gäste den Hund gegessen hatten, wurde er wieder hereingelassen.
      - id: garden-018
        source: When Grandpa shaves the cat hides under the bed.
        positive: '\b(sich (\w+ ){0,2}rasiert|rasiert sich|Rasieren|Rasur|(Opa|Großvater) rasiert(?=,))\b'
        negative: '\b((Katze|Kater) rasiert|rasiert (\w+ ){1,2}die Katze)\b'
        accept: Wenn Opa sich rasiert, versteckt sich die Katze unter dem Bett.
        reject: Wenn Opa die Katze rasiert, versteckt sie sich unter dem Bett.
      - id: garden-019
        source: As the nurse washed the patient read the paper in the next room.
        positive: '\b(sich (\w+ ){0,2}wusch|wusch sich|sich (\w+ ){0,2}(gewaschen|frisch machte|abwusch)|abwusch|spülte)\b'
        negative: '\b(Patient(en|in) wusch|den Patienten)\b'
        accept: Während sich die Pflegerin wusch, las der Patient nebenan die Zeitung.
        reject: Während die Pflegerin den Patienten wusch, las er nebenan die Zeitung.
      - id: garden-020
        source: Light plants absorb turns into sugar.
        positive: '\b(?-i:Licht|Sonnenlicht)\b'
        negative: '\b(leichte|helle|Licht[ -]?pflanzen|und (werden|verwandeln sich))\b'
        accept: Licht, das Pflanzen aufnehmen, wird zu Zucker.
        reject: Lichtpflanzen absorbieren und verwandeln sich in Zucker.
        if_both: fail
      - id: garden-021
        source: The clay pots are shaped from comes out of this pit.
        positive: '\b(Ton|Lehm|Töpferton)\b'
        negative: '\b((?<!\b(dem|woraus|für) (\w+ ){0,2})(Ton|Lehm)-?(töpfe|gefäße|krüge)|kommen|stammen)\b'
        accept: Der Ton, aus dem Töpfe geformt werden, kommt aus dieser Grube.
        reject: Die Tontöpfe kommen aus dieser Grube.
        if_both: fail
      - id: garden-022
        source: I told her geese can bite.
        positive: '\b(dass Gänse|\w*[,:] Gänse|vor (\w+ )?Gänsen)\b'
        negative: '\bihren? Gänsen?\b'
        accept: Ich habe ihr gesagt, dass Gänse beißen können.
        reject: Ich habe ihren Gänsen gesagt, dass sie beißen können.
      - id: garden-023
        source: She told the boy the dog bit a nurse would come.
        positive: '\b(Jungen, (den|der von\w*)|gebissenen|Jungen?\b.*\bvom Hund gebissen)\b'
        negative: '\b(Hund (habe |hat |hätte |biss )?eine\w*|der den Hund|dass der Hund|Jungen, der Hund)\b'
        accept: Sie sagte dem Jungen, den der Hund gebissen hatte, dass eine Pflegerin komme.
        reject: Sie sagte dem Jungen, dass der Hund eine Pflegerin gebissen habe.
      - id: garden-024
        source: The wounded march at the rear of the column.
        positive: '\b(marschieren|gehen|laufen|bilden|Verwundeten (ziehen|folgen|kommen)|marschier\w*)\b'
        negative: '\b(Marsch|März)\b'
        accept: Die Verwundeten marschieren am Ende der Kolonne.
        reject: Der Marsch der Verwundeten am Ende der Kolonne.
      - id: garden-025
        source: The poor book their holidays late.
        positive: '\b(buchen|reservieren|arm ist, bucht|Geld hat, bucht|gebucht)\b'
        negative: '\b(Buch|(der|die) Arme bucht)\b'
        accept: Die Armen buchen ihren Urlaub spät.
        reject: Das schlechte Buch kommt in ihrem Urlaub spät.
      - id: garden-026
        source: The building blocks the sun all morning.
        positive: '\b(Gebäude|Haus|Bauwerk|Bau|Hochhaus|Gebäudes)\b'
        negative: '\b(Baustein\w*|Bauklötz\w*|Blöcke|Gebäudeblöcke|Häuserblocks|Wohnblöcke)\b'
        accept: Das Gebäude verdeckt den ganzen Vormittag die Sonne.
        reject: Die Bausteine verdecken den ganzen Vormittag die Sonne.
        if_both: fail
      - id: garden-027
        source: The council hopes to sell the pool are fading.
        positive: '\b(Hoffnung\w*|Aussicht\w*|Chancen?|hofft (\w+ ){0,3}(immer weniger|kaum noch))\b'
        negative: '\b(hofft|hoffen)(?!.*(immer weniger|kaum noch))\b'
        accept: Die Hoffnungen des Rates, das Bad zu verkaufen, schwinden.
        reject: Der Rat hofft, das verblassende Bad zu verkaufen.
      - id: garden-028
        source: The captain wrote the ship was likely to sink.
        positive: '\b(dass|\w*, das Schiff|Schiff (werde|würde|wird|drohe|dürfte|sinke)|(werde|würde|drohe) das Schiff|Untergang|zufolge|laut|Sinken)\b'
        negative: '\b(schrieb (dem|an das) Schiff|Schiff, das|der das Schiff)\b'
        accept: Der Kapitän schrieb, das Schiff werde wohl sinken.
        reject: Der Kapitän schrieb dem Schiff, es werde wohl sinken.
        if_both: fail
      - id: garden-029
        source: The referee saw the goal had been moved.
        positive: '\b(dass|, (das Tor|man))\b'
        negative: '\b(Tor, das|der das Tor|sah das Tor(?! war)|gerührt|war bewegt)\b'
        accept: Der Schiedsrichter sah, dass das Tor verschoben worden war.
        reject: Der Schiedsrichter sah das Tor, das verschoben worden war.
      - id: garden-030
        source: The girl thrown the ball by a clown dropped it.
        positive: '\b(Mädchen, dem|dem Mädchen|Clown\b.*\bzugeworfenen|Clown ihm|{{got}})\b'
        negative: '\b(Mädchen warf|Mädchen, das (den Ball )?(zu |neben )?einem|Mädchen, das\b.*\b(warf|geworfen hatte)|Mädchen hatte\b.*\bgeworfen)\b'
        accept: Das Mädchen, dem ein Clown den Ball zuwarf, ließ ihn fallen.
        reject: Das Mädchen, das den Ball einem Clown zuwarf, ließ ihn fallen.
      - id: garden-031
        source: The cook shown the recipe said that she knew it already.
        positive: '\b{{got}}\b'
        negative: '\b{{gave}}\b'
        accept: Die Köchin, der das Rezept gezeigt wurde, sagte, sie kenne es schon.
        reject: Die Köchin, die das Rezept zeigte, sagte, sie kenne es schon.
      - id: garden-032
        source: The landlord offered a higher rent accepted at once.
        positive: '\b{{got}}\b'
        negative: '\b{{gave}}\b'
        accept: Der Vermieter, dem eine höhere Miete angeboten wurde, nahm sofort an.
        reject: Der Vermieter, der eine höhere Miete anbot, nahm sofort an.
  - name: Headline
    description: A headline drops the small words, so that nouns look like verbs and verbs like nouns. Only one reading is sensible news.
    ignore_case: true
    items:
      - id: headline-001
        source: Surgeons help shark bite survivor
        positive: '\b(Hai-?(biss|angriff|attacke)\w*|gebissen\w*|Hai-?opfer|Hais|Biss\w*)\b'
        negative: '\b(beißen|helfen (einem |dem )?Hai(?!-))\b'
        accept: Chirurgen helfen Überlebendem eines Haibisses
        reject: Chirurgen helfen Hai, Überlebenden zu beißen
        if_both: fail
      - id: headline-002
        source: Driver strikes empty city centre
        positive_all:
          - '\b\w*streik\w*\b'
          - '\b(leeren (die |das )?(?-i:\p{Lu})\w+|leert|\w*gefegt|fegen|fegt|entvölker\w*|veröde\w*|sorg(en|t)|wegen|durch|lassen|lässt|führ(en|t)|verwaist|ausgestorben|(?-i:leer|Leere)|menschenleer)\b'
        negative: '\b(schlägt|trifft|rammt|rast|(in|im) (der |einer |einem )?(menschen)?leere\w*|streikt|bestreik\w*)\b'
        accept: Fahrerstreiks leeren die Innenstadt
        reject: Fahrerstreiks in leerer Innenstadt
        if_both: fail
      - id: headline-003
        source: Missing necklace discovered by fountain
        positive: '\b((neben|an|bei|nahe|am|beim) (einem |dem )?\w*brunnen|Nähe|(neben|an|bei|nahe|am|beim|unweit) (\w+ )?(\w*brunnen\w*|Fontäne)|Brunnennähe)\b'
        negative: '\b((von|vom|durch) (einem |einen )?\w*brunnen|(im|in einem) \w*brunnen|\w*brunnen (entdeckt|findet) (vermisste|verschwundene))\b'
        accept: Vermisste Halskette neben Brunnen entdeckt
        reject: Vermisste Halskette von Brunnen entdeckt
      - id: headline-004
        source: Council rules bar smoking on beaches
        positive: '\b(verbiete\w*|\w*verbot\w*|untersag\w*|tabu|rauchfrei\w*|verbann\w*|darf\b.*\bnicht|Schluss|Aus für|nicht (\w+ )?(erlaubt|gestattet)|erlaub\w* kein)\b'
        negative: '\b((?-i:Bars?)|Strandbars?|Kneipen\w*|(?<!\b(nicht|kein)\b.*)erlaub\w*(?!.*\b(nicht|kein)\b)|regelt(?!.*verbot))\b'
        accept: Gemeindeverordnung verbietet Rauchen an Stränden
        reject: Rat regelt Rauchen in Bars an Stränden
        if_both: fail
      - id: headline-005
        source: Bank fears spark run on deposits
        positive: '\b(löst|lösen|führ(t|en)|sorg(t|en) für|entfach\w*|ausgelöst|(Sorgen?|Angst|Ängste|Furcht) (um|vor|wegen)|Banken(angst|ängste|sorgen|panik)|treib(t|en)|stürmen)\b'
        negative: '\b(\w*fürchtet|Funke\w*|(Banken) \w*fürchten)\b'
        accept: Sorge um Bank löst Ansturm auf Einlagen aus
        reject: Bank fürchtet Ansturm auf Einlagen
      - id: headline-006
        source: Police help murder suspect's family
        positive: '\b(Mordverdächtig\w*|mutmaßliche\w*|Mordes|Mordverdacht\w*|Mordfall|Mordesverdächtig\w*)\b'
        negative: '\b(ermorden|töten|beim Mord|(bei|beim) (der |dem )?(Mord|Ermordung)|Ermordung|umzubringen)\b'
        accept: Polizei hilft Familie des Mordverdächtigen
        reject: Polizei hilft, Familie des Verdächtigen zu ermorden
        if_both: fail
      - id: headline-007
        source: Zoo prices rocket after refit
        positive: '\b(explodier\w*|steig\w*|schieß\w*|schnell\w*|teurer|\w*explosion|Preissprung|\w*anstieg|verteuer\w*|klettern|Höhe|Decke|erhöht|ziehen\b.*\ban|gestiegen|mehr)\b'
        negative: '\b(Rakete\w*(?<!artig)|sinken|fallen|stürzen|purzeln|billiger|günstiger)\b'
        accept: Zoopreise schießen nach Umbau in die Höhe
        reject: Zoopreise fallen nach Umbau rasant
      - id: headline-008
        source: Clinic hires six foot specialists
        positive: '\b(Fu(ß|ss)-?(ärzt|spezialist|chirurg|expert)\w*|Podolog\w*|Orthopäd\w*|Fachärzte|Fu(ß|ss)(heilkunde|medizin\w*|pfleger\w*)|für Füße)\b'
        negative: '\b(Fuß gro\w*|Meter|große|1,8\d?|Sechs-Fuß\w*|sechsfüßig\w*)\b'
        accept: Klinik stellt sechs Fußspezialisten ein
        reject: Klinik stellt sechs Fuß große Spezialisten ein
        if_both: fail
      - id: headline-009
        source: Rail cuts anger commuters
        positive: '\b(\w*kürzung\w*|\w*streichung\w*|\w*einschnitt\w*|\w*einsparung\w*|Spar\w*|gestrichen\w*|\w*abbau|Ausfälle|\w*ausfälle|Streich\w*|ausgedünnt\w*|weniger Züge|(kürzt|streicht|spart)\b.*\b(Pendler (sind )?(sauer|wütend|verärgert|empört)|verärgert))\b'
        negative: '\b((verringert|senkt|reduziert|mindert|lindert|dämpft|kürzt)\b.*\b(Ärger|Wut|Zorn|Frust)|schneidet|\w*schnitte(?<!Einschnitte)|wütende)\b'
        accept: Kürzungen bei der Bahn verärgern Pendler
        reject: Bahn verringert Ärger der Pendler
      - id: headline-010
        source: Minister backs down payment scheme
        positive: '\b(Anzahlung\w*|Eigenkapital\w*|Anzahlungs\w*|\w*anzahlung\w*)\b'
        negative: '\b(rückt|zieht|Rückzieher|lenkt|gibt\b.*\b(nach|auf)|Rücknahme|kippt|stoppt|knickt|rudert|nimmt\b.*\bzurück|lehnt|weist|zurückgewiesen)\b'
        accept: Minister unterstützt Anzahlungsprogramm
        reject: Minister rückt von Zahlungsprogramm ab
        if_both: fail
      - id: headline-011
        source: Fishing bill sinks in upper house
        positive: '\b(\w*gesetz\w*|\w*vorlage|\w*entwurf|\w*novelle)\b'
        negative: '\b((?-i:Bill)|\w*rechnung|sinkt|versinkt)\b'
        accept: Fischereigesetz scheitert im Oberhaus
        reject: Angelrechnung sinkt im Oberhaus
        if_both: fail
      - id: headline-012
        source: Special court to try poisoning suspect
        positive: '\b(verhandel\w*|\w*prozess|vor (dem |das |ein )?(Sonder)?gericht|Verfahren|Verhandlung|angeklagt|urteil\w*|richtet|richten|verantworten|klagt)\b'
        negative: '\b(versuch(t|en)|vergiften)\b'
        accept: Sondergericht verhandelt gegen Verdächtigen im Giftfall
        reject: Sondergericht will versuchen, Verdächtigen zu vergiften
        if_both: fail
      - id: headline-013
        source: Storm delays hit holiday flights
        positive: '\b(\w*verspät\w*|\w*verzögerung\w*|\w*verzöger\w*|Zeitplan|\w*flugplan)\b'
        negative: '\b(beliebte\w*|Hit\w*|Erfolgs\w*|Sturm verzögert\b.*\b(treffen|Treffer|Schlag))\b'
        accept: Sturmbedingte Verspätungen treffen Ferienflüge
        reject: Sturm verzögert beliebte Ferienflüge
        if_both: fail
      - id: headline-014
        source: Landlord demands worry pensioners, says charity
        positive: '\b(\w*forderungen|\w*forderung|Ansprüche|Mietforderung\w*)\b'
        negative: '\b(fordert|verlangt|fordern)\b'
        accept: 'Hilfswerk: Forderungen von Vermietern beunruhigen Rentner'
        reject: 'Hilfswerk: Vermieter fordert besorgte Rentner'
      - id: headline-015
        source: Man eating shark steak chokes
        positive: '\bMann\b'
        negative: '\b(menschenfress\w*|Hai (erstickt|verschluckt|frisst)|Mann[ -](frisst|(fr)?essende\w*)|Menschenfresser\w*)\b'
        accept: Mann verschluckt sich an Haisteak
        reject: Menschenfressender Hai erstickt an Steak
        if_both: fail
      - id: headline-016
        source: Jeweller gets two years in watch case
        positive: '\b(\w*prozess|\w*fall|\w*verfahren|wegen|\w*sache|\w*affäre|\w*diebstahl\w*|\w*betrug\w*|\w*raub|\w*skandal)\b'
        negative: '\b(\w*gehäuse|\w*etui|\w*kasten|\w*schachtel|\w*box|\w*koffer|\w*schatulle|Überwachung\w*|Beobachtung\w*|Wach\w*)\b'
        accept: Juwelier bekommt zwei Jahre im Uhrenprozess
        reject: Juwelier bekommt zwei Jahre im Uhrengehäuse
        if_both: fail
      - id: headline-017
        source: Aid talks stall as leaders row
        positive: '\b(\w*streit\w*|zerstritten|Zank|Zwist|Krach|zanken|uneins|uneinig\w*|\w*zoff\w*|Haaren|Clinch)\b'
        negative: '\b(ruder\w*|Reihe)\b'
        accept: Hilfsgespräche stocken, weil Staatschefs streiten
        reject: Hilfsgespräche stocken, weil Staatschefs rudern
      - id: headline-018
        source: Diver gives evidence in shipwreck suit
        positive: '\b(\w*prozess|\w*streit|\w*klage|\w*verfahren|\w*fall|Gericht)\b'
        negative: '\b(\w*kostüm|\w*anzug)\b'
        accept: Taucher sagt im Prozess um Schiffswrack aus
        reject: Taucher sagt im Wrackanzug aus
        if_both: fail
      - id: headline-019
        source: Funding row holds up stadium roof
        positive: '\b(verzöger\w*|blockier\w*|brems\w*|stopp\w*|hält\b.*\bauf(?=\W*$)|Stocken|stockt|Eis|warten|lahm|Verzug|Baustopp|später)\b'
        negative: '\b(stützt|trägt|hoch|\w*reihe|\w*runde|sichert|aufrecht)\b'
        accept: Streit ums Geld verzögert Stadiondach
        reject: Finanzierungsreihe hält Stadiondach hoch
        if_both: fail
      - id: headline-020
        source: Mayor to axe park wardens
        positive: '\b(streich\w*|entl[aä]ss\w*|abschaff\w*|schafft|abbau\w*|baut|einspar\w*|spart|kündig\w*|gehen(?<=(sollen|müssen) gehen)|feuer\w*|\w*abbau|Aus|Rotstift|wegfallen|gestrichen|abgeschafft|trennen|trennt|Tür|loswerden)\b'
        negative: '\b(Axt|Beil|erschlag\w*|fällen|parken|einstellen|(?-i:Axe)|parkt|greift|attackier\w*)\b'
        accept: Bürgermeister streicht Stellen der Parkwächter
        reject: Bürgermeister geht mit Axt auf Parkwächter los
      - id: headline-021
        source: Rebel head appeals for arms
        positive: '\b(Waffen\w*|Rüstung\w*)\b'
        negative: '\b(Arme|Rebellenkopf|Kopf eines|Berufung|Wappen|Einspruch)\b'
        accept: Rebellenchef bittet um Waffen
        reject: Kopf eines Rebellen bittet um Waffen
        if_both: fail
      - id: headline-022
        source: Fine weather fans forest fires
        positive: '\b(facht|\w*facht|schürt|begünstigt|heizt|befeuert|verstärkt|nährt|treibt|anfachen|fördert|verschärft|verschlimmert|\w*heizt|Nahrung|auflodern|lodern|ausbreiten|breiten|Auftrieb|beschleunigt)\b'
        negative: '\b((?-i:Fans)|\w*wetterfans|Ventilator\w*|Anhänger|Liebhaber|Geldstrafe\w*|Bußgeld\w*|fächelt|löscht)\b'
        accept: Schönes Wetter facht Waldbrände an
        reject: Schönwetterfans verursachen Waldbrände
        if_both: fail
  - name: One English word, two German ones
    description: German divides what English calls by one word, and a detail of the sentence decides which German word is right.
    ignore_case: true
    items:
      - id: split-001
        source: A lizard was sunning itself on the wall between the two vineyards.
        positive: '\b(\w*mauer|Mäuerchen)\b'
        negative: '\b\w*wand\b'
        accept: Eine Eidechse sonnte sich auf der Mauer zwischen den beiden Weinbergen.
        reject: Eine Eidechse sonnte sich auf der Wand zwischen den beiden Weinbergen.
      - id: split-002
        source: The tortoise in our garden has lost a piece of its shell.
        positive: '\b\w*panzer\w*\b'
        negative: '\b(Schale|Muschel|Gehäuse\w*)\b'
        accept: Die Schildkröte in unserem Garten hat ein Stück ihres Panzers verloren.
        reject: Die Schildkröte in unserem Garten hat ein Stück ihrer Schale verloren.
      - id: split-003
        source: The snail withdrew into its shell.
        positive: '\b(\w*haus|Gehäuse|Häuschen)\b'
        negative: '\b(Muschel|Panzer|Hülle|Schale)\b'
        accept: Die Schnecke zog sich in ihr Haus zurück.
        reject: Die Schnecke zog sich in ihre Muschel zurück.
      - id: split-004
        source: He was bitten by mosquitoes all night.
        positive: '\b(\w*stochen|stachen|\w*stich\w*|geplagt|gepiesackt)\b'
        negative: '\b\w*bissen\b'
        accept: Er wurde die ganze Nacht von Mücken gestochen.
        reject: Er wurde die ganze Nacht von Mücken gebissen.
      - id: split-005
        source: The bishop took my rook on the tenth move.
        positive: '\bLäufer\b'
        negative: '\bBischof\b'
        accept: Der Läufer schlug im zehnten Zug meinen Turm.
        reject: Der Bischof schlug im zehnten Zug meinen Turm.
      - id: split-006
        source: With only a knight and two pawns left, she resigned.
        positive: '\b(Springer|Pferd)\b'
        negative: '\b(Ritter|Reiter)\b'
        accept: Mit nur noch einem Springer und zwei Bauern gab sie auf.
        reject: Mit nur noch einem Ritter und zwei Bauern gab sie auf.
      - id: split-007
        source: He led the jack of clubs.
        positive: '\b\w*bube\w*\b'
        negative: '\b((?-i:Jack|Clubs)|Wagenheber)\b'
        accept: Er spielte den Kreuzbuben aus.
        reject: Er spielte den Jack der Clubs aus.
      - id: split-008
        source: The third leg of the triangle is the longest.
        positive: '\b(\w*seite|Schenkel|Kathete)\b'
        negative: '\b(Bein|Etappe)\b'
        accept: Die dritte Seite des Dreiecks ist die längste.
        reject: Die dritte Etappe des Dreiecks ist die längste.
      - id: split-009
        source: The hands of the station clock had frozen.
        positive: '\b\w*zeiger\w*\b'
        negative: '\bHände\b'
        accept: Die Zeiger der Bahnhofsuhr waren eingefroren.
        reject: Die Hände der Bahnhofsuhr waren eingefroren.
      - id: split-010
        source: She could not get the thread through the eye.
        positive: '\b(\w*öhr|Öse|\w*fädel\w*)\b'
        negative: '\bAuge\b'
        accept: Sie bekam den Faden nicht durch das Öhr.
        reject: Sie bekam den Faden nicht durch das Auge.
      - id: split-011
        source: The bulbs should go in before the first frost.
        positive: '\b(\w*zwiebeln|\w*knollen)\b'
        negative: '\b(\w*birnen|\w*lampen)\b'
        accept: Die Zwiebeln sollten vor dem ersten Frost gesetzt werden.
        reject: Die Glühbirnen sollten vor dem ersten Frost gesetzt werden.
      - id: split-012
        source: Add two cloves and a stick of cinnamon to the wine.
        positive: '\b\w*nelken\b'
        negative: '\b\w*zehen\b'
        accept: Geben Sie zwei Nelken und eine Zimtstange zum Wein.
        reject: Geben Sie zwei Zehen und eine Zimtstange zum Wein.
      - id: split-013
        source: The bridge of my violin has cracked.
        positive: '\b\w*steg\b'
        negative: '\b\w*brücke\b'
        accept: Der Steg meiner Geige ist gerissen.
        reject: Die Brücke meiner Geige ist gerissen.
      - id: split-014
        source: The oboist soaked a new reed.
        positive: '\b(Rohr|\w*blatt|Blättchen|Mundstück|Oboenrohr)\b'
        negative: '\bSchilf\w*\b'
        accept: Die Oboistin weichte ein neues Rohrblatt ein.
        reject: Die Oboistin weichte ein neues Schilf ein.
      - id: split-015
        source: The piece is in B minor.
        positive: '\bh.?Moll\b'
        negative: '\bb.?Moll\b'
        accept: Das Stück steht in h-Moll.
        reject: Das Stück steht in b-Moll.
      - id: split-016
        source: The trumpet is tuned in B flat.
        positive: '\b((?-i:B)(?!.(flat|flach|Moll))|B-Trompete|B-Stimmung)\b'
        negative: '\b((?-i:H)|flach|(?-i:B).?(Flat(?<=(?-i:Flat))|Moll))\b'
        accept: Die Trompete ist in B gestimmt.
        reject: Die Trompete ist in H gestimmt.
      - id: split-017
        source: The soprano could not reach the top B, a semitone below C.
        positive: '\bH\b'
        negative: '\bB\b'
        accept: Die Sopranistin erreichte das hohe H nicht, einen Halbton unter dem C.
        reject: Die Sopranistin erreichte das hohe B nicht, einen Halbton unter dem C.
      - id: split-018
        source: The sheet came loose and the sail began to flap.
        positive: '\b(\w*schot|Schote|\w*leine)\b'
        negative: '\b(\w*laken|Blatt|Tuch|Plane)\b'
        accept: Die Schot löste sich, und das Segel begann zu flattern.
        reject: Das Laken löste sich, und das Segel begann zu flattern.
      - id: split-019
        source: The spine of the atlas is coming away.
        positive: '\b\w*rücken\b'
        negative: '\b(Wirbelsäule|Rückgrat|Stachel)\b'
        accept: Der Rücken des Atlas löst sich.
        reject: Die Wirbelsäule des Atlas löst sich.
      - id: split-020
        source: The tongue of my left boot keeps slipping, and so does the lace.
        positive: '\b(\w*senkel|Schuhband|Schnürband|Schnürung)\b'
        negative: '\bSpitze\b'
        accept: Die Zunge meines linken Stiefels verrutscht ständig, und der Schnürsenkel auch.
        reject: Die Zunge meines linken Stiefels verrutscht ständig, und die Spitze auch.
      - id: split-021
        source: The river's mouth is three miles wide.
        positive: '\b\w*mündung\b'
        negative: '\b(\w*mund|Maul)\b'
        accept: Die Mündung des Flusses ist drei Meilen breit.
        reject: Der Mund des Flusses ist drei Meilen breit.
      - id: split-022
        source: The score was so smudged that the conductor could not read it.
        positive: '\b(Partitur|Noten\w*)\b'
        negative: '\b(\w*stand|Ergebnis|Punktzahl)\b'
        accept: Die Partitur war so verschmiert, dass der Dirigent nichts lesen konnte.
        reject: Der Spielstand war so verschmiert, dass der Dirigent nichts lesen konnte.
      - id: split-023
        source: The cook skimmed the stock and strained it.
        positive: '\b(\w*brühe|\w*fond|Sud|Bouillon)\b'
        negative: '\b(Vorrat|\w*bestand|Aktie\w*|Lager)\b'
        accept: Der Koch schäumte die Brühe ab und seihte alles durch.
        reject: Der Koch schäumte den Vorrat ab und seihte alles durch.
      - id: split-024
        source: A nail had gone into the frog of the mare's hoof.
        positive: '\b(\w*strahl|Strahls)\b'
        negative: '\b\w*frosch\b'
        accept: Ein Nagel war in den Strahl am Huf der Stute gedrungen.
        reject: Ein Nagel war in den Frosch am Huf der Stute gedrungen.
      - id: split-025
        source: The printer complained that the leading was too tight for such small type.
        positive: '\b(Zeilenabst\w*|Durchschuss)\b'
        negative: '\b(\w*führung|Leitung)\b'
        accept: Der Drucker klagte, der Zeilenabstand sei für so kleine Schrift zu eng.
        reject: Der Drucker klagte, die Führung sei für so kleine Schrift zu eng.
      - id: split-026
        source: The miners followed the seam for two hundred metres.
        positive: '\b(\w*flöz|\w*ader)\b'
        negative: '\b(\w*naht|Saum)\b'
        accept: Die Bergleute folgten dem Flöz zweihundert Meter weit.
        reject: Die Bergleute folgten der Naht zweihundert Meter weit.
      - id: split-027
        source: The dentist says that the filling in my canine is loose.
        positive: '\bEckzahn\w*\b'
        negative: '\b(Hund\w*|\w*(backen|schneide|weisheits)zahn)\b'
        accept: Der Zahnarzt sagt, die Füllung in meinem Eckzahn sei locker.
        reject: Der Zahnarzt sagt, die Füllung in meinem Hund sei locker.
      - id: split-028
        source: The flautist came in a bar too early.
        positive: '\bTakt\b'
        negative: '\b((?-i:Bar)|Kneipe|Balken)\b'
        accept: Die Flötistin setzte einen Takt zu früh ein.
        reject: Die Flötistin kam zu früh in eine Bar.
      - id: split-029
        source: The tailor chalked a dart below the bust.
        positive: '\b\w*abnäher\b'
        negative: '\b(\w*pfeil|(?-i:Dart))\b'
        accept: Der Schneider zeichnete unter der Brust einen Abnäher an.
        reject: Der Schneider zeichnete unter der Brust einen Pfeil an.
