"""The English words that the rules for critical errors look for."""

from misheard.languages.english.abbreviations import ALWAYS, ANYWHERE, MONTHS, SHORT_MONTHS
from misheard.languages.english.contractions import UNMARKED
from misheard.languages.english.lexicon_contrasts import CONTRASTS
from misheard.languages.english.number_words import SCALES
from misheard.languages.english.spoken_numbers import MEASURES
from misheard.languages.english.symbols import CURRENCIES
from misheard.languages.lexicon import Lexicon, NameUsage, NegationUsage, NumberUsage, SpeechUsage
from misheard.languages.word import table, word_set

_SHORT_TITLES = word_set("mr mrs ms dr prof st mt")
_TITLES = _SHORT_TITLES | word_set("mister missus miss doctor professor saint sir herr herrn frau")
_INSTITUTIONS = word_set("""
    academy bank board bureau church college council court department gulf house institute isle ministry museum office
    republic school states university
""")
_NAMES = NameUsage(
    never=(_TITLES - {"st", "saint", "mt"})
    | word_set("""
        i ok okay am pm oh no not never monday tuesday wednesday thursday friday saturday sunday q h fy
        president vice chief executive officer chairman chairwoman chair director manager secretary treasurer counsel
        prime minister senator governor mayor judge captain sergeant nurse
        senior head analyst operator ceo cfo coo cto cio cmo vp svp evp
        earnings conference call quarter fiscal results webcast
        euro dollar celsius fahrenheit
    """),
    never_alone=word_set("before correct financial general investor investors let operating relations right sure"),
    despite_looks=word_set("will jan"),
    sentence_openers=word_set("""
        add afternoon again although another ask both bring check congrats congratulations contact dear during each
        email even evening every find give help however inform invite join keep last later leave many meanwhile meet
        message morning most next once open outside pay phone play put remind ring say send several should show since
        soon start still stop take tell text though through today tomorrow tonight try under unless unlike until use
        visit welcome whether while within without yesterday yet
    """),
    opener_endings=("ing",),
    particles=frozenset(
        {(word,) for word in word_set("van von der den de del da di du bin ibn al")}
        | {(word, "of") for word in _INSTITUTIONS}
    ),
    before_a_letter=word_set("""
        annex appendix block building class exhibit gate grade group hepatitis influenza option part plan schedule
        section series strep terminal type vitamin ward
    """),
    not_initials=word_set("i us usa uk am pm"),
    possessive="'s",
)

_RATES = table("hourly = hour; daily = day; weekly = week; monthly = month; yearly annually = year")
_IRREGULAR_UNITS = _RATES | table("""
    feet = foot; inches = inch; kilo kilos = kilogram; centigrade = celsius; pence = penny
    % = percent; € = euro; $ = dollar; £ = pound
""")
_UNIT_WORDS = (
    (MEASURES - {"per", "won"}) | word_set("am pm basis quarters thirds fifths tenths") | set(_IRREGULAR_UNITS)
)
_DETERMINERS = word_set("a another any each every my our that the this which your")
_PERIODS = word_set("quarter quarters half floor grade place year month week day century dose of")
_NUMBERS = NumberUsage(
    words={word: [str(value)] for word, value in SCALES.items()}
    | table("""
        once = 1, time; twice = 2, time; thrice = 3, time; half 1/2 = 0.5; dozen = 12; noon = 12, pm; midnight = 12, am
        hundreds = 100s; thousands = 1000s; millions = 1000000s; billions = 1000000000s; trillions = 1000000000000s
    """),
    multipliers=SCALES | {f"{word}s": value for word, value in SCALES.items()} | {"dozen": 12},
    ordinal_letters="stndrh",
    minus=word_set("minus negative -"),
    per=word_set("per a an each every"),
    rates=frozenset(_RATES),
    not_after_a_rate=word_set("ago"),
    vague_units=word_set("degree"),
    half_days={"am": 0, "pm": 12},
    in_a_range=word_set("to or and"),
    in_a_number=word_set("and"),
    in_a_date=word_set("of"),
    counts_only_before=dict.fromkeys(("1st", "2nd", "3rd", "second"), _PERIODS)
    | {"once": word_set("a an every per daily weekly monthly"), "half": word_set("a an")},
    articles=word_set("a an"),
    determiners=_DETERMINERS,
    before_pronoun_one=_DETERMINERS | word_set("last next no other same some 1st 2nd big good new quick"),
    after_pronoun_one=word_set("""
        another can could has is may might must of should that thing was where which who will would
    """),
)

