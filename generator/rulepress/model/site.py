"""Settings of a game's rules site."""

from dataclasses import dataclass

from rulepress.model.record import Record, key


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SiteSettings(Record):
    """Where the site is published."""

    base_url: str = key("The address of the published output folder, for the sitemap and social cards.", "")
