"""A little English, since most sources are in it and most wrong outputs too."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = word_set("""
    about and are as be been but by can cannot could from had has have he her his how if is it its
    my not of or our she should that the their there these they this those to was we were what when
    which who why will with would you your
""")

EVERYDAY_WORDS = word_set("""
    about above accept add address after again against agree all allow already always amount and
    another answer any anything apply approve are ask available away back bad because before begin
    behind below better between big birthday black blue book bottom bread breakfast bring brother
    browse busy buy call cancel careful cart change cheap check checkout child children choose city
    clean clear close cold come confirm congratulations connect copy country create customer cut
    daily dark daughter day decline delete delivery deny disable disagree discard disconnect dismiss
    dog done door down draft drink early easy eat edit eight empty enable enjoy enough enter
    entrance error every everyone everything exit family far father feel few find finish first five
    flight folder follow food forget forgot forward four free friday friend from full get give good
    goodbye got great green guest happy have health hello help here hide high history hour house how
    hungry hurry inbox inside invoice join keep key kitchen know language last late later learn
    leave left less library listen little look lost loud love low lunch make many maybe meet milk
    monday money month more morning mother move much my near need never new next night nine none
    nothing now old once only open other our outside overview paid paste pay payment people phone
    pick picture please previous price print privacy pull purchase push quantity quick quiet quit
    rain read ready receipt redo refresh refund remember remove rename repeat replace reply required
    restart restore retry return right road room run safe sale saturday save say school search see
    select sell send seven share shoe should show sign sister size skip sleep slow small snow soon
    speak street submit subscribe success summer sunday sure take tell thank thanks that the their
    there these they think this three thursday time today together tomorrow tonight too town tree
    try tuesday turn two undo unknown unlock unsubscribe until upload user username very view wait
    walk want warning watch water weather wednesday week weight welcome what when where which white
    who why window with without woman word work world write wrong year yellow yes yesterday you your
""")
"""Words that are neither names nor, as a rule, borrowed by other languages."""

EVERYDAY_ENDINGS = ("ings", "ing", "ed", "ly", "ness", "ful", "less")

DOUBLED_WORDS = word_set("""
    again ages back big blah bye days down far half hours hundreds hush less long lots many miles
    millions more much now off one out round such thousands through time two very weeks well win
    worse years
""")
"""Those that idioms say twice, as in "again and again"."""

DOUBLED_ENDINGS = ("er", "ed", "ing", "ly", "round")

NUMBER_WORDS = {
    word: value
    for value, words in enumerate(
        [
            *("zero", "one first once single", "two second twice both double", "three third"),
            *("four fourth quarter", "five fifth", "six sixth", "seven seventh", "eight eighth"),
            *("nine ninth", "ten tenth decade", "eleven eleventh", "twelve twelfth dozen noon"),
            *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
        ]
    )
    for word in words.split()
} | {
    "twenty": 20, "thirty": 30, "half": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70,
    "eighty": 80, "ninety": 90, "hundred": 100, "century": 100, "thousand": 1000,
}  # fmt: skip
