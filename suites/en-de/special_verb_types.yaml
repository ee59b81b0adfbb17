pair: en-de
category: Special verb types
ignore_case: true
if_both: fail
define:
  few: '(?:\w+,? ){0,3}'
  end: '(?=\W*$)'
  # A space, with any small words that change nothing.
  _: ' (?:(?:denn|doch|ja|wohl|eigentlich|etwa|eben|einfach|wirklich|nun|jetzt|da|dort|gerade|damals|hier|tatsächlich|übrigens|mal|bitte|dann|also|leider|nämlich|stets|immer) ){0,2}'
  negated: '\b(nicht(?! (wahr|nur|bloß|schlecht|übel|selten|allzu|mehr als|einmal|mal|minder|weniger|anders|schwer|viel|lange|eher|umhin|zuletzt|ohne))|nie(mals)?(?! ohne)|kein(e[mns]?)?(?! (ander|Problem|Geringer|Mühe|Aufwand|Minute|Zweifel|Wunder)))\b'
  affirmed: '^(?!.*(\b(nicht|nie|kein|weder|nirgend|ohne|kaum|außer|anders|Gegensatz|Unterschied|erst|nur|schwer|schlecht|un(?!d\b|s|ter)\w+|verb[oi]et|verbot|untersag|statt)|wenig\b)).+'
