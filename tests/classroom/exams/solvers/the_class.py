from types import SimpleNamespace

from scipy.special import expit


def what_is_remembered(given, r):
    model = SimpleNamespace(w=given.w, b=given.b, learning_rate=given.rate)
    names = {"gradients": lambda *_arguments: (given.dw, given.db)}
    exec(given.code, names)
    names["update_weights"](model, None, None)
    return model.w, model.b


def original_units(given, r):
    def score(x):
        return given.w * (x - given.mean) / given.spread + given.b

    w = r(score(1) - score(0))
    return expit(r(score(given.x))), w, score(given.mean) - w * given.mean
