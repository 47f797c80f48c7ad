"""The product version, and the newest game format that it reads."""

VERSION = "0.1.0"
FORMAT = 1
