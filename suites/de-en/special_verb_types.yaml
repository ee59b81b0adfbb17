pair: de-en
category: Special verb types
ignore_case: true
define:
  few: '(?:[\w'']+,? ){0,3}'
  refl: '(?:my|your|him|her|it|one)self|(?:our|your|them)selves'
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
  keeps_negation: '\b(not|no|never|cannot|nobody|none|nothing|nor|without|only|unless|hardly|un(?!der)\w{4,}|im\w{4,}|irr\w+|inevitab\w+|(fail|refus|den[iy]|dislik|distrust|mistrust|forb|prohibit|bann|barr|hate|lack|ignor)\w*|ruled out|out of the question|off|too|beyond|past|stuck|jammed|stranger|free|stay|remain|enough|perfect|f[a-z]+less|bound to|helped|under no|\w+n''t)\b'
phenomena:
  - name: Reflexive verb
    description: The German verb needs a reflexive pronoun that its English counterpart does not take.
    negative: '\b{{refl}}\b'
    if_both: fail
    items:
      - id: reflexive-001
        source: Wir müssen uns beeilen.
        positive:
          - '\b(hurry|rush|be quick|get a move on|move fast|make haste)\b(?! (us|ourselves))'
          - '\b((hurrying|get (going|moving|a shift|our skates)|step on it|move (quickly|it)|(quick|fast)|speed|no time|pace))\b'
        negative: '\b(ourselves|us|hurry (them|you))\b'
        accept: We have to hurry.
        reject: We have to hurry ourselves.
      - id: reflexive-002
        source: Ich erinnere mich gut an diesen Tag.
        positive:
          - '\b(remember|recall|recollect)\b(?! (me|myself))|\bmemor(y|ies) of\b'
          - '\b((remember\w*|recollection|(vivid|fresh|clear)\w* in my|stays with me))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(myself|remind\w*|remember me)\b'
        accept: I remember that day well.
        reject: I remind myself well of that day.
      - id: reflexive-003
        source: Er hat sich im Urlaub erkältet.
        positive:
          - '\b(caught|got|gotten|came down with|picked up|come down with) a (cold|chill)\b'
          - '\b((cold|chill)(?<!(himself|was|got|felt) cold))\b'
        positive_all: '{{adds_no_negation}}'
        accept: He caught a cold on holiday.
        reject: He caught himself a cold on holiday.
      - id: reflexive-004
        source: Die Kinder freuen sich auf die Ferien.
        positive:
          - '\blook\w* forward\b|\bexcited\b|\b(can''t|cannot) wait\b'
          - '\b((eager\w*|counting (down|the days)|anticipat\w*|hardly wait))\b'
        negative:
          - '\b{{refl}}\b'
          - '\benjoy\w*\b'
        accept: The children are looking forward to the holidays.
        reject: The children are enjoying themselves during the holidays.
      - id: reflexive-005
        source: Sie hat sich über den Lärm beschwert.
        positive:
          - '\bcomplain(ed|t)\b(?! herself)'
          - '\b((complain\w*|grumbled|objected|protested|moaned)(?! herself))\b'
        positive_all: '{{adds_no_negation}}'
        accept: She complained about the noise.
        reject: She complained herself about the noise.
      - id: reflexive-006
        source: Das Hotel befindet sich neben dem Bahnhof.
        positive:
          - '\b(is|located|situated|lies|stands|sits|found) (right )?(next|beside|by|adjacent)\b'
          - '\b((next (door )?to|beside|adjacent|adjoins|alongside|by) the (\w+ )?station)\b'
        positive_all: '{{adds_no_negation}}'
        accept: The hotel is next to the station.
        reject: The hotel finds itself next to the station.
      - id: reflexive-007
        source: Du irrst dich leider.
        positive:
          - '\b(wrong|mistaken|incorrect|a mistake)\b(?! yourself)'
          - '\bgot (it|that) wrong\b|\bin error\b'
          - '\b((not (right|correct|so|true|the case)|mistake|off the mark|incorrect))\b'
        accept: I am afraid you are mistaken.
        reject: I am afraid you are fooling yourself.
      - id: reflexive-008
        source: Der Zeuge weigerte sich, die Frage zu beantworten.
        positive:
          - '\b(refused|declined) to\b|\bwould(n''t| not) answer\b'
          - '\b((refus\w+|declin\w+|unwilling|wouldn''t))\b'
        negative:
          - '\b{{refl}}\b'
          - '\b(was (refused|denied))\b'
        accept: The witness refused to answer the question.
        reject: The witness refused himself to answer the question.
      - id: reflexive-009
        source: Wir haben uns im Wald verlaufen.
        positive:
          - '\b(got|gotten|became|were|are|we''re) (ourselves )?lost\b|\blost our way\b'
          - '\b((lost|astray))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(ourselves|each other)\b(?! lost)'
        accept: We got lost in the forest.
        reject: We lost ourselves in the forest.
      - id: reflexive-010
        source: Das Wetter hat sich plötzlich geändert.
        positive:
          - '\b(changed|turned|shifted|change in)\b(?! itself)'
          - '\b((chang\w+|turn|shift\w*|broke|switched|flipped))\b'
        positive_all: '{{adds_no_negation}}'
        accept: The weather suddenly changed.
        reject: The weather suddenly changed by itself.
      - id: reflexive-011
        source: Ich kann mich bei dem Krach nicht konzentrieren.
        positive:
          - '\b(concentrate|focus)\b(?! (me|myself))'
          - '\b((concentrat\w+|focus\w*|think straight|keep my mind|hear myself think))\b'
        positive_all: '{{keeps_negation}}'
        negative: '\b((?<!hear )myself|(concentrate|focus) me)\b'
        accept: I cannot concentrate with this noise.
        reject: I cannot concentrate myself with this noise.
      - id: reflexive-012
        source: Sie hat sich um eine Stelle in Bonn beworben.
        positive:
          - '\bappl(ied|ication) (for|to)\b'
          - '\b((appl\w+|put in for|went for|gone for))\b'
        positive_all: '{{adds_no_negation}}'
        accept: She applied for a job in Bonn.
        reject: She applied herself for a job in Bonn.
      - id: reflexive-013
        source: Schämst du dich denn gar nicht?
        positive:
          - '\b(ashamed|shame|embarrassed)\b(?! (yourself|you)\b)'
          - '\b((asham\w+|shame\w*))\b'
        positive_all: '{{keeps_negation}}'
        negative: '\b(sham(e|ing)|ashamed|embarrass(ing)?) (yourself|you)\b'
        accept: Aren't you ashamed at all?
        reject: Don't you shame yourself at all?
      - id: reflexive-014
        source: Der Unfall ereignete sich am frühen Morgen.
        positive:
          - '\b(happened|occurred|took place)\b(?! itself)'
          - '\b((was|came) (in the )?early|early[- ]morning|struck)\b'
        positive_all: '{{adds_no_negation}}'
        accept: The accident happened early in the morning.
        reject: The accident happened by itself early in the morning.
      - id: reflexive-015
        source: Nach der Operation erholte er sich schnell.
        positive:
          - '\b(recover\w*|recuperated|got better|bounced back|back on his feet)\b(?! himself)'
          - '\bgot well\b'
          - '\b((recover\w*|on the mend|mended|healed|rallied|up and about|convalesc\w+|regained|well again))\b'
        positive_all: '{{adds_no_negation}}'
        accept: He recovered quickly after the operation.
        reject: He recovered himself quickly after the operation.
      - id: reflexive-016
        source: Ich habe mich bei ihr für den Fehler entschuldigt.
        positive:
          - '\b(apologi[sz]ed|apology|apologies|sorry)\b(?! (me|myself))'
          - '\b(apologi[sz]\w+|forgive\w*|pardon)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(myself|(apologi[sz]ed|excused) me)\b'
        accept: I apologized to her for the mistake.
        reject: I apologized myself to her for the mistake.
      - id: reflexive-017
        source: Die Erde dreht sich um die Sonne.
        positive:
          - '\b(revolves|orbits|goes|moves|rotates|turns|circles|travels|spins|revolving|orbiting|spinning|rotating)\b(?! itself)'
          - '\b((orbit\w*|revolv\w+|circl\w+|(a)?round the sun))\b'
        positive_all: '{{adds_no_negation}}'
        accept: The earth revolves around the sun.
        reject: The earth turns itself around the sun.
      - id: reflexive-018
        source: Kannst du dir so ein Auto leisten?
        positive:
          - '\bafford (such|a|that|this|to)\b'
          - '\b((afford\w*|within your|the money|your budget|stretch to))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(yourself|treat you|afford you)\b'
        accept: Can you afford a car like that?
        reject: Can you afford yourself a car like that?
      - id: reflexive-019
        source: Wir unterhielten uns stundenlang über Politik.
        positive:
          - '\b(talked|chatted|discussed|spoke|conversed|talking|discussing|chatting|conversation)\b(?! (ourselves|us))'
          - '\b((talk\w*|chat\w*|discuss\w*|debat\w*|convers\w*))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(ourselves|entertained|(talked|chatted) us)\b'
        accept: We talked about politics for hours.
        reject: We entertained ourselves about politics for hours.
      - id: reflexive-020
        source: Ich frage mich, ob er die Wahrheit sagt.
        positive:
          - '\b(wonder|wondering|ask myself|asking myself)\b(?! (me|myself))'
          - '\b((question|not sure|curious|doubts?|can''t tell|wonder\w*)(?! (me|myself)))\b'
        negative: '\bwonder (me|myself)\b|\bask me\b|\bI ask (if|whether)\b'
        accept: I wonder whether he is telling the truth.
        reject: I wonder myself whether he is telling the truth.
  - name: Impersonal verb
    description: The German verb has a dummy es or no subject, and English needs a personal subject or another construction.
    items:
      - id: impersonal-001
        source: Mir ist kalt.
        if_both: fail
        positive:
          - '\bI(''m| am| feel|''m feeling| am feeling) (\w+ )?(cold|chilly|freezing)\b'
          - '\b(I(''m| am| feel|''ve got)\b.*\b(cold|chill\w*|freezing|frozen))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(me is|to me|for me|it is cold|it''s cold|I have (a )?cold|I(''ve| have) got a cold)\b'
        accept: I am cold.
        reject: It is cold.
      - id: impersonal-002
        source: Es gibt in unserem Dorf keinen Arzt.
        positive:
          - '\bthere(''s| is| are| isn''t| aren''t)\b|\bvillage (has no|doesn''t have|does not have|lacks)\b|\bwe (have no|don''t have|do not have)\b'
          - '\b(no doctor(?<!it (gives|is|has).*)|without a doctor|(n''t|not) (have|got) a doctor)\b'
        negative: '\bit (gives|is|has|does)\b'
        accept: There is no doctor in our village.
        reject: It has no doctor in our village.
      - id: impersonal-003
        source: Wie geht es deiner Mutter?
        positive:
          - '\bhow(''s| is| has) your (mother|mum|mom)\b(?! (go|walk)ing)|\bhow( are things|''s it| is it)( going)? (with|for)\b'
          - '\b(how(''s| is| has) your (mother|mum|mom) (doing|been|getting|keeping)|is your (mother|mum|mom) (well|ok|okay|doing|keeping))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(goes|go|walk\w*|going)\b(?! (with|for))'
          - '\b(where|what is your mother like)\b'
        accept: How is your mother?
        reject: How is your mother going?
      - id: impersonal-004
        source: Es gelang ihr, die Tür zu öffnen.
        positive:
          - '\bshe (has )?(managed|succeeded|was able|successfully|got)\b'
          - '\b(she (\w+ )?(managed|succeeded|contrived|got|did)|she (could|was able))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bit (succeeded|managed|was successful)\b'
          - '\b(for her|he managed|they managed|you managed)\b'
        accept: She managed to open the door.
        reject: It was possible to open the door for her.
      - id: impersonal-005
        source: In diesem Buch geht es um einen jungen Koch.
        positive:
          - '(?<!in )\b(this|the) book (is (all )?about|deals with|tells|concerns|follows|revolves|cent(er|re)s)\b'
          - '\b((book|story)(''s| is| tells| focuses| features| centres| centers)\b.*\b(cook|chef)(?<!it(''s| is) about.*)|(cook|chef) is (the|at the) (subject|hero|focus|centre|center|heart))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bit (goes|walks)\b|\bbook goes\b|\bbook,? it(''s| is) about\b'
        accept: This book is about a young cook.
        reject: In this book, it is about a young cook.
      - id: impersonal-006
        source: Es fehlt uns an Geld.
        positive:
          - '\bwe(''re| are)? (lack\w*|short|low|(don''t|do not) have|have (no|too little)|need|missing)\b|\bmoney is (tight|short)\b'
          - '\bwe(''re| are) (strapped|hard up|running (low|short|out))\b'
          - '\b(we\b.*\b(enough|lack\w*|short|funds|cash)(?<!it (lacks|is).*)|money is what|(shortage|lack) of (money|funds|cash))\b'
        negative:
          - '\bit (lacks|is missing|misses|is lacking)\b|\bmiss(es)? us\b'
          - '\b(we miss|missing us)\b'
        accept: We are short of money.
        reject: It is lacking money for us.
      - id: impersonal-007
        source: Mir graut vor der Prüfung.
        positive:
          - '\bI(''m| am)? (\w+ly )?(dread\w*|terrified|scared|afraid|horrified|frightened|fear)\b|\b(terrifies|scares|fills|horrifies) me\b'
          - '\b((dread\w*|terrif\w+|shudder\w*|horror|nightmares?|creeps|scared)(?<!(it|me|exam) dreads?))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(gr[ae]y\w*|dawns?|me dreads?|it dreads|exam dreads)\b'
        accept: I am dreading the exam.
        reject: It dawns on me before the exam.
      - id: impersonal-008
        source: Es hat an der Tür geklingelt.
        positive:
          - '\b(door ?)?bell (just |has )?(rang|rung|went|is ringing)\b|\b(someone|somebody)(''s| has| just| is)? (rang|rung|ringing|at the door)\b|\bthere was a ring\b'
          - '\b((door ?)?bell|(someone|somebody)\b.*\bdoor|a ring at)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bit (has )?(rang|rung|ringed)\b|\bdoor rang\b'
          - '\b((he|she) rang)\b'
        accept: The doorbell rang.
        reject: It rang at the door.
      - id: impersonal-009
        source: Bei dem Fund handelt es sich um eine römische Münze.
        positive:
          - '(?<!(at|with|in) )\bthe (find|discovery|object|item|artefact|artifact|finding)( \w+){0,2} (is|was|turned out)\b(?! about)|\bwhat was found\b'
          - '\b((find|discovery|found|unearthed)\b.*\b(is|was|be|proved) (a|an) (ancient )?Roman|it(''s| is) a Roman coin)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(acts?|trades?|deals?|handles?|itself|is about)\b'
        accept: The find is a Roman coin.
        reject: The find is about a Roman coin.
      - id: impersonal-010
        source: Hier zieht es, mach bitte das Fenster zu.
        positive:
          - '\b(draught|draft)y?\b'
          - '\b((drafty|draughty|drafts|draughts|breez\w+|cold air|air (is )?coming))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(pull\w*|draws?|drawing|moves?|moving|drags?)\b'
        accept: There is a draught here, please close the window.
        reject: It is pulling here, please close the window.
      - id: impersonal-011
        source: Es tut mir leid, dass ich zu spät bin.
        positive:
          - '\b(sorry|apologi[sz]e|apologies|I regret)\b(?<!it(''s| is) sorry)'
          - '\b((forgive|excuse|pardon))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bit (does|hurts|is sorry|makes)\b|\b(suffering|sorrow)\b'
        accept: I am sorry that I am late.
        reject: It hurts me that I am late.
      - id: impersonal-012
        source: Ihm wurde auf dem Schiff schlecht.
        positive:
          - '\bhe (got|felt|became|was|started|began|grew) {{few}}(\w*sick|ill|nauseous|nauseated|queasy|unwell)\b'
          - '\b((he\b.*\b(seasick\w*|sick|nause\w+|queasy|ill|green)|made him|his stomach))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(bad|badly|to him|him became)\b'
        accept: He felt sick on the ship.
        reject: He turned bad on the ship.
      - id: impersonal-013
        source: Es kommt auf das Wetter an.
        positive: '\b(depends|depend|down to|hinges|matters|(depending|dependent|rests|rides|up to the weather|weather (will )?(decide|permitting|determine)\w*|subject to))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(arrives?|arriving|comes (on|to|at|up)|coming)\b'
        accept: It depends on the weather.
        reject: It is coming with the weather.
      - id: impersonal-014
        source: Im Keller riecht es nach Gas.
        if_both: fail
        positive:
          - '\b(smells?|smelling|odou?r) (of |like )?gas\b|\bgas (smell|odou?r)\b'
          - '\b((smell\w*|whiff|reek\w*|stink\w*)\b.*\bgas(?<!(after|for|to) gas))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(after|for|to) gas\b|\b(he|she) smells\b'
        accept: There is a smell of gas in the cellar.
        reject: He smells of gas in the cellar.
      - id: impersonal-015
        source: Wie gefällt es dir in München?
        positive: '\b(do you (like|find|enjoy)|are you (liking|enjoying|finding)|do you think of|how(''s| is) (life in )?Munich|(?<!what did you )(like|liking|enjoy\w*|finding)\b.*\bMunich(?<!it like.*)|make of|Munich (suit|treat|agree)\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bit (likes?|pleases?|falls?)\b|\bMunich like you\b'
        accept: How do you like it in Munich?
        reject: How does Munich like you?
      - id: impersonal-016
        source: Nach dem Spiel kam es zu Krawallen.
        positive:
          - '\bthere (were|was)\b|\b(broke out|erupted|occurred|ensued|took place|followed|flared)\b'
          - '\b(ended in|led to) riot\w*'
          - '\b((riot\w*|violence|trouble|clashes|unrest|disturbances)(?<!(it|they) came to.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bit (came|comes)\b|\bcame to\b'
        accept: After the match there were riots.
        reject: After the match it came to riots.
      - id: impersonal-017
        source: Mich friert an den Füßen.
        positive:
          - '\bmy feet(''re| are| feel)\b|\bI(''ve| have)( got)? (cold|freezing) feet\b'
          - '\b((my feet|my toes|cold feet)(?<!(on|at) my feet))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(me freezes|freezes me|it freezes|(on|at) (the|my) feet|it(''s| is) freezing my)\b'
        accept: My feet are cold.
        reject: It is freezing on my feet.
      - id: impersonal-018
        source: Es brennt in der Küche, ruf die Feuerwehr!
        positive: '\b(a fire|on fire|fire in|kitchen is burning|something(''s| is) burning|(kitchen(''s| is) (ablaze|in flames|alight)|caught fire|fire(''s| has)? (broken|broke|started)|^fire))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bit (burns|is burning)\b|\bit''s burning\b'
        accept: There is a fire in the kitchen, call the fire brigade!
        reject: It burns in the kitchen, call the fire brigade!
      - id: impersonal-019
        source: In dem alten Schloss spukt es.
        positive:
          - '\b(castle|palace|mansion)(''s| is) haunted\b|\b(there are|has) ghosts\b|\bghosts? haunts?\b'
          - '\b((haunted|ghosts?|spirits))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bit (spooks|haunts|spits)\b|\b(castle|palace) (spooks|haunts)\b'
          - '\b(spooky|spooks|creepy)\b'
        accept: The old castle is haunted.
        reject: The old castle is spooky.
      - id: impersonal-020
        source: Mir ist schwindlig.
        positive:
          - '\bI(''m| am| feel|''m feeling| am feeling) (a bit |a little )?(dizzy|giddy|light-?headed|faint|woozy)\b|\bhead is spinning\b'
          - '\b(I\b.*\b(dizzy|giddy|light-?headed|vertigo|woozy|dizziness)|(head|room|everything)(''s| is) (spinning|swimming))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(me is|to me|for me|it is dizzy|it''s dizzy|dizzying|cheat\w*|lying|swindl\w*)\b'
        accept: I feel dizzy.
        reject: It is dizzying.
