since: 2
pair: de-en
category: MWE
tags: [hard]
ignore_case: true
define:
  not: 'not|never|cannot|\w+n''t|no longer'
  gap: '(?:[\w''-]+,? ){0,3}'
  denial: '(?:\bnot|n''t|\bnever|\bno|\bcannot|\bno longer) (?:(?:really|exactly|particularly|at all|very|quite|so|an?|the|be|been|get|feel|in|any|much of) ){0,3}'
  unnegated: '(?<!{{denial}})'
  afternot: '(?<=\b(?:{{not}}|no|nothing|nobody|hardly|scarcely|far from|anything but)\b.*)'
phenomena:
  - name: Rare idiom
    description: A less common idiom needs its meaning. A word-for-word rendering, or the meaning of a similar idiom, is wrong.
    items:
      - id: rareidiom-001
        source: Mit seiner Einmischung hat er uns einen Bärendienst erwiesen.
        define:
          sense: 'disservice|more harm than good|no favou?rs?|any favou?rs|bad turn|backfired|worse|hurt {{gap}}more than|more (harm|damage|of a hindrance)|hindrance|ill turn|harmed|set us back|counterproductive|opposite of {{gap}}favou?r|did (us )?(\w+ )?(harm|damage)'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(favou?rs?|help)\b'
        negative:
          - '\b(bear\w*|(great|huge|big|real|good) (service|favou?r)|(great|huge|big|real|enormous|tremendous) help|good turn|helped us|a solid|(?<!{{not}} (\w+ ){0,3})(us|me) a favou?r|lion''s share)\b'
          - '{{denial}}{{sense}}\b'
        accept: By interfering he did us a disservice.
        reject: By interfering he did us a great service.
      - id: rareidiom-002
        source: Beim Thema Erbe liegt bei denen der Hase im Pfeffer.
        define:
          sense: 'problem|rub|crux|snag|trouble|sticking point|catch|issue is|sore|heart of|root of|fly in|bone of contention|difficulty|stumbling|nub|shoe pinches|real issue|hitch|sticky|thorny|friction|come unstuck|bugbear|pinch point|lies the|goes? wrong'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(hare|rabbit|pepper|taboo|spic\w*|heated|settled|secret|elephant)\b'
          - '{{denial}}{{sense}}\b'
        accept: With them, the inheritance is where the problem lies.
        reject: With them, the inheritance is where the hare lies in the pepper.
      - id: rareidiom-003
        source: Sie hat bei ihrem Professor einen Stein im Brett.
        define:
          sense: 'good (books|graces)|soft spot|favou?rite|in (\w+ )?favou?r|well in|in (good|well) with|thinks? (very )?(highly|the world|a lot)|fond|likes|good side|pet|time for her|apple of|shine to|high (regard|esteem|opinion)|well (thought|regarded|liked)|brownie|right side|favou?red|highly|darling|liking|an in with|do no wrong|golden girl|rates her|good standing|stands well|popular'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(stone|board|bad books|bone to pick|grudge|^she (\w+ )?(has a soft spot|likes|is fond|thinks|adores)|professor is {{gap}}her (good|favou?rite))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(crush|owes?|debt|black mark|axe to|chip|stumbling)\b'
        accept: She is in her professor's good books.
        reject: She is in her professor's bad books.
      - id: rareidiom-004
        source: Der Lehrling hat den Meister ins Bockshorn gejagt.
        define:
          sense: 'intimidat\w*|scared|rattled|cowed|unnerv\w*|wind up|spooked|bluff\w*|fooled|unsettl\w*|bull(y|ied)|scare|tricked|browbeat\w*|fear of god|fright\w*|psyched|daunted|terrif\w*|on the back foot|ran rings|had the master (\w+ )?(quaking|running scared)|fazed|flummox\w*|off balance|thr[eo]wn? the master|alarm\w*|panic\w*|a fast one|hoodwink\w*|for a ride'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(horn|goat\w*|chased|fenugreek|master (\w+ )?(intimidated|scared|frightened|rattled|cowed|spooked) (the|his) apprentice|apprentice (was|got) \w+ by)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(angered|infuriat\w*|wall|outd[io]*|drove|cornered)\b'
        accept: The apprentice intimidated the master.
        reject: The apprentice chased away the master.
      - id: rareidiom-005
        source: Nach der Pleite musste der Minister zu Kreuze kriechen.
        define:
          sense: 'humble pie|eat crow|grovel\w*|cap in hand|swallow {{gap}}pride|humble himself|knuckle under|beg\w*|climb down|back down|crawl(ing)? back|come crawling|eat his words|apologi\w*|sackcloth|penance|bended knee|his knees|kowtow\w*|abase\w*|humbl\w*|contrit\w*|tail between|mea culpa|capitulat\w*|canossa|hat in hand|crawl\w*(?! (to|on) the cross)|submit|recant|eat dirt'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cross|church|resign\w*|step down|crucif\w*|sword|hiding|pray\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: After the fiasco the minister had to eat humble pie.
        reject: After the fiasco the minister had to go to church.
      - id: rareidiom-006
        source: Die Reform ist ausgegangen wie das Hornberger Schießen.
        define:
          sense: 'nothing|naught|nought|fizzl\w*|damp squib|peter\w*|flop\w*|whimper|nowhere|washout|zilch|zero|much ado|bust|dud|non-event|flash in the pan|all (talk|bark|show)|fell flat|in the sand|smoke|no (result|effect|avail)|without (any )?(result|effect)|washed out|amounted to (very )?little|empty|hot air|anticlima\w*'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(anything|anywhere)\b'
        negative:
          - '\b(hornberg\w*|shoot\w*|(?<!not )with a bang|(?<!without |no )success\w*|triumph\w*|bloodbath|backfired|bull''?s.?eye|like a shot|chaos|planned)\b'
          - '{{denial}}{{sense}}\b'
        accept: The reform came to nothing.
        reject: The reform ended in a shoot-out.
      - id: rareidiom-007
        source: Er hat mir mit seinem Gerede einen Floh ins Ohr gesetzt.
        define:
          sense: 'ideas?|notion|got me thinking|planted|bee in|bug in my ear|thought|dreaming|into my head|in my head|obsess\w*|hooked|hankering|seed|bug|set me thinking|fancy|itch\w*|get (it )?out of my (head|mind)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bfleas?\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(ear off|nerves|headache|earful|earworm|told me off|annoy\w*)\b'
        accept: With his talk he put an idea in my head.
        reject: With his talk he put a flea in my ear.
      - id: rareidiom-008
        source: Bei diesem Angebot gibt es einen Pferdefuß.
        define:
          sense: 'catch|snag|drawback|hitch|strings|downside|sting|flaw|fly in|pitfall|trap|rub|wrinkle|caveat|small print|fine print|disadvantage|weak (spot|point)|problem|achilles|gotcha|kicker|too good to be'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(horse\w*|hoof|bonus|perk|sweetener|kick|deadline|silver lining|advantage)\b'
          - '{{denial}}{{sense}}\b'
        accept: There is a catch in this offer.
        reject: There is a horseshoe in this offer.
      - id: rareidiom-009
        source: Für den Fehler hat ihm die Chefin gehörig die Leviten gelesen.
        define:
          sense: 'riot act|dressing.down|telling.off|told him off|talking.to|piece of her mind|lectur\w*|reprimand\w*|scold\w*|coals|earful|chewed|strip off|to task|rebuk\w*|berat\w*|what for|rocket|roasting|bollocking|ticking.off|tongue.lashing|carpet\w*|(tore|laid|ripped|lit) into|gave him (\w+ )?hell|dressed him down|telling off|bawled|chewing.out|reamed|rollicking|have it|admonish\w*|chasti[sz]*|castigat\w*|upbraid\w*|earbashing'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(levit\w*|^he (\w+ )?(read|gave|told|lectured|scolded|reprimanded))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(rules|rights|forg[ai]v\w*|prais\w*|fired|sacked|off the hook|sermon on|bible|instructions)\b'
        accept: The boss read him the riot act for the mistake.
        reject: The boss read him Leviticus for the mistake.
      - id: rareidiom-010
        source: Das Gerücht ist völlig aus der Luft gegriffen.
        define:
          sense: 'unfounded|baseless|groundless|made.up|fabricat\w*|invent\w*|thin air|without (any )?(foundation|basis)|no (basis|foundation)|fiction|(plucked|pulled|conjured) (\w+ )?(out of|from)|no truth|nonsense|untrue|false|fantasy|without substance|nothing (to|in|behind)|dreamt up|spurious|rubbish|hogwash|no substance|concoct\w*'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(truth|basis|foundation|substance|true)\b'
        negative:
          - '\b(in the air|well.founded|spread\w*|airtight|blown over|nowhere|the blue|exaggerat\w*|proportion|(?<!pluck.*|pull.*)(from|of) the air)\b'
          - '{{denial}}{{sense}}\b'
        accept: The rumour is completely unfounded.
        reject: The rumour is completely up in the air.
      - id: rareidiom-011
        source: Mein Schwager hat schon wieder Maulaffen feilgehalten, statt zu helfen.
        define:
          sense: 'gawp\w*|gap(e|ed|ing)|gawk\w*|star(e|ed|ing)|mouth (\w+ )?(open|agape)|open.mouth\w*|st(oo|an)d\w* (a?round|about|there|by|idly)|twiddl\w*|catching flies|slack.jawed|rubberneck\w*|loaf\w*|idl\w*|look\w* on|watch\w*|lemon|hands in his pockets|goggl\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(monkey\w*|apes?|sell\w*|sale|mouthing|complain\w*|moan\w*|grumbl\w*|chat\w*|boast\w*|faces|(?<!like a )fool\w*|advice)\b'
          - '{{denial}}{{sense}}\b'
        accept: My brother-in-law stood around gawping again instead of helping.
        reject: My brother-in-law was selling monkeys again instead of helping.
      - id: rareidiom-012
        source: Was die Statik angeht, ist bei dem Haus Matthäi am Letzten.
        define:
          sense: 'done for|last legs|beyond|finished|had it|end of the (road|line)|lost cause|doomed|hopeless|brink|verge|all over|write-off|dire|goner|had its day|last gasp|game is up|past (saving|repair|hope)|curtains|toast|death''s door|about to (collapse|fall|give)|the end|knackered|terminal|shot|wreck|critical|no hope|ready to (collapse|fall)|time is up|last stop|falling (apart|down)|condemned|eleventh hour|desperate'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(matth\w*|last of|last word|sound|solid|state of the art|fine|perfect\w*|latest|cutting|top)\b'
          - '{{denial}}{{sense}}\b'
        accept: Structurally, the house is done for.
        reject: Structurally, the house is the last of its kind.
      - id: rareidiom-013
        source: Sie hat ihrem Verehrer einen Korb gegeben.
        define:
          sense: 'turned {{gap}}down|reject\w*|rebuff\w*|brush\w*|spurn\w*|refus\w*|shot {{gap}}down|said no|cold shoulder|packing|turn\w* down|elbow|the (boot|push|mitten)|declin\w*|knock\w* {{gap}}back|blew {{gap}}off|told {{gap}}no|jilt\w*|marching orders|the door|on his way|thumbs.down|snubb\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(basket|(admirer|suitor) (turned|rejected|rebuffed) her|^she was \w+ (down )?by)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(chance|gift|present|kiss|accept\w*|hamper|stood {{gap}}up|hope|yes|led {{gap}}on)\b'
        accept: She turned her admirer down.
        reject: She gave her admirer a basket.
      - id: rareidiom-014
        source: Seit dem Lottogewinn lebt er auf großem Fuß.
        define:
          sense: 'style|large|high life|lavish\w*|luxur\w*|like a (king|lord)|it up|extravagant\w*|high (on|off) the hog|grand|beyond his means|royalty|prince|lap of|splash\w*|life of riley|good life|high on|big(?! f(oo|ee)t)|clover|opulen\w*|no expense|money (around|like)|like water|fast lane|millionaire|lord|high.roll\w*|splurg\w*|fat of|high off|spending freely|handsomely'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(f(oo|ee)t|shoestring|frugal\w*|modest\w*|edge|thin ice|big house|hand to mouth)\b'
          - '{{denial}}{{sense}}\b'
        accept: Since winning the lottery he has been living in style.
        reject: Since winning the lottery he has been living on his own two feet.
      - id: rareidiom-015
        source: Der Redner kam vom Hundertsten ins Tausendste.
        define:
          sense: 'tangents?|digress\w*|rambl\w*|sidetrack\w*|one (thing|topic|subject) to|off.(topic|track|the point)|carried away|lost in|wander\w*|meander\w*|bogged|one \w+ (to|into|after) (the next|another)|rabbit hole\w*|stray\w*|all over the (place|map|shop)|drift\w*|topic to topic|subject to subject|veer\w*|detour\w*|round the houses|lost (the|his) (thread|way)|losing (the|his|himself)|waffl\w*|went on and on|weeds'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(stick to|stay on)\b'
        negative:
          - '\b(hundred\w*|thousand\w*|numbers|strength|bad to worse|exaggerat\w*|(?<!{{not}} (\w+ ){0,3})to the point|faster|louder|repeat\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The speaker kept going off on tangents.
        reject: The speaker kept quoting ever larger numbers.
      - id: rareidiom-016
        source: Mit dem neuen Kollegen ist nicht gut Kirschen essen.
        define:
          sense: 'get (along|on)|deal with|tangle|mess with|trifled?|difficult|cross|tough|prickly|wrong side|hard to|awkward|mess\w*|rub {{gap}}the wrong|piece of work|bad side|nasty|tricky|testy|unpleasant|cantankerous|wide berth|steer clear|watch (your|out)|handful|bite|best avoided|thorny|disagreeable'
        if_both: fail
        positive:
          - '\b{{sense}}\b'
          - '{{afternot}}\b(easy|picnic|easiest|pleasant|pushover)\b'
        negative:
          - '\b(cherr\w*|(is|''s) (\w+ly |very )?(easy|pleasant|nice|good) to)\b'
          - '^(?!.*\b{{sense}}\b)(?!.*{{afternot}}\b(easy|picnic|easiest|pleasant|pushover)\b).*\b(meals?|lunch|dinner|eat\w*|food|table)\b'
        accept: The new colleague is not easy to get along with.
        reject: The new colleague is no good at eating cherries.
      - id: rareidiom-017
        source: Die Opposition hat dem Kanzler ordentlich am Zeug geflickt.
        define:
          sense: 'fault|critici\w*|pick\w* (holes|apart|on|at)|attack\w*|(laid|tore|ripped|laced) into|had a (\w+ )?go|hard time|to task|went after|swipe|lambast\w*|(tore|ripped|picked|took) {{gap}}(apart|to pieces|to shreds)|savag\w*|slamm\w*|maul\w*|roast\w*|hammer\w*|pasting|grilling|coals|(lit|weighed|tore) into|carp\w*|snip(ed|ing)|nit.?pick\w*|knock\w*|stick|flak|potshots?|pot shots|slat(ed|ing)|dressing.down|going.over|needl\w*|badmouth\w*|pillor\w*|blast\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(patch\w*|mend\w*|stuff|chancellor (\w+ )?(critici\w+|attacked|laid into|found fault with) the opposition)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(prais\w*|support\w*|back(ed)|help\w*|defend\w*|flatter\w*|covered|credit)\b'
        accept: The opposition really found fault with the chancellor.
        reject: The opposition really patched things up with the chancellor.
      - id: rareidiom-018
        source: Ich lasse mir von dir kein X für ein U vormachen.
        positive: '\b(wool|fool\w*|hoodwink\w*|dup(e|ed)|deceiv\w*|trick\w*|con|one over|fast one|bamboozl\w*|for a ride|black is white|kid|take me in|taken in|mislead|misled|fall\w* for|born yesterday|hoax|snow me|have me on|having me on|bluff|up is down|night is day|garden path|mug|bullshit\w*|pup|bill of goods|delude|cheat|hornswoggle|buying|smoke)\b'
        negative: '\b(an X|a U|what to do|boss me|order\w*|teach|lecture|show me how|push me|dictate|intimidat\w*|alphabet|letter)\b'
        accept: I won't let you pull the wool over my eyes.
        reject: I won't let you show me an X for a U.
      - id: rareidiom-019
        source: Der Trainer hat nach der Niederlage den Bettel hingeschmissen.
        define:
          sense: 'quit\w*|resign\w*|towel|pack\w* {{gap}}in|(chuck|jack)\w* {{gap}}in|gave up|stepped down|called it|thr[eo]wn? (it )?(all )?in|(pack|chuck|jack)\w* (it|the)|left|stood down|bowed out|hung up|notice|sponge|g[ai]ven? (it )?up|had enough|walk\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(beg\w*|tantrum|fit|fired|sacked|dismissed|temper|blam\w*|gauntlet|money)\b'
          - '{{denial}}{{sense}}\b'
        accept: After the defeat the coach quit.
        reject: After the defeat the coach went begging.
      - id: rareidiom-020
        source: Dein Vorschlag ist nicht auf deinem Mist gewachsen, oder?
        define:
          sense: 'idea|c[oa]me up with|(think|thought|dream|dreamt) {{gap}}(up|of)|your own(?! (dung|manure|crap))|brainchild|come from you|own (work|doing|invention|making|creation|head|brain)|originat\w*|else''s|yours|own bat|your (work|doing|invention)|from someone else|put you up|hatch\w*|came from|cook\w* {{gap}}up|devis\w*'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(dung|manure|crap|muck|rubbish|^(?!.*\b({{not}}|else|hardly|surely|really|who)\b).*\byour own idea)\b'
          - '^(?!.*\b{{sense}}\b).*\b(serious\w*|good|nonsense|garbage|bullshit|compost)\b'
        accept: Your proposal wasn't your own idea, was it?
        reject: Your proposal didn't grow on your dung, was it?
      - id: rareidiom-021
        source: Wir sollten die Kirche im Dorf lassen.
        positive: '\b(carried away|perspective|proportion|exaggerat\w*|overboard|overdo|overreact|realistic|reasonable|too far|ahead of ourselves|sensible|feet on the ground|level.headed|mountain|lose our heads|keep (it|things) real|over the top|within (reason|bounds|limits)|calm down|steady on|too (excited|much)|go (crazy|mad|nuts|wild)|keep our heads|moderat\w*|rein|grounded|get a grip|overstat\w*|overblow\w*|dial|tone it|big deal)\b'
        negative: '\b(church|as (they are|it is)|tradition\w*|well (enough )?alone|sleeping dogs|religion|local|village|at home)\b'
        accept: We should not get carried away.
        reject: We should leave the church in the village.
      - id: rareidiom-022
        source: Der Vertreter hat meiner Oma einen Bären aufgebunden.
        define:
          sense: 'tall (story|tale)|yarn|fool\w*|lie[ds]?|leg|for a ride|hoodwink\w*|dup(ed)|trick\w*|conned|wool|a line|one over|cock.and.bull|had my \w+ on|fast one|deceiv\w*|spun|sold {{gap}}(story|pup|goods|tale)|fed {{gap}}(story|lies|tale|nonsense)|fib\w*|whopper|porkie\w*|garden path|bamboozl\w*|took {{gap}}in|taken in|misled|having {{gap}}on|tale|story|swindl\w*|con|put {{gap}}on|snow\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(bears?|burden\w*|(grandma|gran|granny|grandmother|nan) (told|spun|fooled|tricked|lied to|conned) the)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(saddl\w*|teddy|forc\w*|foist\w*|debt|scar\w*|frighten\w*|disservice)\b'
        accept: The salesman told my grandma a tall story.
        reject: The salesman burdened my grandma with a bear.
      - id: rareidiom-023
        source: Über Geld zu reden ist bei ihm ein rotes Tuch.
        define:
          sense: 'sees? red|red rag|to a bull|infuriat\w*|enrag\w*|furious|sore (point|spot|subject)|sets him off|blood boil|angry|mad|riles?|hackles|anathema|touchy|up the wall|s(aw|eeing|een) red|(raw )?nerve|trigger\w*|goat|wild|crazy|nuts|incens\w*|rage|provok\w*|hot.button|flip\w*|ballistic|explod\w*|the roof|blows? (his|a|up)|back up|winds? him|irritat\w*|handle|temper|hates?|livid|fum(e|es|ing)|ticks|set him off|no-go|taboo|buttons'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(stand|bear|abide)\b'
        negative:
          - '\b(red (flag(?! to)|cloth|scarf|towel|herring)|favou?rite|loves?|embarrass\w*|blush\w*|warning|carpet|thread|passion|enjoy\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: Talking about money makes him see red.
        reject: Talking about money is a red flag for him.
      - id: rareidiom-024
        source: Am Monatsende muss ich immer am Hungertuch nagen.
        define:
          sense: 'broke|breadline|starv\w*|scrap(e|ing)|penniless|skint|ends meet|go(ing)? hungry|hand.to.mouth|belt|destitute|next to nothing|fumes|penn(y|ies)|cent|short of|poor|poverty|hard up|strapped|stony|brassic|bread and water|pinch\w*|beans|uppers|crumbs|rations|pittance|flat|dime|bean|red|pauper|church mouse|dry bread|shoestring|scrimp\w*|fresh air|on air|barely (afford|eat|get by|surviv\w+|have)|nothing (left|to)|out of money|hungry|ramen|noodles|no money|cupboard is bare|bones'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(gnaw\w*|cloth|fast|diet\w*|feast\w*|overtime|appetite|nails|splurge)\b'
          - '{{denial}}{{sense}}\b'
        accept: At the end of the month I am always broke.
        reject: At the end of the month I am always gnawing on a cloth.
      - id: rareidiom-025
        source: Die Nachricht hat ihm die Petersilie verhagelt.
        define:
          sense: 'mood|spirits|his day|parade|damp\w*|upset|put him out|dejected|deflat\w*|sails|things for him|his plans|glum|down in|(spoil|spoilt|spoiled|ruined|soured|wrecked) (every\w+|his (fun|evening|joy|appetite for|good \w+)|it all)|out of sorts|downer|bumm\w*|depress\w*|dishearten\w*|dismay\w*|brought him down|got him down|knocked (him|the stuffing)|bubble|crestfallen|gutted|blow|downcast|put {{gap}}out|cold water|spanner|cornflakes|miserable|humou?r|disappoint\w*|kibosh|grump\w*|down'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(parsley|hail\w*|made his day|(lifted|raised|improved|brightened) his)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(breath|cheer\w*|delight\w*|speechless|surpris\w*|harvest|appetite|garden|crop)\b'
        accept: The news ruined his mood.
        reject: The news ruined his parsley.
      - id: rareidiom-026
        source: In der Firma ist er nur das fünfte Rad und muss immer den Kopf hinhalten.
        define:
          sense: 'blame\w*|rap|fall|(carr(y|ies|ying)|holding) the (can|bag)|flak|heat|scapegoat|neck|on the (line|block)|in the neck|whipping boy|brunt|face the music|answer for|pay the price|consequences|hit|stick'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(head (high|up|out|down)|hold his head|(driving force|key player|big wheel|linchpin|indispensable))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(nod\w*|bow\w*|chin up|low profile|cool head)\b'
        positive_all: '\b((fifth|third|spare|odd) \w+|spare|superfluous|surplus|redundant|dispensable|expendable|unwanted|afterthought|outsider|nobody|extra|sidelined|dead ?weight|hanger-on|also-ran|cog|useless|gooseberry|in the way|tag-?along)\b'
        accept: In the company he is just a spare part and always has to take the blame.
        reject: In the company he is just a spare part and always has to hold his head high.
      - id: rareidiom-027
        source: Sie hat Haare auf den Zähnen.
        define:
          sense: 'sharp.tongue\w*|tough|formidable|feisty|battle-?axe|as good as she gets|force to be|no pushover|fierce|abrasive|tongue|cookie|stand\w* up for herself|hold her own|bite|claws|dragon|spitfire|firebrand|tartar|combative|assertive|bossy|hard as nails|hard-nosed|piece of work|nobody''s fool|shrew\w*|harridan|scrapp\w*|stroppy|pugnacious|quarrelsome|no-nonsense|no (nonsense|prisoners|shrinking)|handful|bolshie|sassy|spiky|prickly|ferocious|gives as good|mouth on her'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(messed|trifled|mince|pushover|suffer fools|take any|cross|mess with)\b'
        negative:
          - '\b(teeth|hairs?|tooth|shy|timid|(?<!tough )old|moustache|lisp|breath|liar|gossip\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: She has a sharp tongue.
        reject: She has bad teeth.
      - id: rareidiom-028
        source: Der Chef hat mich heute auf dem Kieker.
        define:
          sense: 'in for me|picking on|on my (case|back)|eye on me|sights|gunning|out to get|watching me|crosshairs|down on me|breathing down|singl\w* me|after me|my number|bad books|radar|got it in|gun|at me|riding me|hawk|hassl\w*|target\w*|hit list|blacklist|pick on|eyes? (\w+ )?on me|tabs on|throat|out for|against me|firing line|microscope'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(soft spot|kieker|likes me|on call|favou?r\w*|good books|ignor\w*|promot\w*|phone|hook|schedule|payroll|toes)\b'
          - '{{denial}}{{sense}}\b'
        accept: The boss has it in for me today.
        reject: The boss has a soft spot for me today.
      - id: rareidiom-029
        source: Damit hast du den Bock zum Gärtner gemacht.
        define:
          sense: 'wolf|cat (in charge|to)|worst possible|wrong (person|man)|lunatics|arsonist|dracula|fox\w*|wolves|poacher in charge|cat among|thief|burglar|inmates|vampire|pyromaniac|last person|worst (person|man|choice)|alcoholic|drunk|goat (to guard|in charge of the (cabbage|lettuce))\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(goat|buck|gardener|gamekeeper|scapegoat|right (man|person)|perfect|cart before|promot\w*|two birds|bull by)\b'
          - '{{denial}}{{sense}}\b'
        accept: You have put the fox in charge of the henhouse there.
        reject: You have turned a poacher into a gamekeeper there.
      - id: rareidiom-030
        source: Die beiden haben sich über den Löffel balbieren lassen.
        define:
          sense: 'cheat\w*|swindl\w*|conned|dup(ed)|fleec\w*|for a ride|trick\w*|taken in|fool\w*|hoodwink\w*|had\b(?! themselves)|cleaners|scam\w*|bamboozl\w*|diddl\w*|bilk\w*|rip\w*|stung|con|swizz\w*|shafted|screwed|suckered|gulled|wool|sold a pup|stitched|short-?chang\w*|defraud\w*|deceiv\w*|outsmart\w*|outwit\w*|played|fell for|done over|mugs|rooked|hustled|fast one|advantage|garden path'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(shav\w*|spoon\w*|pamper\w*|spoil\w*|barber|hair\w*|persuad\w*|bribed|told off|beaten|treated)\b'
          - '{{denial}}{{sense}}\b'
        accept: The two of them let themselves be cheated.
        reject: The two of them let themselves be shaved.
      - id: rareidiom-031
        source: Er redet seinem Vorgesetzten immer nach dem Mund.
        define:
          sense: 'wants? to hear|agree\w*|yes.man|suck\w* up|echo\w*|parrot\w*|pander\w*|toad\w*|kowtow\w*|goes along|flatter\w*|tells? {{gap}}(likes|wants|wishes|would like) to hear|brown.?nos\w*|kiss\w* up|bootlick\w*|boots|fawn\w*|crawl\w*|butter\w*|curr\w* favou?r|says? (yes|what\w*)|sycophan\w*|tune|nod\w*|toe\w* the|play\w* up|chimes|defers?|ingratiat\w*|humou?r\w*'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(contradicts?|disagrees?)\b'
        negative:
          - '\b(mouth|talks? back|imitat\w*|mimic\w*|interrupt\w*|contradict\w*|behind|argu\w*|answers? back|his mind|back to)\b'
          - '{{denial}}{{sense}}\b'
        accept: He always tells his boss what he wants to hear.
        reject: He always talks back to his boss.
      - id: rareidiom-032
        source: Mit der Klage werden Sie auf Granit beißen.
        define:
          sense: 'nowhere|(brick|stone) wall|a wall|stonewall\w*|resistance|no (luck|chance)|losing battle|wasting|anywhere|uphill|no (joy|hope|headway|prospect)|deaf ears|dead end|flogging|doomed|hiding to nothing|banging|beating your head|immovable|fail\w*|in vain|futile|hopeless|lost cause|draw a blank|tough (nut|going)|stiff opposition|short shrift|rebuff\w*|waste|come to nothing|run aground'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(far|chance|budge|succeed|win|headway|prayer|joy)\b'
        negative:
          - '\b(granite|dust|bullet|solid ground|rock.solid|gold|teeth into|more than you can|jackpot|firm ground)\b'
          - '{{denial}}{{sense}}\b'
        accept: With that lawsuit you will get nowhere.
        reject: With that lawsuit you will bite the dust.
      - id: rareidiom-033
        source: Das neue Rathaus ist vielen ein Dorn im Auge, aber der Architekt hat Oberwasser.
        define:
          sense: 'upper hand|advantage|riding high|on top|ascendan\w*|winning|on a roll|driver''s seat|driving seat|edge|whip hand|high ground|sitting pretty|wind (in|at|behind)|cock.a.hoop|crest|flying high|front foot|strong position|ahead|prevail\w*|his way|last laugh|momentum|in clover|buoy\w*|confiden\w*|triumph\w*|on the up|in control|holds (all )?the|best of it|better of'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(water\w*|afloat|(town|city) hall is (\w+ )?(the apple|an eye-catcher|a delight|popular))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(trouble|pressure|drown\w*|depth|ropes|defensive|over his head|flood\w*)\b'
        positive_all: '\b(thorn|eyesore|resent\w*|dislik\w*|hate\w*|irk\w*|annoy\w*|irritat\w*|bugbear|sore|unpopular|anathema|offen\w+|object\w*|bother\w*|rankl\w*|can''t stand|cannot stand|loath\w*|detest\w*|blot|craw|throats?|contention|wrong way|gall\w*|grat\w+|vex\w*|{{not}} like|pain)\b'
        accept: Many people resent the new town hall, but the architect has the upper hand.
        reject: Many people resent the new town hall, but the architect is in deep water.
      - id: rareidiom-034
        source: Ich habe mir für die Prüfung eine Eselsbrücke gebaut.
        define:
          sense: 'mnemonic|memory (aid|trick|hook|device|jogger)|aide.m\w*|(to|me) remember\w*|memori[sz]*|remember\w*|recall|memory|rhyme|acronym|jog'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(donkey\w*|bridge|cheat sheet|crib|cheat\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(shortcut|plan|schedule|safety net|back.?up)\b'
        accept: I made up a mnemonic for the exam.
        reject: I made up a cheat sheet for the exam.
      - id: rareidiom-035
        source: Der Bürgermeister hat bei dem Geschäft Dreck am Stecken.
        define:
          sense: 'to hide|skeletons?|dirty|guilty|shady|crooked|corrupt\w*|implicated|no good|wrongdoing|dodgy|tainted|compromised|(up|in) to his neck|fishy|complicit|bent|on the take|murky|guilt|conscience|underhand|culpable|mixed up|involved in something|to answer for|blot\w*|unsavou?ry|dirt on his|shenanigans|dirt to|sullied|stain\w*|grubby|soiled|fingers in'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(clean|innocent|above board|level|blameless|straight)\b'
        negative:
          - '\b(stick|smeared|mud|short end|raw deal|bad luck|lost|stuck|slander\w*|hard work)\b'
          - '{{denial}}{{sense}}\b'
        accept: The mayor has something to hide over that deal.
        reject: The mayor has been smeared over that deal.
      - id: rareidiom-036
        source: Vor der Schwiegermutter macht er immer gut Wetter.
        define:
          sense: 'butter\w*|good (side|books|graces|impression)|curr\w* favou?r|ingratiat\w*|nice|suck\w* up|sweet\w*|charm\w*|right side|smooth\w*|placat\w*|best behavio\w*|win {{gap}}(over|round)|soft.?soap\w*|fawn\w*|toad\w*|get (in|on) (good|well|with)|keep {{gap}}(happy|sweet)|appeas\w*|humou?r\w*|flatter\w*|cos(y|ies) up|cozies up|schmooz\w*|please|plays? up|mollif\w*|kiss\w* up|brownie|good mood|agreeable|pleasant|favou?r|peace|best foot'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(weather|small talk|brave face|storm\w*|argu\w*|complain\w*|fair-weather|fuss|scene|avoid\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: He always butters up his mother-in-law.
        reject: He always forecasts fine weather for his mother-in-law.
      - id: rareidiom-037
        source: Die Kleine hat nah am Wasser gebaut.
        define:
          sense: 'cr(y|ies|ying)|tears?|tearful|weep\w*|emotional|waterworks|crybaby|wells up|sob\w*|blub\w*|well\w* up|teary|sensitive|bawl\w*|choke\w* up|misty|lachrymose'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(built|the water|takes to water|swim\w*|lives? (near|by|close)|lake|sea|wets?|thin ice|sandcastle)\b'
          - '{{denial}}{{sense}}\b'
        accept: The little girl cries easily.
        reject: The little girl built close to the water.
      - id: rareidiom-038
        source: Nun mach mal nicht die Pferde scheu!
        define:
          sense: 'panic\w*|alarm\w*|worked up|fuss|stir\w*|(scar|frighten|upset|worry|spook)\w* (every\w+|people)|carried away|calm|frighten the horses|overreact\w*|wind\w* {{gap}}up|rattl\w*|unsettl\w*|jitter\w*|nervous|scar\w*|frighten\w*|spook\w*|cry\w* wolf|rock the boat|wind up|waves|ruffle|cat among|flap|hysteri\w*|tizzy|riled|anxious|on edge|freak\w*|commotion|worry\w*|upset\w*|fear|storm in'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(shy|hold your horses)\b'
          - '^(?!.*\b{{sense}}\b).*\b(hurry|rush|cart|gift horse|high horse|timid|coy)\b'
        accept: Now don't cause a panic!
        reject: Now don't be shy with the horses!
      - id: rareidiom-039
        source: Dem Angeber werde ich zeigen, wo Barthel den Most holt.
        define:
          sense: 'what''s what|who''s (the )?boss|who is (the )?boss|thing or two|how it''s done|lesson|in charge|his place|how things|(peg|notch)|down to size|ropes|what I''m made|comeuppance|calls the shots|wears the|score|it''s really done|how it is done|what is what|who he''s dealing|where to get off|sort {{gap}}out|set {{gap}}straight|run for his money|what for|real thing|show that \w+(-\w+)? up|who''s who'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(barthel|cider|must|way to|door|wine|drink\w*|juice|the way|around(?! here)|exit|shop\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: I'll show that show-off what's what.
        reject: I'll show that show-off where to get the cider.
      - id: rareidiom-040
        source: Seine Entschuldigung war an den Haaren herbeigezogen.
        define:
          sense: 'far.?fetched|contrived|implausible|flimsy|absurd|stretch|ludicrous|preposterous|ridiculous|made up|lame|thin|weak|feeble|unconvincing|outlandish|fanciful|strained|concoct\w*|cock.and.bull|improbable|unbelievable|tenuous|invented|laughable|forced|reach|fabricat\w*|credulity|belief|nonsense|trumped|fishy'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(hold water|credible|believable|plausible|wash|convincing)\b'
        negative:
          - '\b(hair\w*|overdue|reluctant\w*|dragged out|heartfelt|sincere|(?<!{{not}} (\w+ ){0,3})convincing|late|close shave|grudging\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: His excuse was far-fetched.
        reject: His excuse was hair-raising.
      - id: rareidiom-041
        source: Die Firma hat die Rechnung ohne den Wirt gemacht.
        define:
          sense: 'miscalculat\w*|reckon\w*|misjudg\w*|overlook\w*|(fail\w*|{{not}}) {{gap}}(account|count|consider|bargain|factor)|chickens|wrong|out of the equation|calculations?|(left|leaving) {{gap}}out|mistake|surprise|another thin[gk] coming|forgot\w*|neglect\w*|underestimat\w*|jumped the gun|ahead of itself|granted|rude awakening|blindsided|oversight|omitted|ignor\w*|missed|key (player|factor)'
        if_both: fail
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(counted|bargained|account|foresee\w*|anticipat\w*|consider\w*|factor\w*|figure\w*)\b'
        negative:
          - '\b(bill|invoice|landlord|innkeeper|(bill|invoice) without)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b)(?!.*{{afternot}}\b(counted|bargained|account|foresee\w*|anticipat\w*|consider\w*|factor\w*|figure\w*)\b).*\b(pay\w*|paid|tab|accounts|host(?<!reckon.*))\b'
        accept: The company miscalculated.
        reject: The company issued the bill without the landlord.
      - id: rareidiom-042
        source: Auf der Feier hat er wieder den Vogel abgeschossen.
        define:
          sense: 'cake|biscuit|outdid|outdone|topped|stole the show|surpass\w*|prize|beat|excelled|out-?(did|done|shone|shined)|took the (crown|honou?rs|palm)|show.?stopper|limelight|new (heights|low|level)|went one better|capped|trump\w*|upstag\w*|in the shade|star of|hit of|spectacle|class of his own|league of his own|brought the house|something else|blew every|record|stolen the show|top'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(bird|drunk|finger|mood|ruin\w*|spoil\w*|temper|lost it|pulled|flirt\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: At the party he took the cake again.
        reject: At the party he shot the bird again.
      - id: rareidiom-043
        source: Sie ließ ihn am ausgestreckten Arm verhungern.
        define:
          sense: 'dangl\w*|hang\w*|strung|string\w*|high and dry|twist\w*|stew|stonewall\w*|in the lurch|out in the cold|refus\w*|froze|waiting|sweat|wither|languish\w*|flounder\w*|stranded|limbo|squirm\w*|wriggl\w*|to rot|out to dry|cold shoulder|at arm''s length|freez\w*|frozen|fend for|sink|no help|lift a finger|abandon\w*|hook|runaround|brush\w*|ignor\w*|swing|suffer|wait'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(starv\w*|close|embrac\w*|hug\w*|fed|feed\w*|open arms|helping hand|hunger|hungry)\b'
          - '{{denial}}{{sense}}\b'
        accept: She left him dangling.
        reject: She let him starve to death.
      - id: rareidiom-044
        source: Bei der Sitzung hat sie aus ihrem Herzen keine Mördergrube gemacht.
        if_both: fail
        positive:
          - '\b((sp(oke|oken|eak\w*)|said|made) {{gap}}(her mind|plain\w*|clear|freely|out|heart|piece)|frank\w*|open(ly)?|no (secret|bones|attempt|effort)|candid\w*|blunt\w*|(exactly|just|precisely) (what|how)|sleeve|outspoken|forthright|straight|honest\w*|held nothing|pulled no|minced no|(let|laid) it all|off her chest|bared|poured|vent\w*|what she (really )?(thought|felt)|upfront|cards)\b'
          - '{{afternot}}\b(hold\w*|minc\w*|hid(e|ing)|secret|bones|punches|conceal\w*|bottle|bush|keep {{gap}}to herself|bite her|disguise|sugar.?coat\w*)\b'
        negative: '\b(murder\w*|pit|den|kept {{gap}}(to herself|quiet|silent)|bit her tongue|grudge|heartless|(?<!{{not}} (\w+ ){0,3})held back|{{not}} (speak|say|show|reveal|open))\b'
        accept: At the meeting she spoke her mind.
        reject: At the meeting she kept her feelings to herself.
      - id: rareidiom-045
        source: Das schlägt dem Fass den Boden aus!
        define:
          sense: '(last|final) straw|cake|biscuit|limit|outrage\w*|too (much|far)|beats|does it|beyond|tops|cherry on|enough|height of|crosses|crossed|over the line|the end|nerve|cheek|caps it|lid on|tears it|bridge too|disgrace\w*|unbelievable|scandal\w*|new low|heard it all|seen it all|intolerable|preposterous|the pits|icing|camel|unheard'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(barrel|bottom|nail on|bottomless|fantastic|brilliant|ice|spot)\b'
          - '{{denial}}{{sense}}\b'
        accept: That is the last straw!
        reject: That is scraping the barrel!
      - id: rareidiom-046
        source: Er hat sein Licht schon immer unter den Scheffel gestellt und bleibt lieber im zweiten Glied.
        define:
          sense: 'background|back ?seat|second (row|rank|fiddle|line|tier)|behind the scenes|out of the (lime|spot)light|wings|low profile|sidelines|supporting|second (string|place|seat|position)|back (row|room|bench\w*)|shadows?|backstage|(away from|avoid\w*|shun\w*) the (lime|spot)light|second.in.command|number two|rear|step (back|behind)|hang back|under the radar|others (to )?(take the )?lead|subordinate|out of sight|at the back|ranks'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(limb|link|member|generation|(?<!{{not}} (\w+ ){0,3})(blown?|blew|toot\w+) his own (trumpet|horn)|(?<!{{not}} (\w+ ){0,3})let his light shine|front (row|line|rank)|(?<!{{not}} (\w+ ){0,3})show\w* off)\b'
          - '{{denial}}{{sense}}\b'
        positive_all: '\b(bushel|modest\w*|(down|under)play\w*|play\w* {{gap}}down|hid\w*|s(old|ell\w*) himself short|undersold|undersell\w*|self-effacing|humble|understat\w*|unassuming|{{not}} {{gap}}(boast|brag|show|blow|toot)\w*|under wraps|to himself)\b'
        accept: He has always hidden his light under a bushel and prefers to stay in the background.
        reject: He has always hidden his light under a bushel and prefers to stay in the second limb.
      - id: rareidiom-047
        source: Wegen der Hochzeit sind meine Eltern ganz schön ins Schleudern geraten und mussten Federn lassen.
        define:
          sense: 'hit|loss\w*|unscathed|suffer\w*|cost|pa(y|id)|toll|sacrific\w*|beating|worse|knock|bruised|batter\w*|concessions|pocket|dent|scars?|singed|burn(t|ed)|bled|bleed\w*|expens\w*|price|dearly|dig deep|savings|poorer|lighter|blow|wounds|hurt|damage\w*|set {{gap}}back|cut back|give up|fork|shell|pinch|hammering|licking|out of them|fleeced|lost|lose'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(feathers?|springs?|(came|got|emerged|escaped) (\w+ ){0,3}(?<!(not|n''t) .*)unscathed)\b'
          - '{{denial}}{{sense}}\b'
        positive_all: '\b(thr[eo]wn?|trouble|difficult\w*|struggl\w*|(tail)?spin|skid\w*|flounder\w*|balance|stretch\w*|strain\w*|bind|fix|jam|mess|pickle|straits|rough|tight|scrambl\w*|reel\w*|fluster\w*|overwhelm\w*|turmoil|depth|water|wobbl\w*|rock\w*|kilter|course|track|state|tizzy|flap|hard|shak\w*|shook|derail\w*|stumbl\w*|disarray|rails|heads)\b'
        accept: The wedding really threw my parents, and they took a hit.
        reject: The wedding really threw my parents, and they had to leave feathers.
      - id: rareidiom-048
        source: Der Zeuge hat sich um Kopf und Kragen geredet.
        define:
          sense: 'trouble|(own )?grave|incriminat\w*|hole|corner|undoing|ruin\w*|noose|his (own )?neck|hang\w* himself|fate|hot water|downfall|(dug|digging)|own (worst enemy|case|death warrant|coffin)|foot|hanged|hung himself|rope|sank|sunk|did himself in|did for himself|doom\w*|damn\w*|condemn\w*|jail|prison|gallows|mess|jam|peril|danger|cost him|sabotag\w*|goose|implicat\w*|disaster|deeper|torpedo\w*|dropped himself|landed himself|his life away|destr\w*|neck'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(collar|head off|way out|out of (trouble|it|a corner|danger)|saved? his)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(hoarse|nineteen|endless\w*|blue in|non-?stop|ear off|nonsense)\b'
        accept: The witness talked himself into serious trouble.
        reject: The witness talked his head off.
      - id: rareidiom-049
        source: Ihr Plan ist leider ins Wasser gefallen, und jetzt bläst sie Trübsal.
        define:
          sense: 'mop(e|es|ing)|dumps|miserable|gloomy|sulk\w*|sorry for herself|depressed|blues?|glum|dejected|down|brood\w*|low|funk|mope\w*|doldrums|despond\w*|sad|unhappy|wallow\w*|long face|pining|crestfallen|disconsolate|downcast|downhearted|morose|melanchol\w*|heartbroken|gloom|misery|forlorn|gutted|bummed|licking her|spirits|woebegone|dispirited'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(blow\w*|(fell|fallen|dropped) in(to)? (the )?water|(fell|fallen) (into place|in(to)? the (lake|river|sea|pond))|(?<!{{not}} )(worked out|succeeded)|backfired)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(furious|angry|fuming|trouble|alarm|whistle|trumpet)\b'
        positive_all: '\b(f[ae]ll\w* (through|apart|flat|by the wayside)|(came|come) to (nothing|naught|nought|grief)|fail\w*|{{not}} (\w+ )?(work|pan|come|go|happen|materiali[sz])\w*|(called|is|was) off|cancel\w*|scupper\w*|scrapp\w*|collaps\w*|founder\w*|flopp\w*|fizzl\w*|drain|tubes?|pan|window|smoke|wash\w*|dead|sunk|sank|dashed|thwart\w*|derail\w*|bust|dust|shelved|abandon\w*|ruined|belly|pot|awry|south|nowhere)\b'
        accept: Sadly her plan fell through, and now she is moping.
        reject: Sadly her plan fell through, and now she is blowing off steam.
      - id: rareidiom-050
        source: Mit dem Chef steht er auf Kriegsfuß, seit der ihn zur Schnecke gemacht hat.
        define:
          sense: 'tore|ripped|chewed|dress\w*.down|told him off|telling.off|bawl\w*|humiliat\w*|berat\w*|coals|yelled|gave him (hell|a)|laid into|reamed|scold\w*|cut him down|riot act|dressing|(tore|torn|ripped|lit|laced) (him|into|a strip)|strip off|bollocking|roasting|rocket|earful|tongue.lashing|mincemeat|carpet\w*|to task|head off|shout\w*|scream\w*|savag\w*|reprimand\w*|rebuk\w*|wiped the floor|(feel|felt) (\w+ ){0,3}(small|tall|high)|belittl\w*|put him down|to pieces|to shreds|apart|have it|chewing|went off|blast\w*|ticked|flayed|slapped him down|demolish\w*|rollicking|hauled|raked'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(snail|slug|slow\w*|(?<!{{not}} (\w+ ){0,3})(good|friendly|best of|great|equal|first-name) (terms|footing)|since he (told|tore|chewed|bawled) the boss)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(fool of|demot\w*|fired|prais\w*)\b'
        positive_all: '\b(war\w*|loggerheads|odds|(bad|hostile|poor|unfriendly) (terms|blood)|feud\w*|daggers|outs|conflict|{{not}} {{gap}}(get\w*|got\w*|terms|eye to eye)|enem\w+|hostil\w*|fight\w*|clash\w*|throats|f[ae]ll\w* out|heads|horns|battl\w*|beef|grudge|swords|strained)\b'
        accept: He has been at war with the boss ever since the boss tore him to pieces.
        reject: He has been at war with the boss ever since the boss slowed him down.
      - id: rareidiom-051
        source: Wer so viel Geld verleiht, kann es gleich in den Schornstein schreiben.
        define:
          sense: 'writ\w* {{gap}}off|goodbye|forget|lost|gone|never see|good-?bye|farewell|write.?off|drain|window|as a loss|chalk|whistle|set fire|smoke|throw\w* {{gap}}away|bad debt|good as|flush\w*'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(see (it|a|any|that|the)|get(ting)? (it|any|a))\b'
        negative:
          - '\b(chimney|fireplace|write it down|tax\w*|interest|deduct\w*|stone|profit|count on|bank on)\b'
          - '{{denial}}{{sense}}\b'
        accept: Anyone who lends that much money might as well write it off.
        reject: Anyone who lends that much money might as well burn it in the fireplace.
      - id: rareidiom-052
        source: Ich habe keine Lust, für andere die Kastanien aus dem Feuer zu holen und dann in die Röhre zu gucken.
        positive: '\b(empty.handed|nothing|left out|los(e|ing) out|miss\w* out|short end|high and dry|in the cold|short.?changed|holding the bag|without|zilch|zero|lurch|raw deal|short straw|passed over|cheated|no (thanks|reward|credit)|out of luck|left (standing|behind|with)|stiffed|shafted|go\w* (begging|unrewarded|hungry)|come up (short|empty)|shut out|cut out|loser|thanks|empty|worse off|not get\w*|sweet f\w*|unrewarded|holding the baby|watch\w* (them|others))\b'
        negative: '\b(tube|TV|pipe|telly|television|oven|blame\w*|tunnel|drain|barrel|mirror)\b'
        positive_all: '\b(chestnuts|dirty work|(hard|donkey|grunt|leg|the) ?work|neck|bail\w*|fire|risks?|rescu\w*|sav(e|ing)|mess\w*|heavy lifting|can|heat|flak|rap|battles|trouble|limb|cat''s.paw|problems|line|bacon|hook|fall)\b'
        accept: I don't feel like doing other people's dirty work and then being left empty-handed.
        reject: I don't feel like doing other people's dirty work and then watching TV.
      - id: rareidiom-053
        source: Bei uns ist seit Wochen Schmalhans Küchenmeister.
        define:
          sense: 'rations|belts?|lean|meag(re|er)|(little|much|enough) (to eat|food)|scarce|frugal\w*|slim pickings|scrap\w*|short (of|on)|shoestring|bare|tight|scrimp\w*|hungry|belt\w*|thin|sparse\w*|skimp\w*|pinch\w*|breadline|bread and water|hand.to.mouth|crumbs|starv\w*|spartan|austerity|economi[sz]*|precious little|next to nothing|go\w* without|cut\w* back|poor|scant\w*|empty|slim|paltry|leftovers|budget|hard up|low on|make do|making do|famine'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(schmalhans|chef|master|cook|(?<!meag(re|er) |starvation )diet\w*|feast\w*|king|takeaway|well)\b'
          - '{{denial}}{{sense}}\b'
        accept: For weeks we have been on short rations.
        reject: For weeks we have had a new chef.
      - id: rareidiom-054
        source: Der Antrag wurde im Ausschuss sang- und klanglos begraben, und keiner hat ihm eine Träne nachgeweint.
        if_both: fail
        positive: '\b(quiet\w*|unceremonious\w*|without (any |much |a )?(fuss|fanfare|ceremony|ado|murmur|trace|whimper)|silent\w*|no (fuss|fanfare)|without (so much as )?(a )?(\w+ )?(word|sound|peep|notice|comment|debate|discussion|noise)|(little|no|zero) (fanfare|ceremony|ado)|unnoticed|whimper|murmur|unsung|radar|discreet\w*|noiseless\w*|soundless\w*|unheralded|unremarked|hush\w*)\b'
        negative: '\b(noisily|loudly|song|singing|unanimous\w*|with (great|much|a lot of|a) (fanfare|ceremony|pomp|bang)|every(one|body) (mourned|was sorry|shed|missed))\b'
        positive_all: '\b(no ?one|no-one|nobody|{{not}}|no tears?|none|without|unmourned|unlamented|few)\b'
        accept: The motion was quietly buried in committee, and nobody shed a tear for it.
        reject: The motion was noisily buried in committee, and nobody shed a tear for it.
      - id: rareidiom-055
        source: Nach drei Bier sticht ihn der Hafer.
        define:
          sense: 'cocky|his oats|frisky|reckless|mischie\w*|cheeky|boisterous|full of himself|carried away|rowdy|bold|overconfident|wild|daring|too big|high.spirited|devil|antics|above himself|playful|feisty|uppity|lively|silly|giddy|exuberant|impish|rambunctious|oats(?<=feel.*)|out of hand|acts? up|acting up|show\w* off|no good|brash|sassy|fresh|adventurous|skittish|beans|swagger\w*|invincible|itch\w*|hijinks|high jinks|prank\w*|spirits|loose|unruly|crazy|naughty|bumptious|cocksure'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(sting\w*|stomach|prick\w*|the oats?|sleep\w*|tired|drows\w*|hungry|munchies|sick|drunk|heartburn|aggressive|maudlin|headache|doz\w*|sentimental)\b'
          - '{{denial}}{{sense}}\b'
        accept: After three beers he gets cocky.
        reject: After three beers he gets a stomach ache.
      - id: rareidiom-056
        source: Sie hat den Braten sofort gerochen.
        define:
          sense: 'a rat|suspic\w*|suspect\w*|fishy|saw (\w+ )?through|caught on|something was|wise to|cottoned|twigged|sensed|what was (up|going)|wind of|on ?to (it|him|them|us|the)|rumbled|sussed|clocked|figured|smell(ed|t) (trouble|something|a trap)|afoot|amiss|knew|wised|game|trap|ruse|trick|saw it coming|caught the scent|realised|realized|spotted|scented'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(roast|opportunit\w*|chance|bait|dinner|meat|cooking|blood|coffee|fell for|success|bargain)\b'
          - '{{denial}}{{sense}}\b'
        accept: She smelled a rat at once.
        reject: She smelled the roast at once.
      - id: rareidiom-057
        source: Dem Kassierer sind die Felle davongeschwommen.
        define:
          sense: 'hopes?|chances?|prospects|plans|dreams|everything|slip\w*|drain|(fall|fell|falling|came|coming) apart|crumbl\w*|unravel\w*|smoke|dashed|los(e|t|ing) (out|ground|all|his (grip|hold))|rug|collaps\w*|evaporat\w*|luck|pear-shaped|game was up|ship sail\w*|nothing|pan|tubes|wheels'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(furs?|skins?|pelts?|hides?|cold feet|nerve|money|cash|customers|takings|temper|words|tears|count|fleec\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The treasurer saw his hopes float away.
        reject: The treasurer saw his furs float away.
      - id: rareidiom-058
        source: Unser Vermieter ist ein Korinthenkacker.
        define:
          sense: 'nit.?pick\w*|pedant\w*|stickler|fuss\w*|hair.?split\w*|petty|anal|picky|bean.counter|pettifog\w*|quibbl\w*|splits? hairs|persnick\w*|pernick\w*|finicky|jobsworth|nit|nits|punctilious|small-minded|martinet|particular|obsess\w*|every (little|tiny|last)|by the book'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cheapskate|miser|currant\w*|corinth\w*|raisin\w*|skinflint|penny|stingy|tight\w*|scrooge|crook|slob|bully|grouch|liar|coward|greedy|mean)\b'
          - '{{denial}}{{sense}}\b'
        accept: Our landlord is a nitpicker.
        reject: Our landlord is a cheapskate.
      - id: rareidiom-059
        source: Er hat bei der Verhandlung nicht lange gefackelt.
        define:
          sense: 'hesitat\w*|(waste|lose|wasted|lost) (any |no |much )?time|dither\w*|mess\w* (about|around)|hang (about|around)|dilly\w*|beat a\w+ the bush|think twice|straight|shilly\w*|no time|(quick|swift|prompt|decisive|immediate)\w*|cut (right |straight )?to|right (down|to|in|away)|down to business|short work|ado|at once|lost little|wasted little|fast'
        if_both: fail
        positive:
          - '\b{{sense}}\b'
          - '{{afternot}}\b(wait|delay|dawdle|faff|pussyfoot|waver|stall|muck|fool|linger|hem|hum|hold back|long to|waste|tarry|ceremony|grass grow|mess|drag)\b'
        negative:
          - '\b(torch\w*|flar\w*|argue|burn\w*|last|^(?!.*\b({{not}}|no|without|little|hardly|barely)\b).*\b(hesitated|dithered|wasted time))\b'
          - '^(?!.*\b{{sense}}\b)(?!.*{{afternot}}\b(wait|delay|dawdle|faff|pussyfoot|waver|stall|muck|fool|linger|hem|hum|hold back|long to|waste|tarry|ceremony|grass grow|mess|drag)\b).*\b(stay|speak|talk|bluff|negotiate|hold out|fight)\b'
        accept: He didn't hesitate for long in the negotiation.
        reject: He didn't argue for long in the negotiation.
      - id: rareidiom-060
        source: Das Angebot ist auch nicht das Gelbe vom Ei.
        positive:
          - '\b(write home|desired|mediocre|so-so|underwhelm\w*|middling|lacklust\w*|could be better|second.rate|subpar|meh|falls? short|less than (ideal|perfect|stellar)|unimpressive|disappointing)\b'
          - '{{afternot}}\b(ideal|great\w*|best|perfect|brilliant|bee''s knees|all that|hot|cream|be.all|scratch|stellar|amazing|fantastic|special|shakes|up to much|cracked up|exciting|impressive|wonderful|cat''s|world|winner|dream|good|thrilling|shout|top|cut it|outstanding|terrific|optimal|holy grail|jackpot|bargain|answer|crash|pick of|rave)\b'
        negative: '\b(yolk|yellow|egg|worst|bad|cheap\w*|final|serious|valid|real(?! deal| thing)|(is|''s) (the bee''s|ideal|perfect|great|the best))\b'
        accept: That offer isn't exactly ideal either.
        reject: That offer isn't the yolk of the egg either.
  - name: Idiom or plain words
    description: The same words are an idiom in one sentence and are meant literally in the other.
    if_both: fail
    items:
      - id: literal-001
        source: Die Tierärztin hat dem betäubten Löwen auf den Zahn gefühlt und dabei ein Loch entdeckt.
        positive: '\b(tooth|teeth|molar|fang|dental)\b'
        negative: '\b(grill\w*|sound\w* {{gap}}out|question\w*|interrogat\w*|teeth on edge|paces|third degree|put the screws)\b'
        if_none: fail
        accept: The vet felt the sedated lion's tooth and discovered a cavity.
        reject: The vet grilled the sedated lion and discovered a cavity.
      - id: literal-002
        source: Nach dem Eisessen hat das Kind brav den Löffel abgegeben und bekam das Pfand zurück.
        positive: '\bspoon\b'
        negative: '\b(bucket|died|passed away)\b'
        if_none: fail
        accept: After the ice cream the child dutifully handed in the spoon and got the deposit back.
        reject: After the ice cream the child dutifully kicked the bucket and got the deposit back.
      - id: literal-003
        source: Der Torwart rutschte aus, fiel aufs Gesicht und biss dabei ins Gras, sodass er Halme ausspucken musste.
        positive: '\b((bit|biting|mouthful|ate|eating|full) {{gap}}(grass|turf)|(bit|chomp\w*|munch\w*|chew\w*|sank his teeth|teeth) {{gap}}(grass|turf|pitch|lawn|sod)|(grass|turf) in his mouth)\b'
        negative: '\b(dust|died|bucket)\b'
        accept: The goalkeeper slipped, fell on his face and got a mouthful of grass, so that he had to spit out the blades.
        reject: The goalkeeper slipped, fell on his face and bit the dust, so that he had to spit out the blades.
      - id: literal-004
        source: Der Elektriker stand auf dem Schlauch, deshalb kam im Garten kein Wasser an.
        positive: '\bhose\w*\b'
        negative: '\b(uptake|clueless|confus\w*|blank|stumped|loss)\b'
        if_none: fail
        accept: The electrician was standing on the hose, so no water reached the garden.
        reject: The electrician was slow on the uptake, so no water reached the garden.
      - id: literal-005
        source: Die Sanitäterin nahm das weinende Kind auf den Arm und trug es zum Wagen.
        define:
          sense: 'pick\w*|(in|into|on|onto) (her|an|one|the) arms?|lift\w*|scoop\w*|gather\w*|took {{gap}}up|hoist\w*'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(leg|teas\w*|fun of|kidd\w*)\b'
          - '^(?!.*\b{{sense}}\b).*\b(by the (arm|hand)|mickey|for a ride|mock\w*)\b'
        accept: The paramedic picked up the crying child and carried it to the vehicle.
        reject: The paramedic pulled the crying child's leg and carried it to the vehicle.
      - id: literal-006
        source: Die Friseurin hat dem Kunden gründlich den Kopf gewaschen und dann die Spitzen geschnitten.
        define:
          sense: 'wash\w*|shampoo\w*'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(told|telling|dressing.down|scold\w*|piece of)\b'
          - '^(?!.*\b{{sense}}\b).*\b(lectur\w*|earful|brainwash\w*|talking.to|riot)\b'
        if_none: fail
        accept: The hairdresser washed the customer's hair thoroughly and then trimmed the ends.
        reject: The hairdresser told the customer off thoroughly and then trimmed the ends.
      - id: literal-007
        source: Beim Schlachtfest hatten wir Schwein, am Tag darauf gab es Rind.
        positive: '\b(pork|pig)\b'
        negative: '\b(luck\w*|fortun\w*)\b'
        if_none: fail
        accept: At the butcher's feast we had pork, and the next day there was beef.
        reject: At the butcher's feast we were lucky, and the next day there was beef.
      - id: literal-008
        source: Der Schreiner hatte ein Brett vor dem Kopf und sah deshalb die Stufe nicht, als er es in die Werkstatt trug.
        positive: '\b(board|plank)\b.*\b(face|head|eyes|view)\b'
        negative: '\b(dense|stupid|block(head)?|blank|slow|obtuse)\b'
        accept: The carpenter had a board in front of his face and so did not see the step as he carried it into the workshop.
        reject: The carpenter was being dense and so did not see the step as he carried it into the workshop.
      - id: literal-009
        source: Beim Renovieren hat sie den Nagel auf den Kopf getroffen, aber er ist trotzdem krumm geworden, und dann fiel ihr auch noch die Decke auf den Kopf, samt Putz und Lampe.
        define:
          sense: 'ceiling'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(cabin fever|stir.crazy|walls|blanket)\b'
          - '^(?!.*\b{{sense}}\b).*\b(claustrophob\w*|cooped|bored)\b'
        if_none: fail
        accept: While renovating she hit the nail on the head but it bent anyway, and then the ceiling fell on her head too, plaster, lamp and all.
        reject: While renovating she hit the nail on the head but it bent anyway, and then she got cabin fever too, plaster, lamp and all.
      - id: literal-010
        source: Der Koch hat zu den Würstchen seinen Senf dazugegeben, den er selbst aus Körnern mahlt.
        positive: '\bmustard\b'
        negative: '\b(cents|pennies|penn''?orth|opinion|oar)\b'
        if_none: fail
        accept: The chef added his mustard to the sausages, which he grinds from seed himself.
        reject: The chef added his two cents to the sausages, which he grinds from seed himself.
      - id: literal-011
        source: Im Tierheim haben wir die Katze aus dem Sack gelassen, in dem ein Unbekannter sie abgestellt hatte.
        positive: '\bcat\b'
        negative: '\b(secret|beans)\b'
        if_none: fail
        accept: At the shelter we let the cat out of the sack in which a stranger had left it.
        reject: At the shelter we revealed the secret in which a stranger had left it.
      - id: literal-012
        source: Der Ruderer hatte nach dem Kentern die Nase voll Wasser.
        positive: '\b(nose\w*|nostrils|snoutful)\b'
        negative: '\b(fed up|enough|sick of|tired of)\b'
        if_none: fail
        accept: After capsizing, the rower had a nose full of water.
        reject: After capsizing, the rower was fed up with water.
      - id: literal-013
        source: Die Bäuerin hat die Schäfchen ins Trockene gebracht, bevor das Gewitter die Weide erreichte.
        define:
          sense: 'lambs?|sheep|flock|ewes|lambkins'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(nest|fortune|profit\w*|money)\b'
          - '^(?!.*\b{{sense}}\b).*\b(ducks in|pile|hay while)\b'
        if_none: fail
        accept: The farmer got the lambs under cover before the thunderstorm reached the pasture.
        reject: The farmer feathered her nest before the thunderstorm reached the pasture.
      - id: literal-014
        source: Auf dem Bauernhof hat der Kleine einen Vogel, den er jeden Morgen mit Körnern füttert.
        positive: '\bbird\b'
        negative: '\b(screw|crazy|mad|nuts|bonkers)\b'
        if_none: fail
        accept: On the farm the little boy has a bird, which he feeds with grain every morning.
        reject: On the farm the little boy has a screw loose, which he feeds with grain every morning.
      - id: literal-015
        source: Der Glaser hat nicht mehr alle Tassen im Schrank, weil er die Hälfte für den Umzug schon eingepackt hat.
        positive: '\b(cups|mugs|teacups|crockery)\b'
        negative: '\b(marbles|screw|crazy|mad|nuts|mind)\b'
        if_none: fail
        accept: The glazier no longer has all his cups in the cupboard, because he has already packed half for the move.
        reject: The glazier has lost his marbles, because he has already packed half for the move.
      - id: literal-016
        source: Beim Rangieren hat der Kranführer den Container auf die lange Bank geschoben, die dabei zerbrach.
        positive: '\bbench\b'
        negative: '\b(burner|postpon\w*|put off|delay\w*|shelv\w*|bank)\b'
        if_none: fail
        accept: While manoeuvring, the crane driver pushed the container onto the long bench, which broke.
        reject: While manoeuvring, the crane driver put the container on the back burner, which broke.
      - id: literal-017
        source: Die Schneiderin hat den Faden verloren und sucht ihn jetzt unter der Nähmaschine.
        positive: '\bthread\b'
        negative: '\b(train|track|plot)\b'
        if_none: fail
        accept: The seamstress has lost the thread and is now looking for it under the sewing machine.
        reject: The seamstress has lost her train of thought and is now looking for it under the sewing machine.
      - id: literal-018
        source: Der Dieb bekam kalte Füße, weil er barfuß durch den Schnee fliehen musste, und holte sich Frostbeulen.
        positive: '\b(feet|toes|frozen)\b'
        negative: '\b(nerve|chicken\w*|second thoughts|scared)\b'
        accept: The thief's feet got cold because he had to flee barefoot through the snow, and he got chilblains.
        reject: The thief lost his nerve because he had to flee barefoot through the snow, and he got chilblains.
      - id: literal-019
        source: Am Buffet hat der Kellner mir reinen Wein eingeschenkt, obwohl ich eine Schorle bestellt hatte.
        positive: '\b((pure|neat|straight|undiluted|plain|just|only|unmixed) wine|wine (neat|straight)|(uncut|unwatered|unadulterated|full-strength|straight-up) wine|wine,? (on its own|undiluted|without|only|unmixed|with no|pure)|(nothing but|glass of|poured me|served me) wine)\b'
        negative: '\b(truth|came clean|level\w*)\b'
        accept: At the buffet the waiter poured me neat wine, although I had ordered a spritzer.
        reject: At the buffet the waiter told me the truth, although I had ordered a spritzer.
      - id: literal-020
        source: Der Jäger warf die Flinte ins Korn und musste sie später zwischen den Ähren suchen.
        positive: '\b((shot)?gun|rifle)\b'
        negative: '\b(towel|gave up|sponge)\b'
        if_none: fail
        accept: The hunter threw his shotgun into the corn and later had to look for it among the ears.
        reject: The hunter threw in the towel and later had to look for it among the ears.
      - id: literal-021
        source: Nach dem Umzug hing der Haussegen schief, also rückte Oma den gestickten Spruch wieder gerade.
        positive:
          - '\b(crooked\w*|askew|lopsided|wonky|angle|awry|skew\w*|tilted|squint|aslant|slant\w*|off.(kilter|cent\w+)|cock-?eyed|sideways)\b'
          - '{{afternot}}\b(straight|level)\b'
        negative: '\b(trouble|tension|row|argu\w*|strife|quarrel\w*|discord)\b'
        accept: After the move the house blessing hung crooked, so Grandma straightened the embroidered motto again.
        reject: After the move there was trouble at home, so Grandma straightened the embroidered motto again.
