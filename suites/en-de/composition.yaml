pair: en-de
category: Composition
ignore_case: true
phenomena:
  - name: Compound
    description: An English compound has an established German equivalent that is not the sum of its parts.
    items:
      - id: compound-001
        source: A dragonfly hovered above the pond.
        positive: '\b\w*libelle\b'
        negative: '\bDrachen\w*\b'
        accept: Eine Libelle schwebte über dem Teich.
        reject: Eine Drachenfliege schwebte über dem Teich.
      - id: compound-002
        source: My mother-in-law is coming for dinner.
        positive: '\bSchwieger(mutter|mama)\b'
        negative: '\b(Gesetz\w*|Recht)\b'
        accept: Meine Schwiegermutter kommt zum Abendessen.
        reject: Meine Mutter im Gesetz kommt zum Abendessen.
      - id: compound-003
        source: They spent their honeymoon in Portugal.
        positive: '\b(Flitterwochen|Hochzeitsreise)\b'
        negative: '\bHonig\w*\b'
        accept: Sie verbrachten ihre Flitterwochen in Portugal.
        reject: Sie verbrachten ihren Honigmond in Portugal.
      - id: compound-004
        source: A jellyfish stung me on the arm.
        positive: '\b\w*qualle\b'
        negative: '\b(Gelee\w*|\w*fisch)\b'
        accept: Eine Qualle hat mich am Arm gestochen.
        reject: Ein Geleefisch hat mich am Arm gestochen.
      - id: compound-005
        source: The lighthouse stands on a rocky island.
        positive: '\b(Leuchtturm|Leuchtfeuer)\b'
        negative: '\b\w*haus\b'
        accept: Der Leuchtturm steht auf einer felsigen Insel.
        reject: Das Lichthaus steht auf einer felsigen Insel.
      - id: compound-006
        source: Turn left at the next traffic light.
        positive: '\b(\w*ampel\w*|Lichtsignal\w*)\b'
        negative: '\bVerkehrslicht\w*\b'
        accept: Biegen Sie an der nächsten Ampel links ab.
        reject: Biegen Sie am nächsten Verkehrslicht links ab.
      - id: compound-007
        source: We grow cucumbers in the greenhouse.
        positive: '\b(Gewächs|Treib|Glas)haus\b'
        negative: '\bgrün\w*\b'
        accept: Wir ziehen Gurken im Gewächshaus.
        reject: Wir ziehen Gurken im Grünhaus.
      - id: compound-008
        source: The deadline for applications is next Friday.
        positive: '\b(\w*frist|\w*schluss|\w*termin|Stichtag|die Deadline|spätestens|bis)\b'
        negative: '\b(Tod\w*|tote)\b'
        accept: Die Frist für Bewerbungen endet nächsten Freitag.
        reject: Die Todeslinie für Bewerbungen endet nächsten Freitag.
      - id: compound-009
        source: Slice the eggplant and fry it in oil.
        positive: '\b(Aubergine\w*|Melanzani)\b'
        negative: '\bEier[- ]?pflanze\b'
        accept: Schneide die Aubergine in Scheiben und brate sie in Öl.
        reject: Schneide die Eierpflanze in Scheiben und brate sie in Öl.
      - id: compound-010
        source: A ladybird landed on my sleeve.
        positive: '\bMarienkäfer\w*\b'
        negative: '\b\w*vogel\b'
        accept: Ein Marienkäfer landete auf meinem Ärmel.
        reject: Ein Damenvogel landete auf meinem Ärmel.
      - id: compound-011
        source: He smashed the window with a crowbar.
        positive: '\b(Brech(stange|eisen)|Stemmeisen|Kuhfuß|Geißfuß)\b'
        negative: '\bKrähen\w*\b'
        accept: Er schlug das Fenster mit einer Brechstange ein.
        reject: Er schlug das Fenster mit einer Krähenstange ein.
      - id: compound-012
        source: A pickpocket stole my wallet on the tram.
        positive: '\b(Taschendieb\w*|Langfinger)\b'
        negative: '\b(\w*pflücker|Pick[- ]?tasche|ein Pickpocket)\b'
        accept: Ein Taschendieb stahl in der Straßenbahn meine Brieftasche.
        reject: Ein Taschenpflücker stahl in der Straßenbahn meine Brieftasche.
      - id: compound-013
        source: The children screamed on the roller coaster.
        positive: '\bAchterbahn\w*\b'
        negative: '\b(Roll(en|er)?[- ]?(untersetzer|küste\w*)|Walzen\w*)\b'
        accept: Die Kinder schrien auf der Achterbahn.
        reject: Die Kinder schrien auf dem Rollenuntersetzer.
      - id: compound-014
        source: Our landlord has raised the rent again.
        positive: '\b(Vermieter\w*|Haus(besitzer|wirt|eigentümer|herr)\w*)\b'
        negative: '\bLand(es)?herr\b'
        accept: Unser Vermieter hat die Miete wieder erhöht.
        reject: Unser Landherr hat die Miete wieder erhöht.
      - id: compound-015
        source: The farmer put a scarecrow in the field.
        positive: '\bVogelscheuche\b'
        negative: '\b\w*krähe\w*\b'
        accept: Der Bauer stellte eine Vogelscheuche auf das Feld.
        reject: Der Bauer stellte eine Schreckkrähe auf das Feld.
      - id: compound-016
        source: I always get heartburn after spicy food.
        positive: '\bSodbrennen\b'
        negative: '\bHerz\w*\b'
        accept: Nach scharfem Essen bekomme ich immer Sodbrennen.
        reject: Nach scharfem Essen bekomme ich immer Herzbrennen.
      - id: compound-017
        source: She bought a fresh pineapple at the market.
        positive: '\bAnanas\b'
        negative: '\b(\w*apfel|\w*zapfen)\b'
        accept: Sie kaufte auf dem Markt eine frische Ananas.
        reject: Sie kaufte auf dem Markt einen frischen Kiefernapfel.
      - id: compound-018
        source: My brother was the best man at our wedding.
        positive: '\bTrauzeuge\w*\b'
        negative: '\bbeste\w* Mann\b'
        accept: Mein Bruder war der Trauzeuge bei unserer Hochzeit.
        reject: Mein Bruder war der beste Mann bei unserer Hochzeit.
      - id: compound-019
        source: The car's left headlight is broken.
        positive: '\b(\w*scheinwerfer|Vorderlicht|Frontlicht|Abblendlicht)\b'
        negative: '\b(Kopf\w*|Stirnlampe)\b'
        accept: Der linke Scheinwerfer des Autos ist kaputt.
        reject: Das linke Kopflicht des Autos ist kaputt.
      - id: compound-020
        source: We ate cotton candy at the fair.
        positive: '\bZuckerwatte\b'
        negative: '\bBaumwoll\w*\b'
        accept: Wir aßen auf dem Jahrmarkt Zuckerwatte.
        reject: Wir aßen auf dem Jahrmarkt Baumwollbonbons.
  - name: Phrasal verb
    description: A particle changes the meaning of the English verb, and the two must be translated as one.
    items:
      - id: phrasal-001
        source: They called the match off because of the snow.
        positive: '\b(sagten?\b.*\bab|abgesagt|abgebrochen|brach\w*\b.*\bab|abgeblasen|bliesen|ausfallen|gestrichen)\b'
        negative: '\b(rief\w*|(an|ab|aus)?gerufen|nannten)\b'
        accept: Sie sagten das Spiel wegen des Schnees ab.
        reject: Sie riefen das Spiel wegen des Schnees ab.
      - id: phrasal-002
        source: She turned the job offer down.
        positive: '\b(lehnte|abgelehnt|schlug\b.*\baus|ausgeschlagen|wies\b.*\b(ab|zurück)|zurückgewiesen|abgesagt)\b'
        negative: '\b(drehte|\w*gedreht|wendete)\b'
        accept: Sie lehnte das Stellenangebot ab.
        reject: Sie drehte das Stellenangebot herunter.
      - id: phrasal-003
        source: Our car broke down on the motorway.
        positive: '\b(\w*panne|liegen[- ]?geblieben|blieb\b.*\b(liegen|stehen)|kaputt\w*|Geist|stehen[- ]?geblieben)\b'
        negative: '\b((zer)?brach|(herunter|zusammen|zer)(ge)?brochen)\b'
        accept: Unser Auto hatte auf der Autobahn eine Panne.
        reject: Unser Auto brach auf der Autobahn herunter.
      - id: phrasal-004
        source: He made the whole story up.
        positive: '\b(erfunden|erfand|ausgedacht|dachte\b.*\baus|erlogen|zusammengesponnen)\b'
        negative: '\b((auf)?gemacht|machte|geschminkt)\b'
        accept: Er hat die ganze Geschichte erfunden.
        reject: Er hat die ganze Geschichte aufgemacht.
      - id: phrasal-005
        source: I ran into an old friend at the station.
        positive: '\b(traf|getroffen|begegnet\w*|über den Weg|in die Arme)\b'
        negative: '\b(rannte|(hinein)?gerannt|(lief|bin) (\w+ ){0,2}in einen)\b'
        accept: Ich traf am Bahnhof einen alten Freund.
        reject: Ich rannte am Bahnhof in einen alten Freund.
      - id: phrasal-006
        source: We have run out of milk again.
        positive: '\b(keine Milch|ausgegangen|ging\b.*\baus|alle|leer|aufgebraucht|ist\b.*\baus)\b'
        negative: '\b(\w*gerannt|\w*gelaufen|rannten|liefen)\b'
        accept: Uns ist schon wieder die Milch ausgegangen.
        reject: Wir sind schon wieder aus der Milch gerannt.
      - id: phrasal-007
        source: Her grandparents brought her up in Scotland.
        positive: '\b((auf|groß)gezogen|zogen\b.*\b(auf|groß)|erzog\w*|aufgewachsen|wuchs)\b'
        negative: '\b(brachten|\w*gebracht)\b'
        accept: Ihre Großeltern zogen sie in Schottland auf.
        reject: Ihre Großeltern brachten sie in Schottland hoch.
      - id: phrasal-008
        source: Don't put the meeting off any longer.
        positive: '\b(\w*schieb\w*|vertag\w*|(hinaus|ver)?zöger\w*|stell\w*\b.*\bzurück|zurückstellen)\b'
        negative: '\b(leg\w*|stell\w*\b(?!.*\bzurück)|setz\w*)\b'
        accept: Schieb das Treffen nicht länger auf.
        reject: Leg das Treffen nicht länger ab.
      - id: phrasal-009
        source: The plane took off an hour late.
        positive: '\b((ge)?startet\w*|hob\b.*\bab|abgehoben|flog\b.*\b(ab|los)|(ab|los)geflogen)\b'
        negative: '\b(nahm|(ab)?genommen|zog)\b'
        accept: Das Flugzeug hob eine Stunde zu spät ab.
        reject: Das Flugzeug nahm eine Stunde zu spät ab.
      - id: phrasal-010
        source: Look the word up in a dictionary.
        positive: '\b(schlag\w*\b.*\bnach|nachschlagen|(schau|sieh|seh|guck)\w*\b.*\bnach(?! oben)|such\w*)\b'
        negative: '\b(nach oben|hinauf|hoch)\b'
        accept: Schlag das Wort in einem Wörterbuch nach.
        reject: Schau das Wort in einem Wörterbuch hinauf.
      - id: phrasal-011
        source: The firefighters put the fire out quickly.
        positive: '\b(ge)?lösch\w*\b'
        negative: '\b((stellten|legten|setzten)|(hin|her)?aus(gestellt|gelegt|gesetzt))\b'
        accept: Die Feuerwehrleute löschten das Feuer schnell.
        reject: Die Feuerwehrleute stellten das Feuer schnell hinaus.
      - id: phrasal-012
        source: I can't put up with this noise any more.
        positive: '\b(ertrag\w*|aushalten|halte\b.*\baus|hinnehmen|dulden|tolerieren|abfinden|auszuhalten|gefallen lassen)\b'
        negative: '\bauf(stell|leg|setz|häng)\w*\b'
        accept: Ich kann diesen Lärm nicht mehr ertragen.
        reject: Ich kann diesen Lärm nicht mehr aufstellen.
      - id: phrasal-013
        source: The boy takes after his father.
        positive: '\b((kommt|schlägt|gerät)\b.*\bnach|ähnel\w*|ähnlich|gleicht|wie sein)\b'
        negative: '\bnimmt\b'
        accept: Der Junge kommt nach seinem Vater.
        reject: Der Junge nimmt nach seinem Vater.
      - id: phrasal-014
        source: She passed out from the heat.
        positive: '\b(ohnm[aä]cht\w*|bewusstlos|Bewusstsein|umgekippt|kippte|kollabiert\w*|zusammengebrochen|brach\b.*\bzusammen)\b'
        negative: '\b(verteilt\w*|(ging|reichte|gab)\b.*\b(aus|hinaus)|bestand\w*|verstarb|starb)\b'
        accept: Sie wurde von der Hitze ohnmächtig.
        reject: Sie ging von der Hitze hinaus.
      - id: phrasal-015
        source: My grandfather passed away last winter.
        positive: '\b((ver)?starb|(ge|ver)storben|von uns|verschied\w*|entschl\w*)\b'
        negative: '\b(vorbei\w*|weg\w*|passierte)\b'
        accept: Mein Großvater ist letzten Winter gestorben.
        reject: Mein Großvater ist letzten Winter vorbeigegangen.
      - id: phrasal-016
        source: The two sisters fell out over the inheritance.
        positive: '\b(\w*stritt\w*|Streit|überw[ao]rf\w*|entzweit\w*|verkracht\w*|Haare)\b'
        negative: '\b(fielen|\w*gefallen)\b'
        accept: Die beiden Schwestern zerstritten sich wegen des Erbes.
        reject: Die beiden Schwestern fielen wegen des Erbes heraus.
      - id: phrasal-017
        source: You have let the whole team down.
        positive: '\b(enttäuscht|im Stich|hängen[- ]?(ge)?lassen)\b'
        negative: '\b((her|hin)?(unter|runter|ab)[- ]?gelassen|nach unten)\b'
        accept: Du hast das ganze Team enttäuscht.
        reject: Du hast das ganze Team heruntergelassen.
      - id: phrasal-018
        source: Only five guests turned up for the party.
        positive: '\b(kamen|gekommen|erschienen|tauchten|aufgetaucht|(ge)?kreuzt\w*|aufgekreuzt|fanden sich)\b'
        negative: '\b(drehten|\w*gedreht)\b'
        accept: Nur fünf Gäste tauchten zur Party auf.
        reject: Nur fünf Gäste drehten zur Party auf.
      - id: phrasal-019
        source: The scientists carried the experiment out twice.
        positive: '\b((durch|aus)geführt|führten|machten|gemacht)\b'
        negative: '\b(trugen|\w*getragen)\b'
        accept: Die Wissenschaftler führten das Experiment zweimal durch.
        reject: Die Wissenschaftler trugen das Experiment zweimal hinaus.
      - id: phrasal-020
        source: The factory laid two hundred workers off.
        positive: '\b(entl(ie(ß|ss)|assen)|(ge)?kündigte?|baute\b.*\bab|abgebaut|freigestellt|freigesetzt|Straße|vor die Tür|strich\b.*\b(Stellen|Arbeitsplätze)|trennte sich)\b'
        negative: '\b(legte|\w*gelegt)\b'
        accept: Die Fabrik entließ zweihundert Arbeiter.
        reject: Die Fabrik legte zweihundert Arbeiter ab.
