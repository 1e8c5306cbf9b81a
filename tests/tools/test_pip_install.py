import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from tools.project import ROOT, run


def test_pip_installs_from_a_git_url_and_the_readme_example_runs(checkout, tmp_path):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for arguments in (("init",), ("add", "."), ("commit", "--no-verify", "-m", "Everything")):
        run("make a repository", "git", *identity, *arguments, cwd=checkout)
    venv, elsewhere = tmp_path / "venv", tmp_path / "elsewhere"
    elsewhere.mkdir()
    run("make an environment", sys.executable, "-m", "venv", "--without-pip", venv)
    python = Path(sysconfig.get_path("scripts", "venv", {"base": venv}), "python")
    pip = (sys.executable, "-m", "pip", "--python", python)
    run("install", *pip, "install", f"git+{checkout.as_uri()}", cwd=elsewhere)

    assert [line.partition("==")[0] for line in run("list", *pip, "list", "--format=freeze").split()] == ["breakroom"]
    examples = re.findall(
        r"^```python\n(.*?)^```", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )
    assert examples
    # The computer players read the package's data files.
    computers = "import breakroom as b; assert b.choose(b.new('breakout'), nodes=100); print(b.__file__)"
    for script in (*examples, computers):
        done = subprocess.run([python, "-I", "-c", script], cwd=elsewhere, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
    installed = Path(done.stdout.strip())
    assert installed.is_relative_to(venv)
    assert installed.with_name("py.typed").exists()
