"""Rewrites the heads from the training messages: `python -m engine.ai.embedded.train`."""

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from engine.ai.embedded.encoder import Encoder, fetch_model
from engine.ai.embedded.heads import Heads
from engine.ai.embedded.training.corpus import training_messages
from engine.ai.embedded.training.fit import fit


def main() -> None:
    messages = training_messages()
    # The order of a sum, and so its last digits, would depend on the number of threads.
    with threadpool_limits(1):
        fit(messages, Encoder(fetch_model(None))).save()
    print(f"Trained heads {Heads.load().version} on {len(messages)} messages.")


if __name__ == "__main__":
    main()
