pair: en-de
category: MWE
ignore_case: true
define:
  nehmen: '\w*nehm\w*|\w*nimm\w*|\w*nahm\w*|\w*nommen'
  machen: 'mach\w*|gemacht'
  geben: 'geb\w*|gib\w*|gab\w*|gegeben'
  halten: 'halt\w*|hält\w*|hielt\w*|gehalten'
phenomena:
  - name: Collocation
    description: Words that habitually go together need the usual German partner word, not the literal one.
    items:
      - id: colloc-001
        source: We have to make a decision by Monday.
        positive: '\b(treffen|fällen|entscheiden|getroffen|fassen|zu einer Entscheidung|fallen|gefallen|gefällt|entschieden|entschließen)\b'
        negative: '\b{{machen}}\b'
        accept: Wir müssen bis Montag eine Entscheidung treffen.
        reject: Wir müssen bis Montag eine Entscheidung machen.
      - id: colloc-002
        source: Could you take a photo of us?
        positive: '\b(machen|schießen|aufnehmen|fotografieren|knipsen)\b'
        negative: '\bnehmen\b'
        accept: Könnten Sie ein Foto von uns machen?
        reject: Könnten Sie ein Foto von uns nehmen?
      - id: colloc-003
        source: The mayor gave a speech at the opening.
        positive: '\b({{halten}}|sprach)\b'
        negative: '\b({{geben}}|{{machen}})\b'
        accept: Der Bürgermeister hielt bei der Eröffnung eine Rede.
        reject: Der Bürgermeister gab bei der Eröffnung eine Rede.
      - id: colloc-004
        source: Heavy rain flooded the cellar overnight.
        positive: '\b(stark\w*|heftig\w*|kräftig\w*|sintflut\w*|Platzregen|schwere Regenf\w*|Wolkenbruch)\b'
        negative: '\b(gewichtig\w*|schwergewichtig\w*|dicker)\b'
        accept: Starker Regen überflutete über Nacht den Keller.
        reject: Gewichtiger Regen überflutete über Nacht den Keller.
      - id: colloc-005
        source: Brush your teeth before you go to bed.
        positive: '\b\w*putz\w*\b'
        negative: '\b(bürst\w*|pinsel\w*)\b'
        accept: Putz dir die Zähne, bevor du ins Bett gehst.
        reject: Bürste dir die Zähne, bevor du ins Bett gehst.
      - id: colloc-006
        source: Please pay attention to the road signs.
        positive: '\b((be)?acht\w*|aufmerksam|pass\w*\b.*\bauf|schenk\w*|Beachtung)\b'
        negative: '\b(be)?zahl\w*\b'
        accept: Bitte achten Sie auf die Verkehrsschilder.
        reject: Bitte zahlen Sie Aufmerksamkeit auf die Verkehrsschilder.
      - id: colloc-007
        source: The children set the table for dinner.
        positive: '\b(deck\w*|(ein)?gedeckt)\b'
        negative: '\b(setz\w*|gesetzt|stell\w*|gestellt|leg(t)?en)\b'
        accept: Die Kinder deckten den Tisch für das Abendessen.
        reject: Die Kinder setzten den Tisch für das Abendessen.
      - id: colloc-008
        source: I caught a cold at the weekend.
        positive: '\b(erkältet\w*|geholt|holte|eingefangen|zugezogen|bekommen|bekam|(fing|zog) mir|verkühlt|mir\b.*\bgefangen)\b'
        negative: '\b((?<!\bmir\b.*)gefangen|fing eine)\b'
        accept: Ich habe mir am Wochenende eine Erkältung geholt.
        reject: Ich habe am Wochenende eine Erkältung gefangen.
      - id: colloc-009
        source: My grandfather was a heavy smoker.
        positive: '\b(stark\w*|Kettenraucher|viel)\b'
        negative: '\bschwer\w*\b'
        accept: Mein Großvater war ein starker Raucher.
        reject: Mein Großvater war ein schwerer Raucher.
      - id: colloc-010
        source: She asked a difficult question at the end.
        positive: '\b(stellte|gestellt|(fragte|gefragt)\b.*\bSchwieriges|Schwieriges gefragt)\b'
        negative: '\b(fragte\b.*\bFrage|Frage\b.*\bgefragt)\b'
        accept: Sie stellte am Ende eine schwierige Frage.
        reject: Sie fragte am Ende eine schwierige Frage.
      - id: colloc-011
        source: He quickly made friends at his new school.
        positive: '\b(fand|gefunden|schloss|geschlossen|freundete|angefreundet|gewann|gewonnen|(ge)?knüpft\w*|lernte\b.*\bkennen|kennengelernt)\b'
        negative: '\b({{machen}}\b.*\bFreunde|Freunde\b.*\bgemacht)\b'
        accept: Er fand an seiner neuen Schule schnell Freunde.
        reject: Er machte an seiner neuen Schule schnell Freunde.
      - id: colloc-012
        source: Let's take a walk after lunch.
        positive: '\b(machen|spazieren|unternehmen|Runde|(Stück|bisschen|Schritte) (gehen|laufen))\b'
        negative: '\bnehmen\b'
        accept: Lass uns nach dem Mittagessen einen Spaziergang machen.
        reject: Lass uns nach dem Mittagessen einen Spaziergang nehmen.
      - id: colloc-013
        source: She has kept a diary for ten years.
        positive: '\b(führ\w*|geführt|schreib\w*|geschrieben)\b'
        negative: '\b({{halten}}|behalten|behält)\b'
        accept: Sie führt seit zehn Jahren ein Tagebuch.
        reject: Sie hält seit zehn Jahren ein Tagebuch.
      - id: colloc-014
        source: We could not meet the deadline.
        positive: '\b((ein)?(ge|zu)?halten|schaffen|(frist|termin)gerecht|rechtzeitig|wahren|geschafft|schafften|hielten\b.*\bein)\b'
        negative: '\b(treffen|begegnen)\b'
        accept: Wir konnten die Frist nicht einhalten.
        reject: Wir konnten die Frist nicht treffen.
      - id: colloc-015
        source: The new road will save us a lot of time.
        positive: '\b(er|ein)?spar\w*\b'
        negative: '\b(rette\w*|speicher\w*)\b'
        accept: Die neue Straße wird uns viel Zeit sparen.
        reject: Die neue Straße wird uns viel Zeit retten.
      - id: colloc-016
        source: Can you do me a small favour?
        positive: '\b(tun|tust|erweisen|bitten|tätest|täten|erweist)\b'
        negative: '\b(machen|machst)\b'
        accept: Kannst du mir einen kleinen Gefallen tun?
        reject: Kannst du mir einen kleinen Gefallen machen?
      - id: colloc-017
        source: The baby was fast asleep in the car.
        positive: '\b(fest|tief\w*)\b'
        negative: '\bschnell\b'
        accept: Das Baby schlief fest im Auto.
        reject: Das Baby schlief schnell im Auto.
      - id: colloc-018
        source: They threw a big party for her birthday.
        positive: '\b((ge)?schmissen|gaben|gegeben|veranstalte\w*|(ge)?feiert\w*|organisiert\w*|richteten|ausgerichtet|{{machen}})\b'
        negative: '\b(warfen|geworfen)\b'
        accept: Sie gaben eine große Party zu ihrem Geburtstag.
        reject: Sie warfen eine große Party zu ihrem Geburtstag.
      - id: colloc-019
        source: He is taking his final exam tomorrow.
        positive: '\b(schreibt|schreiben|legt\b.*\bab|ablegen|macht|machen|hat|absolvier\w*|tritt\b.*\ban|nimmt\b.*\bteil|teilnehmen)\b'
        negative: '\b(nimmt|nehmen)\b(?!.*\bteil\b)'
        accept: Er schreibt morgen seine Abschlussprüfung.
        reject: Er nimmt morgen seine Abschlussprüfung.
      - id: colloc-020
        source: Our team had a narrow victory on Sunday.
        positive: '\b(knapp\w*|hauchdünn\w*)\b'
        negative: '\b(schmal\w*|eng(e[nr]?)?)\b'
        accept: Unsere Mannschaft errang am Sonntag einen knappen Sieg.
        reject: Unsere Mannschaft errang am Sonntag einen schmalen Sieg.
  - name: Idiom
    description: A figurative fixed expression must be translated by its meaning, not word for word.
    items:
      - id: idiom-001
        source: Take an umbrella, it's raining cats and dogs.
        positive: '\b(Strömen|schüttet|gießt|Eimern|Kübeln|Bindfäden|stark|heftig|pladdert|prasselt|Sauwetter|wolkenbruchartig)\b'
        negative: '\b(Katzen|Hunde)\b'
        accept: Nimm einen Schirm mit, es regnet in Strömen.
        reject: Nimm einen Schirm mit, es regnet Katzen und Hunde.
      - id: idiom-002
        source: The driving test was a piece of cake.
        positive: '\b(Kinderspiel|\w*leicht|\w*einfach|Klacks|Spaziergang|kein Problem|Kleinigkeit|mit links|Pappenstiel|Selbstläufer)\b'
        negative: '\b(\w*kuchen\w*|Torte)\b'
        accept: Die Fahrprüfung war ein Kinderspiel.
        reject: Die Fahrprüfung war ein Stück Kuchen.
      - id: idiom-003
        source: Relax, I'm only pulling your leg.
        positive: '\b(auf den Arm|Spaß|Scherz\w*|veräppel\w*|veräpple|verarsch\w*|Schippe|Witz\w*|(zieh\w*|necke) dich|veralber\w*|Kakao)\b'
        negative: '\bBeine?s?\b'
        accept: Entspann dich, ich nehme dich nur auf den Arm.
        reject: Entspann dich, ich ziehe nur an deinem Bein.
      - id: idiom-004
        source: That new car cost him an arm and a leg.
        positive: '\b(Vermögen|Stange Geld|Heidengeld|\w*teuer|Unsumme\w*|(viel|Menge|Haufen) Geld|Kleingeld|Tasche)\b'
        negative: '\bArm und (ein )?Bein\b'
        accept: Das neue Auto hat ihn ein Vermögen gekostet.
        reject: Das neue Auto hat ihn einen Arm und ein Bein gekostet.
      - id: idiom-005
        source: The old pirate finally kicked the bucket.
        positive: '\b(Löffel|Gras|(ge|ver)storben|starb|abgekratzt|kratzte|Zeitliche|Jordan|krepiert\w*|abgenippelt|hops\w*)\b'
        negative: '\b(Eimer|Kübel)\b'
        accept: Der alte Pirat hat schließlich den Löffel abgegeben.
        reject: Der alte Pirat hat schließlich den Eimer getreten.
      - id: idiom-006
        source: I'm feeling a bit under the weather today.
        positive: '\b(angeschlagen|unwohl|nicht (\w+ ){0,4}(gut|wohl|fit|besonders|Höhe|Damm)|kränklich|krank|kränkle|schlapp|mies|unpässlich|mau|elend|nicht auf dem Posten)\b'
        negative: '\bWetter\b'
        accept: Ich fühle mich heute etwas angeschlagen.
        reject: Ich fühle mich heute etwas unter dem Wetter.
      - id: idiom-007
        source: Who spilled the beans about the surprise party?
        positive: '\b(verraten|(aus|ver)(ge)?pla(uder|pper)\w*|verriet|plauderte|Katze aus dem Sack|ausgequatscht|(ge)?plaudert|ausposaunt|gepetzt|dichtgehalten)\b'
        negative: '\bBohnen\b'
        accept: Wer hat das Geheimnis über die Überraschungsparty verraten?
        reject: Wer hat die Bohnen über die Überraschungsparty verschüttet?
      - id: idiom-008
        source: We only go to the cinema once in a blue moon.
        positive: '\b(selten|Jubeljahre?|heiligen? Zeit\w*|Schaltjahre?|kaum|fast nie|so gut wie nie)\b'
        negative: '\bMond\w*\b'
        accept: Wir gehen nur alle Jubeljahre ins Kino.
        reject: Wir gehen nur einmal im blauen Mond ins Kino.
      - id: idiom-009
        source: Stop beating around the bush and tell me.
        positive: '\b(Brei|(drum|darum)[- ]?herum\w*|herumzureden|Punkt|Sache|Umschweife|\w*drucks\w*|(he)?rum(zu)?(eier|red|lavier)\w*)\b'
        negative: '\b(Busch\w*|Gebüsch)\b'
        accept: Hör auf, um den heißen Brei herumzureden, und sag es mir.
        reject: Hör auf, um den Busch zu schlagen, und sag es mir.
      - id: idiom-010
        source: That way we can kill two birds with one stone.
        positive: '\bzwei Fliegen\b'
        negative: '\b(Vögel|Stein)\b'
        accept: So können wir zwei Fliegen mit einer Klappe schlagen.
        reject: So können wir zwei Vögel mit einem Stein töten.
      - id: idiom-011
        source: Opera is not really my cup of tea.
        positive: '\b(mein\w* (Ding|Fall|Geschmack|Sache|Welt)|meins|das Meine|nichts für mich|lieg\w* mir|mag|anfangen|abgewinnen|\w*fan|steh\w*\b.*\bauf|Kragenweite)\b'
        negative: '\b(Tasse|Tee)\b'
        accept: Oper ist nicht wirklich mein Fall.
        reject: Oper ist nicht wirklich meine Tasse Tee.
      - id: idiom-012
        source: Break a leg at the premiere tonight!
        positive: '\b(Hals-? und Beinbruch|toi|viel (Glück|Erfolg)|Daumen|alles Gute|gutes Gelingen)\b'
        negative: '\b(brich|brech\w*)\b.*\bBein\b'
        accept: Hals- und Beinbruch bei der Premiere heute Abend!
        reject: Brich dir ein Bein bei der Premiere heute Abend!
      - id: idiom-013
        source: I'm exhausted, so I'm going to hit the sack.
        positive: '\b(Bett|schlafen|aufs Ohr|Falle|Federn|hinlegen|Koje|Kiste|(hau|leg)\w* (ich )?mich)\b'
        negative: '\bSack\b'
        accept: Ich bin erschöpft, also werde ich ins Bett gehen.
        reject: Ich bin erschöpft, also werde ich den Sack schlagen.
      - id: idiom-014
        source: If you suspect me, you're barking up the wrong tree.
        positive: '\b(Holzweg|falschen? (Adresse|Fährte|Spur|Dampfer|Weg)|irr(st|en|t)|(lieg|täusch)\w*|(den|dem|beim) Falschen(?! Baum))\b'
        negative: '\b(Baum|bell\w*)\b'
        accept: Wenn du mich verdächtigst, bist du auf dem Holzweg.
        reject: Wenn du mich verdächtigst, bellst du den falschen Baum an.
      - id: idiom-015
        source: It's late, so let's call it a day.
        positive: '\b(Schluss|Feierabend|aufhören|hören\b.*\bauf|(gut|genug) sein|belassen|beenden|reicht|genug für heute)\b'
        negative: '\bnennen\b'
        accept: Es ist spät, also lass uns Feierabend machen.
        reject: Es ist spät, also lass uns es einen Tag nennen.
      - id: idiom-016
        source: She was over the moon about her new job.
        positive: '\b(\w*glücklich|Häuschen|begeistert|(ge)?freut\w*|Freude|siebten Himmel|Wolke (sieben|7)|\w*erfreut|selig|hin und weg|Luftsprünge)\b'
        negative: '\bMond\b'
        accept: Sie war überglücklich wegen ihrer neuen Stelle.
        reject: Sie war über dem Mond wegen ihrer neuen Stelle.
      - id: idiom-017
        source: You are making a mountain out of a molehill.
        positive: '\b(Mücke|übertreib\w*|bausch\w*|Drama|dramatisier\w*)\b'
        negative: '\b(Maulwurf\w*|Berg)\b'
        accept: Du machst aus einer Mücke einen Elefanten.
        reject: Du machst aus einem Maulwurfshügel einen Berg.
      - id: idiom-018
        source: My brother and I rarely see eye to eye on politics.
        positive: '\b(einig|Meinung|überein\w*|Ansicht\w*|Nenner|Wellenlänge|einer Linie|uneins|uneinig)\b'
        negative: '\b(Augen?|Augenhöhe)\b'
        accept: Mein Bruder und ich sind in der Politik selten einer Meinung.
        reject: Mein Bruder und ich sehen in der Politik selten Auge zu Auge.
      - id: idiom-019
        source: Take his promises with a grain of salt.
        positive: '\b(Vorsicht\w*|Vorbehalt\w*|skep\w*|nicht (\w+ ){0,3}(ernst|wörtlich|Münze)|kritisch|nicht (zu |allzu )?viel)\b'
        negative: '\bSalz\w*\b'
        accept: Nimm seine Versprechen nicht zu ernst.
        reject: Nimm seine Versprechen mit einem Körnchen Salz.
      - id: idiom-020
        source: Keep your fingers crossed for my interview tomorrow.
        positive: '\b(Daumen|Glück)\b'
        negative: '\bFinger\w*\b'
        accept: Drück mir die Daumen für mein Vorstellungsgespräch morgen.
        reject: Halte deine Finger gekreuzt für mein Vorstellungsgespräch morgen.
  - name: Prepositional MWE
    description: A fixed phrase built on a preposition has a German equivalent that is not word for word.
    items:
      - id: prepmwe-001
        source: By the way, your sister called this morning.
        positive: '\b(übrigens|nebenbei|apropos|im Übrigen|ach ja)\b'
        negative: '\bWege?\b'
        accept: Übrigens, deine Schwester hat heute Morgen angerufen.
        reject: Bei dem Weg, deine Schwester hat heute Morgen angerufen.
      - id: prepmwe-002
        source: She knows the whole poem by heart.
        positive: '\b(auswendig|aus dem (Kopf|Gedächtnis))\b'
        negative: '\bHerz\w*\b'
        accept: Sie kennt das ganze Gedicht auswendig.
        reject: Sie kennt das ganze Gedicht mit dem Herzen.
      - id: prepmwe-003
        source: He broke the window on purpose.
        positive: '\b(Absicht\w*|vorsätzlich|mutwillig|bewusst|extra)\b'
        negative: '\bZweck\w*\b'
        accept: Er hat das Fenster absichtlich zerbrochen.
        reject: Er hat das Fenster auf Zweck zerbrochen.
      - id: prepmwe-004
        source: In spite of the rain, we went hiking.
        positive: '\b(trotz|obwohl|ungeachtet|obgleich)\b'
        negative: '\b((in|im) (Trotz|Bosheit)|wegen)\b'
        accept: Trotz des Regens gingen wir wandern.
        reject: In Bosheit des Regens gingen wir wandern.
      - id: prepmwe-005
        source: I am writing on behalf of my mother.
        positive: '\b(im (Namen|Auftrag)|für meine|stellvertretend|Vertretung|anstelle)\b'
        negative: '\b((auf|an) (dem |den )?(Namen|Behalf)|Hälfte|über meine)\b'
        accept: Ich schreibe im Namen meiner Mutter.
        reject: Ich schreibe auf dem Namen meiner Mutter.
      - id: prepmwe-006
        source: For the time being, we are staying with friends.
        positive: '\b(vorerst|vorläufig|vorübergehend|Moment\w*|zurzeit|zur Zeit|derzeit|fürs Erste|einstweilen|bis auf Weiteres|zunächst|erst[- ]?(ein)?mal|aktuell)\b'
        negative: '\bfür die Zeit\b'
        accept: Vorerst wohnen wir bei Freunden.
        reject: Für die Zeit wohnen wir bei Freunden.
      - id: prepmwe-007
        source: The lift is out of order again.
        positive: '\b(außer Betrieb|defekt|kaputt|funktioniert\b.*\bnicht|ausgefallen|geht\b.*\bnicht|streikt|gestört)\b'
        negative: '\b(außer|aus der|außerhalb der) (Ordnung|Reihe\w*|Bestellung)\b'
        accept: Der Aufzug ist wieder außer Betrieb.
        reject: Der Aufzug ist wieder außer Ordnung.
      - id: prepmwe-008
        source: In the long run, renting is more expensive.
        positive: '\b(langfristig|längerfristig|Dauer|lange Sicht)\b'
        negative: '\b(Lauf\w*|Rennen)\b'
        accept: Auf lange Sicht ist Mieten teurer.
        reject: Im langen Lauf ist Mieten teurer.
      - id: prepmwe-009
        source: We met by chance at the airport.
        positive: '\b(zufällig\w*|Zufall)\b'
        negative: '\b(Chance|Gelegenheit)\b'
        accept: Wir trafen uns zufällig am Flughafen.
        reject: Wir trafen uns durch Chance am Flughafen.
      - id: prepmwe-010
        source: Who is in charge of this department?
        positive: '\b(leite\w*|verantwort\w*|zuständig|Leitung|Sagen|führt|Chef\w*|untersteht)\b'
        negative: '\b(Ladung|Gebühr|Anklage)\b'
        accept: Wer ist für diese Abteilung verantwortlich?
        reject: Wer ist in Ladung dieser Abteilung?
      - id: prepmwe-011
        source: The train arrived on time for once.
        positive: '\b(pünktlich|rechtzeitig|\w*planmäßig|(keine|ohne) Verspätung|nicht (zu spät|verspätet))\b'
        negative: '\b(auf|an) (der )?Zeit\b'
        accept: Der Zug kam ausnahmsweise pünktlich an.
        reject: Der Zug kam ausnahmsweise auf Zeit an.
      - id: prepmwe-012
        source: Out of the blue, he asked her to marry him.
        positive: '\b(heiter\w* Himmel|plötzlich|unerwartet|aus dem Nichts|überraschend|unvermittelt|Vorwarnung)\b'
        negative: '\bBlau\w*\b'
        accept: Aus heiterem Himmel machte er ihr einen Heiratsantrag.
        reject: Aus dem Blau machte er ihr einen Heiratsantrag.
      - id: prepmwe-013
        source: She has left the country for good.
        positive: '\b(für immer|endgültig|dauerhaft|auf Dauer|für alle Zeit\w*)\b'
        negative: '\b(für|fürs|zum) (das )?Gut\w*\b'
        accept: Sie hat das Land für immer verlassen.
        reject: Sie hat das Land für gut verlassen.
      - id: prepmwe-014
        source: At first I didn't like the city.
        positive: '\b(zuerst|zunächst|anfangs|Anfang|anfänglich|Beginn|erst)\b'
        negative: '\b(am|beim|an) erste[nr]\b'
        accept: Anfangs mochte ich die Stadt nicht.
        reject: Am ersten mochte ich die Stadt nicht.
      - id: prepmwe-015
        source: Thousands of jobs are at stake.
        positive: '\b(auf dem Spiel|Gefahr|gefährdet|bedroht|geht (es )?um|Kippe)\b'
        negative: '\b(Pfahl|Einsatz|Scheiterhaufen)\b'
        accept: Tausende Arbeitsplätze stehen auf dem Spiel.
        reject: Tausende Arbeitsplätze stehen am Pfahl.
      - id: prepmwe-016
        source: By and large, the plan has worked.
        positive: '\b(Großen und Ganzen|insgesamt|weitgehend|weitestgehend|alles in allem|Wesentlichen|größtenteils|Allgemeinen|im Grunde)\b'
        negative: '\b(bei|durch|von) und groß\b'
        accept: Im Großen und Ganzen hat der Plan funktioniert.
        reject: Bei und groß hat der Plan funktioniert.
      - id: prepmwe-017
        source: Please pay for the tickets in advance.
        positive: '\b(Voraus|vorab|vorher|Vorkasse|Vorfeld|Vorhinein)\b'
        negative: '\b(Fortschritt|Vormarsch)\b'
        accept: Bitte bezahlen Sie die Karten im Voraus.
        reject: Bitte bezahlen Sie die Karten im Fortschritt.
      - id: prepmwe-018
        source: The company is on the verge of bankruptcy.
        positive: '\b((kurz|unmittelbar|steht) vor|am Rande?|droht|Schwelle|nahe)\b'
        negative: '\b(auf dem (Rand|Seitenstreifen)|Bankett)\b'
        accept: Die Firma steht kurz vor dem Bankrott.
        reject: Die Firma steht auf dem Seitenstreifen des Bankrotts.
      - id: prepmwe-019
        source: The barn was on fire when we arrived.
        positive: '\b(brannte|gebrannt|in (Flammen|Brand))\b'
        negative: '\b(auf|am|an) (dem )?Feuer\b'
        accept: Die Scheune brannte, als wir ankamen.
        reject: Die Scheune war auf Feuer, als wir ankamen.
      - id: prepmwe-020
        source: According to the forecast, it will snow tomorrow.
        positive: '\b(laut|zufolge|nach|gemäß|sagt)\b'
        negative: '\b(entsprechend zu|übereinstimmend|zu der)\b'
        accept: Laut der Vorhersage wird es morgen schneien.
        reject: Übereinstimmend zu der Vorhersage wird es morgen schneien.
  - name: Verbal MWE
    description: A verb and a noun or other fixed part form one predicate, which cannot be translated word for word.
    items:
      - id: verbmwe-001
        source: The wedding will take place in June.
        positive: '\b(statt(finden)?|gefeiert|abgehalten|ist im Juni)\b'
        negative: '\b(Platz|Ort)\b'
        accept: Die Hochzeit wird im Juni stattfinden.
        reject: Die Hochzeit wird im Juni Platz nehmen.
      - id: verbmwe-002
        source: Who takes care of your cat when you travel?
        positive: '\b(kümmer\w*|(ver)?sorgt|passt\b.*\bauf|betreut|hütet|(sieht|schaut)\b.*\bnach)\b'
        negative: '\bnimmt\b.*\b(Sorge|Pflege|Vorsicht)\b'
        accept: Wer kümmert sich um deine Katze, wenn du verreist?
        reject: Wer nimmt Sorge von deiner Katze, wenn du verreist?
      - id: verbmwe-003
        source: The other children made fun of his hat.
        positive: '\b(lustig|(ver)?spott\w*|(ge|aus|ausge|ver)?lacht\w*|(ge)?hänselt\w*|verhöhnt\w*|Witze|amüsiert\w*|(einen|ihren) Spaß (aus|mit)|Späße)\b'
        negative: '\b(?<!(einen|ihren) )Spaß\b'
        accept: Die anderen Kinder machten sich über seinen Hut lustig.
        reject: Die anderen Kinder machten Spaß von seinem Hut.
      - id: verbmwe-004
        source: I have changed my mind about the trip.
        positive: '\b(Meinung|anders überlegt|umentschieden|Ansicht|umgedacht|anders)\b'
        negative: '\b(Geist|Verstand|Kopf)\b'
        accept: Ich habe meine Meinung über die Reise geändert.
        reject: Ich habe meinen Verstand über die Reise geändert.
      - id: verbmwe-005
        source: We need to get rid of this old sofa.
        positive: '\b(los[- ]?(zu)?werden|entsorgen|trennen|weg\w*|los(kriegen|bekommen)|ausrangieren|rauswerfen)\b'
        negative: '\b(bekommen|kriegen|frei werden)\b'
        accept: Wir müssen dieses alte Sofa loswerden.
        reject: Wir müssen dieses alte Sofa frei bekommen.
      - id: verbmwe-006
        source: They fell in love on a train.
        positive: '\b(verlieb\w*|lieben gelernt)\b'
        negative: '\b(in (die |der )?Liebe|fielen)\b'
        accept: Sie verliebten sich in einem Zug.
        reject: Sie fielen in Liebe in einem Zug.
      - id: verbmwe-007
        source: Please keep in mind that the shops close early.
        positive: '\b((be)?denk\w*|beacht\w*|vergiss|vergess\w+|Hinterkopf|berücksichtig\w*)\b'
        negative: '\b(Geist|Verstand)\b'
        accept: Bitte denk daran, dass die Geschäfte früh schließen.
        reject: Bitte halte im Geist, dass die Geschäfte früh schließen.
      - id: verbmwe-008
        source: He takes his wife's help for granted.
        positive: '\bselbstverständlich\w*\b'
        negative: '\b(gewährt|bewilligt|garantiert|genehmigt)\b'
        accept: Er hält die Hilfe seiner Frau für selbstverständlich.
        reject: Er hält die Hilfe seiner Frau für gewährt.
      - id: verbmwe-009
        source: Make up your mind before the waiter comes.
        positive: '\b(entscheid\w*|entschließ\w*|überleg\w*)\b'
        negative: '\b(Geist|Verstand|schmink\w*)\b'
        accept: Entscheide dich, bevor der Kellner kommt.
        reject: Mach deinen Verstand auf, bevor der Kellner kommt.
      - id: verbmwe-010
        source: The curtains caught fire during the night.
        positive: '\b((fingen|fing)\b.*\bFeuer|Feuer gefangen|in (Brand|Flammen)|entzündet\w*|brennen)\b'
        negative: '\b((erwischt|ergriff|holt)\w*|das Feuer)\b'
        accept: Die Vorhänge fingen in der Nacht Feuer.
        reject: Die Vorhänge erwischten in der Nacht Feuer.
      - id: verbmwe-011
        source: Two hundred runners took part in the race.
        positive: '\b(nahmen\b.*\b(?<!einen |ein )teil|teilgenommen|beteiligt\w*|mitgemacht|(machten|liefen)\b.*\bmit|mitgelaufen|am Start|an den Start|starteten|gestartet|traten\b.*\ban|angetreten|dabei|Teilnehmer\w*)\b'
        negative: '\b((einen|ein) Teil|Teil (in|im))\b'
        accept: Zweihundert Läufer nahmen am Rennen teil.
        reject: Zweihundert Läufer nahmen einen Teil im Rennen.
      - id: verbmwe-012
        source: She gave birth to a healthy boy.
        positive: '\b(zur Welt|auf die Welt|gebar|geboren|entbunden|bekommen|bekam|Leben geschenkt|schenkte\b.*\bLeben|Mutter eines)\b'
        negative: '\b(gab\b.*\bGeburt|Geburt\b.*\bgegeben)\b'
        accept: Sie brachte einen gesunden Jungen zur Welt.
        reject: Sie gab einem gesunden Jungen Geburt.
      - id: verbmwe-013
        source: The coach lost his temper after the second goal.
        positive: '\b(Beherrschung|Fassung|Nerven|Geduld|wütend|Wut\w*|(aus)?(ge)?(rastet|flippt)\w*|Haut|Kragen|Contenance)\b'
        negative: '\b(Temperament|Temperatur|Laune)\b'
        accept: Der Trainer verlor nach dem zweiten Tor die Beherrschung.
        reject: Der Trainer verlor nach dem zweiten Tor sein Temperament.
      - id: verbmwe-014
        source: You should take advantage of the good weather.
        positive: '\b((aus|be)?n[uü]tzen|profitieren|zunutze|auskosten|genießen|(aus)?nutze?)\b'
        negative: '\bVorteil\b.*\bnehmen\b'
        accept: Du solltest das gute Wetter ausnutzen.
        reject: Du solltest Vorteil vom guten Wetter nehmen.
      - id: verbmwe-015
        source: Let's keep in touch after the course.
        positive: '\b(Kontakt|Verbindung)\b'
        negative: '\bBerührung\b'
        accept: Lass uns nach dem Kurs in Kontakt bleiben.
        reject: Lass uns nach dem Kurs in Berührung bleiben.
      - id: verbmwe-016
        source: We took turns driving through the night.
        positive: '\b(\w*wechsel\w*|lösten\b.*\bab|abgelöst)\b'
        negative: '\b(Kurven|Wendungen|Drehungen|Runden)\b'
        accept: Wir fuhren abwechselnd durch die Nacht.
        reject: Wir nahmen Kurven durch die Nacht.
      - id: verbmwe-017
        source: The plan does not take the costs into account.
        positive: '\b((un)?berücksichtig\w*|(ein)?bezieh\w*|Betracht|Rechnung|außer Acht|beachtet|(ein)?kalkulier\w*)\b'
        negative: '\bKonto\b'
        accept: Der Plan berücksichtigt die Kosten nicht.
        reject: Der Plan nimmt die Kosten nicht ins Konto.
      - id: verbmwe-018
        source: Make sure that the door is locked.
        positive: '\b(sicher(stellen|gehen)|(stell|geh)\w*\b.*\bsicher|vergewisser\w*|acht\w*|sorg\w*|(über)?prüf\w*|versicher\w*|kontrollier\w*)\b'
        negative: '\bmach\w* (Sie )?(es )?sicher\b'
        accept: Stell sicher, dass die Tür abgeschlossen ist.
        reject: Mach sicher, dass die Tür abgeschlossen ist.
      - id: verbmwe-019
        source: The prince paid a visit to the hospital.
        positive: '\b(besuchte?|stattete|abgestattet)\b'
        negative: '\b(be|ge)?zahlt\w*\b'
        accept: Der Prinz stattete dem Krankenhaus einen Besuch ab.
        reject: Der Prinz zahlte dem Krankenhaus einen Besuch.
      - id: verbmwe-020
        source: Many families struggle to make ends meet.
        positive: '\b(Runden|aus(zu)?kommen|Lebensunterhalt|Wasser|durch(zu)?kommen|zurecht\w*|durchzuschlagen|überleben|Auskommen|finanziell|Geld)\b'
        negative: '\bEnden\b'
        accept: Viele Familien haben Mühe, über die Runden zu kommen.
        reject: Viele Familien haben Mühe, die Enden zu treffen.
