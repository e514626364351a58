"""What shorthand has to know about the people of a clinic."""

from typing import Protocol

from tucan.language.values import Person


class Directory(Protocol):
    """Who there is. Any word that the vocabulary lacks looks like a name, so each has to be checked."""

    @property
    def has_open_chart(self) -> bool: ...

    @property
    def staff_speaks(self) -> bool: ...

    def could_be_patient(self, person: Person) -> bool:
        """Also somebody unknown whose name is surely one, since they get a question."""

    def is_patient(self, person: Person) -> bool: ...

    def is_staff(self, person: Person) -> bool: ...

    def is_open_chart(self, person: Person) -> bool: ...

    def genders_of(self, person: Person) -> set[str | None]:
        """Of the patients that it could be."""


class Anybody:
    """A directory for when there is no chart to ask: a titled name is a patient's, and nobody is staff."""

    has_open_chart = staff_speaks = True

    def could_be_patient(self, person: Person) -> bool:
        return person.certain

    def is_patient(self, person: Person) -> bool:
        return False

    def is_staff(self, person: Person) -> bool:
        return False

    def is_open_chart(self, person: Person) -> bool:
        return True

    def genders_of(self, person: Person) -> set[str | None]:
        return set()
