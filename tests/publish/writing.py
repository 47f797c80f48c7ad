"""The last step of a build by itself, with files given as bytes."""

from rulepress.model.output import Output
from rulepress.publish.cache import Cache
from rulepress.publish.entry import entry_of
from rulepress.publish.folder import Folder, updating
from rulepress.publish.manifest import Manifest


def write(game_folder, files):
    made = [entry_of(Output(path, "cards", data)) for path, data in files.items()]
    with updating(game_folder.parent) as update:
        update.replace(Folder(update.root, game_folder.name, Cache(game_folder)), made, Manifest(tuple(made)))
