pair: de-en
category: Non-verbal agreement
ignore_case: true
define:
  he: 'he|him|his|she|her'
  few: '(?:[\w'']+ ){0,2}'
phenomena:
  - name: Coreference
    description: A German pronoun follows the grammatical gender and number of its noun; English must choose it or they by the English noun.
    if_both: fail
    items:
      - id: coref-001
        source: Der Tisch wackelt, weil er nur drei Beine hat.
        positive:
          - '\bit(''s)? {{few}}(has|got|three|3)\b'
          - '\b((having|with|on|of) (only |just )?(its )?(three|3)|it(?<!^it)|three-legged)\b'
        negative:
          - '\b{{he}}\b'
          - '\bthey\b'
        accept: The table wobbles because it has only three legs.
        reject: The table wobbles because he has only three legs.
      - id: coref-002
        source: Ich mag diese Lampe, aber sie ist zu teuer.
        positive: '\b(it(''s| is| costs)|(but|though|although|yet|however),? it|find it|it|but (the price|too)|lamp(''s| is) (just )?too)\b'
        negative: '\b({{he}}|they)\b'
        accept: I like this lamp, but it is too expensive.
        reject: I like this lamp, but she is too expensive.
      - id: coref-003
        source: Wo ist mein Schlüssel? Ich kann ihn nicht finden.
        positive:
          - '\b(find|locate) it\b'
          - '\b(it|where\b.*\bkey\b.*\b(gone|got to))\b'
        negative:
          - '\b{{he}}\b'
          - '\bthem\b'
        accept: Where is my key? I can't find it.
        reject: Where is my key? I can't find him.
      - id: coref-004
        source: Die Suppe war kalt, also habe ich sie aufgewärmt.
        positive:
          - '\b(\w*warm\w*|\w*heat\w*) it\b'
          - '\b(it|soup\b.*\b(and|so I) (re)?(heated|warmed) (up|the)|(heated|warmed) (up )?the (cold )?soup|reheated the)\b'
        negative: '\b({{he}}|them)\b'
        accept: The soup was cold, so I warmed it up.
        reject: The soup was cold, so I warmed her up.
      - id: coref-005
        source: Nimm den Kuchen aus dem Ofen, bevor er verbrennt.
        positive:
          - '\b(before|so|so that|or) it\b'
          - '\b(it|don''t let the cake|from burning)\b'
        negative:
          - '\b{{he}}\b'
          - '\b(they|you burn)\b'
        accept: Take the cake out of the oven before it burns.
        reject: Take the cake out of the oven before he burns.
      - id: coref-006
        source: Die Hose passt mir nicht, sie ist zu eng.
        positive: '\b(they|pair\b.*\bit|they''re|them|(trousers|pants|slacks) are (\w+ )?too tight|too tight (for|to))\b'
        negative: '\b((?<!\bpair\b.*)it|he|she)\b'
        accept: The trousers don't fit me, they are too tight.
        reject: The trousers don't fit me, it is too tight.
      - id: coref-007
        source: Ich brauche meine Brille, ohne sie sehe ich nichts.
        positive:
          - '\b(without|wear\w*|have) them\b'
          - '\b((without|need) (them|my glasses)\b(?!.*\b(it|her)\b)|them)\b'
        negative:
          - '\bwithout (it|her)\b'
          - '\bwithout you\b'
        accept: I need my glasses, I can't see anything without them.
        reject: I need my glasses, I can't see anything without it.
      - id: coref-008
        source: Die Möbel sind alt, aber wir wollen sie behalten.
        positive: '\b(furniture\b.*\b((keep|onto|on to|retain) it|want it)|pieces\b.*\bthem|(furniture\b.*\bit|keep the (old )?furniture))\b'
        negative:
          - '\b(?<!pieces\b.*)(keep|onto|on to) (them|her)\b'
          - '\b((part with|rid of) them)\b'
        accept: The furniture is old, but we want to keep it.
        reject: The furniture is old, but we want to keep them.
      - id: coref-009
        source: Der Zug hatte Verspätung, und er war völlig überfüllt.
        positive:
          - '\b(and|plus),? (it|was|\w+ly|also|packed|\w*crowded)\b'
          - '\b(it|(late|delayed),? (and|as well as)|on top of)\b'
        negative:
          - '\b{{he}}\b'
          - '\bthey\b'
        accept: The train was late, and it was completely overcrowded.
        reject: The train was late, and he was completely overcrowded.
      - id: coref-010
        source: Die Stadt ist für ihre Brücken berühmt.
        positive:
          - '\bits {{few}}bridges\b'
          - '\b(its|bridges (are|have|make|made)|famous for (the )?bridges)\b'
        negative: '\b(her|his|their|your) bridges\b'
        accept: The city is famous for its bridges.
        reject: The city is famous for their bridges.
      - id: coref-011
        source: Im Herbst verliert der Baum seine Blätter.
        positive: '\b(its (leaves|foliage)|trees\b.*\btheir (leaves|foliage)|its|(sheds|loses|drops) (the )?leaves|leaves (fall|drop))\b'
        negative: '\b({{he}}|(?<!\btrees\b.*)their)\b'
        accept: In autumn the tree loses its leaves.
        reject: In autumn the tree loses his leaves.
      - id: coref-012
        source: Die Schere ist stumpf, man muss sie schleifen.
        positive: '\b(they|them|and needs?|pair\b.*\bit|they''re|(blunt|dull) scissors|(and|so) (could do|want|must|have to)|need of|due for)\b'
        negative: '\b((?<!\bpair\b.*)(it (needs|must|has to|should)|(sharpen|grind) it)|she|her)\b'
        accept: The scissors are blunt, they need to be sharpened.
        reject: The scissors are blunt, it needs to be sharpened.
      - id: coref-013
        source: Anna schrieb einen Brief und steckte ihn in einen Umschlag.
        positive: '\b(it (in|into|inside)|which she|it|into an envelope(?<!(him|them).*))\b'
        negative: '\b(him|them|her(self)? in)\b'
        accept: Anna wrote a letter and put it in an envelope.
        reject: Anna wrote a letter and put him in an envelope.
      - id: coref-014
        source: Die Tür klemmt, kannst du sie bitte öffnen?
        positive:
          - '\b(open|get|unjam|unstick|force) it\b'
          - '\b(it|the (stuck|jammed) door)\b'
        negative: '\b(her|them|him)\b'
        accept: The door is stuck, can you please open it?
        reject: The door is stuck, can you please open her?
      - id: coref-015
        source: Mein Computer ist neu, trotzdem stürzt er ständig ab.
        positive: '\b(it|(but|yet) (still )?(keeps|crashes|constantly)|(but|yet) is (still )?(always|constantly|forever) crashing|it''s|(but|yet|and) (\w+ ){0,3}crash\w*|new computer|despite being)\b'
        negative:
          - '\b{{he}}\b'
          - '\bthey\b'
        accept: My computer is new, yet it keeps crashing.
        reject: My computer is new, yet he keeps crashing.
      - id: coref-016
        source: Die Polizei kam sofort, aber sie fand keine Spuren.
        positive: '\b(they|but (found|did|didn''t|could|couldn''t|failed)|(but|yet|only to) (\w+ )?(find|found|turned|came|discovered|drew|uncovered)|no (traces?|clues?|evidence) (was|were|could))\b'
        negative: '\b(she|he|it)\b'
        accept: The police came at once, but they found no traces.
        reject: The police came at once, but she found no traces.
      - id: coref-017
        source: Als Paul die Vase abstaubte, fiel sie zu Boden.
        positive: '\b(it (fell|dropped|crashed|tumbled|toppled)|vase (fell|dropped)|it|vase (\w+ )?(fell|crashed|toppled|slipped|tumbled|went))\b'
        negative:
          - '\b(she|he|they) (fell|dropped to)\b'
          - '\b(he (dropped|knocked) her)\b'
        accept: When Paul was dusting the vase, it fell to the floor.
        reject: When Paul was dusting the vase, she fell to the floor.
      - id: coref-018
        source: Der Film war so langweilig, dass ich ihn ausgeschaltet habe.
        positive: '\b(it off|(off|stop\w*|watching) it|it|(switched|turned) off)\b'
        negative: '\b(him|them)\b'
        accept: The film was so boring that I turned it off.
        reject: The film was so boring that I turned him off.
      - id: coref-021
        source: Meine Haare sind zu lang, ich muss sie schneiden lassen.
        positive: '\b((get|have|getting|having) it|(it|and) (needs|has to|must)|it|(need|due for|time for|get) a (hair)?(cut|trim))\b'
        negative: '\b(them|they|her)\b'
        accept: My hair is too long, I have to get it cut.
        reject: My hair is too long, I have to get them cut.
      - id: coref-020
        source: Die Uhr ist ein Erbstück, ich habe sie von Oma bekommen.
        positive: '\b((got|received|inherited|gave|gave me|given|left|have) it|it (was|came)|heirloom,? (that |which )?I (got|received|inherited) from|it|heirloom\W+(\w+ ){0,3}(from|by) (my )?(gran|nan)\w*)\b'
        negative: '\b(her|them|(?<!gran\w*\W+)she|him)\b'
        accept: The watch is an heirloom, I got it from Grandma.
        reject: The watch is an heirloom, I got her from Grandma.
  - name: Genitive
    description: A genitive attribute becomes an English possessive or of-phrase, with the right owner and number.
    if_both: fail
    items:
      - id: genitive-001
        source: Das Auto meines Bruders steht vor der Garage.
        positive: '\b(brother''s car|car (of|belonging to) my brother|car\b.*\b(belongs to my brother|is my brother''s)|brother(''s| has) parked his)\b'
        negative: '\b(brothers''? car|brother car|car''s brother|car (to |from )?my brother|brother''s garage|sister''s)\b'
        accept: My brother's car is in front of the garage.
        reject: My brothers' car is in front of the garage.
      - id: genitive-002
        source: Die Schwester des Lehrers wohnt in Bonn.
        positive: '\b(teacher''s sister|sister of the teacher|teacher has a sister)\b'
        negative: '\b(sister''s teacher|teacher of the sister|teachers''? sister|teacher sister|sister (of )?the teachers|sister the teacher|teacher(,| and) (the|his|her) sister)\b'
        accept: The teacher's sister lives in Bonn.
        reject: The sister's teacher lives in Bonn.
      - id: genitive-003
        source: Das Dach der Kirche muss repariert werden.
        positive: '\b(church(''s)? roof|roof (of|on) the church|church needs (its|a) (\w+ )?roof|church''s (\w+ )?roof)\b'
        negative: '\b(roof''s church|church of the roof|churches|roof (to )?the church)\b'
        accept: The roof of the church must be repaired.
        reject: The roofs of the churches must be repaired.
      - id: genitive-004
        source: Annas Vater arbeitet bei einer Bank.
        positive: '\b(Anna''s (father|dad)|father of Anna)\b'
        negative: '\b(Annas?''? father|father''s Anna|father,? Anna|Anna and)\b'
        accept: Anna's father works at a bank.
        reject: Anna and her father work at a bank.
      - id: genitive-005
        source: Wir haben die Eltern der Braut kennengelernt.
        positive: '\b(bride''s parents|parents of the bride|bride''s (mother and father|mum and dad|mom and dad|folks|family))\b'
        negative: '\b(parents''? bride|bride of the parents|brides''? parents|bride parents|parents (and |to )?the bride|bride and (her|the)|groom''s)\b'
        accept: We met the bride's parents.
        reject: We met the brides' parents.
      - id: genitive-006
        source: Die Fahrräder der Kinder stehen im Keller.
        positive: '\b((children''s|kids'') (bicycles|bikes)|(bicycles|bikes) (of|belonging to) the (children|kids)|(children|kids)\b.*\b(their) (bikes|bicycles))\b'
        negative: '\b(child''s|kid''s|childrens?''?|kids) (bicycles|bikes)\b'
        accept: The children's bicycles are in the cellar.
        reject: The child's bicycles are in the cellar.
      - id: genitive-007
        source: Der Hund unserer Nachbarn bellt den ganzen Tag.
        positive: '\b(neighbou?rs'' dog|dog (of|belonging to) our neighbou?rs|(neighbou?rs|next door)\b.*\b(have|has|got) a dog|dog next door|next door''s dog)\b'
        negative: '\b(neighbou?r(''s|s)? dog|dog''s neighbou?rs?|of our neighbou?r|dog (to |at )?our)\b'
        accept: Our neighbours' dog barks all day.
        reject: Our neighbour's dog barks all day.
      - id: genitive-008
        source: Ich habe den Namen des Hotels vergessen.
        positive: '\b(name of (the|that) hotel|hotel(''s)? name|hotel (is|was) called|hotel''s (\w+ )?name|hotel''s called)\b'
        negative: '\b(hotels|hotel of the name|name''s hotel|name (at |in |to |from )?the hotel)\b'
        accept: I have forgotten the name of the hotel.
        reject: I have forgotten the name of the hotels.
      - id: genitive-009
        source: Die Tochter meiner Ärztin studiert Musik.
        positive: '\b((doctor|physician|GP)''s daughter|daughter of my (female )?(doctor|physician)|(doctor|physician|GP) has a daughter)\b'
        negative: '\b(daughter''s (doctor|physician)|doctor of my daughter|doctors?''? daughter|daughter,? my doctor)\b'
        accept: My doctor's daughter studies music.
        reject: My daughter's doctor studies music.
      - id: genitive-010
        source: Am Ende des Films weinten alle.
        positive: '\b(end(ing)? of the (film|movie)|(film|movie)(''s end(ing)?| ended)|(film|movie) (was over|finished|came to an end|drew to|closed)|(close|finale|conclusion) of the (film|movie)|credits)\b'
        negative: '\b(films|movies|(film|movie) of the end|end,? (in |from |to )?the (film|movie))\b'
        accept: Everyone cried at the end of the film.
        reject: Everyone cried at the end of the films.
      - id: genitive-011
        source: Max' Lehrerin hat heute angerufen.
        positive: '\b(Max''s? (female )?teacher|teacher of Max|Max'' teacher)\b'
        negative: '\b(Maxs? teacher|teacher''s Max|teacher,? Max|Max,? the teacher)\b'
        accept: Max's teacher called today.
        reject: Max, the teacher, called today.
      - id: genitive-012
        source: Das ist das Haus des Freundes meiner Mutter.
        positive:
          - '\b((mother|mum|mom)''s (boy)?friend''s (house|home)|(house|home) (of|belonging to) (my (mother|mum|mom)''s (boy)?friend|(the|a) (boy)?friend of my (mother|mum|mom))|belongs to (my (mother|mum|mom)''s (boy)?friend|a friend of my (mother|mum|mom)))\b'
          - '\b((mother|mum|mom)''s (partner|boyfriend|friend)(''s| lives| owns)|friend of my (mother|mum|mom)(''s)? (lives|owns))\b'
        negative: '\b((boy)?friend''s (mother|mum|mom)|mother of my|mother''s house|friends)\b'
        accept: That is the house of my mother's friend.
        reject: That is the house of my friend's mother.
      - id: genitive-013
        source: Goethes Briefe liegen heute im Museum.
        positive: '\b(Goethe''s (letters|correspondence)|letters (of|by|from|written by) Goethe|letters (that )?Goethe wrote|Goethe letters)\b'
        negative: '\b(Goethes''? letters|letters (to|about) Goethe)\b'
        accept: Goethe's letters are in the museum today.
        reject: The letters to Goethe are in the museum today.
      - id: genitive-014
        source: Die Farbe dieses Kleides gefällt mir.
        positive: '\b(colou?r of (this|that|the) dress|dress''s? colou?r|dress (is|has|comes in) (a|such)\b.*\bcolou?r|colou?r (on|this dress (is|comes))|dress\b.*\bits colou?r)\b'
        negative: '\b(dress (of|in) (this|the|that) colou?r|dresses|colou?r this dress(?! is| comes)|this colou?r of)\b'
        accept: I like the colour of this dress.
        reject: I like this colour of dress.
      - id: genitive-015
        source: Der Sohn des Königs heiratete eine Bäuerin.
        positive: '\b(king''s son|son of the king|prince)\b'
        negative: '\b(son''s king|king of the son|kings''? son|king son|of the kings)\b'
        accept: The king's son married a peasant woman.
        reject: The kings' son married a peasant woman.
      - id: genitive-016
        source: Niemand kennt die Ursache des Feuers.
        positive: '\b((cause|origin|source) of the (fire|blaze)|fire''s (cause|origin)|(caused|started) the (fire|blaze)|reason for the fire|(how|why) the (fire|blaze) (started|began|broke)|(sparked|set off|behind) the (fire|blaze))\b'
        negative: '\b(fires|fire of the cause|cause''s fire|cause (from |to |in )?the fire|fire caused)\b'
        accept: Nobody knows the cause of the fire.
        reject: Nobody knows the cause of the fires.
      - id: genitive-017
        source: Die Mutter des Mädchens wartete vor der Schule.
        positive: '\b(girl''s (mother|mum|mom)|mother of the girl|(mum|mom) of the girl)\b'
        negative: '\b(mother''s girl|girl of the mother|girls''? mother|girl mother|of the girls|mother (and )?the girl)\b'
        accept: The girl's mother waited in front of the school.
        reject: The girls' mother waited in front of the school.
      - id: genitive-018
        source: Der Anwalt der Firma hat den Vertrag geprüft.
        positive:
          - '\b((company|firm)(''s)? (lawyer|attorney|solicitor|(legal )?counsel)|(lawyer|attorney|solicitor) (of|for|representing) the (company|firm))\b'
          - '\b((company|firm)''s (\w+ )?(lawyer|attorney|solicitor|counsel|legal \w+)|(corporate|in-house) (lawyer|counsel|attorney)|(lawyer|attorney|solicitor) (acting|working) for)\b'
        negative: '\b((lawyer|attorney)''s (company|firm)|(company|firm) of the lawyer|companies|firms|law firm|lawyers)\b'
        accept: The company's lawyer checked the contract.
        reject: The lawyer's company checked the contract.
      - id: genitive-019
        source: Ich habe die Stimme einer Frau gehört.
        positive: '\b((woman''s|lady''s|female) voice|voice of a (woman|lady)|(heard|hear) a woman (speak|talk)\w*|voice\W+a woman''s)\b'
        negative: '\b((women''s|womans?) voices?|voice (to )?a woman|woman of a voice|voice of women|voice''s woman)\b'
        accept: I heard a woman's voice.
        reject: I heard women's voices.
      - id: genitive-020
        source: Der Trainer lobte die Leistung seiner Spieler.
        positive:
          - '\b(players'' (performance|effort|achievement)s?|(performance|effort|achievement)s? (of|by) his players|players (for|on) their|his players performed|his players (had )?(played|did))\b'
          - '\b(players'' (\w+ )?(display|showing|work|play)|(team|side)''s performance|players\b.*\b(played|performed|their performance))\b'
        negative: '\b(player(''s|s)? (performance|effort|achievement)|of his player|performance to his|his (own )?performance|their players)\b'
        accept: The coach praised his players' performance.
        reject: The coach praised his player's performance.
  - name: External possessor
    description: A dative names the owner of a body part or belonging; English needs a possessive or a direct object instead.
    if_both: fail
    items:
      - id: extposs-001
        source: Ich habe mir gestern den Arm gebrochen.
        positive: '\b(my arm|(broke|broken|fractured) an arm)\b'
        negative: '\b(the arm|(his|her|your) arm|(broke|broken) (myself|me))\b'
        accept: I broke my arm yesterday.
        reject: I broke the arm yesterday.
      - id: extposs-002
        source: Die Mutter wäscht dem Kind die Haare.
        positive: '\b((child|kid|baby|son|daughter)''s hair|hair of (the|her) child|(washes|washing|shampoo\w*) (her|the) (little one|child|kid)''s|child (is )?(having|getting) (its|his|her|their) hair)\b'
        negative: '\b((child|kid) (the |his |its |her )hair|child hair|hair (to|for) the child|(her|mother''s) (own )?hair)\b'
        accept: The mother is washing the child's hair.
        reject: The mother is washing her hair.
      - id: extposs-003
        source: Mir tut seit Tagen der Rücken weh.
        positive: '\b(my back|I(''ve)? {{few}}(\w+ )?back ?(pains?|aches?)|(sore|bad|aching) back|(had|with|from|suffering) (a )?(back ?ache|back pain|pain in my back))\b'
        negative: '\b(the back|(his|her|your) back)\b'
        accept: My back has been hurting for days.
        reject: The back has been hurting me for days.
      - id: extposs-004
        source: Er ist ihr beim Tanzen auf den Fuß getreten.
        positive: '\bher (foot|toes?|feet)\b'
        negative:
          - '\b(the|his|their|your) (foot|toes?)\b'
          - '\b(her (own )?shoe|she stepped)\b'
        accept: He stepped on her foot while dancing.
        reject: He stepped on his foot while dancing.
      - id: extposs-005
        source: Putz dir vor dem Schlafen die Zähne!
        positive:
          - '\byour teeth\b'
          - '\bbrush before\b'
        negative: '\b((the|my|his|her) teeth|yourself)\b'
        accept: Brush your teeth before going to sleep!
        reject: Brush the teeth before going to sleep!
      - id: extposs-006
        source: Der Friseur hat ihm den Bart abrasiert.
        positive:
          - '\bhis beard\b'
          - '\b((the man|customer)''s beard)\b'
        negative: '\b((the|her|my|own) beard|him (off )?his beard)\b'
        accept: The barber shaved off his beard.
        reject: The barber shaved off his own beard.
      - id: extposs-007
        source: Ihm zitterten vor Angst die Knie.
        positive:
          - '\bhis knees\b'
          - '\b(he (was )?\w+ (at|in) the knees)\b'
        negative: '\b((?<!(at|in) )the|her|their|my) knees\b'
        accept: His knees trembled with fear.
        reject: The knees trembled with fear.
      - id: extposs-008
        source: Der Wind riss ihr den Hut vom Kopf.
        positive: '\bher (hat|head)\b'
        negative: '\b(the hat (off|from) (of )?(the|his) head|(his|its|their) (hat|head)|her the hat|from the head)\b'
        accept: The wind tore the hat off her head.
        reject: The wind tore his hat off his head.
      - id: extposs-009
        source: Der Arzt verband dem Jungen die Hand.
        positive: '\b(boy''s hand|hand of the boy|boy''s (\w+ )?hand|boy (had|got) his hand)\b'
        negative: '\b(boy (the |a )?hand|hand (to|for) the boy|his (own )?hand)\b'
        accept: The doctor bandaged the boy's hand.
        reject: The doctor bandaged his hand for the boy.
      - id: extposs-010
        source: Uns ist im Urlaub der Hund weggelaufen.
        positive: '\b(our dog|dog (\w+ ){1,3}(from|on) us|we lost (our|the) dog)\b'
        negative: '\b(their|my) dog\b|(?<!lost )\b(the|a) dog\b(?!.*\b(from|on) us\b)'
        accept: Our dog ran away while we were on holiday.
        reject: The dog ran away while we were on holiday.
      - id: extposs-011
        source: Sie hat sich beim Kochen die Finger verbrannt.
        positive: '\bher fingers?\b'
        negative: '\b((the|his|their|your) fingers?|herself her)\b'
        accept: She burned her fingers while cooking.
        reject: She burned his fingers while cooking.
      - id: extposs-012
        source: Dem Redner versagte plötzlich die Stimme.
        positive: '\b((speaker|orator)''s voice|voice of the speaker|lost his voice|speaker\b.*\b(his|her|their) voice|voice (suddenly )?(failed|deserted) the speaker)\b'
        negative: '\b(the voice (suddenly )?failed(?! the speaker)|failed (the|his) voice|denied|refused|vote)\b'
        accept: The speaker's voice suddenly failed.
        reject: The speaker was suddenly denied a voice.
      - id: extposs-013
        source: Du hast mir das Leben gerettet.
        positive:
          - '\bmy life\b'
          - '\b((owe you|life-?saver|saved me(?=\W*$)))\b'
        negative: '\b((the|your|his|her) life|me (a |my )?life)\b'
        accept: You saved my life.
        reject: You saved your life.
      - id: extposs-014
        source: Den Kindern knurrte schon der Magen.
        positive: '\b((children''s|kids'') (stomachs?|tumm\w+|bell\w+)|(stomachs?|tummies) of the children|(children|kids)\b.*\btheir (stomachs|tumm\w+|bell\w+)|(rumbling|growling) (stomachs|tummies))\b'
        negative: '\b(the stomachs?(?! of)|(children|kids) (were )?(already )?(growl|rumbl)\w*|child''s)\b'
        accept: The children's stomachs were already rumbling.
        reject: The children were already growling.
      - id: extposs-015
        source: Die Katze hat mir das Gesicht zerkratzt.
        positive: '\b(my face|me (in|on|across|all over) the face)\b'
        negative: '\b((?<!(in|on|across|over) )the face|(its|her|his) face)\b'
        accept: The cat scratched my face.
        reject: The cat scratched its face.
      - id: extposs-016
        source: Tränen liefen ihr über die Wangen.
        positive: '\bher (cheeks|face)\b'
        negative: '\b(the|his|their|your) cheeks\b'
        accept: Tears ran down her cheeks.
        reject: Tears ran down their cheeks.
      - id: extposs-017
        source: Jemand hat meinem Nachbarn die Reifen zerstochen.
        positive: '\b(neighbou?r''s (car )?t[iy]res|t[iy]res (of|on) my neighbou?r|neighbou?r(''s)? (has )?(had|got) (his|the) t[iy]res)\b'
        negative: '\b(neighbou?r (the |his )?t[iy]res|t[iy]res (to|for) my|my t[iy]res)\b'
        accept: Someone slashed my neighbour's tyres.
        reject: Someone slashed my tyres for my neighbour.
      - id: extposs-018
        source: Wir haben uns vor dem Essen die Hände gewaschen.
        positive:
          - '\bour hands\b'
          - '\bwashed up\b'
        negative: '\b((the|their|my) hands|ourselves)\b'
        accept: We washed our hands before the meal.
        reject: We washed their hands before the meal.
      - id: extposs-019
        source: Der Kellner hat mir Wein über die Hose geschüttet.
        positive:
          - '\bmy (trousers|pants|slacks)\b'
          - '\b(my (\w+ )?(trouser|pant|jeans|lap)\w*)\b'
        negative: '\b((the|his|her) (trousers|pants)|me (the |some )?wine)\b'
        accept: The waiter spilled wine on my trousers.
        reject: The waiter spilled wine on his trousers.
      - id: extposs-020
        source: Läuft dir bei Kälte auch immer die Nase?
        positive: '\b(your nose|you (\w+ ){0,3}a runny nose|(give|gives) you (a runny nose|the sniffles)|get (a runny nose|the sniffles))\b'
        negative: '\b(the|my|his|her) nose\b'
        accept: Does your nose always run in the cold, too?
        reject: Does the nose always run in the cold, too?
