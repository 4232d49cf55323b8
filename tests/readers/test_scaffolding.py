"""One conversation as many tools and people write it, and prose that only looks like one."""

import random

import pytest

from misheard.model.options import Options
from misheard.pairing import pair_texts
from pairing.sending import read, send, summary, words

TURNS = [
    ("Nora Vale", 3, "Shall we start with the garden budget?"),
    ("Omar Pike", 12, "Yes, the fence needs paint before 9:30 on Monday."),
    ("Nora Vale", 21, "One rule: I order it."),
    ("Omar Pike", 75, "Good, then we are finished."),
]
SAID = " ".join(text for _, _, text in TURNS)
HEARD = (
    "shall we start with a garden budget yes the fence needs paint before nine thirty on monday one rule i order it "
)
HEARD += "good then we are finished"


def written(layout, top="", bottom="", names=None):
    turns = []
    for at, (name, start, text) in enumerate(TURNS):
        name = names[at] if names else name
        minutes, seconds = divmod(start, 60)
        clocks = {
            "m": f"{minutes}:{seconds:02}",
            "mm": f"{minutes:02}:{seconds:02}",
            "wall": f"14:{minutes:02}:{seconds:02}",
        }
        worded = f"{minutes} minutes {seconds} seconds"
        fields = {
            "n": at + 1,
            "id": at % 2 + 1,
            "s": start,
            "e": start + 8,
            "hh": f"00:{clocks['mm']}",
            "worded": worded,
        }
        initials = "".join(word[0] for word in name.split())
        turns.append(layout.format(name=name, NAME=name.upper(), initials=initials, text=text, **clocks, **fields))
    return top + "".join(turns) + bottom


