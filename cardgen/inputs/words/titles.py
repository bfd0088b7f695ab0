"""The titles, headings and totals in a list. The sure ones are skipped, and the doubtful ones kept with a warning."""

import re
from collections.abc import Callable
from itertools import pairwise

from cardgen.core.problems import Problem, Where, msg, note, warning
from cardgen.inputs.tables import Row, Table
from cardgen.inputs.tables.headings import left_out, stands_out
from cardgen.inputs.tables.names import WORD_NAMES, listed, name_key
from cardgen.inputs.tables.quoting import short
from cardgen.inputs.tables.table import gap_between, is_filler
from cardgen.inputs.tables.text import are_bare
from cardgen.inputs.words.markers import skipped_title, without_markers
from cardgen.inputs.words.word import Word

_TOTALS = listed("""total|totals|totales|subtotal|grand total|total general|total général|sum|suma|somme|summe|gesamt
|gesamtsumme|insgesamt|totale|totaal|totalt|soma|razem|celkem|toplam|yhteensä|összesen|итого|всего|σύνολο|المجموع
|סה"כ|कुल|รวม|合计|总计|合計|総計|합계|count|average|promedio""")
_PERIODS = (
    "week|unit|lesson|year|grade|chapter|term|module|topic|list|semana|unidad|lección|tema|curso|grado|lista|semaine"
    "|unité|leçon|liste|woche|lektion|klasse|kapitel|settimana|unità|lezione|classe|unidade|lição|les|hoofdstuk|vecka"
    "|lekcja|ünite|hafta|урок|неделя|класс|тема|الدرس|الوحدة|שיעור|บทที่"
)
_PERIOD = (
    rf"(?i)(?<!\w)(?:(?:{_PERIODS})\.? ?#?\d\d?|\d\d?(?:st|nd|rd|th|[º°e]) (?:{_PERIODS}))(?!\w)"
    r"|第.{1,3}[課课週周章]|\d\d?[과課](?!\w)"
)
_LIST_WORDS = WORD_NAMES | listed("""list|lists|spelling|spellings|homework|glossary|flashcards|lista|ortografía
|deberes|glosario|liste|vocabulaire|dictée|wortliste|wörterliste|wortschatz|vokabeln|lernwörter|elenco|vocabolario
|vocabulário|woordenlijst|ordlista|glosor|słówka|kelimeler|список|слов|словарь|كلمات|مفردات""")
_UNSPACED_LIST_WORDS = listed("単語|リスト|一覧|語彙|单词|词汇|词表|生词|單詞|단어|목록|คำศัพท์")
_TOPICS = listed("""animals|colours|colors|fruits|vegetables|foods|pets|places|countries|nouns|verbs|adjectives
|animales|colores|frutas|verduras|comidas|lugares|países|sustantivos|verbos|adjetivos|animaux|couleurs|légumes|verbes
|tiere|farben|nomen|verben|animali|colori|animais|cores|dieren|животные|動物|动物|동물""")
_FRAMED = r"\[[^\[\]]{2,}\]|\*\*[^*]+:\*\*|【.+】|(={2,}|-{2,}|~{2,}|\*{3,}) ?[^\W\d].*\1"
_TO_FILL_IN = r"(?:[^\W\d][\w ]{1,20}: ?(?:_{3,}|\.{4,})[_. /]*)+"
_FOOTER = r"(.{1,20}?)(?:[:：=] ?| )\d+(?: \w+)?|\(?\d+ (\w+)(?: \w+ total)?\)?"
_SAMPLED_WORDS = 200


def listed_words(words: list[Word], table: Table, problems: list[Problem]) -> list[Word]:
    """The entries of a list, without what stands around and in front of them."""
    is_plain = are_bare([word.text for word in words])
    if not is_plain:
        words = _without_footer(_without_headings(words, problems), problems)
    words = _without_titles(words, table, is_plain, problems)
    bare = words if is_plain else without_markers(words, problems)
    if bare[:1] == words[:1]:  # whatever has a number or a bullet is an entry
        problems += _doubts(bare[:_SAMPLED_WORDS], table)
    others = [word.text for word in bare[-_SAMPLED_WORDS:-1]]
    if len(bare) > 3 and bare[-1].text.endswith((".", "!", "?")) and _is_longest(bare[-1].text, others):
        problems.append(_doubt(bare[-1], table, is_first=False))  # such as a chat's closing sentence
    return bare


