pair: de-en
category: Non-verbal agreement
ignore_case: true
define:
  he: 'he|him|his|she|her'
  few: '(?:[\w'']+ ){0,2}'
  det: '(?:the|an?|my|our|your|his|her|their|this|that)\s'
phenomena:
  - name: Coreference
    description: A German pronoun follows the grammatical gender and number of its noun; English must choose it or they by the English noun.
    items:
      - id: coref-001
        source: Der Tisch wackelt, weil er nur drei Beine hat.
        positive: '\bit(''s)? {{few}}(has|got|three|3)\b'
        negative: '\b{{he}}\b'
        accept: The table wobbles because it has only three legs.
        reject: The table wobbles because he has only three legs.
      - id: coref-002
        source: Ich mag diese Lampe, aber sie ist zu teuer.
        positive: '\b(it(''s| is| costs)|(but|though|although|yet|however),? it|find it)\b'
        negative: '\b({{he}}|they)\b'
        accept: I like this lamp, but it is too expensive.
        reject: I like this lamp, but she is too expensive.
      - id: coref-003
        source: Wo ist mein Schlüssel? Ich kann ihn nicht finden.
        positive: '\b(find|locate) it\b'
        negative: '\b{{he}}\b'
        accept: Where is my key? I can't find it.
        reject: Where is my key? I can't find him.
      - id: coref-004
        source: Die Suppe war kalt, also habe ich sie aufgewärmt.
        positive: '\b(\w*warm\w*|\w*heat\w*) it\b'
        negative: '\b({{he}}|them)\b'
        accept: The soup was cold, so I warmed it up.
        reject: The soup was cold, so I warmed her up.
      - id: coref-005
        source: Nimm den Kuchen aus dem Ofen, bevor er verbrennt.
        positive: '\b(before|so|so that|or) it\b'
        negative: '\b{{he}}\b'
        accept: Take the cake out of the oven before it burns.
        reject: Take the cake out of the oven before he burns.
      - id: coref-006
        source: Die Hose passt mir nicht, sie ist zu eng.
        positive: '\b(they|pair\b.*\bit)\b'
        negative: '\b((?<!\bpair\b.*)it|she)\b'
        accept: The trousers don't fit me, they are too tight.
        reject: The trousers don't fit me, it is too tight.
      - id: coref-007
        source: Ich brauche meine Brille, ohne sie sehe ich nichts.
        positive: '\b(without|wear\w*|have) them\b'
        negative: '\bwithout (it|her)\b'
        accept: I need my glasses, I can't see anything without them.
        reject: I need my glasses, I can't see anything without it.
      - id: coref-008
        source: Die Möbel sind alt, aber wir wollen sie behalten.
        positive: '\b(furniture\b.*\b((keep|onto|on to|retain) it|want it)|pieces\b.*\bthem)\b'
        negative: '\b(?<!pieces\b.*)(keep|onto|on to) (them|her)\b'
        accept: The furniture is old, but we want to keep it.
        reject: The furniture is old, but we want to keep them.
      - id: coref-009
        source: Der Zug hatte Verspätung, und er war völlig überfüllt.
        positive: '\b(and|plus),? (it|was|\w+ly|also|packed|\w*crowded)\b'
        negative: '\b{{he}}\b'
        accept: The train was late, and it was completely overcrowded.
        reject: The train was late, and he was completely overcrowded.
      - id: coref-010
        source: Die Stadt ist für ihre Brücken berühmt.
        positive: '\bits {{few}}bridges\b'
        negative: '\b(her|his|their|your) bridges\b'
        accept: The city is famous for its bridges.
        reject: The city is famous for their bridges.
      - id: coref-011
        source: Im Herbst verliert der Baum seine Blätter.
        positive: '\b(its (leaves|foliage)|trees\b.*\btheir (leaves|foliage))\b'
        negative: '\b({{he}}|(?<!\btrees\b.*)their)\b'
        accept: In autumn the tree loses its leaves.
        reject: In autumn the tree loses his leaves.
      - id: coref-012
        source: Die Schere ist stumpf, man muss sie schleifen.
        positive: '\b(they|them|and needs?|pair\b.*\bit)\b'
        negative: '\b((?<!\bpair\b.*)(it (needs|must|has to|should)|(sharpen|grind) it)|she|her)\b'
        accept: The scissors are blunt, they need to be sharpened.
        reject: The scissors are blunt, it needs to be sharpened.
      - id: coref-013
        source: Anna schrieb einen Brief und steckte ihn in einen Umschlag.
        positive: '\b(it (in|into|inside)|which she)\b'
        negative: '\b(him|them)\b'
        accept: Anna wrote a letter and put it in an envelope.
        reject: Anna wrote a letter and put him in an envelope.
      - id: coref-014
        source: Die Tür klemmt, kannst du sie bitte öffnen?
        positive: '\b(open|get|unjam|unstick|force) it\b'
        negative: '\b(her|them)\b'
        accept: The door is stuck, can you please open it?
        reject: The door is stuck, can you please open her?
      - id: coref-015
        source: Mein Computer ist neu, trotzdem stürzt er ständig ab.
        positive: '\b(it|(but|yet) (still )?(keeps|crashes|constantly)|(but|yet) is (still )?(always|constantly|forever) crashing)\b'
        negative: '\b{{he}}\b'
        accept: My computer is new, yet it keeps crashing.
        reject: My computer is new, yet he keeps crashing.
      - id: coref-016
        source: Die Polizei kam sofort, aber sie fand keine Spuren.
        positive: '\b(they|but (found|did|didn''t|could|couldn''t|failed))\b'
        negative: '\b(she|he|it)\b'
        accept: The police came at once, but they found no traces.
        reject: The police came at once, but she found no traces.
      - id: coref-017
        source: Als Paul die Vase abstaubte, fiel sie zu Boden.
        positive: '\b(it (fell|dropped|crashed|tumbled|toppled)|vase (fell|dropped))\b'
        negative: '\b(she|he|they) (fell|dropped to)\b'
        accept: When Paul was dusting the vase, it fell to the floor.
        reject: When Paul was dusting the vase, she fell to the floor.
      - id: coref-018
        source: Der Film war so langweilig, dass ich ihn ausgeschaltet habe.
        positive: '\b(it off|(off|stop\w*|watching) it)\b'
        negative: '\b(him|them)\b'
        accept: The film was so boring that I turned it off.
        reject: The film was so boring that I turned him off.
      - id: coref-021
        source: Meine Haare sind zu lang, ich muss sie schneiden lassen.
        positive: '\b((get|have|getting|having) it|(it|and) (needs|has to|must))\b'
        negative: '\b(them|they|her)\b'
        accept: My hair is too long, I have to get it cut.
        reject: My hair is too long, I have to get them cut.
      - id: coref-020
        source: Die Uhr ist ein Erbstück, ich habe sie von Oma bekommen.
        positive: '\b((got|received|inherited|gave|gave me|given|left|have) it|it (was|came)|heirloom,? (that |which )?I (got|received|inherited) from)\b'
        negative: '\b(her|them|she)\b'
        accept: The watch is an heirloom, I got it from Grandma.
        reject: The watch is an heirloom, I got her from Grandma.
  - name: Genitive
    description: A genitive attribute becomes an English possessive or of-phrase, with the right owner and number.
    items:
      - id: genitive-001
        source: Das Auto meines Bruders steht vor der Garage.
        positive: '\b(brother''s car|car (of|belonging to) my brother)\b'
        negative: '\b(brothers''? car|brother car|car''s brother|car (to |from )?my brother)\b'
        accept: My brother's car is in front of the garage.
        reject: My brothers' car is in front of the garage.
      - id: genitive-002
        source: Die Schwester des Lehrers wohnt in Bonn.
        positive: '\b(teacher''s sister|sister of the teacher)\b'
        negative: '\b(sister''s teacher|teacher of the sister|teachers''? sister|teacher sister|sister (of )?the teachers|sister the teacher)\b'
        accept: The teacher's sister lives in Bonn.
        reject: The sister's teacher lives in Bonn.
      - id: genitive-003
        source: Das Dach der Kirche muss repariert werden.
        positive: '\b(church(''s)? roof|roof (of|on) the church)\b'
        negative: '\b(roof''s church|church of the roof|churches|roof (to )?the church)\b'
        accept: The roof of the church must be repaired.
        reject: The church of the roof must be repaired.
      - id: genitive-004
        source: Annas Vater arbeitet bei einer Bank.
        positive: '\b(Anna''s (father|dad)|father of Anna)\b'
        negative: '\b(Annas?''? father|father''s Anna|father,? Anna)\b'
        accept: Anna's father works at a bank.
        reject: Annas father works at a bank.
      - id: genitive-005
        source: Wir haben die Eltern der Braut kennengelernt.
        positive: '\b(bride''s parents|parents of the bride)\b'
        negative: '\b(parents''? bride|bride of the parents|brides''? parents|bride parents|parents (and |to )?the bride)\b'
        accept: We met the bride's parents.
        reject: We met the parents' bride.
      - id: genitive-006
        source: Die Fahrräder der Kinder stehen im Keller.
        positive: '\b((children''s|kids'') (bicycles|bikes)|(bicycles|bikes) (of|belonging to) the (children|kids))\b'
        negative: '\b(child''s|kid''s|childrens?''?|kids) (bicycles|bikes)\b'
        accept: The children's bicycles are in the cellar.
        reject: The child's bicycles are in the cellar.
      - id: genitive-007
        source: Der Hund unserer Nachbarn bellt den ganzen Tag.
        positive: '\b(neighbou?rs'' dog|dog (of|belonging to) our neighbou?rs)\b'
        negative: '\b(neighbou?r(''s|s)? dog|dog''s neighbou?rs?|of our neighbou?r|dog (to |at )?our)\b'
        accept: Our neighbours' dog barks all day.
        reject: Our neighbour's dog barks all day.
      - id: genitive-008
        source: Ich habe den Namen des Hotels vergessen.
        positive: '\b(name of (the|that) hotel|hotel(''s)? name|hotel (is|was) called)\b'
        negative: '\b(hotels|hotel of the name|name''s hotel|name (at |in |to |from )?the hotel)\b'
        accept: I have forgotten the name of the hotel.
        reject: I have forgotten the name at the hotel.
      - id: genitive-009
        source: Die Tochter meiner Ärztin studiert Musik.
        positive: '\b((doctor|physician|GP)''s daughter|daughter of my (female )?(doctor|physician))\b'
        negative: '\b(daughter''s (doctor|physician)|doctor of my daughter|doctors?''? daughter|daughter,? my doctor)\b'
        accept: My doctor's daughter studies music.
        reject: My daughter's doctor studies music.
      - id: genitive-010
        source: Am Ende des Films weinten alle.
        positive: '\b(end(ing)? of the (film|movie)|(film|movie)(''s end(ing)?| ended))\b'
        negative: '\b(films|movies|(film|movie) of the end|end,? (in |from |to )?the (film|movie))\b'
        accept: Everyone cried at the end of the film.
        reject: Everyone cried at the end of the films.
      - id: genitive-011
        source: Max' Lehrerin hat heute angerufen.
        positive: '\b(Max''s? (female )?teacher|teacher of Max)\b'
        negative: '\b(Maxs? teacher|teacher''s Max|teacher,? Max|Max,? the teacher)\b'
        accept: Max's teacher called today.
        reject: Max the teacher called today.
      - id: genitive-012
        source: Das ist das Haus des Freundes meiner Mutter.
        positive: '\b((mother|mum|mom)''s (boy)?friend''s (house|home)|(house|home) (of|belonging to) (my (mother|mum|mom)''s (boy)?friend|(the|a) (boy)?friend of my (mother|mum|mom))|belongs to (my (mother|mum|mom)''s (boy)?friend|a friend of my (mother|mum|mom)))\b'
        negative: '\b((boy)?friend''s (mother|mum|mom)|mother of my|mother''s house|friends)\b'
        accept: That is the house of my mother's friend.
        reject: That is the house of my friend's mother.
      - id: genitive-013
        source: Goethes Briefe liegen heute im Museum.
        positive: '\b(Goethe''s (letters|correspondence)|letters (of|by|from|written by) Goethe)\b'
        negative: '\b(Goethes''? letters|letters (to|about) Goethe)\b'
        accept: Goethe's letters are in the museum today.
        reject: The letters to Goethe are in the museum today.
      - id: genitive-014
        source: Die Farbe dieses Kleides gefällt mir.
        positive: '\b(colou?r of (this|that|the) dress|dress''s? colou?r)\b'
        negative: '\b(dress (of|in) (this|the|that) colou?r|dresses|colou?r this dress)\b'
        accept: I like the colour of this dress.
        reject: I like the dress of this colour.
      - id: genitive-015
        source: Der Sohn des Königs heiratete eine Bäuerin.
        positive: '\b(king''s son|son of the king)\b'
        negative: '\b(son''s king|king of the son|kings''? son|king son|of the kings)\b'
        accept: The king's son married a peasant woman.
        reject: The son's king married a peasant woman.
      - id: genitive-016
        source: Niemand kennt die Ursache des Feuers.
        positive: '\b((cause|origin|source) of the (fire|blaze)|fire''s (cause|origin)|(caused|started) the (fire|blaze)|reason for the fire)\b'
        negative: '\b(fires|fire of the cause|cause''s fire|cause (from |to |in )?the fire|fire caused)\b'
        accept: Nobody knows the cause of the fire.
        reject: Nobody knows the fire of the cause.
      - id: genitive-017
        source: Die Mutter des Mädchens wartete vor der Schule.
        positive: '\b(girl''s (mother|mum|mom)|mother of the girl)\b'
        negative: '\b(mother''s girl|girl of the mother|girls''? mother|girl mother|of the girls|mother (and )?the girl)\b'
        accept: The girl's mother waited in front of the school.
        reject: The girls' mother waited in front of the school.
      - id: genitive-018
        source: Der Anwalt der Firma hat den Vertrag geprüft.
        positive: '\b((company|firm)(''s)? (lawyer|attorney|solicitor|(legal )?counsel)|(lawyer|attorney|solicitor) (of|for|representing) the (company|firm))\b'
        negative: '\b((lawyer|attorney)''s (company|firm)|(company|firm) of the lawyer|companies|firms)\b'
        accept: The company's lawyer checked the contract.
        reject: The lawyer's company checked the contract.
      - id: genitive-019
        source: Ich habe die Stimme einer Frau gehört.
        positive: '\b((woman''s|lady''s|female) voice|voice of a (woman|lady))\b'
        negative: '\b((women''s|womans?) voices?|voice (to )?a woman|woman of a voice|voice of women|voice''s woman)\b'
        accept: I heard a woman's voice.
        reject: I heard a women's voice.
      - id: genitive-020
        source: Der Trainer lobte die Leistung seiner Spieler.
        positive: '\b(players'' (performance|effort|achievement)s?|(performance|effort|achievement)s? (of|by) his players|players (for|on) their|his players performed|his players (had )?(played|did))\b'
        negative: '\b(player(''s|s)? (performance|effort|achievement)|of his player|performance to his)\b'
        accept: The coach praised his players' performance.
        reject: The coach praised his player's performance.
  - name: External possessor
    description: A dative names the owner of a body part or belonging; English needs a possessive or a direct object instead.
    items:
      - id: extposs-001
        source: Ich habe mir gestern den Arm gebrochen.
        positive: '\b(my arm|(broke|broken|fractured) an arm)\b'
        negative: '\b(the arm|(his|her|your) arm|myself|me)\b'
        accept: I broke my arm yesterday.
        reject: I broke me the arm yesterday.
      - id: extposs-002
        source: Die Mutter wäscht dem Kind die Haare.
        positive: '\b((child|kid|baby|son|daughter)''s hair|hair of (the|her) child)\b'
        negative: '\b((child|kid) (the |his |its |her )?hair|hair (to|for) the child|(her|mother''s) (own )?hair)\b'
        accept: The mother is washing the child's hair.
        reject: The mother is washing the child the hair.
      - id: extposs-003
        source: Mir tut seit Tagen der Rücken weh.
        positive: '\b(my back|I(''ve)? {{few}}(\w+ )?back ?(pains?|aches?)|(sore|bad|aching) back)\b'
        negative: '\b(the back|(his|her|your) back)\b'
        accept: My back has been hurting for days.
        reject: The back has been hurting me for days.
      - id: extposs-004
        source: Er ist ihr beim Tanzen auf den Fuß getreten.
        positive: '\bher (foot|toes?|feet)\b'
        negative: '\b(the|his|their|your) (foot|toes?)\b'
        accept: He stepped on her foot while dancing.
        reject: He stepped on his foot while dancing.
      - id: extposs-005
        source: Putz dir vor dem Schlafen die Zähne!
        positive: '\byour teeth\b'
        negative: '\b((the|my|his|her) teeth|yourself)\b'
        accept: Brush your teeth before going to sleep!
        reject: Brush yourself the teeth before going to sleep!
      - id: extposs-006
        source: Der Friseur hat ihm den Bart abrasiert.
        positive: '\bhis beard\b'
        negative: '\b((the|her|my|own) beard|him (off )?his beard)\b'
        accept: The barber shaved off his beard.
        reject: The barber shaved him off the beard.
      - id: extposs-007
        source: Ihm zitterten vor Angst die Knie.
        positive: '\bhis knees\b'
        negative: '\b(the|her|their|my) knees\b'
        accept: His knees trembled with fear.
        reject: The knees trembled to him with fear.
      - id: extposs-008
        source: Der Wind riss ihr den Hut vom Kopf.
        positive: '\bher (hat|head)\b'
        negative: '\b(the hat (off|from) (of )?(the|his) head|(his|its|their) (hat|head)|her the hat)\b'
        accept: The wind tore the hat off her head.
        reject: The wind tore her the hat off the head.
      - id: extposs-009
        source: Der Arzt verband dem Jungen die Hand.
        positive: '\b(boy''s hand|hand of the boy)\b'
        negative: '\b(boy (the |his |a )?hand|hand (to|for) the boy|his (own )?hand)\b'
        accept: The doctor bandaged the boy's hand.
        reject: The doctor bandaged the boy the hand.
      - id: extposs-010
        source: Uns ist im Urlaub der Hund weggelaufen.
        positive: '\b(our dog|dog (\w+ ){1,3}(from|on) us)\b'
        negative: '\b(their|my) dog\b|\b(the|a) dog\b(?!.*\b(from|on) us\b)'
        accept: Our dog ran away while we were on holiday.
        reject: The dog ran away to us while we were on holiday.
      - id: extposs-011
        source: Sie hat sich beim Kochen die Finger verbrannt.
        positive: '\bher fingers?\b'
        negative: '\b((the|his|their|your) fingers?|herself her)\b'
        accept: She burned her fingers while cooking.
        reject: She burned herself the fingers while cooking.
      - id: extposs-012
        source: Dem Redner versagte plötzlich die Stimme.
        positive: '\b((speaker|orator)''s voice|voice of the speaker|lost his voice)\b'
        negative: '\b(the voice (suddenly )?failed|failed (the|his) voice)\b'
        accept: The speaker's voice suddenly failed.
        reject: The speaker suddenly failed the voice.
      - id: extposs-013
        source: Du hast mir das Leben gerettet.
        positive: '\bmy life\b'
        negative: '\b((the|your|his|her) life|me (a |my )?life)\b'
        accept: You saved my life.
        reject: You saved me the life.
      - id: extposs-014
        source: Den Kindern knurrte schon der Magen.
        positive: '\b((children''s|kids'') (stomachs?|tumm\w+|bell\w+)|(stomachs?|tummies) of the children)\b'
        negative: '\b(the stomachs?(?! of)|(children|kids) (were )?(already )?(growl|rumbl)\w*)\b'
        accept: The children's stomachs were already rumbling.
        reject: The stomach was already rumbling to the children.
      - id: extposs-015
        source: Die Katze hat mir das Gesicht zerkratzt.
        positive: '\b(my face|me (in|on|across|all over) the face)\b'
        negative: '\b((?<!(in|on|across|over) )the face|(its|her|his) face)\b'
        accept: The cat scratched my face.
        reject: The cat scratched me the face.
      - id: extposs-016
        source: Tränen liefen ihr über die Wangen.
        positive: '\bher (cheeks|face)\b'
        negative: '\b(the|his|their|your) cheeks\b'
        accept: Tears ran down her cheeks.
        reject: Tears ran her over the cheeks.
      - id: extposs-017
        source: Jemand hat meinem Nachbarn die Reifen zerstochen.
        positive: '\b(neighbou?r''s (car )?t[iy]res|t[iy]res (of|on) my neighbou?r)\b'
        negative: '\b(neighbou?r (the |his )?t[iy]res|t[iy]res (to|for) my|my t[iy]res)\b'
        accept: Someone slashed my neighbour's tyres.
        reject: Someone slashed my neighbour the tyres.
      - id: extposs-018
        source: Wir haben uns vor dem Essen die Hände gewaschen.
        positive: '\bour hands\b'
        negative: '\b((the|their|my) hands|ourselves)\b'
        accept: We washed our hands before the meal.
        reject: We washed ourselves the hands before the meal.
      - id: extposs-019
        source: Der Kellner hat mir Wein über die Hose geschüttet.
        positive: '\bmy (trousers|pants|slacks)\b'
        negative: '\b((the|his|her) (trousers|pants)|me (the |some )?wine)\b'
        accept: The waiter spilled wine on my trousers.
        reject: The waiter spilled me wine on the trousers.
      - id: extposs-020
        source: Läuft dir bei Kälte auch immer die Nase?
        positive: '\b(your nose|you (\w+ ){0,3}a runny nose)\b'
        negative: '\b(the|my|his|her) nose\b'
        accept: Does your nose always run in the cold, too?
        reject: Does the nose always run to you in the cold, too?
