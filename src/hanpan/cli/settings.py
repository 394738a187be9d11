"""The settings that several commands take, by flag or from the environment."""

from typing import Annotated

from cyclopts import Parameter

from hanpan.server.logs import Level

DatabaseOption = Annotated[
    str | None,
    Parameter(env_var="HANPAN_DB", help="The database, as a path or a URL. By default a file in your data folder."),
]
LogOption = Annotated[Level, Parameter(env_var="HANPAN_LOG_LEVEL", help="How much goes to standard error.")]
