"""How `spades serve` prepares the static files."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage

IMPORT = re.compile(r'@import url\("(?P<file>[^"]+)"\)\s*(?P<query>[^;]*);')


class HashedStaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """This joins each stylesheet's imports, and gives every file a name to be cached for good."""

    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name in paths:
            if name.endswith(".css"):
                collected = Path(self.path(name))
                collected.write_text(joined(collected), encoding="utf-8")
                paths[name] = self, name  # so that the joined file is hashed, and not its source
        yield from super().post_process(paths, **options)


def joined(stylesheet: Path) -> str:
    """Give a stylesheet with each import replaced by its rules, under the import's media query."""

    def rules(found: re.Match[str]) -> str:
        imported = joined(stylesheet.parent / found["file"])
        return f"@media {found['query']} {{\n{imported}}}" if found["query"] else imported

    return IMPORT.sub(rules, stylesheet.read_text(encoding="utf-8"))