_NEGATORS = word_set("""
    not no never none nothing nobody nowhere neither nor without non nope nah uh-uh nuh-uh ain't cant wont nothin ne'er
    naught
""") | {word for word, meanings in UNMARKED.items() if meanings[0].endswith(" not")}
# Most prefixes negate only some words: "disagree" but not "display", "invalid" but not "income".
_NEGATING_AFFIXES = (
    ("^(un|non)(?=...)", ""),
    ("^(in|im|il|ir)(?=.{5})(?=.*(ble|bly|ent|ant|ate|al|ive|ect|ure|ite|lar|ete|id|ary|ly|ence|ency|ity)$)", ""),
    ("^(in|im)(?=(exact|mobile|proper|sane)$)", ""),
    ("^dis(?=able|advantag|agree|allow|appear|approv|believ|comfort|connect|continu|honest|like|obey|prov)", ""),
    ("^dis(?=qualif|regard|respect|satisf|similar|trust)", ""),
    ("^a(?=febril|symptom|symmetr|synchron|traumat|typical)", ""),
    ("^ab(?=normal)", ""),
    ("^de(?=activ|hydrat|regul)", ""),
    ("^de(?=creas|crement)", "in"),
    ("^ex(?=clu)", "in"),
    ("^dis(?=abled|abling)", "en"),
    ("^hypo(?=...)", "hyper"),
    ("^nega(?=tive)", "posi"),
    ("^(less|fewer)$", "more"),
    ("^less$", "greater"),
    ("(?<=...)less$", "ful"),
)
_NEGATIONS = NegationUsage(
    interjections=word_set("no nope nah"),
    agreement=word_set("yeah yes yep okay sure right"),
    homophones={"no": "know", "not": "knot"},
    aside=("i", "do", "not", "know"),
    false_opposites=word_set("""
        unless until union unease unearth invaluable indifferent inflammable immigrant immediate incorporate infamously
        inherent
    """),
)

_SPEECH = SpeechUsage(
    small_words=word_set("""
        aha alright am awesome bye cheers cool em goodbye gosh guess hello hey hi huh maybe mh mhm mm-hmm oh ohh ok okay
        ooh oops perfect please sorry thank thanks ugh uh-huh whatever wow y'know yea yeah yep yes yup
        absolutely actually amongst anybody anyhow anyway apparently basically certainly completely definitely entirely
        essentially everybody exactly extremely fairly frankly furthermore honest honestly hopefully indeed literally
        moreover obviously particularly perhaps quite simply somebody somehow somewhat therefore thus till totally truly
        upon whilst whom
        did does going got here really say those where
    """),
    filler_phrases=frozenset({("you", "know"), ("i", "mean"), ("kind", "of"), ("sort", "of")}),
    before_a_literal_phrase=word_set("a any did do every if let not same some the this what which"),
    speakers=word_set("i we you"),
)

_INFLECTIONS = (
    ("(?<=..[^s])s$|'s?$", ""),
    ("(?<=..[sxzho])es$", ""),
    ("(?<=..)(ies|ied|ily)$", "y"),
    ("(?<=...)(ed|ing|ly)$", ""),
    ("(?<=..)(ed|ing)$", "e"),
    (r"(?<=..)(.)\1(ed|ing)$", r"\1"),
)

_MONTH_NAMES = {month: month for month in MONTHS} | SHORT_MONTHS

ENGLISH = Lexicon(
    negators=_NEGATORS,
    negating_affixes=_NEGATING_AFFIXES,
    contrasts=CONTRASTS,
    inflections=_INFLECTIONS,
    months={word: MONTHS.index(month) + 1 for word, month in _MONTH_NAMES.items()},
    units={word: _IRREGULAR_UNITS.get(word, [word])[0].removesuffix("s") for word in _UNIT_WORDS},
    currencies=frozenset().union(*CURRENCIES.values()),
    titles=_TITLES,
    abbreviations=frozenset({*_SHORT_TITLES, *ALWAYS, *ANYWHERE, *SHORT_MONTHS, "inc", "corp", "co"}),
    # Short terms get none, so that "new" does not find "news".
    plural_endings=(("(?=.{4}).*(s|x|ch|sh)$", "es"), ("...[A-Za-z]$", "s")),
    names=_NAMES,
    numbers=_NUMBERS,
    negations=_NEGATIONS,
    speech=_SPEECH,
)
