"""What the manual of a release has shown can be imported from the same place in every later one."""

from pkgutil import resolve_name

import pytest

SHOWN = {
    "dialog_runtime": "Bot ConfigError DialogError HookCall HookResult InputError ModelError Reply SessionBusyError "
    "StoreError Watcher",
    "dialog_runtime.bundled_files": "SHIPPED_MODELS",
    "dialog_runtime.chatlog": "Message",
    "dialog_runtime.hooks": "Button",
    "dialog_runtime.models.acts": "ActClassifier",
    "dialog_runtime.replay": "play read_scripts",
    "dialog_runtime.server": "create_app",
}


@pytest.mark.parametrize("name", [f"{module}:{name}" for module, names in SHOWN.items() for name in names.split()])
def test_it_is_where_the_manual_showed_it(name):
    resolve_name(name)
