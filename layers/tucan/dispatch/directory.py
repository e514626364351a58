"""Who there is in a clinic, for shorthand to check the words that it takes for names."""

from functools import cache

from tucan.chart.names import name_words, spelling_key
from tucan.chart.people import Found, best_among, find_patients, name_words_in
from tucan.dispatch.run import Run
from tucan.language.values import Person
from tucan.models import Json
from tucan.threads import both, each

_MOST_LOOKUPS = 16


def _is_capitalised(word: str) -> bool:
    """In a line of capitals, a capital marks no name."""
    return word[0].isupper() and not word.isupper()


class ClinicDirectory:
    """A patient's session knows no patient but its own."""

    def __init__(self, run: Run) -> None:
        self._run, self._today = run, run.clinic.now().date()
        self._staff: list[Json] | None = None
        self._found, self._is_a_name, self._works_here = (
            cache(self._find),
            cache(self._bears),
            cache(self._employs),
        )

    def _find(self, person: Person) -> Found:
        if self._run.turn.who.patient:
            return best_among(person, filter(None, [self._run.open_patient]), self._today)
        return find_patients(self._run.chart, person, self._today)

    def _bears(self, word: str) -> bool:
        if self._run.turn.who.patient:
            return spelling_key(word) in map(spelling_key, name_words(self._run.open_patient or {}))
        return bool(self._run.chart.patients_named(word, most=1))

    def _employs(self, person: Person) -> bool:
        if person.words and self._staff is None:
            # Next the name is looked up among the patients, so both are asked for at once.
            self._staff, _ = both(
                lambda: list(self._run.chart.listing("Practitioner")), lambda: self._found(person)
            )
        return bool(person.words) and best_among(person, self._staff or [], self._today).exact

    @property
    def has_open_chart(self) -> bool:
        return self._run.session.patient_id is not None

    @property
    def staff_speaks(self) -> bool:
        return not self._run.turn.who.patient

    def patient_names(self, words: list[str]) -> set[str]:
        """Those of the words that are some patient's name."""
        words = sorted(dict.fromkeys(words), key=str.islower)[:_MOST_LOOKUPS]
        return {word for word, found in zip(words, each(self._is_a_name, words), strict=True) if found}

    def is_patient(self, person: Person) -> bool:
        return self._found(person).exact

    def is_open_chart(self, person: Person) -> bool:
        return any(patient["id"] == self._run.session.patient_id for patient in self._found(person).people)

    def genders_of(self, person: Person) -> set[str | None]:
        return {patient.get("gender") for patient in self._found(person).people}

    def has_one_like(self, person: Person) -> bool:
        return bool(self._found(person).people) and not self.is_staff(person)

    def is_staff(self, person: Person) -> bool:
        return self._works_here(person)

    def could_be_patient(self, person: Person) -> bool:
        words = name_words_in(person)
        if not words or (person.certain and len(words) == 1):
            return True
        if self._run.turn.who.patient:
            return len(self.patient_names(words)) == len(words)
        found = self._found(person)
        if found.people:
            # "Garcias" is a genitive. Any other lone word that is nearly a name is just a word.
            return found.exact or len(words) > 1 or (words[0][-1] == "s" and self._is_a_name(words[0][:-1]))
        # "Anna Kowalczyk" is somebody unknown, and gets a question. "Garcia Sonstiges" is not a name.
        known = self.patient_names(words)
        return len(words) > 1 and all(map(_is_capitalised, words)) and known in (set(), set(words))
