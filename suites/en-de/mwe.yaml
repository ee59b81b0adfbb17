pair: en-de
category: MWE
ignore_case: true
if_both: fail
define:
  machen: 'mach\w*|gemacht'
  geben: 'geb\w*|gib\w*|gab\w*|gegeben'
  halten: 'halt\w*|hält\w*|hielt\w*|gehalten'
phenomena:
  - name: Collocation
    description: Words that habitually go together need the usual German partner word, not the literal one.
    items:
      - id: colloc-001
        source: We have to make a decision by Monday.
        positive: '\b(treffen|fällen|entscheiden|getroffen|fassen|zu einer Entscheidung|fallen|gefallen|gefällt|entschieden|entschließen|Entschluss|her|festlegen|stehen)\b'
        negative: '\b({{machen}}|nehmen|tun)\b'
        accept: Wir müssen bis Montag eine Entscheidung treffen.
        reject: Wir müssen bis Montag eine Entscheidung machen.
      - id: colloc-002
        source: Could you take a photo of us?
        positive: '\b(machen|schießen|aufnehmen|fotografieren|knipsen|ablichten|machst|macht|schießt)\b'
        negative: '\b(nehmen|(mit|ab)nehmen|tun|ziehen)\b'
        accept: Könnten Sie ein Foto von uns machen?
        reject: Könnten Sie ein Foto von uns nehmen?
      - id: colloc-003
        source: The mayor gave a speech at the opening.
        positive: '\b({{halten}}|sprach|(er)?griff\b.*\bWort|redete|Ansprache hielt)\b'
        negative: '\b({{geben}}|{{machen}}|sagte|lieferte|tat|führte)\b'
        accept: Der Bürgermeister hielt bei der Eröffnung eine Rede.
        reject: Der Bürgermeister gab bei der Eröffnung eine Rede.
      - id: colloc-004
        source: Heavy rain flooded the cellar overnight.
        positive: '\b(stark\w*|heftig\w*|kräftig\w*|sintflut\w*|Platzregen|schwere Regenf\w*|Wolkenbruch|\w*regengüsse|Regenmassen|ergiebig\w*|massiv\w*|Regenguss|Dauerregen|schwere[nr] Regen)\b'
        negative: '\b(gewichtig\w*|schwergewichtig\w*|dicker|harter|großer)\b'
        accept: Starker Regen überflutete über Nacht den Keller.
        reject: Harter Regen überflutete über Nacht den Keller.
      - id: colloc-005
        source: Brush your teeth before you go to bed.
        positive: '\b\w*putz\w*\b'
        negative: '\b(bürst\w*|pinsel\w*|wasch\w*|kämm\w*|feg\w*|schrubb\w*)\b'
        accept: Putz dir die Zähne, bevor du ins Bett gehst.
        reject: Bürste dir die Zähne, bevor du ins Bett gehst.
      - id: colloc-006
        source: Please pay attention to the road signs.
        positive: '\b((be)?acht\w*|aufmerksam|pass\w*\b.*\bauf|schenk\w*|Beachtung|Augenmerk|Auge|Blick)\b'
        negative: '\b((be)?zahl\w*|leiste\w*|spende\w*)\b'
        accept: Bitte achten Sie auf die Verkehrsschilder.
        reject: Bitte zahlen Sie Aufmerksamkeit auf die Verkehrsschilder.
      - id: colloc-007
        source: The children set the table for dinner.
        positive: '\b(deck\w*|(ein)?gedeckt|eindecken)\b'
        negative: '\b(setz\w*|gesetzt|stell\w*|gestellt|leg(t)?en|bedeckten|bauten|machten)\b'
        accept: Die Kinder deckten den Tisch für das Abendessen.
        reject: Die Kinder setzten den Tisch für das Abendessen.
      - id: colloc-008
        source: I caught a cold at the weekend.
        positive: '\b(erkältet\w*|geholt|holte|eingefangen|zugezogen|bekommen|bekam|(fing|zog) mir|verkühlt|mir\b.*\bgefangen|aufgeschnappt|aufgesackt|erwischt)\b'
        negative: '\b((?<!\bmir\b.*)gefangen|fing eine|Kälte|genommen|gefasst|ergriffen)\b'
        accept: Ich habe mir am Wochenende eine Erkältung geholt.
        reject: Ich habe am Wochenende eine Erkältung gefangen.
      - id: colloc-009
        source: My grandfather was a heavy smoker.
        positive: '\b(stark\w*|Kettenraucher|viel|Schlot|Kette|qualmte)\b'
        negative: '\b(schwer\w*|dick\w*|hart\w*|gewichtig\w*)\b'
        accept: Mein Großvater war ein starker Raucher.
        reject: Mein Großvater war ein schwerer Raucher.
      - id: colloc-010
        source: She asked a difficult question at the end.
        positive: '\b(stellte|gestellt|(fragte|gefragt)\b.*\bSchwieriges|Schwieriges gefragt|warf\b.*\bauf|aufgeworfen|kam|hatte|richtete)\b'
        negative: '\b(fragte\b.*\bFrage|Frage\b.*\bgefragt|machte|gemacht|bat|gab|setzte|legte)\b'
        accept: Sie stellte am Ende eine schwierige Frage.
        reject: Sie fragte am Ende eine schwierige Frage.
      - id: colloc-011
        source: He quickly made friends at his new school.
        positive: '\b(fand|gefunden|schloss|geschlossen|freundete|angefreundet|gewann|gewonnen|(ge)?knüpft\w*|lernte\b.*\bkennen|kennengelernt|Anschluss)\b'
        negative: '\b({{machen}}\b.*\bFreunde|Freunde\b.*\bgemacht|baute|schuf|erzeugte)\b'
        accept: Er fand an seiner neuen Schule schnell Freunde.
        reject: Er machte an seiner neuen Schule schnell Freunde.
      - id: colloc-012
        source: Let's take a walk after lunch.
        positive: '\b(machen|spazieren|unternehmen|Runde|(Stück|bisschen|Schritte) (gehen|laufen)|Beine vertreten|\w*spaziergang\?|spazier\w*(?<!gang))\b'
        negative: '\b(nehmen|haben|tun|holen)\b'
        accept: Lass uns nach dem Mittagessen einen Spaziergang machen.
        reject: Lass uns nach dem Mittagessen einen Spaziergang nehmen.
      - id: colloc-013
        source: She has kept a diary for ten years.
        positive: '\b(führ\w*|geführt|schreib\w*|geschrieben)\b'
        negative: '\b({{halten}}|behalten|behält|bewahrt|macht|hebt|aufbewahrt)\b'
        accept: Sie führt seit zehn Jahren ein Tagebuch.
        reject: Sie hält seit zehn Jahren ein Tagebuch.
      - id: colloc-014
        source: We could not meet the deadline.
        positive: '\b((ein)?(ge|zu)?halten|schaffen|(frist|termin)gerecht|rechtzeitig|wahren|geschafft|schafften|hielten\b.*\bein|einzuhalten|verpasst|gerissen|versäumt|überschritten)\b'
        negative: '\b(treffen|begegnen|antreffen|kennenlernen|befolgen)\b'
        accept: Wir konnten die Frist nicht einhalten.
        reject: Wir konnten die Frist nicht treffen.
      - id: colloc-015
        source: The new road will save us a lot of time.
        positive: '\b((er|ein)?spar\w*|gewinnen|Zeitersparnis|Zeitgewinn|schneller)\b'
        negative: '\b(rette\w*|speicher\w*|sichern|bewahren)\b'
        accept: Die neue Straße wird uns viel Zeit sparen.
        reject: Die neue Straße wird uns viel Zeit retten.
      - id: colloc-016
        source: Can you do me a small favour?
        positive: '\b(tun|tust|erweisen|bitten|tätest|täten|erweist|(eine|kleine) Bitte|behilflich)\b'
        negative: '\b(machen|machst|geben|schenken|gibst)\b'
        accept: Kannst du mir einen kleinen Gefallen tun?
        reject: Kannst du mir einen kleinen Gefallen machen?
      - id: colloc-017
        source: The baby was fast asleep in the car.
        positive: '\b(fest|tief\w*|selig|Murmeltier|Stein)\b'
        negative: '\b(schnell|fast|rasch|beinahe)\b'
        accept: Das Baby schlief fest im Auto.
        reject: Das Baby schlief schnell im Auto.
      - id: colloc-018
        source: They threw a big party for her birthday.
        positive: '\b((ge)?schmissen|gaben|gegeben|veranstalte\w*|(ge)?feiert\w*|organisiert\w*|richteten|ausgerichtet|{{machen}}|stieg|ausrichten|gab es|schmeißen)\b'
        negative: '\b(warfen|geworfen|schleuderten)\b'
        accept: Sie gaben eine große Party zu ihrem Geburtstag.
        reject: Sie warfen eine große Party zu ihrem Geburtstag.
      - id: colloc-019
        source: He is taking his final exam tomorrow.
        positive: '\b(schreibt|schreiben|legt\b.*\bab|ablegen|macht|machen|hat|absolvier\w*|tritt\b.*\ban|nimmt\b.*\bteil|teilnehmen|steht|ist|findet|geht)\b'
        negative: '\b(nimmt|nehmen|gibt)\b(?!.*\b(teil|Angriff)\b)'
        accept: Er schreibt morgen seine Abschlussprüfung.
        reject: Er nimmt morgen seine Abschlussprüfung.
      - id: colloc-020
        source: Our team had a narrow victory on Sunday.
        positive: '\b(knapp\w*|hauchdünn\w*|Haaresbreite|Ach und Krach)\b'
        negative: '\b(schmal\w*|eng(e[nr]?)?|dünn\w*|nahen|klein\w*)\b'
        accept: Unsere Mannschaft errang am Sonntag einen knappen Sieg.
        reject: Unsere Mannschaft errang am Sonntag einen schmalen Sieg.
  - name: Idiom
    description: A figurative fixed expression must be translated by its meaning, not word for word.
    items:
      - id: idiom-001
        source: Take an umbrella, it's raining cats and dogs.
        positive: '\b(Strömen|schüttet|gießt|Eimern|Kübeln|Bindfäden|stark|heftig|pladdert|prasselt|Sauwetter|wolkenbruchartig|\w*schütte\w*|Kannen|Strippen|wie verrückt|Hundewetter|Mistwetter|pisst|schifft)\b'
        negative: '\b(Katzen|Hunde|nieselt|tröpfelt)\b'
        accept: Nimm einen Schirm mit, es regnet in Strömen.
        reject: Nimm einen Schirm mit, es regnet Katzen und Hunde.
      - id: idiom-002
        source: The driving test was a piece of cake.
        positive: '\b(Kinderspiel|\w*leicht|\w*einfach|Klacks|Spaziergang|kein Problem|Kleinigkeit|mit links|Pappenstiel|Selbstläufer|Klacks|locker|ein Leichtes|Spaziergang|Kleinkram|geschenkt|easy|Witz|Zuckerschlecken)\b'
        negative: '\b(\w*kuchen\w*|Torte|kein (Kinderspiel|Zuckerschlecken|Spaziergang|Klacks)|nicht (leicht|einfach)|(?<!nicht .*)schwer)\b'
        accept: Die Fahrprüfung war ein Kinderspiel.
        reject: Die Fahrprüfung war ein Stück Kuchen.
      - id: idiom-003
        source: Relax, I'm only pulling your leg.
        positive: '\b(auf den Arm|Spaß|Scherz\w*|veräppel\w*|veräpple|verarsch\w*|Schippe|Witz\w*|(zieh\w*|necke) dich|veralber\w*|Kakao|flachs\w*|foppe|verkohle|nicht (so )?ernst|ärgere dich|Quatsch|hoch)\b'
        negative: '\b(Beine?s?|Tisch|Ohr|Fuß)\b'
        accept: Entspann dich, ich nehme dich nur auf den Arm.
        reject: Entspann dich, ich ziehe nur an deinem Bein.
      - id: idiom-004
        source: That new car cost him an arm and a leg.
        positive: '\b(Vermögen|Stange Geld|Heidengeld|\w*teuer|Unsumme\w*|(viel|Menge|Haufen) Geld|Kleingeld|Tasche|Batzen|Schweinegeld|Heiden\w+|Stange|Hemd|Haare vom Kopf|arm gemacht|geblutet|bluten|hinblättern)\b'
        negative: '\b(Arm und (ein )?Bein|Kopf und Kragen|Apfel|Appel|Hand und Fuß|Arme? und Beine?)\b'
        accept: Das neue Auto hat ihn ein Vermögen gekostet.
        reject: Das neue Auto hat ihn einen Arm und ein Bein gekostet.
      - id: idiom-005
        source: The old pirate finally kicked the bucket.
        positive: '\b(Löffel|Gras|(ge|ver)storben|starb|abgekratzt|kratzte|Zeitliche|Jordan|krepiert\w*|abgenippelt|hops\w*|Geist|Radieschen|Jagdgründe|abgetreten|dran glauben|Zeitliches|tot)\b'
        negative: '\b(Eimer|Kübel|Handtuch|Flinte|Ruhestand)\b'
        accept: Der alte Pirat hat schließlich den Löffel abgegeben.
        reject: Der alte Pirat hat schließlich den Eimer getreten.
      - id: idiom-006
        source: I'm feeling a bit under the weather today.
        positive: '\b(angeschlagen|unwohl|nicht (\w+ ){0,4}(gut|wohl|fit|besonders|Höhe|Damm)|kränklich|krank|kränkle|schlapp|mies|unpässlich|mau|elend|nicht auf dem Posten|daneben|matt|gerädert|verschnupft|Seilen|nicht ganz|neben der Spur|flau)\b'
        negative: '\b(Wetter|wetterfühlig|Regen)\b'
        accept: Ich fühle mich heute etwas angeschlagen.
        reject: Ich fühle mich heute etwas unter dem Wetter.
      - id: idiom-007
        source: Who spilled the beans about the surprise party?
        positive: '\b(verraten|(aus|ver)(ge)?pla(uder|pper)\w*|verriet|plauderte|Katze aus dem Sack|ausgequatscht|(ge)?plaudert|ausposaunt|gepetzt|dicht(ge)?halten|\w*plappert\w*|verquatscht|Mund|Klappe|gesteckt|durchsickern|ausgeplauscht)\b'
        negative: '\b(Bohnen|verschüttet|abgesagt|verdorben)\b'
        accept: Wer hat das Geheimnis über die Überraschungsparty verraten?
        reject: Wer hat die Bohnen über die Überraschungsparty verschüttet?
      - id: idiom-008
        source: We only go to the cinema once in a blue moon.
        positive: '\b(selten|Jubeljahre?|heiligen? Zeit\w*|Schaltjahre?|kaum|fast nie|so gut wie nie|Ewigkeit\w*|ausnahmsweise|Jubel\w+|Pfingsten|alle paar Jahre)\b'
        negative: '\b(Mond\w*|Vollmond|Monat|regelmäßig|oft(?<!nicht .*))\b'
        accept: Wir gehen nur alle Jubeljahre ins Kino.
        reject: Wir gehen nur einmal im blauen Mond ins Kino.
      - id: idiom-009
        source: Stop beating around the bush and tell me.
        positive: '\b(Brei|(drum|darum)[- ]?herum\w*|herumzureden|Punkt|Sache|Umschweife|\w*drucks\w*|(he)?rum(zu)?(eier|red|lavier)\w*|Sprache|Klartext|Ausflüchte|auszuweichen|Umschweif\w*)\b'
        negative: '\b(Busch\w*|Gebüsch|Strauch)\b'
        accept: Hör auf, um den heißen Brei herumzureden, und sag es mir.
        reject: Hör auf, um den Busch zu schlagen, und sag es mir.
      - id: idiom-010
        source: That way we can kill two birds with one stone.
        positive: '\b(zwei Fliegen|einem (Aufwasch|Streich|Abwasch|Schlag|Rutsch)|zwei (Dinge|Probleme|Sachen))\b'
        negative: '\b(Vögel|Stein|Spatzen)\b'
        accept: So können wir zwei Fliegen mit einer Klappe schlagen.
        reject: So können wir zwei Vögel mit einem Stein töten.
      - id: idiom-011
        source: Opera is not really my cup of tea.
        positive: '\b(mein\w* (Ding|Fall|Geschmack|Sache|Welt)|meins|das Meine|nichts für mich|lieg\w* mir|mag|anfangen|abgewinnen|\w*fan|steh\w*\b.*\bauf|Kragenweite|mein Bier|meine Wellenlänge|warm|reizt|interessiert|begeister\w*|übrig|am Hut)\b'
        negative:
          - '\b(Tasse|Tee|Getränk|Kaffee|Becher)\b'
          - '^(?!.*\b(nicht\w*|kein\w*|wenig\w*|kaum)\b).+'
        accept: Oper ist nicht wirklich mein Fall.
        reject: Oper ist nicht wirklich meine Tasse Tee.
      - id: idiom-012
        source: Break a leg at the premiere tonight!
        positive: '\b(Hals-? und Beinbruch|toi|viel (Glück|Erfolg)|Daumen|alles Gute|gutes Gelingen|Hals und Beinbruch)\b'
        negative: '\b((brich|brech\w*)\b.*\bBein|brich|brechen)\b'
        accept: Hals- und Beinbruch bei der Premiere heute Abend!
        reject: Brich dir ein Bein bei der Premiere heute Abend!
      - id: idiom-013
        source: I'm exhausted, so I'm going to hit the sack.
        positive: '\b(Bett|schlafen|aufs Ohr|Falle|Federn|hinlegen|Koje|Kiste|(hau|leg)\w* (ich )?mich|Heia|Matratze|Kissen|Klappe|Schlaf)\b'
        negative: '\b(Sack|Boxsack|Sandsack|Handtuch)\b'
        accept: Ich bin erschöpft, also werde ich ins Bett gehen.
        reject: Ich bin erschöpft, also werde ich den Sack schlagen.
      - id: idiom-014
        source: If you suspect me, you're barking up the wrong tree.
        positive: '\b(Holzweg|falschen? (Adresse|Fährte|Spur|Dampfer|Weg)|irr(st|en|t)|(lieg|täusch)\w*|(den|dem|beim) Falschen(?! Baum)|daneben|Irrtum|Irrweg|schief gewickelt|schiefgewickelt|geschnitten|falsch(?=\.))\b'
        negative: '\b(Baum|bell\w*|Ast)\b'
        accept: Wenn du mich verdächtigst, bist du auf dem Holzweg.
        reject: Wenn du mich verdächtigst, bellst du den falschen Baum an.
      - id: idiom-015
        source: It's late, so let's call it a day.
        positive: '\b(Schluss|Feierabend|aufhören|hören\b.*\bauf|(gut|genug) sein|belassen|beenden|reicht|genug für heute|gut sein|Ende|einpacken|war''?s|\w*schluss|Sack zu)\b'
        negative: '\b(nennen|einen Tag|anrufen|rufen|\w+en Tag(?! (beenden|beschließen|abschließen|ausklingen|Schluss)))\b'
        accept: Es ist spät, also lass uns Feierabend machen.
        reject: Es ist spät, also lass uns es einen Tag nennen.
      - id: idiom-016
        source: She was over the moon about her new job.
        positive: '\b(\w*glücklich|Häuschen|begeistert|(ge)?freut\w*|Freude|siebten Himmel|Wolke (sieben|7)|\w*erfreut|selig|hin und weg|Luftsprünge|Schneekönig\w*|entzückt|strahlte|Glück|außer sich|jauchzend|Wolken|happy)\b'
        negative: '\b(Mond|enttäuscht|hinweg|überfordert)\b'
        accept: Sie war überglücklich wegen ihrer neuen Stelle.
        reject: Sie war über dem Mond wegen ihrer neuen Stelle.
      - id: idiom-017
        source: You are making a mountain out of a molehill.
        positive: '\b(Mücke|übertreib\w*|bausch\w*|Drama|dramatisier\w*|Elefanten|Staatsaffäre|Wind|Aufhebens|Theater|Fass)\b'
        negative: '\b(Maulwurf\w*|Berg|Berge|\w*hügel)\b'
        accept: Du machst aus einer Mücke einen Elefanten.
        reject: Du machst aus einem Maulwurfshügel einen Berg.
      - id: idiom-018
        source: My brother and I rarely see eye to eye on politics.
        positive: '\b(einig|Meinung|überein\w*|Ansicht\w*|Nenner|Wellenlänge|einer Linie|uneins|uneinig|Zweig|einverstanden|Strang|Meinungen|über Kreuz|auseinander)\b'
        negative: '\b(Augen?|Augenhöhe|Angesicht)\b'
        accept: Mein Bruder und ich sind in der Politik selten einer Meinung.
        reject: Mein Bruder und ich sehen in der Politik selten Auge zu Auge.
      - id: idiom-019
        source: Take his promises with a grain of salt.
        positive: '\b(Vorsicht\w*|Vorbehalt\w*|skep\w*|nicht (\w+ ){0,3}(ernst|wörtlich|Münze)|kritisch|nicht (zu |allzu )?viel|Goldwaage|misstrau\w*|Zweifel\w*|nicht (alles|blind|jedes)|Abstrichen)\b'
        negative:
          - '\b(Salz\w*|Humor|(Prise|Korn|Körnchen)(?! (\w+ )?(Skepsis|Vorsicht|Misstrauen)))\b'
          - '(?<!\bnicht\b.*)\bbare Münze\b'
        accept: Nimm seine Versprechen nicht zu ernst.
        reject: Nimm seine Versprechen mit einem Körnchen Salz.
      - id: idiom-020
        source: Keep your fingers crossed for my interview tomorrow.
        positive: '\b(Daumen|Glück|Däumchen|Daumendrücken)\b'
        negative: '\b(Finger\w*|kreuz\w*)\b'
        accept: Drück mir die Daumen für mein Vorstellungsgespräch morgen.
        reject: Halte deine Finger gekreuzt für mein Vorstellungsgespräch morgen.
  - name: Prepositional MWE
    description: A fixed phrase built on a preposition has a German equivalent that is not word for word.
    items:
      - id: prepmwe-001
        source: By the way, your sister called this morning.
        positive: '\b(übrigens|nebenbei|apropos|im Übrigen|ach ja|bevor ich(''s| es) vergesse|da fällt mir|ach(?=,)|sagen wollte)\b'
        negative: '\b(Wege?|unterwegs|außerdem|jedenfalls)\b'
        accept: Übrigens, deine Schwester hat heute Morgen angerufen.
        reject: Unterwegs hat deine Schwester heute Morgen angerufen.
      - id: prepmwe-002
        source: She knows the whole poem by heart.
        positive: '\b(auswendig|aus dem (Kopf|Gedächtnis)|im Kopf|frei)\b'
        negative: '\bHerz\w*\b'
        accept: Sie kennt das ganze Gedicht auswendig.
        reject: Sie kennt das ganze Gedicht von Herzen.
      - id: prepmwe-003
        source: He broke the window on purpose.
        positive: '\b(Absicht\w*|vorsätzlich|mutwillig|bewusst|extra|willentlich|gezielt|mit Fleiß)\b'
        negative: '\b(Zweck\w*|versehentlich|Versehen|zufällig)\b'
        accept: Er hat das Fenster absichtlich zerbrochen.
        reject: Er hat das Fenster zweckmäßig zerbrochen.
      - id: prepmwe-004
        source: In spite of the rain, we went hiking.
        positive: '\b(trotz|obwohl|ungeachtet|obgleich|trotzdem|dennoch|auch wenn|zwar|nicht (ab|davon))\b'
        negative: '\b((in|im) (Trotz|Bosheit)|wegen|aufgrund|statt|anstatt|während|dank)\b'
        accept: Trotz des Regens gingen wir wandern.
        reject: Wegen des Regens gingen wir wandern.
      - id: prepmwe-005
        source: I am writing on behalf of my mother.
        positive: '\b(im (Namen|Auftrag)|für meine|stellvertretend|Vertretung|anstelle|namens|in Stellvertretung|Bitten?|Wunsch)\b'
        negative: '\b((auf|an) (dem |den )?(Namen|Behalf)|Hälfte|über meine|wegen|bezüglich|an meine|zu Ehren|hinter|unter dem Namen)\b'
        accept: Ich schreibe im Namen meiner Mutter.
        reject: Ich schreibe wegen meiner Mutter.
      - id: prepmwe-006
        source: For the time being, we are staying with friends.
        positive: '\b(vorerst|vorläufig|vorübergehend|Moment\w*|zurzeit|zur Zeit|derzeit|fürs Erste|einstweilen|bis auf Weiteres|zunächst|erst[- ]?(ein)?mal|aktuell|übergangsweise|gerade|vorderhand|Übergang\w*|gegenwärtig)\b'
        negative: '\b(für die Zeit|seit|zeitweise|ganze Zeit|damals|dauerhaft|für immer|für diese Zeit)\b'
        accept: Vorerst wohnen wir bei Freunden.
        reject: Für die Zeit wohnen wir bei Freunden.
      - id: prepmwe-007
        source: The lift is out of order again.
        positive: '\b(außer Betrieb|defekt|kaputt|funktioniert\b.*\bnicht|ausgefallen|geht\b.*\bnicht|streikt|gestört|Geist|Dienst|steht still|tut(''s| es) \w* ?\w* ?nicht|fällt\b.*\baus|außer Funktion)\b'
        negative: '\b((außer|aus der|außerhalb der) (Ordnung|Reihe\w*|Bestellung)|unordentlich|Unordnung|durcheinander|bestellt)\b'
        accept: Der Aufzug ist wieder außer Betrieb.
        reject: Der Aufzug ist wieder aus der Reihe.
      - id: prepmwe-008
        source: In the long run, renting is more expensive.
        positive: '\b(langfristig|längerfristig|Dauer|lange Sicht|Jahre|am Ende|unterm Strich|letztlich|Langzeit\w*|Laufe? der Zeit)\b'
        negative: '\b(Lauf(?!e? der)\w*|kurzfristig|Langstrecke\w*|Rennen)\b'
        accept: Auf lange Sicht ist Mieten teurer.
        reject: Auf der Langstrecke ist Mieten teurer.
      - id: prepmwe-009
        source: We met by chance at the airport.
        positive: '\b(zufällig\w*|Zufall|über den Weg|unverhofft)\b'
        negative: '\b(Chance|Gelegenheit|Glück|glücklicherweise|vielleicht|gelegentlich)\b'
        accept: Wir trafen uns zufällig am Flughafen.
        reject: Wir trafen uns bei Gelegenheit am Flughafen.
      - id: prepmwe-010
        source: Who is in charge of this department?
        positive: '\b(leite\w*|verantwort\w*|zuständig|Leitung|Sagen|führt|Chef\w*|untersteht|\w*leiter\w*|steht\b.*\bvor|Hut auf|Kommando)\b'
        negative: '\b(Ladung|Gebühr|Anklage|bezahlt|zahlt|Kosten|belastet|angeklagt)\b'
        accept: Wer ist für diese Abteilung verantwortlich?
        reject: Wer trägt die Kosten dieser Abteilung?
      - id: prepmwe-011
        source: The train arrived on time for once.
        positive: '\b(pünktlich|rechtzeitig|\w*planmäßig|(keine|ohne) Verspätung|nicht (zu spät|verspätet)|nach (Fahr)?plan|Minute|Punkt)\b'
        negative: '\b((auf|an) (der )?Zeit|zu früh|vorzeitig|mit der Zeit|zeitweise|in der Zeit)\b'
        accept: Der Zug kam ausnahmsweise pünktlich an.
        reject: Der Zug kam ausnahmsweise auf Zeit an.
      - id: prepmwe-012
        source: Out of the blue, he asked her to marry him.
        positive: '\b(heiter\w* Himmel|plötzlich|unerwartet|aus dem Nichts|überraschend|unvermittelt|Vorwarnung|unverhofft|urplötzlich|mir nichts|Stegreif|auf einmal|ohne jede)\b'
        negative: '\b(Blau\w*|traurig|betrunken)\b'
        accept: Aus heiterem Himmel machte er ihr einen Heiratsantrag.
        reject: Ins Blaue hinein machte er ihr einen Heiratsantrag.
      - id: prepmwe-013
        source: She has left the country for good.
        positive: '\b(für immer|endgültig|dauerhaft|auf Dauer|für alle Zeit\w*|Nimmerwiedersehen|ein für alle ?mal|unwiderruflich|ganz)\b'
        negative: '\b((für|fürs|zum) (das )?Gut\w*|Guten|guten Zweck|Besten|vorerst|Wohl|Grund)\b'
        accept: Sie hat das Land für immer verlassen.
        reject: Sie hat das Land im Guten verlassen.
      - id: prepmwe-014
        source: At first I didn't like the city.
        positive: '\b(zuerst|zunächst|anfangs|Anfang|anfänglich|Beginn|erst|eingangs|erste[nr] (Zeit|Blick|Moment))\b'
        negative: '\b((am|beim|an) erste[nr](?! (Zeit|Blick|Moment))|erstens|als Erste[rs]?|zuletzt|zum ersten Mal)\b'
        accept: Anfangs mochte ich die Stadt nicht.
        reject: Erstens mochte ich die Stadt nicht.
      - id: prepmwe-015
        source: Thousands of jobs are at stake.
        positive: '\b(auf dem Spiel|Gefahr|gefährdet|bedroht|geht (es )?um|Kippe|wackeln|Messers Schneide|Risiko|hängen)\b'
        negative: '\b(Pfahl|Einsatz|Scheiterhaufen|Verfügung|Angebot|Anteil)\b'
        accept: Tausende Arbeitsplätze stehen auf dem Spiel.
        reject: Tausende Arbeitsplätze sind im Einsatz.
      - id: prepmwe-016
        source: By and large, the plan has worked.
        positive: '\b(Großen und Ganzen|insgesamt|weitgehend|weitestgehend|alles in allem|Wesentlichen|größtenteils|Allgemeinen|im Grunde|unterm Strich|im Ganzen|überwiegend|großteils|Prinzip|Gänze|ganzen)\b'
        negative: '\b((bei|durch|von) und groß|nach und nach|bei weitem|großartig|vollständig|Stil)\b'
        accept: Im Großen und Ganzen hat der Plan funktioniert.
        reject: Nach und nach hat der Plan funktioniert.
      - id: prepmwe-017
        source: Please pay for the tickets in advance.
        positive: '\b(Voraus|vorab|vorher|Vorkasse|Vorfeld|Vorhinein|Vorverkauf|vorweg|Vorauskasse|Vorauszahlung|zuvor)\b'
        negative: '\b(Fortschritt|Vormarsch|Nachhinein|nachträglich|vorne?|Vorschuss|später)\b'
        accept: Bitte bezahlen Sie die Karten im Voraus.
        reject: Bitte bezahlen Sie die Karten vorne.
      - id: prepmwe-018
        source: The company is on the verge of bankruptcy.
        positive: '\b((kurz|unmittelbar|steht) vor|am Rande?|droht|Schwelle|nahe|Kippe|fast|beinahe|so gut wie|Abgrund|steuert|Schritt)\b'
        negative: '\b(auf dem (Rand|Seitenstreifen)|Bankett|mitten|entgangen|ist (bankrott|pleite|insolvent)|Grenze(?! zu))\b'
        accept: Die Firma steht kurz vor dem Bankrott.
        reject: Die Firma steckt mitten im Bankrott.
      - id: prepmwe-019
        source: The barn was on fire when we arrived.
        positive: '\b(brannte|gebrannt|in (Flammen|Brand)|lichterloh|Feuer gefangen|Flammen)\b'
        negative: '\b((auf|am|an) (dem )?Feuer|Beschuss|unter Feuer|beim Feuer)\b'
        accept: Die Scheune brannte, als wir ankamen.
        reject: Die Scheune stand unter Feuer, als wir ankamen.
      - id: prepmwe-020
        source: According to the forecast, it will snow tomorrow.
        positive: '\b(laut|zufolge|nach|gemäß|sagt|angesagt|vorhergesagt|vorausgesagt|kündigt|angekündigt|meldet|gemeldet|glaubt|glauben|verspricht)\b'
        negative: '\b(entsprechend zu|übereinstimmend|zu der|trotz|entgegen|wegen|aufgrund)\b'
        accept: Laut der Vorhersage wird es morgen schneien.
        reject: Entgegen der Vorhersage wird es morgen schneien.
  - name: Verbal MWE
    description: A verb and a noun or other fixed part form one predicate, which cannot be translated word for word.
    items:
      - id: verbmwe-001
        source: The wedding will take place in June.
        positive: '\b(statt(finden)?|gefeiert|abgehalten|ist im Juni|steigt|geheiratet|angesetzt|geplant|Bühne|Juni (ist|sein)|\w*termin)\b'
        negative: '\b(Platz|Ort|ausfallen|Stelle)\b'
        accept: Die Hochzeit wird im Juni stattfinden.
        reject: Die Hochzeit wird im Juni Platz finden.
      - id: verbmwe-002
        source: Who takes care of your cat when you travel?
        positive: '\b(kümmer\w*|(ver)?sorgt|passt\b.*\bauf|betreut|hütet|(sieht|schaut)\b.*\bnach|\w*füttert|Obhut|pflegt|übernimmt|aufpass\w*)\b'
        negative: '\b(nimmt\b.*\b(Sorge|Pflege|Vorsicht)|Sorgen|achtet(?! auf)|nimmt\b.*\bmit)\b'
        accept: Wer kümmert sich um deine Katze, wenn du verreist?
        reject: Wer macht sich Sorgen um deine Katze, wenn du verreist?
      - id: verbmwe-003
        source: The other children made fun of his hat.
        positive: '\b(lustig|(ver)?spott\w*|(ge|aus|ausge|ver)?lacht\w*|(ge)?hänselt\w*|verhöhnt\w*|Witze|amüsiert\w*|(einen|ihren) Spaß (aus|mit)|Späße|zogen\b.*\bauf|aufgezogen|Kakao|veräppelt\w*|witzelten|lästerten|Lächerliche|mokierten)\b'
        negative: '\b((?<!(einen|ihren) )Spaß|Freude)\b'
        accept: Die anderen Kinder machten sich über seinen Hut lustig.
        reject: Die anderen Kinder hatten Spaß an seinem Hut.
      - id: verbmwe-004
        source: I have changed my mind about the trip.
        positive: '\b((Meinung|Ansicht)\b.*(änder|wechsel|revidier)\w*|änder\w* .*(Meinung|Ansicht)|anderer (Meinung|Ansicht)|umentschieden|umgedacht|anders|umgestimmt|umdisponiert|Sinneswandel|Besseren|umbesonnen)\b'
        negative: '\b(Geist|Verstand|Kopf|Gedanken|Sinn|Gemüt)\b'
        accept: Ich habe meine Meinung über die Reise geändert.
        reject: Ich habe meine Gedanken über die Reise geändert.
      - id: verbmwe-005
        source: We need to get rid of this old sofa.
        positive: '\b(los[- ]?(zu)?werden|entsorgen|trennen|weg\w*|los(kriegen|bekommen)|ausrangieren|rauswerfen|raus\w*|Sperrmüll|abstoßen|ausmustern|verschwinden|fort\w*)\b'
        negative: '\b((?<!los |weg )(bekommen|kriegen)|frei werden|reparieren|holen|(?<!uns von .*)befreien|reiten)\b'
        accept: Wir müssen dieses alte Sofa loswerden.
        reject: Wir müssen dieses alte Sofa befreien.
      - id: verbmwe-006
        source: They fell in love on a train.
        positive: '\b(verlieb\w*|lieben gelernt|gefunkt|funkte|verguckt\w*|lieben(?= ?(gelernt|\.))|ihre Liebe)\b'
        negative: '\b(in (die |der )?Liebe|fielen|liebten sich)\b'
        accept: Sie verliebten sich in einem Zug.
        reject: Sie liebten sich in einem Zug.
      - id: verbmwe-007
        source: Please keep in mind that the shops close early.
        positive: '\b((be)?denk\w*|beacht\w*|vergiss|vergess\w+|Hinterkopf|berücksichtig\w*|Auge|Kopf|Acht|merk\w*|Gedächtnis)\b'
        negative: '\b(Geist|Verstand|Meinung|Sinn)\b'
        accept: Bitte denk daran, dass die Geschäfte früh schließen.
        reject: Bitte halte im Sinn, dass die Geschäfte früh schließen.
      - id: verbmwe-008
        source: He takes his wife's help for granted.
        positive: '\b(selbstverständlich\w*|gegeben|nicht zu schätzen)\b'
        negative: '\b(gewährt|bewilligt|garantiert|genehmigt|dankbar|dankend|Anspruch|umsonst)\b'
        accept: Er hält die Hilfe seiner Frau für selbstverständlich.
        reject: Er hält die Hilfe seiner Frau für garantiert.
      - id: verbmwe-009
        source: Make up your mind before the waiter comes.
        positive: '\b(entscheid\w*|entschließ\w*|überleg\w*|Entscheidung|Wahl|schlüssig|wähl\w*|such\w*)\b'
        negative: '\b(Geist|Verstand|schmink\w*|Gedanken|beruhig\w*|Meinung|Kopf)\b'
        accept: Entscheide dich, bevor der Kellner kommt.
        reject: Ändere deine Meinung, bevor der Kellner kommt.
      - id: verbmwe-010
        source: The curtains caught fire during the night.
        positive: '\b((fingen|fing)\b.*\bFeuer|Feuer gefangen|in (Brand|Flammen)|entzündet\w*|brennen|Feuer (fingen|fangen)|brannten)\b'
        negative: '\b((erwischt|ergriff|holt)\w*|das Feuer|nahmen|hielten|fassten)\b'
        accept: Die Vorhänge fingen in der Nacht Feuer.
        reject: Die Vorhänge hielten in der Nacht das Feuer auf.
      - id: verbmwe-011
        source: Two hundred runners took part in the race.
        positive: '\b(nahmen\b.*\b(?<!einen |ein )teil|teilgenommen|beteiligt\w*|mitgemacht|(machten|liefen)\b.*\bmit|mitgelaufen|am Start|an den Start|starteten|gestartet|traten\b.*\ban|angetreten|dabei|Teilnehmer\w*|bestritten|Partie|mit(?=\.))\b'
        negative: '\b((einen|ein) Teil|Teil (in|im)|Anteil|teilten|Rolle|Partei)\b'
        accept: Zweihundert Läufer nahmen am Rennen teil.
        reject: Zweihundert Läufer nahmen Anteil am Rennen.
      - id: verbmwe-012
        source: She gave birth to a healthy boy.
        positive: '\b(zur Welt|auf die Welt|gebar|geboren|entbunden|bekommen|bekam|Leben geschenkt|schenkte\b.*\bLeben|Mutter eines|entband|Licht der Welt|Mutter geworden)\b'
        negative: '\b(gab\b.*\bGeburt|Geburt\b.*\bgegeben|Geburtstag|gab|zeugte)\b'
        accept: Sie brachte einen gesunden Jungen zur Welt.
        reject: Sie gab einem gesunden Jungen die Geburt.
      - id: verbmwe-013
        source: The coach lost his temper after the second goal.
        positive: '\b(Beherrschung|Fassung|Nerven|Geduld|wütend|Wut\w*|(aus)?(ge)?(rastet|flippt)\w*|Haut|Kragen|Contenance|platzte|geplatzt|Decke|Sicherung\w*|explodiert\w*|tobte|Rage|außer sich|Kontrolle)\b'
        negative: '\b(Temperament|Temperatur|Laune|Mut|Lust|Stimmung|Hoffnung)\b'
        accept: Der Trainer verlor nach dem zweiten Tor die Beherrschung.
        reject: Der Trainer verlor nach dem zweiten Tor sein Temperament.
      - id: verbmwe-014
        source: You should take advantage of the good weather.
        positive: '\b((aus|be)?n[uü]tzen|profitieren|zunutze|auskosten|genießen|(aus)?nutze?|wahrnehmen|Beste|entgehen|ausnützen)\b'
        negative: '\b(Vorteil\b.*\bnehmen|Vorteil (nehmen|geben)|bevorzugen|Vorsprung)\b'
        accept: Du solltest das gute Wetter ausnutzen.
        reject: Du solltest Vorteil vom guten Wetter nehmen.
      - id: verbmwe-015
        source: Let's keep in touch after the course.
        positive: '\b(Kontakt|Verbindung|Augen|voneinander hören|Fühlung)\b'
        negative: '\b(Berührung|berühren|Griff|anfassen|Reichweite|(?<!\bnicht\b.*)(abbrechen|beenden|meiden|verlieren))\b'
        accept: Lass uns nach dem Kurs in Kontakt bleiben.
        reject: Lass uns nach dem Kurs in Berührung bleiben.
      - id: verbmwe-016
        source: We took turns driving through the night.
        positive: '\b(\w*wechsel\w*|lösten\b.*\bab|abgelöst|reihum|im Wechsel|mal\b.*\bmal)\b'
        negative: '\b(Kurven|Wendungen|Drehungen|Runden|Umwege?|Abzweigungen|bogen|wendeten|drehten)\b'
        accept: Wir fuhren abwechselnd durch die Nacht.
        reject: Wir fuhren in Kurven durch die Nacht.
      - id: verbmwe-017
        source: The plan does not take the costs into account.
        positive: '\b((un)?berücksichtig\w*|(ein)?bezieh\w*|Betracht|(?<!nimmt .*)Rechnung|außer Acht|beachtet|(ein)?kalkulier\w*|außen vor|ignoriert|eingerechnet|einberechnet|ausgeklammert|klammert|blendet|vernachlässigt|einbezogen|Rücksicht)\b'
        negative: '\b(Konto|bucht|verbucht|übernimmt|deckt)\b'
        accept: Der Plan berücksichtigt die Kosten nicht.
        reject: Der Plan verbucht die Kosten nicht auf dem Konto.
      - id: verbmwe-018
        source: Make sure that the door is locked.
        positive: '\b(sicher(stellen|gehen)|(stell|geh)\w*\b.*\bsicher|vergewisser\w*|acht\w*|sorg\w*|(über)?prüf\w*|versicher\w*|kontrollier\w*|(sieh|seht|sehen Sie|schau\w*) (\w+ )?(zu|nach)|überzeug\w*|unbedingt|denk\w*)\b'
        negative: '\b(mach\w* (Sie )?(es )?sicher|sichere|sei sicher)\b'
        accept: Stell sicher, dass die Tür abgeschlossen ist.
        reject: Mach sicher, dass die Tür abgeschlossen ist.
      - id: verbmwe-019
        source: The prince paid a visit to the hospital.
        positive: '\b(besuchte?|stattete|abgestattet|zu Besuch|zu Gast|beehrte|machte\b.*\bBesuch|Visite|Aufwartung)\b'
        negative: '\b((be|ge)?zahlt\w*|finanzierte|spendierte)\b'
        accept: Der Prinz stattete dem Krankenhaus einen Besuch ab.
        reject: Der Prinz zahlte dem Krankenhaus einen Besuch.
      - id: verbmwe-020
        source: Many families struggle to make ends meet.
        positive: '\b(Runden|aus(zu)?kommen|Lebensunterhalt|Wasser|durch(zu)?kommen|zurecht\w*|durchzuschlagen|überleben|Auskommen|finanziell|Geld|Monatsende|Ende des Monats|reicht|klarzukommen|hinzukommen|Knapp\w*|Rechnungen|Not)\b'
        negative: '\b(Enden|Ende zu|Ziele|treffen)\b'
        accept: Viele Familien haben Mühe, über die Runden zu kommen.
        reject: Viele Familien haben Mühe, ein Ende zu finden.
