pair: de-en
category: LDD & interrogative
ignore_case: true
define:
  gap: '(?:''\w+)?,? (?:[\w'']+,? ){0,3}'
  rel: '(?:,| ?[–—(])? ?(?:(?<=\W)the one )?(?:(?<=\W)(?:that|which|whom?)(?:''s|''d)? )?(?<=\W)'
  aux: '(?:(?:is|are|was|were|has|have|had|been|being|got|just|already|still|currently|now|once|recently|previously) ){0,3}'
  mod: '(?:,| ?[–—(])? ?(?:(?<=\W)(?:the one )?(?:that|which|who)(?:''s|''d|''re)? (?:(?:is|are|was|were|has|have|had|been|got) ){0,2})?(?<=\W)(?:(?:being|just|already|still|currently|so|\w+ly|all|fast|out|right) ){0,2}'
  think: 'think|believe|reckon|suppose|say'
  advs: '(?:''\w+)?,? (?:(?!(?:an?|the|some|his|her|their|no)\b)[\w'']+,? ){0,3}'
  by: 'by(?! (?:phone|e-?mail|telephone|five))|from|because of|thanks to'
  wasit: '(?:is|was) it,? (?:that |whom? )?'
  lead: '(?:(?:so|and|well|tell me|excuse me|sorry|say|but|what|really|by the way|I wonder|back then|at (?:the|that) time)[,:]? )*'
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
  keeps_negation: '\b(not|no|never|cannot|nobody|none|nothing|nor|without|only|unless|hardly|un(?!der)\w{4,}|im\w{4,}|irr\w+|inevitab\w+|(fail|refus|den[iy]|dislik|distrust|mistrust|forb|prohibit|bann|barr|hate|lack|ignor)\w*|ruled out|out of the question|off|too|beyond|past|stuck|jammed|stranger|free|stay|remain|enough|perfect|f[a-z]+less|bound to|helped|under no|\w+n''t)\b'
  doubled: '\b(?<prep>for|from|to|with|about|in|on|against) (?:whom|which|what|whose)\b[^,]* \g<prep>(?=[,?.]| is\b)'
  wrong_aux: '^(?:do|does|did) (?:(?:your|the) \w+|it|you|Paul|Anna) (?:still |already |also )?(?:\w+ing|asleep|seen|saw|arrested)\b|^(?:is|are|was|has|have) (?:(?:your|the) \w+|it|you|Paul) (?:still |already |also )?(?:drink|rain|live|sleep|see|speak|swim|buy|snow)\b'
  asks_agent: '\bby(?: yesterday| with the move)?\W*$|\bby whom\b'
