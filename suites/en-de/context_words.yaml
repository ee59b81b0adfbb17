pair: en-de
since: 2
tags: [hard]
phenomena:
  - name: Noun sense from context
    category: Ambiguity
    description: The sentence alone allows two senses of a noun, which German tells apart. The context decides, and its words may hint at the other sense.
    ignore_case: true
    items:
      - id: ctxnoun-001
        context: The zoo's plumber took the leaking pump apart.
        source: The seal was not where it should have been.
        positive: '\b(\w*dichtung\w*|Dichtring)\b'
        negative: '\b(Robbe|Seehund|Seelöwe|Seehündin|\w*siegel)\b'
        accept: Die Dichtung war nicht dort, wo sie sein sollte.
        reject: Die Robbe war nicht dort, wo sie sein sollte.
        group: ctxnoun-01
        tags: [contrast]
      - id: ctxnoun-002
        context: The keeper went to the pool with a bucket of herring.
        source: The seal was not where it should have been.
        positive: '\b(Robbe|Seehund|Seelöwe|Seehündin)\b'
        negative: '\b(\w*dichtung\w*|Dichtring|\w*siegel)\b'
        accept: Die Robbe war nicht dort, wo sie sein sollte.
        reject: Die Dichtung war nicht dort, wo sie sein sollte.
        group: ctxnoun-01
        tags: [contrast]
      - id: ctxnoun-003
        context: The dermatologist's lawn was covered in little heaps of earth.
        source: We never found the mole.
        positive: '\bMaulwurf\b'
        negative: '\b(Muttermal|Leberfleck|Mal|Nävus|\w*fleck|Pigment\w*|Naevus|Mole|Spion)\b'
        accept: Wir haben den Maulwurf nie gefunden.
        reject: Wir haben das Muttermal nie gefunden.
        group: ctxnoun-02
        tags: [contrast]
      - id: ctxnoun-004
        context: The referral mentioned a dark spot on the gardener's back, and we examined every inch of his skin.
        source: We never found the mole.
        positive: '\b(Muttermal|Leberfleck|Mal|Nävus|\w*fleck|Pigment\w*|Naevus)\b'
        negative: '\b(Maulwurf|Mole|Spion)\b'
        accept: Wir haben das Muttermal nie gefunden.
        reject: Wir haben den Maulwurf nie gefunden.
        group: ctxnoun-02
        tags: [contrast]
      - id: ctxnoun-005
        context: Put your snack down and help me. I've got the bolts and the washers here.
        source: The nuts are in the blue tin.
        positive: '\b\w*muttern\b'
        negative: '\b\w*nüsse\b'
        accept: Die Muttern sind in der blauen Dose.
        reject: Die Nüsse sind in der blauen Dose.
        group: ctxnoun-03
        tags: [contrast]
      - id: ctxnoun-006
        context: Put your spanner down and have a snack. There are raisins too.
        source: The nuts are in the blue tin.
        positive: '\b\w*nüsse\b'
        negative: '\b\w*muttern\b'
        accept: Die Nüsse sind in der blauen Dose.
        reject: Die Muttern sind in der blauen Dose.
        group: ctxnoun-03
        tags: [contrast]
      - id: ctxnoun-007
        context: Lena, ribbons in her hair, was given a full-size violin.
        source: The bow was too long for her.
        positive: '\b\w*bogen\b'
        negative: '\b(\w*schleife|Masche|\w*band|Bug|Verbeugung)\b'
        accept: Der Bogen war ihr zu lang.
        reject: Die Schleife war ihr zu lang.
        group: ctxnoun-04
        tags: [contrast]
      - id: ctxnoun-008
        context: Before the violin recital, Mum tied a ribbon in Lena's hair, and its ends hung over her eyes.
        source: The bow was too long for her.
        positive: '\b(\w*schleife|Masche|\w*band)\b'
        negative: '\b(\w*bogen|Bug|Verbeugung)\b'
        accept: Die Schleife war ihr zu lang.
        reject: Der Bogen war ihr zu lang.
        group: ctxnoun-04
        tags: [contrast]
      - id: ctxnoun-009
        context: The birdwatchers had got the building work stopped.
        source: The crane had not moved all morning.
        positive: '\b\w*kran\b'
        negative: '\bKranich\b'
        accept: Der Kran hatte sich den ganzen Morgen nicht bewegt.
        reject: Der Kranich hatte sich den ganzen Morgen nicht bewegt.
        group: ctxnoun-05
        tags: [contrast]
      - id: ctxnoun-010
        context: From the building site we could see it standing on one leg in the marsh.
        source: The crane had not moved all morning.
        positive: '\bKranich\b'
        negative: '\b\w*kran\b'
        accept: Der Kranich hatte sich den ganzen Morgen nicht bewegt.
        reject: Der Kran hatte sich den ganzen Morgen nicht bewegt.
        group: ctxnoun-05
        tags: [contrast]
      - id: ctxnoun-011
        context: The school doctor weighed and measured the whole first year.
        source: The pupils were unusually small.
        positive: '\b(\w*schüler\w*|\w*kinder)\b'
        negative: '\bPupillen\b'
        accept: Die Schüler waren ungewöhnlich klein.
        reject: Die Pupillen waren ungewöhnlich klein.
        group: ctxnoun-06
        tags: [contrast]
      - id: ctxnoun-012
        context: The school doctor shone a torch into the unconscious teacher's eyes.
        source: The pupils were unusually small.
        positive: '\bPupillen\b'
        negative: '\b(\w*schüler\w*|\w*kinder)\b'
        accept: Die Pupillen waren ungewöhnlich klein.
        reject: Die Schüler waren ungewöhnlich klein.
        group: ctxnoun-06
        tags: [contrast]
      - id: ctxnoun-013
        context: The judge's editor counted ninety words before the first full stop.
        source: The sentence was far too long.
        positive: '\b\w*satz\b'
        negative: '\b(\w*strafe|Strafmaß|Haft\w*|Urteil|Strafmaß\w*|Freiheits\w*)\b'
        accept: Der Satz war viel zu lang.
        reject: Die Strafe war viel zu lang.
        group: ctxnoun-07
        tags: [contrast]
      - id: ctxnoun-014
        context: The poet got twelve years for a single pamphlet.
        source: The sentence was far too long.
        positive: '\b(\w*strafe|Strafmaß|Haft\w*|Urteil|Strafmaß\w*|Freiheits\w*)\b'
        negative: '\b\w*satz\b'
        accept: Die Strafe war viel zu lang.
        reject: Der Satz war viel zu lang.
        group: ctxnoun-07
        tags: [contrast]
      - id: ctxnoun-015
        context: My new girlfriend passed me the dried fruit, and I took the biggest one.
        source: The date was a disappointment.
        positive: '\bDattel\b'
        negative: '\b((?-i:Date)|Verabredung|Rendezvous|Treffen|Stelldichein|Abend|Datum|Termin)\b'
        accept: Die Dattel war eine Enttäuschung.
        reject: Das Date war eine Enttäuschung.
        group: ctxnoun-08
        tags: [contrast]
      - id: ctxnoun-016
        context: I met a man from the app, who imports dried fruit.
        source: The date was a disappointment.
        positive: '\b((?-i:Date)|Verabredung|Rendezvous|Treffen|Stelldichein|Abend)\b'
        negative: '\b(Dattel|Datum|Termin)\b'
        accept: Das Date war eine Enttäuschung.
        reject: Die Dattel war eine Enttäuschung.
        group: ctxnoun-08
        tags: [contrast]
      - id: ctxnoun-017
        context: The sculptor's cellar is damp, and there are black patches on the wall.
        source: The mould has to be removed.
        positive: '\b\w*schimmel\w*\b'
        negative: '\b(\w*form|Moder)\b'
        accept: Der Schimmel muss entfernt werden.
        reject: Die Form muss entfernt werden.
        group: ctxnoun-09
        tags: [contrast]
      - id: ctxnoun-018
        context: The plaster has been setting in the damp cellar and is now hard.
        source: The mould has to be removed.
        positive: '\b\w*form\b'
        negative: '\b(\w*schimmel\w*|Moder)\b'
        accept: Die Form muss entfernt werden.
        reject: Der Schimmel muss entfernt werden.
        group: ctxnoun-09
        tags: [contrast]
      - id: ctxnoun-019
        context: I ran my thumb along the carp's back.
        source: The scales were covered in slime.
        positive: '\b\w*schuppen\w*\b'
        negative: '\b(\w*waage\w*|Skal\w*|Tonleiter\w*)\b'
        accept: Die Schuppen waren voller Schleim.
        reject: Die Waage war voller Schleim.
        group: ctxnoun-10
        tags: [contrast]
      - id: ctxnoun-020
        context: The fishmonger had been weighing eels all day.
        source: The scales were covered in slime.
        positive: '\b\w*waage\w*\b'
        negative: '\b(\w*schuppen\w*|Skal\w*|Tonleiter\w*)\b'
        accept: Die Waage war voller Schleim.
        reject: Die Schuppen waren voller Schleim.
        group: ctxnoun-10
        tags: [contrast]
      - id: ctxnoun-021
        context: The locksmith's laptop had a Greek layout, and I wanted a question mark.
        source: I could not find the right key.
        positive: '\b\w*taste\b'
        negative: '\b(Tonart|Ton|\w*lage|Tonhöhe|Schlüssel)\b'
        accept: Ich konnte die richtige Taste nicht finden.
        reject: Ich konnte die richtige Tonart nicht finden.
        group: ctxnoun-11
        tags: [contrast]
      - id: ctxnoun-022
        context: The locksmith asked me to sing along, but everything I tried was too high or too low.
        source: I could not find the right key.
        positive: '\b(Tonart|Ton|\w*lage|Tonhöhe)\b'
        negative: '\b(\w*taste|Schlüssel)\b'
        accept: Ich konnte die richtige Tonart nicht finden.
        reject: Ich konnte die richtige Taste nicht finden.
        group: ctxnoun-11
        tags: [contrast]
      - id: ctxnoun-023
        context: Water got into the clockwork, and everything has rusted.
        source: The spring is no use any more.
        positive: '\b\w*feder\b'
        negative: '\b(\w*quelle|Frühling)\b'
        accept: Die Feder ist nicht mehr zu gebrauchen.
        reject: Die Quelle ist nicht mehr zu gebrauchen.
        group: ctxnoun-12
        tags: [contrast]
      - id: ctxnoun-024
        context: Diesel from the clock factory has seeped into the hillside where we fetch our water.
        source: The spring is no use any more.
        positive: '\b\w*quelle\b'
        negative: '\b(\w*feder|Frühling)\b'
        accept: Die Quelle ist nicht mehr zu gebrauchen.
        reject: Die Feder ist nicht mehr zu gebrauchen.
        group: ctxnoun-12
        tags: [contrast]
      - id: ctxnoun-025
        context: It was dusk when he was bowled out, and he flung everything down and stalked off.
        source: The bat was lying in the grass.
        positive: '\b(\w*schläger|Schlagholz)\b'
        negative: '\b(Fledermaus|Fledermäuse)\b'
        accept: Der Schläger lag im Gras.
        reject: Die Fledermaus lag im Gras.
        group: ctxnoun-13
        tags: [contrast]
      - id: ctxnoun-026
        context: Something had flown into the cricket pavilion's window at dusk and broken a wing.
        source: The bat was lying in the grass.
        positive: '\b(Fledermaus|Fledermäuse)\b'
        negative: '\b(\w*schläger|Schlagholz)\b'
        accept: Die Fledermaus lag im Gras.
        reject: Der Schläger lag im Gras.
        group: ctxnoun-13
        tags: [contrast]
      - id: ctxnoun-027
        context: The factory manager is allergic to the fern in her office.
        source: The plant has to go.
        positive: '\b(\w*pflanze|Farn|Gewächs)\b'
        negative: '\b(\w*werk|\w*fabrik|\w*anlage|Betrieb|Chemie\w*|Industrie\w*)\b'
        accept: Die Pflanze muss weg.
        reject: Das Werk muss weg.
        group: ctxnoun-14
        tags: [contrast]
      - id: ctxnoun-028
        context: The greens say that the chimneys by the river are poisoning their gardens.
        source: The plant has to go.
        positive: '\b(\w*werk|\w*fabrik|\w*anlage|Betrieb|Chemie\w*|Industrie\w*)\b'
        negative: '\b(\w*pflanze|Farn|Gewächs)\b'
        accept: Das Werk muss weg.
        reject: Die Pflanze muss weg.
        group: ctxnoun-14
        tags: [contrast]
      - id: ctxnoun-029
        context: The vet examined the elephant that had pushed over a thorn tree.
        source: The trunk was badly scratched.
        positive: '\bRüssel\b'
        negative: '\b(\w*stamm|Koffer\w*|Rumpf)\b'
        accept: Der Rüssel war stark zerkratzt.
        reject: Der Stamm war stark zerkratzt.
        group: ctxnoun-15
        tags: [contrast]
      - id: ctxnoun-030
        context: The forester examined the tree against which the elephant had been rubbing its tusks.
        source: The trunk was badly scratched.
        positive: '\b\w*stamm\b'
        negative: '\b(Rüssel|Koffer\w*|Rumpf)\b'
        accept: Der Stamm war stark zerkratzt.
        reject: Der Rüssel war stark zerkratzt.
        group: ctxnoun-15
        tags: [contrast]
      - id: ctxnoun-031
        context: The sailors could not play, because the queen of hearts was missing.
        source: The deck was incomplete.
        positive: '\b(Karten\w*|Blatt|Spiel|\w*karte)\b'
        negative: '\b(Präsentation\w*|Folien\w*|Pitch.?Deck|\w*folien|Foliensatz|Slides?)\b'
        accept: Das Kartenspiel war unvollständig.
        reject: Die Präsentation war unvollständig.
        group: ctxnoun-16
        tags: [contrast]
      - id: ctxnoun-032
        context: The shipyard's pitch to investors stopped at slide nine.
        source: The deck was incomplete.
        positive: '\b(Präsentation\w*|Folien\w*|Pitch.?Deck|\w*folien|Foliensatz|Slides?)\b'
        negative: '\b(Karten\w*|Blatt|Spiel|\w*karte)\b'
        accept: Die Präsentation war unvollständig.
        reject: Das Kartenspiel war unvollständig.
        group: ctxnoun-16
        tags: [contrast]
      - id: ctxnoun-033
        context: The statisticians and I had been seated right by the toilets.
        source: I asked for a different table.
        positive: '\b(Tisch|Platz)\b'
        negative: '\b(\w*tabelle|Aufstellung|Übersicht|Tabellen\w*)\b'
        accept: Ich bat um einen anderen Tisch.
        reject: Ich bat um eine andere Tabelle.
        group: ctxnoun-17
        tags: [contrast]
      - id: ctxnoun-034
        context: The restaurant's accountant had sent me rows and columns for the wrong year.
        source: I asked for a different table.
        positive: '\b(\w*tabelle|Aufstellung|Übersicht|Tabellen\w*)\b'
        negative: '\b(Tisch|Platz)\b'
        accept: Ich bat um eine andere Tabelle.
        reject: Ich bat um einen anderen Tisch.
        group: ctxnoun-17
        tags: [contrast]
      - id: ctxnoun-035
        context: The farmer was kicked in the back of the leg by a cow on Monday.
        source: The calf is still swollen.
        positive: '\b(Wade|Unterschenkel)\b'
        negative: '\b(Kalb|Kälbchen)\b'
        accept: Die Wade ist immer noch geschwollen.
        reject: Das Kalb ist immer noch aufgebläht.
        group: ctxnoun-18
        tags: [contrast]
      - id: ctxnoun-036
        context: The farmer's youngest animal got into the clover on Monday.
        source: The calf is still swollen.
        positive: '\b(Kalb|Kälbchen)\b'
        negative: '\b(Wade|Unterschenkel)\b'
        accept: Das Kalb ist immer noch aufgebläht.
        reject: Die Wade ist immer noch geschwollen.
        group: ctxnoun-18
        tags: [contrast]
      - id: ctxnoun-037
        context: Both teams had needed a win, and it finished two all.
        source: Nobody was happy with the draw.
        positive: '\b(Unentschieden\w*|Remis|Punkteteilung|Ergebnis|Gleichstand|2:2)\b'
        negative: '\b(\w*losung|Los|Ziehung|Zeichnung)\b'
        accept: Niemand war mit dem Unentschieden zufrieden.
        reject: Niemand war mit der Auslosung zufrieden.
        group: ctxnoun-19
        tags: [contrast]
      - id: ctxnoun-038
        context: The balls came out of the bowl, and all four favourites landed in one group.
        source: Nobody was happy with the draw.
        positive: '\b(\w*losung|Los|Ziehung)\b'
        negative: '\b(Unentschieden\w*|Remis|Punkteteilung|Gleichstand|2:2|Zeichnung)\b'
        accept: Niemand war mit der Auslosung zufrieden.
        reject: Niemand war mit dem Unentschieden zufrieden.
        group: ctxnoun-19
        tags: [contrast]
      - id: ctxnoun-039
        context: It took us three hours to drive to the strawberry fair.
        source: The jam was worse than last year.
        positive: '\b(\w*stau|Staus)\b'
        negative: '\b(\w*marmelade|\w*konfitüre)\b'
        accept: Der Stau war schlimmer als letztes Jahr.
        reject: Die Marmelade war schlechter als letztes Jahr.
        group: ctxnoun-20
        tags: [contrast]
      - id: ctxnoun-040
        context: After three hours in traffic we finally got to taste Aunt Jo's entry at the fair.
        source: The jam was worse than last year.
        positive: '\b(\w*marmelade|\w*konfitüre)\b'
        negative: '\b(\w*stau|Staus)\b'
        accept: Die Marmelade war schlechter als letztes Jahr.
        reject: Der Stau war schlimmer als letztes Jahr.
        group: ctxnoun-20
        tags: [contrast]
      - id: ctxnoun-041
        context: The wine merchant held the label at arm's length and squinted.
        source: He had forgotten his glasses.
        positive: '\b(\w*brille|Brillengläser)\b'
        negative: '\b(?<!Brillen\w*)(Wein|Trink)?gläser\b'
        accept: Er hatte seine Brille vergessen.
        reject: Er hatte seine Gläser vergessen.
        group: ctxnoun-21
        tags: [contrast]
      - id: ctxnoun-042
        context: The optician had brought wine to the picnic, but had to drink from the bottle.
        source: He had forgotten his glasses.
        positive: '\b(?<!Brillen\w*)(Wein|Trink)?gläser\b'
        negative: '\b(\w*brille|Brillengläser)\b'
        accept: Er hatte seine Gläser vergessen.
        reject: Er hatte seine Brille vergessen.
        group: ctxnoun-21
        tags: [contrast]
      - id: ctxnoun-043
        context: A retired surgeon has paid for new pipes and bellows.
        source: The organ was in poor condition.
        positive: '\b\w*orgel\b'
        negative: '\b((?-i:Organ)|Spenderorgan)\b'
        accept: Die Orgel war in schlechtem Zustand.
        reject: Das Organ war in schlechtem Zustand.
        group: ctxnoun-22
        tags: [contrast]
      - id: ctxnoun-044
        context: The donor, a church musician, had been a heavy drinker.
        source: The organ was in poor condition.
        positive: '\b((?-i:Organ)|Spenderorgan)\b'
        negative: '\b\w*orgel\b'
        accept: Das Organ war in schlechtem Zustand.
        reject: Die Orgel war in schlechtem Zustand.
        group: ctxnoun-22
        tags: [contrast]
      - id: ctxnoun-045
        context: I tied the dog to an old pine and grazed my knuckles on it.
        source: The bark was rough.
        positive: '\b(\w*rinde|Borke)\b'
        negative: '\b(Bellen|Gebell|bellte)\b'
        accept: Die Rinde war rau.
        reject: Das Bellen war rau.
        group: ctxnoun-23
        tags: [contrast]
      - id: ctxnoun-046
        context: Somewhere among the pines we heard an old dog.
        source: The bark was rough.
        positive: '\b(Bellen|Gebell|bellte)\b'
        negative: '\b(\w*rinde|Borke)\b'
        accept: Das Bellen war rau.
        reject: Die Rinde war rau.
        group: ctxnoun-23
        tags: [contrast]
      - id: ctxnoun-047
        context: We took out a loan to put on the exhibition and soon regretted it.
        source: The interest was higher than expected.
        positive: '\b\w*zins\w*\b'
        negative: '\b(Interesse|Andrang|Nachfrage|Zuspruch|Zulauf|Resonanz)\b'
        accept: Die Zinsen waren höher als erwartet.
        reject: Das Interesse war höher als erwartet.
        group: ctxnoun-24
        tags: [contrast]
      - id: ctxnoun-048
        context: The bank put on a talk about loans and had to fetch more chairs.
        source: The interest was higher than expected.
        positive: '\b(Interesse|Andrang|Nachfrage|Zuspruch|Zulauf|Resonanz)\b'
        negative: '\b\w*zins\w*\b'
        accept: Das Interesse war höher als erwartet.
        reject: Die Zinsen waren höher als erwartet.
        group: ctxnoun-24
        tags: [contrast]
      - id: ctxnoun-049
        context: The scrap dealer left the restaurant, and the waiter lifted the saucer.
        source: The tip was enormous.
        positive: '\bTrinkgeld\b'
        negative: '\b(\w*kippe|\w*deponie|\w*halde|Müll\w*|\w*hof|Abfall\w*|Schutt\w*|Spitze|Tipp)\b'
        accept: Das Trinkgeld war riesig.
        reject: Die Müllkippe war riesig.
        group: ctxnoun-25
        tags: [contrast]
      - id: ctxnoun-050
        context: The waiter drove his old mattress to where the whole county dumps its rubbish.
        source: The tip was enormous.
        positive: '\b(\w*kippe|\w*deponie|\w*halde|Müll\w*|\w*hof|Abfall\w*|Schutt\w*)\b'
        negative: '\b(Trinkgeld|Spitze|Tipp)\b'
        accept: Die Müllkippe war riesig.
        reject: Das Trinkgeld war riesig.
        group: ctxnoun-25
        tags: [contrast]
      - id: ctxnoun-051
        context: The players sat on the bus with the engine running, waiting for one man.
        source: The coach was late.
        positive: '\b(Trainer|(?-i:Coach)|Trainerin)\b'
        negative: '\b(\w*bus|Kutsche|Waggon)\b'
        accept: Der Trainer kam zu spät.
        reject: Der Bus kam zu spät.
        group: ctxnoun-26
        tags: [contrast]
      - id: ctxnoun-052
        context: The players and their manager stood at the kerb with their bags, watching the road.
        source: The coach was late.
        positive: '\b\w*bus\b'
        negative: '\b(Trainer|(?-i:Coach)|Trainerin|Kutsche|Waggon)\b'
        accept: Der Bus kam zu spät.
        reject: Der Trainer kam zu spät.
        group: ctxnoun-26
        tags: [contrast]
      - id: ctxnoun-053
        context: In the club's dressing room, one of the blades had come loose.
        source: The fan was making a terrible noise.
        positive: '\b(\w*ventilator|\w*lüfter|Gebläse)\b'
        negative: '\b((?-i:Fan)|Anhänger|Fußballfan|Schlachtenbummler)\b'
        accept: Der Ventilator machte einen furchtbaren Lärm.
        reject: Der Fan machte einen furchtbaren Lärm.
        group: ctxnoun-27
        tags: [contrast]
      - id: ctxnoun-054
        context: In the stifling heat, a man in a club scarf had brought a trumpet.
        source: The fan was making a terrible noise.
        positive: '\b((?-i:Fan)|Anhänger|Fußballfan|Schlachtenbummler)\b'
        negative: '\b(\w*ventilator|\w*lüfter|Gebläse)\b'
        accept: Der Fan machte einen furchtbaren Lärm.
        reject: Der Ventilator machte einen furchtbaren Lärm.
        group: ctxnoun-27
        tags: [contrast]
      - id: ctxnoun-055
        context: The sign over the door says PSOT OFFICE.
        source: The letters are in the wrong order.
        positive: '\b(Buchstaben\w*|Lettern)\b'
        negative: '\b(Briefe|Schreiben)\b'
        accept: Die Buchstaben sind in der falschen Reihenfolge.
        reject: Die Briefe sind in der falschen Reihenfolge.
        group: ctxnoun-28
        tags: [contrast]
      - id: ctxnoun-056
        context: In this edition of her correspondence, his reply comes before her question.
        source: The letters are in the wrong order.
        positive: '\b(Briefe|Schreiben)\b'
        negative: '\b(Buchstaben\w*|Lettern)\b'
        accept: Die Briefe sind in der falschen Reihenfolge.
        reject: Die Buchstaben sind in der falschen Reihenfolge.
        group: ctxnoun-28
        tags: [contrast]
      - id: ctxnoun-057
        context: The young gymnast is fine on the beam and the bars.
        source: The vault needs more work.
        positive: '\b(\w*sprung\w*|Pferd\w*)\b'
        negative: '\b(\w*gewölbe\w*|Tresor\w*)\b'
        accept: Am Sprung muss noch gearbeitet werden.
        reject: Am Gewölbe muss noch gearbeitet werden.
        group: ctxnoun-29
        tags: [contrast]
      - id: ctxnoun-058
        context: The masons have finished the nave's pillars and beams.
        source: The vault needs more work.
        positive: '\b\w*gewölbe\w*\b'
        negative: '\b(\w*sprung\w*|Pferd\w*|Tresor\w*)\b'
        accept: Am Gewölbe muss noch gearbeitet werden.
        reject: Am Sprung muss noch gearbeitet werden.
        group: ctxnoun-29
        tags: [contrast]
      - id: ctxnoun-059
        context: At the tool factory the alarm went at noon, and everybody filed out as rehearsed.
        source: The drill lasted only ten minutes.
        positive: '\b(\w*übung|\w*alarm)\b'
        negative: '\b(\w*bohr\w*|(?-i:Drill))\b'
        accept: Die Übung dauerte nur zehn Minuten.
        reject: Der Bohrer hielt nur zehn Minuten.
        group: ctxnoun-30
        tags: [contrast]
      - id: ctxnoun-060
        context: The fireman bought a cheap one to put up shelves, and its motor burnt out.
        source: The drill lasted only ten minutes.
        positive: '\b(\w*bohr(er|maschine|gerät|hammer)|\w*schrauber)\b'
        negative:
          - '\b(\w*übung|\w*alarm|(?-i:Drill))\b'
          - '\bBohr(ung|en)\b'
        accept: Der Bohrer hielt nur zehn Minuten.
        reject: Die Übung dauerte nur zehn Minuten.
        group: ctxnoun-30
        tags: [contrast]
      - id: ctxnoun-061
        context: The pathologist opened up the drowned treasure hunter.
        source: The chest was full of fluid.
        positive: '\b(Brust\w*|Thorax)\b'
        negative: '\b(\w*truhe|\w*kiste|Kasten)\b'
        accept: Der Brustkorb war voller Flüssigkeit.
        reject: Die Truhe war voller Flüssigkeit.
        group: ctxnoun-31
        tags: [contrast]
      - id: ctxnoun-062
        context: The divers hauled it onto the deck and forced the lid.
        source: The chest was full of fluid.
        positive: '\b(\w*truhe|\w*kiste|Kasten)\b'
        negative: '\b(Brust\w*|Thorax)\b'
        accept: Die Truhe war voller Flüssigkeit.
        reject: Der Brustkorb war voller Flüssigkeit.
        group: ctxnoun-31
        tags: [contrast]
  - name: Verb sense from context
    category: Ambiguity
    description: English has one verb or adjective where German must choose between two, and only the context shows which is meant.
    ignore_case: true
    items:
      - id: ctxverb-001
        context: Father Byrne christened my sister, and he was delighted when she asked him to take the wedding.
        source: He married her in June.
        positive: '\b(getraut|traute|Trauung|vermählte sie|verheiratete?(?<!sich .*))\b'
        negative: '\b(geheiratet|heiratete|zur Frau|ehelichte|sich\b.*\b(verheiratet|vermählt)|Jawort)\b'
        accept: Er hat sie im Juni getraut.
        reject: Er hat sie im Juni geheiratet.
        group: ctxverb-01
        tags: [contrast]
      - id: ctxverb-002
        context: Our vicar had been courting my sister for years.
        source: He married her in June.
        positive: '\b(geheiratet|heiratete|zur Frau|ehelichte|sich\b.*\b(verheiratet|vermählt)|Jawort|Hochzeit)\b'
        negative: '\b(getraut|traute|Trauung|vermählte sie|verheiratete?(?<!sich .*))\b'
        accept: Er hat sie im Juni geheiratet.
        reject: Er hat sie im Juni getraut.
        group: ctxverb-01
        tags: [contrast]
      - id: ctxverb-003
        context: The guests want to know whether they may give the pigs some bread.
        source: They have already eaten.
        positive: '\b(gefressen|gefüttert|Futter|satt)\b'
        negative: '\b(gegessen|gespeist)\b'
        accept: Sie haben schon gefressen.
        reject: Sie haben schon gegessen.
        group: ctxverb-02
        tags: [contrast]
      - id: ctxverb-004
        context: The pigs are fed, so shall I make the guests some sandwiches?
        source: They have already eaten.
        positive: '\b(gegessen|gespeist|satt)\b'
        negative: '\b(gefressen|gefüttert|Futter)\b'
        accept: Sie haben schon gegessen.
        reject: Sie haben schon gefressen.
        group: ctxverb-02
        tags: [contrast]
      - id: ctxverb-005
        context: The sword lay on a cloth, and the art student took up her pencil.
        source: She drew it very slowly.
        positive: '\b(zeichnete|\w*gezeichnet|malte|skizzierte|skizziert|abgezeichnet|Zeichnung|Papier)\b'
        negative: '\b(zog|\w*gezogen|zückte)\b'
        accept: Sie zeichnete es ganz langsam.
        reject: Sie zog es ganz langsam.
        group: ctxverb-03
        tags: [contrast]
      - id: ctxverb-006
        context: The painter stood over the intruder, her hand on the hilt of her sword.
        source: She drew it very slowly.
        positive: '\b(zog|\w*gezogen|zückte)\b'
        negative: '\b(zeichnete|\w*gezeichnet|malte|skizzierte|skizziert|abgezeichnet|Zeichnung|Papier)\b'
        accept: Sie zog es ganz langsam.
        reject: Sie zeichnete es ganz langsam.
        group: ctxverb-03
        tags: [contrast]
      - id: ctxverb-007
        context: The police found the stolen credit cards in his car.
        source: He was charged on Monday.
        positive: '\b(angeklagt|Anklage|beschuldigt|Anklage\w*|angezeigt|Gericht)\b'
        negative: '\b(Kasse|belastet\w*|abgebucht|berechnet|Rechnung|Abbuchung|abgerechnet|buchte|\w*belastung|kassiert\w*|eingezogen|abgezogen|zahlen|aufgeladen|geladen)\b'
        accept: Er wurde am Montag angeklagt.
        reject: Er wurde am Montag zur Kasse gebeten.
        group: ctxverb-04
        tags: [contrast]
      - id: ctxverb-008
        context: The policeman says that the hotel took the money from his card twice in one day.
        source: He was charged on Monday.
        positive: '\b(Kasse|belastet\w*|abgebucht|berechnet|Rechnung|Abbuchung|abgerechnet|buchte|\w*belastung|kassiert\w*|eingezogen|abgezogen|zahlen)\b'
        negative: '\b(angeklagt|Anklage|beschuldigt|Anklage\w*|angezeigt|Gericht|aufgeladen|geladen)\b'
        accept: Er wurde am Montag zur Kasse gebeten.
        reject: Er wurde am Montag angeklagt.
        group: ctxverb-04
        tags: [contrast]
      - id: ctxverb-009
        context: I love that early train, but I can never get up in time.
        source: I miss it every time.
        positive: '\b(verpasse?|versäume|verschlafe|vor der Nase)\b'
        negative: '\b(vermisse?|fehlt|sehne)\b'
        accept: Ich verpasse ihn jedes Mal.
        reject: Ich vermisse ihn jedes Mal.
        group: ctxverb-05
        tags: [contrast]
      - id: ctxverb-010
        context: Whenever I travel, I have to leave my garden behind.
        source: I miss it every time.
        positive: '\b(vermisse?|fehlt|sehne)\b'
        negative: '\b(verpasse?|versäume|verschlafe|vor der Nase)\b'
        accept: Ich vermisse ihn jedes Mal.
        reject: Ich verpasse ihn jedes Mal.
        group: ctxverb-05
        tags: [contrast]
      - id: ctxverb-011
        context: The bank wants to tear down the old theatre.
        source: We must save it.
        positive: '\b(retten|gerettet|bewahren|erhalten|Rettung)\b'
        negative: '\b(\w*sparen|gespart|zurücklegen|aufheben|beiseite\w*|zur Seite|auf die (Seite|hohe Kante)|\w*speicher\w*)\b'
        accept: Wir müssen es retten.
        reject: Wir müssen es sparen.
        group: ctxverb-06
        tags: [contrast]
      - id: ctxverb-012
        context: We cannot spend the money from Grandma on theatre tickets.
        source: We must save it.
        positive: '\b(\w*sparen|gespart|zurücklegen|aufheben|beiseite\w*|zur Seite|auf die (Seite|hohe Kante))\b'
        negative: '\b(retten|gerettet|bewahren|erhalten|Rettung|\w*speicher\w*)\b'
        accept: Wir müssen es sparen.
        reject: Wir müssen es retten.
        group: ctxverb-06
        tags: [contrast]
      - id: ctxverb-013
        context: The curry has gone cold, but that isn't the problem. How many chillies are in it?
        source: It's too hot for me.
        positive: '\bscharf\b'
        negative: '\bheiß\b'
        accept: Das ist mir zu scharf.
        reject: Das ist mir zu heiß.
        group: ctxverb-07
        tags: [contrast]
      - id: ctxverb-014
        context: There's no chilli in this soup, but it has only just come off the boil.
        source: It's too hot for me.
        positive: '\bheiß\b'
        negative: '\bscharf\b'
        accept: Das ist mir zu heiß.
        reject: Das ist mir zu scharf.
        group: ctxverb-07
        tags: [contrast]
      - id: ctxverb-015
        context: That heavy coat is almost black, and you wanted a pale grey.
        source: This one is much lighter.
        positive: '\bheller\w*\b'
        negative: '\b(leichter\w*|wiegt|Gewicht)\b'
        accept: Dieser ist viel heller.
        reject: Dieser ist viel leichter.
        group: ctxverb-08
        tags: [contrast]
      - id: ctxverb-016
        context: That pale grey suitcase weighs five kilos empty.
        source: This one is much lighter.
        positive: '\b(leichter\w*|wiegt|Gewicht)\b'
        negative: '\bheller\w*\b'
        accept: Dieser ist viel leichter.
        reject: Dieser ist viel heller.
        group: ctxverb-08
        tags: [contrast]
      - id: ctxverb-017
        context: She says she spent all day in bed, but I saw her in town.
        source: She is lying again.
        positive: '\b(lügt|Unwahrheit|schwindelt|flunkert|Lüge|gelogen)\b'
        negative: '\b(liegt|hingelegt|legen|gelegt|Bett(?<=im Bett))\b'
        accept: Sie lügt wieder.
        reject: Sie liegt wieder.
        group: ctxverb-09
        tags: [contrast]
      - id: ctxverb-018
        context: Honestly, she managed to sit up for ten minutes, but then she felt dizzy.
        source: She is lying again.
        positive: '\b(liegt|hingelegt|legen|gelegt|Bett(?<=im Bett))\b'
        negative: '\b(lügt|Unwahrheit|schwindelt|flunkert|Lüge|gelogen)\b'
        accept: Sie liegt wieder.
        reject: Sie lügt wieder.
        group: ctxverb-09
        tags: [contrast]
      - id: ctxverb-019
        context: That's a lovely photo of the pharmacy.
        source: I took it yesterday.
        positive:
          - '\b(aufgenommen|gemacht|geschossen|geknipst|fotografiert)\b'
          - '\b(nahm .*auf|machte|schoss)\b'
        negative: '\b(eingenommen|genommen|geschluckt)\b'
        accept: Ich habe es gestern aufgenommen.
        reject: Ich habe es gestern eingenommen.
        group: ctxverb-10
        tags: [contrast]
      - id: ctxverb-020
        context: The photographer asked whether I had remembered my medicine.
        source: I took it yesterday.
        positive:
          - '\b(eingenommen|genommen|geschluckt)\b'
          - '\bnahm\b(?!.*\b(auf|mit)\b)'
        negative: '\b(aufgenommen|gemacht|geschossen|geknipst|fotografiert)\b'
        accept: Ich habe es gestern eingenommen.
        reject: Ich habe es gestern aufgenommen.
        group: ctxverb-10
        tags: [contrast]
      - id: ctxverb-021
        context: Grandpa was dying to get his motorbike licence, and guess what?
        source: He passed yesterday.
        positive: '\b(bestanden|bestand|geschafft|durch|durchgekommen)\b'
        negative: '\b(gestorben|verstorben|starb|verstarb|von uns|eingeschlafen|verschieden|gegangen(?<!vorbei\w+)|entschlafen|verlassen|vorbei\w*)\b'
        accept: Er hat gestern bestanden.
        reject: Er ist gestern gestorben.
        group: ctxverb-11
        tags: [contrast]
      - id: ctxverb-022
        context: Grandpa, who used to be a driving examiner, had been in the hospice since May.
        source: He passed yesterday.
        positive: '\b(gestorben|verstorben|starb|verstarb|von uns|eingeschlafen|verschieden|gegangen(?<!vorbei\w+)|entschlafen|verlassen)\b'
        negative: '\b(bestanden|bestand|geschafft|durch|durchgekommen|vorbei\w*)\b'
        accept: Er ist gestern gestorben.
        reject: Er hat gestern bestanden.
        group: ctxverb-11
        tags: [contrast]
      - id: ctxverb-023
        context: Where is the full vase that was next to my letter?
        source: I put it on the table.
        positive: '\b(\w*gestellt|stellte|steht|stelle)\b'
        negative: '\b(\w*gelegt|legte|liegt|lege)\b'
        accept: Ich habe sie auf den Tisch gestellt.
        reject: Ich habe ihn auf den Tisch gelegt.
        group: ctxverb-12
        tags: [contrast]
      - id: ctxverb-024
        context: Where is the letter that was next to the vase?
        source: I put it on the table.
        positive: '\b(\w*gelegt|legte|liegt|lege)\b'
        negative: '\b(\w*gestellt|stellte|steht|stelle)\b'
        accept: Ich habe ihn auf den Tisch gelegt.
        reject: Ich habe sie auf den Tisch gestellt.
        group: ctxverb-12
        tags: [contrast]
      - id: ctxverb-025
        context: We left our bicycles at the stables and saddled up two mares.
        source: We rode for three hours.
        positive: '\b(\w*geritten|ritten|Ritt|zu Pferd)\b'
        negative: '\b(\w*gefahren|fuhren|geradelt|radelten|Rad)\b'
        accept: Wir sind drei Stunden geritten.
        reject: Wir sind drei Stunden gefahren.
        group: ctxverb-13
        tags: [contrast]
      - id: ctxverb-026
        context: We left the horses at the stables and got on our bicycles.
        source: We rode for three hours.
        positive: '\b(\w*gefahren|fuhren|geradelt|radelten|Rad)\b'
        negative: '\b(\w*geritten|ritten|Ritt|zu Pferd)\b'
        accept: Wir sind drei Stunden gefahren.
        reject: Wir sind drei Stunden geritten.
        group: ctxverb-13
        tags: [contrast]
      - id: ctxverb-027
        context: The witness dropped the heavy Bible on her toe.
        source: She swore loudly.
        positive: '\b(fluchte|geflucht|Fluch|schimpfte)\b'
        negative: '\b(schwor|geschworen|Eid|Schwur|vereidigt|\w*eid|Eidesformel)\b'
        accept: Sie fluchte laut.
        reject: Sie schwor laut.
        group: ctxverb-14
        tags: [contrast]
      - id: ctxverb-028
        context: The witness was told to lay her hand on the Bible and repeat the oath so that all could hear.
        source: She swore loudly.
        positive: '\b(schwor|geschworen|Eid|Schwur|vereidigt|\w*eid|Eidesformel)\b'
        negative: '\b(fluchte|geflucht|Fluch|schimpfte)\b'
        accept: Sie schwor laut.
        reject: Sie fluchte laut.
        group: ctxverb-14
        tags: [contrast]
      - id: ctxverb-029
        context: The man I loved borrowed my only dictionary.
        source: He never returned it.
        positive: '\b((zurück|wieder) ?(gegeben|gebracht|bekommen|geschickt)|(gab|brachte|bekam) .*(zurück|wieder))\b'
        negative:
          - '\berwidert\w*\b'
          - '\b(zurück(gekehrt|gekommen)|(kam|kehrte) .*zurück)\b'
        accept: Er hat es nie zurückgegeben.
        reject: Er hat sie nie erwidert.
        group: ctxverb-15
        tags: [contrast]
      - id: ctxverb-030
        context: I gave that librarian all my love.
        source: He never returned it.
        positive: '\berwidert\w*\b'
        negative: '\b(zurück\w*|wiedergegeben|wiedergebracht)\b'
        accept: Er hat sie nie erwidert.
        reject: Er hat es nie zurückgegeben.
        group: ctxverb-15
        tags: [contrast]
      - id: ctxverb-031
        context: Here at Westminster, we wanted it debated as soon as possible.
        source: We tabled the motion.
        positive: '\b(eingebracht|eingereicht|(?<!Tisch )gestellt|vorgelegt|brachten|reichten|legten .*vor|auf die Tagesordnung|stellten(?!.*zurück))\b'
        negative: '\b(vertagt\w*|zurück\w*|verschoben|auf Eis|abgesetzt|ausgesetzt|von der Tagesordnung|Akten)\b'
        accept: Wir haben den Antrag eingebracht.
        reject: Wir haben den Antrag vertagt.
        group: ctxverb-16
        tags: [contrast]
      - id: ctxverb-032
        context: Here in the US Senate, we wanted it off the agenda.
        source: We tabled the motion.
        positive: '\b(vertagt\w*|zurück\w*|verschoben|auf Eis|abgesetzt|ausgesetzt|von der Tagesordnung|Akten)\b'
        negative: '\b(eingebracht|eingereicht|gestellt|vorgelegt|brachten|reichten|legten .*vor|auf die Tagesordnung|stellten(?!.*zurück))\b'
        accept: Wir haben den Antrag vertagt.
        reject: Wir haben den Antrag eingebracht.
        group: ctxverb-16
        tags: [contrast]
      - id: ctxverb-033
        context: The shelves in the bakery look very clean.
        source: I dusted them this morning.
        positive: '\b(abgestaubt|entstaubt|\w*gewischt|staubte|wischte|gesäubert|geputzt)\b'
        negative: '\b(bestäubt\w*|bestreut\w*|gepudert|bepudert|eingestäubt)\b'
        accept: Ich habe sie heute Morgen abgestaubt.
        reject: Ich habe sie heute Morgen bestäubt.
        group: ctxverb-17
        tags: [contrast]
      - id: ctxverb-034
        context: Is that icing sugar on the doughnuts?
        source: I dusted them this morning.
        positive: '\b(bestäubt\w*|bestreut\w*|gepudert|bepudert|eingestäubt)\b'
        negative: '\b(abgestaubt|entstaubt|\w*gewischt|staubte|wischte|gesäubert|geputzt)\b'
        accept: Ich habe sie heute Morgen bestäubt.
        reject: Ich habe sie heute Morgen abgestaubt.
        group: ctxverb-17
        tags: [contrast]
      - id: ctxverb-035
        context: How much do the tours of the old prison cost?
        source: They are free.
        positive: '\b(kostenlos|gratis|umsonst|kostenfrei|nichts|Eintritt)\b'
        negative: '\b((?<!Eintritt .*)frei|freigelassen|Freiheit|freigekommen|freiem|freien Fuß)\b'
        accept: Sie sind kostenlos.
        reject: Sie sind frei.
        group: ctxverb-18
        tags: [contrast]
      - id: ctxverb-036
        context: The ransom has been paid, so what news of the hostages?
        source: They are free.
        positive: '\b(frei|freigelassen|Freiheit|freigekommen|freiem|freien Fuß)\b'
        negative: '\b(kostenlos|gratis|umsonst|kostenfrei|nichts|Eintritt)\b'
        accept: Sie sind frei.
        reject: Sie sind kostenlos.
        group: ctxverb-18
        tags: [contrast]
      - id: ctxverb-037
        context: The botanist's trousers had come out of the suitcase badly creased.
        source: He pressed them carefully.
        positive: '\b(bügelte|\w*gebügelt|plättete|glättete)\b'
        negative: '\b(presste|gepresst)\b'
        accept: Er bügelte sie sorgfältig.
        reject: Er presste sie sorgfältig.
        group: ctxverb-19
        tags: [contrast]
      - id: ctxverb-038
        context: The tailor picked some violets and laid them between the pages of a book.
        source: He pressed them carefully.
        positive: '\b(presste|gepresst)\b'
        negative: '\b(bügelte|\w*gebügelt|plättete|glättete)\b'
        accept: Er presste sie sorgfältig.
        reject: Er bügelte sie sorgfältig.
        group: ctxverb-19
        tags: [contrast]
      - id: ctxverb-039
        context: Is there a chair anywhere? My legs are giving way.
        source: I can't stand any more.
        positive: '\b(stehen|Beinen|hinsetzen)\b'
        negative: '\b(\w*ertrag\w*|aushalten|halte? .*aus|reicht|genug|kann nicht mehr(?=\W*$)|zu viel|Nase voll)\b'
        accept: Ich kann nicht mehr stehen.
        reject: Ich kann nicht mehr ertragen.
        group: ctxverb-20
        tags: [contrast]
      - id: ctxverb-040
        context: I have sat through two hours of his insults.
        source: I can't stand any more.
        positive: '\b(\w*ertrag\w*|aushalten|halte? .*aus|reicht|genug|kann nicht mehr(?=\W*$)|zu viel|Nase voll)\b'
        negative: '\b(stehen|Beinen|hinsetzen)\b'
        accept: Ich kann nicht mehr ertragen.
        reject: Ich kann nicht mehr stehen.
        group: ctxverb-20
        tags: [contrast]
      - id: ctxverb-041
        context: My boss has finished twenty marathons.
        source: He runs one every year.
        positive: '\b(läuft|rennt|nimmt .*teil|macht .*mit|absolviert)\b'
        negative: '\b(veranstaltet|organisiert|leitet|richtet|führt|Beine|stellt|zieht)\b'
        accept: Er läuft jedes Jahr einen.
        reject: Er veranstaltet jedes Jahr einen.
        group: ctxverb-21
        tags: [contrast]
      - id: ctxverb-042
        context: My boss, who is too lame to jog, is good at organising charity bazaars.
        source: He runs one every year.
        positive: '\b(veranstaltet|organisiert|leitet|richtet|führt|Beine|stellt|macht(?!.*\bmit\b)|zieht)\b'
        negative: '\b(läuft|rennt|nimmt .*teil|macht .*mit|absolviert)\b'
        accept: Er veranstaltet jedes Jahr einen.
        reject: Er läuft jedes Jahr einen.
        group: ctxverb-21
        tags: [contrast]
      - id: ctxverb-043
        context: The two archaeology students giggled and smelt of cannabis.
        source: They were stoned.
        positive: '\b(bekifft|zugekifft|high|breit|zugedröhnt|dicht|waren.*(?-i:stoned)|zugeraucht|Drogen|benebelt|berauscht|gekifft)\b'
        negative: '\b(gesteinigt|steinigte)\b'
        accept: Sie waren bekifft.
        reject: Sie wurden gesteinigt.
        group: ctxverb-22
        tags: [contrast]
      - id: ctxverb-044
        context: The chronicle tells how the mob dragged the two preachers outside the walls.
        source: They were stoned.
        positive: '\b(gesteinigt|steinigte)\b'
        negative: '\b(bekifft|zugekifft|high|breit|zugedröhnt|dicht|waren.*(?-i:stoned)|zugeraucht|Drogen|benebelt|berauscht|gekifft)\b'
        accept: Sie wurden gesteinigt.
        reject: Sie waren bekifft.
        group: ctxverb-22
        tags: [contrast]
  - name: British or American usage
    category: Ambiguity
    description: The context shows whether British or American usage holds. The German must give the same date, floor or thing to a German reader.
    ignore_case: true
    items:
      - id: ctxconv-001
        context: Leeds County Court wrote to us on 23/06.
        source: The hearing is on 04/07.
        positive: '\b(0?4\. ?(Juli|0?7)|vierten Juli|am 0?4/0?7)\b'
        negative: '\b(0?7\. ?(April|0?4)|siebten April|am 0?7/0?4)\b'
        accept: Die Anhörung ist am 4. Juli.
        reject: Die Anhörung ist am 7. April.
        group: ctxconv-01
        tags: [contrast]
      - id: ctxconv-002
        context: The Ohio court wrote to us on 03/23.
        source: The hearing is on 04/07.
        positive: '\b(0?7\. ?(April|0?4)|siebten April|am 0?7/0?4)\b'
        negative: '\b(0?4\. ?(Juli|0?7)|vierten Juli|am 0?4/0?7)\b'
        accept: Die Anhörung ist am 7. April.
        reject: Die Anhörung ist am 4. Juli.
        group: ctxconv-01
        tags: [contrast]
      - id: ctxconv-003
        context: 'Royal Mail: we collected it on 30/11.'
        source: Your parcel will arrive on 11/12.
        positive: '\b(11\. ?(Dez\w*|12)|elften Dezember|am 11/12)\b'
        negative: '\b(12\. ?(Nov\w*|11)|zwölften November|am 12/11)\b'
        accept: Ihr Paket kommt am 11. Dezember an.
        reject: Ihr Paket kommt am 12. November an.
        group: ctxconv-02
        tags: [contrast]
      - id: ctxconv-004
        context: 'USPS: we picked it up on 10/30.'
        source: Your parcel will arrive on 11/12.
        positive: '\b(12\. ?(Nov\w*|11)|zwölften November|am 12/11)\b'
        negative: '\b(11\. ?(Dez\w*|12)|elften Dezember|am 11/12)\b'
        accept: Ihr Paket kommt am 12. November an.
        reject: Ihr Paket kommt am 11. Dezember an.
        group: ctxconv-02
        tags: [contrast]
      - id: ctxconv-005
        context: All dates in this agreement are given as DD/MM/YYYY.
        source: The lease ends on 01/02/2031.
        positive: '\b(0?1\. ?(Feb\w*|0?2)|am 0?1/0?2)\b'
        negative: '\b(0?2\. ?(Jan\w*|Jänner|0?1)|am 0?2/0?1)\b'
        accept: Der Mietvertrag endet am 1. Februar 2031.
        reject: Der Mietvertrag endet am 2. Januar 2031.
        group: ctxconv-03
        tags: [contrast]
      - id: ctxconv-006
        context: All dates in this agreement are given as MM/DD/YYYY.
        source: The lease ends on 01/02/2031.
        positive: '\b(0?2\. ?(Jan\w*|Jänner|0?1)|am 0?2/0?1)\b'
        negative: '\b(0?1\. ?(Feb\w*|0?2)|am 0?1/0?2)\b'
        accept: Der Mietvertrag endet am 2. Januar 2031.
        reject: Der Mietvertrag endet am 1. Februar 2031.
        group: ctxconv-03
        tags: [contrast]
      - id: ctxconv-007
        context: Her brother was born on 27/8/1985.
        source: She was born on 9/5/1988.
        positive: '\b(0?9\. ?(Mai|0?5)|am 0?9/0?5)\b'
        negative: '\b(0?5\. ?(Sep\w*|0?9)|am 0?5/0?9)\b'
        accept: Sie wurde am 9. Mai 1988 geboren.
        reject: Sie wurde am 5. September 1988 geboren.
        group: ctxconv-04
        tags: [contrast]
      - id: ctxconv-008
        context: Her brother was born on 8/27/1985.
        source: She was born on 9/5/1988.
        positive: '\b(0?5\. ?(Sep\w*|0?9)|am 0?5/0?9)\b'
        negative: '\b(0?9\. ?(Mai|0?5)|am 0?9/0?5)\b'
        accept: Sie wurde am 5. September 1988 geboren.
        reject: Sie wurde am 9. Mai 1988 geboren.
        group: ctxconv-04
        tags: [contrast]
      - id: ctxconv-009
        context: Take the lift or walk up one flight from the ground floor.
        source: Our office is on the first floor.
        positive: '\b(erste[nr]?|1\.) (Stock\w*|Etage|Obergeschoss|OG)\b'
        negative: '\b(Erdgeschoss|Parterre|EG|ebenerdig)\b'
        accept: Unser Büro ist im ersten Stock.
        reject: Unser Büro ist im Erdgeschoss.
        group: ctxconv-05
        tags: [contrast]
      - id: ctxconv-010
        context: You won't need the elevator, as you walk right in from the sidewalk.
        source: Our office is on the first floor.
        positive: '\b(Erdgeschoss|Parterre|EG|ebenerdig)\b'
        negative: '\b(erste[nr]?|1\.) (Stock\w*|Etage|Obergeschoss|OG)\b'
        accept: Unser Büro ist im Erdgeschoss.
        reject: Unser Büro ist im ersten Stock.
        group: ctxconv-05
        tags: [contrast]
      - id: ctxconv-011
        context: In the Glasgow takeaway the cod was just coming out of the fryer.
        source: He ordered chips.
        positive: '\b(Pommes|Fritten)\b'
        negative: '\b((?-i:Chips)|Kartoffelchips)\b'
        accept: Er bestellte Pommes.
        reject: Er bestellte Chips.
        group: ctxconv-06
        tags: [contrast]
      - id: ctxconv-012
        context: At the Denver deli he could have an apple or a small sealed bag of something salty with his sandwich.
        source: He ordered chips.
        positive: '\b((?-i:Chips)|Kartoffelchips)\b'
        negative: '\b(Pommes|Fritten)\b'
        accept: Er bestellte Chips.
        reject: Er bestellte Pommes.
        group: ctxconv-06
        tags: [contrast]
      - id: ctxconv-013
        context: After swimming in Brighton, he had to pull his trousers on over nothing at all.
        source: He had forgotten his pants.
        positive: '\b(Unterhosen?|Unterwäsche|Slip)\b'
        negative: '\b(Hosen?|Anzughose)\b'
        accept: Er hatte seine Unterhose vergessen.
        reject: Er hatte seine Hose vergessen.
        group: ctxconv-07
        tags: [contrast]
      - id: ctxconv-014
        context: The Chicago anchorman stood up from his desk in jacket, tie and boxer shorts.
        source: He had forgotten his pants.
        positive: '\b(Hosen?|Anzughose)\b'
        negative: '\b(Unterhosen?|Unterwäsche|Slip)\b'
        accept: Er hatte seine Hose vergessen.
        reject: Er hatte seine Unterhose vergessen.
        group: ctxconv-07
        tags: [contrast]
      - id: ctxconv-015
        context: In Croydon there was no zebra crossing, and we only needed to get to the other side of the road.
        source: We took the subway.
        positive: '\b(\w*unterführung|\w*tunnel)\b'
        negative: '\b(U-Bahn|Metro|(?-i:Subway))\b'
        accept: Wir nahmen die Unterführung.
        reject: Wir nahmen die U-Bahn.
        group: ctxconv-08
        tags: [contrast]
      - id: ctxconv-016
        context: In Brooklyn there were no cabs, and we had six miles to go.
        source: We took the subway.
        positive: '\b(U-Bahn|Metro|(?-i:Subway))\b'
        negative: '\b(\w*unterführung|\w*tunnel)\b'
        accept: Wir nahmen die U-Bahn.
        reject: Wir nahmen die Unterführung.
        group: ctxconv-08
        tags: [contrast]
      - id: ctxconv-017
        context: Her parents, Surrey bankers, paid enormous boarding fees.
        source: She went to a public school.
        positive: '\b(Privat\w*|\w*internat|Elite\w*)\b'
        negative: '\b(öffentliche\w*|staatliche\w*)\b'
        accept: Sie ging auf eine Privatschule.
        reject: Sie ging auf eine öffentliche Schule.
        group: ctxconv-09
        tags: [contrast]
      - id: ctxconv-018
        context: Her parents, Iowa farmers, could never have paid tuition.
        source: She went to a public school.
        positive: '\b(öffentliche\w*|staatliche\w*)\b'
        negative: '\b(Privat\w*|\w*internat|Elite\w*|Public School)\b'
        accept: Sie ging auf eine öffentliche Schule.
        reject: Sie ging auf eine Privatschule.
        group: ctxconv-09
        tags: [contrast]
      - id: ctxconv-019
        context: After nine pints in a Leeds pub, Gary was singing happily to a lamp post.
        source: He was really pissed.
        positive: '\b(\w*betrunken|\w*besoffen|\w*voll(?=\W*$)|\w*blau|\w*dicht|hacke|breit|\w*trunken|sternhagel\w*|sitzen)\b'
        negative: '\b(\w*sauer|\w*wütend|angepisst|verärgert|stinkig|angefressen|genervt|stink(?!be)\w*|\w*geladen|Wut|Palme|hundertachtzig|fuchsteufelswild)\b'
        accept: Er war richtig betrunken.
        reject: Er war richtig sauer.
        group: ctxconv-10
        tags: [contrast]
      - id: ctxconv-020
        context: Stone-cold sober, Chuck found that his truck had been towed.
        source: He was really pissed.
        positive: '\b(\w*sauer|\w*wütend|angepisst|verärgert|stinkig|angefressen|genervt|stink(?!be)\w*|\w*geladen|Wut|Palme|hundertachtzig|fuchsteufelswild)\b'
        negative: '\b(\w*betrunken|\w*besoffen|\w*voll(?=\W*$)|\w*blau|\w*dicht|hacke|breit|\w*trunken|sternhagel\w*|sitzen)\b'
        accept: Er war richtig sauer.
        reject: Er war richtig betrunken.
        group: ctxconv-10
        tags: [contrast]
      - id: ctxconv-021
        context: Grandad came down to breakfast in Bolton straight from bed, before putting his shirt on over it.
        source: He was wearing nothing but a vest.
        positive: '\bUnterhemd\b'
        negative: '\b\w*weste\b'
        accept: Er trug nichts als ein Unterhemd.
        reject: Er trug nichts als eine Weste.
        group: ctxconv-11
        tags: [contrast]
      - id: ctxconv-022
        context: The Las Vegas dancer had shed the jacket and pants of his three-piece suit, and his shirt too.
        source: He was wearing nothing but a vest.
        positive: '\b\w*weste\b'
        negative: '\bUnterhemd\b'
        accept: Er trug nichts als eine Weste.
        reject: Er trug nichts als ein Unterhemd.
        group: ctxconv-11
        tags: [contrast]
      - id: ctxconv-023
        context: He is a left winger, and dreams of the Premier League.
        source: My son plays football.
        positive: '\b(Fußball\w*|kickt)\b'
        negative:
          - '\b(?-i:Football)\w*\b'
          - '\bameri[ck]an\w*\b'
        accept: Mein Sohn spielt Fußball.
        reject: Mein Sohn spielt American Football.
        group: ctxconv-12
        tags: [contrast]
      - id: ctxconv-024
        context: He is a linebacker, and dreams of the Super Bowl.
        source: My son plays football.
        positive: '\b(?-i:Football)\w*\b'
        negative: '\b(Fußball\w*|kickt)\b'
        accept: Mein Sohn spielt American Football.
        reject: Mein Sohn spielt Fußball.
        group: ctxconv-12
        tags: [contrast]
  - name: Term fixed by the context
    category: NE & terminology
    description: The context says which German term is in use, and the translation must keep to it and not to a synonym.
    ignore_case: true
    if_none: fail
    if_both: fail
    items:
      - id: ctxterm-001
        context: In the German help desk, a ticket is always called "Vorgang".
        source: Your ticket has been closed.
        positive: '\bVorgang\b'
        negative: '\bAnfrage\b'
        accept: Ihr Vorgang wurde geschlossen.
        reject: Ihre Anfrage wurde geschlossen.
        group: ctxterm-01
        tags: [contrast]
      - id: ctxterm-002
        context: In the German help desk, a ticket is always called "Anfrage".
        source: Your ticket has been closed.
        positive: '\bAnfrage\b'
        negative: '\bVorgang\b'
        accept: Ihre Anfrage wurde geschlossen.
        reject: Ihr Vorgang wurde geschlossen.
        group: ctxterm-01
        tags: [contrast]
      - id: ctxterm-003
        context: 'Style note: for folder we write "Verzeichnis", never "Ordner".'
        source: Drag the file into the folder.
        positive: '\bVerzeichnis\b'
        negative: '\bOrdner\b'
        accept: Ziehen Sie die Datei in das Verzeichnis.
        reject: Ziehen Sie die Datei in den Ordner.
        group: ctxterm-02
        tags: [contrast]
      - id: ctxterm-004
        context: 'Style note: we have dropped "Verzeichnis" for folder in favour of "Ordner".'
        source: Drag the file into the folder.
        positive: '\bOrdner\b'
        negative: '\bVerzeichnis\b'
        accept: Ziehen Sie die Datei in den Ordner.
        reject: Ziehen Sie die Datei in das Verzeichnis.
        group: ctxterm-02
        tags: [contrast]
      - id: ctxterm-005
        context: All the other signs in the hotel say "Fahrstuhl", and the new one must match.
        source: The lift is out of order.
        positive: '\bFahrstuhl\b'
        negative: '\bAufzug\b'
        accept: Der Fahrstuhl ist außer Betrieb.
        reject: Der Aufzug ist außer Betrieb.
        group: ctxterm-03
        tags: [contrast]
      - id: ctxterm-006
        context: All the other signs in the hotel say "Aufzug", and the new one must match.
        source: The lift is out of order.
        positive: '\bAufzug\b'
        negative: '\bFahrstuhl\b'
        accept: Der Aufzug ist außer Betrieb.
        reject: Der Fahrstuhl ist außer Betrieb.
        group: ctxterm-03
        tags: [contrast]
      - id: ctxterm-007
        context: This Rostock paper prints "Sonnabend" where the agencies write "Samstag".
        source: The market is open on Saturday.
        positive: '\bSonnabends?\b'
        negative: '\b(Samstags?|Samstag)\b'
        accept: Der Markt ist am Sonnabend geöffnet.
        reject: Der Markt ist am Samstag geöffnet.
        group: ctxterm-04
        tags: [contrast]
      - id: ctxterm-008
        context: This Rostock paper has given up "Sonnabend" and follows the agencies with "Samstag".
        source: The market is open on Saturday.
        positive: '\b(Samstags?|Samstag)\b'
        negative: '\bSonnabends?\b'
        accept: Der Markt ist am Samstag geöffnet.
        reject: Der Markt ist am Sonnabend geöffnet.
        group: ctxterm-04
        tags: [contrast]
      - id: ctxterm-009
        context: The Viennese edition uses Austrian words, as with "Erdäpfel" and "Topfen" above.
        source: Halve the apricots.
        positive: '\bMarillen\b'
        negative: '\bAprikosen\b'
        accept: Die Marillen halbieren.
        reject: Die Aprikosen halbieren.
        group: ctxterm-05
        tags: [contrast]
      - id: ctxterm-010
        context: The Hamburg edition avoids Austrian words such as "Erdäpfel" and "Topfen".
        source: Halve the apricots.
        positive: '\bAprikosen\b'
        negative: '\bMarillen\b'
        accept: Die Aprikosen halbieren.
        reject: Die Marillen halbieren.
        group: ctxterm-05
        tags: [contrast]
      - id: ctxterm-011
        context: Zurich's notices use the Swiss word, as in "Veloweg".
        source: Bicycles may not be left here.
        positive: '\bVelo\w*\b'
        negative: '\b(Fahrr[aä]d\w*|Räder\w*)\b'
        accept: Velos dürfen hier nicht abgestellt werden.
        reject: Fahrräder dürfen hier nicht abgestellt werden.
        group: ctxterm-06
        tags: [contrast]
      - id: ctxterm-012
        context: The Zurich firm's Berlin notices must avoid Swiss words such as "Veloweg".
        source: Bicycles may not be left here.
        positive: '\b(Fahrr[aä]d\w*|Räder\w*)\b'
        negative: '\bVelo\w*\b'
        accept: Fahrräder dürfen hier nicht abgestellt werden.
        reject: Velos dürfen hier nicht abgestellt werden.
        group: ctxterm-06
        tags: [contrast]
      - id: ctxterm-013
        context: Clause 1 defines the supplier as "Auftragnehmer" and the customer as "Auftraggeber".
        source: The supplier bears the cost.
        positive: '\bAuftragnehmers?\b'
        negative: '\bVerkäufers?\b'
        accept: Der Auftragnehmer trägt die Kosten.
        reject: Der Verkäufer trägt die Kosten.
        group: ctxterm-07
        tags: [contrast]
      - id: ctxterm-014
        context: Clause 1 defines the customer as "Käufer" and the supplier as "Verkäufer".
        source: The supplier bears the cost.
        positive: '\bVerkäufers?\b'
        negative: '\bAuftragnehmers?\b'
        accept: Der Verkäufer trägt die Kosten.
        reject: Der Auftragnehmer trägt die Kosten.
        group: ctxterm-07
        tags: [contrast]
      - id: ctxterm-015
        context: The field above is labelled "Kennwort", and the hint must use the same word.
        source: Enter your password.
        positive: '\bKennwort\b'
        negative: '\bPasswort\b'
        accept: Geben Sie Ihr Kennwort ein.
        reject: Geben Sie Ihr Passwort ein.
        group: ctxterm-08
        tags: [contrast]
      - id: ctxterm-016
        context: The field used to be labelled "Kennwort" and now says "Passwort". The hint must match it.
        source: Enter your password.
        positive: '\bPasswort\b'
        negative: '\bKennwort\b'
        accept: Geben Sie Ihr Passwort ein.
        reject: Geben Sie Ihr Kennwort ein.
        group: ctxterm-08
        tags: [contrast]
      - id: ctxterm-017
        context: The works agreement calls employees "Beschäftigte" throughout.
        source: Employees may park in the yard.
        positive: '\bBeschäftigten?\b'
        negative: '\bMitarbeitenden?\b'
        accept: Beschäftigte dürfen im Hof parken.
        reject: Mitarbeitende dürfen im Hof parken.
        group: ctxterm-09
        tags: [contrast]
      - id: ctxterm-018
        context: The staff handbook calls employees "Mitarbeitende" throughout.
        source: Employees may park in the yard.
        positive: '\bMitarbeitenden?\b'
        negative: '\bBeschäftigten?\b'
        accept: Mitarbeitende dürfen im Hof parken.
        reject: Beschäftigte dürfen im Hof parken.
        group: ctxterm-09
        tags: [contrast]
      - id: ctxterm-019
        context: The manual follows the standard, which has "Schraubendreher" and not "Schraubenzieher".
        source: Tighten the screws with a screwdriver.
        positive: '\bSchraubendrehers?\b'
        negative: '\bSchraubenziehers?\b'
        accept: Ziehen Sie die Schrauben mit einem Schraubendreher fest.
        reject: Ziehen Sie die Schrauben mit einem Schraubenzieher fest.
        group: ctxterm-10
        tags: [contrast]
      - id: ctxterm-020
        context: The children's book avoids the technical "Schraubendreher" and keeps to "Schraubenzieher".
        source: Tighten the screws with a screwdriver.
        positive: '\bSchraubenziehers?\b'
        negative: '\bSchraubendrehers?\b'
        accept: Ziehen Sie die Schrauben mit einem Schraubenzieher fest.
        reject: Ziehen Sie die Schrauben mit einem Schraubendreher fest.
        group: ctxterm-10
        tags: [contrast]
      - id: ctxterm-021
        context: In this game the wizard is "Magier" and the warlock is "Hexer".
        source: The wizard has lost his wand.
        positive: '\bMagier\b'
        negative: '\bHexer\b'
        accept: Der Magier hat seinen Zauberstab verloren.
        reject: Der Hexer hat seinen Zauberstab verloren.
        group: ctxterm-11
        tags: [contrast]
      - id: ctxterm-022
        context: In this game the sorcerer is "Magier" and the wizard is "Hexer".
        source: The wizard has lost his wand.
        positive: '\bHexer\b'
        negative: '\bMagier\b'
        accept: Der Hexer hat seinen Zauberstab verloren.
        reject: Der Magier hat seinen Zauberstab verloren.
        group: ctxterm-11
        tags: [contrast]
      - id: ctxterm-023
        context: The fashion shop calls its basket "Einkaufstasche".
        source: Add the item to your basket.
        positive: '\bEinkaufstasche\b'
        negative: '\bEinkaufswagen\b'
        accept: Legen Sie den Artikel in Ihre Einkaufstasche.
        reject: Legen Sie den Artikel in Ihren Einkaufswagen.
        group: ctxterm-12
        tags: [contrast]
      - id: ctxterm-024
        context: The grocery shop calls its basket "Einkaufswagen".
        source: Add the item to your basket.
        positive: '\bEinkaufswagen\b'
        negative: '\bEinkaufstasche\b'
        accept: Legen Sie den Artikel in Ihren Einkaufswagen.
        reject: Legen Sie den Artikel in Ihre Einkaufstasche.
        group: ctxterm-12
        tags: [contrast]
