"""Notices a font whose end is zeros, as a broken copy leaves it. It would still load, and print blanks for letters."""

from io import BytesIO

PADDING = 3  # tables are padded to four bytes


def is_half_copied(data: bytes) -> bool:
    """Sound tables can end in zeros too, and old fonts have stale checksums, so it takes both signs."""
    zeros_from = len(data.rstrip(b"\0"))
    if len(data) - zeros_from <= PADDING:
        return False
    from fontTools.ttLib.sfnt import SFNTReader, calcChecksum

    reader = SFNTReader(BytesIO(data), fontNumber=0)
    if reader.flavor:  # compressed, so its reader fails by itself
        return False
    return any(
        calcChecksum(data[table.offset : table.offset + table.length]) != table.checkSum
        for tag, table in reader.tables.items()
        if table.offset + table.length > zeros_from + PADDING and tag not in ("head", "DSIG")
    )
