"""Turns OpenAI and MCP tool definitions into a service."""

from app.importing.tools.importing import ImportedTools, Unmapped, import_tools, is_tool_list

__all__ = ["ImportedTools", "Unmapped", "import_tools", "is_tool_list"]
