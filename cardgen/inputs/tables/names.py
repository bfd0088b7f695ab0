"""What people call the columns of a table. A header made of these needs no other sign."""

import re
from unicodedata import normalize

_WORDS = """word|words|word list|wordlist|term|terms|vocabulary|vocab|spelling word|spelling words|keyword
|codename|palabra|palabras|término|términos|vocabulario|mot|mots|wort|wörter|begriff|begriffe|vokabel
|parola|parole|palavra|palavras|paraula|woord|woorden|ord|sana|słowo|słowa|slovo|szó|kelime|sözcük|слово|слова
|λέξη|λέξεις|كلمة|الكلمة|کلمه|واژه|מילה|מילים|शब्द|คำศัพท์|单词|词语|單詞|単語|단어"""
_ASIDES = """#|№|n|n.º|nº|n°|no|nr|num|number|número|id|index|count|frequency|score|date|fecha|note|notes|nota
|notas|comment|comments|comentario|category|categoría|topic|theme|tema|type|tipo|level|nivel|difficulty|dificultad|week
|semana|definition|definición|description|descripción|meaning|significado|example|ejemplo|hint|pista
|part of speech|unit|unidad|unité|lesson|lección|leçon|lektion|chapter|capítulo|tags|qty|catégorie|kategorie|categoria
|définition|bedeutung|beispiel|exemple|niveau|pronunciation|pronunciación|pinyin|romaji|kanji|hiragana|katakana
|remarks|observaciones|значение|意味|뜻"""
_LANGUAGES = """english|spanish|french|german|italian|portuguese|russian|chinese|japanese|korean|arabic|hebrew|hindi
|greek|dutch|polish|latin|welsh|irish|swedish|turkish|thai|ukrainian|mandarin|inglés|ingles|español|castellano|francés
|alemán|català|français|anglais|espagnol|allemand|deutsch|englisch|französisch|spanisch|latein|italiano|inglese
|português|inglês|nederlands|engels|frans|duits|svenska|engelska|polski|angielski|türkçe|ingilizce|русский|английский
|українська|ελληνικά|العربية|עברית|हिन्दी|ไทย|中文|英文|英语|日本語|英語|한국어|영어|en|es|fr|de"""
_TRANSLATIONS = "translation|traducción|traduction|übersetzung|traduzione|tradução|vertaling|перевод|翻译|back|reverso"
_OTHERS = "front|anverso|name|nombre|text|texto|item|card|question|answer|pregunta|respuesta"
_LINKS = frozenset(["in", "of", "the", "del", "la", "el", "al", "auf", "em", "на"])


def listed(names: str) -> frozenset[str]:
    return frozenset(names.replace("\n", "").split("|"))


WORD_NAMES, ASIDE_NAMES = listed(_WORDS), listed(_ASIDES)
LANGUAGE_NAMES = listed(f"{_LANGUAGES}|{_TRANSLATIONS}")
NOTES_SHEETS = listed("notes|readme|read me|about|info|instructions|notas|instrucciones")
_KNOWN = WORD_NAMES | ASIDE_NAMES | LANGUAGE_NAMES | listed(_OTHERS)


def name_key(name: str) -> str:
    """A name as it is compared: "**Word:**" is "word"."""
    plain = " ".join(normalize("NFC", name[:200]).replace("\u200b", "").split())
    return word_key(plain.strip("*`").rstrip(":."))


def name_parts(name: str) -> list[str]:
    return re.findall(r"[^\s_/()-]+", name_key(name))


def is_known_name(name: str) -> bool:
    """Whether this is a name such as "Unit", or is made of them, as "English translation" is."""
    parts = set(name_parts(name)) - _LINKS
    return name_key(name) in _KNOWN or (bool(parts) and parts <= _KNOWN)


def word_key(text: str) -> str:
    """What two spellings of one word have in common: all but their case and their places to break."""
    # Not casefold(), which would make Maße repeat Masse. lower() leaves the dot of a Turkish İ behind its i.
    return text.replace("\u200b", "").lower().replace("i\u0307", "i")