WITH_SPEAKERS = {
    "Zoom's captions": written("[{name}] {wall}\n{text}\n\n", names=["Room 4 - North", "petra lind"] * 2),
    "Zoom's transcript": written("{wall} {name}: {text}\n"),
    "Zoom's chat style": written("{hh}\t{name}:\t{text}\n"),
    "Zoom's chat": written("{wall} From {name} to Everyone:\n\t{text}\n"),
    "Zoom's older chat": written("{wall}\t From  {name} : {text}\n"),
    "Webex's chat": written("from {name} to everyone:    10:0{n} AM\n{text}\n"),
    "Webex's saved chat": written("March 4, 2025     10:0{n} AM     from {name} to everyone:     {text}\n"),
    "late times above labels": written("1{m}\n{name}: {text}\n\n"),
    "late times in columns": written("1{m}\t{name}\t{text}\n"),
    "the European Parliament": written("{name}. – {text}\n", names=["President", "Omar Pike (PPE)"] * 2),
    "a telephone's name": written("{name}  {m}\n{text}\n\n", names=["nora's iphone", "Omar Pike"] * 2),
    "Teams": written(
        "{name}   {m}\n{text}\n\n",
        "Garden club-20250304_101500-Meeting Recording\nMarch 4, 2025, 10:15AM\n12m 40s\n\n"
        "Nora Vale started transcription\n\n",
        "Nora Vale stopped transcription\n",
    ),
    "Teams, copied": written("{initials}\n{name}\n{worded}{m}\n{name} {worded}\n{text}\n"),
    "Teams, in words": written("{name} {worded}\n{text}\n\n"),
    "Teams, as Markdown": written("![](data:image/png;base64...) **{name}** {m}  \n{text}\n\n", "**Garden club**\n\n"),
    "Otter": written(
        "{name}  {m}  \n{text}\n\n",
        "Garden club\nTue, Mar 04, 2025 10:15AM • 12:40\n\n"
        "SUMMARY KEYWORDS\nfence, paint, budget\n\nSPEAKERS\nNora Vale, Omar Pike\n\n",
        "Transcribed by https://otter.ai\n",
    ),
    "Fathom": written(
        "{m} - {name} (Garden Club)\n  {text}\n\n", "Garden club - March 04\nVIEW RECORDING - 12 mins\n\n---\n\n"
    ),
    "Fathom, with @": written("@{m} - {name}\n{text}\n\n"),
    "Gong": written("{m} | {name}\n{text}\n\n"),
    "Fireflies": written("{name} - {mm}\n{text}\n\n"),
    "a name above its time": written("{name}\n{mm}\n{text}\n\n"),
    "a name below its time": written("{hh}\n{name}\n{text}\n\n"),
    "Rev": written("{name} ({mm}):\n{text}\n\n"),
    "Rev, as Markdown": written("{name} ([{mm}](https://example.org/?ts={s})):\n\n{text}\n\n"),
    "Sonix": written("{name}: [{hh}] {text}\n\n", "garden.mp3\n\n"),
    "Descript": written("[{hh}] **{name}:** {text}\n\n", "# Garden club\n\n"),
    "Trint": written("{name} [{hh}] {text}\n\n"),
    "Happy Scribe": written("[{hh}.120] - {name}\n{text}\n\n"),
    "ElevenLabs": written("{hh},120 --> {hh},900 [Speaker {id}]\n{text}\n\n"),
    "Amberscript": written("{hh}\n{name}: {text}\n\n"),
    "TurboScribe": written(
        "[Speaker {id}] ({m} - {m})\n{text}\n\n", "(Transcribed by TurboScribe.ai. Go Unlimited.)\n\n"
    ),
    "pyannote": written("[{s}.00s - {e}.00s] SPEAKER_0{id}: {text}\n"),
    "a speaker before seconds": written("SPEAKER_0{id} [{s}.00 - {e}.00]: {text}\n"),
    "NeMo": written("[{mm}.34 - {mm}.99] speaker_{id}: {text}\n"),
    "seconds in columns": written("{s}.250 {e}.750 {name}: {text}\n"),
    "columns": written("{hh}\t{name}\t{text}\n"),
    "columns with the name first": written("{name}\t{hh}\t{text}\n"),
    "a short label and a time": written("S{id} {hh}.250 {text}\n\n"),
    "a time after each turn": written("Speaker {id}: {text} ({mm})\n"),
    "f4": written("{name}: {text} #{hh}-4#\n\n", names=["I", "B"] * 2),
    "a date and a time": written("[2025-03-04 {wall}] {name}: {text}\n"),
    "a time of day": written("{name} (2:{mm} PM): {text}\n"),
    "IRC": written("[{wall}] <{name}> {text}\n", names=["nora", "omar"] * 2),
    "dashes": written("{name} - {text}\n"),
    "a script": written("{NAME}\n{text}\n\n"),
    "names alone, with no gaps": written("{name}\n{text}\n"),
    "brackets": written("({name}) {text}\n"),
    "turns on one line": written("Speaker {id}: {text} "),
    "numbered turns": written("{n}. {name}: {text}\n"),
    "a numbered table": written("{n}\t{name}\t{text}\n", "No.\tSpeaker\tText\n"),
    "a title": written("{name}: {text}\n", "Interview transcript 12 March\n", "[End of recording]\n"),
    "a form above": written(
        "{name}: {text}\n\n",
        "Study 12\nInterviewer: Nora Vale\nParticipant: P03\nDate: 4 March 2025\nDuration: 00:12:40\n\n",
        names=["Interviewer", "P03"] * 2,
    ),
    "headings": written("### {name}\n\n{text}\n\n", "---\ntitle: Garden club\n---\n\n## Transcript\n\n"),
    "bullets": written("- **{name}** ({mm}): {text}\n"),
    "a Markdown table": written("| {mm} | {name} | {text} |\n", "| Time | Speaker | Text |\n|---|---|---|\n"),
    "chapters": written("## Part {n}\n\n**{name}**: {text}\n\n"),
    "a picture above each name": written("user avatar\n{name}\n{mm}\n{text}\n"),
    "notices between turns": written("{name}   {m}\n{text}\n\nOmar Pike hat die Besprechung verlassen\n\n"),
    "a local date": written("[04/03/2025, {wall}] {name}: {text}\n"),
    "Congress": written("  {name}. {text}\n", names=["Ms. VALE of Ohio", "The PRESIDING OFFICER"] * 2),
    "a French assembly": written("{name}. – {text}\n", names=["Mme Nora Vale", "M. le président"] * 2),
    "a long office": written("{name}: {text}\n", names=["The Minister of State for Parks (Nora Vale)", "Omar"] * 2),
    "names on one line": written("{name}: {text} "),
    "Japanese brackets": written("【{name}】{text}\n", names=["田中", "佐藤"] * 2),
    "Chinese names": written("{name}：{text}\n", names=["张三", "李四"] * 2),
}
WITHOUT_SPEAKERS = {
    "LRC": written("[{mm}.20]{text}\n", "[ti:Garden talk]\n[ar:Club]\n[length:01:30]\n"),
    "an underlined title": written("[{hh}] {text}\n\n", "Garden club\n===\n\n"),
    "YouTube": written("{m}\n{text}\n", "Transcript\n"),
    "times in a paragraph": written("({mm}) {text} "),
    "times in a paragraph, unpadded": written("({m}) {text} "),
    "faster-whisper": written("[{s}.00s -> {e}.00s] {text}\n"),
    "braces": written("{{{hh}}} {text}\n"),
    "times in the right margin": written("{text}     {wall}\n"),
}
EVERY = WITH_SPEAKERS | WITHOUT_SPEAKERS
SAVINGS = {
    "as it is": str.encode,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "spaces": lambda text: ("\n" + text.replace("\n", " \n")).replace(" ", "\xa0").encode("utf-16"),
}


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
@pytest.mark.parametrize("text", EVERY.values(), ids=EVERY)
def test_only_the_speech_is_read(text, save):
    assert words(save(text)) == SAID


