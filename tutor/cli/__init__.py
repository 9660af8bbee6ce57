"""The `tutor` command. Slow imports are deferred to the commands that need them."""

import typer

from tutor.cli import classes, evaluation, hosting, learning, scenes, training

app = typer.Typer(help="Practise speaking English in real-life scenes.", no_args_is_help=True, add_completion=False)
for _command_group in (learning.app, hosting.app, evaluation.app):
    app.add_typer(_command_group)
app.add_typer(classes.app, name="class")
app.add_typer(scenes.app, name="scenes")
app.add_typer(training.app, name="train")
