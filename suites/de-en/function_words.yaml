pair: de-en
category: Function words
ignore_case: true
define:
  few: '(?:[\w'']+,? ){0,3}'
  aux: 'do|does|did|is|are|was|were|has|have|had|will|would|can'
  auxnot: '(?:do|does|did|is|are|was|were|has|have|had|wo|would|ca)n''t|(?:do|does|did|is|are|was|were|has|have|had|will|would) not|cannot'
  end: '(?=\W*$)'
  right: 'right|correct|eh|huh|yes|yeah|no|true|surely|I (?:take it|assume|suppose|presume|think)|is(?:n''t)? that (?:not )?(?:so|right|true|correct|the case)|am I (?:not )?(?:right|correct)|don''t you (?:think|agree|reckon|find)|wouldn''t you (?:say|agree)|am I (?:wrong|mistaken)'
  literal: 'or|or not|or what|not true|true not|not|gell|ne'
  only: 'only|just|merely|solely|exclusively'
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
phenomena:
  - name: Focus particle
    description: A particle such as nur, sogar, erst or auch singles out one part of the sentence and keeps its meaning and scope.
    items:
      - id: focus-001
        source: Nur Anna hat den Brief gelesen.
        positive:
          - '\b{{only}} (by )?Anna\b|\bAnna (alone|(was|is) the only)\b|\b(no one|nobody) (but|except) Anna\b'
          - '\b(Anna,? and (Anna alone|no one else)|only (one|person) {{few}}{{few}}(was|is) Anna|but Anna|apart from Anna|except (for )?Anna)\b'
        negative:
          - '\bAnna (has )?(only|just) read\b|\b(only|just) the letter\b|\beven Anna\b|^Anna (has )?read the letter\W*$'
          - '\b((only|just) (one|this) letter|Anna (also|even|too))\b'
        accept: Only Anna read the letter.
        reject: Anna only read the letter.
      - id: focus-002
        source: Sogar der Lehrer musste lachen.
        positive:
          - '\beven the teacher\b'
          - '\bteacher himself (had to|couldn''t|could not)\b'
          - '\b(teacher,? (too|of all people))\b'
        negative:
          - '\bteacher even\b|\beven laugh\b|\b(only|also) the teacher\b|^The teacher had to laugh\W*$'
          - '\b(even had to|teacher (also|only|just))\b'
        accept: Even the teacher had to laugh.
        reject: Only the teacher had to laugh.
      - id: focus-003
        source: Der Zug kommt erst um neun Uhr.
        positive:
          - '\b(until|till|before) (nine|9)\b|\bonly\b.*\b(at|by) (nine|9)\b'
          - '\b(earliest|no earlier than|not (due|expected) {{few}}(until|till|before)|nine (o''clock )?before)\b'
        negative:
          - '\b(first|already|initially|as early as|at (nine|9)( o''clock)? (sharp|at the latest)|by (nine|9)(?<!only.*))\b'
          - '^(?!.*\b(only|not|\w+n''t|until|till|before|earliest|earlier)\b).*\b(nine|9)\b'
        accept: The train does not come until nine o'clock.
        reject: The train is already coming at nine o'clock.
      - id: focus-004
        source: Selbst ein Kind versteht diese Regel.
        positive:
          - '\beven (a )?child\w*'
          - '\b(child could|child''s play|even (for )?(a )?(kid|small child|young child)s?)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(itself|himself|herself|self|only|even this|understands? even|no child)\b'
        accept: Even a child understands this rule.
        reject: Only a child understands this rule.
      - id: focus-005
        source: Meine Tochter ist erst drei Jahre alt.
        positive:
          - '\b(only|just) (turned )?(three|3)\b'
          - '\b((still )?(only|just|barely|merely) (a )?(three|3)|no more than three|all of three)\b'
        negative:
          - '\b(first|already|at least)\b|\bis (three|3)\b'
          - '\b(almost|nearly|not yet)\b'
        accept: My daughter is only three years old.
        reject: My daughter is already three years old.
      - id: focus-006
        source: Nicht einmal seine Mutter glaubt ihm.
        positive:
          - '\bnot even his (own )?(mother|mum|mom)\b|\beven his (own )?(mother|mum|mom) (doesn''t|does not|won''t)\b'
          - '\b(even his (own )?(mother|mum|mom) (refuses|has stopped|can''t|cannot|disbelieves)|his own (mother|mum|mom) (doesn''t|does not|won''t) believe|not even by)\b'
        negative:
          - '\bonce\b|\bnot only\b|\b(doesn''t|does not) even believe\b'
          - '\b(only his|even his mother believes(?<!not even.*))\b'
        accept: Not even his mother believes him.
        reject: Not once does his mother believe him.
      - id: focus-007
        source: Ausgerechnet heute ist der Aufzug kaputt.
        positive:
          - '\bof all (the )?(days|times)\b|\b(had|has|have) to (be|break|pick)\b|\bwould (be|break)\b'
          - '\b(of all|just my luck|typical|trust the|wouldn''t you know|(picked|chose|chosen) today|sod''s law|naturally|of course)\b'
        negative:
          - '\b(calculated|computed|even today|only today)\b|^(Today,? the \w+ is broken|The \w+ is broken today)\W*$'
          - '\b(especially today|just today|again|still)\b'
        accept: Today of all days the lift is out of order.
        reject: Even today the lift is out of order.
      - id: focus-008
        source: Auch Paul hat die Prüfung bestanden.
        positive:
          - '\bPaul,? (too|also|as well|has also|likewise)\b|\b(exam|examination|test),? (too|as well)\b'
          - '\b(Paul{{few}}passed{{few}}{{few}} too|(so|as) did Paul|Paul (is|was) (another|among|one of|also)|Paul''s (also|passed\b.*\b(too|as well))|passed,? (too|as well))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(even|only) Paul\b|^Paul (has )?passed the \w+\W*$'
          - '\beven passed\b'
        accept: Paul, too, passed the exam.
        reject: Only Paul passed the exam.
      - id: focus-009
        source: Allein der Gedanke daran macht mich nervös.
        positive:
          - '\b(just|merely|simply|even) (the thought|thinking|the idea)\b|\b(mere|very) (thought|idea)\b|\b(thought|idea)( of it)? alone\b'
          - '\b((only|just) (have|need) to think|thought\b.*\b(is )?enough|thinking {{few}}alone|all it takes|the thought itself)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(lonely|being alone|only the thought)\b|^Alone\b'
          - '\b(only thinking|alone with|when I(''m| am) alone)\b'
        accept: The mere thought of it makes me nervous.
        reject: The thought of being alone makes me nervous.
      - id: focus-010
        source: Wir haben lediglich zwei Karten bekommen.
        if_both: fail
        positive:
          - '\b{{only}} {{few}}(two|2)\b|\b(no more than|a mere) (two|2)\b'
          - '\ball we (got|received)\b'
          - '\b((just|only|all of) (a pair|a couple)|two tickets (was|were|is) all|(n''t|not) get more than)\b'
        negative:
          - '\b(even|at least|also|single|unmarried)\b|^We (got|received) two \w+\W*$'
          - '\b(finally|already|exactly|only we)\b'
        accept: We only got two tickets.
        reject: We even got two tickets.
      - id: focus-011
        source: Gerade im Winter braucht die Haut viel Pflege.
        positive:
          - '\b(especially|particularly|in particular|precisely|above all|of all (seasons|times)|more than ever|never more|most of all|winter,? (more than|is when)|that(''s| is) when|notably|specifically)\b'
          - '\bwinter is (exactly |just )?(the time )?when\b'
        negative: '\b(straight|currently|right now|just in|only in|even in|except|also in)\b'
        accept: Especially in winter, the skin needs a lot of care.
        reject: Only in winter does the skin need a lot of care.
      - id: focus-012
        source: Schon ein kleiner Fehler kann teuer werden.
        positive:
          - '\b(even|just|only takes) (a|one|the) (single )?(small|minor|little|tiny|slight)\w*|\ball it takes\b'
          - '\b(even (the )?(small|slight|tini|minor)\w*|(as little as|no more than) (a|one)|(takes|needs) (only|just|but)|is enough|(one|single) (small|little|tiny))\b'
        negative:
          - '\balready\b|^A small (mistake|error) can\b'
          - '\b(only a (small|minor)(?<!takes.*)|no small)\b'
        accept: Even a small mistake can be expensive.
        reject: Already a small mistake can be expensive.
      - id: focus-013
        source: Er isst nur sonntags Fleisch.
        if_both: fail
        positive:
          - '\bonly (on )?Sundays?\b|\bonly (eats|has) meat on\b|\bSundays only\b|\bjust on Sundays\b'
          - '\bSundays? (is|are) the only\b|(n''t|\bnot|\bnever|\bno)\b.*\bexcept (on )?Sundays?\b'
          - '\b(only (ever )?{{few}}{{few}}on (a )?Sundays?(?<!only meat.*)|Sundays? alone|(reserves|saves|keeps|limits) meat|unless it''s)\b'
        positive_all: '{{adds_no_negation}}|\bexcept\b'
        negative:
          - '\bonly (meat|he)\b|\bnothing but\b|\beven\b|^He eats meat on Sundays\W*$'
          - '\b((also|never) eats|meat, on)\b'
        accept: He eats meat only on Sundays.
        reject: On Sundays he eats only meat.
      - id: focus-014
        source: Die Reparatur kostet mindestens hundert Euro.
        positive:
          - '\b(at least|minimum|no less than|at the (very )?least)\b|\bor more\b'
          - '\b(or (above|over|upwards)|upwards? of|(won''t|not) (be|cost) (any )?(less|under)|no change|if not more|plus|start\w* at)\b'
        negative:
          - '\b(at most|only|up to|at last|less than a)\b(?<!no less than a)'
          - '\b((about|around|exactly|almost|nearly|no more than) (a|one|100))\b'
        accept: The repair costs at least a hundred euros.
        reject: The repair costs at most a hundred euros.
      - id: focus-015
        source: Im Aufzug dürfen höchstens sechs Personen fahren.
        positive: '\b(at (the )?most|maximum|(no|not) more than|up to|max|limit\w*|only (six|6)|at the very most|or fewer|tops|capacity|(n''t|not) (carry|take|hold) more|exceed)\b'
        negative: '\b(at least|highest|minimum|highly|exactly|(?<!(no|not) )more than (six|6)(?<!n(o|'')t.*))\b'
        accept: At most six people may ride in the lift.
        reject: At least six people may ride in the lift.
      - id: focus-016
        source: Du könntest dich wenigstens entschuldigen.
        positive:
          - '\bat (the very )?least\b|\bthe least you\b'
          - '\b(least you|wouldn''t (hurt|kill)|if nothing else)\b'
        negative: '\b(at most|less|few|fewest|only|at last|even|finally|also|just)\b'
        accept: You could at least apologize.
        reject: You could only apologize.
      - id: focus-017
        source: Sie hat erst gestern davon erfahren.
        if_both: fail
        positive:
          - '\b(only|just)\b.*\byesterday\b|\b(until|till) yesterday\b'
          - '\b(yesterday (was the first|before she))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(at first|already)\b|\byesterday first\b|^She (found out|learned|heard) about it yesterday\W*$'
          - '\b(as early as|only she|even)\b'
        accept: She only found out about it yesterday.
        reject: She already found out about it yesterday.
      - id: focus-018
        source: Vor allem die Kinder freuten sich über den Schnee.
        positive: '\b(especially|particularly|in particular|mainly|(most|happiest) (delighted|excited|thrilled|pleased|about|of)|(above|most of) all|chiefly|primarily|mostly|notably|no one was|nobody was|more than (any|every)\w+)\b'
        negative: '\b(before (all|every\w+)|in front of|only|even|all the children|also|at first)\b'
        accept: The children in particular were happy about the snow.
        reject: Only the children were happy about the snow.
      - id: focus-019
        source: Ich wollte bloß ein Glas Wasser.
        positive:
          - '\b{{only}} (wanted |a glass)|\ball I wanted\b'
          - '\b((only|just|merely|simply) (after|asking|asked|came|want)|all I (was|asked)|nothing (more|but)|that''s all|was all)\b'
        negative:
          - '\b(bare|naked|even|also|only I)\b|^I wanted a glass of water\W*$'
          - '\b(really|absolutely|only one glass)\b'
        accept: I just wanted a glass of water.
        reject: I also wanted a glass of water.
      - id: focus-020
        source: Er hat nicht nur gekocht, sondern auch abgewaschen.
        positive:
          - '\b(not|didn''t) (only|just)\b.*\b(also|too|as well|but)\b'
          - '\b(as well as cooking|besides cooking|on top of|in addition to|both cooked|cooking and the|cooked,? and\b.*\b(too|as well))\b'
        negative:
          - '\bonly (didn''t|did not)\b|\bnot even\b|\binstead\b|\b(didn''t|did not) cook\b'
          - '\b(only cooked(?<!not only cooked)|neither)\b'
        accept: He not only cooked but also washed up.
        reject: He didn't cook but washed up instead.
  - name: Modal particle
    description: A particle such as doch, mal, wohl or denn colours the sentence and does not have its literal meaning.
    items:
      - id: modalparticle-001
        source: Wo wohnst du denn?
        if_both: fail
        positive:
          - '(?<!(because|for) )\bwhere (exactly |is it )?(do you live|are you living|you live)\b(?!.*\b(because|for)\b)'
          - '\b(where(abouts)? (do|d''you|is it|are you|exactly|is home|''s home)(?!.*\b(because|for)\b)|whereabouts)\b'
        negative: '\b(because|for|than|else|instead|after all)\b'
        accept: So where do you live?
        reject: Where else do you live?
      - id: modalparticle-002
        source: Er ist wohl schon nach Hause gegangen.
        positive: '\b(probably|presumably|must|guess|suppose|likely|seems?|apparently|think|expect|assume|imagine|looks like|may well|reckon|bet|daresay|dare say|doubtless|no doubt|chances|(he''ll|will) have|presume|evidently|suspect|appears|I''d say|must''ve)\b'
        negative:
          - '\b(is well|safely|happily|comfortably|certainly|definitely)\b|^He(''s| has)? (already )?(gone|went) home( already)?\W*$'
          - '\b(surely not|indeed|obviously|fortunately|luckily)\b'
        accept: He has probably gone home already.
        reject: He has definitely gone home already.
      - id: modalparticle-003
        source: Komm bloß nicht zu spät!
        positive:
          - '\b(don''t you dare|whatever you do|make sure|be sure|better not|just don''t|just do not|mind you|don''t even think|under any|on no account|under no)\b'
          - '\b((don''t|not) (you )?(dare|be late)|mustn''t|must not|for (goodness|heaven''s|God''s)|you''d better|just be on time|see (that )?you)\b'
        negative: '\b(only|merely|barely|bare|naked)\b|\b(don''t|not) just\b'
        accept: Whatever you do, don't be late!
        reject: Don't only come late!
      - id: modalparticle-004
        source: Du kannst ruhig hier bleiben.
        positive:
          - '\b(feel free|welcome to|by all means|(fine|okay|OK|all right|alright) (for you |if you|to)|go ahead|no problem|if you (like|want))\b|\b(can|may) (certainly |happily |just )?stay here{{end}}'
          - '\b(free to|perfectly|no reason|don''t mind|do stay|of course|sure|more than welcome|absolutely|(fine|okay|OK)|no need to (go|leave)|nothing to stop|by all)\b'
        negative: '\b(quiet|quietly|calm|calmly|peacefully|silently|in peace|still)\b'
        accept: You are welcome to stay here.
        reject: You can stay here quietly.
      - id: modalparticle-005
        source: Das ist ja eine Überraschung!
        positive:
          - '^(?!.*\byes\b).*\b(what|quite|such|is|that''s)( \w+)? (a |the )?(\w+ )?surprise\b'
          - '\b((well|now|oh),? (this|that|there)(''s| is)|surprise,? (indeed|surprise)|(there|here)''s a|unexpected|how surprising|turn-up)\b'
        negative: '\byes\b'
        accept: What a surprise!
        reject: Yes, that is a surprise!
      - id: modalparticle-006
        source: Gib mir mal das Salz.
        positive:
          - '\b(pass|give|hand)( me)?( over)? the salt\b(?!.*\b(once|times?|sometimes?)\b)'
          - '\b((pass|give|hand|chuck|toss|have|get|grab|passing|handing)\b.*\bsalt(?!.*\b(once|times?|sometimes?|again)\b))\b'
        negative: '\b(once|times?|sometimes?|again|someday|some day)\b'
        accept: Pass me the salt, would you?
        reject: Give me the salt once.
      - id: modalparticle-007
        source: Hast du etwa meinen Kuchen gegessen?
        positive:
          - '\b(didn''t|haven''t) (\w+ )?eat\w* my\b|\bdon''t tell me\b|\b(did|have) you (really |actually |seriously |just |by any chance |go and |gone and )?eat\w* my\b'
          - '\b((you|wasn''t you)\b.*\b(ate|eat\w*|scoffed|polished|finished)\b.*\b(cake|did you|have you)(?=.*\?)(?!.*\b(approx|about|roughly|around|for example|some of))(?<!(approx|about|roughly|around|example|some of).*)|surely|better not)\b'
        negative: '\b(approximately|about|roughly|around|for example|some of|for instance|a (bit|little) of|nearly|almost)\b'
        accept: Don't tell me you ate my cake!
        reject: Did you eat some of my cake?
      - id: modalparticle-008
        source: Das Leben ist halt nicht immer fair.
        positive:
          - '\b(just|simply|after all|that''s (life|how|the way)|face it|you know|well|oh well|there you (go|are)|that''s (just )?(it|the thing)|such is|so it goes|what it is|I''m afraid|fact of)\b'
          - '\bwhat can you do\b|\bthe (fact|truth) is\b'
        negative: '\b(stop\w*|halt\w*|hold\w*)\b'
        accept: Life just isn't always fair.
        reject: Life stops being fair.
      - id: modalparticle-009
        source: Setz dich doch zu uns!
        if_both: fail
        positive:
          - '^(?!but\b|yet\b|however\b).*\b(sit|join|seat)\b(?!.*\b(anyway|however|nevertheless|yet|though)\b)'
          - '\b((come|do|why don''t you|why not|go on|pull up)\b.*\b(sit|join|seat|chair))\b'
        negative: '\b(but|yet|however|nevertheless|anyway|after all|instead)\b'
        accept: Why don't you come and sit with us!
        reject: But sit with us!
      - id: modalparticle-010
        source: Keine Sorge, das wird schon klappen.
        positive:
          - '(''ll|\bwill|\bgoing to|\bsure to|\bbound to) (all |surely |definitely |certainly )?(work|be (fine|all ?right|okay|OK)|turn out|go (well|fine))\b(?!.*\balready\b)'
          - '\b(it(''ll| will) (all )?(come (good|right|together)|pan out|sort itself|be just|go just)|(things|everything)(''ll| will))\b'
        negative: '\b(already|beautifully|soon|yet)\b'
        accept: Don't worry, it will work out.
        reject: Don't worry, it will already work.
      - id: modalparticle-011
        source: Wie spät ist es eigentlich?
        if_both: fail
        positive:
          - '\b(what time|what''s the time|what is the time|the time)\b(?!.*\b(proper|originally|in reality|real)\b)'
          - '\bwhat time\b'
        negative: '\b(proper|properly|originally|in reality|real|actual time|really is|exactly|supposed)\b'
        accept: What time is it, anyway?
        reject: What time is it supposed to be?
      - id: modalparticle-012
        source: Du bist vielleicht ein Idiot!
        positive:
          - '\b(what an?|such an?|really|real|complete|total|absolute|some|quite|right) {{few}}(idiot|fool|moron)\b(?<!(maybe|perhaps).*)'
          - '^you idiot\b|\byou (sure|certainly) are an idiot\b'
          - '\b((you|you''re)\b.*\b(idiot|fool|moron)(?<!(maybe|perhaps|possibly|might|may|probably|could).*)(?!.*\b(maybe|perhaps)))\b'
        negative: '\b(maybe|perhaps|possibly|might|may|probably|could be)\b'
        accept: What an idiot you are!
        reject: Maybe you are an idiot!
      - id: modalparticle-013
        source: Du bist aber groß geworden!
        if_both: fail
        positive:
          - '^(?!but\b|however\b).*\b(grown|(big|tall)\b)(?!.*\b(however|but)\b)'
          - '\b(shot up|grown)\b'
        negative: '\b(but|however|nevertheless|though|too (big|tall)|yet)\b'
        accept: My, how you have grown!
        reject: But you have become tall!
      - id: modalparticle-014
        source: Wenn ich doch mehr Zeit hätte!
        positive:
          - '\bif (I )?only\b|\bI wish\b'
          - '\b(if only|wish|what I wouldn''t give|would that|oh,? (for|to have))\b'
        negative:
          - '\b(but|yet|however|nevertheless|after all|still|anyway)\b|^If I had more time\W*$'
          - '\b(did have|really)\b'
        accept: If only I had more time!
        reject: If I had more time after all!
      - id: modalparticle-015
        source: Was habe ich nur falsch gemacht?
        positive:
          - '\b(on earth|in the world|whatever|ever|possibly|the hell|the heck|just what|just where|oh,? what)\b|^(what|where) (did|have) I (do|done|go|gone) wrong\W*$'
          - '\b((what|where)\b.*\bwrong(?<!(only|merely|solely|I just).*)(?!.*\bonly))\b'
        negative:
          - '\b(only|merely|solely)\b|\bI just\b'
          - '\bonly thing\b'
        accept: What on earth did I do wrong?
        reject: What did I only do wrong?
      - id: modalparticle-016
        source: Mach das ja nicht noch einmal!
        positive:
          - '\b(dare|ever|never|better not|make sure|whatever you do)\b|^(just )?(don''t|do not) (you )?do (that|it|this) again\W*$'
          - '\b((don''t|do not)\b.*\bagain(?<!yes.*))\b'
        negative: '\b(yes|please|indeed)\b'
        accept: Don't you dare do that again!
        reject: Yes, don't do that again!
      - id: modalparticle-017
        source: Wie hieß noch gleich dein Nachbar?
        positive: '\b(again|remind me|what(''s| is| was) (your neighbou?r|the name)(?!.*\b(still|same|now|right away)\b)|did you say)\b'
        negative: '\b(still|equal\w*|same|immediately|right away|soon|yet|just now|before|else|now)\b'
        accept: What was your neighbour's name again?
        reject: What was your neighbour still called?
      - id: modalparticle-018
        source: Wenn kein Bus fährt, gehen wir eben zu Fuß.
        if_both: fail
        positive:
          - '\b(just|simply) (have to )?(walk|go)\b|\bhave to (walk|go on foot)\b|\bso be it\b'
          - '\b((simply|just|well|then)\b.*\b(walk\w*|on foot|hoof|leg it)|walk\w* it is|we''ll walk)\b'
        negative: '\b(even(?! if)|evenly|flat|level|just now|a moment ago|exactly|right now|also|straight)\b'
        accept: If there is no bus, we will just walk.
        reject: If there is no bus, we will even walk.
      - id: modalparticle-019
        source: Du weißt doch, dass ich keinen Fisch esse.
        if_both: fail
        positive:
          - '^(?!yet\b|however\b).*\byou (do |already |surely )?know\b(?!,? (yet|however|nevertheless|still)\b)'
          - '\b((well|perfectly|fully) aware|you know)\b'
        negative: '\b(yet|however|nevertheless|still)\b'
        accept: You know very well that I don't eat fish.
        reject: You still know that I don't eat fish.
      - id: modalparticle-020
        source: Ob er wohl noch kommt?
        positive:
          - '\b(wonder\w*|do you (think|suppose|reckon))\b|^(will|is|might) he (still|come|ever|be)\b(?!.*\b(well|probably)\b)'
          - '\b((any|what are the) chances?|is he (still )?(going|coming)|could he|will he|suppose|who knows)\b'
        negative:
          - '\b(well|probably)\b|^(whether|if)\b'
          - '\b(if he is well|surely|certainly)\b'
        accept: I wonder if he is still coming.
        reject: He is probably still coming.
  - name: Question tag
    description: A tag such as oder, nicht wahr or gell asks for agreement and becomes an English tag that fits the clause.
    if_both: fail
    define:
      # Each item gives its usual `tag`. Another fits if it repeats the clause's own auxiliary.
      who: '(?!)'
      echo:
        - '^(?=(?P<subject>\w+))[^,]*\b(?P<verb>is|are|was|were|has|have|ca(?=n\b)|would|should)n?\b(?!''t| not| never| no\b)[^,]*, (?P=verb)n''t ({{who}}|(?P=subject))\?'
        - '\b(?P<subject>I|you|we|they)(''ve(?! n)[^,]*, haven''t|''re(?! n)[^,]*, aren''t|''d be[^,]*, wouldn''t) (?P=subject)\?'
      fitting_tag: '(?<=[,.–—-] ?)\b(or )?({{tag}}|{{right}})\?|{{echo}}'
      wrong_tag:
        - '^(?!.*{{echo}}).*, (?!{{tag}}\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        - '^(?!.*(\b(is|are|am)\b|''(s|re|m)\b)).*\bha(s|ve)\b.*, (is|are)n''t \w+\?'
      no_tag: '^(?!.*\?).+|^(do|does|did|is|are|was|were|has|have|can|will|should|am) [^,]*\?$'
    items:
      - id: qtag-001
        source: Du kommst morgen, oder?
        define: {tag: '(aren''t|won''t) you'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '^You(''re| are)\b.*\bwon''t you\?|^You(''ll| will)\b.*\baren''t you\?'
          - '{{no_tag}}'
        accept: You are coming tomorrow, aren't you?
        reject: You are coming tomorrow, or?
      - id: qtag-002
        source: Das Wetter ist herrlich, nicht wahr?
        define: {tag: 'isn''t it|is it not', who: it}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: The weather is lovely, isn't it?
        reject: The weather is lovely, doesn't it?
      - id: qtag-003
        source: Anna hat den Schlüssel gefunden, oder?
        define: {tag: '(didn''t|hasn''t|did|has) she', who: she}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '^Anna found\b.*\bhas(n''t)? she\?|^Anna has\b.*\bdid(n''t)? she\?'
          - '{{no_tag}}'
        accept: Anna found the key, didn't she?
        reject: Anna found the key, isn't it?
      - id: qtag-004
        source: Ihr habt keinen Hund, oder?
        define: {tag: '(do|have) you'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '\bdon''t have\b.*\bhave you\?'
          - '{{no_tag}}'
          - ', (don''t|haven''t|doesn''t|didn''t|weren''t) \w+\?'
        accept: You don't have a dog, do you?
        reject: You don't have a dog, or?
      - id: qtag-005
        source: Paul kann gut schwimmen, gell?
        define: {tag: '(can''t|isn''t|doesn''t) he', who: he}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '\bcan swim\b.*\b(doesn''t|isn''t) he\?'
          - '{{no_tag}}'
        accept: Paul can swim well, can't he?
        reject: Paul can swim well, doesn't he?
      - id: qtag-006
        source: Wir sind zu spät, stimmt's?
        define: {tag: 'aren''t we|are we not'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: We are too late, aren't we?
        reject: We are too late, isn't it?
      - id: qtag-007
        source: Die Kinder schlafen schon, ne?
        define: {tag: '(aren''t|are) they', who: they}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: The children are already asleep, aren't they?
        reject: The children are already asleep, don't they?
      - id: qtag-008
        source: Er raucht nicht mehr, oder?
        define: {tag: '(does|has|hasn''t|is) he'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '\b(doesn''t|does not) smoke\b.*\b(has|hasn''t|is) he\?'
          - '{{no_tag}}'
          - ', (don''t|haven''t|doesn''t|didn''t|weren''t) \w+\?'
        accept: He doesn't smoke any more, does he?
        reject: He doesn't smoke any more, or?
      - id: qtag-009
        source: Der Film war spannend, nicht?
        define: {tag: '(?<!\bwas\b.*)didn''t it|wasn''t it|was it not', who: it}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: The film was exciting, wasn't it?
        reject: The film was exciting, isn't it?
      - id: qtag-010
        source: Du wirst mir helfen, nicht wahr?
        define: {tag: '(won''t|will|aren''t) you|will you not'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '^You(''ll| will)\b.*\baren''t you\?'
          - '{{no_tag}}'
        accept: You will help me, won't you?
        reject: You will help me, don't you?
      - id: qtag-011
        source: Ich habe recht, oder etwa nicht?
        define: {tag: '(aren''t|am) I( not)?'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b(or|or (about|approximately|roughly) not|not true)\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: I am right, aren't I?
        reject: I am right, don't I?
      - id: qtag-012
        source: Sie sind der neue Arzt, richtig?
        define: {tag: '(aren''t|are) you|are you not'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: You are the new doctor, aren't you?
        reject: You are the new doctor, isn't he?
      - id: qtag-013
        source: Es gibt hier einen Aufzug, oder?
        define: {tag: '(isn''t|is) there|(don''t|haven''t) (you|they)|(?<=\bhas an? .*)doesn''t it'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '^There\b.*\b(don''t|haven''t) (you|they)\?'
          - '{{no_tag}}'
        accept: There is a lift here, isn't there?
        reject: There is a lift here, or?
      - id: qtag-014
        source: Lass uns eine Pause machen, ja?
        define: {tag: 'shall we|okay|OK|all right|alright|yeah|yes|eh'}
        positive: '(?<=[,.–—-] ?)\b(or )?{{tag}}\?'
        negative:
          - '(?<=, )\b(or|ja)\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: Let's take a break, shall we?
        reject: Let's take a break, don't we?
      - id: qtag-015
        source: Deine Schwester wohnt in Hamburg, gell?
        define: {tag: '(doesn''t|isn''t|does) she', who: she}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '\blives\b.*\bisn''t she\?'
          - '{{no_tag}}'
        accept: Your sister lives in Hamburg, doesn't she?
        reject: Your sister lives in Hamburg, isn't it?
      - id: qtag-016
        source: Du hast das nicht ernst gemeint, oder?
        define: {tag: '(did|were) you'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
          - ', (don''t|haven''t|doesn''t|didn''t|weren''t) \w+\?'
        accept: You didn't mean that seriously, did you?
        reject: You didn't mean that seriously, didn't you?
      - id: qtag-017
        source: Wir sollten jetzt gehen, oder?
        define: {tag: 'shouldn''t we|oughtn''t we|hadn''t we'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: We should go now, shouldn't we?
        reject: We should go now, or?
      - id: qtag-018
        source: Niemand hat angerufen, oder?
        define: {tag: '(did|have|has) (they|anyone|anybody)'}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
          - ', (don''t|haven''t|doesn''t|didn''t|weren''t) \w+\?'
        accept: Nobody called, did they?
        reject: Nobody called, or?
      - id: qtag-019
        source: Mach bitte das Fenster zu, ja?
        define: {tag: '(will|would|could|can|won''t) you|okay|OK|all right|alright|yeah'}
        positive: '(?<=[,.–—-] ?)\b(or )?{{tag}}\?'
        negative:
          - '(?<=, )\b(or|ja)\?'
          - '{{wrong_tag}}'
          - '{{no_tag}}'
        accept: Please close the window, will you?
        reject: Please close the window, don't you?
      - id: qtag-020
        source: Deine Eltern waren schon mal in Japan, nicht wahr?
        define: {tag: '(haven''t|weren''t|didn''t) they|have they not', who: they}
        positive: '{{fitting_tag}}'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '{{wrong_tag}}'
          - '\bhave (already )?(been|visited)\b.*\b(weren''t|didn''t) they\?'
          - '{{no_tag}}'
        accept: Your parents have been to Japan before, haven't they?
        reject: Your parents have been to Japan before, isn't it?
