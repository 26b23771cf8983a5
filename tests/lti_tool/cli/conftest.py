import pytest
from click.testing import CliRunner

from lti_tool.cli import main
from tests.support.serving import environment


@pytest.fixture
def greenroom(tmp_path):
    def run(*arguments, typed=None, **settings):
        env = environment(**{"data_dir": tmp_path / "data"} | settings)
        return CliRunner().invoke(main, list(map(str, arguments)), typed, env, False)

    return run
