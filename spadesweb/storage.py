from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedStaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites the scripts' imports, so that every file can be cached for good."""

    support_js_module_import_aggregation = True
