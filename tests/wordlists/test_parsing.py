"""Lists as people paste them."""

import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.engine.refusal import Refusal
from parlour.wordlists.limits import LONGEST_WORD, MOST_WORDS
from parlour.wordlists.parsing import parse, title_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
quick = settings(seeded, max_examples=100)
CHAT = ["le chat=cat", "le chien=dog"]


def shown(entries):
    return [f"{e.word}={e.translation}" if e.translation else e.word for e in entries]


def first(text):
    return shown(next(iter(parse(text).values()), []))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mice, wolves, geese, teeth, knives.", ["mice", "wolves", "geese", "teeth", "knives"]),
        ("1 horse\n2 dog", ["horse", "dog"]),
        ("1 horse, 2 dog", ["horse", "dog"]),
        ("1. horse 2. dog 3. polar bear", ["horse", "dog", "polar bear"]),
        ("1 - horse\n2 - dog", ["horse", "dog"]),
        ("a) horse\r\nb) dog\r\n\r\n", ["horse", "dog"]),
        ("\uf0b7\thorse\n\uf0b7\tdog", ["horse", "dog"]),
        ("horse • dog • cat", ["horse", "dog", "cat"]),
        ("horse\tdog\tcat", ["horse", "dog", "cat"]),
        ("101 Dalmatians\nhorse\n3D glasses", ["101 Dalmatians", "horse", "3D glasses"]),
        ("1,5 litres, 9:30", ["1,5 litres", "9:30"]),
        ("Animals:\nhorse\n-----\ndog\nhorse", ["horse", "dog"]),
        ("Unité 3 : Les animaux\n1. le chat = cat\n2. le chien = dog", CHAT),
        ("Week 3\n1) horse\n2) dog", ["horse", "dog"]),
        ("horse\n2. dog\n3. cat", ["horse", "dog", "cat"]),
        ("Animals: horse, dog, cat", ["horse", "dog", "cat"]),
        ("le chat = cat, le chien = dog", CHAT),
        ("le chat = cat; le chien = dog;", CHAT),
        ("le chat -> cat\nle chien : dog", CHAT),
        ("le chat—cat\nle chien – dog", CHAT),
        ("le chat (cat), le chien (dog)", CHAT),
        ("le chat ....... cat\nle chien     dog", CHAT),
        ("le chat,cat\nle chien,dog", CHAT),
        ('French;English\n"le chat";"cat"\n"le chien";"dog"', CHAT),
        ("No\tFrançais\tEnglish\tNotes\n1\tle chat\tcat\tpet\n2\tle chien\tdog\t", CHAT),
        ("Unit 3\t\nWord\tTranslation\nle chat\tcat\nle chien\tdog", CHAT),
        ("le\tchat\tm.\tcat\nle\tchien\tm.\tdog", CHAT),
        ("```csv\nword,translation\nle chat,cat\nle chien,dog\n```", CHAT),
        ("sep=;\r\nle chat;cat\r\nle chien;dog", CHAT),
        ("#separator:tab\n#html:false\n#tags column:3\nle chat\tcat\t\nle chien\tdog\t", CHAT),
        ("le chat\t\tcat\nle chien\tdog", CHAT),
        ("| French | English |\n|---|---|\n| le chat | cat |\n| le chien | dog |", CHAT),
        ('le chat\t"a\n""cat"""\nle dos\tback', ['le chat=a "cat"', "le dos=back"]),
        ('le pouce\t1" long\n"le dos\tback', ['le pouce=1" long', '"le dos=back']),
        ("back\tle dos\nfront\tle devant", ["back=le dos", "front=le devant"]),
        ("français = French\nle chat = cat", ["français=French", CHAT[0]]),
        ("Deutsch = German\nKatze = cat", ["Deutsch=German", "Katze=cat"]),
        ("mot = word\nle chat = cat", ["mot=word", CHAT[0]]),
        ("Wort\tword\nKatze\tcat", ["Wort=word", "Katze=cat"]),
        ("French = English\nle chat = cat\nle chien = dog", CHAT),
        ("Animals:\nchat: cat\nchien:\nvache: cow", ["chat=cat", "chien", "vache=cow"]),
        ("Pets:\nle chat = cat\nMore pets:\nle chien = dog", CHAT),
        ("le chat\t= cat\nle chien\t\t- dog", CHAT),
        ("le chat\t=\tcat\nle chien:\tdog", CHAT),
        ("cat, dog,\thorse\nhen", ["cat", "dog", "horse", "hen"]),
        ("le chat\t-\tcat\nle chien\t-\tdog", CHAT),
        ("Unit 3\nMrs Lee\nFrench\tEnglish\nle chat\tcat\nle chien\tdog", CHAT),
        ("English, French\nGerman, Dutch", ["English", "French", "German", "Dutch"]),
        ("#html:true\n<b>le chat</b>&nbsp;\tcat[sound:a.mp3]\nle<br>chien\t<div>dog</div>", CHAT),
        ("<b>\tbold\n&lt;\tless", ["<b>=bold", "&lt;=less"]),
        ("猫 (māo),cat\n狗 gǒu,dog", ["猫 (māo)=cat", "狗 gǒu=dog"]),
        ("le canapé = sofa, couch\nle lit", ["le canapé=sofa, couch", "le lit"]),
        ("le chat =\nle chien = dog", ["le chat", "le chien=dog"]),
        ("l'arc-en-ciel - rainbow\nT-shirt", ["l'arc-en-ciel=rainbow", "T-shirt"]),
        ("chou-fleur, grand-mère", ["chou-fleur", "grand-mère"]),
        ("der Hund, die Hunde", ["der Hund, die Hunde"]),
        ("der Hund, die Katze, die Maus", ["der Hund", "die Katze", "die Maus"]),
        ("bras, os, nom, Ei, la, en", ["bras", "os", "nom", "Ei", "la", "en"]),
        ("dance, sing\nlive, die", ["dance", "sing", "live", "die"]),
        ("chanter (sing)\nbone (os)", ["chanter=sing", "bone=os"]),
        ("die Tasse, die Tasche", ["die Tasse", "die Tasche"]),
        ("der Apfel, die Äpfel, das Ei, die Eier", ["der Apfel, die Äpfel", "das Ei, die Eier"]),
        ("der Hund, die Hunde - dog", ["der Hund, die Hunde=dog"]),
        ("der Hund, -e\ndas Haus, ¨-er", ["der Hund, -e", "das Haus, ¨-er"]),
        ("der Lehrer, - - teacher", ["der Lehrer, -=teacher"]),
        ("Hund, der\nKatze, die", ["Hund, der", "Katze, die"]),
        ("Hund, Hunde\nKatze, Katzen", ["Hund, Hunde", "Katze, Katzen"]),
        ("le cheval, les chevaux\nl'œil, les yeux", ["le cheval, les chevaux", "l'œil, les yeux"]),
        ("het huis, de huizen", ["het huis, de huizen"]),
        ("chat (m.)\nporte (f)", ["chat (m.)", "porte (f)"]),
        ("\u200fقطة، كلب؛ حصان", ["قطة", "كلب", "حصان"]),
        ("١. قطة = cat\n٢. كلب = dog", ["قطة=cat", "كلب=dog"]),
        ("\u202bחתול - cat\u202c", ["חתול=cat"]),
        ("猫、犬，马；鱼", ["猫", "犬", "马", "鱼"]),
        ("1、猫：cat\n２．犬＝dog\n③马（horse）", ["猫=cat", "犬=dog", "马=horse"]),
        ("猫 cat\n北极熊 polar bear", ["猫=cat", "北极熊=polar bear"]),
        ("می\u200cخواهم", ["می\u200cخواهم"]),
        ("1 = un\n2 = deux", ["1=un", "2=deux"]),
        (" \n,,,\n---", []),
    ],
)
def test_the_likeliest_reading(text, expected):
    assert first(text) == expected


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("cat\tle chat\ndog\tle chien", "swapped", CHAT),
        ("le chat, cat\nle chien, dog", "pairs", CHAT),
        ("le chat\t/ʃa/\tcat\nle chien\t/ʃjɛ̃/\tdog", "third_column", CHAT),
        ("cat,dog\nhen,cow", "words", ["cat", "dog", "hen", "cow"]),
        ("le chat le chien", "spaces", ["le chat", "le chien"]),
        ("1 horse\n2 dogs", "lines", ["1 horse", "2 dogs"]),
        ("10\tdix\n20\tvingt", "pairs", ["10=dix", "20=vingt"]),
        ("1,un\n2,deux\n3,trois", "pairs", ["1=un", "2=deux", "3=trois"]),
        ("le\tthe\nun\ta", "pairs", ["le=the", "un=a"]),
        ("nord\tN\nest\tE", "pairs", ["nord=N", "est=E"]),
        ("taxi,taxi\nchat,cat", "pairs", ["taxi=taxi", "chat=cat"]),
        ("bat (animal)", "words", ["bat (animal)"]),
    ],
)
def test_another_reading_is_offered(text, kind, expected):
    assert shown(parse(text)[kind]) == expected


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Week 2: Les animaux\n\nle chat - cat\nle chien - dog", "Week 2: Les animaux"),
        ("Week 2: Les animaux\nle chat - cat\nle chien - dog", "Week 2: Les animaux"),
        ("Year 7 – Unit 3\n\nle chat - cat\nle chien - dog", "Year 7 – Unit 3"),
        ("Animals\n\nle chat\tcat\nle chien\tdog", "Animals"),
        ("Unit 3: Pets\nFrench\tEnglish\n1. le chat\tcat\n2. le chien\tdog", "Unit 3: Pets"),
        ("Pets\nFrench\tEnglish\nle chat\tcat\nle chien\tdog", "Pets"),
        ("Pets\n1. le chat = cat\n2. le chien = dog", "Pets"),
        ("## Pets\nle chat = cat\nle chien = dog", "Pets"),
        ("Pets:\nle chat = cat\nle chien = dog", "Pets"),
        ("French\tEnglish\nle chat\tcat\nle chien\tdog", ""),
        ("-----\nle chat = cat\nle chien = dog", ""),
        ("le chat = cat\nle chien = dog", ""),
    ],
)
def test_a_title_names_the_list_and_is_no_word(text, title):
    assert (first(text), title_of(text)) == (CHAT, title)


