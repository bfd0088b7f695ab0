"""Titles, headings, sentences and numbering. In these tables of cases, a slash stands for a line break."""

import random

import pytest

from cardgen.core import bundled


def lines(text):
    return text.replace("/", "\n")


def warnings(problems):
    return [problem for problem in problems if problem.severity == "warning"]


@pytest.mark.parametrize(
    "text",
    [
        "Hund/Katze/Maus/Igel",
        "cat/Paris/dog/London",
        "Africa/apple/bank/cat/dog",
        "NASA/moon/mars",
        "I/am/you/are",
        "hot air balloon/cat/dog/fox/owl",
        "shopping list/cat/dog/fox",
        "Apollo 13/Jaws/Up/Cars",
        "Level 1/Level 2/Level 3",
        "Week 1/Week 2/Week 3",
        "Spanish/French/German/Welsh",
        "The Lion King/Finding Nemo/Toy Story/Up",
        "break a leg/piece of cake/hit the sack/under the weather",
        "con mèo đen/quả táo đỏ/ngôi nhà nhỏ",
        "red/green/total",
        "Cat/Dog/Fox//Apple/Pear/Fig",
        "猫/犬/鳥/魚",
        "1 o'clock/2 o'clock/3 o'clock",
        "1 cat/2 dogs/3 hens",
        "1 × 2/2 × 2/3 × 2",
        "1 - 1/2 - 1/3 - 1",
        "1 + 1 = 2/2 + 2 = 4/3 + 3 = 6",
        "-ing/-ed/-tion/-ly",
        "1,000/2,000/3,000",
        "R&D/Q&A/salt&notes",
        "[a]/[e]/[i]",
    ],
)
def test_a_clean_list_is_read_as_typed_and_without_a_word(text, read):
    assert read(lines(text)) == ([one for one in text.split("/") if one], [])


@pytest.mark.parametrize("name", [f"{tag}{kids}" for tag in bundled.languages() for kids in ("", "-kids")])
def test_any_part_of_a_bundled_list_is_clean_in_any_case(name, read):
    rng = random.Random(name)
    words = (bundled.DATA / "words" / f"{name}.txt").read_text("utf-8").split()
    for _ in range(30):
        some = list(map(rng.choice([str.lower, str.upper, str.title]), rng.sample(words, rng.randint(2, 30))))
        assert read(rng.choice(["\n", "\n\n", ", "]).join(some)) == (some, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("【動物】/猫/犬/【食べ物】/米/魚", "猫 犬 米 魚"),
        ("== Tiere ==/Fuchs/Reh/== Obst ==/Apfel/Birne", "Fuchs Reh Apfel Birne"),
        ("**Pets**/cat/dog/**Wild**/fox/owl", "cat dog fox owl"),
        ("Pets/=====/cat/dog//Wild/----/fox/owl", "cat dog fox owl"),
        ("Nombre: ______/gato/perro/sol", "gato perro sol"),
        ("cat, dog, and bird.", "cat dog bird"),
        ("Cat, dog, or bird", "Cat dog bird"),
        ("chat, chien, et lune.", "chat chien lune"),
        ("cat, dog, bird, etc.", "cat dog bird"),
        ("Gatto, Nota, Pista, Luna", "Gatto Nota Pista Luna"),
        ("cat,   dog,   fox", "cat dog fox"),
        ("Pets: cat;dog/Wild: fox;owl", "cat dog fox owl"),
        ('1) "cat"/2) "dog"/3) "fox"', "cat dog fox"),
        ("Mr., Mrs., Dr.", "Mr. Mrs. Dr."),
        ("cat, dog,/fox, and owl.", "cat dog fox owl"),
        ("cat, dog, fox./sun, moon, and star.", "cat dog fox sun moon star"),
        ("Animals: cat, dog", "cat dog"),
        ("Animals: cat, dog/Food: egg", "cat dog egg"),
        ("Animaux : chat, chien/Fruits : pomme, poire", "chat chien pomme poire"),
        ("動物：猫、犬/食べ物：米、魚。", "猫 犬 米 魚"),
        ("- [ ] sol/- [x] mar/- [ ]", "sol mar"),
        ("[ ] sol/[ ]/[ ] mar/[ ] pan", "sol mar pan"),
        ("[] sol/[X] mar", "sol mar"),
        ("i. cat/ii. dog/iii. fox", "cat dog fox"),
        ("3. ant/1. bee/2. cat", "ant bee cat"),
        ("1. cat\t2. dog/3. fox\t4. owl", "cat dog fox owl"),
        ("1. cat ______/2. dog ______/3. fox ______", "cat dog fox"),
        ("caf&eacute;;R&amp;D;t&#233;", "café R&D té"),
        ("&#x1F419/&#127797", "🐙 🌵"),
        ("*gato*/*perro*/*sol*", "gato perro sol"),
        ("Here you are:/| Tier |/|:--|/| Fuchs |/| Reh |/Have fun!", "Fuchs Reh"),
        ("Tier | Zahl/--|--/Reh | 1//Zahl | Tier/--|--/2 | Igel", "Reh Igel"),
        ("#separator:tab/#html:true/#deck column:1/A\t<i>sol[sound:a.mp3]\tsun/A\tmar&nbsp;\tsea", "sol mar"),
        ("Tier,Anzahl/Fuchs,3/Reh,5", "Fuchs Reh"),
        ("Eläin;Hinta/kissa;3,50 €/koira;12,00 €", "kissa koira"),
        ("Mot,Leçon/chat,Leçon 1/lune,Leçon 2", "chat lune"),
        (",x/1,cat/2,dog", "cat dog"),
        (",0/0,cat/1,dog", "cat dog"),
        ("apple,1/pear,2/fig,3", "apple pear fig"),
        ("1,sum/2,part/3,total", "sum part total"),
        ("word,/ant,1/bee,2", "ant bee"),
        ("Word,Level/**Ant**,1/Bee,1/Cat,2", "Ant Bee Cat"),
        ("Pets:\xa0cat,\xa0dog,\xa0and\xa0\x1b[1mfox.\x1b[0m", "cat dog fox"),
        ("#separator:tab/#columns:Tags,Word/city,puente/coast,faro", "puente faro"),
    ],
)
def test_what_is_surely_no_word_is_left_out_without_a_warning(text, words, read):
    found, problems = read(lines(text))
    assert (found, warnings(problems)) == (words.split(), [])


