pair: en-de
category: False friends
ignore_case: true
phenomena:
  - name: False friend nouns
    description: An English noun looks like a German word that means something else.
    items:
      - id: ffnoun-001
        source: She wrapped the gift in red paper.
        positive: '\b(\w*geschenk|Präsent)\b'
        negative: '\bGift\b'
        accept: Sie wickelte das Geschenk in rotes Papier.
        reject: Sie wickelte das Gift in rotes Papier.
      - id: ffnoun-002
        source: The chef seasoned the soup with fresh herbs.
        positive: '\b(\w*koch|\w*köchin|Küchenchef\w*|Küchenmeister\w*|Chef de Cuisine)\b'
        negative: '\bChef(in)?\b(?! de Cuisine)'
        accept: Der Koch würzte die Suppe mit frischen Kräutern.
        reject: Der Chef würzte die Suppe mit frischen Kräutern.
      - id: ffnoun-003
        source: This fabric is too thin for a winter coat.
        positive: '\b(\w*stoff|Gewebe|Material|Tuch)\b'
        negative: '\bFabrik\b'
        accept: Dieser Stoff ist zu dünn für einen Wintermantel.
        reject: Diese Fabrik ist zu dünn für einen Wintermantel.
      - id: ffnoun-004
        source: The pupils play basketball in the gymnasium.
        positive: '\b(\w*halle|Turnsaal)\b'
        negative: '\bGymnasium\b'
        accept: Die Schüler spielen in der Turnhalle Basketball.
        reject: Die Schüler spielen im Gymnasium Basketball.
      - id: ffnoun-005
        source: The company is worth two billion dollars.
        positive: '\b(Milliarden|Mrd)\b'
        negative: '\bBillionen\b'
        accept: Das Unternehmen ist zwei Milliarden Dollar wert.
        reject: Das Unternehmen ist zwei Billionen Dollar wert.
      - id: ffnoun-006
        source: Keep the receipt in case you want to return the shoes.
        positive: '\b(\w*quittung|\w*beleg|\w*bon|Kassenzettel|Rechnung)\b'
        negative: '\bRezept\b'
        accept: Bewahre die Quittung auf, falls du die Schuhe zurückgeben willst.
        reject: Bewahre das Rezept auf, falls du die Schuhe zurückgeben willst.
      - id: ffnoun-007
        source: The morning mist hung over the lake.
        positive: '\b(\w*nebel\w*|\w*dunst\w*)\b'
        negative: '\b\w*mist\b'
        accept: Der Morgennebel hing über dem See.
        reject: Der Morgenmist hing über dem See.
      - id: ffnoun-008
        source: The undertaker arranged the funeral for Friday.
        positive: '\b(Bestatter\w*|Bestattungs(unternehm|institut|haus)\w*|Leichenbestatter\w*|Beerdigungs(unternehm|institut)\w*)\b'
        negative: '\bUnternehmer(in)?\b'
        accept: Der Bestatter setzte die Beerdigung für Freitag an.
        reject: Der Unternehmer setzte die Beerdigung für Freitag an.
      - id: ffnoun-009
        source: We found the village on an old map.
        positive: '\b(\w*karte|\w*plan)\b'
        negative: '\bMappe\b'
        accept: Wir fanden das Dorf auf einer alten Karte.
        reject: Wir fanden das Dorf auf einer alten Mappe.
      - id: ffnoun-010
        source: The rent for our flat rises every year.
        positive: '\b(\w*miete|Miet(preis|zins|kosten))\b'
        negative: '\bRente\b'
        accept: Die Miete für unsere Wohnung steigt jedes Jahr.
        reject: Die Rente für unsere Wohnung steigt jedes Jahr.
      - id: ffnoun-011
        source: Her first novel has nine hundred pages.
        positive: '\b\w*roman\b'
        negative: '\bNovelle\b'
        accept: Ihr erster Roman hat neunhundert Seiten.
        reject: Ihre erste Novelle hat neunhundert Seiten.
      - id: ffnoun-012
        source: The police obtained a confession from the thief.
        positive: '\b(\w*geständnis|gestand|gestehen)\b'
        negative: '\bKonfession\b'
        accept: Die Polizei erhielt von dem Dieb ein Geständnis.
        reject: Die Polizei erhielt von dem Dieb eine Konfession.
      - id: ffnoun-013
        source: The physician examined the patient's knee.
        positive: '\b(\w*arzt|\w*ärztin|Mediziner\w*|Doktor\w*)\b'
        negative: '\bPhysiker\w*\b'
        accept: Der Arzt untersuchte das Knie des Patienten.
        reject: Der Physiker untersuchte das Knie des Patienten.
      - id: ffnoun-014
        source: The jam contains no artificial preservatives.
        positive: '\bKonservierung\w*\b'
        negative: '\b(Präservativ\w*|Kondom\w*)\b'
        accept: Die Marmelade enthält keine künstlichen Konservierungsstoffe.
        reject: Die Marmelade enthält keine künstlichen Präservative.
      - id: ffnoun-015
        source: The lecture on Roman history lasted two hours.
        positive: '\b(\w*vorlesung\w*|\w*vortrag\w*|Referat)\b'
        negative: '\bLektüre\b'
        accept: Die Vorlesung über römische Geschichte dauerte zwei Stunden.
        reject: Die Lektüre über römische Geschichte dauerte zwei Stunden.
      - id: ffnoun-016
        source: A huge rock fell onto the mountain road.
        positive: '\b(Fels\w*|\w*stein|\w*brocken)\b'
        negative: '\bRock\b'
        accept: Ein riesiger Felsbrocken stürzte auf die Bergstraße.
        reject: Ein riesiger Rock stürzte auf die Bergstraße.
      - id: ffnoun-017
        source: Which brand of coffee do you buy?
        positive: '\b(\w*marke|\w*sorte|Hersteller)\b'
        negative: '\b\w*brand\b'
        accept: Welche Kaffeemarke kaufst du?
        reject: Welchen Kaffeebrand kaufst du?
      - id: ffnoun-018
        source: Please handle these chemicals with caution.
        positive: '\b(Vorsicht\w*|sorg\w*|behutsam|umsicht\w*|Bedacht|achtsam)\b'
        negative: '\bKaution\b'
        accept: Bitte behandeln Sie diese Chemikalien mit Vorsicht.
        reject: Bitte behandeln Sie diese Chemikalien mit Kaution.
      - id: ffnoun-019
        source: The wizard waved his wand and vanished.
        positive: '\b(\w*stab|Zauberstock)\b'
        negative: '\bWand\b'
        accept: Der Zauberer schwang seinen Zauberstab und verschwand.
        reject: Der Zauberer schwang seine Wand und verschwand.
      - id: ffnoun-020
        source: The prospect of a long holiday cheered her up.
        positive: '\b(Aussicht\w*|Vorfreude|Gedanke|Vorstellung|Perspektive)\b'
        negative: '\bProspekt\b'
        accept: Die Aussicht auf einen langen Urlaub heiterte sie auf.
        reject: Der Prospekt für einen langen Urlaub heiterte sie auf.
  - name: False friend verbs and adjectives
    description: An English verb or adjective looks like a German word that means something else.
    items:
      - id: ffverb-001
        source: My daughter wants to become a pilot.
        positive: '\b(werden|wird|Berufswunsch)\b'
        negative: '\bbekommen\b'
        accept: Meine Tochter will Pilotin werden.
        reject: Meine Tochter will einen Piloten bekommen.
      - id: ffverb-002
        source: The actual cost was twice the estimate.
        positive: '\b(tatsächlich\w*|wirklich\w*|real\w*|eigentlich\w*|wahren|effektiv\w*|Ist[- ]?kosten)\b'
        negative: '\baktuell\w*\b'
        accept: Die tatsächlichen Kosten waren doppelt so hoch wie die Schätzung.
        reject: Die aktuellen Kosten waren doppelt so hoch wie die Schätzung.
      - id: ffverb-003
        source: Taking an umbrella was a sensible decision.
        positive: '\b(vernünftig\w*|sinnvoll\w*|klug\w*|weise\w*|gescheit\w*|gute)\b'
        negative: '\b(sensib(el|le[nrs])|eine sensible|empfindlich\w*)\b'
        accept: Einen Schirm mitzunehmen war eine vernünftige Entscheidung.
        reject: Einen Schirm mitzunehmen war eine sensible Entscheidung.
      - id: ffverb-004
        source: The brave firefighter ran into the burning house.
        positive: '\b(mutig\w*|tapfer\w*|couragiert\w*|beherzt\w*|furchtlos\w*|unerschrocken\w*|kühn\w*)\b'
        negative: '\b(der|die) brave\b'
        accept: Der mutige Feuerwehrmann rannte in das brennende Haus.
        reject: Der brave Feuerwehrmann rannte in das brennende Haus.
      - id: ffverb-005
        source: We spend too much money on clothes.
        positive: '\b(geben\b.*\baus|ausgeben|ausgegeben|Ausgaben)\b'
        negative: '\bspenden\b'
        accept: Wir geben zu viel Geld für Kleidung aus.
        reject: Wir spenden zu viel Geld für Kleidung.
      - id: ffverb-006
        source: Don't blame me for your own mistakes.
        positive: '\b(\w*schuld\w*|verantwortlich|vorw[eü]rf\w*|(wirf|werfen)\b.*\bvor|schieb\w*|laste\w*\b.*\ban|anlasten|ankreid\w*|kreide\w*\b.*\ban)\b'
        negative: '\bblamier\w*\b'
        accept: Beschuldige mich nicht wegen deiner eigenen Fehler.
        reject: Blamiere mich nicht wegen deiner eigenen Fehler.
      - id: ffverb-007
        source: The nurse was sympathetic when I told her about my loss.
        positive: '\b(mitfühl\w*|Mitgefühl|Verständnis\w*|einfühlsam|Anteil\w*|teilnahmsvoll|empathisch|Mitleid)\b'
        negative: '\bsympathisch\w*\b'
        accept: Die Krankenschwester war mitfühlend, als ich ihr von meinem Verlust erzählte.
        reject: Die Krankenschwester war sympathisch, als ich ihr von meinem Verlust erzählte.
      - id: ffverb-008
        source: The eventual winner had started the race in last place.
        positive: '\b(später\w*|letztlich\w*|letztendlich\w*|schließlich\w*|am Ende|endgültig\w*|schlussendlich\w*)\b'
        negative: '\beventuell\w*\b'
        accept: Der spätere Sieger war als Letzter ins Rennen gestartet.
        reject: Der eventuelle Sieger war als Letzter ins Rennen gestartet.
      - id: ffverb-009
        source: My uncle went bald at thirty.
        positive: '\b(\w*glatz\w*|kahl\w*|Haare)\b'
        negative: '\b(wurde|ging|war) (mit \w+ )?bald\b'
        accept: Mein Onkel wurde mit dreißig kahl.
        reject: Mein Onkel ging mit dreißig bald.
      - id: ffverb-010
        source: She winked at me with her left eye.
        positive: '\b(\w*zwinker\w*|\w*blinzel\w*)\b'
        negative: '\b(winkte|(zu)?gewinkt|(zu)?gewunken)\b'
        accept: Sie zwinkerte mir mit dem linken Auge zu.
        reject: Sie winkte mir mit dem linken Auge zu.
      - id: ffverb-011
        source: An engineer oversees the construction of the bridge.
        positive: '\b(überwach\w*|beaufsichtig\w*|leitet|betreut|\w*aufsicht|\w*leitung|kontrolliert)\b'
        negative: '\b(übersieht|übersehen)\b'
        accept: Ein Ingenieur überwacht den Bau der Brücke.
        reject: Ein Ingenieur übersieht den Bau der Brücke.
      - id: ffverb-012
        source: It was just an ordinary Monday at the office.
        positive: '\b(gewöhnlich\w*|\w*normal\w*|alltäglich\w*|wie jeder)\b'
        negative: '\bordinär\w*\b'
        accept: Es war nur ein gewöhnlicher Montag im Büro.
        reject: Es war nur ein ordinärer Montag im Büro.
      - id: ffverb-013
        source: My sister is pregnant with twins.
        positive: '\b(schwanger|erwartet|bekommt)\b'
        negative: '\bprägnant\b'
        accept: Meine Schwester ist mit Zwillingen schwanger.
        reject: Meine Schwester ist mit Zwillingen prägnant.
      - id: ffverb-014
        source: That was a pathetic excuse, and nobody believed it.
        positive: '\b(erbärmlich\w*|armselig\w*|jämmerlich\w*|kläglich\w*|lächerlich\w*|lahm\w*|schwach\w*|miserabl\w*|mies\w*|billig\w*|peinlich\w*|faul\w*|dürftig\w*)\b'
        negative: '\bpathetisch\w*\b'
        accept: Das war eine erbärmliche Ausrede, und niemand glaubte sie.
        reject: Das war eine pathetische Ausrede, und niemand glaubte sie.
      - id: ffverb-015
        source: I wonder whether the shop is still open.
        positive: '\b(frage mich|wüsste|wissen|gespannt|wohl|überlege)\b'
        negative: '\bwunder\w*\b'
        accept: Ich frage mich, ob der Laden noch geöffnet ist.
        reject: Ich wundere mich, ob der Laden noch geöffnet ist.
      - id: ffverb-016
        source: The bride thanked her famous guests.
        positive: '\b(berühmt\w*|prominent\w*|bekannt\w*|namhaft\w*)\b'
        negative: '\bfamos\w*\b'
        accept: Die Braut dankte ihren berühmten Gästen.
        reject: Die Braut dankte ihren famosen Gästen.
      - id: ffverb-017
        source: This little knife is very handy for peeling apples.
        positive: '\b(praktisch\w*|nützlich\w*|handlich\w*|eignet|geeignet|hilfreich\w*)\b'
        negative: '\b(ein|sehr) Handy\b'
        accept: Dieses kleine Messer ist sehr praktisch zum Äpfelschälen.
        reject: Dieses kleine Messer ist ein Handy zum Äpfelschälen.
      - id: ffverb-018
        source: Our genial host greeted everyone with a warm smile.
        positive: '\b(freundlich|herzlich|liebenswürdig|leutselig|sympathisch|jovial|umgänglich|nett|gesellig|liebenswert|warmherzig|gelaunt|heiter|fröhlich)e\w* (Gastgeber|Wirt)\w*\b'
        negative: '\bgeniale\w*\b'
        accept: Unser freundlicher Gastgeber begrüßte alle mit einem warmen Lächeln.
        reject: Unser genialer Gastgeber begrüßte alle mit einem warmen Lächeln.
      - id: ffverb-019
        source: The room was bright and had large windows.
        positive: '\b(hell\w*|licht\w*|sonnig)\b'
        negative: '\bbreit\w*\b'
        accept: Das Zimmer war hell und hatte große Fenster.
        reject: Das Zimmer war breit und hatte große Fenster.
      - id: ffverb-020
        source: It was mean of you to laugh at him.
        positive: '\b(gemein|fies|Gemeinheit|niederträchtig|boshaft|bös\w*|nicht nett|gehässig|schäbig|mies)\b'
        negative: '\b(gemeint|mein\w*)\b'
        accept: Es war gemein von dir, über ihn zu lachen.
        reject: Es war gemeint von dir, über ihn zu lachen.
