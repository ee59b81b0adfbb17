pair: de-en
category: Punctuation
ignore_case: true
define:
  open: '(?<![^\s:(,])["“‘'']'
  close: '[.,!?…]{0,2}["”''’](?!\w)'
  german: '[„‚»«]'
  unquoted: '^(?!.*(?:["“”„‘»«]|(?<!\w)''))\w.+'
  said: '(?:said|says|asked|shouted|called|cried|whispered|cheered|wanted|yelled)'
  unpaired: '^[^"“”]*["“”][^"“”]*$'
  outside: '^(?:[^"“”]|["“][^"“”]*["”])*?(?<![''‘]|[''‘]\w+ )\b'
phenomena:
  - name: Comma
    description: German commas before subordinate clauses and infinitives must go in English, and English needs some that German lacks.
    if_both: fail
    items:
      - id: comma-001
        source: Ich glaube, dass der Laden heute geschlossen ist.
        positive: '\b((think|believe|guess|reckon|suppose) (that|the)|today, I (think|believe)|(shop|store)(''s| is) (closed|shut)( today)?,? I (think|believe|reckon)|(sure|feeling|know|suspect) (that )?the)\b'
        negative: '\b((think|believe|guess|reckon|suppose), (that|the)|that, \w+)\b'
        accept: I think that the shop is closed today.
        reject: I think, that the shop is closed today.
      - id: comma-002
        source: Sie fragte mich, ob ich Hunger hätte.
        positive:
          - '\b\w+ (if|whether)\b'
          - '\b((was|am) I hungry|are you hungry)\b'
        negative: '\b\w+, (if|whether)\b'
        accept: She asked me if I was hungry.
        reject: She asked me, if I was hungry.
      - id: comma-003
        source: Wir wissen nicht, wann der Bus kommt.
        positive:
          - '\b(know|idea|sure|clue|tell|say) (when|what time)\b'
          - '\b((\w+ (when|what time)))\b'
        negative:
          - '\b(know|idea|sure|clue|tell|say), (when|what time)\b'
          - '\b(\w+, (when|what time))\b'
        accept: We don't know when the bus is coming.
        reject: We don't know, when the bus is coming.
      - id: comma-004
        source: Er hat versprochen, das Fahrrad zu reparieren.
        positive:
          - '\b(promised|promise|his word|vowed|pledged) (to|that|he)\b'
          - '\b((promised|promise|word) (\w+ )?(to|that|he''d|he)|said he)\b'
        negative: '\b(promised|promise|his word|vowed|pledged), (to|that|he)\b'
        accept: He promised to repair the bicycle.
        reject: He promised, to repair the bicycle.
      - id: comma-005
        source: Alles, was du sagst, ist wahr.
        positive:
          - '\b(everything|all|whatever) (that |what )?you(''re| are)? (say|saying|tell me) is\b'
          - '\b((everything|all|whatever|every word|what)[^,]* (is|''s) (true|the truth|right|correct)(?<!,.*))\b'
        negative: '\b((everything|all), \w+|(say|saying), is)\b'
        accept: Everything you say is true.
        reject: Everything, that you say, is true.
      - id: comma-006
        source: Wer zu spät kommt, muss draußen warten.
        positive:
          - '\b(late|latecomers) (must|has|have|will|needs?)\b'
          - '\b((late|latecomers?|arrivals|time)[^,]* (wait|stay|remain)(?<!,.*)|if you\b.*\blate, you)\b'
        negative: '\b(late|latecomers), (must|has|have|will|needs?)\b'
        accept: Anyone who arrives late must wait outside.
        reject: Anyone who arrives late, must wait outside.
      - id: comma-007
        source: Es ist wichtig, genug Wasser zu trinken.
        positive: '\b((important|essential|vital) (to|that)|water (is|matters)|(water|hydrated) (is|matters)|(sure|need|matters) (to|you|that))\b'
        negative: '\b((important|essential|vital), (to|that)|water, is)\b'
        accept: It is important to drink enough water.
        reject: It is important, to drink enough water.
      - id: comma-008
        source: Das ist der beste Film, den ich je gesehen habe.
        positive: '\b(film|movie) (that|which|I)\b'
        negative: '\b(film|movie), (that|which|I)\b'
        accept: This is the best film that I have ever seen.
        reject: This is the best film, that I have ever seen.
      - id: comma-009
        source: Kannst du mir sagen, wo der Bahnhof ist?
        positive:
          - '\b(me|know) (where|the way|how|to the)\b'
          - '\b(where(''s| is) the (\w+ )?station)\b'
        negative: '\bme, (where|the way|how)\b'
        accept: Can you tell me where the station is?
        reject: Can you tell me, where the station is?
      - id: comma-010
        source: Der Koffer war so schwer, dass ich ihn nicht tragen konnte.
        positive:
          - '\b(so|too) \w+ (that|I|for|to)\b'
          - '\b(heavy (that|I|for|to)|heavy, so|(couldn''t|could not) carry\b.*\bheavy)\b'
        negative: '\b(so|too) \w+, (that|for|to)\b'
        accept: The suitcase was so heavy that I couldn't carry it.
        reject: The suitcase was so heavy, that I couldn't carry it.
      - id: comma-011
        source: Die Prüfung war leichter, als ich erwartet hatte.
        positive:
          - '\b\w+ than\b'
          - '\b((\w+ as (I|expected)))\b'
        negative: '\b\w+, than\b'
        accept: The exam was easier than I had expected.
        reject: The exam was easier, than I had expected.
      - id: comma-012
        source: Dass er gelogen hat, überrascht niemanden.
        positive: '\b((lied|lying|lie) (surprises|does|doesn''t|is|isn''t|comes|should|will)|(surprised?|one|nobody|anyone) that he|(no surprise|not surprising|no one''s surprised|nobody''s surprised)\b.*\b(lied|lying|lie)(?<!,.*)|by his (lie|lying))\b'
        negative: '\b((lied|lying|lie), \w+|\w+, that)\b'
        accept: That he lied surprises nobody.
        reject: That he lied, surprises nobody.
      - id: comma-013
        source: Niemand versteht, warum sie gekündigt hat.
        positive: '\b(\w+ why|understands? her|her (resignation|reasons?|decision))\b'
        negative: '\b\w+, why\b'
        accept: Nobody understands why she resigned.
        reject: Nobody understands, why she resigned.
      - id: comma-014
        source: Ich hoffe, du hast gut geschlafen.
        positive: '\b((hope|hoping|trust) (that|you)|hopefully,? you|did you sleep well|slept well, I)\b'
        negative: '\b(hope|hoping|trust), (that|you)\b'
        accept: I hope you slept well.
        reject: I hope, you slept well.
      - id: comma-015
        source: Kinder, die viel lesen, schreiben meist besser.
        positive: '^[^,]*\bread\w*[^,]*\b(writ\w+)[^,]*$|^(as a rule|generally|usually|typically|on the whole|in general|by and large), [^,]*\bread[^,]*\bwrit[^,]*$'
        negative: '\b((children|kids), (who|that)|(lot|much|widely|frequently|extensively), \w+)\b'
        accept: Children who read a lot usually write better.
        reject: Children, who read a lot, usually write better.
      - id: comma-016
        source: Meine Mutter, die in Köln wohnt, ist Lehrerin.
        positive: '\b((mother|mum|mom), who [^,]*, (is|works|teaches)|teacher, lives|Cologne and is|(mother|mum|mom)(, | ?[–—(] ?)who [^,]*[,–—)] ?(is|works|teaches)|(mother|mum|mom) is a teacher)\b'
        negative: '\b((mother|mum|mom) who|Cologne (is|works))\b'
        accept: My mother, who lives in Cologne, is a teacher.
        reject: My mother who lives in Cologne is a teacher.
      - id: comma-017
        source: Du kommst doch morgen, oder?
        positive:
          - '\b\w+, (aren''t you|right|won''t you|are you not|correct|yes|yeah|don''t you)\b'
          - '\b(\w+, (I (take it|assume|hope)|surely|eh|isn''t that))\b'
        negative: '\b\w+ (aren''t you|right|won''t you|don''t you)(?=\?)\b'
        accept: You are coming tomorrow, aren't you?
        reject: You are coming tomorrow aren't you?
      - id: comma-018
        source: Lass uns jetzt essen, Oma!
        positive: '\b\w+[,–—] ?(grandma|granny|gran|grandmother|nan\w*)\b|^(grandma|granny|gran|grandmother|nan\w*)[,!] \w+'
        negative: '\b\w+ (grandma|granny|gran|grandmother|nana?)\b'
        accept: Let's eat now, Grandma!
        reject: Let's eat now Grandma!
      - id: comma-019
        source: Der Plan hat jedoch einen Haken.
        positive: '\bhowever,(?<=^however,|, however,)|, (however|though|mind you)[.,]|^(but|yet|still,|only|that said,) \w+'
        negative: '\b(\w+ however|however \w+)\b'
        accept: However, the plan has a catch.
        reject: However the plan has a catch.
      - id: comma-020
        source: Wir kauften Äpfel, Birnen, Brot und Käse.
        positive: '\bapples, (some )?\w+, (some )?\w+,? and\b'
        negative:
          - '\b(apples pears|pears bread|and, cheese|bought, apples)\b'
          - '\bapples,? and pears, bread\b|\bbread,? cheese\b(?<!, .*and.*)(?!.*and)'
        accept: We bought apples, pears, bread and cheese.
        reject: We bought apples pears, bread and cheese.
  - name: Quotation marks
    description: German „…“ or »…« must become a pair of English quotation marks around the same words.
    if_both: fail
    items:
      - id: quote-001
        source: „Ich habe Hunger“, sagte das Kind.
        positive:
          - '{{open}}I[^"“”]* (hungry|hunger|starving){{close}}'
          - '{{open}}I[^"“”]*\b(famished|peckish|eat){{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{open}}\w[^"“”]*\b{{said}}\b[^"“”]*{{close}}'
          - '{{unpaired}}'
          - '{{outside}}hungry\b'
        accept: '"I am hungry," said the child.'
        reject: „I am hungry,“ said the child.
      - id: quote-002
        source: 'Der Lehrer fragte: „Wer fehlt heute?“'
        positive:
          - '{{open}}Who[^"“”]* (today|absent|missing){{close}}'
          - '{{open}}(Who|Is any)[^"“”]*\?["”'']'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{open}}\w[^"“”]*\b{{said}}\b[^"“”]*{{close}}'
          - '{{unpaired}}'
          - '{{outside}}today\b'
        accept: The teacher asked, “Who is absent today?”
        reject: The teacher asked, „Who is absent today?“
      - id: quote-003
        source: Wir lesen gerade den Roman „Momo“ in der Schule.
        positive: '{{open}}Momo{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{open}}(the novel|reading)|school{{close}}(?<!Momo{{close}})'
          - '{{unpaired}}'
          - '{{outside}}Momo\b|["“][^"“”]+ Momo\b|\bMomo \w[^"“”]*["”]'
        accept: We are reading the novel "Momo" at school.
        reject: We are reading the novel „Momo“ at school.
      - id: quote-004
        source: Auf dem Schild stand „Geschlossen“.
        positive:
          - '{{open}}Closed{{close}}'
          - '{{open}}(We''re closed|Shut|Geschlossen(?<!stand .Geschlossen)){{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}closed\b|["“][^"“”]*\b(sign|said|read)\b[^"“”]*\w\W?["”]'
        accept: The sign said “Closed”.
        reject: The sign said „Closed“.
      - id: quote-005
        source: »Komm sofort her!«, rief die Mutter.
        positive:
          - '{{open}}(Come|Get)[^"“”]* (once|now|immediately|away|here|instant|minute|second){{close}}'
          - '{{open}}(Come|Get|Over|Here)\b[^"“”]*!["”'']'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{open}}\w[^"“”]*\b{{said}}\b[^"“”]*{{close}}'
          - '{{unpaired}}'
        accept: '"Come here at once!" shouted the mother.'
        reject: »Come here at once!« shouted the mother.
      - id: quote-006
        source: Was bedeutet das Wort „Demokratie“ eigentlich?
        positive: '{{open}}(democracy|Demokratie){{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}democracy\b|["“][^"“”]*\b(word|mean)\b[^"“”]*["”]'
        accept: What does the word “democracy” actually mean?
        reject: What does the word „democracy“ actually mean?
      - id: quote-007
        source: Klicken Sie auf „Speichern“, um fortzufahren.
        positive: '{{open}}Save{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}save\b|["“][^"“”]*\b(click|continue)\b[^"“”]*["”]'
        accept: Click "Save" to continue.
        reject: Click „Save“ to continue.
      - id: quote-008
        source: Er nannte den Vorschlag „gefährlich“ und lehnte ihn ab.
        positive:
          - '{{open}}(dangerous|risky|hazardous){{close}}'
          - '{{open}}(perilous|a danger|unsafe){{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}dangerous\b|["“][^"“”]*\b(proposal|rejected)\b[^"“”]*["”]'
        accept: He called the proposal “dangerous” and rejected it.
        reject: He called the proposal „dangerous“ and rejected it.
      - id: quote-009
        source: „Wo ist der Bahnhof?“, wollte die Touristin wissen.
        positive:
          - '{{open}}Where[^"“”]* station( is)?{{close}}'
          - '{{open}}(Where|Which way|How do I)[^"“”]*\?["”'']'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{open}}\w[^"“”]*\b{{said}}\b[^"“”]*{{close}}'
          - '{{unpaired}}'
          - '{{outside}}station\b'
        accept: '"Where is the station?" the tourist wanted to know.'
        reject: „Where is the station?“ the tourist wanted to know.
      - id: quote-010
        source: Seine Freunde nennen ihn nur „den Professor“.
        positive: '{{open}}(the )?professor{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}professor\b|["“][^"“”]*\b(him|just|only)\b[^"“”]*["”]'
        accept: His friends just call him “the professor”.
        reject: His friends just call him „the professor“.
      - id: quote-011
        source: 'Sie flüsterte: »Ich liebe dich.«'
        positive: '{{open}}I love you{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{open}}\w[^"“”]*\b{{said}}\b[^"“”]*{{close}}'
          - '{{unpaired}}'
        accept: She whispered, "I love you."
        reject: She whispered, »I love you.«
      - id: quote-012
        source: Der angebliche „Experte“ hatte keine Ahnung.
        positive: '{{open}}(expert|specialist)s?{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}expert\b|["“][^"“”]*\b(supposed|alleged|so-called|idea)\b[^"“”]*["”]'
        accept: The supposed “expert” had no idea.
        reject: The supposed „expert“ had no idea.
      - id: quote-013
        source: Bitte antworten Sie mit „Ja“ oder „Nein“.
        positive: '{{open}}yes{{close}} or (with )?(a )?{{open}}no{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}(yes|no)\b|["“]yes or no'
        accept: Please answer with "yes" or "no".
        reject: Please answer with „yes“ or „no“.
      - id: quote-014
        source: Das Schiff »Aurora« liegt seit gestern im Hafen.
        note: English writes a ship's name in italics or plainly, so it may lose its quotation marks.
        positive:
          - '{{open}}Aurora{{close}}'
          - '\*Aurora\*|<i>Aurora</i>|\b(ship|vessel|the) Aurora\b(?!["”''])'
        negative:
          - '{{german}}'
          - '{{open}}(the )?ship\b|(?<=["“])Aurora(?!{{close}})|(?<= )Aurora["”]'
          - '{{unpaired}}'
        accept: The ship “Aurora” has been in port since yesterday.
        reject: The ship »Aurora« has been in port since yesterday.
      - id: quote-015
        source: „Danke“, sagte er, „das ist sehr nett.“
        positive:
          - '{{open}}Thank(s| you){{close}},? (he said|said he)[,.] {{open}}(that|this|it)[^"“”]* (nice|kind|sweet)( of you)?{{close}}'
          - '{{open}}Thank[^"“”]*{{close}},? (he \w+|said he)[,.:] {{open}}(that|this|it|how|you|very|most)[^"“”]*{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '["“][^"“”]*\w\W* (he said|said he)\b[^"“”]*\w\W?["”](?<=^["“][^"“”]*["”])|{{outside}}(very|thank\w*)\b'
        accept: '"Thank you," he said, "that is very kind."'
        reject: „Thank you,“ he said, „that is very kind.“
      - id: quote-016
        source: Die Ministerin sprach von einem „historischen Tag“ für Europa.
        positive:
          - '{{open}}(an? )?historic(al)? day{{close}}'
          - '{{open}}(an? )?(momentous|landmark|history-making) day{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}(historic|day)\b|["“][^"“”]*\bEurope\b[^"“”]*["”]'
        accept: The minister spoke of a “historic day” for Europe.
        reject: The minister spoke of a „historic day“ for Europe.
      - id: quote-017
        source: Verschiebe die Datei in den Ordner „Archiv“.
        positive: '{{open}}Archiv(es?)?{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}archive\b|["“][^"“”]*\bfolder\b[^"“”]*["”]'
        accept: Move the file to the "Archive" folder.
        reject: Move the file to the „Archive“ folder.
      - id: quote-018
        source: Mit einem leisen „Gute Nacht“ schloss sie die Tür.
        positive: '{{open}}good[ -]?night{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}good ?night\b|["“][^"“”]*\b(soft|quiet|door)\b[^"“”]*["”]'
        accept: With a soft “good night” she closed the door.
        reject: With a soft „good night“ she closed the door.
      - id: quote-019
        source: „Wir haben gewonnen!“, jubelten die Fans.
        positive:
          - '{{open}}We[^"“”]* won{{close}}'
          - '{{open}}(We|Victory)[^"“”]*!["”'']'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{open}}\w[^"“”]*\b{{said}}\b[^"“”]*{{close}}'
          - '{{unpaired}}'
        accept: '"We have won!" cheered the fans.'
        reject: „We have won!“ cheered the fans.
      - id: quote-020
        source: Der Artikel trägt die Überschrift »Wasser ist Leben«.
        positive: '{{open}}Water is life{{close}}'
        negative:
          - '{{german}}'
          - '{{unquoted}}'
          - '{{unpaired}}'
          - '{{outside}}(water|life)\b|["“][^"“”]*\b(headline|title)\b[^"“”]*["”]'
        accept: The article bears the headline “Water is Life”.
        reject: The article bears the headline »Water is Life«.