phenomena:
  - name: Extended adjective construction
    description: A long modifier stands before its noun; English must put it after that same noun.
    items:
      - id: extadj-001
        source: Der von einem Hund gebissene Junge weinte.
        positive:
          - '\b(boy|lad){{mod}}bit(ten)? by{{gap}}dog\b'
          - '\b(boy|lad){{rel}}(a|the) dog {{aux}}bit(ten)?\b'
          - '\bbitten by a dog, the boy\b'
          - '\b((bitten by a dog|dog bit him)\W+(and )?(the boy|he|was|cried)|boy\b.*\bafter (being|he was|he''d been|getting) bitten)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbitten boy\b'
          - '\bdog{{mod}}bit(ten)? by\b'
          - '\bboy{{mod}}bit(ten)? (a|the) dog\b'
          - '\b(boy{{rel}}{{aux}}bit(ten)? (a|the) dog|dog\b.*\bboy\b.*\bcried(?<!bitten by a dog.*))\b'
        accept: The boy who had been bitten by a dog cried.
        reject: The boy who had bitten a dog cried.
      - id: extadj-002
        source: Die auf dem Sofa schlafende Katze gehört meiner Schwester.
        positive:
          - '\bcat{{mod}}(sleep\w*|asleep|napping|lying asleep) on\b'
          - '\bcat on the (sofa|couch){{gap}}(sleep\w*|asleep)\b'
          - '\bthe sleeping cat on the\b'
          - '\bcat{{mod}}(lying|curled up|dozing|snoozing) (asleep )?on\b'
          - '\b(cat{{mod}}(having|taking) a (nap|snooze)|sister(''s| owns)\b.*\bcat{{mod}}(asleep|sleeping))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(sofa|couch) sleeping cat\b'
          - '\bsister{{mod}}(sleep\w*|asleep)\b'
          - '\b(sleep\w* on (the sofa|the couch) (that|which) belongs|sister''s (sofa|couch))\b'
        accept: The cat sleeping on the sofa belongs to my sister.
        reject: The cat belongs to my sister, who is sleeping on the sofa.
      - id: extadj-003
        source: Wir besichtigten eine im Mittelalter erbaute Kirche.
        positive:
          - '\bchurch{{mod}}(built|constructed|erected|dat\w*|from)\b.*\b(middle ages|medi\w*)\b'
          - '\bmedi(a)?eval(-built)? church\b'
          - '\b(church{{mod}}(goes|going|went) back|church{{mod}}of medieval)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bages built church\b'
          - '^in the middle ages\b'
          - '\b((visited|toured) a (\w+ )?church in the middle)\b'
        accept: We visited a church built in the Middle Ages.
        reject: In the Middle Ages, we visited a newly built church.
      - id: extadj-004
        source: Der auf seine Tochter stolze Vater lächelte.
        positive:
          - '\bfather{{mod}}(so |very )?proud of\b'
          - '\bproud of his daughter, the father\b'
          - '\b(father|dad)( smiled)?,? (proud of|(full of|filled with|beaming with) pride)\b|^(full of|filled with) pride (in|for) his daughter\b'
          - '\b(proud (father|dad)\b.*\bdaughter|(proud of|pride in) his daughter)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bdaughter proud father\b'
          - '\bdaughter{{mod}}proud of\b'
          - '\bproud daughter\b'
          - '\bproud of her\b'
          - '^the proud of\b|\bsmiled at\b'
        accept: The father, who was proud of his daughter, smiled.
        reject: The daughter, who was proud of her father, smiled.
      - id: extadj-005
        source: Die Polizei fand das gestern in Köln gestohlene Auto.
        positive:
          - '\b(car|vehicle){{mod}}stolen (yesterday in|in \w+ yesterday)\b'
          - '\b(car|vehicle){{rel}}(someone|somebody|thieves) {{aux}}(stole|stolen)\b'
          - '\b((car|vehicle){{mod}}(stolen|taken|went missing)\b.*\b(Cologne|yesterday))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bCologne stolen car\b'
          - '\bstolen car (in Cologne|yesterday)\b'
          - '\b(police in Cologne|^yesterday|^in Cologne)\b'
        accept: The police found the car that was stolen in Cologne yesterday.
        reject: The police found the stolen car in Cologne yesterday.
      - id: extadj-006
        source: Ich lese einen aus dem Russischen übersetzten Roman.
        positive:
          - '\b(novel|book){{mod}}translated from{{gap}}Russian\b'
          - '\btranslation (of|from) a Russian novel\b'
          - '\b(Russian novel\b.*\btranslation|translation from (the )?Russian)\b'
          - '\b(novel|book) (that |which )?I(''m| am) reading (was|is|has been) translated from{{gap}}Russian\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bRussian translated novel\b'
          - '\binto Russian\b'
          - '\b(novel in Russian|translating|Russian translation)\b'
        accept: I am reading a novel translated from Russian.
        reject: I am reading a novel translated into Russian.
      - id: extadj-007
        source: Die im Garten spielenden Kinder haben Hunger.
        positive:
          - '\b(children|kids){{mod}}(out )?play(ing)? (out )?in\b'
          - '\b((children|kids) (out )?in the (garden|yard),? (playing|at play)|(children|kids){{mod}}at play)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(garden|yard) playing (children|kids)\b'
          - '\bhungry\b.*\bplay\w*'
          - '\bhungry in the\b'
        accept: The children playing in the garden are hungry.
        reject: The children are hungry and want to play in the garden.
      - id: extadj-008
        source: Der von Anna gebackene Kuchen war köstlich.
        if_both: fail
        positive:
          - '\bcake{{mod}}(baked|made) by Anna\b'
          - '\bcake{{rel}}Anna {{aux}}(baked|made)\b'
          - '\bAnna''s (home-?(made|baked) )?cake\b'
          - '\b(Anna (baked|made) (a|the) (\w+ )?cake)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bAnna baked cake\b'
          - '\b(for|from) Anna\b'
          - '\b(Anna (baked|made) the delicious)\b'
        accept: The cake that Anna baked was delicious.
        reject: The cake baked for Anna was delicious.
      - id: extadj-009
        source: Er trug einen mit Wasser gefüllten Eimer.
        positive:
          - '\b(bucket|pail){{mod}}(filled with|full of|of) water\b'
          - '\ban? water-filled (bucket|pail)\b'
          - '\b(bucketful|(bucket|pail){{mod}}(brimming with|(he had )?filled (up )?with))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwith water.filled (bucket|pail)\b'
          - '\bwater filled with\b'
          - '\b(to be filled|to fill|filled a bucket|empty)\b'
        accept: He carried a bucket filled with water.
        reject: He carried a bucket to be filled with water.
      - id: extadj-010
        source: Mein seit Jahren in Paris lebender Bruder kommt morgen.
        positive:
          - '\bbrother{{mod}}(liv\w*|resid\w*|based)\b.*\bParis\b'
          - '\bbrother{{rel}}for years{{gap}}liv\w*'
          - '^having lived in Paris\b'
          - '\b(brother{{mod}}(spent|in Paris)|brother\W+a (\w+\W)*Paris resident|brother (has|''s) (been living|lived) in Paris|Paris-based brother)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bParis living brother\b'
          - '\b(com\w*|arriv\w*)\b.*\bParis\b'
        accept: My brother, who has lived in Paris for years, is coming tomorrow.
        reject: My brother is coming to Paris tomorrow to live for years.
      - id: extadj-011
        source: Das für Kinder gefährliche Spielzeug wurde verboten.
        positive:
          - '\btoys?{{mod}}(considered |deemed )?(dangerous|hazardous|unsafe|harmful|a danger|posed? a \w+|poses a \w+) (for|to)\b'
          - '\btoys?{{mod}}(puts?|endanger\w*) children\b'
          - '\b((dangerous|hazardous|unsafe) (to|for) children(?<!banned.*)|(danger|hazard|risk|threat) (to|for) children)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bchildren dangerous toys?\b'
          - '\b(banned|prohibited|forbidden) for children\b'
          - '\b(by children|for dangerous)\b'
          - '^the (dangerous|hazardous|unsafe) (for|to)\b'
        accept: The toy that is dangerous for children was banned.
        reject: The dangerous toy was banned for children.
      - id: extadj-012
        source: Sie zeigte uns ein von ihrem Großvater gemaltes Bild.
        positive:
          - '\b(picture|painting|image){{mod}}((painted|made|done) )?by her grand\w*'
          - '\b(picture|painting){{rel}}her grand\w* {{aux}}(painted|made|done|did)\b'
          - '\b((one of )?her grandfather''s (own )?(paintings|pictures)|(picture|painting){{rel}}her grand\w*''d painted)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgrandfather painted picture\b'
          - '\b(picture|painting) of her grand\w*'
          - '\b((for|to) her grand\w*|she (had )?painted)\b'
        accept: She showed us a picture painted by her grandfather.
        reject: She showed us a painted picture of her grandfather.
      - id: extadj-013
        source: Die auf den Bus wartende Frau las Zeitung.
        positive:
          - '\b(woman|lady){{mod}}(wait\w* for|awaiting) the bus\b'
          - '\b(woman|lady){{gap}}while (she was )?waiting for\b'
          - '\b((waiting|waited) for (the|her) bus|woman at the bus stop)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbus waiting woman\b'
          - '\b(waiting )?on the bus\b'
          - '\bto read\b'
          - '^the waiting for\b'
        accept: The woman waiting for the bus was reading the newspaper.
        reject: The woman on the bus was waiting and reading the newspaper.
      - id: extadj-014
        source: Der für seinen Wein bekannte Ort liegt am Rhein.
        positive:
          - '\b(town|village|place|location|locality){{mod}}(well.)?(known|famous|renowned|famed|noted) for\b'
          - '\bfor its wines?, the (town|village|place)\b'
          - '\b((known|famous|renowned|famed|noted|celebrated) for its wines?(?<!Rhine.*)|(famous|renowned) wine(-\w+)? (town|village))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwine (known|famous) (town|place|village)\b'
          - '\b(Rhine|wine){{mod}}(known|famous) for\b'
          - '^the (well.)?(known|famous) for\b'
        accept: The town, known for its wine, lies on the Rhine.
        reject: The town lies on the Rhine, which is known for its wine.
      - id: extadj-015
        source: Niemand öffnete den an den Direktor adressierten Brief.
        positive:
          - '\bletter{{mod}}((addressed|sent|directed) to|(meant |intended )?for|to) the\b'
          - '\b(letter{{mod}}(bearing|with) the \w+''s name|letter{{mod}}made out to)\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\baddressed letter\b'
          - '\baddressed by\b'
          - '\bfrom the\b'
          - '\bopened letter\b'
        accept: Nobody opened the letter addressed to the director.
        reject: Nobody opened the letter from the director.
      - id: extadj-016
        source: Die vom Sturm zerstörte Brücke wird neu gebaut.
        positive:
          - '\bbridge{{mod}}(destroyed|wrecked|ruined|demolished) (by|in|during)\b'
          - '\bbridge{{rel}}the storm {{aux}}(destroyed|wrecked)\b'
          - '\bstorm-\w+ bridge\b'
          - '\b(bridge{{mod}}(\w+ed|torn|brought|swept|blown|lost|knocked)( \w+)? (by|in|to) the storm|(destroyed|wrecked) (by|in) the storm, the bridge)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bby the storm destroyed bridge\b'
          - '\b(built|rebuilt) by the storm\b'
          - '\b((built|rebuilt) (in|during|despite) the storm|to be destroyed)\b'
        accept: The bridge destroyed by the storm is being rebuilt.
        reject: The destroyed bridge is being rebuilt in the storm.
      - id: extadj-017
        source: Der aus Hamburg kommende Zug hat Verspätung.
        positive:
          - '\b(train|service){{mod}}((com\w*|arriv\w*) (in )?)?from Hamburg\b'
          - '\b((incoming )?Hamburg train(?<!to Hamburg train)|(train|service){{mod}}(due|inbound)( in)? from)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bHamburg coming train\b'
          - '\b(to|for) Hamburg\b'
          - '\b((late|delayed) (in|from|leaving) Hamburg)\b'
        accept: The train coming from Hamburg is late.
        reject: The train going to Hamburg is late.
      - id: extadj-018
        source: Hier sind die noch zu bezahlenden Rechnungen.
        positive:
          - '\b(bills|invoices){{rel}}((we|you|I) )?{{aux}}(yet )?((need\w*|remain\w*) )?(to (be paid|be settled|pay)|unpaid|outstanding|paying|due|not yet been paid)\b'
          - '\b(outstanding|unpaid) (bills|invoices)\b'
          - '\b(bills|invoices){{rel}}{{aux}}(awaiting payment|payable|(haven''t|have not) (yet )?been paid)\b'
          - '\b((bills|invoices)\b.*\b((still|yet|left) (need|have|to|due|await|require|want|owing)\w*|outstanding|pending|unsettled|open))\b'
        negative:
          - '\bstill to (pay|be paid|paying) (bills|invoices)\b'
          - '\b(already|the paid|(bills|invoices){{rel}}(have been|were|are) paid)\b'
        accept: Here are the bills that still have to be paid.
        reject: Here are the bills that have already been paid.
      - id: extadj-019
        source: Wir suchen eine an Musik interessierte Studentin.
        positive:
          - '\bstudent{{mod}}(interested|(with )?an interest) in music\b'
          - '\bstudent{{mod}}(keen on|into|likes) music\b'
          - '\b(student{{mod}}(has|with|takes) (an? )?(\w+ )?(interest|passion|love)|music(ally)?[- ](loving|inclined|minded) (female )?student|student{{mod}}(loves|enjoys|passionate))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bin music interested student\b'
          - '\bwe are interested\b'
          - '\b(interesting|^being interested|student of music|music student)\b'
        accept: We are looking for a student who is interested in music.
        reject: We are interested in music and are looking for a student.
      - id: extadj-020
        source: Das neben der Schule stehende Haus ist leer.
        positive:
          - '\b(house|building){{mod}}((stand\w*|located|situated|stood) )?(next (door )?to|beside|by|adjacent to) the school\b'
          - '\b((house|building){{mod}}(sits |lies )?(alongside|adjoining|neighbou?ring|next to|beside) the school)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bschool standing house\b'
          - '\bschool{{mod}}(standing )?(next to|beside)\b'
          - '\b(empty school|(behind|opposite|in front of) the school)\b'
        accept: The house next to the school is empty.
        reject: The school next to the house is empty.
  - name: Extraposition
    description: A clause at the end of the sentence belongs to an earlier noun, not to the nearest one.
    if_both: fail
    items:
      - id: extrapos-001
        source: Sie hat den Koffer ins Auto gelegt, den sie gestern gekauft hatte.
        positive:
          - '\b(suitcase|case|bag){{rel}}(she{{gap}}(bought|purchased)|bought|purchased)\b'
          - '\b(newly|recently) (bought|purchased) (suit)?case\b'
          - '\b((suitcase|case|bag){{rel}}she{{gap}}(got|picked up)|bought (the|a) (suit)?case|yesterday''s (suit)?case)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bcar{{rel}}(she{{gap}}(bought|purchased)|bought|purchased)\b'
        accept: She put the suitcase that she had bought yesterday in the car.
        reject: She put the suitcase in the car that she had bought yesterday.
      - id: extrapos-002
        source: Er hat die Lampe auf den Tisch gestellt, die er geerbt hat.
        positive:
          - '\blamps?{{rel}}(he{{gap}})?inherited\b'
          - '\binherited lamp\b'
          - '\b(lamp{{rel}}(\w+ ){0,3}(left|handed down|passed down|bequeathed)|inherited (the|a) lamp|heirloom lamp)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(table|desk){{rel}}(he{{gap}})?inherited\b'
          - '\binherited table\b'
        accept: He put the lamp that he inherited on the table.
        reject: He put the lamp on the table that he inherited.
      - id: extrapos-003
        source: Ich habe das Buch dem Lehrer gegeben, das aus Wien kam.
        positive:
          - '\bbook{{rel}}({{aux}}((came|come|arrived) )?from Vienna)\b'
          - '\b(Viennese book|book{{rel}}{{aux}}(sent|originat\w+) (from|in) Vienna)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bteacher{{rel}}({{aux}}((came|come|arrived) )?from Vienna)\b'
        accept: I gave the teacher the book that came from Vienna.
        reject: I gave the book to the teacher who came from Vienna.
      - id: extrapos-004
        source: Wir haben den Hund zur Nachbarin gebracht, der krank war.
        positive:
          - '\bdog{{rel}}({{aux}}(sick|ill|unwell))\b'
          - '\b(sick|ill) dog\b'
          - '\b(dog{{rel}}{{aux}}(poorly|ailing|(wasn''t|not) (feeling )?well|fallen ill)|(ailing|poorly) dog|dog was (sick|ill))\b'
        negative:
          - '\bneighbou?r(''?s)?{{rel}}({{aux}}(sick|ill|unwell))\b'
          - '\b(sick|ill) neighbou?r\b'
        accept: We took the dog that was sick to the neighbour.
        reject: We took the dog to the neighbour who was sick.
      - id: extrapos-005
        source: Anna hat den Schlüssel in der Tasche gefunden, den sie verloren hatte.
        positive:
          - '\bkey{{rel}}(she{{gap}}(lost|misplaced))\b'
          - '\blost key\b'
          - '\b((missing|mislaid) key|key{{rel}}({{aux}}(gone missing|lost)|she{{gap}}mislaid)|lost (the|her) key)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(bag|pocket|purse|handbag){{rel}}(she{{gap}}(lost|misplaced))\b'
        accept: Anna found the key she had lost in the bag.
        reject: Anna found the key in the bag that she had lost.
      - id: extrapos-021
        source: Paul hat das Foto an seine Mutter geschickt, das in der Zeitung war.
        positive:
          - '\b(photo\w*|picture){{rel}}({{aux}}((appeared|published|printed|featured) )?(in|from) the \w*paper)\b'
          - '\bnewspaper (photo\w*|picture)\b'
          - '\b((photo\w*|picture){{rel}}{{aux}}(ran|run|made) (in )?the \w*paper)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(mother|mom|mum){{rel}}({{aux}}((appeared|published|printed|featured) )?(in|from) the \w*paper)\b'
        accept: Paul sent his mother the photo that was in the newspaper.
        reject: Paul sent the photo to his mother, who was in the newspaper.
      - id: extrapos-007
        source: Sie hat die Vase aus dem Schrank genommen, die hundert Jahre alt ist.
        positive:
          - '\bvase{{rel}}({{aux}}((a|one) hundred|100|a century))\b'
          - '\bold vase\b'
          - '\b((year|century)-old vase|vase{{rel}}(dates|dating|goes) back|antique vase)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(cupboard|cabinet|closet|wardrobe|shelf){{rel}}({{aux}}((a|one) hundred|100|a century))\b'
          - '\bold (cupboard|cabinet|closet)\b'
        accept: She took the vase, which is a hundred years old, out of the cupboard.
        reject: She took the vase out of the cupboard, which is a hundred years old.
      - id: extrapos-008
        source: Ich habe den Ring in die Schachtel gelegt, den Oma mir geschenkt hat.
        positive:
          - '\bring{{rel}}((my )?gran\w* {{aux}}(gave|given|gifted)|{{aux}}given to me|I (got|received))\b'
          - '\bring from (my )?gran\w*'
          - '\b((gran\w*|nan\w*|Oma)''s ring|ring{{rel}}(a (gift|present) from|(Nan\w*|Oma) {{aux}}(gave|given)|I(''d| was| had) (been )?given))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bbox{{rel}}((my )?gran\w* {{aux}}(gave|given|gifted)|{{aux}}given to me|I (got|received))\b'
        accept: I put the ring that Grandma gave me in the box.
        reject: I put the ring in the box that Grandma gave me.
      - id: extrapos-009
        source: Er hat das Fahrrad in die Garage geschoben, das er rot gestrichen hatte.
        positive:
          - '\b(bike|bicycle){{rel}}he{{gap}}painted\b'
          - '\bred(-painted)? (bike|bicycle)\b'
          - '\b((bike|bicycle){{rel}}{{aux}}painted red)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgarage{{rel}}he{{gap}}painted\b'
          - '\bred garage\b'
        accept: He pushed the bike that he had painted red into the garage.
        reject: He pushed the bike into the garage that he had painted red.
      - id: extrapos-022
        source: Maria hat den Mann mit ihrer Schwester bekannt gemacht, der in Rom wohnt.
        positive:
          - '\bman{{rel}}{{aux}}((liv\w*|resid\w*|based) in|from) Rome\b'
          - '\b(man{{rel}}(makes his home|is resident)|Rome-based man)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bsister{{rel}}((liv\w*|resid\w*|is living) in Rome)\b'
        accept: Maria introduced the man who lives in Rome to her sister.
        reject: Maria introduced the man to her sister, who lives in Rome.
      - id: extrapos-011
        source: Wir haben das Bild an die Wand gehängt, das Peter gemalt hat.
        positive:
          - '\b(picture|painting|image){{rel}}(Peter {{aux}}(painted|made|did|done)|{{aux}}(painted )?by Peter)\b'
          - '\bPeter''s (picture|painting)\b'
          - '\b((picture|painting){{rel}}Peter''d)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bwall{{rel}}(Peter {{aux}}(painted|made|did|done)|{{aux}}(painted )?by Peter)\b'
        accept: We hung the picture that Peter painted on the wall.
        reject: We hung the picture on the wall that Peter painted.
      - id: extrapos-012
        source: Der Kellner hat die Suppe dem Gast gebracht, die schon kalt war.
        positive:
          - '\bsoup{{rel}}({{aux}}((gone|turned|become) )?cold)\b'
          - '\bcold soup\b'
          - '\b(soup{{rel}}(by (now|then) |{{aux}}(by (now|then) )?)(stone[- ])?(cold|cooled)|soup was (already )?cold|soup\b.*\bhad (already )?gone cold(?<!(who|that) had.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(guest|customer|diner),? (who|that|which) ({{aux}}((gone|turned|become) )?cold)\b'
        accept: The waiter brought the guest the soup, which was already cold.
        reject: The waiter brought the soup to the guest, who was already cold.
      - id: extrapos-013
        source: Sie hat das Kleid zur Jacke getragen, das sie selbst genäht hatte.
        positive:
          - '\bdress{{rel}}(she{{gap}}(sew\w*|made))\b'
          - '\b(self|home|hand)-?(made|sewn) dress\b'
          - '\b(dress{{rel}}she{{gap}}(stitched|run up|tailored)|dress of her own making)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bjacket{{rel}}(she{{gap}}(sew\w*|made))\b'
        accept: She wore the dress that she had sewn herself with the jacket.
        reject: She wore the dress with the jacket that she had sewn herself.
      - id: extrapos-014
        source: Ein Mann hat mit meiner Tochter gesprochen, den ich nicht kenne.
        positive:
          - '\bman{{rel}}(I (don''t|do not) know|unknown to me)\b'
          - '\b(a stranger|an unknown man|(man|guy|someone|somebody){{rel}}(I(''ve| have) never|I didn''t know|I don''t (know|recogni[sz]e))|strange man|some man)\b'
        positive_all: '{{keeps_negation}}'
        negative: '\bdaughter{{rel}}(I (don''t|do not) know|unknown to me)\b'
        accept: A man I do not know spoke to my daughter.
        reject: A man spoke to my daughter, whom I do not know.
      - id: extrapos-015
        source: Tom hat den Käse aufs Brot gelegt, der aus Frankreich stammt.
        positive:
          - '\bcheese{{rel}}({{aux}}((com\w*|came|originat\w*) )?from France)\b'
          - '\bFrench cheese\b'
          - '\bcheese from France\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(bread|sandwich){{rel}}({{aux}}((com\w*|came|originat\w*) )?from France)\b'
          - '\bFrench bread\b'
        accept: Tom put the cheese that comes from France on the bread.
        reject: Tom put the cheese on the bread that comes from France.
      - id: extrapos-016
        source: Die Polizei hat den Dieb mit einer Frau gesehen, der gestern geflohen war.
        positive:
          - '\bthief{{rel}}({{aux}}(fled|escaped|r[au]n (away|off)))\b'
          - '\b(escaped|fugitive|runaway) thief\b'
          - '\b(thief{{rel}}{{aux}}(got(ten)? away|made (off|his)|broken? out|bolted|absconded|gone on the run))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bwoman{{rel}}({{aux}}(fled|escaped|r[au]n (away|off)))\b'
        accept: The police saw the thief who had fled yesterday with a woman.
        reject: The police saw the thief with a woman who had fled yesterday.
      - id: extrapos-017
        source: Ich habe die Flasche neben das Glas gestellt, die leer war.
        positive:
          - '\bbottle{{rel}}{{aux}}empty\b'
          - '\bempty bottle\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(glass|jar){{rel}}{{aux}}empty\b'
          - '\bempty glass\b'
        accept: I put the bottle that was empty next to the glass.
        reject: I put the bottle next to the glass that was empty.
      - id: extrapos-018
        source: Eine Ärztin hat den Jungen untersucht, die sehr gut Spanisch spricht.
        positive:
          - '\b(doctor|physician){{rel}}((speaks|spoke|speaking|can speak|is fluent|fluent))\b'
          - '\bSpanish-speaking (female )?doctor\b'
          - '\b((doctor|physician){{rel}}(with|whose|has) (\w+ ){0,3}Spanish)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bboy{{rel}}((speaks|spoke|speaking|can speak|is fluent|fluent))\b'
        accept: A doctor who speaks very good Spanish examined the boy.
        reject: A doctor examined the boy who speaks very good Spanish.
      - id: extrapos-019
        source: Lena hat das Hemd unter den Pullover gezogen, das ein Loch hat.
        positive:
          - '\bshirt{{rel}}((has|had|with) (got )?a hole)\b'
          - '\b((holey|holed|torn) shirt|shirt{{rel}}(with|has|got) (the|a) hole)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(sweater|jumper|pullover){{rel}}((has|had|with) (got )?a hole)\b'
        accept: Lena put on the shirt that has a hole under the sweater.
        reject: Lena put on the shirt under the sweater that has a hole.
      - id: extrapos-020
        source: Er hat die Kamera mit dem Computer verbunden, die ich repariert habe.
        positive:
          - '\bcamera{{rel}}(I{{gap}}(repaired|fixed|mended))\b'
          - '\bcamera{{mod}}(repaired|fixed) by me\b'
          - '\b((repaired|fixed|mended) camera)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(computer|PC){{rel}}(I{{gap}}(repaired|fixed|mended))\b'
        accept: He connected the camera that I repaired to the computer.
        reject: He connected the camera to the computer that I repaired.
  - name: Multiple connectors
    description: A two-part connector such as weder ... noch keeps its logical meaning and its matching parts.
    items:
      - id: connectors-001
        source: Anna trinkt weder Kaffee noch Tee.
        positive:
          - '\bneither (drinks )?coffee,? nor\b'
          - '\b(not|doesn''t|never) drinks? (either )?coffee,? n?or\b'
          - '\b(not|doesn''t) drink coffee.* (either|nor)\b'
          - '\bdrinks no coffee,? (and no|n?or)\b'
          - '\b((coffee|tea),? (n?or|and) (tea|coffee)(?<=\b(not|n''t|never|no|neither)\b.*)(?<!neither coffee (or|and) tea)|n''t (a coffee|touch)\b.*\b(or|nor))\b'
        negative:
          - '\bneither\b.*\b(or|and) tea\b'
          - '\bdrinks (either|both)\b'
          - '\b(not|doesn''t) drink neither\b'
          - '\b(but (not|she|drinks)|no longer|still)\b'
        accept: Anna drinks neither coffee nor tea.
        reject: Anna drinks either coffee or tea.
      - id: connectors-002
        source: Weder Paul noch Maria war zu Hause.
        positive:
          - '\bneither Paul,? nor Maria\b'
          - '\bPaul (wasn''t|was not)\b.*\b(neither|nor) was Maria\b'
          - '\bPaul and Maria were both (out|away)\b|\bboth Paul and Maria were (out|away)\b'
          - '\b(neither of|nor was Maria)\b'
        negative:
          - '\beither Paul\b'
          - '\bboth Paul and Maria were (at )?home\b'
          - '\bPaul (or|and) Maria were at\b'
          - '\b(but (Maria|not)|both\b.*\bat home)\b'
          - '\bneither\b.*\bnor\b.*(\bnot?|n''t)\b'
        accept: Neither Paul nor Maria was at home.
        reject: Either Paul or Maria was at home.
      - id: connectors-003
        source: Er kann weder lesen noch schreiben.
        positive:
          - '\bneither read,? nor\b'
          - '\b(cannot|can''t|unable to|not able to) (either )?read,? n?or\b'
          - '\bneither able to read nor\b'
          - '\b(illiterate|n''t read,? and\b.*\bn''t write|(can''t|cannot) read,? and (he )?(can''t|cannot) write)\b'
        negative:
          - '\bcan (either|both)\b'
          - '\bneither read (or|and)\b'
          - '\b(cannot|can''t) neither\b'
          - '\b(but (he can |not )?(write|cannot|can''t)|still|yet)\b'
        accept: He can neither read nor write.
        reject: He can either read or write.
      - id: connectors-004
        source: Wir haben weder Zeit noch Geld.
        positive:
          - '\bneither (the )?time,? nor\b'
          - '\b(no|(don''t|not|haven''t) (have|got)( either| the| any){0,2}) time,? (n?or|and no)\b'
          - '\b(lack|short of|short on) both\b'
          - '\b((\w+n''t|not){{gap}}time,? n?or|no time\W+(and )?no money|neither\b.*\btime\b.*\bnor)\b'
        negative:
          - '\bhave (either|both) time and\b'
          - '\bwe have either\b'
          - '\bneither time (or|and)\b'
          - '\b(don''t|not) have neither\b'
          - '\b(but (no|we have|still)|still)\b'
          - '\bneither\b.*\bnor\b.*(\bnot?|n''t)\b'
        accept: We have neither time nor money.
        reject: We have either time or money.
      - id: connectors-005
        source: Sie spricht sowohl Englisch als auch Französisch.
        positive:
          - '\bEnglish,? (and|as well as)( also)? French\b'
          - '\bnot only\b.*\bEnglish,? but\b'
          - '\b(both English and|French (as well as|and) English|English,? and (she speaks )?French|French,? too)\b'
        negative:
          - '\b(either|neither|but (not|no)|rather than|better)\b'
          - '\bEnglish (as|than) also\b'
          - '\bEnglish or French\b'
          - '\bboth English as well\b'
        accept: She speaks both English and French.
        reject: She speaks either English or French.
      - id: connectors-006
        source: Sowohl die Lehrer als auch die Eltern waren zufrieden.
        positive:
          - '\bteachers,? (and|as well as) (the )?parents\b'
          - '\bnot only\b.*\bbut\b'
          - '\bparents (and|as well as) (the )?teachers\b|\b(so|as) were the parents\b'
          - '\b(teachers\b.*\bparents (alike|too|as well))\b'
        negative:
          - '\b(either|neither|but not|more than|unlike)\b'
          - '\b(as|than) also\b'
          - '\bteachers or\b'
          - '\bboth\b.*\bas well as\b'
        accept: Both the teachers and the parents were satisfied.
        reject: Neither the teachers nor the parents were satisfied.
      - id: connectors-007
        source: Das Hotel ist sowohl im Sommer als auch im Winter geöffnet.
        positive:
          - '\bsummer,? (and|as well as)( also)? (in |during )?(the )?winter\b'
          - '\bwinter (and|as well as) (in )?(the )?summer\b|\bnot (only|just)\b.*\bsummer,? but\b'
          - '\b((all )?year[- ]round|summer\b.*\bwinter (alike|too|as well))\b'
        negative:
          - '\b(either|neither|but (not|closed)|only in summer(?<!not only in summer))\b'
          - '\b(as|than) also\b'
          - '\bsummer or\b'
          - '\bboth\b.*\bas well as\b'
        accept: The hotel is open both in summer and in winter.
        reject: The hotel is open either in summer or in winter.
      - id: connectors-008
        source: Wir fahren entweder nach Rom oder nach Paris.
        positive: '\bRome,? or\b.*\bParis\b'
        negative:
          - '\b(neither|both|whether|first|then|and then|rather than|instead)\b'
          - '\bRome (and|nor)\b'
        accept: We are going either to Rome or to Paris.
        reject: We are going neither to Rome nor to Paris.
      - id: connectors-009
        source: Entweder du entschuldigst dich, oder ich gehe.
        positive:
          - '\b(apologi\w*|sorry),? or( else)? I\b'
          - '\b(unless you|if you (don''t|do not)) apologi\w*'
          - '\b(apologi[sz]e\W+otherwise|or I''m (off|out|gone|leaving)|(apology|sorry)\W+or)\b'
        negative:
          - '\b(neither|both|whether|if you apologi\w+|or you)\b'
          - '\b(and|nor) I\b'
        accept: Either you apologize or I leave.
        reject: You apologize and I leave.
      - id: connectors-010
        source: Man kann entweder bar oder mit Karte zahlen.
        positive:
          - '\bcash,? or\b.*\bcard\b'
          - '\b((card|cash),? or\b.*\b(cash|card))\b'
        negative:
          - '\b(neither|both|whether|only|but not)\b'
          - '\bcash (and|nor)\b'
        accept: You can pay either in cash or by card.
        reject: You can pay neither in cash nor by card.
      - id: connectors-011
        source: Je mehr er liest, desto mehr weiß er.
        positive:
          - '\bthe more (that )?he reads,? the (more|greater)\b|\bknows more,? the more he\b'
          - '\b(the more\b.*\bthe (more|wiser|better)|knowledge grows)\b'
        negative:
          - '^(ever|each|more|if|as more)\b'
          - '\bthe less\b'
        accept: The more he reads, the more he knows.
        reject: The more he reads, the less he knows.
      - id: connectors-012
        source: Je älter der Wein ist, umso teurer ist er.
        positive:
          - '\bthe older\b.*\bthe (more (expensive|costly|it costs)|pricier|dearer|costlier|higher)\b'
          - '\b(more expensive|pricier|costs more),? the older\b'
          - '\b((gets|becomes|grows) (more expensive|pricier|dearer)\b.*\b(age|older|ages)|price (rises|goes up|increases) with)\b'
        negative:
          - '^(ever|each|older|if)\b'
          - '\bthe (cheaper|less)\b'
          - '\b(although|because)\b'
        accept: The older the wine is, the more expensive it is.
        reject: The older the wine is, the less expensive it is.
      - id: connectors-013
        source: Je früher wir anfangen, desto schneller sind wir fertig.
        positive:
          - '\bthe (earlier|sooner)\b.*\bthe (faster|sooner|quicker|more quickly|earlier)\b'
          - '\b(sooner|faster|quicker),? the (earlier|sooner) we\b'
        negative:
          - '^(ever|each|although|if)\b'
          - '\bthe (slower|later)\b'
          - '\b(the longer|because|as soon as)\b'
        accept: The earlier we start, the sooner we will be finished.
        reject: Although we start earlier, we will be finished sooner.
      - id: connectors-014
        source: Er ist nicht nur reich, sondern auch berühmt.
        positive:
          - '\bnot (only|just|merely)\b.*\b(rich|wealthy)\b.*\b(also\b.*\bfamous|but famous|famous,? (too|as well))\b'
          - '\b(rich|wealthy) (and|as well as) famous\b'
          - '\bisn''t (just|only)\b.*\bfamous\b'
          - '\bnot (only|just)\b.*\bbut he(''s| is) famous\b|\b(besides|as well as|in addition to) being (rich|wealthy)\b'
          - '\b((rich|wealthy)\b.*\bfamous (to boot|too|as well|besides|into the)|both (rich|wealthy) and)\b'
        negative:
          - '\bnot (rich|wealthy)\b'
          - '\b(but|and) not famous\b'
          - '\bbut rather\b'
          - '\b(neither|not famous|only (rich|famous)(?<!not only \w+)|either)\b'
        accept: He is not only rich but also famous.
        reject: He is not rich but famous.
      - id: connectors-015
        source: Nicht nur Kinder, sondern auch Erwachsene lieben dieses Spiel.
        positive:
          - '\bnot (only|just)\b.*\b(children|kids)\b.*\b(but\b.*\b(adults|grown-ups)|adults\b.*\b(too|as well))\b'
          - '\b(children|kids) (and|as well as) (adults|grown-ups)\b'
          - '\b(isn''t|aren''t) (only|just)\b.*\badults\b|\b(adults|grown-ups) (and|as well as) (children|kids)\b'
          - '\b((children|kids|adults)\b.*\balike|not (just|only) (for )?(children|kids)\b.*\b(adults|grown-?ups)|as much as (children|kids))\b'
        negative:
          - '^(only|not children)\b'
          - '\bbut (rather|not)\b'
          - '\b(neither|only adults|not adults)\b'
        accept: Not only children but also adults love this game.
        reject: Not children but adults love this game.
      - id: connectors-016
        source: Die Wohnung ist zwar klein, aber gemütlich.
        positive:
          - '\bsmall,?{{gap}}(but|yet)\b'
          - '\b(although|though|while|despite)\b.*\bsmall\b'
          - '\bsmall (as|though)\b'
          - '\b(cosy|cozy),? (if|albeit) small\b'
          - '\b((small|tiny|little|big|compact)\W+(\w+\W+){0,4}(but|yet|still|though|nonetheless)|(cosy|cozy|snug|comfortable)\W+(though|even if|despite|if))\b'
        negative:
          - '\bnamely\b'
          - '\bsmall,? (and(?! yet| still)|so|therefore|or)\b'
          - '\bbecause\b'
          - '\balthough\b.*\bsmall, but\b'
        accept: The flat may be small, but it is cosy.
        reject: The flat is small and therefore cosy.
      - id: connectors-017
        source: Zwar regnete es, doch wir gingen spazieren.
        positive:
          - '\brain\w*\b.*\b(but|yet|however)\b'
          - '\b(although|though|while|despite|in spite of)\b.*\brain\w*'
          - '\b(rain\w*\b.*\b(anyway|still|all the same|nevertheless|nonetheless|regardless)|rain didn''t)\b'
        negative:
          - '\bnamely\b'
          - '\brain\w*,? (and|so|therefore) we went for a walk\.$'
          - '\bbecause\b'
          - '\balthough\b.*\brain\w*, but\b'
        accept: It was raining, but we went for a walk.
        reject: It was raining, so we went for a walk.
      - id: connectors-018
        source: Einerseits liebt sie die Stadt, andererseits vermisst sie das Meer.
        positive:
          - '\bon (the )?one hand\b.*\b(on the other|but|yet)\b'
          - '\b(while|although|though) she loves\b'
          - '\bcity,? (but|yet)\b'
          - '\b(part of her|(loves|love) the city\b.*\b(but|yet|same time|then again|still|though)|much as)\b'
        negative:
          - '\b(either|neither|because|therefore|so she|and so|not only)\b'
          - '\bon one side\b.*\bother side\b'
        accept: On the one hand she loves the city, on the other she misses the sea.
        reject: Either she loves the city or she misses the sea.
      - id: connectors-019
        source: Ob es regnet oder schneit, er fährt mit dem Rad.
        positive:
          - '\b(whether|no matter (if|whether)|regardless (of )?(if|whether)|even (if|when)|be it|come)\b.*\brain\w* or\b.*\bsnow\w*'
          - '^rain or snow\b'
          - '\b(bike|bicycle|cycles),? (in )?rain or snow\b'
          - '\b((rain|snow) or (snow|shine|rain)(?<!^(if|when|either)\b.*)|come rain|rain\b.*\bwhatever)\b'
        negative:
          - '^(if|when|either|neither|because)\b'
          - '\b(unless|only|except|although)\b'
        accept: Whether it rains or snows, he goes by bike.
        reject: Either it rains or snows, he goes by bike.
      - id: connectors-020
        source: Mal ist er freundlich, mal ist er unhöflich.
        positive:
          - '\b(sometimes|at times|some days|one (minute|moment|day))\b.*\b(sometimes|times|other days|next)\b'
          - '\b(alternately|by turns|(now|one day|some of the time)\b.*\b(now|the next|others?|rest)|(can be)\b.*\b(next|other|then))\b'
          - '\b(sometimes|at times)\b.*\bat others\b|\b(alternates|swings) between\b'
        negative:
          - '^(once|times?|either|neither)\b'
          - '\b(both|neither|always|never|first|either)\b'
        accept: Sometimes he is friendly, sometimes he is rude.
        reject: First he is friendly, then he is rude.
  - name: Pied-piping
    description: A preposition or a whole phrase moves to the front with the question word or relative pronoun; none of it may be lost.
    if_both: fail
    items:
      - id: piedpiping-001
        source: Mit wem hast du gestern getanzt?
        positive:
          - '\bwith whom (did|were|have) you\b'
          - '\bwhom? (did|were|have|was it){{gap}}danc\w* (with|yesterday with)\b'
          - '\b((who|whom)\b.*\b(dance|dancing) partner|who\b.*\byou\b.*\bdanc\w* with|who danced with you)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^whom? (did|were) you danc\w* yesterday\?'
          - '\bwho danced\b(?! with you)|\bdanc\w* (for|to)\b|\bfor whom\b'
          - '\bwith whom\b.*\bwith\b'
        accept: Who did you dance with yesterday?
        reject: Who did you dance for yesterday?
      - id: piedpiping-002
        source: Auf wen wartet ihr hier?
        positive:
          - '\bfor whom (are|do)\b'
          - '\bwhom? (are|do){{gap}}wait\w* (here )?(for|on)\b'
          - '\bwhom? are you awaiting\b'
          - '\bwho {{wasit}}you{{gap}}waiting (here )?for\b'
          - '\b(who\b.*\byou\b.*\b(waiting\b.*\b(for|on)|expecting))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^whom?\b.*\bwait\w*( here)?\?'
          - '\bwho is waiting\b'
          - '\bon whom\b'
          - '\b(waiting (here )?with|with whom|what are you)\b'
          - '{{doubled}}'
        accept: Who are you waiting for here?
        reject: Who are you waiting with here?
      - id: piedpiping-003
        source: Für wen hat Anna die Blumen gekauft?
        positive:
          - '\bfor whom? (did|has) Anna\b'
          - '\bwhom? (did|has|was) Anna\b.*\bfor\b'
          - '\bfor whom were\b'
          - '\bwhom? were\b.*\bfor\b'
          - '^whom?\b.*\bAnna (has )?(bought|got)\b.*\bfor\?'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bflowers from\b'
          - '\bwho bought\b'
          - '^who did Anna buy the flowers\?'
          - '\b(from whom|with whom|flowers with|for Anna)\b'
          - '{{doubled}}'
        accept: Who did Anna buy the flowers for?
        reject: Who did Anna buy the flowers from?
      - id: piedpiping-004
        source: Von wem hast du diesen Brief bekommen?
        positive:
          - '\bfrom whom\b'
          - '\bwhom? (did|have) you\b.*\bfrom\b'
          - '\bwho (sent|gave) you\b'
          - '^whom?\b.*\bletter\b.*\bfrom\?'
          - '\b(who(''s| is| was) (this|that|the) letter from|who wrote (you )?this)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^whom? did you (get|receive) this letter\?'
          - '\b(of|to|for) whom\b'
          - '\bwho (got|received)\b'
          - '\b(letter (for|to)(?=\?)|who did you (give|send))\b'
          - '{{doubled}}'
        accept: Who did you get this letter from?
        reject: Who did you get this letter for?
      - id: piedpiping-005
        source: Wessen Auto hat Peter repariert?
        positive:
          - '\bwhose (car|vehicle) (did Peter|has Peter|was (repaired|fixed) by)\b'
          - '\bwhose (car|vehicle) {{wasit}}Peter\b'
          - '\b(whose (was the )?(car|vehicle)\b.*\bPeter (has )?(repair|fix|mend|work)\w*|who (owns|does) the car)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhose (did|has)\b'
          - '\b(which|what|who''s) car\b'
          - '\bcar (has )?(repaired|fixed) Peter\b'
          - '\bPeter''s car\b'
        accept: Whose car did Peter repair?
        reject: Which car did Peter repair?
      - id: piedpiping-006
        source: Mit wessen Tochter ist Paul verheiratet?
        positive:
          - '\bto whose daughter\b'
          - '\bwhose daughter is (Paul (married to|''s wife)|married to Paul)\b'
          - '\bwhose daughter (did|has) Paul marr\w*'
          - '\b(whose daughter\b.*\bPaul\b.*\b(marr\w+|wife|wed)(?! ?\?)|whose son-in-law)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^whose daughter is Paul married\?'
          - '\bPaul''s daughter\b'
          - '\bwith whose\b'
          - '\bwhich daughter\b'
          - '\b(whose (son|sister|mother)(?!-))\b'
          - '{{doubled}}'
          - '\bmarried with\b'
        accept: Whose daughter is Paul married to?
        reject: Who is Paul's daughter married to?
      - id: piedpiping-007
        source: Aus welchem Land kommt dieser Kaffee?
        positive:
          - '\bfrom (which|what) country\b'
          - '\b(which|what) country\b.*\bfrom\b'
          - '\bwhere\b.*\bfrom\b'
          - '\bcountry of origin\b'
          - '\b(coffee''s (country|origin)|(which|what) country\b.*\b(grown|produced|originate))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^(which|what) country does this coffee come\?'
          - '\b(to|in|out) (which|what) country\b'
          - '\b(go to|come to)\b'
          - '{{doubled}}'
        accept: Which country does this coffee come from?
        reject: Which country does this coffee go to?
      - id: piedpiping-008
        source: Über welches Thema habt ihr gesprochen?
        positive:
          - '\b(about|on) (which|what) (topic|subject|issue)\b'
          - '\b(which|what) (topic|subject|issue|theme)\b.*\b(about|discuss\w*|on)\b'
          - '\bwhat was the (topic|subject)\b|\bwhat (did|were) you talk\w* about\b'
          - '\b(what\b.*\b(discuss\w*|talk\w* about))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^(which|what)\b.*\b(talk|talked|talking|speak|spoken)\?'
          - '\b(over|above) (which|what)\b'
          - '\b(who|whom|why)\b'
          - '{{doubled}}'
        accept: Which topic did you talk about?
        reject: Who did you talk to about the topic?
      - id: piedpiping-009
        source: In welcher Stadt wurde Mozart geboren?
        positive:
          - '\bin (which|what) (city|town)\b'
          - '\b(which|what) (city|town)\b.*\bborn in\b'
          - '\b(which|what) (city|town)\b.*\bbirthplace\b'
          - '\b(where was Mozart born|(which|what) (city|town)\b.*\bMozart''s)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^(which|what) (city|town) was Mozart born\?'
          - '\b(to|from) (which|what)\b'
          - '\b(country|near)\b'
          - '{{doubled}}'
        accept: In which city was Mozart born?
        reject: In which country was Mozart born?
      - id: piedpiping-010
        source: Gegen welche Mannschaft spielen wir am Sonntag?
        positive:
          - '\bagainst (which|what) team\b'
          - '\b(which|what) team (are|do|will) we (be )?(fac\w*|play\w*(?! (for|with|in|on Sunday for))|up against)\b'
          - '\bwho are we (playing( against)?|up against|facing) (on |this )?Sunday\b'
          - '\b((who|which|what)\b.*\b(opponents?|against|facing|taking on))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(for|with) (which|what)\b'
          - '\bplay\w* (for|with)\b'
          - '\bplaying in\b'
          - '{{doubled}}'
        accept: Which team are we playing against on Sunday?
        reject: Which team are we playing for on Sunday?
      - id: piedpiping-011
        source: Das ist der Stuhl, auf dem Goethe saß.
        positive:
          - '\bchair,? ((on|in|upon) which|where) Goethe\b'
          - '\bchair{{rel}}Goethe{{gap}}(sat|sit\w*) (on|in)\b'
          - '\bGoethe (once )?(sat|used to sit) (on|in) (this|that)\b'
          - '\b(chair\b.*\bGoethe\b.*\b(sat|sit)\b.*\b(on|in)|chair Goethe (used|occupied))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bchair{{rel}}Goethe sat\.$'
          - '\bon (the|whom) Goethe\b'
          - '\bsat on Goethe\b'
          - '\b((next to|under|behind|beside|at) which)\b'
          - '{{doubled}}'
        accept: That is the chair on which Goethe sat.
        reject: That is the chair next to which Goethe sat.
      - id: piedpiping-012
        source: Die Frau, mit deren Sohn ich arbeite, ist Ärztin.
        positive:
          - '\bwith whose son I\b'
          - '\bwhose son (I{{gap}}work\w* with|works with me|is my co\w*)\b'
          - '\bwhose son is (a|one of my) (colleague|co-?worker)s?\b'
          - '\b(whose son\b.*\b(work\w* (with|alongside)|colleague)|work with (the|that) woman''s son)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwith (whom|her|their|which)\b'
          - '(?<!with )\bwhose son I work,? is\b'
          - '\bmy son\b'
          - '\b(for whose|work for|I work with,? whose)\b'
          - '{{doubled}}'
        accept: The woman whose son I work with is a doctor.
        reject: The woman with whom my son works is a doctor.
      - id: piedpiping-013
        source: Hier ist das Messer, mit dem er das Brot schnitt.
        positive:
          - '\bknife,? with which\b'
          - '\bknife{{rel}}he{{gap}}(used|using|(cut\w*|slic\w*) the bread with)\b'
          - '\bknife{{rel}}{{aux}}used\b'
          - '\b((used|using) (this|that|the) knife|knife\b.*\b(cut|slic)\w*\b.*\bwith)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bknife{{rel}}he (cut|sliced) the bread\.$'
          - '\bwith (whom|the he|that he)\b'
          - '\b((for|on|from) which|knife (that|which) cut)\b'
          - '{{doubled}}'
          - '\bcut with the bread\b'
        accept: Here is the knife with which he cut the bread.
        reject: Here is the knife for which he cut the bread.
      - id: piedpiping-014
        source: Der Freund, für den ich koche, isst kein Fleisch.
        positive:
          - '\bfriend,? for whom I\b'
          - '\bfriend{{rel}}I{{gap}}cook\w* for\b'
          - '\b(friend\b.*\bI\b.*\b(making|preparing|cooking)\b.*\bfor)\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\bfriend{{rel}}I cook,? (does|doesn''t|eats)\b'
          - '\bcook\w* for me\b'
          - '\bwith whom\b'
          - '\bcook\w* with\b'
          - '{{doubled}}'
        accept: The friend I am cooking for does not eat meat.
        reject: The friend who cooks for me does not eat meat.
      - id: piedpiping-015
        source: Ich weiß nicht, an wen sie den Brief geschickt hat.
        positive:
          - '\bto whom (she|the letter)\b'
          - '\bwhom? (she|the letter)\b.*\b(sent|mailed|posted|addressed)\b.*\bto\b'
          - '\bwhom she{{gap}}sent the letter\b'
          - '\b(who (the letter|it) went to|(recipient|addressee)|who (received|got))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\bwho (has )?sent\b'
          - '\b(from|on|at) whom\b'
          - '\bwho she sent the letter\.$'
          - '\b(letter (from|for))\b'
          - '{{doubled}}'
        accept: I don't know who she sent the letter to.
        reject: I don't know who sent her the letter.
      - id: piedpiping-016
        source: Sie fragte, in wessen Haus wir übernachtet hatten.
        positive:
          - '\b(in|at) whose (house|home|place)\b'
          - '\bwhose (house|home|place) we\b.*\b(in|at)\b'
          - '\b(whose (house|home|place)\b.*\b(was|slept|stayed|spent|staying)\b.*\b(in|at|where|that))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwho had stayed\b'
          - '\b(which|what) house\b'
          - '\bour house\b'
          - '\b((near|outside|by|behind) whose|her house)\b'
          - '{{doubled}}'
        accept: She asked whose house we had stayed in.
        reject: She asked in which house we had stayed.
      - id: piedpiping-017
        source: Neben wem sitzt Maria in der Schule?
        positive:
          - '\b(next to|beside) whom\b'
          - '\bwhom? (does|is) Maria{{gap}}(next to|beside|by)\b'
          - '\bwho (sits|is sitting) (next to|beside) Maria\b'
          - '\b(who\b.*\bMaria(''s)?\b.*\b(next to|beside|neighbou?r|desk))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^whom?\b.*\bMaria sit(ting)? (at|in) (school|class)\?'
          - '\bbesides whom\b'
          - '\b(behind|opposite|in front of)\b'
        accept: Who does Maria sit next to at school?
        reject: Who does Maria sit behind at school?
      - id: piedpiping-018
        source: Das Dorf, aus dem mein Vater stammt, ist winzig.
        positive:
          - '\bvillage,? from which\b'
          - '\bvillage,? ((that|which|where) )?my (father|dad){{gap}}from\b'
          - '\bfather''s (home|native) village\b'
          - '\bvillage,? where my (father|dad) (was born|grew up)\b'
          - '\b(village\b.*\b(father|dad)\b.*\b(hails|comes|is|came|originally) from|(father|dad) (comes|is|hails) from a tiny|village{{rel}}my (father|dad) (grew up|was born) in)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bvillage{{rel}}my father comes,? is\b'
          - '\b(to|in) which\b'
          - '\b((moving|moved|going|comes|goes) to|lives)\b'
          - '{{doubled}}'
        accept: The village my father comes from is tiny.
        reject: The village my father is moving to is tiny.
      - id: piedpiping-019
        source: Seit wann wohnt deine Schwester in Berlin?
        positive:
          - '\b(since when (has|is|does)|how long (has|is it (since|that)))\b'
          - '\b(when did your sister (move|start)|how long''s)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '^(when(?! did your sister (move|start))|until when|how long (will|did|does|is(?! it)))\b'
        accept: How long has your sister lived in Berlin?
        reject: When does your sister live in Berlin?
      - id: piedpiping-020
        source: Wir fanden den Baum, unter dessen Ästen wir als Kinder spielten.
        positive:
          - '\b(under|beneath|underneath|below) (whose (branches|boughs)|the (branches|boughs) of which)\b'
          - '\bwhose (branches|boughs) we\b.*\b(under|beneath)\b'
          - '\b(tree\b.*\b(play\w*) (under|beneath)|whose (branches|boughs)\b.*\b(sheltered|shaded))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\btree,? whose branches we played as\b'
          - '\bunder (its|which|his|their) branches\b'
          - '\b((in|on|with|among|behind) whose)\b'
        accept: We found the tree under whose branches we played as children.
        reject: We found the tree in whose branches we played as children.
  - name: Polar question
    description: A verb-first yes-no question stays a question, with the right auxiliary before the subject.
    if_both: fail
    items:
      - id: polar-001
        source: Trinkt dein Bruder Kaffee?
        positive:
          - '^{{lead}}(does your brother (drink|take)|is your brother (drinking|having|a coffee))\b.*\?'
          - '^{{lead}}(does|is|would) your brother\b.*\bcoffee\b.*\?'
        negative:
          - '^(drinks?|do your)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^does\b.*\b(drinks|lives|sleeps|comes|speaks|belongs)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
          - '{{wrong_aux}}'
        accept: Does your brother drink coffee?
        reject: Your brother drinks coffee.
      - id: polar-002
        source: Hat Anna den Brief geschrieben?
        positive:
          - '^{{lead}}(did Anna write|has Anna written|was it Anna|was the letter written)\b.*\?'
          - '^{{lead}}(is|was|did|has) (Anna|the letter|it Anna)\b.*\?'
        negative:
          - '^(Anna|has Anna (the|write|wrote)|did Anna (wrote|written))\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(will|does|do|are)\b'
          - '^(is|was) Anna writ\w*'
        accept: Did Anna write the letter?
        reject: Anna wrote the letter.
      - id: polar-003
        source: Regnet es in Hamburg?
        positive:
          - '^{{lead}}(is it raining|does it rain)\b.*\?'
          - '^is there (any )?rain\b.*\?'
          - '^{{lead}}(is|are|does|do) (it|Hamburg|they|you)\b.*\b(rain\w*|wet)\b.*\?'
        negative:
          - '^(rains|does it rains)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
          - '{{wrong_aux}}'
        accept: Is it raining in Hamburg?
        reject: It is raining in Hamburg.
      - id: polar-004
        source: Kannst du gut schwimmen?
        positive:
          - '^{{lead}}(can you swim|are you (a (good|strong) swimmer|good at|able to)|do you (swim|know how))\b.*\?'
          - '^{{lead}}(are|can|do) you\b.*\bswim\w*.*\?|^is your swimming\b.*\?'
        negative:
          - '^do you can\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
          - '{{wrong_aux}}'
        accept: Can you swim well?
        reject: You can swim well.
      - id: polar-005
        source: Wohnen deine Eltern noch in Bonn?
        positive:
          - '^{{lead}}(do your (parents|folks|m[ou]m and dad) (still )?(live|reside)|are your (parents|folks|m[ou]m and dad) (still )?(living|in|based))\b.*\?'
          - '^{{lead}}(do|are) your\b.*\bBonn\b.*\?'
        negative:
          - '^(live|does your)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^does\b.*\b(drinks|lives|sleeps|comes|speaks|belongs)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
          - '{{wrong_aux}}'
        accept: Do your parents still live in Bonn?
        reject: Your parents still live in Bonn.
      - id: polar-006
        source: Schläft das Baby schon?
        positive:
          - '^{{lead}}(is the baby (already )?(asleep|sleeping)|has the baby (already )?(fallen|gone)|does the baby (already )?sleep)\b.*\?'
          - '^{{lead}}(is|has|did) the (baby|little one)\b.*\b(asleep|sleep\w*|off|down)\b.*\?'
        negative:
          - '^sleeps\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^does\b.*\b(drinks|lives|sleeps|comes|speaks|belongs)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '{{wrong_aux}}'
        accept: Is the baby asleep yet?
        reject: The baby is already asleep.
      - id: polar-007
        source: Habt ihr den Film gesehen?
        positive:
          - '^{{lead}}(have you{{gap}}(seen|watched)|did you{{gap}}(see|watch))\b.*\?'
          - '^{{lead}}(have|did|has) (you|any of you|either of you)\b.*\b(film|movie)\b.*\?'
        negative:
          - '^(saw|have you the)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(will|does|do|are)\b'
          - '{{wrong_aux}}'
        accept: Have you seen the film?
        reject: You have seen the film.
      - id: polar-008
        source: Kommt Paul morgen zur Party?
        positive:
          - '^{{lead}}(is Paul (coming|going)|will Paul (come|be|attend))\b.*\?'
          - '^(is|will) Paul (attending|make it|planning)\b.*\?'
          - '^{{lead}}(is|will|can) (Paul|we)\b.*\bparty\b.*\?'
        negative:
          - '^comes\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^does\b.*\b(drinks|lives|sleeps|comes|speaks|belongs)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|has)\b'
          - '{{wrong_aux}}'
          - '^is Paul come\b'
        accept: Is Paul coming to the party tomorrow?
        reject: Paul is coming to the party tomorrow.
      - id: polar-009
        source: War das Museum gestern geöffnet?
        positive: '^{{lead}}(was|did) the museum open\w*\b.*\?'
        negative:
          - '^did the museum (was|be)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(is|does|will)\b'
        accept: Was the museum open yesterday?
        reject: The museum was open yesterday.
      - id: polar-010
        source: Spricht eure Lehrerin auch Italienisch?
        positive:
          - '^{{lead}}(does|can) your teacher (also )?speak\b.*\?'
          - '^(does|can|is) your teacher (also )?(know|able to speak)\b.*\?'
          - '^{{lead}}(does|can|is) your\b.*\bItalian\b.*\?'
        negative:
          - '^(speaks?|do your)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^does\b.*\b(drinks|lives|sleeps|comes|speaks|belongs)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
          - '{{wrong_aux}}'
        accept: Does your teacher also speak Italian?
        reject: Your teacher also speaks Italian.
      - id: polar-011
        source: Darf ich das Fenster öffnen?
        positive:
          - '^{{lead}}((may|can|could) I (please )?open|am I (allowed|permitted)|(do|would) you mind|(is it|would it be) (ok|okay|all right|alright))\b.*\?'
          - '^{{lead}}(mind if|(is it )?(ok|okay|all right|alright) if|might I|would you object)\b.*\?'
        negative:
          - '^do I may\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
        accept: May I open the window?
        reject: I may open the window.
      - id: polar-012
        source: Gibt es hier eine Apotheke?
        positive:
          - '^{{lead}}(is there|are there|do you know (if|whether|of)|can I find)\b.*\?'
          - '^{{lead}}(would there|do you have|is a|any chance)\b.*\?'
        negative:
          - '^(gives|does it give)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
        accept: Is there a pharmacy here?
        reject: There is a pharmacy here.
      - id: polar-013
        source: Kaufte der Bauer damals ein Pferd?
        positive:
          - '^{{lead}}did the (farmer|peasant) (buy|purchase|get|acquire)\b.*\?'
          - '^{{lead}}(did|was) (the farmer|it|that)\b.*\bhorse\b.*\?'
        negative:
          - '^bought\b'
          - '\bdid the farmer bought\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(is|does|will)\b'
          - '{{wrong_aux}}'
        accept: Did the farmer buy a horse back then?
        reject: The farmer bought a horse back then.
      - id: polar-014
        source: Müssen wir heute arbeiten?
        positive:
          - '^{{lead}}(do we (have|need) to|must we|have we got to|are we (required|supposed))\b.*\?'
          - '^{{lead}}(are|do|have) we\b.*\b(expected|meant|obliged|really|got)\b.*\bwork\b.*\?'
        negative:
          - '^(do we must|have we to work)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
        accept: Do we have to work today?
        reject: We have to work today.
      - id: polar-015
        source: Wurde der Dieb verhaftet?
        positive:
          - '^{{lead}}((was|has|did) the thief (been |get )?(arrested|apprehended|caught|detained|taken into custody)|(did|have) (they|the police) arrest\w*)\b.*\?'
          - '^{{lead}}(was|has|have|did) (the|they)\b.*\b(arrest\w*|catch|caught|custody)\b.*\?'
        negative:
          - '^became\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(is|does|will)\b'
          - '{{wrong_aux}}'
          - '^(has|did) the thief arrest\w*'
        accept: Was the thief arrested?
        reject: The thief was arrested.
      - id: polar-016
        source: Hast du denn keinen Hunger?
        positive:
          - '^{{lead}}(aren''t you|are you (really )?not|don''t you feel|do you not feel|you((''re| are) not| aren''t))\b.*\bhungry\b.*\?'
          - '^{{lead}}(aren''t|are|don''t|haven''t|do|have) you\b(?<=n''t you|(?=.*\b(not|no)\b)).*\b(hungry|appetite|peckish)\b.*\?'
        negative:
          - '^(have you no|are you hungry)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
        accept: Aren't you hungry?
        reject: You are not hungry.
      - id: polar-017
        source: Gehört dieser Schirm Ihnen?
        positive:
          - '^{{lead}}(does (this|that) umbrella belong|is (this|that) (your umbrella|umbrella yours))\b.*\?'
          - '^{{lead}}(is|would|might|could) (this|that)\b.*\byours?\b.*\?'
        negative:
          - '^belongs\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^does\b.*\b(drinks|lives|sleeps|comes|speaks|belongs)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
        accept: Does this umbrella belong to you?
        reject: This umbrella belongs to you.
      - id: polar-018
        source: Wird es am Wochenende schneien?
        positive:
          - '^{{lead}}(will (it|there)|is (it|there) going to)\b.*\bsnow\w*\b.*\?'
          - '^(are we (going to|getting)|will we (get|have))\b.*\bsnow\b.*\?'
          - '^{{lead}}(are|is|will|can) (we|there|it|snow)\b.*\b(snow\w*|weekend)\b.*\?'
        negative:
          - '^(becomes|does it will)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|has|would|does)\b'
          - '{{wrong_aux}}'
        accept: Will it snow at the weekend?
        reject: It will snow at the weekend.
      - id: polar-019
        source: Würdest du dieses Haus kaufen?
        positive:
          - '^would you (buy|purchase|consider|(like|want) to buy)\b.*\?'
          - '^{{lead}}(would you|is this a house)\b.*\?'
        negative:
          - '^do you would\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(will|did|do|are|have|would you have)\b'
        accept: Would you buy this house?
        reject: You would buy this house.
      - id: polar-020
        source: Kennen die Kinder den Weg zur Schule?
        positive:
          - '^do the (children|kids) know\b.*\?'
          - '^(are the (children|kids) familiar|can the (children|kids) find)\b.*\?'
        negative:
          - '^(knows?|does the)\b'
          - '\b\w+[.!]$'
          - '^(who|what|why|when|where|how)\b'
          - '^(your|the|this|it|there|Paul)\b[^,]*\?'
          - '^(\w+n''t|\w+ (\w+ ){1,2}not)\b'
          - '^(did|was|were|could|will)\b'
        accept: Do the children know the way to school?
        reject: The children know the way to school.
  - name: Topicalization
    description: An object stands first and only its case shows that; who does what to whom must not change.
    items:
      - id: topical-001
        source: Den Lehrer hat der Hund gebissen.
        positive:
          - '\bdogs?\b.*\b(bit|bitten|bites?|sank|sunk|nipped)\b(?!.*\b{{by}}\b).*\bteachers?\b'
          - '\bteachers?\b.*\b(bit|bitten|bites?|sank|sunk|nipped)\b.*\b{{by}}{{gap}}dogs?\b'
          - '\bteachers?\b.*\bdogs?{{advs}}(bit|bitten|bites?|sank|sunk|nipped)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bteachers?\b.*\b(bit|bitten|bites?|sank|sunk|nipped)\b(?!.*\b{{by}}\b).*\bdogs?\b'
          - '\bdogs?\b.*\b(bit|bitten|bites?|sank|sunk|nipped)\b.*\b{{by}}{{gap}}teachers?\b'
          - '\bdogs?\b.*\bteachers?{{advs}}(bit|bitten|bites?|sank|sunk|nipped)\b'
        accept: The dog bit the teacher.
        reject: The teacher bit the dog.
      - id: topical-002
        source: Den Vater ruft der Sohn jeden Sonntag an.
        positive:
          - '\bsons?\b.*\b(call\w*|phon\w*|ring\w*|telephon\w*)\b(?!.*\b{{by}}\b).*\b(father|dad)s?\b'
          - '\b(father|dad)s?\b.*\b(call\w*|phon\w*|ring\w*|telephon\w*)\b.*\b{{by}}{{gap}}sons?\b'
          - '\b(father|dad)s?\b.*\bsons?{{advs}}(call\w*|phon\w*|ring\w*|telephon\w*)\b'
          - '\bson gives (his|the) (father|dad) a (call|ring)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(father|dad)s?\b.*\b(call\w*|phon\w*|ring\w*|telephon\w*)\b(?!.*\b{{by}}\b).*\bsons?\b'
          - '\bsons?\b.*\b(call\w*|phon\w*|ring\w*|telephon\w*)\b.*\b{{by}}{{gap}}(father|dad)s?\b'
          - '\bsons?\b.*\b(father|dad)s?{{advs}}(call\w*|phon\w*|ring\w*|telephon\w*)\b'
          - '\b(father|dad) gives (his|the) son a (call|ring)\b'
        accept: The son calls his father every Sunday.
        reject: The father calls his son every Sunday.
      - id: topical-003
        source: Dem Arzt hat die Frau geholfen.
        positive:
          - '\b(woman|lady|wife)s?\b.*\b(help\w*|assist\w*|aid\w*|hand)\b(?!.*\b{{by}}\b).*\b(doctor|physician)s?\b'
          - '\b(doctor|physician)s?\b.*\b(help\w*|assist\w*|aid\w*|hand)\b.*\b{{by}}{{gap}}(woman|lady|wife)s?\b'
          - '\b(doctor|physician)s?\b.*\b(woman|lady|wife)s?{{advs}}(help\w*|assist\w*|aid\w*)\b'
          - '\b(woman|lady) (has )?(gave|given|lent) the doctor a (helping )?hand\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(doctor|physician)s?\b.*\b(help\w*|assist\w*|aid\w*|hand)\b(?!.*\b{{by}}\b).*\b(woman|lady|wife)s?\b'
          - '\b(woman|lady|wife)s?\b.*\b(help\w*|assist\w*|aid\w*|hand)\b.*\b{{by}}{{gap}}(doctor|physician)s?\b'
          - '\b(woman|lady|wife)s?\b.*\b(doctor|physician)s?{{advs}}(help\w*|assist\w*|aid\w*)\b'
        accept: The woman helped the doctor.
        reject: The doctor helped the woman.
      - id: topical-004
        source: Den König tötete der Ritter im Kampf.
        positive:
          - '\bknights?\b.*\b(kill\w*|slew|slain|felled|struck|cut|fell(?= .* by))\b(?!.*\b{{by}}\b).*\bkings?\b'
          - '\bkings?\b.*\b(kill\w*|slew|slain|felled|struck|cut|fell(?= .* by))\b.*\b{{by}}{{gap}}knights?\b'
          - '\bkings?\b.*\bknights?{{advs}}(kill\w*|slew|slain|felled|struck|cut|fell(?= .* by))\b'
          - '\b(king (fell|died|met his \w+)\b.*\b(hands?|sword) of the knight)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bkings?\b.*\b(kill\w*|slew|slain|felled|struck|cut|fell(?= .* by))\b(?!.*\b{{by}}\b).*\bknights?\b'
          - '\bknights?\b.*\b(kill\w*|slew|slain|felled|struck|cut|fell(?= .* by))\b.*\b{{by}}{{gap}}kings?\b'
          - '\bknights?\b.*\bkings?{{advs}}(kill\w*|slew|slain|felled|struck|cut|fell(?= .* by))\b'
        accept: The knight killed the king in battle.
        reject: The king killed the knight in battle.
      - id: topical-005
        source: Dem Mädchen schenkte der Junge eine Blume.
        positive:
          - '\bboys?\b.*\b(gave|giv\w*|gift\w*|present\w*|handed|offered)\b(?!.*\b{{by}}\b).*\bgirls?\b'
          - '\bgirls?\b.*\b(gave|giv\w*|gift\w*|present\w*|handed|offered)\b.*\b{{by}}{{gap}}boys?\b'
          - '\bgirls?\b.*\bboys?{{advs}}(gave|giv\w*|gift\w*|present\w*|handed|offered)\b'
          - '\bgirl (received|got)\b.*\bfrom the boy\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgirls?\b.*\b(gave|giv\w*|gift\w*|present\w*|handed|offered)\b(?!.*\b{{by}}\b).*\bboys?\b'
          - '\bboys?\b.*\b(gave|giv\w*|gift\w*|present\w*|handed|offered)\b.*\b{{by}}{{gap}}girls?\b'
          - '\bboys?\b.*\bgirls?{{advs}}(gave|giv\w*|gift\w*|present\w*|handed|offered)\b'
          - '\bboy (received|got)\b.*\bfrom the girl\b'
        accept: The boy gave the girl a flower.
        reject: The girl gave the boy a flower.
      - id: topical-006
        source: Den Wolf hat der Jäger zuerst gesehen.
        positive:
          - '\b(hunter|huntsman)s?\b.*\b(saw|seen?|spot\w*|sight\w*|noticed|spied)\b(?!.*\b{{by}}\b).*\bwolf\b'
          - '\bwolf\b.*\b(saw|seen?|spot\w*|sight\w*|noticed|spied)\b.*\b{{by}}{{gap}}(hunter|huntsman)s?\b'
          - '\bwolf\b.*\b(hunter|huntsman)s?{{advs}}(saw|seen?|spot\w*|sight\w*|noticed|spied)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwolf\b.*\b(saw|seen?|spot\w*|sight\w*|noticed|spied)\b(?!.*\b{{by}}\b).*\b(hunter|huntsman)s?\b'
          - '\b(hunter|huntsman)s?\b.*\b(saw|seen?|spot\w*|sight\w*|noticed|spied)\b.*\b{{by}}{{gap}}wolf\b'
          - '\b(hunter|huntsman)s?\b.*\bwolf{{advs}}(saw|seen?|spot\w*|sight\w*|noticed|spied)\b'
        accept: The hunter saw the wolf first.
        reject: The wolf saw the hunter first.
      - id: topical-007
        source: Meinen Bruder liebt Anna schon lange.
        positive:
          - '\bAnna\b.*\b(lov|ador)\w*\b(?!.*\b{{by}}\b).*\bbrothers?\b'
          - '\bbrothers?\b.*\b(lov|ador)\w*\b.*\b{{by}}{{gap}}Anna\b'
          - '\bbrothers?\b.*\bAnna{{advs}}(lov|ador)\w*'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbrothers?\b.*\b(lov|ador)\w*\b(?!.*\b{{by}}\b).*\bAnna\b'
          - '\bAnna\b.*\b(lov|ador)\w*\b.*\b{{by}}{{gap}}brothers?\b'
          - '\bAnna\b.*\bbrothers?{{advs}}(lov|ador)\w*'
        accept: Anna has loved my brother for a long time.
        reject: My brother has loved Anna for a long time.
      - id: topical-008
        source: Dem Polizisten folgte der Dieb bis zum Bahnhof.
        positive:
          - '\bthief\b.*\b(follow\w*|trail\w*|tail\w*|shadow\w*|pursu\w*|track\w*)\b(?!.*\b{{by}}\b).*\b(police\w*|officer|cop)s?\b'
          - '\b(police\w*|officer|cop)s?\b.*\b(follow\w*|trail\w*|tail\w*|shadow\w*|pursu\w*|track\w*)\b.*\b{{by}}{{gap}}thief\b'
          - '\b(police\w*|officer|cop)s?\b.*\bthief{{advs}}(follow\w*|trail\w*|tail\w*|shadow\w*|pursu\w*|track\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(police\w*|officer|cop)s?\b.*\b(follow\w*|trail\w*|tail\w*|shadow\w*|pursu\w*|track\w*)\b(?!.*\b{{by}}\b).*\bthief\b'
          - '\bthief\b.*\b(follow\w*|trail\w*|tail\w*|shadow\w*|pursu\w*|track\w*)\b.*\b{{by}}{{gap}}(police\w*|officer|cop)s?\b'
          - '\bthief\b.*\b(police\w*|officer|cop)s?{{advs}}(follow\w*|trail\w*|tail\w*|shadow\w*|pursu\w*|track\w*)\b'
        accept: The thief followed the policeman to the station.
        reject: The policeman followed the thief to the station.
      - id: topical-009
        source: Den Koch hat die Kellnerin geküsst.
        positive:
          - '\b(waitress|server)s?\b.*\bkiss\w*\b(?!.*\b{{by}}\b).*\b(cook|chef)s?\b'
          - '\b(cook|chef)s?\b.*\bkiss\w*\b.*\b{{by}}{{gap}}(waitress|server)s?\b'
          - '\b(cook|chef)s?\b.*\b(waitress|server)s?{{advs}}kiss\w*'
          - '\bwaitress gave the (cook|chef) a kiss\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(cook|chef)s?\b.*\bkiss\w*\b(?!.*\b{{by}}\b).*\b(waitress|server)s?\b'
          - '\b(waitress|server)s?\b.*\bkiss\w*\b.*\b{{by}}{{gap}}(cook|chef)s?\b'
          - '\b(waitress|server)s?\b.*\b(cook|chef)s?{{advs}}kiss\w*'
          - '\b(cook|chef) gave the waitress a kiss\b'
        accept: The waitress kissed the cook.
        reject: The cook kissed the waitress.
      - id: topical-010
        source: Unserem Nachbarn schuldet Peter noch Geld.
        positive:
          - '\bPeter\b.*\b(ow(es?|ed|ing))\b(?!.*\b{{by}}\b).*\bneighbou?rs?\b'
          - '\bneighbou?rs?\b.*\b(ow(es?|ed|ing))\b.*\b{{by}}{{gap}}Peter\b'
          - '\bneighbou?rs?\b.*\bPeter{{advs}}(ow(es?|ed|ing))\b'
          - '\bPeter is (still )?in debt to\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bneighbou?rs?\b.*\b(ow(es?|ed|ing))\b(?!.*\b{{by}}\b).*\bPeter\b'
          - '\bPeter\b.*\b(ow(es?|ed|ing))\b.*\b{{by}}{{gap}}neighbou?rs?\b'
          - '\bPeter\b.*\bneighbou?rs?{{advs}}(ow(es?|ed|ing))\b'
        accept: Peter still owes our neighbour money.
        reject: Our neighbour still owes Peter money.
      - id: topical-011
        source: Den Minister kritisierte die Journalistin scharf.
        positive:
          - '\b(journalist|reporter)s?\b.*\b(critici\w*|critical|slammed|attack\w*|blasted|lambasted|tore|laid|task)\b(?!.*\b{{by}}\b).*\bministers?\b'
          - '\bministers?\b.*\b(critici\w*|critical|slammed|attack\w*|blasted|lambasted|tore|laid|task)\b.*\b{{by}}{{gap}}(journalist|reporter)s?\b'
          - '\bministers?\b.*\b(journalist|reporter)s?{{advs}}(critici\w*|critical|slammed|attack\w*|blasted|lambasted|tore|laid|task)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bministers?\b.*\b(critici\w*|critical|slammed|attack\w*|blasted|lambasted|tore|laid|task)\b(?!.*\b{{by}}\b).*\b(journalist|reporter)s?\b'
          - '\b(journalist|reporter)s?\b.*\b(critici\w*|critical|slammed|attack\w*|blasted|lambasted|tore|laid|task)\b.*\b{{by}}{{gap}}ministers?\b'
          - '\b(journalist|reporter)s?\b.*\bministers?{{advs}}(critici\w*|critical|slammed|attack\w*|blasted|lambasted|tore|laid|task)\b'
        accept: The journalist sharply criticized the minister.
        reject: The minister sharply criticized the journalist.
      - id: topical-012
        source: Diesen Sänger kennt meine Mutter nicht.
        positive:
          - '\b(mother|mom|mum)s?\b.*\b(know\w*|familiar|heard)\b(?!.*\b{{by}}\b).*\bsingers?\b'
          - '\bsingers?\b.*\b(know\w*|familiar|heard)\b.*\b{{by}}{{gap}}(mother|mom|mum)s?\b'
          - '\bsingers?\b.*\b(mother|mom|mum)s?{{advs}}(know\w*|familiar|heard)\b'
          - '\bsinger\b.*\b(un)?(known|familiar) to my\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\bsingers?\b.*\b(know\w*|familiar|heard)\b(?!.*\b({{by}}|to)\b).*\b(mother|mom|mum)s?\b'
          - '\b(mother|mom|mum)s?\b.*\b(know\w*|familiar|heard)\b.*\b{{by}}{{gap}}singers?\b'
          - '\b(mother|mom|mum)s?\b.*\bsingers?{{advs}}(know\w*|familiar|heard)\b'
        accept: My mother does not know this singer.
        reject: This singer does not know my mother.
      - id: topical-013
        source: Dem Piloten dankte der Präsident persönlich.
        positive:
          - '\bpresidents?\b.*\b(thank\w*|gratitude)\b(?!.*\b{{by}}\b).*\bpilots?\b'
          - '\bpilots?\b.*\b(thank\w*|gratitude)\b.*\b{{by}}{{gap}}presidents?\b'
          - '\bpilots?\b.*\bpresidents?{{advs}}(thank\w*|gratitude)'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bpilots?\b.*\b(thank\w*|gratitude)\b(?!.*\b{{by}}\b).*\bpresidents?\b'
          - '\bpresidents?\b.*\b(thank\w*|gratitude)\b.*\b{{by}}{{gap}}pilots?\b'
          - '\bpresidents?\b.*\bpilots?{{advs}}(thank\w*|gratitude)'
        accept: The president thanked the pilot personally.
        reject: The pilot thanked the president personally.
      - id: topical-014
        source: Den Löwen hat der Elefant angegriffen.
        positive:
          - '\belephants?\b.*\b(attack\w*|charged|went for|set upon|turned on)\b(?!.*\b{{by}}\b).*\blions?\b'
          - '\blions?\b.*\b(attack\w*|charged|went for|set upon|turned on)\b.*\b{{by}}{{gap}}elephants?\b'
          - '\blions?\b.*\belephants?{{advs}}(attack\w*|charged|went for|set upon|turned on)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\blions?\b.*\b(attack\w*|charged|went for|set upon|turned on)\b(?!.*\b{{by}}\b).*\belephants?\b'
          - '\belephants?\b.*\b(attack\w*|charged|went for|set upon|turned on)\b.*\b{{by}}{{gap}}lions?\b'
          - '\belephants?\b.*\blions?{{advs}}(attack\w*|charged|went for|set upon|turned on)\b'
        accept: The elephant attacked the lion.
        reject: The lion attacked the elephant.
      - id: topical-015
        source: Ihren Onkel besucht Maria nur selten.
        positive:
          - '\bMaria\b.*\b(visit\w*|sees?|calls? on|drops? (in|by))\b(?!.*\b{{by}}\b).*\buncles?\b'
          - '\buncles?\b.*\b(visit\w*|sees?|calls? on|drops? (in|by))\b.*\b{{by}}{{gap}}Maria\b'
          - '\buncles?\b.*\bMaria{{advs}}(visit\w*|sees?|calls? on|drops? (in|by))\b'
          - '\bMaria{{gap}}pays? her uncle a visit\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\buncles?\b.*\b(visit\w*|sees?|calls? on|drops? (in|by))\b(?!.*\b{{by}}\b).*\bMaria\b'
          - '\bMaria\b.*\b(visit\w*|sees?|calls? on|drops? (in|by))\b.*\b{{by}}{{gap}}uncles?\b'
          - '\bMaria\b.*\buncles?{{advs}}(visit\w*|sees?|calls? on|drops? (in|by))\b'
          - '\buncle{{gap}}pays? Maria a visit\b'
        accept: Maria only rarely visits her uncle.
        reject: Her uncle only rarely visits Maria.
      - id: topical-016
        source: Dem Anwalt vertraut die Richterin nicht.
        positive:
          - '\bjudges?\b.*\b(\w*trust\w*|confidence|faith)\b(?!.*\b{{by}}\b).*\b(lawyer|attorney|solicitor)s?\b'
          - '\b(lawyer|attorney|solicitor)s?\b.*\b(\w*trust\w*|confidence|faith)\b.*\b{{by}}{{gap}}judges?\b'
          - '\b(lawyer|attorney|solicitor)s?\b.*\bjudges?{{advs}}(\w*trust\w*|confidence|faith)'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(lawyer|attorney|solicitor)s?\b.*\b(\w*trust\w*|confidence|faith)\b(?!.*\b{{by}}\b).*\bjudges?\b'
          - '\bjudges?\b.*\b(\w*trust\w*|confidence|faith)\b.*\b{{by}}{{gap}}(lawyer|attorney|solicitor)s?\b'
          - '\bjudges?\b.*\b(lawyer|attorney|solicitor)s?{{advs}}(\w*trust\w*|confidence|faith)'
        accept: The judge does not trust the lawyer.
        reject: The lawyer does not trust the judge.
      - id: topical-017
        source: Den Großvater weckte das Baby um fünf Uhr.
        positive:
          - '\bbaby\b.*\b(rous\w*|wo?k\w*|wak\w*|awo\w*|awak\w*)\b(?!.*\b{{by}}\b).*\bgrand\w*'
          - '\bgrand\w*\b.*\b(rous\w*|wo?k\w*|wak\w*|awo\w*|awak\w*)\b.*\b{{by}}{{gap}}baby\b'
          - '\bgrand\w*\b.*\bbaby{{advs}}(rous\w*|wo?k\w*|wak\w*|awo\w*|awak\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgrand\w*\b.*\b(rous\w*|wo?k\w*|wak\w*|awo\w*|awak\w*)\b(?!.*\b{{by}}\b).*\bbaby\b'
          - '\bbaby\b.*\b(rous\w*|wo?k\w*|wak\w*|awo\w*|awak\w*)\b.*\b{{by}}{{gap}}grand\w*'
          - '\bbaby\b.*\bgrand\w*{{advs}}(rous\w*|wo?k\w*|wak\w*|awo\w*|awak\w*)\b'
        accept: The baby woke the grandfather at five o'clock.
        reject: The grandfather woke the baby at five o'clock.
      - id: topical-018
        source: Einen Soldaten hat die Bäuerin gerettet.
        positive:
          - '\b(farmer\w*|peasant|woman|countrywoman)s?\b.*\b(sav\w*|rescu\w*|aid)\b(?!.*\b{{by}}\b).*\bsoldiers?\b'
          - '\bsoldiers?\b.*\b(sav\w*|rescu\w*|aid)\b.*\b{{by}}{{gap}}(farmer\w*|peasant|woman|countrywoman)s?\b'
          - '\bsoldiers?\b.*\b(farmer\w*|peasant|woman|countrywoman)s?{{advs}}(sav\w*|rescu\w*|aid)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bsoldiers?\b.*\b(sav\w*|rescu\w*|aid)\b(?!.*\b{{by}}\b).*\b(farmer\w*|peasant|woman|countrywoman)s?\b'
          - '\b(farmer\w*|peasant|woman|countrywoman)s?\b.*\b(sav\w*|rescu\w*|aid)\b.*\b{{by}}{{gap}}soldiers?\b'
          - '\b(farmer\w*|peasant|woman|countrywoman)s?\b.*\bsoldiers?{{advs}}(sav\w*|rescu\w*|aid)\b'
        accept: The farmer saved a soldier.
        reject: A soldier saved the farmer.
      - id: topical-019
        source: Dem Professor hat die Studentin eine E-Mail geschickt.
        positive:
          - '\bstudents?\b.*\b(sent|send\w*|e-?mailed|wrote|written|dropped)\b(?!.*\b{{by}}\b).*\bprofessors?\b'
          - '\bprofessors?\b.*\b(sent|send\w*|e-?mailed|wrote|written|dropped)\b.*\b{{by}}{{gap}}students?\b'
          - '\bprofessors?\b.*\bstudents?{{advs}}(sent|send\w*|e-?mailed|wrote|written|dropped)\b'
          - '\bprofessor (received|got)\b.*\bfrom the (female )?student\b|\bstudent wrote\b.*\bprofessor\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bprofessors?\b.*\b(sent|send\w*|e-?mailed|wrote|written|dropped)\b(?!.*\b{{by}}\b).*\bstudents?\b'
          - '\bstudents?\b.*\b(sent|send\w*|e-?mailed|wrote|written|dropped)\b.*\b{{by}}{{gap}}professors?\b'
          - '\bstudents?\b.*\bprofessors?{{advs}}(sent|send\w*|e-?mailed|wrote|written|dropped)\b'
          - '\bstudent (received|got)\b.*\bfrom the professor\b'
        accept: The student sent the professor an email.
        reject: The professor sent the student an email.
      - id: topical-020
        source: Deinen Freund hat meine Schwester nicht eingeladen.
        positive:
          - '\bsisters?\b.*\b(invit\w*|ask\w*)\b(?!.*\b{{by}}\b).*\b\w*friends?\b'
          - '\b\w*friends?\b.*\b(invit\w*|ask\w*)\b.*\b{{by}}{{gap}}sisters?\b'
          - '\b\w*friends?\b.*\bsisters?{{advs}}(invit\w*|ask\w*)'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b\w*friends?\b.*\b(invit\w*|ask\w*)\b(?!.*\b{{by}}\b).*\bsisters?\b'
          - '\bsisters?\b.*\b(invit\w*|ask\w*)\b.*\b{{by}}{{gap}}\w*friends?\b'
          - '\bsisters?\b.*\b\w*friends?{{advs}}(invit\w*|ask\w*)'
        accept: My sister did not invite your friend.
        reject: Your friend did not invite my sister.
  - name: Wh-movement
    description: A question phrase stands far from its place in the clause and must keep its role there.
    items:
      - id: whmove-001
        source: Wen hat der Hund gestern gebissen?
        positive:
          - '\bwhom? (did|has) the dog bit\w*'
          - '\bwho (was|got) bitten by the dog\b'
          - '\bwho has been bitten by the dog\b'
          - '\bwho {{wasit}}the dog\b'
          - '\b((who|whom)\b.*\b(bitten by|dog (bit|sink|sank)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwho (has )?bit(ten)? the dog\b'
          - '{{asks_agent}}'
        accept: Who did the dog bite yesterday?
        reject: Who bit the dog yesterday?
      - id: whmove-002
        source: Wem hat Anna beim Umzug geholfen?
        positive:
          - '\bwhom? (did|has|was) Anna (help|assist)\w*'
          - '\bwho was (helped|assisted) by Anna\b'
          - '\bwho was it{{gap}}Anna helped\b'
          - '\bwho (got|received|had) (help from Anna|Anna''s help)\b'
          - '\b(who(m)?\b.*\bAnna (\w+ )?(help|give|gave|lend|lent|assist)\w*|whose move did Anna)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwho (has )?(helped|assisted) Anna\b'
          - '\b(who (gave|lent) Anna)\b'
          - '{{asks_agent}}'
        accept: Who did Anna help with the move?
        reject: Who helped Anna with the move?
      - id: whmove-003
        source: Welchen Spieler hat der Trainer kritisiert?
        positive:
          - '\b(which|what) player (did|has) the \w+ critici\w*'
          - '\b(which|what) player (was|has been) critici\w* by\b'
          - '\bplayer {{wasit}}the (coach|trainer|manager)\b|\bof the players (did|has) the\b|\bplayer\b.*\bcriticism from\b'
          - '\b(player\b.*\b(coach|trainer|manager) (critici[sz]e\w*|single\w*|take|took|find|found|slam\w*)|player\b.*\bby the (coach|trainer|manager))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bplayer (has )?critici\w* the\b'
          - '\bwhich (coach|trainer)\b'
          - '{{asks_agent}}'
        accept: Which player did the coach criticize?
        reject: Which player criticized the coach?
      - id: whmove-004
        source: Wen, glaubst du, hat Maria geküsst?
        positive:
          - '\bwhom?,? do you {{think}},? (that )?(did )?Maria{{gap}}kiss\w*'
          - '\b{{think}},? was kissed by Maria\b'
          - '\bwhom? did Maria kiss\b'
          - '\bwho {{wasit}}(you {{think}} )?Maria kissed\b|\bopinion,? did Maria kiss\b'
          - '\b(who(m)?\b.*\bMaria (has |might have )?kiss(ed)?)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bkissed Maria\b'
          - '\bwho believes\b'
          - '{{asks_agent}}'
        accept: Who do you think Maria kissed?
        reject: Who do you think kissed Maria?
      - id: whmove-005
        source: Wer, meinst du, hat den Direktor angerufen?
        positive:
          - '\bwho,? do you {{think}},? (has |might have )?(called|phoned|rang|rung|telephoned) the\b'
          - '\bwho (called|phoned|rang) the\b'
          - '\bwho,? in your (opinion|view),? (called|phoned|rang) the\b|\b{{think}} it was (that|who) (called|phoned|rang)\b'
          - '\b(who\b.*\b(called|phoned|rang|rung|telephoned) the (director|principal|head\w*|manager)(?<!think that.*)|guess\W+who (called|phoned|rang))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{think}},? (that )?the \w+ (has )?(called|phoned|rang)\b'
          - '\b{{think}} that (called|phoned)\b'
          - '\bdo you mean\b'
          - '\b(did the \w+ (call|phone|ring))\b'
          - '{{asks_agent}}'
        accept: Who do you think called the director?
        reject: Who do you think the director called?
      - id: whmove-006
        source: Was glaubst du, wo Peter wohnt?
        positive:
          - '\bwhere,? do you {{think}},? (that )?Peter\b'
          - '\bwhere does Peter live,? do you\b'
          - '\bwhere,? (would you (say|guess) Peter|in your opinion,? does Peter)\b|\bwhere does Peter live\b.*\byour\b'
          - '\bwhat do you {{think}}[,:] where does Peter\b'
          - '\b(where(abouts)?\b.*\b(think|reckon|suppose|guess|say|imagine|believe)\b.*\bPeter|guess\b.*\bwhere Peter|any idea where)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat do you {{think}},? where Peter\b'
          - '^do you {{think}}\b'
          - '\b(why do you|how do you|where Peter thinks|does Peter think)\b'
        accept: Where do you think Peter lives?
        reject: Do you think that is where Peter lives?
      - id: whmove-007
        source: Was meinst du, wann der Zug ankommt?
        positive:
          - '\b(when|what time),? do you ({{think}}|expect),? (that )?the train\b'
          - '\bwhen (will|does) the train\b.*\bdo you\b'
          - '\b(when|what time) would you (say|guess|expect) the train\b'
          - '\bwhat do you {{think}}[,:] when (will|does|is) the train\b'
          - '\b((when|what time)\b.*\b(reckon|suppose|guess|imagine|expect|say)\b.*\btrain|guess\b.*\bwhen|any idea when)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat do you ({{think}}|mean),? when the\b'
          - '^do you {{think}}\b'
        accept: When do you think the train will arrive?
        reject: What do you mean when the train arrives?
      - id: whmove-008
        source: Was denkst du, wie viel das Auto kostet?
        positive:
          - '\b(how much|what),? do you {{think}},? (that )?(the|this|that) car\b'
          - '\bhow much does the car cost,? do you\b'
          - '\b(how much|what) would you (say|guess) th\w+ car\b'
          - '\bwhat do you {{think}}[,:] how much (does|is) th\w+ car\b'
          - '\b((how much|what)\b.*\b(reckon|suppose|guess|imagine|say)\b.*\bcar|guess\b.*\bhow much)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat do you {{think}},? how much the\b'
          - '^do you {{think}}\b'
          - '\b(think (about|of) how)\b'
        accept: How much do you think the car costs?
        reject: What do you think about how much the car costs?
      - id: whmove-009
        source: Welchem Kind hat die Lehrerin ein Buch gegeben?
        positive:
          - '\b(which|what) (child|kid|of the (children|kids)) (did|has) the teacher giv\w*'
          - '\b(which|what) (child|kid|of the (children|kids)) (was given|got|received)\b'
          - '\b((child|kid|children)\b.*\bteacher (gave|give|hand\w*|given)|(child|kid)\b.*\b(from|by) the teacher)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(child|kid) (gave|has given)\b'
          - '\bwhich teacher\b'
          - '{{asks_agent}}'
        accept: Which child did the teacher give a book to?
        reject: Which child gave the teacher a book?
      - id: whmove-010
        source: Wen will dein Bruder heiraten?
        positive:
          - '\bwhom? (does|is|would) your brother\b.*\bmarry\w*'
          - '\bwho {{wasit}}your brother\b'
          - '\b(who(m)?\b.*\byour brother\b.*\b(marry|wed|marrying))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bwho (wants|is going|will)\b.*\byour brother\b'
        accept: Who does your brother want to marry?
        reject: Who wants to marry your brother?
      - id: whmove-011
        source: Was für einen Wein hast du bestellt?
        positive:
          - '\b(what|which) ((kind|sort|type) of )?(a )?wine (did|have) you\b'
          - '\bwhat was the wine (that )?you\b'
          - '\b((what|which)\b.*\bwine\b.*\byou (order|go|went|choose|chose|pick|get|got|ask)\w*(?<!for a wine.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat for\b'
          - '\bwhat a wine\b'
          - '\bfor (a|what|which) wine\b'
          - '\b(for the wine|why|how much)\b'
        accept: What kind of wine did you order?
        reject: What did you order for the wine?
      - id: whmove-012
        source: Was hast du gestern für Bücher gekauft?
        positive:
          - '\b(what|which) ((kinds?|sorts?|types?) of )?books (did|have) you\b'
          - '\b((what|which) (were the )?(\w+ of )?books\b.*\byou)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bfor (the )?books\b'
          - '\b(how many|why|pay)\b'
        accept: What kind of books did you buy yesterday?
        reject: What did you buy for books yesterday?
      - id: whmove-013
        source: Wem schuldet Paul hundert Euro?
        positive:
          - '\bwhom? does Paul owe\b'
          - '\bwho is owed\b.*\bby Paul\b'
          - '\bwho {{wasit}}Paul owes\b|\bwhom? is Paul\b.*\bin debt\b'
          - '\b(who(m)?\b.*\bPaul (owes?|in debt))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bwho owes\b'
        accept: Who does Paul owe a hundred euros?
        reject: Who owes Paul a hundred euros?
      - id: whmove-014
        source: Welchen Zeugen versuchte der Anwalt zu finden?
        positive:
          - '\b(which|what) witness(es)? (did|was) the \w+ (try|attempt|seek|look)\w*'
          - '\bwitness {{wasit}}the (lawyer|attorney)\b'
          - '\b(witness\b.*\b(lawyer|attorney|solicitor|counsel) (was )?(try|tried|attempt|seek|look|search|sought)\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwitness (tried|was trying|attempted)\b'
          - '\bwhich lawyer\b'
        accept: Which witness did the lawyer try to find?
        reject: Which witness tried to find the lawyer?
      - id: whmove-015
        source: Ich frage mich, wen der Chef eingeladen hat.
        positive:
          - '\bwhom? (the|my|our) (boss|manager|chief) {{aux}}(might have )?invited\b'
          - '\bwho(''s)? {{aux}}invited by\b'
          - '\b(who(m)?(''s| it is)? (that )?the (boss|manager)(''s| has| might have)? (invited|asked)|boss''s guest list)\b'
          - '(^|[,:] )whom? (has|did) the boss invited?\b.*\?'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwho (has )?invited the\b'
          - '\b(wonder\w*|myself|know) whom? (has|did) the boss\b'
          - '{{asks_agent}}'
        accept: I wonder who the boss has invited.
        reject: I wonder who has invited the boss.
      - id: whmove-016
        source: Wie viele Gäste, sagtest du, erwartet der Koch?
        positive:
          - '\bhow many guests.* the (cook|chef) {{aux}}expect\w*'
          - '\bhow many guests\b.*\bexpected by\b'
          - '\b(cook|chef) {{aux}}expect\w* how many guests\b'
          - '\b(how many (guests|diners|people)\b.*\b(cook|chef)(''s| is| was)? (expect|anticipat|cater|count)\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(expects?|expecting|await) the (cook|chef)\b'
          - '\bhow many guests (said|told)\b'
        accept: How many guests did you say the cook is expecting?
        reject: How many guests did you say are expecting the cook?
      - id: whmove-017
        source: Wen hat die Polizei gebeten zu warten?
        positive:
          - '\bwhom? (did|have|has) the police (ask|tell|told|request)\w*'
          - '\bwho (was|has been) (asked|told)\b.*\bby the police\b'
          - '\bwho {{wasit}}the police\b'
          - '\b(who(m)?\b.*\bpolice (asked|told|requested)|who (was|got) (asked|told) by)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwho (has )?(asked|told) the police\b'
          - '{{asks_agent}}'
        accept: Who did the police ask to wait?
        reject: Who asked the police to wait?
      - id: whmove-018
        source: Was glaubt Anna, wen ihr Vater besucht hat?
        positive:
          - '\bwhom? does Anna {{think}} (that )?her (father|dad){{gap}}(visit\w*|see)\b'
          - '\baccording to Anna\b.*\bdid her (father|dad)\b|\bwho {{wasit}}Anna (thinks|believes) her\b'
          - '\b(who(m)?\b.*\bAnna\b.*\b(father|dad) (has |had )?(visited|went|paid|called|saw|been))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat does Anna {{think}},? whom?\b'
          - '\bvisited her (father|dad)\b'
          - '\bfather thinks?\b'
          - '{{asks_agent}}'
        accept: Who does Anna think her father visited?
        reject: Who does Anna think visited her father?
      - id: whmove-019
        source: Welchen Politiker bewundert deine Mutter am meisten?
        positive:
          - '\b(which|what) politician does your (mother|mom|mum)\b'
          - '\bpolitician is{{gap}}admired\b.*\bby\b'
          - '\bpolitician{{rel}}your (mother|mom|mum) (most )?admires\b'
          - '\b(politician\b.*\b(mother|mom|mum)(''s)? (most )?(admire|look|hold|think|favou?rite|have|respect)\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bpolitician (most )?admires\b'
        accept: Which politician does your mother admire most?
        reject: Which politician admires your mother most?
      - id: whmove-020
        source: Sag mir, wem der Fremde gefolgt ist.
        positive:
          - '\bwhom? the (stranger|foreigner) {{aux}}follow\w*'
          - '\bwho {{aux}}followed by\b'
          - '\bwho it was (that )?the stranger\b'
          - '\b(who(m)?\b.*\b(stranger|foreigner|man)(''s| was| has| had| been)* (follow|went|trail|tail|pursu)\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwho {{aux}}follow\w* the\b'
          - '\bwhom? (did|has) the stranger\b'
          - '{{asks_agent}}'
        accept: Tell me who the stranger followed.
        reject: Tell me who followed the stranger.