@pytest.mark.parametrize("text", WITH_SPEAKERS.values(), ids=WITH_SPEAKERS)
def test_each_turn_keeps_its_speaker(text):
    transcript = send(text, HEARD).reference[0]
    assert [segment.text for segment in transcript.segments] == [text for _, _, text in TURNS]
    assert [segment.speaker for segment in transcript.segments] == transcript.speakers * 2


def test_a_turn_lasts_until_the_next_and_says_that_this_is_an_estimate():
    segments = read("Nora  0:03\ntea\nplease\n\nOMAR  0:09\nmilk\n\nOmar  0:12\nnow").systems[0][0].segments
    assert [(own.text, own.start, own.end, own.is_estimated) for own in segments[:2]] == [
        ("tea\nplease", 3, 9, True),
        ("milk", 9, 12, True),
    ]
    assert segments[1].speaker == segments[2].speaker
    assert not read("[00:01.0 --> 00:02.0] tea").systems[0][0].segments[0].is_estimated


DOUBTFUL = {
    "names that never recur": written("{name}: {text}\n", names=["Nora", "Omar", "Petra", "Quinn"]),
    "names in brackets": written("[{name}] {text}\n", names=["Nora", "Omar", "Petra", "Quinn"]),
    "labels with no mark": written("spk_{id} {text}\n"),
    "late times": written("1{m} {text}\n"),
    "times in units": written("[ 0m{s}s200ms - 0m{e}s900ms ] {text}\n"),
    "times with dots": written("[00.00.{s}] {name}: {text}\n"),
    "times with keys": written("Start: {s}.00, End: {e}.90, Text: {text}\n"),
    "times glued on": written("{m}{text}\n"),
    "pages": written("{name}: {text}\n\nPage {n} of 4\n\n"),
    "names that are also words": written("{name}: {text}\n", names=["He Wei", "Do Minh"] * 2),
    "initials that are a word": written("{name}: {text}\n", names=["NV", "TO"] * 2),
    "a name in lower case": written("{name} - {text}\n", names=["Nora Vale", "omar"] * 2),
    "a play": written("{NAME}. {text}\n"),
    "names in lower case": written("{name}: {text}\n", names=["nora vale", "omar pike"] * 2),
    "numbers as names": written("{id}: {text}\n"),
    "a summary": written("{name}: {text}\n", "Garden club\n\nThe two of them agreed to have it painted.\n\n"),
    "an excerpt's title": written("{name}  14:{mm}\n{text}\n\n", "Garden club\n\n"),
}


@pytest.mark.parametrize("text", DOUBTFUL.values(), ids=DOUBTFUL)
def test_what_the_other_side_never_says_is_scaffolding(text):
    assert words(text) != SAID
    assert send(text, HEARD).reference.texts[0].split() == SAID.split()
    assert send(HEARD, text).systems[0].texts[0].split() == SAID.split()
    assert pair_texts({"1": text}, {"acme": [HEARD]}, None, Options()).reference.texts[0].split() == SAID.split()


def spoken(text):
    return "".join(letter if letter.isalnum() else " " for letter in text.lower())


