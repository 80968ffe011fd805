"""The game's server with one more view, /floor/: the least that Django can do for a move."""

import django
from django.conf import settings
from django.http import HttpResponse
from django.template.backends.django import DjangoTemplates
from django.urls import include, path

from spadesweb import cli, environment

FORM = """<form method="post">{% csrf_token %}
{% for card in cards %}<button name="move" value="{{ card }}">{{ card }}</button>{% endfor %}
</form>"""


def floor(request):
    request.session["moves"] = request.session.get("moves", 0) + 1
    return HttpResponse(template.render({"cards": CARDS}, request))


if __name__ == "__main__":
    environment.prepare()
    django.setup()
    CARDS = [f"{rank}S" for rank in "23456789TJQKA"]
    engine = DjangoTemplates({"NAME": "floor", "DIRS": [], "APP_DIRS": False, "OPTIONS": {}})
    template = engine.from_string(FORM)
    urlpatterns = [path("floor/", floor), path("", include("game.urls"))]
    settings.ROOT_URLCONF = __name__
    cli.main()
