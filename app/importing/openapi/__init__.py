"""Turns an OpenAPI 3 document into a service whose intents call that API."""

from app.importing.openapi.importing import import_openapi, is_openapi, title_of

__all__ = ["import_openapi", "is_openapi", "title_of"]
