since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  not: 'not|never|cannot|\w+n''t|no longer'
  gap: '(?:[\w''-]+,? ){0,3}'
  denial: '(?:\bnot|n''t|\bnever|\bno|\bcannot|\bno longer) (?:(?:really|exactly|particularly|at all|very|quite|so|an?|the|be|been|get|feel|in|any|much of) ){0,3}'
  unnegated: '(?<!{{denial}})'
  afternot: '(?<=\b(?:{{not}}|no|nothing|nobody|hardly|scarcely|far from|anything but)\b.*)'
  german: '\b(?:der|das|dem|und|nicht|ist|sich|eine?[nmr]?|ich|wir|sie|mit|für|auf|von|zu[mr]?|im|wurde|noch|bitte|uns|er|es|sind|heute)\b'
phenomena:
  - name: Noun sense in context
    category: Ambiguity
    description: The sentence fits two meanings of a noun, and the text before it selects one.
    if_none: fail
    if_both: fail
    items:
      - id: ctxnoun-001
        context: Der Bäcker hat die Torte dreistöckig gebaut und ist noch nicht zufrieden.
        source: Der Boden ist zu trocken.
        tags: [contrast]
        group: ctxnoun-pair-01
        positive: '\b(base|sponge|bottom|crust|layer|cake|pastry|tier|layers)\b'
        negative: '\b(soil|ground|earth|land|field|dirt)\b'
        accept: The base is too dry.
        reject: The soil is too dry.
      - id: ctxnoun-002
        context: Der Bauer hat die Proben vom Acker ins Labor geschickt.
        source: Der Boden ist zu trocken.
        tags: [contrast]
        group: ctxnoun-pair-01
        positive: '\b(soil|ground|earth|land|field|dirt)\b'
        negative: '\b(base|sponge|bottom|crust|layer|cake|pastry|tier|layers)\b'
        accept: The soil is too dry.
        reject: The base is too dry.
      - id: ctxnoun-003
        context: Die Chirurgin sah sich das Röntgenbild der Hüfte an.
        source: Das Becken hatte einen feinen Riss.
        tags: [contrast]
        group: ctxnoun-pair-02
        positive: '\b(pelvi[sc]|hip ?bone|hip)\b'
        negative: '\b(pool|basin|tank)\b'
        accept: The pelvis had a fine crack.
        reject: The pool had a fine crack.
      - id: ctxnoun-004
        context: Der Bademeister ließ das Wasser ab und sah sich die Fliesen an.
        source: Das Becken hatte einen feinen Riss.
        tags: [contrast]
        group: ctxnoun-pair-02
        positive: '\b(pool|basin|tank)\b'
        negative: '\b(pelvi[sc]|hip ?bone|hip)\b'
        accept: The pool had a fine crack.
        reject: The pelvis had a fine crack.
      - id: ctxnoun-005
        context: Der Schlagzeuger packte nach dem Konzert zusammen.
        source: Ein Becken war verbeult.
        tags: [contrast]
        group: ctxnoun-pair-03
        positive: '\bcymbals?\b'
        negative: '\b((wash)?basins?|sinks?)\b'
        accept: One cymbal was dented.
        reject: One basin was dented.
      - id: ctxnoun-006
        context: Der Klempner sah sich im Gästebad um.
        source: Ein Becken war verbeult.
        tags: [contrast]
        group: ctxnoun-pair-03
        positive: '\b((wash)?basins?|sinks?)\b'
        negative: '\bcymbals?\b'
        accept: One basin was dented.
        reject: One cymbal was dented.
      - id: ctxnoun-007
        context: Auf der Farm in Namibia leben auch Laufvögel.
        source: So einen großen Strauß hatte ich noch nie gesehen.
        tags: [contrast]
        group: ctxnoun-pair-04
        positive: '\b(ostrich\w*|bird)\b'
        negative: '\b(bouquet|bunch|flowers|arrangement|posy|spray)\b'
        accept: I had never seen such a big ostrich.
        reject: I had never seen such a big bouquet.
      - id: ctxnoun-008
        context: Zum Jubiläum kam ein Bote vom Blumenladen.
        source: So einen großen Strauß hatte ich noch nie gesehen.
        tags: [contrast]
        group: ctxnoun-pair-04
        positive: '\b(bouquet|bunch|flowers|arrangement|posy|spray)\b'
        negative: '\b(ostrich\w*|bird)\b'
        accept: I had never seen such a big bouquet.
        reject: I had never seen such a big ostrich.
      - id: ctxnoun-009
        context: Die Töpferin knetete die graue Masse und schüttelte den Kopf.
        source: Der Ton war ihr zu hart.
        tags: [contrast]
        group: ctxnoun-pair-05
        positive: '\bclay\b'
        negative: '\b(tone|sound|note|timbre|pitch)\b'
        accept: The clay was too hard for her.
        reject: The tone was too hard for her.
      - id: ctxnoun-010
        context: Die Geigerin strich über die Saite und schüttelte den Kopf.
        source: Der Ton war ihr zu hart.
        tags: [contrast]
        group: ctxnoun-pair-05
        positive: '\b(tone|sound|note|timbre|pitch)\b'
        negative: '\bclay\b'
        accept: The tone was too hard for her.
        reject: The clay was too hard for her.
      - id: ctxnoun-011
        context: Der Elektriker hat die Wand aufgestemmt.
        source: Die Leitung muss ausgetauscht werden.
        tags: [contrast]
        group: ctxnoun-pair-06
        positive: '\b(wir(e|es|ing)|rewir\w*|cabl\w*|lines?|lead|conduit|cord|circuit)\b'
        negative: '\b(management|leadership|managers|administration|team|directors?|executives?|leaders?|bosses|top|board|charge|heads?|brass)\b'
        accept: The wiring has to be replaced.
        reject: The management has to be replaced.
      - id: ctxnoun-012
        context: Der Aufsichtsrat hat das Management der Klinik überprüft.
        source: Die Leitung muss ausgetauscht werden.
        tags: [contrast]
        group: ctxnoun-pair-06
        positive: '\b(management|leadership|managers|administration|team|directors?|executives?|leaders?|bosses|top|board|charge|heads?|brass)\b'
        negative: '\b(wir(e|es|ing)|cabl\w*|line|wir\w*|lead|conduit|cord|circuit|pipe)\b'
        accept: The management has to be replaced.
        reject: The wiring has to be replaced.
      - id: ctxnoun-013
        context: Die Schneiderin breitete die Ballen auf dem Tisch aus.
        source: Dieser Stoff ist leicht entzündlich.
        tags: [contrast]
        group: ctxnoun-pair-07
        positive: '\b(fabric|cloth|textile|material|stuff)\b'
        negative: '\b(substance|chemical|compound|agent|reagent)\b'
        accept: This fabric is highly flammable.
        reject: This substance is highly flammable.
      - id: ctxnoun-014
        context: Die Chemikerin hielt das Reagenzglas gegen das Licht.
        source: Dieser Stoff ist leicht entzündlich.
        tags: [contrast]
        group: ctxnoun-pair-07
        positive: '\b(substance|chemical|compound|agent|reagent|material|stuff)\b'
        negative: '\b(fabric|cloth|textile)\b'
        accept: This substance is highly flammable.
        reject: This fabric is highly flammable.
      - id: ctxnoun-015
        context: Der Fahrradhändler sah sich mein Hinterrad an.
        source: Der Mantel hatte ein Loch.
        tags: [contrast]
        group: ctxnoun-pair-08
        positive: '\b(t[yi]re|casing|tread|outer)\b'
        negative: '\b((over)?coat|jacket)\b'
        accept: The tyre had a hole in it.
        reject: The coat had a hole in it.
      - id: ctxnoun-016
        context: Die Garderobenfrau reichte mir meine Sachen.
        source: Der Mantel hatte ein Loch.
        tags: [contrast]
        group: ctxnoun-pair-08
        positive: '\b((over)?coat|jacket)\b'
        negative: '\b(t[yi]re|casing|tread|outer)\b'
        accept: The coat had a hole in it.
        reject: The tyre had a hole in it.
      - id: ctxnoun-017
        context: Der Jäger reinigte sein Gewehr.
        source: Mit dem Lauf stimmte etwas nicht.
        tags: [contrast]
        group: ctxnoun-pair-09
        positive: '\b(barrel|bore)\b'
        negative: '\b(run|race|running|sprint|stride|technique|ran|gait|form|heat)\b'
        accept: Something was wrong with the barrel.
        reject: Something was wrong with the run.
      - id: ctxnoun-018
        context: Der Sprinter sah sich das Video vom Finale an.
        source: Mit dem Lauf stimmte etwas nicht.
        tags: [contrast]
        group: ctxnoun-pair-09
        positive: '\b(run|race|running|sprint|stride|technique|ran|gait|form|heat)\b'
        negative: '\b(barrel|bore)\b'
        accept: Something was wrong with the run.
        reject: Something was wrong with the barrel.
      - id: ctxnoun-019
        context: Der Lehrer gab die Aufsätze zurück.
        source: Diese Note kann nicht stimmen.
        tags: [contrast]
        group: ctxnoun-pair-10
        positive: '\b(grade|mark|score|grading|result)\b'
        negative: '\bnote\b'
        accept: This grade can't be right.
        reject: This note can't be right.
      - id: ctxnoun-020
        context: Der Chorleiter tippte auf den dritten Takt.
        source: Diese Note kann nicht stimmen.
        tags: [contrast]
        group: ctxnoun-pair-10
        positive: '\bnote\b'
        negative:
          - '\b(grade|mark|score|grading|result)\b'
          - '{{german}}'
        accept: This note can't be right.
        reject: This grade can't be right.
      - id: ctxnoun-021
        context: Ich habe der Mail zwei Dateien beigefügt.
        source: Eine der Anlagen ist leider wertlos.
        tags: [contrast]
        group: ctxnoun-pair-11
        positive: '\b(attach\w*|enclosures?|annex(es)?|appendi(x|ces)|files?)\b'
        negative: '\b(investments?|assets|holdings|invest\w*|asset|holding)\b'
        accept: Unfortunately one of the attachments is worthless.
        reject: Unfortunately one of the investments is worthless.
      - id: ctxnoun-022
        context: Wir haben das Erbe in Aktien und Gold gesteckt.
        source: Eine der Anlagen ist leider wertlos.
        tags: [contrast]
        group: ctxnoun-pair-11
        positive: '\b(investments?|assets|holdings|invest\w*|asset|holding)\b'
        negative: '\b(attach\w*|enclosures?|annex(es)?|appendi(x|ces)|files?)\b'
        accept: Unfortunately one of the investments is worthless.
        reject: Unfortunately one of the attachments is worthless.
      - id: ctxnoun-023
        context: Der Schiedsrichter pfiff, der Ball zappelte im Netz.
        source: Das Tor wurde noch einmal überprüft.
        tags: [contrast]
        group: ctxnoun-pair-12
        positive: '\bgoal\b'
        negative: '\b(gates?|gateway)\b'
        accept: The goal was checked once more.
        reject: The gate was checked once more.
      - id: ctxnoun-024
        context: Der Lastwagen hielt vor der Einfahrt der Kaserne.
        source: Das Tor wurde noch einmal überprüft.
        tags: [contrast]
        group: ctxnoun-pair-12
        positive: '\b(gates?|gateway)\b'
        negative: '\bgoal\b'
        accept: The gate was checked once more.
        reject: The goal was checked once more.
      - id: ctxnoun-025
        context: Der Uhrmacher öffnete das Gehäuse.
        source: Die Feder war gebrochen.
        tags: [contrast]
        group: ctxnoun-pair-13
        positive: '\b((main|hair)?spring|coil)\b'
        negative: '\b(nib|quill|pen|point|tip)\b'
        accept: The spring was broken.
        reject: The nib was broken.
      - id: ctxnoun-026
        context: Der Kalligraf tauchte sein Schreibgerät in die Tinte.
        source: Die Feder war gebrochen.
        tags: [contrast]
        group: ctxnoun-pair-13
        positive: '\b(nib|quill|pen|point|tip)\b'
        negative: '\b((main|hair)?spring|coil)\b'
        accept: The nib was broken.
        reject: The spring was broken.
      - id: ctxnoun-027
        context: Im Keller riecht es muffig, und die Wand ist feucht.
        source: Der Schimmel ist mir gestern erst aufgefallen.
        tags: [contrast]
        group: ctxnoun-pair-14
        positive: '\b(mou?ld|mildew|mou?ldy|fungus)\b'
        negative: '\b(gr[ae]y|white|horse)\b'
        accept: I only noticed the mould yesterday.
        reject: I only noticed the grey horse yesterday.
      - id: ctxnoun-028
        context: Auf der Koppel stehen zwei Rappen und ein drittes Pferd.
        source: Der Schimmel ist mir gestern erst aufgefallen.
        tags: [contrast]
        group: ctxnoun-pair-14
        positive: '\b(gr[ae]y|white|horse)\b'
        negative: '\b(mou?ld|mildew|mou?ldy|fungus)\b'
        accept: I only noticed the grey horse yesterday.
        reject: I only noticed the mould yesterday.
      - id: ctxnoun-029
        context: Beim Angeln am Moorsee haben uns ständig Insekten umschwirrt.
        source: Die Bremsen waren wirklich schlimm.
        tags: [contrast]
        group: ctxnoun-pair-15
        positive: '\b((horse|gad|deer)?-?flies|clegs|(horse|deer) flies)\b'
        negative: '\b(brakes|brak(e|ing))\b'
        accept: The horseflies were really bad.
        reject: The brakes were really bad.
      - id: ctxnoun-030
        context: Bei der Abfahrt vom Pass roch es nach verbranntem Gummi.
        source: Die Bremsen waren wirklich schlimm.
        tags: [contrast]
        group: ctxnoun-pair-15
        positive: '\b(brakes|brak(e|ing))\b'
        negative: '\b((horse|gad|deer)?-?flies|clegs|(horse|deer) flies)\b'
        accept: The brakes were really bad.
        reject: The horseflies were really bad.
      - id: ctxnoun-031
        context: Am Morgen lag eine weiße Schicht auf den Wiesen.
        source: Der Reif glitzerte in der Sonne.
        tags: [contrast]
        group: ctxnoun-pair-16
        positive: '\b((hoar)?frost|rime|frosty|hoar)\b'
        negative: '\b(bangle|bracelet|band|circlet|armlet|armband|circle|hoop|torque|cuff)\b'
        accept: The frost glittered in the sun.
        reject: The bangle glittered in the sun.
      - id: ctxnoun-032
        context: Die Goldschmiedin legte den Armschmuck auf ein Samtkissen.
        source: Der Reif glitzerte in der Sonne.
        tags: [contrast]
        group: ctxnoun-pair-16
        positive: '\b(bangle|bracelet|band|circlet|armlet|armband|circle|hoop|torque|cuff)\b'
        negative: '\b((hoar)?frost|rime|frosty|hoar)\b'
        accept: The bangle glittered in the sun.
        reject: The frost glittered in the sun.
      - id: ctxnoun-033
        context: Der Verlag hat von dem Krimi nur 500 Stück gedruckt.
        source: Diese Auflage ist lächerlich.
        tags: [contrast]
        group: ctxnoun-pair-17
        positive: '\b(run|edition|printing|number of copies|copies|circulation)\b'
        negative: '\b(conditions?|requirements?|stipulations?|restrictions?|regulation|provision|proviso|constraint|rule|demand|obligation|term|caveat|stricture)\b'
        accept: This print run is ridiculous.
        reject: This condition is ridiculous.
      - id: ctxnoun-034
        context: Das Bauamt hat den Anbau nur unter einer Bedingung genehmigt.
        source: Diese Auflage ist lächerlich.
        tags: [contrast]
        group: ctxnoun-pair-17
        positive: '\b(conditions?|requirements?|stipulations?|restrictions?|regulation|provision|proviso|constraint|rule|demand|obligation|term|caveat|stricture)\b'
        negative: '\b(run|edition|printing|number of copies|copies|circulation)\b'
        accept: This condition is ridiculous.
        reject: This print run is ridiculous.
      - id: ctxnoun-035
        context: Die Schuhfabrik verkauft seit dem Frühjahr kaum noch etwas.
        source: Der Absatz ist zu schwach.
        tags: [contrast]
        group: ctxnoun-pair-18
        positive: '\b(sales|demand|turnover|business|selling|sell|volume|revenue)\b'
        negative: '\b(paragraph|passage|para|section)\b'
        accept: Sales are too weak.
        reject: The paragraph is too weak.
      - id: ctxnoun-036
        context: Die Lektorin ging meinen Aufsatz über Schuhe Zeile für Zeile durch.
        source: Der Absatz ist zu schwach.
        tags: [contrast]
        group: ctxnoun-pair-18
        positive: '\b(paragraph|passage|para|section)\b'
        negative: '\b(sales|demand|turnover|business|selling|sell|volume|revenue)\b'
        accept: The paragraph is too weak.
        reject: Sales are too weak.
      - id: ctxnoun-037
        context: Der Graveur zeigte mir ein Blatt von Dürer.
        source: Der Stich war kaum größer als ein Daumennagel.
        tags: [contrast]
        group: ctxnoun-pair-19
        positive: '\b(engraving|print|etching|copperplate)\b'
        negative: '\b(sting|bite|welt|mark|swelling|puncture|bump)\b'
        accept: The engraving was barely larger than a thumbnail.
        reject: The sting was barely larger than a thumbnail.
      - id: ctxnoun-038
        context: Die Hautärztin sah sich die Stelle an, wo die Wespe gesessen hatte.
        source: Der Stich war kaum größer als ein Daumennagel.
        tags: [contrast]
        group: ctxnoun-pair-19
        positive: '\b(sting|bite|welt|mark|swelling|puncture|bump)\b'
        negative: '\b(engraving|print|etching|copperplate)\b'
        accept: The sting was barely larger than a thumbnail.
        reject: The engraving was barely larger than a thumbnail.
      - id: ctxnoun-039
        context: Der Kellner stellte den Hummer auf den Tisch.
        source: Die Scheren waren riesig.
        tags: [contrast]
        group: ctxnoun-pair-20
        positive: '\b(claws|pinch?ers|nippers)\b'
        negative: '\b(scissors|shears)\b'
        accept: The claws were huge.
        reject: The scissors were huge.
      - id: ctxnoun-040
        context: Die Friseurin legte ihr Werkzeug auf den Tisch.
        source: Die Scheren waren riesig.
        tags: [contrast]
        group: ctxnoun-pair-20
        positive: '\b(scissors|shears)\b'
        negative: '\b(claws|pinch?ers|nippers)\b'
        accept: The scissors were huge.
        reject: The claws were huge.
      - id: ctxnoun-041
        context: Beim Tennis stand es 6:5 im Tiebreak.
        source: Der letzte Satz war der schwerste.
        tags: [contrast]
        group: ctxnoun-pair-21
        positive: '\bset\b'
        negative: '\b(sentence|line|phrase)\b'
        accept: The last set was the hardest.
        reject: The last sentence was the hardest.
      - id: ctxnoun-042
        context: Im Diktat hatte Mia bis dahin keinen Fehler.
        source: Der letzte Satz war der schwerste.
        tags: [contrast]
        group: ctxnoun-pair-21
        positive: '\b(sentence|line|phrase)\b'
        negative: '\bset\b'
        accept: The last sentence was the hardest.
        reject: The last set was the hardest.
      - id: ctxnoun-043
        context: Der Bogenschütze spannte seine Waffe.
        source: Die Sehne war angerissen.
        tags: [contrast]
        group: ctxnoun-pair-22
        positive: '\b(bow)?string\b'
        negative: '\b(tendon|sinew|achilles|ligament)\b'
        accept: The string was partly torn.
        reject: The tendon was partly torn.
      - id: ctxnoun-044
        context: Die Physiotherapeutin tastete meine Ferse ab.
        source: Die Sehne war angerissen.
        tags: [contrast]
        group: ctxnoun-pair-22
        positive: '\b(tendon|sinew|achilles|ligament)\b'
        negative: '\b(bow)?string\b'
        accept: The tendon was partly torn.
        reject: The string was partly torn.
      - id: ctxnoun-045
        context: Die Pflegerin legte dem Verletzten frischen Mull an.
        source: Der Verband hält bis jetzt.
        tags: [contrast]
        group: ctxnoun-pair-23
        positive: '\b(dressing|gauze|bandag\w*|wrap\w*)\b'
        negative: '\b(association|(con)?federation|consortium|union|alliance|organi[sz]ation|co-?operative|group|society|league|co-op|body|coalition|partnership)\b'
        accept: The bandage has held so far.
        reject: The association has held so far.
      - id: ctxnoun-046
        context: Die Landwirte haben sich vor fünfzig Jahren zusammengeschlossen.
        source: Der Verband hält bis jetzt.
        tags: [contrast]
        group: ctxnoun-pair-23
        positive: '\b(association|(con)?federation|consortium|union|alliance|organi[sz]ation|co-?operative|group|society|league|co-op|body|coalition|partnership)\b'
        negative: '\b(dressing|gauze|bandag\w*|wrap\w*)\b'
        accept: The association has held so far.
        reject: The bandage has held so far.
      - id: ctxnoun-047
        context: Der Angeklagte hoffte bis zuletzt auf Bewährung.
        source: Das Verfahren dauerte viel zu lange.
        tags: [contrast]
        group: ctxnoun-pair-24
        positive: '\b(trial|proceedings?|lawsuit|litigation|(legal|judicial) process|case|hearing|prosecution|court|procedure)\b'
        negative: '\b((?<!(legal|judicial|court) )process|method|technique|operation|processing)\b'
        accept: The trial took far too long.
        reject: The process took far too long.
      - id: ctxnoun-048
        context: Die Ingenieurin erklärte, wie das Erz vom Gestein getrennt wird.
        source: Das Verfahren dauerte viel zu lange.
        tags: [contrast]
        group: ctxnoun-pair-24
        positive: '\b(process|method|technique|operation|processing|procedure)\b'
        negative: '\b(trial|proceedings?|lawsuit|litigation|(legal|judicial) process|case|hearing|prosecution|court)\b'
        accept: The process took far too long.
        reject: The trial took far too long.
      - id: ctxnoun-049
        context: Die Anleger starrten auf die Aktie des Autobauers.
        source: Der Kurs hatte sich über Nacht geändert.
        tags: [contrast]
        group: ctxnoun-pair-25
        positive: '\b(price|value|stock|shares?|rate|quot\w*|valuation)\b'
        negative: '\b(course|route|heading|bearing|direction)\b'
        accept: The price had changed overnight.
        reject: The course had changed overnight.
      - id: ctxnoun-050
        context: Der Steuermann starrte auf den Kompass.
        source: Der Kurs hatte sich über Nacht geändert.
        tags: [contrast]
        group: ctxnoun-pair-25
        positive: '\b(course|route|heading|bearing|direction)\b'
        negative: '\b(price|value|stock|shares?|rate|quot\w*|valuation)\b'
        accept: The course had changed overnight.
        reject: The price had changed overnight.
      - id: ctxnoun-051
        context: Oma will Marmelade kochen und hat Äpfel geschält.
        source: Die Schalen liegen noch in der Spüle.
        tags: [contrast]
        group: ctxnoun-pair-26
        positive: '\b(peel\w*|skins|parings|rinds?|skin)\b'
        negative: '\b(bowls|dishes|basins)\b'
        accept: The peels are still in the sink.
        reject: The bowls are still in the sink.
      - id: ctxnoun-052
        context: Oma hat beim Abwasch das gute Porzellan hervorgeholt.
        source: Die Schalen liegen noch in der Spüle.
        tags: [contrast]
        group: ctxnoun-pair-26
        positive: '\b(bowls|dishes|basins)\b'
        negative: '\b(peel\w*|skins|parings|rinds?|skin)\b'
        accept: The bowls are still in the sink.
        reject: The peels are still in the sink.
      - id: ctxnoun-053
        context: Der Dachdecker hat sich nach dem Hagel alles angesehen.
        source: Viele Ziegel sind zerbrochen.
        tags: [contrast]
        group: ctxnoun-pair-27
        positive: '\b(tiles?|roof ?tiles|shingles|slates)\b'
        negative: '\bbricks?\b'
        accept: Many tiles are broken.
        reject: Many bricks are broken.
      - id: ctxnoun-054
        context: Der Maurer hat die Gartenmauer abgetragen.
        source: Viele Ziegel sind zerbrochen.
        tags: [contrast]
        group: ctxnoun-pair-27
        positive: '\bbricks?\b'
        negative: '\b(tiles?|roof ?tiles|shingles|slates)\b'
        accept: Many bricks are broken.
        reject: Many tiles are broken.
      - id: ctxnoun-055
        context: Im Schach bin ich in der Eröffnung immer zu gierig.
        source: Diesmal war der Bauer schon weg.
        tags: [contrast]
        group: ctxnoun-pair-28
        positive: '\bpawn\b'
        negative: '\b(farmer|peasant|grower)\b'
        accept: This time the pawn was already gone.
        reject: This time the farmer was already gone.
      - id: ctxnoun-056
        context: Auf dem Wochenmarkt kaufe ich immer am selben Stand.
        source: Diesmal war der Bauer schon weg.
        tags: [contrast]
        group: ctxnoun-pair-28
        positive: '\b(farmer|peasant|grower)\b'
        negative: '\bpawn\b'
        accept: This time the farmer was already gone.
        reject: This time the pawn was already gone.
      - id: ctxnoun-057
        context: Der Optiker hielt meine neue Brille gegen das Licht.
        source: Die erste Fassung gefiel mir besser.
        tags: [contrast]
        group: ctxnoun-pair-29
        positive: '\b(frames?|rims?|pair)\b'
        negative: '\b(version|account|statement|testimony|story|telling|rendition)\b'
        accept: I liked the first frame better.
        reject: I liked the first version better.
      - id: ctxnoun-058
        context: Der Zeuge hat gestern anders ausgesagt als heute.
        source: Die erste Fassung gefiel mir besser.
        tags: [contrast]
        group: ctxnoun-pair-29
        positive: '\b(version|account|statement|testimony|story|telling|rendition)\b'
        negative: '\b(frames?|rims?|pair)\b'
        accept: I liked the first version better.
        reject: I liked the first frame better.
      - id: ctxnoun-059
        context: Der Gitarrist stimmte sein Instrument und fluchte.
        source: Ein Wirbel war gebrochen.
        tags: [contrast]
        group: ctxnoun-pair-30
        positive: '\b(pegs?|tuners?|machine heads?|tuning (keys?|pins?)|tuning|key)\b'
        negative: '\bvertebrae?\b'
        accept: A tuning peg was broken.
        reject: A vertebra was broken.
      - id: ctxnoun-060
        context: Der Orthopäde zeigte auf das Bild meines Rückens.
        source: Ein Wirbel war gebrochen.
        tags: [contrast]
        group: ctxnoun-pair-30
        positive: '\bvertebrae?\b'
        negative: '\b(pegs?|tuners?|machine heads?|tuning (keys?|pins?)|tuning|key)\b'
        accept: A vertebra was broken.
        reject: A tuning peg was broken.
      - id: ctxnoun-061
        context: Nach der Weihnachtsfeier lag Jens den ganzen Tag im Dunkeln.
        source: So einen Kater hatte er noch nie.
        tags: [contrast]
        group: ctxnoun-pair-31
        positive: '\b(hangover|hung ?over|hung.?over|morning after)\b'
        negative: '\b(tom|tomcat|cat|moggy|kitty|feline)\b'
        accept: He had never had a hangover like that.
        reject: He had never had a tomcat like that.
      - id: ctxnoun-062
        context: Aus dem Tierheim hat Jens einen zehn Kilo schweren Mitbewohner geholt.
        source: So einen Kater hatte er noch nie.
        tags: [contrast]
        group: ctxnoun-pair-31
        positive: '\b(tom|tomcat|cat|moggy|kitty|feline)\b'
        negative: '\b(hangover|hung ?over|hung.?over|morning after)\b'
        accept: He had never had a tomcat like that.
        reject: He had never had a hangover like that.
      - id: ctxnoun-063
        context: Die Kellnerin brachte uns zu unserem Tisch am Fenster.
        source: Wir warfen einen Blick in die Karte.
        tags: [contrast]
        group: ctxnoun-pair-32
        positive: '\b(menu|(wine|drinks) list|bill of fare|on offer)\b'
        negative: '\b(map|chart)\b'
        accept: We took a look at the menu.
        reject: We took a look at the map.
      - id: ctxnoun-064
        context: Auf dem Gipfel wussten wir nicht mehr, welcher Weg ins Tal führt.
        source: Wir warfen einen Blick in die Karte.
        tags: [contrast]
        group: ctxnoun-pair-32
        positive: '\b(map|chart)\b'
        negative: '\b(menu|(wine|drinks) list|bill of fare|on offer)\b'
        accept: We took a look at the map.
        reject: We took a look at the menu.
      - id: ctxnoun-065
        context: Das Werk läuft rund um die Uhr, und die Arbeiter wechseln sich ab.
        source: Die zweite Schicht ist die wichtigste.
        tags: [contrast]
        group: ctxnoun-pair-33
        positive: '\bshift\b'
        negative: '\b(coat|layer|coating)\b'
        accept: The second shift is the most important.
        reject: The second coat is the most important.
      - id: ctxnoun-066
        context: Der Lackierer trägt die Farbe in drei Gängen auf.
        source: Die zweite Schicht ist die wichtigste.
        tags: [contrast]
        group: ctxnoun-pair-33
        positive: '\b(coat|layer|coating)\b'
        negative: '\bshift\b'
        accept: The second coat is the most important.
        reject: The second shift is the most important.
  - name: Verb or adjective sense in context
    category: Ambiguity
    description: The sentence fits two meanings of a verb or adjective, and the text before it selects one.
    if_both: fail
    items:
      - id: ctxverb-001
        context: Die Maschine schnitt die Bleche immer zwei Millimeter zu kurz.
        source: Jetzt hat man sie endlich eingestellt.
        tags: [contrast]
        group: ctxverb-pair-01
        define:
          sense: '(re)?(adjust\w*|calibrat\w*|set(?! (it )?(aside|down|free))|align\w*)|tuned|configured|fixed|corrected|dial\w* (it )?in|settings?'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(discontinu\w*|shut|stopped|cancel\w*|closed|axed|scrapped|suspended|withdrawn|ended|terminated|(pulled|pull) the plug|ditched|dropped|wound (up|down)|abolished|halted|ceased|cut|abandoned|killed|(done|did) away|an end|out of service|given up)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(hired|employed|aside)\b'
        accept: Now it has finally been adjusted.
        reject: Now it has finally been discontinued.
      - id: ctxverb-002
        context: Die Fährverbindung machte seit Jahren Verlust.
        source: Jetzt hat man sie endlich eingestellt.
        tags: [contrast]
        group: ctxverb-pair-01
        define:
          sense: 'discontinu\w*|shut|stopped|cancel\w*|closed|axed|scrapped|suspended|withdrawn|ended|terminated|(pulled|pull) the plug|ditched|dropped|wound (up|down)|abolished|halted|ceased|cut|abandoned|killed|(done|did) away|an end|out of service|given up'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((re)?(adjust\w*|calibrat\w*|set(?! (it )?(aside|down|free))|align\w*)|tuned|configured|fixed|corrected|dial\w* (it )?in|settings?)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(hired|employed|aside)\b'
        accept: Now it has finally been discontinued.
        reject: Now it has finally been adjusted.
      - id: ctxverb-003
        context: Die Quittung brauchst du noch für die Steuer.
        source: Heb sie bitte auf.
        tags: [contrast]
        group: ctxverb-pair-02
        define:
          sense: 'keep|save|h[oa](ld|ng) on ?(to)?|retain|hold|hang|file|store|put {{gap}}(safe|aside|away)|don''t (throw|lose|bin|toss)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(pick|cancel|lift|grab|retrieve|get it)\b'
          - '{{denial}}{{sense}}\b'
        accept: Please keep it.
        reject: Please pick it up.
      - id: ctxverb-004
        context: Dir ist gerade die Quittung heruntergefallen.
        source: Heb sie bitte auf.
        tags: [contrast]
        group: ctxverb-pair-02
        define:
          sense: 'pick|lift|grab|retrieve|get it'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(keep|save|h[oa](ld|ng) on ?(to)?|retain|hold|hang|file|store|put {{gap}}(safe|aside|away)|don''t (throw|lose|bin|toss))\b'
          - '{{denial}}{{sense}}\b'
          - '\bcancel\b'
        accept: Please pick it up.
        reject: Please keep it.
      - id: ctxverb-005
        context: Der Chor sang das Lied, und das Mikrofon war eingeschaltet.
        source: Der Pfarrer hat alle aufgenommen.
        tags: [contrast]
        group: ctxverb-pair-03
        define:
          sense: 'record\w*|taped|on tape|captured|tap(e|ing)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((took|taken|let) {{gap}}in|welcomed|shelter\w*|put {{gap}}up|housed|a home|roof|refuge|(took|taken|take) in|gave {{gap}}(shelter|home|bed|sanctuary|lodging)|accommodat\w*|receiv\w*|host\w*|opened|sanctuary|lodg\w*|admitted)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(admit\w*|accept\w*|photograph\w*|picked)\b'
        accept: The priest recorded everyone.
        reject: The priest took everyone in.
      - id: ctxverb-006
        context: Die Flüchtlingsfamilie stand vor der Tür des Pfarrhauses.
        source: Der Pfarrer hat alle aufgenommen.
        tags: [contrast]
        group: ctxverb-pair-03
        define:
          sense: '(took|taken|let) {{gap}}in|welcomed|shelter\w*|put {{gap}}up|housed|a home|roof|refuge|(took|taken|take) in|gave {{gap}}(shelter|home|bed|sanctuary|lodging)|accommodat\w*|receiv\w*|host\w*|opened|sanctuary|lodg\w*|admitted'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(record\w*|taped|on tape|captured|tap(e|ing))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(photograph\w*|picked|filmed)\b'
        accept: The priest took everyone in.
        reject: The priest recorded everyone.
      - id: ctxverb-007
        context: Jonas warf Steine nach der Vogelscheuche.
        source: Er hat sie nicht getroffen.
        tags: [contrast]
        group: ctxverb-pair-04
        positive: '\b(hit|miss(ed)? it|strike|missed(?=\W*$)|miss(ed)?,|target|mark|connect)\b'
        negative: '\b(meet|met|see|find|run into|miss(ed)? her|catch|there|show up|bump|meeting|encounter)\b'
        accept: He didn't hit it.
        reject: He didn't meet her.
      - id: ctxverb-008
        context: Jonas wollte im Café seine frühere Lehrerin wiedersehen.
        source: Er hat sie nicht getroffen.
        tags: [contrast]
        group: ctxverb-pair-04
        positive: '\b(meet|met|see|find|run into|miss(ed)? her|catch|there|show up|bump|meeting|encounter)\b'
        negative: '\b(hit|miss(ed)? it|strike|missed(?=\W*$)|miss(ed)?,|target|mark|connect)\b'
        accept: He didn't meet her.
        reject: He didn't hit it.
      - id: ctxverb-009
        context: Die Kommissarin verhörte den Buchhalter sechs Stunden lang zu dem Betrug.
        source: Er hat gestanden.
        tags: [contrast]
        group: ctxverb-pair-05
        define:
          sense: 'confess\w*|admitted|owned up|came clean|cracked|fessed|pleaded guilty|broke'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(stood|stand\w*|on his feet)\b'
          - '{{denial}}{{sense}}\b'
        accept: He confessed.
        reject: He stood.
      - id: ctxverb-010
        context: Im überfüllten Zug gab es sechs Stunden lang keinen Sitzplatz für den Buchhalter.
        source: Er hat gestanden.
        tags: [contrast]
        group: ctxverb-pair-05
        define:
          sense: 'stood|stand\w*|on his feet'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(confess\w*|admitted|owned up|came clean|cracked|fessed|pleaded guilty|broke)\b'
          - '{{denial}}{{sense}}\b'
        accept: He stood.
        reject: He confessed.
      - id: ctxverb-011
        context: Der Text war für die Broschüre zu lang, besonders die Einleitung.
        source: Ich habe sie gestern gestrichen.
        tags: [contrast]
        group: ctxverb-pair-06
        define:
          sense: 'cut|delet\w*|removed|dropped|struck|scrapped|took it out|crossed|axed|(struck|crossed|took|left|edited|scratched) {{gap}}out|binned|ditched|got rid|chopped|scratched|eliminat\w*|omitted|excised|trimmed'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((re)?paint\w*|coat|lick of|varnish\w*|stain\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(cancel\w*|strok\w*|spread)\b'
        accept: I cut it yesterday.
        reject: I painted it yesterday.
      - id: ctxverb-012
        context: Die Gartenbank war grau und verwittert.
        source: Ich habe sie gestern gestrichen.
        tags: [contrast]
        group: ctxverb-pair-06
        define:
          sense: '(re)?paint\w*|coat|lick of|varnish\w*|stain\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cut|delet\w*|removed|dropped|struck|scrapped|took it out|crossed|axed|(struck|crossed|took|left|edited|scratched) {{gap}}out|binned|ditched|got rid|chopped|scratched|eliminat\w*|omitted|excised|trimmed)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(cancel\w*|strok\w*|spread)\b'
        accept: I painted it yesterday.
        reject: I cut it yesterday.
      - id: ctxverb-013
        context: Das Messer kommt frisch vom Schleifer.
        source: Vorsicht, das ist sehr scharf!
        tags: [contrast]
        group: ctxverb-pair-07
        define:
          sense: 'sharp|razor\w*|keen|edge|cut'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(hot|fiery|kick|heat|burn\w*|spic\w*|pungent)\b'
          - '{{denial}}{{sense}}\b'
        accept: Careful, that is very sharp!
        reject: Careful, that is very spicy!
      - id: ctxverb-014
        context: In die Soße hat Ravi sechs Chilischoten getan.
        source: Vorsicht, das ist sehr scharf!
        tags: [contrast]
        group: ctxverb-pair-07
        define:
          sense: 'hot|fiery|kick|heat|burn\w*|spic\w*|pungent'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(sharp|razor\w*|keen|edge|cut)\b'
          - '{{denial}}{{sense}}\b'
        accept: Careful, that is very spicy!
        reject: Careful, that is very sharp!
      - id: ctxverb-015
        context: Der Koffer ist voller Bücher.
        source: Für ein Kind ist das zu schwer.
        tags: [contrast]
        group: ctxverb-pair-08
        define:
          sense: 'heavy|weighs?|carry|lift|weight\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((difficult|hard|tough)(?!.* to (carry|lift))|challenging|advanced|tricky|demanding|complicated|complex|beyond|over a child''s head)\b'
          - '{{denial}}{{sense}}\b'
        accept: That is too heavy for a child.
        reject: That is too difficult for a child.
      - id: ctxverb-016
        context: Die Aufgabe stammt aus der Mathematik-Olympiade.
        source: Für ein Kind ist das zu schwer.
        tags: [contrast]
        group: ctxverb-pair-08
        define:
          sense: 'difficult|hard|tough|challenging|advanced|tricky|demanding|complicated|complex|beyond|over a child''s head'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(heavy|weighs?|carry|lift|weight\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: That is too difficult for a child.
        reject: That is too heavy for a child.
      - id: ctxverb-017
        context: Im Korb lagen seit Wochen drei Pfirsiche.
        source: Alle drei waren faul.
        tags: [contrast]
        group: ctxverb-pair-09
        define:
          sense: 'rott\w*|bad|spoil\w*|mou?ldy|decayed|(gone|went|were|all) off|mush\w*|putrid|decompos\w*|turned|overripe'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(lazy|idle\w*|work-?shy|slack\w*|layabouts?|loaf\w*|indolent|sloth\w*|shirk\w*|lazybones|skiv\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: All three were rotten.
        reject: All three were lazy.
      - id: ctxverb-018
        context: Im Büro saßen seit Wochen drei Praktikanten herum.
        source: Alle drei waren faul.
        tags: [contrast]
        group: ctxverb-pair-09
        define:
          sense: 'lazy|idle\w*|work-?shy|slack\w*|layabouts?|loaf\w*|indolent|sloth\w*|shirk\w*|lazybones|skiv\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(rott\w*|bad|spoil\w*|mou?ldy|decayed|(gone|went|were|all) off|mush\w*|putrid|decompos\w*|turned|overripe)\b'
          - '{{denial}}{{sense}}\b'
        accept: All three were lazy.
        reject: All three were rotten.
      - id: ctxverb-019
        context: Opa sucht seit einer Stunde seine Hörgeräte.
        source: Er hat sie verlegt.
        tags: [contrast]
        group: ctxverb-pair-10
        define:
          sense: 'mislaid|misplac\w*|lost|put them {{gap}}(somewhere|wrong)|mislay\w*|put them (down )?somewhere|(can''t|cannot) find|gone missing|forgot\w* where|astray'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(publish\w*|brought them out|put them out|issued|printed|released|brought {{gap}}out|put {{gap}}out)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(moved|relocat\w*|laid|postpon\w*|transferr\w*)\b'
        accept: He mislaid them.
        reject: He published them.
      - id: ctxverb-020
        context: Der kleine Verlag hat alle frühen Gedichtbände der Autorin im Programm.
        source: Er hat sie verlegt.
        tags: [contrast]
        group: ctxverb-pair-10
        define:
          sense: 'publish\w*|brought them out|put them out|issued|printed|released|brought {{gap}}out|put {{gap}}out'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(mislaid|misplac\w*|lost|put them {{gap}}(somewhere|wrong)|mislay\w*|put them (down )?somewhere|(can''t|cannot) find|gone missing|forgot\w* where|astray)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(moved|relocat\w*|laid|postpon\w*|transferr\w*)\b'
        accept: He published them.
        reject: He mislaid them.
      - id: ctxverb-021
        context: Die Uhr meines Großvaters war stehen geblieben.
        source: Meine Tante hat dann das Aufziehen übernommen.
        tags: [contrast]
        group: ctxverb-pair-11
        define:
          sense: 'wind\w*|wound|rewind\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(rear\w*|rais\w*|bring\w* {{gap}}up|upbringing|car(e|ing)(?! of (the )?\w+ing\b)|nurs\w*|foster\w*|look\w* after(?! (the )?\w+ing\b)|hand-?(fed|feed\w*)|brought {{gap}}up|nurtur\w*|mother\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(pull\w*|teas\w*|mount\w*)\b'
        accept: My aunt then took over the winding.
        reject: My aunt then took over the rearing.
      - id: ctxverb-022
        context: Das verwaiste Rehkitz war erst drei Tage alt.
        source: Meine Tante hat dann das Aufziehen übernommen.
        tags: [contrast]
        group: ctxverb-pair-11
        define:
          sense: 'rear\w*|rais\w*|bring\w* {{gap}}up|upbringing|car(e|ing)(?! of (the )?\w+ing\b)|nurs\w*|foster\w*|look\w* after(?! (the )?\w+ing\b)|hand-?(fed|feed\w*)|brought {{gap}}up|nurtur\w*|mother\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(wind\w*|wound|rewind\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(pull\w*|teas\w*|mount\w*)\b'
        accept: My aunt then took over the rearing.
        reject: My aunt then took over the winding.
      - id: ctxverb-023
        context: Die Schulden bei der Bank waren hoch, aber nach zehn Jahren war es geschafft.
        source: Wir haben sie vollständig abgetragen.
        tags: [contrast]
        group: ctxverb-pair-12
        define:
          sense: 'paid|repaid|settled|pa(y|ying|id)|repay\w*|cleared|discharg\w*|wiped|worked {{gap}}off'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(demolish\w*|dismantl\w*|(tore|torn|took|taken|pulled|knocked) {{gap}}down|removed|razed|(tore|torn|took|taken|pulled|knocked) down|levell?ed|flatten\w*|cleared (them )?away|took {{gap}}apart|bulldoz\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(wor[en]|carried)\b'
        accept: We paid them off completely.
        reject: We demolished them completely.
      - id: ctxverb-024
        context: Die alten Mauern standen dem Neubau im Weg.
        source: Wir haben sie vollständig abgetragen.
        tags: [contrast]
        group: ctxverb-pair-12
        define:
          sense: 'demolish\w*|dismantl\w*|(tore|torn|took|taken|pulled|knocked) {{gap}}down|removed|razed|(tore|torn|took|taken|pulled|knocked) down|levell?ed|flatten\w*|cleared (them )?away|took {{gap}}apart|bulldoz\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(paid|repaid|settled|pa(y|ying|id)|repay\w*|cleared(?! {{gap}}away)(?=.*\b(debts?|loans?)\b)|discharg\w*|wiped|worked {{gap}}off)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(wor[en]|carried)\b'
        accept: We demolished them completely.
        reject: We paid them off completely.
      - id: ctxverb-025
        context: Die Fahrtkosten waren in diesem Jahr hoch, das sah auch das Finanzamt ein.
        source: Ich durfte sie absetzen.
        tags: [contrast]
        group: ctxverb-pair-13
        define:
          sense: 'deduct\w*|writ\w* {{gap}}off|claim|offset|wrote {{gap}}off|set {{gap}}(off|against)|tax\w*|expens\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(stop\w*|discontinu\w*|c[oa]me off|go off|quit|(came|come|get|got|go|went|taken|(take|took) me|wean\w*) {{gap}}off|drop them(?! off)|give {{gap}}up|leave {{gap}}off|ditch|ceas\w*|no longer)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(drop\w* them off|put them down|depos\w*|sell)\b'
        accept: I was allowed to deduct them.
        reject: I was allowed to stop taking them.
      - id: ctxverb-026
        context: Von den Tabletten wurde mir schwindlig, das sah auch die Ärztin ein.
        source: Ich durfte sie absetzen.
        tags: [contrast]
        group: ctxverb-pair-13
        define:
          sense: 'stop\w*|discontinu\w*|c[oa]me off|go off|quit|(came|come|get|got|go|went|taken|(take|took) me|wean\w*) {{gap}}off|drop them(?! off)|give {{gap}}up|leave {{gap}}off|ditch|ceas\w*|no longer'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(deduct\w*|writ\w* {{gap}}off|claim|offset|wrote {{gap}}off|set {{gap}}(off|against)|tax\w*|expens\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(drop\w* them off|put them down|depos\w*|sell)\b'
        accept: I was allowed to stop taking them.
        reject: I was allowed to deduct them.
      - id: ctxverb-027
        context: Die Ärztin drückte dem Jungen das Stethoskop auf die Brust.
        source: Er wurde gründlich abgehört.
        tags: [contrast]
        group: ctxverb-pair-14
        define:
          sense: 'chest|lungs|examin\w*|auscultat\w*|stethoscope|breathing|heart|sounded|listen\w* to (him|his(?! (calls|phone|conversations)))|check\w*|listen'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(bugg\w*|(wire)?tapp\w*|wiretap\w*|surveil\w*|eavesdrop\w*|monitor\w*|listened in|bug|wire|snoop\w*|phone|calls|intercept\w*|listening in)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(intercept\w*|interrogat\w*|quizz\w*|question\w*)\b'
        accept: His chest was listened to thoroughly.
        reject: He was bugged thoroughly.
      - id: ctxverb-028
        context: Der Geheimdienst hatte eine Wanze im Telefon des Diplomaten versteckt.
        source: Er wurde gründlich abgehört.
        tags: [contrast]
        group: ctxverb-pair-14
        define:
          sense: 'bugg\w*|(wire)?tapp\w*|wiretap\w*|surveil\w*|eavesdrop\w*|monitor\w*|listened in|bug|wire|snoop\w*|phone|calls|intercept\w*|listening in'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(chest|lungs|examin\w*|auscultat\w*|stethoscope|breathing|heart|sounded|listen\w* to (him|his(?! (calls|phone|conversations)))|check\w*|listen)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(interrogat\w*|quizz\w*|question\w*)\b'
        accept: He was bugged thoroughly.
        reject: His chest was listened to thoroughly.
      - id: ctxverb-029
        context: Die Schülerin hatte in der Klausur dieselben Fehler wie ihr Banknachbar.
        source: Sie hatte alles abgeschrieben.
        tags: [contrast]
        group: ctxverb-pair-15
        define:
          sense: 'cop(y|ied)|plagiari\w*|copying|lifted|crib\w*|cheat\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(writ\w* {{gap}}off|wrote {{gap}}off|depreciat\w*|amorti\w*|written (\w+ )?down|write-?off)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(transcrib\w*|written down|wrote down)\b'
        accept: She had copied everything.
        reject: She had written everything off.
      - id: ctxverb-030
        context: Die Buchhalterin hatte die alten Maschinen mit null Euro in der Bilanz stehen.
        source: Sie hatte alles abgeschrieben.
        tags: [contrast]
        group: ctxverb-pair-15
        define:
          sense: 'writ\w* {{gap}}off|wrote {{gap}}off|depreciat\w*|amorti\w*|write-?off'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cop(y|ied)|plagiari\w*|copying|lifted|crib\w*|cheat\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\btranscrib\w*\b'
        accept: She had written everything off.
        reject: She had copied everything.
      - id: ctxverb-031
        context: Wir hatten die Gäste für Samstag eingeladen, dann wurde Mia krank.
        source: Wir mussten alle wieder ausladen.
        tags: [contrast]
        group: ctxverb-pair-16
        define:
          sense: '(un|dis)-?invit\w*|cancel\w*|call\w* {{gap}}off|put {{gap}}off|not to come|withdraw|take back|(withdr[ae]w|rescind|retract|revok)\w*|tell {{gap}}(off|not)|turn {{gap}}away|stand {{gap}}down|un-?ask|off the (guest )?list'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(unload\w*|offload\w*|take {{gap}}out|(take|get|haul|lug|carry)\w* {{gap}}(off|out)(?!.*\blist)|unpack\w*|empty)\b'
          - '{{denial}}{{sense}}\b'
        accept: We had to uninvite them all again.
        reject: We had to unload them all again.
      - id: ctxverb-032
        context: Der Umzugswagen stand mit dreißig Kartons vor dem Haus.
        source: Wir mussten alle wieder ausladen.
        tags: [contrast]
        group: ctxverb-pair-16
        define:
          sense: 'unload\w*|offload\w*|take {{gap}}out|(take|get|haul|lug|carry)\w* {{gap}}(off|out)|unpack\w*|empty'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((un|dis)-?invit\w*|cancel\w*|call\w* {{gap}}off|put {{gap}}off|not to come|withdraw|take back|(withdr[ae]w|rescind|retract|revok)\w*|tell {{gap}}(off|not)|turn {{gap}}away|stand {{gap}}down|un-?ask)\b'
          - '{{denial}}{{sense}}\b'
        accept: We had to unload them all again.
        reject: We had to uninvite them all again.
      - id: ctxverb-033
        context: Die Mieter hatten genug von dem Schimmel und fanden etwas Besseres.
        source: Wir haben beim Ausziehen geholfen.
        tags: [contrast]
        group: ctxverb-pair-17
        define:
          sense: 'mov(e|ing)|move|relocat\w*|clear out|vacat\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(undress\w*|(take|taking|get|getting) {{gap}}(off|out of)|strip\w*|(out of|off) (their|the) (wet )?(clothes|things)|(peel|pull)\w* {{gap}}off|clothes|disrob\w*|change)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(pull\w*|extend\w*|extract\w*)\b'
        accept: We helped them move out.
        reject: We helped them undress.
      - id: ctxverb-034
        context: Die Kinder waren vom Regen klatschnass und standen vor der Badewanne.
        source: Wir haben beim Ausziehen geholfen.
        tags: [contrast]
        group: ctxverb-pair-17
        define:
          sense: 'undress\w*|(take|taking|get|getting) {{gap}}(off|out of)|strip\w*|(out of|off) (their|the) (wet )?(clothes|things)|(peel|pull)\w* {{gap}}off|clothes|disrob\w*|change'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(mov(e|ing)|move|relocat\w*|clear out|vacat\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(extend\w*|extract\w*)\b'
        accept: We helped them undress.
        reject: We helped them move out.
      - id: ctxverb-035
        context: Die Limonade bestand fast nur aus Zitronensaft.
        source: Sie war ziemlich sauer.
        tags: [contrast]
        group: ctxverb-pair-18
        define:
          sense: 'sour|tart|sharp|acid\w*|tangy|pucker\w*|sourness'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(angry|cross|mad|annoyed|upset|pissed|furious|irritated|miffed|livid|peeved|sore|irate|fuming|ticked|hacked|put out|grump\w*|cheesed|resent\w*|steamed|narked|displeased|indignant|fed up|riled|vexed|seething|bad mood|teed|ratty)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(bitter|sweet|salty)\b'
          - '\bshe\b'
        accept: It was pretty sour.
        reject: She was pretty angry.
      - id: ctxverb-036
        context: Die Nachbarin hatte wegen uns die ganze Nacht kein Auge zugetan.
        source: Sie war ziemlich sauer.
        tags: [contrast]
        group: ctxverb-pair-18
        define:
          sense: 'angry|cross|mad|annoyed|upset|pissed|furious|irritated|miffed|livid|peeved|sore|irate|fuming|ticked|hacked|put out|grump\w*|cheesed|resent\w*|steamed|narked|displeased|indignant|fed up|riled|vexed|seething|bad mood|teed|ratty'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(happy|pleased|amused)\b'
        negative:
          - '\b(sour|tart|sharp|acid\w*|tangy|pucker\w*|sourness)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(tired|sad|acid\w*)\b'
        accept: She was pretty angry.
        reject: It was pretty sour.
      - id: ctxverb-037
        context: Die Segler hatten am Steg noch einen freien Platz entdeckt.
        source: Dort wollten sie anlegen.
        tags: [contrast]
        group: ctxverb-pair-19
        define:
          sense: 'tie up|land|put in(?! (the|their) (money|savings))|moor\w*|dock\w*|berth\w*|make fast|tying up|alongside|pull in|come in'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(put (it|the money|their \w+)|invest\w*|deposit\w*|savings|put {{gap}}(away|to work))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(creat\w*|aim|lay|put on|build|start)\b'
        accept: They wanted to moor there.
        reject: They wanted to invest there.
      - id: ctxverb-038
        context: Die Schwestern hatten im Lotto gewonnen und gingen zur Bank.
        source: Dort wollten sie anlegen.
        tags: [contrast]
        group: ctxverb-pair-19
        define:
          sense: 'put (in )?(it|the money|their \w+)|invest\w*|deposit\w*|savings|put {{gap}}(away|to work)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(tie up|land|put in(?! (the|their) (money|savings))|moor\w*|dock\w*|berth\w*|make fast|tying up|alongside|pull in|come in)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(creat\w*|aim|lay|put on|build|start)\b'
        accept: They wanted to invest there.
        reject: They wanted to moor there.
      - id: ctxverb-039
        context: Der Keeper bekam den Elfmeter genau in die Arme.
        source: Er hat ihn souverän gehalten.
        tags: [contrast]
        group: ctxverb-pair-20
        define:
          sense: 'sav(e|ed)|stopped|caught|save|stop|gather\w*|held (on|it)|kept it out|block\w*|parr\w*|smother\w*|claimed|catch|dealt with'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(deliver\w*|gave|given|presented|spoke|carried it off|pulled it off|performance|made it|presentation)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\bkept it\W+(with|conf)\w*\b'
        accept: He saved it with aplomb.
        reject: He delivered it with aplomb.
      - id: ctxverb-040
        context: Der Bürgermeister hatte den Vortrag lange vorbereitet.
        source: Er hat ihn souverän gehalten.
        tags: [contrast]
        group: ctxverb-pair-20
        define:
          sense: 'deliver\w*|gave|given|presented|spoke|carried it off|pulled it off|performance|made it|presentation|handled'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(sav(e|ed)|stopped|caught|save|stop|gather\w*|held (on|it)|kept it out|block\w*|parr\w*|smother\w*|claimed|catch|dealt with)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(held|kept)\b'
        accept: He delivered it with aplomb.
        reject: He saved it with aplomb.
      - id: ctxverb-041
        context: Die Stelle im Archiv war wochenlang ausgeschrieben.
        source: Jetzt ist sie besetzt.
        tags: [contrast]
        group: ctxverb-pair-21
        define:
          sense: 'filled|(someone|somebody)\b.*\b(hired|appointed)|found (someone|somebody)|fill|gone|staffed|no longer (vacant|open|available)|taken'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(occupied|engaged|in use|in there|(someone|somebody)(''s| is)|being used|locked|no longer free)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(cast|busy|manned|possessed)\b'
        accept: Now it is filled.
        reject: Now it is occupied.
      - id: ctxverb-042
        context: Die Toilette im Zug war eben noch frei.
        source: Jetzt ist sie besetzt.
        tags: [contrast]
        group: ctxverb-pair-21
        define:
          sense: 'occupied|engaged|in use|in there|(someone|somebody)(''s| is)|being used|locked|no longer (free|vacant|available)|taken'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(filled|(someone|somebody)\b.*\b(hired|appointed)|found (someone|somebody)|fill|gone|staffed|no longer open)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(cast|possessed|manned|staffed)\b'
        accept: Now it is occupied.
        reject: Now it is filled.
      - id: ctxverb-043
        context: Die Pflanze war im dunklen Flur ganz gelb geworden.
        source: Sie ist eingegangen.
        tags: [contrast]
        group: ctxverb-pair-22
        define:
          sense: 'died|dead|wither\w*|perished|wilt\w*|die|gave up the ghost|didn''t (make it|survive)|shrivel\w*|succumb\w*|goner|had it|kicked'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(shr[au]nk\w*|shrink\w*|smaller|sizes)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(received|arrived|entered|came in|gone in|went in)\b'
        accept: It died.
        reject: It shrank.
      - id: ctxverb-044
        context: Die Wolljacke war aus Versehen in die Kochwäsche geraten.
        source: Sie ist eingegangen.
        tags: [contrast]
        group: ctxverb-pair-22
        define:
          sense: 'shr[au]nk\w*|shrink\w*|smaller|sizes'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(died|dead|wither\w*|perished|wilt\w*|die|gave up the ghost|didn''t (make it|survive)|shrivel\w*|succumb\w*|goner|had it|kicked)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(received|arrived|entered|came in|gone in|went in)\b'
        accept: It shrank.
        reject: It died.
      - id: ctxverb-045
        context: Das Baby schrie, und auf dem Wickeltisch stand die Waage bereit, denn die Hebamme brauchte das Gewicht.
        source: Jetzt wiegt sie es.
        tags: [contrast]
        group: ctxverb-pair-23
        define:
          sense: 'weigh\w*|scales?'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(rock\w*|cradl\w*|sway\w*|lull\w*|sooth\w*|dandl\w*|to and fro)\b'
          - '{{denial}}{{sense}}\b'
        accept: Now she is weighing it.
        reject: Now she is rocking it.
      - id: ctxverb-046
        context: Das Baby schrie vor Müdigkeit, also nahm die Hebamme es summend in die Arme.
        source: Jetzt wiegt sie es.
        tags: [contrast]
        group: ctxverb-pair-23
        define:
          sense: 'rock\w*|cradl\w*|sway\w*|lull\w*|sooth\w*|dandl\w*|to and fro'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(weigh\w*|scales?)\b'
          - '{{denial}}{{sense}}\b'
        accept: Now she is rocking it.
        reject: Now she is weighing it.
  - name: Shortened term in context
    category: NE & terminology
    description: A compound of the text before comes back as its last part alone. English must keep to the same term.
    define:
      # A pronoun for the noun brings in no other term.
      lacks_term: '^(?!.*\b{{term}}\b)(?!(?:it|they|(?:this|that) (?:one|is|was|cost|took))\b|.*\b(?:it|them)\W*$).+'
    positive: '\b{{term}}\b'
    if_both: fail
    items:
      - id: ctxterm-001
        context: Beim Absprung hatte sich der Fallschirm verheddert.
        source: Der Schirm wird jetzt vom Hersteller untersucht.
        tags: [contrast]
        group: ctxterm-pair-01
        define: {term: '(para)?chute|canopy|rig'}
        negative:
          - '\b(screen|monitor|display)\b'
          - '{{lacks_term}}'
        accept: The parachute is now being examined by the manufacturer.
        reject: The screen is now being examined by the manufacturer.
      - id: ctxterm-002
        context: Im Büro flackerte seit Tagen der Bildschirm.
        source: Der Schirm wird jetzt vom Hersteller untersucht.
        tags: [contrast]
        group: ctxterm-pair-01
        define: {term: 'screen|monitor|display'}
        negative:
          - '\b((para)?chute|canopy|rig)\b'
          - '{{lacks_term}}'
        accept: The screen is now being examined by the manufacturer.
        reject: The parachute is now being examined by the manufacturer.
      - id: ctxterm-003
        context: Ein Stein hat die Windschutzscheibe getroffen.
        source: Die Scheibe muss ersetzt werden.
        tags: [contrast]
        group: ctxterm-pair-02
        define: {term: 'wind(screen|shield)|glass|screen|pane|window'}
        negative:
          - '\b(dis[ck]|rotor|plate)\b'
          - '{{lacks_term}}'
        accept: The windscreen has to be replaced.
        reject: The disc has to be replaced.
      - id: ctxterm-004
        context: In der Werkstatt wurde die Bremsscheibe vorn links geprüft.
        source: Die Scheibe muss ersetzt werden.
        tags: [contrast]
        group: ctxterm-pair-02
        define: {term: 'dis[ck]|rotor|plate'}
        negative:
          - '\b(wind(screen|shield)|glass|screen|pane|window)\b'
          - '{{lacks_term}}'
        accept: The disc has to be replaced.
        reject: The windscreen has to be replaced.
      - id: ctxterm-005
        context: Zum Lösen der Radmuttern brauchst du den Schraubenschlüssel.
        source: Das ist aber der falsche Schlüssel.
        tags: [contrast]
        group: ctxterm-pair-03
        define: {term: 'spanner|wrench|size|tool|socket'}
        negative:
          - '\bclef\b'
          - '{{lacks_term}}'
        accept: But that is the wrong spanner.
        reject: But that is the wrong clef.
      - id: ctxterm-006
        context: Am Anfang der Zeile steht bei der Bratsche ein Notenschlüssel.
        source: Das ist aber der falsche Schlüssel.
        tags: [contrast]
        group: ctxterm-pair-03
        define: {term: 'clef'}
        negative:
          - '\b(spanner|wrench|size|tool|socket)\b'
          - '{{lacks_term}}'
        accept: But that is the wrong clef.
        reject: But that is the wrong spanner.
      - id: ctxterm-007
        context: Die Kugelschreibermine hat ausgerechnet beim Unterschreiben versagt.
        source: Jetzt ist die Mine leer.
        tags: [contrast]
        group: ctxterm-pair-04
        define: {term: 'refill|cartridge|pen|ink'}
        negative:
          - '\b(mine|pit)\b'
          - '{{lacks_term}}'
        accept: Now the refill is empty.
        reject: Now the mine is empty.
      - id: ctxterm-008
        context: Die alte Kupfermine hat das Tal hundert Jahre lang ernährt.
        source: Jetzt ist die Mine leer.
        tags: [contrast]
        group: ctxterm-pair-04
        define: {term: 'mine|pit'}
        negative:
          - '\b(refill|cartridge|pen|ink)\b'
          - '{{german}}'
          - '{{lacks_term}}'
        accept: Now the mine is empty.
        reject: Now the refill is empty.
      - id: ctxterm-009
        context: Am Bahnübergang blieb ein Güterzug liegen.
        source: Dieser Zug kostete viel Zeit.
        tags: [contrast]
        group: ctxterm-pair-05
        define: {term: 'train|freight|goods'}
        negative:
          - '\b(move|play)\b'
          - '{{lacks_term}}'
        accept: This train cost a lot of time.
        reject: This move cost a lot of time.
      - id: ctxterm-010
        context: Im Endspiel dachte sie lange über einen Schachzug nach.
        source: Dieser Zug kostete viel Zeit.
        tags: [contrast]
        group: ctxterm-pair-05
        define: {term: 'move|play'}
        negative:
          - '\b(train|freight|goods)\b'
          - '{{lacks_term}}'
        accept: This move cost a lot of time.
        reject: This train cost a lot of time.
      - id: ctxterm-011
        context: Der Schreiner hat das Sägeblatt ausgebaut.
        source: Das Blatt hat feine Zähne.
        tags: [contrast]
        group: ctxterm-pair-06
        define: {term: 'blade|saw'}
        negative:
          - '\bleaf\b'
          - '{{lacks_term}}'
        accept: The blade has fine teeth.
        reject: The leaf has fine teeth.
      - id: ctxterm-012
        context: Die Botanikerin hat ein Ahornblatt unter die Lupe gelegt.
        source: Das Blatt hat feine Zähne.
        tags: [contrast]
        group: ctxterm-pair-06
        define: {term: 'leaf'}
        negative:
          - '\b(blade|saw)\b'
          - '{{lacks_term}}'
        accept: The leaf has fine teeth.
        reject: The blade has fine teeth.
      - id: ctxterm-013
        context: Für das Konzert habe ich noch eine Eintrittskarte übrig.
        source: Die Karte hängt am Kühlschrank.
        tags: [contrast]
        group: ctxterm-pair-07
        define: {term: 'ticket'}
        negative:
          - '\b(postcard|card)\b'
          - '{{lacks_term}}'
        accept: The ticket is on the fridge.
        reject: The postcard is on the fridge.
      - id: ctxterm-014
        context: Aus Lissabon hat mir Jan eine Ansichtskarte geschickt.
        source: Die Karte hängt am Kühlschrank.
        tags: [contrast]
        group: ctxterm-pair-07
        define: {term: 'postcard|card'}
        negative:
          - '\bticket\b'
          - '{{lacks_term}}'
        accept: The postcard is on the fridge.
        reject: The ticket is on the fridge.
      - id: ctxterm-015
        context: Die Geigerin hat ihren Geigenbogen im Taxi liegen lassen.
        source: Der Bogen wurde später abgegeben.
        tags: [contrast]
        group: ctxterm-pair-08
        define: {term: 'bow|violin'}
        negative:
          - '\b(questionnaire|form|sheet|survey|paperwork)\b'
          - '{{lacks_term}}'
        accept: The bow was handed in later.
        reject: The questionnaire was handed in later.
      - id: ctxterm-016
        context: Die Patientin hat ihren Fragebogen im Wartezimmer liegen lassen.
        source: Der Bogen wurde später abgegeben.
        tags: [contrast]
        group: ctxterm-pair-08
        define: {term: 'questionnaire|form|sheet|survey|paperwork'}
        negative:
          - '\b(bow|violin)\b'
          - '{{lacks_term}}'
        accept: The questionnaire was handed in later.
        reject: The bow was handed in later.
      - id: ctxterm-017
        context: Der Optiker hat das linke Brillenglas ausgetauscht.
        source: Das Glas hatte einen Sprung.
        tags: [contrast]
        group: ctxterm-pair-09
        define: {term: 'lens|lenses'}
        negative:
          - '\b(jar|pot)\b'
          - '{{lacks_term}}'
        accept: The lens had a crack.
        reject: The jar had a crack.
      - id: ctxterm-018
        context: Oma hat das letzte Marmeladenglas aus dem Keller geholt.
        source: Das Glas hatte einen Sprung.
        tags: [contrast]
        group: ctxterm-pair-09
        define: {term: 'jar|pot'}
        negative:
          - '\b(lens|lenses)\b'
          - '{{lacks_term}}'
        accept: The jar had a crack.
        reject: The lens had a crack.
      - id: ctxterm-019
        context: Die Firma hat eine neue Kläranlage gebaut.
        source: Die Anlage soll sich in zehn Jahren rechnen.
        tags: [contrast]
        group: ctxterm-pair-10
        define: {term: 'plant|facility|works|system|installation|unit|site|project|asset'}
        negative:
          - '\b((?<!(its|the initial|recoup the) )invest\w*|fund|product|scheme)\b'
          - '{{lacks_term}}'
        accept: The plant is supposed to pay off in ten years.
        reject: The investment is supposed to pay off in ten years.
      - id: ctxterm-020
        context: Die Bank hat uns eine neue Geldanlage empfohlen.
        source: Die Anlage soll sich in zehn Jahren rechnen.
        tags: [contrast]
        group: ctxterm-pair-10
        define: {term: 'invest\w*|fund|product|scheme|project|asset'}
        negative:
          - '\b(plant|facility|works|system|installation|unit|site)\b'
          - '{{lacks_term}}'
        accept: The investment is supposed to pay off in ten years.
        reject: The plant is supposed to pay off in ten years.
      - id: ctxterm-021
        context: Im Schuppen steht noch Opas Spinnrad.
        source: Das Rad ist über sechzig Jahre alt.
        tags: [contrast]
        group: ctxterm-pair-11
        define: {term: 'wheel|spinning'}
        negative:
          - '\b(bike|bicycle|racer|cycle)\b'
          - '{{lacks_term}}'
        accept: The wheel is over sixty years old.
        reject: The bike is over sixty years old.
      - id: ctxterm-022
        context: Im Schuppen steht noch Opas Rennrad.
        source: Das Rad ist über sechzig Jahre alt.
        tags: [contrast]
        group: ctxterm-pair-11
        define: {term: 'bike|bicycle|racer|cycle'}
        negative:
          - '\b(wheel|spinning)\b'
          - '{{lacks_term}}'
        accept: The bike is over sixty years old.
        reject: The wheel is over sixty years old.
      - id: ctxterm-023
        context: Der Kran hob den Brückenträger an seinen Platz.
        source: Der Träger war zu kurz.
        tags: [contrast]
        group: ctxterm-pair-12
        define: {term: 'girder|beam|joist|span|support|truss'}
        negative:
          - '\bstrap\b'
          - '{{lacks_term}}'
        accept: The girder was too short.
        reject: The strap was too short.
      - id: ctxterm-024
        context: Beim Anprobieren verrutschte der Träger des Abendkleids.
        source: Der Träger war zu kurz.
        tags: [contrast]
        group: ctxterm-pair-12
        define: {term: 'strap'}
        negative:
          - '\b(girder|beam|joist|span|support|truss)\b'
          - '{{lacks_term}}'
        accept: The strap was too short.
        reject: The girder was too short.
      - id: ctxterm-025
        context: Der Gärtner hat die Tulpenzwiebeln im Keller gelagert.
        source: Einige Zwiebeln sind verschimmelt.
        tags: [contrast]
        group: ctxterm-pair-13
        define: {term: 'bulbs|bulb|tulips'}
        negative:
          - '\bonions\b'
          - '{{lacks_term}}'
        accept: Some of the bulbs have gone mouldy.
        reject: Some of the onions have gone mouldy.
      - id: ctxterm-026
        context: Der Koch hat die Gemüsezwiebeln im Keller gelagert.
        source: Einige Zwiebeln sind verschimmelt.
        tags: [contrast]
        group: ctxterm-pair-13
        define: {term: 'onions'}
        negative:
          - '\b(bulbs|bulb|tulips)\b'
          - '{{lacks_term}}'
        accept: Some of the onions have gone mouldy.
        reject: Some of the bulbs have gone mouldy.
