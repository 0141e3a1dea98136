"""Stretches of a text that are not its wording: markup, mail headers and attachments.

Arrow applies these patterns to whole columns and `re` to single texts, so they keep to the
syntax on which the two agree.
"""

import re
from functools import cache

import pyarrow as pa
import pyarrow.compute as pc

from topiclab.core.settings.text import TextSettings

# Named, so that "<br>" goes and "List<String>" or "<inaudible>" stays.
_TAGS = (
    "a|abbr|article|b|big|blockquote|body|br|center|code|dd|div|dl|dt|em|figcaption|figure|font|"
    "footer|h[1-6]|head|header|hr|html|i|iframe|img|inf|li|link|meta|nav|ol|p|pre|section|small|"
    "span|strong|sub|sup|table|tbody|td|th|thead|title|tr|tt|u|ul|[a-z]{1,8}:[a-z-]{1,20}"
)
_MARKUP = (
    rf"(?i:</?(?:{_TAGS})(?:[ \n][^<>]*=[^<>]*)? ?/?>)",
    r"(?i:<style[^<>]*>[^<]*</style>|<script[^<>]*>[^<]*</script>)",
    r"<!--[^<>]*-->",
    r"(?i:\[/?(?:b|i|u|url|img|quote|color|size)(?:=[^\[\]\n]*)?\])",
)

_QUOTED = r"^[>|:#} \t]*"
_HEADERS = (
    "From|To|Cc|Bcc|Date|Sent|Sender|Reply-To|In-Reply-To|Message-ID|References|Received|"
    "Return-Path|Organization|Lines|Newsgroups|Distribution|Path|Followup-To|Xref|Originator|"
    "NNTP-Posting-[a-z]+|Article-I.D.|Archive-name|Last-modified|Importance|Mime-Version|"
    "Content-(?:Type|Length|Transfer-Encoding|Disposition)|X-[a-z-]+"
)
_MAIL = (
    rf"{_QUOTED}(?i:{_HEADERS}): [^\n]{{0,160}}\n",
    rf"{_QUOTED}(?i:(?:(?:Subject|Re|Fwd?): +)+)",
    rf"{_QUOTED}In (?:article )?<[^\n]*",
    rf"{_QUOTED}(?:On |In article )[^\n]{{0,120}}[0-9][^\n]{{0,120}}(?:wrote|writes):[ \r]*$",
    r"^[^\n]{0,80}@[^\n]{0,100}(?:wrote|writes|says) ?:[ \r]*$",
    rf"{_QUOTED}(?:[^ \n]+ ){{0,4}}writes:[ \r]*$",
    r"-{3,} ?(?i:Original Message|Forwarded (?:message|by [^\n]*)) ?-{3,}",
    r"^Sent from my [A-Za-z ]{1,25}\r?$",
    # Attachments: a full line of uuencode or of base64.
    r"^M[ -`]{60}\r?$",
    r"^[A-Za-z0-9+/]{60,76}={0,2}\r?$",
)


def pattern_for(settings: TextSettings) -> str:
    """The pattern of what these settings remove; empty if nothing."""
    parts = _MARKUP * settings.remove_markup + _MAIL * settings.remove_mail_headers
    return f"(?m){'|'.join(parts)}" if parts and not settings.word_pattern else ""


def without(texts: pa.Array, pattern: str) -> pa.Array:
    return pc.replace_substring_regex(texts, pattern, " ") if pattern else texts


def blanked(text: str, pattern: str) -> str:
    """The text with spaces over its boilerplate, so that every position stays."""
    return _compiled(pattern).sub(lambda match: " " * len(match[0]), text) if pattern else text


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)
