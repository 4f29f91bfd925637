"""Turns OpenAI and MCP tool definitions into a service."""

from app.importing.tools.building import Imported
from app.importing.tools.importing import import_tools, is_tool_list
from app.importing.tools.operation import Unmapped

__all__ = ["Imported", "Unmapped", "import_tools", "is_tool_list"]
