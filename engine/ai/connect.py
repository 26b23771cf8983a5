"""Choosing a back end. Each is imported only when chosen, since both are slow to load."""

from config.settings import Settings
from engine.ai.door import Models


def fetch(settings: Settings) -> None:
    """Gets whatever `connect` would have to download, without loading it."""
    if not settings.has_claude:
        from engine.ai.embedded.encoder import fetch_model

        fetch_model(settings.model_dir)


def connect(settings: Settings) -> Models:
    """Claude if a key is set. Otherwise the embedded model, and no text leaves the server."""
    deadlines = (settings.turn_seconds, settings.judge_seconds)
    if settings.has_claude:
        from engine.ai.claude import providers
        from engine.ai.claude.client import Client
        from engine.ai.claude.judge import ClaudeJudge
        from engine.ai.claude.roles import Claude

        client = Client(
            providers.chosen(settings),
            {
                "reader": settings.reader_model,
                "voice": settings.voice_model,
                "leak_check": settings.leak_check_model,
                "judge": settings.judge_model,
                "designer": settings.designer_model,
            },
        )
        claude = Claude(client)
        judge = ClaudeJudge(client, client.suits_parts if settings.judge_in_parts else None)
        return Models(claude, claude, judge, *deadlines, asker=client)

    from engine.ai.embedded.encoder import fetch_model
    from engine.ai.embedded.pointer import EmbeddedPointer
    from engine.ai.embedded.ranker import EmbeddedRanker
    from engine.ai.embedded.reader import EmbeddedReader

    folder = fetch_model(settings.model_dir)
    reader, ranker = EmbeddedReader(folder), EmbeddedRanker(folder)
    return Models(reader, None, EmbeddedPointer(folder), *deadlines, ranker=ranker)
