"""Every message reads well, whatever fills it."""

import re

import pytest

from hanpan.locales import LANGUAGES, say
from tests.locales.test_messages import FILES, entries, placeholders

MESSAGES = {language: dict(pair for name in FILES for pair in entries(language, name)) for language in LANGUAGES}
PEOPLE = {"name", "names", "seat", "other", "about"}
NAMES = ("민지", "서준", "Tom", "Christopher", "손님", "손님 (2)", "선생님", "도토리", "단풍", "나")
# Each mistake, and how to mend it.
MISTAKES_IN_KOREAN = {
    r"\}\} ?님": "Use the format nim.",
    r"(?<!ordinal)\}\}(이|가|을|를|은|는|과|와|으로|로|이?에요|예요|여서|이?라)(?![가-힣])": "Use a particle's format.",
    r"이\(가\)|을\(를\)|은\(는\)|\(으\)로": "Use a particle's format.",
    r"니다\b|[한된있없]다\.|십시오": "Write in 해요체.",
    r"당신|플레이어들": "Leave it out, or write 나.",
    r"테이블": "A table is 방.",
    r"제어": "Control is 차지.",
    r"카드 바꾸기|카드를 (바꾸|바꿔|바꿀)": "A cover is 덮기.",
    r"골인": "Finishing is 완주.",
    r"(?<![가-힣])(?<!한 )(?<!다음 )(?<!이번 )판(을|에서)? (보기|읽기|다시|직접)": "The board is 게임판.",
    r"(?<![가-힣])사기": "That reads as fraud. A purchase is 구매.",
    r"주사위가 (\d|\{\{)": "Write 주사위에서.",
}
# These tell readers of the Korean description what we call its terms.
GLOSSARIES = {"gearworks.page.book.terms"}
# Messages whose count is never 1 in the games as printed.
ALWAYS_SEVERAL = {"gearworks.page.ref.plans", "page.notice.repeated"}


def filled(key, language, name, number):
    """The message, with this name for each player, and this number or one of its words for all else."""
    params = {}
    for param, *formats in placeholders(MESSAGES[language][key]):
        if prefixes := re.findall(r"word\(of: (.+?)\)", " ".join(formats)):
            words = [each.rpartition(".")[2] for each in MESSAGES[language] if each.rpartition(".")[0] == prefixes[0]]
            params[param] = words[number % len(words)]
        elif param in PEOPLE:
            params.setdefault(param, [name, "지우"] if param == "names" else name)
        else:
            params.setdefault(param, number)
    return say(key, params, language)


@pytest.mark.parametrize(("mistake", "advice"), MISTAKES_IN_KOREAN.items(), ids=range(len(MISTAKES_IN_KOREAN)))
def test_korean_keeps_to_its_terms_and_leaves_grammar_to_the_formats(mistake, advice):
    assert {key for key, message in MESSAGES["ko"].items() if re.search(mistake, message)} <= GLOSSARIES, advice


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_filled_with_any_name(language):
    wrong = re.compile(r"\{\{|님( \(2\))? 님|(도토리|단풍) 님|(?<![가-힣])나( 님|가 |의 )|\S  +\S")
    for number, name in enumerate(NAMES, 1):
        texts = (filled(key, language, name, number) for key in MESSAGES[language])
        assert [text for text in texts if wrong.search(text)] == []


@pytest.mark.parametrize(
    ("names", "said"),
    [(["Tom"], "Tom 님과"), (["손님"], "손님과"), (["민지", "손님", "서준"], "민지 님, 손님, 서준 님과")],
)
def test_each_person_in_a_list_has_one_honorific(names, said):
    assert say("preview.table.description", {"names": names}, "ko").startswith(f"{said} 함께")


def test_the_names_that_stand_for_the_reader_take_a_third_person_verb():
    assert {say(key).lower() for key in ("learn.you", "puzzles.me", "page.name.stand_in")}.isdisjoint(
        {"you", "i", "me"}
    )


def test_an_english_count_before_a_plural_has_a_singular():
    counted = {key for key, message in MESSAGES["en"].items() if re.search(r"\{\{count\}\} (more )?\w\w+s\b", message)}
    assert {key for key in counted if not key.endswith("_other")} == ALWAYS_SEVERAL


def test_korean_has_no_english_words_but_those_that_are_typed():
    files = ("page.", "table.", "gearworks.", "hare-tortoise.", "review.", "puzzles.", "learn.", "analysis.")
    prose = (re.sub(r"\{\{.+?\}\}|`.+?`", "", text) for key, text in MESSAGES["ko"].items() if key.startswith(files))
    assert {word for text in prose for word in re.findall("[A-Za-z]*[a-z]{2,}", text)} <= {"English", "Enter", "Esc"}
