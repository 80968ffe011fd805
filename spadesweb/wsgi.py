from django.core.wsgi import get_wsgi_application

from . import environment

environment.prepare()
application = get_wsgi_application()
