"""The words of a table: which cells they are, what is taken off them, and their repeats."""

from cardgen.inputs.tables.names import word_key
from cardgen.inputs.words.items import words_from_nodes
from cardgen.inputs.words.reading import read_words
from cardgen.inputs.words.word import Word, merge

__all__ = ["Word", "merge", "read_words", "word_key", "words_from_nodes"]
