"""The shared-premise cross-encoder and its adapter, on a tiny DeBERTa with random weights."""

import pytest
import torch
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification

from tutor.models.encoders import shared_premise
from tutor.models.encoders.shared_premise import compute_logits, pack_batch, project_positions
from tutor.models.runtime.lora import merge_adapter
from tutor.training.parser.adapter import TokenizedExample, fit_adapter

CLS_ID, SEP_ID = 1, 2
PREMISE, HYPOTHESES = [5, 6, 7, 8], [[9, 10], [11], [12, 13, 14, 15]]


def create_model():
    torch.manual_seed(0)
    config = DebertaV2Config(
        vocab_size=32,
        hidden_size=16,
        pooler_hidden_size=16,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        initializer_range=0.3,
        relative_attention=True,
        position_buckets=256,
        pos_att_type=["p2c", "c2p"],
        position_biased_input=False,
        share_att_key=True,
        norm_rel_ebd="layer_norm",
        id2label={0: "contradiction", 1: "entailment", 2: "neutral"},
        label2id={"contradiction": 0, "entailment": 1, "neutral": 2},
    )
    return DebertaV2ForSequenceClassification(config).eval()


@torch.no_grad()
def score_rows(model, *rows):
    return compute_logits(model, pack_batch(rows, CLS_ID, SEP_ID, model.device), project_positions(model))


def test_a_score_depends_on_the_premise_and_not_on_other_hypotheses():
    model = create_model()
    packed_scores = score_rows(model, (PREMISE, HYPOTHESES))
    torch.testing.assert_close(
        packed_scores, torch.cat([score_rows(model, (PREMISE, [hypothesis])) for hypothesis in HYPOTHESES])
    )
    assert (packed_scores - score_rows(model, ([20, 21, 22], HYPOTHESES))).abs().min() > 1e-3
    assert packed_scores.diff().abs().min() > 1e-3


def test_a_score_does_not_depend_on_padding_or_other_rows(monkeypatch):
    model = create_model()
    padded = score_rows(model, (PREMISE, HYPOTHESES), ([20] * 150, [[21]]))
    monkeypatch.setattr(shared_premise, "LENGTH_STEP", 1)
    torch.testing.assert_close(padded[:-1], score_rows(model, (PREMISE, HYPOTHESES)))


def test_fitting_lowers_the_loss_and_merging_reproduces_the_fitted_model():
    labels, fitted, merged = [True, False, True], create_model(), create_model()
    adapter = fit_adapter(fitted, [TokenizedExample(PREMISE, HYPOTHESES, labels)] * 200, CLS_ID, SEP_ID, "plain")
    merge_adapter(merged, adapter)
    base_loss, fitted_loss, merged_loss = (
        torch.nn.functional.binary_cross_entropy_with_logits(
            score_rows(model, (PREMISE, HYPOTHESES)), torch.tensor(labels).float()
        ).item()
        for model in (create_model(), fitted, merged)
    )
    assert fitted_loss < 0.7 * base_loss
    assert merged_loss == pytest.approx(fitted_loss, abs=0.005)