@pytest.mark.parametrize(
    "text",
    [
        "hier\nle chat = cat\nle chien = dog",
        "hier = yesterday\n\nle chat = cat\nle chien = dog",
        "hier\n\nle chat = cat\n\nle chien = dog",
        "hier\n\nle chat\nle chien",
        "hier à 8 heures\nle chat\nle chien",
    ],
)
def test_one_sign_of_a_title_loses_no_word(text):
    assert (first(text)[0][:4], title_of(text)) == ("hier", "")


def test_the_limits_are_refused_by_name():
    words = [f"word{number}" for number in range(MOST_WORDS + 1)]
    assert len(first("\n".join(words[:-1]))) == MOST_WORDS
    assert first("é" * LONGEST_WORD) == ["é" * LONGEST_WORD]
    for text, refusal in [
        ("\n".join(words), "bad_words.many"),
        (", ".join(words), "bad_words.many"),
        ("a\n" * 20_000, "bad_words.many"),
        ("cat\n" + "x" * (LONGEST_WORD + 1), "bad_words.long"),
        ("cat = " + "x" * (LONGEST_WORD + 1), "bad_words.long"),
        ("the quick brown fox " * 10, "bad_words.long"),
    ]:
        with pytest.raises(Refusal) as raised:
            parse(text)
        assert raised.value.message_id == refusal


