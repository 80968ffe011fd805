"""The Django project. Its modules are internal, apart from `wsgi.application`."""
