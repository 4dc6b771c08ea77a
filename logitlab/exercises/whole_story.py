"""Lesson 00: the whole story. Its exercises come from the lessons that go deeper."""

from logitlab.checking import Checker, Question, Quiz, right, wrong
from logitlab.exercises.descent import GRADIENTS
from logitlab.exercises.sigmoid import NAIVE_SIGMOID
from logitlab.exercises.the_class import FIT, UPDATE_WEIGHTS
from logitlab.language import translator

_ = translator(__name__)

check = Checker(NAIVE_SIGMOID, GRADIENTS, UPDATE_WEIGHTS, FIT)

quiz = Quiz(
    Question(
        _("What does a logistic regression model compute for each example?"),
        wrong(
            _("A label: either 0 or 1"),
            _("The label comes afterwards, when we compare the model's answer with a threshold."),
        ),
        right(
            _("A probability between 0 and 1"),
            _("The sigmoid turns the score into the probability that y is 1."),
        ),
        wrong(
            _("A weight and a bias"),
            _("Those are learned once, in training, and are the same for every example."),
        ),
    ),
    Question(
        _("Which of these follows a straight line as the input x grows?"),
        wrong(_("The probability"), _("It follows an S, because it must stay between 0 and 1.")),
        wrong(_("The odds"), _("Each unit of x multiplies the odds, so they follow a curve.")),
        right(_("The log-odds"), _("The log-odds are the score, and the score is wx + b.")),
    ),
    Question(
        _("A flight had damage. Which prediction gets the largest log-loss?"),
        right(
            _("A 1% chance of damage"),
            _("It was sure and wrong. The loss is −ln 0.01, about 4.6."),
        ),
        wrong(
            _("A 50% chance of damage"),
            _("Being unsure costs about 0.69. Being sure and wrong costs far more."),
        ),
        wrong(
            _("A 99% chance of damage"),
            _("It was sure and right, so its loss is almost 0."),
        ),
    ),
    Question(
        _("What is the job of gradient descent?"),
        wrong(
            _("To turn a score into a probability"),
            _("The sigmoid does that. A trained model predicts without any descent."),
        ),
        right(
            _("To find the w and b with the lowest loss"),
            _("The sigmoid is the model, log-loss is the goal, and descent is the way there."),
        ),
        wrong(
            _("To choose the best learning rate"),
            _("You choose the learning rate. Descent only uses it to size its steps."),
        ),
    ),
)
