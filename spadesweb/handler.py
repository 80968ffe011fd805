import re
from typing import Any

from django.core.handlers.wsgi import WSGIHandler

# Django decodes the other parameters before any error page can answer, and a bad one crashes it.
ALL_BUT_THE_BOUNDARY = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


class Handler(WSGIHandler):
    def __call__(self, environ: dict[str, Any], start_response: Any) -> Any:
        environ["CONTENT_TYPE"] = ALL_BUT_THE_BOUNDARY.sub("", environ.get("CONTENT_TYPE", ""))
        # Python can take quadratic time over a cookie's backslashes, and ours have none.
        environ["HTTP_COOKIE"] = environ.get("HTTP_COOKIE", "").replace("\\", "")
        return super().__call__(environ, start_response)