phenomena:
  - name: Reflexive verb
    description: The verb is reflexive in only one of the two languages, so the pronoun must be added or dropped.
    items:
      - id: reflexive-001
        source: Hurry up, or we will miss the train.
        positive:
          - '\bbeeil\w* (dich|euch|Sie sich|wir uns)\b|\b(Beeilung|schnell|schneller|mach hin)\b'
          - '\b(spute\w*|Tempo|Gas|mach zu|Gänge)\b'
        negative:
          - '\b(beeile?|beeilt|beeilen Sie|eile?)( auf)?,'
          - '\bbeeil\w* (mich|sich),(?<!Sie sich,)'
        accept: Beeil dich, sonst verpassen wir den Zug.
        reject: Beeile, sonst verpassen wir den Zug.
      - id: reflexive-002
        source: I cannot remember his name.
        positive:
          - '\bmich\b.*\b(erinnern|entsinnen)\b|\berinnere{{_}}mich\b|\bmir\b.*\b(merken|ein|entfallen|einfallen)\b|\bweiß\b.*\bnicht{{_}}mehr\b|\bvergessen\b'
          - '\bkomme\b.*\bnicht\b.*\bauf\b'
        negative:
          - '^(?!.*\bmich\b).*\berinner\w+'
          - '\b(ihn|sich)\b.*\berinner\w+'
        accept: Ich kann mich nicht an seinen Namen erinnern.
        reject: Ich kann nicht an seinen Namen erinnern.
      - id: reflexive-003
        source: She apologized for the delay.
        positive:
          - '\bsich\b.*\bentschuldigt\b|\bentschuldigte{{_}}sich\b|\bum{{_}}(Entschuldigung|Verzeihung)\b'
          - '\bbedauerte\b'
          - '\bbat\b.*\bzu{{_}}entschuldigen\b'
        negative: '^(?!.*\bsich\b).*\bentschuldigte?\b'
        accept: Sie entschuldigte sich für die Verspätung.
        reject: Sie entschuldigte für die Verspätung.
      - id: reflexive-004
        source: The guests complained about the food.
        positive:
          - '\b(beschwerten|beklagten){{_}}sich\b|\bsich\b.*\b(beschwert|beklagt)\b|\b(klagten|meckerten|beanstandeten|bemängelten){{_}}(über|das)\b'
          - '\b(Beschwerden?|nörgelten|mäkelten|reklamierten|kritisierten|monierten|auszusetzen|geklagt|gemeckert)\b'
        negative: '^(?!.*\bsich\b).*\b(beschwert(en)?|beklagten über)\b'
        accept: Die Gäste beschwerten sich über das Essen.
        reject: Die Gäste beschwerten über das Essen.
      - id: reflexive-005
        source: We are looking forward to the concert.
        positive:
          - '\bfreuen{{_}}(wir )?uns\b|\b(Vorfreude|gespannt)\b'
          - '\b(kaum (er|ab)warten|fiebern|Freude)\b'
        negative:
          - '\bfreuen (auf|sich|schon)\b|\b(schauen|sehen|blicken) (vorwärts|nach vorne?)\b'
          - '\bfreuen (ihn|sie|euch|mich)\b'
        accept: Wir freuen uns auf das Konzert.
        reject: Wir freuen auf das Konzert.
      - id: reflexive-006
        source: He refused to pay the bill.
        positive:
          - '\bweigerte{{_}}sich\b|\bsich{{_}}geweigert\b|\blehnte\b.*\bab\b|\babgelehnt\b|\bverweigerte{{_}}die\b|\bwollte\b.*\bnicht\b'
          - '\bverweigert\w*|\bdachte\b.*\bnicht{{_}}daran\b'
        negative: '^(?!.*\bsich\b).*\b(weigerte|geweigert)\b'
        accept: Er weigerte sich, die Rechnung zu bezahlen.
        reject: Er weigerte, die Rechnung zu bezahlen.
      - id: reflexive-007
        source: The town has changed a lot.
        positive:
          - '\bsich\b.*\b(verändert|geändert|gewandelt)\b(?<!selbst.*)|\b(veränderte|änderte){{_}}sich\b|\banders{{_}}geworden\b'
          - '\b(Wandel|wiederzuerkennen|Veränderung\w*|sich viel getan)\b'
        negative: '^(?!.*\bsich\b).*\b(verändert|geändert|gewechselt)\b|\bsich selbst\b'
        accept: Die Stadt hat sich sehr verändert.
        reject: Die Stadt hat viel verändert.
      - id: reflexive-008
        source: Please sit down on the sofa.
        positive:
          - '\bsetz\w* (dich|euch|Sie sich)\b|\bPlatz\b|\bsich\b.*\bsetzen\b'
          - '\bbequem\b'
        negative: '\bsitz\w*|^(?!.*\b(dich|euch|sich)\b).*\bsetz\w*'
        accept: Bitte setz dich auf das Sofa.
        reject: Bitte setze auf das Sofa.
      - id: reflexive-009
        source: I wonder why she is late.
        positive: '\bfrage?{{_}}(ich )?mich\b|\b(wüsste|wissen|wundere mich|wohl)\b'
        negative:
          - '\bich (frage|wundere),? (warum|wieso|weshalb)\b'
          - '\bfrage (sie|ihn|dich)\b'
        accept: Ich frage mich, warum sie zu spät kommt.
        reject: Ich frage, warum sie zu spät kommt.
      - id: reflexive-010
        source: They fell in love in Paris.
        positive:
          - '\bverliebten{{_}}(sie )?sich\b|\bsich\b.*\bverliebt\b'
          - '\b(gefunkt|funkte|lieben gelernt)\b'
        negative: '\bfielen\b|\bgefallen\b|^(?!.*\bsich\b).*\bverliebt(en)?\b'
        accept: Sie verliebten sich in Paris.
        reject: Sie verliebten in Paris.
      - id: reflexive-011
        source: You need to concentrate on the road.
        positive:
          - '\b(dich|euch|sich)\b.*\b(konzentrieren|fokussieren)\b|\bkonzentrier\w* (dich|euch|Sie sich)\b|\bachten\b'
          - '\b(Aufmerksamkeit|Augen|Blick|achte)\b'
        negative: '^(?!.*\b(dich|euch|sich)\b).*\bkonzentrier\w*'
        accept: Du musst dich auf die Straße konzentrieren.
        reject: Du musst auf die Straße konzentrieren.
      - id: reflexive-012
        source: My brother applied for a job at the bank.
        positive: '\bbewarb{{_}}sich\b|\bsich\b.*\bbeworben\b|\bBewerbung\b'
        negative: '^(?!.*\bsich\b).*\b(bewarb|beworben|angewendet|wandte)\b'
        accept: Mein Bruder bewarb sich um eine Stelle bei der Bank.
        reject: Mein Bruder bewarb um eine Stelle bei der Bank.
      - id: reflexive-013
        source: The patient is recovering slowly.
        positive:
          - '\berholt{{_}}sich\b|\b(genest|gesundet|gesund|Besserung|Genesung|besser|Kräften)\b(?! sich)'
          - '\b(bergauf|aufwärts|auf die Beine)\b'
        negative: '^(?!.*\bsich\b).*\berholt\b|\bgenest sich\b'
        accept: Der Patient erholt sich langsam.
        reject: Der Patient erholt langsam.
      - id: reflexive-014
        source: I feel much better today.
        positive:
          - '\bfühle?{{_}}(ich )?mich\b|\bgeht(''s| es){{_}}mir\b|\bmir{{_}}geht\b'
          - '\bes{{_}}geht{{_}}mir\b'
        negative: '^(?!.*\bmich\b).*\bfühle\b'
        accept: Ich fühle mich heute viel besser.
        reject: Ich fühle heute viel besser.
      - id: reflexive-015
        source: We cannot afford a new car.
        positive:
          - '\buns\b.*\bleisten\b|\b(kein|genug|das) Geld\b|\bzu{{_}}teuer\b'
          - '\b(nicht drin|unerschwinglich|reicht|Budget)\b'
        negative: '^(?!.*\buns\b).*\bleisten\b'
        accept: Wir können uns kein neues Auto leisten.
        reject: Wir können kein neues Auto leisten.
      - id: reflexive-016
        source: She turned around and smiled.
        positive:
          - '\b(drehte|wandte|wendete){{_}}sich\b|\bsich{{_}}um(gedreht|gewandt)\b'
          - '\bsich\b.*\bum(drehte|wandte)\b|\blächelnd{{_}}drehte{{_}}sie{{_}}sich\b|\b(drehte|wandte){{_}}sie{{_}}sich\b'
        negative: '^(?!.*\bsich\b).*\b(drehte|wandte|umgedreht)\b'
        accept: Sie drehte sich um und lächelte.
        reject: Sie drehte um und lächelte.
      - id: reflexive-017
        source: The witness perjured himself in court.
        positive:
          - '\b(Meineid(e?s)?|meineidig|Falschaussage)\b(?<!sich.*)|\bunter{{_}}Eid\b|\bfalsch{{_}}aus\w*|\bsich\b.*\bMeineid\w* schuldig\b'
          - '\bschwor\b.*\bfalsch\b'
        negative: '\bsich( selbst)?\b(?!.*\b(schuldig|strafbar)\b)'
        accept: Der Zeuge leistete vor Gericht einen Meineid.
        reject: Der Zeuge belastete sich vor Gericht selbst.
      - id: reflexive-018
        source: He prides himself on his garden.
        positive:
          - '\bist{{_}}(?!sich){{few}}stolz\b(?! auf sich)|\b(ganzer|ganze){{_}}Stolz\b|\b(rühmt|brüstet){{_}}sich\b'
          - '\bstolz{{_}}ist{{_}}er\b|\bbildet{{_}}sich\b|\bzugute\b'
        negative: '\bstolz\w* sich\b|\bsich (selbst )?stolz\b|\bstolz auf sich\b'
        accept: Er ist stolz auf seinen Garten.
        reject: Er ist sich selbst stolz auf seinen Garten.
      - id: reflexive-019
        source: Many students availed themselves of the offer.
        positive:
          - '\b(nutzten|nützten|genutzt)\b(?<!sich.*)(?! sich)|\b(Gebrauch|in Anspruch|wahr|wahrgenommen|zunutze|angenommen)\b|\bnahmen{{_}}das Angebot{{_}}an\b'
          - '\b(griffen|zurückgegriffen)\b'
        negative: '\b(nutzten|benutzten|verfügten) sich\b|\bsich selbst\b'
        accept: Viele Studenten nutzten das Angebot.
        reject: Viele Studenten nutzten sich des Angebots.
      - id: reflexive-020
        source: The children caught a cold at the lake.
        positive: '\bsich\b.*\b(erkältet|verkühlt|geholt|eingefangen|zugezogen)\b|\b(erkälteten|holten|fingen|zogen){{_}}sich\b|\b(bekamen|bekommen)\b'
        negative: '^(?!.*\bsich\b).*\b(erkälteten|erkältet|fingen|gefangen)\b'
        accept: Die Kinder haben sich am See erkältet.
        reject: Die Kinder haben am See eine Erkältung gefangen.
  - name: Catenative verb
    description: A verb chains to an infinitive or gerund, and German gives the chain its own form or an adverb.
    items:
      - id: catenative-001
        source: He stopped smoking last year.
        positive:
          - '\b(aufgehört|aufgegeben|abgewöhnt)\b(?!,? um)|\b(hörte|gab)\b.*\bauf\b(?!,? um)|\braucht\b.*\bnicht mehr\b'
          - '\b(Nichtraucher|Schluss|eingestellt|gewöhnte)\b'
        negative:
          - '\bum zu rauchen\b|\b(hielt|angehalten|stoppte|gestoppt)\b'
          - '\b(angefangen|begann|Raucherpause)\b'
        accept: Er hat letztes Jahr mit dem Rauchen aufgehört.
        reject: Er hielt letztes Jahr an, um zu rauchen.
      - id: catenative-002
        source: On the way home we stopped to buy bread.
        positive:
          - '\bum {{few}}Brot\b|\b(hielten|angehalten|Halt)\b.*\b(kauften|gekauft|Brotkauf\w*)\b'
          - '\b(Zwischenstopp|Stopp|hielten|angehalten|halt)\b.*\bBrot\b'
        negative:
          - '\baufgehört\b|\bhörten\b|\bkein Brot\b'
          - '\ban, (ein )?Brot zu\b'
        accept: Auf dem Heimweg hielten wir an, um Brot zu kaufen.
        reject: Auf dem Heimweg hörten wir auf, Brot zu kaufen.
      - id: catenative-003
        source: She kept asking the same question.
        positive:
          - '^(?=.*frag).*\b(immer wieder|ständig|immerzu|dauernd|andauernd|wiederholt|immer|fortwährend|unentwegt|weiterhin|wieder und wieder|unaufhörlich|hörte nicht auf)\b'
          - '\b(in einem fort|pausenlos|unablässig|stets|wiederholte)\b'
        negative:
          - '\b(hielt|behielt|gehalten|behalten|bewahrte)\b'
          - '\b(einmal|noch mal)\b'
        accept: Sie stellte immer wieder dieselbe Frage.
        reject: Sie stellte noch einmal dieselbe Frage.
      - id: catenative-004
        source: I happened to meet Anna at the station.
        positive: '^(?=.*\bAnna\b).*\b(zufällig\w*|Zufall|über den Weg)\b'
        negative:
          - '\b(passierte?|geschah|geschehen)\b'
          - '\b(verabredet|absichtlich|gelang|schaffte)\b'
          - '\b(hatte vor|wollte|plante)\b'
          - '{{negated}}'
        accept: Ich traf Anna zufällig am Bahnhof.
        reject: Es gelang mir, Anna am Bahnhof zu treffen.
      - id: catenative-005
        source: We used to live in the country.
        positive:
          - '^(?=.*\b(ge)?(leb|wohn)).*\b(früher|einst|damals|mal|einmal|ehemals)\b'
          - '\b(früher|einst|damals)\b.*\bLand\w*'
        negative:
          - '\b(benutzt\w*|verwendet\w*|gewohnt,|gewöhnt|nutzten|gebrauchten)'
          - '\b(leben|wohnen) (gewöhnlich|normalerweise)\b'
          - '{{negated}}'
        accept: Wir haben früher auf dem Land gelebt.
        reject: Wir sind daran gewöhnt, auf dem Land zu leben.
      - id: catenative-006
        source: Remember to lock the door.
        positive:
          - '\b(denk\w*|vergiss|vergesst|vergessen)\b.*\b(\w*zu ?(schließen|sperren|verriegeln|verschließen)|\w*schließ\w+)\b'
          - '\bnicht vergessen\b'
        negative: '\b(abgeschlossen|verschlossen|geschlossen|verriegelt) (zu haben|hast|haben)\b'
        accept: Denk daran, die Tür abzuschließen.
        reject: Erinnere dich daran, die Tür abgeschlossen zu haben.
      - id: catenative-007
        source: I remember locking the door.
        positive:
          - '\b\w*(geschlossen|verschlossen|gesperrt|verriegelt) (zu haben|habe|hatte)\b|\b(abschloss|verschloss|zuschloss)\b|\bdas Abschließen\b'
          - '\bweiß (noch|genau)\b.*\b\w*geschlossen\b'
        negative:
          - '\b(ab|zu)?zu ?(schließen|sperren|verriegeln|verschließen)\b'
          - '\b(muss|soll)\b'
          - '{{negated}}'
        accept: Ich erinnere mich, die Tür abgeschlossen zu haben.
        reject: Ich denke daran, die Tür abzuschließen.
      - id: catenative-008
        source: He failed to notice the red light.
        positive:
          - '\b(übersah|übersehen|entging|entgangen)\b|\bnicht (bemerkt|gesehen|wahrgenommen|wahr|beachtet)\b|\b(bemerkte|sah|beachtete)\b.*\bnicht\b'
          - '\b(fiel\b.*\bnicht auf|nicht aufgefallen|nahm\b.*\bnicht wahr)\b'
        negative:
          - '\b(scheiterte|versagte|gescheitert|versagt|fehlte|fiel durch)\b'
          - '\b(versuchte|weigerte|ignorierte)\b'
          - '{{affirmed}}'
        accept: Er bemerkte die rote Ampel nicht.
        reject: Er scheiterte, die rote Ampel zu bemerken.
      - id: catenative-009
        source: She managed to catch the last bus.
        positive:
          - '\b(schaffte|geschafft|gelang|gelungen|konnte)\b|\b(erwischte|erreichte|bekam|hat)\b.*\bnoch\b'
          - '\bgerade (noch|so|eben)\b'
        negative:
          - '\b(verwaltete|leitete|managte|verwaltet|gemanagt|versuchte)\b'
          - '\b(verpasste|wollte)\b'
          - '{{negated}}'
        accept: Sie schaffte es, den letzten Bus zu erreichen.
        reject: Sie versuchte, den letzten Bus zu erreichen.
      - id: catenative-010
        source: My father enjoys cooking.
        positive:
          - '\bkocht {{few}}(gern|gerne|Freude|Vergnügen|Begeisterung)\b|\b(Spaß|Freude)\b|\b(genießt|liebt|mag) (es,? zu|das) kochen\b'
          - '\b(leidenschaftlich\w*|Leidenschaft|gerne?|Hobbykoch)\b'
        negative:
          - '\bgenießt (kochend|zu kochen|Küche|die Küche|das Essen)\b|\bkocht{{end}}'
          - '\b(muss|lässt|bekocht)\b'
        accept: Mein Vater kocht gern.
        reject: Mein Vater genießt die Küche.
      - id: catenative-011
        source: They had the roof repaired.
        positive:
          - '\b(reparieren|ausbessern|instand ?setzen|richten) lassen\b|\bließen\b.*\b(reparieren|ausbessern|setzen)\b'
          - '\b\w+en lassen\b|\bließen\b|\bin Auftrag\b'
        negative:
          - '\b(hatten|haben) das Dach repariert\b|\breparierten\b'
          - '\bmussten\b'
          - '{{negated}}'
        accept: Sie ließen das Dach reparieren.
        reject: Sie hatten das Dach repariert.
      - id: catenative-012
        source: The film made me cry.
        positive:
          - '\bzum (Weinen|Heulen)\b|\bzu Tränen\b|\bließ mich weinen\b|\bmich weinen lassen\b|\b(musste|weinen müssen|Tränen in)\b|\bdazu,? zu weinen\b'
          - '\b(Tränen|geweint)\b'
        negative:
          - '\bmachte? mich (zu )?(weinen|schreien)\b|\b(weinen|schreien) gemacht\b'
          - '{{negated}}'
        accept: Der Film brachte mich zum Weinen.
        reject: Der Film machte mich weinen.
      - id: catenative-013
        source: I want you to stay here.
        positive:
          - '\bdass (du|Sie|ihr)\b.*\w*bleib\w+|\b(du sollst|Sie sollen|ihr sollt)\b'
          - '^(bitte )?bleib\b'
        negative:
          - '\b(will|möchte) (dich|Sie|euch|hier)\b.*\b\w*bleiben\b(?<!dass.*)'
          - '\bdass ich\b|\b(will|möchte) (\w+ )?hierbleiben\b'
          - '{{negated}}'
        accept: Ich möchte, dass du hier bleibst.
        reject: Ich möchte hier bei dir bleiben.
      - id: catenative-014
        source: She could not help laughing.
        positive:
          - '\bmusste {{few}}lachen\b|\b(verkneifen|nicht anders|nicht umhin|unterdrücken|zurückhalten)\b'
          - '\b(unwillkürlich|verbeißen|an sich halten)\b'
        negative:
          - '\b(helfen|geholfen|half)\b'
          - '\bkonnte nicht lachen\b'
        accept: Sie musste einfach lachen.
        reject: Sie konnte nicht beim Lachen helfen.
      - id: catenative-015
        source: Would you mind opening the window?
        positive:
          - '\b(ausmachen|etwas aus|was aus|dagegen|stören|so (nett|freundlich|gut|lieb))\b|\b(könnte|würde|kannst|können)\w* (du|Sie|ihr) (bitte |vielleicht |wohl |mal ){0,2}das Fenster\b'
          - '\b(könnte|würde|kannst|können|mach|öffn)\w* (du|Sie|ihr)\b.*\b(bitte|vielleicht|wohl|mal)\b'
        negative:
          - '\b(denken|Geist|Verstand|beachten|merken|kümmern|achten|aufpassen)\b'
          - '{{negated}}'
        accept: Würde es Ihnen etwas ausmachen, das Fenster zu öffnen?
        reject: Würden Sie darauf achten, das Fenster zu öffnen?
      - id: catenative-016
        source: We ended up sleeping in the car.
        positive:
          - '^(?=.*(schl[aiä]e?f|nacht)).*\b(am Ende|schließlich|letztlich|letztendlich|letzten Endes|zum Schluss|schlussendlich)\b|\bendete damit\b'
          - '\b(zu guter Letzt|Ende vom Lied|Endeffekt|darauf hinaus)\b'
        negative:
          - '\b(endeten|beendeten|hörten|aufgehört|beendet|geendet)\b'
          - '\bendlich\b'
          - '{{negated}}'
        accept: Am Ende schliefen wir im Auto.
        reject: Wir hörten auf, im Auto zu schlafen.
      - id: catenative-017
        source: He tends to exaggerate.
        positive:
          - '^(?=.*(übertr(ei|ie)b|überspitz|dick auf)).*\b(neigt|tendiert|Hang|Neigung|Tendenz|gern|gerne|oft|häufig|meist|meistens)\b'
          - '\b(schnell|leicht|öfter|gerne?) (mal )?(zu )?(übertreib\w*|dick)\b'
        negative:
          - '\b(kümmert|hütet|versucht|beabsichtigt|pflegt die)\b'
          - '\bübertreiben sich\b|\bsich zu übertreiben\b'
          - '{{negated}}'
        accept: Er neigt zu Übertreibungen.
        reject: Er versucht zu übertreiben.
      - id: catenative-018
        source: The man denied stealing the money.
        positive:
          - '\b(gestohlen|geklaut|entwendet) (zu haben|hat|habe|hatte|hätte)\b|\b(bestritt|leugnete|stritt) den \w*diebstahl\b'
          - '\bstritt\b.*\bab\b|\babgestritten\b'
          - '\bnicht gestohlen( zu)? haben?\b'
        negative:
          - '\bzu (stehlen|klauen)\b|\b(verweigerte|weigerte)\b'
          - '\b(gab\b.*\bzu\W+das|gestand|zugegeben)\b'
        accept: Der Mann bestritt, das Geld gestohlen zu haben.
        reject: Der Mann weigerte sich, das Geld zu stehlen.
      - id: catenative-019
        source: Despite the rain, they went on playing.
        positive:
          - '\b(spielten|haben)\b.*\bweiter ?(gespielt)?\b|\bsetzten\b.*\bfort\b|\bfortgesetzt\b|\bhörten\b.*\bnicht auf\b'
          - '\b(weiter\w*|fort)\b'
        negative:
          - '\b(gingen|gegangen)\b'
          - '\b(begannen|fingen|angefangen)\b'
        accept: Trotz des Regens spielten sie weiter.
        reject: Trotz des Regens gingen sie spielen.
      - id: catenative-020
        source: These shoes need cleaning.
        positive:
          - '\b(müssen|müssten|sollten)\b.*\b(geputzt|gereinigt|gesäubert|sauber gemacht)\b|\b(brauchen|benötigen) {{few}}(eine|einer) \w*\s?Reinigung\b|\bmuss\b.*\bputzen\b|\bgehören\b.*\bgeputzt\b'
          - '\b(Reinigung|Putzen) (nötig|vertragen|gebrauchen)\b'
          - '\bmüsste\w*\b.*\bputzen\b|\bZeit\b.*\bputzen\b'
          - '\bmuss man\b'
        negative:
          - '\b(müssen|brauchen|benötigen) (zu )?(putzen|reinigen|säubern)\b'
          - '\b(wurden|sind) (geputzt|gereinigt)\b'
          - '{{negated}}'
        accept: Diese Schuhe müssen geputzt werden.
        reject: Diese Schuhe müssen putzen.
