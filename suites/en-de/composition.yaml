pair: en-de
category: Composition
ignore_case: true
if_both: fail
phenomena:
  - name: Compound
    description: An English compound has an established German equivalent that is not the sum of its parts.
    items:
      - id: compound-001
        source: A dragonfly hovered above the pond.
        positive: '\b(\w*libelle|Wasserjungfer)\b'
        negative: '\b(Drachen\w*|Schmetterling|Eintagsfliege|Fliege|Mücke|Drache|Glühwürmchen)\b'
        accept: Eine Libelle schwebte über dem Teich.
        reject: Eine Eintagsfliege schwebte über dem Teich.
      - id: compound-002
        source: My mother-in-law is coming for dinner.
        positive: '\b(Schwieger(mutter|mama)|Mutter meine[rs] (Frau|Mannes))\b'
        negative: '\b(Gesetz\w*|Recht|Stiefmutter|Schwägerin|Patentante|Großmutter|Pflegemutter)\b'
        accept: Meine Schwiegermutter kommt zum Abendessen.
        reject: Meine Stiefmutter kommt zum Abendessen.
      - id: compound-003
        source: They spent their honeymoon in Portugal.
        positive: '\b(Flitterwochen|Hochzeitsreise|(ge)?flittert\w*)\b'
        negative: '\b(Honig\w*|Hochzeitstag|Hochzeitsnacht|Hochzeit)\b'
        accept: Sie verbrachten ihre Flitterwochen in Portugal.
        reject: Sie verbrachten ihren Hochzeitstag in Portugal.
      - id: compound-004
        source: A jellyfish stung me on the arm.
        positive: '\b(\w*qualle|Meduse)\b'
        negative: '\b(Gelee\w*|\w*fisch|Seeigel|Krake|Rochen)\b'
        accept: Eine Qualle hat mich am Arm gestochen.
        reject: Ein Tintenfisch hat mich am Arm gestochen.
      - id: compound-005
        source: The lighthouse stands on a rocky island.
        positive: '\b(Leuchtturm|Leuchtfeuer)\b'
        negative: '\b(\w*haus|Lichtturm|Wachturm|Feuerturm)\b'
        accept: Der Leuchtturm steht auf einer felsigen Insel.
        reject: Das Leuchthaus steht auf einer felsigen Insel.
      - id: compound-006
        source: Turn left at the next traffic light.
        positive: '\b(\w*ampel\w*|Lichtsignal\w*)\b'
        negative: '\b(Verkehrslicht\w*|Verkehrs(schild|zeichen|leuchte|lampe)|\w*laterne)\b'
        accept: Biegen Sie an der nächsten Ampel links ab.
        reject: Biegen Sie am nächsten Verkehrsschild links ab.
      - id: compound-007
        source: We grow cucumbers in the greenhouse.
        positive: '\b(Gewächs|Treib|Glas)haus\b'
        negative: '\b(grün\w*|Wintergarten|Gartenhaus|Gartenlaube)\b'
        accept: Wir ziehen Gurken im Gewächshaus.
        reject: Wir ziehen Gurken im Gartenhaus.
      - id: compound-008
        source: The deadline for applications is next Friday.
        positive: '\b(\w*frist|\w*schluss|\w*termin|Stichtag|die Deadline|spätestens|bis|\w*fristen)\b'
        negative: '\b(Tod\w*|tote|\w*linie|\w*beginn|Start\w*)\b'
        accept: Die Frist für Bewerbungen endet nächsten Freitag.
        reject: Der Bewerbungsbeginn ist nächsten Freitag.
      - id: compound-009
        source: Slice the eggplant and fry it in oil.
        positive: '\b(Aubergine\w*|Melanzani|Eierfrucht)\b'
        negative: '\b(Eier[- ]?pflanze|Zucchini|Ei|Eier|Gurke|Artischocke)\b'
        accept: Schneide die Aubergine in Scheiben und brate sie in Öl.
        reject: Schneide die Zucchini in Scheiben und brate sie in Öl.
      - id: compound-010
        source: A ladybird landed on my sleeve.
        positive: '\b(Marienkäfer\w*|Glückskäfer)\b'
        negative: '\b(\w*vogel|(Mai|Damen|Juni)käfer|\w*vögelchen|Schmetterling)\b'
        accept: Ein Marienkäfer landete auf meinem Ärmel.
        reject: Ein Maikäfer landete auf meinem Ärmel.
      - id: compound-011
        source: He smashed the window with a crowbar.
        positive: '\b(Brech(stange|eisen)|Stemmeisen|Kuhfuß|Geißfuß|Nageleisen)\b'
        negative: '\b(Krähen\w*|\w*hammer|Eisenstange|Schraubenschlüssel)\b'
        accept: Er schlug das Fenster mit einer Brechstange ein.
        reject: Er schlug das Fenster mit einem Vorschlaghammer ein.
      - id: compound-012
        source: A pickpocket stole my wallet on the tram.
        positive: '\b(Taschendieb\w*|Langfinger)\b'
        negative: '\b(\w*pflücker|Pick[- ]?tasche|ein Pickpocket|Einbrecher|\w*räuber)\b'
        accept: Ein Taschendieb stahl in der Straßenbahn meine Brieftasche.
        reject: Ein Taschenräuber stahl in der Straßenbahn meine Brieftasche.
      - id: compound-013
        source: The children screamed on the roller coaster.
        positive: '\bAchterbahn\w*\b'
        negative: '\b(Roll(en|er)?[- ]?(untersetzer|küste\w*)|Walzen\w*|Roll\w*|Karussell|Riesenrad|Rutsch\w*|Geisterbahn|Rodelbahn)\b'
        accept: Die Kinder schrien auf der Achterbahn.
        reject: Die Kinder schrien auf der Rollbahn.
      - id: compound-014
        source: Our landlord has raised the rent again.
        positive: '\b(Vermieter\w*|Haus(besitzer|wirt|eigentümer|herr)\w*)\b'
        negative: '\b(Land(es)?herr|Landwirt|Gutsherr|Grundherr|Landlord|Mieter|Hausmeister|Wirt|Landbesitzer|Grundbesitzer|Pächter)\b'
        accept: Unser Vermieter hat die Miete wieder erhöht.
        reject: Unser Gutsherr hat die Miete wieder erhöht.
      - id: compound-015
        source: The farmer put a scarecrow in the field.
        positive: '\bVogelscheuche\b'
        negative: '\b(\w*krähe\w*|Vogel(haus|häuschen|falle)|Schreckgespenst)\b'
        accept: Der Bauer stellte eine Vogelscheuche auf das Feld.
        reject: Der Bauer stellte ein Schreckgespenst auf das Feld.
      - id: compound-016
        source: I always get heartburn after spicy food.
        positive: '\b(Sodbrennen|Reflux|stößt\b.*\bauf)\b'
        negative: '\b(Herz\w*|Brustschmerzen|Sonnenbrand|Bauchschmerzen|Magenschmerzen)\b'
        accept: Nach scharfem Essen bekomme ich immer Sodbrennen.
        reject: Nach scharfem Essen bekomme ich immer Herzschmerzen.
      - id: compound-017
        source: She bought a fresh pineapple at the market.
        positive: '\bAnanas\b'
        negative: '\b(\w*apfel|\w*zapfen|Pinie\w*|Mango|Papaya)\b'
        accept: Sie kaufte auf dem Markt eine frische Ananas.
        reject: Sie kaufte auf dem Markt einen frischen Pinienzapfen.
      - id: compound-018
        source: My brother was the best man at our wedding.
        positive: '\b(Trauzeuge\w*|Beistand)\b'
        negative: '\b(beste\w* Mann|Bräutigam|Brautführer|beste\w* (Freund|Gast)|Ehrengast)\b'
        accept: Mein Bruder war der Trauzeuge bei unserer Hochzeit.
        reject: Mein Bruder war der beste Mann bei unserer Hochzeit.
      - id: compound-019
        source: The car's left headlight is broken.
        positive: '\b(\w*scheinwerfer|Vorderlicht|Frontlicht|Abblendlicht)\b'
        negative: '\b(Kopf\w*|Stirnlampe|Rücklicht|Blinker|Bremslicht|Rückleuchte|Stirn\w*)\b'
        accept: Der linke Scheinwerfer des Autos ist kaputt.
        reject: Das linke Rücklicht des Autos ist kaputt.
      - id: compound-020
        source: We ate cotton candy at the fair.
        positive: '\bZuckerwatte\b'
        negative: '\b(Baumwoll\w*|Watte\w*|\w*bonbons?|Zuckerstangen?|Süßigkeiten)\b'
        accept: Wir aßen auf dem Jahrmarkt Zuckerwatte.
        reject: Wir aßen auf dem Jahrmarkt Zuckerstangen.
  - name: Phrasal verb
    description: A particle changes the meaning of the English verb, and the two must be translated as one.
    items:
      - id: phrasal-001
        source: They called the match off because of the snow.
        positive: '\b(sagten?\b.*\bab|abgesagt|abgebrochen|brach\w*\b.*\bab|abgeblasen|bliesen|ausfallen|gestrichen|fiel\b.*\baus|ausgefallen|gecancelt|Absage|abgesetzt)\b'
        negative: '\b(rief\w*|(an|ab|aus)?gerufen|nannten|verschob\w*|angesagt|pfiffen\b.*\ban)\b'
        accept: Sie sagten das Spiel wegen des Schnees ab.
        reject: Sie verschoben das Spiel wegen des Schnees.
      - id: phrasal-002
        source: She turned the job offer down.
        positive: '\b(lehnte|abgelehnt|schlug\b.*\baus|ausgeschlagen|wies\b.*\b(ab|zurück)|zurückgewiesen|abgesagt|sagte\b.*\b(ab|nein)|nicht an(genommen)?|verzichtet\w*|dagegen|gegen|Absage)\b'
        negative: '\b(drehte|\w*gedreht|wendete|angenommen(?<!nicht angenommen)|leiser|nahm das \w+ an)\b'
        accept: Sie lehnte das Stellenangebot ab.
        reject: Sie nahm das Stellenangebot an.
      - id: phrasal-003
        source: Our car broke down on the motorway.
        positive: '\b(\w*panne|liegen[- ]?geblieben|blieb\b.*\b(liegen|stehen)|kaputt\w*|Geist|stehen[- ]?geblieben|(ge)?streikte?|schlapp\w*|versagte?|Motorschaden|Defekt|verreckt\w*)\b'
        negative: '\b((zer)?brach|(herunter|zusammen|zer)(ge)?brochen|Unfall|auseinander\w*|\w*brems\w*)\b'
        accept: Unser Auto hatte auf der Autobahn eine Panne.
        reject: Unser Auto brach auf der Autobahn zusammen.
      - id: phrasal-004
        source: He made the whole story up.
        positive: '\b(erfunden|erfand|ausgedacht|dachte\b.*\baus|erlogen|zusammengesponnen|Fingern|Erfindung|erdichtet|zusammengereimt|erdacht|ersonnen)\b'
        negative: '\b((auf)?gemacht|machte|geschminkt|wiedergutgemacht|nachgeholt|aufgebauscht|ausgeschmückt|aufgeschrieben)\b'
        accept: Er hat die ganze Geschichte erfunden.
        reject: Er hat die ganze Geschichte nachgeholt.
      - id: phrasal-005
        source: I ran into an old friend at the station.
        positive: '\b(traf|getroffen|begegnet\w*|über den Weg|in die Arme|stieß\b.*\bauf|auf\b.*\bgestoßen)\b'
        negative: '\b(rannte|(hinein)?gerannt|(lief|bin) (\w+ ){0,2}in einen|\w*rempel\w*|umgerannt|überfahren|zusammengestoßen|stieß\b.*\bzusammen)\b'
        accept: Ich traf am Bahnhof einen alten Freund.
        reject: Ich rannte am Bahnhof in einen alten Freund.
      - id: phrasal-006
        source: We have run out of milk again.
        positive: '\b(keine Milch|ausgegangen|ging\b.*\baus|alle|leer|aufgebraucht|ist\b.*\baus|ohne Milch|Milch (ist )?(schon )?(wieder )?aus)\b'
        negative:
          - '\b(\w*gerannt|\w*gelaufen|rannten|liefen|verschüttet|übergelaufen)\b'
          - '\bwir (haben|sind)\b.*\bausgegangen\b'
        accept: Uns ist schon wieder die Milch ausgegangen.
        reject: Uns ist schon wieder die Milch ausgelaufen.
      - id: phrasal-007
        source: Her grandparents brought her up in Scotland.
        positive: '\b((auf|groß)gezogen|zogen\b.*\b(auf|groß)|erzog\w*|aufgewachsen|wuchs|groß geworden|wurde\b.*\bgroß)\b'
        negative: '\b(brachten|\w*gebracht|erwähnt\w*|sprachen)\b'
        accept: Ihre Großeltern zogen sie in Schottland auf.
        reject: Ihre Großeltern brachten sie nach Schottland.
      - id: phrasal-008
        source: Don't put the meeting off any longer.
        positive: '\b(\w*schieb\w*|vertag\w*|(hinaus|ver)?zöger\w*|stell\w*\b.*\bzurück|zurückstellen|lange Bank|hinaus\w*)\b'
        negative: '\b(leg\w*|stell\w*\b(?!.*\bzurück)|setz\w*|sag\w*\b.*\bab|absagen)\b'
        accept: Schieb das Treffen nicht länger auf.
        reject: Sag das Treffen nicht länger ab.
      - id: phrasal-009
        source: The plane took off an hour late.
        positive: '\b((ge)?startet\w*|hob\b.*\bab|abgehoben|flog\b.*\b(ab|los)|(ab|los)geflogen|Start|Abflug|Luft|ging\b.*\blos|kam\b.*\b(weg|los))\b'
        negative: '\b(nahm|(ab)?genommen|zog|(ge)?landet\w*|angekommen|kam\b.*\ban|setzte|aufgesetzt)\b'
        accept: Das Flugzeug hob eine Stunde zu spät ab.
        reject: Das Flugzeug landete eine Stunde zu spät.
      - id: phrasal-010
        source: Look the word up in a dictionary.
        positive: '\b(schlag\w*\b.*\bnach|nachschlagen|(schau|sieh|seh|guck)\w*\b.*\bnach(?! oben)|such\w*|nachsehen|nachschauen|zu ?Rate|konsultier\w*)\b'
        negative: '\b(nach oben|hinauf|hoch|(schau|sieh)\w*\b.*\b(an|auf)(?=[.!])|trag\w*)\b'
        accept: Schlag das Wort in einem Wörterbuch nach.
        reject: Schau das Wort in einem Wörterbuch an.
      - id: phrasal-011
        source: The firefighters put the fire out quickly.
        positive: '\b((ge)?lösch\w*|erstick\w*|Herr)\b'
        negative: '\b((stellten|legten|setzten)|(hin|her)?aus(gestellt|gelegt|gesetzt)|entfacht\w*|gelegt|brachten\b.*\b(hinaus|raus))\b'
        accept: Die Feuerwehrleute löschten das Feuer schnell.
        reject: Die Feuerwehrleute legten das Feuer schnell aus.
      - id: phrasal-012
        source: I can't put up with this noise any more.
        positive: '\b(ertrag\w*|aushalten|halte\b.*\baus|hinnehmen|dulden|tolerieren|abfinden|auszuhalten|gefallen lassen|unerträglich|erträglich|ab(?=\.)|reicht|satt|Nase voll|nehme\b.*\bhin|mache\b.*\bmit|mitmachen)\b'
        negative: '\b(auf(stell|leg|setz|häng)\w*|mithalten|machen|aufnehmen|aufbringen|abstellen)\b'
        accept: Ich kann diesen Lärm nicht mehr ertragen.
        reject: Ich kann mit diesem Lärm nicht mehr mithalten.
      - id: phrasal-013
        source: The boy takes after his father.
        positive: '\b((kommt|schlägt|gerät)\b.*\bnach|ähnel\w*|ähnlich|gleicht|wie sein|ganz (der|sein) (Vater|Papa)|Ebenbild|Gesicht geschnitten)\b'
        negative: '\b(nimmt|kümmert|läuft|folgt|sieht nach|rennt|jagt)\b'
        accept: Der Junge kommt nach seinem Vater.
        reject: Der Junge kümmert sich um seinen Vater.
      - id: phrasal-014
        source: She passed out from the heat.
        positive: '\b(ohnm[aä]cht\w*|bewusstlos|Bewusstsein|umgekippt|kippte|kollabiert\w*|zusammengebrochen|brach\b.*\bzusammen|Besinnung|Sinne|schwarz vor|klappte|zusammengeklappt|fiel\b.*\bum|umgefallen)\b'
        negative: '\b(verteilt\w*|(ging|reichte|gab)\b.*\b(aus|hinaus)|bestand\w*|verstarb|starb|gestorben|schlief|eingeschlafen|floh)\b'
        accept: Sie wurde von der Hitze ohnmächtig.
        reject: Sie starb an der Hitze.
      - id: phrasal-015
        source: My grandfather passed away last winter.
        positive: '\b((ver)?starb|(ge|ver)storben|von uns|verschied\w*|entschl\w*|heimgegangen|aus dem Leben|verloren|Tod)\b'
        negative: '\b(vorbei\w*|weg\w*|passierte)\b'
        accept: Mein Großvater ist letzten Winter gestorben.
        reject: Mein Großvater ist letzten Winter weggezogen.
      - id: phrasal-016
        source: The two sisters fell out over the inheritance.
        positive: '\b(\w*stritt\w*|Streit|überw[ao]rf\w*|entzweit\w*|verkracht\w*|Haare|Zerwürfnis|Bruch|Wolle|Krach|zankten|aneinander\w*)\b'
        negative: '\b(fielen|\w*gefallen|einigten|verzichteten|gingen leer)\b'
        accept: Die beiden Schwestern zerstritten sich wegen des Erbes.
        reject: Die beiden Schwestern fielen aus dem Erbe heraus.
      - id: phrasal-017
        source: You have let the whole team down.
        positive: '\b(enttäuscht|im Stich|hängen[- ]?(ge)?lassen|Regen stehen|Enttäuschung)\b'
        negative: '\b((her|hin)?(unter|runter|ab)[- ]?gelassen|nach unten|(he)?runter\w*|niedergemacht|entlassen)\b'
        accept: Du hast das ganze Team enttäuscht.
        reject: Du hast das ganze Team heruntergezogen.
      - id: phrasal-018
        source: Only five guests turned up for the party.
        positive: '\b(kamen|gekommen|erschienen|tauchten|aufgetaucht|(ge)?kreuzt\w*|aufgekreuzt|fanden sich|blicken|eingefunden|da|anwesend|trudelten)\b'
        negative: '\b(drehten|\w*gedreht|sagten|zugesagt|meldeten|angemeldet)\b'
        accept: Nur fünf Gäste tauchten zur Party auf.
        reject: Nur fünf Gäste meldeten sich zur Party an.
      - id: phrasal-019
        source: The scientists carried the experiment out twice.
        positive: '\b((durch|aus)geführt|führten|machten|gemacht|vorgenommen|nahmen\b.*\bvor|unternommen|unternahmen)\b'
        negative: '\b(trugen|\w*getragen|brachen|abgebrochen|verschoben)\b'
        accept: Die Wissenschaftler führten das Experiment zweimal durch.
        reject: Die Wissenschaftler trugen das Experiment zweimal aus.
      - id: phrasal-020
        source: The factory laid two hundred workers off.
        positive: '\b(entl(ie(ß|ss)|assen)|(ge)?kündigte?|baute\b.*\bab|abgebaut|freigestellt|freigesetzt|Straße|vor die Tür|strich\b.*\b(Stellen|Arbeitsplätze)|trennte sich|gestrichen|Job|Entlassung\w*|setzte\b.*\bfrei|Kündigung)\b'
        negative: '\b(legte|\w*gelegt|eingestellt|stellte\b.*\bein|frei gegeben|beurlaubt\w*)\b'
        accept: Die Fabrik entließ zweihundert Arbeiter.
        reject: Die Fabrik stellte zweihundert Arbeiter ein.