STEMS = st.sampled_from(["bdgkqzé", "джзю", "قطكب", "חתול", "猫犬马鱼"]).flatmap(
    lambda letters: st.text(letters, min_size=3, max_size=8)
)
WORDS = st.builds(
    lambda article, parts: article + "-".join(parts),
    st.sampled_from(["", "le ", "l’", "Der "]),
    st.lists(STEMS, min_size=1, max_size=3),
)
MARKERS = st.sampled_from(["", "{}. ", "{}) ", "({}) ", "{} ", "{}.\t", "- ", "• ", "•\t", "* "])
BREAKS = st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \n"])
BETWEEN = st.sampled_from(["{} = {}", "{}={}", "{} - {}", "{}: {}", "{}：{}", "{}\t{}", "{} ({})"])


def written(lines, marker, line_break):
    return line_break.join(marker.format(n) + line for n, line in enumerate(lines, 1))


@seeded
@given(st.lists(WORDS, min_size=2, max_size=12, unique=True), MARKERS, BREAKS)
def test_words_come_back_as_typed(words, marker, line_break):
    assert words in map(shown, parse(written(words, marker, line_break)).values())


@seeded
@given(st.dictionaries(WORDS, WORDS, min_size=2, max_size=12), BETWEEN, MARKERS, BREAKS)
def test_pairs_come_back_as_typed(pairs, between, marker, line_break):
    text = written([between.format(*pair) for pair in pairs.items()], marker, line_break)
    assert first(text) == [f"{word}={translation}" for word, translation in pairs.items()]


