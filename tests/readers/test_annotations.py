"""Praat's TextGrid, ELAN and TTML."""

import pytest

from pairing.sending import read, refusal, summary, words

ANA = [(0, 1, "tea please"), (1, 2, ""), (2, 3, 'no ""milk""')]
BO = [(0, 1, ""), (1, 2, "item [2]: milk?"), (2, 3, " ")]
SAID = 'tea please item [2]: milk? no "milk"'


def turns(content):
    return [(own.speaker, own.start, own.end, own.text) for own in read(content).systems[0][0].segments]


def textgrid(tiers, is_short=False):
    lines = [("xmin", 0), ("xmax", 3), ("tiers? <exists>\nsize", len(tiers) + 1)]
    lines += [("class", '"TextTier"'), ("name", '"beeps"'), ("xmin", 0), ("xmax", 3), ("points: size", 1)]
    lines += [("points [1]:\nnumber", "5e-1"), ("mark", '"beep"')]
    for name, intervals in tiers.items():
        lines += [("item [2]:\nclass", '"IntervalTier"'), ("name", f'"{name}"'), ("xmin", 0), ("xmax", 3)]
        lines += [("intervals: size", len(intervals))]
        for start, end, text in intervals:
            lines += [("intervals [1]:\nxmin", start), ("xmax", end), ("text", f'"{text}"')]
    body = "".join(f"{value}\n" if is_short else f"  {name} = {value} \n" for name, value in lines)
    return f'File type = "ooTextFile"\nObject class = "TextGrid"\n\n{body}'


@pytest.mark.parametrize("is_short", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_textgrids_tiers_are_speakers(is_short, encoding):
    content = textgrid({"Ana": ANA, "Bo": BO}, is_short).encode(encoding)
    assert words(content, "call.TextGrid") == SAID
    assert [turn[:3] for turn in turns(content)] == [("Ana", 0, 1), ("Bo", 1, 2), ("Ana", 2, 3)]


def test_a_forced_alignment_gives_each_speakers_words_once():
    tiers = {
        "Ana - words": [(0, 1, "tea"), (1, 2, "sil"), (2, 3, "please")],
        "Ana - phones": [(0, 0.5, "T"), (0.5, 1, "IY1")],
        "Ana - utterances": [(0, 3, "Tea, please.")],
        "comments": [(1, 2, "door slams")],
    }
    assert turns(textgrid(tiers)) == [("Ana", 0, 3, "Tea, please.")]
    assert "“Ana - phones”" in summary(textgrid(tiers))


def test_a_tier_of_everybodys_words_is_not_read_beside_theirs():
    each = [
        (at / 3, (at + 1) / 3, word) for at, word in enumerate(["tea", "please", "item", "2", "milk", "no", "milk"])
    ]
    assert words(textgrid({"words": each, "Ana": ANA, "Bo": BO})) == SAID


def test_of_two_tiers_at_the_same_times_the_transcript_is_read_or_the_file_refused():
    french = [(start, end, text and "du thé") for start, end, text in ANA]
    assert words(textgrid({"French": french, "transcript": ANA})) == 'tea please no "milk"'
    assert "“French” and “English”" in refusal(read, textgrid({"French": french, "English": ANA})).detail


def test_a_textgrid_that_is_cut_short_is_refused():
    assert "damaged" in refusal(read, textgrid({"Ana": ANA})[:-40]).detail


def elan(*tiers):
    slots = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{at}" TIME_VALUE="{at}000"/>' for at in range(4))
    body = f"<TIME_ORDER>{slots}</TIME_ORDER>{''.join(tiers)}"
    return f'<?xml version="1.0"?>\n<ANNOTATION_DOCUMENT VERSION="3.0">{body}</ANNOTATION_DOCUMENT>'


def tier(name, texts, parent=None, participant=""):
    """`texts` maps each annotation's start to its text."""
    annotations = ""
    for at, text in texts.items():
        tag = "REF_ANNOTATION" if parent else "ALIGNABLE_ANNOTATION"
        place = f'ANNOTATION_REF="{parent}{at}"' if parent else f'TIME_SLOT_REF1="t{at}" TIME_SLOT_REF2="t{at + 1}"'
        value = f"<ANNOTATION_VALUE>{text}</ANNOTATION_VALUE>"
        annotations += f'<ANNOTATION><{tag} ANNOTATION_ID="{name}{at}" {place}>{value}</{tag}></ANNOTATION>'
    above = f'PARENT_REF="{parent}"' if parent else ""
    return f'<TIER TIER_ID="{name}" PARTICIPANT="{participant}" {above}>{annotations}</TIER>'


def test_elans_tiers_are_speakers_and_those_below_them_are_notes():
    content = elan(
        tier("A", {0: "tea", 2: "please"}, participant="Ana"), tier("French", {0: "thé"}, "A"), tier("Bo", {1: "milk"})
    )
    assert turns(content) == [("Ana", 0, 1, "tea"), ("Bo", 1, 2, "milk"), ("Ana", 2, 3, "please")]


def test_elans_words_may_lie_below_a_tier_of_numbers():
    content = elan(
        tier("ref@A", {1: "story.001"}), tier("fr@A", {1: "thé"}, "ref@A"), tier("tx@A", {1: "tea"}, "ref@A")
    )
    assert turns(content) == [("A", 1, 2, "tea")]


def ttml(body, head=""):
    root = '<tt xmlns="urn:t" ttp:tickRate="100" ttp:frameRate="25">'
    return f"<!-- a <note> -->{root}<head>{head}</head><body>{body}</body></tt>"


def test_ttml_keeps_times_in_every_notation_and_its_agents():
    head = '<metadata><ttm:title>Menu</ttm:title><ttm:agent xml:id="a"><ttm:name>Ana</ttm:name></ttm:agent></metadata>'
    body = """<div begin="10s">
      <p begin="00:00:02:05" dur="500ms" ttm:agent="a">and<br/>m<span>ilk</span>
         <span tts:ruby="text">miruku</span></p>
      <p begin="50t" end="00:00:01.5">tea &amp; toast</p>
    </div>"""
    assert turns(ttml(body, head)) == [("", 10.5, 11.5, "tea & toast"), ("Ana", 12.2, 12.7, "and milk")]


def test_names_in_captions_are_speakers():
    said = ["ANA: tea", "BO: milk", "ANA: no", "BO: yes"]
    cues = "".join(f'<p begin="{at}s" dur="1s">{text}</p>' for at, text in enumerate(said))
    events = [{"tStartMs": 1000 * at, "dDurationMs": 1000, "segs": [{"utf8": text}]} for at, text in enumerate(said)]
    assert words(ttml(cues)) == "tea milk no yes"
    assert turns({"events": events}) == turns(ttml(cues))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ttml('<div xml:lang="en"><p>tea</p></div><div xml:lang="fr"><p>thé</p></div>'), "several languages"),
        (ttml("<p>tea</p>")[:-5], "damaged"),
        (ttml("<div>" * 5000 + "</div>" * 5000), "damaged"),
        ('<!DOCTYPE tt SYSTEM "tt.dtd">' + ttml("<p>&a;</p>"), "damaged"),
        ('<?xml version="1.0"?><Trans><Turn>tea</Turn></Trans>', "XML"),
        ('<transcript><text start="0" dur="1">tea</text></transcript>', "XML"),
        ('<timedtext xmlns="urn:t"><p>tea</p></timedtext>', "XML"),
    ],
    ids=lambda value: value[:20],
)
def test_xml_that_is_not_read_is_refused_by_name(content, cause):
    assert cause in refusal(read, content, "call.xml").detail
