"""`slotwise-train`, the modeller's command. Each command's module imports the model libraries only when it runs."""

import sys

import typer

from cache_store.errors import SlotwiseError
from training.evaluation.answers import evaluate_answers
from training.evaluation.command import protocols
from training.evaluation.routing import evaluate_routing
from training.evaluation.wording.command import evaluate_wording
from training.generator.command import train_generator
from training.papers.command import evaluate_schematod, evaluate_tokens, paper, tune
from training.people.command import evaluate_orders, evaluate_people
from training.retriever.command import evaluate_retrieval, train_retriever
from training.tracker.command import tracker

app = typer.Typer(help="Train and evaluate Slotwise's models.", no_args_is_help=True, add_completion=False)
evaluate = typer.Typer(help="Score a model.", no_args_is_help=True)
app.add_typer(evaluate, name="evaluate")
evaluate.add_typer(protocols)
app.command("generator")(train_generator)
app.command("retriever")(train_retriever)
evaluate.command("answers")(evaluate_answers)
evaluate.command("retrieval")(evaluate_retrieval)
evaluate.command("people")(evaluate_people)
evaluate.command("orders")(evaluate_orders)
evaluate.command("routing")(evaluate_routing)
evaluate.command("wording")(evaluate_wording)
app.command()(tracker)
app.command()(paper)
app.command()(tune)
evaluate.command("schematod")(evaluate_schematod)
evaluate.command("tokens")(evaluate_tokens)


def main() -> None:
    try:
        app()
    except SlotwiseError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
