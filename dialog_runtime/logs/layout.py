"""What the columns and the speakers of a log are called."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from dialog_runtime.chatlog import ASSISTANT, USER
from dialog_runtime.errors import InputError, suggest
from dialog_runtime.text.words import clean

SYSTEM = "system"
TOOL = "tool"
UNWANTED = "unwanted"
"""The role of a message that the log itself marks as not to be learned."""

_LONGEST_NAME_CHARS = 200
_TEXT = (
    "text message content body utterance message_text message_body msg value parts 本文 発話 メッセージ テキスト 内容"
)
_COLUMNS = {
    "conversation": "conversation_id conversation_no conv_id dialogue_id dialog_id chat_id session_id thread_id "
    "ticket_id case_id conversation dialogue dialog chat session thread ticket 会話id 対話id セッションid",
    "speaker": "role speaker_role sender_role author_role speaker_type sender_type author_type speaker direction "
    "sender author from caller party who 話者 発話者 発言者 送信者",
    "text": f"{_TEXT} example sentence query",
    "turn": "user_message customer_message user_text user_input user_utterance question prompt instruction request "
    f"query input {_TEXT} user customer human 質問 ユーザー turn",
    "reply": "reply response answer agent_message agent_reply agent_response bot_message bot_reply bot_response "
    "assistant_message system_response completion output assistant agent bot system 回答 応答 返信",
    "person": "customer_id user_id end_user_id client_id visitor_id contact_id member_id requester_id person_id "
    "account_id sender_id author_id speaker_id customer_no customer_number customer_email user_email email "
    "顧客id 顧客番号 ユーザーid 会員id 会員番号 customer_name user_name requester visitor client person customer user",
    "label": "label intent category class ラベル 意図",
    "act": "act dialogue_act dialog_act act_tag damsl_act_tag",
    "order": "transcript_index message_index turn_index turn_number turn_no sequence seq",
    "time": "timestamp created_at sent_at date_time time created sent date 日時 送信日時",
}
_SPEAKERS = {
    USER: "user usr customer human client visitor guest caller end_user contact requester inbound incoming "
    "ユーザー ユーザ 顧客 お客様 お客さま 客",
    ASSISTANT: "assistant agent bot chatbot operator support staff admin rep advisor gpt chatgpt model ai sys wizard "
    "outbound outgoing オペレーター オペレータ 担当者 スタッフ 店員 システム",
    SYSTEM: "system developer note",
    TOOL: "tool function function_call observation",
}


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", clean(name[:_LONGEST_NAME_CHARS])).strip().casefold()


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """`Chat ID`, `chat_id` and `chatId` are one name."""
    return re.sub(r"[\W_]+", "", _plain(name))


COLUMNS = {part: [fold(name) for name in names.split()] for part, names in _COLUMNS.items()}
"""The usual names for each part of a row, the likeliest first."""

_ROLES = {fold(name): role for role, names in _SPEAKERS.items() for name in names.split()}


@lru_cache(maxsize=4096)
def is_somebody(speaker: str) -> bool:
    """Whether a speaker is named as "Ada" or "Customer 17" is, and not only by a side."""
    return fold(speaker) not in _ROLES and (not _role_of_first_word(speaker) or any(map(str.isdigit, speaker)))


def _role_of_first_word(speaker: str) -> str | None:
    return _ROLES.get(re.split(r"[\W\d_]", _plain(speaker))[0])


class UnknownLayout(InputError):
    """A file or sheet that holds neither logs nor examples. Among others that do, it is skipped."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    """What a user says about logs whose names are not the usual ones."""

    columns: Mapping[str, str] = field(default_factory=dict)
    """The header of each part in `COLUMNS`. An empty one turns the part off."""
    users: Sequence[str] = ()
    agents: Sequence[str] = ()
    """If only one side is named, all speakers with no usual name are the other."""
    dates: Literal["day-first", "month-first"] | None = None

    def __post_init__(self) -> None:
        for part in self.columns:
            if part not in COLUMNS:
                raise InputError(f"--column can't name '{part}'. {suggest(part, COLUMNS)}")

    def names(self, part: str) -> list[str]:
        if part not in self.columns:
            return COLUMNS[part]
        return [fold(self.columns[part])] if self.columns[part] else []

    def roles(self, speakers: Sequence[str]) -> list[str]:
        """The role of each speaker in turn. One of neither side keeps its name, in lower case."""
        roles = list(map(self._known_role, speakers))
        # To OpenAI, "system" is the prompt. In research corpora, it is the side that answers.
        if {*roles} == {USER, SYSTEM} and SYSTEM in roles[roles.index(USER) :]:
            return [USER if role == USER else ASSISTANT for role in roles]
        return roles

    @cached_property
    def _known_role(self) -> Callable[[str], str]:
        return lru_cache(maxsize=4096)(self._role)

    def _role(self, speaker: str) -> str:
        name = fold(speaker)
        if name in map(fold, self.users):
            return USER
        if name in map(fold, self.agents):
            return ASSISTANT
        if usual := _ROLES.get(name) or _role_of_first_word(speaker):
            return usual  # The first word is enough, as in "Agent 7" and "Customer (web)".
        if bool(self.users) != bool(self.agents):
            return ASSISTANT if self.users else USER
        return _plain(speaker)
