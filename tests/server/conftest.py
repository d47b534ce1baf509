from tests.harness.hosting import hosted

__all__ = ["hosted"]