@pytest.mark.parametrize(
    "text",
    [
        "Heart: sounds normal.\nLungs: both clear.\nHeart: rhythm regular.\nLungs: no wheeze.",
        "Welcome to the show\nSpeaker 1: good evening\nSpeaker 2: good evening",
    ],
)
def test_what_the_other_side_says_is_speech(text):
    heard = spoken(text.replace("Speaker 1:", "").replace("Speaker 2:", ""))
    assert spoken(send(text, heard).reference.texts[0]).split() == heard.split()


@pytest.mark.parametrize("names", [("S1", "S2"), ("Ann", "Bo")])
def test_labels_are_found_where_the_other_side_has_the_turns_in_another_order(names):
    heard = "{}: any pain good\n{}: not today".format(*names)
    corpus = send("Nurse: any pain\nPatient: not today\nNurse: good", heard)
    assert [(own.speaker, own.text) for own in corpus.systems[0][0].segments] == [
        (names[0], "any pain good"),
        (names[1], "not today"),
    ]


def test_codes_that_the_other_side_says_in_words_are_speech():
    said = "S1: normal and soft\nS2: widely split"
    assert send(said, "s one normal and soft s two widely split").reference.texts == [said]


def test_someone_who_speaks_once_needs_no_usual_name():
    text = written("{name}: {text}\n") + "Some hon. members: Agreed."
    assert words(text) == f"{SAID} Agreed."
    assert send(text, f"{HEARD} some hon members agreed").reference.texts[0].endswith("members: Agreed.")


def test_one_row_may_have_a_label():
    rows = ["Interviewer: how are you", "Caller: fine thanks", "Caller: a person who rings"]
    heard = ["who are you", "fine thanks", "caller a person who rings"]
    assert pair_texts(rows, {"acme": heard}, None, Options()).reference.texts == ["how are you", "fine thanks", rows[2]]


def test_a_lone_label_that_the_other_side_says_is_speech():
    said = "Nora: tea please\nOmar: with milk\nFYI: it is hot\nNora: thanks"
    corpus = send(said, "tea please with milk f y i it is hot thanks")
    assert corpus.reference.texts == ["tea please\nwith milk\nFYI: it is hot\nthanks"]


@pytest.mark.parametrize("number", ["{}. ", "{}) ", "Step {}: ", "{} "])
def test_a_lists_numbers_are_words_even_if_the_other_side_lacks_them(number):
    steps = ["wash the cups", "dry the plates", "fold the towels", "sweep the floor"]
    said = "\n".join(number.format(at) + step for at, step in enumerate(steps, 1))
    assert send(said, " ".join(steps)).reference.texts == [said]


def test_words_that_a_system_always_drops_are_still_words():
    said = "Um, wash the cups.\nOkay. Dry the plates.\nUm, fold the towels.\nOkay. Sweep the floor.\nOkay\nThen rest."
    assert send(said, "wash the cups dry the plates fold the towels sweep the floor then rest").reference.texts == [
        said
    ]


def test_speech_that_is_like_a_tools_note_or_a_title_stays():
    assert words("Nora: hi\nOmar: Ann started transcription\nOmar: so\nNora: go\nEnd of interview") == (
        "hi Ann started transcription so go End of interview"
    )
    assert words("Hello everyone\n[00:00:30] and welcome") == "Hello everyone and welcome"
    assert words("[00:01] Dana: hello\n[00:04] the rule is: never").endswith("the rule is: never")


def test_a_list_keeps_the_words_that_a_system_got_wrong():
    said = "Metformin: twice daily\nLisinopril: every morning\nWarfarin: at night"
    assert send(said, "met forming twice daily listen april every morning war far in at night").reference.texts == [
        said
    ]


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        (
            "Metformin: twice daily\nLisinopril: every morning\nWarfarin: at night\nInsulin: before meals",
            "twice daily listen april every morning at night in sue lane before meals",
        ),
        ("1914: it began\n1918: it ended\n1929: they crashed", "it began it ended they crashed"),
        ("Etapa 1: lave o arroz\nEtapa 2: ferva a água", "lave o arroz ferva a água"),
        ("Leek - a long onion\nKale - a dark leaf", "a long onion a dark leaf"),
    ],
)
def test_missing_the_words_that_start_a_list_does_not_make_them_scaffolding(said, heard):
    assert send(said, heard).reference.texts == [said]


