from testkit.hosting import hosted

__all__ = ["hosted"]
