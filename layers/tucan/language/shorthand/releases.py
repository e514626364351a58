"""Frames for what staff release to a patient's portal, and for linking a messenger."""

from tucan.language.shorthand.frames import Frame, asking, is_stated, listed, one

_WHERE = "portal to onto for of in on with patient"

FRAMES = [
    asking("messenger-code", "messenger link", allows="new give send print"),
    asking("released-results", "released results|labs", allows=f"all {_WHERE}"),
    asking("released-documents", "released letters", allows=f"all {_WHERE}"),
    Frame(
        "release-results",
        "release results|labs|measure|panel",
        {"tests": listed("measure panel"), "period": one("period day")},
        f"results labs all new last and from {_WHERE}",
        holds=is_stated,
    ),
    Frame("release-document", "release letters|letter", {"which": "day"}, _WHERE, holds=is_stated),
    Frame(
        "release-document",
        "release sick_note|visit_summary|referral_letter|refer|medications|note",
        {"which": "last sick_note visit_summary referral_letter refer medications note day date period"},
        f"from {_WHERE}",
        holds=is_stated,
    ),
]