def test_words_that_one_system_missed_stay_if_another_heard_them():
    said = "9:00 welcome and coffee\n9:30 the budget\n10:15 hiring plans"
    heard = {
        "good.txt": "nine o'clock welcome and coffee nine thirty the budget ten fifteen hiring plans",
        "bad.txt": "welcome and coffee the budget hiring plans",
    }
    assert send(said, heard).reference.texts == [said]


def test_a_word_that_ends_every_turn_is_speech():
    assert words("Eagle: ready\nover\nBase: go\nover\n" * 3) == " ".join(["ready over go over"] * 3)


@pytest.mark.parametrize("text", ["P1: tea\nP2: with\nP1: milk", "[00:00:01] Dana: tea with milk"])
def test_the_shortest_transcripts_lose_their_labels(text):
    assert words(text) == "tea with milk"


@pytest.mark.parametrize("ending", ["", " is fine"])
def test_a_time_that_starts_an_answer_is_speech(ending):
    turns = ["when do we start", f"9:30{ending}", "and stop", f"10:15{ending}", "good", "yes", "bye", "bye"]
    text = "\n".join(f"Speaker {at % 2}: {turn}" for at, turn in enumerate(turns))
    assert words(text) == " ".join(turns)


def test_speech_before_a_time_in_the_margin_is_no_name():
    lines = ["we painted the", "fence on a dry", "day in March and", "it rained after"]
    assert words("\n".join(f"{line:30}10:02:0{at}" for at, line in enumerate(lines))) == " ".join(lines)


PROSE = [
    "Agenda\n9:00 Welcome\n9:30 Budget\n10:15 Coffee\n11:00 Close",
    "Agenda:\n1. Budget: the new figures\n2. Hiring: two posts\n3. Other: nothing",
    "We met at 9:30.\nLunch was at 12:15\nand we left at 17:45\nto catch the 18:02",
    "He cited John (3:16), then Mark (4:11), then Luke (5:20).",
    "Intro (0:45)\nRiver Song (3:20)\nFinale (4:10)",
    "She ran it in 0:58 and then 1:02.\nThe record is 0:55.",
    "The launch was at 10:30:00 exactly.\nThe engines cut at 10:38:20 as planned.\nWe cheered at 10:40:00 or so.",
    "Dear Omar,\nThanks for this.\nBest wishes,\nNora",
    "Here is the plan: we leave.\nHere is the catch: it rains.\nHere is the plan: we stay.",
    "Red\nGreen\nBlue\n" * 5,
    "THE\nCAT\nSAT\nON\nTHE\nMAT\nAND\nTHE\nDOG\nAND\nTHE\nHEN\nAND\nWE\nRAN",
    "Paris - the capital\nLyon - the second city\nNice - by the sea",
    "A Mr. Jones called.\nA Miss Smith wrote.\nA Dr. Lee came.",
    "THEN WE TAKE\nQ AND A FROM\nTHE ROOM FOR\nA FEW MINUTES",
    "Then we take\nQ. And A. from\n" + "the room and\n" * 30 + "A. Few more",
    "Nora 9:30\nthen\nOmar 9:30\nthen\nNora 9:30\nthen",
    "after 9:30\nwe eat\nuntil 10:30\nand then\nafter 11:00\nwe leave",
    "A. apples\nB. pears\nC. plums",
    "Wait 30 seconds\nstir well\nRest 2 minutes\nserve hot",
    "It costs 1.50 2.50 or 3.50\nor else 4.50",
    "The ratio is 3:1\nThe odds are 5:2\nThe score is 2:0",
    "5 * 3 is 15 and 2 ** 3 is 8\n# of items: 4",
    "\n".join(f"{number}. say it again" for number in range(1, 30)),
    "0:30 the baby woke\n2:15 she woke again\n4:40 we gave up",
    "Patient: Nora Vale\nDoctor: Omar Pike\nChest: both lungs are clear.",
    "Objet : la clôture\nRemarque : apportez le reçu.\nRemarque : venez tôt.",
    "Cat (ah)\nthe dog\nCat (ah)\nCat Cat\nCat (ah) and so on",
    "(ah) (ah) (ah) (ah) (ah)\nthe\n(ah)\n(ah)\n(ah) the\nthe (ah)\nthe the the (ah) the",
    "Subject: the fence\nIt needs paint.\nIt needs it soon.",
    "Q1: sales rose.\nQ2: sales fell.",
    "(a) the tenant pays\n(b) the owner repairs\n(a) the deposit is held",
    "0.5 - 1.0 mg is usual\n1.0 - 2.0 mg is high",
    "From Leeds to York: one hour.\nFrom York to Hull: two hours.",
    "Chapter One\n\nIt was a dark night.\n\nChapter Two\n\nIt was a bright day.",
]


