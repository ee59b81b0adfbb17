pair: en-de
since: 2
category: Punctuation
tags: [hard]
define:
  english: '["”]|(?:^|\s)[“‘'']\w+(?<!''ne?n?|''s)'
phenomena:
  - name: Comma after a quoted question
    description: After a quoted question or exclamation, German keeps the mark and adds a comma behind the closing quotation mark. The shape of the quotation marks is not judged.
    ignore_case: true
    if_none: fail
    if_both: fail
    positive: '[?!] ?[“”"«»‘’''›‹](,|$| (?-i:\p{Lu}))'
    negative: '[?!],? ?[“”"«»‘’''›‹] ((?-i:\p{Ll})\w*|\w+te|rief|kam|schrie|schlug)\b|[?!],[“”"«»]'
    items:
      - id: longquote-001
        source: '"Has anybody seen the small brown suitcase that I left by the door not five minutes ago?" asked the woman in the fur hat, looking round the lobby.'
        accept: „Hat jemand den kleinen braunen Koffer gesehen, den ich vor nicht einmal fünf Minuten an der Tür abgestellt habe?“, fragte die Frau mit der Pelzmütze und sah sich in der Halle um.
        reject: „Hat jemand den kleinen braunen Koffer gesehen, den ich vor nicht einmal fünf Minuten an der Tür abgestellt habe?“ fragte die Frau mit der Pelzmütze und sah sich in der Halle um.
      - id: longquote-002
        source: '"Get those goats out of my vegetable garden this instant!" roared our neighbour, who had come out of the house in his dressing gown with a broom.'
        accept: „Schafft sofort die Ziegen aus meinem Gemüsegarten!“, brüllte unser Nachbar, der im Morgenmantel mit einem Besen aus dem Haus gekommen war.
        reject: „Schafft sofort die Ziegen aus meinem Gemüsegarten!“ brüllte unser Nachbar, der im Morgenmantel mit einem Besen aus dem Haus gekommen war.
      - id: longquote-003
        source: '"Why should we pay for a bridge that none of us will ever use?" a farmer at the back of the hall wanted to know, to loud applause.'
        accept: „Warum sollen wir für eine Brücke zahlen, die keiner von uns je benutzen wird?“, wollte ein Bauer hinten im Saal unter lautem Beifall wissen.
        reject: „Warum sollen wir für eine Brücke zahlen, die keiner von uns je benutzen wird?“ wollte ein Bauer hinten im Saal unter lautem Beifall wissen.
      - id: longquote-004
        source: '"What a perfectly dreadful hat!" whispered my grandmother, loudly enough for the bride, the vicar and the first six rows of the congregation to hear every word.'
        accept: „Was für ein scheußlicher Hut!“, flüsterte meine Großmutter so laut, dass die Braut, der Pfarrer und die ersten sechs Reihen jedes Wort hörten.
        reject: „Was für ein scheußlicher Hut!“ flüsterte meine Großmutter so laut, dass die Braut, der Pfarrer und die ersten sechs Reihen jedes Wort hörten.
      - id: longquote-005
        source: '"Is it much further?" the youngest asked for the eleventh time since breakfast, when we had not yet even reached the motorway on the edge of town.'
        accept: „Ist es noch weit?“, fragte die Jüngste zum elften Mal seit dem Frühstück, als wir noch nicht einmal die Autobahn am Stadtrand erreicht hatten.
        reject: „Ist es noch weit?“ fragte die Jüngste zum elften Mal seit dem Frühstück, als wir noch nicht einmal die Autobahn am Stadtrand erreicht hatten.
      - id: longquote-006
        source: '"Land on the starboard bow!" came the cry from the masthead, just as the cook was scraping the last of the flour from the bottom of the barrel.'
        accept: „Land an Steuerbord voraus!“, kam der Ruf vom Mast, gerade als der Koch das letzte Mehl vom Boden des Fasses kratzte.
        reject: „Land an Steuerbord voraus!“ kam der Ruf vom Mast, gerade als der Koch das letzte Mehl vom Boden des Fasses kratzte.
      - id: longquote-007
        source: '"And who, if I may ask, is going to clear all this up?" said the caretaker, standing ankle-deep in confetti in the middle of the assembly hall.'
        accept: „Und wer, wenn ich fragen darf, räumt das alles auf?“, sagte der Hausmeister, der mitten in der Aula knöcheltief im Konfetti stand.
        reject: „Und wer, wenn ich fragen darf, räumt das alles auf?“ sagte der Hausmeister, der mitten in der Aula knöcheltief im Konfetti stand.
      - id: longquote-008
        source: '"Don''t touch that switch!" shouted the technician from the top of the ladder, but by then the whole east wing of the theatre had already gone dark.'
        accept: „Nicht den Schalter anfassen!“, rief der Techniker oben von der Leiter, doch da lag schon der ganze Ostflügel des Theaters im Dunkeln.
        reject: „Nicht den Schalter anfassen!“ rief der Techniker oben von der Leiter, doch da lag schon der ganze Ostflügel des Theaters im Dunkeln.
      - id: longquote-009
        source: '"Could it be that I have been pronouncing the name wrongly for thirty years?" the professor wondered aloud, and took off her glasses to polish them on her sleeve.'
        accept: „Kann es sein, dass ich den Namen seit dreißig Jahren falsch ausspreche?“, überlegte die Professorin laut und nahm die Brille ab, um sie am Ärmel zu putzen.
        reject: „Kann es sein, dass ich den Namen seit dreißig Jahren falsch ausspreche?“ überlegte die Professorin laut und nahm die Brille ab, um sie am Ärmel zu putzen.
      - id: longquote-010
        source: '"We''ve won, we''ve actually won!" screamed the goalkeeper, who ran the whole length of the pitch and threw herself into the arms of the astonished groundsman.'
        accept: „Wir haben gewonnen, wir haben wirklich gewonnen!“, schrie die Torhüterin, rannte über den ganzen Platz und warf sich dem verblüfften Platzwart in die Arme.
        reject: „Wir haben gewonnen, wir haben wirklich gewonnen!“ schrie die Torhüterin, rannte über den ganzen Platz und warf sich dem verblüfften Platzwart in die Arme.
      - id: longquote-011
        source: '"How long have the brakes been making that noise?" the mechanic asked in a tone that told me at once that the holiday would have to be cancelled.'
        accept: „Wie lange machen die Bremsen schon dieses Geräusch?“, fragte der Mechaniker in einem Ton, der mir sofort verriet, dass der Urlaub ausfallen würde.
        reject: „Wie lange machen die Bremsen schon dieses Geräusch?“ fragte der Mechaniker in einem Ton, der mir sofort verriet, dass der Urlaub ausfallen würde.
      - id: longquote-012
        source: '"Long live the republic!" cried a lone voice from the gallery, whereupon two ushers hurried up the stairs and the speaker suspended the sitting for an hour.'
        accept: „Es lebe die Republik!“, rief eine einzelne Stimme von der Tribüne, woraufhin zwei Saaldiener die Treppe hinaufeilten und der Präsident die Sitzung für eine Stunde unterbrach.
        reject: „Es lebe die Republik!“ rief eine einzelne Stimme von der Tribüne, woraufhin zwei Saaldiener die Treppe hinaufeilten und der Präsident die Sitzung für eine Stunde unterbrach.
      - id: longquote-013
        source: '"Do fish ever get thirsty?" my son asked from the back seat, at the very moment when I was trying to reverse into the last free parking space.'
        accept: „Haben Fische eigentlich manchmal Durst?“, fragte mein Sohn vom Rücksitz, genau als ich rückwärts in die letzte freie Parklücke wollte.
        reject: „Haben Fische eigentlich manchmal Durst?“ fragte mein Sohn vom Rücksitz, genau als ich rückwärts in die letzte freie Parklücke wollte.
      - id: longquote-014
        source: '"Not another word!" hissed the librarian, and pointed with a long grey knitting needle at the sign that had hung above her desk since before the war.'
        accept: „Kein Wort mehr!“, zischte die Bibliothekarin und zeigte mit einer langen grauen Stricknadel auf das Schild, das seit der Vorkriegszeit über ihrem Pult hing.
        reject: „Kein Wort mehr!“ zischte die Bibliothekarin und zeigte mit einer langen grauen Stricknadel auf das Schild, das seit der Vorkriegszeit über ihrem Pult hing.
      - id: longquote-015
        source: '"Where were the night watchmen while all this was going on?" the judge asked, turning over the photographs of the empty warehouse one by one with evident distaste.'
        accept: „Wo waren die Nachtwächter, während all das geschah?“, fragte der Richter und blätterte die Fotos des leeren Lagers mit sichtlichem Widerwillen einzeln um.
        reject: „Wo waren die Nachtwächter, während all das geschah?“ fragte der Richter und blätterte die Fotos des leeren Lagers mit sichtlichem Widerwillen einzeln um.
      - id: longquote-016
        source: '"Mind the step!" called the landlady from the kitchen, about half a second after my father had fallen down it with both our suitcases and the cake.'
        accept: „Vorsicht, Stufe!“, rief die Wirtin aus der Küche, etwa eine halbe Sekunde nachdem mein Vater sie mit unseren beiden Koffern und dem Kuchen hinuntergefallen war.
        reject: „Vorsicht, Stufe!“ rief die Wirtin aus der Küche, etwa eine halbe Sekunde nachdem mein Vater sie mit unseren beiden Koffern und dem Kuchen hinuntergefallen war.
      - id: longquote-017
        source: '"Wouldn''t it be simpler to start again from the beginning?" suggested the new trainee, and a silence fell on the room that lasted until well after lunch.'
        accept: „Wäre es nicht einfacher, noch einmal von vorn anzufangen?“, schlug der neue Praktikant vor, und über den Raum legte sich ein Schweigen, das bis weit nach dem Mittagessen anhielt.
        reject: „Wäre es nicht einfacher, noch einmal von vorn anzufangen?“ schlug der neue Praktikant vor, und über den Raum legte sich ein Schweigen, das bis weit nach dem Mittagessen anhielt.
      - id: longquote-018
        source: '"Fresh herring, two for the price of one!" bellowed the man at the corner stall, although it was nearly closing time and the square was almost deserted.'
        accept: „Frische Heringe, zwei zum Preis von einem!“, brüllte der Mann am Eckstand, obwohl fast Feierabend und der Platz beinahe leer war.
        reject: „Frische Heringe, zwei zum Preis von einem!“ brüllte der Mann am Eckstand, obwohl fast Feierabend und der Platz beinahe leer war.
      - id: longquote-019
        source: '"Was that the last train?" asked a small man with a cello, as the red tail lights disappeared into the tunnel and the station lamps began to go out.'
        accept: „War das der letzte Zug?“, fragte ein kleiner Mann mit einem Cello, als die roten Schlusslichter im Tunnel verschwanden und die Bahnhofslampen zu erlöschen begannen.
        reject: „War das der letzte Zug?“ fragte ein kleiner Mann mit einem Cello, als die roten Schlusslichter im Tunnel verschwanden und die Bahnhofslampen zu erlöschen begannen.
      - id: longquote-020
        source: '"If only I had kept the receipt!" sighed my aunt, gazing at the enormous stuffed pike that she had bought on an impulse during a holiday in Finland.'
        accept: „Hätte ich doch den Kassenbon aufgehoben!“, seufzte meine Tante und betrachtete den riesigen ausgestopften Hecht, den sie im Finnlandurlaub spontan gekauft hatte.
        reject: „Hätte ich doch den Kassenbon aufgehoben!“ seufzte meine Tante und betrachtete den riesigen ausgestopften Hecht, den sie im Finnlandurlaub spontan gekauft hatte.
  - name: Nested quotation
    description: A quotation inside a quotation takes the single German marks, ‚…‘ or ›…‹, within the double ones. Straight or English marks are wrong.
    ignore_case: true
    if_none: fail
    if_both: fail
    positive: '„[^„“]*‚[^‚‘]+‘[^„“]*“|»[^»«]*›[^›‹]+‹[^»«]*«|«[^»«]*‹[^›‹]+›[^»«]*»'
    negative: '{{english}}'
    items:
      - id: nested-001
        source: '"The sign says ''No swimming'' for a reason," said the ranger.'
        accept: „Auf dem Schild steht nicht ohne Grund ‚Baden verboten‘“, sagte der Ranger.
        reject: „Auf dem Schild steht nicht ohne Grund 'Baden verboten'“, sagte der Ranger.
      - id: nested-002
        source: She said, "He called me 'madam' and I nearly died."
        accept: 'Sie sagte: „Er hat mich ‚gnädige Frau‘ genannt, und ich wäre fast gestorben.“'
        reject: 'Sie sagte: „Er hat mich „gnädige Frau“ genannt, und ich wäre fast gestorben.“'
      - id: nested-003
        source: '"What does ''provisional'' mean here?" the client asked.'
        accept: „Was heißt hier ‚vorläufig‘?“, fragte der Mandant.
        reject: „Was heißt hier 'vorläufig'?“, fragte der Mandant.
      - id: nested-004
        source: '''I distinctly heard someone shout "Fire!" downstairs,'' the witness said.'
        accept: „Ich habe deutlich gehört, wie unten jemand ‚Feuer!‘ rief“, sagte die Zeugin.
        reject: „Ich habe deutlich gehört, wie unten jemand „Feuer!“ rief“, sagte die Zeugin.
      - id: nested-005
        source: '"Just click on ''Save'' and wait," the technician advised.'
        accept: „Klicken Sie einfach auf ‚Speichern‘ und warten Sie“, riet der Techniker.
        reject: „Klicken Sie einfach auf "Speichern" und warten Sie“, riet der Techniker.
      - id: nested-006
        source: The critic wrote, "The word 'masterpiece' is used too often."
        accept: 'Der Kritiker schrieb: „Das Wort ‚Meisterwerk‘ wird zu oft benutzt.“'
        reject: 'Der Kritiker schrieb: „Das Wort ‘Meisterwerk’ wird zu oft benutzt.“'
      - id: nested-007
        source: '"Her last words were ''Feed the cat''," the nephew recalled.'
        accept: „Ihre letzten Worte waren ‚Füttert die Katze‘“, erinnerte sich der Neffe.
        reject: „Ihre letzten Worte waren 'Füttert die Katze'“, erinnerte sich der Neffe.
      - id: nested-008
        source: '"Stop saying ''soon'' and give me a date," the editor snapped.'
        accept: „Hören Sie auf, ‚bald‘ zu sagen, und nennen Sie mir ein Datum“, fuhr die Lektorin ihn an.
        reject: „Hören Sie auf, „bald“ zu sagen, und nennen Sie mir ein Datum“, fuhr die Lektorin ihn an.
      - id: nested-009
        source: '''The label read "Do not open", so I opened it,'' he admitted.'
        accept: „Auf dem Etikett stand ‚Nicht öffnen‘, also habe ich es geöffnet“, gab er zu.
        reject: „Auf dem Etikett stand "Nicht öffnen", also habe ich es geöffnet“, gab er zu.
      - id: nested-010
        source: The coach said, "I never used the phrase 'easy opponent' at all."
        accept: 'Der Trainer sagte: „Den Ausdruck ‚leichter Gegner‘ habe ich nie benutzt.“'
        reject: 'Der Trainer sagte: „Den Ausdruck ''leichter Gegner'' habe ich nie benutzt.“'
      - id: nested-011
        source: '"Who wrote ''Wash me'' on my van?" the baker demanded.'
        accept: „Wer hat ‚Wasch mich‘ auf meinen Lieferwagen geschrieben?“, wollte der Bäcker wissen.
        reject: „Wer hat „Wasch mich“ auf meinen Lieferwagen geschrieben?“, wollte der Bäcker wissen.
      - id: nested-012
        source: '"We are singing ''Silent Night'' next," whispered the organist.'
        accept: „Als Nächstes singen wir ‚Stille Nacht‘“, flüsterte die Organistin.
        reject: „Als Nächstes singen wir 'Stille Nacht'“, flüsterte die Organistin.
      - id: nested-013
        source: The minister replied, "A 'maybe' is not a promise."
        accept: 'Die Ministerin antwortete: „Ein ‚Vielleicht‘ ist kein Versprechen.“'
        reject: 'Die Ministerin antwortete: „Ein ‘Vielleicht’ ist kein Versprechen.“'
      - id: nested-014
        source: '"My parrot can only say ''Good night''," the sailor complained.'
        accept: „Mein Papagei kann nur ‚Gute Nacht‘ sagen“, klagte der Matrose.
        reject: „Mein Papagei kann nur "Gute Nacht" sagen“, klagte der Matrose.
      - id: nested-015
        source: '''Tick the box marked "Other" if in doubt,'' the clerk told us.'
        accept: „Kreuzen Sie im Zweifel das Feld ‚Sonstiges‘ an“, sagte uns der Beamte.
        reject: „Kreuzen Sie im Zweifel das Feld „Sonstiges“ an“, sagte uns der Beamte.
      - id: nested-016
        source: '"The doctor said ''rest'', not ''ski''," his wife reminded him.'
        accept: „Der Arzt hat ‚ausruhen‘ gesagt, nicht ‚Ski fahren‘“, erinnerte ihn seine Frau.
        reject: „Der Arzt hat 'ausruhen' gesagt, nicht 'Ski fahren'“, erinnerte ihn seine Frau.
      - id: nested-017
        source: Grandpa grumbled, "In my day we said 'please' first."
        accept: 'Opa brummte: „Zu meiner Zeit sagte man zuerst ‚bitte‘.“'
        reject: 'Opa brummte: „Zu meiner Zeit sagte man zuerst „bitte“.“'
      - id: nested-018
        source: '"The telegram consisted of the single word ''Come''," she told me.'
        accept: „Das Telegramm bestand aus dem einen Wort ‚Komm‘“, erzählte sie mir.
        reject: „Das Telegramm bestand aus dem einen Wort 'Komm'“, erzählte sie mir.
      - id: nested-019
        source: '"Why does the screen say ''Access denied'' again?" moaned the intern.'
        accept: „Warum steht auf dem Bildschirm schon wieder ‚Zugriff verweigert‘?“, stöhnte der Praktikant.
        reject: „Warum steht auf dem Bildschirm schon wieder "Zugriff verweigert"?“, stöhnte der Praktikant.
      - id: nested-020
        source: The guide explained, "The locals call this rock 'the Sleeping Giant'."
        accept: 'Der Führer erklärte: „Die Einheimischen nennen diesen Felsen ‚den schlafenden Riesen‘.“'
        reject: 'Der Führer erklärte: „Die Einheimischen nennen diesen Felsen ''den schlafenden Riesen''.“'