# "x, le x" is a noun with its plural, so translations have letters of their own.
PAIRS = st.dictionaries(WORDS, st.text("ptwä", min_size=3, max_size=8), min_size=2, max_size=6)
SIGNS = ["=", " = ", " -> ", " – ", ": ", "\t", "\t= ", "\t=\t", ":\t", " ... ", " | "]


@quick
@given(PAIRS, st.sampled_from(",;\t"), st.booleans(), st.booleans(), st.booleans())
def test_a_spreadsheets_rows_come_back(pairs, delimiter, quoted, headed, counted):
    rows = [(n, *pair) for n, pair in enumerate(pairs.items(), 1)]
    rows = [("No", "French", "English")] * headed + rows
    quoting = csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL
    writer = csv.writer(file := StringIO(), delimiter=delimiter, quoting=quoting)
    writer.writerows(row[not counted :] for row in rows)
    assert shown(parse(file.getvalue())["pairs"]) == [f"{w}={t}" for w, t in pairs.items()]


@quick
@given(PAIRS, st.sampled_from(SIGNS), st.data())
def test_a_word_whose_translation_is_left_out_is_kept(pairs, sign, data):
    pairs[data.draw(st.sampled_from(list(pairs)[1:]))] = ""
    entries = next(iter(parse("\n".join(w + sign + t for w, t in pairs.items())).values()))
    assert {each.word.rstrip(" .–"): each.translation for each in entries} == pairs


@quick
@given(st.lists(st.tuples(STEMS, st.sampled_from([*SIGNS, ", ", ";", " ", "\n"])), max_size=5))
def test_however_signs_are_mixed_some_reading_has_each_lines_first_word(pieces):
    text = "".join(word + sign for word, sign in pieces) + "end"
    read = " ".join(" ".join(shown(entries)) for entries in parse(text).values())
    assert [line for line in text.split("\n") if line[:3] not in read] == []


@seeded
@given(st.one_of(st.text(), st.text("ab1 2\t\n,;:=-|().\"'#•、\0")))
def test_anything_is_read_within_the_limits_or_refused(text):
    try:
        readings = parse(text)
    except Refusal:
        return
    for entries in readings.values():
        assert 0 < len(entries) <= MOST_WORDS
        for entry in entries:
            assert 0 < len(entry.word) <= LONGEST_WORD
            assert not {"\0", "\n", "\t"}.intersection(entry.word + entry.translation)
