"""The parameters that others add to a link: Streamlit, and the sites and mailers that share it."""

import re
from collections.abc import Mapping
from typing import TypeVar

Value = TypeVar("Value")

NAMES = """
embed embed_options epik gbraid igsh igshid li_fat_id mibextid mkt_tok ref ref_src ref_url
s_cid s_kwcid si srsltid trk usp wbraid
"""
PREFIXES = "_ gad_ hsa_ mc_ ml_ mtm_ oly_ pk_ utm_ vero_"
CLICK_ID = r".*cl(i|ki|icki|ick_i)d|gclsrc"  # fbclid, gclid, msclkid, irclickid and many more
FOREIGN = re.compile(
    "|".join([*NAMES.split(), *(f"{prefix}.*" for prefix in PREFIXES.split()), CLICK_ID]),
    re.IGNORECASE,
)


def without_tracking(params: Mapping[str, Value]) -> dict[str, Value]:
    """Other unknown names stay, so that a misspelt setting gets its message."""
    return {name: value for name, value in params.items() if not FOREIGN.fullmatch(name)}
