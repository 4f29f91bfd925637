"""`slotwise add`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from app.cli.client import DEFAULT_URL, AdminToken, DataDir, RefusedError, Url, admin_client
from app.cli.terminal import say
from cache_store.errors import InvalidError

_TABLES, _TOOLS = "Reading a table", "Connecting tools"


def add(
    file: Annotated[
        Path,
        Argument(exists=True, dir_okay=False, help="A CSV, TSV or xlsx table, a schema, or OpenAI or MCP tools."),
    ],
    rows: Annotated[
        Path | None, Option(exists=True, dir_okay=False, help="A table or JSON array for a schema.")
    ] = None,
    name: Annotated[str | None, Option(help="The service's name.", show_default="from the file")] = None,
    booking: Annotated[
        bool | None, Option(help="Draft a booking intent.", show_default="if the rows have a date or time")
    ] = None,
    draft_only: Annotated[bool, Option("--draft-only", help="Write and check the files, and load nothing.")] = False,
    force: Annotated[bool, Option("--force", help="Go ahead although rows or columns would be lost.")] = False,
    date_order: Annotated[str | None, Option(help="dmy, mdy or ymd.", rich_help_panel=_TABLES)] = None,
    decimal: Annotated[str | None, Option(help="point or comma.", rich_help_panel=_TABLES)] = None,
    encoding: Annotated[str, Option(help="Of a CSV or TSV file.", rich_help_panel=_TABLES)] = "utf-8",
    sheet: Annotated[str | None, Option(help="Of a workbook.", rich_help_panel=_TABLES)] = None,
    header_line: Annotated[int | None, Option(help="The line of the column names.", rich_help_panel=_TABLES)] = None,
    endpoint: Annotated[str | None, Option(help="POST each tool to ENDPOINT/its_name.", rich_help_panel=_TOOLS)] = None,
    secret_env: Annotated[
        str, Option(help="The server's variable with the signing secret.", rich_help_panel=_TOOLS)
    ] = "SLOTWISE_SECRET_SIGNING",
    url: Url = DEFAULT_URL,
    admin_token: AdminToken = None,
    data_dir: DataDir = None,
) -> None:
    """Add a service to a running server, or update one.

    For a table or tools, a schema is drafted as YAML beside the file. Once that exists, it is used as you edited it.
    """
    from pydantic import ValidationError

    from app.cli.loading import load
    from app.cli.sources import Choices, read_source
    from app.importing.schema_file import causes, write_draft
    from app.importing.tables import TableOptions

    try:
        reading = {"date_order": date_order, "decimal": decimal, "sheet": sheet, "header_line": header_line}
        options = TableOptions.model_validate(reading | {"encoding": encoding, "force": force})
        source = read_source(file, rows, options, Choices(name, booking, endpoint, secret_env))
    except ValidationError as error:
        raise InvalidError(f"{file} cannot be added:\n{causes(error)}") from None
    except InvalidError as error:
        raise _in_flags(error.cause, error.field) or error from None

    def save_draft() -> None:
        if source.draft:
            write_draft(source.services[0], source.draft)
            say(f"Drafted {source.draft}. Edit it and run this again to change the service.")
            for note in source.notes:
                say(f"  {note}")

    if draft_only:
        save_draft()
        return
    with admin_client(url, admin_token, data_dir) as client:
        try:
            load(client, source, save_draft, force)
        except RefusedError as error:
            field, _, cause = error.detail.partition(": ")
            raise _in_flags(cause, field) or error from None


def _in_flags(cause: str, field: str | None) -> InvalidError | None:
    from app.importing.tables import TableOptions

    if field not in TableOptions.model_fields:
        return None
    return InvalidError(cause.replace(f"the option {field}", f"--{field.replace('_', '-')}"))
