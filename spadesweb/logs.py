from logging import Filter, LogRecord


class BriefRefusals(Filter):
    """A refused request is the sender's fault, so it gets one line and no traceback."""

    def filter(self, record: LogRecord) -> bool:
        if getattr(record, "status_code", 500) < 500:
            record.exc_info = None
        return True
