from sklearn.metrics import confusion_matrix
from statsmodels.stats.proportion import proportion_confint


def honest_result(given, r):
    _headings, train, test = given.rows
    m = test.sum()
    return test[train.argmax()] / m, proportion_confint(r(given.hits / m) * m, m)[0]


def cost_of_decisions(given, r):
    p, y = given.rows
    (rocks_left, alarms), (misses, _caught) = confusion_matrix(y, p * given.miss >= 1 - p)
    return alarms + given.miss * misses, rocks_left + alarms
