from django.contrib.sessions.backends import signed_cookies


class SessionStore(signed_cookies.SessionStore):
    def create(self) -> None:
        """Leave a cookie alone that cannot be read, since the right key may yet come back.

        Django calls this on finding one, and would then overwrite it with an empty session.
        """