def without_total(table: Table, problems: list[Problem]) -> list[Row]:
    """A row with a number and a name such as "Total" is one if it is the last, and has its capital."""
    numbering = {column.place for column in table.columns if column.counts_rows}
    for row in table.rows[2:] if len(table.columns) > 1 else ():
        name = next((cell for cell in row.cells if len(cell) < 20 and cell.lower().strip("*:") in _TOTALS), None)
        if not name or not any(is_filler(cell) for place, cell in enumerate(row.cells) if place not in numbering):
            continue
        if row is table.unfiltered[-1] and not name.islower():
            problems.append(_skipped_total(Word(row.text, row.where)))
            return table.rows[:-1]
        template = msg("'{word}' was kept as a word. If its row is a total, remove the row.")
        problems.append(warning("maybe-total", template, row.where, word=name))
    return table.rows


def _skipped_total(total: Word) -> Problem:
    template = msg("'{text}' was taken for a total and skipped. If it is a word, move it further up.")
    return warning("total", template, total.where, text=short(total.text, 60))


def _without_footer(words: list[Word], problems: list[Problem]) -> list[Word]:
    """A last line such as "Total: 25" or "25 words"."""
    found = re.fullmatch(_FOOTER, words[-1].text) if len(words) > 2 else None
    if not found or not (name_key(found[1]) in _TOTALS if found[1] else name_key(found[2]) in WORD_NAMES):
        return words
    if words[-2].text[0].isdecimal() and not found[1]:  # the last of a numbered list
        return words
    problems.append(_skipped_total(words[-1]))
    return words[:-1]


def _without_headings(words: list[Word], problems: list[Problem]) -> list[Word]:
    """Those that punctuation marks: "Animals:", "[Animals]", "== Animals ==", and a worksheet's "Name: ____"."""
    marked = re.compile(f"{_FRAMED}|{_TO_FILL_IN}")
    headings = {word for word in words if len(word.text) < 200 and marked.fullmatch(word.text)}
    if len(headings) * 2 >= len(words):  # a list may well have brackets around every word
        headings = set()
    bold = [word for word in words if _is_bold(word.text)]
    if len(bold) > 1 and bold[0] is words[0] and len(bold) * 3 <= len(words):  # one alone may only stress a word
        headings.update(bold)
    kept = []
    for word in words:
        if word in headings:
            problems.append(left_out(Row([word.text], word.where, "section")))
        elif word.text.endswith((":", "：")) and any(map(str.isalpha, word.text[:100])) and len(word.text) > 2:
            template = msg("'{text}' was taken for a heading and skipped. If it is a word, remove its colon.")
            problems.append(note("heading", template, word.where, text=short(word.text)))
        else:
            kept.append(word)
    return kept


def _without_titles(words: list[Word], table: Table, is_plain: bool, problems: list[Problem]) -> list[Word]:
    """Such as "Week 12", "My spelling words", and a phrase that the only blank line sets above shorter ones."""
    if len(words) < 3:
        return words
    top = (word for word in words[:3] if _count_list_words(word.text) > 1 or _period_in(word.text[:100]))
    titles = {word for index, word in enumerate(top) if word is words[index]}
    length, *lengths = (len(word.text.split()) for word in words[:50])
    if length > max(2, *lengths) and len(words) > 3 and _group_starts(table.rows) == {words[1].where}:
        titles.add(words[0])
    later = set() if is_plain else {word for word in words[:-1] if _period_in(word.text, re.match)} - titles
    if len(later) == 1 and not titles and next(iter(later)).where not in _group_starts(table.rows):
        problems.append(_doubt(later.pop(), table, is_first=False))  # "Chapter 11" may be one of the words
    titles |= later
    if not titles or len(titles) * 3 > len(words) + 1:
        return words
    alone = {row.where: row.text for row in table.rows}
    titles = {word for word in titles if alone[word.where] == word.text and not re.match(r"[-*•]|\d+[.)] ", word.text)}
    problems += [skipped_title(word) for word in words if word in titles]
    return [word for word in words if word not in titles]


