import django

from . import environment
from .handler import Handler

environment.prepare()
django.setup(set_prefix=False)
application = Handler()
