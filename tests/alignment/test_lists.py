"""Codes, digit strings and lists: perfect speech costs nothing, a slip one error, and a loop or a gap only itself."""

import random
import string

import pytest
from num2words import num2words

import misheard

LOOP = "thank you"


def errors(reference, hypothesis, **options):
    return misheard.compare(reference, hypothesis, format="text", include=[], **options).errors


def both_ways(one, other):
    return errors(one, other), errors(other, one)


def said(characters):
    return [num2words(each) if each.isdigit() else each.lower() for each in characters]


def in_groups(characters, between):
    return between.join(filter(None, (characters[:3], characters[3:6], characters[6:])))


WRITINGS = {
    "solid": lambda characters: characters,
    "said": lambda characters: " ".join(said(characters)),
    "said with commas": lambda characters: ", ".join(said(characters)),
    "said with stops": lambda characters: ". ".join(said(characters)),
    "spaces": " ".join,
    "commas": ", ".join,
    "hyphens": "-".join,
}
TELEPHONE_WRITINGS = WRITINGS | {
    "said with oh": lambda digits: " ".join(said(digits)).replace("zero", "oh"),
    "said with oh and commas": lambda digits: ", ".join(said(digits)).replace("zero", "oh"),
    "said in groups": lambda digits: ", ".join(" ".join(said(group)) for group in in_groups(digits, " ").split()),
    "groups": lambda digits: in_groups(digits, " "),
    "groups with hyphens": lambda digits: in_groups(digits, "-"),
    "area code": lambda digits: f"({digits[:3]}) {digits[3:6]}-{digits[6:]}",
}
# The characters, how many, and the ways to write them.
STRINGS = {
    "code": (string.ascii_uppercase + string.digits, (5, 8), WRITINGS),
    "digits": (string.digits, (4, 16), WRITINGS),
    "acronym": ("BCDFGHJKLMNPQRSTVWXZ", (4, 5), WRITINGS),
    "telephone": (string.digits, (10, 10), TELEPHONE_WRITINGS),
}


def strings(kind, count=200):
    """Random strings of one kind, each with two ways to write it in a sentence."""
    alphabet, lengths, writings = STRINGS[kind]
    chance = random.Random(kind)
    for _ in range(count):
        characters = "".join(chance.choices(alphabet, k=chance.randint(*lengths)))
        yield chance, characters, *chance.choices(list(writings.values()), k=2)


def sentence(text):
    return f"my reference reads {text} thanks"


@pytest.mark.parametrize("kind", STRINGS)
def test_a_string_said_perfectly_costs_nothing(kind):
    pairs = [(sentence(one(characters)), sentence(other(characters))) for _, characters, one, other in strings(kind)]
    assert [pair for pair in pairs if errors(*pair)] == []


@pytest.mark.parametrize("slip", ["wrong", "lost", "added"])
@pytest.mark.parametrize("kind", STRINGS)
def test_one_slip_in_a_string_costs_one_error(kind, slip):
    pairs = []
    for chance, characters, one, other in strings(kind):
        at = chance.randrange(len(characters))
        # A spoken "o" may be a zero.
        new = chance.choice([each for each in STRINGS[kind][0] if each not in (characters[at], "O", "0")])
        heard = characters[:at] + {"wrong": new, "lost": "", "added": new + characters[at]}[slip] + characters[at + 1 :]
        pairs.append((sentence(one(characters)), sentence(other(heard))))
    assert [pair for pair in pairs if errors(*pair) != 1] == []


@pytest.mark.parametrize(
    ("solid", "spelled"),
    [
        ("3719428", "three seven one nine for two eight"),
        ("3719428", "three seven one um nine four two eight"),
        ("BCD", "b see d"),
    ],
)
def test_an_ordinary_word_among_spelled_characters_costs_one_error(solid, spelled):
    assert both_ways(sentence(solid), sentence(spelled)) == (1, 1)


def acronym(chance):
    letters = "".join(chance.choices("BCDFGHJKLMNPQ", k=3))
    return letters, " ".join(said(letters))


def code(chance):
    characters = "".join(chance.choices("BCDFGHJKLNPQ" + string.digits, k=6))
    return characters, " ".join(said(characters))


def pin(chance):
    digits = "".join(chance.choices(string.digits, k=4))
    return digits, " ".join(said(digits))


def price(chance):
    whole, cents = chance.randint(2, 99), chance.choice([0, 25, 50, 75, 99])
    way = chance.choice(["{} dollars and {} cents", "{} dollars {}"]) if cents else "{} dollars"
    return f"${whole}.{cents:02}", way.format(num2words(whole), num2words(cents))


def decimal(chance):
    value = f"{chance.randint(1, 30)}.{chance.randint(1, 9)}"
    return value, num2words(value)


