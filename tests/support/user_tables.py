from scenarios.content.rows import user_table
from scenarios.content.texts import Texts
from scenarios.errors import refuse
from scenarios.modes.dota.content import SKILLS


def user_rows(table, path):
    """A table's rows, read as a scenario of its mode reads them."""
    has_texts = any(field.texts for field in table.fields)
    found = user_table(table, path, Texts(SKILLS, {}, {}) if has_texts else None, {})
    refuse(found.problems)
    return found.rows
