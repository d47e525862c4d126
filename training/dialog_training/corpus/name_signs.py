"""What stands next to a person's name, and what stands next to other words, in each language."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from dialog_runtime.languages.language import Language
from dialog_runtime.text.words import HAN, HIRAGANA


class Neighbours(NamedTuple):
    """Phrases in lower case. A line end, between spaces, stands for the edge of a message."""

    before: tuple[str, ...]
    after: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class NameSigns:
    common_names: frozenset[str]
    declared: Neighbours
    """Either side makes a name of any word."""
    introduced: Neighbours
    """Either side makes a name of a word that could be one."""
    addressed: Neighbours
    """Both sides together do."""
    ordinary: Neighbours
    """Either side shows a thing, a place or a verb."""
    answer: re.Pattern[str]
    """Its group is a short answer to a request for a name."""
    never: re.Pattern[str]
    """Matches the words, in lower case, that stand where names do and are none."""
    titled: re.Pattern[str]
    """Matches any word. Its group is the word without a title that is written on to it."""
    secret: re.Pattern[str]
    """Its last group is personal wherever it matches."""
    secret_marks: tuple[str, ...]
    """`secret` matches only a text that holds one of these, which is far quicker to find out."""


def _phrases(choices: str, form: str = "{}") -> tuple[str, ...]:
    return tuple(map(form.format, choices.split("|")))


def _common_names(*languages: str) -> frozenset[str]:
    files = (Path(__file__).with_name("common_names") / f"{language}.txt" for language in languages)
    return frozenset(name for file in files for name in file.read_text(encoding="utf-8").split())


_GREETINGS = (
    "hi|hello|hey|dear|thanks|thank you|thx|cheers|regards|bye|goodbye|welcome|sorry|morning|afternoon|evening|good day"
)
_STATES_OF_A_LOGIN = r"not|no|wrong|\w*correct|\w*valid|too|still|now|the|a|my|your|fine|ok|reset|lost|\w+(?:ed|ing)"
_CALENDAR = (
    "(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|wed|thur?s?|fri|sat|sun|christmas|easter"
    "|january|february|march|april|may|june|july|august|september|october|november|december"
)
_PEOPLES = (
    r"\w+(?:nese|ican|pean)|(?:as|ind|ital|russ|canad|austral|brazil|hungar|norweg|pers)ian|korean|german|arabic"
    "|(?:engl|brit|scott|ir|span|pol|turk|swed|dan)ish|french|dutch|greek|thai|swiss|welsh|portuguese|hindi"
)
_CHAT = (
    "i|am|pm|ok|okay|alright|yes|yeah|yea|yep|yup|nope|nah|please|pls|plz|sure|correct|right|great|perfect|awesome|oh"
    "|hm+|u+[hm]+|a+h+|oops|whoops|wow|yay|ugh|huh|lol|haha|btw|fyi|asap|etc|alot|anyways?|anytime|nevermind"
    "|greetings|howdy|hiya|apologies|congrats|gotcha|thankyou|im|ive|dont|cant|whats|thats|lets|mr|mrs|ms|dr|sir|madam"
)

_ENGLISH = NameSigns(
    common_names=_common_names("en"),
    declared=Neighbours(_phrases("my name is|my name's|my names|surname is|last name is|first name is", " {} "), ()),
    introduced=Neighbours(
        _phrases(
            "name is|name:|the name|the name of|named|this is|i am|i'm|im|it's|call me|under|mr|mr.|mrs|mrs.|ms|ms."
            "|miss|dr|dr.|dear|speak to|speak with|speaking to|speaking with|spoke to|spoke with|talk to|talked to"
            "|talking to|chatting to|chatting with|through to|ask for|tell|colleague|agent|manager|friend|wife"
            "|husband|partner|son|daughter|mother|father|brother|sister",
            " {} ",
        ),
        _phrases("here,|here.|here!|here from|here \n|speaking|said|says|told|promised|helped|will call", " {}"),
    ),
    addressed=Neighbours(
        (*_phrases(_GREETINGS, " {} "), ", ", ", \n ", " - ", " -", "-- ", "– ", "— ", "—", "~", "~ ", "^", " /"),
        (",", ".", "!", "?", " \n", " - ", " :"),
    ),
    ordinary=Neighbours(
        _phrases(
            "the|a|an|my|your|our|their|any|some|no|free|in|into|at|on|near|via|by|use|using|leaving|departing"
            "|go to|going to|get to|travel to|serves|serving",
            " {} ",
        ),
        _phrases("i |you |we |it |that |this |there |the |a |us |my |your |me |me,|me.|me!", " {}"),
    ),
    answer=re.compile(r" (?:your|what|which|whose) (?:\w+ )?name\b.{0,40}\n(.{0,32})\n"),
    never=re.compile(f"{_GREETINGS}|{_CALENDAR}|{_PEOPLES}|{_CHAT}|not|the|on|in"),
    titled=re.compile(r"(.+)"),
    secret=re.compile(
        rf"(?i)\b(?:pass(?:word|code|phrase)|user ?name|login|handle)(?: is| was|:) "
        rf"(?!(?:{_STATES_OF_A_LOGIN}|\w+en)\b)([^\W\d_]+)"
        r"|(?<![\w{.])([^\W\d_]++(?:_[^\W\d_]+)+)"  # A handle, such as ada_byron.
        r"|\b(\w++(?: (?:dot|underscore) \w++){0,3})(?= at \w+ dot \w)"
    ),
    secret_marks=("pass", "user", "login", "handle", "_", " dot "),
)

_JAPANESE = NameSigns(
    common_names=_common_names("en", "ja"),
    declared=Neighbours(
        _phrases("氏名は|氏名は、|名義は|名義は、|私の名前は|氏名：|名前："),
        _phrases("様|さま|さん|ちゃん|くん|氏|と申し|といいます|と言います|名義|の名前で|の名義で"),
    ),
    introduced=Neighbours(
        _phrases(
            "名前は|名前は、|担当|担当の|担当は|担当、|担当：|担当者の|担当者は|オペレーターの|スタッフの|わたくし、|私、"
        ),
        _phrases("が承|が担当|がご案内|がご対応|が対応|がお受け|がお伺い|宛|という者"),
    ),
    addressed=Neighbours(
        _phrases(
            "もしもし、|こんにちは、|こんにちは。|こんばんは、|こんばんは。|なっております。|なっております、|なります。|（"
        ),
        _phrases("です|でございます|） \n"),
    ),
    ordinary=Neighbours((), _phrases("にある|に行|へ行|に旅行|へ旅行|を観光|で観光|のホテル|から近|に泊")),
    answer=re.compile(r"お名前.{0,30}\n(.{0,16})\n"),
    never=re.compile(
        r".*[客皆名者方族店屋社]|.?[一二三四五何大本個法]人|[人子奥神王同仕模多各娘孫嫁]|旦那|息子|主人|先生|両親|苦労|愁傷|世話|馳走"
        r"|名前|名義|担当|予約|電話|番号|願|申|言|私|今日|明日|[月火水木金土日]曜日?"
    ),
    titled=re.compile(r"(?:担当者?(?=..)|私(?=..))?(.+?)(?:様|氏|宛|名義)?"),
    # A name in hiragana runs on into the words around it.
    secret=re.compile(
        rf"担当の([{HIRAGANA}]{{2,4}}?)(?=です|と申)|(?<![{HAN}])((?:(?![のは])[{HIRAGANA}]){{2,4}})(?=と申します)"
        rf"|{_ENGLISH.secret.pattern.removeprefix('(?i)')}"
    ),
    secret_marks=("担当の", "と申します", *_ENGLISH.secret_marks),
)


def name_signs(language: Language) -> NameSigns:
    """Other languages get the English signs, as many of their logs hold English phrases."""
    if language.code == "ja":
        return _JAPANESE
    return _ENGLISH if language.code == "en" else replace(_ENGLISH, ordinary=Neighbours((), ()))