def time(chance):
    hour, (minutes, way) = chance.randint(1, 9), chance.choice([("15", "quarter past {}"), ("30", "half past {}")])
    return f"{hour}:{minutes}", way.format(num2words(hour))


ITEMS = [acronym, code, pin, price, decimal, time]
every_list = pytest.mark.parametrize("item", ITEMS)
every_length = pytest.mark.parametrize("length", [6, 30, 200])
every_comma = pytest.mark.parametrize("comma", [", ", " "], ids=["commas", "no commas"])


def lists(item, length):
    """The written and the spoken items of some random lists, and a stretch of each."""
    for seed in range(max(2, 60 // length)):
        chance = random.Random(seed)
        written, spoken = zip(*(item(chance) for _ in range(length)), strict=True)
        start = chance.randrange(length // 2)
        yield list(written), list(spoken), start, start + chance.randint(1, length // 2)


def word_count(text):
    return misheard.compare(text, "", format="text", include=[]).reference_words


@every_list
@every_length
@every_comma
def test_a_list_said_perfectly_costs_nothing(item, length, comma):
    for written, spoken, _, _ in lists(item, length):
        assert both_ways(", ".join(written), comma.join(spoken)) == (0, 0)


@every_list
@every_length
@every_comma
def test_a_loop_in_a_list_costs_only_itself(item, length, comma):
    for written, spoken, start, end in lists(item, length):
        loop = [LOOP] * (end - start)
        assert errors(", ".join(written), comma.join(spoken[:start] + loop + spoken[start:])) == 2 * len(loop)
        assert errors(comma.join(spoken), ", ".join(written[:start] + loop + written[start:])) == 2 * len(loop)


@every_list
@every_length
@every_comma
def test_a_gap_in_a_list_costs_only_itself(item, length, comma):
    for written, spoken, start, end in lists(item, length):
        lost = word_count(", ".join(written[start:end]))
        assert errors(", ".join(written), comma.join(spoken[:start] + spoken[end:])) <= lost
        lost = word_count(", ".join(spoken[start:end]))
        assert errors(comma.join(spoken), ", ".join(written[:start] + written[end:])) <= lost


@every_list
@every_length
@every_comma
def test_one_wrong_word_in_a_list_costs_one_error(item, length, comma):
    for written, spoken, start, _ in lists(item, length):
        words = spoken[start].split()
        at = -2 if words[-1] in ("dollars", "cents") else -1
        words[at] = "x" if item is acronym else "six" if words[at] == "four" else "four"
        assert errors(", ".join(written), comma.join([*spoken[:start], " ".join(words), *spoken[start + 1 :]])) == 1


@pytest.mark.parametrize("item", [acronym, code, pin])
@every_comma
def test_a_slip_in_every_third_item_of_a_list_costs_one_error_each(item, comma):
    for written, _, start, _ in lists(item, 99):
        at = start % len(written[0])
        heard = [text if place % 3 else f"{text[:at]}X{text[at + 1 :]}" for place, text in enumerate(written)]
        assert both_ways(", ".join(written), comma.join(" ".join(said(text)) for text in heard)) == (33, 33)


@every_list
def test_equivalents_that_never_occur_change_nothing(item):
    groups = [["Steven", "Stephen"], ["the United Kingdom of Great Britain and Northern Ireland", "Blighty"]]
    for written, spoken, start, end in lists(item, 60):
        texts = ", ".join(written), " ".join(spoken[:start] + spoken[end:] + spoken[:start:-3])
        assert errors(*texts, equivalents=groups) == errors(*texts)


def test_a_gap_in_a_list_of_equivalents_costs_only_itself():
    groups = [[f"left{each}", f"right {each}"] for each in ("ab", "cd", "ef", "gh", "ij", "kl")]
    picks = random.Random(0).choices(groups, k=300)
    heard = [phrase for _, phrase in picks[:100] + picks[150:]]
    assert errors(" ".join(word for word, _ in picks), " ".join(heard), equivalents=groups, normalizer="basic") == 50


@pytest.mark.parametrize("every", [1, 2])
@pytest.mark.parametrize("different_items", [1, 2, 60])
@pytest.mark.parametrize("item", [code, pin])
def test_slips_all_through_a_repetitive_list_cost_one_error_each(item, different_items, every):
    chance = random.Random(0)
    written = chance.choices([item(chance)[0] for _ in range(different_items)], k=60)
    heard = list(written)
    for place in range(0, 60, every):
        at = chance.randrange(len(heard[place]))
        heard[place] = f"{heard[place][:at]}X{heard[place][at + 1 :]}"
    spoken = " ".join(" ".join(said(text)) for text in heard)
    assert both_ways(", ".join(written), spoken) == (60 // every, 60 // every)
