"""What makes each real CLI talk to the scripted model, and to nothing else."""

from pathlib import Path

import node_tools

CODEX = """\
model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics = {{ enabled = false }}
feedback = {{ enabled = false }}
features = {{ plugins = false, apps = false }}

[model_providers.scripted]
name = "scripted"
base_url = "{url}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
"""
GEMINI = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "model": {"name": "gemini-2.5-pro"},
    "privacy": {"usageStatisticsEnabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False, "maxAttempts": 1},
}
SHELLS = {"claude": ("Bash", "command"), "codex": ("exec_command", "cmd"), "gemini": ("run_shell_command", "command")}
SETTINGS = {"claude": ".claude/settings.json", "codex": ".codex/config.toml", "gemini": ".gemini/settings.json"}


def environment(folder, model):
    return node_tools.environment(Path.home(), folder / "scratch") | {
        **dict.fromkeys(["ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "HTTPS_PROXY"], model.url),
        **dict.fromkeys(["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "SCRIPTED_KEY"], "not-a-key"),
        **dict.fromkeys(["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER"], "1"),
        "CLAUDE_CODE_MAX_RETRIES": "0",
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
        "NO_PROXY": "127.0.0.1",
    }


def configure(name, text, model):
    (path := Path.home() / SETTINGS[name]).parent.mkdir()
    path.write_text(text.format(url=model.url) if name == "codex" else text)
