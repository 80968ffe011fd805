from pathlib import Path

from django.utils.functional import lazy
from jinja2 import StrictUndefined

from . import environment

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
BASE_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = environment.switch("SPADES_DEBUG")
ALLOWED_HOSTS = environment.allowed_hosts()
# Lazy, so that commands with no use for a key make none. The key also deals the cards, so never
# add SECRET_KEY_FALLBACKS: an old cookie would replay its moves against different hands.
SECRET_KEY = lazy(environment.secret_key, str)()

INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "django.contrib.staticfiles",
    "django_htmx",
    "game",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "spadesweb.middleware.content_security_policy",
    "spadesweb.middleware.require_a_whole_small_body",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "game.web.middleware.mend_links",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "game.modes.storage.migrations.migrate_cookies",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "spadesweb.urls"
WSGI_APPLICATION = "spadesweb.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "environment": "game.web.jinja.environment",
            "context_processors": ["spadesweb.context.origin"],
            "autoescape": True,
            "undefined": StrictUndefined,
            "trim_blocks": True,
            "lstrip_blocks": True,
        },
    }
]
FORM_RENDERER = "django.forms.renderers.Jinja2"
USE_I18N = False
TIME_ZONE = "UTC"

# Cookies ignore ports, so Django's default names would clash with any other app on localhost.
SESSION_COOKIE_NAME = "spades-session"
CSRF_COOKIE_NAME = "spades-csrf"
SESSION_ENGINE = "spadesweb.sessions"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # the most that browsers allow
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "game.web.errors.csrf_failure"

DATA_UPLOAD_MAX_MEMORY_SIZE = 4096
DATA_UPLOAD_MAX_NUMBER_FIELDS = 50
DATA_UPLOAD_MAX_NUMBER_FILES = 0

if environment.switch("SPADES_HTTPS"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These are hard to undo and bind a whole domain, so they are the host's to choose.
    SECURE_HSTS_PRELOAD = SECURE_HSTS_INCLUDE_SUBDOMAINS = environment.switch("SPADES_HSTS_PRELOAD")
    SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W005", "security.W021"]
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain HTTP, browsers report it as an error

# Static files are served from where they lie, until `serve` collects and compresses them.
STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "[{asctime}] [{levelname}] {message}", "style": "{"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["brief"]}
    },
    "filters": {"brief": {"()": "spadesweb.logs.BriefRefusals"}},
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "WARNING"},
        "spadesweb": {"handlers": ["stderr"], "level": "WARNING"},
    },
}
