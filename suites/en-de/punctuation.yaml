pair: en-de
category: Punctuation
ignore_case: true
if_both: fail
define:
  open: '[„»‚]'
  close: '[.!?]?[“«‘]'
  english: '["”]|(?<!\S)[“‘''](?=\w)'
  unquoted: '^[^"“”„‘‚''»«]+$'
  unpaired: '„[^“]*$|»[^«]*$|^[^„‚]*“|^[^»]*«|„[^“]*„'
  quoted: '{{open}}[^„“»«]*\w[^„“»«]*{{close}}'
  speaker_inside: '[„»][^“«]*\b(sagte|fragte|rief|schrie|schrieb|meinte)\b'
phenomena:
  - name: Comma
    description: German needs commas around subordinate clauses and infinitives with um or ohne and before aber or sondern, and has none after an opening adverbial or before the last und of a list.
    items:
      - id: comma-001
        source: I think that the shop is closed today.
        positive:
          - '\b(glaube|denke|meine|vermute|an), (dass|der|das|die)\b'
          - '\b(meines Wissens|wohl|vermutlich) \w+|, glaube ich\b|\b(glaube|denke), \w+'
        negative: '\b((glaube|denke|meine|vermute) (dass|der|das)|dass, \w+)\b'
        accept: Ich glaube, dass der Laden heute geschlossen ist.
        reject: Ich glaube dass der Laden heute geschlossen ist.
      - id: comma-002
        source: She asked me whether I was tired.
        positive:
          - '\b\w+, ob\b'
          - '\bob\b.*, (fragte|wollte)\b'
        negative:
          - '\b\w+ ob\b'
          - '^(ob|wann) [^,]+$'
        accept: Sie fragte mich, ob ich müde sei.
        reject: Sie fragte mich ob ich müde sei.
      - id: comma-003
        source: We don't know when the concert starts.
        positive:
          - '\b(\w+, (wann|um wie ?viel)|(beginnt|anfängt), wissen)\b'
          - '^wann [^,]+, \w+'
        negative:
          - '\b\w+ wann\b'
          - '^(ob|wann) [^,]+$'
        accept: Wir wissen nicht, wann das Konzert beginnt.
        reject: Wir wissen nicht wann das Konzert beginnt.
      - id: comma-004
        source: The man who lives next door is a baker.
        positive:
          - '\b(Mann, (der|welcher) [^,]+, (ist|arbeitet)|Mann (von )?nebenan ist)\b'
          - '\bNachbar ist\b'
        negative: '\b(Mann (der|welcher)|(wohnt|lebt) (ist|arbeitet))\b'
        accept: Der Mann, der nebenan wohnt, ist Bäcker.
        reject: Der Mann, der nebenan wohnt ist Bäcker.
      - id: comma-005
        source: He stayed at home because he had a fever.
        positive:
          - '\b(\w+, (weil|da|denn)|hatte, (blieb|ist)|wegen)\b'
          - '\bFieber, (deshalb|daher|darum|also)\b|\bmit Fieber\b'
        negative:
          - '\b(\w+ (weil|da er|denn)|hatte (blieb|ist))\b'
          - '^(weil|da|um) [^,]+$'
        accept: Er blieb zu Hause, weil er Fieber hatte.
        reject: Er blieb zu Hause weil er Fieber hatte.
      - id: comma-006
        source: After breakfast, we went to the beach.
        positive:
          - '\b(Frühstück(en)? (gingen|sind|fuhren|machten|ging|zum|an)|hatten, \w+)\b'
          - '\bFrühstück \w+'
        negative: '\bFrühstück(en)?, \w+\b'
        accept: Nach dem Frühstück gingen wir zum Strand.
        reject: Nach dem Frühstück, gingen wir zum Strand.
      - id: comma-007
        source: Unfortunately, the train was already full.
        positive: '\b(leider|unglücklicherweise|bedauerlicherweise) \w+\b'
        negative: '\b(leider|unglücklicherweise|bedauerlicherweise), \w+\b'
        accept: Leider war der Zug schon voll.
        reject: Leider, war der Zug schon voll.
      - id: comma-008
        source: We need flour, eggs, milk, and butter.
        positive:
          - '\bEier, Milch (und|sowie) Butter\b'
          - '\bMehl, Eier, Milch (und|sowie)\b'
        negative: '\b(Milch, (und|sowie)|Mehl Eier|Eier Milch)\b'
        accept: Wir brauchen Mehl, Eier, Milch und Butter.
        reject: Wir brauchen Mehl, Eier, Milch, und Butter.
      - id: comma-009
        source: Call me if you need help.
        positive:
          - '\b(\w+, (wenn|falls|sofern|solltest|sollten)|(brauch|benötig)\w+, (dann )?(ruf|meld)\w*)\b'
          - '\bbei Bedarf\b'
        negative:
          - '\b\w+ (wenn|falls|sofern)\b'
          - '^(wenn|falls|sollte\w*|brauch\w+) [^,]+$'
        accept: Ruf mich an, wenn du Hilfe brauchst.
        reject: Ruf mich an wenn du Hilfe brauchst.
      - id: comma-010
        source: She is saving money in order to buy a piano.
        positive:
          - '\b(\w+, (um|damit)|für ein (Klavier|Piano)|auf ein Klavier)\b'
          - '\bkaufen( zu können)?, \w+|, (weil|denn)\b'
        negative:
          - '\b(\w+ (um|damit)|um, \w+)\b'
          - '^(weil|da|um) [^,]+$'
        accept: Sie spart Geld, um ein Klavier zu kaufen.
        reject: Sie spart Geld um ein Klavier zu kaufen.
      - id: comma-011
        source: The book you lent me is exciting.
        positive: '\bBuch, (das|welches) [^,]+, (ist|finde)\b'
        negative: '\b(Buch (das|welches)|(hast|haben|habt) ist)\b'
        accept: Das Buch, das du mir geliehen hast, ist spannend.
        reject: Das Buch das du mir geliehen hast ist spannend.
      - id: comma-012
        source: In 1990, my parents moved to Dresden.
        positive:
          - '\b1990 (zogen|sind|nach)\b'
          - '\b1990 \w+'
        negative: '\b1990, \w+\b'
        accept: 1990 zogen meine Eltern nach Dresden.
        reject: 1990, zogen meine Eltern nach Dresden.
      - id: comma-013
        source: I hope you had a good trip.
        positive:
          - '\b(hoffe, (du|Sie|ihr|dass|die|deine|Ihre|eure)|hoffentlich \w+)\b'
          - '\bhoffe, \w+'
        negative: '\bhoffe (du|Sie|ihr|dass|die|deine|Ihre|eure)\b'
        accept: Ich hoffe, du hattest eine gute Reise.
        reject: Ich hoffe du hattest eine gute Reise.
      - id: comma-014
        source: The flat is not big but cosy.
        positive: '\b\w+, (aber|sondern|doch|jedoch|dafür)\b'
        negative: '\bgroß (aber|sondern|doch|jedoch|dafür)\b'
        accept: Die Wohnung ist nicht groß, aber gemütlich.
        reject: Die Wohnung ist nicht groß aber gemütlich.
      - id: comma-015
        source: However, the price is too high.
        positive:
          - '\b(allerdings|jedoch|aber|doch|dennoch|trotzdem) (ist|der|zu|liegt)\b'
          - '\b(allerdings|jedoch|nur|freilich) \w+'
        negative: '\b((allerdings|jedoch|aber|doch|dennoch|trotzdem), \w+|(Preis|ist), (jedoch|allerdings))\b'
        accept: Allerdings ist der Preis zu hoch.
        reject: Allerdings, ist der Preis zu hoch.
      - id: comma-016
        source: Tell me where you bought these shoes.
        positive:
          - '\b\w+, wo(her)?\b'
          - '\bhast, \w+'
        negative:
          - '\b\w+ wo(her)?\b'
          - '^(wo|bevor|ehe) [^,?]+$'
        accept: Sag mir, wo du diese Schuhe gekauft hast.
        reject: Sag mir wo du diese Schuhe gekauft hast.
      - id: comma-017
        source: He walked past without greeting us.
        positive: '\b(\w+, ohne|grüßen, (ging|lief)|grußlos|ohne Gruß)\b'
        negative:
          - '\b(\w+ ohne uns|ohne, uns)\b'
          - '\b\w+ ohne (uns )?zu\b|^ohne uns [^,]+$'
        accept: Er ging vorbei, ohne uns zu grüßen.
        reject: Er ging vorbei ohne uns zu grüßen.
      - id: comma-018
        source: Wash your hands before you eat.
        positive: '\b(\w+, (bevor|ehe)|vor dem Essen|(isst|essen), wasch\w*)\b'
        negative:
          - '\b(\w+ (bevor|ehe)|\w+, vor dem)\b'
          - '^(wo|bevor|ehe) [^,]+$'
        accept: Wasch dir die Hände, bevor du isst.
        reject: Wasch dir die Hände bevor du isst.
      - id: comma-019
        source: Because of the storm, all flights were cancelled.
        positive:
          - '\b(\w*(Sturm|Unwetter|Gewitter)(e?s)? (wurden|sind|fielen|waren|gestrichen|abgesagt|annulliert|storniert|aus)|sturmbedingt \w+)\b'
          - '\b(Sturm|Unwetter)(e?s)? \w+'
        negative: '\b\w*(Sturm|Unwetter|Gewitter)(e?s)?, \w+\b'
        accept: Wegen des Sturms wurden alle Flüge gestrichen.
        reject: Wegen des Sturms, wurden alle Flüge gestrichen.
      - id: comma-020
        source: That is all I know.
        positive:
          - '\b(alles, was|mehr weiß ich nicht)\b'
          - '\bmehr (\w+ ){1,3}nicht\b'
        negative: '\balles (was|das|ich)\b'
        accept: Das ist alles, was ich weiß.
        reject: Das ist alles was ich weiß.
  - name: Quotation marks
    description: English quotation marks must become a German pair, „…“ or »…«, around the same words; straight or English marks are wrong.
    negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}']
    items:
      - id: quote-001
        source: '"I am tired," said the girl.'
        positive: '{{quoted}}'
        negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}', '{{speaker_inside}}']
        accept: „Ich bin müde“, sagte das Mädchen.
        reject: '"Ich bin müde", sagte das Mädchen.'
      - id: quote-002
        source: The doctor asked, "Where does it hurt?"
        positive: '{{quoted}}'
        negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}', '{{speaker_inside}}']
        accept: 'Der Arzt fragte: „Wo tut es weh?“'
        reject: 'Der Arzt fragte: "Wo tut es weh?"'
      - id: quote-003
        source: We are reading the novel "Emma" at school.
        positive: '{{open}}Emma{{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\bRoman\b'
        accept: Wir lesen in der Schule den Roman „Emma“.
        reject: Wir lesen in der Schule den Roman "Emma".
      - id: quote-004
        source: The sign on the door said "Open".
        positive:
          - '{{open}}(Geöffnet|Offen|Open){{close}}'
          - '{{open}}(Offen|Auf|Wir haben geöffnet){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(Schild|Tür)\b'
        accept: Auf dem Schild an der Tür stand „Geöffnet“.
        reject: Auf dem Schild an der Tür stand "Geöffnet".
      - id: quote-005
        source: “Help me!” shouted the swimmer.
        positive: '{{quoted}}'
        negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}', '{{speaker_inside}}']
        accept: „Helft mir!“, rief der Schwimmer.
        reject: “Helft mir!”, rief der Schwimmer.
      - id: quote-006
        source: What does the word "freedom" mean to you?
        positive: '{{open}}(Freiheit|freedom){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\bWort\b'
        accept: Was bedeutet das Wort „Freiheit“ für dich?
        reject: Was bedeutet das Wort "Freiheit" für dich?
      - id: quote-007
        source: Click "Print" to get a copy.
        positive: '{{open}}(Drucken|Ausdrucken|Druck|Print){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(Klicken|Kopie)\b'
        accept: Klicken Sie auf „Drucken“, um eine Kopie zu erhalten.
        reject: Klicken Sie auf "Drucken", um eine Kopie zu erhalten.
      - id: quote-008
        source: She called the decision “unfair” and left the room.
        positive:
          - '{{open}}(unfair|ungerecht){{close}}'
          - '{{open}}(unfaire?|ungerechte?|ungerechtfertigt|nicht fair){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(Entscheidung|Raum)\b'
        accept: Sie nannte die Entscheidung „ungerecht“ und verließ den Raum.
        reject: Sie nannte die Entscheidung “ungerecht” und verließ den Raum.
      - id: quote-009
        source: '"Who ate my cake?" asked Grandpa.'
        positive: '{{quoted}}'
        negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}', '{{speaker_inside}}']
        accept: „Wer hat meinen Kuchen gegessen?“, fragte Opa.
        reject: '"Wer hat meinen Kuchen gegessen?", fragte Opa.'
      - id: quote-010
        source: At work, everyone calls her "the queen".
        positive:
          - '{{open}}(die )?(Königin|Queen){{close}}'
          - '{{open}}((die )?Chefin){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(alle|Arbeit)\b'
        accept: Bei der Arbeit nennen sie alle „die Königin“.
        reject: Bei der Arbeit nennen sie alle "die Königin".
      - id: quote-011
        source: He wrote, “The money is gone.”
        positive: '{{quoted}}'
        negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}', '{{speaker_inside}}']
        accept: 'Er schrieb: „Das Geld ist weg.“'
        reject: 'Er schrieb: “Das Geld ist weg.”'
      - id: quote-012
        source: The so-called "hotel" was just a hut.
        positive: '{{open}}Hotel{{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(sogenannte|Hütte)\b'
        accept: Das sogenannte „Hotel“ war nur eine Hütte.
        reject: Das sogenannte "Hotel" war nur eine Hütte.
      - id: quote-013
        source: Please mark each sentence as "true" or "false".
        positive: '{{open}}(wahr|richtig){{close}} oder (als |mit )?{{open}}(falsch|unwahr){{close}}'
        accept: Bitte markieren Sie jeden Satz als „wahr“ oder „falsch“.
        reject: Bitte markieren Sie jeden Satz als "wahr" oder "falsch".
      - id: quote-014
        source: The yacht 'Stella' sank off the coast.
        positive: '{{open}}Stella{{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b([JY]acht|sank)\b'
        accept: Die Jacht „Stella“ sank vor der Küste.
        reject: Die Jacht 'Stella' sank vor der Küste.
      - id: quote-015
        source: '"Yes," she said, "I have time."'
        positive: '{{quoted}}'
        negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}', '{{speaker_inside}}']
        accept: „Ja“, sagte sie, „ich habe Zeit.“
        reject: '"Ja", sagte sie, "ich habe Zeit."'
      - id: quote-016
        source: The mayor spoke of a "catastrophe" for the town.
        positive:
          - '{{open}}(einer? )?Katastrophe{{close}}'
          - '{{open}}((einem )?(Desaster|Fiasko)){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(Stadt|Bürgermeister)\b'
        accept: Der Bürgermeister sprach von einer „Katastrophe“ für die Stadt.
        reject: Der Bürgermeister sprach von einer "Katastrophe" für die Stadt.
      - id: quote-017
        source: You will find the photos in the "Family" folder.
        positive: '{{open}}(Familie|Family){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(Ordner|Fotos)\b'
        accept: Sie finden die Fotos im Ordner „Familie“.
        reject: Sie finden die Fotos im Ordner "Familie".
      - id: quote-018
        source: He greeted us with a cheerful “Good morning”.
        positive: '{{open}}Guten Morgen{{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\bfröhlich\w*\b'
        accept: Er begrüßte uns mit einem fröhlichen „Guten Morgen“.
        reject: Er begrüßte uns mit einem fröhlichen “Guten Morgen”.
      - id: quote-019
        source: '''The bus is coming!'' cried Ben.'
        positive: '{{quoted}}'
        negative: ['{{english}}', '{{unquoted}}', '{{unpaired}}', '{{speaker_inside}}']
        accept: „Der Bus kommt!“, rief Ben.
        reject: '''Der Bus kommt!'', rief Ben.'
      - id: quote-020
        source: Her essay is entitled "Time and Money".
        positive: '{{open}}(Zeit und Geld|Time and Money){{close}}'
        negative:
          - '{{english}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '[„»][^“«]*\b(Titel|Aufsatz)\b'
        accept: Ihr Aufsatz trägt den Titel „Zeit und Geld“.
        reject: Ihr Aufsatz trägt den Titel "Zeit und Geld".
