"""Stretches of a text that are not its wording: markup, publishers' notes and mail headers.

Arrow applies these patterns to whole columns and `re` to single texts, so they keep to the
syntax on which the two agree.
"""

import re

import pyarrow as pa
import pyarrow.compute as pc

from topiclab.core.settings.text import TextSettings

# Named, so that "<br>" goes and "List<String>" stays.
_TAGS = (
    "a|abbr|article|b|big|blockquote|body|br|center|code|dd|div|dl|dt|em|figcaption|figure|font|"
    "footer|h[1-6]|head|header|hr|html|i|iframe|img|inf|li|link|meta|nav|ol|p|pre|section|small|"
    "span|strong|sub|sup|table|tbody|td|th|thead|title|tr|tt|u|ul|[a-z]+:[a-z-]+"
)
_MARKUP = (
    rf"(?i:</?(?:{_TAGS})(?:[ \n][^<>=]*=[^<>]*)? ?/?>)",
    r"(?i:<style[^<>]*>[^<]*</style>|<script[^<>]*>[^<]*</script>)",
    r"<!--[^<>]*-->",
    r"(?i:\[/?(?:b|i|u|url|img|quote|color|size)(?:=[^\[\]\n]*)?\])",
)
# What publishers and transcribers add.
_NOTES = (
    r"(?:Copyright )?(?:©|\([Cc]\)) ?[12][09][0-9][0-9][^\n]{0,120}\r?$",
    r"©[ 0-9,-]*(?:[A-Z][A-Za-z.&-]*,? )+|All [Rr]ights [Rr]eserved",
    r"[\[(](?i:applause|laughter|inaudible|crosstalk|deleted|removed|"
    r"no abstract available)\.?[\])]",
)

_QUOTED = r"^[>|:#} \t]*"
_HEADERS = (
    "From|To|Cc|Bcc|Date|Sent|Sender|Reply-To|In-Reply-To|Message-ID|References|Received|"
    "Return-Path|Organization|Lines|Newsgroups|Distribution|Path|Followup-To|Xref|Originator|"
    "NNTP-Posting-[a-z]+|Article-I.D.|Archive-name|Last-modified|Importance|Mime-Version|"
    "Content-(?:Type|Length|Transfer-Encoding|Disposition)|X-[a-z-]+"
)
_HEADER_LINES = (
    rf"{_QUOTED}(?i:{_HEADERS}): [^\n]{{0,160}}\n",
    rf"{_QUOTED}(?i:(?:(?:Subject|Re|Fwd?): +)+)",
)
_MAIL_TRIMMINGS = (
    rf"{_QUOTED}(?:On (?:[A-Z][a-z]+,? )*|In article )[0-9]"
    r"(?:[^.\n]|\.[^ \n])*wr(?:ote|ites):\r?$",
    rf"{_QUOTED}In (?:article )?<[^\n]*",
    r"^[^\n@]*[^\n@ ]@[^\n]*(?:wrote|writes|says) ?:[ \r]*$",
    rf"{_QUOTED}(?:[A-Za-z(\"][^ \n]* ){{0,4}}writes:[ \r]*$",
    r"--- ?(?i:Original Message|Forwarded (?:message|by [^\n]*)) ?---",
    r"^Sent from my [A-Za-z ]{1,25}\r?$",
)
# A full line of uuencode or of base64.
_ATTACHMENTS = (r"^M[ -`]{60}\r?$", r"^[A-Za-z0-9+/]{60,76}={0,2}\r?$")


def without(texts: pa.Array, settings: TextSettings) -> pa.Array:
    for pattern in _patterns(settings):
        texts = pc.replace_substring_regex(texts, pattern, " ")
    return texts


def blanked(text: str, settings: TextSettings) -> str:
    """The text with spaces over its boilerplate, so that every position stays."""
    for pattern in _patterns(settings):
        text = re.sub(pattern, lambda match: " " * len(match[0]), text)
    return text


def _patterns(settings: TextSettings) -> list[str]:
    """In several passes: as one pattern they overflow RE2's automaton, and run far slower."""
    passes: list[tuple[str, ...]] = []
    if settings.remove_mail_headers:
        passes += [_ATTACHMENTS, _HEADER_LINES, _MAIL_TRIMMINGS]
    if settings.remove_markup:
        passes.append(_MARKUP + _NOTES)
    return [f"(?m){'|'.join(patterns)}" for patterns in passes]
