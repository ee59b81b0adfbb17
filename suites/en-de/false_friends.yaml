pair: en-de
category: False friends
ignore_case: true
if_both: fail
phenomena:
  - name: False friend nouns
    description: An English noun looks like a German word that means something else.
    items:
      - id: ffnoun-001
        source: She wrapped the gift in red paper.
        positive: '\b(\w*geschenk|Präsent|Gabe|Mitbringsel|\w*päckchen)\b'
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
        positive: '\b(\w*stoff|Gewebe|Material|Tuch|Textil\w*)\b'
        negative: '\b(Fabrik|Fabrikat)\b'
        accept: Dieser Stoff ist zu dünn für einen Wintermantel.
        reject: Dieses Fabrikat ist zu dünn für einen Wintermantel.
      - id: ffnoun-004
        source: The pupils play basketball in the gymnasium.
        positive: '\b(\w*halle|Turnsaal)\b'
        negative: '\b(Gymnasium|Fitnessstudio|Oberschule)\b'
        accept: Die Schüler spielen in der Turnhalle Basketball.
        reject: Die Schüler spielen im Gymnasium Basketball.
      - id: ffnoun-005
        source: The company is worth two billion dollars.
        if_none: fail
        positive: '\b(Milliarden|Mrd)\b'
        negative: '\b(Billionen|Millionen)\b'
        accept: Das Unternehmen ist zwei Milliarden Dollar wert.
        reject: Das Unternehmen ist zwei Billionen Dollar wert.
      - id: ffnoun-006
        source: Keep the receipt in case you want to return the shoes.
        positive: '\b(\w*quittung|\w*beleg|\w*bon|Kassenzettel|Rechnung|Kaufnachweis|\w*zettel)\b'
        negative: '\b(Rezept|Rezeptur|Empfang)\b'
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
        positive: '\b(Bestatter\w*|Bestattungs(unternehm|institut|haus)\w*|Leichenbestatter\w*|Beerdigungs(unternehm|institut)\w*|Totengräber)\b'
        negative: '\b(Unternehmer(in)?|Unternehmen(?<!s\w+)|Veranstalter)\b'
        accept: Der Bestatter setzte die Beerdigung für Freitag an.
        reject: Der Unternehmer setzte die Beerdigung für Freitag an.
      - id: ffnoun-009
        source: We found the village on an old map.
        positive: '\b(\w*karte|\w*plan)\b'
        negative: '\b(Mappe|\w*mappe|Ordner)\b'
        accept: Wir fanden das Dorf auf einer alten Karte.
        reject: Wir fanden das Dorf auf einer alten Mappe.
      - id: ffnoun-010
        source: The rent for our flat rises every year.
        positive: '\b(\w*miete|Miet(preis|zins|kosten)|Mietpreise?|teurer)\b'
        negative: '\b(Rente|Rendite|Pension)\b'
        accept: Die Miete für unsere Wohnung steigt jedes Jahr.
        reject: Die Rente für unsere Wohnung steigt jedes Jahr.
      - id: ffnoun-011
        source: Her first novel has nine hundred pages.
        positive: '\b(\w*roman|Roman\w+)\b'
        negative: '\b(Novelle|Erzählung|Kurzgeschichte)\b'
        accept: Ihr erster Roman hat neunhundert Seiten.
        reject: Ihre erste Novelle hat neunhundert Seiten.
      - id: ffnoun-012
        source: The police obtained a confession from the thief.
        positive: '\b(\w*geständnis|gestand|gestehen|gestanden|geständig)\b'
        negative: '\b(Konfession|Beichte|\w*bekenntnis)\b'
        accept: Die Polizei erhielt von dem Dieb ein Geständnis.
        reject: Die Polizei erhielt von dem Dieb eine Konfession.
      - id: ffnoun-013
        source: The physician examined the patient's knee.
        positive: '\b(\w*arzt|\w*ärztin|Mediziner\w*|Doktor\w*|Orthopäd\w*)\b'
        negative: '\b(Physiker\w*|Physiotherapeut\w*)\b'
        accept: Der Arzt untersuchte das Knie des Patienten.
        reject: Der Physiker untersuchte das Knie des Patienten.
      - id: ffnoun-014
        source: The jam contains no artificial preservatives.
        positive: '\b(Konservierung\w*|Konservierungs\w*|konserviert)\b'
        negative: '\b(Präservativ\w*|Kondom\w*|Konserven)\b'
        accept: Die Marmelade enthält keine künstlichen Konservierungsstoffe.
        reject: Die Marmelade enthält keine künstlichen Präservative.
      - id: ffnoun-015
        source: The lecture on Roman history lasted two hours.
        positive: '\b(\w*vorlesung\w*|\w*vortrag\w*|Referat|Kolleg)\b'
        negative: '\b(Lektüre|Lesung|Lektion)\b'
        accept: Die Vorlesung über römische Geschichte dauerte zwei Stunden.
        reject: Die Lesung über römische Geschichte dauerte zwei Stunden.
      - id: ffnoun-016
        source: A huge rock fell onto the mountain road.
        positive: '\b(Fels\w*|\w*stein|\w*brocken|\w*block|Gestein\w*)\b'
        negative: '\bRock\b'
        accept: Ein riesiger Felsbrocken stürzte auf die Bergstraße.
        reject: Ein riesiger Rock stürzte auf die Bergstraße.
      - id: ffnoun-017
        source: Which brand of coffee do you buy?
        positive: '\b(\w*marke|\w*sorte|Hersteller|Firma|Rösterei)\b'
        negative: '\b(\w*brand|Branche)\b'
        accept: Welche Kaffeemarke kaufst du?
        reject: Welchen Kaffeebrand kaufst du?
      - id: ffnoun-018
        source: Please handle these chemicals with caution.
        positive: '\b(Vorsicht\w*|sorg\w*|behutsam|umsicht\w*|Bedacht|achtsam|\w*vorsichtig|aufpassen)\b'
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
        positive: '\b(Aussicht\w*|Vorfreude|Gedanke|Vorstellung|Perspektive|Erwartung|bevorstehend\w*)\b'
        negative: '\b(Prospekt|\w*prospekt|Broschüre)\b'
        accept: Die Aussicht auf einen langen Urlaub heiterte sie auf.
        reject: Der Prospekt für einen langen Urlaub heiterte sie auf.
  - name: False friend verbs and adjectives
    description: An English verb or adjective looks like a German word that means something else.
    items:
      - id: ffverb-001
        source: My daughter wants to become a pilot.
        positive: '\b(werden|wird|Berufswunsch|\w*ausbildung|Laufbahn)\b'
        negative: '\b(bekommen|kriegen|erhalten)\b'
        accept: Meine Tochter will Pilotin werden.
        reject: Meine Tochter will einen Piloten bekommen.
      - id: ffverb-002
        source: The actual cost was twice the estimate.
        positive: '\b(tatsächlich\w*|wirklich\w*|real\w*|eigentlich\w*|wahren|effektiv\w*|Ist[- ]?kosten|am Ende|letztlich|Wirklichkeit|faktisch\w*|Endeffekt)\b'
        negative: '\b(aktuell\w*|derzeitig\w*|momentan\w*|gegenwärtig\w*|jetzig\w*)\b'
        accept: Die tatsächlichen Kosten waren doppelt so hoch wie die Schätzung.
        reject: Die aktuellen Kosten waren doppelt so hoch wie die Schätzung.
      - id: ffverb-003
        source: Taking an umbrella was a sensible decision.
        positive: '\b(vernünftig\w*|sinnvoll\w*|klug\w*|weise\w*|gescheit\w*|gute|richtig\w*|Vernunft|schlau\w*|umsichtig\w*|gut)\b'
        negative: '\b(sensib(el|le[nrs])|eine sensible|empfindlich\w*|empfindsam\w*|heik\w+|feinfühlig\w*|einfühlsam\w*)\b'
        accept: Einen Schirm mitzunehmen war eine vernünftige Entscheidung.
        reject: Einen Schirm mitzunehmen war eine sensible Entscheidung.
      - id: ffverb-004
        source: The brave firefighter ran into the burning house.
        positive: '\b(mutig\w*|tapfer\w*|couragiert\w*|beherzt\w*|furchtlos\w*|unerschrocken\w*|kühn\w*|Mut|\w*mutig\w*|wacker\w*|heldenhaft\w*)\b'
        negative: '\b((der|die) brave|artig\w*|gehorsam\w*)\b'
        accept: Der mutige Feuerwehrmann rannte in das brennende Haus.
        reject: Der brave Feuerwehrmann rannte in das brennende Haus.
      - id: ffverb-005
        source: We spend too much money on clothes.
        positive: '\b(geben\b.*\baus|ausgeben|ausgegeben|Ausgaben|geht\b.*\bdrauf|stecken|verpulvern|lassen)\b'
        negative: '\b(spenden|verbringen|spendieren)\b'
        accept: Wir geben zu viel Geld für Kleidung aus.
        reject: Wir spenden zu viel Geld für Kleidung.
      - id: ffverb-006
        source: Don't blame me for your own mistakes.
        positive: '\b(\w*schuld\w*|verantwortlich|vorw[eü]rf\w*|(wirf|werfen)\b.*\bvor|schieb\w*|laste\w*\b.*\ban|anlasten|ankreid\w*|kreide\w*\b.*\ban|Sündenbock|Schuhe|wälz\w*|büßen)\b'
        negative: '\b(blamier\w*|bloß(stellen)?(?=[.!]))\b'
        accept: Beschuldige mich nicht wegen deiner eigenen Fehler.
        reject: Blamiere mich nicht wegen deiner eigenen Fehler.
      - id: ffverb-007
        source: The nurse was sympathetic when I told her about my loss.
        positive: '\b(mitfühl\w*|Mitgefühl|Verständnis\w*|einfühlsam|Anteil\w*|teilnahmsvoll|empathisch|Mitleid|teilnehmend|fühlte\b.*\bmit|mitgefühlt)\b'
        negative: '\bsympathisch\w*\b'
        accept: Die Krankenschwester war mitfühlend, als ich ihr von meinem Verlust erzählte.
        reject: Die Krankenschwester war sympathisch, als ich ihr von meinem Verlust erzählte.
      - id: ffverb-008
        source: The eventual winner had started the race in last place.
        positive: '\b(später\w*|letztlich\w*|letztendlich\w*|schließlich\w*|am Ende|endgültig\w*|schlussendlich\w*|künftig\w*|nachmalig\w*|zuletzt|Schluss)\b'
        negative: '\b(eventuell\w*|möglich\w*|etwaig\w*|mutmaßlich\w*|potenziell\w*|voraussichtlich\w*)\b'
        accept: Der spätere Sieger war als Letzter ins Rennen gestartet.
        reject: Der eventuelle Sieger war als Letzter ins Rennen gestartet.
      - id: ffverb-009
        source: My uncle went bald at thirty.
        positive: '\b(\w*glatz\w*|kahl\w*|Haare|Haar\w*|Platte)\b'
        negative: '\b((wurde|ging|war) (mit \w+ )?bald|bald|kühn|grau)\b'
        accept: Mein Onkel wurde mit dreißig kahl.
        reject: Mein Onkel wurde bald dreißig.
      - id: ffverb-010
        source: She winked at me with her left eye.
        positive: '\b(\w*zwinker\w*|\w*blinzel\w*|kniff|zugekniffen|Augenzwinkern)\b'
        negative: '\b(winkte|(zu)?gewinkt|(zu)?gewunken)\b'
        accept: Sie zwinkerte mir mit dem linken Auge zu.
        reject: Sie winkte mir mit dem linken Auge zu.
      - id: ffverb-011
        source: An engineer oversees the construction of the bridge.
        positive: '\b(überwach\w*|beaufsichtig\w*|leitet|betreut|\w*aufsicht|\w*leitung|kontrolliert|wacht|verantwort\w*|zuständig|Blick|Auge)\b'
        negative: '\b(übersieht|übersehen|überblickt|ignoriert)\b'
        accept: Ein Ingenieur überwacht den Bau der Brücke.
        reject: Ein Ingenieur übersieht den Bau der Brücke.
      - id: ffverb-012
        source: It was just an ordinary Monday at the office.
        positive: '\b(gewöhnlich\w*|\w*normal\w*|alltäglich\w*|wie jeder|stink\w*|üblich\w*|wie (alle|immer)|durchschnittlich\w*|x-beliebig\w*)\b'
        negative: '\b(ordinär\w*|ordentlich\w*|vulgär\w*)\b'
        accept: Es war nur ein gewöhnlicher Montag im Büro.
        reject: Es war nur ein ordinärer Montag im Büro.
      - id: ffverb-013
        source: My sister is pregnant with twins.
        positive: '\b(schwanger|erwartet|bekommt|\w*schwangerschaft|Umständen|Hoffnung|kriegt|trägt)\b'
        negative: '\b(prägnant|trächtig|geprägt)\b'
        accept: Meine Schwester ist mit Zwillingen schwanger.
        reject: Meine Schwester ist mit Zwillingen prägnant.
      - id: ffverb-014
        source: That was a pathetic excuse, and nobody believed it.
        positive: '\b(erbärmlich\w*|armselig\w*|jämmerlich\w*|kläglich\w*|lächerlich\w*|lahm\w*|schwach\w*|miserabl\w*|mies\w*|billig\w*|peinlich\w*|faul\w*|dürftig\w*|fadenscheinig\w*|lausig\w*|mickrig\w*|schäbig\w*|plump\w*|dumm\w*|traurig\w*)\b'
        negative: '\b(pathetisch\w*|leidenschaftlich\w*|feierlich\w*|rührend\w*)\b'
        accept: Das war eine erbärmliche Ausrede, und niemand glaubte sie.
        reject: Das war eine pathetische Ausrede, und niemand glaubte sie.
      - id: ffverb-015
        source: I wonder whether the shop is still open.
        positive: '\b(frage mich|wüsste|wissen|gespannt|wohl|überlege|ob (der|das) \w+ noch \w+ (hat|ist)\?|Frage)\b'
        negative: '\b(wunder\w*|staune|erstaunt|überrascht)\b'
        accept: Ich frage mich, ob der Laden noch geöffnet ist.
        reject: Ich wundere mich, ob der Laden noch geöffnet ist.
      - id: ffverb-016
        source: The bride thanked her famous guests.
        positive: '\b(berühmt\w*|prominent\w*|bekannt\w*|namhaft\w*|illustr\w*|Prominenz|Promi\w*)\b'
        negative: '\b(famos\w*|großartig\w*|fabelhaft\w*)\b'
        accept: Die Braut dankte ihren berühmten Gästen.
        reject: Die Braut dankte ihren famosen Gästen.
      - id: ffverb-017
        source: This little knife is very handy for peeling apples.
        positive: '\b(praktisch\w*|nützlich\w*|handlich\w*|eignet|geeignet|hilfreich\w*|prima|ideal|bestens|wunderbar|gut|Dienste|Hilfe)\b'
        negative: '\b((ein|sehr) Handy|handgemacht|handwerklich|händisch)\b'
        accept: Dieses kleine Messer ist sehr praktisch zum Äpfelschälen.
        reject: Dieses kleine Messer ist sehr handwerklich zum Äpfelschälen.
      - id: ffverb-018
        source: Our genial host greeted everyone with a warm smile.
        positive:
          - '\b(freundlich|herzlich|liebenswürdig|leutselig|sympathisch|jovial|umgänglich|nett|gesellig|liebenswert|warmherzig|gelaunt|heiter|fröhlich)e\w* (Gastgeber|Wirt)\w*\b'
          - '\b(charmant|aufgeräumt|zuvorkommend|gutmütig|liebenswürdig|einnehmend|wohlwollend|gastfreundlich|gutgelaunt|reizend)e\w* Gastgeber\w*'
        negative: '\b(geniale\w*|brillant\w*|geistreich\w*)\b'
        accept: Unser freundlicher Gastgeber begrüßte alle mit einem warmen Lächeln.
        reject: Unser genialer Gastgeber begrüßte alle mit einem warmen Lächeln.
      - id: ffverb-019
        source: The room was bright and had large windows.
        positive: '\b(hell\w*|licht\w*|sonnig|freundlich|sonnendurchflutet)\b'
        negative: '\b((?<!hell\b.*)(breit\w*|geräumig)|klug|schlau)\b'
        accept: Das Zimmer war hell und hatte große Fenster.
        reject: Das Zimmer war breit und hatte große Fenster.
      - id: ffverb-020
        source: It was mean of you to laugh at him.
        positive: '\b(gemein|fies|Gemeinheit|niederträchtig|boshaft|bös\w*|nicht nett|gehässig|schäbig|mies|unfair|garstig|hässlich|unfein|nicht (fair|schön))\b'
        negative: '\b(gemeint|meinte?|durchschnittlich|mittelmäßig|geizig|bedeut\w+)\b'
        accept: Es war gemein von dir, über ihn zu lachen.
        reject: Es war geizig von dir, über ihn zu lachen.
