"""English words that rule each other out. Regular inflections need not be listed, and neither need the months."""

_TIME = """
    monday | tuesday | wednesday | thursday | friday | saturday | sunday; weekday | weekend
    yesterday | today tonight | tomorrow; spring | summer | autumn fall | winter
    morning | noon midday | afternoon | evening | night tonight bedtime | midnight; day | night
    breakfast | lunch | dinner supper; am | pm
    second | minute | hour hourly | day daily | night nightly | week weekly | month monthly | year yearly annual
    quarterly | weekly | monthly | yearly annual; weekly | biweekly fortnightly; qd | bid bd | tid tds | qid qds | prn
    always | often usually | sometimes occasionally | rarely seldom
    before | after | during; early earlier | late later; first | last; next | last previous; past | future
"""

_PLACE = """
    left | right; north northern | south southern | east eastern | west western; up | down; on | off
    above over | below under; top upper | bottom lower; front forward | back backward rear
    inside indoor internal inner | outside outdoor external outer; near | far; arrive arrival | leave depart departure
    head | face | neck | chest | arm | hand | finger | leg | knee | foot feet | toe | eye | ear | nose | mouth | heart
"""

_CHANGE = """
    rise rose risen raise grow grew grown increase gain up | fall fell fallen drop decline decrease reduce cut down
    high higher highest | low lower lowest; more most | less least; many lots plenty | few couple
    all every | some; plus | minus; add | remove subtract; maximum max | minimum min
    start begin began begun | stop end finish; continue keep | stop; open | close shut; push | pull
    win won gain profit | lose lost loss; find found | lose lost; pass succeed success | fail failure
    buy bought buyer | sell sold seller; give gave given | take took taken; send sent | receive; import | export
    credit | debit; lend lent | borrow; gross | net; live alive | die dead
"""

_QUALITY = """
    good better best | bad worse worst; true right correct | false wrong; same similar | different
    big bigger large larger | small smaller little; long longer | short shorter; fast faster quick | slow slower
    strong stronger | weak weaker; heavy | light; dark | light; hard difficult | easy; hard | soft; full | empty
    hot warm | cold cool; wet | dry; old older | new young younger; major | minor; public | private; present | absent
    safe | dangerous; healthy | sick ill; happy | sad; love | hate; mild | moderate | severe
    red | orange | yellow | green | blue | purple | brown | black | white | gray
"""

_PEOPLE_AND_RULINGS = """
    he him his | she her; man men male boy | woman women female girl
    mother mom mum | father dad | sister | brother | son | daughter | wife | husband
    accept agree allow approve grant permit | deny reject refuse decline forbid; confirm | cancel; admit | deny
    must shall | may; required mandatory | optional; for | against; guilty | innocent
"""

# A set of one member contradicts nothing, and says only that its words are forms of one.
_IRREGULAR_FORMS = """
    become became; bleed bled; break broke broken; bring brought; build built; catch caught; choose chose chosen
    deal dealt; draw drew drawn; drink drank drunk; drive drove driven; eat ate eaten; feel felt; fly flew flown
    forget forgot forgotten; get got gotten; hear heard; hold held; keep kept; know knew; lead led; mean meant; meet met
    pay paid; run ran; see saw seen; sit sat; sleep slept; speak spoke spoken; spend spent; stand stood; swell swollen
    teach taught; throw threw thrown; understand understood; wake woke woken; wear wore worn; write wrote written
    child children kid; tooth teeth; diagnosis diagnoses; analysis analyses
"""

CONTRASTS = _TIME + _PLACE + _CHANGE + _QUALITY + _PEOPLE_AND_RULINGS + _IRREGULAR_FORMS
