"""Commands that need no model.

A `Frame` lists the kinds of phrase that a command needs and those that it has a place for, in any order. One
phrase without a place and it abstains, so a negation, a question, a past event or a relative's fact cannot
become a write. `lines` puts frames together: several in a row, or one with free text after it.
"""

from tucan.language.shorthand.directory import Anybody, Directory
from tucan.language.shorthand.frames import Command
from tucan.language.shorthand.lines import MAX_LENGTH, parse

__all__ = ["MAX_LENGTH", "Anybody", "Command", "Directory", "parse"]
