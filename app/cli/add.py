"""`slotwise add`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from app.cli.client import DEFAULT_URL, AdminToken, DataDir, RefusedError, Url, admin_client
from app.cli.terminal import say
from cache_store.errors import InvalidError

_TABLES, _APIS = "Reading a table", "Connecting an API"


def add(
    file: Annotated[
        Path | None,
        Argument(
            exists=True, dir_okay=False, help="A CSV, TSV or xlsx table, a schema, OpenAPI 3, or a list of tools."
        ),
    ] = None,
    rows: Annotated[
        Path | None, Option(exists=True, dir_okay=False, help="A table or JSON array for a schema.")
    ] = None,
    name: Annotated[str | None, Option(help="The service's name.", show_default="from the file")] = None,
    booking: Annotated[
        bool | None, Option(help="Draft a booking or an order.", show_default="for times, events and products")
    ] = None,
    draft_only: Annotated[bool, Option("--draft-only", help="Write and check the files, and load nothing.")] = False,
    force: Annotated[bool, Option("--force", help="Go ahead although rows or columns would be lost.")] = False,
    recount: Annotated[bool, Option("--recount", help="The table's stock already reflects the bookings.")] = False,
    date_order: Annotated[str | None, Option(help="dmy, mdy or ymd.", rich_help_panel=_TABLES)] = None,
    decimal: Annotated[str | None, Option(help="point or comma.", rich_help_panel=_TABLES)] = None,
    encoding: Annotated[str, Option(help="Of a CSV or TSV file.", rich_help_panel=_TABLES)] = "utf-8",
    sheet: Annotated[str | None, Option(help="Of a workbook.", rich_help_panel=_TABLES)] = None,
    header_line: Annotated[int | None, Option(help="The line of the column names.", rich_help_panel=_TABLES)] = None,
    mcp: Annotated[str | None, Option(help="An MCP server's URL, in place of a file.", rich_help_panel=_APIS)] = None,
    operation: Annotated[
        list[str] | None, Option(help="Take only this operation, tag or tool. Repeatable.", rich_help_panel=_APIS)
    ] = None,
    endpoint: Annotated[
        str | None, Option(help="The API's address. Tools are POSTed to ENDPOINT/their_name.", rich_help_panel=_APIS)
    ] = None,
    token_env: Annotated[str | None, Option(help="The variable with the API's token.", rich_help_panel=_APIS)] = None,
    secret_env: Annotated[
        str | None,
        Option(
            help="The server's variable with the signing secret.",
            show_default="SLOTWISE_SECRET_SIGNING for tools",
            rich_help_panel=_APIS,
        ),
    ] = None,
    url: Url = DEFAULT_URL,
    admin_token: AdminToken = None,
    data_dir: DataDir = None,
) -> None:
    """Add a service to a running server, or update one.

    For a table or an API, a schema is drafted as YAML beside the file. Once that exists, it is used as you edited it.
    """
    from pydantic import ValidationError

    from app.cli.loading import load
    from app.cli.sources import Choices, read_mcp_server, read_source
    from app.importing.definitions import Wishes
    from app.importing.schema_file import write_draft
    from app.importing.tables import TableOptions
    from cache_store.mistakes import listed

    if (file is None) == (mcp is None):
        raise InvalidError("give either a file or --mcp URL")
    choices = Choices(name, booking, Wishes(tuple(operation or ()), endpoint, token_env, secret_env))
    try:
        reading = {"date_order": date_order, "decimal": decimal, "sheet": sheet, "header_line": header_line}
        options = TableOptions.model_validate(reading | {"encoding": encoding, "force": force})
        source = read_source(file, rows, options, choices) if file else read_mcp_server(str(mcp), choices)
    except ValidationError as error:
        raise InvalidError(f"{file or mcp} cannot be added:\n{listed(error.errors())}") from None
    except InvalidError as error:
        raise _in_flags(error.cause, error.field) or error from None

    def save_draft() -> None:
        if source.draft:
            write_draft(source.services, source.draft)
            say(f"Drafted {source.draft}. Edit it and run this again to change the service.")
            for note in source.notes:
                say(f"  {note}")

    if draft_only:
        save_draft()
        return
    with admin_client(url, admin_token, data_dir) as client:
        try:
            load(client, source, save_draft, force, recount)
        except RefusedError as error:
            field, _, cause = error.detail.partition(": ")
            raise _in_flags(cause, field) or error from None


def _in_flags(cause: str, field: str | None) -> InvalidError | None:
    from app.importing.tables import TableOptions

    if field in ("operation", "endpoint", "token_env", "secret_env"):
        return InvalidError(cause, f"--{field.replace('_', '-')}")
    if field not in TableOptions.model_fields:
        return None
    return InvalidError(cause.replace(f"the option {field}", f"--{field.replace('_', '-')}"))
