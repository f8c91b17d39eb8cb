from pathlib import Path

import pytest
from ruamel.yaml import YAML

from annotator.infer.morale import Inferrer
from annotator.model.monster import Monster
from annotator.tables.load import load_tables

INFERRER = Inferrer(load_tables())


def labelled(name):
    by_meaning = YAML(typ="safe").load(Path(__file__).with_name(name))
    return [(text, meaning) for meaning, texts in by_meaning.items() for text in texts]


def read_as(sentence):
    plain, told = (
        INFERRER.infer(Monster("Guard", tactics=text), other_names={"goblin"})
        for text in (None, sentence)
    )
    shift = told.score + told.second_score - 2 * plain.score
    return "stays" if shift > 0 else "breaks" if shift < 0 else "neither"


@pytest.mark.parametrize(("sentence", "meaning"), labelled("tactics_sentences.yaml"))
def test_negation_and_subject(sentence, meaning):
    assert read_as(sentence) == meaning


def test_sentences_that_the_phrases_were_not_tuned_to():
    right = [read_as(text) == meaning for text, meaning in labelled("tactics_held_out.yaml")]
    assert sum(right) >= 0.85 * len(right)