@pytest.mark.parametrize(
    ("text", "words", "named"),
    [
        ("Semana 3/gato/perro/sol", "gato perro sol", "Semana 3"),
        ("第3課/猫/犬/鳥", "猫 犬 鳥", "第3課"),
        ("My spelling words/Cat/Dog/Fox", "Cat Dog Fox", "My spelling words"),
        ("Урок 1/кот/дом/лес/Урок 2/сад/мир/сон", "кот дом лес сад мир сон", "Урок 2"),
        ("Things In Rivers//Otter/Weir/Pier", "Otter Weir Pier", "Things In Rivers"),
        ("Pets/- cat/- dog/Wild/- fox/- owl", "cat dog fox owl", "Wild"),
        ("Pets/  cat/  dog/Wild/  fox/  owl", "cat dog fox owl", "Wild"),
        ("cat/dog/fox/Total: 3", "cat dog fox", "Total"),
        ("Wort;Anzahl/Hund;2/Katze;3/Summe;5", "Hund Katze", "Summe"),
        ("Level,Kind,Word/1,bug,ant/1,bug,bee/4,pet,cat/6,,Total", "ant bee cat", "Total"),
        ("Word,Hint/Unit 1,/ant,small/bee,busy/Unit 2,/cat,purrs", "ant bee cat", "Unit 2"),
        ("En la granja;;/1;vaca;4/2;pato;2", "vaca pato", "En la granja"),
        ("Hund::dog/Katze::cat", "Hund Katze", "--skip 1"),
        ("кот -> cat/дом -> house", "кот дом", "--skip 1"),
        ("#REF!,ant/2,bee/3,cat", "ant bee cat", "--skip 1"),
        ("gato, perro y sol.", "gato perro sol", "perro y sol"),
        ("-Zelt/-Kanu/Lampe/Karte", "Zelt Kanu Lampe Karte", "-Zelt"),
        (
            "chat chien lune soleil mer/pain lait sel eau riz",
            "chat chien lune soleil mer pain lait sel eau riz",
            "spaces",
        ),
    ],
)
def test_what_is_likely_no_word_is_left_out_and_named(text, words, named, read):
    found, problems = read(lines(text))
    assert found == words.split()
    assert any(named in problem.message for problem in warnings(problems))


@pytest.mark.parametrize(
    ("text", "first", "skip"),
    [
        ("Insects/ant/bee/fly", "Insects", 1),
        ("INSECTES/Fourmi/Abeille/Mouche", "INSECTES", 1),
        ("Animales/Gato/Perro/Zorro", "Animales", 1),
        ("Tiere im Wald/Fuchs/Reh/Hase/Igel", "Tiere im Wald", 1),
        ("動植物//猫/犬/鳥", "動植物", 1),
        ("**Bugs**/Ant/Bee/Fly", "Bugs", 1),
        ("Years/1984/2001/2010", "Years", 1),
        ("Pets/Cat, Dog, Fox", "Pets", 1),
        ("# mine//Insects/ant/bee/fly", "Insects", 2),
        ("Eläin,Väri/kissa,musta/koira,ruskea", "Eläin", 1),
        ("Viikko 3 Week 3,/,/Eläin,Väri/Kissa,Musta/Koira,Ruskea", "Eläin", 2),
    ],
)
def test_a_doubtful_first_word_is_kept_and_the_offered_skip_leaves_it_out(text, first, skip, read):
    picks = {"column": "1"} if "Väri" in text else {}
    words, problems = read(lines(text), **picks)
    [doubt] = [problem for problem in warnings(problems) if problem.code == "maybe-header"]
    assert words[0] == first
    assert first in doubt.message and f"--skip {skip}" in doubt.message
    rest, problems = read(lines(text), skip=skip, **picks)
    assert (rest, warnings(problems)) == (words[1:], [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Insects/ant/bee//Birds/owl/hen", "Birds"),
        ("INSECTS/ant/bee/BIRDS/owl/hen", "BIRDS"),
        ("cat/dog/fox/owl/Let me know if you need more!", "Let me know if you need more!"),
        ("pizza, pasta, fish and chips", "fish and chips"),
        ("cat dog fox/sun moon star", "cat dog fox"),
        ("1. Mai/3. Oktober/24. Dezember", "1. Mai"),
        ("loan/Chapter 11/debt/bank", "Chapter 11"),
        ("- cat/- dog/- fox//Let me know if you need more!", "Let me know if you need more!"),
        ("-tent/canoe/torch", "-tent"),
        ("cat: a small, furry animal/dog: a loyal, friendly pet", "cat: a small, furry animal"),
        ("ant,4/bee,7/total,9", "total"),
    ],
)
def test_other_doubtful_entries_are_kept_and_named(text, named, read):
    words, problems = read(lines(text))
    assert named in words
    assert any(f"'{named}'" in problem.message for problem in warnings(problems))
