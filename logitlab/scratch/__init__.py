"""What students write, lesson by lesson. NumPy only."""

from .arrays import Matrix, Vector
from .bayes import naive_bayes
from .classifier import ScratchLogisticRegression
from .descent import descent_step, gradient_descent, gradients
from .groups import split_by_group
from .guards import UnfinishedWarning, as_features, as_labels, warn_if_unfinished
from .loss import likelihood, log_loss
from .metrics import (
    accuracy,
    auc,
    confusion_matrix,
    f1_score,
    precision,
    precision_recall_curve,
    recall,
    roc_curve,
    specificity,
)
from .model import logit, odds, predict, predict_proba, sigmoid
from .multiclass import (
    SoftmaxRegression,
    as_batch_size,
    as_classes,
    cross_entropy,
    one_epoch,
    one_hot,
    softmax,
    softmax_gradients,
    warn_if_uphill,
)
from .network import (
    Network,
    backpropagate,
    hidden_layer,
    network_scores,
    random_network,
    train_network,
)
from .newton import hessian, newton_step, standard_errors, with_ones
from .penalty import PenalizedLogisticRegression, penalized_gradients
from .preparation import (
    fill_missing,
    polynomial_features,
    standardize,
    stratified_split,
    train_test_split,
)
from .text import SparseTable, commonest, encode, letter_runs, tidy
from .validation import cross_validate

__all__ = [
    "Matrix",
    "Network",
    "PenalizedLogisticRegression",
    "ScratchLogisticRegression",
    "SoftmaxRegression",
    "SparseTable",
    "UnfinishedWarning",
    "Vector",
    "accuracy",
    "as_batch_size",
    "as_classes",
    "as_features",
    "as_labels",
    "auc",
    "backpropagate",
    "commonest",
    "confusion_matrix",
    "cross_entropy",
    "cross_validate",
    "descent_step",
    "encode",
    "f1_score",
    "fill_missing",
    "gradient_descent",
    "gradients",
    "hessian",
    "hidden_layer",
    "letter_runs",
    "likelihood",
    "log_loss",
    "logit",
    "naive_bayes",
    "network_scores",
    "newton_step",
    "odds",
    "one_epoch",
    "one_hot",
    "penalized_gradients",
    "polynomial_features",
    "precision",
    "precision_recall_curve",
    "predict",
    "predict_proba",
    "random_network",
    "recall",
    "roc_curve",
    "sigmoid",
    "softmax",
    "softmax_gradients",
    "specificity",
    "split_by_group",
    "standard_errors",
    "standardize",
    "stratified_split",
    "tidy",
    "train_network",
    "train_test_split",
    "warn_if_unfinished",
    "warn_if_uphill",
    "with_ones",
]