def _period_in(text: str, find: Callable[[str, str], object] = re.search) -> bool:
    """The pattern is slow to compile, and most lists have no number for it to find."""
    return bool(re.search(r"[\d第]", text) and find(_PERIOD, text))


def _group_starts(rows: list[Row]) -> set[Where]:
    """The lone cells amid fuller rows; or else the rows under a blank one, unless the list is only spaced out."""
    rows = rows[: 2 * _SAMPLED_WORDS]
    lone = {row.where for row in rows if len(row.filled) == 1}
    starts = {below.where for above, below in pairwise(rows) if gap_between(above, below)}
    return lone if len(lone) * 2 < len(rows) else starts if len(starts) * 2 <= len(rows) else set()


def _count_list_words(text: str) -> int:
    return len(_LIST_WORDS.intersection(name_key(text).split())) + sum(one in text for one in _UNSPACED_LIST_WORDS)


def _doubts(words: list[Word], table: Table) -> list[Problem]:
    """Names each entry that is unlike the others and stands where a title would: first, or over a group."""
    rows = table.rows[: 2 * _SAMPLED_WORDS]
    if len(words) < 3:
        return []
    lone = {row.where: row for row in rows if len(row.filled) == 1}
    starts = _group_starts(rows)
    first = words[0]
    is_short = len(first.text.split()) < 3
    is_set_apart = (is_short and starts == {words[1].where}) or first.where != words[1].where == words[2].where
    if first.text.isupper() and sum(word.text.isupper() for word in words) * 3 <= len(words):
        starts |= {word.where for word in words if word.text.isupper()}
    heads = [word for word in words if word is first or word.where in starts]
    others = [word.text for word in words if word not in heads] or [word.text for word in words[1:]]
    is_sorted = len(words) > 4 and all(one.text.lower() <= other.text.lower() for one, other in pairwise(words))
    has_bold = sum(row.is_bold for row in rows) * 2 > len(rows)
    doubtful = [
        word
        for word in heads
        if word.where in lone
        and lone[word.where].text == word.text
        and ((lone[word.where].is_bold and not has_bold) or (not is_sorted and _is_unlike(word.text, others)))
    ]
    if is_set_apart and len(words) > 3 and first.where in lone:
        doubtful = [first]
    return [_doubt(word, table, is_first=word is first and not table.headings) for word in doubtful]


def _is_unlike(text: str, others: list[str]) -> bool:
    """By its capitals, its bold type, its length, or by speaking of a list."""
    signs = (_is_bold, _count_list_words, lambda one: name_key(one) in _TOPICS, lambda one: not one.isdecimal())
    is_alone = not text.islower() and any(sign(text) and not any(map(sign, others[:20])) for sign in signs)
    return is_alone or stands_out(text, others) or (len(others) > 3 and _is_longest(text, others))


def _is_bold(text: str) -> bool:
    return text.startswith("**") and text.endswith("**")


def _is_longest(text: str, others: list[str]) -> bool:
    longest = max(len(other.split()) for other in others)
    return len(text.split()) > longest + 1 + text.islower()


def _doubt(word: Word, table: Table, is_first: bool) -> Problem:
    text = short(word.text, 100)
    if is_first:
        template = msg(
            "'{word}' was kept as a word. If it is a title or a header, leave it out with --skip {skip}.",
            name="maybe-header",
        )
        return warning("maybe-header", template, word.where, word=text, skip=table.skip_through(word.where))
    template = msg("'{word}' was kept as a word. If it is a heading or a remark, remove it.")
    return warning("maybe-heading", template, word.where, word=text)