@pytest.mark.parametrize("text", PROSE)
def test_prose_loses_no_word_whatever_the_other_side(text):
    for other in (text, spoken(text), "something else"):
        assert send(text, other).reference.texts == [text]


def test_random_prose_with_colons_times_and_lists_loses_no_word():
    chance = random.Random(5)
    openings = [
        "",
        "",
        "",
        "Note: ",
        "Remember: ",
        "At 9:30 ",
        "10:15 ",
        "1. ",
        "2) ",
        "She said: ",
        "The plan is this: ",
    ]
    phrases = ["we met at 11:45", "bring a coat", "see John 3:16", "Nora left", "it was 2:1 (at last)", "Omar said: go"]
    for _ in range(300):
        lines = [
            chance.choice(openings) + " and ".join(chance.sample(phrases, 2)) for _ in range(chance.randint(1, 12))
        ]
        text = chance.choice(["\n", ".\n\n"]).join(lines)
        assert send(text, spoken(text)).reference.texts == [text]


def court(lines, margin="{line:>2}   ", space=" "):
    pages = []
    for page, start in enumerate(range(0, len(lines), 25), 1):
        numbered = (margin.format(page=page, line=at) + text for at, text in enumerate(lines[start : start + 25], 1))
        pages.append(
            f"{'':40}Page {page}\n\n" + "\n\n".join(numbered).replace(" ", space) + "\n\n  Acme Reporting Company\n"
        )
    return "\f".join(pages)


QUESTIONS = ["     Q.   Did you paint the fence on", "12 March?", "     A.   I did.", "     MR. PIKE:  Objection."]
DEPOSITION = [
    *["IN THE DISTRICT COURT", "NORA VALE, Plaintiff,", "v.", "APPEARANCES:", "For the Plaintiff: Omar Pike, Esq."],
    *[""] * 20,
    *["P R O C E E D I N G S", "     THE COURT:  Go ahead.", "DIRECT EXAMINATION", "BY MS. LIND:"],
    *QUESTIONS * 8,
    *[
        "     (Whereupon, the hearing was",
        "adjourned at 4:10 p.m.)",
        "CERTIFICATE OF REPORTER",
        "I certify that this is true.",
    ],
]


@pytest.mark.parametrize(
    "text",
    [
        court(DEPOSITION),
        court(DEPOSITION, "{page:05}:{line:02} "),
        court(DEPOSITION, space="·"),
        court(DEPOSITION, "10:02:11 {line} "),
    ],
    ids=["plain", "with pages", "with dots", "with times"],
)
def test_a_courts_transcript_is_only_what_was_said(text):
    assert words(text) == " ".join(["Go ahead.", *["Did you paint the fence on 12 March? I did. Objection."] * 8])
    assert "line numbers removed" in summary(text)


def test_markdown_is_read_as_it_is_shown():
    text = "We *really* need [the paint](https://example.org) for 2\\.5 m of snake_case.\n\n1. Buy it\n- **Use** it"
    assert words(text, "notes.md") == "We really need the paint for 2.5 m of snake_case. 1. Buy it Use it"


def test_markdowns_title_is_left_out_unless_it_is_said():
    text = "# Garden club\n\nWe need paint."
    assert words(text, "notes.md") == "We need paint."
    assert send({"notes.md": text}, "garden club we need paint").reference.texts[0].startswith("Garden club")


def test_the_user_can_correct_each_guess():
    text = "Sync\nNora: tea\nOmar: milk\nNora: now\nNB: sugar\nPage 2"
    assert words(text, keep=["Sync", "Omar"], leave_out=["NB", "Page 2"]) == "Sync tea Omar: milk now sugar"
    assert words("tea please\nand milk\npage 2", leave_out=["page 2"]) == "tea please and milk"
