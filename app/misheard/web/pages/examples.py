"""What "Try an example" fills in."""

REFERENCE = (
    "Good morning, this is Dr. Nandini Varghese at the Fenwick Road clinic. I'm calling about your results from "
    "March 3rd. They look fine, so please do not stop the tablets. Take 15 mg with breakfast and keep them somewhere "
    "cool. The follow-up costs $48, and we've booked it for 10:30 a.m. on Thursday. Bring the blue folder with you. "
    "If the colour of the rash changes, call us straight away."
)

_FLAWED = (
    "good morning this is doctor Nandini Vargas at the Fenwick Road clinic I am calling about your results from March "
    "third they look fine so please do stop the tablets take fifty milligrams with breakfast and keep them somewhere "
    "cool the follow up costs forty eight dollars and we have booked it for ten thirty AM on Thursday if the color of "
    "a rash changes um call us straight away"
)

_TIDY = (
    "Good morning, this is Dr. Nandini Varghese at the Fenwick Road Clinic. I'm calling about the results from March "
    "3. They looked fine, so please do not stop the tablet. Take 15 mg with breakfast and keep them some where cool. "
    "The follow-up cost $48, and we booked it for 10:30 AM on Thursday. Bring a blue folder with you. If the color of "
    "the rash changes, call us straight away."
)

_HASTY = (
    "Good morning. This is Doctor Nandy Knee Varghese at the Phoenix Road clinic. I'm calling about your results from "
    "March 30. They look fine, so please do not stop the tablets. Take 15 milligrams with breakfast and keep them "
    "somewhere cool. The follow up costs $48 and we've booked it for 10:30 a.m. on Thursday. Bring the blue folder "
    "with you. If the color of the rush changes, call us straight away. Thanks for watching and please subscribe."
)

# Each example's transcripts, by system.
EXAMPLES = {"one": {"": _FLAWED}, "three": {"North": _FLAWED, "East": _TIDY, "West": _HASTY}}
